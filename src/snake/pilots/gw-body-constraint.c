#include "snake/pilots/gw-body-constraint.h"

static GwMoveResult
evaluate_with_advancing_tail (const void *data, GwCellIndex from, GwCellIndex to, uint32_t depth)
{
  const GwBoard *board = data;
  GwRejectReason reject_reason = GW_REJECT_NONE;

  if (gw_board_count_moves_until_free (board, to) > depth)
    reject_reason = GW_REJECT_BODY;
  else if (gw_board_turns_back (board, from, to))
    reject_reason = GW_REJECT_TURNS_BACK;
  return (GwMoveResult){ .cost = GW_FLOOR, .reject_reason = (uint16_t) reject_reason };
}

static GwMoveResult
evaluate_with_fixed_tail (const void *data, GwCellIndex from, GwCellIndex to, uint32_t depth)
{
  return evaluate_with_advancing_tail (data, from, to, 1);
}

GwMoveConstraint
gw_body_constraint_create (const GwBoard *board, GwTailMode tail_mode)
{
  return (GwMoveConstraint){
    .evaluate =
      tail_mode == GW_TAIL_ADVANCES ? evaluate_with_advancing_tail : evaluate_with_fixed_tail,
    .data = g_bytes_new (board, sizeof *board),
    .max_cost = GW_FLOOR,
  };
}
