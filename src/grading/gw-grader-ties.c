/* Supports any order of ties in a priority queue. The search runs with its ties broken by each
 * cell's position in the answer, so it reproduces the answer exactly if the answer is valid. */

#include "grading/gw-grader-private.h"

#include <string.h>

GwProblem *
gw_problem_new_with_tie_order (const GwProblem *problem, GwCellList cells)
{
  const size_t index_count = gw_grid_get_index_count (problem->grid);
  uint32_t *ranks = g_new (uint32_t, index_count);
  g_autoptr (GBytes) bytes = g_bytes_new_take (ranks, index_count * sizeof *ranks);
  GwProblem template = *problem;

  for (size_t i = 0; i < index_count; i++)
    ranks[i] = cells.length + 1;
  /* An answer may stop just before a goal, so a goal wins the ties that follow it. */
  for (uint32_t i = 0; i < problem->n_goals; i++)
    ranks[gw_grid_cell_to_index (problem->grid, problem->goals[i])] = cells.length;
  for (uint32_t i = cells.length; i-- > 0;) {
    if (gw_grid_contains (problem->grid, cells.cells[i]))
      ranks[gw_grid_cell_to_index (problem->grid, cells.cells[i])] = i;
  }

  template.tie_ranks = bytes;
  return gw_problem_new_from_template (&template);
}

/* Returns the priority of the cell that is dequeued at @step, or the maximum after the last. */
static GwCost
get_dequeued_priority (GwSearchTrace *trace, uint32_t step, GwAlgorithmTraits traits)
{
  g_autoptr (GwStepState) step_state = gw_step_state_new (trace, step);

  if (step > gw_search_trace_get_step_count (trace))
    return G_MAXUINT64;
  return gw_frontier_entry_get_key (gw_step_state_get_current (step_state), traits);
}

/* Whether a heap without decrease-key can pop @cell for the @repeat_count-th extra time right
 * after @step. Each dequeued neighbor may have pushed one entry for it. */
static bool
is_stale_entry (GwSearchTrace *trace, uint32_t step, GwCell cell, uint32_t repeat_count)
{
  const GwProblem *problem = gw_search_trace_get_problem (trace);
  const GwAlgorithmTraits traits = gw_search_config_get_traits (&problem->config);
  const GwCellIndex index = gw_grid_cell_to_index (problem->grid, cell);
  const GwCost min_priority = traits.uses_costs ? get_dequeued_priority (trace, step, traits) : 0;
  const GwCost max_priority = get_dequeued_priority (trace, step + 1, traits);
  g_autoptr (GwStepState) step_state = gw_step_state_new (trace, step);
  const GwCost estimate = gw_step_state_get_entry (step_state, index).estimate;
  const GwIndexedMoves moves = gw_indexed_moves_create (problem);
  uint32_t entry_count = gw_problem_is_start (problem, cell);
  bool has_minimum_priority = false;

  if (gw_step_state_get_cell_state (step_state, index) < GW_CELL_CURRENT)
    return false;

  for (uint32_t i = 0; i < moves.count; i++) {
    const GwCellIndex neighbor = index + moves.offsets[i];
    GwCost priority;

    if (gw_step_state_get_cell_state (step_state, neighbor) < GW_CELL_CURRENT ||
        gw_move_cuts_corner (&moves.items[i], problem->grid, index))
      continue;
    priority = gw_traits_get_priority (traits,
                                       gw_step_state_get_entry (step_state, neighbor).distance +
                                         problem->grid->costs[index] * moves.items[i].length,
                                       estimate);
    entry_count += priority <= max_priority;
    has_minimum_priority |= priority >= min_priority && priority <= max_priority;
  }
  return has_minimum_priority && repeat_count < entry_count;
}

GArray *
gw_remove_stale_entries (GwSearchTrace *trace, GwCellList answer)
{
  const GwGrid *grid = gw_search_trace_get_problem (trace)->grid;
  g_autofree uint8_t *repeat_counts = g_new0 (uint8_t, gw_grid_get_index_count (grid));
  GArray *cells = g_array_new (FALSE, FALSE, sizeof (GwCell));
  uint32_t i = 0;

  for (; i < answer.length; i++) {
    const GwCell cell = answer.cells[i];

    if (cells->len < gw_search_trace_get_step_count (trace) &&
        gw_cell_equal (cell, gw_search_trace_get_dequeued (trace, cells->len + 1)))
      g_array_append_val (cells, cell);
    else if (cells->len == 0 || !gw_grid_is_open (grid, cell) ||
             !is_stale_entry (trace, cells->len, cell,
                              ++repeat_counts[gw_grid_cell_to_index (grid, cell)]))
      break;
  }
  return g_array_append_vals (cells, answer.cells + i, answer.length - i);
}
