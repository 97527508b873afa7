#include "playback/gw-comparison-config.h"

#include "search/gw-heuristic.h"

/* Returns @config with a weight of 1, and with the default heuristic if it still overestimates. */
static GwSearchConfig
make_admissible (GwSearchConfig config)
{
  config.weight_tenths = GW_WEIGHT_ONE;
  if (!gw_heuristic_is_admissible (&config))
    config.heuristic = GW_HEURISTIC_DEFAULT;
  return config;
}

GwSearchConfig
gw_choose_comparison_config (const GwProblem *problem)
{
  GwSearchConfig config = problem->config;

  if (config.mistake != GW_MISTAKE_NONE)
    config.mistake = GW_MISTAKE_NONE;
  else if (config.algorithm == GW_ALGORITHM_ASTAR && !gw_heuristic_is_admissible (&config))
    config = make_admissible (config);
  else if (config.algorithm == GW_ALGORITHM_BFS)
    config.algorithm = problem->max_cell_cost > GW_FLOOR && !config.finds_components
                         ? GW_ALGORITHM_DIJKSTRA
                         : GW_ALGORITHM_DFS;
  else if (config.algorithm == GW_ALGORITHM_DFS || config.algorithm == GW_ALGORITHM_BIDIRECTIONAL)
    config.algorithm = GW_ALGORITHM_BFS;
  else
    config.algorithm =
      config.algorithm == GW_ALGORITHM_ASTAR ? GW_ALGORITHM_DIJKSTRA : GW_ALGORITHM_ASTAR;
  return config;
}

GwSearchConfig
gw_adapt_comparison_config (GwSearchConfig config, const GwProblem *problem)
{
  if (problem->config.finds_components && !gw_algorithm_allows_components (config.algorithm))
    return gw_choose_comparison_config (problem);

  config.moves = problem->config.moves;
  config.finds_components = problem->config.finds_components;
  return gw_search_config_normalize (config);
}
