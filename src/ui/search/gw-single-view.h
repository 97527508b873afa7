/* One search: its grid, tree or arrays, caption and side panel. */

#pragma once

#include "playback/gw-search-player.h"
#include "ui/search/gw-grid-view.h"

#define GW_TYPE_SINGLE_VIEW (gw_single_view_get_type ())
G_DECLARE_FINAL_TYPE (GwSingleView, gw_single_view, GW, SINGLE_VIEW, GtkGrid)

typedef struct {
  bool is_presenting;
  bool with_outcomes; /* This and @with_code apply only if @is_presenting. */
  bool with_code;
} GwPresentOptions;

/* Displays pane 0 of @player and references @player. Call this once. */
void gw_single_view_set_player (GwSingleView *self, GwSearchPlayer *player);

/* Returns the grid, which @self owns. */
GwGridView *gw_single_view_get_grid (GwSingleView *self);

/* Lays out @self according to @options. */
void gw_single_view_set_present_options (GwSingleView *self, GwPresentOptions options);
