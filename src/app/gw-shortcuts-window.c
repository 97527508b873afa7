/* GtkShortcutsWindow cannot label a presenter remote's keys, and warns as it opens in GTK 4.8. */

#include "app/gw-shortcuts-window.h"

#include <adwaita.h>
#include <glib/gi18n.h>

constexpr int ROWS_PER_FRAME = 3;

typedef struct {
  GwActionTable table;
  size_t action_index; /* Of the next action to append. */
  AdwPreferencesGroup *group;
} PendingRows;

static GtkWidget *
create_row (const GwAction *action)
{
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", _ (action->shortcut_title), nullptr);
  g_autofree char *keys = gw_action_format_keys (action);

  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, keys,
                                  -1);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), gtk_label_new (keys));
  return row;
}

/* A tick callback, because creating and styling all rows takes several frames. */
static gboolean
append_rows (GtkWidget *page, GdkFrameClock *clock, gpointer data)
{
  PendingRows *pending = data;

  for (int row_count = 0; row_count < ROWS_PER_FRAME; pending->action_index++) {
    if (pending->action_index == pending->table.action_count)
      return G_SOURCE_REMOVE;

    const GwAction *action = &pending->table.actions[pending->action_index];

    if (action->shortcut_group != nullptr) {
      pending->group =
        g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", _ (action->shortcut_group), nullptr);
      adw_preferences_page_add (ADW_PREFERENCES_PAGE (page), pending->group);
    }
    if (action->shortcut_title != nullptr) {
      adw_preferences_group_add (pending->group, create_row (action));
      row_count++;
    }
  }
  return G_SOURCE_CONTINUE;
}

static GtkWidget *
create_page (GwActionTable table)
{
  GtkWidget *page = g_object_new (ADW_TYPE_PREFERENCES_PAGE, "vexpand", TRUE, nullptr);
  PendingRows *pending = g_new (PendingRows, 1);

  *pending = (PendingRows){ .table = table };
  append_rows (page, nullptr, pending); /* So that the first row gets the focus. */
  gtk_widget_add_tick_callback (page, append_rows, pending, g_free);
  return page;
}

void
gw_show_shortcuts_window (GtkWindow *parent, GwActionTable table)
{
  /* AdwPreferencesWindow leaks about 1 MB per instance. */
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *window = g_object_new (
    ADW_TYPE_WINDOW, "transient-for", parent, "modal", TRUE, "destroy-with-parent", TRUE, "content",
    box, "title", _ ("Keyboard Shortcuts"), "default-width", 560, "default-height", 540, nullptr);
  GtkEventController *shortcuts = gtk_shortcut_controller_new ();

  gtk_box_append (GTK_BOX (box), adw_header_bar_new ());
  gtk_box_append (GTK_BOX (box), create_page (table));
  gtk_shortcut_controller_add_shortcut (
    GTK_SHORTCUT_CONTROLLER (shortcuts),
    gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Escape, 0),
                      gtk_named_action_new ("window.close")));
  gtk_widget_add_controller (window, shortcuts);
  gtk_window_present (GTK_WINDOW (window));
}
