/* The titled list of a search's frontier: its queue, stack or priority queue. */

#pragma once

#include "playback/gw-search-view-model.h"

#include <gtk/gtk.h>

#define GW_TYPE_FRONTIER_VIEW (gw_frontier_view_get_type ())
G_DECLARE_FINAL_TYPE (GwFrontierView, gw_frontier_view, GW, FRONTIER_VIEW, GtkBox)

/* Displays @view_model and references it. Call this once. */
void gw_frontier_view_set_view_model (GwFrontierView *self, GwSearchViewModel *view_model);

/* Returns the height in pixels that fits @n_lines lines. */
int gw_frontier_view_measure_height (GwFrontierView *self, int n_lines);
