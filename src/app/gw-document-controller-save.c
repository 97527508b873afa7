/* Save, Save As, and the confirmation of unsaved changes. */

#include "app/gw-document-controller-private.h"
#include "io/gw-file-read.h"
#include "ui/common/gw-widget-utils.h"
#include "ui/dialogs/gw-file-chooser.h"

#include <glib/gi18n.h>

static constexpr char EXTENSION[] = ".grid";

/* One save. Reference-counted, because each of its dialogs holds it. */
typedef struct {
  GwDocumentController *controller;
  GFile *file;
  bool overwrite;
  GwConfirmedFunc callback; /* Called after saving. May be nullptr. */
  gpointer data;
  GDestroyNotify destroy;
} SaveRequest;

static void
clear_request (gpointer data)
{
  SaveRequest *request = data;

  g_object_unref (request->controller);
  g_clear_object (&request->file);
  if (request->destroy != nullptr)
    request->destroy (request->data);
}

static void
unref_request (SaveRequest *request)
{
  g_rc_box_release_full (request, clear_request);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SaveRequest, unref_request)

static SaveRequest *
create_request (GwDocumentController *controller)
{
  SaveRequest *request = g_rc_box_new0 (SaveRequest);

  request->controller = g_object_ref (controller);
  return request;
}

static void save_document (SaveRequest *request);
static void start_saving (SaveRequest *request);
static void choose_file (SaveRequest *request);
static void write_file (SaveRequest *request, bool overwrite);

/* A load that finished behind a modal dialog would replace the grid that the dialog names. */
static void
cancel_load (const SaveRequest *request)
{
  gw_operation_cancel_and_clear (&request->controller->load_operation);
}

static void
on_response (SaveRequest *request, const char *response, GtkWindow *dialog)
{
  /* The handlers may destroy the parent while @dialog is still emitting "response". */
  gtk_window_set_transient_for (dialog, nullptr);

  if (g_str_equal (response, "save"))
    save_document (request);
  else if (g_str_equal (response, "save-as"))
    choose_file (request);
  else if (g_str_equal (response, "replace"))
    write_file (request, true);
  else if (g_str_equal (response, "discard"))
    request->callback (request->controller, request->data);
}

static void
show_confirmation (SaveRequest *request, const char *heading, const char *body,
                   GwDialogResponse destructive, GwDialogResponse suggested)
{
  GtkWidget *dialog = gw_create_confirmation_dialog (request->controller->window, heading, body,
                                                     destructive, suggested);

  cancel_load (request);
  g_signal_connect_data (dialog, "response", G_CALLBACK (on_response), g_rc_box_acquire (request),
                         (GClosureNotify) G_CALLBACK (unref_request), G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
confirm_overwrite (SaveRequest *request, const char *body)
{
  g_autofree char *name = gw_file_dup_display_name (request->file);
  g_autofree char *heading = g_strdup_printf (_ ("Replace “%s”?"), name);

  show_confirmation (request, heading, body, (GwDialogResponse){ "replace", _ ("_Replace") },
                     (GwDialogResponse){ "save-as", _ ("Save _As…") });
}

static void
on_saved (GObject *document, GAsyncResult *result, gpointer data)
{
  g_autoptr (SaveRequest) request = data;
  GwDocumentController *controller = request->controller;
  g_autoptr (GError) error = nullptr;
  const bool is_saved = gw_document_save_finish (GW_DOCUMENT (document), result, &error);

  gw_operation_cancel_and_clear (&controller->save_operation);
  g_queue_pop_head (&controller->save_requests);
  if (controller->save_requests.length > 0)
    start_saving (g_queue_peek_head (&controller->save_requests));
  g_application_release (g_application_get_default ());
  if (gw_document_controller_is_closed (controller))
    return;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG))
    confirm_overwrite (request, _ ("Another program has changed it since it was opened here."));
  else if (!is_saved)
    show_confirmation (request, _ ("Could Not Save the Grid"), error->message, (GwDialogResponse){},
                       (GwDialogResponse){ "save-as", _ ("Save _As…") });
  else if (request->callback != nullptr) /* Confirms again if the document was edited meanwhile. */
    gw_document_controller_confirm_changes (controller, request->callback, request->data,
                                            g_steal_pointer (&request->destroy));
}

static void
start_saving (SaveRequest *request)
{
  GwDocumentController *controller = request->controller;

  controller->save_operation = gw_operation_new_uncancellable (_ ("Saving…"));
  g_signal_emit_by_name (controller, "operation-started", controller->save_operation);
  gw_document_save_async (controller->document, request->file, request->overwrite, on_saved,
                          request);
}

/* Saves are serialized: a concurrent save would fail the etag check. */
static void
write_file (SaveRequest *request, bool overwrite)
{
  GwDocumentController *controller = request->controller;

  request->overwrite = overwrite;
  g_application_hold (g_application_get_default ());
  g_queue_push_tail (&controller->save_requests, g_rc_box_acquire (request));
  if (controller->save_requests.length == 1)
    start_saving (request);
}

static void
on_file_chosen (gpointer data, GFile *file)
{
  SaveRequest *request = data;
  g_autofree char *uri = g_file_get_uri (file);

  g_set_object (&request->file, file);
  if (g_str_has_suffix (uri, EXTENSION)) {
    write_file (request, true);
    return;
  }

  /* The file chooser confirmed overwriting only the name without the extension. */
  g_autofree char *uri_with_extension = g_strconcat (uri, EXTENSION, nullptr);

  g_object_unref (request->file);
  request->file = g_file_new_for_uri (uri_with_extension);
  if (g_file_query_exists (request->file, nullptr))
    confirm_overwrite (request, _ ("A .grid file of that name is there already."));
  else
    write_file (request, true);
}

static void
choose_file (SaveRequest *request)
{
  g_autofree char *stem = gw_document_get_file_stem (request->controller->document);
  g_autofree char *name = g_strconcat (stem != nullptr ? stem : _ ("Untitled"), EXTENSION, nullptr);
  const GwFileChooserOptions options = {
    .title = _ ("Save the Grid"),
    .action = GTK_FILE_CHOOSER_ACTION_SAVE,
    .suggested_name = name,
    .sibling_file = gw_document_get_file (request->controller->document),
  };

  cancel_load (request);
  gw_show_file_chooser_with_data (GTK_WIDGET (request->controller->window), options, on_file_chosen,
                                  g_rc_box_acquire (request), (GDestroyNotify) unref_request);
}

static void
save_document (SaveRequest *request)
{
  GwDocument *document = request->controller->document;

  if (gw_document_owns_file (document)) {
    g_set_object (&request->file, gw_document_get_file (document));
    write_file (request, false);
  } else {
    choose_file (request);
  }
}

void
gw_document_controller_save (GwDocumentController *self)
{
  g_autoptr (SaveRequest) request = create_request (self);

  save_document (request);
}

void
gw_document_controller_save_as (GwDocumentController *self)
{
  g_autoptr (SaveRequest) request = create_request (self);

  choose_file (request);
}

/* Moves the callback of @request to the last queued save. */
static void
defer_callback (SaveRequest *request)
{
  SaveRequest *last = g_queue_peek_tail (&request->controller->save_requests);

  if (last->destroy != nullptr)
    last->destroy (last->data);
  last->callback = request->callback;
  last->data = request->data;
  last->destroy = g_steal_pointer (&request->destroy);
}

void
gw_document_controller_confirm_changes (GwDocumentController *self, GwConfirmedFunc callback,
                                        gpointer data, GDestroyNotify destroy)
{
  g_autoptr (SaveRequest) request = create_request (self);
  g_autofree char *name = gw_document_get_name (self->document);
  g_autofree char *body = g_strdup_printf (_ ("“%s” has changes that are not saved."), name);

  request->callback = callback;
  request->data = data;
  request->destroy = destroy;
  if (self->save_requests.length > 0) /* on_saved() calls this function again. */
    defer_callback (request);
  else if (gw_document_is_modified (self->document))
    show_confirmation (request, _ ("Save Changes?"), body,
                       (GwDialogResponse){ "discard", _ ("_Discard") },
                       (GwDialogResponse){ "save", _ ("_Save") });
  else
    callback (self, data);
}
