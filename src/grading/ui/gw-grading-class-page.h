/* The results of Mark a Class, with a row for each file.
 *
 * Property: "results", a GPtrArray of GwGradingResult, or nullptr.
 * Signal: "result-activated" (pointer: a borrowed GwGradingResult). */

#pragma once

#include <adwaita.h>

#define GW_TYPE_GRADING_CLASS_PAGE (gw_grading_class_page_get_type ())
G_DECLARE_FINAL_TYPE (GwGradingClassPage, gw_grading_class_page, GW, GRADING_CLASS_PAGE, AdwBin)

/* Returns the "results" property, borrowed. */
GPtrArray *gw_grading_class_page_get_results (GwGradingClassPage *self);

/* Moves the focus to the selected row, if there is one. */
void gw_grading_class_page_focus_selection (GwGradingClassPage *self);
