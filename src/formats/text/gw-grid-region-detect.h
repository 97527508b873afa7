/* Stage 2 of the text reader: locates the grid region in a token table. */

#pragma once

#include "formats/text/gw-grid-region.h"

/* Sets @region to the grid in @table, honoring the headers and margins of @options. Removes
 * interior empty rows and labels from @table. */
[[nodiscard]] bool gw_grid_region_detect (GwTokenTable *table, const GwReadOptions *options,
                                          GwGridRegion *region, GError **error);

/* Fails if a header or a margin is ambiguous, and records that in the import report of @builder. */
[[nodiscard]] bool gw_grid_region_check_unambiguous (const GwGridRegion *self,
                                                     const GwGridBuilder *builder, GError **error);
