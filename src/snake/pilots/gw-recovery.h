/* Restores a pilot's invariant after a handover: searches for moves that put the body on one of the
 * pilot's guides, and otherwise plays as `careful` and retries. See docs/pilots.md. */

#pragma once

#include "snake/pilots/gw-planner.h"

/* Returns a new, idle recovery, for the `recovery` field of a planner. */
GwRecovery *gw_recovery_new (void);

/* Frees @self. */
void gw_recovery_free (GwRecovery *self);

/* Fills in the cleared plan of @planner for @board, whose body breaks the pilot's invariant.
 * @guides are the @guide_count candidates, at most GW_N_CYCLES; their exits must outlive the plan.
 *
 * If a search is scheduled, this only starts it, and the plan is GW_REASON_PENDING, with no
 * moves. Call it again with the same arguments once gw_recovery_step() returns false. */
void gw_recovery_make_plan (GwPlanner *planner, const GwBoard *board, const GwGuide *guides,
                            uint32_t guide_count);

/* Expands one layer of the pending search of @self on @board. Returns whether work remains. */
bool gw_recovery_step (GwRecovery *self, const GwBoard *board);

/* Returns whether the latest plan of @self for a snake as long as that of @board depended on an
 * earlier failed search, and so not on the board alone. */
bool gw_recovery_has_history (const GwRecovery *self, const GwBoard *board);
