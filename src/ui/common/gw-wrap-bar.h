/* Lays out two children at opposite ends of one row if they fit, and otherwise in two rows. */

#pragma once

#include <gtk/gtk.h>

#define GW_TYPE_WRAP_BAR (gw_wrap_bar_get_type ())
G_DECLARE_FINAL_TYPE (GwWrapBar, gw_wrap_bar, GW, WRAP_BAR, GtkWidget)
