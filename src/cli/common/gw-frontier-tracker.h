/* The frontier of a search while its steps are read in order. A GwStepState lists its whole
 * frontier anew, whereas a tracker applies only each step's changes. */

#pragma once

#include "search/gw-step-state.h"

typedef struct GwFrontierTracker GwFrontierTracker;

/* Returns a new tracker at step 0 of @trace, which it borrows. */
GwFrontierTracker *gw_frontier_tracker_new (GwSearchTrace *trace);

/* Frees @self. */
void gw_frontier_tracker_free (GwFrontierTracker *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwFrontierTracker, gw_frontier_tracker_free)

/* Moves @self to @step_state, which must not precede the state of the previous call. */
void gw_frontier_tracker_advance (GwFrontierTracker *self, GwStepState *step_state);

/* Returns the GwFrontierEntry items of the frontier in dequeue order: those of the goals' queue of
 * a bidirectional search if @is_from_goal, or else the others. @self owns the sequence. */
GSequence *gw_frontier_tracker_get_entries (const GwFrontierTracker *self, bool is_from_goal);
