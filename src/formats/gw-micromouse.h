/* Micromouse mazes: posts “o”, walls “---” and “|”, and squares marked S and G. */

#pragma once

#include "base/gw-string-view.h"
#include "formats/common/gw-grid-builder.h"

/* Whether @text contains a micromouse maze. */
bool gw_micromouse_recognize (GwStringView text);

/* Reads @text, which gw_micromouse_recognize() accepted, into @builder. A maze of n × n squares
 * becomes 2n + 1 cells on each side. */
[[nodiscard]] bool gw_micromouse_read (GwStringView text, GwGridBuilder *builder, GError **error);
