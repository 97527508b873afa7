/* The snake's body as a GwMoveConstraint. */

#pragma once

#include "grid/gw-problem.h"
#include "snake/game/gw-board.h"

typedef enum {
  /* The tail advances one cell per move, as it does until the snake eats. */
  GW_TAIL_ADVANCES,
  /* Of the body, only the tail cell can be entered, so the path is valid even if the snake eats. */
  GW_TAIL_FIXED,
} GwTailMode;

/* The values of GwMoveResult.reject_reason in the snake's move constraints. */
typedef enum {
  GW_REJECT_NONE,
  GW_REJECT_BODY,
  GW_REJECT_TURNS_BACK,
  GW_REJECT_WRONG_WAY,
  GW_REJECT_PRUNED,
} GwRejectReason;

/* Returns a constraint for @tail_mode whose data is a copy of @board. The caller unrefs the
 * data. */
GwMoveConstraint gw_body_constraint_create (const GwBoard *board, GwTailMode tail_mode);
