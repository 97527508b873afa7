#pragma once

#include "app/gw-document-controller.h"
#include "io/gw-operation.h"

struct _GwDocumentController {
  GObject parent_instance;

  GtkWindow *window; /* Weak pointer. */
  GwDocument *document;
  GwOperation *load_operation;
  GwOperation *save_operation;
  GQueue save_requests;         /* The head is running. */
  GSimpleAction *export_format; /* Its state is the extension last chosen. Created on first use. */
};

/* Returns the controller of @window, borrowed, for dialog callbacks that have no user data. */
GwDocumentController *gw_document_controller_get_for_window (GtkWindow *window);

/* Returns whether the window has been closed, which an asynchronous callback must check. */
bool gw_document_controller_is_closed (GwDocumentController *self);

/* Both open an unsaved grid. @text may be nullptr. @texture is reffed. */
void gw_document_controller_open_text (GwDocumentController *self, const char *text);
void gw_document_controller_open_texture (GwDocumentController *self, GdkTexture *texture);

/* Makes the window accept the same data by drag and drop as by paste. */
void gw_document_controller_add_drop_target (GwDocumentController *self);
