/* Reports changes outside the focus widget to a screen reader. */

#pragma once

#include <gtk/gtk.h>

/* Announces @text after a debounce interval, with the pending texts of other widgets. Replaces the
 * pending text of the widget @source. Does nothing if @source is not mapped. */
void gw_announce (gpointer source, const char *text);
