/* The name of a GwDocument, its file and asynchronous saving. */

#include "document/gw-document-private.h"
#include "io/gw-file-read.h"
#include "io/gw-task.h"

#include <glib/gi18n.h>
#include <string.h>

char *
gw_document_get_name (GwDocument *self)
{
  if (self->data.lesson != nullptr && gw_lesson_get_title (self->data.lesson) != nullptr)
    return gw_lesson_get_title_excerpt (self->data.lesson);
  return self->file != nullptr ? gw_file_dup_display_name (self->file) : g_strdup (_ ("Untitled"));
}

char *
gw_document_get_file_stem (GwDocument *self)
{
  char *name = self->file != nullptr ? gw_file_dup_display_name (self->file) : nullptr;
  char *dot = name != nullptr ? strrchr (name, '.') : nullptr;

  if (dot != nullptr)
    *dot = '\0';
  return name;
}

GFile *
gw_document_get_file (GwDocument *self)
{
  return self->file;
}

const char *
gw_document_get_etag (GwDocument *self)
{
  return self->etag;
}

bool
gw_document_owns_file (GwDocument *self)
{
  return self->owns_file;
}

/* A copy of the state being saved, because the document can be edited during the save. */
typedef struct {
  GwGridData grid_data;
  GwRevisionId revision_id;
  GFile *file;
  char *old_etag;
  char *new_etag;
} SaveTaskData;

static void
free_save_task_data (gpointer data)
{
  SaveTaskData *task_data = data;

  gw_grid_data_clear (&task_data->grid_data);
  g_object_unref (task_data->file);
  g_free (task_data->old_etag);
  g_free (task_data->new_etag);
  g_free (task_data);
}

static void
save_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  SaveTaskData *task_data = data;
  GError *error = nullptr;

  if (gw_grid_file_save (task_data->file, &task_data->grid_data, task_data->old_etag,
                         &task_data->new_etag, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

void
gw_document_save_async (GwDocument *self, GFile *file, bool overwrite, GAsyncReadyCallback callback,
                        gpointer data)
{
  g_autoptr (GTask) task = gw_task_new (self, nullptr, callback, data);
  const bool should_check_etag = !overwrite && self->owns_file && g_file_equal (file, self->file);
  SaveTaskData *task_data = g_new (SaveTaskData, 1);

  gw_document_commit (self);
  *task_data =
    (SaveTaskData){ gw_document_copy_grid_data (self), self->undo.current.id, g_object_ref (file),
                    should_check_etag ? g_strdup (self->etag) : nullptr, nullptr };
  g_task_set_task_data (task, task_data, free_save_task_data);
  g_task_run_in_thread (task, save_in_thread);
}

bool
gw_document_save_finish (GwDocument *self, GAsyncResult *result, GError **error)
{
  SaveTaskData *task_data = g_task_get_task_data (G_TASK (result));

  if (!g_task_propagate_boolean (G_TASK (result), error))
    return false;

  /* Skip the update if gw_document_replace() was called during the save. */
  if (task_data->revision_id >= self->first_revision_id) {
    self->saved_revision_id = task_data->revision_id;
    gw_grid_data_clear (&self->saved);
    self->saved = gw_grid_data_copy (&task_data->grid_data);
    self->owns_file = true;
    g_set_object (&self->file, task_data->file);
    g_free (self->etag);
    self->etag = g_steal_pointer (&task_data->new_etag);
    gw_document_emit_changed (self);
  }
  return true;
}
