#pragma once

#include "io/gw-step-timer.h"
#include "playback/gw-search-player.h"

struct _GwSearchPlayer {
  GObject parent_instance;

  GwDocument *document;
  GwSearchRunner *runner;
  GwSearchViewModel *view_models[GW_MAX_PANES];

  bool is_comparing;
  GwSearchConfig second_config;
  bool has_moved; /* Since the document was last edited. */

  /* Its step may exceed the step count, so that the position survives an edit that temporarily
   * shortens the search. */
  GwCodePosition target;
  GwStepSize step_size;
  uint32_t n_steps; /* Of the last completed search, so that the slider is stable during a rerun. */
  bool has_fixed_step_count;
  bool is_past_end;
  bool is_playing;
  bool pauses_at_notes;
  double rate;
  GwStepTimer timer;
};

/* Requests the trace of each pane's problem from the runner of @self. */
void gw_search_player_request_searches (GwSearchPlayer *self);
