/* The native .grid format: a key file, then the line "[Cells]", then the cells. */

#pragma once

#include "base/gw-string-view.h"
#include "formats/common/gw-grid-builder.h"

#define GW_NATIVE_GROUP "Gridwave"
#define GW_NATIVE_SEARCH_GROUP "Search"
#define GW_NATIVE_CELLS_LINE "[Cells]"

constexpr int GW_NATIVE_VERSION = 2;

/* Whether @text has a "[Gridwave]" or "[Cells]" line. */
bool gw_native_recognize (GwStringView text);

/* Validates the .grid file @text and reads it into @builder. */
[[nodiscard]] bool gw_native_read (GwStringView text, GwGridBuilder *builder, GError **error);

/* Returns @grid_data in the .grid format, as new bytes. */
GBytes *gw_native_write (const GwGridData *grid_data);
