/* A rectangle of cells as text, for the clipboard. The syntax is that of GW_FORMAT_DRAWING, but a
 * fragment need not have a start or an open cell. Thread-safe. */

#pragma once

#include "grid/gw-cell-rect.h"
#include "grid/gw-problem.h"

/* Returns the cells of @problem in @rect, which must be on its grid. The caller frees the text. */
char *gw_grid_fragment_write (const GwProblem *problem, GwCellRect rect);

/* Returns a new grid with the walls and costs in @text: a fragment, or a grid in any format that
 * gw_grid_file_parse() reads. Otherwise returns nullptr with @error set. */
GwGrid *gw_grid_fragment_parse (const char *text, GError **error);
