/* Exports a grid in formats that the readers can import again. Thread-safe. */

#pragma once

#include "formats/common/gw-grid-data.h"

#include <gio/gio.h>

#define GW_GRID_EXTENSIONS ".txt, .csv, .map, .c, .py, .java, .lua, .php, .grid"

typedef enum {
  GW_FORMAT_DRAWING,
  GW_FORMAT_CSV,
  GW_FORMAT_MAP,
  GW_FORMAT_C,
  GW_FORMAT_PYTHON,
  GW_FORMAT_JAVA,
  GW_FORMAT_LUA,
  GW_FORMAT_PHP,
  GW_FORMAT_NATIVE,
} GwGridFormat;

constexpr int GW_N_GRID_FORMATS = GW_FORMAT_NATIVE + 1;

typedef enum {
  GW_TARGET_CLIPBOARD,
  GW_TARGET_FILE, /* Adds boilerplate, such as an enclosing class. */
} GwExportTarget;

/* Sets @format from @extension, without a dot and in any case. Returns false if it is unknown. */
bool gw_grid_format_parse (const char *extension, GwGridFormat *format);

/* Returns @grid_data as new text in @format, for @target. */
GBytes *gw_grid_write (const GwGridData *grid_data, GwGridFormat format, GwExportTarget target);

/* Returns a new sentence that lists the parts of @grid_data that @format cannot represent, or
 * nullptr if there are none. */
char *gw_grid_describe_losses (const GwGridData *grid_data, GwGridFormat format);

/* Fails if exporting to @file would replace @input, which may be nullptr. A file in the .grid
 * format may be exported onto itself. */
[[nodiscard]] bool gw_grid_export_check_not_input (GFile *file, GFile *input, GError **error);

/* Atomically writes @grid_data to @file, in the format of its extension. On success, sets @losses
 * to the result of gw_grid_describe_losses(), which the caller frees. */
[[nodiscard]] bool gw_grid_export (GFile *file, const GwGridData *grid_data, char **losses,
                                   GError **error);
