/* Shows why a learner's program failed as the pilot, with its output and standard error. */

#pragma once

#include "snake/programs/gw-route.h"

#include <gtk/gtk.h>

#define GW_TYPE_PILOT_FAILURE_VIEW (gw_pilot_failure_view_get_type ())
G_DECLARE_FINAL_TYPE (GwPilotFailureView, gw_pilot_failure_view, GW, PILOT_FAILURE_VIEW, GtkBox)

/* Shows the text of @failure, or hides @self if @failure is nullptr. */
void gw_pilot_failure_view_show (GwPilotFailureView *self, const GwRoute *failure);
