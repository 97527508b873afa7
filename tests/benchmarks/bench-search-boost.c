/* BFS and A* against Boost.Graph, in alternating rounds. Fails if their results differ. */

#include "bench-search-boost-graph.h"
#include "bench-search-support.h"

#include <math.h>
#include <stdio.h>

constexpr int32_t FLOOD_SIDE = 1023;
constexpr int FLOOD_ROUNDS = 9;
constexpr int32_t PATH_SIDE = 511;
constexpr int PATH_ROUNDS = 3;
constexpr int N_PATHS = 60;

typedef struct {
  double gridwave;
  double boost;
} Times;

static BoostGraph *
build_boost_graph (const GwProblem *problem)
{
  const GwGrid *grid = problem->grid;
  const GwCellIndex n_indices = (GwCellIndex) gw_grid_get_index_count (grid);
  const GwIndexedMoves moves = gw_indexed_moves_create (problem);
  g_autoptr (GArray) edges = g_array_new (FALSE, FALSE, sizeof (BoostEdge));

  for (GwCellIndex from = 0; from < n_indices; from++) {
    if (grid->costs[from] == GW_WALL)
      continue;

    for (uint32_t i = 0; i < moves.count; i++) {
      const GwCellIndex to = from + moves.offsets[i];
      const double length = moves.items[i].length > GW_COST_ONE ? G_SQRT2 : 1;
      const BoostEdge edge = { from, to, grid->costs[to] * length };

      if (grid->costs[to] != GW_WALL && !gw_move_cuts_corner (&moves.items[i], grid, from))
        g_array_append_val (edges, edge);
    }
  }
  return boost_graph_new (&g_array_index (edges, BoostEdge, 0), edges->len, n_indices,
                          (uint32_t) grid->stride);
}

/* Lowers @minimum to the time since @start_time. Returns the current time. */
static double
update_minimum (double *minimum, double start_time)
{
  const double now = get_cpu_seconds ();

  *minimum = MIN (*minimum, now - start_time);
  return now;
}

static Times
benchmark_floods (GridKind kind)
{
  g_autoptr (GwProblem) base_problem = create_problem (kind, FLOOD_SIDE);
  g_autoptr (GwProblem) problem =
    gw_problem_new (base_problem->grid, base_problem->starts[0], nullptr, 0, base_problem->config);
  BoostGraph *graph = build_boost_graph (problem);
  Times minimum = { G_MAXDOUBLE, G_MAXDOUBLE };

  for (int round = 0; round < FLOOD_ROUNDS; round++) {
    const double start_time = get_cpu_seconds ();
    const uint32_t gridwave = solve_once (problem, GW_WITHOUT_TRACE);
    const double split_time = update_minimum (&minimum.gridwave, start_time);
    const uint32_t boost = boost_graph_count_reachable (
      graph, gw_grid_cell_to_index (problem->grid, problem->starts[0]));

    update_minimum (&minimum.boost, split_time);
    g_assert_cmpuint (gridwave, ==, boost);
  }
  boost_graph_free (graph);
  return minimum;
}

/* Fills @endpoints with cells that the start of @base_problem can reach. */
static void
choose_endpoints (const GwProblem *base_problem, GwCell endpoints[N_PATHS + 1])
{
  g_autoptr (GwProblem) flood = gw_problem_new (base_problem->grid, base_problem->starts[0],
                                                nullptr, 0, GW_SEARCH_CONFIG_DEFAULT);
  g_autoptr (GwSearchTrace) trace = gw_search_record (flood, GW_ALL_STEPS);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  const int32_t n_steps = (int32_t) gw_search_trace_get_step_count (trace);

  for (int i = 0; i <= N_PATHS; i++)
    endpoints[i] =
      gw_search_trace_get_dequeued (trace, (uint32_t) g_rand_int_range (rand, 0, n_steps) + 1);
}

static double
find_cost (GwSearch *search, const GwProblem *base_problem, GwCell start, GwCell goal)
{
  g_autoptr (GwProblem) problem =
    gw_problem_new (base_problem->grid, start, &goal, 1, base_problem->config);
  g_autoptr (GwPath) path = nullptr;

  gw_search_start (search, problem, GW_WITHOUT_TRACE);
  gw_search_run (search, GW_ALL_STEPS);
  path = gw_search_build_path (search);
  return gw_cost_to_double (path->cost);
}

static Times
benchmark_paths (GridKind kind)
{
  g_autoptr (GwProblem) generated = create_problem (kind, PATH_SIDE);
  g_autoptr (GwProblem) base_problem = copy_with_algorithm (generated, GW_ALGORITHM_ASTAR, true);
  g_autoptr (GwSearch) search = gw_search_new ();
  BoostGraph *graph = build_boost_graph (base_problem);
  Times minimum = { G_MAXDOUBLE, G_MAXDOUBLE };
  GwCell endpoints[N_PATHS + 1];

  choose_endpoints (base_problem, endpoints);
  for (int round = 0; round < PATH_ROUNDS; round++) {
    double start_time = get_cpu_seconds ();
    double gridwave = 0;
    double boost = 0;

    for (int i = 0; i < N_PATHS; i++)
      gridwave += find_cost (search, base_problem, endpoints[i], endpoints[i + 1]);
    start_time = update_minimum (&minimum.gridwave, start_time);
    for (int i = 0; i < N_PATHS; i++)
      boost +=
        boost_graph_find_cost (graph, gw_grid_cell_to_index (base_problem->grid, endpoints[i]),
                               gw_grid_cell_to_index (base_problem->grid, endpoints[i + 1]));
    update_minimum (&minimum.boost, start_time);
    g_assert_cmpfloat_with_epsilon (gridwave, boost, 0.01);
  }
  boost_graph_free (graph);
  return minimum;
}

static void
print_results (const char *title, Times (*benchmark) (GridKind), GridKind first, GridKind last)
{
  double product = 1;

  printf ("%s: Gridwave, Boost.Graph, ratio\n", title);
  for (GridKind kind = first; kind <= last; kind++) {
    const Times times = benchmark (kind);

    printf ("%-8s %7.1f ms %7.1f ms  x%.1f\n", grid_kind_get_name (kind), times.gridwave * 1e3,
            times.boost * 1e3, times.boost / times.gridwave);
    product *= times.boost / times.gridwave;
  }
  printf ("Geometric mean x%.1f\n\n", pow (product, 1.0 / (last - first + 1)));
}

int
main (void)
{
  print_results ("BFS", benchmark_floods, GRID_KIND_OPEN, GRID_KIND_ROOMS);
  print_results ("A*", benchmark_paths, GRID_KIND_SCATTER, GRID_KIND_TERRAIN);
  return 0;
}
