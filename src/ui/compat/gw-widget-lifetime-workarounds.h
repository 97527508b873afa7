/* Workarounds for leaks, stale grabs and dangling pointers when GTK 4.8 destroys widgets. */

#pragma once

#include <gtk/gtk.h>

/* Applies the workarounds to @window and its descendants. Call it once, before @window is shown. */
void gw_lifetime_workarounds_attach (GtkWindow *window);

/* Closes any open popover of @window, and destroys @window. Replaces gtk_window_destroy(). */
void gw_destroy_window (GtkWindow *window);

/* Call this before @switcher, an AdwViewSwitcher, is disposed. It acts only on libadwaita 1.2. */
void gw_view_switcher_remove_indicators (GtkWidget *switcher);
