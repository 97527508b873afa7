/* Autosaving and recovery of practice rounds. */
#pragma once

#include "document/gw-autosaver.h"
#include "practice/gw-practice-state.h"

/* Returns a new autosaver for the unsaved rounds of @state. Refs @state and takes ownership of
 * @file, whose kind is GW_AUTOSAVE_KIND_PRACTICE. */
GwAutosaver *gw_autosaver_new_for_practice (GwPracticeState *state, GwAutosaveFile *file);

/* Returns a new array that owns each GwPracticeRound in @file, or nullptr with @error set. */
[[nodiscard]] GPtrArray *gw_autosave_file_read_rounds (GwAutosaveFile *file, GError **error);
