#include "gw-test-support.h"

#include <string.h>

GwProblem *
gw_test_problem (const char *drawing, GwAlgorithm algorithm, const char *order)
{
  g_auto (GStrv) rows = g_strsplit (drawing, " ", -1);
  g_autoptr (GwGrid) grid =
    gw_grid_new ((int32_t) g_strv_length (rows), (int32_t) strlen (rows[0]));
  g_autoptr (GArray) goals = g_array_new (FALSE, FALSE, sizeof (GwCell));
  g_autoptr (GArray) starts = g_array_new (FALSE, FALSE, sizeof (GwCell));
  GwSearchConfig config = { .algorithm = algorithm, .weight_tenths = GW_WEIGHT_ONE };

  g_assert_true (gw_order_parse (order, config.order));
  for (GwCell cell = { 0, 0 }; cell.row < grid->row_count; cell.row++) {
    for (cell.column = 0; cell.column < grid->column_count; cell.column++) {
      const char symbol = rows[cell.row][cell.column];

      if (symbol == '#')
        gw_grid_set_cost (grid, cell, GW_WALL);
      else if (symbol == 'S')
        g_array_append_val (starts, cell);
      else if (symbol == 'G')
        g_array_append_val (goals, cell);
      else if (g_ascii_isdigit (symbol))
        gw_grid_set_cost (grid, cell, (uint16_t) (symbol - '0'));
    }
  }
  if (starts->len == 0)
    g_array_append_vals (starts, &(GwCell){ 0, 0 }, 1);
  return gw_problem_new_from_template (&(GwProblem){ .grid = grid,
                                                     .starts = (const void *) starts->data,
                                                     .n_starts = starts->len,
                                                     .goals = (const void *) goals->data,
                                                     .n_goals = goals->len,
                                                     .config = config });
}

static GwCell
open_random_cell (GRand *rand, GwGrid *grid)
{
  const int32_t row = g_rand_int_range (rand, 0, grid->row_count);
  const GwCell cell = { row, g_rand_int_range (rand, 0, grid->column_count) };

  gw_grid_set_cost (grid, cell, GW_FLOOR);
  return cell;
}

GwProblem *
gw_test_random_problem (GRand *rand, int32_t max_side, GwAlgorithm algorithm, GwMistake mistake)
{
  static const int32_t max_costs[] = { 1, 1, 3, 9, GW_MAX_CELL_COST };
  static const uint32_t goal_counts[] = { 0, 1, 1, 1, 3, 12 };
  const int32_t row_count = g_rand_int_range (rand, 1, max_side + 1);
  g_autoptr (GwGrid) grid = gw_grid_new (row_count, g_rand_int_range (rand, 1, max_side + 1));
  const int32_t max_cost = max_costs[g_rand_int_range (rand, 0, G_N_ELEMENTS (max_costs))];
  const uint32_t n_goals = goal_counts[g_rand_int_range (rand, 0, G_N_ELEMENTS (goal_counts))];
  const double wall_probability = g_rand_double_range (rand, 0, 0.35);
  GwSearchConfig config = GW_SEARCH_CONFIG_DEFAULT;
  GwCell goals[12];
  GwCell start;

  for (GwCell cell = { 0, 0 }; cell.row < grid->row_count; cell.row++) {
    for (cell.column = 0; cell.column < grid->column_count; cell.column++) {
      const uint16_t cost = (uint16_t) g_rand_int_range (rand, 1, max_cost + 1);

      gw_grid_set_cost (grid, cell, g_rand_double (rand) < wall_probability ? GW_WALL : cost);
    }
  }
  start = open_random_cell (rand, grid);
  for (uint32_t i = 0; i < n_goals; i++)
    goals[i] = open_random_cell (rand, grid);

  config.algorithm =
    gw_algorithm_allows_mistake (algorithm, mistake) ? algorithm : GW_ALGORITHM_ASTAR;
  config.mistake = mistake;
  config.moves = g_rand_boolean (rand) ? GW_MOVES_DIAGONAL : GW_MOVES_ORTHOGONAL;
  for (int32_t i = 1; i < GW_N_SIDES; i++) {
    const int32_t other = g_rand_int_range (rand, 0, i + 1);

    config.order[i] = config.order[other];
    config.order[other] = (GwDirection) i;
  }
  return gw_problem_new (grid, start, goals, n_goals, config);
}

GwProblem *
gw_test_random_variant (GRand *rand, int32_t max_side)
{
  static const uint32_t weights[] = { 10, 10, 10, 0, 3, 15, 30, GW_MAX_WEIGHT };
  g_autoptr (GwProblem) base = gw_test_random_problem (
    rand, max_side, (GwAlgorithm) g_rand_int_range (rand, 0, GW_N_ALGORITHMS), GW_MISTAKE_NONE);
  g_autoptr (GwGrid) grid = gw_grid_copy (base->grid);
  GwProblem template = *base;
  GwSearchConfig config = base->config;
  GwCell starts[4];

  template.grid = grid;
  template.starts = starts;
  template.n_starts =
    g_rand_boolean (rand) ? 1 : g_rand_int_range (rand, 2, G_N_ELEMENTS (starts) + 1);
  for (uint32_t i = 0; i < template.n_starts; i++)
    starts[i] = open_random_cell (rand, grid);

  config.moves = (GwMoveSetKind) g_rand_int_range (rand, 0, GW_N_MOVE_SETS);
  config.heuristic = (GwHeuristicKind) g_rand_int_range (rand, 0, GW_N_HEURISTICS);
  config.weight_tenths = weights[g_rand_int_range (rand, 0, G_N_ELEMENTS (weights))];
  config.tie_break = (GwTieBreak) g_rand_int_range (rand, 0, GW_N_TIE_BREAKS);
  config.mistake = (GwMistake) g_rand_int_range (rand, 0, GW_N_MISTAKES);
  config.finds_components = g_rand_int_range (rand, 0, 3) == 0;
  template.config = gw_search_config_normalize (config);
  return gw_problem_new_from_template (&template);
}

static char
get_symbol (const GwProblem *problem, GwCell cell)
{
  if (gw_problem_is_start (problem, cell))
    return 'S';
  if (gw_problem_is_goal (problem, cell))
    return 'G';
  return "#.23456789"[gw_grid_get_cost (problem->grid, cell)];
}

void
gw_assert_drawing (const GwProblem *problem, const char *drawing)
{
  g_autoptr (GString) actual = g_string_new (nullptr);

  for (GwCell cell = { 0, 0 }; cell.row < problem->grid->row_count; cell.row++) {
    g_string_append (actual, cell.row > 0 ? " " : "");
    for (cell.column = 0; cell.column < problem->grid->column_count; cell.column++)
      g_string_append_c (actual, get_symbol (problem, cell));
  }
  g_assert_cmpstr (actual->str, ==, drawing);
}
