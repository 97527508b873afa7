/* A transient message over the grid. It replaces AdwToastOverlay, which in libadwaita 1.2 has a
 * use-after-free when a toast is dismissed while it replaces another. */

#pragma once

#include <adwaita.h>

#define GW_TYPE_TOAST (gw_toast_get_type ())
G_DECLARE_FINAL_TYPE (GwToast, gw_toast, GW, TOAST, AdwBin)

/* Shows and announces the plain @text, replacing the current message. */
void gw_toast_show (GwToast *self, const char *text);
