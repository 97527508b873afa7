#include "gw-monkey.h"

#include <string.h>

/* GTK's path bar uses freed memory if its directory changes while it is still fetching icons. */
static constexpr int POLLS_BEFORE_SELECTION = 20;
static constexpr int POLLS_BEFORE_ACCEPT = 40;
static constexpr int MAX_POLLS = 200;

typedef struct {
  GFile *file;
  int poll_count;
  bool is_accepted;
} ChooserState;

static void
free_chooser_state (gpointer state)
{
  g_clear_object (&((ChooserState *) state)->file);
  g_free (state);
}

bool
gw_is_stock_dialog (GtkWindow *window)
{
  return GTK_IS_DIALOG (window);
}

/* Uses only four names, so that some files already exist. */
static GFile *
select_output_file (GtkFileChooser *chooser)
{
  g_autofree char *suggested_name = gtk_file_chooser_get_current_name (chooser);
  const char *extension = GW_RANDOM_BELOW (5) > 0 ? strrchr (suggested_name, '.') : nullptr;
  g_autofree char *name =
    g_strdup_printf ("%d%s", GW_RANDOM_BELOW (4), extension != nullptr ? extension : "");
  g_autoptr (GFile) directory = g_file_new_build_filename (g_get_home_dir (), "saved", nullptr);

  gtk_file_chooser_set_current_folder (chooser, directory, nullptr);
  gtk_file_chooser_set_current_name (chooser, name);
  return g_file_get_child (directory, name);
}

static GFile *
select_file (GtkFileChooser *chooser)
{
  const GtkFileChooserAction action = gtk_file_chooser_get_action (chooser);
  g_autofree char *path = nullptr;
  GFile *file;

  if (action == GTK_FILE_CHOOSER_ACTION_SAVE)
    return select_output_file (chooser);

  path = gw_pick_file (action == GTK_FILE_CHOOSER_ACTION_OPEN ? "small" : "directories");
  file = g_file_new_for_path (path);
  if (action == GTK_FILE_CHOOSER_ACTION_OPEN)
    gtk_file_chooser_set_file (chooser, file, nullptr);
  else
    gtk_file_chooser_set_current_folder (chooser, file, nullptr);
  return file;
}

static bool
send_response (GtkWindow *dialog, bool is_accepted)
{
  gw_log_action (G_OBJECT_TYPE_NAME (dialog), is_accepted ? "accept" : "cancel", "");
  gtk_dialog_response (GTK_DIALOG (dialog),
                       is_accepted ? GTK_RESPONSE_ACCEPT : GTK_RESPONSE_CANCEL);
  return true;
}

/* Accepts only ChooserState.file, which is in the home directory. */
static bool
answer_chooser (GtkWindow *window)
{
  ChooserState *state = g_object_get_data (G_OBJECT (window), "gw-chooser-state");
  g_autoptr (GFile) selected_file = nullptr;

  if (state == nullptr) {
    state = g_new0 (ChooserState, 1);
    g_object_set_data_full (G_OBJECT (window), "gw-chooser-state", state, free_chooser_state);
  }
  if (++state->poll_count < POLLS_BEFORE_SELECTION)
    return false;
  if (state->poll_count > MAX_POLLS || (state->file == nullptr && GW_RANDOM_BELOW (4) == 0))
    return send_response (window, false);
  if (state->file == nullptr)
    state->file = select_file (GTK_FILE_CHOOSER (window));
  if (state->is_accepted) /* The chooser queries the file asynchronously before it closes. */
    return false;
  selected_file = gtk_file_chooser_get_file (GTK_FILE_CHOOSER (window));
  state->is_accepted = state->poll_count >= POLLS_BEFORE_ACCEPT && selected_file != nullptr &&
                       g_file_equal (selected_file, state->file);
  return state->is_accepted && send_response (window, true);
}

bool
gw_answer_stock_dialog (GtkWindow *window)
{
  if (GTK_IS_FILE_CHOOSER (window))
    return answer_chooser (window);

  /* Accepts a chooser's overwrite confirmation, and cancels the print dialog. */
  return send_response (window, GTK_IS_FILE_CHOOSER (gtk_window_get_transient_for (window)));
}
