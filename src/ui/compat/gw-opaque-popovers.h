/* Without a compositor, GTK 4 still reserves room for a popover's shadow, arrow and rounded
 * corners, and X11 draws those transparent pixels in black. */

#pragma once

#include <gtk/gtk.h>

/* Styles popovers and tooltips as opaque rectangles whenever @display has no compositor. */
void gw_install_opaque_popovers (GdkDisplay *display);
