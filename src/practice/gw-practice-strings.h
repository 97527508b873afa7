/* Practice questions and answers, and their translated plain text. */

#pragma once

#include "grid/gw-coordinates.h"
#include "search/gw-step-state.h"

typedef enum {
  GW_QUESTION_DEQUEUE,
  GW_QUESTION_NEIGHBOR,
  GW_QUESTION_PARENT,
  GW_QUESTION_NONE, /* The round is over. */
} GwPracticeQuestion;

typedef enum {
  GW_ANSWER_DEQUEUED,
  GW_ANSWER_ENQUEUED,
  GW_ANSWER_COMPLETE,
  GW_ANSWER_PARENT,

  /* The remaining values are wrong answers. */
  GW_ANSWER_NOT_IN_FRONTIER,
  GW_ANSWER_NOT_NEXT,
  GW_ANSWER_NOT_NEIGHBOR,
  GW_ANSWER_NOT_ENQUEUED,
  GW_ANSWER_REPEATED,
  GW_ANSWER_TOO_EARLY,
  GW_ANSWER_INCOMPLETE,
  GW_ANSWER_NOT_PARENT,
} GwPracticeOutcome;

/* An evaluated answer. */
typedef struct {
  GwPracticeOutcome kind;
  uint32_t step;            /* The search step of the question. */
  GwCell cell;              /* The submitted cell, unless the answer was Done. */
  GwCell subject;           /* The cell whose neighbors or parent were asked for. */
  GwNeighborVisit neighbor; /* The visit of the submitted or omitted neighbor. */
  bool was_shown;           /* Revealed by Show Me. */
} GwPracticeAnswer;

typedef struct {
  uint32_t n_first_tries;
  uint32_t n_questions;
} GwPracticeScore;

/* Returns whether @self is a correct answer. */
static inline bool
gw_practice_answer_is_correct (const GwPracticeAnswer *self)
{
  return self->kind <= GW_ANSWER_PARENT;
}

/* Returns a new string that asks @question at @step_state. @subject is as in GwPracticeAnswer. */
char *gw_describe_question (GwPracticeQuestion question, const GwStepState *step_state,
                            GwCell subject, GwCoordinateSystem coordinates);

/* Returns a new string that explains why @answer is correct or wrong for @trace, without revealing
 * the correct answer. */
char *gw_explain_answer (const GwPracticeAnswer *answer, GwSearchTrace *trace,
                         GwCoordinateSystem coordinates);

/* Returns a static string: the rule of @config that the wrong @answer violates. */
const char *gw_get_rule_to_review (const GwPracticeAnswer *answer, const GwSearchConfig *config);

/* Returns @score as a new string, such as "41 of 42 correct on the first try". */
char *gw_describe_score (GwPracticeScore score);

/* Returns a new notice that a generated round omits a rule of @config, or nullptr if practice
 * supports @config. */
char *gw_describe_omitted_rule (const GwSearchConfig *config);
