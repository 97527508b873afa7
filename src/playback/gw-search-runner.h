/* Records the traces of problems: small ones synchronously, large ones on one worker thread,
 * where a newer request supersedes them. Emits "changed" when a trace is added or removed, and
 * "operation-started" (GwOperation) when the worker starts. */

#pragma once

#include "io/gw-operation.h"
#include "search/gw-search-trace.h"

constexpr int GW_MAX_PANES = 2;

#define GW_TYPE_SEARCH_RUNNER (gw_search_runner_get_type ())
G_DECLARE_FINAL_TYPE (GwSearchRunner, gw_search_runner, GW, SEARCH_RUNNER, GObject)

/* Requests traces for @problems and references them; the second may be nullptr. The trace of an
 * unchanged problem is kept. */
void gw_search_runner_request (GwSearchRunner *self, GwProblem *const problems[GW_MAX_PANES]);

/* Returns whether the user cancelled the search. A new problem or gw_search_runner_resume()
 * resets this. */
bool gw_search_runner_is_cancelled (GwSearchRunner *self);

/* Restarts a cancelled search. */
void gw_search_runner_resume (GwSearchRunner *self);

/* Returns the borrowed problem of pane @pane_index, or nullptr if the pane is unused. */
GwProblem *gw_search_runner_get_problem (GwSearchRunner *self, uint32_t pane_index);

/* Returns the borrowed trace of pane @pane_index, or nullptr if it is not recorded yet. */
GwSearchTrace *gw_search_runner_get_trace (GwSearchRunner *self, uint32_t pane_index);

/* Returns whether every requested problem has a trace. */
bool gw_search_runner_is_complete (GwSearchRunner *self);
