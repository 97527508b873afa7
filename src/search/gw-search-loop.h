/* The search loop, written once for all algorithms. It follows the pseudocode in the window.
 * gw-search-context.h defines the frontier and the other operations that it calls. */

#pragma once

#include "search/gw-search-context.h"

/* Examines the move at @move_index from the dequeued @cell, and enqueues the neighbor if the
 * algorithm's condition holds. */
GW_LOOP_INLINE GwMoveOutcome
examine_move (GwSearchContext *search, GwLoopConfig config, GwExpandedCell cell,
              uint32_t move_index)
{
  const GwNeighbor neighbor = get_neighbor (search, cell, move_index);

  if (meets_other_side (search, config, cell, neighbor))
    return GW_MOVE_MET;
  if (!gw_traits_flags_allow_enqueue (config.traits, neighbor.is_visited, neighbor.is_closed) ||
      is_blocked (search, config, cell, neighbor))
    return explain_skipped_move (search, config, cell, neighbor);

  const GwMoveResult move = evaluate_move (search, config, cell, neighbor);
  const GwCost cost = cell.cost + move.cost * get_move_length (search, config, move_index);

  if (move.reject_reason != 0)
    return GW_MOVE_REJECTED;
  if (config.traits.uses_costs && neighbor.is_visited && cost >= search->costs[neighbor.index])
    return GW_MOVE_NOT_IMPROVED;

  visit_neighbor (search, config, cell, neighbor, cost);
  return enqueue_neighbor (search, config, cell, neighbor, cost);
}

/* Runs until the search ends or its step count is @last_step. */
GW_LOOP_INLINE GwSearchStatus
run_search_loop (GwSearchContext *search, GwLoopConfig config, uint32_t last_step)
{
  while (!is_frontier_empty (search, config)) {
    if (search->step_count == last_step)
      return GW_STATUS_RUNNING;

    const GwExpandedCell cell = dequeue_cell (search, config);
    GwStepRecord record = { .cell = cell.index };

    if (cell.goal_flag && !is_bidirectional (config)) {
      record_step (search, config, record);
      return GW_STATUS_FOUND;
    }

#pragma GCC unroll 8
    for (uint32_t i = 0; i < config.move_count; i++) {
      if (config.is_branchless) {
        enqueue_if_unvisited (search, cell, i);
        continue;
      }

      const GwMoveOutcome outcome = examine_move (search, config, cell, i);

      record.outcomes |= (uint32_t) outcome << i * GW_OUTCOME_BITS;
      if (completes_path (search, config, cell, i, outcome)) {
        record_step (search, config, record);
        return GW_STATUS_FOUND;
      }
    }
    if (config.finds_components && is_frontier_empty (search, config))
      begin_component (search, config);
    record_step (search, config, record);
  }
  return GW_STATUS_NO_PATH;
}
