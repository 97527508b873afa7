#include "grid/gw-patch.h"

#include "grid/gw-problem-edit.h"

#include <string.h>

/* A transposition goes through a buffer of this side, because columns are slow to access. */
constexpr int32_t TILE_SIDE = 64;

void
gw_patch_transform (GwPatch *self, GwTransform transform)
{
  const GwPatch before = *self;
  /* Division truncates toward zero, so two rotations restore the origin. */
  const int32_t shift = (before.target_rect.row_count - before.target_rect.column_count) / 2;

  switch (transform) {
  case GW_TRANSFORM_FLIP_HORIZONTAL:
    self->is_flipped_horizontally = !before.is_flipped_horizontally;
    break;
  case GW_TRANSFORM_FLIP_VERTICAL:
    self->is_flipped_vertically = !before.is_flipped_vertically;
    break;
  case GW_TRANSFORM_ROTATE_CLOCKWISE:
    /* A transposition, which swaps the two flips, followed by a horizontal flip. */
    self->is_transposed = !before.is_transposed;
    self->is_flipped_horizontally = !before.is_flipped_vertically;
    self->is_flipped_vertically = before.is_flipped_horizontally;
    self->target_rect = (GwCellRect){
      { before.target_rect.origin.row + shift, before.target_rect.origin.column - shift },
      before.target_rect.column_count,
      before.target_rect.row_count,
    };
    break;
  }
}

static GwCell
map_to_target (const GwPatch *self, GwCell source_cell)
{
  const GwCell first = self->target_rect.origin;
  const GwCell last = gw_cell_rect_get_last_cell (self->target_rect);
  GwCell offset = { source_cell.row - self->source_rect.origin.row,
                    source_cell.column - self->source_rect.origin.column };

  if (self->is_transposed)
    offset = (GwCell){ offset.column, offset.row };
  return (GwCell){
    self->is_flipped_vertically ? last.row - offset.row : first.row + offset.row,
    self->is_flipped_horizontally ? last.column - offset.column : first.column + offset.column,
  };
}

/* The inverse of map_to_target(). */
static GwCell
map_to_source (const GwPatch *self, GwCell target_cell)
{
  const GwCell first = self->target_rect.origin;
  const GwCell last = gw_cell_rect_get_last_cell (self->target_rect);
  GwCell offset = {
    self->is_flipped_vertically ? last.row - target_cell.row : target_cell.row - first.row,
    self->is_flipped_horizontally ? last.column - target_cell.column
                                  : target_cell.column - first.column,
  };

  if (self->is_transposed)
    offset = (GwCell){ offset.column, offset.row };
  return (GwCell){ self->source_rect.origin.row + offset.row,
                   self->source_rect.origin.column + offset.column };
}

static const uint16_t *
get_source_cost (const GwPatch *self, GwCell target_cell)
{
  return &self->source
            ->costs[gw_grid_cell_to_index (self->source, map_to_source (self, target_cell))];
}

/* Writes the part @rect of the target, unless @self is transposed. */
static void
write_rows (const GwPatch *self, GwGrid *grid, GwCellRect rect)
{
  for (GwCell cell = rect.origin; cell.row < rect.origin.row + rect.row_count; cell.row++) {
    uint16_t *restrict target = &grid->costs[gw_grid_cell_to_index (grid, cell)];
    const uint16_t *restrict source = get_source_cost (self, cell);

    for (ptrdiff_t i = 0; i < rect.column_count; i++)
      target[i] = self->is_flipped_horizontally ? source[-i] : source[i];
  }
}

/* Writes the part @tile of the transposed target. Its sides are at most TILE_SIDE. */
static void
write_transposed_tile (const GwPatch *self, GwGrid *grid, GwCellRect tile)
{
  const GwCell first = tile.origin;
  const ptrdiff_t stride = self->is_flipped_vertically ? -1 : 1;
  uint16_t costs[TILE_SIDE][TILE_SIDE];

  for (int32_t column = 0; column < tile.column_count; column++) {
    const uint16_t *source = get_source_cost (self, (GwCell){ first.row, first.column + column });

    for (int32_t row = 0; row < tile.row_count; row++)
      costs[row][column] = source[row * stride];
  }
  for (int32_t row = 0; row < tile.row_count; row++)
    memcpy (gw_grid_get_row_costs (grid, first.row + row) + first.column, costs[row],
            (size_t) tile.column_count * sizeof (uint16_t));
}

static void
write_patch (GwGrid *grid, const void *data)
{
  const GwPatch *self = data;
  const GwCellRect rect = gw_cell_rect_intersect (self->target_rect, gw_cell_rect_from_grid (grid));
  const GwCell last = gw_cell_rect_get_last_cell (rect);

  if (!self->is_transposed) {
    write_rows (self, grid, rect);
    return;
  }
  for (GwCell cell = rect.origin; cell.row <= last.row; cell.row += TILE_SIDE) {
    for (cell.column = rect.origin.column; cell.column <= last.column; cell.column += TILE_SIDE)
      write_transposed_tile (
        self, grid, gw_cell_rect_intersect (rect, (GwCellRect){ cell, TILE_SIDE, TILE_SIDE }));
  }
}

static void
write_moved_patch (GwGrid *grid, const void *data)
{
  const GwCellRect rect = ((const GwPatch *) data)->source_rect;

  for (int32_t row = rect.origin.row; row < rect.origin.row + rect.row_count; row++) {
    uint16_t *costs = gw_grid_get_row_costs (grid, row) + rect.origin.column;

    for (int32_t i = 0; i < rect.column_count; i++)
      costs[i] = GW_FLOOR;
  }
  write_patch (grid, data);
}

/* Returns the bounding box of the source and target rectangles. */
static GwCellRect
get_bounds (const GwPatch *self)
{
  const GwCell source_first = self->source_rect.origin;
  const GwCell target_first = self->target_rect.origin;
  const GwCell source_last = gw_cell_rect_get_last_cell (self->source_rect);
  const GwCell target_last = gw_cell_rect_get_last_cell (self->target_rect);

  return gw_cell_rect_from_corners ((GwCell){ MIN (source_first.row, target_first.row),
                                              MIN (source_first.column, target_first.column) },
                                    (GwCell){ MAX (source_last.row, target_last.row),
                                              MAX (source_last.column, target_last.column) });
}

GwProblem *
gw_patch_paste (const GwPatch *self, GwProblem *problem)
{
  return gw_edit_derive (problem, self->target_rect, write_patch, self);
}

static GwCell
move_endpoint (const GwPatch *self, GwCell endpoint)
{
  if (!gw_cell_rect_contains (self->source_rect, endpoint))
    return endpoint;
  return gw_cell_rect_clamp (gw_cell_rect_from_grid (self->source), map_to_target (self, endpoint));
}

GwProblem *
gw_patch_move (const GwPatch *self, GwProblem *problem)
{
  g_autofree GwCell *starts = g_new (GwCell, problem->n_starts);
  g_autofree GwCell *goals = g_new (GwCell, problem->n_goals);
  GwProblem template = *problem;

  template.starts = starts;
  for (uint32_t i = 0; i < problem->n_starts; i++)
    starts[i] = move_endpoint (self, problem->starts[i]);
  template.goals = goals;
  for (uint32_t i = 0; i < problem->n_goals; i++)
    goals[i] = move_endpoint (self, problem->goals[i]);
  return gw_edit_derive (&template, get_bounds (self), write_moved_patch, self);
}
