/* The statistics of the two compared searches, and a chart of their frontier sizes. */

#pragma once

#include "playback/gw-search-player.h"

#include <gtk/gtk.h>

/* Returns a new floating widget, which holds a reference to @player. */
GtkWidget *gw_compare_statistics_new (GwSearchPlayer *player);
