/* The text of a practice autosave file: a key file with one group for each round.
 *
 *   [Round 1]
 *   Code=7K2M9Q               or Grid=, with the escaped text of a .grid file
 *   Answers=0,0;1,0;done;show;
 *
 * Reading replays the answers, so the score and the errors are not stored. */

#pragma once

#include "practice/gw-practice-round.h"

/* @rounds is an array of GwPracticeRound. Returns new bytes. */
GBytes *gw_practice_round_serialize_list (const GPtrArray *rounds);

/* Parses @bytes. Returns a new array that owns at least one GwPracticeRound, or nullptr with @error
 * set. */
[[nodiscard]] GPtrArray *gw_practice_round_deserialize_list (GBytes *bytes, GError **error);
