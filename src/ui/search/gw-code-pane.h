/* The search function with its current line and its variables, under a heading whose menu chooses
 * the language. The code is scaled down to fit the allocation, and is hidden if the allocation has
 * space only for the heading. Emits "expand-requested" (gboolean: whether to show the code). */

#pragma once

#include "playback/gw-search-view-model.h"

#include <gtk/gtk.h>

#define GW_TYPE_CODE_PANE (gw_code_pane_get_type ())
G_DECLARE_FINAL_TYPE (GwCodePane, gw_code_pane, GW, CODE_PANE, GtkWidget)

/* Displays @view_model and references it. Call this once. */
void gw_code_pane_set_view_model (GwCodePane *self, GwSearchViewModel *view_model);

/* Returns the height in pixels of the code at full size in a pane of @width, without the heading.
 * The minimum height of @self is that of the heading. */
int gw_code_pane_measure_code_height (GwCodePane *self, int width);
