#include "describe/gw-cell-description.h"

#include "describe/gw-search-strings.h"

#include <glib/gi18n.h>

/* Appends @part to @text, then frees @part. */
static void
append_part (GString *text, char *part)
{
  g_string_append_printf (text, "; %s", part);
  g_free (part);
}

static void
append_terrain (GString *text, const GwProblem *problem, GwCell cell)
{
  const uint16_t cost = gw_grid_get_cost (problem->grid, cell);

  if (gw_problem_is_start (problem, cell))
    append_part (text, g_strdup (_ ("Start")));
  if (gw_problem_is_goal (problem, cell))
    append_part (text, g_strdup (_ ("Goal")));
  if (cost == GW_WALL)
    append_part (text, g_strdup (_ ("Wall")));
  else if (cost != GW_FLOOR)
    append_part (text, g_strdup_printf (_ ("entry cost %s"), gw_format_count (cost).text));
}

static void
append_search_state (GString *text, const GwStepState *step_state, GwCellIndex cell,
                     GwCoordinateSystem coordinates)
{
  const GwProblem *problem = gw_step_state_get_problem (step_state);
  const GwSearchTrace *trace = gw_step_state_get_trace (step_state);
  const GwAlgorithmTraits traits = gw_search_trace_get_traits (trace);
  const char *const states[] = {
    [GW_CELL_UNREACHED] = _ ("Not visited"),
    [GW_CELL_IN_FRONTIER] = gw_frontier_get_in_frontier_label (traits.frontier),
    [GW_CELL_CURRENT] = gw_frontier_get_current_label (traits.frontier),
    [GW_CELL_CLOSED] = C_ ("of a cell", "Expanded"),
  };
  const GwCellState state = gw_step_state_get_cell_state (step_state, cell);
  GwFrontierEntry entry;

  append_part (text, g_strdup (states[state]));
  if (gw_search_trace_overestimates (trace, cell))
    append_part (text, g_strdup (_ ("the heuristic overestimates")));
  if (state == GW_CELL_UNREACHED)
    return;

  entry = gw_step_state_get_entry (step_state, cell);
  if (problem->config.finds_components)
    append_part (text, g_strdup_printf (
                         _ ("component %s"),
                         gw_format_count (gw_search_trace_find_component (trace, cell) + 1).text));
  if (traits.goal_test == GW_GOAL_TEST_ON_MEETING)
    append_part (text, g_strdup (gw_side_get_title (entry.is_from_goal)));
  append_part (text, g_strdup_printf (traits.uses_costs ? _ ("cost so far %s") : _ ("distance %s"),
                                      gw_format_cost (entry.distance).text));
  if (traits.uses_heuristic)
    append_part (text, g_strdup_printf (_ ("heuristic %s"), gw_format_cost (entry.estimate).text));
  if (entry.step > 0)
    append_part (text, gw_describe_parent (problem, entry, coordinates));
}

char *
gw_describe_cell (const GwProblem *problem, const GwStepState *step_state, GwCell cell,
                  GwCoordinateSystem coordinates, bool include_path)
{
  const GwCellIndex index = gw_grid_cell_to_index (problem->grid, cell);
  GString *text = g_string_new (gw_format_cell (cell, coordinates).text);

  append_terrain (text, problem, cell);
  if (step_state != nullptr && gw_grid_is_open (problem->grid, cell)) {
    append_search_state (text, step_state, index, coordinates);
    if (include_path && gw_step_state_is_on_path (step_state, index))
      append_part (text, g_strdup (_ ("on the path")));
  }
  return g_string_free (text, FALSE);
}
