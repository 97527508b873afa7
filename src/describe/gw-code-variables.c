#include "describe/gw-code-variables.h"

static const GwSmallString UNSET = { "–" };
static const GwSmallString START_SIDE = { "start" };
static const GwSmallString GOAL_SIDE = { "goal" };
static const GwSmallString INFINITE_DISTANCE = { "∞" };

static void
append_variable (GwCodeVariables *variables, const char *name, GwSmallString value)
{
  variables->items[variables->length++] = (GwCodeVariable){ name, value };
}

/* Appends the variables of @neighbor after the line @tag. */
static void
append_neighbor_variables (GwCodeVariables *variables, const GwStepState *step_state, GwCodeTag tag,
                           const GwNeighborVisit *neighbor, GwCoordinateSystem coordinates)
{
  const GwProblem *problem = gw_step_state_get_problem (step_state);
  const GwFrontierEntry current = gw_step_state_get_current (step_state);
  const GwCellIndex index = gw_grid_cell_to_index (problem->grid, neighbor->cell);
  const bool uses_costs = gw_search_config_uses_costs (&problem->config);
  GwSmallString distance = uses_costs ? INFINITE_DISTANCE : UNSET;
  GwSmallString parent = UNSET;

  if (gw_step_state_get_cell_state (step_state, index) != GW_CELL_UNREACHED) {
    const GwFrontierEntry entry = gw_step_state_get_entry (step_state, index);

    distance = gw_format_cost (entry.distance);
    if (entry.step > 0)
      parent = gw_format_cell (entry.parent, coordinates);
  }
  if (tag >= GW_CODE_SET_DISTANCE)
    distance = gw_format_cost (neighbor->new_distance);
  if (tag >= GW_CODE_SET_PARENT)
    parent = gw_format_cell (current.cell, coordinates);

  append_variable (variables, "dist[n]", distance);
  append_variable (variables, "parent[n]", parent);
  if (uses_costs)
    append_variable (variables, "w", gw_format_cost (neighbor->new_distance - current.distance));
}

GwCodeVariables
gw_list_code_variables (const GwStepState *step_state, GwCodePosition position,
                        GwCoordinateSystem coordinates)
{
  GwCodeVariables variables = {};
  GwNeighborVisit neighbor;

  if (step_state == nullptr)
    return variables;

  GwSearchTrace *trace = gw_step_state_get_trace (step_state);

  if (gw_search_trace_get_problem (trace)->config.finds_components) {
    const bool is_next_pending = gw_code_position_exits_loop (position, trace) ||
                                 position.tag == GW_CODE_DEQUEUE ||
                                 gw_code_tag_is_in_neighbor_loop (position.tag);

    append_variable (
      &variables, "count",
      gw_format_count (gw_search_trace_count_components (trace, position.step - is_next_pending)));
  }
  if (position.step == 0 || position.tag == GW_CODE_INIT || position.tag == GW_CODE_LOOP_TEST ||
      position.tag == GW_CODE_RETURN_NO_PATH)
    return variables;

  const GwFrontierEntry current = gw_step_state_get_current (step_state);

  if (gw_search_trace_get_traits (trace).goal_test == GW_GOAL_TEST_ON_MEETING)
    append_variable (&variables, "side", current.is_from_goal ? GOAL_SIDE : START_SIDE);
  append_variable (&variables, "cell", gw_format_cell (current.cell, coordinates));
  append_variable (&variables, "dist[cell]", gw_format_cost (current.distance));
  if (!gw_code_position_get_neighbor (position, trace, &neighbor))
    return variables;

  append_variable (&variables, "n", gw_format_cell (neighbor.cell, coordinates));
  if (gw_move_outcome_get_last_tag (neighbor.outcome) != GW_CODE_NEXT_NEIGHBOR)
    append_neighbor_variables (&variables, step_state, position.tag, &neighbor, coordinates);
  return variables;
}
