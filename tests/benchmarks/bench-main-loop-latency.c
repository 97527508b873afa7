/* Runs scripts against the real window, in a directory that samples.py has filled. Prints each
 * script's latency: the maximum CPU time of the main thread between two polls. Arguments replace
 * the default scripts. */

#include "app/gw-application.h"
#include "app/gw-window-private.h"
#include "document/gw-editor.h"
#include "snake/ui/gw-snake-page.h"
#include "ui/common/gw-page.h"

#include <time.h>

constexpr guint IDLE_INTERVAL_MS = 250;
constexpr guint PLAY_MS = 2000;
constexpr int32_t N_MOTIONS = 30;
constexpr int STARTS_GRID_SIDE = 1000;

static const char *const scripts[] = {
  "open maze.txt",
  "open maze.map",
  "open maze.json",
  "open maze.mouse",
  "open maze.png; press _Open",
  "open terrain.csv",
  "open terrain.grid; set config.path-algorithm::astar; key End",
  "drag-weight",
  "set config.algorithm::bfs; set config.objective::components; key End; key Left; play",
  "do win.save; open starts.txt",
  "key Right; key Right; key End; key Left; key Home",
  "set config.path-algorithm::dijkstra; key Right; key Right; key End; key Left",
  "stroke; do win.undo; do win.undo",
  "open maze.grid",
  "play",
  "key End; key Left; key Home",
  "do win.mark; choose class",
  "activate-row; close",
  "do win.export; press _Export…; choose out.png",
  "do win.export; press _Export…; choose out.gif",
  "do win.copy",
  "do win.export-grid; press _Save…; choose out.csv",
  "press Compare; key End; key Left; press Compare",
  "line",
  "do win.undo; do win.redo; do win.undo",
  "stroke",
  "do win.undo; do win.redo",
  "move-selection",
  "do win.save",
  "do grid.generate(0); do grid.generate(2); do grid.generate(4)",
  "do grid.clear; do win.undo",
  "do grid.invert; do win.undo",
  "drag-edge; do win.undo",
  "do win.select-all; do win.flip-horizontal; do win.rotate",
  "do win.fill; do win.delete",
  "do win.copy; do win.paste; do win.cut; do win.deselect",
  "move-large-selection",
  "do win.test-program; close",
  "do grid.resize; type 2000; press _Resize; do win.undo",
  "do win.present; do win.present",
  "do win.lessons; close",
  "do win.save; do win.lesson('resource:///org/gridwave/Gridwave/lessons/20-dijkstra.grid')",
  "key Right; key Right; key Right; key End",
  "do win.print; press _Save PDFs and Grids…; choose sheets.pdf; close",
  "do win.keys; close",
  "do win.tab(1); press New Round; press Use the Search Tab’s Grid",
  "do win.tab(2)",
  "largest-board; top-speed; play; key Page_Up",
  "press Race; top-speed; play",
  nullptr,
};

static double poll_return_time;
static double max_latency;

static double
get_clock_ms (clockid_t clock)
{
  struct timespec time;

  clock_gettime (clock, &time);
  return (double) time.tv_sec * 1e3 + (double) time.tv_nsec / 1e6;
}

static int
poll_and_record_latency (GPollFD *fds, guint n_fds, int timeout)
{
  const double latency = get_clock_ms (CLOCK_THREAD_CPUTIME_ID) - poll_return_time;
  const int n_ready = g_poll (fds, n_fds, timeout);

  max_latency = MAX (max_latency, latency);
  poll_return_time = get_clock_ms (CLOCK_THREAD_CPUTIME_ID);
  return n_ready;
}

static void
run_main_loop (guint milliseconds)
{
  g_autoptr (GMainLoop) loop = g_main_loop_new (nullptr, FALSE);

  g_timeout_add_once (milliseconds, (GSourceOnceFunc) g_main_loop_quit, loop);
  g_main_loop_run (loop);
}

/* Returns once the process uses at most 1 ms of CPU time in IDLE_INTERVAL_MS. */
static void
wait_until_idle (void)
{
  double before;

  do {
    before = get_clock_ms (CLOCK_PROCESS_CPUTIME_ID);
    run_main_loop (IDLE_INTERVAL_MS);
  } while (get_clock_ms (CLOCK_PROCESS_CPUTIME_ID) - before > 1);
}

static gpointer
get_newest_window (void)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (GList *link = windows; link != nullptr; link = link->next) {
    if (gtk_widget_get_visible (link->data))
      return link->data;
  }
  g_error ("No window is open");
}

/* Returns the first mapped @type under @widget that has @label, or any label if it is nullptr. */
static gpointer
find_widget (GtkWidget *widget, const char *type, const char *label)
{
  g_autoptr (GQueue) queue = g_queue_new ();

  for (; widget != nullptr; widget = g_queue_pop_head (queue)) {
    if (!gtk_widget_get_mapped (widget))
      continue;
    if (g_type_is_a (G_OBJECT_TYPE (widget), g_type_from_name (type)) &&
        (label == nullptr || g_strcmp0 (gtk_button_get_label (GTK_BUTTON (widget)), label) == 0))
      return widget;
    for (GtkWidget *child = gtk_widget_get_last_child (widget); child != nullptr;
         child = gtk_widget_get_prev_sibling (child))
      g_queue_push_head (queue, child);
  }
  return nullptr;
}

/* Activates @detailed_name from the first mapped @type in @window, or else from @window. */
static void
activate_action (GtkWidget *window, const char *type, const char *detailed_name)
{
  GtkWidget *widget = find_widget (window, type, nullptr);
  g_autofree char *name = nullptr;
  g_autoptr (GVariant) target = nullptr;

  if (!g_action_parse_detailed_name (detailed_name, &name, &target, nullptr) ||
      !gtk_widget_activate_action_variant (widget != nullptr ? widget : window, name, target))
    g_error ("Unknown action %s", detailed_name);
}

/* Selects @name, and resets the latency to @previous_latency to exclude GTK's file chooser. */
static void
accept_file_chooser (GtkFileChooser *chooser, const char *name, double previous_latency)
{
  g_autoptr (GFile) file = g_file_new_for_path (name);
  g_autoptr (GFile) directory = g_file_get_parent (file);

  if (gtk_file_chooser_get_action (chooser) == GTK_FILE_CHOOSER_ACTION_SAVE) {
    gtk_file_chooser_set_current_folder (chooser, directory, nullptr);
    gtk_file_chooser_set_current_name (chooser, name);
  } else {
    gtk_file_chooser_set_current_folder (chooser, file, nullptr);
  }
  wait_until_idle ();
  max_latency = previous_latency;
  gtk_dialog_response (GTK_DIALOG (chooser), GTK_RESPONSE_ACCEPT);
}

/* Drags @editor's tool diagonally from (3, 3), by @cells_per_motion in each frame. */
static void
drag_diagonally (GwEditor *editor, int32_t cells_per_motion)
{
  gw_editor_press (editor, (GwCell){ 3, 3 }, false);
  for (int32_t i = 0; i < N_MOTIONS; i++) {
    gw_editor_drag (editor, (GwCell){ 3 + i * cells_per_motion, 3 + i * cells_per_motion }, false);
    run_main_loop (1000 / 60);
  }
  gw_editor_release (editor);
}

static void
drag_weight_slider (GtkWidget *slider)
{
  for (uint32_t i = 0; i < N_MOTIONS; i++) {
    gtk_widget_activate_action (slider, "config.preview-weight", "u", GW_WEIGHT_ONE + i);
    run_main_loop (1000 / 60);
  }
  gtk_widget_activate_action (slider, "config.commit", nullptr);
}

/* Performs the gesture that @command names and returns true, or returns false if it names none. */
static bool
perform_gesture (GwDocument *document, const char *command)
{
  g_autoptr (GwEditor) editor = gw_editor_new (document);
  const int32_t side = gw_document_get_problem (document)->grid->row_count;

  if (g_str_equal (command, "stroke")) {
    drag_diagonally (editor, 1);
  } else if (g_str_equal (command, "line")) { /* Across the whole grid. */
    gw_editor_set_tool (editor, GW_TOOL_LINE);
    drag_diagonally (editor, side / N_MOTIONS);
  } else if (g_str_equal (command, "move-selection")) {
    gw_editor_select (editor, (GwCellRect){ { 0, 0 }, 100, 100 });
    drag_diagonally (editor, 1);
  } else if (g_str_equal (command, "move-large-selection")) {
    gw_editor_select (editor, (GwCellRect){ { 0, 0 }, side - 1, side - 1 });
    drag_diagonally (editor, 1);
  } else if (g_str_equal (command, "drag-edge")) {
    for (int32_t i = 0; i < N_MOTIONS; i++) {
      gw_editor_resize (editor, side - i / 2, side - i / 2);
      run_main_loop (1000 / 60);
    }
    gw_editor_release (editor);
  } else {
    return false;
  }
  return true;
}

static void
run_command (GwWindow *window, const char *command, const char *argument)
{
  GwPage *tab = GW_PAGE (adw_view_stack_get_visible_child (window->tabs));
  gpointer active_window = get_newest_window ();
  static double latency_before_last_command;
  const double latency_so_far = max_latency;

  if (g_str_equal (command, "open")) {
    g_autoptr (GFile) file = g_file_new_for_path (argument);

    gw_window_open (window, file);
  } else if (g_str_equal (command, "do")) {
    activate_action (GTK_WIDGET (window), "GwGridMenu", argument);
  } else if (g_str_equal (command, "set")) {
    activate_action (GTK_WIDGET (window), "GwSearchConfigBar", argument);
  } else if (g_str_equal (command, "drag-weight")) {
    drag_weight_slider (find_widget (active_window, "GwWeightSlider", nullptr));
  } else if (g_str_equal (command, "press")) {
    g_signal_emit_by_name (find_widget (active_window, "GtkButton", argument), "clicked");
  } else if (g_str_equal (command, "activate-row")) {
    gtk_widget_activate (find_widget (active_window, "GtkListBoxRow", nullptr));
  } else if (g_str_equal (command, "key")) {
    gw_page_handle_key (tab, gdk_keyval_from_name (argument));
  } else if (g_str_equal (command, "type")) {
    gtk_editable_set_text (find_widget (active_window, "GtkEditable", nullptr), argument);
  } else if (g_str_equal (command, "choose")) {
    accept_file_chooser (active_window, argument, latency_before_last_command);
  } else if (g_str_equal (command, "close")) {
    gtk_window_close (active_window);
  } else if (g_str_equal (command, "largest-board")) {
    GwSnakePlayer *player = gw_snake_page_get_player (gw_lazy_page_peek (window->snake));

    gw_snake_player_resize (player, GW_BOARD_MAX_SIDE, GW_BOARD_MAX_SIDE);
    gw_snake_player_set_pilot (player, true, GW_PILOT_PERFECT);
  } else if (g_str_equal (command, "top-speed")) {
    GtkDropDown *speeds =
      find_widget (find_widget (active_window, "GwTransportBar", nullptr), "GtkDropDown", nullptr);

    gtk_drop_down_set_selected (speeds,
                                g_list_model_get_n_items (gtk_drop_down_get_model (speeds)) - 1);
  } else if (g_str_equal (command, "play")) {
    gw_page_handle_key (tab, GDK_KEY_space);
    run_main_loop (PLAY_MS);
    gw_page_handle_key (tab, GDK_KEY_Page_Down);
  } else if (!perform_gesture (window->document, command)) {
    g_error ("Unknown script command %s", command);
  }
  latency_before_last_command = latency_so_far;
  wait_until_idle ();
}

static void
time_script (GwWindow *window, const char *script)
{
  g_auto (GStrv) commands = g_strsplit (script, "; ", -1);
  const double start_time = get_clock_ms (CLOCK_PROCESS_CPUTIME_ID);

  max_latency = 0;
  for (GStrv command = commands; *command != nullptr; command++) {
    g_auto (GStrv) tokens = g_strsplit (*command, " ", 2);

    run_command (window, tokens[0], tokens[1]);
  }
  g_print ("  %4.0f ms latency %6.0f ms total  %s\n", max_latency,
           get_clock_ms (CLOCK_PROCESS_CPUTIME_ID) - start_time, script);
}

/* Writes starts.txt, in which every other column consists of starts. */
static void
write_starts_grid (void)
{
  g_autoptr (GString) text = g_string_new (nullptr);

  for (int row = 0; row < STARTS_GRID_SIDE; row++) {
    for (int column = 0; column < STARTS_GRID_SIDE; column++)
      g_string_append_c (text, column % 2 == 0 ? 'S' : row == 0 ? '#' : '.');
    g_string_append_c (text, '\n');
  }
  g_file_set_contents ("starts.txt", text->str, -1, nullptr);
}

int
main (int argc, char **argv)
{
  g_autofree char *directory = g_get_current_dir ();
  g_autoptr (GwApplication) application = nullptr;
  GtkWindow *window;

  g_setenv ("XDG_STATE_HOME", directory, TRUE); /* For autosave files. */
  g_setenv ("XDG_DATA_HOME", directory, TRUE);  /* For the chooser's recent files. */
  g_set_prgname ("bench-main-loop-latency");
  g_log_set_always_fatal (G_LOG_LEVEL_CRITICAL); /* Fails on a missing button. */
  write_starts_grid ();
  application = gw_application_new ();
  g_application_set_flags (G_APPLICATION (application), G_APPLICATION_NON_UNIQUE);
  g_application_register (G_APPLICATION (application), nullptr, nullptr);
  g_application_activate (G_APPLICATION (application));
  g_object_set (gtk_settings_get_default (), "gtk-cursor-blink", FALSE, nullptr);
  window = get_newest_window ();
  g_main_context_set_poll_func (nullptr, poll_and_record_latency);
  wait_until_idle ();

  for (const char *const *script = argc > 1 ? (const char *const *) argv + 1 : scripts;
       *script != nullptr; script++)
    time_script (GW_WINDOW (window), *script);
  gw_window_end_session (GW_WINDOW (window), false);
  return 0;
}
