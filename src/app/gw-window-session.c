/* The lifetime of a window's state: settings, autosave, recent files and closing. */

#include "app/gw-recent-menu.h"
#include "app/gw-window-private.h"
#include "practice/gw-practice-autosave.h"
#include "ui/common/gw-settings.h"
#include "ui/common/gw-widget-utils.h"
#include "ui/dialogs/gw-message.h"

#include <glib/gi18n.h>

static void
on_autosave_failed (GtkWindow *window, const GError *error)
{
  gw_show_message_dialog (window, _ ("Unsaved Work Would Not Survive a Crash"), error->message);
}

static void
start_document_autosaver (GwWindow *self, GwAutosaveFile *file)
{
  self->document_autosaver = gw_autosaver_new (self->document, file);
  g_signal_connect_object (self->document_autosaver, "failed", G_CALLBACK (on_autosave_failed),
                           self, G_CONNECT_SWAPPED);
}

static void
start_practice_autosaver (GwWindow *self, GwAutosaveFile *file)
{
  self->practice_autosaver = gw_autosaver_new_for_practice (self->practice_state, file);
  g_signal_connect_object (self->practice_autosaver, "failed", G_CALLBACK (on_autosave_failed),
                           self, G_CONNECT_SWAPPED);
}

static void
stop_autosaver (GwAutosaver **pointer, bool keep_autosave)
{
  g_autoptr (GwAutosaver) autosaver = g_steal_pointer (pointer);

  gw_autosaver_stop (autosaver, keep_autosave);
}

static void
record_recent_file (GwWindow *self)
{
  GFile *file = gw_document_get_file (self->document);

  if (g_set_object (&self->recent_file, file) && file != nullptr)
    gw_recent_menu_add_file (file);
}

void
gw_window_begin_session (GwWindow *self)
{
  g_return_if_fail (!gw_window_has_session (self));

  GSettings *settings = gw_settings_get ();
  int width, height;

  g_settings_get (settings, "window-size", "(ii)", &width, &height);
  gtk_window_set_default_size (GTK_WINDOW (self), width, height);
  if (g_settings_get_boolean (settings, "window-maximised"))
    gtk_window_maximize (GTK_WINDOW (self));
  gw_document_set_coordinates (self->document, gw_settings_get_coordinates ());
  g_signal_connect_object (self->document, "changed", G_CALLBACK (record_recent_file), self,
                           G_CONNECT_SWAPPED);
  start_document_autosaver (self, gw_autosave_file_new (GW_AUTOSAVE_KIND_GRID));
  start_practice_autosaver (self, gw_autosave_file_new (GW_AUTOSAVE_KIND_PRACTICE));
}

void
gw_window_end_session (GwWindow *self, bool keep_autosave)
{
  if (!gw_window_has_session (self))
    return;

  int width, height;

  stop_autosaver (&self->document_autosaver, keep_autosave);
  stop_autosaver (&self->practice_autosaver, true);
  gtk_window_get_default_size (GTK_WINDOW (self), &width, &height);
  g_settings_set (gw_settings_get (), "window-size", "(ii)", width, height);
  g_settings_set_boolean (gw_settings_get (), "window-maximised",
                          gtk_window_is_maximized (GTK_WINDOW (self)));
}

bool
gw_window_has_session (GwWindow *self)
{
  return self->document_autosaver != nullptr;
}

bool
gw_window_is_unused (GwWindow *self)
{
  return !gw_document_controller_has_started_load (self->controller) &&
         !gw_document_is_modified (self->document) &&
         gw_document_get_file (self->document) == nullptr &&
         !gw_practice_state_is_modified (self->practice_state);
}

void
gw_window_restore_document (GwWindow *self, GwAutosaveFile *autosave_file,
                            GwLoadResult *load_result, GFile *origin)
{
  stop_autosaver (&self->document_autosaver, false);
  gw_document_restore (self->document, load_result, origin);
  start_document_autosaver (self, autosave_file);
}

void
gw_window_restore_rounds (GwWindow *self, GwAutosaveFile *autosave_file, GPtrArray *rounds)
{
  stop_autosaver (&self->practice_autosaver, true);
  while (rounds->len > 0)
    gw_practice_state_start_round (self->practice_state, g_ptr_array_steal_index (rounds, 0));
  start_practice_autosaver (self, autosave_file);
}

/* @discarded_state is the GwPracticeState whose results the user discarded, or nullptr. */
static void
on_close_confirmed (GwDocumentController *controller, gpointer discarded_state)
{
  if (discarded_state != nullptr)
    gw_practice_state_discard_results (discarded_state);
  gw_document_controller_close (controller);
}

static void
on_practice_response (GwWindow *self, const char *response, GtkWindow *dialog)
{
  /* The handlers may destroy the parent while @dialog is still emitting "response". */
  gtk_window_set_transient_for (dialog, nullptr);

  if (g_str_equal (response, "discard")) {
    gw_document_controller_confirm_changes (self->controller, on_close_confirmed,
                                            self->practice_state, nullptr);
  } else if (g_str_equal (response, "keep")) {
    gw_document_controller_confirm_changes (self->controller, on_close_confirmed, nullptr, nullptr);
  } else if (g_str_equal (response, "show")) {
    gw_window_show_practice (self);
    if (!gw_practice_round_has_unsaved_result (gw_practice_state_get_round (self->practice_state)))
      gw_practice_state_resume_previous_round (self->practice_state);
  }
}

void
gw_window_request_close (GwWindow *self)
{
  if (!gw_practice_state_has_unsaved_result (self->practice_state)) {
    gw_document_controller_confirm_changes (self->controller, on_close_confirmed, nullptr, nullptr);
    return;
  }

  GtkWidget *dialog =
    gw_create_confirmation_dialog (GTK_WINDOW (self), _ ("Discard the Practice Result?"),
                                   _ ("A round is finished, and its result is not saved."),
                                   (GwDialogResponse){ "discard", _ ("_Discard") },
                                   (GwDialogResponse){ "show", _ ("_Show Result") });
  adw_message_dialog_add_response (ADW_MESSAGE_DIALOG (dialog), "keep", _ ("_Keep for Next Time"));
  adw_message_dialog_set_default_response (ADW_MESSAGE_DIALOG (dialog), "keep");
  g_signal_connect_swapped (dialog, "response", G_CALLBACK (on_practice_response), self);
  gtk_window_present (GTK_WINDOW (dialog));
}
