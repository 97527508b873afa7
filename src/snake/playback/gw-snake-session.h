/* A game with its pilot and a move log for undo. */

#pragma once

#include "snake/game/gw-game.h"
#include "snake/pilots/gw-pilot.h"
#include "snake/programs/gw-route-runner.h"
#include "snake/render/gw-snake-underlay.h"

/* The longest time, in microseconds, that one main loop iteration spends on a pending plan. */
constexpr int GW_PLANNING_SLICE = 4000;

/* When one of the plan's searches was run. */
typedef struct {
  GwProblem *problem;
  uint32_t move_count; /* The game's move count at that time. */
} GwSearchTimestamp;

typedef struct {
  GwGame game;
  bool has_pilot;
  GwPilotKind kind;
  GwPilot *pilot;
  GwGame pilot_game;  /* Equals `game`, except while the pilot repeats its decisions after undo. */
  const GwPlan *plan; /* For the next move. nullptr without a pilot, and at the end. */
  GwSearchTimestamp search_timestamps[GW_PLAN_MAX_SEARCHES];
  GArray *log;
  GwRouteRunner route_runner; /* For GW_PILOT_PROGRAM. It is reset whenever `pilot` is freed. */
} GwSnakeSession;

/* Starts a game with @setup, keeping the pilot settings. Zero-initialize @self before the first
 * call. */
void gw_snake_session_start (GwSnakeSession *self, GwGameSetup setup);

/* Cancels any run of a program, and frees the pilot, the log and the search timestamps. */
void gw_snake_session_clear (GwSnakeSession *self);

/* Replaces the pilot with one of @kind, which is enabled if @has_pilot is set. */
void gw_snake_session_set_pilot (GwSnakeSession *self, bool has_pilot, GwPilotKind kind);

/* Returns whether the plan of @self is still pending, and so has no move. */
bool gw_snake_session_is_planning (const GwSnakeSession *self);

/* Does a bounded part of the pending planning of @self. Call it only while that is pending. */
void gw_snake_session_continue_planning (GwSnakeSession *self);

/* Makes and logs a move. With a pilot, @direction must be the move of a plan that is not pending.
 */
void gw_snake_session_move (GwSnakeSession *self, GwDirection direction);

/* Returns a new string with one of RDLU for each move so far. */
char *gw_snake_session_get_move_string (const GwSnakeSession *self);

/* Returns a new problem for displaying the plan's search at @search_index, and initializes
 * @underlay with the board that it searched. */
GwProblem *gw_snake_session_rebuild_search (const GwSnakeSession *self, uint32_t search_index,
                                            GwSnakeUnderlay *underlay);

/* Undoes the last move. A built-in pilot that made it plans the same move again. */
void gw_snake_session_undo_move (GwSnakeSession *self);
