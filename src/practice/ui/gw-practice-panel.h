/* Beside a practice round: its frontier and score, and at the end its result.
 *
 * Signals: "cell-chosen" (pointer: a GwCell), when a row is clicked; "result-saved", when the
 * result file has been written. */

#pragma once

#include "document/gw-document.h"
#include "playback/gw-search-view-model.h"
#include "practice/gw-practice-round.h"

#include <gtk/gtk.h>

#define GW_TYPE_PRACTICE_PANEL (gw_practice_panel_get_type ())
G_DECLARE_FINAL_TYPE (GwPracticePanel, gw_practice_panel, GW, PRACTICE_PANEL, GtkBox)

/* Call this once. Refs @document, whose directory the file chooser starts in, and @view_model,
 * which shows the same round. */
void gw_practice_panel_set_models (GwPracticePanel *self, GwDocument *document,
                                   GwSearchViewModel *view_model);

/* Shows @round, and borrows it until the next call. */
void gw_practice_panel_show (GwPracticePanel *self, GwPracticeRound *round);
