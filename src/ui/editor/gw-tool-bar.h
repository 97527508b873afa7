/* The toolbar that edits the grid: the tools, their options, the Grid menu, Undo and Redo. */

#pragma once

#include "document/gw-editor.h"
#include "ui/editor/gw-grid-menu.h"

#include <gtk/gtk.h>

#define GW_TYPE_TOOL_BAR (gw_tool_bar_get_type ())
G_DECLARE_FINAL_TYPE (GwToolBar, gw_tool_bar, GW, TOOL_BAR, GtkBox)

/* Controls @editor and references it. Call this once. */
void gw_tool_bar_set_editor (GwToolBar *self, GwEditor *editor);

/* Returns the Grid menu, which @self owns. */
GwGridMenu *gw_tool_bar_get_grid_menu (GwToolBar *self);

/* Shows the choice between walls and costs if @visible. Hiding it makes the tools draw walls. */
void gw_tool_bar_set_cost_visible (GwToolBar *self, bool visible);

/* Chooses a tool, or switches between walls and costs, if @keyval is a digit from 1 to 9 and the
 * control is visible. Returns whether it did. */
bool gw_tool_bar_handle_key (GwToolBar *self, guint keyval);
