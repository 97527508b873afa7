#include "document/gw-generate-task.h"

#include "generate/gw-generator-strings.h"
#include "grid/gw-problem-edit.h"
#include "io/gw-task.h"

#include <glib/gi18n.h>

static void
generate_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *operation)
{
  const GwGeneratorParams *params = data;
  GwProblem *problem = gw_generate (params->kind, params->row_count, params->column_count,
                                    params->seed, gw_operation_report_progress, operation);

  g_task_return_pointer (task, problem,
                         problem != nullptr ? (GDestroyNotify) gw_problem_unref : nullptr);
}

static void
on_generated (GObject *source, GAsyncResult *result, gpointer data)
{
  GwDocument *document = GW_DOCUMENT (source);
  const GwGeneratorParams *params = g_task_get_task_data (G_TASK (result));
  g_autoptr (GwProblem) problem = g_task_propagate_pointer (G_TASK (result), nullptr);
  g_autofree char *summary = nullptr;

  gw_operation_finish_for_task (result);
  if (problem == nullptr)
    return;

  /* Translators: "Perfect Maze, 21 × 35, from seed 4821." */
  summary =
    g_strdup_printf (_ ("%s, %d × %d, from seed %u."), gw_generator_get_title (params->kind),
                     params->row_count, params->column_count, params->seed);
  gw_document_edit (document,
                    gw_edit_set_config (problem, gw_document_get_problem (document)->config));
  gw_document_set_summary (document, summary);
}

GwOperation *
gw_generate_into (GwDocument *document, GwGeneratorParams params)
{
  GwOperation *operation = gw_operation_new (_ ("Generating…"));
  g_autoptr (GTask) task = gw_task_new (document, G_CANCELLABLE (operation), on_generated, nullptr);

  g_signal_connect_object (document, "edited", G_CALLBACK (g_cancellable_cancel), operation,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "replaced", G_CALLBACK (g_cancellable_cancel), operation,
                           G_CONNECT_SWAPPED);
  g_task_set_task_data (task, g_memdup2 (&params, sizeof params), g_free);
  g_task_run_in_thread (task, generate_in_thread);
  return operation;
}
