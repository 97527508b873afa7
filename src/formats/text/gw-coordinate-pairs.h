/* Number pairs in the text around a grid, which may state its endpoints. */

#pragma once

#include "formats/text/gw-grid-region.h"
#include "grid/gw-grid.h"

typedef struct {
  int32_t first;
  int32_t second;
  uint32_t line;       /* 1-based line of @first. */
  bool is_tuple;       /* Only punctuation separates the numbers, as in "(2, 3)". */
  bool has_goal_label; /* The text before @first names a goal and no start. */
} GwCoordinatePair;

/* Returns a new array of GwCoordinatePair: the pairs outside the rows of @region, in text order,
 * that are within its bounds in at least one coordinate system. */
GArray *gw_coordinate_pairs_find (const GwGridRegion *region);

/* Returns nullptr if @pairs state no endpoint, or state @start and then @goal in one coordinate
 * system and no other cell. Otherwise returns the pair to report. @goal is nullptr for a search
 * with no goal.
 */
const GwCoordinatePair *gw_coordinate_pairs_find_conflict (const GArray *pairs, const GwGrid *grid,
                                                           GwCell start, const GwCell *goal);
