/* Resolves the starts and the goals of a grid that is being read. */

#pragma once

#include "formats/common/gw-grid-builder.h"

/* Parses @text, such as "2,3" or "(2, 3)" in @coordinates, into @cell. Fails unless it is an open
 * cell of the grid of @builder. */
[[nodiscard]] bool gw_endpoints_read_cell (const GwGridBuilder *builder, const char *text,
                                           GwCoordinateSystem coordinates, GwCell *cell,
                                           GError **error);

/* Overrides the endpoints of @builder with those in its options. */
[[nodiscard]] bool gw_endpoints_apply_options (GwGridBuilder *builder, GError **error);

/* Sets @endpoints to the only two openings in the border of @grid, or else to its top-left and
 * bottom-right corners. Returns false if neither pair exists. */
bool gw_endpoints_find_default (const GwGrid *grid, GwCell endpoints[2]);

/* Whether @builder has its starts and goals, or finds components and needs none. */
bool gw_endpoints_are_complete (const GwGridBuilder *builder);

/* Sets the missing endpoints of @builder from the pair @endpoints. If @endpoints is nullptr, uses
 * any open cells if the fills_missing_endpoints option is set, and otherwise fails. */
[[nodiscard]] bool gw_endpoints_fill_defaults (GwGridBuilder *builder, const GwCell *endpoints,
                                               GError **error);

/* Applies the endpoint options of @builder, then the default endpoints if the file marks none. */
[[nodiscard]] bool gw_endpoints_resolve (GwGridBuilder *builder, GError **error);
