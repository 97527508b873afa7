/* The mapping between grid cells and the pixels of a drawing area. */

#pragma once

#include "grid/gw-grid.h"
#include "render/gw-shapes.h"

/* Zero-initialized, it fits the whole grid to the area. */
typedef struct {
  double cell_size;
  GwPoint center; /* In cells from the top left corner. */
} GwCamera;

typedef struct {
  double x;
  double y;
  double width;
  double height;
} GwRectangle;

typedef struct {
  int32_t row_count;
  int32_t column_count;
  double font_size;
  double cell_size;
  double fitted_size;       /* The cell size at which the whole grid is visible. */
  GwRectangle content_area; /* The drawing area minus the rulers. */
  GwRectangle visible_area; /* The part of @content_area that the grid covers. */
  GwPoint origin;           /* The grid's top left corner. */
  GwCell first;             /* The first visible row and column. */
  GwCell end;               /* One past the last visible row and column. */
} GwViewport;

/* Returns the viewport of @grid under @camera in an area of @width × @height pixels. Reserves
 * margins for rulers of @font_size, or none if @font_size is 0. */
GwViewport gw_viewport_make (const GwGrid *grid, double width, double height, double font_size,
                             GwCamera camera);

/* Gives @self the dimensions of @grid, at the same cell size and origin. Returns false, leaving
 * @self unusable, if no cell of @grid is then visible. */
[[nodiscard]] bool gw_viewport_resize_grid (GwViewport *self, const GwGrid *grid);

/* Returns the position of @point in cells from the top left corner of the grid. */
GwPoint gw_viewport_convert_to_cell_units (const GwViewport *self, GwPoint point);

/* Returns the cell under @point, which may be outside the grid. */
GwCell gw_viewport_find_cell (const GwViewport *self, GwPoint point);

/* Returns whether @point is over a visible cell. */
bool gw_viewport_shows_point (const GwViewport *self, GwPoint point);

/* Returns the camera after zooming by @factor with @anchor fixed. */
GwCamera gw_viewport_zoom (const GwViewport *self, double factor, GwPoint anchor);

/* Returns the camera after zooming by @factor and moving the content at @from to @to. */
GwCamera gw_viewport_pinch (const GwViewport *self, double factor, GwPoint from, GwPoint to);

/* Returns the camera after moving the grid by @dx and @dy pixels. */
GwCamera gw_viewport_pan (const GwViewport *self, double dx, double dy);

/* Returns the camera after the smallest pan that makes @cell visible with a margin. */
GwCamera gw_viewport_reveal (const GwViewport *self, GwCell cell);

/* Returns the center of @cell in pixels. */
static inline GwPoint
gw_viewport_get_center (const GwViewport *self, GwCell cell)
{
  return (GwPoint) { self->origin.x + (cell.column + 0.5) * self->cell_size,
                     self->origin.y + (cell.row + 0.5) * self->cell_size };
}

/* Returns the Chebyshev distance in cells from @cell to the visible range, or 0 if it is
 * visible. */
static inline int32_t
gw_viewport_measure_offscreen_distance (const GwViewport *self, GwCell cell)
{
  const int32_t row_distance = MAX (self->first.row - cell.row, cell.row + 1 - self->end.row);
  const int32_t column_distance =
    MAX (self->first.column - cell.column, cell.column + 1 - self->end.column);

  return MAX (0, MAX (row_distance, column_distance));
}
