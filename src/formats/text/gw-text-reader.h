/* Reads drawings, tables and source-code arrays in three stages: tokenize, detect the grid region,
 * and map symbols to roles. */

#pragma once

#include "base/gw-string-view.h"
#include "formats/common/gw-grid-builder.h"

/* Reads the UTF-8 @text into @builder. Fills the import report of its options, if there is one,
 * even on failure. */
[[nodiscard]] bool gw_text_reader_read (GwStringView text, GwGridBuilder *builder, GError **error);
