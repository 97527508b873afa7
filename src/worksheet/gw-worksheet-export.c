#include "worksheet/gw-worksheet-export.h"

#include "base/gw-error.h"
#include "io/gw-file-read.h"
#include "worksheet/gw-worksheet-files.h"
#include "worksheet/gw-worksheet-pages.h"

#include <glib/gi18n.h>
#include <string.h>

#define EXTENSION ".pdf"

typedef struct {
  GwWorksheetSet *worksheet_set;
  GwPaperSize paper;
  GFile *target;
  GFile *input;
} ExportTaskData;

static void
free_task_data (gpointer data)
{
  ExportTaskData *task_data = data;

  gw_worksheet_set_unref (task_data->worksheet_set);
  g_object_unref (task_data->target);
  g_clear_object (&task_data->input);
  g_free (task_data);
}

/* Returns a new file: @target with its .pdf extension replaced by @suffix. */
static GFile *
get_sibling (GFile *target, const char *suffix)
{
  g_autofree char *uri = g_file_get_uri (target);
  g_autofree char *sibling = nullptr;

  if (g_str_has_suffix (uri, EXTENSION))
    uri[strlen (uri) - strlen (EXTENSION)] = '\0';
  sibling = g_strconcat (uri, suffix, nullptr);
  return g_file_new_for_uri (sibling);
}

static bool
check_absent (GFile *file, GError **error)
{
  g_autofree char *name = gw_file_dup_display_name (file);

  return !g_file_query_exists (file, nullptr) ||
         gw_set_error (error, GW_ERROR_INVALID,
                       _ ("Nothing was saved, because “%s” already exists. Choose another name."),
                       name);
}

static void
save_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const ExportTaskData *task_data = data;
  const GwWorksheetSet *worksheet_set = task_data->worksheet_set;
  g_autoptr (GFile) sheets_file = get_sibling (task_data->target, EXTENSION);
  g_autoptr (GFile) key_file = get_sibling (task_data->target, "-key" EXTENSION);
  g_autoptr (GFile) directory = get_sibling (task_data->target, "-grids");
  g_autoptr (GBytes) sheets =
    gw_worksheet_set_make_pdf (worksheet_set, GW_WORKSHEET_PART_SHEETS, task_data->paper);
  g_autoptr (GBytes) key =
    gw_worksheet_set_make_pdf (worksheet_set, GW_WORKSHEET_PART_KEY, task_data->paper);
  g_autofree char *sheets_name = gw_file_dup_display_name (sheets_file);
  g_autofree char *key_name = gw_file_dup_display_name (key_file);
  g_autofree char *directory_name = gw_file_dup_display_name (directory);
  const bool may_replace =
    g_file_equal (sheets_file, task_data->target) && g_file_query_exists (sheets_file, nullptr);
  GError *error = nullptr;

  if ((may_replace || (check_absent (sheets_file, &error) && check_absent (key_file, &error))) &&
      gw_worksheet_set_save (
        worksheet_set, &(GwWorksheetFiles){ sheets_file, key_file, directory, task_data->input },
        sheets, key, &error))
    g_task_return_pointer (task,
                           g_strdup_printf (_ ("Saved “%s”, “%s” and the folder “%s”."),
                                            sheets_name, key_name, directory_name),
                           g_free);
  else
    g_task_return_error (task, error);
}

void
gw_worksheet_export_async (GwWorksheetSet *worksheet_set, GwPaperSize paper, GFile *target,
                           GFile *input, GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr (GTask) task = g_task_new (nullptr, nullptr, callback, data);
  ExportTaskData *task_data = g_new (ExportTaskData, 1);

  *task_data =
    (ExportTaskData){ gw_worksheet_set_ref (worksheet_set), paper, g_object_ref (target), nullptr };
  g_set_object (&task_data->input, input);
  g_task_set_task_data (task, task_data, free_task_data);
  g_task_run_in_thread (task, save_in_thread);
}

char *
gw_worksheet_export_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
