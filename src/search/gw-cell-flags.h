/* The search's state for one cell, in one byte. */

#pragma once

#include <stdint.h>

typedef uint8_t GwCellFlags;

enum : GwCellFlags {
  GW_FLAG_MOVE = 0x07,    /* The index, in the move set, of the move from the parent. */
  GW_FLAG_VISITED = 0x08, /* The cell has been enqueued. */
  GW_FLAG_CLOSED = 0x10,  /* The cell has been dequeued. */
  GW_FLAG_ROOT = 0x20,    /* The cell was enqueued without a parent. */
  GW_FLAG_GOAL = 0x40,    /* In a bidirectional search, also every cell reached from a goal. */
  GW_FLAG_PATH = 0x80,    /* Set only in a finished trace. */
};

/* A wall counts as visited and closed, so rejecting it needs no test of its own. No open cell has
 * this value, because a root has no move. */
constexpr GwCellFlags GW_FLAGS_WALL =
  GW_FLAG_VISITED | GW_FLAG_CLOSED | GW_FLAG_ROOT | GW_FLAG_MOVE;

constexpr uint32_t GW_N_FLAG_VALUES = 256;

/* Returns @flags as they are after their cell is enqueued by the move at @move_index. */
static inline GwCellFlags
gw_cell_flags_visit (GwCellFlags flags, uint32_t move_index)
{
  return (GwCellFlags) ((flags & GW_FLAG_GOAL) | GW_FLAG_VISITED | move_index);
}
