/* Plans, makes and times the moves of a GwSnakePlayer. gw-snake-player-setup.c starts its games. */

#include "search/gw-search.h"
#include "snake/playback/gw-snake-player-private.h"
#include "snake/playback/gw-snake-scores.h"

#include <string.h>

static constexpr int DEMO_SIDE = 12;
static constexpr int DEFAULT_SPEED = 10;
static constexpr int MAX_ANIMATED_SPEED = 30; /* In moves per second. */

G_DEFINE_FINAL_TYPE (GwSnakePlayer, gw_snake_player, G_TYPE_OBJECT)

static guint changed_signal;

/* Continues a pending plan until the clock reaches @deadline. Returns whether the plan is ready. */
static bool
plan_until (GwSnakePlayer *self, int64_t deadline)
{
  while (self->session.kind != GW_PILOT_PROGRAM && gw_snake_session_is_planning (&self->session) &&
         self->clock () < deadline)
    gw_snake_session_continue_planning (&self->session);
  return !gw_snake_session_is_planning (&self->session);
}

static void
finish_planning (GwSnakePlayer *self)
{
  if (self->has_deferred_step)
    gw_snake_player_step (self);
  else
    g_signal_emit (self, changed_signal, 0);
}

static void
on_program_finished (void *data)
{
  GwSnakePlayer *self = data;

  if (self->session.route_runner.failure != nullptr) {
    gw_snake_player_set_playing (self, false);
  } else {
    gw_snake_session_continue_planning (&self->session);
    finish_planning (self);
  }
}

static gboolean
on_planning_idle (gpointer data)
{
  GwSnakePlayer *self = data;

  if (!plan_until (self, self->clock () + GW_PLANNING_SLICE))
    return G_SOURCE_CONTINUE;

  self->planning_source_id = 0;
  finish_planning (self);
  return G_SOURCE_REMOVE;
}

/* Continues a pending plan in the background: on a worker thread for a program, else when idle. */
static void
schedule_planning (GwSnakePlayer *self)
{
  GwSnakeSession *session = &self->session;

  if (session->kind == GW_PILOT_PROGRAM) {
    g_clear_handle_id (&self->planning_source_id, g_source_remove);
    gw_route_runner_start (&session->route_runner, self->program, session->pilot,
                           &session->game.board, on_program_finished, self);
  } else if (self->planning_source_id == 0 &&
             !plan_until (self, self->clock () + GW_PLANNING_SLICE)) {
    self->planning_source_id = g_idle_add (on_planning_idle, self);
  }
}

static void
clear_failure (GwSnakePlayer *self)
{
  g_clear_pointer (&self->session.route_runner.failure, gw_route_free);
}

void
gw_snake_player_update_state (GwSnakePlayer *self, bool playing)
{
  self->is_playing = playing && !gw_snake_player_is_over (self);
  if (!self->is_playing) {
    self->step_timer = (GwStepTimer){};
    self->turn_count = 0;
  }
  self->has_deferred_step = false;
  if (gw_snake_session_is_planning (&self->session))
    schedule_planning (self);
  g_signal_emit (self, changed_signal, 0);
}

static GwDirection
dequeue_turn (GwSnakePlayer *self)
{
  const GwDirection turn = self->turns[0];

  if (self->turn_count == 0)
    return self->session.game.heading;

  self->turn_count--;
  memmove (self->turns, self->turns + 1, self->turn_count * sizeof turn);
  return turn;
}

static void
make_move (GwSnakePlayer *self)
{
  GwSnakeSession *session = &self->session;

  gw_snake_session_move (session, session->has_pilot ? session->plan->move : dequeue_turn (self));
  self->is_move_overdue = false;
  self->can_set_record = self->can_set_record && !session->has_pilot;
  if (self->can_set_record &&
      gw_game_get_score (&session->game) > gw_snake_player_get_best_score (self))
    g_object_set (self, "best-scores", gw_snake_scores_add (self->best_scores, &session->game),
                  nullptr);
}

GwSnakePlayer *
gw_snake_player_new (GwClockFunc clock, uint32_t seed)
{
  GwSnakePlayer *self = g_object_new (GW_TYPE_SNAKE_PLAYER, nullptr);

  self->clock = clock;
  self->seed_generator = g_rand_new_with_seed (seed);
  gw_snake_player_resize (self, DEMO_SIDE, DEMO_SIDE);
  return self;
}

const GwSnakeSession *
gw_snake_player_get_session (GwSnakePlayer *self)
{
  return &self->session;
}

bool
gw_snake_player_has_bfs_pilot (GwSnakePlayer *self)
{
  return self->session.has_pilot &&
         (self->session.kind == GW_PILOT_SHORTEST || self->session.kind == GW_PILOT_CAREFUL);
}

/* Pilots record no trace, so this repeats the search and caches its final state. */
GwStepState *
gw_snake_player_get_search_state (GwSnakePlayer *self)
{
  const GwPlan *plan = self->session.plan;

  if (plan == nullptr || plan->n_searches == 0 || plan->searches[0].is_long)
    return nullptr;

  GwProblem *problem = plan->searches[0].problem;

  if (self->search == nullptr || gw_step_state_get_problem (self->search) != problem) {
    g_autoptr (GwSearchTrace) trace = gw_search_record (problem, GW_ALL_STEPS);

    g_clear_pointer (&self->search, gw_step_state_unref);
    self->search = gw_step_state_new (trace, GW_ALL_STEPS);
  }
  return self->search;
}

GwSnakeScene
gw_snake_player_get_scene (GwSnakePlayer *self, bool with_search)
{
  const GwPlan *plan = with_search ? self->session.plan : nullptr;
  const bool is_animated = !self->is_move_overdue && self->step_timer.is_running &&
                           gw_snake_player_get_speed (self) <= MAX_ANIMATED_SPEED;

  return (GwSnakeScene){
    .game = &self->session.game,
    .plan = plan,
    .search = with_search ? gw_snake_player_get_search_state (self) : nullptr,
    .move_progress = is_animated ? self->step_timer.fraction : 1,
  };
}

/* Returns whether @direction, after the queued turns, enters the segment behind the head. */
static bool
is_reversal (GwSnakePlayer *self, GwDirection direction)
{
  const GwBoard *board = &self->session.game.board;

  if (board->length == 1)
    return false;
  if (self->turn_count > 0)
    return direction == gw_direction_get_opposite (self->turns[self->turn_count - 1]);
  return gw_board_get_adjacent_cell (board, direction) == gw_board_get_segment (board, 1);
}

static bool
is_current_heading (GwSnakePlayer *self, GwDirection direction)
{
  if (self->turn_count > 0)
    return direction == self->turns[self->turn_count - 1];
  /* The initial heading is GW_DOWN although no move has been made. */
  return direction == self->session.game.heading && self->session.game.move_count > 0;
}

void
gw_snake_player_steer (GwSnakePlayer *self, GwDirection direction)
{
  const bool is_paused_pilot = self->session.has_pilot && !self->is_playing;

  if (gw_snake_player_is_over (self) || is_reversal (self, direction))
    return;

  if (self->session.has_pilot)
    gw_snake_player_change_pilot (self, false, self->session.kind);
  if (self->turn_count < GW_MAX_QUEUED_TURNS && !is_current_heading (self, direction))
    self->turns[self->turn_count++] = direction;
  if (is_paused_pilot)
    gw_snake_player_step (self);
  else
    gw_snake_player_update_state (self, true);
}

bool
gw_snake_player_is_playing (GwSnakePlayer *self)
{
  return self->is_playing;
}

void
gw_snake_player_set_playing (GwSnakePlayer *self, bool playing)
{
  if (playing)
    clear_failure (self);
  if (playing && gw_snake_player_is_over (self)) {
    gw_snake_player_new_game (self);
    playing = self->session.has_pilot;
  }
  gw_snake_player_update_state (self, playing);
}

double
gw_snake_player_get_speed (GwSnakePlayer *self)
{
  return self->speed;
}

void
gw_snake_player_set_speed (GwSnakePlayer *self, double speed)
{
  self->speed = speed;
  if (!self->session.has_pilot)
    self->human_speed = speed;
  gw_snake_player_update_state (self, self->is_playing);
}

void
gw_snake_player_step (GwSnakePlayer *self)
{
  const bool is_ready = !gw_snake_session_is_planning (&self->session);

  clear_failure (self);
  if (is_ready && !gw_snake_player_is_over (self))
    make_move (self);
  gw_snake_player_update_state (self, false);
  self->has_deferred_step = !is_ready;
}

void
gw_snake_player_undo_move (GwSnakePlayer *self)
{
  if (self->session.game.move_count > 0) {
    gw_snake_session_undo_move (&self->session);
    self->can_set_record = false;
  }
  gw_snake_player_update_state (self, false);
}

void
gw_snake_player_tick (GwSnakePlayer *self, int64_t frame_time)
{
  const gint64 deadline = self->clock () + GW_FRAME_BUDGET;
  /* The first move is made immediately, and animates during the first interval. */
  uint32_t step_count = self->step_timer.is_running ? 0 : 1;

  if (!self->is_playing)
    return;

  step_count +=
    gw_step_timer_advance (&self->step_timer, frame_time, gw_snake_player_get_speed (self));
  if (step_count == 0)
    return;
  self->is_move_overdue = gw_snake_session_is_planning (&self->session);
  if (self->is_move_overdue)
    return;

  do
    make_move (self);
  while (--step_count > 0 && !gw_snake_player_is_over (self) && self->clock () < deadline &&
         plan_until (self, deadline));
  gw_snake_player_update_state (self, true);
}

uint32_t
gw_snake_player_get_best_score (GwSnakePlayer *self)
{
  return gw_snake_scores_look_up (self->best_scores, &self->session.game);
}

static void
get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  g_value_set_variant (value, GW_SNAKE_PLAYER (object)->best_scores);
}

static void
set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  GwSnakePlayer *self = GW_SNAKE_PLAYER (object);

  g_clear_pointer (&self->best_scores, g_variant_unref);
  self->best_scores = g_value_dup_variant (value);
}

static void
finalize (GObject *object)
{
  GwSnakePlayer *self = GW_SNAKE_PLAYER (object);

  g_clear_handle_id (&self->planning_source_id, g_source_remove);
  gw_snake_session_clear (&self->session);
  g_clear_pointer (&self->search, gw_step_state_unref);
  g_clear_object (&self->program);
  g_rand_free (self->seed_generator);
  g_variant_unref (self->best_scores);
  G_OBJECT_CLASS (gw_snake_player_parent_class)->finalize (object);
}

static void
gw_snake_player_class_init (GwSnakePlayerClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = get_property;
  object_class->set_property = set_property;
  object_class->finalize = finalize;

  g_object_class_install_property (
    object_class, 1,
    g_param_spec_variant ("best-scores", nullptr, nullptr, G_VARIANT_TYPE ("a{su}"),
                          g_variant_new ("a{su}", nullptr),
                          G_PARAM_READWRITE | G_PARAM_CONSTRUCT | G_PARAM_STATIC_STRINGS));
  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0,
                                 nullptr, nullptr, nullptr, G_TYPE_NONE, 0);
}

static void
gw_snake_player_init (GwSnakePlayer *self)
{
  self->session.has_pilot = true;
  self->human_speed = DEFAULT_SPEED;
  self->speed = DEFAULT_SPEED;
}
