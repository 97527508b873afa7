/* The grid data that a window edits, with its undo stack and its file.
 *
 * Signals: "replaced" or "edited", each followed by "changed", which is emitted for any change. */

#pragma once

#include "formats/gw-grid-file.h"

#define GW_TYPE_DOCUMENT (gw_document_get_type ())
G_DECLARE_FINAL_TYPE (GwDocument, gw_document, GW, DOCUMENT, GObject)

/* Returns a new document that contains the sample grid. */
GwDocument *gw_document_new (void);

/* Replaces the contents with a copy of @load_result and clears the undo stack. @file is its source,
 * or nullptr. */
void gw_document_replace (GwDocument *self, const GwLoadResult *load_result, GFile *file);

/* Like gw_document_replace(), but marks @load_result as not saved to @file. */
void gw_document_restore (GwDocument *self, const GwLoadResult *load_result, GFile *file);

/* Returns the displayed data, borrowed until the next change. */
const GwGridData *gw_document_get_grid_data (GwDocument *self);

/* Returns the displayed problem, borrowed until the next edit. */
GwProblem *gw_document_get_problem (GwDocument *self);

/* Sets the coordinate system to @coordinates, without an undo step. */
void gw_document_set_coordinates (GwDocument *self, GwCoordinateSystem coordinates);

/* Takes ownership of @problem and applies it as one undo step. */
void gw_document_edit (GwDocument *self, GwProblem *problem);

/* Takes ownership of @problem and displays it, without an undo step. */
void gw_document_preview (GwDocument *self, GwProblem *problem);

/* Records all previews since the last commit as one undo step. */
void gw_document_commit (GwDocument *self);

/* Displays the problem of the last commit again, discarding the previews since then. */
void gw_document_revert_preview (GwDocument *self);

/* Returns whether there is an uncommitted preview. */
bool gw_document_is_previewing (GwDocument *self);

/* Return whether the undo stack, or the redo stack, has a step. */
bool gw_document_can_undo (GwDocument *self);
bool gw_document_can_redo (GwDocument *self);

/* Commit any preview, then undo or redo one step if there is one. */
void gw_document_undo (GwDocument *self);
void gw_document_redo (GwDocument *self);

/* Returns the borrowed lesson, or nullptr if there is none or its notes describe another
 * problem. */
const GwLesson *gw_document_get_valid_lesson (GwDocument *self);

/* Returns the borrowed problem that the notes describe, or nullptr if unknown. */
GwProblem *gw_document_get_lesson_problem (GwDocument *self);

/* Takes ownership of @lesson and associates it with the current problem. Adds an undo step, or
 * merges with the last one if @amends is set. Returns whether the document changed. */
bool gw_document_set_lesson (GwDocument *self, GwLesson *lesson, bool amends);

/* Returns a copy for saving, with outdated notes flagged. The caller clears it. */
GwGridData gw_document_copy_grid_data (GwDocument *self);

/* Returns the borrowed import or generation summary, or nullptr. An edit clears it. */
const char *gw_document_get_summary (GwDocument *self);

/* Sets the summary to a copy of @summary, which may be nullptr. */
void gw_document_set_summary (GwDocument *self, const char *summary);

/* Returns a new display name: the lesson title, the file name or "Untitled". */
char *gw_document_get_name (GwDocument *self);

/* Returns a new string: the file's name without its extension. nullptr if there is no file. */
char *gw_document_get_file_stem (GwDocument *self);

/* Returns the borrowed file that was last loaded or saved, or nullptr. */
GFile *gw_document_get_file (GwDocument *self);

/* Returns the borrowed etag of that file at the last load or save, or nullptr. */
const char *gw_document_get_etag (GwDocument *self);

/* Whether Save may write to that file. An imported file is never overwritten. */
bool gw_document_owns_file (GwDocument *self);

/* Returns whether the document has unsaved changes. */
bool gw_document_is_modified (GwDocument *self);

/* Makes every revision count as modified until the next save. */
void gw_document_mark_unsaved (GwDocument *self);

/* Saves to @file on a worker thread, then calls @callback with @data. Unless @overwrite is set,
 * fails with G_IO_ERROR_WRONG_ETAG if the document's own file was modified externally. */
void gw_document_save_async (GwDocument *self, GFile *file, bool overwrite,
                             GAsyncReadyCallback callback, gpointer data);

/* Completes the save of @result. Returns false with @error set on failure. */
[[nodiscard]] bool gw_document_save_finish (GwDocument *self, GAsyncResult *result, GError **error);
