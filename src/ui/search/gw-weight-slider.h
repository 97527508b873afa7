/* A slider for the weight of the A* heuristic. Each change activates "config.preview-weight" with
 * the weight in tenths. The end of a drag, or a change by key, activates "config.commit". */

#pragma once

#include <gtk/gtk.h>
#include <stdint.h>

#define GW_TYPE_WEIGHT_SLIDER (gw_weight_slider_get_type ())
G_DECLARE_FINAL_TYPE (GwWeightSlider, gw_weight_slider, GW, WEIGHT_SLIDER, GtkBox)

/* Displays @weight_tenths without activating an action, as a warning unless @is_admissible. */
void gw_weight_slider_set_weight (GwWeightSlider *self, uint32_t weight_tenths, bool is_admissible);
