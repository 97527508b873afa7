#include "snake/playback/gw-snake-session.h"

#include "snake/render/gw-snake-strings.h"

/* One byte per move. Undo replays the log, which needs no search. */
typedef struct {
  uint8_t direction : 2;
  uint8_t by_pilot : 1;
  uint8_t has_history : 1; /* See gw_pilot_has_history(). */
  uint8_t kind : 4;
} LogEntry;

static void
update_search_timestamps (GwSnakeSession *self)
{
  for (uint32_t i = 0; i < self->plan->n_searches; i++) {
    GwProblem *problem = self->plan->searches[i].problem;

    if (self->search_timestamps[i].problem != problem) {
      g_clear_pointer (&self->search_timestamps[i].problem, gw_problem_unref);
      self->search_timestamps[i] =
        (GwSearchTimestamp){ gw_problem_ref (problem), self->pilot_game.move_count };
    }
  }
}

/* Applies log entry @move_index to @game. A change of pilot resets moves_since_food. */
static void
make_logged_move (const GwSnakeSession *self, uint32_t move_index, GwGame *game)
{
  const LogEntry *entries = (const LogEntry *) self->log->data;

  if (move_index > 0 && entries[move_index].kind != entries[move_index - 1].kind)
    game->moves_since_food = 0;
  gw_game_move (game, entries[move_index].direction,
                entries[move_index].by_pilot ? GW_SOURCE_PILOT : GW_SOURCE_HUMAN);
}

/* Sets @game to the session's state after @n_moves. */
static void
replay_moves (const GwSnakeSession *self, uint32_t n_moves, GwGame *game)
{
  gw_game_init (game, self->game.setup);
  for (uint32_t i = 0; i < n_moves; i++)
    make_logged_move (self, i, game);
}

bool
gw_snake_session_is_planning (const GwSnakeSession *self)
{
  return self->plan != nullptr && self->plan->reason == GW_REASON_PENDING;
}

void
gw_snake_session_continue_planning (GwSnakeSession *self)
{
  if (!self->has_pilot || self->game.result != GW_GAME_PLAYING) {
    self->plan = nullptr;
    return;
  }

  while (true) {
    self->plan = gw_pilot_try_decide (self->pilot, &self->pilot_game.board);
    update_search_timestamps (self);
    if (gw_snake_session_is_planning (self) || self->pilot_game.move_count == self->game.move_count)
      return;
    make_logged_move (self, self->pilot_game.move_count, &self->pilot_game);
  }
}

/* Creates a pilot whose first decision is for `pilot_game`. */
static void
restart_pilot (GwSnakeSession *self)
{
  gw_route_runner_reset (&self->route_runner);
  g_clear_pointer (&self->pilot, gw_pilot_free);
  self->pilot =
    gw_pilot_new (self->kind, self->game.setup.row_count, self->game.setup.column_count);
  gw_snake_session_continue_planning (self);
}

void
gw_snake_session_start (GwSnakeSession *self, GwGameSetup setup)
{
  gw_snake_session_clear (self);
  gw_game_init (&self->game, setup);
  self->log = g_array_new (FALSE, FALSE, sizeof (LogEntry));
  self->pilot_game = self->game;
  restart_pilot (self);
}

void
gw_snake_session_clear (GwSnakeSession *self)
{
  gw_route_runner_reset (&self->route_runner);
  g_clear_pointer (&self->pilot, gw_pilot_free);
  g_clear_pointer (&self->log, g_array_unref);
  for (int i = 0; i < GW_PLAN_MAX_SEARCHES; i++)
    g_clear_pointer (&self->search_timestamps[i].problem, gw_problem_unref);
}

void
gw_snake_session_set_pilot (GwSnakeSession *self, bool has_pilot, GwPilotKind kind)
{
  self->has_pilot = has_pilot;
  self->kind = kind;
  self->pilot_game = self->game;
  restart_pilot (self);
}

void
gw_snake_session_move (GwSnakeSession *self, GwDirection direction)
{
  const LogEntry entry = {
    .direction = direction,
    .by_pilot = self->has_pilot,
    .has_history = self->has_pilot && gw_pilot_has_history (self->pilot, &self->game.board),
    .kind = self->kind,
  };

  g_return_if_fail (!gw_snake_session_is_planning (self));

  g_array_append_val (self->log, entry);
  make_logged_move (self, self->log->len - 1, &self->game);
  make_logged_move (self, self->log->len - 1, &self->pilot_game);
  gw_snake_session_continue_planning (self);
}

char *
gw_snake_session_get_move_string (const GwSnakeSession *self)
{
  char *move_string = g_malloc0 (self->log->len + 1);

  for (guint i = 0; i < self->log->len; i++)
    move_string[i] = gw_direction_get_letter (g_array_index (self->log, LogEntry, i).direction);
  return move_string;
}

static const char *
describe_rejection (uint16_t reject_reason)
{
  return gw_describe_reject_reason ((GwRejectReason) reject_reason);
}

GwProblem *
gw_snake_session_rebuild_search (const GwSnakeSession *self, uint32_t search_index,
                                 GwSnakeUnderlay *underlay)
{
  const GwPlanSearch *search = &self->plan->searches[search_index];
  const GwGuide guide = self->plan->guide;
  GwProblem template = *search->problem;

  /* These two search a simulated board, of which the body constraint has a copy. */
  if (search->purpose == GW_PURPOSE_TAIL_AFTER_EATING ||
      search->purpose == GW_PURPOSE_DISTANCES_FROM_TAIL) {
    gw_snake_underlay_init (underlay, g_bytes_get_data (template.constraint.data, nullptr), guide);
  } else {
    GwGame game;

    replay_moves (self, self->search_timestamps[search_index].move_count, &game);
    gw_snake_underlay_init (underlay, &game.board, guide);
  }
  template.constraint.describe_rejection = describe_rejection;
  return gw_problem_new_from_template (&template);
}

void
gw_snake_session_undo_move (GwSnakeSession *self)
{
  const LogEntry *entries = (const LogEntry *) self->log->data;
  const uint32_t target = self->game.move_count - 1;
  uint32_t planned_at = target;

  /* A new pilot reproduces the plan from the last decision that depended only on the board. */
  while (self->has_pilot && entries[planned_at].kind == self->kind &&
         entries[planned_at].has_history)
    planned_at--;

  replay_moves (self, planned_at, &self->pilot_game);
  self->game = self->pilot_game;
  for (uint32_t i = planned_at; i < target; i++)
    make_logged_move (self, i, &self->game);
  g_array_set_size (self->log, target);
  restart_pilot (self);
}
