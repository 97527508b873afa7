/* Keeps an autosave file up to date while its source is modified.
 *
 * Signal: "failed" (GError), emitted for the first write error only. */

#pragma once

#include "document/gw-autosave-file.h"
#include "document/gw-document.h"

#define GW_TYPE_AUTOSAVER (gw_autosaver_get_type ())
G_DECLARE_FINAL_TYPE (GwAutosaver, gw_autosaver, GW, AUTOSAVER, GObject)

/* How to autosave a source other than a GwDocument. Both are called on the main thread. */
typedef struct {
  bool (*is_modified) (gpointer source);
  GBytes *(*serialize) (gpointer source); /* Returns new bytes. */
} GwAutosaveFuncs;

/* Returns a new autosaver. Refs @document and takes ownership of @file, which is either new or the
 * one that @document was restored from. */
GwAutosaver *gw_autosaver_new (GwDocument *document, GwAutosaveFile *file);

/* Like gw_autosaver_new(), for any GObject @source with a "changed" signal. @funcs must outlive the
 * result. */
GwAutosaver *gw_autosaver_new_for_source (gpointer source, const GwAutosaveFuncs *funcs,
                                          GwAutosaveFile *file);

/* Blocks until the file is up to date, or deleted if @keep_autosave is false, and releases it. Call
 * this exactly once, before the last unref. */
void gw_autosaver_stop (GwAutosaver *self, bool keep_autosave);
