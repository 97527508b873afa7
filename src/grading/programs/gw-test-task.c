#include "grading/programs/gw-test-task.h"

#include "describe/gw-search-strings.h"
#include "io/gw-task.h"

#include <glib/gi18n.h>

typedef struct {
  GwPreparedProgram *program; /* The worker takes it. */
  GwTestRequest request;
} TaskData;

GwTestRequest
gw_test_request_make_for_problem (const GwProblem *problem)
{
  GwTestRequest request = {
    .program.input_format = GW_INPUT_FORMAT_DEFAULT,
    .config = problem->config,
    .max_start_count =
      problem->config.finds_components ? 1 : CLAMP (problem->n_starts, 1, GW_MAX_TEST_START_COUNT),
    .has_goal = problem->n_goals > 0 || problem->config.finds_components ||
                problem->config.algorithm == GW_ALGORITHM_BIDIRECTIONAL,
    .case_count = GW_DEFAULT_CASE_COUNT,
    .seed = gw_choose_random_seed (),
  };

  request.config.mistake = GW_MISTAKE_NONE;
  return request;
}

char *
gw_test_request_describe (const GwTestRequest *self)
{
  GString *text = g_string_new (gw_algorithm_get_title (self->config.algorithm));

  g_string_append_printf (text, " · %s", gw_move_set_kind_get_title (self->config.moves));
  if (self->config.finds_components)
    g_string_append_printf (text, " · %s", _ ("components"));
  if (!self->has_goal)
    g_string_append_printf (text, " · %s", _ ("no goal"));
  if (self->max_start_count > 1)
    g_string_append_printf (text, " · %s", _ ("several starts"));
  return g_string_free (text, FALSE);
}

static void
run_test (GTask *task, gpointer source, gpointer task_data, GCancellable *operation)
{
  TaskData *data = task_data;
  GwTestOutcome *outcome = g_new0 (GwTestOutcome, 1);

  outcome->program = g_steal_pointer (&data->program);
  if (gw_prepared_program_compile (outcome->program, operation, &outcome->compiler_output,
                                   &outcome->error))
    outcome->report = gw_test_program (&data->request, operation, gw_operation_report_progress,
                                       operation, &outcome->error);
  if (outcome->report == nullptr)
    g_clear_object (&outcome->program);
  g_task_return_pointer (task, outcome, (GDestroyNotify) gw_test_outcome_free);
}

void
gw_test_task_start (gpointer source, GwPreparedProgram *program, const GwTestRequest *request,
                    GwOperation *operation, GAsyncReadyCallback callback)
{
  g_autoptr (GTask) task = gw_task_new (source, G_CANCELLABLE (operation), callback, nullptr);
  TaskData data = { g_object_ref (program), *request };

  data.request.program = *gw_prepared_program_get_program (program);
  g_task_set_check_cancellable (task, FALSE);
  g_task_set_task_data (task, g_memdup2 (&data, sizeof data), g_free);
  g_task_run_in_thread (task, run_test);
}

GwTestOutcome *
gw_test_task_finish (GAsyncResult *result)
{
  GwTestOutcome *outcome = g_task_propagate_pointer (G_TASK (result), nullptr);

  gw_operation_finish_for_task (result);
  return outcome;
}

void
gw_test_outcome_free (GwTestOutcome *self)
{
  g_clear_object (&self->program);
  g_clear_pointer (&self->report, gw_test_report_free);
  g_clear_error (&self->error);
  g_free (self->compiler_output);
  g_free (self);
}
