/* A pilot's search, read-only, as a page that the Search tab can host. It has a document and a
 * player of its own. */

#pragma once

#include "grid/gw-coordinates.h"
#include "snake/playback/gw-snake-session.h"
#include "ui/common/gw-page.h"

#define GW_TYPE_PILOT_SEARCH_VIEW (gw_pilot_search_view_get_type ())
G_DECLARE_FINAL_TYPE (GwPilotSearchView, gw_pilot_search_view, GW, PILOT_SEARCH_VIEW, GtkBox)

/* Returns a new floating view of the search at @search_index in the plan of @session. It keeps no
 * reference to @session. */
GwPilotSearchView *gw_pilot_search_view_new (const GwSnakeSession *session, uint32_t search_index,
                                             GwCoordinateSystem coordinates);

/* Displays cells in @coordinates. */
void gw_pilot_search_view_set_coordinates (GwPilotSearchView *self, GwCoordinateSystem coordinates);
