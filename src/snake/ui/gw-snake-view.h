/* Draws the board, and ticks the player from the frame clock while it is playing. */

#pragma once

#include "snake/playback/gw-snake-player.h"

#include <gtk/gtk.h>

#define GW_TYPE_SNAKE_VIEW (gw_snake_view_get_type ())
G_DECLARE_FINAL_TYPE (GwSnakeView, gw_snake_view, GW, SNAKE_VIEW, GtkDrawingArea)

/* Refs @player and redraws, with its search if @with_search is set. @with_body and @with_queue
 * say which list is visible; either adds rulers. Call it after every change of @player. */
void gw_snake_view_show (GwSnakeView *self, GwSnakePlayer *player, bool with_search, bool with_body,
                         bool with_queue);

/* Highlights the cell at index @row of the visible list, or none for GW_NO_ROW. */
void gw_snake_view_highlight_cell (GwSnakeView *self, int row);
