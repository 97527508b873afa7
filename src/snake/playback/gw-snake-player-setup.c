/* Starts the games of a GwSnakePlayer, and chooses their board, seed and pilot. */

#include "base/gw-error.h"
#include "snake/playback/gw-snake-player-private.h"

#include <glib/gi18n.h>

static constexpr int SEED_LIMIT = 100000; /* At most five digits, for copying by hand. */

/* Starts a paused game with @setup. Careful replaces a pilot that does not support its walls. */
static void
start_game (GwSnakePlayer *self, GwGameSetup setup)
{
  const bool has_walls = setup.walls.wall_count > 0;

  if (has_walls && !gw_pilot_kind_supports_walls (self->session.kind))
    gw_snake_session_set_pilot (&self->session, self->session.has_pilot, GW_PILOT_CAREFUL);
  gw_snake_session_start (&self->session, setup);
  self->can_set_record = !has_walls;
  gw_snake_player_update_state (self, false);
}

static uint32_t
generate_seed (GwSnakePlayer *self)
{
  return (uint32_t) g_rand_int_range (self->seed_generator, 1, SEED_LIMIT);
}

static bool
can_use_pilot (GwSnakePlayer *self, GwPilotKind kind)
{
  if (kind == GW_PILOT_PROGRAM)
    return self->program != nullptr;
  return !gw_board_has_walls (&self->session.game.board) || gw_pilot_kind_supports_walls (kind);
}

void
gw_snake_player_change_pilot (GwSnakePlayer *self, bool has_pilot, GwPilotKind kind)
{
  gw_snake_session_set_pilot (&self->session, has_pilot, kind);
  if (!has_pilot)
    self->speed = MIN (self->speed, self->human_speed);
}

void
gw_snake_player_new_game (GwSnakePlayer *self)
{
  GwGameSetup setup = self->session.game.setup;

  setup.seed = generate_seed (self);
  start_game (self, setup);
}

void
gw_snake_player_resize (GwSnakePlayer *self, int32_t row_count, int32_t column_count)
{
  start_game (self, (GwGameSetup){ .row_count = row_count,
                                   .column_count = column_count,
                                   .length = gw_game_get_default_length (column_count),
                                   .seed = generate_seed (self) });
}

bool
gw_snake_player_set_grid (GwSnakePlayer *self, const GwGrid *grid, GwCell start, GError **error)
{
  GwGameSetup setup = self->session.game.setup;

  if (!gw_game_setup_set_grid (&setup, grid, start, error))
    return false;

  start_game (self, setup);
  return true;
}

bool
gw_snake_player_set_seed_text (GwSnakePlayer *self, const char *text, GError **error)
{
  /* NFKC converts the full-width digits of an input method to ASCII. */
  g_autofree char *digits = g_utf8_normalize (text, -1, G_NORMALIZE_NFKC);
  GwGameSetup setup = self->session.game.setup;
  guint64 seed;

  if (digits == nullptr ||
      !g_ascii_string_to_unsigned (g_strstrip (digits), 10, 0, UINT32_MAX, &seed, nullptr))
    return gw_set_error (error, GW_ERROR_INVALID,
                         _ ("The seed must be a whole number from 0 to %u."), UINT32_MAX);

  setup.seed = (uint32_t) seed;
  start_game (self, setup);
  return true;
}

bool
gw_snake_player_has_next_pilot (GwSnakePlayer *self)
{
  return gw_snake_player_is_over (self) && self->session.has_pilot &&
         self->session.kind + 1 < GW_N_PILOTS && can_use_pilot (self, self->session.kind + 1);
}

void
gw_snake_player_try_next_pilot (GwSnakePlayer *self)
{
  if (!gw_snake_player_has_next_pilot (self))
    return;

  gw_snake_session_set_pilot (&self->session, true, self->session.kind + 1);
  gw_snake_session_start (&self->session, self->session.game.setup);
  gw_snake_player_update_state (self, true);
}

void
gw_snake_player_set_pilot (GwSnakePlayer *self, bool has_pilot, GwPilotKind kind)
{
  if (has_pilot == self->session.has_pilot && kind == self->session.kind)
    return;
  if (!can_use_pilot (self, kind))
    return;

  gw_snake_player_change_pilot (self, has_pilot, kind);
  self->turn_count = 0;
  gw_snake_player_update_state (self, self->is_playing && has_pilot);
}

void
gw_snake_player_set_program (GwSnakePlayer *self, GwPreparedProgram *program)
{
  g_set_object (&self->program, program);
  gw_snake_player_change_pilot (self, true, GW_PILOT_PROGRAM);
  start_game (self, self->session.game.setup);
}

GwPreparedProgram *
gw_snake_player_get_program (GwSnakePlayer *self)
{
  return self->program;
}
