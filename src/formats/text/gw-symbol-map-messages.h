/* The error messages and the import summary for a symbol map. */

#pragma once

#include "formats/text/gw-symbol-map.h"

/* Fails on a symbol with no role, or on two inferred symbols for the start or for the goal. */
[[nodiscard]] bool gw_symbol_map_check (const GwSymbolMap *self, const GwGridRegion *region,
                                        const GwGridBuilder *builder, GError **error);

/* Appends the inferred roles in @self to the summary of @builder. */
void gw_symbol_map_append_summary (const GwSymbolMap *self, const GwGridRegion *region,
                                   GwGridBuilder *builder);

/* Returns a new string with the first location of @symbol in @region, in @coordinates: "“?” at (1,
 * 4) on line 3". */
char *gw_symbol_map_locate_symbol (const GwGridRegion *region, GwSymbol symbol,
                                   GwCoordinateSystem coordinates);
