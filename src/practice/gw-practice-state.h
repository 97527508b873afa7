/* The practice rounds of one window: the current round, and the previous one that has answers.
 *
 * Signals: "round-replaced" (another round became current), and then "changed" (any change). */

#pragma once

#include "practice/gw-practice-round.h"

#include <glib-object.h>

#define GW_TYPE_PRACTICE_STATE (gw_practice_state_get_type ())
G_DECLARE_FINAL_TYPE (GwPracticeState, gw_practice_state, GW, PRACTICE_STATE, GObject)

/* Returns a new state without rounds. */
GwPracticeState *gw_practice_state_new (void);

/* Both return a borrowed round, or nullptr if there is none. */
GwPracticeRound *gw_practice_state_get_round (GwPracticeState *self);
GwPracticeRound *gw_practice_state_get_previous_round (GwPracticeState *self);

/* Takes ownership of @round. The current round becomes the previous one if it has answers. */
void gw_practice_state_start_round (GwPracticeState *self, GwPracticeRound *round);

/* Does nothing if there is no previous round. */
void gw_practice_state_resume_previous_round (GwPracticeState *self);

/* Call this after modifying the current round. */
void gw_practice_state_emit_changed (GwPracticeState *self);

/* Whether either round is finished and its result is not saved. */
bool gw_practice_state_has_unsaved_result (GwPracticeState *self);

/* Marks every unsaved result as saved, without writing it. */
void gw_practice_state_discard_results (GwPracticeState *self);

/* Returns a new array of the borrowed rounds to autosave, oldest first: each unsaved result, and
 * the current round if it is in progress. */
GPtrArray *gw_practice_state_list_unsaved_rounds (GwPracticeState *self);

/* Returns whether there is a round to autosave. */
bool gw_practice_state_is_modified (GwPracticeState *self);
