#include "grading/gw-grading-task.h"

#include "grading/gw-submissions.h"
#include "io/gw-task.h"

typedef struct {
  GwGradingRequest request;
  GwGridData grid_data;
  GFile *document_file; /* The document's, which may lie among the answers. */
} GradingTaskData;

static void
free_task_data (gpointer data)
{
  GradingTaskData *task_data = data;

  g_bytes_unref (task_data->request.text);
  g_clear_object (&task_data->request.file);
  g_clear_object (&task_data->request.directory);
  g_clear_object (&task_data->request.grids);
  g_clear_object (&task_data->document_file);
  gw_grid_data_clear (&task_data->grid_data);
  g_free (task_data);
}

static bool
load_grid (GFile *file, gpointer data, GwGridData *grid_data, GError **error)
{
  g_auto (GwLoadResult) load_result = {};

  if (!gw_grid_file_load (file, nullptr, &load_result, error))
    return false;
  *grid_data = gw_grid_data_copy (&load_result.data);
  return true;
}

/* Returns a new string: the path of @file below the class's directory, or else its name. */
static char *
get_answer_path (const GradingTaskData *task_data, GFile *file)
{
  return task_data->request.directory != nullptr
           ? g_file_get_relative_path (task_data->request.directory, file)
           : g_file_get_basename (file);
}

/* Returns @batch_grader if any of @files has one of its codes. Otherwise frees it and returns
 * nullptr.
 */
static GwBatchGrader *
keep_if_paired (const GradingTaskData *task_data, const GPtrArray *files,
                GwBatchGrader *batch_grader)
{
  g_autoptr (GwBatchGrader) owned = batch_grader;

  for (guint i = 0; owned != nullptr && i < files->len; i++) {
    g_autofree char *path = get_answer_path (task_data, files->pdata[i]);

    if (gw_batch_grader_matches_code (owned, path))
      return g_steal_pointer (&owned);
  }
  return nullptr;
}

/* A grid beside the answers may only look like a code, as lesson.grid does. So those count
 * once some answer names one. */
static GwBatchGrader *
choose_batch_grader (const GradingTaskData *task_data, const GPtrArray *files, GError **error)
{
  const GwGradingRequest *request = &task_data->request;
  GwBatchGrader *batch_grader = nullptr;

  if (request->grids != nullptr)
    return gw_batch_grader_new_for_directory (request->grids, request->options, load_grid, nullptr,
                                              error);

  if (request->directory != nullptr)
    batch_grader =
      keep_if_paired (task_data, files,
                      gw_batch_grader_new_for_directory (request->directory, request->options,
                                                         load_grid, nullptr, nullptr));
  if (batch_grader == nullptr)
    batch_grader = keep_if_paired (
      task_data, files, gw_batch_grader_new_for_code (&task_data->grid_data, request->options));
  return batch_grader != nullptr ? batch_grader
                                 : gw_batch_grader_new (&task_data->grid_data, request->options);
}

static GPtrArray *
list_answers (const GradingTaskData *task_data, GError **error)
{
  GPtrArray *files;

  if (task_data->request.directory != nullptr)
    return gw_submissions_list (task_data->request.directory, task_data->document_file, error);
  files = g_ptr_array_new ();
  g_ptr_array_add (files, task_data->request.file);
  return files;
}

static bool
grade_files (const GradingTaskData *task_data, GwOperation *operation, GPtrArray *results,
             GError **error)
{
  g_autoptr (GPtrArray) files = list_answers (task_data, error);
  g_autoptr (GwBatchGrader) batch_grader =
    files != nullptr ? choose_batch_grader (task_data, files, error) : nullptr;

  if (batch_grader == nullptr)
    return false;
  for (guint i = 0;
       i < files->len && gw_operation_report_progress (operation, (double) i / files->len); i++) {
    g_autofree char *path = get_answer_path (task_data, files->pdata[i]);

    g_ptr_array_add (results, gw_batch_grader_grade_file (batch_grader, files->pdata[i], path));
  }
  gw_batch_grader_finish_batch (batch_grader, results);
  return true;
}

static void
grade_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *operation)
{
  const GradingTaskData *task_data = data;
  g_autoptr (GPtrArray) results =
    g_ptr_array_new_with_free_func ((GDestroyNotify) gw_grading_result_unref);
  GError *error = nullptr;

  if (task_data->request.text != nullptr) {
    g_autoptr (GwBatchGrader) batch_grader =
      gw_batch_grader_new (&task_data->grid_data, task_data->request.options);
    g_autoptr (GInputStream) stream =
      g_memory_input_stream_new_from_bytes (task_data->request.text);

    g_ptr_array_add (results, gw_batch_grader_grade_stream (batch_grader, stream, ""));
    gw_batch_grader_finish_batch (batch_grader, results);
  } else if (!grade_files (task_data, GW_OPERATION (operation), results, &error)) {
    g_task_return_error (task, error);
    return;
  }
  g_task_return_pointer (task, g_steal_pointer (&results), (GDestroyNotify) g_ptr_array_unref);
}

void
gw_grading_start (gpointer source, GwDocument *document, const GwGradingRequest *request,
                  GwOperation *operation, GAsyncReadyCallback callback)
{
  g_autoptr (GTask) task = gw_task_new (source, G_CANCELLABLE (operation), callback, nullptr);
  GradingTaskData *task_data = g_new0 (GradingTaskData, 1);

  task_data->request.text = request->text != nullptr ? g_bytes_ref (request->text) : nullptr;
  task_data->request.options = request->options;
  task_data->grid_data = gw_grid_data_copy (gw_document_get_grid_data (document));
  g_set_object (&task_data->request.file, request->file);
  g_set_object (&task_data->request.directory, request->directory);
  g_set_object (&task_data->request.grids, request->grids);
  g_set_object (&task_data->document_file, gw_document_get_file (document));
  g_task_set_task_data (task, task_data, free_task_data);
  g_task_run_in_thread (task, grade_in_thread);
}

GPtrArray *
gw_grading_finish (GAsyncResult *result, GError **error)
{
  GPtrArray *results = g_task_propagate_pointer (G_TASK (result), error);

  gw_operation_finish_for_task (result);
  return results;
}
