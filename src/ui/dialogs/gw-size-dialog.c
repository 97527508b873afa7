#include "ui/dialogs/gw-size-dialog.h"

#include "ui/common/gw-style.h"
#include "ui/common/gw-widget-utils.h"

#include <glib/gi18n.h>

struct _GwSizeDialog {
  AdwMessageDialog parent_instance;

  GtkGrid *fields;
  GtkSpinButton *rows_button;
  GtkSpinButton *columns_button;

  GtkWidget *parent_widget;
  int32_t min_side;
  int32_t max_side;
  GwSizeChosenFunc callback;
};

G_DEFINE_FINAL_TYPE (GwSizeDialog, gw_size_dialog, ADW_TYPE_MESSAGE_DIALOG)

/* Returns the value of @button, or 0 if its text is not an integer from min_side to max_side. */
static int32_t
read_side (GwSizeDialog *self, GtkSpinButton *button)
{
  gint64 side = 0;

  g_ascii_string_to_signed (gtk_editable_get_text (GTK_EDITABLE (button)), 10, self->min_side,
                            self->max_side, &side, nullptr);
  gw_style_set_class (GTK_WIDGET (button), "error", side == 0);
  return (int32_t) side;
}

static bool
validate_fields (GwSizeDialog *self)
{
  const int32_t row_count = read_side (self, self->rows_button);
  const bool is_valid = read_side (self, self->columns_button) > 0 && row_count > 0;

  adw_message_dialog_set_response_enabled (ADW_MESSAGE_DIALOG (self), "accept", is_valid);
  return is_valid;
}

static void
on_response (GwSizeDialog *self, const char *response)
{
  /* Enter activates the button after a delay, during which the size can still change. */
  if (g_str_equal (response, "accept") && validate_fields (self))
    self->callback (self->parent_widget, read_side (self, self->rows_button),
                    read_side (self, self->columns_button));

  /* Unparents the extra controls now, in case a reference keeps the dialog alive. */
  while (gtk_grid_get_child_at (self->fields, 0, 2) != nullptr)
    gtk_grid_remove_row (self->fields, 2);
}

/* A spin button never passes Enter on to the dialog's default button. */
static void
on_activate (GwSizeDialog *self)
{
  if (validate_fields (self))
    gtk_widget_activate_default (GTK_WIDGET (self));
}

static void
accept_on_enter (GwSizeDialog *self, gpointer spin_button)
{
  g_signal_connect_object (gtk_editable_get_delegate (spin_button), "activate",
                           G_CALLBACK (on_activate), self, G_CONNECT_SWAPPED);
}

static void
init_side_field (GwSizeDialog *self, GtkSpinButton *button, int32_t side)
{
  /* Wider than the limits, so that an invalid size is rejected instead of clamped. */
  gtk_spin_button_set_range (button, 0, 999999);
  gtk_spin_button_set_increments (button, 1, 10);
  gtk_spin_button_set_value (button, side);
  g_signal_connect_swapped (button, "changed", G_CALLBACK (validate_fields), self);
  accept_on_enter (self, button);
}

static void
add_extra_field (GwSizeDialog *self, const char *label, GtkWidget *control, int row)
{
  gtk_grid_attach (self->fields,
                   g_object_new (GTK_TYPE_LABEL, "label", label, "xalign", 0.0, nullptr), 0, row, 1,
                   1);
  gtk_grid_attach (self->fields, control, 1, row, 1, 1);
  gtk_accessible_update_property (GTK_ACCESSIBLE (control), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                  -1);
  if (GTK_IS_EDITABLE (control))
    accept_on_enter (self, control);
}

void
gw_show_size_dialog (GtkWidget *parent_widget, const GwSizeDialogOptions *options,
                     GwSizeChosenFunc callback)
{
  GwSizeDialog *self =
    g_object_new (GW_TYPE_SIZE_DIALOG, "transient-for", gtk_widget_get_root (parent_widget),
                  "heading", options->heading, nullptr);

  self->parent_widget = parent_widget;
  self->callback = callback;
  self->min_side = options->min_side;
  self->max_side = options->max_side;
  adw_message_dialog_format_body (ADW_MESSAGE_DIALOG (self), _ ("From %d to %d cells a side."),
                                  options->min_side, options->max_side);
  adw_message_dialog_set_response_label (ADW_MESSAGE_DIALOG (self), "accept",
                                         options->accept_label);
  init_side_field (self, self->rows_button, options->row_count);
  init_side_field (self, self->columns_button, options->column_count);
  for (size_t i = 0; i < G_N_ELEMENTS (options->extras) && options->extras[i].control != nullptr;
       i++)
    add_extra_field (self, options->extras[i].label, options->extras[i].control, 2 + (int) i);
  gtk_window_present (GTK_WINDOW (self));
  gtk_widget_grab_focus (GTK_WIDGET (self->rows_button));
}

/* A spin button rewrites its text on focus loss, which calls validate_fields(). That must happen
 * while the response buttons exist. */
static void
gw_size_dialog_dispose (GObject *object)
{
  gtk_window_set_focus (GTK_WINDOW (object), nullptr);
  G_OBJECT_CLASS (gw_size_dialog_parent_class)->dispose (object);
}

static void
gw_size_dialog_class_init (GwSizeDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = gw_size_dialog_dispose;
  gtk_widget_class_set_template_from_resource (widget_class, GW_TEMPLATE ("gw-size-dialog"));
  gtk_widget_class_bind_template_child (widget_class, GwSizeDialog, fields);
  gtk_widget_class_bind_template_child (widget_class, GwSizeDialog, rows_button);
  gtk_widget_class_bind_template_child (widget_class, GwSizeDialog, columns_button);
  gtk_widget_class_bind_template_callback (widget_class, on_response);
}

static void
gw_size_dialog_init (GwSizeDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
