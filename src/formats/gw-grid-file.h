/* Loading and saving grids. Thread-safe. Error messages name the file, the location and the cause,
 * and are suitable for display. */

#pragma once

#include "formats/common/gw-grid-builder.h"

#include <gio/gio.h>

typedef struct {
  GwGridData data;
  bool is_native; /* A .grid file, which Save may overwrite. */
  bool is_image;
  char *etag;
  char *summary; /* What was inferred, in one line, or nullptr. */
} GwLoadResult;

/* Frees the members of @self. */
void gw_load_result_clear (GwLoadResult *self);

/* These read a grid in any format from @file, @stream or @bytes into @load_result, which the caller
 * clears. On failure it is unchanged. @options may be nullptr. @name identifies the input in
 * messages. */
bool gw_grid_file_load (GFile *file, const GwReadOptions *options, GwLoadResult *load_result,
                        GError **error);
[[nodiscard]] bool gw_grid_file_read (GInputStream *stream, const char *name,
                                      const GwReadOptions *options, GwLoadResult *load_result,
                                      GError **error);
bool gw_grid_file_parse (GBytes *bytes, const char *name, const GwReadOptions *options,
                         GwLoadResult *load_result, GError **error);

/* Atomically writes @grid_data to @file in the .grid format. Fails with G_IO_ERROR_WRONG_ETAG if
 * @etag (nullable) differs from that of @file. Sets @new_etag (nullable) to a new string. */
[[nodiscard]] bool gw_grid_file_save (GFile *file, const GwGridData *grid_data, const char *etag,
                                      char **new_etag, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GwLoadResult, gw_load_result_clear)
