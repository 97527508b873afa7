/* Copy, and Export the Grid. The grid is serialized on a worker thread. */

#include "app/gw-document-controller-private.h"
#include "formats/gw-grid-writer.h"
#include "ui/dialogs/gw-export-guard.h"
#include "ui/dialogs/gw-file-chooser.h"
#include "ui/dialogs/gw-message.h"

#include <adwaita.h>
#include <glib/gi18n.h>

typedef struct {
  GwGridData grid_data;
  GFile *file; /* nullptr to copy to the clipboard in @format. */
  GwGridFormat format;
  GdkContentProvider *text;
  char *losses;
  GwOperation *operation;
} WriteJob;

static void
free_job (gpointer data)
{
  WriteJob *job = data;

  gw_grid_data_clear (&job->grid_data);
  g_clear_object (&job->file);
  g_clear_object (&job->text);
  g_free (job->losses);
  g_free (job);
}

static void
write_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  WriteJob *job = data;
  GError *error = nullptr;

  if (job->file == nullptr) {
    g_autoptr (GBytes) bytes = gw_grid_write (&job->grid_data, job->format, GW_TARGET_CLIPBOARD);
    g_autofree char *text = g_strndup (g_bytes_get_data (bytes, nullptr), g_bytes_get_size (bytes));

    job->text = gdk_content_provider_new_typed (G_TYPE_STRING, text);
    job->losses = gw_grid_describe_losses (&job->grid_data, job->format);
  } else if (!gw_grid_export (job->file, &job->grid_data, &job->losses, &error)) {
    g_task_return_error (task, error);
    return;
  }
  g_task_return_boolean (task, TRUE);
}

/* Data loss is reported in a dialog, because a toast is easy to miss. */
static void
report_success (GwDocumentController *self, const WriteJob *job)
{
  if (job->losses != nullptr)
    gw_show_message_dialog (
      self->window, job->file != nullptr ? _ ("Grid Exported") : _ ("Grid Copied"), job->losses);
  else
    g_signal_emit_by_name (self, "status-message",
                           job->file != nullptr ? _ ("The grid has been exported.")
                                                : _ ("The grid has been copied."));
}

static void
on_written (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GwDocumentController) self = data;
  WriteJob *job = g_task_get_task_data (G_TASK (result));
  g_autoptr (GError) error = nullptr;
  const bool is_written = g_task_propagate_boolean (G_TASK (result), &error);

  gw_operation_cancel_and_clear (&job->operation);
  g_application_release (g_application_get_default ());
  if (gw_document_controller_is_closed (self))
    return;
  if (!is_written) {
    gw_show_message_dialog (self->window, _ ("Could Not Export the Grid"), error->message);
    return;
  }
  if (job->text != nullptr)
    gdk_clipboard_set_content (gtk_widget_get_clipboard (GTK_WIDGET (self->window)), job->text);
  report_success (self, job);
}

/* Takes ownership of @job.file. */
static void
start_job (GwDocumentController *self, WriteJob job)
{
  g_autoptr (GTask) task = g_task_new (nullptr, nullptr, on_written, g_object_ref (self));

  job.operation =
    gw_operation_new_uncancellable (job.file != nullptr ? _ ("Exporting…") : _ ("Copying…"));
  g_signal_emit_by_name (self, "operation-started", job.operation);
  if (job.file != nullptr)
    gw_export_guard_add_operation (self->window, job.operation);
  job.grid_data = gw_document_copy_grid_data (self->document);
  g_task_set_task_data (task, g_memdup2 (&job, sizeof job), free_job);
  g_application_hold (g_application_get_default ());
  g_task_run_in_thread (task, write_in_thread);
}

void
gw_document_controller_copy (GwDocumentController *self)
{
  start_job (self, (WriteJob){ .format = GW_FORMAT_DRAWING });
}

static void
on_file_chosen (gpointer data, GFile *file)
{
  GwDocumentController *self = data;
  g_autoptr (GError) error = nullptr;

  if (gw_grid_export_check_not_input (file, gw_document_get_file (self->document), &error))
    start_job (self, (WriteJob){ .file = g_object_ref (file) });
  else
    gw_show_message_dialog (self->window, _ ("Could Not Export the Grid"), error->message);
}

static void
on_export_response (GwDocumentController *self, const char *response)
{
  g_autoptr (GVariant) state = g_action_get_state (G_ACTION (self->export_format));
  const char *extension = g_variant_get_string (state, nullptr);
  GwGridFormat format;

  if (g_str_equal (response, "copy") && gw_grid_format_parse (extension, &format)) {
    start_job (self, (WriteJob){ .format = format });
  } else if (g_str_equal (response, "save")) {
    g_autofree char *name = g_strconcat ("grid.", extension, nullptr);
    const GwFileChooserOptions options = {
      .title = _ ("Export the Grid"),
      .action = GTK_FILE_CHOOSER_ACTION_SAVE,
      .suggested_name = name,
      .sibling_file = gw_document_get_file (self->document),
    };

    gw_show_file_chooser_with_data (GTK_WIDGET (self->window), options, on_file_chosen, self,
                                    nullptr);
  }
}

/* Returns a grid of radio buttons that set the state of @action to a file extension. */
static GtkWidget *
create_format_buttons (GAction *action)
{
  static const struct {
    const char *extension;
    const char *title;
  } formats[] = {
    { "txt", N_ ("Text Drawing") }, { "csv", N_ ("CSV Table") },  { "map", N_ ("Moving AI Map") },
    { "c", N_ ("C Array") },        { "py", N_ ("Python List") }, { "java", N_ ("Java Array") },
    { "lua", N_ ("Lua Table") },    { "php", N_ ("PHP Array") },
  };
  constexpr int row_count = G_N_ELEMENTS (formats) / 2;
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  GtkWidget *grid =
    g_object_new (GTK_TYPE_GRID, "column-spacing", 18, "halign", GTK_ALIGN_CENTER, nullptr);

  g_action_map_add_action (G_ACTION_MAP (actions), action);
  gtk_widget_insert_action_group (grid, "export", G_ACTION_GROUP (actions));
  for (int i = 0; i < (int) G_N_ELEMENTS (formats); i++) {
    GtkWidget *button = gtk_check_button_new_with_label (_ (formats[i].title));

    gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", formats[i].extension);
    gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "export.format");
    gtk_grid_attach (GTK_GRID (grid), button, i / row_count, i % row_count, 1, 1);
  }
  return grid;
}

void
gw_document_controller_show_export_dialog (GwDocumentController *self)
{
  AdwMessageDialog *dialog =
    ADW_MESSAGE_DIALOG (adw_message_dialog_new (self->window, _ ("Export the Grid"), nullptr));

  if (self->export_format == nullptr)
    self->export_format =
      g_simple_action_new_stateful ("format", G_VARIANT_TYPE_STRING, g_variant_new_string ("txt"));
  adw_message_dialog_set_extra_child (dialog,
                                      create_format_buttons (G_ACTION (self->export_format)));
  adw_message_dialog_add_responses (dialog, "close", _ ("_Cancel"), "save", _ ("_Save…"), "copy",
                                    _ ("Cop_y"), nullptr);
  adw_message_dialog_set_response_appearance (dialog, "copy", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, "copy");
  g_signal_connect_object (dialog, "response", G_CALLBACK (on_export_response), self,
                           G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}
