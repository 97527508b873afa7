/* Shows the two sides of a GwReview, "Your program" and "Correct", on the same grid. */

#pragma once

#include "grading/gw-result-review.h"
#include "ui/search/gw-grid-view.h"

#define GW_TYPE_REVIEW_PANES (gw_review_panes_get_type ())
G_DECLARE_FINAL_TYPE (GwReviewPanes, gw_review_panes, GW, REVIEW_PANES, GtkBox)

/* Returns a new, floating widget whose grids display @view_model. */
GwReviewPanes *gw_review_panes_new (GwSearchViewModel *view_model);

/* Shows the current step of the loaded @review, and borrows its cells until the next call. If
 * @review is nullptr, shows only the search. */
void gw_review_panes_show (GwReviewPanes *self, const GwReview *review);

/* Returns the grid of the correct side, which @self owns. */
GwGridView *gw_review_panes_get_grid (GwReviewPanes *self);
