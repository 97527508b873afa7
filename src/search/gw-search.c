/* Sets up a search and collects its results. The loop is in gw-search-loop.h. */

#include "search/gw-search.h"

#include "base/gw-memory.h"
#include "search/gw-search-context.h"

/* Exceeds the rounding error of any priority. */
static constexpr GwCost ROUNDING_MARGIN = GW_COST_ONE / 64;

struct GwSearch {
  GwProblem *problem;
  GwSearchTrace *trace; /* nullptr without GW_WITH_TRACE. */
  GwSearchStatus status;
  GwLoopConfig loop_config;
  GwSearchContext context;
  GwCellFlags visited_flags[GW_MAX_MOVE_COUNT][GW_N_FLAG_VALUES];
  GwBucketQueue bucket_queue;
  size_t index_count; /* The length of the arrays in @context. */
};

GwSearch *
gw_search_new (void)
{
  return g_new0 (GwSearch, 1);
}

static void
free_arrays (GwSearch *self)
{
  g_clear_pointer (&self->context.flags, g_free);
  g_clear_pointer (&self->context.depths, g_free);
  g_clear_pointer (&self->context.costs, g_free);
}

static void
release_problem (GwSearch *self)
{
  g_clear_pointer (&self->trace, gw_search_trace_unref);
  gw_heuristic_clear (&self->context.heuristic);
  g_clear_pointer (&self->context.component_steps, g_array_unref);
  g_clear_pointer (&self->problem, gw_problem_unref);
}

static void
free_frontier (GwSearch *self)
{
  gw_deque_clear (&self->context.deque);
  gw_bucket_queue_clear (&self->bucket_queue);
}

void
gw_search_free (GwSearch *self)
{
  release_problem (self);
  free_arrays (self);
  free_frontier (self);
  g_free (self);
}

static void
prepare_arrays (GwSearch *self)
{
  const GwProblem *problem = self->problem;
  const size_t index_count = gw_grid_get_index_count (problem->grid);
  GwSearchContext *context = &self->context;

  if (index_count != self->index_count)
    free_arrays (self);
  self->index_count = index_count;

  if (context->flags == nullptr)
    context->flags = gw_new_uninitialized_cells (GwCellFlags, index_count);
  if (context->depths == nullptr && gw_loop_config_keeps_depths (self->loop_config))
    context->depths = gw_new_cells (uint32_t, index_count);
  if (context->costs == nullptr && self->loop_config.traits.uses_costs)
    context->costs = gw_new_uninitialized_cells (GwCost, index_count);

  const uint16_t *restrict cell_costs = problem->grid->costs;
  GwCellFlags *restrict flags = context->flags;

  for (size_t i = 0; i < index_count; i++)
    flags[i] = cell_costs[i] == GW_WALL ? GW_FLAGS_WALL : 0;
  for (uint32_t i = 0; i < problem->n_goals; i++)
    flags[gw_grid_cell_to_index (problem->grid, problem->goals[i])] = GW_FLAG_GOAL;
}

/* Whether walls and floor alternate so often in a sample of @grid that branch prediction fails. */
static bool
has_many_wall_edges (const GwGrid *grid)
{
  constexpr uint32_t SAMPLE_COUNT = 256;
  constexpr uint32_t MAX_EDGE_COUNT = 20;
  constexpr uint32_t GOLDEN_RATIO_STEP = 0x9e3779b9U; /* 2³² ÷ φ: its multiples spread evenly. */
  const uint64_t pair_count = gw_grid_get_index_count (grid) - 1;
  uint32_t edge_count = 0;

  for (uint32_t i = 0; i < SAMPLE_COUNT; i++) {
    const uint16_t *pair = &grid->costs[(uint32_t) (i * GOLDEN_RATIO_STEP) * pair_count >> 32];

    edge_count += (pair[0] == GW_WALL) != (pair[1] == GW_WALL);
  }
  return edge_count > MAX_EDGE_COUNT;
}

/* BFS without a corner rule uses the branchless loop where that is faster. Both loops give the same
 * result. */
static void
choose_branchless_loop (GwSearch *self)
{
  const GwSearchConfig *config = &self->problem->config;
  GwLoopConfig *loop_config = &self->loop_config;

  loop_config->is_branchless =
    config->algorithm == GW_ALGORITHM_BFS && config->mistake == GW_MISTAKE_NONE &&
    config->moves != GW_MOVES_DIAGONAL && !loop_config->has_trace && !loop_config->has_constraint &&
    has_many_wall_edges (self->problem->grid);
  if (!loop_config->is_branchless)
    return;

  for (uint32_t i = 0; i < loop_config->move_count; i++) {
    for (uint32_t flags = 0; flags < GW_N_FLAG_VALUES; flags++)
      self->visited_flags[i][flags] = flags & GW_FLAG_VISITED
                                        ? (GwCellFlags) flags
                                        : gw_cell_flags_visit ((GwCellFlags) flags, i);
  }
  self->context.visited_flags = self->visited_flags;
}

static void
prepare_priority_queue (GwSearch *self)
{
  const GwProblem *problem = self->problem;
  const GwAlgorithmTraits traits = self->loop_config.traits;
  GwSearchContext *context = &self->context;
  GwCost max_estimate = 0;

  for (uint32_t i = 0; i < problem->n_starts; i++) {
    const GwCell start = problem->starts[i];

    max_estimate =
      MAX (max_estimate, gw_heuristic_estimate (&context->heuristic, start,
                                                gw_grid_cell_to_index (problem->grid, start)));
  }

  /* A move raises the priority by at most its own cost plus its weighted change of h. */
  gw_bucket_queue_reset (
    &self->bucket_queue, context->flags, gw_traits_get_priority (traits, 0, max_estimate),
    gw_problem_get_max_move_cost (problem) * GW_COST_SQRT2 + ROUNDING_MARGIN +
      gw_traits_weight_estimate (traits, gw_heuristic_measure_longest_move (&problem->config)),
    traits.tie_break);
  context->bucket_queue = &self->bucket_queue;
}

static void
prepare_frontier (GwSearch *self)
{
  GwSearchContext *context = &self->context;

  if (self->loop_config.traits.frontier == GW_FRONTIER_PRIORITY_QUEUE) {
    prepare_priority_queue (self);
  } else if (self->loop_config.has_compact_trace) {
    /* The queue becomes the trace, so it has capacity for every cell and never moves its items. */
    uint32_t *items = gw_new_uninitialized_cells (uint32_t, self->index_count);

    gw_deque_clear (&context->deque);
    context->deque = (GwDeque){ items, items, items, items + self->index_count };
  } else if (context->deque.start == nullptr) {
    context->deque = gw_deque_create ();
  } else {
    gw_deque_remove_all (&context->deque);
  }
}

/* Enqueues the @cell_count @cells without parents, so that the first is dequeued first. */
static void
enqueue_roots (GwSearch *self, const GwCell *cells, uint32_t cell_count)
{
  const GwFrontierKind kind = self->loop_config.traits.frontier;
  GwSearchContext *context = &self->context;

  for (uint32_t i = 0; i < cell_count; i++) {
    const GwCellIndex index = gw_grid_cell_to_index (
      &context->grid, cells[kind == GW_FRONTIER_STACK ? cell_count - 1 - i : i]);

    if (kind != GW_FRONTIER_PRIORITY_QUEUE && !gw_deque_has_capacity (&context->deque, 1))
      context->deque = gw_deque_reserve (context->deque);
    push_root (context, self->loop_config, index);
    if (self->problem->config.mistake == GW_MISTAKE_START_UNMARKED)
      context->flags[index] ^= GW_FLAG_VISITED;
    if (self->trace != nullptr)
      gw_trace_writer_add_root (&context->trace_writer, 0,
                                gw_grid_cell_to_index (&context->grid, cells[i]));
  }
}

/* Fills the frontier as it is before step 1. */
static void
enqueue_first_cells (GwSearch *self)
{
  const GwProblem *problem = self->problem;
  GwSearchContext *context = &self->context;

  enqueue_roots (self, problem->starts, problem->n_starts);
  if (is_bidirectional (self->loop_config)) {
    enqueue_roots (self, problem->goals, problem->n_goals);
    context->side_sizes[0] = problem->n_starts;
    context->side_sizes[1] = problem->n_goals;
  }
  if (self->loop_config.finds_components) {
    context->component_steps = g_array_new (FALSE, FALSE, sizeof (uint32_t));
    context->last_root = 0;
    begin_component (context, self->loop_config);
  }
  if (self->trace != nullptr)
    gw_trace_writer_add_checkpoint (&context->trace_writer, 0);
}

void
gw_search_start (GwSearch *self, GwProblem *problem, GwTraceMode mode)
{
  const GwMoveConstraint *constraint = &problem->constraint;
  GwSearchContext *context = &self->context;

  gw_problem_ref (problem);
  release_problem (self);
  self->problem = problem;
  self->status = GW_STATUS_RUNNING;
  if (mode == GW_WITH_TRACE)
    self->trace = gw_search_trace_new (problem, &context->trace_writer);

  context->grid = *problem->grid;
  context->moves = gw_indexed_moves_create (problem);
  context->evaluate = constraint->evaluate;
  context->constraint_data =
    constraint->data != nullptr ? g_bytes_get_data (constraint->data, nullptr) : nullptr;
  context->heuristic = gw_heuristic_create (problem);
  context->tie_ranks = gw_problem_get_tie_ranks (problem);
  context->step_count = 0;
  self->loop_config = (GwLoopConfig){
    .traits = gw_problem_get_traits (problem),
    .move_count = context->moves.count,
    .has_trace = mode == GW_WITH_TRACE && !gw_problem_has_compact_trace (problem),
    .has_compact_trace = mode == GW_WITH_TRACE && gw_problem_has_compact_trace (problem),
    .has_constraint = constraint->evaluate != nullptr,
    .finds_components = problem->config.finds_components,
  };

  prepare_arrays (self);
  choose_branchless_loop (self);
  prepare_frontier (self);
  enqueue_first_cells (self);
}

GwSearchStatus
gw_search_run (GwSearch *self, uint32_t step_count)
{
  const GwSearchConfig *config = &self->problem->config;
  const uint32_t step_limit =
    config->algorithm == GW_ALGORITHM_BFS && config->mistake != GW_MISTAKE_NONE
      ? GW_MISTAKE_STEP_LIMIT
      : UINT32_MAX;
  GwSearchContext *context = &self->context;

  if (self->status != GW_STATUS_RUNNING)
    return self->status;

  self->status = gw_search_context_run (context, self->loop_config, config,
                                        context->step_count +
                                          MIN (step_count, step_limit - context->step_count));
  if (self->status == GW_STATUS_RUNNING && context->step_count == step_limit)
    self->status = GW_STATUS_STEP_LIMIT;
  if (self->status == GW_STATUS_NO_PATH && self->problem->n_goals == 0)
    self->status = GW_STATUS_EXHAUSTED;
  return self->status;
}

uint32_t
gw_search_get_step_count (const GwSearch *self)
{
  return self->context.step_count;
}

bool
gw_search_has_visited (const GwSearch *self, GwCellIndex cell)
{
  const GwCellFlags flags = self->context.flags[cell];

  return flags != GW_FLAGS_WALL && flags & GW_FLAG_VISITED;
}

uint32_t
gw_search_get_depth (const GwSearch *self, GwCellIndex cell)
{
  g_assert (self->loop_config.has_constraint);

  return self->context.depths[cell];
}

GwCost
gw_search_get_cost (const GwSearch *self, GwCellIndex cell)
{
  return self->context.costs[cell];
}

uint32_t
gw_search_count_components (const GwSearch *self)
{
  return self->context.component_steps->len;
}

uint32_t
gw_search_get_component_size (const GwSearch *self, uint32_t component)
{
  return gw_get_component_size (self->context.component_steps, self->context.step_count, component);
}

static GwPath *
build_path_to (const GwSearch *self, GwCellIndex end)
{
  return gw_path_new_from_parents (self->problem, self->context.flags, end,
                                   self->context.flags[end]);
}

GwPath *
gw_search_build_path (const GwSearch *self)
{
  const GwSearchContext *context = &self->context;

  if (self->status != GW_STATUS_FOUND)
    return nullptr;
  if (!is_bidirectional (self->loop_config))
    return build_path_to (self, context->current);

  g_autoptr (GwPath) own_side = build_path_to (self, context->current);
  g_autoptr (GwPath) other_side = build_path_to (self, context->met_neighbor);

  return context->flags[context->current] & GW_FLAG_GOAL
           ? gw_path_new_joined (self->problem, other_side, own_side)
           : gw_path_new_joined (self->problem, own_side, other_side);
}

GwSearchTrace *
gw_search_take_trace (GwSearch *self)
{
  GwSearchContext *context = &self->context;
  GwSearchTrace *trace = g_steal_pointer (&self->trace);

  if (self->loop_config.has_compact_trace)
    trace->compact.queue = g_steal_pointer (&context->deque.start);

  /* On a large grid both the frontier and the path can be large, so free the frontier first. */
  free_frontier (self);
  trace->path = gw_search_build_path (self);
  for (uint32_t i = 0; trace->path != nullptr && i <= trace->path->move_count; i++)
    context->flags[trace->path->cells[i]] |= GW_FLAG_PATH;

  trace->status = self->status;
  trace->step_count = context->step_count;
  trace->flags = g_steal_pointer (&context->flags);
  trace->depths =
    gw_loop_config_keeps_depths (self->loop_config) ? g_steal_pointer (&context->depths) : nullptr;
  trace->costs = g_steal_pointer (&context->costs);
  trace->heuristic = context->heuristic;
  context->heuristic = (GwHeuristic){};
  trace->component_steps = g_steal_pointer (&context->component_steps);
  if (self->status != GW_STATUS_RUNNING && self->problem->n_goals > 0 &&
      gw_search_config_may_be_suboptimal (&self->problem->config))
    trace->optimum = gw_optimum_compute (self->problem, &trace->heuristic);
  gw_search_trace_finish (trace);
  release_problem (self);
  return trace;
}

GwSearchTrace *
gw_search_record (GwProblem *problem, uint32_t step_count)
{
  if (problem->constraint.record_layers != nullptr)
    return problem->constraint.record_layers (problem);

  g_autoptr (GwSearch) self = gw_search_new ();

  gw_search_start (self, problem, GW_WITH_TRACE);
  gw_search_run (self, step_count);
  return gw_search_take_trace (self);
}
