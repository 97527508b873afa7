/* Choosing a start and a goal for a grid that has none. */

#pragma once

#include "grid/gw-grid.h"

/* Finds two cells at opposite corners of a large open region, so with a path between them.
 * They are one cell if the region has no more. Returns false if every cell is a wall. */
bool gw_find_distant_endpoints (GwGrid *grid, GwCell endpoints[2]);
