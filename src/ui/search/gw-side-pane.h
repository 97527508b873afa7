/* The pane beside the grid, which shows the search tree or the arrays. It is hidden while the view
 * options select neither. */

#pragma once

#include "ui/search/gw-grid-view.h"

#define GW_TYPE_SIDE_PANE (gw_side_pane_get_type ())
G_DECLARE_FINAL_TYPE (GwSidePane, gw_side_pane, GW, SIDE_PANE, GtkBox)

/* Shows @view_model in @self, in the style of @grid, which must outlive @self. References
 * @view_model. Call this once. */
void gw_side_pane_set_view_model (GwSidePane *self, GwSearchViewModel *view_model,
                                  GwGridView *grid);
