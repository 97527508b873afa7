/* Test My Program: a page with the form and the result, and a page that reviews the counterexample.
 *
 * Signal "pilot-requested" (GwPreparedProgram *): the user wants the program to steer the snake.
 * The window then closes, so a handler refs the program to keep it. */

#pragma once

#include "grid/gw-problem.h"

#include <adwaita.h>

#define GW_TYPE_TEST_WINDOW (gw_test_window_get_type ())
G_DECLARE_FINAL_TYPE (GwTestWindow, gw_test_window, GW, TEST_WINDOW, AdwWindow)

/* Presents a window over @parent that tests a program under the rules of @problem, which it borrows
 * during the call. Its fields start as they were last left over @parent. GTK owns the result. */
GwTestWindow *gw_show_test_window (GtkWindow *parent, const GwProblem *problem);
