#include "render/gw-viewport.h"

#include <math.h>

constexpr double MAX_CELL_SIZE = 160.0;
constexpr double MARGIN = 2.0;

/* Cell sizes from this value up are rounded to whole pixels, for sharp edges. */
constexpr double MIN_SNAPPED_CELL_SIZE = 6.0;

static double
snap_cell_size (double cell_size)
{
  return cell_size >= MIN_SNAPPED_CELL_SIZE ? floor (cell_size) : cell_size;
}

/* On one axis, centers a grid that fits; otherwise clamps scrolling to the grid's edges. */
static double
compute_axis_origin (double start, double length, double grid_length, double center)
{
  if (grid_length <= length)
    return round (start + (length - grid_length) / 2);
  return round (CLAMP (start + length / 2 - center, start + length - grid_length, start));
}

static GwRectangle
compute_content_area (const GwGrid *grid, double width, double height, double font_size)
{
  const double digit_count = floor (log10 (grid->row_count)) + 1;
  const double left = font_size > 0 ? ceil (font_size * (1.9 + 0.62 * digit_count)) : MARGIN;
  const double top = font_size > 0 ? ceil (font_size * 1.6) : MARGIN;
  const double right = MAX (MARGIN, ceil (font_size * 0.8));

  return (GwRectangle){ left, top, MAX (1, width - left - right), MAX (1, height - top - MARGIN) };
}

/* The limit grows with @content_area, so that a small grid fills a large screen. */
static double
get_max_cell_size (GwRectangle content_area)
{
  return MAX (MAX_CELL_SIZE, MIN (content_area.width, content_area.height) / 5);
}

/* Derives the visible area and the visible cells of @self from its other fields. */
static void
update_visible_range (GwViewport *self)
{
  const GwRectangle content_area = self->content_area;
  const GwPoint start = { MAX (content_area.x, self->origin.x),
                          MAX (content_area.y, self->origin.y) };
  const GwPoint end = {
    MIN (content_area.x + content_area.width,
         self->origin.x + ceil (self->column_count * self->cell_size)),
    MIN (content_area.y + content_area.height,
         self->origin.y + ceil (self->row_count * self->cell_size)),
  };
  const GwCell last = gw_viewport_find_cell (self, end);

  self->visible_area = (GwRectangle){ start.x, start.y, end.x - start.x, end.y - start.y };
  self->first = gw_viewport_find_cell (self, start);
  self->end =
    (GwCell){ MIN (last.row + 1, self->row_count), MIN (last.column + 1, self->column_count) };
}

GwViewport
gw_viewport_make (const GwGrid *grid, double width, double height, double font_size,
                  GwCamera camera)
{
  const GwRectangle content_area = compute_content_area (grid, width, height, font_size);
  const double fitted =
    MIN (get_max_cell_size (content_area),
         MIN (content_area.width / grid->column_count, content_area.height / grid->row_count));
  const double size = snap_cell_size (MAX (fitted, camera.cell_size));
  const GwPoint origin = {
    compute_axis_origin (content_area.x, content_area.width, grid->column_count * size,
                         camera.center.x * size),
    compute_axis_origin (content_area.y, content_area.height, grid->row_count * size,
                         camera.center.y * size),
  };
  GwViewport self = { grid->row_count, grid->column_count, font_size,       size,
                      fitted,          content_area,       .origin = origin };

  update_visible_range (&self);
  return self;
}

bool
gw_viewport_resize_grid (GwViewport *self, const GwGrid *grid)
{
  self->row_count = grid->row_count;
  self->column_count = grid->column_count;
  update_visible_range (self);
  return self->first.row < self->end.row && self->first.column < self->end.column;
}

GwPoint
gw_viewport_convert_to_cell_units (const GwViewport *self, GwPoint point)
{
  return (GwPoint){ (point.x - self->origin.x) / self->cell_size,
                    (point.y - self->origin.y) / self->cell_size };
}

GwCell
gw_viewport_find_cell (const GwViewport *self, GwPoint point)
{
  const GwPoint cells = gw_viewport_convert_to_cell_units (self, point);

  return (GwCell){ (int32_t) floor (cells.y), (int32_t) floor (cells.x) };
}

bool
gw_viewport_shows_point (const GwViewport *self, GwPoint point)
{
  const GwRectangle visible_area = self->visible_area;

  return point.x >= visible_area.x && point.x < visible_area.x + visible_area.width &&
         point.y >= visible_area.y && point.y < visible_area.y + visible_area.height &&
         gw_viewport_measure_offscreen_distance (self, gw_viewport_find_cell (self, point)) == 0;
}

/* Returns the camera that maps @cells, a position in cell units, to @point. */
static GwCamera
compute_camera (const GwViewport *self, double cell_size, GwPoint cells, GwPoint point)
{
  const GwRectangle content_area = self->content_area;

  if (snap_cell_size (cell_size) <= self->fitted_size)
    return (GwCamera){};
  return (
    GwCamera){ cell_size,
               { cells.x + (content_area.x + content_area.width / 2 - point.x) / cell_size,
                 cells.y + (content_area.y + content_area.height / 2 - point.y) / cell_size } };
}

GwCamera
gw_viewport_zoom (const GwViewport *self, double factor, GwPoint anchor)
{
  return gw_viewport_pinch (self, factor, anchor, anchor);
}

GwCamera
gw_viewport_pinch (const GwViewport *self, double factor, GwPoint from, GwPoint to)
{
  const double target_size = MIN (self->cell_size * factor, get_max_cell_size (self->content_area));

  return compute_camera (self,
                         snap_cell_size (factor > 1 && target_size > MIN_SNAPPED_CELL_SIZE
                                           ? ceil (target_size)
                                           : target_size),
                         gw_viewport_convert_to_cell_units (self, from), to);
}

GwCamera
gw_viewport_pan (const GwViewport *self, double dx, double dy)
{
  return compute_camera (self, self->cell_size, (GwPoint){ 0, 0 },
                         (GwPoint){ self->origin.x + dx, self->origin.y + dy });
}

GwCamera
gw_viewport_reveal (const GwViewport *self, GwCell cell)
{
  const GwPoint center = gw_viewport_get_center (self, cell);
  const GwRectangle content_area = self->content_area;
  const double margin =
    MIN (1.5 * self->cell_size, MIN (content_area.width, content_area.height) / 2);

  return gw_viewport_pan (
    self,
    CLAMP (center.x, content_area.x + margin, content_area.x + content_area.width - margin) -
      center.x,
    CLAMP (center.y, content_area.y + margin, content_area.y + content_area.height - margin) -
      center.y);
}
