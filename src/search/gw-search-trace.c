#include "base/gw-memory.h"
#include "search/gw-search-trace-private.h"

GwSearchTrace *
gw_search_trace_new (GwProblem *problem, GwTraceWriter *writer)
{
  const size_t max_step_count = gw_search_config_allows_duplicates (&problem->config)
                                  ? GW_MISTAKE_STEP_LIMIT
                                  : gw_grid_get_index_count (problem->grid);

  return gw_search_trace_new_sized (problem, max_step_count, writer);
}

GwSearchTrace *
gw_search_trace_new_sized (GwProblem *problem, size_t max_step_count, GwTraceWriter *writer)
{
  GwSearchTrace *self = g_atomic_rc_box_new0 (GwSearchTrace);
  const size_t index_count = gw_grid_get_index_count (problem->grid);

  self->problem = gw_problem_ref (problem);
  self->traits = gw_problem_get_traits (problem);
  self->moves = gw_indexed_moves_create (problem);
  self->roots = g_array_new (FALSE, FALSE, sizeof (GwCellIndex));
  if (gw_problem_has_compact_trace (problem)) {
    self->compact.dequeue_steps = gw_new_cells (uint32_t, index_count);
    self->compact.layers = g_new0 (GwLayerMask, index_count / GW_LAYER_MASK_STEPS + 1);
  } else {
    self->records = gw_new_cells (GwStepRecord, max_step_count + 1);
    self->intervals = gw_new_cells (GwFrontierInterval, index_count + GW_BLOCK_CELL_COUNT);
  }
  self->checkpoints = g_new (GwCheckpoint, max_step_count / GW_CHECKPOINT_STEPS + 1);
  if (self->traits.frontier != GW_FRONTIER_QUEUE)
    self->blocks = g_new0 (GwIntervalBlock, index_count / GW_BLOCK_CELL_COUNT + 1);

  *writer = (GwTraceWriter){ self->roots,  self->records,     self->intervals,
                             self->blocks, self->checkpoints, .compact = self->compact };
  return self;
}

GwStepRecord
gw_search_trace_derive_record (const GwSearchTrace *self, uint32_t step)
{
  GwStepRecord record = { .cell = self->compact.queue[step - 1] };

  for (uint32_t i = 0; i < self->moves.count && !(self->flags[record.cell] & GW_FLAG_GOAL); i++) {
    const GwCellFlags flags = self->flags[record.cell + self->moves.offsets[i]];
    GwMoveOutcome outcome =
      (flags & (GW_FLAG_ROOT | GW_FLAG_MOVE)) == i ? GW_MOVE_ENQUEUED : GW_MOVE_VISITED;

    if (flags == GW_FLAGS_WALL)
      outcome = GW_MOVE_WALL;
    else if (gw_move_cuts_corner (&self->moves.items[i], self->problem->grid, record.cell))
      outcome = GW_MOVE_CORNER;
    record.outcomes |= (uint32_t) outcome << i * GW_OUTCOME_BITS;
  }
  return record;
}

/* In a FIFO queue, the Nth entry that is created is the one that step N dequeues. */
static void
index_dequeued_entries (GwSearchTrace *self)
{
  uint32_t next_step = 1;

  self->dequeued_entries = g_new0 (GwDequeuedEntry, self->step_count + 1);
  for (uint32_t i = 0; i < self->roots->len && next_step <= self->step_count; i++)
    self->dequeued_entries[next_step++].id.move_index = i;

  for (uint32_t step = 1; step < next_step; step++) {
    for (uint32_t i = 0; i < self->moves.count && next_step <= self->step_count; i++) {
      if (gw_move_outcome_enqueues (gw_step_record_get_outcome (self->records[step], i)))
        self->dequeued_entries[next_step++] =
          (GwDequeuedEntry){ { step, i }, self->dequeued_entries[step].depth + 1 };
    }
  }
}

void
gw_search_trace_finish (GwSearchTrace *self)
{
  GwLayerMask *layers = self->compact.layers;

  for (uint32_t i = 0; layers != nullptr && i < self->step_count / GW_LAYER_MASK_STEPS; i++)
    layers[i + 1].first_depth =
      layers[i].first_depth + (uint32_t) __builtin_popcountll (layers[i].layer_starts);
  if (gw_problem_allows_duplicates (self->problem))
    index_dequeued_entries (self);
}

GwSearchTrace *
gw_search_trace_ref (GwSearchTrace *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_trace (gpointer data)
{
  GwSearchTrace *self = data;

  gw_problem_unref (self->problem);
  g_free (self->path);
  g_array_unref (self->roots);
  g_clear_pointer (&self->component_steps, g_array_unref);
  gw_optimum_clear (&self->optimum);
  g_free (self->records);
  g_free (self->intervals);
  g_free (self->compact.queue);
  g_free (self->compact.dequeue_steps);
  g_free (self->compact.layers);
  g_free (self->flags);
  g_free (self->depths);
  g_free (self->costs);
  gw_heuristic_clear (&self->heuristic);
  g_free (self->checkpoints);
  g_free (self->blocks);
  g_free (self->dequeued_entries);
}

void
gw_search_trace_unref (GwSearchTrace *self)
{
  g_atomic_rc_box_release_full (self, clear_trace);
}

GwProblem *
gw_search_trace_get_problem (const GwSearchTrace *self)
{
  return self->problem;
}

GwSearchStatus
gw_search_trace_get_status (const GwSearchTrace *self)
{
  return self->status;
}

uint32_t
gw_search_trace_get_step_count (const GwSearchTrace *self)
{
  return self->step_count;
}

const GwPath *
gw_search_trace_get_path (const GwSearchTrace *self)
{
  return self->path;
}

GwCell
gw_search_trace_get_dequeued (const GwSearchTrace *self, uint32_t step)
{
  g_return_val_if_fail (step >= 1 && step <= self->step_count, (GwCell){});

  return gw_grid_index_to_cell (self->problem->grid, gw_search_trace_get_cell (self, step));
}

/* Returns the frontier's sizes at @step, from the preceding checkpoint and the records since. */
static GwCheckpoint
compute_sizes (const GwSearchTrace *self, uint32_t step)
{
  GwCheckpoint sizes = self->checkpoints[step / GW_CHECKPOINT_STEPS];

  for (uint32_t next = step - step % GW_CHECKPOINT_STEPS + 1; next <= step; next++) {
    const GwStepRecord record = gw_search_trace_get_record (self, next);

    for (uint32_t i = 0; i < self->moves.count; i++)
      sizes.frontier_size +=
        gw_move_outcome_grows_frontier (gw_step_record_get_outcome (record, i));
    sizes.frontier_size--;
    if (sizes.frontier_size == 0)
      sizes.frontier_size = gw_search_trace_begins_component (self, next);
    sizes.max_frontier_size = MAX (sizes.max_frontier_size, sizes.frontier_size);
  }
  return sizes;
}

uint32_t
gw_search_trace_count_frontier (const GwSearchTrace *self, uint32_t step)
{
  return compute_sizes (self, step).frontier_size;
}

uint32_t
gw_search_trace_find_largest_frontier (const GwSearchTrace *self, uint32_t step)
{
  return compute_sizes (self, step).max_frontier_size;
}

GwAlgorithmTraits
gw_search_trace_get_traits (const GwSearchTrace *self)
{
  return self->traits;
}

bool
gw_search_trace_is_from_goal (const GwSearchTrace *self, GwCellIndex cell)
{
  return self->traits.goal_test == GW_GOAL_TEST_ON_MEETING && self->flags[cell] & GW_FLAG_GOAL;
}

uint32_t
gw_search_trace_count_components (const GwSearchTrace *self, uint32_t step)
{
  uint32_t low = 0;

  for (uint32_t high = self->component_steps->len; low < high;) {
    const uint32_t middle = low + (high - low) / 2;

    if (g_array_index (self->component_steps, uint32_t, middle) <= step)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

bool
gw_search_trace_begins_component (const GwSearchTrace *self, uint32_t step)
{
  const uint32_t count =
    self->problem->config.finds_components ? gw_search_trace_count_components (self, step) : 0;

  return count > 0 && g_array_index (self->component_steps, uint32_t, count - 1) == step;
}

uint32_t
gw_search_trace_find_component (const GwSearchTrace *self, GwCellIndex cell)
{
  return gw_search_trace_count_components (self, self->intervals[cell].enqueue_step - 1) - 1;
}

uint32_t
gw_search_trace_get_component_size (const GwSearchTrace *self, uint32_t component)
{
  return gw_get_component_size (self->component_steps, self->step_count, component);
}

bool
gw_search_trace_get_minimum_cost (const GwSearchTrace *self, GwCost *cost)
{
  *cost = self->optimum.minimum_cost;
  return self->path != nullptr && self->optimum.overestimates != nullptr;
}

bool
gw_search_trace_overestimates (const GwSearchTrace *self, GwCellIndex cell)
{
  return self->optimum.overestimates != nullptr && self->optimum.overestimates[cell];
}
