#include "ui/dialogs/gw-export-guard.h"

#include "ui/common/gw-widget-utils.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#define GUARD_KEY "gw-export-guard"

/* Attached to a window under GUARD_KEY. */
typedef struct {
  GtkWindow *window;
  GPtrArray *exports; /* The GwOperation of each running export. */
  GtkWindow *dialog;  /* Weak pointer to the confirmation dialog. */
  bool is_close_confirmed;
} ExportGuard;

static void
free_guard (gpointer data)
{
  ExportGuard *guard = data;

  g_clear_weak_pointer (&guard->dialog);
  g_ptr_array_unref (guard->exports);
  g_free (guard);
}

static ExportGuard *
get_guard (GtkWindow *window)
{
  return g_object_get_data (G_OBJECT (window), GUARD_KEY);
}

static void
on_response (GtkWindow *window, const char *response, GtkWindow *dialog)
{
  g_autoptr (GtkWindow) window_ref = g_object_ref (window);
  ExportGuard *guard = get_guard (window_ref);

  g_clear_weak_pointer (&guard->dialog);
  if (!g_str_equal (response, "discard"))
    return;

  /* @dialog is still emitting "response", so it must not be destroyed with its parent. */
  gtk_window_set_transient_for (dialog, nullptr);
  guard->is_close_confirmed = true;
  gtk_window_close (window);
  guard->is_close_confirmed = false;
}

static GtkWindow *
create_dialog (const ExportGuard *guard)
{
  const char *body = gw_operation_is_cancellable (guard->exports->pdata[guard->exports->len - 1])
                       ? _ ("The export is not finished. Closing cancels it, and writes no file.")
                       : _ ("The export is not finished. It continues after closing, but an "
                            "error would not be reported.");
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (
    adw_message_dialog_new (guard->window, _ ("Close During the Export?"), body));

  adw_message_dialog_add_responses (dialog, "discard", _ ("Close _Anyway"), "close",
                                    _ ("_Keep Exporting"), nullptr);
  adw_message_dialog_set_response_appearance (dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_default_response (dialog, "close");
  g_signal_connect_object (dialog, "response", G_CALLBACK (on_response), guard->window,
                           G_CONNECT_SWAPPED);
  return GTK_WINDOW (dialog);
}

static gboolean
on_close_request (ExportGuard *guard)
{
  if (guard->exports->len == 0 || guard->is_close_confirmed)
    return GDK_EVENT_PROPAGATE;

  if (guard->dialog == nullptr)
    g_set_weak_pointer (&guard->dialog, create_dialog (guard));
  gtk_window_present (guard->dialog);
  return GDK_EVENT_STOP;
}

/* The window stays open after the last export, so that it can show the outcome. */
static void
on_export_ended (GtkWindow *window, GwOperation *operation)
{
  ExportGuard *guard = get_guard (window);

  g_ptr_array_remove (guard->exports, operation);
  if (guard->exports->len == 0 && guard->dialog != nullptr)
    gtk_window_close (guard->dialog);
}

static ExportGuard *
ensure_guard (GtkWindow *window)
{
  ExportGuard *guard = get_guard (window);

  if (guard == nullptr) {
    guard = g_new0 (ExportGuard, 1);
    guard->window = window;
    guard->exports = g_ptr_array_new_with_free_func (g_object_unref);
    g_object_set_data_full (G_OBJECT (window), GUARD_KEY, guard, free_guard);
    g_signal_connect_swapped (window, "close-request", G_CALLBACK (on_close_request), guard);
  }
  return guard;
}

void
gw_export_guard_add_operation (GtkWindow *window, GwOperation *operation)
{
  g_return_if_fail (GTK_IS_WINDOW (window) && GW_IS_OPERATION (operation));

  for (; window != nullptr; window = gtk_window_get_transient_for (window)) {
    g_ptr_array_add (ensure_guard (window)->exports, g_object_ref (operation));
    g_signal_connect_object (operation, "cancelled", G_CALLBACK (on_export_ended), window,
                             G_CONNECT_SWAPPED);
  }
}
