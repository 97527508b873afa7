/* Sends worksheets to a printer, through the system's print dialog. */

#pragma once

#include "worksheet/gw-worksheet-layout.h"

#include <gtk/gtk.h>

/* Returns the default paper size of the user's locale. */
GwPaperSize gw_get_default_paper_size (void);

/* Runs the print dialog over @parent for @part of @worksheet_set on @paper, and blocks until it
 * closes. Returns false and sets @error on failure. Cancellation is not a failure. */
[[nodiscard]] bool gw_print_worksheets (GtkWindow *parent, GwWorksheetSet *worksheet_set,
                                        GwWorksheetPart part, GwPaperSize paper, GError **error);
