/* The table of moves that a search may make. The search knows the geometry of a move only from
 * this table, so a new move set is a new row in gw-move-set.c. */

#pragma once

#include "grid/gw-grid.h"
#include "grid/gw-search-config.h"

typedef struct {
  GwDirection direction;  /* Identifies the move within its set. */
  GwCell delta;           /* At most GW_GRID_BORDER cells along each axis. */
  bool needs_open_corner; /* Both cells beside the move must be open. */
  GwCost length;          /* Multiplies the cost of the entered cell. */
} GwMove;

typedef struct {
  uint32_t move_count;
  GwMove moves[GW_MAX_MOVE_COUNT];
} GwMoveSet;

/* Returns the moves of @config, in its neighbor order. */
GwMoveSet gw_move_set_create (const GwSearchConfig *config);

/* Returns the move of @self from @from to @to, which @self owns, or nullptr if it has none. */
const GwMove *gw_move_set_find_move (const GwMoveSet *self, GwCell from, GwCell to);

/* Whether a wall of @grid beside @self forbids that move from the cell at @from. */
static inline bool
gw_move_cuts_corner (const GwMove *self, const GwGrid *grid, GwCellIndex from)
{
  return self->needs_open_corner &&
         (grid->costs[from + (GwCellIndex) self->delta.column] == GW_WALL ||
          grid->costs[from + (GwCellIndex) (self->delta.row * grid->stride)] == GW_WALL);
}
