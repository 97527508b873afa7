#include "ui/compat/gw-accessible-name-workarounds.h"

/* Returns the first visible label within @widget, or nullptr. */
static GtkWidget *
find_label (GtkWidget *widget) /* NOLINT(misc-no-recursion) */
{
  GtkWidget *label = GTK_IS_LABEL (widget) ? widget : nullptr;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != nullptr && label == nullptr;
       child = gtk_widget_get_next_sibling (child)) {
    if (gtk_widget_get_visible (child) && gtk_widget_get_child_visible (child))
      label = find_label (child);
  }
  return label;
}

/* Bug: a button with the mnemonic label "_Cancel" is named "_Cancel Cancel". */
static void
set_name_from_label (GtkWidget *button)
{
  GtkWidget *label = find_label (button);

  if (label != nullptr && gtk_label_get_use_underline (GTK_LABEL (label))) {
    gtk_accessible_reset_relation (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
    gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                    gtk_label_get_text (GTK_LABEL (label)), -1);
  }
}

/* A GtkMenuButton or GtkDropDown gives the focus to an internal toggle button. */
static bool
is_inner_button (GtkWidget *widget)
{
  GtkWidget *owner = GTK_IS_TOGGLE_BUTTON (widget) ? gtk_widget_get_parent (widget) : nullptr;

  return GTK_IS_MENU_BUTTON (owner) || GTK_IS_DROP_DOWN (owner);
}

GtkAccessible *
gw_get_accessible_target (GtkWidget *focus)
{
  const bool uses_owner = gtk_get_minor_version () >= 12 && is_inner_button (focus);

  return GTK_ACCESSIBLE (uses_owner ? gtk_widget_get_parent (focus) : focus);
}

/* Bug: the internal @button has no name. Uses that of its owner and the selected item, as in
 * "Speed 2 steps/s". */
static void
set_name_from_owner (GtkWidget *button)
{
  GtkWidget *owner = gtk_widget_get_parent (button);
  GtkWidget *label = find_label (button);
  GtkAccessible *target = gw_get_accessible_target (button);

  if (label != nullptr)
    gtk_accessible_update_relation (target, GTK_ACCESSIBLE_RELATION_LABELLED_BY, owner, label,
                                    nullptr, -1);
  else
    gtk_accessible_update_relation (target, GTK_ACCESSIBLE_RELATION_LABELLED_BY, owner, nullptr,
                                    -1);
}

/* GTK resets the name whenever the label or the selected item changes. */
static void
bind_name_to_owner (GtkWidget *button, GtkWidget *owner)
{
  set_name_from_owner (button);
  g_signal_handlers_disconnect_by_func (owner, set_name_from_owner, button);
  g_signal_connect_object (owner,
                           GTK_IS_DROP_DOWN (owner) ? "notify::selected-item" : "notify::label",
                           G_CALLBACK (set_name_from_owner), button, G_CONNECT_SWAPPED);
}

static void
update_name (GtkWidget *widget)
{
  GtkWidget *button =
    GTK_IS_LABEL (widget) ? gtk_widget_get_ancestor (widget, GTK_TYPE_TOGGLE_BUTTON) : widget;

  if (is_inner_button (button))
    bind_name_to_owner (button, gtk_widget_get_parent (button));
  else if (GTK_IS_BUTTON (widget) || GTK_IS_CHECK_BUTTON (widget))
    set_name_from_label (widget);
  else if (GTK_IS_LIST_VIEW (gtk_widget_get_parent (widget)) && find_label (widget) != nullptr)
    gtk_accessible_update_relation (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY,
                                    find_label (widget), nullptr, -1);
}

static bool
needs_name_update (GtkWidget *widget)
{
  if (GTK_IS_LABEL (widget))
    return is_inner_button (gtk_widget_get_ancestor (widget, GTK_TYPE_TOGGLE_BUTTON));
  return GTK_IS_BUTTON (widget) || GTK_IS_CHECK_BUTTON (widget) ||
         GTK_IS_LIST_VIEW (gtk_widget_get_parent (widget));
}

/* Makes each affected descendant of @widget call update_name() whenever it is mapped. */
static void
watch_descendants (GtkWidget *widget) /* NOLINT(misc-no-recursion) */
{
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != nullptr;
       child = gtk_widget_get_next_sibling (child)) {
    if (needs_name_update (child) && g_signal_handler_find (child, G_SIGNAL_MATCH_FUNC, 0, 0,
                                                            nullptr, update_name, nullptr) == 0) {
      g_signal_connect (child, "map", G_CALLBACK (update_name), nullptr);
      if (gtk_widget_get_mapped (child))
        update_name (child);
    }
    watch_descendants (child);
  }
}

static void
on_focus_changed (GtkWindow *window)
{
  if (gtk_window_get_focus (window) != nullptr)
    watch_descendants (GTK_WIDGET (window));
}

void
gw_accessible_name_workarounds_attach (GtkWindow *window)
{
  g_signal_connect (window, "map", G_CALLBACK (watch_descendants), nullptr);
  g_signal_connect (window, "notify::focus-widget", G_CALLBACK (on_focus_changed), nullptr);
}
