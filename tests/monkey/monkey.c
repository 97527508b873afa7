/* Gridwave linked with a random UI test driver. Usage: monkey SEED ROUNDS ACTIONS_PER_ROUND.
 * run.py starts it and reads its log.
 *
 * A round starts with a new window and ends by closing every window. Then no document, history or
 * search is left, so the heap can be compared from one round to the next. */

#include "app/gw-application.h"
#include "app/gw-window.h"
#include "base/gw-locale.h"
#include "gw-monkey.h"

#include <malloc.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

static constexpr int TIMEOUT_SECONDS = 60;
static constexpr int MEAN_BURST_LENGTH = 16;
static constexpr int MAX_UNDELIVERED_EVENTS = 60;
static constexpr int PAUSE_MS = 5;
static constexpr int FRAME_MS = 17;
static constexpr int MAX_PAUSES_FOR_FOCUS = 20;
static constexpr int PAUSES_AFTER_CLOSE = 40;

typedef struct {
  guint32 seed;
  int n_rounds;
  int actions_per_round;
  int round;
  int remaining_action_count;
  int n_pauses;
  int undelivered_event_count; /* Main-window actions since a Gw window received a press. */
  guint last_screen_hash;
  bool is_waiting_for_frame;
  GPtrArray *live_widgets; /* Gw widgets that are realized and not yet finalized. */
} RandomUiTest;

/* NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming): ASan's name. */
size_t __sanitizer_get_current_allocated_bytes (void) __attribute__ ((weak));

static size_t
measure_heap (void)
{
  if (__sanitizer_get_current_allocated_bytes != nullptr)
    return __sanitizer_get_current_allocated_bytes ();
  return mallinfo2 ().uordblks + mallinfo2 ().hblkhd;
}

static bool
is_gridwave_widget (gpointer widget)
{
  return g_str_has_prefix (G_OBJECT_TYPE_NAME (widget), "Gw");
}

static void
on_widget_finalized (gpointer live_widgets, GObject *widget)
{
  g_ptr_array_remove_fast (live_widgets, widget);
}

static gboolean
on_realize (GSignalInvocationHint *hint, guint n_values, const GValue *values,
            gpointer live_widgets)
{
  GObject *widget = g_value_get_object (values);

  if (is_gridwave_widget (widget)) {
    g_ptr_array_add (live_widgets, widget);
    g_object_weak_ref (widget, on_widget_finalized, live_widgets);
  }
  return TRUE;
}

static void
add_capture_handler (GtkWindow *window, GCallback handler, gpointer data)
{
  GtkEventController *controller = gtk_event_controller_legacy_new ();

  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  g_signal_connect (controller, "event", handler, data);
  gtk_widget_add_controller (GTK_WIDGET (window), controller);
}

static gboolean
block_event (GtkEventController *controller, GdkEvent *event)
{
  return TRUE;
}

static gboolean
on_input_event (GtkEventController *controller, GdkEvent *event, int *undelivered_event_count)
{
  if (gdk_event_get_event_type (event) == GDK_KEY_PRESS ||
      gdk_event_get_event_type (event) == GDK_BUTTON_PRESS)
    *undelivered_event_count = 0;
  return FALSE;
}

/* While GTK lays out and draws one of its own dialogs, none of our code runs. */
static bool is_drawing_stock_dialog;

static void
set_drawing_stock_dialog (GdkFrameClock *clock, gpointer is_drawing)
{
  is_drawing_stock_dialog = is_drawing != nullptr;
}

static void
watch_drawing (GtkWidget *dialog)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (dialog);

  g_signal_connect (clock, "before-paint", G_CALLBACK (set_drawing_stock_dialog), dialog);
  g_signal_connect (clock, "after-paint", G_CALLBACK (set_drawing_stock_dialog), nullptr);
}

static void
on_windows_changed (GListModel *windows, guint position, guint removed, guint added,
                    RandomUiTest *self)
{
  g_autoptr (GtkWindow) window = added > 0 ? g_list_model_get_item (windows, position) : nullptr;

  if (window == nullptr)
    return;
  g_print ("window\t%s\n", G_OBJECT_TYPE_NAME (window));
  if (gw_is_stock_dialog (window)) {
    add_capture_handler (window, G_CALLBACK (block_event), nullptr);
    g_signal_connect_after (window, "realize", G_CALLBACK (watch_drawing), nullptr);
  } else if (is_gridwave_widget (window)) {
    add_capture_handler (window, G_CALLBACK (on_input_event), &self->undelivered_event_count);
  }
}

static void
start_round (RandomUiTest *self)
{
  const guint32 seed = self->seed + (guint32) self->round;

  g_print ("round\t%u\n", seed);
  g_random_set_seed (seed);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", seed % 4 == 0, nullptr);
  self->remaining_action_count = self->actions_per_round;
}

/* Performs at most one action on @window. Returns false if the next call must follow a delay. */
static bool
run_next_action (RandomUiTest *self, GtkWindow *window)
{
  if (window == nullptr) {
    g_application_activate (g_application_get_default ());
    return false;
  }
  if (gw_is_stock_dialog (window)) {
    self->remaining_action_count -= gw_answer_stock_dialog (window);
    return false;
  }
  if (gw_is_waiting_for_test (window))
    return false;
  if (!gtk_window_is_active (window) && ++self->n_pauses < MAX_PAUSES_FOR_FOCUS) {
    if (self->n_pauses == MAX_PAUSES_FOR_FOCUS / 2)
      gtk_window_present (window);
    return false;
  }

  if (self->n_pauses < MAX_PAUSES_FOR_FOCUS && gw_move_window_on_screen (window)) {
    self->n_pauses++;
    return false;
  }

  g_auto (GwUiSnapshot) snapshot = gw_ui_snapshot_capture (window);

  /* New widgets have no allocation until the next frame. One time in four, act before it. */
  if (self->last_screen_hash != g_string_hash (snapshot.screen)) {
    self->last_screen_hash = g_string_hash (snapshot.screen);
    self->is_waiting_for_frame = GW_RANDOM_BELOW (4) > 0;
    if (self->is_waiting_for_frame)
      return false;
  }
  alarm (TIMEOUT_SECONDS);
  self->n_pauses = 0;
  self->remaining_action_count--;
  if (GW_IS_WINDOW (snapshot.surface) && ++self->undelivered_event_count > MAX_UNDELIVERED_EVENTS)
    g_error ("No key or button press was delivered in %d actions", MAX_UNDELIVERED_EVENTS);
  gw_log_features (&snapshot);
  gw_perform_random_action (&snapshot);
  gw_sync_x_server ();
  return GW_RANDOM_BELOW (MEAN_BURST_LENGTH) > 0;
}

static void
close_and_discard (GtkWindow *window)
{
  if (ADW_IS_MESSAGE_DIALOG (window) &&
      adw_message_dialog_has_response (ADW_MESSAGE_DIALOG (window), "discard"))
    adw_message_dialog_set_close_response (ADW_MESSAGE_DIALOG (window), "discard");
  gtk_window_close (window);
}

static GtkWidget *
find_root_widget (GtkWidget *widget)
{
  while (gtk_widget_get_parent (widget) != nullptr)
    widget = gtk_widget_get_parent (widget);
  return widget;
}

/* Returns true once all windows are closed and all Gw widgets finalized; otherwise SIGALRM fires.
 */
static bool
close_all_windows (RandomUiTest *self, GtkWindow *window)
{
  gw_set_button_state (GDK_BUTTON_PRIMARY, false);
  if (window != nullptr && gw_is_stock_dialog (window))
    gw_answer_stock_dialog (window);
  else if (window != nullptr)
    close_and_discard (window);
  else if (self->live_widgets->len == 0)
    return ++self->n_pauses > PAUSES_AFTER_CLOSE;
  else if (++self->n_pauses % 1000 == 0)
    g_print ("live_widgets\t%s\n",
             G_OBJECT_TYPE_NAME (find_root_widget (self->live_widgets->pdata[0])));
  gdk_clipboard_set_text (gdk_display_get_clipboard (gdk_display_get_default ()), "");
  return false;
}

static gboolean
run_iteration (gpointer data)
{
  RandomUiTest *self = data;
  GtkWindow *window = gw_find_front_window ();

  if (self->remaining_action_count > 0) {
    /* Within a burst the next action runs after this one's events, but before any frame. */
    if (run_next_action (self, window)) {
      g_idle_add_full (G_PRIORITY_HIGH_IDLE, run_iteration, self, nullptr);
      return G_SOURCE_REMOVE;
    }
  } else if (close_all_windows (self, window)) {
    g_print ("heap\t%zu\n", measure_heap ());
    if (++self->round == self->n_rounds) {
      g_application_release (g_application_get_default ());
      return G_SOURCE_REMOVE;
    }
    start_round (self);
  }
  g_timeout_add_full (GDK_PRIORITY_REDRAW, self->is_waiting_for_frame ? FRAME_MS : PAUSE_MS,
                      run_iteration, self, nullptr);
  self->is_waiting_for_frame = false;
  return G_SOURCE_REMOVE;
}

static void
on_startup (GApplication *application, RandomUiTest *self)
{
  /* g_signal_lookup() finds "realize" only after the class is initialized. */
  g_autoptr (GTypeClass) widget_class = g_type_class_ref (GTK_TYPE_WIDGET);

  g_application_hold (application);
  g_signal_connect (gtk_window_get_toplevels (), "items-changed", G_CALLBACK (on_windows_changed),
                    self);
  g_signal_add_emission_hook (g_signal_lookup ("realize", GTK_TYPE_WIDGET), 0, on_realize,
                              self->live_widgets, nullptr);
  start_round (self);
  g_idle_add (run_iteration, self);
}

static bool
is_ignored_gtk_warning (const char *message)
{
  static int64_t offscreen_popover_deadline;

  /* A popover whose button is off the screen gets no monitor, and then a negative size. A bare
   * GTK 4.8 program logs the same messages. */
  if (g_str_has_prefix (message, "gdk_monitor_get_geometry: assertion")) {
    offscreen_popover_deadline = g_get_monotonic_time () + G_USEC_PER_SEC;
    return true;
  }
  if (g_str_has_prefix (message, "gtk_widget_size_allocate(): attempt to allocate Gtk"))
    return g_get_monotonic_time () < offscreen_popover_deadline;

  /* A text view's scroll bar, or a part of GTK's own dialogs, has no allocation in one frame. */
  if (g_str_has_prefix (message, "Trying to snapshot"))
    return is_drawing_stock_dialog || g_str_has_prefix (message, "Trying to snapshot GtkGizmo");

  /* GTK's active-state counter, which only affects styling, becomes inconsistent if a widget is
   * hidden while a button is held on it. */
  return g_str_has_prefix (message, "Broken accounting of active state");
}

static GLogWriterOutput
write_message (GLogLevelFlags level, const GLogField *fields, gsize n_fields, gpointer data)
{
  for (gsize i = 0; i < n_fields; i++) {
    if (g_str_equal (fields[i].key, "MESSAGE") && is_ignored_gtk_warning (fields[i].value)) {
      g_print ("ignored\t%.33s\n", (const char *) fields[i].value);
      return G_LOG_WRITER_HANDLED;
    }
  }
  return g_log_writer_default (level, fields, n_fields, data);
}

/* g_log() aborts on a fatal message regardless of the writer function, unless this returns FALSE.
 */
static gboolean
is_fatal (const char *domain, GLogLevelFlags level, const char *message, gpointer data)
{
  return !is_ignored_gtk_warning (message);
}

/* Aborting, unlike the alarm itself, makes ASan print a stack trace. */
static void
on_timeout (int signal_number)
{
  static const char message[] =
    "Timeout: the main loop is blocked, or a widget was not finalized.\n";

  if (write (STDERR_FILENO, message, sizeof message - 1) > 0)
    abort ();
  _exit (EXIT_FAILURE);
}

int
main (int argc, char **argv)
{
  g_autoptr (GwApplication) application = nullptr;
  static RandomUiTest self;

  if (argc != 4 || g_getenv ("GRIDWAVE_MONKEY_DISPLAY") == nullptr) {
    g_printerr ("This program injects random input. Start it with run.py, on a virtual display.\n");
    return EXIT_FAILURE;
  }
  self = (RandomUiTest){ .seed = (guint32) g_ascii_strtoull (argv[1], nullptr, 10),
                         .n_rounds = (int) g_ascii_strtoll (argv[2], nullptr, 10),
                         .actions_per_round = (int) g_ascii_strtoll (argv[3], nullptr, 10),
                         .live_widgets = g_ptr_array_new () };
  if (signal (SIGALRM, on_timeout) == SIG_ERR)
    return EXIT_FAILURE;
  alarm (TIMEOUT_SECONDS);

  g_log_set_writer_func (write_message, nullptr, nullptr);
  g_test_log_set_fatal_handler (is_fatal, nullptr);
  gw_locale_init ();
  application = gw_application_new ();
  g_signal_connect_after (application, "startup", G_CALLBACK (on_startup), &self);
  return g_application_run (G_APPLICATION (application), 1, argv);
}
