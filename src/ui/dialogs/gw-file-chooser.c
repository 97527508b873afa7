#include "ui/dialogs/gw-file-chooser.h"

/* GTK does not own a native dialog. Its parent does, under this key, until the response or until
 * the parent is closed. */
static constexpr char CHOOSER_KEY[] = "gw-file-chooser";

typedef struct {
  GtkWindow *parent;
  GwFileChosenFunc callback;
  gpointer data;
  GDestroyNotify destroy;
} ResponseHandler;

static void
free_handler (gpointer data, GClosure *closure)
{
  ResponseHandler *handler = data;

  if (handler->destroy != nullptr)
    handler->destroy (handler->data);
  g_free (handler);
}

static void
release_chooser (GtkWindow *parent)
{
  g_object_set_data (G_OBJECT (parent), CHOOSER_KEY, nullptr);
}

static void
on_response (GtkFileChooser *instance, int response, const ResponseHandler *handler)
{
  g_autoptr (GObject) chooser = g_object_steal_data (G_OBJECT (handler->parent), CHOOSER_KEY);
  g_autoptr (GFile) file = response == GTK_RESPONSE_ACCEPT
                             ? gtk_file_chooser_get_file (GTK_FILE_CHOOSER (chooser))
                             : nullptr;

  if (file != nullptr)
    handler->callback (handler->data, file);
}

static void
set_initial_directory (GtkFileChooser *chooser, GFile *sibling_file)
{
  g_autoptr (GFile) directory =
    sibling_file != nullptr ? g_file_get_parent (sibling_file) : nullptr;

  if (directory != nullptr && g_file_is_native (directory))
    gtk_file_chooser_set_current_folder (chooser, directory, nullptr);
}

void
gw_show_file_chooser_with_data (GtkWidget *widget, GwFileChooserOptions options,
                                GwFileChosenFunc callback, gpointer data, GDestroyNotify destroy)
{
  GtkWindow *parent = GTK_WINDOW (gtk_widget_get_root (widget));
  GtkFileChooserNative *chooser =
    gtk_file_chooser_native_new (options.title, parent, options.action, nullptr, nullptr);
  ResponseHandler *handler = g_new (ResponseHandler, 1);
  GClosure *closure = g_cclosure_new (G_CALLBACK (on_response), handler, free_handler);

  g_object_set_data_full (G_OBJECT (parent), CHOOSER_KEY, chooser, g_object_unref);
  g_signal_connect_object (parent, "unrealize", G_CALLBACK (release_chooser), chooser,
                           G_CONNECT_DEFAULT);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  set_initial_directory (GTK_FILE_CHOOSER (chooser), options.sibling_file);
  if (options.suggested_name != nullptr)
    gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (chooser), options.suggested_name);

  *handler = (ResponseHandler){ parent, callback, data, destroy };
  g_object_watch_closure (G_OBJECT (widget), closure);
  g_signal_connect_closure (chooser, "response", closure, FALSE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

void
gw_show_file_chooser (GtkWidget *widget, GwFileChooserOptions options, GwFileChosenFunc callback)
{
  gw_show_file_chooser_with_data (widget, options, callback, widget, nullptr);
}
