/* Grades a program's output: runs each recognizer, and combines their verdicts. */

#pragma once

#include "grading/answers/gw-answer-part.h"
#include "grid/gw-coordinates.h"

/* Grades the UTF-8 @bytes with @grader. @coordinates holds the expected coordinate system, and
 * receives the one that the answer uses. Fills @analysis, which the caller clears, or sets @error
 * to the reason why the answer is ungraded. */
bool gw_answer_grade (GBytes *bytes, GwGrader *grader, GwGradingOptions options,
                      GwCoordinateSystem *coordinates, GwAnswerAnalysis *analysis, GError **error);
