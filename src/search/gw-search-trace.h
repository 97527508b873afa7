/* The record of a search: each dequeued cell, and the outcome of each of its moves. A GwStepState
 * reads the state at any step from it. */

#pragma once

#include "search/gw-path.h"

typedef enum : uint8_t {
  GW_STATUS_RUNNING,
  GW_STATUS_FOUND,
  GW_STATUS_NO_PATH,
  GW_STATUS_EXHAUSTED,  /* The frontier is empty, and the problem has no goal. */
  GW_STATUS_STEP_LIMIT, /* A search with a mistake reached GW_MISTAKE_STEP_LIMIT. */
} GwSearchStatus;

/* What a step did with one move. A trace stores it in 4 bits. */
typedef enum : uint8_t {
  GW_MOVE_PENDING, /* The move has not been examined. */
  GW_MOVE_ENQUEUED,
  GW_MOVE_ENQUEUED_AGAIN, /* A mistake added a duplicate entry. */
  GW_MOVE_REPUSHED,       /* DFS moved the cell's entry to the top of the stack. */
  GW_MOVE_IMPROVED,       /* A cheaper entry replaced the cell's entry. */
  GW_MOVE_NOT_IMPROVED,
  GW_MOVE_VISITED,
  GW_MOVE_WALL,
  GW_MOVE_CORNER, /* A wall is beside the diagonal move. */
  GW_MOVE_OFF_GRID,
  GW_MOVE_REJECTED, /* By the problem's GwMoveConstraint. */
  GW_MOVE_MET,      /* The other side of a bidirectional search has visited the neighbor. */
} GwMoveOutcome;

/* Ref-counted and immutable, so threads may share it. */
typedef struct GwSearchTrace GwSearchTrace;

GwSearchTrace *gw_search_trace_ref (GwSearchTrace *self);
void gw_search_trace_unref (GwSearchTrace *self);

/* Returns the problem that was searched. @self keeps the reference. */
GwProblem *gw_search_trace_get_problem (const GwSearchTrace *self);
GwSearchStatus gw_search_trace_get_status (const GwSearchTrace *self);
uint32_t gw_search_trace_get_step_count (const GwSearchTrace *self);

/* Returns the path, which @self owns, or nullptr unless a goal was found. */
const GwPath *gw_search_trace_get_path (const GwSearchTrace *self);

/* Returns the cell that @step dequeued. @step is from 1 to the step count. */
GwCell gw_search_trace_get_dequeued (const GwSearchTrace *self, uint32_t step);

/* Returns the frontier's size after @step. */
uint32_t gw_search_trace_count_frontier (const GwSearchTrace *self, uint32_t step);

/* Returns the frontier's largest size after any step up to @step. */
uint32_t gw_search_trace_find_largest_frontier (const GwSearchTrace *self, uint32_t step);

/* Returns the traits that the search ran with: those of gw_problem_get_traits(). */
GwAlgorithmTraits gw_search_trace_get_traits (const GwSearchTrace *self);

/* Whether the goals' side of a bidirectional search reaches @cell. */
bool gw_search_trace_is_from_goal (const GwSearchTrace *self, GwCellIndex cell);

/* The next four are for a problem that finds components, which are numbered from 0. The first cell
 * of a component is enqueued at the end of the step that empties the frontier, or at step 0. A grid
 * without an open cell has no component and no step. */

/* Returns how many components have begun by the end of @step. */
uint32_t gw_search_trace_count_components (const GwSearchTrace *self, uint32_t step);

/* Whether @step ends by enqueuing the first cell of a component. False for any other problem. */
bool gw_search_trace_begins_component (const GwSearchTrace *self, uint32_t step);

/* Returns the component of the reached @cell. */
uint32_t gw_search_trace_find_component (const GwSearchTrace *self, GwCellIndex cell);

/* Returns how many cells of @component the whole trace dequeues. */
uint32_t gw_search_trace_get_component_size (const GwSearchTrace *self, uint32_t component);

/* Sets @cost to the minimum cost of any path. Returns false unless @self found a path and
 * gw_search_config_may_be_suboptimal() holds. */
bool gw_search_trace_get_minimum_cost (const GwSearchTrace *self, GwCost *cost);

/* Whether the weighted h of @cell exceeds its minimum cost to a goal. False unless the search is A*
 * and ran to its end. */
bool gw_search_trace_overestimates (const GwSearchTrace *self, GwCellIndex cell);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwSearchTrace, gw_search_trace_unref)

/* Whether @outcome created an entry in the frontier. */
static inline bool
gw_move_outcome_enqueues (GwMoveOutcome outcome)
{
  return outcome >= GW_MOVE_ENQUEUED && outcome <= GW_MOVE_IMPROVED;
}

/* Whether @outcome created an entry without replacing another. */
static inline bool
gw_move_outcome_grows_frontier (GwMoveOutcome outcome)
{
  return outcome == GW_MOVE_ENQUEUED || outcome == GW_MOVE_ENQUEUED_AGAIN;
}
