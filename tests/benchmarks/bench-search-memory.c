/* The peak memory that a search adds on the largest grid. Fails if it exceeds the limit. */

#include "bench-search-support.h"

#include <stdio.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

typedef struct {
  long without_trace;
  long with_trace;
} Peaks;

/* In MiB. Without a trace, the limit is that of `solve`, minus the grid and the program. */
static const Peaks bfs_limits = { .without_trace = 200 - 40, .with_trace = 400 };
static const Peaks other_limits = { .without_trace = 300 - 40, .with_trace = 450 };

static long
get_peak_mib (void)
{
  struct rusage usage;

  getrusage (RUSAGE_SELF, &usage);
  return usage.ru_maxrss / 1024;
}

/* Raises @peak, in shared memory, to what the search adds. ru_maxrss never decreases, so each
 * search needs a process of its own. */
static void
measure_search (GwProblem *problem, GwTraceMode trace_mode, long *peak)
{
  const pid_t child = fork ();
  int status = 1;

  if (child == 0) {
    const long before = get_peak_mib ();

    solve_once (problem, trace_mode);
    *peak = MAX (*peak, get_peak_mib () - before);
    _exit (0);
  }
  if (child < 0 || waitpid (child, &status, 0) < 0 || status != 0)
    g_error ("The search process failed with wait status %d", status);
}

static void
measure_every_algorithm (const GwProblem *base_problem, bool diagonal, Peaks *peaks)
{
  for (GwAlgorithm algorithm = GW_ALGORITHM_BFS; algorithm <= GW_ALGORITHM_ASTAR; algorithm++) {
    g_autoptr (GwProblem) problem = copy_with_algorithm (base_problem, algorithm, diagonal);

    measure_search (problem, GW_WITHOUT_TRACE, &peaks[algorithm].without_trace);
    measure_search (problem, GW_WITH_TRACE, &peaks[algorithm].with_trace);
  }
}

int
main (void)
{
  static const GridKind kinds[] = { GRID_KIND_OPEN, GRID_KIND_SCATTER, GRID_KIND_TERRAIN };
  Peaks *peaks = mmap (nullptr, GW_N_ALGORITHMS * sizeof (Peaks), PROT_READ | PROT_WRITE,
                       MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  g_autoptr (GwProblem) open_problem = create_problem (GRID_KIND_OPEN, GW_GRID_MAX_SIDE);
  GwProblem long_path_problem = *open_problem;
  bool is_within_limits = true;

  g_assert (peaks != MAP_FAILED);

  for (size_t i = 0; i < G_N_ELEMENTS (kinds); i++) {
    g_autoptr (GwProblem) base_problem = create_unsolvable_problem (kinds[i], GW_GRID_MAX_SIDE);

    measure_every_algorithm (base_problem, false, peaks);
    measure_every_algorithm (base_problem, true, peaks);
  }

  /* In this order the path of DFS contains nearly every cell. */
  gw_order_parse ("RLDU", long_path_problem.config.order);
  measure_every_algorithm (&long_path_problem, false, peaks);

  puts ("MiB added at the peak, without and with a trace");
  for (GwAlgorithm algorithm = GW_ALGORITHM_BFS; algorithm <= GW_ALGORITHM_ASTAR; algorithm++) {
    const Peaks peak = peaks[algorithm];
    const Peaks limits = algorithm == GW_ALGORITHM_BFS ? bfs_limits : other_limits;

    printf ("%-9s %4ld %4ld\n", gw_algorithm_get_name (algorithm), peak.without_trace,
            peak.with_trace);
    is_within_limits &=
      peak.without_trace < limits.without_trace && peak.with_trace < limits.with_trace;
  }
  return is_within_limits ? 0 : 1;
}
