/* A chooser of the built-in lessons, grouped by unit, with thumbnails. */

#pragma once

#include <gtk/gtk.h>

/* Presents the gallery over @parent. Choosing a lesson activates "win.lesson" on @parent with
 * its URI. */
void gw_show_lesson_gallery (GtkWindow *parent);
