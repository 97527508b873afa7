/* Shows one grading result beside the correct answer. It has its own document, so reviewing does
 * not modify the open one. */

#pragma once

#include "grading/programs/gw-trial.h"

#include <gtk/gtk.h>

#define GW_TYPE_REVIEW_VIEW (gw_review_view_get_type ())
G_DECLARE_FINAL_TYPE (GwReviewView, gw_review_view, GW, REVIEW_VIEW, GtkBox)

/* Shows and refs @result, which must be graded. */
void gw_review_view_show (GwReviewView *self, GwGradingResult *result);

/* Shows @trial, with any cause, below @explanation. @self keeps no pointer to either. */
void gw_review_view_show_trial (GwReviewView *self, const GwTrial *trial, const char *explanation);

/* Handles @keyval. Returns whether it consumed the key. */
bool gw_review_view_handle_key (GwReviewView *self, guint keyval);

/* Appends to @box a label with the verdict of @result, in the color of its grade. */
void gw_append_verdict (GtkWidget *box, const GwGradingResult *result);

/* Sets the default size of @window, which contains a review view, to fit within @parent. */
void gw_set_review_window_size (GtkWindow *window, GtkWindow *parent);
