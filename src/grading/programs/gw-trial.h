/* One run of a learner's program on one grid, with its verdict. */

#pragma once

#include "grading/gw-batch-grader.h"
#include "grading/programs/gw-input-format.h"
#include "io/gw-process.h"

/* It borrows its pointers. */
typedef struct {
  GwCommand command;
  GwInputFormat input_format;
  GwGradingOptions grading_options;
  GwCoordinateSystem coordinates; /* Those expected in its output. */
} GwProgram;

typedef enum {
  GW_FAILURE_NONE,
  GW_FAILURE_WRONG_ANSWER,
  GW_FAILURE_CRASH,
  GW_FAILURE_TIMEOUT,
  GW_FAILURE_MEMORY_LIMIT,
  GW_FAILURE_OUTPUT_LIMIT,
  GW_FAILURE_UNREADABLE,
} GwFailureCause;

/* Returns the static name of @cause in JSON, such as "wrong-answer", or its translated title. */
const char *gw_failure_cause_get_name (GwFailureCause cause);
const char *gw_failure_cause_get_title (GwFailureCause cause);

typedef struct {
  GwProblem *problem;
  char *input;
  GwProcessResult process;
  GwGradingResult *result; /* If the process was stopped, that of the beginning of its output. */
  GwFailureCause cause;
} GwTrial;

/* Runs @program on @problem, and blocks. Returns a new trial, or nullptr if @program cannot start
 * or the nullable @cancellable is cancelled. Any thread may call it. */
GwTrial *gw_trial_run (const GwProgram *program, GwProblem *problem, GCancellable *cancellable,
                       GError **error);
void gw_trial_free (GwTrial *self);

/* Grades the output of @self again, with the options of @program. */
void gw_trial_grade (GwTrial *self, const GwProgram *program);

/* Returns new, translated sentences that say what went wrong in @self, a failure of @program. */
char *gw_trial_explain (const GwTrial *self, const GwProgram *program);

/* Returns a new UTF-8 copy of @output for display: its first and last lines, if it is long. */
char *gw_format_output_excerpt (GBytes *output);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwTrial, gw_trial_free)
