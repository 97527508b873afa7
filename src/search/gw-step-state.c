/* Reads cells and moves from a trace. gw-step-state-frontier.c lists the frontier. */

#include "search/gw-step-state-private.h"

GwStepState *
gw_step_state_new (GwSearchTrace *trace, uint32_t step)
{
  GwStepState *self = g_rc_box_new0 (GwStepState);

  self->trace = gw_search_trace_ref (trace);
  self->grid = trace->problem->grid;
  self->step = MIN (step, trace->step_count);
  self->record = gw_search_trace_get_record (trace, self->step);
  self->frontier_size = gw_search_trace_count_frontier (trace, self->step);
  return self;
}

GwStepState *
gw_step_state_new_within_step (GwSearchTrace *trace, uint32_t step, uint32_t move_count)
{
  GwStepState *self = gw_step_state_new (trace, step);

  self->is_within_step = true;
  self->frontier_size -= self->step > 0 && gw_search_trace_begins_component (trace, self->step);
  for (uint32_t i = move_count; i < trace->moves.count; i++) {
    self->frontier_size -=
      gw_move_outcome_grows_frontier (gw_step_record_get_outcome (self->record, i));
    self->record.outcomes &= ~(0xfU << i * GW_OUTCOME_BITS);
  }
  return self;
}

static void
clear_step_state (gpointer data)
{
  GwStepState *self = data;

  gw_search_trace_unref (self->trace);
  g_clear_pointer (&self->frontier, g_array_unref);
  g_clear_pointer (&self->entry_counts, g_hash_table_unref);
}

void
gw_step_state_unref (GwStepState *self)
{
  g_rc_box_release_full (self, clear_step_state);
}

GwSearchTrace *
gw_step_state_get_trace (const GwStepState *self)
{
  return self->trace;
}

GwProblem *
gw_step_state_get_problem (const GwStepState *self)
{
  return self->trace->problem;
}

uint32_t
gw_step_state_get_step (const GwStepState *self)
{
  return self->step;
}

GwSearchStatus
gw_step_state_get_status (const GwStepState *self)
{
  return self->step == self->trace->step_count && !self->is_within_step ? self->trace->status
                                                                        : GW_STATUS_RUNNING;
}

const GwPath *
gw_step_state_get_path (const GwStepState *self)
{
  return gw_step_state_get_status (self) == GW_STATUS_FOUND ? self->trace->path : nullptr;
}

bool
gw_step_state_is_on_path (const GwStepState *self, GwCellIndex cell)
{
  return gw_step_state_get_path (self) != nullptr && self->trace->flags[cell] & GW_FLAG_PATH;
}

/* Whether the step, which enqueues @cell, has not done so yet. */
static bool
is_enqueue_pending (const GwStepState *self, GwCellIndex cell)
{
  const GwIndexedMoves *moves = &self->trace->moves;

  if (self->step > 0 && self->trace->flags[cell] & GW_FLAG_ROOT)
    return true;
  for (uint32_t i = 0; i < moves->count; i++) {
    if (self->record.cell + moves->offsets[i] == cell)
      return gw_step_record_get_outcome (self->record, i) == GW_MOVE_PENDING;
  }
  return false;
}

GwCellState
gw_step_state_get_cell_state (const GwStepState *self, GwCellIndex cell)
{
  if (gw_step_state_get_dequeue_step (self, cell) <= self->step)
    return self->record.cell == cell ? GW_CELL_CURRENT : GW_CELL_CLOSED;

  const GwFrontierInterval interval = gw_search_trace_get_interval (self->trace, cell);

  if (self->is_within_step && interval.enqueue_step == self->step + 1 &&
      is_enqueue_pending (self, cell))
    return GW_CELL_UNREACHED;
  return gw_interval_was_enqueued_by (interval, self->step) ? GW_CELL_IN_FRONTIER
                                                            : GW_CELL_UNREACHED;
}

/* Within this file @cell may be any cell. If the trace never dequeues it, returns UINT32_MAX. */
uint32_t
gw_step_state_get_dequeue_step (const GwStepState *self, GwCellIndex cell)
{
  const GwSearchTrace *trace = self->trace;

  return (trace->intervals != nullptr ? trace->intervals[cell].dequeue_step
                                      : trace->compact.dequeue_steps[cell]) -
         1;
}

/* Whether the move @id was examined by @step and created an entry. */
static bool
is_entry_created_by (const GwStepState *self, GwEntryId id, uint32_t step)
{
  return id.step <= step && gw_move_outcome_enqueues (gw_step_record_get_outcome (
                              gw_step_state_get_record (self, id.step), id.move_index));
}

/* A layered search has an entry for @cell in many layers. Returns the one that is current or in the
 * queue after @step, or else the first. */
static GwEntryId
find_layered_entry_id (const GwStepState *self, GwCellIndex cell, uint32_t step)
{
  const GwSearchTrace *trace = self->trace;

  for (GwEntryId id = { .step = MAX (1, trace->dequeued_entries[step].id.step) }; id.step <= step;
       id.step++) {
    for (id.move_index = 0; id.move_index < trace->moves.count; id.move_index++) {
      if (gw_step_state_get_entry_cell (self, id) == cell && is_entry_created_by (self, id, step))
        return id;
    }
  }
  return (GwEntryId){ trace->intervals[cell].enqueue_step - 1, trace->flags[cell] & GW_FLAG_MOVE };
}

/* Returns the index of @cell in the roots of @trace. */
static uint32_t
find_root_index (const GwSearchTrace *trace, GwCellIndex cell)
{
  const GwProblem *problem = trace->problem;
  const GwCell position = gw_grid_index_to_cell (problem->grid, cell);

  if (problem->config.finds_components)
    return gw_search_trace_find_component (trace, cell);
  if (gw_search_trace_is_from_goal (trace, cell))
    return problem->n_starts + gw_cells_count_before (problem->goals, problem->n_goals, position);
  return gw_problem_is_start (problem, position) ? gw_problem_find_start_index (problem, position)
                                                 : 0;
}

GwEntryId
gw_step_state_find_entry_id (const GwStepState *self, GwCellIndex cell, uint32_t step)
{
  const GwSearchTrace *trace = self->trace;
  const GwCellFlags flags = trace->flags[cell];
  GwEntryId latest = {};

  if (trace->problem->constraint.record_layers != nullptr)
    return find_layered_entry_id (self, cell, step);

  if (!(flags & GW_FLAG_ROOT)) {
    const uint32_t move_index = flags & GW_FLAG_MOVE;
    const GwEntryId last = {
      gw_step_state_get_dequeue_step (self, cell - trace->moves.offsets[move_index]), move_index
    };

    if (is_entry_created_by (self, last, step))
      return last;

    /* The cell's last entry is created later, so find the one that it replaces. */
    for (uint32_t i = 0; i < trace->moves.count; i++) {
      const GwEntryId id = { gw_step_state_get_dequeue_step (self, cell - trace->moves.offsets[i]),
                             i };

      if (is_entry_created_by (self, id, step) && id.step > latest.step)
        latest = id;
    }
  }

  if (latest.step == 0)
    latest.move_index = find_root_index (trace, cell);
  return latest;
}

GwCost
gw_step_state_get_dequeue_distance (const GwStepState *self, GwCellIndex cell)
{
  const GwSearchTrace *trace = self->trace;

  if (trace->traits.uses_costs)
    return trace->costs[cell];
  if (trace->records == nullptr || trace->dequeued_entries != nullptr)
    return gw_search_trace_get_depth (trace, gw_step_state_get_dequeue_step (self, cell)) *
           GW_COST_ONE;
  return trace->depths[cell] * GW_COST_ONE;
}

static GwMoveResult
evaluate_recorded_move (const GwStepState *self, GwEntryId id)
{
  const GwSearchTrace *trace = self->trace;
  const uint32_t depth =
    trace->depths != nullptr ? gw_search_trace_get_depth (trace, id.step) + 1 : 0;

  return gw_problem_evaluate_move (trace->problem, gw_search_trace_get_cell (trace, id.step),
                                   gw_step_state_get_entry_cell (self, id), depth);
}

/* Returns the distance from the start through the move @id. */
static GwCost
compute_distance (const GwStepState *self, GwEntryId id)
{
  const GwSearchTrace *trace = self->trace;

  if (!trace->traits.uses_costs)
    return (gw_search_trace_get_depth (trace, id.step) + 1) * GW_COST_ONE;
  return trace->costs[gw_search_trace_get_cell (trace, id.step)] +
         evaluate_recorded_move (self, id).cost * trace->moves.items[id.move_index].length;
}

GwFrontierEntry
gw_step_state_read_entry (const GwStepState *self, GwEntryId id)
{
  const GwCellIndex index = gw_step_state_get_entry_cell (self, id);
  const GwCell cell = gw_grid_index_to_cell (self->grid, index);
  GwFrontierEntry entry = {
    .cell = cell,
    .step = id.step,
    .estimate = gw_heuristic_estimate (&self->trace->heuristic, cell, index),
    .parent = cell,
    .move_index = id.move_index,
    .is_from_goal = gw_search_trace_is_from_goal (self->trace, index),
  };

  if (id.step > 0) {
    const GwMove *move = &self->trace->moves.items[id.move_index];

    entry.incoming_direction = move->direction;
    entry.parent = (GwCell){ cell.row - move->delta.row, cell.column - move->delta.column };
    entry.distance = compute_distance (self, id);
  }
  return entry;
}

GwFrontierEntry
gw_step_state_get_entry (const GwStepState *self, GwCellIndex cell)
{
  return gw_step_state_read_entry (self, gw_step_state_find_entry_id (self, cell, self->step));
}

/* Returns the entry that @step dequeued. */
static GwFrontierEntry
read_dequeued_entry (const GwStepState *self, uint32_t step)
{
  const GwSearchTrace *trace = self->trace;

  if (trace->dequeued_entries != nullptr)
    return gw_step_state_read_entry (self, trace->dequeued_entries[step].id);
  return gw_step_state_get_entry (self, gw_search_trace_get_cell (trace, step));
}

GwFrontierEntry
gw_step_state_get_current (const GwStepState *self)
{
  g_return_val_if_fail (self->step > 0, (GwFrontierEntry){});

  return read_dequeued_entry (self, self->step);
}

bool
gw_step_state_is_repeat (const GwStepState *self, GwFrontierEntry entry)
{
  /* In another layer, the same cell is a different state. */
  if (self->trace->problem->constraint.record_layers != nullptr)
    return false;
  return entry.step > 0 &&
         gw_step_record_get_outcome (gw_search_trace_get_record (self->trace, entry.step),
                                     entry.move_index) == GW_MOVE_ENQUEUED_AGAIN;
}

static GwNeighborVisit
read_neighbor_visit (const GwStepState *self, uint32_t move_index)
{
  const GwEntryId id = { self->step, move_index };
  const GwCellIndex index = gw_step_state_get_entry_cell (self, id);
  GwNeighborVisit visit = {
    .cell = gw_grid_index_to_cell (self->grid, index),
    .direction = self->trace->moves.items[move_index].direction,
    .outcome = gw_step_record_get_outcome (self->record, move_index),
    .move_index = move_index,
  };

  if (visit.outcome == GW_MOVE_WALL && !gw_grid_contains (self->grid, visit.cell))
    visit.outcome = GW_MOVE_OFF_GRID;
  if (self->grid->costs[index] == GW_WALL || visit.outcome == GW_MOVE_CORNER)
    return visit;

  visit.new_distance = compute_distance (self, id);
  if (visit.outcome == GW_MOVE_REJECTED)
    visit.reject_reason = evaluate_recorded_move (self, id).reject_reason;
  if (gw_interval_was_enqueued_by (gw_search_trace_get_interval (self->trace, index),
                                   self->step - 1))
    visit.old_distance =
      gw_step_state_read_entry (self, gw_step_state_find_entry_id (self, index, self->step - 1))
        .distance;
  return visit;
}

GwNeighborVisits
gw_step_state_get_neighbors (const GwStepState *self)
{
  const GwSearchTrace *trace = self->trace;
  const bool is_reversed = gw_traits_reverses_neighbors (trace->traits);
  GwNeighborVisits visits = {};

  for (uint32_t outcomes = gw_search_trace_get_record (trace, self->step).outcomes; outcomes != 0;
       outcomes >>= GW_OUTCOME_BITS)
    visits.length++;
  for (uint32_t i = 0; i < visits.length; i++)
    visits.items[i] = read_neighbor_visit (self, is_reversed ? visits.length - 1 - i : i);
  return visits;
}

/* With duplicates a cell has several parents, so the path follows the entries and not the cells. */
static GwPath *
trace_duplicate_path (const GwStepState *self, GwFrontierEntry entry)
{
  GwPath *path = gw_path_new ((uint32_t) (entry.distance / GW_COST_ONE));

  for (uint32_t depth = path->move_count; depth > 0; depth--) {
    path->cells[depth] = gw_grid_cell_to_index (self->grid, entry.cell);
    path->cost +=
      gw_grid_get_cost (self->grid, entry.cell) * self->trace->moves.items[entry.move_index].length;
    entry = read_dequeued_entry (self, entry.step);
  }
  path->cells[0] = gw_grid_cell_to_index (self->grid, entry.cell);
  return path;
}

GwPath *
gw_step_state_trace_path (const GwStepState *self, GwFrontierEntry entry)
{
  if (self->trace->dequeued_entries != nullptr)
    return trace_duplicate_path (self, entry);
  return gw_path_new_from_parents (self->trace->problem, self->trace->flags,
                                   gw_grid_cell_to_index (self->grid, entry.cell),
                                   entry.step == 0 ? GW_FLAG_ROOT : (GwCellFlags) entry.move_index);
}
