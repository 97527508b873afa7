/* The true distances and costs of a problem, which the result of its own search is compared with.
 */

#pragma once

#include "search/gw-heuristic.h"

typedef struct {
  GwCost minimum_cost; /* UINT64_MAX if there is no path. */
  bool *overestimates; /* By GwCellIndex: the weighted h exceeds the minimum cost to a goal. */
} GwOptimum;

/* Whether @config is Dijkstra or A* with a mistake or with an inadmissible heuristic. */
bool gw_search_config_may_be_suboptimal (const GwSearchConfig *config);

/* Whether the search of @config always finds the fewest moves, or the least cost if it uses costs.
 */
bool gw_search_config_is_optimal (const GwSearchConfig *config);

/* Searches backward from the goals of @problem, whose h is @heuristic. @problem must have a goal.
 * The caller clears the result. */
GwOptimum gw_optimum_compute (const GwProblem *problem, const GwHeuristic *heuristic);
void gw_optimum_clear (GwOptimum *self);

/* Returns a new problem with the endpoints and moves of @problem, whose search finds shortest
 * paths: Dijkstra if @problem uses costs, and otherwise BFS. */
GwProblem *gw_problem_new_optimal (const GwProblem *problem);

/* The same without goals, so that its search gives every reachable cell its distance. */
GwProblem *gw_problem_new_flood (const GwProblem *problem);
