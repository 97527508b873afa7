/* Actions in Test My Program, and the allowlist that keeps random input out of every command. */

#include "app/gw-window-private.h"
#include "grading/ui/gw-program-form.h"
#include "grading/ui/gw-test-window.h"
#include "gw-monkey.h"

#define MISSING_PROGRAM "/nonexistent/program"
#define SEARCH_PROGRAM "search.py"

static constexpr int64_t RUN_TIMEOUT_MICROSECONDS = 8 * G_TIME_SPAN_SECOND;

/* They cover each GwReviewMode, a pass, a crash, a timeout and a failure to start. SEARCH_PROGRAM
 * is tests/data/programs/search.py. */
static const char *const ALLOWED_COMMANDS[] = {
  "true",
  "false",
  "sleep 3",
  "echo 1",
  "echo No path",
  MISSING_PROGRAM,
  SEARCH_PROGRAM " path",
  SEARCH_PROGRAM " path missing-direction",
  SEARCH_PROGRAM " path ignores-walls",
  SEARCH_PROGRAM " directions reversed",
  SEARCH_PROGRAM " dequeues stack",
  SEARCH_PROGRAM " dequeues ignores-walls",
  SEARCH_PROGRAM " distances ignores-walls",
  SEARCH_PROGRAM " distances missing-direction",
  SEARCH_PROGRAM " drawing ignores-walls",
  SEARCH_PROGRAM " drawing stack",
};
static const char *const COMPILE_COMMANDS[] = { "", "", "", "", "", "", "true", "false" };

/* The monotonic time until which no action is performed while a test runs. */
static int64_t run_deadline;

/* Returns the element of ALLOWED_COMMANDS that equals @arguments, or else MISSING_PROGRAM. */
static const char *
find_allowed_command (const char *const *arguments)
{
  g_autofree char *command = g_strjoinv (" ", (char **) arguments);

  for (size_t i = 0; i < G_N_ELEMENTS (ALLOWED_COMMANDS); i++) {
    if (g_str_equal (command, ALLOWED_COMMANDS[i]))
      return ALLOWED_COMMANDS[i];
  }
  return MISSING_PROGRAM;
}

/* NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming): the linker's names. */
/* NOLINTNEXTLINE(readability-redundant-parentheses): typeof requires them. */
typeof (g_subprocess_launcher_spawnv) __real_g_subprocess_launcher_spawnv,
  __wrap_g_subprocess_launcher_spawnv;

/* Replaces Gridwave's only call that starts a process. @arguments only selects a constant command,
 * so no typed text or chosen file is ever executed or passed to a program. */
GSubprocess *
__wrap_g_subprocess_launcher_spawnv (GSubprocessLauncher *launcher, const char *const *arguments,
                                     GError **error)
{
  const char *command = find_allowed_command (arguments);
  g_auto (GStrv) words = g_strsplit (command, " ", -1);
  const char *const search_arguments[] = { "/usr/bin/python3",
                                           "-IS",
                                           SEARCH_PROGRAM_PATH,
                                           words[1],
                                           words[1] != nullptr ? words[2] : nullptr,
                                           nullptr };

  g_print ("process\t%s\n", command);
  return __real_g_subprocess_launcher_spawnv (
    launcher,
    g_str_equal (words[0], SEARCH_PROGRAM) ? search_arguments : (const char *const *) words, error);
}
/* NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming) */

static gpointer
get_template_child (gpointer widget, const char *id)
{
  return gtk_widget_get_template_child (widget, G_OBJECT_TYPE (widget), id);
}

const char *
gw_get_test_status (GtkWindow *window)
{
  if (!GW_IS_TEST_WINDOW (window))
    return nullptr;
  return gtk_label_get_text (get_template_child (get_template_child (window, "result"), "title"));
}

bool
gw_is_waiting_for_test (GtkWindow *window)
{
  return g_get_monotonic_time () < run_deadline &&
         g_strcmp0 (gw_get_test_status (window), "Testing…") == 0;
}

static void
activate_logged_action (const GwUiSnapshot *snapshot, const char *action_name, const char *detail)
{
  gw_log_action (snapshot->screen->str, action_name, detail);
  gtk_widget_activate_action (snapshot->surface, action_name, nullptr);
}

static bool
is_result_button_mapped (GtkWindow *window, const char *button_id)
{
  return gtk_widget_get_mapped (
    get_template_child (get_template_child (window, "result"), button_id));
}

/* One run in three is not awaited, so that the next actions cancel it or close its window. */
static void
run_allowed_command (const GwUiSnapshot *snapshot)
{
  GwProgramForm *form = get_template_child (snapshot->window, "form");
  const char *command = GW_RANDOM_ELEMENT (ALLOWED_COMMANDS);

  gtk_editable_set_text (get_template_child (form, "compile_command"),
                         GW_RANDOM_ELEMENT (COMPILE_COMMANDS));
  gtk_editable_set_text (get_template_child (form, "run_command"), command);
  run_deadline = GW_RANDOM_BELOW (3) > 0 ? g_get_monotonic_time () + RUN_TIMEOUT_MICROSECONDS : 0;
  activate_logged_action (snapshot, "test.run", command);
}

/* Half of the requests also open Race, in which the program is then an entrant. */
static void
request_pilot (const GwUiSnapshot *snapshot)
{
  GwWindow *parent = GW_WINDOW (gtk_window_get_transient_for (snapshot->window));

  activate_logged_action (snapshot, "test.request-pilot", "");

  GtkWidget *race_button = get_template_child (gw_lazy_page_peek (parent->snake), "racing");

  if (gtk_widget_is_sensitive (race_button) && GW_RANDOM_BELOW (2) == 0)
    gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (race_button), TRUE);
}

bool
gw_advance_program_test (const GwUiSnapshot *snapshot)
{
  if (!GW_IS_WINDOW (snapshot->surface) && !GW_IS_TEST_WINDOW (snapshot->surface))
    return false;

  if (GW_IS_WINDOW (snapshot->surface))
    activate_logged_action (snapshot, "win.test-program", "");
  else if (is_result_button_mapped (snapshot->window, "pilot_button") && GW_RANDOM_BELOW (3) == 0)
    request_pilot (snapshot);
  else if (is_result_button_mapped (snapshot->window, "lesson_button"))
    activate_logged_action (snapshot, "test.show-lesson", "");
  else if (gtk_widget_get_mapped (get_template_child (snapshot->window, "form")) ||
           GW_RANDOM_BELOW (4) == 0)
    run_allowed_command (snapshot);
  else
    return false;
  return true;
}
