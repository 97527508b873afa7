#include "bench-search-support.h"

#include "generate/gw-generate.h"

#include <time.h>

constexpr uint32_t SEED = 1;

const char *
grid_kind_get_name (GridKind kind)
{
  static const char *const names[N_GRID_KINDS] = { "open", "scatter", "maze", "rooms", "terrain" };

  return names[kind];
}

GwProblem *
create_problem (GridKind kind, int32_t side)
{
  static const GwGenerator generators[N_GRID_KINDS] = {
    [GRID_KIND_SCATTER] = GW_GENERATOR_SCATTER,
    [GRID_KIND_MAZE] = GW_GENERATOR_MAZE,
    [GRID_KIND_ROOMS] = GW_GENERATOR_ROOMS,
    [GRID_KIND_TERRAIN] = GW_GENERATOR_TERRAIN,
  };
  g_autoptr (GwGrid) grid = nullptr;

  if (kind != GRID_KIND_OPEN)
    return gw_generate (generators[kind], side, side, SEED, nullptr, nullptr);

  grid = gw_grid_new (side, side);
  return gw_problem_new (grid, (GwCell){ 0, 0 }, &(GwCell){ side - 1, side - 1 }, 1,
                         GW_SEARCH_CONFIG_DEFAULT);
}

GwProblem *
create_unsolvable_problem (GridKind kind, int32_t side)
{
  g_autoptr (GwProblem) base_problem = create_problem (kind, side);
  g_autoptr (GwGrid) grid = gw_grid_copy (base_problem->grid);

  for (GwDirection direction = GW_RIGHT; direction <= GW_UP; direction++)
    gw_grid_set_cost (grid, gw_cell_get_neighbor (base_problem->goals[0], direction), GW_WALL);
  return gw_problem_new (grid, base_problem->starts[0], base_problem->goals, 1,
                         base_problem->config);
}

GwProblem *
copy_with_algorithm (const GwProblem *base_problem, GwAlgorithm algorithm, bool diagonal)
{
  GwProblem template = *base_problem;

  template.config.algorithm = algorithm;
  template.config.moves = diagonal ? GW_MOVES_DIAGONAL : GW_MOVES_ORTHOGONAL;
  return gw_problem_new_from_template (&template);
}

double
get_cpu_seconds (void)
{
  return (double) clock () / CLOCKS_PER_SEC;
}

uint32_t
solve_once (GwProblem *problem, GwTraceMode trace_mode)
{
  g_autoptr (GwSearch) search = gw_search_new ();

  gw_search_start (search, problem, trace_mode);
  gw_search_run (search, GW_ALL_STEPS);
  if (trace_mode == GW_WITH_TRACE)
    gw_search_trace_unref (gw_search_take_trace (search));
  else
    g_free (gw_search_build_path (search));
  return gw_search_get_step_count (search);
}
