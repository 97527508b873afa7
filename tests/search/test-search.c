#include "gw-test-support.h"
#include "search/gw-search.h"

#include <stdlib.h>

static void
assert_solution (const char *drawing, GwAlgorithm algorithm, const char *order, uint32_t move_count,
                 uint32_t cost, uint32_t step_count)
{
  g_autoptr (GwProblem) problem = gw_test_problem (drawing, algorithm, order);
  g_autoptr (GwSearchTrace) trace = gw_search_record (problem, GW_ALL_STEPS);

  g_assert_cmpint (gw_search_trace_get_status (trace), ==, GW_STATUS_FOUND);
  g_assert_cmpuint (gw_search_trace_get_path (trace)->move_count, ==, move_count);
  g_assert_cmpuint (gw_search_trace_get_path (trace)->cost, ==, cost * GW_COST_ONE);
  g_assert_cmpuint (gw_search_trace_get_step_count (trace), ==, step_count);
}

static void
test_textbook_grids (void)
{
  assert_solution ("S#... .#.#. ...#. .#... ...#G", GW_ALGORITHM_BFS, "RLDU", 8, 8, 16);
  assert_solution ("S.#.. .#.#. ..... .#.#. ....G", GW_ALGORITHM_BFS, "RDLU", 8, 8, 18);
}

static void
test_cost_use (void)
{
  assert_solution ("S9G ...", GW_ALGORITHM_BFS, "RDLU", 2, 10, 4);
  assert_solution ("S9G ...", GW_ALGORITHM_GREEDY, "RDLU", 2, 10, 3);
  assert_solution ("S9G ...", GW_ALGORITHM_DIJKSTRA, "RDLU", 4, 4, 5);
  assert_solution ("S9G ...", GW_ALGORITHM_ASTAR, "RDLU", 4, 4, 5);
}

static void
assert_status (const char *drawing, GwMistake mistake, GwSearchStatus status, uint32_t step_count)
{
  g_autoptr (GwProblem) plain = gw_test_problem (drawing, GW_ALGORITHM_BFS, "RDLU");
  g_autoptr (GwProblem) problem = nullptr;
  g_autoptr (GwSearch) search = gw_search_new ();
  GwProblem template = *plain;

  template.config.mistake = mistake;
  problem = gw_problem_new_from_template (&template);
  gw_search_start (search, problem, GW_WITHOUT_TRACE);
  g_assert_cmpint (gw_search_run (search, step_count - 1), ==, GW_STATUS_RUNNING);
  g_assert_cmpint (gw_search_run (search, 1), ==, status);
  g_assert_cmpint (gw_search_run (search, GW_ALL_STEPS), ==, status);
  g_assert_cmpuint (gw_search_get_step_count (search), ==, step_count);
}

static void
test_statuses (void)
{
  const char *open = "S.... ..... ..... ..... .....";

  assert_status ("S.#G ..#.", GW_MISTAKE_NONE, GW_STATUS_NO_PATH, 4);
  assert_status (open, GW_MISTAKE_NONE, GW_STATUS_EXHAUSTED, 25);
  assert_status (open, GW_MISTAKE_START_UNMARKED, GW_STATUS_EXHAUSTED, 26);
  assert_status (open, GW_MISTAKE_MARK_ON_DEQUEUE, GW_STATUS_EXHAUSTED, 251);
  assert_status (open, GW_MISTAKE_NO_MARKS, GW_STATUS_STEP_LIMIT, GW_MISTAKE_STEP_LIMIT);
}

static void
assert_legal (const GwProblem *problem, const GwPath *path)
{
  const GwGrid *grid = problem->grid;
  GwCell from = gw_grid_index_to_cell (grid, path->cells[0]);
  GwCost cost = 0;

  g_assert_true (gw_cell_equal (from, problem->starts[0]));
  for (uint32_t i = 1; i <= path->move_count; i++) {
    const GwCell to = gw_grid_index_to_cell (grid, path->cells[i]);
    const int32_t rows = abs (to.row - from.row);
    const int32_t column_count = abs (to.column - from.column);

    g_assert_cmpint (MAX (rows, column_count), ==, 1);
    g_assert_true (problem->config.moves == GW_MOVES_DIAGONAL || rows + column_count == 1);
    g_assert_true (gw_grid_is_open (grid, to));
    g_assert_true (gw_grid_is_open (grid, (GwCell){ from.row, to.column }));
    g_assert_true (gw_grid_is_open (grid, (GwCell){ to.row, from.column }));
    cost += gw_grid_get_cost (grid, to) * (rows + column_count == 2 ? GW_COST_SQRT2 : GW_COST_ONE);
    from = to;
  }
  g_assert_true (gw_problem_is_goal (problem, from));
  g_assert_cmpuint (path->cost, ==, cost);
}

/* Solves in slices with a reused search, and checks that a new search with a trace agrees. */
static GwPath *
solve_and_compare (GwSearch *search, const GwProblem *model, GwAlgorithm algorithm)
{
  GwProblem template = *model;
  g_autoptr (GwProblem) problem = nullptr;
  g_autoptr (GwSearchTrace) trace = nullptr;
  GwPath *path;

  template.config.algorithm = algorithm;
  problem = gw_problem_new_from_template (&template);
  trace = gw_search_record (problem, GW_ALL_STEPS);

  gw_search_start (search, problem, GW_WITHOUT_TRACE);
  while (gw_search_run (search, 100) == GW_STATUS_RUNNING)
    continue;
  g_assert_cmpuint (gw_search_get_step_count (search), ==, gw_search_trace_get_step_count (trace));

  path = gw_search_build_path (search);
  if (path != nullptr) {
    const GwPath *recorded = gw_search_trace_get_path (trace);

    assert_legal (problem, path);
    g_assert_cmpmem (path->cells, path->move_count * sizeof (GwCellIndex), recorded->cells,
                     recorded->move_count * sizeof (GwCellIndex));
  }
  return path;
}

static void
test_paths_are_legal_and_optimal (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (GwSearch) search = gw_search_new ();

  for (int round = 0; round < 300; round++) {
    g_autoptr (GwProblem) problem = gw_test_random_problem (rand, 70, GW_ALGORITHM_BFS, 0);
    g_autoptr (GwPath) shortest = solve_and_compare (search, problem, GW_ALGORITHM_BFS);
    g_autoptr (GwPath) cheapest = solve_and_compare (search, problem, GW_ALGORITHM_DIJKSTRA);

    for (GwAlgorithm algorithm = GW_ALGORITHM_BFS; algorithm <= GW_ALGORITHM_ASTAR; algorithm++) {
      g_autoptr (GwPath) path = solve_and_compare (search, problem, algorithm);

      g_assert_true ((path == nullptr) == (shortest == nullptr));
      if (path == nullptr || shortest == nullptr || cheapest == nullptr)
        continue;
      g_assert_cmpuint (path->move_count, >=, shortest->move_count);
      g_assert_cmpuint (path->cost, >=, cheapest->cost);
      if (algorithm == GW_ALGORITHM_ASTAR)
        g_assert_cmpuint (path->cost, ==, cheapest->cost);
    }
  }
}

/* A* first fills the area before the wall, which leaves enough stale entries to compact its
 * queue. The detour begins with entries that must survive the compaction. */
static void
test_long_detour (void)
{
  const int32_t side = 300;
  g_autoptr (GwGrid) grid = gw_grid_new (side, side);
  g_autoptr (GwSearch) search = gw_search_new ();
  g_autoptr (GwProblem) problem = nullptr;
  g_autoptr (GwPath) path = nullptr;

  for (int32_t column = 1; column < side; column++)
    gw_grid_set_cost (grid, (GwCell){ side - 2, column }, GW_WALL);
  problem = gw_problem_new (grid, (GwCell){ 0, 1 }, &(GwCell){ side - 1, side - 1 }, 1,
                            GW_SEARCH_CONFIG_DEFAULT);

  path = solve_and_compare (search, problem, GW_ALGORITHM_ASTAR);
  g_assert_cmpuint (path->move_count, ==, 2 * side - 1);
  /* The room, three cells of the first column, and the rest of the last row. */
  g_assert_cmpuint (gw_search_get_step_count (search), ==, (side - 2) * (side - 1) + 3 + side - 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  g_test_add_func ("/search/textbook-grids", test_textbook_grids);
  g_test_add_func ("/search/only-some-count-costs", test_cost_use);
  g_test_add_func ("/search/ends", test_statuses);
  g_test_add_func ("/search/paths-are-legal-and-best", test_paths_are_legal_and_optimal);
  g_test_add_func ("/search/a-long-detour", test_long_detour);
  return g_test_run ();
}
