/* The shapes on cells: frontier markers, parent arrows, the start and the goals. */

#include "render/gw-scene-private.h"

#include <math.h>

constexpr double MARKER_SIDE = 0.8;
constexpr double MARKER_RADIUS = 0.25; /* As a fraction of the side. */
constexpr double OCTAGON_SCALE = 1.08;

/* The fraction of a knight's jump at which its arrow is, on the border of the cell. */
constexpr double JUMP_ARROW_FRACTION = 0.2;

/* Minimum size of the start and goals, in pixels. */
constexpr double MIN_ENDPOINT_SIZE = 12.0;

/* The magnification of the arrow that the current line has set. */
constexpr double WRITTEN_ARROW_MAGNIFICATION = 1.6;

constexpr int MAX_ENDPOINTS_SAMPLED = 200000;

GwPoint
gw_scene_get_marker_center (const GwScene *self, GwFrontierEntry entry)
{
  const GwPoint center = gw_viewport_get_center (&self->view, entry.cell);
  const GwPoint parent = gw_viewport_get_center (&self->view, gw_frontier_entry_get_parent (entry));
  const double remaining = entry.step > 0 && entry.step == gw_step_state_get_step (self->state)
                             ? self->animation_remaining
                             : 0;

  return (GwPoint){ center.x + (parent.x - center.x) * remaining,
                    center.y + (parent.y - center.y) * remaining };
}

void
gw_scene_add_marker (const GwScene *self, cairo_t *cr, GwCellIndex cell, GwPoint center,
                     double scale)
{
  const double size = self->view.cell_size * scale;
  const double side = gw_scene_is_graph (self) ? (2 * gw_scene_get_node_radius (self) + 2) * scale
                                               : size * MARKER_SIDE;

  if (gw_scene_is_from_goal (self, cell))
    gw_add_octagon (cr, center, side * OCTAGON_SCALE);
  else
    gw_add_rounded_square (cr, center, side, side * MARKER_RADIUS);
}

/* In Practice, an outline that remained after the step would reveal the next cell to be
 * dequeued. */
static bool
should_outline (const GwScene *self, GwCell cell)
{
  return self->mask == nullptr ||
         (self->mask->before != nullptr && !gw_scene_mask_contains (self->mask, cell));
}

/* Fills the markers of the goals' side if @is_from_goal, and otherwise all other markers. */
static void
fill_markers (const GwScene *self, cairo_t *cr, bool is_from_goal)
{
  GW_FOR_EACH_CELL_IN_VIEW (cell, &self->view) {
    const GwCellIndex index = gw_grid_cell_to_index (self->problem->grid, cell);
    const bool has_marker = gw_scene_has_marker (self, index);
    const bool is_shrinking =
      self->animation_remaining > 0 && gw_scene_get_state (self, index) == GW_CELL_CURRENT;

    if (!(has_marker || is_shrinking) || gw_scene_is_from_goal (self, index) != is_from_goal)
      continue;
    if (has_marker)
      gw_scene_add_marker (self, cr, index,
                           gw_scene_get_marker_center (self, gw_scene_get_entry (self, index)), 1);
    else
      gw_scene_add_marker (self, cr, index, gw_viewport_get_center (&self->view, cell),
                           self->animation_remaining);
  }
  gw_set_color (cr, is_from_goal ? self->palette->frontier_from_goal : self->palette->frontier);
  cairo_fill (cr);
}

void
gw_scene_paint_frontier_markers (const GwScene *self, cairo_t *cr)
{
  const GwGrid *grid = self->problem->grid;
  const GwNeighborVisits neighbors = gw_step_state_get_neighbors (self->state);

  fill_markers (self, cr, false);
  if (gw_scene_is_bidirectional (self))
    fill_markers (self, cr, true);

  /* Outline the cells that this step enqueued. */
  for (uint32_t i = 0; i < neighbors.length; i++) {
    const GwCellIndex index = gw_grid_cell_to_index (grid, neighbors.items[i].cell);

    if (gw_move_outcome_enqueues (neighbors.items[i].outcome) &&
        should_outline (self, neighbors.items[i].cell))
      gw_scene_add_marker (self, cr, index,
                           gw_scene_get_marker_center (self, gw_scene_get_entry (self, index)), 1);
  }
  gw_set_color (cr, self->palette->text);
  cairo_set_line_width (cr, CLAMP (self->view.cell_size * 0.045, 1, 4));
  cairo_stroke (cr);
}

/* Adds an arrowhead on the border of @cell that points to @parent, at @magnification times its
 * usual size. */
static void
add_arrow (const GwScene *self, cairo_t *cr, GwCell cell, GwCell parent, double magnification)
{
  const GwPoint from = gw_viewport_get_center (&self->view, cell);
  const GwPoint to = gw_viewport_get_center (&self->view, parent);
  const double fraction = gw_scene_get_move_span (self) > 1 ? JUMP_ARROW_FRACTION : 0.5;
  const GwPoint middle = { from.x + (to.x - from.x) * fraction,
                           from.y + (to.y - from.y) * fraction };
  const double size = self->view.cell_size * (gw_scene_is_graph (self) ? 0.105 : 0.085);
  const double scale = MAX (3.5, size) * magnification / hypot (to.x - from.x, to.y - from.y);
  const GwPoint offset = { (to.x - from.x) * scale, (to.y - from.y) * scale };
  const double tip_scale = gw_scene_get_move_span (self) > 1 ? 1.6 : 1;

  cairo_move_to (cr, middle.x + offset.x * tip_scale, middle.y + offset.y * tip_scale);
  cairo_line_to (cr, middle.x - offset.x - offset.y, middle.y - offset.y + offset.x);
  /* A notch distinguishes the tip from the other vertices at a jump's oblique angle. */
  if (gw_scene_get_move_span (self) > 1)
    cairo_line_to (cr, middle.x - offset.x * 0.4, middle.y - offset.y * 0.4);
  cairo_line_to (cr, middle.x - offset.x + offset.y, middle.y - offset.y - offset.x);
  cairo_close_path (cr);
}

/* Returns whether the drawn path connects @cell to its parent. The last cell that the learner
 * has traced is not connected, so it keeps its arrow. */
static bool
is_joined_to_parent (const GwScene *self, GwCellIndex cell)
{
  return gw_scene_is_on_drawn_path (self, cell) &&
         (self->mask == nullptr ||
          gw_step_state_get_path (self->state)->cells[self->mask->n_moves] != cell);
}

void
gw_scene_paint_arrows (const GwScene *self, cairo_t *cr)
{
  if (self->view.cell_size < GW_MIN_ARROW_CELL_SIZE)
    return;

  const GwSceneWrites writes = gw_scene_get_writes (self);

  GW_FOR_EACH_CELL_IN_VIEW (cell, &self->view) {
    const GwCell parent = gw_scene_get_parent (self, &writes, cell);
    const bool is_written = writes.has_parent && gw_cell_equal (cell, writes.cell);

    if (!gw_cell_equal (parent, cell) && !gw_problem_is_start (self->problem, cell) &&
        !is_joined_to_parent (self, gw_grid_cell_to_index (self->problem->grid, cell)))
      add_arrow (self, cr, cell, parent, is_written ? WRITTEN_ARROW_MAGNIFICATION : 1);
  }

  /* An outline gives contrast against the dark current cell. */
  if (self->view.cell_size >= 1.5 * GW_MIN_ARROW_CELL_SIZE && !gw_scene_is_graph (self)) {
    gw_set_color (cr, self->palette->floor);
    cairo_set_line_width (cr, 2.5);
    cairo_set_line_join (cr, CAIRO_LINE_JOIN_BEVEL);
    cairo_stroke_preserve (cr);
  }
  gw_set_color (cr, self->palette->arrow);
  cairo_fill (cr);
}

static void
fill_with_outline (const GwScene *self, cairo_t *cr, GwColor color)
{
  gw_set_color (cr, self->palette->floor);
  cairo_set_line_width (cr, 3);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke_preserve (cr);
  gw_set_color (cr, color);
  cairo_fill (cr);
}

/* The starts or the goals, and their shape. */
typedef struct {
  const GwCell *cells; /* In reading order. */
  uint32_t count;
  void (*add_shape) (cairo_t *cr, GwPoint center, double radius);
  double relative_radius; /* As a fraction of the cell size. */
  GwColor color;
} Endpoints;

/* Adds one shape per visible cell of @endpoints. Cells in one block of @block_size cells square
 * share a shape. */
static void
add_endpoints (const GwViewport *view, cairo_t *cr, const Endpoints *endpoints, double size,
               int32_t block_size)
{
  const uint32_t first =
    gw_cells_count_before (endpoints->cells, endpoints->count, (GwCell){ view->first.row, 0 });
  const uint32_t end =
    gw_cells_count_before (endpoints->cells, endpoints->count, (GwCell){ view->end.row, 0 });
  /* An odd stride avoids sampling the same few columns of an even-width grid. */
  const uint32_t stride =
    view->cell_size >= GW_MIN_SHAPE_CELL_SIZE ? 1 : (end - first) / MAX_ENDPOINTS_SAMPLED | 1;
  g_autofree int32_t *last_block_row = g_new0 (int32_t, view->column_count / block_size + 1);

  for (uint32_t i = first; i < end; i += stride) {
    const GwCell cell = endpoints->cells[i];

    if (gw_viewport_measure_offscreen_distance (view, cell) == 0 &&
        last_block_row[cell.column / block_size] <= cell.row / block_size) {
      last_block_row[cell.column / block_size] = cell.row / block_size + 1;
      endpoints->add_shape (cr, gw_viewport_get_center (view, cell),
                            size * endpoints->relative_radius);
    }
  }
}

/* Adds a square inside the circle of @radius. Cairo fills it much faster than the circle. */
static void
add_pixel_square (cairo_t *cr, GwPoint center, double radius)
{
  const double side = round (radius * G_SQRT2);

  cairo_rectangle (cr, round (center.x - side / 2), round (center.y - side / 2), side, side);
}

/* Paints @endpoints. If they are few, they have an outline and @scale times the usual size. */
static void
paint_endpoints (const GwScene *self, cairo_t *cr, Endpoints endpoints, double scale)
{
  const double cell_size = self->view.cell_size;
  const int32_t block_size = (int32_t) ceil (GW_MIN_SHAPE_CELL_SIZE / cell_size);

  if (endpoints.count == 0)
    return;
  if (endpoints.count <= GW_MAX_ENDPOINTS_DRAWN) {
    add_endpoints (&self->view, cr, &endpoints, MAX (cell_size, MIN_ENDPOINT_SIZE) * scale,
                   block_size);
    fill_with_outline (self, cr, endpoints.color);
    return;
  }

  if (endpoints.add_shape == gw_add_circle && cell_size < MIN_ENDPOINT_SIZE)
    endpoints.add_shape = add_pixel_square;
  add_endpoints (&self->view, cr, &endpoints, MAX (cell_size, GW_MIN_SHAPE_CELL_SIZE), block_size);
  gw_set_color (cr, endpoints.color);
  cairo_fill (cr);
}

void
gw_scene_paint_endpoints (const GwScene *self, cairo_t *cr)
{
  const GwProblem *problem = self->problem;
  const Endpoints goals = { problem->goals, problem->n_goals, gw_add_diamond, 0.44,
                            self->palette->goal };
  const Endpoints starts = { problem->sorted_starts, problem->n_starts, gw_add_circle, 0.33,
                             self->palette->start };

  /* A smaller diamond leaves the node's state visible. */
  paint_endpoints (self, cr, goals,
                   gw_scene_is_graph (self) && !gw_scene_has_terms (self) ? 0.8 : 1);
  paint_endpoints (self, cr, starts, 1);
}
