/* A move set together with the index offset of each move on one grid. */

#pragma once

#include "grid/gw-move-set.h"
#include "grid/gw-problem.h"

typedef struct {
  uint32_t count;
  GwCellIndex offsets[GW_MAX_MOVE_COUNT]; /* Added to a cell's index, modulo 2³². */
  GwMove items[GW_MAX_MOVE_COUNT];
} GwIndexedMoves;

/* Returns the moves of @problem in the order in which its search examines them. That is the
 * reverse of the neighbor order for DFS, so that the first neighbor is on top of the stack. */
static inline GwIndexedMoves
gw_indexed_moves_create (const GwProblem *problem)
{
  const GwMoveSet set = gw_move_set_create (&problem->config);
  const bool is_reversed =
    gw_traits_reverses_neighbors (gw_search_config_get_traits (&problem->config));
  GwIndexedMoves moves = { .count = set.move_count };

  for (uint32_t i = 0; i < moves.count; i++) {
    const GwMove move = set.moves[is_reversed ? moves.count - 1 - i : i];

    moves.items[i] = move;
    moves.offsets[i] = (GwCellIndex) (move.delta.row * problem->grid->stride + move.delta.column);
  }
  return moves;
}
