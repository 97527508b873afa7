/* A layer can have millions of steps, so this reads the records without creating a GwStepState. */

#include "search/gw-search-layers.h"

#include "search/gw-search-trace-private.h"

/* Returns the distance or priority of the entry that @step of @trace dequeued. */
static inline GwCost
get_dequeued_key (const GwSearchTrace *trace, uint32_t step)
{
  const GwCellIndex index = gw_search_trace_get_cell (trace, step);
  const GwCost distance = trace->traits.uses_costs
                            ? trace->costs[index]
                            : gw_search_trace_get_depth (trace, step) * GW_COST_ONE;

  if (!trace->traits.uses_heuristic)
    return distance;

  const GwCell cell = gw_grid_index_to_cell (trace->problem->grid, index);

  return gw_traits_get_priority (trace->traits, distance,
                                 gw_heuristic_estimate (&trace->heuristic, cell, index));
}

/* Returns whether any move of @record created an entry. */
static inline bool
has_enqueue (GwStepRecord record)
{
  for (uint32_t outcomes = record.outcomes; outcomes != 0; outcomes >>= GW_OUTCOME_BITS) {
    if (gw_move_outcome_enqueues ((GwMoveOutcome) (outcomes & 0xfU)))
      return true;
  }
  return false;
}

bool
gw_is_layer_end (const GwSearchTrace *trace, uint32_t step)
{
  if (step == 0 || step >= trace->step_count || gw_search_trace_begins_component (trace, step) ||
      gw_search_trace_is_from_goal (trace, gw_search_trace_get_cell (trace, step)) !=
        gw_search_trace_is_from_goal (trace, gw_search_trace_get_cell (trace, step + 1)))
    return true;

  /* The next step pops what this one pushed, and otherwise backtracks. */
  if (trace->traits.frontier == GW_FRONTIER_STACK)
    return !has_enqueue (gw_search_trace_get_record (trace, step));
  return get_dequeued_key (trace, step) != get_dequeued_key (trace, step + 1);
}

uint32_t
gw_find_layer_start (const GwSearchTrace *trace, uint32_t step)
{
  while (!gw_is_layer_end (trace, step - 1))
    step--;
  return step;
}

uint32_t
gw_find_layer_end (const GwSearchTrace *trace, uint32_t step)
{
  while (!gw_is_layer_end (trace, step))
    step++;
  return step;
}
