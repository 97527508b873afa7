/* The controls that start a game: New Game, the size, the Search tab's grid and the seed.
 *
 * Signals: "pause-requested", before a dialog opens or a seed is typed; "submitted" (nullable
 * string: a message for the user), after a seed or a grid was accepted or rejected. */

#pragma once

#include "document/gw-document.h"
#include "snake/playback/gw-snake-player.h"

#include <gtk/gtk.h>

#define GW_TYPE_SNAKE_SETUP_BAR (gw_snake_setup_bar_get_type ())
G_DECLARE_FINAL_TYPE (GwSnakeSetupBar, gw_snake_setup_bar, GW, SNAKE_SETUP_BAR, GtkBox)

/* Binds @self to @player and to the grid of @document, and takes a reference to each. Call it
 * once. */
void gw_snake_setup_bar_bind (GwSnakeSetupBar *self, GwSnakePlayer *player, GwDocument *document);
