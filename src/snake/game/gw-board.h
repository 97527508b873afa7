/* The snake and its food: the state that is visible to a human or a pilot. A value type. */

#pragma once

#include "snake/game/gw-walls.h"

constexpr int GW_BOARD_MAX_CELLS = GW_BOARD_MAX_SIDE * GW_BOARD_MAX_SIDE;
constexpr int GW_BOARD_MAX_INDICES =
  (GW_BOARD_MAX_SIDE + 2 * GW_GRID_BORDER) * (GW_BOARD_MAX_SIDE + 2 * GW_GRID_BORDER);
constexpr GwCellIndex GW_NO_FOOD = 0; /* A border index, so never a board cell. */

/* What a move collides with. */
typedef enum {
  GW_OBSTACLE_NONE,
  GW_OBSTACLE_EDGE,
  GW_OBSTACLE_BODY,
  GW_OBSTACLE_WALL,
} GwObstacle;

/* The body is a queue in a ring buffer: the head is at the back and the tail at the front. */
typedef struct {
  GwGrid shape; /* Dimensions only, for index arithmetic. It has no costs. */
  GwWalls walls;
  GwCellIndex food;
  uint32_t length;
  uint32_t tail_slot;
  uint16_t ring[GW_BOARD_MAX_CELLS];
  uint16_t slots[GW_BOARD_MAX_INDICES]; /* By GwCellIndex: ring index + 1, or 0 if free. */
} GwBoard;

/* Initializes a board with a horizontal body of @length, from 1 to @column_count − 1, and no
 * food. */
void gw_board_init (GwBoard *self, int32_t row_count, int32_t column_count, uint32_t length);

/* Initializes a board with a copy of @walls, a body of length 1 at their start, and no food. */
void gw_board_init_with_walls (GwBoard *self, int32_t row_count, int32_t column_count,
                               const GwWalls *walls);

/* Returns what a move in @direction collides with. */
GwObstacle gw_board_find_obstacle (const GwBoard *self, GwDirection direction);

/* Returns the number of moves without an obstacle, and stores the first in @first if there is
 * one. */
uint32_t gw_board_count_open_moves (const GwBoard *self, GwDirection *first);

/* Returns the direction from @from to the adjacent cell @to. */
GwDirection gw_board_get_direction (const GwBoard *self, GwCellIndex from, GwCellIndex to);

/* Returns the reachable free cell with the zero-based row-major @rank. */
GwCellIndex gw_board_find_free_cell (const GwBoard *self, uint32_t rank);

/* Removes the tail segment. */
void gw_board_drop_tail (GwBoard *self);

/* Moves the head to @cell, which must have no obstacle. Returns whether the snake ate. */
bool gw_board_advance (GwBoard *self, GwCellIndex cell);

/* Returns whether at least one cell is a wall. */
static inline bool
gw_board_has_walls (const GwBoard *self)
{
  return self->walls.wall_count > 0;
}

/* Returns the number of cells that the snake can reach, which is the length that wins. */
static inline uint32_t
gw_board_count_cells (const GwBoard *self)
{
  if (gw_board_has_walls (self))
    return self->walls.reachable_count;
  return (uint32_t) (self->shape.row_count * self->shape.column_count);
}

/* @segment_index is 0 for the head and length − 1 for the tail. */
static inline GwCellIndex
gw_board_get_segment (const GwBoard *self, uint32_t segment_index)
{
  return self->ring[(self->tail_slot + self->length - 1 - segment_index) % GW_BOARD_MAX_CELLS];
}

/* Return the cells of the head and of the tail. */
static inline GwCellIndex
gw_board_get_head (const GwBoard *self)
{
  return gw_board_get_segment (self, 0);
}

static inline GwCellIndex
gw_board_get_tail (const GwBoard *self)
{
  return self->ring[self->tail_slot];
}

/* Returns the head's neighbor in @direction, which can be a border cell. */
static inline GwCellIndex
gw_board_get_adjacent_cell (const GwBoard *self, GwDirection direction)
{
  return gw_board_get_head (self) +
         (GwCellIndex) gw_grid_get_index_offset (&self->shape, direction);
}

/* The first move that could enter @cell if the snake did not eat: 1 for the tail, which
 * leaves as the head arrives, and 0 for a free cell. */
static inline uint32_t
gw_board_count_moves_until_free (const GwBoard *self, GwCellIndex cell)
{
  const uint32_t slot = self->slots[cell];

  return slot == 0 ? 0 : (slot - 1 - self->tail_slot) % GW_BOARD_MAX_CELLS + 1;
}

/* Returns whether the move from @from to @to swaps the two cells of a snake of length 2. */
static inline bool
gw_board_turns_back (const GwBoard *self, GwCellIndex from, GwCellIndex to)
{
  return self->length == 2 && from == gw_board_get_head (self) && to == gw_board_get_tail (self);
}

/* Returns the segment at @queue_index, where 0 is the tail. */
static inline GwCell
gw_board_get_queued_cell (const GwBoard *self, uint32_t queue_index)
{
  return gw_grid_index_to_cell (&self->shape,
                                gw_board_get_segment (self, self->length - 1 - queue_index));
}
