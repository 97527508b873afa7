#include "snake/pilots/gw-layered-search.h"

#include "snake/pilots/gw-path-cost.h"

#include <stdlib.h>
#include <string.h>

/* Larger values cost time and save few moves. */
static constexpr uint32_t MAX_LAYER_SIZE = 500;
static constexpr uint32_t MAX_ARRIVAL_COUNT = 64;
static constexpr int64_t COST_MARGIN = 32; /* By which a path may exceed the cheapest arrival. */

/* The end of a path. */
typedef struct {
  int64_t cost;
  GwNumbering numbering;
  GwCellIndex cell;
  uint32_t node_index; /* In the tree. */
} State;

/* A move out of the current layer. */
typedef struct {
  int64_t cost;
  int64_t priority; /* The cost plus the estimate for the rest of the path. */
  GwCellIndex cell; /* 0 once a cheaper move to the cell has been found. */
  uint32_t parent;  /* An index into the layer. */
} Candidate;

typedef struct {
  int64_t cost;
  uint32_t node_index;
} Arrival;

struct GwLayeredSearch {
  size_t numbers_size;    /* In bytes. */
  GPtrArray *number_pool; /* Unused arrays for GwNumbering.numbers. */
  GArray *tree;           /* Of GwTreeNode. */
  GArray *arrivals;       /* Of Arrival. */

  GwCostModel model;
  int64_t max_priority;
  State layers[2][MAX_LAYER_SIZE]; /* By the parity of the move count. */
  uint32_t layer_size;             /* 0 unless a search is unfinished. */
  uint32_t time;                   /* The move count of the current layer. */
  Candidate candidates[2 * MAX_LAYER_SIZE];
  uint32_t candidate_count;
  uint16_t candidate_indices[GW_BOARD_MAX_INDICES]; /* By GwCellIndex. Entries may be stale. */
};

GwLayeredSearch *
gw_layered_search_new (const GwGrid *shape)
{
  GwLayeredSearch *self = g_new0 (GwLayeredSearch, 1);

  self->numbers_size = gw_grid_get_index_count (shape) * sizeof (uint16_t);
  self->number_pool = g_ptr_array_new_with_free_func (g_free);
  self->tree = g_array_new (FALSE, FALSE, sizeof (GwTreeNode));
  self->arrivals = g_array_new (FALSE, FALSE, sizeof (Arrival));
  return self;
}

void
gw_layered_search_free (GwLayeredSearch *self)
{
  for (uint32_t i = 0; i < self->layer_size; i++)
    g_free (self->layers[self->time % 2][i].numbering.numbers);
  g_ptr_array_unref (self->number_pool);
  g_array_unref (self->tree);
  g_array_unref (self->arrivals);
  g_free (self);
}

/* Returns an uninitialized array for GwNumbering.numbers. */
static uint16_t *
allocate_numbers (GwLayeredSearch *self)
{
  GPtrArray *pool = self->number_pool;

  return pool->len > 0 ? g_ptr_array_steal_index_fast (pool, pool->len - 1)
                       : g_malloc (self->numbers_size);
}

static void
set_number (GwNumbering *numbering, const GwDirectedNode *nodes, GwCellIndex cell, uint32_t number)
{
  numbering->numbers[cell] = (uint16_t) number;
  if (nodes[cell].rim_count > 0)
    numbering->last_on_rim = (int32_t) number;
}

/* Makes the head the only state of layer 0. */
static void
start_search (GwLayeredSearch *self, const GwDirectedNode *nodes, const GwBoard *board)
{
  State *root = &self->layers[0][0];

  *root =
    (State){ .numbering.numbers = allocate_numbers (self), .cell = gw_board_get_head (board) };
  memset (root->numbering.numbers, 0, self->numbers_size);
  for (uint32_t number = 1; number <= board->length; number++)
    set_number (&root->numbering, nodes, gw_board_get_segment (board, board->length - number),
                number);

  self->model = gw_cost_model_create (nodes, board);
  self->max_priority = INT64_MAX;
  self->layer_size = 1;
  self->time = 0;
  g_array_set_size (self->arrivals, 0);
  g_array_set_size (self->tree, 1);
  g_array_index (self->tree, GwTreeNode, 0) = (GwTreeNode){ .cell = root->cell };
}

/* Appends @candidate, unless another one reaches its cell as cheaply. */
static void
add_candidate (GwLayeredSearch *self, Candidate candidate)
{
  const uint32_t index = self->candidate_indices[candidate.cell];
  Candidate *existing = &self->candidates[index];

  if (index < self->candidate_count && existing->cell == candidate.cell) {
    if (existing->cost <= candidate.cost)
      return;
    existing->cell = 0;
  }
  self->candidate_indices[candidate.cell] = (uint16_t) self->candidate_count;
  self->candidates[self->candidate_count++] = candidate;
}

/* Lists the legal moves out of @layer. Each is move number @time of its path. */
static void
list_candidates (GwLayeredSearch *self, const State *layer, int32_t time)
{
  const GwCostModel *model = &self->model;
  const GwBoard *board = model->board;
  const GwDirectedNode *food = &model->nodes[board->food];
  const GwCellIndex blocking_twin = gw_directed_grid_get_blocking_twin (board);
  const int32_t max_move_count = (int32_t) gw_board_count_cells (board);

  self->candidate_count = 0;
  for (uint32_t parent = 0; parent < self->layer_size; parent++) {
    const State *state = &layer[parent];
    const uint16_t *numbers = state->numbering.numbers;
    const uint16_t *successors = model->nodes[state->cell].successors;

    for (size_t i = 0; i < GW_MAX_EXIT_COUNT && successors[i] != 0; i++) {
      const GwCellIndex cell = successors[i];
      const int32_t distance =
        abs (model->nodes[cell].row - food->row) + abs (model->nodes[cell].column - food->column);
      Candidate candidate = { .cell = cell, .parent = parent };

      if (numbers[cell] > time || time + distance > max_move_count ||
          (distance == 0 && numbers[blocking_twin] >= time))
        continue;

      candidate.cost =
        state->cost + gw_cost_model_evaluate_move (model, state->numbering, state->cell, cell,
                                                   time + distance - 1);
      candidate.priority = candidate.cost + gw_cost_model_estimate_moves (model, distance);
      if (candidate.priority <= self->max_priority)
        add_candidate (self, candidate);
    }
  }
}

/* Removes the replaced candidates and those above @max_priority, and keeps the order. */
static void
filter_candidates (GwLayeredSearch *self, int64_t max_priority)
{
  uint32_t kept_count = 0;

  for (uint32_t i = 0; i < self->candidate_count; i++) {
    const Candidate candidate = self->candidates[i];

    self->candidates[kept_count] = candidate;
    kept_count += candidate.cell != 0 && candidate.priority <= max_priority;
  }
  self->candidate_count = kept_count;
}

static int
compare_priorities (const void *first, const void *second)
{
  const int64_t a = *(const int64_t *) first;
  const int64_t b = *(const int64_t *) second;

  return (a > b) - (a < b);
}

/* Keeps at most MAX_LAYER_SIZE candidates, those of the lowest priority values. */
static void
prune_candidates (GwLayeredSearch *self)
{
  int64_t priorities[G_N_ELEMENTS (self->candidates)];

  filter_candidates (self, INT64_MAX);
  if (self->candidate_count <= MAX_LAYER_SIZE)
    return;

  for (uint32_t i = 0; i < self->candidate_count; i++)
    priorities[i] = self->candidates[i].priority;
  qsort (priorities, self->candidate_count, sizeof *priorities, compare_priorities);
  filter_candidates (self, priorities[MAX_LAYER_SIZE] - 1);
}

static void
add_arrival (GwLayeredSearch *self, Arrival arrival)
{
  g_array_append_val (self->arrivals, arrival);
  self->max_priority = MIN (self->max_priority, arrival.cost + COST_MARGIN * self->model.unit);
}

/* Adds the candidates to the tree, and makes them the states of @next_layer or arrivals. The last
 * child of a state in @layer takes over its numbers, so only a branch needs a copy. */
static void
build_next_layer (GwLayeredSearch *self, State *layer, State *next_layer, uint32_t time)
{
  const GwBoard *board = self->model.board;
  const uint32_t first_node_index = self->tree->len;
  uint32_t next_size = 0;

  g_array_set_size (self->tree, first_node_index + self->candidate_count);
  for (uint32_t i = 0; i < self->candidate_count; i++) {
    const Candidate *candidate = &self->candidates[i];
    State *parent = &layer[candidate->parent];
    State child = { candidate->cost, parent->numbering, candidate->cell, first_node_index + i };

    g_array_index (self->tree, GwTreeNode, child.node_index) =
      (GwTreeNode){ child.cell, parent->node_index };
    if (child.cell == board->food) {
      add_arrival (self, (Arrival){ child.cost, child.node_index });
      continue;
    }

    if (i + 1 < self->candidate_count && candidate[1].parent == candidate->parent)
      child.numbering.numbers =
        memcpy (allocate_numbers (self), parent->numbering.numbers, self->numbers_size);
    else
      parent->numbering.numbers = nullptr;
    set_number (&child.numbering, self->model.nodes, child.cell, board->length + time);
    next_layer[next_size++] = child;
  }

  for (uint32_t i = 0; i < self->layer_size; i++) {
    if (layer[i].numbering.numbers != nullptr)
      g_ptr_array_add (self->number_pool, layer[i].numbering.numbers);
  }
  self->layer_size = next_size;
}

static int
compare_arrivals (const void *first, const void *second)
{
  return compare_priorities (&((const Arrival *) first)->cost, &((const Arrival *) second)->cost);
}

/* Returns the node index of the arrival with the least cost for this food and the next. */
static uint32_t
choose_arrival (GwLayeredSearch *self)
{
  Arrival best = { .cost = INT64_MAX };

  if (self->arrivals->len == 1)
    return g_array_index (self->arrivals, Arrival, 0).node_index;

  g_array_sort (self->arrivals, compare_arrivals); /* It is stable. */
  for (uint32_t i = 0; i < MIN (self->arrivals->len, MAX_ARRIVAL_COUNT); i++) {
    Arrival arrival = g_array_index (self->arrivals, Arrival, i);
    g_autoptr (GwPath) path =
      gw_search_tree_build_path (&g_array_index (self->tree, GwTreeNode, 0), arrival.node_index);

    arrival.cost += gw_cost_model_estimate_next_path (&self->model, path);
    if (arrival.cost < best.cost)
      best = arrival;
  }
  return best.node_index;
}

bool
gw_layered_search_continue (GwLayeredSearch *self, const GwDirectedNode *nodes,
                            const GwBoard *board, GwLayeredResult *result)
{
  if (self->layer_size == 0)
    start_search (self, nodes, board);
  self->model.board = board;

  for (const uint32_t max_node_count = self->tree->len + GW_SLICE_STATE_COUNT;
       self->layer_size > 0;) {
    if (self->tree->len >= max_node_count)
      return false;

    State *layer = self->layers[self->time++ % 2];

    list_candidates (self, layer, (int32_t) self->time);
    prune_candidates (self);
    build_next_layer (self, layer, self->layers[self->time % 2], self->time);
  }

  *result = (GwLayeredResult){
    .tree = &g_array_index (self->tree, GwTreeNode, 0),
    .node_count = self->tree->len,
    .step_count = self->arrivals->len > 0 ? choose_arrival (self) + 1 : self->tree->len,
    .is_found = self->arrivals->len > 0,
  };
  return true;
}
