/* The walls of a snake board. A value type: all zeros means a board without walls. */

#pragma once

#include "grid/gw-grid.h"

constexpr int GW_BOARD_MIN_SIDE = 4;
constexpr int GW_BOARD_MAX_SIDE = 64;

/* In each bit set, bit c of element r is the cell at row r and column c. */
typedef struct {
  uint64_t wall_bits[GW_BOARD_MAX_SIDE];
  uint64_t reachable_bits[GW_BOARD_MAX_SIDE]; /* The connected component of @start. */
  GwCell start;
  uint32_t wall_count;
  uint32_t reachable_count;
} GwWalls;

/* Initializes @self with the walls of @grid, whose sides must not exceed GW_BOARD_MAX_SIDE, and
 * flood-fills from the open cell @start. Cell costs are ignored. */
void gw_walls_init (GwWalls *self, const GwGrid *grid, GwCell start);

/* Sets the cost of each wall cell in @grid, which has the board's size, to GW_WALL. */
void gw_walls_copy_to_grid (const GwWalls *self, GwGrid *grid);

/* Returns whether @cell, which must be on the board, is a wall. */
static inline bool
gw_walls_contains (const GwWalls *self, GwCell cell)
{
  return (self->wall_bits[cell.row] >> cell.column & 1) != 0;
}

/* Returns whether there is a path from the start to @cell, which must be on the board. */
static inline bool
gw_walls_is_reachable (const GwWalls *self, GwCell cell)
{
  return self->wall_count == 0 || (self->reachable_bits[cell.row] >> cell.column & 1) != 0;
}
