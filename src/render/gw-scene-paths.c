/* The final path, the current path of a stack, the highlighted path, and the frontier when cells
 * are smaller than a pixel. */

#include "render/gw-scene-private.h"

#include <math.h>

/* Maximum number of dots drawn for a path whose cells are too small for a line. */
constexpr int MAX_DOTS = 40000;
constexpr int MAX_FRONTIER_DOTS = 4000;
constexpr int MAX_STROKED_MOVES = 500;

/* A longer current path is omitted, because it is traced again for each frame. */
constexpr GwCost MAX_CURRENT_PATH_LENGTH = 100000 * GW_COST_ONE;

/* Returns the number of moves at the start of @path that are not drawn yet. */
static uint32_t
count_undrawn_moves (const GwScene *self, const GwPath *path)
{
  return self->mask != nullptr ? self->mask->n_moves
                               : (uint32_t) ceil (path->move_count * self->animation_remaining);
}

/* Returns the distance along @path to its @cell. */
static GwCost
get_distance_from_start (const GwScene *self, const GwPath *path, GwCellIndex cell)
{
  const GwFrontierEntry entry = gw_step_state_get_entry (self->state, cell);

  return entry.is_from_goal ? path->move_count * GW_COST_ONE - entry.distance : entry.distance;
}

bool
gw_scene_is_on_drawn_path (const GwScene *self, GwCellIndex cell)
{
  const GwPath *path;

  if (self->state == nullptr || !gw_step_state_is_on_path (self->state, cell))
    return false;
  path = gw_step_state_get_path (self->state);
  return count_undrawn_moves (self, path) == 0 ||
         get_distance_from_start (self, path, cell) >=
           get_distance_from_start (self, path, path->cells[count_undrawn_moves (self, path)]);
}

/* Adds the visible moves of @path from index @first. A cell N moves outside the viewport allows
 * N moves to be skipped, so long paths are cheap. */
static void
add_line (const GwScene *self, cairo_t *cr, const GwPath *path, uint32_t first)
{
  const int32_t span = gw_scene_get_move_span (self);
  GwPoint previous = {};
  bool has_previous = false;

  for (uint32_t i = first; i <= path->move_count;) {
    const GwCell cell = gw_grid_index_to_cell (self->problem->grid, path->cells[i]);
    const GwPoint center = gw_viewport_get_center (&self->view, cell);
    const int32_t offscreen_distance = gw_viewport_measure_offscreen_distance (&self->view, cell);
    const bool is_near = offscreen_distance <= span;

    if (is_near && has_previous)
      gw_scene_add_move (self, cr, previous, center);
    else if (is_near)
      cairo_move_to (cr, center.x, center.y);
    previous = center;
    has_previous = is_near;
    i += (uint32_t) MAX (1, offscreen_distance / span - 1);
  }
}

/* An A8 mask. Setting its pixels is much faster than stroking thousands of tiny cells. */
typedef struct {
  const GwViewport *view;
  cairo_surface_t *mask;
  uint8_t *pixels;
  ptrdiff_t stride;
  int32_t side;
} PixelMask;

static PixelMask
begin_dots (const GwViewport *view)
{
  cairo_surface_t *mask = cairo_image_surface_create (
    CAIRO_FORMAT_A8, (int) view->visible_area.width, (int) view->visible_area.height);

  return (PixelMask){ view, mask, cairo_image_surface_get_data (mask),
                      cairo_image_surface_get_stride (mask),
                      MAX (2, (int32_t) ceil (view->cell_size)) };
}

static void
add_dot (const PixelMask *dots, GwCell cell)
{
  const GwRectangle visible_area = dots->view->visible_area;
  const GwPoint center = gw_viewport_get_center (dots->view, cell);
  const int32_t left = (int32_t) (center.x - visible_area.x - dots->side / 2.0 + 0.5);
  const int32_t top = (int32_t) (center.y - visible_area.y - dots->side / 2.0 + 0.5);

  for (int32_t y = MAX (top, 0); y < MIN (top + dots->side, (int32_t) visible_area.height); y++) {
    for (int32_t x = MAX (left, 0); x < MIN (left + dots->side, (int32_t) visible_area.width); x++)
      dots->pixels[y * dots->stride + x] = 0xff;
  }
}

static void
finish_dots (const PixelMask *dots, cairo_t *cr)
{
  cairo_surface_mark_dirty (dots->mask);
  cairo_mask_surface (cr, dots->mask, dots->view->visible_area.x, dots->view->visible_area.y);
  cairo_surface_destroy (dots->mask);
}

static void
paint_dots (const GwScene *self, cairo_t *cr, const GwPath *path, uint32_t first)
{
  const GwViewport *view = &self->view;
  const double visible_fraction = (double) (view->end.row - view->first.row) *
                                  (view->end.column - view->first.column) / view->row_count /
                                  view->column_count;
  const int32_t stride =
    (int32_t) MAX (1, MAX (1 / view->cell_size, path->move_count * visible_fraction / MAX_DOTS));
  const PixelMask dots = begin_dots (view);

  for (uint32_t i = first; i <= path->move_count;) {
    const GwCell cell = gw_grid_index_to_cell (self->problem->grid, path->cells[i]);

    add_dot (&dots, cell);
    i += (uint32_t) MAX (stride, gw_viewport_measure_offscreen_distance (view, cell) /
                                   gw_scene_get_move_span (self));
  }
  finish_dots (&dots, cr);
}

/* Paints the frontier entries from @first to @end, which subsampling the cells would miss. Not used
 * for a stack, which is slow to enumerate. */
static void
paint_frontier_dots (const GwScene *self, cairo_t *cr, uint32_t first, uint32_t end, GwColor color)
{
  if (first == end)
    return;

  const PixelMask dots = begin_dots (&self->view);

  for (uint32_t i = first; i < end; i += (end - first) / MAX_FRONTIER_DOTS + 1)
    add_dot (&dots, gw_step_state_get_frontier_entry (self->state, i).cell);
  gw_set_color (cr, color);
  finish_dots (&dots, cr);
}

static void
paint_path (const GwScene *self, cairo_t *cr, const GwPath *path, uint32_t first, double width)
{
  if (self->view.cell_size < GW_MIN_SHAPE_CELL_SIZE && path->move_count > MAX_STROKED_MOVES) {
    paint_dots (self, cr, path, first);
    return;
  }

  add_line (self, cr, path, first);
  cairo_set_line_width (cr, MAX (2.5, self->view.cell_size * width));
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_stroke (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_BUTT);
}

bool
gw_scene_has_current_path (const GwScene *self)
{
  /* In Practice, it would reveal the path that the learner is to trace. */
  return self->mask == nullptr && gw_search_config_uses_stack (&self->problem->config);
}

/* Paints a ring behind the label of each cell of @path, except its endpoints. */
static void
paint_path_rings (const GwScene *self, cairo_t *cr, const GwPath *path)
{
  const double ring_width = MAX (1.5, self->view.cell_size * 0.05);

  for (uint32_t i = 1; i < path->move_count; i++) {
    const GwCell cell = gw_grid_index_to_cell (self->problem->grid, path->cells[i]);

    if (gw_viewport_measure_offscreen_distance (&self->view, cell) == 0)
      gw_scene_paint_node (self, cr, cell, self->palette->floor, self->palette->current,
                           ring_width);
  }
}

void
gw_scene_paint_current_path (const GwScene *self, cairo_t *cr)
{
  if (self->state == nullptr || !gw_scene_has_current_path (self) ||
      gw_step_state_get_step (self->state) == 0 ||
      gw_step_state_get_status (self->state) != GW_STATUS_RUNNING)
    return;

  const GwFrontierEntry current = gw_step_state_get_current (self->state);
  if (current.distance > MAX_CURRENT_PATH_LENGTH)
    return;

  g_autoptr (GwPath) path = gw_step_state_trace_path (self->state, current);
  const bool has_rings = gw_scene_has_numbers (self);

  gw_set_color (cr, self->palette->current);
  paint_path (self, cr, path, 0, (has_rings ? 0.14 : 0.3) / gw_scene_get_move_span (self));
  if (has_rings)
    paint_path_rings (self, cr, path);
}

void
gw_scene_paint_paths (const GwScene *self, cairo_t *cr)
{
  const GwPath *path = self->state != nullptr ? gw_step_state_get_path (self->state) : nullptr;

  if (self->state != nullptr && self->view.cell_size < 1 &&
      gw_search_config_get_traits (&self->problem->config).frontier != GW_FRONTIER_STACK) {
    const uint32_t split = gw_step_state_get_frontier_split (self->state).start_side_size;

    paint_frontier_dots (self, cr, 0, split, self->palette->frontier);
    paint_frontier_dots (self, cr, split, gw_step_state_get_frontier_size (self->state),
                         self->palette->frontier_from_goal);
  }

  /* Wide and translucent, so that the labels on it stay legible. */
  if (self->highlighted_path != nullptr) {
    gw_set_color_with_alpha (cr, self->palette->pointer,
                             self->view.cell_size < 2 * GW_MIN_SHAPE_CELL_SIZE ? 0.9 : 0.26);
    paint_path (self, cr, self->highlighted_path, 0, 0.56 / gw_scene_get_move_span (self));
  }

  if (path != nullptr) {
    gw_set_color (cr, self->palette->goal);
    paint_path (self, cr, path, count_undrawn_moves (self, path),
                (self->view.cell_size < 3 * GW_MIN_SHAPE_CELL_SIZE ? 0.3 : 0.14) /
                  gw_scene_get_move_span (self));
  }
}
