/* New Grid and Open. The document is replaced only once the new one is complete. */

#include "app/gw-document-controller-private.h"
#include "document/gw-builtin-lessons.h"
#include "formats/gw-image-decoder.h"
#include "formats/text/gw-import-report.h"
#include "grid/gw-problem-edit.h"
#include "io/gw-file-read.h"
#include "io/gw-task.h"
#include "ui/common/gw-settings.h"
#include "ui/dialogs/gw-file-chooser.h"
#include "ui/dialogs/gw-message.h"
#include "ui/dialogs/gw-size-dialog.h"
#include "ui/editor/gw-import-dialog.h"

#include <glib/gi18n.h>
#include <string.h>

static constexpr int32_t DEFAULT_ROW_COUNT = 8;
static constexpr int32_t DEFAULT_COLUMN_COUNT = 14;

typedef struct {
  GFile *file; /* nullptr for a new or pasted grid. */
  GdkTexture *texture;
  GBytes *bytes;
  char *name;
  bool is_unsaved;
  GwCoordinateSystem coordinates; /* The default, if the input declares none. */
  GwImportReport report;
  GwLoadResult load_result;
} OpenRequest;

static void
free_request (gpointer data)
{
  OpenRequest *request = data;

  g_clear_object (&request->file);
  g_clear_object (&request->texture);
  g_clear_pointer (&request->bytes, g_bytes_unref);
  g_free (request->name);
  gw_import_report_clear (&request->report);
  gw_load_result_clear (&request->load_result);
  g_free (request);
}

static void
replace_document (GwDocumentController *self, gpointer data)
{
  OpenRequest *request = data;

  gw_document_replace (self->document, &request->load_result, request->file);
  if (request->is_unsaved)
    gw_document_mark_unsaved (self->document);
  g_signal_emit_by_name (self, "document-opened");
}

static void
open_blank_grid (GtkWidget *window, int32_t row_count, int32_t column_count)
{
  OpenRequest *request = g_new0 (OpenRequest, 1);

  request->load_result.data.problem = gw_problem_new_blank (row_count, column_count);
  request->load_result.data.coordinates = gw_settings_get_coordinates ();
  gw_document_controller_confirm_changes (
    gw_document_controller_get_for_window (GTK_WINDOW (window)), replace_document, request,
    free_request);
}

void
gw_document_controller_show_new_dialog (GwDocumentController *self)
{
  const GwSizeDialogOptions options = {
    .heading = _ ("New Grid"),
    .accept_label = _ ("C_reate"),
    .row_count = DEFAULT_ROW_COUNT,
    .column_count = DEFAULT_COLUMN_COUNT,
    .min_side = 1,
    .max_side = GW_GRID_MAX_SIDE,
  };

  gw_show_size_dialog (GTK_WIDGET (self->window), &options, open_blank_grid);
}

void
gw_document_controller_open_lesson (GwDocumentController *self, GFile *file)
{
  OpenRequest *request = g_new0 (OpenRequest, 1);

  request->file = g_object_ref (file);
  request->load_result = gw_builtin_lessons_load (file);
  gw_document_controller_confirm_changes (self, replace_document, request, free_request);
}

/* Keeps the input in @request->bytes, which the import dialog parses again. */
static bool
load_grid (OpenRequest *request, GError **error)
{
  const GwReadOptions options = { .coordinates = request->coordinates,
                                  .fills_missing_endpoints = true,
                                  .detects_exercise = true,
                                  .report = &request->report };
  g_autofree char *etag = nullptr;

  if (request->file != nullptr) {
    g_autoptr (GInputStream) stream = gw_file_open (request->file, &etag, error);

    request->name = gw_file_dup_display_name (request->file);
    request->bytes =
      stream != nullptr ? gw_stream_read_bytes (stream, gw_image_has_signature, error) : nullptr;
    if (request->bytes == nullptr)
      return gw_prefix_error_with_name (request->name, error);
  } else if (request->texture != nullptr) {
    request->bytes = gdk_texture_save_to_png_bytes (request->texture);
  }
  if (!gw_grid_file_parse (request->bytes, request->name, &options, &request->load_result, error))
    return false;
  request->load_result.etag = g_steal_pointer (&etag);
  return true;
}

static void
load_in_thread (GTask *task, gpointer source, gpointer request, GCancellable *cancellable)
{
  GError *error = nullptr;

  if (load_grid (request, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_import_accepted (GtkWindow *window, GwLoadResult *load_result, GFile *file)
{
  OpenRequest *request = g_new0 (OpenRequest, 1);

  g_set_object (&request->file, file);
  request->is_unsaved = file == nullptr;
  request->load_result = *load_result;
  gw_document_controller_confirm_changes (
    gw_document_controller_get_for_window (GTK_WINDOW (window)), replace_document, request,
    free_request);
}

static void
on_loaded (GObject *source, GAsyncResult *result, gpointer data)
{
  GwDocumentController *self = GW_DOCUMENT_CONTROLLER (source);
  OpenRequest *request = data;
  g_autoptr (GError) error = nullptr;
  const bool is_loaded = g_task_propagate_boolean (G_TASK (result), &error);
  const bool is_resolvable =
    g_error_matches (error, GW_ERROR, GW_ERROR_AMBIGUOUS) && request->report.assignment_count > 0;

  gw_operation_finish_for_task (result);
  if (gw_document_controller_is_closed (self)) {
    free_request (request);
    return;
  }
  if (is_loaded && !request->load_result.is_image && !request->report.is_exercise) {
    gw_document_controller_confirm_changes (self, replace_document, request, free_request);
    return;
  }
  if (is_loaded || is_resolvable)
    gw_show_import_dialog (self->window, request->bytes, request->name, request->file,
                           on_import_accepted);
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    gw_show_message_dialog (self->window,
                            request->file != nullptr ? _ ("Could Not Open the File")
                                                     : _ ("Could Not Read the Grid"),
                            error->message);
  free_request (request);
}

/* Takes ownership of the contents of @source. */
static void
start_loading (GwDocumentController *self, const OpenRequest *source)
{
  OpenRequest *request = g_memdup2 (source, sizeof *source);
  g_autoptr (GTask) task = nullptr;

  gw_operation_cancel_and_clear (&self->load_operation);
  self->load_operation = gw_operation_new (_ ("Opening…"));
  g_signal_emit_by_name (self, "operation-started", self->load_operation);

  request->is_unsaved = request->file == nullptr;
  request->coordinates = gw_settings_get_coordinates ();
  task = gw_task_new (self, G_CANCELLABLE (self->load_operation), on_loaded, request);
  g_task_set_task_data (task, request, nullptr);
  g_task_run_in_thread (task, load_in_thread);
}

void
gw_document_controller_open (GwDocumentController *self, GFile *file)
{
  start_loading (self, &(OpenRequest){ .file = g_object_ref (file) });
}

void
gw_document_controller_open_text (GwDocumentController *self, const char *text)
{
  start_loading (self,
                 &(OpenRequest){ .bytes = g_bytes_new (text, text != nullptr ? strlen (text) : 0),
                                 .name = g_strdup (_ ("Pasted text")) });
}

void
gw_document_controller_open_texture (GwDocumentController *self, GdkTexture *texture)
{
  start_loading (self, &(OpenRequest){ .texture = g_object_ref (texture),
                                       .name = g_strdup (_ ("Pasted picture")) });
}

static void
on_file_chosen (gpointer self, GFile *file)
{
  gw_document_controller_open (self, file);
}

void
gw_document_controller_show_open_dialog (GwDocumentController *self)
{
  const GwFileChooserOptions options = {
    .title = _ ("Open a Grid"),
    .action = GTK_FILE_CHOOSER_ACTION_OPEN,
    .sibling_file = gw_document_get_file (self->document),
  };

  gw_show_file_chooser_with_data (GTK_WIDGET (self->window), options, on_file_chosen, self,
                                  nullptr);
}
