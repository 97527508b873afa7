/* The radio buttons and menu items that choose the rules. Each activates a "config." action with
 * the name of its value. */

#pragma once

#include <gtk/gtk.h>

/* Appends to @box a button for each move set, with a picture of its moves beside a wall. */
void gw_append_move_choices (GtkBox *box);

/* Appends to @box a button for each heuristic other than GW_HEURISTIC_DEFAULT. */
void gw_append_heuristic_choices (GtkBox *box);

/* Appends to @box a button for each tie-break. */
void gw_append_tie_break_choices (GtkBox *box);

/* Returns the menu of the algorithms and their mistakes. The caller owns it. */
GMenuModel *gw_create_algorithm_menu (void);
