#include "search/gw-search-optimum.h"

#include "search/gw-search.h"

bool
gw_search_config_may_be_suboptimal (const GwSearchConfig *config)
{
  return gw_search_config_uses_costs (config) &&
         (config->mistake != GW_MISTAKE_NONE || !gw_heuristic_is_admissible (config));
}

bool
gw_search_config_is_optimal (const GwSearchConfig *config)
{
  const GwAlgorithmTraits traits = gw_search_config_get_traits (config);

  return traits.uses_costs ? !gw_search_config_may_be_suboptimal (config)
                           : traits.frontier == GW_FRONTIER_QUEUE;
}

static GwProblem
create_optimal_template (const GwProblem *problem)
{
  GwProblem template = *problem;

  template.config.algorithm =
    gw_search_config_uses_costs (&problem->config) ? GW_ALGORITHM_DIJKSTRA : GW_ALGORITHM_BFS;
  template.config.mistake = GW_MISTAKE_NONE;
  return template;
}

GwProblem *
gw_problem_new_optimal (const GwProblem *problem)
{
  const GwProblem template = create_optimal_template (problem);

  return gw_problem_new_from_template (&template);
}

GwProblem *
gw_problem_new_flood (const GwProblem *problem)
{
  GwProblem template = create_optimal_template (problem);

  template.n_goals = 0;
  return gw_problem_new_from_template (&template);
}

/* A path enters the cell that the backward search leaves. @data is the grid's array of costs. */
static GwMoveResult
evaluate_backward_move (const void *data, GwCellIndex from, GwCellIndex to, uint32_t depth)
{
  return (GwMoveResult){ .cost = ((const uint16_t *) data)[from] };
}

static GwProblem *
create_backward_flood (const GwProblem *problem)
{
  g_autoptr (GBytes) costs = g_bytes_new_static (
    problem->grid->costs, gw_grid_get_index_count (problem->grid) * sizeof (uint16_t));
  GwProblem template = create_optimal_template (problem);

  template.starts = problem->goals;
  template.n_starts = problem->n_goals;
  template.n_goals = 0;
  template.constraint =
    (GwMoveConstraint){ evaluate_backward_move, costs, .max_cost = problem->max_cell_cost };
  return gw_problem_new_from_template (&template);
}

GwOptimum
gw_optimum_compute (const GwProblem *problem, const GwHeuristic *heuristic)
{
  const GwGrid *grid = problem->grid;
  const GwAlgorithmTraits traits = gw_search_config_get_traits (&problem->config);
  g_autoptr (GwProblem) flood = create_backward_flood (problem);
  g_autoptr (GwSearch) search = gw_search_new ();
  GwOptimum self = { UINT64_MAX, g_new0 (bool, gw_grid_get_index_count (grid)) };

  gw_search_start (search, flood, GW_WITHOUT_TRACE);
  gw_search_run (search, GW_ALL_STEPS);

  for (uint32_t i = 0; i < problem->n_starts; i++) {
    const GwCellIndex start = gw_grid_cell_to_index (grid, problem->starts[i]);

    if (gw_search_has_visited (search, start))
      self.minimum_cost = MIN (self.minimum_cost, gw_search_get_cost (search, start));
  }
  for (GwCell cell = { 0, 0 }; cell.row < grid->row_count; cell.row++) {
    for (cell.column = 0; cell.column < grid->column_count; cell.column++) {
      const GwCellIndex index = gw_grid_cell_to_index (grid, cell);

      self.overestimates[index] =
        gw_search_has_visited (search, index) &&
        gw_traits_weight_estimate (traits, gw_heuristic_estimate (heuristic, cell, index)) >
          gw_search_get_cost (search, index);
    }
  }
  return self;
}

void
gw_optimum_clear (GwOptimum *self)
{
  g_clear_pointer (&self->overestimates, g_free);
}
