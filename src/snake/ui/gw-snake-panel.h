/* The side panel: game statistics, and the pilot's searches or the body as a queue.
 *
 * Signal: "row-hovered" (int: the segment, counted from the tail, or GW_NO_ROW). */

#pragma once

#include "snake/playback/gw-snake-player.h"

#include <adwaita.h>

#define GW_TYPE_SNAKE_PANEL (gw_snake_panel_get_type ())
G_DECLARE_FINAL_TYPE (GwSnakePanel, gw_snake_panel, GW, SNAKE_PANEL, GtkBox)

/* Updates the panel from @player, which must outlive the panel's last frame. Lists the body instead
 * of the searches if @with_body is set. @with_queue omits a statistic, to leave room for the queue.
 */
void gw_snake_panel_show (GwSnakePanel *self, GwSnakePlayer *player, bool with_body,
                          bool with_queue);

/* Shows the legend for @plan, or none for nullptr. @is_brief limits it to the guide. */
void gw_snake_panel_show_legend (GwSnakePanel *self, const GwPlan *plan, bool is_brief);
