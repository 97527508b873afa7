/* A rectangular part of a grid that can be moved, flipped, rotated and written to a problem. */

#pragma once

#include "grid/gw-cell-rect.h"
#include "grid/gw-problem.h"

typedef enum : uint8_t {
  GW_TRANSFORM_FLIP_HORIZONTAL, /* Swaps left and right. */
  GW_TRANSFORM_FLIP_VERTICAL,
  GW_TRANSFORM_ROTATE_CLOCKWISE,
} GwTransform;

/* A view of @source that copies no cells. To map a cell from @source_rect to @target_rect,
 * transpose it if @is_transposed is set, then apply the flips. */
typedef struct {
  GwGrid *source; /* Borrowed. */
  GwCellRect source_rect;
  GwCellRect target_rect; /* May extend beyond the grid. */
  bool is_transposed;
  bool is_flipped_horizontally;
  bool is_flipped_vertically;
} GwPatch;

/* Applies @transform to @self. A rotation keeps the center of the target rectangle. */
void gw_patch_transform (GwPatch *self, GwTransform transform);

/* Returns a new problem: @problem with the walls and costs of @self in its target rectangle, which
 * must overlap the grid. The endpoints of @problem do not move. */
GwProblem *gw_patch_paste (const GwPatch *self, GwProblem *problem);

/* Returns a new problem: @problem, whose grid is the source of @self, with floor in the source
 * rectangle and @self in the target rectangle, which must overlap the grid. The endpoints in the
 * source rectangle move with their cells, but stop at the edge of the grid. */
GwProblem *gw_patch_move (const GwPatch *self, GwProblem *problem);
