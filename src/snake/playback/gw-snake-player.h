/* The Snake tab's model: a game, its pilot and its speed.
 *
 * Signal: "changed", after any visible change. Property: "best-scores", an a{su} keyed by
 * "ROWSxCOLS". */

#pragma once

#include "io/gw-step-timer.h"
#include "snake/playback/gw-snake-session.h"
#include "snake/render/gw-snake-scene.h"

#include <glib-object.h>

#define GW_TYPE_SNAKE_PLAYER (gw_snake_player_get_type ())
G_DECLARE_FINAL_TYPE (GwSnakePlayer, gw_snake_player, GW, SNAKE_PLAYER, GObject)

/* Returns a new player, paused on a 12 × 12 board with the first pilot enabled. @clock is used only
 * to enforce GW_FRAME_BUDGET. @seed determines the seeds of its games. */
GwSnakePlayer *gw_snake_player_new (GwClockFunc clock, uint32_t seed);

/* Returns the borrowed session. */
const GwSnakeSession *gw_snake_player_get_session (GwSnakePlayer *self);

/* Returns a scene that is valid until the next change, with the plan if @with_search is set. */
GwSnakeScene gw_snake_player_get_scene (GwSnakePlayer *self, bool with_search);

/* Returns whether the pilot that steers finds the food by BFS. */
bool gw_snake_player_has_bfs_pilot (GwSnakePlayer *self);

/* Returns the final state of the plan's first search, borrowed until the next change, or nullptr if
 * there is no search or it is too long to repeat within a frame. */
GwStepState *gw_snake_player_get_search_state (GwSnakePlayer *self);

/* Each starts a paused game with a new seed: on the current board, or on a board of @row_count ×
 * @column_count without walls. */
void gw_snake_player_new_game (GwSnakePlayer *self);
void gw_snake_player_resize (GwSnakePlayer *self, int32_t row_count, int32_t column_count);

/* Starts a paused game with the current seed on @grid, from @start. Careful replaces a pilot that
 * does not support walls. On failure, sets @error and keeps the game. */
[[nodiscard]] bool gw_snake_player_set_grid (GwSnakePlayer *self, const GwGrid *grid, GwCell start,
                                             GError **error);

/* Starts a paused game on the current board with the decimal seed in @text. On failure, sets @error
 * and keeps the game. */
[[nodiscard]] bool gw_snake_player_set_seed_text (GwSnakePlayer *self, const char *text,
                                                  GError **error);

/* Returns whether a pilot's game has ended and the next GwPilotKind can play its board. */
bool gw_snake_player_has_next_pilot (GwSnakePlayer *self);

/* Plays the same seed with the next pilot, if there is one. */
void gw_snake_player_try_next_pilot (GwSnakePlayer *self);

/* Gives the current game to the pilot @kind, or pauses it for a human if @has_pilot is false.
 * Does nothing if @kind does not support the board's walls, or needs a program and @self has
 * none. */
void gw_snake_player_set_pilot (GwSnakePlayer *self, bool has_pilot, GwPilotKind kind);

/* Refs @program, and starts a paused game on the same board and seed with it as the pilot. */
void gw_snake_player_set_program (GwSnakePlayer *self, GwPreparedProgram *program);

/* Returns the borrowed program of @self, or nullptr. */
GwPreparedProgram *gw_snake_player_get_program (GwSnakePlayer *self);

/* Queues @direction, disables the pilot and plays. If a pilot was paused, makes one move and stays
 * paused. A reversal is ignored. */
void gw_snake_player_steer (GwSnakePlayer *self, GwDirection direction);

/* Get and set the playing state. Playing a finished game starts a new one. After a failure
 * of the program, playing or stepping runs it again. */
bool gw_snake_player_is_playing (GwSnakePlayer *self);
void gw_snake_player_set_playing (GwSnakePlayer *self, bool playing);

/* Get and set the speed in moves per second. Taking over limits it to the last speed that was
 * set without a pilot. */
double gw_snake_player_get_speed (GwSnakePlayer *self);
void gw_snake_player_set_speed (GwSnakePlayer *self, double speed);

/* Make or undo one move, and pause. */
void gw_snake_player_step (GwSnakePlayer *self);
void gw_snake_player_undo_move (GwSnakePlayer *self);

/* Makes the moves that are due by @frame_time, in microseconds. */
void gw_snake_player_tick (GwSnakePlayer *self, int64_t frame_time);

/* Returns the best score for the current board size, among games with no pilot move and no undo. */
uint32_t gw_snake_player_get_best_score (GwSnakePlayer *self);
