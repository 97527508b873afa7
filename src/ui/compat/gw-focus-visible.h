/* GTK hides its focus ring after a few seconds. From a Tab key press until a click, a window has
 * the CSS class "tabbing", which keeps the ring visible. */

#pragma once

#include <gtk/gtk.h>

/* Starts maintaining that class on @window. */
void gw_focus_visible_attach (GtkWindow *window);

/* Returns whether @window has that class. */
bool gw_focus_was_moved_by_tab (GtkWindow *window);
