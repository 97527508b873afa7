/* Prints a grid as text, with row and column labels. */

#pragma once

#include "formats/common/gw-grid-data.h"
#include "search/gw-path.h"

/* Prints the title, search configuration and grid of @grid_data, with arrows along @path
 * (nullable). */
void gw_grid_printer_print (const GwGridData *grid_data, const GwPath *path);

/* Prints the title and search configuration of @grid_data. */
void gw_grid_printer_print_heading (const GwGridData *grid_data);

/* Whether @grid is small enough to draw with @cell_width characters for each cell. */
bool gw_grid_printer_can_draw (const GwGrid *grid, int cell_width);

constexpr GwCost GW_NO_CELL_VALUE = UINT64_MAX;

/* Prints the grid of @grid_data, of any size, as an aligned matrix of @values, which are indexed by
 * GwCellIndex. An open cell with GW_NO_CELL_VALUE is a dot. */
void gw_grid_printer_print_values (const GwGridData *grid_data, const GwCost *values);
