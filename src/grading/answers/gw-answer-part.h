/* The verdict on one recognized part of a program's output. */

#pragma once

#include "grading/gw-grader.h"

/* Whether a length or a distance counts the start as well as the moves. */
typedef enum {
  GW_LENGTH_UNIT_ANY,
  GW_LENGTH_UNIT_MOVES,
  GW_LENGTH_UNIT_CELLS,
} GwLengthUnit;

typedef struct {
  GwAnswerKind kind; /* The answer needs a part of this kind. */
  GwLengthUnit length_unit;
  bool accepts_blank;      /* A blank output means that there is no path. */
  bool strict_order;       /* Only the grid's own neighbor order and tie-break are correct. */
  bool strict_coordinates; /* Only the grid's own coordinate system is correct. */
} GwGradingOptions;

/* In rising precedence: an answer has the highest status of its parts. */
typedef enum {
  GW_ANSWER_PART_IGNORED,
  GW_ANSWER_PART_CORRECT,
  GW_ANSWER_PART_UNRECOGNIZED, /* It may be an answer, but its meaning is unclear. */
  GW_ANSWER_PART_INCORRECT,
} GwAnswerPartStatus;

typedef struct {
  GwAnswerPartStatus status;
  GwAnswerAnalysis analysis; /* All zero if the part was never graded. */
  bool is_tentative;         /* It counts only if the output has no other part. */
  const char *cause;         /* Nullable. A static, translated reason for an unclear meaning. */
} GwAnswerPart;

/* Returns a part that owns @analysis, and is correct unless @analysis has an error. */
static inline GwAnswerPart
gw_answer_part_create (GwAnswerAnalysis analysis)
{
  return (GwAnswerPart) { analysis.error == GW_ANSWER_ERROR_NONE ? GW_ANSWER_PART_CORRECT
                                                                 : GW_ANSWER_PART_INCORRECT,
                          .analysis = analysis };
}

static inline void
gw_answer_part_clear (GwAnswerPart *self)
{
  gw_answer_analysis_clear (&self->analysis);
  *self = (GwAnswerPart) {};
}

/* Clears @self, and moves @other into it. @other is left all zero. */
static inline void
gw_answer_part_replace (GwAnswerPart *self, GwAnswerPart *other)
{
  gw_answer_part_clear (self);
  *self = *other;
  *other = (GwAnswerPart) {};
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GwAnswerPart, gw_answer_part_clear)
