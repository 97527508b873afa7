/* A race: a small board for each pilot, over the chart. It drives the race from the frame clock. */

#pragma once

#include "snake/playback/gw-race.h"

#include <gtk/gtk.h>

#define GW_TYPE_RACE_VIEW (gw_race_view_get_type ())
G_DECLARE_FINAL_TYPE (GwRaceView, gw_race_view, GW, RACE_VIEW, GtkBox)

/* Returns a new floating view that refs @race. */
GtkWidget *gw_race_view_new (GwRace *race);
