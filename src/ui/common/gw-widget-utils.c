#include "ui/common/gw-widget-utils.h"

#include <adwaita.h>
#include <glib/gi18n.h>

GtkLabel *
gw_append_label (GtkWidget *box, const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, nullptr);

  if (css_class != nullptr)
    gtk_widget_add_css_class (label, css_class);
  gtk_widget_set_parent (label, box);
  return GTK_LABEL (label);
}

void
gw_show_label (GtkLabel *label, const char *text)
{
  gtk_label_set_label (label, text != nullptr ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (label), text != nullptr);
}

void
gw_unparent_children (GtkWidget *widget)
{
  while (gtk_widget_get_first_child (widget) != nullptr)
    gtk_widget_unparent (gtk_widget_get_first_child (widget));
}

int
gw_measure_width (GtkWidget *widget)
{
  int natural;

  gtk_widget_measure (widget, GTK_ORIENTATION_HORIZONTAL, -1, nullptr, &natural, nullptr, nullptr);
  return natural;
}

static int
clamp_to_min_width (GtkWidget *widget, int width)
{
  int min_size;

  gtk_widget_measure (widget, GTK_ORIENTATION_HORIZONTAL, -1, &min_size, nullptr, nullptr, nullptr);
  return MAX (width, min_size);
}

int
gw_measure_height (GtkWidget *widget, int width)
{
  int min_size;

  gtk_widget_measure (widget, GTK_ORIENTATION_VERTICAL,
                      width < 0 ? -1 : clamp_to_min_width (widget, width), &min_size, nullptr,
                      nullptr, nullptr);
  return min_size;
}

void
gw_widget_allocate_clamped (GtkWidget *widget, int x, int y, int width, int height)
{
  const int min_height = gw_measure_height (widget, width);
  const GtkAllocation allocation = { x, y, clamp_to_min_width (widget, width),
                                     MAX (height, min_height) };

  gtk_widget_size_allocate (widget, &allocation, -1);
}

gpointer
gw_widget_add_controller_handler (gpointer widget, gpointer controller, const char *signal,
                                  GCallback handler)
{
  g_signal_connect_swapped (controller, signal, handler, widget);
  gtk_widget_add_controller (widget, controller);
  return controller;
}

GdkEventType
gw_get_current_event_type (gpointer controller)
{
  GdkEvent *event = gtk_event_controller_get_current_event (controller);

  return event != nullptr ? gdk_event_get_event_type (event) : GDK_EVENT_LAST;
}

GSimpleActionGroup *
gw_add_actions (GtkWidget *widget, const char *prefix, const GActionEntry *entries, int n_entries)
{
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();

  g_action_map_add_action_entries (G_ACTION_MAP (group), entries, n_entries, widget);
  gtk_widget_insert_action_group (widget, prefix, G_ACTION_GROUP (group));
  return group;
}

void
gw_set_action_state (gpointer action_map, const char *name, GVariant *state)
{
  g_simple_action_set_state (G_SIMPLE_ACTION (g_action_map_lookup_action (action_map, name)),
                             state);
}

static void
build_menu (GtkMenuButton *button, gpointer menu)
{
  if (gtk_menu_button_get_popover (button) == nullptr)
    gtk_menu_button_set_menu_model (button, menu);
}

void
gw_set_menu (GtkMenuButton *button, gpointer menu)
{
  gtk_menu_button_set_create_popup_func (button, build_menu, menu, nullptr);
}

void
gw_widget_set_tick_enabled (GtkWidget *widget, guint *id, GtkTickCallback callback, bool enabled)
{
  if (enabled && *id == 0) {
    *id = gtk_widget_add_tick_callback (widget, callback, nullptr, nullptr);
  } else if (!enabled && *id != 0) {
    gtk_widget_remove_tick_callback (widget, *id);
    *id = 0;
  }
}

GwCoordinateSystem
gw_get_window_coordinates (GtkWidget *widget)
{
  g_autoptr (GVariant) name =
    g_action_group_get_action_state (G_ACTION_GROUP (gtk_widget_get_root (widget)), "coordinates");
  GwCoordinateSystem coordinates = GW_COORDINATES_RC0;

  gw_coordinate_system_parse (g_variant_get_string (name, nullptr), &coordinates);
  return coordinates;
}

static void
add_response (AdwMessageDialog *dialog, GwDialogResponse response, AdwResponseAppearance appearance)
{
  adw_message_dialog_add_response (dialog, response.id, response.label);
  adw_message_dialog_set_response_appearance (dialog, response.id, appearance);
}

GtkWidget *
gw_create_confirmation_dialog (GtkWindow *window, const char *heading, const char *body,
                               GwDialogResponse destructive, GwDialogResponse suggested)
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (window, heading, body));

  adw_message_dialog_add_response (dialog, "cancel", _ ("_Cancel"));
  if (destructive.id != nullptr)
    add_response (dialog, destructive, ADW_RESPONSE_DESTRUCTIVE);
  add_response (dialog, suggested, ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, suggested.id);
  return GTK_WIDGET (dialog);
}

/* The Menu key opens a label's menu outside the label, and a tall one leaves it no room. Ctrl+C and
 * the pointer's menu still copy. */
void
gw_label_make_selectable (GtkLabel *label)
{
  gtk_label_set_selectable (label, TRUE);
  gtk_widget_action_set_enabled (GTK_WIDGET (label), "menu.popup", FALSE);
}
