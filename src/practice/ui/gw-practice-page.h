/* The Practice tab. */

#pragma once

#include "document/gw-document.h"
#include "practice/gw-practice-state.h"

#include <gtk/gtk.h>

#define GW_TYPE_PRACTICE_PAGE (gw_practice_page_get_type ())
G_DECLARE_FINAL_TYPE (GwPracticePage, gw_practice_page, GW, PRACTICE_PAGE, GtkBox)

/* Returns a floating page. Refs @document, which provides the open grid, the neighbor order and the
 * coordinate system. Refs @state, and starts a round in it if it has none. */
GwPracticePage *gw_practice_page_new (GwDocument *document, GwPracticeState *state);

/* Returns the problem of the current round, borrowed. */
GwProblem *gw_practice_page_get_problem (GwPracticePage *self);
