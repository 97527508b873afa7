/* The best score for each size of board, as an a{su} keyed by "ROWSxCOLS". */

#pragma once

#include "snake/game/gw-game.h"

/* The best score on the board of @game, or 0. */
uint32_t gw_snake_scores_look_up (GVariant *scores, const GwGame *game);

/* Returns a floating copy of @scores with the score of @game for its board size. */
GVariant *gw_snake_scores_add (GVariant *scores, const GwGame *game);
