/* A practice round: the learner gives each step of a recorded search, then its path. */

#pragma once

#include "generate/gw-exercise.h"
#include "practice/gw-practice-strings.h"
#include "render/gw-scene.h"

constexpr int GW_PRACTICE_MAX_STEPS = 100;
constexpr int GW_PRACTICE_MAX_SIDE = 32;

typedef struct GwPracticeRound GwPracticeRound;

/* Returns a new round for @exercise. */
GwPracticeRound *gw_practice_round_new (GwExercise exercise);

/* Returns a new round of @algorithm and @size with a random seed, and the moves, order and start
 * count of @model. */
GwPracticeRound *gw_practice_round_new_random (const GwProblem *model, GwAlgorithm algorithm,
                                               GwExerciseSize size);

/* Returns a new round for @problem without its GwMistake. Fails with GW_ERROR_LIMIT above
 * GW_PRACTICE_MAX_SIDE or GW_PRACTICE_MAX_STEPS. */
[[nodiscard]] GwPracticeRound *gw_practice_round_new_for_problem (const GwProblem *problem,
                                                                  GError **error);

/* Frees @self. */
void gw_practice_round_free (GwPracticeRound *self);

/* Returns the borrowed exercise, or nullptr if the round was created from a problem. */
const GwExercise *gw_practice_round_get_exercise (const GwPracticeRound *self);

/* Return the borrowed trace of the whole search, and its borrowed problem. */
GwSearchTrace *gw_practice_round_get_trace (const GwPracticeRound *self);
GwProblem *gw_practice_round_get_problem (const GwPracticeRound *self);

/* Returns the state at the current step, borrowed until the next answer. */
GwStepState *gw_practice_round_get_step_state (const GwPracticeRound *self);

/* Returns the unanswered part of the current step. The pointer is valid until @self is freed. */
const GwSceneMask *gw_practice_round_get_mask (const GwPracticeRound *self);

/* Returns the current question, or GW_QUESTION_NONE if the round is finished. */
GwPracticeQuestion gw_practice_round_get_question (const GwPracticeRound *self);

/* Returns the question as a new string, with cells in @coordinates. */
char *gw_practice_round_format_question (const GwPracticeRound *self,
                                         GwCoordinateSystem coordinates);

/* Answers with @cell, which must be inside the grid. A repeat of the last accepted cell is ignored,
 * so a double click is not a wrong answer. */
void gw_practice_round_submit_cell (GwPracticeRound *self, GwCell cell);

/* Answers that no more neighbors are enqueued. Ignored unless the question is
 * GW_QUESTION_NEIGHBOR. */
void gw_practice_round_confirm (GwPracticeRound *self);

/* Returns whether the current question has had at least two wrong answers. */
bool gw_practice_round_can_reveal (const GwPracticeRound *self);

/* Submits the correct answer, if gw_practice_round_can_reveal() is true. */
void gw_practice_round_reveal_answer (GwPracticeRound *self);

/* Returns the borrowed array of every GwPracticeAnswer, correct or not. */
const GArray *gw_practice_round_get_answers (const GwPracticeRound *self);

/* Returns the borrowed last answer, or nullptr if there is none. */
const GwPracticeAnswer *gw_practice_round_get_last_answer (const GwPracticeRound *self);

/* Returns the score. A question is counted from its first attempt. */
GwPracticeScore gw_practice_round_get_score (const GwPracticeRound *self);

/* Returns whether the round is finished and not marked as saved. */
bool gw_practice_round_has_unsaved_result (const GwPracticeRound *self);

/* Marks the result as saved. */
void gw_practice_round_mark_saved (GwPracticeRound *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwPracticeRound, gw_practice_round_free)
