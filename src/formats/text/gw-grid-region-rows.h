/* Distinguishes the rows of a grid from the titles, headers and footers around them. */

#pragma once

#include "formats/text/gw-tokenizer.h"

/* Sets @first and @last to the indices of the grid's first and last rows in @table. The rows may
 * differ in length. */
[[nodiscard]] bool gw_grid_region_find_rows (const GwTokenTable *table, uint32_t *first,
                                             uint32_t *last, GError **error);
