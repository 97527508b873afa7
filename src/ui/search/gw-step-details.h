/* Updates the cards under the frontier. The height of each is constant from step to step. */

#pragma once

#include "describe/gw-listing.h"
#include "playback/gw-search-view-model.h"

#include <gtk/gtk.h>

/* Shows in the vertical box @card the outcome of each neighbor that @view_model has examined. They
 * are divided among @n_cards cards, of which @card is number @card_index. */
void gw_show_move_outcomes (GtkWidget *card, GwSearchViewModel *view_model, uint32_t card_index,
                            uint32_t n_cards);

/* Sets @title to the heading of the outcomes at the step of @view_model. */
void gw_show_move_outcomes_title (GtkLabel *title, GwSearchViewModel *view_model);

/* Shows @listing in the vertical box @card, highlighting the lines that @view_model has just run.
 */
void gw_show_listing (GtkWidget *card, GwSearchViewModel *view_model, const GwListing *listing);

/* Shows the variables of @view_model in the GtkGrid @card, or hides it if whole steps are shown. */
void gw_show_code_variables (GtkWidget *card, GwSearchViewModel *view_model);
