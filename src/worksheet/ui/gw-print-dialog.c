#include "worksheet/ui/gw-print-dialog.h"

#include "generate/gw-generate.h"
#include "ui/common/gw-widget-utils.h"
#include "ui/dialogs/gw-export-guard.h"
#include "ui/dialogs/gw-file-chooser.h"
#include "ui/dialogs/gw-message.h"
#include "worksheet/gw-worksheet-export.h"
#include "worksheet/gw-worksheet-pages.h"
#include "worksheet/ui/gw-worksheet-printer.h"

#include <glib/gi18n.h>

static constexpr uint32_t DEFAULT_VARIANT_COUNT = 30;

struct _GwPrintDialog {
  AdwWindow parent_instance;

  GtkDrawingArea *preview;
  GtkToggleButton *key_button;
  GtkCheckButton *variants_button;
  GtkSpinButton *variant_count;
  GtkSpinButton *seed;
  GtkDropDown *paper;
  GtkLabel *status;
  GtkWidget *buttons;

  GwGridData grid_data;
  GFile *document_file; /* May be nullptr. */
  GwOperation *save_operation;
  GwWorksheetSet *worksheet_set; /* nullptr after an error, which the status label shows. */
};

G_DEFINE_FINAL_TYPE (GwPrintDialog, gw_print_dialog, ADW_TYPE_WINDOW)

static GwPaperSize
get_paper_size (GwPrintDialog *self)
{
  return (GwPaperSize) gtk_drop_down_get_selected (self->paper);
}

static void
show_status (GwPrintDialog *self, const char *message, const GError *error)
{
  gw_show_status (self->status, error != nullptr ? error->message : message, error != nullptr);
}

static void
draw_preview (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  GwPrintDialog *self = data;
  const GwWorksheetPart part = gtk_toggle_button_get_active (self->key_button)
                                 ? GW_WORKSHEET_PART_KEY
                                 : GW_WORKSHEET_PART_SHEETS;

  if (self->worksheet_set != nullptr) {
    const GwWorksheetLayout layout =
      gw_worksheet_layout_make (self->worksheet_set, part, get_paper_size (self));

    gw_worksheet_paint_page (&layout, 0, cr, width, height);
  }
}

static char *
describe_pages (GwPrintDialog *self)
{
  const GwWorksheetLayout layout =
    gw_worksheet_layout_make (self->worksheet_set, GW_WORKSHEET_PART_SHEETS, get_paper_size (self));

  return g_strdup_printf (
    ngettext ("A sheet takes %u page.", "A sheet takes %u pages.", layout.pages_per_sheet),
    layout.pages_per_sheet);
}

static void
update_worksheet_set (GwPrintDialog *self)
{
  const GwGridData *grid_data = &self->grid_data;
  g_autoptr (GError) error = nullptr;
  g_autofree char *pages = nullptr;

  if (grid_data->problem == nullptr)
    return;

  g_clear_pointer (&self->worksheet_set, gw_worksheet_set_unref);
  if (gtk_check_button_get_active (self->variants_button))
    self->worksheet_set = gw_worksheet_set_new_variants (
      grid_data->problem->config, gw_exercise_choose_start_count (grid_data->problem),
      grid_data->coordinates, (uint32_t) gtk_spin_button_get_value (self->variant_count),
      (uint32_t) gtk_spin_button_get_value (self->seed), &error);
  else
    self->worksheet_set = gw_worksheet_set_new (grid_data->problem, grid_data->coordinates, &error);

  pages = self->worksheet_set != nullptr ? describe_pages (self) : nullptr;
  show_status (self, pages, error);
  gtk_widget_set_sensitive (self->buttons,
                            self->worksheet_set != nullptr && self->save_operation == nullptr);
  gtk_widget_queue_draw (GTK_WIDGET (self->preview));
}

/* Applies uncommitted text of the spin buttons. Returns whether there is a worksheet set. */
static bool
commit_spin_buttons (GwPrintDialog *self)
{
  gtk_spin_button_update (self->variant_count);
  gtk_spin_button_update (self->seed);
  return self->worksheet_set != nullptr;
}

static void
print_part (GwPrintDialog *self, GwWorksheetPart part)
{
  g_autoptr (GwPrintDialog) self_ref = g_object_ref (self);
  g_autoptr (GError) error = nullptr;

  if (!commit_spin_buttons (self))
    return;
  if (!gw_print_worksheets (GTK_WINDOW (self_ref), self->worksheet_set, part, get_paper_size (self),
                            &error) &&
      gtk_widget_get_visible (GTK_WIDGET (self)))
    show_status (self, nullptr, error);
}

static void
on_print_sheets (GwPrintDialog *self)
{
  print_part (self, GW_WORKSHEET_PART_SHEETS);
}

static void
on_print_key (GwPrintDialog *self)
{
  print_part (self, GW_WORKSHEET_PART_KEY);
}

static void
on_saved (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GwPrintDialog) self = data;
  g_autoptr (GError) error = nullptr;
  g_autofree char *message = gw_worksheet_export_finish (result, &error);

  gw_operation_cancel_and_clear (&self->save_operation);
  g_application_release (g_application_get_default ());
  if (gtk_widget_get_visible (GTK_WIDGET (self))) {
    show_status (self, message, error);
    gtk_widget_set_sensitive (self->buttons, self->worksheet_set != nullptr);
  }
}

static void
on_file_chosen (gpointer data, GFile *file)
{
  GwPrintDialog *self = data;

  if (self->worksheet_set == nullptr)
    return;
  show_status (self, _ ("Saving…"), nullptr);
  gtk_widget_set_sensitive (self->buttons, FALSE);
  self->save_operation = gw_operation_new_uncancellable (nullptr);
  gw_export_guard_add_operation (GTK_WINDOW (self), self->save_operation);
  g_application_hold (g_application_get_default ());
  gw_worksheet_export_async (self->worksheet_set, get_paper_size (self), file, self->document_file,
                             on_saved, g_object_ref (self));
}

static void
on_save (GwPrintDialog *self)
{
  g_autofree char *name = nullptr;

  if (!commit_spin_buttons (self))
    return;
  name = self->worksheet_set->are_variants
           ? g_strdup_printf (_ ("worksheets-%u.pdf"), self->worksheet_set->seed)
           : g_strdup_printf (_ ("worksheet-%s.pdf"), self->worksheet_set->items[0].code.text);
  gw_show_file_chooser (GTK_WIDGET (self),
                        (GwFileChooserOptions){
                          .title = _ ("Save the Worksheets"),
                          .action = GTK_FILE_CHOOSER_ACTION_SAVE,
                          .suggested_name = name,
                          .sibling_file = self->document_file,
                        },
                        on_file_chosen);
}

void
gw_show_print_dialog (GtkWindow *parent, const GwGridData *grid_data, GFile *document_file)
{
  GwPrintDialog *self = g_object_new (GW_TYPE_PRINT_DIALOG, "transient-for", parent, nullptr);

  self->grid_data = gw_grid_data_copy (grid_data);
  g_set_object (&self->document_file, document_file);
  update_worksheet_set (self);
  gtk_window_present (GTK_WINDOW (self));
}

static void
gw_print_dialog_finalize (GObject *object)
{
  GwPrintDialog *self = GW_PRINT_DIALOG (object);

  gw_grid_data_clear (&self->grid_data);
  g_clear_object (&self->document_file);
  g_clear_pointer (&self->worksheet_set, gw_worksheet_set_unref);
  G_OBJECT_CLASS (gw_print_dialog_parent_class)->finalize (object);
}

static void
gw_print_dialog_class_init (GwPrintDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gw_print_dialog_finalize;
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", nullptr);

  gtk_widget_class_set_template_from_resource (widget_class, GW_TEMPLATE ("gw-print-dialog"));
  gtk_widget_class_bind_template_child (widget_class, GwPrintDialog, preview);
  gtk_widget_class_bind_template_child (widget_class, GwPrintDialog, key_button);
  gtk_widget_class_bind_template_child (widget_class, GwPrintDialog, variants_button);
  gtk_widget_class_bind_template_child (widget_class, GwPrintDialog, variant_count);
  gtk_widget_class_bind_template_child (widget_class, GwPrintDialog, seed);
  gtk_widget_class_bind_template_child (widget_class, GwPrintDialog, paper);
  gtk_widget_class_bind_template_child (widget_class, GwPrintDialog, status);
  gtk_widget_class_bind_template_child (widget_class, GwPrintDialog, buttons);
  gtk_widget_class_bind_template_callback (widget_class, update_worksheet_set);
  gtk_widget_class_bind_template_callback (widget_class, gtk_widget_queue_draw);
  gtk_widget_class_bind_template_callback (widget_class, on_print_sheets);
  gtk_widget_class_bind_template_callback (widget_class, on_print_key);
  gtk_widget_class_bind_template_callback (widget_class, on_save);
}

static void
init_spin_button (GtkSpinButton *button, uint32_t min, uint32_t max, uint32_t value)
{
  gtk_spin_button_set_range (button, min, max);
  gtk_spin_button_set_increments (button, 1, 10);
  gtk_spin_button_set_value (button, value);
}

static void
gw_print_dialog_init (GwPrintDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  init_spin_button (self->variant_count, 1, GW_WORKSHEET_MAX_VARIANTS, DEFAULT_VARIANT_COUNT);
  init_spin_button (self->seed, 0, UINT32_MAX, gw_choose_random_seed ());
  gtk_drop_down_set_selected (self->paper, gw_get_default_paper_size ());
  gtk_drawing_area_set_draw_func (self->preview, draw_preview, self, nullptr);
}
