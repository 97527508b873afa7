/* The marks in the corners of cells: overestimates, and the goals' side of a bidirectional search.
 */

#include "render/gw-scene-private.h"

#include "search/gw-heuristic.h"

/* As fractions of the cell size. */
constexpr double TRIANGLE_SIDE = 0.27;
constexpr double DIAMOND_RADIUS = 0.09;
constexpr double DIAMOND_OFFSET = 0.34;

bool
gw_problem_may_overestimate (const GwProblem *problem)
{
  const GwAlgorithmTraits traits = gw_search_config_get_traits (&problem->config);

  return traits.uses_costs && traits.uses_heuristic && problem->n_goals > 0 &&
         !gw_heuristic_is_admissible (&problem->config);
}

static void
paint_overestimates (const GwScene *self, cairo_t *cr)
{
  const GwSearchTrace *trace = gw_step_state_get_trace (self->state);
  const double size = self->view.cell_size;
  const double offset = size * (gw_scene_is_graph (self) ? 0.42 : 0.5);

  gw_set_color (cr, self->palette->pointer);
  GW_FOR_EACH_CELL_IN_VIEW (cell, &self->view) {
    if (gw_search_trace_overestimates (trace, gw_grid_cell_to_index (self->problem->grid, cell))) {
      const GwPoint center = gw_viewport_get_center (&self->view, cell);

      gw_add_corner_triangle (cr, (GwPoint){ center.x + offset, center.y - offset },
                              size * TRIANGLE_SIDE);
    }
  }
  cairo_fill (cr);
}

/* Paints a small copy of the goal's diamond on each cell that the goals' side has dequeued. */
static void
paint_goal_side (const GwScene *self, cairo_t *cr)
{
  const double size = self->view.cell_size;

  gw_set_color (cr, gw_color_mix (self->palette->closed_from_goal, self->palette->goal, 0.7));
  GW_FOR_EACH_CELL_IN_VIEW (cell, &self->view) {
    const GwCellIndex index = gw_grid_cell_to_index (self->problem->grid, cell);

    if (gw_scene_is_from_goal (self, index) &&
        gw_scene_get_state (self, index) >= GW_CELL_CURRENT) {
      const GwPoint center = gw_viewport_get_center (&self->view, cell);

      gw_add_diamond (
        cr, (GwPoint){ center.x + size * DIAMOND_OFFSET, center.y + size * DIAMOND_OFFSET },
        size * DIAMOND_RADIUS);
    }
  }
  cairo_fill (cr);
}

void
gw_scene_paint_corner_marks (const GwScene *self, cairo_t *cr)
{
  if (self->view.cell_size < GW_MIN_CORNER_MARK_CELL_SIZE)
    return;
  if (gw_scene_marks_overestimates (self))
    paint_overestimates (self, cr);
  if (gw_scene_is_bidirectional (self))
    paint_goal_side (self, cr);
}
