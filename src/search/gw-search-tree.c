#include "search/gw-search-tree.h"

#include "base/gw-memory.h"
#include "search/gw-search-trace-private.h"

GwPath *
gw_search_tree_build_path (const GwTreeNode *nodes, uint32_t node_index)
{
  uint32_t move_count = 0;
  GwPath *path;

  for (uint32_t i = node_index; i != 0; i = nodes[i].parent)
    move_count++;

  path = gw_path_new (move_count);
  path->cost = move_count * GW_COST_ONE;
  for (uint32_t i = move_count + 1; i-- > 0; node_index = nodes[node_index].parent)
    path->cells[i] = nodes[node_index].cell;
  return path;
}

/* Records that @step enqueued @cell at @depth, and returns the outcome. The trace's arrays keep the
 * @flags and the @depth of a cell's first entry. */
static GwMoveOutcome
record_enqueue (GwSearchTrace *trace, GwTraceWriter *writer, uint32_t step, GwCellIndex cell,
                GwCellFlags flags, uint32_t depth)
{
  const GwMoveOutcome outcome =
    trace->flags[cell] & GW_FLAG_VISITED ? GW_MOVE_ENQUEUED_AGAIN : GW_MOVE_ENQUEUED;

  if (outcome == GW_MOVE_ENQUEUED) {
    trace->flags[cell] |= GW_FLAG_VISITED | flags;
    trace->depths[cell] = depth;
  }
  gw_trace_writer_add_enqueue (writer, step, cell, outcome, false);
  return outcome;
}

GwSearchTrace *
gw_search_tree_build_trace (GwProblem *problem, const GwTreeNode *nodes, uint32_t node_count,
                            uint32_t step_count, bool is_found)
{
  const GwGrid *grid = problem->grid;
  GwTraceWriter writer;
  GwSearchTrace *trace = gw_search_trace_new_sized (problem, step_count, &writer);
  g_autofree uint32_t *depths = g_new0 (uint32_t, node_count);
  uint32_t child = 1;

  trace->flags = gw_new_cells (GwCellFlags, gw_grid_get_index_count (grid));
  trace->depths = gw_new_cells (uint32_t, gw_grid_get_index_count (grid));
  trace->heuristic = gw_heuristic_create (problem);
  trace->flags[nodes[0].cell] = GW_FLAG_VISITED | GW_FLAG_ROOT;
  gw_trace_writer_add_root (&writer, 0, nodes[0].cell);
  gw_trace_writer_add_checkpoint (&writer, 0);

  for (uint32_t step = 1; step <= step_count; step++) {
    GwStepRecord record = { .cell = nodes[step - 1].cell };
    const bool is_goal = gw_problem_is_goal (problem, gw_grid_index_to_cell (grid, record.cell));

    for (uint32_t i = 0; i < trace->moves.count && !is_goal; i++) {
      const GwCellIndex cell = record.cell + trace->moves.offsets[i];
      GwMoveOutcome outcome = grid->costs[cell] == GW_WALL ? GW_MOVE_WALL : GW_MOVE_REJECTED;

      if (child < node_count && nodes[child].parent == step - 1 && nodes[child].cell == cell) {
        depths[child] = depths[step - 1] + 1;
        outcome = record_enqueue (trace, &writer, step, cell, (GwCellFlags) i, depths[child++]);
      }
      record.outcomes |= (uint32_t) outcome << i * GW_OUTCOME_BITS;
    }
    gw_trace_writer_add_step (&writer, step, record, false);
  }

  trace->step_count = step_count;
  trace->status = is_found ? GW_STATUS_FOUND : GW_STATUS_NO_PATH;
  trace->path = is_found ? gw_search_tree_build_path (nodes, step_count - 1) : nullptr;
  for (uint32_t i = 0; is_found && i <= trace->path->move_count; i++)
    trace->flags[trace->path->cells[i]] |= GW_FLAG_PATH;
  gw_search_trace_finish (trace);
  return trace;
}
