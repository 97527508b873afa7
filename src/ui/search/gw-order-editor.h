/* Four arrows that show the neighbor order. Dragging one, or pressing Left or Right on it, moves
 * it, and clicking one makes it the first. A change activates the action "config.order". */

#pragma once

#include "grid/gw-search-config.h"

#include <gtk/gtk.h>

#define GW_TYPE_ORDER_EDITOR (gw_order_editor_get_type ())
G_DECLARE_FINAL_TYPE (GwOrderEditor, gw_order_editor, GW, ORDER_EDITOR, GtkBox)

/* Displays a copy of @order, without activating the action. */
void gw_order_editor_set_order (GwOrderEditor *self, const GwDirection order[GW_N_SIDES]);
