#pragma once

#include "formats/text/gw-grid-region.h"

/* Removes row and column labels from @region and from the rows of @table, as @headers specifies.
 * Labels that could be cells are kept, and header_ambiguity is set. */
void gw_grid_region_remove_labels (GwGridRegion *region, GwTokenTable *table, GwHeaders headers);
