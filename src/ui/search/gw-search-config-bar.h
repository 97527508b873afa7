/* Menus that display and change the GwSearchConfig of one pane. */

#pragma once

#include "playback/gw-search-player.h"

#include <gtk/gtk.h>

#define GW_TYPE_SEARCH_CONFIG_BAR (gw_search_config_bar_get_type ())
G_DECLARE_FINAL_TYPE (GwSearchConfigBar, gw_search_config_bar, GW, SEARCH_CONFIG_BAR, GtkBox)

/* Connects @self to pane @pane_index of @player, which must outlive @self. Call this once. */
void gw_search_config_bar_set_player (GwSearchConfigBar *self, GwSearchPlayer *player,
                                      uint32_t pane_index);

/* If @presenting, shows fewer and shorter controls, to fit the larger font. */
void gw_search_config_bar_set_presenting (GwSearchConfigBar *self, bool presenting);
