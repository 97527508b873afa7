/* The legend under a grid, which explains its colors and labels. */

#pragma once

#include "ui/search/gw-grid-view.h"

/* Draws the legend of @grid, which displays @view_model, in @area. @grid must outlive @area. */
void gw_attach_legend (GtkDrawingArea *area, GwGridView *grid, GwSearchViewModel *view_model);

/* Like gw_attach_legend(), but @area requests further rows when its items do not fit in one. */
void gw_attach_wrapping_legend (GtkDrawingArea *area, GwGridView *grid,
                                GwSearchViewModel *view_model);
