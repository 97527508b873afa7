/* A crash-recovery file: a .grid file with a comment that names the document's file, or a .round
 * file of practice rounds.
 *
 * Its user holds flock() on a sibling file. The kernel releases the lock when the process exits, so
 * an autosave file that can be locked is abandoned. Not thread-safe. */

#pragma once

#include "formats/gw-grid-file.h"

typedef struct GwAutosaveFile GwAutosaveFile;

typedef enum {
  GW_AUTOSAVE_KIND_GRID,
  GW_AUTOSAVE_KIND_PRACTICE,
} GwAutosaveKind;

/* Returns the data parsed from @bytes, or nullptr with @error set. */
typedef gpointer (*GwAutosaveParseFunc) (GBytes *bytes, GError **error);

/* Returns a new object with a unique name for @kind. The first write creates the file. */
GwAutosaveFile *gw_autosave_file_new (GwAutosaveKind kind);

/* Returns the kind, which the file's extension determines. */
GwAutosaveKind gw_autosave_file_get_kind (const GwAutosaveFile *self);

/* Locks every abandoned autosave file. Returns a new array that owns the GwAutosaveFiles. */
GPtrArray *gw_autosave_file_claim_abandoned (void);

/* Releases the lock and frees @self. The file stays on disk. */
void gw_autosave_file_free (GwAutosaveFile *self);

/* Writes @unsaved_data, whose etag and is_native refer to @origin: the document's file, or
 * nullptr. */
bool gw_autosave_file_write (GwAutosaveFile *self, const GwLoadResult *unsaved_data, GFile *origin,
                             GError **error);

/* Reads a grid. The caller clears @unsaved_data, even on failure, and unrefs @origin. A corrupt
 * file is renamed so that it is not claimed again, and @error contains the new name. */
bool gw_autosave_file_read (GwAutosaveFile *self, GwLoadResult *unsaved_data, GFile **origin,
                            GError **error);

/* Replaces the file's contents with @bytes. */
bool gw_autosave_file_write_bytes (GwAutosaveFile *self, GBytes *bytes, GError **error);

/* Returns the result of @parse on the file's contents, which the caller owns, or nullptr with
 * @error set. A corrupt file is renamed as in gw_autosave_file_read(). */
[[nodiscard]] gpointer gw_autosave_file_parse (GwAutosaveFile *self, GwAutosaveParseFunc parse,
                                               GError **error);

/* Deletes the file and its lock file, and releases the lock. */
void gw_autosave_file_remove (GwAutosaveFile *self);
