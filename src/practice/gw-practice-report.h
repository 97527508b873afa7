/* The text and frontier list that present a practice round. */

#pragma once

#include "practice/gw-practice-round.h"

/* Returns a new array of GwFrontierEntry: the unmasked frontier of @round. A priority queue is
 * listed in enqueue order, because priority order would reveal the answer. */
GArray *gw_practice_round_list_frontier (const GwPracticeRound *round);

/* Returns a new string with the search configuration and exercise code of @round. */
char *gw_practice_round_describe_rules (const GwPracticeRound *round);

/* Returns a new string with @cell in @coordinates, and its cost if the algorithm uses costs. */
char *gw_practice_round_describe_cell (const GwPracticeRound *round, GwCell cell,
                                       GwCoordinateSystem coordinates);

/* Returns a new string: the initial instruction, feedback on the last answer, or the final search
 * status. Cells are formatted in @coordinates. */
char *gw_practice_round_build_caption (const GwPracticeRound *round,
                                       GwCoordinateSystem coordinates);

/* Returns a new string with one line per violated rule, most frequent first, or nullptr if @round
 * has no wrong answer. */
char *gw_practice_round_format_advice (const GwPracticeRound *round);

/* Returns a new string: the result file of @round for the learner @name, with cells in
 * @coordinates. */
char *gw_practice_round_write_result (const GwPracticeRound *round, const char *name,
                                      GwCoordinateSystem coordinates);
