#include "export/ui/gw-export-dialog.h"

#include "ui/common/gw-progress-overlay.h"
#include "ui/common/gw-settings.h"
#include "ui/common/gw-widget-utils.h"
#include "ui/compat/gw-widget-lifetime-workarounds.h"
#include "ui/dialogs/gw-export-guard.h"
#include "ui/dialogs/gw-file-chooser.h"
#include "ui/dialogs/gw-message.h"

#include <glib/gi18n.h>

struct _GwExportDialog {
  AdwWindow parent_instance;

  GtkWidget *export_button;
  GtkPicture *preview;
  GwProgressOverlay *progress;
  GtkWidget *options_box;
  GtkDropDown *format_drop_down;
  GtkDropDown *pane_drop_down;
  GtkCheckButton *with_queue;
  GtkLabel *summary;

  GwExport *exports[GW_MAX_PANES];
  GFile *document_file;
  GwOperation *preview_operation;
  GwOperation *write_operation;
};

G_DEFINE_FINAL_TYPE (GwExportDialog, gw_export_dialog, ADW_TYPE_WINDOW)

/* In the order of the format drop-down. */
static const GwExportOptions format_options[] = {
  { .format = GW_IMAGE_PNG },
  { .format = GW_IMAGE_SVG },
  { .format = GW_IMAGE_PDF },
  { .format = GW_IMAGE_PDF, .is_whole_run = true },
  { .format = GW_IMAGE_GIF, .is_whole_run = true },
};

static GwExport *
get_export (GwExportDialog *self)
{
  return self->exports[gtk_drop_down_get_selected (self->pane_drop_down)];
}

static GwExportOptions
get_options (GwExportDialog *self)
{
  GwExportOptions options = format_options[gtk_drop_down_get_selected (self->format_drop_down)];

  options.with_queue = gtk_check_button_get_active (self->with_queue);
  options.view_options = gw_settings_get_view_options ();
  return options;
}

static GdkTexture *
create_texture (cairo_surface_t *image)
{
  const int height = cairo_image_surface_get_height (image);
  const size_t stride = cairo_image_surface_get_stride (image);
  g_autoptr (GBytes) pixels = g_bytes_new (cairo_image_surface_get_data (image), stride * height);

  return gdk_memory_texture_new (cairo_image_surface_get_width (image), height, GDK_MEMORY_DEFAULT,
                                 pixels, stride);
}

static char *
describe_preview (const GwExportPreview *preview, GwImageFormat format)
{
  const uint32_t frame_count = preview->n_frames;

  if (format == GW_IMAGE_GIF)
    return g_strdup_printf (
      ngettext ("An animation of %u frame. %s", "An animation of %u frames. %s", frame_count),
      frame_count, preview->summary);
  if (format == GW_IMAGE_PDF)
    return g_strdup_printf (ngettext ("%u page. %s", "%u pages. %s", frame_count), frame_count,
                            preview->summary);
  return g_strdup (format == GW_IMAGE_PNG ? _ ("An image for slides and documents.")
                                          : _ ("A drawing that stays sharp at any size."));
}

static void
on_preview_ready (GObject *export, GAsyncResult *result, gpointer data)
{
  g_autoptr (GwExportDialog) self = data;
  g_autoptr (GwExportPreview) preview = gw_export_preview_finish (GW_EXPORT (export), result);
  g_autoptr (GdkTexture) texture = nullptr;
  g_autofree char *text = nullptr;

  g_application_release (g_application_get_default ());
  if (preview == nullptr)
    return;
  texture = create_texture (preview->image);
  text = describe_preview (preview, get_options (self).format);
  gtk_picture_set_paintable (self->preview, GDK_PAINTABLE (texture));
  gw_show_status (self->summary, g_strchomp (text), false);
}

static void
update_preview (GwExportDialog *self)
{
  gw_operation_cancel_and_clear (&self->preview_operation);
  self->preview_operation = gw_operation_new (nullptr);
  g_application_hold (g_application_get_default ());
  gw_export_preview_async (get_export (self), get_options (self),
                           G_CANCELLABLE (self->preview_operation), on_preview_ready,
                           g_object_ref (self));
}

static void
set_busy (GwExportDialog *self, bool is_busy)
{
  gtk_widget_set_sensitive (self->export_button, !is_busy);
  gtk_widget_set_sensitive (self->options_box, !is_busy);
}

static void
on_written (GObject *export, GAsyncResult *result, gpointer data)
{
  g_autoptr (GwExportDialog) self = data;
  g_autoptr (GError) error = nullptr;
  const bool is_written = gw_export_write_finish (GW_EXPORT (export), result, &error);

  g_application_release (g_application_get_default ());
  if (self->write_operation == nullptr) /* The dialog has been closed. */
    return;

  gw_operation_cancel_and_clear (&self->write_operation);
  set_busy (self, false);
  if (is_written)
    gw_destroy_window (GTK_WINDOW (self));
  else if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    gw_show_status (self->summary, _ ("The export was cancelled."), false);
  else
    gw_show_status (self->summary, error->message, true);
}

static void
on_file_chosen (gpointer data, GFile *chosen)
{
  GwExportDialog *self = data;
  g_autoptr (GFile) file = nullptr;
  g_autoptr (GError) error = nullptr;
  GwExportOptions options = get_options (self);

  file = gw_export_resolve_output_file (get_export (self), chosen, &options, &error);
  if (file == nullptr) {
    gw_show_status (self->summary, error->message, true);
    return;
  }

  self->write_operation = gw_operation_new (_ ("Exporting…"));
  set_busy (self, true);
  gw_progress_overlay_watch (self->progress, self->write_operation);
  gw_export_guard_add_operation (GTK_WINDOW (self), self->write_operation);
  g_application_hold (g_application_get_default ());
  gw_export_write_async (get_export (self), options, file, self->write_operation, on_written,
                         g_object_ref (self));
}

static void
choose_file (GwExportDialog *self)
{
  g_autofree char *name = gw_export_suggest_name (get_export (self), get_options (self));

  gw_show_file_chooser (GTK_WIDGET (self),
                        (GwFileChooserOptions){
                          .title = _ ("Save the Picture"),
                          .action = GTK_FILE_CHOOSER_ACTION_SAVE,
                          .suggested_name = name,
                          .sibling_file = self->document_file,
                        },
                        on_file_chosen);
}

/* A running task holds a reference, so closing does not dispose the dialog. */
static void
gw_export_dialog_unrealize (GtkWidget *widget)
{
  gw_operation_cancel_and_clear (&GW_EXPORT_DIALOG (widget)->preview_operation);
  gw_operation_cancel_and_clear (&GW_EXPORT_DIALOG (widget)->write_operation);
  GTK_WIDGET_CLASS (gw_export_dialog_parent_class)->unrealize (widget);
}

static void
gw_export_dialog_finalize (GObject *object)
{
  GwExportDialog *self = GW_EXPORT_DIALOG (object);

  for (size_t i = 0; i < G_N_ELEMENTS (self->exports); i++)
    g_clear_object (&self->exports[i]);
  g_clear_object (&self->document_file);
  G_OBJECT_CLASS (gw_export_dialog_parent_class)->finalize (object);
}

static void
gw_export_dialog_class_init (GwExportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gw_export_dialog_finalize;
  widget_class->unrealize = gw_export_dialog_unrealize;
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", nullptr);

  g_type_ensure (GW_TYPE_PROGRESS_OVERLAY);
  gtk_widget_class_set_template_from_resource (widget_class, GW_TEMPLATE ("gw-export-dialog"));
  gtk_widget_class_bind_template_child (widget_class, GwExportDialog, export_button);
  gtk_widget_class_bind_template_child (widget_class, GwExportDialog, preview);
  gtk_widget_class_bind_template_child (widget_class, GwExportDialog, progress);
  gtk_widget_class_bind_template_child (widget_class, GwExportDialog, options_box);
  gtk_widget_class_bind_template_child (widget_class, GwExportDialog, format_drop_down);
  gtk_widget_class_bind_template_child (widget_class, GwExportDialog, pane_drop_down);
  gtk_widget_class_bind_template_child (widget_class, GwExportDialog, with_queue);
  gtk_widget_class_bind_template_child (widget_class, GwExportDialog, summary);
  gtk_widget_class_bind_template_callback (widget_class, choose_file);
}

static void
gw_export_dialog_init (GwExportDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
gw_show_export_dialog (GtkWindow *parent, GwExport *first, GwExport *second, GFile *document_file)
{
  GwExportDialog *self = g_object_new (GW_TYPE_EXPORT_DIALOG, "transient-for", parent, nullptr);

  self->exports[0] = first;
  self->exports[1] = second;
  g_set_object (&self->document_file, document_file);
  gtk_widget_set_visible (GTK_WIDGET (self->pane_drop_down), second != nullptr);
  if (gw_export_is_gif_only (first)) {
    gtk_window_set_title (GTK_WINDOW (self), _ ("Export the Game as a GIF"));
    gtk_drop_down_set_selected (self->format_drop_down, G_N_ELEMENTS (format_options) - 1);
    gtk_widget_hide (self->options_box);
  }

  g_signal_connect_object (self->format_drop_down, "notify::selected", G_CALLBACK (update_preview),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->pane_drop_down, "notify::selected", G_CALLBACK (update_preview),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->with_queue, "toggled", G_CALLBACK (update_preview), self,
                           G_CONNECT_SWAPPED);
  update_preview (self);
  gtk_window_set_focus (GTK_WINDOW (self), self->export_button);
  gtk_window_present (GTK_WINDOW (self));
}
