/* Translated plain text about a learner's answer. The caller frees each string. */

#pragma once

#include "grading/gw-grader.h"
#include "grid/gw-coordinates.h"

/* "Wrong at step 10, as dequeues" */
char *gw_describe_answer_analysis (const GwAnswerAnalysis *analysis);

typedef struct {
  GwCoordinateSystem used; /* By the learner. Cells are written in these. */
  GwCoordinateSystem expected;
  GwMistake mistake; /* The grid's. */
  bool asks_for_mistake;
} GwGradingContext;

/* Returns the explanation of @analysis, with remarks on the format and the reference search. */
char *gw_explain_answer_analysis (const GwAnswerAnalysis *analysis, GwGradingContext context);
