/* Deterministic tests of faults that the monkey reaches only with rare timing. */

#include "grading/ui/gw-program-form.h"
#include "ui/compat/gw-widget-lifetime-workarounds.h"

static constexpr guint LATER_THAN_OVERSHOOT_TIMEOUT_MS = 100;
static constexpr int TAB_COUNT = 20; /* More than the controls of a GwProgramForm. */

static void
set_flag (bool *flag)
{
  *flag = true;
}

static void
scroll_up (GtkWidget *scrolled_window)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (scrolled_window);
  gboolean is_handled;

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++) {
    g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);

    if (GTK_IS_EVENT_CONTROLLER_SCROLL (controller))
      g_signal_emit_by_name (controller, "scroll", 0.0, -100.0, &is_handled);
  }
}

/* The reference to the window stands for that of a background task. A critical is fatal. */
static void
test_close_during_overshoot (void)
{
  g_autoptr (GtkWindow) window = GTK_WINDOW (g_object_ref (gtk_window_new ()));
  GtkWidget *content = g_object_new (GTK_TYPE_DRAWING_AREA, "content-height", 5000, nullptr);
  GtkWidget *scrolled_window = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", content, nullptr);
  bool has_overshot = false;
  bool has_timed_out = false;

  gw_lifetime_workarounds_attach (window);
  gtk_window_set_child (window, scrolled_window);
  gtk_window_present (window);
  while (gtk_widget_get_height (content) == 0)
    g_main_context_iteration (nullptr, TRUE);

  g_signal_connect_swapped (scrolled_window, "edge-overshot", G_CALLBACK (set_flag), &has_overshot);
  scroll_up (scrolled_window);
  g_assert_true (has_overshot);

  gw_destroy_window (window);
  g_timeout_add_once (LATER_THAN_OVERSHOOT_TIMEOUT_MS, (GSourceOnceFunc) set_flag, &has_timed_out);
  while (!has_timed_out)
    g_main_context_iteration (nullptr, TRUE);
}

static void
test_tab_past_collapsed_expander (void)
{
  GtkWindow *window =
    g_object_new (GTK_TYPE_WINDOW, "child", g_object_new (GW_TYPE_PROGRAM_FORM, nullptr), nullptr);
  bool has_reached_expander = false;

  gtk_window_present (window);
  while (gtk_widget_get_height (gtk_window_get_child (window)) == 0)
    g_main_context_iteration (nullptr, TRUE);
  for (int i = 0; i < TAB_COUNT; i++) {
    g_signal_emit_by_name (window, "move-focus", GTK_DIR_TAB_FORWARD);
    has_reached_expander |= GTK_IS_EXPANDER (gtk_window_get_focus (window));
  }
  g_assert_true (has_reached_expander);
  gw_destroy_window (window);
}

int
main (int argc, char **argv)
{
  gtk_test_init (&argc, &argv, nullptr);
  g_test_add_func ("/regressions/close-during-overshoot", test_close_during_overshoot);
  g_test_add_func ("/regressions/tab-past-collapsed-expander", test_tab_past_collapsed_expander);
  return g_test_run ();
}
