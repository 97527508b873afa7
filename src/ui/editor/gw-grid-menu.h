/* The Grid menu's button, and its commands on the whole grid. Emits "operation-started"
 * (GwOperation) when generation starts. */

#pragma once

#include "document/gw-document.h"

#include <adwaita.h>

#define GW_TYPE_GRID_MENU (gw_grid_menu_get_type ())
G_DECLARE_FINAL_TYPE (GwGridMenu, gw_grid_menu, GW, GRID_MENU, AdwBin)

/* Edits @document and references it. Call this once. */
void gw_grid_menu_set_document (GwGridMenu *self, GwDocument *document);
