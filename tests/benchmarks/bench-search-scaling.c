/* How the time of a search that visits the whole grid grows with the grid. */

#include "bench-search-support.h"

#include <stdio.h>

constexpr int N_SIZES = 3;
constexpr int N_ROUNDS = 3;
constexpr int32_t RECORDED_SIDE = 256;

/* Each has ten times the cells of the one before. */
static const int32_t sides[N_SIZES] = { 410, 1295, 4096 };

static double
time_search (const GwProblem *base_problem, GwAlgorithm algorithm, bool diagonal,
             GwTraceMode trace_mode)
{
  g_autoptr (GwProblem) problem = copy_with_algorithm (base_problem, algorithm, diagonal);
  const double start_time = get_cpu_seconds ();

  solve_once (problem, trace_mode);
  return get_cpu_seconds () - start_time;
}

static void
print_growth (GridKind kind)
{
  GwProblem *problems[N_SIZES];

  for (int size = 0; size < N_SIZES; size++)
    problems[size] = create_unsolvable_problem (kind, sides[size]);

  for (GwAlgorithm algorithm = GW_ALGORITHM_BFS; algorithm <= GW_ALGORITHM_ASTAR; algorithm++) {
    double minimum[N_SIZES] = { G_MAXDOUBLE, G_MAXDOUBLE, G_MAXDOUBLE };

    for (int run = 0; run < N_ROUNDS * N_SIZES; run++) {
      const int size = run % N_SIZES;
      const double seconds = time_search (problems[size], algorithm, false, GW_WITHOUT_TRACE);

      minimum[size] = MIN (minimum[size], seconds);
    }
    printf ("%-8s %-9s %7.2f %7.1f %7.0f ms   x%.1f x%.1f\n", grid_kind_get_name (kind),
            gw_algorithm_get_name (algorithm), minimum[0] * 1e3, minimum[1] * 1e3, minimum[2] * 1e3,
            minimum[1] / minimum[0], minimum[2] / minimum[1]);
  }

  for (int size = 0; size < N_SIZES; size++)
    gw_problem_unref (problems[size]);
}

/* Prints the maximum over all grid kinds, with and without diagonals. */
static void
print_trace_time (GwAlgorithm algorithm)
{
  double maximum = 0;

  for (GridKind kind = GRID_KIND_OPEN; kind < N_GRID_KINDS; kind++) {
    g_autoptr (GwProblem) base_problem = create_unsolvable_problem (kind, RECORDED_SIDE);

    for (int diagonal = 0; diagonal <= 1; diagonal++) {
      double minimum = G_MAXDOUBLE;

      for (int round = 0; round < N_ROUNDS; round++) {
        const double seconds = time_search (base_problem, algorithm, diagonal, GW_WITH_TRACE);

        minimum = MIN (minimum, seconds);
      }
      maximum = MAX (maximum, minimum);
    }
  }
  printf ("%-9s %.1f ms\n", gw_algorithm_get_name (algorithm), maximum * 1e3);
}

int
main (void)
{
  printf ("Maximum time with a trace, side %d\n", RECORDED_SIDE);
  for (GwAlgorithm algorithm = GW_ALGORITHM_BFS; algorithm <= GW_ALGORITHM_ASTAR; algorithm++)
    print_trace_time (algorithm);

  printf ("\nSides %d, %d and %d, and the growth between them\n", sides[0], sides[1], sides[2]);
  for (GridKind kind = GRID_KIND_OPEN; kind < N_GRID_KINDS; kind++)
    print_growth (kind);
  return 0;
}
