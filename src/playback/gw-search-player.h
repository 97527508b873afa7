/* Playback of a document's search: holds the current step, and reruns the search after an edit.
 * Emits "changed" after updating its view models. */

#pragma once

#include "describe/gw-step-size.h"
#include "document/gw-document.h"
#include "playback/gw-search-runner.h"
#include "playback/gw-search-view-model.h"

/* Selects a rate that plays the whole search in at most 1.5 seconds. */
constexpr double GW_RATE_WHOLE_SEARCH = 0.0;

/* Denotes the last step, whatever the step count. */
constexpr uint32_t GW_LAST_STEP = UINT32_MAX;

#define GW_TYPE_SEARCH_PLAYER (gw_search_player_get_type ())
G_DECLARE_FINAL_TYPE (GwSearchPlayer, gw_search_player, GW, SEARCH_PLAYER, GObject)

/* Returns a new player, which holds a reference to @document. */
GwSearchPlayer *gw_search_player_new (GwDocument *document);

/* Returns the document, which @self owns. */
GwDocument *gw_search_player_get_document (GwSearchPlayer *self);

/* Returns the runner, which @self owns. */
GwSearchRunner *gw_search_player_get_runner (GwSearchPlayer *self);

/* Returns the view model of pane @pane_index, which @self owns. */
GwSearchViewModel *gw_search_player_get_view_model (GwSearchPlayer *self, uint32_t pane_index);

/* Returns the current step, at most the step count. */
uint32_t gw_search_player_get_step (GwSearchPlayer *self);

/* Returns the step count of the longest search. During a rerun, returns the previous count. */
uint32_t gw_search_player_get_step_count (GwSearchPlayer *self);

/* Makes playback @step_count whole steps long until the document is replaced, for a view that steps
 * through more than the search. A shorter search stays at its last step. */
void gw_search_player_set_step_count (GwSearchPlayer *self, uint32_t step_count);

/* Returns whether gw_search_player_set_step_count() applies. */
bool gw_search_player_has_fixed_step_count (GwSearchPlayer *self);

/* Returns whether every search is complete and at its last step. */
bool gw_search_player_is_at_end (GwSearchPlayer *self);

/* Pauses and moves to @step. A @step at or past the end stays at the last step after edits. */
void gw_search_player_seek (GwSearchPlayer *self, uint32_t step);

/* Returns whether every search is at its first position. */
bool gw_search_player_is_at_start (GwSearchPlayer *self);

/* Accessors of the @size by which stepping and playback move. The default is one dequeue. Setting a
 * size that does not split steps completes the current step. */
GwStepSize gw_search_player_get_step_size (GwSearchPlayer *self);
void gw_search_player_set_step_size (GwSearchPlayer *self, GwStepSize size);

/* Pauses and moves forward by the step size. */
void gw_search_player_step (GwSearchPlayer *self);

/* Pauses and moves back by the step size. */
void gw_search_player_step_back (GwSearchPlayer *self);

/* Plays or pauses according to @is_playing. Playing from the last step restarts at step 0. */
void gw_search_player_set_playing (GwSearchPlayer *self, bool is_playing);

/* Returns whether playback is running. */
bool gw_search_player_is_playing (GwSearchPlayer *self);

/* Sets the playback @rate in step sizes per second, or GW_RATE_WHOLE_SEARCH. */
void gw_search_player_set_rate (GwSearchPlayer *self, double rate);

/* Advances playback to the frame @time, in microseconds. Call it on every frame while
 * playing. */
void gw_search_player_tick (GwSearchPlayer *self, int64_t time);

/* If @is_comparing, a second pane searches the same grid with its own configuration. */
void gw_search_player_set_comparing (GwSearchPlayer *self, bool is_comparing);

/* Returns whether the second pane is in use. */
bool gw_search_player_is_comparing (GwSearchPlayer *self);

/* Sets the @config of pane @pane_index. For pane 0 this edits the document, and so does a change
 * of the moves or the objective, which the panes share. */
void gw_search_player_set_config (GwSearchPlayer *self, uint32_t pane_index, GwSearchConfig config);

/* Like gw_search_player_set_config(), but adds no undo step until gw_document_commit(). */
void gw_search_player_preview_config (GwSearchPlayer *self, uint32_t pane_index,
                                      GwSearchConfig config);

/* Returns whether any displayed search uses cell costs. */
bool gw_search_player_uses_costs (GwSearchPlayer *self);

/* If @enabled, playback pauses at each step that has a lesson note. */
void gw_search_player_set_pause_at_notes (GwSearchPlayer *self, bool enabled);

/* Returns whether the step was set since the last edit. */
bool gw_search_player_has_moved (GwSearchPlayer *self);

/* Returns whether the last command tried to step beyond the last step. */
bool gw_search_player_is_past_end (GwSearchPlayer *self);
