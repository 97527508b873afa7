/* Check My Answer and Mark a Class: a page of answers, and a page that reviews one of them. */

#pragma once

#include "document/gw-document.h"

#include <adwaita.h>

#define GW_TYPE_GRADING_WINDOW (gw_grading_window_get_type ())
G_DECLARE_FINAL_TYPE (GwGradingWindow, gw_grading_window, GW, GRADING_WINDOW, AdwWindow)

/* Presents a window over @parent that grades one answer against @document, which it refs. */
void gw_show_answer_grading (GtkWindow *parent, GwDocument *document);

/* Asks for a directory of answers, and then presents their grades in the same way. */
void gw_show_class_grading (GtkWindow *parent, GwDocument *document);
