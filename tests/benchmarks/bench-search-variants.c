/* Prints the time of each kind of search for one examined move, as a ratio to plain BFS. */

#include "bench-search-support.h"

#include <stdio.h>

constexpr int SIDE = 1023;
constexpr int ROUND_COUNT = 9;
constexpr int START_COUNT = 100;

typedef enum {
  PLAIN,
  SEVERAL_STARTS,
  KING,
  KNIGHT,
  COMPONENTS,
  RECORDED,
  N_VARIANTS
} Variant;

/* Returns a new problem of @variant on the grid of @base_problem, without goals. */
static GwProblem *
create_variant (const GwProblem *base_problem, Variant variant)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  GwProblem template = *base_problem;
  GwCell starts[START_COUNT] = { base_problem->starts[0] };

  template.n_goals = 0;
  template.starts = starts;
  while (variant == SEVERAL_STARTS && template.n_starts < START_COUNT) {
    const int32_t row = g_rand_int_range (rand, 0, SIDE);

    starts[template.n_starts] = (GwCell){ row, g_rand_int_range (rand, 0, SIDE) };
    template.n_starts += gw_grid_is_open (template.grid, starts[template.n_starts]);
  }
  if (variant == KING || variant == KNIGHT)
    template.config.moves = variant == KING ? GW_MOVES_KING : GW_MOVES_KNIGHT;
  template.config.finds_components = variant == COMPONENTS;
  return gw_problem_new_from_template (&template);
}

static double
measure_seconds_per_move (GwProblem *problem, GwTraceMode mode)
{
  const double start_time = get_cpu_seconds ();
  const uint32_t step_count = solve_once (problem, mode);

  return (get_cpu_seconds () - start_time) / step_count /
         gw_search_config_count_neighbors (&problem->config);
}

int
main (void)
{
  printf ("%-8s %9s %8s %8s %8s %10s %8s\n", "grid", "ns a move", "starts", "king", "knight",
          "components", "recorded");
  for (GridKind kind = GRID_KIND_OPEN; kind <= GRID_KIND_ROOMS; kind++) {
    g_autoptr (GwProblem) base_problem = create_problem (kind, SIDE);
    double times[N_VARIANTS];

    for (int round = 0; round < ROUND_COUNT; round++) {
      for (Variant variant = PLAIN; variant < N_VARIANTS; variant++) {
        g_autoptr (GwProblem) problem = create_variant (base_problem, variant);
        const double time = measure_seconds_per_move (
          problem, variant == RECORDED ? GW_WITH_TRACE : GW_WITHOUT_TRACE);

        times[variant] = round == 0 ? time : MIN (times[variant], time);
      }
    }
    printf ("%-8s %9.2f %8.2f %8.2f %8.2f %10.2f %8.2f\n", grid_kind_get_name (kind),
            times[PLAIN] * 1e9, times[SEVERAL_STARTS] / times[PLAIN], times[KING] / times[PLAIN],
            times[KNIGHT] / times[PLAIN], times[COMPONENTS] / times[PLAIN],
            times[RECORDED] / times[PLAIN]);
  }
  return 0;
}
