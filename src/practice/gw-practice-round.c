#include "practice/gw-practice-round.h"

#include "base/gw-error.h"
#include "search/gw-search.h"

#include <glib/gi18n.h>

static constexpr uint32_t MIN_WRONG_ANSWERS_TO_REVEAL = 2;

struct GwPracticeRound {
  GwSearchTrace *trace;
  GwExercise exercise;
  bool has_exercise;

  GwPracticeQuestion question;
  GwStepState *step_state;
  GwSceneMask mask;

  GArray *answers;
  uint32_t wrong_answer_count; /* Wrong answers to the current question. */
  GwPracticeScore score;
  bool is_saved;
};

/* Takes ownership of @trace. */
static GwPracticeRound *
create_round (GwSearchTrace *trace)
{
  GwPracticeRound *self = g_new0 (GwPracticeRound, 1);

  self->trace = trace;
  self->step_state = gw_step_state_new (trace, 0);
  self->answers = g_array_new (FALSE, FALSE, sizeof (GwPracticeAnswer));
  return self;
}

GwPracticeRound *
gw_practice_round_new (GwExercise exercise)
{
  g_autoptr (GwProblem) problem = gw_exercise_make_problem (exercise);
  GwPracticeRound *self = create_round (gw_search_record (problem, GW_ALL_STEPS));

  self->exercise = exercise;
  self->has_exercise = true;
  return self;
}

GwPracticeRound *
gw_practice_round_new_random (const GwProblem *model, GwAlgorithm algorithm, GwExerciseSize size)
{
  GwExercise exercise = { gw_exercise_create_config (algorithm, &model->config), size,
                          .extra_start_count = gw_exercise_choose_start_count (model) - 1 };

  exercise.seed = (uint32_t) g_random_int_range (0, (int32_t) gw_exercise_count_seeds (exercise));
  return gw_practice_round_new (exercise);
}

GwPracticeRound *
gw_practice_round_new_for_problem (const GwProblem *problem, GError **error)
{
  g_autoptr (GwProblem) corrected = nullptr;
  g_autoptr (GwSearchTrace) trace = nullptr;
  GwProblem problem_template = *problem;
  const char *unsupported_rule = gw_exercise_find_unsupported_rule (&problem->config);

  if (unsupported_rule != nullptr) {
    gw_set_error (error, GW_ERROR_INVALID,
                  _ ("Practice does not cover %s. Change that rule in the Search tab."),
                  unsupported_rule);
    return nullptr;
  }
  if (MAX (problem->grid->row_count, problem->grid->column_count) > GW_PRACTICE_MAX_SIDE) {
    gw_set_error (error, GW_ERROR_LIMIT,
                  _ ("The current grid is %d × %d. A round can have up to %d cells a side."),
                  problem->grid->row_count, problem->grid->column_count, GW_PRACTICE_MAX_SIDE);
    return nullptr;
  }

  problem_template.config.mistake = GW_MISTAKE_NONE;
  corrected = gw_problem_new_from_template (&problem_template);
  trace = gw_search_record (corrected, GW_ALL_STEPS);
  if (gw_search_trace_get_step_count (trace) > GW_PRACTICE_MAX_STEPS) {
    gw_set_error (error, GW_ERROR_LIMIT,
                  _ ("The search of the current grid takes %u steps. A round can have up to %d."),
                  gw_search_trace_get_step_count (trace), GW_PRACTICE_MAX_STEPS);
    return nullptr;
  }
  return create_round (g_steal_pointer (&trace));
}

void
gw_practice_round_free (GwPracticeRound *self)
{
  gw_search_trace_unref (self->trace);
  gw_step_state_unref (self->step_state);
  g_clear_pointer (&self->mask.before, gw_step_state_unref);
  g_array_unref (self->answers);
  g_free (self);
}

const GwExercise *
gw_practice_round_get_exercise (const GwPracticeRound *self)
{
  return self->has_exercise ? &self->exercise : nullptr;
}

GwSearchTrace *
gw_practice_round_get_trace (const GwPracticeRound *self)
{
  return self->trace;
}

GwProblem *
gw_practice_round_get_problem (const GwPracticeRound *self)
{
  return gw_search_trace_get_problem (self->trace);
}

GwStepState *
gw_practice_round_get_step_state (const GwPracticeRound *self)
{
  return self->step_state;
}

const GwSceneMask *
gw_practice_round_get_mask (const GwPracticeRound *self)
{
  return &self->mask;
}

GwPracticeQuestion
gw_practice_round_get_question (const GwPracticeRound *self)
{
  return self->question;
}

static GwCell
get_path_cell (const GwPracticeRound *self, uint32_t path_index)
{
  return gw_grid_index_to_cell (gw_practice_round_get_problem (self)->grid,
                                gw_search_trace_get_path (self->trace)->cells[path_index]);
}

/* Returns an answer whose subject is the step's dequeued cell, or the current path cell. */
static GwPracticeAnswer
create_answer (const GwPracticeRound *self)
{
  const uint32_t step =
    gw_step_state_get_step (self->step_state) + (self->question == GW_QUESTION_DEQUEUE);
  const GwCell subject = self->question == GW_QUESTION_PARENT
                           ? get_path_cell (self, self->mask.n_moves)
                           : gw_search_trace_get_dequeued (self->trace, step);

  return (GwPracticeAnswer){ .step = step, .cell = subject, .subject = subject };
}

char *
gw_practice_round_format_question (const GwPracticeRound *self, GwCoordinateSystem coordinates)
{
  return gw_describe_question (self->question, self->step_state, create_answer (self).subject,
                               coordinates);
}

/* Advances to @step, masking the neighbors that it enqueues and any path that it finds. */
static void
advance_to_step (GwPracticeRound *self, uint32_t step)
{
  const GwPath *path;
  GwNeighborVisits visits;

  self->mask.before = self->step_state;
  self->step_state = gw_step_state_new (self->trace, step);
  self->question = GW_QUESTION_NEIGHBOR;

  visits = gw_step_state_get_neighbors (self->step_state);
  for (uint32_t i = 0; i < visits.length; i++) {
    if (gw_move_outcome_enqueues (visits.items[i].outcome))
      self->mask.neighbors.items[self->mask.neighbors.length++] = visits.items[i];
  }

  path = gw_step_state_get_path (self->step_state);
  if (path != nullptr) {
    self->mask.n_moves = path->move_count;
    self->question = path->move_count > 0 ? GW_QUESTION_PARENT : GW_QUESTION_NONE;
  }
}

static void
apply_correct_answer (GwPracticeRound *self, const GwPracticeAnswer *answer)
{
  GwNeighborVisits *masked_neighbors = &self->mask.neighbors;

  if (answer->kind == GW_ANSWER_DEQUEUED) {
    advance_to_step (self, answer->step);
  } else if (answer->kind == GW_ANSWER_ENQUEUED) {
    masked_neighbors->length--;
    for (uint32_t i = 0; i < masked_neighbors->length; i++)
      masked_neighbors->items[i] = masked_neighbors->items[i + 1];
  } else if (answer->kind == GW_ANSWER_COMPLETE) {
    g_clear_pointer (&self->mask.before, gw_step_state_unref);
    self->question = gw_step_state_get_status (self->step_state) == GW_STATUS_RUNNING
                       ? GW_QUESTION_DEQUEUE
                       : GW_QUESTION_NONE;
  } else if (--self->mask.n_moves == 0) {
    self->question = GW_QUESTION_NONE;
  }
}

static void
record_answer (GwPracticeRound *self, GwPracticeAnswer answer)
{
  const bool is_correct = gw_practice_answer_is_correct (&answer);

  if (self->wrong_answer_count == 0) {
    self->score.n_questions++;
    self->score.n_first_tries += is_correct;
  }
  self->wrong_answer_count = is_correct ? 0 : self->wrong_answer_count + 1;
  g_array_append_val (self->answers, answer);
  if (is_correct)
    apply_correct_answer (self, &answer);
}

static GwPracticeOutcome
evaluate_neighbor (const GwPracticeRound *self, GwCell cell, GwNeighborVisit *neighbor)
{
  const GwNeighborVisits visits = gw_step_state_get_neighbors (self->step_state);

  for (uint32_t i = 0; i < visits.length; i++) {
    if (!gw_cell_equal (visits.items[i].cell, cell))
      continue;
    *neighbor = visits.items[i];
    if (!gw_move_outcome_enqueues (neighbor->outcome))
      return GW_ANSWER_NOT_ENQUEUED;
    if (!gw_scene_mask_contains (&self->mask, cell))
      return GW_ANSWER_REPEATED;
    return gw_cell_equal (self->mask.neighbors.items[0].cell, cell) ? GW_ANSWER_ENQUEUED
                                                                    : GW_ANSWER_TOO_EARLY;
  }
  return GW_ANSWER_NOT_NEIGHBOR;
}

static GwPracticeAnswer
evaluate_cell (const GwPracticeRound *self, GwCell cell)
{
  const GwCellIndex index =
    gw_grid_cell_to_index (gw_practice_round_get_problem (self)->grid, cell);
  GwPracticeAnswer answer = create_answer (self);

  answer.cell = cell;
  if (self->question == GW_QUESTION_NEIGHBOR)
    answer.kind = evaluate_neighbor (self, cell, &answer.neighbor);
  else if (self->question == GW_QUESTION_PARENT)
    answer.kind = gw_cell_equal (cell, get_path_cell (self, self->mask.n_moves - 1))
                    ? GW_ANSWER_PARENT
                    : GW_ANSWER_NOT_PARENT;
  else if (gw_step_state_get_cell_state (self->step_state, index) != GW_CELL_IN_FRONTIER)
    answer.kind = GW_ANSWER_NOT_IN_FRONTIER;
  else
    answer.kind = gw_cell_equal (cell, answer.subject) ? GW_ANSWER_DEQUEUED : GW_ANSWER_NOT_NEXT;
  return answer;
}

static GwPracticeAnswer
evaluate_done (const GwPracticeRound *self)
{
  GwPracticeAnswer answer = create_answer (self);

  answer.kind = self->mask.neighbors.length == 0 ? GW_ANSWER_COMPLETE : GW_ANSWER_INCOMPLETE;
  answer.neighbor = self->mask.neighbors.items[0];
  return answer;
}

void
gw_practice_round_submit_cell (GwPracticeRound *self, GwCell cell)
{
  const GwPracticeAnswer *last = gw_practice_round_get_last_answer (self);
  const bool is_duplicate = last != nullptr && gw_practice_answer_is_correct (last) &&
                            last->kind != GW_ANSWER_COMPLETE && gw_cell_equal (last->cell, cell);

  if (self->question != GW_QUESTION_NONE && !is_duplicate)
    record_answer (self, evaluate_cell (self, cell));
}

void
gw_practice_round_confirm (GwPracticeRound *self)
{
  if (self->question == GW_QUESTION_NEIGHBOR)
    record_answer (self, evaluate_done (self));
}

bool
gw_practice_round_can_reveal (const GwPracticeRound *self)
{
  return self->wrong_answer_count >= MIN_WRONG_ANSWERS_TO_REVEAL;
}

void
gw_practice_round_reveal_answer (GwPracticeRound *self)
{
  GwPracticeAnswer answer;

  if (!gw_practice_round_can_reveal (self))
    return;

  if (self->question == GW_QUESTION_DEQUEUE)
    answer = evaluate_cell (self, create_answer (self).subject);
  else if (self->question == GW_QUESTION_PARENT)
    answer = evaluate_cell (self, get_path_cell (self, self->mask.n_moves - 1));
  else if (self->mask.neighbors.length > 0)
    answer = evaluate_cell (self, self->mask.neighbors.items[0].cell);
  else
    answer = evaluate_done (self);
  answer.was_shown = true;
  record_answer (self, answer);
}

const GArray *
gw_practice_round_get_answers (const GwPracticeRound *self)
{
  return self->answers;
}

const GwPracticeAnswer *
gw_practice_round_get_last_answer (const GwPracticeRound *self)
{
  return self->answers->len > 0
           ? &g_array_index (self->answers, GwPracticeAnswer, self->answers->len - 1)
           : nullptr;
}

GwPracticeScore
gw_practice_round_get_score (const GwPracticeRound *self)
{
  return self->score;
}

bool
gw_practice_round_has_unsaved_result (const GwPracticeRound *self)
{
  return self->question == GW_QUESTION_NONE && self->answers->len > 0 && !self->is_saved;
}

void
gw_practice_round_mark_saved (GwPracticeRound *self)
{
  self->is_saved = true;
}
