#include "practice/gw-practice-state.h"

struct _GwPracticeState {
  GObject parent_instance;

  GwPracticeRound *round;
  GwPracticeRound *previous_round;
};

G_DEFINE_FINAL_TYPE (GwPracticeState, gw_practice_state, G_TYPE_OBJECT)

static guint changed_signal;
static guint round_replaced_signal;

GwPracticeRound *
gw_practice_state_get_round (GwPracticeState *self)
{
  return self->round;
}

GwPracticeRound *
gw_practice_state_get_previous_round (GwPracticeState *self)
{
  return self->previous_round;
}

void
gw_practice_state_emit_changed (GwPracticeState *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static bool
has_answers (const GwPracticeRound *round)
{
  return round != nullptr && gw_practice_round_get_last_answer (round) != nullptr;
}

static bool
has_unsaved_result (const GwPracticeRound *round)
{
  return round != nullptr && gw_practice_round_has_unsaved_result (round);
}

void
gw_practice_state_start_round (GwPracticeState *self, GwPracticeRound *round)
{
  g_return_if_fail (round != nullptr);

  if (has_answers (self->round)) {
    g_clear_pointer (&self->previous_round, gw_practice_round_free);
    self->previous_round = g_steal_pointer (&self->round);
  }
  g_clear_pointer (&self->round, gw_practice_round_free);
  self->round = round;
  g_signal_emit (self, round_replaced_signal, 0);
  gw_practice_state_emit_changed (self);
}

void
gw_practice_state_resume_previous_round (GwPracticeState *self)
{
  if (self->previous_round != nullptr)
    gw_practice_state_start_round (self, g_steal_pointer (&self->previous_round));
}

bool
gw_practice_state_has_unsaved_result (GwPracticeState *self)
{
  return has_unsaved_result (self->round) || has_unsaved_result (self->previous_round);
}

void
gw_practice_state_discard_results (GwPracticeState *self)
{
  if (has_unsaved_result (self->round))
    gw_practice_round_mark_saved (self->round);
  if (has_unsaved_result (self->previous_round))
    gw_practice_round_mark_saved (self->previous_round);
  gw_practice_state_emit_changed (self);
}

GPtrArray *
gw_practice_state_list_unsaved_rounds (GwPracticeState *self)
{
  GPtrArray *rounds = g_ptr_array_new ();

  if (has_unsaved_result (self->previous_round))
    g_ptr_array_add (rounds, self->previous_round);
  if (has_unsaved_result (self->round) ||
      (has_answers (self->round) &&
       gw_practice_round_get_question (self->round) != GW_QUESTION_NONE))
    g_ptr_array_add (rounds, self->round);
  return rounds;
}

bool
gw_practice_state_is_modified (GwPracticeState *self)
{
  g_autoptr (GPtrArray) rounds = gw_practice_state_list_unsaved_rounds (self);

  return rounds->len > 0;
}

static void
finalize (GObject *object)
{
  GwPracticeState *self = GW_PRACTICE_STATE (object);

  g_clear_pointer (&self->round, gw_practice_round_free);
  g_clear_pointer (&self->previous_round, gw_practice_round_free);
  G_OBJECT_CLASS (gw_practice_state_parent_class)->finalize (object);
}

static void
gw_practice_state_class_init (GwPracticeStateClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = finalize;
  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0,
                                 nullptr, nullptr, nullptr, G_TYPE_NONE, 0);
  round_replaced_signal =
    g_signal_new ("round-replaced", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, nullptr,
                  nullptr, nullptr, G_TYPE_NONE, 0);
}

static void
gw_practice_state_init (GwPracticeState *self)
{
}

GwPracticeState *
gw_practice_state_new (void)
{
  return g_object_new (GW_TYPE_PRACTICE_STATE, nullptr);
}
