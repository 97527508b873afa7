/* A path from the start to some cell. */

#pragma once

#include "search/gw-cell-flags.h"
#include "search/gw-indexed-moves.h"

/* Free it with g_free(). */
typedef struct {
  GwCost cost;
  uint32_t move_count;
  GwCellIndex cells[]; /* @move_count + 1 cells, the start first. */
} GwPath;

/* Returns a new path of @move_count moves and cost 0. The caller fills in its cells. */
GwPath *gw_path_new (uint32_t move_count);

/* Returns a new path to @end, by following the parents in @flags back to a root. @end_flags
 * replaces the flags of @end itself. */
GwPath *gw_path_new_from_parents (const GwProblem *problem, const GwCellFlags *flags,
                                  GwCellIndex end, GwCellFlags end_flags);

/* Returns a new path of @problem: @forward, one move, and then @backward from its end to its
 * beginning. */
GwPath *gw_path_new_joined (const GwProblem *problem, const GwPath *forward,
                            const GwPath *backward);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwPath, g_free)
