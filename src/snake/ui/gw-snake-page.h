/* The Snake tab. */

#pragma once

#include "document/gw-document.h"
#include "snake/playback/gw-snake-player.h"

#include <adwaita.h>

#define GW_TYPE_SNAKE_PAGE (gw_snake_page_get_type ())
G_DECLARE_FINAL_TYPE (GwSnakePage, gw_snake_page, GW, SNAKE_PAGE, GtkBox)

/* Returns a new floating page that can play on the grid of @document, which it references. */
GwSnakePage *gw_snake_page_new (GwDocument *document);

/* Shows a new game of the current seed, in which @program, which @self refs, is the pilot. */
void gw_snake_page_play_program (GwSnakePage *self, GwPreparedProgram *program);

/* Returns the player, which @self owns. */
GwSnakePlayer *gw_snake_page_get_player (GwSnakePage *self);
