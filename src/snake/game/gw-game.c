#include "snake/game/gw-game.h"

#include "base/gw-error.h"

#include <glib/gi18n.h>

static constexpr int DEFAULT_LENGTH = 5;

uint32_t
gw_game_get_default_length (int32_t column_count)
{
  return (uint32_t) MIN (DEFAULT_LENGTH, column_count - 1);
}

bool
gw_game_setup_set_grid (GwGameSetup *self, const GwGrid *grid, GwCell start, GError **error)
{
  GwWalls walls;

  if (MIN (grid->row_count, grid->column_count) < GW_BOARD_MIN_SIDE ||
      MAX (grid->row_count, grid->column_count) > GW_BOARD_MAX_SIDE)
    return gw_set_error (
      error, GW_ERROR_LIMIT,
      _ ("The grid is %d × %d, but each side of a snake board must be from %d to %d cells."),
      grid->row_count, grid->column_count, GW_BOARD_MIN_SIDE, GW_BOARD_MAX_SIDE);
  if (!gw_grid_is_open (grid, start))
    return gw_set_error (error, GW_ERROR_INVALID, _ ("The snake’s start must be an open cell."));

  gw_walls_init (&walls, grid, start);
  if (walls.reachable_count == 1)
    return gw_set_error (error, GW_ERROR_INVALID,
                         _ ("Walls enclose the start, so the snake has no cell to move to."));

  self->row_count = grid->row_count;
  self->column_count = grid->column_count;
  self->length = walls.wall_count > 0 ? 1 : gw_game_get_default_length (grid->column_count);
  self->walls = walls;
  return true;
}

static void
spawn_food (GwGame *self)
{
  GwBoard *board = &self->board;

  board->food = gw_board_find_free_cell (board, self->food_sequence.ranks[board->length]);
}

void
gw_game_init_with_food (GwGame *self, GwGameSetup setup, const GwFoodSequence *food_sequence)
{
  *self = (GwGame){ .setup = setup, .food_sequence = *food_sequence, .heading = GW_DOWN };
  if (setup.walls.wall_count > 0) {
    g_assert (setup.length == 1);
    gw_board_init_with_walls (&self->board, setup.row_count, setup.column_count, &setup.walls);
  } else {
    gw_board_init (&self->board, setup.row_count, setup.column_count, setup.length);
  }
  self->old_tail = gw_board_get_tail (&self->board);
  spawn_food (self);
}

void
gw_game_init (GwGame *self, GwGameSetup setup)
{
  const int32_t cell_count = setup.walls.wall_count > 0 ? (int32_t) setup.walls.reachable_count
                                                        : setup.row_count * setup.column_count;
  g_autoptr (GRand) rand = g_rand_new_with_seed (setup.seed);
  GwFoodSequence food_sequence = {};

  g_assert (cell_count <= GW_BOARD_MAX_CELLS);

  for (int32_t length = (int32_t) setup.length; length < cell_count; length++)
    food_sequence.ranks[length] = (uint16_t) g_rand_int_range (rand, 0, cell_count - length);
  gw_game_init_with_food (self, setup, &food_sequence);
}

void
gw_game_move (GwGame *self, GwDirection direction, GwMoveSource move_source)
{
  GwBoard *board = &self->board;
  const uint32_t cell_count = gw_board_count_cells (board);

  g_assert (self->result == GW_GAME_PLAYING);

  self->move_count++;
  self->heading = direction;
  self->old_tail = gw_board_get_tail (board);
  self->obstacle = gw_board_find_obstacle (board, direction);
  self->ate = false;
  if (self->obstacle != GW_OBSTACLE_NONE) {
    self->result = GW_GAME_DIED;
    return;
  }

  self->ate = gw_board_advance (board, gw_board_get_adjacent_cell (board, direction));
  self->moves_since_food =
    self->ate || move_source == GW_SOURCE_HUMAN ? 0 : self->moves_since_food + 1;
  if (board->length == cell_count)
    self->result = GW_GAME_WON;
  else if (self->moves_since_food == GW_GAME_STALL_FACTOR * cell_count)
    self->result = GW_GAME_STALLED;
  else if (self->ate)
    spawn_food (self);
}

uint32_t
gw_game_get_score (const GwGame *self)
{
  return self->board.length - self->setup.length;
}

const char *
gw_game_result_get_name (GwGameResult result)
{
  static const char *const names[] = { "playing", "won", "died", "stalled" };

  return names[result];
}
