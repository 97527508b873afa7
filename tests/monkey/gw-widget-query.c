#include "app/gw-window-private.h"
#include "gw-monkey.h"

#include <string.h>

GtkWindow *
gw_find_front_window (void)
{
  GListModel *windows = gtk_window_get_toplevels ();
  GtkWindow *front = nullptr;
  int max_rank = 0;

  for (guint i = 0; i < g_list_model_get_n_items (windows); i++) {
    g_autoptr (GtkWindow) window = g_list_model_get_item (windows, i);
    const int rank = gtk_window_get_modal (window) ? 2 : gtk_window_is_active (window);

    if (gtk_widget_get_visible (GTK_WIDGET (window)) && rank >= max_rank) {
      front = window;
      max_rank = rank;
    }
  }
  return front;
}

GtkDropDown *
gw_find_import_kinds (GtkWidget *widget)
{
  if (!g_str_equal (G_OBJECT_TYPE_NAME (widget), "GwImportDialog"))
    return nullptr;
  return GTK_DROP_DOWN (gtk_widget_get_template_child (widget, G_OBJECT_TYPE (widget), "kind"));
}

static bool
is_control (GtkWidget *widget)
{
  /* Window controls would close most dialogs too early. close_window() covers closing. */
  if (GTK_IS_BUTTON (widget))
    return !GTK_IS_WINDOW_CONTROLS (gtk_widget_get_parent (widget));
  return GTK_IS_RANGE (widget) ||
         (gtk_widget_get_focusable (widget) && !GTK_IS_SCROLLED_WINDOW (widget));
}

static void
find_menu_items (GwUiSnapshot *snapshot, GtkWidget *widget) /* NOLINT(misc-no-recursion) */
{
  if (GTK_IS_ACTIONABLE (widget) && gtk_widget_is_sensitive (widget) &&
      gtk_actionable_get_action_name (GTK_ACTIONABLE (widget)) != nullptr)
    g_ptr_array_add (snapshot->menu_items, widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != nullptr;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_get_visible (child))
      find_menu_items (snapshot, child);
}

/* Dragging a title bar would make the window manager grab all input. */
static void
disable_handle_drag (GtkWidget *handle)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (handle);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++) {
    g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

    if (GTK_IS_GESTURE_DRAG (controller))
      gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (controller),
                                                  GTK_PHASE_NONE);
  }
}

static void
collect_widgets (GwUiSnapshot *snapshot, GtkWidget *widget) /* NOLINT(misc-no-recursion) */
{
  static const char *const screen_type_names[] = { "GwCompareView",      "GwRaceView",
                                                   "GwReviewView",       "GwWeightSlider",
                                                   "GwPilotFailureView", nullptr };

  if (GTK_IS_POPOVER_MENU (widget) && !gtk_widget_get_mapped (widget))
    find_menu_items (snapshot, widget);
  if (!gtk_widget_get_mapped (widget) || !gtk_widget_is_sensitive (widget))
    return;

  if (GTK_IS_POPOVER (widget) && gtk_popover_get_autohide (GTK_POPOVER (widget)))
    snapshot->surface = widget;
  else if (GTK_IS_WINDOW_HANDLE (widget))
    disable_handle_drag (widget);
  else if (GTK_IS_DRAWING_AREA (widget))
    g_ptr_array_add (snapshot->canvases, widget);
  else if (is_control (widget))
    g_ptr_array_add (snapshot->controls, widget);
  if (g_strv_contains (screen_type_names, G_OBJECT_TYPE_NAME (widget)) &&
      strstr (snapshot->screen->str, G_OBJECT_TYPE_NAME (widget)) == nullptr)
    g_string_append_printf (snapshot->screen, "+%s", G_OBJECT_TYPE_NAME (widget));

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != nullptr;
       child = gtk_widget_get_next_sibling (child))
    collect_widgets (snapshot, child);
}

static void
format_screen_name (GString *screen, GwWindow *window)
{
  g_string_assign (screen, adw_view_stack_get_visible_child_name (window->tabs));
  if (gw_search_page_get_overlay_page (window->search) != nullptr)
    g_string_append (screen, "+step-through");
  else if (gtk_widget_get_mapped (GTK_WIDGET (window->search)) &&
           gw_document_get_grid_data (window->document)->lesson != nullptr)
    g_string_append (screen, "+lesson");
  if (gtk_widget_has_css_class (GTK_WIDGET (window), "presenting"))
    g_string_append (screen, "+presenting");
}

GwUiSnapshot
gw_ui_snapshot_capture (GtkWindow *window)
{
  GwUiSnapshot snapshot = {
    .window = window,
    .surface = GTK_WIDGET (window),
    .controls = g_ptr_array_new (),
    .canvases = g_ptr_array_new (),
    .menu_items = g_ptr_array_new (),
    .screen = g_string_new (G_OBJECT_TYPE_NAME (window)),
  };

  if (GW_IS_WINDOW (window))
    format_screen_name (snapshot.screen, GW_WINDOW (window));
  else if (G_OBJECT_TYPE (window) == ADW_TYPE_WINDOW)
    g_string_append_printf (snapshot.screen, " %s", gtk_window_get_title (window));
  collect_widgets (&snapshot, snapshot.surface);
  if (GTK_IS_POPOVER (snapshot.surface)) {
    g_ptr_array_set_size (snapshot.controls, 0);
    g_ptr_array_set_size (snapshot.canvases, 0);
    g_ptr_array_set_size (snapshot.menu_items, 0);
    collect_widgets (&snapshot, snapshot.surface);
    g_string_append (snapshot.screen, "+popover");
  }
  return snapshot;
}

void
gw_ui_snapshot_clear (GwUiSnapshot *snapshot)
{
  g_ptr_array_unref (snapshot->controls);
  g_ptr_array_unref (snapshot->canvases);
  g_ptr_array_unref (snapshot->menu_items);
  g_string_free (snapshot->screen, TRUE);
}
