/* Draws the Hamiltonian cycle or directed grid that a pilot follows. */

#pragma once

#include "render/gw-palette.h"
#include "search/gw-step-state.h"
#include "snake/pilots/gw-plan.h"

/* Paints @guide on @cr, whose unit is one cell of @cell_size pixels. Omits edges from the cells
 * that @search, which may be nullptr, has reached. */
void gw_paint_guide (cairo_t *cr, const GwGuide *guide, const GwBoard *board,
                     const GwStepState *search, const GwPalette *palette, double cell_size);
