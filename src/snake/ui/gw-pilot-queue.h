/* The queue of a pilot's BFS for the food, as it was when that search ended.
 *
 * Signal: "row-hovered" (int: the queue index, or GW_NO_ROW). */

#pragma once

#include "snake/playback/gw-snake-player.h"

#include <gtk/gtk.h>

#define GW_TYPE_PILOT_QUEUE (gw_pilot_queue_get_type ())
G_DECLARE_FINAL_TYPE (GwPilotQueue, gw_pilot_queue, GW, PILOT_QUEUE, GtkBox)

/* Updates the list from @player, or empties it for nullptr. @player must outlive the list's last
 * frame. Call it after every change of @player. */
void gw_pilot_queue_show (GwPilotQueue *self, GwSnakePlayer *player);
