/* Shows the outcome of testing a program. Its buttons activate the actions "test.show-lesson" and
 * "test.request-pilot" of an ancestor. */

#pragma once

#include "grading/programs/gw-test-task.h"

#include <gtk/gtk.h>

#define GW_TYPE_TEST_RESULT_VIEW (gw_test_result_view_get_type ())
G_DECLARE_FINAL_TYPE (GwTestResultView, gw_test_result_view, GW, TEST_RESULT_VIEW, GtkBox)

/* Shows only @title and the nullable @explanation, styled as an error if @is_error. */
void gw_test_result_view_show_message (GwTestResultView *self, const char *title,
                                       const char *explanation, bool is_error);

/* Shows @outcome, which it borrows during the call. */
void gw_test_result_view_show_outcome (GwTestResultView *self, const GwTestOutcome *outcome);
