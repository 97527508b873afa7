/* A resumable beam search for moves after which every link of the body follows a directed edge. A
 * link is the step from one segment to the next, toward the head. See docs/pilots.md. */

#pragma once

#include "search/gw-path.h"
#include "snake/game/gw-board.h"

typedef struct GwRecoverySearch GwRecoverySearch;

/* Returns the number of links of the body of @board that are not edges of @exits. @exits is indexed
 * by GwCellIndex, and bit d is set if an edge leads out in GwDirection d. */
uint32_t gw_count_wrong_links (const GwBoard *board, const uint8_t *exits);

/* Returns a new search from the body of @board, for a path of 1 to @max_depth moves that avoids the
 * food and leaves no wrong link. It borrows @exits until it is freed. */
GwRecoverySearch *gw_recovery_search_new (const GwBoard *board, const uint8_t *exits,
                                          uint32_t max_depth);

/* Frees @self. */
void gw_recovery_search_free (GwRecoverySearch *self);

/* Expands one layer of @self. Returns false if the search has ended, with or without a path. */
bool gw_recovery_search_step (GwRecoverySearch *self);

/* Returns the path that @self found, which the caller frees, or nullptr. */
GwPath *gw_recovery_search_build_path (const GwRecoverySearch *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwRecoverySearch, gw_recovery_search_free)
