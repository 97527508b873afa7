/* Paste and drop. Both open the data that they read. */

#include "app/gw-document-controller-private.h"

#include "ui/dialogs/gw-message.h"

#include <glib/gi18n.h>

/* One line that is a URI or an absolute path, or no text at all. */
#define ADDRESS_PATTERN "^\\s*((/|[A-Za-z][A-Za-z0-9+.-]*:\\S)[^\\n\\t]*)?\\s*$"

/* An asynchronous read from the clipboard or from a drop. */
typedef struct {
  GwDocumentController *controller;
  GdkDrop *drop; /* nullptr for a paste. */
  GType type;    /* Of the value being read. */
  bool has_texture;
} Transfer;

static void read_value (Transfer *transfer, GType type);

static void
open_value (GwDocumentController *self, const GValue *value)
{
  if (G_VALUE_HOLDS (value, GDK_TYPE_FILE_LIST)) {
    const GSList *files = g_value_get_boxed (value);

    if (files != nullptr)
      gw_document_controller_open (self, files->data);
  } else if (G_VALUE_HOLDS_STRING (value)) {
    gw_document_controller_open_text (self, g_value_get_string (value));
  } else {
    gw_document_controller_open_texture (self, g_value_get_object (value));
  }
}

static bool
is_address (const char *text)
{
  return text == nullptr || g_regex_match_simple (ADDRESS_PATTERN, text, G_REGEX_DEFAULT, 0);
}

static void
on_value_read (GObject *source, GAsyncResult *result, gpointer data)
{
  Transfer *transfer = data;
  g_autoptr (GError) error = nullptr;
  const GValue *value =
    transfer->drop != nullptr
      ? gdk_drop_read_value_finish (transfer->drop, result, &error)
      : gdk_clipboard_read_value_finish (GDK_CLIPBOARD (source), result, &error);

  if (!gw_document_controller_is_closed (transfer->controller)) {
    if (transfer->has_texture && transfer->type == G_TYPE_STRING &&
        (value == nullptr || is_address (g_value_get_string (value)))) {
      read_value (transfer, GDK_TYPE_TEXTURE);
      return;
    }
    if (value != nullptr)
      open_value (transfer->controller, value);
    else
      gw_show_message_dialog (transfer->controller->window, _ ("Could Not Paste"), error->message);
  }
  if (transfer->drop != nullptr)
    gdk_drop_finish (transfer->drop, value != nullptr ? GDK_ACTION_COPY : 0);
  g_clear_object (&transfer->drop);
  g_object_unref (transfer->controller);
  g_free (transfer);
}

static void
read_value (Transfer *transfer, GType type)
{
  transfer->type = type;
  if (transfer->drop != nullptr)
    gdk_drop_read_value_async (transfer->drop, type, G_PRIORITY_DEFAULT, nullptr, on_value_read,
                               transfer);
  else
    gdk_clipboard_read_value_async (
      gtk_widget_get_clipboard (GTK_WIDGET (transfer->controller->window)), type,
      G_PRIORITY_DEFAULT, nullptr, on_value_read, transfer);
}

/* A file manager offers a file list and the path as text; a spreadsheet, text and a picture of the
 * cells; a browser, a picture and its URI as a file list or as text. Text that accompanies a
 * picture has to be read to tell the last two apart. Returns G_TYPE_INVALID if none is offered. */
static GType
choose_type (GdkContentFormats *formats)
{
  const bool has_texture = gdk_content_formats_contain_gtype (formats, GDK_TYPE_TEXTURE);

  if (gdk_content_formats_contain_gtype (formats, GDK_TYPE_FILE_LIST))
    return has_texture ? GDK_TYPE_TEXTURE : GDK_TYPE_FILE_LIST;
  if (gdk_content_formats_contain_gtype (formats, G_TYPE_STRING))
    return G_TYPE_STRING;
  return has_texture ? GDK_TYPE_TEXTURE : G_TYPE_INVALID;
}

/* Reads @drop, or the clipboard if @drop is nullptr. Returns false if it offers no supported type.
 */
static gboolean
start_transfer (GwDocumentController *self, GdkDrop *drop)
{
  GdkContentFormats *formats =
    drop != nullptr
      ? gdk_drop_get_formats (drop)
      : gdk_clipboard_get_formats (gtk_widget_get_clipboard (GTK_WIDGET (self->window)));
  const GType type = choose_type (formats);

  if (type == G_TYPE_INVALID)
    return FALSE;

  Transfer *transfer = g_new0 (Transfer, 1);

  transfer->controller = g_object_ref (self);
  transfer->has_texture = gdk_content_formats_contain_gtype (formats, GDK_TYPE_TEXTURE);
  g_set_object (&transfer->drop, drop);
  read_value (transfer, type);
  return TRUE;
}

void
gw_document_controller_paste (GwDocumentController *self)
{
  if (!start_transfer (self, nullptr))
    gw_show_message_dialog (self->window, _ ("Could Not Paste"),
                            _ ("Copy a grid first: its text, a picture of it, or its file."));
}

static gboolean
can_accept_drop (GwDocumentController *self, GdkDrop *drop)
{
  return (gdk_drop_get_actions (drop) & GDK_ACTION_COPY) != 0 &&
         choose_type (gdk_drop_get_formats (drop)) != G_TYPE_INVALID;
}

void
gw_document_controller_add_drop_target (GwDocumentController *self)
{
  GtkDropTargetAsync *target = gtk_drop_target_async_new (nullptr, GDK_ACTION_COPY);

  g_signal_connect_object (target, "accept", G_CALLBACK (can_accept_drop), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (target, "drop", G_CALLBACK (start_transfer), self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (GTK_WIDGET (self->window), GTK_EVENT_CONTROLLER (target));
}
