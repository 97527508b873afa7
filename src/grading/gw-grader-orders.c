/* A correct program may enqueue its starts in any order, and may list eight moves in any of 40,320
 * orders. This infers both from an answer, so that the search need run only once more. */

#include "grading/gw-grader-private.h"

static constexpr uint32_t ABSENT = UINT32_MAX;

/* A strict partial order of move indices. It is transitively closed. */
typedef struct {
  bool precedes[GW_MAX_MOVE_COUNT][GW_MAX_MOVE_COUNT];
} MovePrecedence;

/* Records that move @first precedes move @second, unless that contradicts earlier evidence. */
static void
add_precedence (MovePrecedence *self, uint32_t first, uint32_t second)
{
  if (self->precedes[first][second] || self->precedes[second][first])
    return;

  for (uint32_t i = 0; i < GW_MAX_MOVE_COUNT; i++) {
    for (uint32_t j = 0; j < GW_MAX_MOVE_COUNT; j++)
      self->precedes[i][j] |=
        (i == first || self->precedes[i][first]) && (j == second || self->precedes[second][j]);
  }
}

/* Returns a GwSearchConfig.custom_order that satisfies @self. */
static uint32_t
sort_moves (const MovePrecedence *self, const GwMoveSet *set)
{
  uint32_t order = 0;
  uint32_t length = 0;

  /* A move has fewer predecessors than any move that it precedes. */
  for (uint32_t expected_count = 0; expected_count < GW_MAX_MOVE_COUNT; expected_count++) {
    for (uint32_t move = 0; move < GW_MAX_MOVE_COUNT; move++) {
      uint32_t predecessor_count = 0;

      for (uint32_t other = 0; other < GW_MAX_MOVE_COUNT; other++)
        predecessor_count += self->precedes[other][move];
      if (predecessor_count == expected_count)
        order |= (uint32_t) set->moves[move].direction << length++ * GW_CUSTOM_ORDER_BITS;
    }
  }
  return order;
}

/* @positions has the index in @answer of each cell's first occurrence. The cells that one step adds
 * are dequeued in the order of their moves; with a stack, only the first is known to be. */
static uint32_t
infer_move_order (const GwProblem *problem, GwCellList answer, const uint32_t *positions)
{
  const GwGrid *grid = problem->grid;
  const GwMoveSet set = gw_move_set_create (&problem->config);
  const bool uses_stack = gw_search_config_uses_stack (&problem->config);
  const bool is_bidirectional =
    gw_problem_get_traits (problem).goal_test == GW_GOAL_TEST_ON_MEETING;
  g_autofree bool *is_marked = g_new0 (bool, gw_grid_get_index_count (grid));
  MovePrecedence precedence = {};

  for (uint32_t i = 0; i < answer.length && gw_grid_is_open (grid, answer.cells[i]); i++) {
    const GwCellIndex index = gw_grid_cell_to_index (grid, answer.cells[i]);
    uint32_t added_positions[GW_MAX_MOVE_COUNT] = {}; /* 0 if the move adds no cell. */

    is_marked[index] = true;
    for (uint32_t move = 0; move < GW_MAX_MOVE_COUNT; move++) {
      const GwCell cell = gw_cell_get_neighbor (answer.cells[i], set.moves[move].direction);
      const GwCellIndex neighbor = gw_grid_cell_to_index (grid, cell);

      if (grid->costs[neighbor] == GW_WALL || is_marked[neighbor] ||
          gw_move_cuts_corner (&set.moves[move], grid, index) ||
          (!uses_stack && gw_problem_is_start (problem, cell)) ||
          (is_bidirectional && gw_problem_is_goal (problem, cell)))
        continue;
      is_marked[neighbor] = !uses_stack;
      added_positions[move] = positions[neighbor];
    }
    for (uint32_t first = 0; first < GW_MAX_MOVE_COUNT; first++) {
      for (uint32_t second = 0; second < GW_MAX_MOVE_COUNT; second++) {
        if (added_positions[first] > 0 && added_positions[first] < added_positions[second] &&
            (!uses_stack || added_positions[first] == i + 1))
          add_precedence (&precedence, first, second);
      }
    }
  }
  return sort_moves (&precedence, &set);
}

GwProblem *
gw_problem_new_with_inferred_orders (const GwProblem *problem, GwCellList answer)
{
  const GwGrid *grid = problem->grid;
  const size_t index_count = gw_grid_get_index_count (grid);
  g_autofree uint32_t *positions = g_new (uint32_t, index_count);
  g_autoptr (GArray) starts = g_array_new (FALSE, FALSE, sizeof (GwCell));
  GwProblem template = *problem;

  for (size_t i = 0; i < index_count; i++)
    positions[i] = ABSENT;
  for (uint32_t i = 0; i < answer.length; i++) {
    const GwCell cell = answer.cells[i];

    if (!gw_grid_contains (grid, cell) || positions[gw_grid_cell_to_index (grid, cell)] != ABSENT)
      continue;
    positions[gw_grid_cell_to_index (grid, cell)] = i;
    if (gw_problem_is_start (problem, cell))
      g_array_append_val (starts, cell);
  }

  /* The problem drops the repeats. */
  g_array_append_vals (starts, problem->starts, problem->n_starts);
  template.starts = (const void *) starts->data;
  template.n_starts = starts->len;
  if (problem->config.moves != GW_MOVES_ORTHOGONAL)
    template.config.custom_order = infer_move_order (problem, answer, positions);
  return gw_problem_new_from_template (&template);
}
