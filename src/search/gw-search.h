/* Runs a search. The window, the command line, the grader and the snake's pilots all use it. */

#pragma once

#include "search/gw-search-trace.h"

constexpr uint32_t GW_ALL_STEPS = UINT32_MAX;

typedef enum {
  GW_WITHOUT_TRACE,
  GW_WITH_TRACE,
} GwTraceMode;

/* Reuse one for many problems: it keeps its arrays between them. */
typedef struct GwSearch GwSearch;

GwSearch *gw_search_new (void);
void gw_search_free (GwSearch *self);

/* Takes a reference to @problem and enqueues its starts. @mode selects whether to record a trace.
 */
void gw_search_start (GwSearch *self, GwProblem *problem, GwTraceMode mode);

/* Performs up to @step_count more dequeues, and returns the status after them. */
GwSearchStatus gw_search_run (GwSearch *self, uint32_t step_count);

uint32_t gw_search_get_step_count (const GwSearch *self);

/* Whether @cell has been enqueued. */
bool gw_search_has_visited (const GwSearch *self, GwCellIndex cell);

/* Returns the number of moves from the start to the visited @cell. The problem must have a
 * GwMoveConstraint. */
uint32_t gw_search_get_depth (const GwSearch *self, GwCellIndex cell);

/* Returns the cost from a start to the visited @cell. The algorithm must use costs. */
GwCost gw_search_get_cost (const GwSearch *self, GwCellIndex cell);

/* For a problem that finds components: return how many have begun, and how many cells of
 * @component, counted from 0, have been dequeued. */
uint32_t gw_search_count_components (const GwSearch *self);
uint32_t gw_search_get_component_size (const GwSearch *self, uint32_t component);

/* Returns a new path to the goal, or nullptr unless one was found. */
GwPath *gw_search_build_path (const GwSearch *self);

/* Ends a search that was started with GW_WITH_TRACE. The caller owns the returned trace. */
GwSearchTrace *gw_search_take_trace (GwSearch *self);

/* Runs @problem for up to @step_count steps, and returns its new trace. A problem with
 * GwMoveConstraint.record_layers always runs to its end. */
GwSearchTrace *gw_search_record (GwProblem *problem, uint32_t step_count);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwSearch, gw_search_free)
