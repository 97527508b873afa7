#include "snake/playback/gw-race.h"

#include "snake/playback/gw-snake-session.h"

#include <string.h>

static constexpr int DEFAULT_SPEED = 100;

struct _GwRace {
  GObject parent_instance;

  GwClockFunc clock;
  GwRaceEntry *race_entries;
  GwPilot *pilots[GW_N_PILOT_KINDS];
  GwPreparedProgram *program; /* Nullable. */
  GwRouteRunner route_runner;
  guint planning_source_id; /* The idle source that continues a deferred step, or 0. */
  bool has_deferred_step;   /* A pending plan interrupted Step. */
  uint32_t next_kind;       /* The pilot whose move is next in the current round. */
  bool is_playing;
  GwStepTimer step_timer;
  double speed;
};

G_DEFINE_FINAL_TYPE (GwRace, gw_race, G_TYPE_OBJECT)

static guint changed_signal;

/* Stores the current length as the last sample, and keeps one sample per `stride` moves. When the
 * array is full, drops every second sample and doubles the stride. */
static void
record_length_sample (GwRaceEntry *race_entry)
{
  const GwGame *game = &race_entry->game;
  uint32_t last_index = (game->move_count + race_entry->stride - 1) / race_entry->stride;

  if (last_index == GW_RACE_MAX_POINTS) {
    last_index /= 2;
    race_entry->stride *= 2;
    for (size_t i = 0; i < last_index; i++)
      race_entry->points[i] = race_entry->points[2 * i];
  }
  race_entry->points[last_index] = (GwPoint){ game->move_count, game->board.length };
  race_entry->n_points = last_index + 1;
}

static bool
is_entry_active (GwRace *self, uint32_t kind)
{
  return self->race_entries[kind].game.result == GW_GAME_PLAYING &&
         (kind != GW_PILOT_PROGRAM || self->route_runner.failure == nullptr);
}

static bool
is_waiting_for_program (GwRace *self)
{
  return self->route_runner.cancellable != nullptr;
}

static void
on_program_finished (void *data)
{
  GwRace *self = data;

  if (self->route_runner.failure != nullptr) {
    self->next_kind = 0;
    gw_race_set_playing (self, false);
  } else if (self->has_deferred_step) {
    gw_race_step (self);
  }
}

/* Makes one move in every game. Returns false if a plan is pending; the next call resumes there. */
static bool
advance_all_games (GwRace *self)
{
  for (; self->next_kind < gw_race_get_entry_count (self); self->next_kind++) {
    GwRaceEntry *race_entry = &self->race_entries[self->next_kind];
    GwGame *game = &race_entry->game;

    if (!is_entry_active (self, self->next_kind))
      continue;

    GwPilot *pilot = self->pilots[self->next_kind];
    const GwPlan *plan = gw_pilot_try_decide (pilot, &game->board);

    if (plan->reason == GW_REASON_PENDING) {
      if (self->next_kind == GW_PILOT_PROGRAM)
        gw_route_runner_start (&self->route_runner, self->program, pilot, &game->board,
                               on_program_finished, self);
      return false;
    }
    gw_game_move (game, plan->move, GW_SOURCE_PILOT);
    record_length_sample (race_entry);
  }
  self->next_kind = 0;
  return true;
}

GwRace *
gw_race_new (GwClockFunc clock, GwGameSetup setup)
{
  GwRace *self = g_object_new (GW_TYPE_RACE, nullptr);

  self->clock = clock;
  gw_race_set_setup (self, setup);
  return self;
}

static void
restart_games (GwRace *self, GwGameSetup setup)
{
  gw_route_runner_reset (&self->route_runner);
  for (int kind = 0; kind < GW_N_PILOT_KINDS; kind++) {
    GwRaceEntry *race_entry = &self->race_entries[kind];

    g_clear_pointer (&self->pilots[kind], gw_pilot_free);
    self->pilots[kind] = gw_pilot_new ((GwPilotKind) kind, setup.row_count, setup.column_count);
    gw_game_init (&race_entry->game, setup);
    race_entry->stride = 1;
    record_length_sample (race_entry);
  }
  self->next_kind = 0;
  gw_race_set_playing (self, false);
}

void
gw_race_set_setup (GwRace *self, GwGameSetup setup)
{
  if (memcmp (&setup, &self->race_entries[0].game.setup, sizeof setup) != 0)
    restart_games (self, setup);
}

void
gw_race_set_program (GwRace *self, GwPreparedProgram *program)
{
  if (g_set_object (&self->program, program))
    restart_games (self, self->race_entries[0].game.setup);
}

const GwRoute *
gw_race_get_failure (GwRace *self)
{
  return self->route_runner.failure;
}

uint32_t
gw_race_get_entry_count (GwRace *self)
{
  return self->program != nullptr ? GW_N_PILOT_KINDS : GW_N_PILOTS;
}

const GwRaceEntry *
gw_race_get_entries (GwRace *self)
{
  return self->race_entries;
}

bool
gw_race_is_over (GwRace *self)
{
  for (uint32_t kind = 0; kind < gw_race_get_entry_count (self); kind++) {
    if (is_entry_active (self, kind))
      return false;
  }
  return true;
}

bool
gw_race_is_playing (GwRace *self)
{
  return self->is_playing;
}

/* Every state change calls this, and so emits "changed". */
void
gw_race_set_playing (GwRace *self, bool playing)
{
  g_clear_handle_id (&self->planning_source_id, g_source_remove);
  self->has_deferred_step = false;
  self->is_playing = playing && !gw_race_is_over (self);
  if (!self->is_playing)
    self->step_timer = (GwStepTimer){};
  g_signal_emit (self, changed_signal, 0);
}

double
gw_race_get_speed (GwRace *self)
{
  return self->speed;
}

void
gw_race_set_speed (GwRace *self, double speed)
{
  self->speed = speed;
}

/* Makes up to @round_count rounds of moves, until the clock reaches @deadline or the program must
 * run. Returns the number of rounds that remain. */
static uint32_t
advance_until (GwRace *self, uint32_t round_count, int64_t deadline)
{
  do
    round_count -= advance_all_games (self);
  while (round_count > 0 && !gw_race_is_over (self) && !is_waiting_for_program (self) &&
         self->clock () < deadline);
  return round_count;
}

static gboolean
on_planning_idle (gpointer data)
{
  GwRace *self = data;

  self->planning_source_id = 0;
  gw_race_step (self);
  return G_SOURCE_REMOVE;
}

void
gw_race_step (GwRace *self)
{
  const bool is_complete = advance_until (self, 1, self->clock () + GW_PLANNING_SLICE) == 0;

  if (is_complete || !self->has_deferred_step)
    gw_race_set_playing (self, false);
  self->has_deferred_step = !is_complete;
  if (!is_complete && !is_waiting_for_program (self) && self->planning_source_id == 0)
    self->planning_source_id = g_idle_add (on_planning_idle, self);
}

void
gw_race_tick (GwRace *self, int64_t frame_time)
{
  const gint64 deadline = self->clock () + GW_FRAME_BUDGET;
  uint32_t step_count =
    self->is_playing ? gw_step_timer_advance (&self->step_timer, frame_time, self->speed) : 0;

  /* A round that a pending plan interrupted continues on the next frame. */
  step_count = MAX (step_count, self->is_playing && self->next_kind > 0);
  if (step_count == 0 || is_waiting_for_program (self))
    return;

  advance_until (self, step_count, deadline);
  gw_race_set_playing (self, true);
}

static void
finalize (GObject *object)
{
  GwRace *self = GW_RACE (object);

  g_clear_handle_id (&self->planning_source_id, g_source_remove);
  gw_route_runner_reset (&self->route_runner);
  g_clear_object (&self->program);
  for (int kind = 0; kind < GW_N_PILOT_KINDS; kind++)
    gw_pilot_free (self->pilots[kind]);
  g_free (self->race_entries);
  G_OBJECT_CLASS (gw_race_parent_class)->finalize (object);
}

static void
gw_race_class_init (GwRaceClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = finalize;
  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0,
                                 nullptr, nullptr, nullptr, G_TYPE_NONE, 0);
}

static void
gw_race_init (GwRace *self)
{
  self->race_entries = g_new0 (GwRaceEntry, GW_N_PILOT_KINDS);
  self->speed = DEFAULT_SPEED;
}
