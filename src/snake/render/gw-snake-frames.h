/* The frames of a snake game, replayed from its moves. */

#pragma once

#include "export/gw-frame-sequence.h"
#include "snake/game/gw-game.h"

/* Returns a new frame sequence that replays @game. @move_string has one of RDLU per move. The
 * result borrows both. */
GwFrameSequence *gw_snake_create_frames (const GwGame *game, const char *move_string);
