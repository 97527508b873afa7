/* Displays the description of a step. Its height is constant from step to step. */

#pragma once

#include <adwaita.h>

#define GW_TYPE_CAPTION_BAR (gw_caption_bar_get_type ())
G_DECLARE_FINAL_TYPE (GwCaptionBar, gw_caption_bar, GW, CAPTION_BAR, AdwBin)

/* Displays the plain @text and @note, each nullable, with coordinates and numbers in bold. */
void gw_caption_bar_set_text (GwCaptionBar *self, const char *text, const char *note);

/* Shows a button labeled @label that activates @action_name, or hides it if @action_name is
 * nullptr. */
void gw_caption_bar_set_action (GwCaptionBar *self, const char *label, const char *action_name);
