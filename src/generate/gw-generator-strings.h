/* What the generators are called. */

#pragma once

#include "generate/gw-generate.h"

/* "Perfect Maze" */
const char *gw_generator_get_title (GwGenerator kind);
