#pragma once

#include "snake/playback/gw-snake-player.h"

constexpr int GW_MAX_QUEUED_TURNS = 3;

struct _GwSnakePlayer {
  GObject parent_instance;

  GwClockFunc clock;
  GRand *seed_generator;
  GwSnakeSession session;
  GwPreparedProgram *program; /* Nullable. */
  GwStepState *search;        /* Cache of the last search drawn. */

  bool is_playing;
  GwStepTimer step_timer;
  double speed;
  double human_speed; /* The last speed set without a pilot, and the limit on taking over. */
  GwDirection turns[GW_MAX_QUEUED_TURNS];
  uint32_t turn_count;
  guint planning_source_id; /* The idle source that continues a pending plan, or 0. */
  bool has_deferred_step;   /* Step was requested while the plan was pending. */
  bool is_move_overdue;     /* A move became due while the plan was pending. */

  bool can_set_record; /* The game has no walls, no pilot move and no undo. */
  GVariant *best_scores;
};

/* Plays or pauses @self, by @playing, and emits "changed". Every state change calls this. */
void gw_snake_player_update_state (GwSnakePlayer *self, bool playing);

/* Gives control to the pilot @kind, or to a human unless @has_pilot. The speed never increases. */
void gw_snake_player_change_pilot (GwSnakePlayer *self, bool has_pilot, GwPilotKind kind);

static inline bool
gw_snake_player_is_over (GwSnakePlayer *self)
{
  return self->session.game.result != GW_GAME_PLAYING;
}
