/* Exports a snake game as an animation. */

#pragma once

#include "export/gw-export.h"
#include "snake/playback/gw-snake-session.h"

/* Returns a new export that holds a copy of the game in @session. */
GwExport *gw_export_new_for_game (const GwSnakeSession *session);
