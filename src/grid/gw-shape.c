#include "grid/gw-shape.h"

GwShape
gw_shape_from_rect (GwCellRect rect)
{
  return (GwShape){ GW_SHAPE_FILLED_RECTANGLE, rect.origin, gw_cell_rect_get_last_cell (rect) };
}

GwCellRect
gw_shape_get_bounds (GwShape shape)
{
  return gw_cell_rect_from_corners (shape.from, shape.to);
}

GwShape
gw_shape_constrain (GwShape shape)
{
  const int32_t row_distance = abs (shape.to.row - shape.from.row);
  const int32_t column_distance = abs (shape.to.column - shape.from.column);
  const int32_t side = MIN (row_distance, column_distance);

  if (shape.kind != GW_SHAPE_LINE) {
    shape.to.row = shape.from.row + (shape.to.row > shape.from.row ? side : -side);
    shape.to.column = shape.from.column + (shape.to.column > shape.from.column ? side : -side);
  } else if (row_distance > column_distance) {
    shape.to.column = shape.from.column;
  } else {
    shape.to.row = shape.from.row;
  }
  return shape;
}

static void
append_rect (GArray *rects, GwCell corner, GwCell opposite_corner)
{
  const GwCellRect rect = gw_cell_rect_from_corners (corner, opposite_corner);

  g_array_append_val (rects, rect);
}

static void
append_line (GArray *rects, GwCell from, GwCell to)
{
  const int64_t row_distance = abs (to.row - from.row);
  const int64_t column_distance = abs (to.column - from.column);
  GwCell cell = from;

  for (int64_t row_steps = 0, column_steps = 0;
       row_steps + column_steps <= row_distance + column_distance;) {
    append_rect (rects, cell, cell);

    /* Steps along one axis at a time, whichever lags, so that the cells share edges. */
    if ((2 * column_steps + 1) * row_distance < (2 * row_steps + 1) * column_distance) {
      column_steps++;
      cell.column += to.column > from.column ? 1 : -1;
    } else {
      row_steps++;
      cell.row += to.row > from.row ? 1 : -1;
    }
  }
}

GArray *
gw_shape_to_rects (GwShape shape)
{
  GArray *rects = g_array_new (FALSE, FALSE, sizeof (GwCellRect));
  const GwCell other_corners[] = { { shape.from.row, shape.to.column },
                                   { shape.to.row, shape.from.column } };

  switch (shape.kind) {
  case GW_SHAPE_LINE:
    append_line (rects, shape.from, shape.to);
    break;
  case GW_SHAPE_RECTANGLE:
    for (size_t i = 0; i < G_N_ELEMENTS (other_corners); i++) {
      append_rect (rects, shape.from, other_corners[i]);
      append_rect (rects, other_corners[i], shape.to);
    }
    break;
  case GW_SHAPE_FILLED_RECTANGLE:
    append_rect (rects, shape.from, shape.to);
    break;
  }
  return rects;
}
