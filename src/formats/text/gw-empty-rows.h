#pragma once

#include "formats/text/gw-tokenizer.h"

/* Removes from @table the empty rows that are inside one grid. Keeps those that could be floor or
 * could separate two grids. */
void gw_empty_rows_remove (GwTokenTable *table);
