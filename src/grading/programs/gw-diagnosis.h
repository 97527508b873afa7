/* Names the likely cause of a program's failure, where the evidence shows one. */

#pragma once

#include "grading/programs/gw-trial.h"

/* Both are static, or nullptr. */
typedef struct {
  const char *name;   /* For JSON, such as "missing-direction" or a name of a GwMistake. */
  const char *advice; /* Translated. nullptr if the trial's explanation already gives it. */
} GwDiagnosis;

/* Diagnoses the failed @trial of @program, which may be run on a few more grids. @solves_square
 * tells whether it passed the calibration case. */
GwDiagnosis gw_diagnose_failure (const GwTrial *trial, const GwProgram *program, bool solves_square,
                                 GCancellable *cancellable);
