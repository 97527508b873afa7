/* The numbers of the rows and columns, and the names of the axes. */

#pragma once

#include "grid/gw-coordinates.h"
#include "render/gw-palette.h"
#include "render/gw-viewport.h"

/* Paints the rulers for @coordinates on @cr with @palette, in the top and left margins of
 * @view. Marks the row and the column of @marked_cell, unless it is nullptr. */
void gw_paint_rulers (cairo_t *cr, const GwViewport *view, GwCoordinateSystem coordinates,
                      const GwCell *marked_cell, const GwPalette *palette);
