/* The search that Compare first shows in its second pane. */

#pragma once

#include "grid/gw-problem.h"

/* Returns the default configuration to compare with that of @problem. */
GwSearchConfig gw_choose_comparison_config (const GwProblem *problem);

/* Returns @config with the moves and the objective of @problem, which both panes share. Returns the
 * default configuration if the algorithm of @config cannot have that objective. */
GwSearchConfig gw_adapt_comparison_config (GwSearchConfig config, const GwProblem *problem);
