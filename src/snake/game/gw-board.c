#include "snake/game/gw-board.h"

static void
add_head (GwBoard *self, GwCellIndex cell)
{
  const uint32_t slot = (self->tail_slot + self->length) % GW_BOARD_MAX_CELLS;

  self->ring[slot] = (uint16_t) cell;
  self->slots[cell] = (uint16_t) (slot + 1);
  self->length++;
}

void
gw_board_init (GwBoard *self, int32_t row_count, int32_t column_count, uint32_t length)
{
  const GwCell head = { row_count / 2, MIN (column_count / 2, column_count - (int32_t) length) };

  g_assert (MIN (row_count, column_count) >= GW_BOARD_MIN_SIDE &&
            MAX (row_count, column_count) <= GW_BOARD_MAX_SIDE);
  g_assert (length >= 1 && length < (uint32_t) column_count);

  *self = (GwBoard){ .shape = { .row_count = row_count,
                                .column_count = column_count,
                                .stride = column_count + 2 * GW_GRID_BORDER } };
  for (uint32_t i = length; i > 0; i--)
    add_head (self, gw_grid_cell_to_index (&self->shape, head) + i - 1);
}

void
gw_board_init_with_walls (GwBoard *self, int32_t row_count, int32_t column_count,
                          const GwWalls *walls)
{
  gw_board_init (self, row_count, column_count, 1);
  gw_board_drop_tail (self);
  self->walls = *walls;
  add_head (self, gw_grid_cell_to_index (&self->shape, walls->start));
}

GwObstacle
gw_board_find_obstacle (const GwBoard *self, GwDirection direction)
{
  const GwCellIndex cell = gw_board_get_adjacent_cell (self, direction);
  const GwCell position = gw_grid_index_to_cell (&self->shape, cell);

  if (!gw_grid_contains (&self->shape, position))
    return GW_OBSTACLE_EDGE;
  if (gw_walls_contains (&self->walls, position))
    return GW_OBSTACLE_WALL;
  if (gw_board_count_moves_until_free (self, cell) > 1 ||
      gw_board_turns_back (self, gw_board_get_head (self), cell))
    return GW_OBSTACLE_BODY;
  return GW_OBSTACLE_NONE;
}

uint32_t
gw_board_count_open_moves (const GwBoard *self, GwDirection *first)
{
  uint32_t count = 0;

  for (GwDirection move = GW_RIGHT; move <= GW_UP; move++) {
    if (gw_board_find_obstacle (self, move) == GW_OBSTACLE_NONE && count++ == 0)
      *first = move;
  }
  return count;
}

GwDirection
gw_board_get_direction (const GwBoard *self, GwCellIndex from, GwCellIndex to)
{
  if (to > from)
    return to - from == (GwCellIndex) self->shape.stride ? GW_DOWN : GW_RIGHT;
  return from - to == (GwCellIndex) self->shape.stride ? GW_UP : GW_LEFT;
}

GwCellIndex
gw_board_find_free_cell (const GwBoard *self, uint32_t rank)
{
  for (GwCell position = { 0, 0 }; position.row < self->shape.row_count; position.row++) {
    for (position.column = 0; position.column < self->shape.column_count; position.column++) {
      const GwCellIndex cell = gw_grid_cell_to_index (&self->shape, position);

      if (self->slots[cell] == 0 && gw_walls_is_reachable (&self->walls, position) && rank-- == 0)
        return cell;
    }
  }
  g_assert_not_reached ();
}

void
gw_board_drop_tail (GwBoard *self)
{
  self->slots[gw_board_get_tail (self)] = 0;
  self->tail_slot = (self->tail_slot + 1) % GW_BOARD_MAX_CELLS;
  self->length--;
}

bool
gw_board_advance (GwBoard *self, GwCellIndex cell)
{
  const bool eats = cell == self->food;

  if (eats)
    self->food = GW_NO_FOOD;
  else
    gw_board_drop_tail (self);
  add_head (self, cell);
  return eats;
}
