/* Corrects the accessible names of GTK's buttons, drop-downs and list items. */

#pragma once

#include <gtk/gtk.h>

/* Corrects the names within @window. A widget that is added after @window is mapped is corrected at
 * the next focus change, so before a screen reader can reach it by keyboard. */
void gw_accessible_name_workarounds_attach (GtkWindow *window);

/* Returns the widget, borrowed, whose name and description GTK reports when @focus has the focus.
 */
GtkAccessible *gw_get_accessible_target (GtkWidget *focus);
