/* Two searches of the same grid, side by side at the same step. */

#pragma once

#include "playback/gw-search-player.h"
#include "ui/search/gw-grid-view.h"

#define GW_TYPE_COMPARE_VIEW (gw_compare_view_get_type ())
G_DECLARE_FINAL_TYPE (GwCompareView, gw_compare_view, GW, COMPARE_VIEW, GtkWidget)

/* Returns a new floating widget that references @player, which must be comparing while it is
 * shown. */
GwCompareView *gw_compare_view_new (GwSearchPlayer *player);

/* Returns the grid of pane @pane_index, which @self owns. */
GwGridView *gw_compare_view_get_grid (GwCompareView *self, uint32_t pane_index);
