#include "generate/gw-generate.h"
#include "gw-test-support.h"
#include "search/gw-search.h"

typedef void (*Check) (GwProblem *problem);

/* Every size up to 12 × 12, then some larger and some very thin ones. */
static void
check_all_sizes (GwGenerator kind, Check check)
{
  static const GwCell sizes[] = { { 21, 35 }, { 64, 40 }, { 131, 150 }, { 2, 4096 }, { 4096, 1 } };
  uint32_t seed = 0;

  for (int32_t i = 0; i < 12 * 12 * 4; i++) {
    g_autoptr (GwProblem) problem =
      gw_generate (kind, 1 + i % 12, 1 + i / 12 % 12, seed++, nullptr, nullptr);

    check (problem);
  }
  for (size_t i = 0; i < G_N_ELEMENTS (sizes); i++) {
    g_autoptr (GwProblem) problem =
      gw_generate (kind, sizes[i].row, sizes[i].column, seed++, nullptr, nullptr);

    check (problem);
  }
}

static GwPath *
solve_problem (const GwProblem *problem, GwAlgorithm algorithm)
{
  g_autoptr (GwSearch) search = gw_search_new ();
  g_autoptr (GwProblem) changed = nullptr;
  GwProblem template = *problem;

  template.config.algorithm = algorithm;
  changed = gw_problem_new_from_template (&template);
  gw_search_start (search, changed, GW_WITHOUT_TRACE);
  gw_search_run (search, GW_ALL_STEPS);
  return gw_search_build_path (search);
}

static void
check_path (GwProblem *problem)
{
  g_autoptr (GwPath) path = solve_problem (problem, GW_ALGORITHM_BFS);

  g_assert_nonnull (path);
  g_assert_cmpint (path->move_count, >=,
                   MAX (problem->grid->row_count, problem->grid->column_count) - 1);
  g_assert_cmpuint (problem->max_cell_cost, <=, 9);
}

static void
test_paths (void)
{
  for (int kind = 0; kind < GW_N_GENERATORS; kind++)
    check_all_sizes (kind, check_path);
}

/* Checks that all the floor is connected, and returns how many more links it has than a tree. */
static int32_t
count_loops (GwProblem *problem)
{
  const GwGrid *grid = problem->grid;
  g_autoptr (GwProblem) flood =
    gw_problem_new (problem->grid, problem->starts[0], nullptr, 0, problem->config);
  g_autoptr (GwSearchTrace) trace = gw_search_record (flood, GW_ALL_STEPS);
  int32_t n_open = 0;
  int32_t n_links = 0;

  for (GwCell cell = { 0, 0 }; cell.row < grid->row_count; cell.row++) {
    for (cell.column = 0; cell.column < grid->column_count; cell.column++) {
      if (!gw_grid_is_open (grid, cell))
        continue;
      n_open++;
      n_links += gw_grid_is_open (grid, gw_cell_get_neighbor (cell, GW_RIGHT)) +
                 gw_grid_is_open (grid, gw_cell_get_neighbor (cell, GW_DOWN));
    }
  }
  g_assert_cmpint (gw_search_trace_get_step_count (trace), ==, n_open);
  return n_links - (n_open - 1);
}

static void
check_thin_walls (const GwGrid *grid)
{
  for (int32_t row = 1; row < grid->row_count; row++) {
    const uint16_t *above = gw_grid_get_row_costs (grid, row - 1);
    const uint16_t *below = gw_grid_get_row_costs (grid, row);

    for (int32_t column = 1; column < grid->column_count; column++)
      g_assert_cmpint (above[column - 1] + above[column] + below[column - 1] + below[column], >, 0);
  }
}

static void
check_maze (GwProblem *problem)
{
  g_assert_cmpint (count_loops (problem), ==, 0);
  check_thin_walls (problem->grid);
}

static void
check_loops (GwProblem *problem)
{
  g_assert_cmpint (count_loops (problem) > 0, ==,
                   MIN (problem->grid->row_count, problem->grid->column_count) > 2);
  check_thin_walls (problem->grid);
}

static void
check_rooms (GwProblem *problem)
{
  g_assert_cmpint (count_loops (problem) > 0, ==,
                   MIN (problem->grid->row_count, problem->grid->column_count) > 1);
  check_thin_walls (problem->grid);
}

static void
test_shapes (void)
{
  check_all_sizes (GW_GENERATOR_MAZE, check_maze);
  check_all_sizes (GW_GENERATOR_LOOPS, check_loops);
  check_all_sizes (GW_GENERATOR_ROOMS, check_rooms);
}

static void
test_terrain_rewards_a_detour (void)
{
  static const GwCell sizes[] = { { 5, 9 }, { 8, 14 }, { 21, 35 }, { 35, 21 } };

  for (size_t i = 0; i < G_N_ELEMENTS (sizes); i++) {
    int n_detours = 0;

    for (uint32_t seed = 0; seed < 200; seed++) {
      g_autoptr (GwProblem) problem =
        gw_generate (GW_GENERATOR_TERRAIN, sizes[i].row, sizes[i].column, seed, nullptr, nullptr);
      g_autoptr (GwPath) straight = solve_problem (problem, GW_ALGORITHM_BFS);
      g_autoptr (GwPath) cheapest = solve_problem (problem, GW_ALGORITHM_DIJKSTRA);

      n_detours += cheapest->cost < straight->cost;
    }
    g_assert_cmpint (n_detours, ==, 200);
  }
}

static void
test_scatter_forces_a_detour (void)
{
  for (uint32_t seed = 0; seed < 50; seed++) {
    g_autoptr (GwProblem) problem =
      gw_generate (GW_GENERATOR_SCATTER, 8, 14, seed, nullptr, nullptr);
    g_autoptr (GwPath) path = solve_problem (problem, GW_ALGORITHM_BFS);

    g_assert_cmpuint (path->move_count, >, 7 + 13);
  }
}

static void
test_fixed_seeds (void)
{
  static const char *const drawings[GW_N_GENERATORS] = {
    "S#.#..... ...#.#.#. .#####.#. .#...#.#. .#.#.#.## ...#....G",
    "S..#..... .#...#.#. .#####.#. .#...#... .#.#.#.## ...#....G",
    "S#..#.... ..#.....# ...#..... #....##.. .#....##. .....#..G",
    "S..#..#.. ...#..... #.##..#.. ...####.# ......... ...#..#.G",
    ".....354. ....3443. ...6873.. S.28983.G 2226873.. 33356553.",
  };

  for (int kind = 0; kind < GW_N_GENERATORS; kind++) {
    g_autoptr (GwProblem) problem = gw_generate (kind, 6, 9, 7, nullptr, nullptr);
    g_autoptr (GwProblem) other = gw_generate (kind, 6, 9, 8, nullptr, nullptr);

    gw_assert_drawing (problem, drawings[kind]);
    g_assert_false (gw_problem_equal (problem, other));
  }
}

typedef struct {
  double latest;
  double limit;
} ProgressRecorder;

static bool
record_progress (void *data, double fraction)
{
  ProgressRecorder *self = data;

  g_assert_cmpfloat (self->latest, <=, self->limit);
  g_assert_cmpfloat (fraction, >=, self->latest);
  g_assert_cmpfloat (fraction, <=, 1);
  self->latest = fraction;
  return fraction <= self->limit;
}

static void
test_progress (void)
{
  for (int kind = 0; kind < GW_N_GENERATORS; kind++) {
    ProgressRecorder patient = { .limit = 1 };
    g_autoptr (GwProblem) watched = gw_generate (kind, 700, 700, 1, record_progress, &patient);
    g_autoptr (GwProblem) unwatched = gw_generate (kind, 700, 700, 1, nullptr, nullptr);

    g_assert_true (gw_problem_equal (watched, unwatched));
    g_assert_cmpfloat (patient.latest, >, 0.5);
    g_assert_null (
      gw_generate (kind, 700, 700, 1, record_progress, &(ProgressRecorder){ .limit = 0.3 }));
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  g_test_add_func ("/generate/paths", test_paths);
  g_test_add_func ("/generate/shapes", test_shapes);
  g_test_add_func ("/generate/terrain-rewards-a-detour", test_terrain_rewards_a_detour);
  g_test_add_func ("/generate/scatter-forces-a-detour", test_scatter_forces_a_detour);
  g_test_add_func ("/generate/fixed-seeds", test_fixed_seeds);
  g_test_add_func ("/generate/progress", test_progress);
  return g_test_run ();
}
