/* The caption under a player's grid: the step's description, a note and a suggested action. */

#pragma once

#include "playback/gw-search-player.h"

typedef struct {
  char *sentence;
  char *note;               /* May be nullptr. */
  const char *action_label; /* Label of the suggested action, or nullptr if there is none. */
  const char *action_name;  /* Its GAction name. */
} GwStepCaption;

/* Returns the caption for pane @pane_index of @player. Release it with
 * gw_step_caption_clear(). */
GwStepCaption gw_step_caption_build (GwSearchPlayer *player, uint32_t pane_index);

/* Frees the strings that @self owns. */
void gw_step_caption_clear (GwStepCaption *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GwStepCaption, gw_step_caption_clear)
