#include "ui/compat/gw-widget-lifetime-workarounds.h"

#include <adwaita.h>

/* Bug: a window that is destroyed with an open popover leaves the popover's grab in place, and the
 * other windows receive no input. */
static gboolean
close_popover (GtkWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus (window);
  GtkWidget *popover =
    focus != nullptr ? gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) : nullptr;

  if (popover != nullptr)
    gtk_popover_popdown (GTK_POPOVER (popover));
  return GDK_EVENT_PROPAGATE;
}

void
gw_destroy_window (GtkWindow *window)
{
  close_popover (window);
  gtk_window_destroy (window);
}

/* Bug: an active gesture and its widget form a reference cycle. */
static void
reset_gestures (GtkWidget *widget)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++) {
    g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);

    if (GTK_IS_GESTURE (controller))
      gtk_event_controller_reset (controller);
  }
}

static gboolean
dispose_widget (GObject *widget)
{
  g_object_run_dispose (widget);
  return G_SOURCE_REMOVE;
}

/* Bug: GtkWindow leaks a reference to a widget that is hidden while it contains the focus, if a
 * second one is hidden before the next frame. A leaked page would retain its grid and searches.
 *
 * Disposes @widget from an idle callback. The closure is invalidated if @widget is finalized first.
 */
static void
dispose_if_leaked (GObject *widget)
{
  g_autoptr (GSource) source = g_idle_source_new ();

  g_source_set_closure (source, g_cclosure_new_object (G_CALLBACK (dispose_widget), widget));
  g_source_attach (source, nullptr);
}

/* Connects reset_gestures() and dispose_if_leaked() for @widget, unless they are connected. */
static void
watch_widget (GtkWidget *widget)
{
  GtkWidget *parent = gtk_widget_get_parent (widget);

  if (g_signal_handler_find (widget, G_SIGNAL_MATCH_FUNC, 0, 0, nullptr, reset_gestures, nullptr) !=
      0)
    return;

  g_signal_connect (widget, "unrealize", G_CALLBACK (reset_gestures), nullptr);
  if (parent != nullptr &&
      (GTK_IS_POPOVER (widget) || g_str_has_prefix (G_OBJECT_TYPE_NAME (widget), "Gw")))
    g_signal_connect_object (parent, "destroy", G_CALLBACK (dispose_if_leaked), widget,
                             G_CONNECT_SWAPPED);
}

/* Of the widgets that are removed from an open window, only those that contained the focus or a
 * button press can leak. */
static void
watch_ancestors (GtkWidget *widget)
{
  for (; widget != nullptr; widget = gtk_widget_get_parent (widget))
    watch_widget (widget);
}

static void
on_focus_changed (GtkWindow *window)
{
  watch_ancestors (gtk_window_get_focus (window));
}

static gboolean
on_event (GtkWidget *window, GdkEvent *event)
{
  const GdkEventType type = gdk_event_get_event_type (event);
  double x, y, offset_x, offset_y;

  if ((type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN) &&
      gdk_event_get_position (event, &x, &y)) {
    gtk_native_get_surface_transform (GTK_NATIVE (window), &offset_x, &offset_y);
    watch_ancestors (gtk_widget_pick (window, x - offset_x, y - offset_y, GTK_PICK_DEFAULT));
  }
  return GDK_EVENT_PROPAGATE;
}

static void
watch_descendants (GtkWidget *widget) /* NOLINT(misc-no-recursion) */
{
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != nullptr;
       child = gtk_widget_get_next_sibling (child)) {
    if (gtk_widget_get_realized (child))
      watch_widget (child);
    watch_descendants (child);
  }
}

/* Runs before the descendants are unrealized. */
static void
on_window_unrealize (GtkWindow *window)
{
  watch_descendants (GTK_WIDGET (window));
  /* Bug: a closed dialog that a background task keeps alive points to its parent after the parent
   * is freed. */
  gtk_window_set_transient_for (window, nullptr);
}

/* Bug: 50 ms after the wheel scrolls past an edge, a GtkScrolledWindow reads its frame clock, which
 * is null if it has been unrealized. Its dispose function removes the timeout by ID, so this
 * emission hook only disables the timeout. */
static gboolean
disable_overshoot_timeout (GSignalInvocationHint *hint, guint value_count, const GValue *values,
                           gpointer data)
{
  GObject *widget = g_value_get_object (values);
  GSource *timeout =
    GTK_IS_SCROLLED_WINDOW (widget)
      ? g_main_context_find_source_by_funcs_user_data (nullptr, &g_timeout_funcs, widget)
      : nullptr;

  if (timeout != nullptr)
    g_source_set_ready_time (timeout, -1);
  return TRUE;
}

void
gw_lifetime_workarounds_attach (GtkWindow *window)
{
  static gulong unrealize_hook_id;
  GtkEventController *controller = gtk_event_controller_legacy_new ();

  if (unrealize_hook_id == 0)
    unrealize_hook_id = g_signal_add_emission_hook (g_signal_lookup ("unrealize", GTK_TYPE_WIDGET),
                                                    0, disable_overshoot_timeout, nullptr, nullptr);

  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (controller, "event", G_CALLBACK (on_event), window);
  gtk_widget_add_controller (GTK_WIDGET (window), controller);

  watch_widget (GTK_WIDGET (window));
  g_signal_connect (window, "close-request", G_CALLBACK (close_popover), nullptr);
  g_signal_connect (window, "notify::focus-widget", G_CALLBACK (on_focus_changed), nullptr);
  g_signal_connect (window, "unrealize", G_CALLBACK (on_window_unrealize), nullptr);
}

static void
remove_indicators (GtkWidget *widget) /* NOLINT(misc-no-recursion) */
{
  GtkWidget *next;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != nullptr; child = next) {
    next = gtk_widget_get_next_sibling (child);
    if (GTK_IS_BOX (widget) && g_str_equal (G_OBJECT_TYPE_NAME (child), "AdwIndicatorBin"))
      gtk_box_remove (GTK_BOX (widget), child);
    else
      remove_indicators (child);
  }
}

/* Bug: in libadwaita 1.2 a switcher button's private AdwIndicatorBin is bound to the button by an
 * expression. If the button is freed first, GTK 4.8 loses a weak reference and writes to freed
 * memory. */
void
gw_view_switcher_remove_indicators (GtkWidget *switcher)
{
  if (adw_get_major_version () == 1 && adw_get_minor_version () == 2)
    remove_indicators (switcher);
}
