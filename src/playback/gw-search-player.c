#include "playback/gw-search-player-private.h"

constexpr double WHOLE_SEARCH_SECONDS = 1.5;
constexpr double MIN_WHOLE_SEARCH_RATE = 60.0;

G_DEFINE_FINAL_TYPE (GwSearchPlayer, gw_search_player, G_TYPE_OBJECT)

static guint changed_signal;

uint32_t
gw_search_player_get_step_count (GwSearchPlayer *self)
{
  return self->n_steps;
}

uint32_t
gw_search_player_get_step (GwSearchPlayer *self)
{
  return MIN (self->target.step, gw_search_player_get_step_count (self));
}

/* Moves @position by the step size, in the direction of @move. Returns false if it is at the limit,
 * or if a search is incomplete. */
static bool
move_position (GwSearchPlayer *self, bool (*move) (GwStepper, GwCodePosition *),
               GwCodePosition *position)
{
  GwSearchTrace *const traces[GW_MAX_PANES] = { gw_search_runner_get_trace (self->runner, 0),
                                                gw_search_runner_get_trace (self->runner, 1) };

  return !self->has_fixed_step_count && gw_search_runner_is_complete (self->runner) &&
         traces[0] != nullptr &&
         move ((GwStepper){ self->step_size, traces, traces[1] != nullptr ? 2 : 1 }, position);
}

bool
gw_search_player_is_at_start (GwSearchPlayer *self)
{
  return gw_search_player_get_step (self) == 0 && self->target.tag != GW_CODE_LOOP_TEST;
}

bool
gw_search_player_is_at_end (GwSearchPlayer *self)
{
  GwCodePosition next = self->target;

  return gw_search_runner_is_complete (self->runner) && self->target.step >= self->n_steps &&
         !move_position (self, gw_stepper_move_forward, &next);
}

static void
update_step_count (GwSearchPlayer *self)
{
  self->n_steps = 0;
  for (uint32_t pane_index = 0; pane_index < GW_MAX_PANES; pane_index++) {
    const GwSearchTrace *trace = gw_search_runner_get_trace (self->runner, pane_index);

    self->n_steps =
      MAX (self->n_steps, trace != nullptr ? gw_search_trace_get_step_count (trace) : 0);
  }
}

static void
emit_changed (GwSearchPlayer *self)
{
  g_signal_emit (self, changed_signal, 0);
}

/* Propagates the current state to the view models and emits "changed". */
static void
update_view_models (GwSearchPlayer *self)
{
  const GwCoordinateSystem coordinates = gw_document_get_grid_data (self->document)->coordinates;

  if (gw_search_runner_is_complete (self->runner) && !self->has_fixed_step_count)
    update_step_count (self);
  for (uint32_t pane_index = 0; pane_index < GW_MAX_PANES; pane_index++) {
    GwProblem *problem = gw_search_runner_get_problem (self->runner, pane_index);
    GwSearchTrace *trace = gw_search_runner_get_trace (self->runner, pane_index);

    gw_search_view_model_request_position (
      self->view_models[pane_index],
      problem != nullptr ? problem : gw_document_get_problem (self->document), trace,
      trace != nullptr ? gw_step_size_align_position (self->step_size, trace, self->target)
                       : self->target,
      coordinates);
  }
  self->is_playing &=
    !gw_search_player_is_at_end (self) && !gw_search_runner_is_cancelled (self->runner);
  emit_changed (self);
}

void
gw_search_player_set_step_count (GwSearchPlayer *self, uint32_t step_count)
{
  self->n_steps = step_count;
  self->has_fixed_step_count = true;
  gw_search_player_set_step_size (self, GW_STEP_SIZE_DEQUEUE);
}

bool
gw_search_player_has_fixed_step_count (GwSearchPlayer *self)
{
  return self->has_fixed_step_count;
}

/* Returns the position at which @step has just dequeued its cell. */
static GwCodePosition
get_dequeue_position (GwSearchPlayer *self, uint32_t step)
{
  return (GwCodePosition){
    .step = step,
    .tag = gw_step_size_splits_steps (self->step_size) ? GW_CODE_DEQUEUE : GW_CODE_NONE,
  };
}

static void
set_target (GwSearchPlayer *self, GwCodePosition target, bool is_past_end)
{
  const GwLesson *lesson = gw_document_get_valid_lesson (self->document);

  if (self->is_playing && self->pauses_at_notes && lesson != nullptr &&
      target.step > self->target.step) {
    const uint32_t note_step = gw_lesson_find_note_after (lesson, self->target.step);

    self->is_playing = target.step < note_step;
    if (!self->is_playing)
      target = get_dequeue_position (self, note_step);
  }

  self->is_past_end = is_past_end;
  self->target = target;
  if (gw_search_player_is_at_end (self))
    self->target = (GwCodePosition){ .step = GW_LAST_STEP };
  self->has_moved = true;
  gw_search_runner_resume (self->runner);
  update_view_models (self);
}

static void
advance_by_dequeues (GwSearchPlayer *self, uint32_t count)
{
  const uint32_t step = self->target.step + MIN (count, GW_LAST_STEP - self->target.step);

  set_target (self, (GwCodePosition){ .step = step }, self->target.step == GW_LAST_STEP);
}

/* Advances by @count step sizes. An incomplete search has no lines or layers yet, so it advances by
 * dequeues. */
static void
advance_by_step_size (GwSearchPlayer *self, uint32_t count)
{
  GwCodePosition target = self->target;
  uint32_t move_count = 0;

  while (move_count < count && move_position (self, gw_stepper_move_forward, &target))
    move_count++;
  if (move_count > 0)
    set_target (self, target, false);
  else
    advance_by_dequeues (self, count);
}

void
gw_search_player_seek (GwSearchPlayer *self, uint32_t step)
{
  self->is_playing = false;
  set_target (self, (GwCodePosition){ .step = step }, false);
}

GwStepSize
gw_search_player_get_step_size (GwSearchPlayer *self)
{
  return self->step_size;
}

void
gw_search_player_set_step_size (GwSearchPlayer *self, GwStepSize size)
{
  self->step_size = size;
  if (!gw_step_size_splits_steps (size) || self->target.step == 0)
    self->target = (GwCodePosition){ .step = self->target.step };
  update_view_models (self);
}

void
gw_search_player_step (GwSearchPlayer *self)
{
  self->is_playing = false;
  advance_by_step_size (self, 1);
}

void
gw_search_player_step_back (GwSearchPlayer *self)
{
  const uint32_t step = gw_search_player_get_step (self);
  GwCodePosition target = self->target;

  if (!move_position (self, gw_stepper_move_back, &target))
    target = (GwCodePosition){ .step = step - (step > 0) };
  self->is_playing = false;
  set_target (self, target, false);
}

/* Runs to the step that dequeues @cell in @view_model, or to the end if no step does. */
static void
on_run_requested (GwSearchPlayer *self, const GwCell *cell, GwSearchViewModel *view_model)
{
  const GwStepState *step_state = gw_search_view_model_get_step_state (view_model);

  if (step_state == nullptr ||
      gw_grid_get_cost (gw_step_state_get_problem (step_state)->grid, *cell) == GW_WALL)
    return;

  const uint32_t step =
    gw_find_dequeue_step (gw_step_state_get_trace (step_state), *cell, self->target.step);

  self->is_playing = false;
  set_target (self, get_dequeue_position (self, step > 0 ? step : GW_LAST_STEP), false);
}

void
gw_search_player_set_playing (GwSearchPlayer *self, bool is_playing)
{
  self->is_playing = is_playing;
  self->timer = (GwStepTimer){};
  if (!is_playing)
    update_view_models (self);
  else if (gw_search_player_is_at_end (self))
    set_target (self, (GwCodePosition){}, false);
  else /* Step immediately, so that playback visibly starts even at the lowest rate. */
    advance_by_step_size (self, 1);
}

bool
gw_search_player_is_playing (GwSearchPlayer *self)
{
  return self->is_playing;
}

void
gw_search_player_set_rate (GwSearchPlayer *self, double rate)
{
  self->rate = rate;
}

void
gw_search_player_tick (GwSearchPlayer *self, int64_t time)
{
  const double whole_search_rate =
    MAX (gw_search_player_get_step_count (self) / WHOLE_SEARCH_SECONDS, MIN_WHOLE_SEARCH_RATE);
  const uint32_t step_count = gw_step_timer_advance (
    &self->timer, time, self->rate == GW_RATE_WHOLE_SEARCH ? whole_search_rate : self->rate);

  if (!self->is_playing || step_count == 0 || !gw_search_runner_is_complete (self->runner))
    return;
  if (self->rate == GW_RATE_WHOLE_SEARCH)
    advance_by_dequeues (self, step_count);
  else
    advance_by_step_size (self, step_count);
}

void
gw_search_player_set_pause_at_notes (GwSearchPlayer *self, bool enabled)
{
  self->pauses_at_notes = enabled;
}

bool
gw_search_player_has_moved (GwSearchPlayer *self)
{
  return self->has_moved;
}

bool
gw_search_player_is_past_end (GwSearchPlayer *self)
{
  return self->is_past_end;
}

static void
on_document_edited (GwSearchPlayer *self)
{
  self->has_moved = false;
  self->is_past_end = false;
}

static void
on_document_replaced (GwSearchPlayer *self)
{
  self->target = (GwCodePosition){};
  self->n_steps = 0;
  self->has_fixed_step_count = false;
  self->is_past_end = false;
  self->has_moved = false;
  self->is_comparing = false;
  self->is_playing = false;
}

GwDocument *
gw_search_player_get_document (GwSearchPlayer *self)
{
  return self->document;
}

GwSearchRunner *
gw_search_player_get_runner (GwSearchPlayer *self)
{
  return self->runner;
}

GwSearchViewModel *
gw_search_player_get_view_model (GwSearchPlayer *self, uint32_t pane_index)
{
  g_return_val_if_fail (pane_index < GW_MAX_PANES, nullptr);

  return self->view_models[pane_index];
}

static void
finalize (GObject *object)
{
  GwSearchPlayer *self = GW_SEARCH_PLAYER (object);

  g_object_unref (self->document);
  g_object_unref (self->runner);
  for (uint32_t pane_index = 0; pane_index < GW_MAX_PANES; pane_index++)
    g_object_unref (self->view_models[pane_index]);
  G_OBJECT_CLASS (gw_search_player_parent_class)->finalize (object);
}

static void
gw_search_player_class_init (GwSearchPlayerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = finalize;
  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0,
                                 nullptr, nullptr, nullptr, G_TYPE_NONE, 0);
}

static void
gw_search_player_init (GwSearchPlayer *self)
{
  self->step_size = GW_STEP_SIZE_DEQUEUE;
  self->runner = g_object_new (GW_TYPE_SEARCH_RUNNER, nullptr);
  for (uint32_t pane_index = 0; pane_index < GW_MAX_PANES; pane_index++) {
    self->view_models[pane_index] = g_object_new (GW_TYPE_SEARCH_VIEW_MODEL, nullptr);
    g_signal_connect_object (self->view_models[pane_index], "run-requested",
                             G_CALLBACK (on_run_requested), self, G_CONNECT_SWAPPED);
    g_signal_connect_object (self->view_models[pane_index], "request-finished",
                             G_CALLBACK (emit_changed), self, G_CONNECT_SWAPPED);
  }
}

GwSearchPlayer *
gw_search_player_new (GwDocument *document)
{
  GwSearchPlayer *self = g_object_new (GW_TYPE_SEARCH_PLAYER, nullptr);

  self->document = g_object_ref (document);
  g_signal_connect_object (self->runner, "changed", G_CALLBACK (update_view_models), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "replaced", G_CALLBACK (on_document_replaced), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "edited", G_CALLBACK (on_document_edited), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "changed", G_CALLBACK (gw_search_player_request_searches),
                           self, G_CONNECT_SWAPPED);
  gw_search_player_request_searches (self);
  return self;
}
