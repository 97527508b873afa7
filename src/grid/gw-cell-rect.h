/* A rectangle of cells. */

#pragma once

#include "grid/gw-grid.h"

#include <stdlib.h>

/* Empty if either count is 0. */
typedef struct {
  GwCell origin; /* The top left cell. */
  int32_t row_count;
  int32_t column_count;
} GwCellRect;

/* Returns the smallest rectangle that contains @a and @b. */
static inline GwCellRect
gw_cell_rect_from_corners (GwCell a, GwCell b)
{
  return (GwCellRect) { { MIN (a.row, b.row), MIN (a.column, b.column) },
                        abs (a.row - b.row) + 1,
                        abs (a.column - b.column) + 1 };
}

/* Returns the rectangle of all cells of @grid. */
static inline GwCellRect
gw_cell_rect_from_grid (const GwGrid *grid)
{
  return (GwCellRect) { { 0, 0 }, grid->row_count, grid->column_count };
}

/* Returns the bottom right cell of @rect. */
static inline GwCell
gw_cell_rect_get_last_cell (GwCellRect rect)
{
  return (GwCell) { rect.origin.row + rect.row_count - 1,
                    rect.origin.column + rect.column_count - 1 };
}

/* Returns whether @rect has no cells. */
static inline bool
gw_cell_rect_is_empty (GwCellRect rect)
{
  return rect.row_count == 0 || rect.column_count == 0;
}

/* Returns whether @cell is in @rect. */
static inline bool
gw_cell_rect_contains (GwCellRect rect, GwCell cell)
{
  return cell.row >= rect.origin.row && cell.row < rect.origin.row + rect.row_count &&
         cell.column >= rect.origin.column && cell.column < rect.origin.column + rect.column_count;
}

/* Returns the cell of the non-empty @rect that is nearest to @cell. */
static inline GwCell
gw_cell_rect_clamp (GwCellRect rect, GwCell cell)
{
  const GwCell last = gw_cell_rect_get_last_cell (rect);

  return (GwCell) { CLAMP (cell.row, rect.origin.row, last.row),
                    CLAMP (cell.column, rect.origin.column, last.column) };
}

/* Returns the cells that are in both @a and @b. The result may be empty. */
static inline GwCellRect
gw_cell_rect_intersect (GwCellRect a, GwCellRect b)
{
  const GwCell a_last = gw_cell_rect_get_last_cell (a);
  const GwCell b_last = gw_cell_rect_get_last_cell (b);
  const GwCell first = { MAX (a.origin.row, b.origin.row), MAX (a.origin.column, b.origin.column) };
  const GwCell last = { MIN (a_last.row, b_last.row), MIN (a_last.column, b_last.column) };

  return first.row <= last.row && first.column <= last.column
           ? gw_cell_rect_from_corners (first, last)
           : (GwCellRect) {};
}
