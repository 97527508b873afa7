/* Compiles and tests a learner's program on a worker thread. */

#pragma once

#include "grading/programs/gw-prepared-program.h"
#include "grading/programs/gw-program-tester.h"
#include "io/gw-operation.h"

/* It owns its pointers. Either @report or @error is set. */
typedef struct {
  GwPreparedProgram *program; /* nullptr unless @report is set. */
  GwTestReport *report;
  GError *error;
  char *compiler_output; /* Set only if the compiler failed. */
} GwTestOutcome;

/* Returns a request for the rules of @problem without its mistake, with a random seed, the default
 * input format and no command. */
GwTestRequest gw_test_request_make_for_problem (const GwProblem *problem);

/* Returns a new, translated line that names the problem of @self. */
char *gw_test_request_describe (const GwTestRequest *self);

/* Compiles @program, which it refs, and tests it as the valid @request specifies. @operation shows
 * the progress and cancels the task. Calls @callback with @source once no process is running. */
void gw_test_task_start (gpointer source, GwPreparedProgram *program, const GwTestRequest *request,
                         GwOperation *operation, GAsyncReadyCallback callback);

/* Returns the new outcome of the task @result, and finishes its operation. */
GwTestOutcome *gw_test_task_finish (GAsyncResult *result);
void gw_test_outcome_free (GwTestOutcome *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwTestOutcome, gw_test_outcome_free)
