/* The rules of the snake game. GwGame contains no pointers, so assignment copies it. */

#pragma once

#include "snake/game/gw-board.h"

constexpr int GW_GAME_DEFAULT_SIDE = 32;
/* A pilot stalls after this many moves per board cell without eating. */
constexpr uint32_t GW_GAME_STALL_FACTOR = 4;

typedef struct {
  int32_t row_count;
  int32_t column_count;
  uint32_t length;
  uint32_t seed;
  GwWalls walls; /* With walls, @length must be 1. */
} GwGameSetup;

/* The position of every food. The snake's length determines the free cell count, so all random
 * numbers are drawn at initialization. */
typedef struct {
  uint16_t ranks[GW_BOARD_MAX_CELLS]; /* By snake length: a free cell's row-major rank. */
} GwFoodSequence;

typedef enum {
  GW_GAME_PLAYING,
  GW_GAME_WON,
  GW_GAME_DIED,
  GW_GAME_STALLED,
} GwGameResult;

typedef enum {
  GW_SOURCE_HUMAN,
  GW_SOURCE_PILOT,
} GwMoveSource;

typedef struct {
  GwGameSetup setup;
  GwBoard board;
  GwFoodSequence food_sequence;
  GwGameResult result;
  uint32_t move_count;
  uint32_t moves_since_food; /* Counts pilot moves only. */

  /* The last move. A fatal move is counted but does not change the board. */
  GwDirection heading;
  GwObstacle obstacle;
  bool ate;
  GwCellIndex old_tail;
} GwGame;

/* Returns 5, or the maximum length for @column_count if that is less. */
uint32_t gw_game_get_default_length (int32_t column_count);

/* Sets the size, walls and length of @self from @grid, and keeps the seed. With walls, the snake
 * starts at @start with length 1; without, it starts as on any other board of that size. Returns
 * false, sets @error and leaves @self unchanged if a side is out of range or @start is enclosed. */
[[nodiscard]] bool gw_game_setup_set_grid (GwGameSetup *self, const GwGrid *grid, GwCell start,
                                           GError **error);

/* Initializes a game with food positions generated from the seed of @setup. */
void gw_game_init (GwGame *self, GwGameSetup setup);

/* Initializes a game with a copy of @food_sequence. */
void gw_game_init_with_food (GwGame *self, GwGameSetup setup, const GwFoodSequence *food_sequence);

/* Moves in @direction. The result must be GW_GAME_PLAYING. Stalling depends on @move_source. */
void gw_game_move (GwGame *self, GwDirection direction, GwMoveSource move_source);

/* The number of foods eaten. */
uint32_t gw_game_get_score (const GwGame *self);

/* Returns the static JSON name of @result, such as "won". */
const char *gw_game_result_get_name (GwGameResult result);
