/* The state of a running search, and the operations that gw-search-loop.h is written in.
 *
 * All of them are inlined. Where gw-search-specializations.c passes a constant GwLoopConfig, the
 * compiler removes the branches that it does not take. */

#pragma once

#include "search/gw-bucket-queue.h"
#include "search/gw-deque.h"
#include "search/gw-search-trace-private.h"

#include <string.h>

#define GW_LOOP_INLINE [[gnu::always_inline]] static inline

/* A stack entry also holds its move index, which distinguishes it from the cell's older entries. */
constexpr uint32_t GW_STACK_MOVE_SHIFT = 29;
constexpr uint32_t GW_STACK_CELL_MASK = (1U << GW_STACK_MOVE_SHIFT) - 1;

/* Selects the branches of the loop. It is constant during a search. */
typedef struct {
  GwAlgorithmTraits traits;
  uint32_t move_count;
  bool has_trace;
  bool has_compact_trace; /* Instead of @has_trace. */
  bool has_constraint;
  bool finds_components;
  bool is_branchless; /* See enqueue_if_unvisited(). */
} GwLoopConfig;

/* Everything that a step reads or writes. */
typedef struct {
  GwGrid grid; /* A copy, which saves a pointer dereference. */
  GwIndexedMoves moves;
  const GwCellFlags (*visited_flags)[GW_N_FLAG_VALUES]; /* By move index, then by old flags. */
  GwMoveResult (*evaluate) (const void *data, GwCellIndex from, GwCellIndex to, uint32_t depth);
  const void *constraint_data;
  GwHeuristic heuristic;
  const uint32_t *tie_ranks;

  GwCellFlags *flags;
  uint32_t *depths; /* Only if gw_loop_config_keeps_depths(). */
  GwCost *costs;    /* Only if the algorithm uses costs. */

  GwDeque deque;
  GwBucketQueue *bucket_queue;

  GwTraceWriter trace_writer;
  uint32_t step_count;
  GwCellIndex current;      /* The last cell of the path, or of one side's part of it. */
  GwCellIndex met_neighbor; /* The last cell of the other side's part. */
  uint32_t side_sizes[2];   /* The entries from the starts and from the goals, if bidirectional. */
  GwCellIndex last_root;    /* Every open cell before it is in a component. */
  GArray *component_steps;  /* See GwSearchTrace. */
} GwSearchContext;

/* The cell that a step dequeued. */
typedef struct {
  GwCellIndex index;
  GwCell position;
  GwCellFlags goal_flag; /* GW_FLAG_GOAL or 0. */
  uint32_t depth;
  GwCost cost;
} GwExpandedCell;

typedef struct {
  GwCellIndex index;
  uint32_t move_index;
  GwCellFlags flags;
  bool is_visited;
  bool is_closed;
} GwNeighbor;

/* Calls the specialization of run_search_loop() for @loop_config, or the generic loop. */
GwSearchStatus gw_search_context_run (GwSearchContext *search, GwLoopConfig loop_config,
                                      const GwSearchConfig *config, uint32_t last_step);

GW_LOOP_INLINE bool
gw_loop_config_keeps_depths (GwLoopConfig config)
{
  return config.has_constraint || (config.has_trace && !config.traits.uses_costs);
}

/* The two queues of a bidirectional search take turns by whole layers. That is the order of one
 * queue that begins with the starts and then the goals, so the loop needs no second queue. */
GW_LOOP_INLINE bool
is_bidirectional (GwLoopConfig config)
{
  return config.traits.goal_test == GW_GOAL_TEST_ON_MEETING;
}

/* DFS moves a cell to the top of the stack by pushing it again. Returns @stack without the stale
 * entries that this leaves, and with spare capacity. */
[[maybe_unused]] static GwDeque
compact_stack (GwDeque stack, const GwCellFlags *flags)
{
  const uint32_t *top = stack.back;

  stack.back = stack.front;
  for (const uint32_t *entry = stack.front; entry < top; entry++) {
    const uint32_t move_index = flags[*entry & GW_STACK_CELL_MASK] & GW_FLAG_MOVE;

    gw_deque_push_back_if (&stack, *entry, move_index == *entry >> GW_STACK_MOVE_SHIFT);
  }
  return gw_deque_reserve (stack);
}

/* Discards stale entries, then tests whether any entry is left, on each side if there are two. */
GW_LOOP_INLINE bool
is_frontier_empty (GwSearchContext *search, GwLoopConfig config)
{
  GwDeque *deque = &search->deque;

  if (is_bidirectional (config))
    return search->side_sizes[0] == 0 || search->side_sizes[1] == 0;
  if (config.traits.frontier == GW_FRONTIER_PRIORITY_QUEUE)
    return !gw_bucket_queue_advance (search->bucket_queue);

  if (config.traits.frontier == GW_FRONTIER_STACK) {
    while (!gw_deque_is_empty (deque) &&
           search->flags[gw_deque_peek_back (deque) & GW_STACK_CELL_MASK] & GW_FLAG_CLOSED)
      gw_deque_pop_back (deque);
  }
  return gw_deque_is_empty (deque);
}

/* Dijkstra's frontier on a large grid does not fit in the cache, so this prefetches the rows
 * adjacent to a cell that will be dequeued a few steps later. */
GW_LOOP_INLINE void
prefetch_next_cells (const GwSearchContext *search)
{
  constexpr uint32_t STEPS_AHEAD = 8;
  const GwBucketEntryArray *sorted = &search->bucket_queue->sorted;

  if (sorted->length < STEPS_AHEAD)
    return;

  for (int32_t side = -1; side <= 1; side += 2) {
    const GwCellIndex cell =
      sorted->items[sorted->length - STEPS_AHEAD].cell + (GwCellIndex) (side * search->grid.stride);

    __builtin_prefetch (&search->flags[cell]);
    __builtin_prefetch (&search->costs[cell]);
    __builtin_prefetch (&search->grid.costs[cell]);
  }
}

/* Removes the next cell from the frontier, and reserves capacity for its neighbors. */
GW_LOOP_INLINE GwExpandedCell
dequeue_cell (GwSearchContext *search, GwLoopConfig config)
{
  GwDeque *deque = &search->deque;
  GwCellIndex index;

  if (config.traits.frontier == GW_FRONTIER_QUEUE) {
    if (!config.has_compact_trace && G_UNLIKELY (!gw_deque_has_capacity (deque, config.move_count)))
      *deque = gw_deque_reserve (*deque);
    index = gw_deque_pop_front (deque);
  } else if (config.traits.frontier == GW_FRONTIER_STACK) {
    if (G_UNLIKELY (!gw_deque_has_capacity (deque, config.move_count)))
      *deque = compact_stack (*deque, search->flags);
    index = gw_deque_pop_back (deque) & GW_STACK_CELL_MASK;
  } else {
    index = gw_bucket_queue_pop (search->bucket_queue);
    if (!config.traits.uses_heuristic)
      prefetch_next_cells (search);
  }

  search->step_count++;
  search->current = index;
  if (is_bidirectional (config))
    search->side_sizes[(search->flags[index] & GW_FLAG_GOAL) != 0]--;
  if (config.traits.enqueue_condition != GW_ENQUEUE_IF_UNVISITED) /* No other reads the flag. */
    search->flags[index] |= GW_FLAG_CLOSED;

  return (GwExpandedCell) {
    .index = index,
    .position = gw_grid_index_to_cell (&search->grid, index),
    .goal_flag = search->flags[index] & GW_FLAG_GOAL,
    .depth = gw_loop_config_keeps_depths (config) ? search->depths[index] : 0,
    .cost = config.traits.uses_costs ? search->costs[index] : 0,
  };
}

GW_LOOP_INLINE GwNeighbor
get_neighbor (const GwSearchContext *search, GwExpandedCell cell, uint32_t move_index)
{
  const GwCellIndex index = cell.index + search->moves.offsets[move_index];
  const GwCellFlags flags = search->flags[index];

  return (GwNeighbor) { index, move_index, flags, flags & GW_FLAG_VISITED, flags & GW_FLAG_CLOSED };
}

/* A move set of four moves is orthogonal, so a loop for it need not read these from the table. */
GW_LOOP_INLINE GwCost
get_move_length (const GwSearchContext *search, GwLoopConfig config, uint32_t move_index)
{
  return config.move_count == GW_N_SIDES ? GW_COST_ONE : search->moves.items[move_index].length;
}

GW_LOOP_INLINE bool
cuts_corner (const GwSearchContext *search, GwLoopConfig config, GwExpandedCell cell,
             GwNeighbor neighbor)
{
  const GwMove *move = &search->moves.items[neighbor.move_index];
  const GwCellIndex column_offset = (GwCellIndex) move->delta.column;

  return config.move_count > GW_N_SIDES && move->needs_open_corner &&
         (search->flags[cell.index + column_offset] == GW_FLAGS_WALL ||
          search->flags[neighbor.index - column_offset] == GW_FLAGS_WALL);
}

/* Whether a wall prevents the move. The flags of a wall fail every other enqueue condition. */
GW_LOOP_INLINE bool
is_blocked (const GwSearchContext *search, GwLoopConfig config, GwExpandedCell cell,
            GwNeighbor neighbor)
{
  return (config.traits.enqueue_condition == GW_ENQUEUE_ALWAYS &&
          neighbor.flags == GW_FLAGS_WALL) ||
         cuts_corner (search, config, cell, neighbor);
}

/* Whether the other side of a bidirectional search has visited @neighbor. */
GW_LOOP_INLINE bool
meets_other_side (const GwSearchContext *search, GwLoopConfig config, GwExpandedCell cell,
                  GwNeighbor neighbor)
{
  return is_bidirectional (config) && neighbor.is_visited && neighbor.flags != GW_FLAGS_WALL &&
         (neighbor.flags & GW_FLAG_GOAL) != cell.goal_flag &&
         !cuts_corner (search, config, cell, neighbor);
}

/* Whether the move at @move_index from @cell, which had @outcome, completes a path. */
GW_LOOP_INLINE bool
completes_path (GwSearchContext *search, GwLoopConfig config, GwExpandedCell cell,
                uint32_t move_index, GwMoveOutcome outcome)
{
  const GwCellIndex neighbor = cell.index + search->moves.offsets[move_index];

  if (is_bidirectional (config) && outcome == GW_MOVE_MET) {
    search->met_neighbor = neighbor;
    return true;
  }
  if (config.traits.goal_test == GW_GOAL_TEST_ON_ENQUEUE && outcome == GW_MOVE_ENQUEUED &&
      search->flags[neighbor] & GW_FLAG_GOAL) {
    search->current = neighbor;
    return true;
  }
  return false;
}

/* Returns why a move was skipped. The border counts as a wall. */
GW_LOOP_INLINE GwMoveOutcome
explain_skipped_move (const GwSearchContext *search, GwLoopConfig config, GwExpandedCell cell,
                      GwNeighbor neighbor)
{
  if (neighbor.flags == GW_FLAGS_WALL)
    return GW_MOVE_WALL;
  return cuts_corner (search, config, cell, neighbor) ? GW_MOVE_CORNER : GW_MOVE_VISITED;
}

GW_LOOP_INLINE GwMoveResult
evaluate_move (const GwSearchContext *search, GwLoopConfig config, GwExpandedCell cell,
               GwNeighbor neighbor)
{
  if (config.has_constraint)
    return search->evaluate (search->constraint_data, cell.index, neighbor.index, cell.depth + 1);
  return (GwMoveResult) { .cost = search->grid.costs[neighbor.index] };
}

/* Marks @neighbor as visited, and sets its parent and its distance. */
GW_LOOP_INLINE void
visit_neighbor (GwSearchContext *search, GwLoopConfig config, GwExpandedCell cell,
                GwNeighbor neighbor, GwCost cost)
{
  /* With a mistake the queue can hold duplicates. The oldest is dequeued first, so its parent
   * stays. */
  if (config.traits.frontier == GW_FRONTIER_QUEUE &&
      G_UNLIKELY (neighbor.flags & (GW_FLAG_VISITED | GW_FLAG_ROOT))) {
    search->flags[neighbor.index] |= GW_FLAG_VISITED;
    return;
  }

  search->flags[neighbor.index] = gw_cell_flags_visit (neighbor.flags, neighbor.move_index);
  if (is_bidirectional (config)) {
    search->flags[neighbor.index] |= cell.goal_flag;
    search->side_sizes[cell.goal_flag != 0]++;
  }
  if (gw_loop_config_keeps_depths (config))
    search->depths[neighbor.index] = cell.depth + 1;
  if (config.traits.uses_costs)
    search->costs[neighbor.index] = cost;
}

/* Adds the cell at @index and @position to the frontier. @move_index is the move that reached it.
 */
GW_LOOP_INLINE void
push_frontier (GwSearchContext *search, GwLoopConfig config, GwCellIndex index, GwCell position,
               uint32_t move_index, GwCost cost)
{
  if (config.traits.frontier == GW_FRONTIER_QUEUE) {
    gw_deque_push_back_if (&search->deque, index, true);
  } else if (config.traits.frontier == GW_FRONTIER_STACK) {
    gw_deque_push_back_if (&search->deque, index | move_index << GW_STACK_MOVE_SHIFT, true);
  } else {
    const GwCost estimate = config.traits.uses_heuristic
                              ? gw_heuristic_estimate (&search->heuristic, position, index)
                              : 0;

    gw_bucket_queue_push (
      search->bucket_queue, index,
      gw_bucket_key_create (config.traits, cost, estimate, search->tie_ranks, index));
  }
}

/* Adds @neighbor to the frontier, and returns the kind of enqueue. */
GW_LOOP_INLINE GwMoveOutcome
enqueue_neighbor (GwSearchContext *search, GwLoopConfig config, GwExpandedCell cell,
                  GwNeighbor neighbor, GwCost cost)
{
  static constexpr GwMoveOutcome REPEAT_OUTCOMES[] = {
    [GW_FRONTIER_QUEUE] = GW_MOVE_ENQUEUED_AGAIN,
    [GW_FRONTIER_STACK] = GW_MOVE_REPUSHED,
    [GW_FRONTIER_PRIORITY_QUEUE] = GW_MOVE_IMPROVED,
  };
  const GwCell delta = search->moves.items[neighbor.move_index].delta;
  const GwCell position = { cell.position.row + delta.row, cell.position.column + delta.column };
  const GwMoveOutcome outcome = neighbor.flags & (GW_FLAG_VISITED | GW_FLAG_ROOT)
                                  ? REPEAT_OUTCOMES[config.traits.frontier]
                                  : GW_MOVE_ENQUEUED;

  push_frontier (search, config, neighbor.index, position, neighbor.move_index, cost);
  if (config.has_trace)
    gw_trace_writer_add_enqueue (&search->trace_writer, search->step_count, neighbor.index, outcome,
                                 config.traits.frontier != GW_FRONTIER_QUEUE);
  return outcome;
}

/* Adds the cell at @index to the frontier, at distance 0 and without a parent. A queue or a stack
 * must have spare capacity. */
GW_LOOP_INLINE void
push_root (GwSearchContext *search, GwLoopConfig config, GwCellIndex index)
{
  search->flags[index] |= GW_FLAG_ROOT | GW_FLAG_VISITED;
  if (gw_loop_config_keeps_depths (config))
    search->depths[index] = 0;
  if (config.traits.uses_costs)
    search->costs[index] = 0;
  push_frontier (search, config, index, gw_grid_index_to_cell (&search->grid, index), 0, 0);
}

/* Adds the first unvisited open cell in reading order, if there is one, to the empty frontier. */
GW_LOOP_INLINE void
begin_component (GwSearchContext *search, GwLoopConfig config)
{
  const GwCellFlags *unvisited =
    memchr (search->flags + search->last_root, 0,
            gw_grid_get_index_count (&search->grid) - search->last_root);
  const uint32_t step = search->step_count;

  if (unvisited == nullptr)
    return;

  search->last_root = (GwCellIndex) (unvisited - search->flags);
  gw_deque_remove_all (&search->deque);
  push_root (search, config, search->last_root);
  g_array_append_val (search->component_steps, step);
  if (config.has_trace)
    gw_trace_writer_add_root (&search->trace_writer, step, search->last_root);
}

/* The branchless form of examine_move() for plain BFS. Among scattered walls its branch is often
 * mispredicted, and a misprediction costs more than a whole step. */
GW_LOOP_INLINE void
enqueue_if_unvisited (GwSearchContext *search, GwExpandedCell cell, uint32_t move_index)
{
  const GwNeighbor neighbor = get_neighbor (search, cell, move_index);

  search->flags[neighbor.index] = search->visited_flags[move_index][neighbor.flags];
  gw_deque_push_back_if (&search->deque, neighbor.index, !neighbor.is_visited);
}

GW_LOOP_INLINE void
record_step (GwSearchContext *search, GwLoopConfig config, GwStepRecord record)
{
  if (config.has_compact_trace)
    gw_trace_writer_add_compact_step (&search->trace_writer, search->step_count, record.cell,
                                      (uint32_t) (search->deque.back - search->deque.front));
  if (config.has_trace)
    gw_trace_writer_add_step (&search->trace_writer, search->step_count, record,
                              config.traits.frontier != GW_FRONTIER_QUEUE);
}
