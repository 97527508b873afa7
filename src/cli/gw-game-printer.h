/* Prints one game of `gridwave-cli snake` to standard output. */

#pragma once

#include "cli/common/gw-snake-batch.h"

/* Prints @record, which @pilot played, as one line of JSON. @with_replay adds its replay data. */
void gw_print_game_json (const GwGameRecord *record, GwPilotKind pilot, bool with_replay);

/* Prints the result of @record for people. @with_board adds its final board, and @with_replay its
 * replay data. */
void gw_print_game_text (const GwGameRecord *record, bool with_board, bool with_replay);
