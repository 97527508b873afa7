/* An overlay with the title, progress and Cancel button of a GwOperation. It stays hidden for
 * operations that finish within one poll interval. */

#pragma once

#include "io/gw-operation.h"

#include <gtk/gtk.h>

#define GW_TYPE_PROGRESS_OVERLAY (gw_progress_overlay_get_type ())
G_DECLARE_FINAL_TYPE (GwProgressOverlay, gw_progress_overlay, GW, PROGRESS_OVERLAY, GtkBox)

/* Displays @operation and references it until it finishes. Of several, the newest is
 * displayed. */
void gw_progress_overlay_watch (GwProgressOverlay *self, GwOperation *operation);
