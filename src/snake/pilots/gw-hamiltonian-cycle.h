/* A Hamiltonian cycle of the board, which gives every cell a position in a cyclic order.
 *
 * A board with two odd sides has none. There, a corner and its diagonal neighbor share one
 * position, and a traversal visits either of them. */

#pragma once

#include "snake/game/gw-board.h"

constexpr int GW_N_CYCLES = 8; /* Four mirror images, each in two directions. */

typedef struct {
  uint32_t position_count;
  GwCellIndex shared_cells[2];              /* Both 0 unless both sides are odd. */
  uint16_t positions[GW_BOARD_MAX_INDICES]; /* By GwCellIndex. */
  uint8_t exits[GW_BOARD_MAX_INDICES]; /* By GwCellIndex: bit d is set if direction d follows the
                                          cycle. */
} GwHamiltonianCycle;

/* Returns a new cycle for @shape. @variant is less than GW_N_CYCLES. Free it with g_free(). */
GwHamiltonianCycle *gw_hamiltonian_cycle_new (const GwGrid *shape, uint32_t variant);

/* Returns the forward distance from @from to @to, from 0 to position_count − 1. */
static inline uint32_t
gw_hamiltonian_cycle_get_distance (const GwHamiltonianCycle *self, GwCellIndex from, GwCellIndex to)
{
  const uint32_t start = self->positions[from];
  const uint32_t end = self->positions[to];

  return end >= start ? end - start : end + self->position_count - start;
}

/* Returns whether @cell is one of the two cells that share a position. */
static inline bool
gw_hamiltonian_cycle_is_shared_cell (const GwHamiltonianCycle *self, GwCellIndex cell)
{
  return cell == self->shared_cells[0] || cell == self->shared_cells[1];
}

/* The `cycle` pilot's invariant. Returns whether the body of @board, from tail to head, has
 * increasing positions that span less than one traversal. */
bool gw_hamiltonian_cycle_holds_body (const GwHamiltonianCycle *self, const GwBoard *board);
