/* A GwTransportBar and a step size selector, connected to a GwSearchPlayer. It adds the action
 * "player.run-to-selection" to its parent, which also contains the caption. */

#pragma once

#include "playback/gw-search-player.h"
#include "ui/common/gw-transport-bar.h"

#define GW_TYPE_SEARCH_CONTROLS (gw_search_controls_get_type ())
G_DECLARE_FINAL_TYPE (GwSearchControls, gw_search_controls, GW, SEARCH_CONTROLS, AdwBin)

/* Controls @player and references it. Call this once. */
void gw_search_controls_set_player (GwSearchControls *self, GwSearchPlayer *player);

/* Applies @command to the player. Returns false if it is GW_TRANSPORT_NONE. */
bool gw_search_controls_run_command (GwSearchControls *self, GwTransportCommand command);

/* If @presenting, pauses at lesson notes and shows the button that leaves Present mode. */
void gw_search_controls_set_presenting (GwSearchControls *self, bool presenting);
