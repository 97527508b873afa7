/* Translated explanations of the answers that are not lists of cells. */

#pragma once

#include "grading/gw-answer-analysis.h"
#include "grid/gw-coordinates.h"

/* Returns a new explanation of @analysis, with cells in @coordinates, or nullptr if it is explained
 * as a list of cells. */
char *gw_explain_value_answer (const GwAnswerAnalysis *analysis, GwCoordinateSystem coordinates);
