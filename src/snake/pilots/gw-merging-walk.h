/* The path on which the `perfect` pilot's guarantee depends. It needs no search. */

#pragma once

#include "search/gw-path.h"
#include "snake/pilots/gw-directed-grid.h"

/* Returns a new path from the head of @board to its food along the edges of @nodes, which must hold
 * the body. It cannot fail. The path has fewer moves than the board has cells, or than twice that
 * if the food is on a twin. */
GwPath *gw_merging_walk_find_path (const GwDirectedNode *nodes, const GwBoard *board);
