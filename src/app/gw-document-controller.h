/* Opens, saves, pastes, copies and closes a window's document, with the dialogs that this needs.
 *
 * Signals:
 *   "document-opened"                 another grid has replaced the document's contents
 *   "operation-started" (GwOperation) a background operation has started
 *   "status-message" (string)         an operation has succeeded */

#pragma once

#include "document/gw-document.h"

#include <gtk/gtk.h>

#define GW_TYPE_DOCUMENT_CONTROLLER (gw_document_controller_get_type ())
G_DECLARE_FINAL_TYPE (GwDocumentController, gw_document_controller, GW, DOCUMENT_CONTROLLER,
                      GObject)

typedef void (*GwConfirmedFunc) (GwDocumentController *controller, gpointer data);

/* Refs @document. @window, a weak reference, is the parent of the dialogs, and becomes a drop
 * target. The caller owns the result. */
GwDocumentController *gw_document_controller_new (GtkWindow *window, GwDocument *document);

/* Asks for a size, and opens a blank grid. */
void gw_document_controller_show_new_dialog (GwDocumentController *self);

/* Asks for a file, and opens it. */
void gw_document_controller_show_open_dialog (GwDocumentController *self);

/* Reads @file on a worker thread. On failure, shows the error and keeps the document. */
void gw_document_controller_open (GwDocumentController *self, GFile *file);

/* Opens the built-in lesson @file. */
void gw_document_controller_open_lesson (GwDocumentController *self, GFile *file);

/* Opens the file, text or image on the clipboard. */
void gw_document_controller_paste (GwDocumentController *self);

/* Returns whether a load has been started since the last save or confirmation dialog. */
bool gw_document_controller_has_started_load (GwDocumentController *self);

/* Writes the document's file, or asks for one if it has none. */
void gw_document_controller_save (GwDocumentController *self);

/* Asks for a file, and saves the document to it. */
void gw_document_controller_save_as (GwDocumentController *self);

/* Copies the grid as a drawing. */
void gw_document_controller_copy (GwDocumentController *self);

/* Asks for a format, and copies the grid or saves it to a file. */
void gw_document_controller_show_export_dialog (GwDocumentController *self);

/* Calls @callback with @data once the document is saved, or the user has discarded its changes.
 * @destroy, which may be nullptr, frees @data in every case. */
void gw_document_controller_confirm_changes (GwDocumentController *self, GwConfirmedFunc callback,
                                             gpointer data, GDestroyNotify destroy);

/* Cancels loading and destroys the window. Call it after gw_document_controller_confirm_changes().
 */
void gw_document_controller_close (GwDocumentController *self);
