#include "grid/gw-grid.h"

#include "grid/gw-grid-storage.h"

#include <string.h>

GwGrid *
gw_grid_new (int32_t row_count, int32_t column_count)
{
  GwGrid *self = gw_grid_allocate (row_count, column_count);

  for (int32_t row = 0; row < row_count; row++) {
    uint16_t *costs = gw_grid_get_row_costs (self, row);

    for (int32_t column = 0; column < column_count; column++)
      costs[column] = GW_FLOOR;
  }
  return self;
}

GwGrid *
gw_grid_copy_resized (const GwGrid *self, int32_t row_count, int32_t column_count)
{
  const bool grows = row_count > self->row_count || column_count > self->column_count;
  GwGrid *copy =
    grows ? gw_grid_new (row_count, column_count) : gw_grid_allocate (row_count, column_count);
  const size_t shared_bytes = (size_t) MIN (column_count, self->column_count) * sizeof (uint16_t);

  for (int32_t row = 0; row < MIN (row_count, self->row_count); row++)
    memcpy (gw_grid_get_row_costs (copy, row), gw_grid_get_row_costs (self, row), shared_bytes);
  return copy;
}

GwGrid *
gw_grid_copy (const GwGrid *self)
{
  return gw_grid_copy_resized (self, self->row_count, self->column_count);
}

GwGrid *
gw_grid_derive (const GwGrid *parent, GwCell corner, GwCell opposite_corner)
{
  const GwCell first = { MAX (MIN (corner.row, opposite_corner.row), 0),
                         MAX (MIN (corner.column, opposite_corner.column), 0) };
  const GwCell last = { MIN (MAX (corner.row, opposite_corner.row), parent->row_count - 1),
                        MIN (MAX (corner.column, opposite_corner.column),
                             parent->column_count - 1) };
  GwGrid *self = gw_grid_clone (parent);

  for (int32_t row = first.row; row <= last.row && first.column <= last.column; row++)
    gw_grid_mark_modified (self, gw_grid_cell_to_index (self, (GwCell){ row, first.column }),
                           gw_grid_cell_to_index (self, (GwCell){ row, last.column }));
  return self;
}

bool
gw_grid_equal (const GwGrid *a, const GwGrid *b)
{
  return a == b || (a->row_count == b->row_count && a->column_count == b->column_count &&
                    gw_grid_find_difference (a, b, 0) == gw_grid_get_index_count (a));
}

GwCell
gw_grid_find_first_open_cell (const GwGrid *self)
{
  for (GwCellIndex index = 0; index < gw_grid_get_index_count (self); index++) {
    if (self->costs[index] != GW_WALL)
      return gw_grid_index_to_cell (self, index);
  }
  return (GwCell){ 0, 0 };
}
