/* Translated plain text for a race. */

#pragma once

#include "snake/game/gw-game.h"

/* Returns a new string for @game, such as "Length 26 of 144". */
char *gw_describe_race_entry_length (const GwGame *game);

/* Returns a new string for @game, such as "141 moves" or "Died on move 141". */
char *gw_describe_race_entry_moves (const GwGame *game);
