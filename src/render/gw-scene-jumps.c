/* The geometry of moves. A knight's jump is an arc, because it does not enter the cells below it.
 */

#include "render/gw-scene-private.h"

#include <math.h>

constexpr double ARC_HEIGHT = 0.13; /* As a fraction of the jump's length. */

/* The part of a jump that is omitted at each end, to keep the labels there legible. */
constexpr double END_GAP = 0.15;

constexpr int ARC_SEGMENT_COUNT = 10;

/* Returns the point at @fraction of the move from @from to @to. An arc bends upward, so it is the
 * same in both directions. The edges of a graph are straight. */
static GwPoint
interpolate_move (const GwScene *self, GwPoint from, GwPoint to, double fraction)
{
  const GwPoint delta = { to.x - from.x, to.y - from.y };
  const bool is_arc = gw_scene_get_move_span (self) > 1 && !gw_scene_is_graph (self);
  const double height = is_arc ? copysign (4 * ARC_HEIGHT * fraction * (1 - fraction), delta.x) : 0;

  return (GwPoint){ from.x + delta.x * fraction + delta.y * height,
                    from.y + delta.y * fraction - delta.x * height };
}

/* Adds the move from @from to @to, except the fraction @gap at each end. */
static void
add_arc (const GwScene *self, cairo_t *cr, GwPoint from, GwPoint to, double gap)
{
  for (int i = 0; i <= ARC_SEGMENT_COUNT; i++) {
    const GwPoint point =
      interpolate_move (self, from, to, gap + (1 - 2 * gap) * i / ARC_SEGMENT_COUNT);

    cairo_line_to (cr, point.x, point.y);
  }
}

void
gw_scene_add_move (const GwScene *self, cairo_t *cr, GwPoint from, GwPoint to)
{
  if (gw_scene_get_move_span (self) > 1 && self->view.cell_size >= GW_MIN_SHAPE_CELL_SIZE)
    add_arc (self, cr, from, to, 0);
  else
    cairo_line_to (cr, to.x, to.y);
}

GwPoint
gw_scene_get_badge_center (const GwScene *self, GwCell from, GwCell to, double radius)
{
  const GwViewport *view = &self->view;
  const GwPoint start = gw_viewport_get_center (view, from);
  const GwPoint end = gw_viewport_get_center (view, to);
  const bool is_on_grid = gw_grid_contains (self->problem->grid, to);
  const GwPoint middle = is_on_grid ? interpolate_move (self, start, end, 0.5)
                                    : (GwPoint){ (start.x + end.x) / 2, (start.y + end.y) / 2 };
  const GwPoint clamped = {
    CLAMP (middle.x, view->origin.x + radius,
           view->origin.x + view->column_count * view->cell_size - radius),
    CLAMP (middle.y, view->origin.y + radius,
           view->origin.y + view->row_count * view->cell_size - radius),
  };

  if (is_on_grid || gw_scene_get_move_span (self) == 1)
    return clamped;

  /* Two jumps can be clamped to one corner, so shorten each along its own direction. */
  const double scale = fmin ((clamped.x - start.x) / (middle.x - start.x),
                             (clamped.y - start.y) / (middle.y - start.y));

  return (GwPoint){ start.x + (middle.x - start.x) * scale,
                    start.y + (middle.y - start.y) * scale };
}

void
gw_scene_paint_jumps (const GwScene *self, cairo_t *cr)
{
  /* In Practice, the jumps would reveal the answer. */
  if (gw_scene_get_move_span (self) == 1 || self->mask != nullptr || gw_scene_is_graph (self))
    return;

  const GwNeighborVisits neighbors = gw_step_state_get_neighbors (self->state);
  const double width = CLAMP (self->view.cell_size * 0.04, 1, 4);
  const double dash = 2 * width;

  cairo_save (cr);
  gw_set_color (cr, self->palette->current);
  for (uint32_t i = 0; i < neighbors.length; i++) {
    const GwNeighborVisit *neighbor = &neighbors.items[i];
    const bool is_enqueued = gw_move_outcome_enqueues (neighbor->outcome);

    if (!gw_grid_contains (self->problem->grid, neighbor->cell) ||
        !(is_enqueued || (gw_scene_has_badges (self) && gw_scene_has_examined (self, neighbor))))
      continue;
    add_arc (self, cr,
             gw_viewport_get_center (&self->view, gw_step_state_get_current (self->state).cell),
             gw_viewport_get_center (&self->view, neighbor->cell), END_GAP);
    cairo_set_line_width (cr, is_enqueued ? width : width * 0.7);
    cairo_set_dash (cr, &dash, is_enqueued ? 0 : 1, 0);
    cairo_stroke (cr);
  }
  cairo_restore (cr);
}
