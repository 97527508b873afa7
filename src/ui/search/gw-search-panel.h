/* The side panel: the frontier, the neighbor outcomes and the code. In a short window the outcomes
 * and then the code collapse before the frontier shrinks; their headings also toggle them. */

#pragma once

#include "playback/gw-search-view-model.h"

#include <gtk/gtk.h>

#define GW_TYPE_SEARCH_PANEL (gw_search_panel_get_type ())
G_DECLARE_FINAL_TYPE (GwSearchPanel, gw_search_panel, GW, SEARCH_PANEL, GtkWidget)

/* Displays @view_model and references it. Call this once. */
void gw_search_panel_set_view_model (GwSearchPanel *self, GwSearchViewModel *view_model);

/* If @presenting, hides the outcomes, and also the code unless @with_code. */
void gw_search_panel_set_presenting (GwSearchPanel *self, bool presenting, bool with_code);
