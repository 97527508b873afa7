/* Draws the snake itself and its food, in units of one cell. */

#pragma once

#include "render/gw-palette.h"
#include "render/gw-shapes.h"
#include "snake/game/gw-game.h"

/* Returns the center of the cell at @index. */
GwPoint gw_snake_get_cell_center (const GwBoard *board, GwCellIndex index);

/* @move_remaining is how much of the last move is still to be shown, from 0 to 1. Both expect round
 * caps and joins. */
void gw_paint_snake_body (cairo_t *cr, const GwGame *game, double move_remaining,
                          const GwPalette *palette);
void gw_paint_snake_head (cairo_t *cr, const GwGame *game, double move_remaining,
                          const GwPalette *palette);

/* Paints the snake of @board translucently. */
void gw_paint_snake_translucent (cairo_t *cr, const GwBoard *board, const GwPalette *palette);

/* Paints the food at @center. */
void gw_paint_apple (cairo_t *cr, GwPoint center, const GwPalette *palette);
