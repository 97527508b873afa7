#include "app/gw-session.h"

#include "app/gw-window.h"
#include "practice/gw-practice-autosave.h"
#include "ui/dialogs/gw-message.h"

#include <glib/gi18n.h>

static GwWindow *
create_window (GtkApplication *application)
{
  GwWindow *window = gw_window_new (application);

  gw_window_begin_session (window);
  return window;
}

/* Returns the window that has unsaved changes to @file, or nullptr. */
static GwWindow *
find_modified_window (GtkApplication *application, GFile *file)
{
  for (GList *link = gtk_application_get_windows (application); link != nullptr;
       link = link->next) {
    GwDocument *document =
      GW_IS_WINDOW (link->data) ? gw_window_get_document (link->data) : nullptr;
    GFile *document_file = document != nullptr ? gw_document_get_file (document) : nullptr;

    if (document_file != nullptr && g_file_equal (document_file, file) &&
        gw_document_is_modified (document))
      return link->data;
  }
  return nullptr;
}

typedef struct {
  GwAutosaveFile *autosave_file;
  GwLoadResult load_result;
  GFile *origin;
  GPtrArray *rounds; /* Replaces @load_result and @origin in a practice autosave file. */
  GError *error;
} Recovery;

/* Autosave files can be large, so a worker thread reads them while a window is visible. */
typedef struct {
  GtkApplication *application;
  GwWindow *initial_window; /* That window, until acquire_window() is first called. */
  GwOperation *read_operation;
  GArray *recoveries;
  GPtrArray *files;
  GQueue windows_without_rounds; /* Borrowed: those that were given a grid, oldest first. */
} Startup;

static void
clear_recovery (gpointer data)
{
  Recovery *recovery = data;

  g_clear_pointer (&recovery->autosave_file, gw_autosave_file_free);
  gw_load_result_clear (&recovery->load_result);
  g_clear_object (&recovery->origin);
  g_clear_pointer (&recovery->rounds, g_ptr_array_unref);
  g_clear_error (&recovery->error);
}

static void
free_startup (Startup *startup)
{
  g_clear_object (&startup->initial_window);
  gw_operation_cancel_and_clear (&startup->read_operation);
  g_array_unref (startup->recoveries);
  g_ptr_array_unref (startup->files);
  g_queue_clear (&startup->windows_without_rounds);
  g_free (startup);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Startup, free_startup)

/* Returns the initial window if it is still unused, and otherwise a new window. */
static GwWindow *
acquire_window (Startup *startup)
{
  g_autoptr (GwWindow) initial_window = g_steal_pointer (&startup->initial_window);
  GwWindow *window = initial_window;

  if (initial_window == nullptr || !gw_window_is_unused (initial_window))
    window = create_window (startup->application);
  g_queue_push_tail (&startup->windows_without_rounds, window);
  return window; /* GTK owns a window until it is closed. */
}

static void
restore_document (GwWindow *window, Recovery *recovery)
{
  gw_window_restore_document (window, g_steal_pointer (&recovery->autosave_file),
                              &recovery->load_result, recovery->origin);
  gtk_window_present (GTK_WINDOW (window));
}

/* Rounds share a window with a restored or opened grid. Otherwise their window shows them. */
static void
restore_rounds (Startup *startup, Recovery *recovery)
{
  const bool needs_window = g_queue_is_empty (&startup->windows_without_rounds);
  GwWindow *window =
    needs_window ? acquire_window (startup) : g_queue_peek_head (&startup->windows_without_rounds);

  g_queue_remove (&startup->windows_without_rounds, window);
  gw_window_restore_rounds (window, g_steal_pointer (&recovery->autosave_file), recovery->rounds);
  if (needs_window) {
    gw_window_show_practice (window);
    gtk_window_present (GTK_WINDOW (window));
  }
}

static void
open_files (Startup *startup)
{
  for (guint i = 0; i < startup->files->len; i++) {
    GwWindow *window = find_modified_window (startup->application, startup->files->pdata[i]);

    if (window == nullptr) {
      window = acquire_window (startup);
      gw_window_open (window, startup->files->pdata[i]);
    }
    gtk_window_present (GTK_WINDOW (window));
  }
}

static void
read_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  GArray *recoveries = data;

  for (guint i = 0; i < recoveries->len; i++) {
    Recovery *recovery = &g_array_index (recoveries, Recovery, i);

    if (gw_autosave_file_get_kind (recovery->autosave_file) == GW_AUTOSAVE_KIND_PRACTICE)
      recovery->rounds = gw_autosave_file_read_rounds (recovery->autosave_file, &recovery->error);
    else
      gw_autosave_file_read (recovery->autosave_file, &recovery->load_result, &recovery->origin,
                             &recovery->error);
  }
  g_task_return_boolean (task, TRUE);
}

static void
on_autosave_files_read (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (Startup) startup = data;
  GwWindow *initial_window = startup->initial_window;
  g_autoptr (GString) errors = g_string_new (nullptr);

  g_application_release (G_APPLICATION (startup->application));
  if (!gw_window_has_session (
        initial_window)) /* Closed: the autosave files remain for the next start. */
    return;

  for (guint i = 0; i < startup->recoveries->len; i++) {
    Recovery *recovery = &g_array_index (startup->recoveries, Recovery, i);

    if (recovery->error != nullptr)
      g_string_append_printf (errors, "%s\n\n", recovery->error->message);
    else if (recovery->rounds == nullptr)
      restore_document (acquire_window (startup), recovery);
  }
  open_files (startup);
  for (guint i = 0; i < startup->recoveries->len; i++) {
    Recovery *recovery = &g_array_index (startup->recoveries, Recovery, i);

    if (recovery->rounds != nullptr)
      restore_rounds (startup, recovery);
  }
  if (errors->len > 0)
    gw_show_message_dialog (GTK_WINDOW (initial_window), _ ("Could Not Recover Unsaved Work"),
                            g_strchomp (errors->str));
}

void
gw_session_start (GtkApplication *application, GFile **files, int file_count)
{
  g_autoptr (GPtrArray) autosave_files = gw_autosave_file_claim_abandoned ();
  g_autoptr (Startup) startup = g_new0 (Startup, 1);
  g_autoptr (GTask) task = nullptr;

  startup->application = application;
  startup->files = g_ptr_array_new_with_free_func (g_object_unref);
  for (int i = 0; i < file_count; i++)
    g_ptr_array_add (startup->files, g_object_ref (files[i]));
  startup->recoveries = g_array_new (FALSE, FALSE, sizeof (Recovery));
  g_array_set_clear_func (startup->recoveries, clear_recovery);
  while (autosave_files->len > 0)
    g_array_append_vals (
      startup->recoveries,
      &(Recovery){ .autosave_file = g_ptr_array_steal_index (autosave_files, 0) }, 1);

  if (file_count == 0 || startup->recoveries->len > 0) {
    startup->initial_window = g_object_ref (create_window (application));
    gtk_window_present (GTK_WINDOW (startup->initial_window));
  }
  if (startup->recoveries->len == 0) {
    open_files (startup);
    return;
  }

  startup->read_operation = gw_operation_new_uncancellable (_ ("Recovering unsaved work…"));
  gw_window_show_progress (startup->initial_window, startup->read_operation);
  g_application_hold (G_APPLICATION (application));
  task = g_task_new (nullptr, nullptr, on_autosave_files_read, startup);
  g_task_set_task_data (task, g_steal_pointer (&startup)->recoveries, nullptr);
  g_task_run_in_thread (task, read_in_thread);
}
