/* Expands the conditions and constants of data/listings/search.py.in; see docs/code.md. */

#pragma once

#include "grid/gw-problem.h"

/* Returns a new string with the lines of @template that apply to @problem. */
char *gw_listing_template_expand (const char *template, const GwProblem *problem);
