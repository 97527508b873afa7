#include "gw-reference-search.h"

#include <math.h>
#include <stdlib.h>

static bool
is_algorithm (const GwReferenceSearch *self, GwAlgorithm algorithm)
{
  return self->problem->config.algorithm == algorithm;
}

static bool
has_mistake (const GwReferenceSearch *self, GwMistake mistake)
{
  return self->problem->config.mistake == mistake;
}

static bool
uses_costs (const GwReferenceSearch *self)
{
  return is_algorithm (self, GW_ALGORITHM_DIJKSTRA) || is_algorithm (self, GW_ALGORITHM_ASTAR);
}

static GwCost
measure_distance (const GwSearchConfig *config, GwCell from, GwCell to)
{
  static const GwHeuristicKind defaults[] = { GW_HEURISTIC_MANHATTAN, GW_HEURISTIC_OCTILE,
                                              GW_HEURISTIC_CHEBYSHEV, GW_HEURISTIC_ZERO };
  const GwCost rows = abs (from.row - to.row);
  const GwCost columns = abs (from.column - to.column);
  const GwCost square = rows * rows + columns * columns;

  switch (config->heuristic == GW_HEURISTIC_DEFAULT ? defaults[config->moves] : config->heuristic) {
  case GW_HEURISTIC_MANHATTAN:
    return (rows + columns) * GW_COST_ONE;
  case GW_HEURISTIC_OCTILE:
    return (MAX (rows, columns) - MIN (rows, columns)) * GW_COST_ONE +
           MIN (rows, columns) * GW_COST_SQRT2;
  case GW_HEURISTIC_CHEBYSHEV:
    return MAX (rows, columns) * GW_COST_ONE;
  case GW_HEURISTIC_EUCLIDEAN:
    for (GwCost count = 0; 2 * count * count <= square; count++) {
      if (2 * count * count == square)
        return count * GW_COST_SQRT2;
    }
    return (GwCost) (sqrt ((double) square) * (double) GW_COST_ONE);
  default:
    return 0;
  }
}

static GwCost
compute_estimate (const GwReferenceSearch *self, GwCell cell)
{
  const GwProblem *problem = self->problem;
  GwCost minimum = UINT64_MAX;

  if (problem->n_goals == 0 ||
      !(is_algorithm (self, GW_ALGORITHM_GREEDY) || is_algorithm (self, GW_ALGORITHM_ASTAR)))
    return 0;
  for (uint32_t i = 0; i < problem->n_goals; i++)
    minimum = MIN (minimum, measure_distance (&problem->config, cell, problem->goals[i]));
  return minimum;
}

static GwCost
get_priority (const GwReferenceSearch *self, GwFrontierEntry entry)
{
  return uses_costs (self)
           ? entry.distance + entry.estimate * self->problem->config.weight_tenths / 10
           : entry.estimate;
}

/* Whether a priority queue puts the new @entry before the older @other. */
static bool
precedes (const GwReferenceSearch *self, GwFrontierEntry entry, GwFrontierEntry other)
{
  const GwTieBreak tie_break = self->problem->config.tie_break;

  if (get_priority (self, entry) != get_priority (self, other))
    return get_priority (self, entry) < get_priority (self, other);
  return tie_break == GW_TIE_BREAK_NEWEST ||
         (tie_break == GW_TIE_BREAK_LOW_H && entry.estimate < other.estimate);
}

/* Adds @next to the queue of @side, after this step has added @added_count other entries. */
static void
enqueue_entry (GwReferenceSearch *self, uint32_t side, GwReferenceEntry next, uint32_t added_count)
{
  const GwCellIndex index = gw_grid_cell_to_index (self->problem->grid, next.entry.cell);
  GArray *queue = self->queues[side];
  uint32_t row = 0;

  for (uint32_t i = 0; !is_algorithm (self, GW_ALGORITHM_BFS) && i < queue->len; i++) {
    if (gw_cell_equal (g_array_index (queue, GwReferenceEntry, i).entry.cell, next.entry.cell))
      g_array_remove_index (queue, i);
  }

  next.entry.estimate = compute_estimate (self, next.entry.cell);
  next.entry.is_from_goal = side == 1;
  if (is_algorithm (self, GW_ALGORITHM_DFS) || has_mistake (self, GW_MISTAKE_STACK)) {
    row = is_algorithm (self, GW_ALGORITHM_DFS) || self->step == 0 ? added_count : 0;
  } else if (uses_costs (self) || is_algorithm (self, GW_ALGORITHM_GREEDY)) {
    while (row < queue->len &&
           !precedes (self, next.entry, g_array_index (queue, GwReferenceEntry, row).entry))
      row++;
  } else {
    row = queue->len;
  }
  g_array_insert_val (queue, row, next);
  if (self->step > 0 || !has_mistake (self, GW_MISTAKE_START_UNMARKED))
    self->visited_by[index] = (uint8_t) (1 + side);
  self->distances[index] = next.entry.distance;
}

static GwDirection
get_direction (const GwSearchConfig *config, uint32_t index)
{
  if (config->moves == GW_MOVES_KNIGHT)
    return (GwDirection) (GW_FIRST_JUMP + index);
  return index < GW_N_SIDES ? config->order[index] : (GwDirection) index;
}

static bool
is_enqueue_allowed (const GwReferenceSearch *self, GwCellIndex index, GwCost distance)
{
  if (is_algorithm (self, GW_ALGORITHM_DFS) || has_mistake (self, GW_MISTAKE_MARK_ON_DEQUEUE))
    return !self->is_closed[index];
  return self->visited_by[index] == 0 || has_mistake (self, GW_MISTAKE_NO_MARKS) ||
         (uses_costs (self) && !has_mistake (self, GW_MISTAKE_NO_RELAXATION) &&
          !self->is_closed[index] && distance < self->distances[index]);
}

/* Returns whether the move in @direction enqueued a cell. */
static bool
examine_move (GwReferenceSearch *self, GwDirection direction, uint32_t added_count)
{
  const GwGrid *grid = self->problem->grid;
  const GwCell from = self->current.entry.cell;
  const GwCell cell = gw_cell_get_neighbor (from, direction);
  const GwCellIndex index = gw_grid_cell_to_index (grid, cell);
  const bool is_diagonal = self->problem->config.moves == GW_MOVES_DIAGONAL && direction > GW_UP;
  GwReferenceEntry next = { { .cell = cell, .step = self->step, .incoming_direction = direction },
                            self->current.depth + 1 };

  if (!gw_grid_is_open (grid, cell) ||
      (is_diagonal && !(gw_grid_is_open (grid, (GwCell){ cell.row, from.column }) &&
                        gw_grid_is_open (grid, (GwCell){ from.row, cell.column }))))
    return false;
  if (self->visited_by[index] == 2 - self->side) {
    self->status = GW_STATUS_FOUND;
    self->path_move_count = next.depth + (uint32_t) (self->distances[index] / GW_COST_ONE);
    return false;
  }

  const GwMoveResult move =
    gw_problem_evaluate_move (self->problem, gw_grid_cell_to_index (grid, from), index, next.depth);

  next.entry.distance =
    uses_costs (self)
      ? self->current.entry.distance + move.cost * (is_diagonal ? GW_COST_SQRT2 : GW_COST_ONE)
      : next.depth * GW_COST_ONE;
  if (move.reject_reason != 0 || !is_enqueue_allowed (self, index, next.entry.distance))
    return false;

  enqueue_entry (self, self->side, next, added_count);
  if (has_mistake (self, GW_MISTAKE_GOAL_ON_ENQUEUE) && gw_problem_is_goal (self->problem, cell)) {
    self->status = GW_STATUS_FOUND;
    self->path_move_count = next.depth;
  }
  return true;
}

static void
begin_component (GwReferenceSearch *self)
{
  const GwGrid *grid = self->problem->grid;

  for (GwCellIndex index = 0; index < gw_grid_get_index_count (grid); index++) {
    if (grid->costs[index] != GW_WALL && self->visited_by[index] == 0) {
      enqueue_entry (self, 0,
                     (GwReferenceEntry){ .entry.cell = gw_grid_index_to_cell (grid, index) }, 0);
      g_array_set_size (self->component_sizes, self->component_sizes->len + 1);
      return;
    }
  }
}

/* Handles an empty queue and the end of a turn. */
static void
finish_step (GwReferenceSearch *self)
{
  const GArray *queue = self->queues[self->side];

  if (queue->len == 0 && self->problem->config.finds_components)
    begin_component (self);
  if (queue->len == 0 && self->status == GW_STATUS_RUNNING)
    self->status = self->problem->n_goals > 0 ? GW_STATUS_NO_PATH : GW_STATUS_EXHAUSTED;
  if (self->is_bidirectional && self->layer_size == 0) {
    self->side = 1 - self->side;
    self->layer_size = self->queues[self->side]->len;
  }
}

GwReferenceSearch
gw_reference_search_create (const GwProblem *problem)
{
  const size_t index_count = gw_grid_get_index_count (problem->grid);
  GwReferenceSearch self = {
    .problem = problem,
    .is_bidirectional =
      problem->config.algorithm == GW_ALGORITHM_BIDIRECTIONAL && problem->n_goals > 0,
    .layer_size = problem->n_starts,
    .queues = { g_array_new (FALSE, FALSE, sizeof (GwReferenceEntry)),
                g_array_new (FALSE, FALSE, sizeof (GwReferenceEntry)) },
    .component_sizes = g_array_new (FALSE, TRUE, sizeof (uint32_t)),
    .visited_by = g_new0 (uint8_t, index_count),
    .is_closed = g_new0 (bool, index_count),
    .distances = g_new0 (GwCost, index_count),
  };

  for (uint32_t i = 0; i < problem->n_starts; i++) {
    enqueue_entry (&self, 0, (GwReferenceEntry){ .entry.cell = problem->starts[i] }, i);
    self.is_bidirectional &= !gw_problem_is_goal (problem, problem->starts[i]);
  }
  for (uint32_t i = 0; self.is_bidirectional && i < problem->n_goals; i++)
    enqueue_entry (&self, 1, (GwReferenceEntry){ .entry.cell = problem->goals[i] }, i);
  finish_step (&self);
  return self;
}

void
gw_reference_search_clear (GwReferenceSearch *self)
{
  g_array_unref (self->queues[0]);
  g_array_unref (self->queues[1]);
  g_array_unref (self->component_sizes);
  g_free (self->visited_by);
  g_free (self->is_closed);
  g_free (self->distances);
}

void
gw_reference_search_step (GwReferenceSearch *self)
{
  const GwSearchConfig *config = &self->problem->config;
  const uint32_t max_move_count = config->moves == GW_MOVES_ORTHOGONAL ? 4 : 8;
  uint32_t added_count = 0;

  self->step++;
  self->layer_size--;
  self->current = g_array_index (self->queues[self->side], GwReferenceEntry, 0);
  g_array_remove_index (self->queues[self->side], 0);
  self->is_closed[gw_grid_cell_to_index (self->problem->grid, self->current.entry.cell)] = true;
  if (config->finds_components)
    g_array_index (self->component_sizes, uint32_t, self->component_sizes->len - 1)++;
  if (!self->is_bidirectional && gw_problem_is_goal (self->problem, self->current.entry.cell)) {
    self->status = GW_STATUS_FOUND;
    self->path_move_count = self->current.depth;
  }

  for (self->move_count = 0; self->move_count < max_move_count && self->status == GW_STATUS_RUNNING;
       self->move_count++) {
    self->was_enqueued[self->move_count] =
      examine_move (self, get_direction (config, self->move_count), added_count);
    added_count += self->was_enqueued[self->move_count];
  }
  finish_step (self);
}
