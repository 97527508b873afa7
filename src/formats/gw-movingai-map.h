/* Moving AI .map files: a short header, then one character per cell. */

#pragma once

#include "base/gw-string-view.h"
#include "formats/common/gw-grid-builder.h"

/* Whether @text begins with "type octile". */
bool gw_movingai_map_recognize (GwStringView text);

/* Reads @text, which gw_movingai_map_recognize() accepted, into @builder. */
[[nodiscard]] bool gw_movingai_map_read (GwStringView text, GwGridBuilder *builder, GError **error);
