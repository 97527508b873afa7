/* Shared by gw-document.c, which edits, and gw-document-file.c, which saves. */

#pragma once

#include "document/gw-document.h"
#include "document/gw-undo-stack.h"

struct _GwDocument {
  GObject parent_instance;

  /* The displayed data. Its lesson is borrowed from the current revision. Its problem is that
   * revision's, except during a preview. */
  GwGridData data;
  char *summary;

  GwUndoStack undo;
  GwRevisionId first_revision_id; /* Assigned by the last gw_document_replace(). */
  GwRevisionId newest_revision_id;

  GwRevisionId saved_revision_id;
  GwGridData saved; /* Its problem is nullptr after gw_document_mark_unsaved(). */
  GFile *file;
  char *etag;
  bool owns_file;
};

/* Emits "changed". */
void gw_document_emit_changed (GwDocument *self);
