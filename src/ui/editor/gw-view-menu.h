/* The View menu, which edits the view options in the settings. */

#pragma once

#include <gtk/gtk.h>

/* Sets the menu's actions on @button, replacing any from an earlier call. The tree and the arrays
 * are insensitive unless @allows_side_view. */
void gw_view_menu_set_actions (GtkMenuButton *button, bool allows_side_view);

/* Builds the menu of @button if it has none. Call it before each popup. Mark Overestimates is
 * hidden unless @offers_overestimates. */
void gw_view_menu_prepare (GtkMenuButton *button, bool offers_overestimates);
