/* The drop-down that selects who steers: the user or a pilot, each with a description. */

#pragma once

#include "snake/playback/gw-snake-player.h"

#include <gtk/gtk.h>

#define GW_TYPE_PILOT_CHOOSER (gw_pilot_chooser_get_type ())
G_DECLARE_FINAL_TYPE (GwPilotChooser, gw_pilot_chooser, GW, PILOT_CHOOSER, GtkBox)

/* Binds @self to @player, and takes a reference to it. Call it once. */
void gw_pilot_chooser_set_player (GwPilotChooser *self, GwSnakePlayer *player);
