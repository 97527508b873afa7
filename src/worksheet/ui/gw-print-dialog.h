/* Print Worksheets: for one grid, or for generated variants with its search configuration. */

#pragma once

#include "formats/common/gw-grid-data.h"

#include <adwaita.h>

#define GW_TYPE_PRINT_DIALOG (gw_print_dialog_get_type ())
G_DECLARE_FINAL_TYPE (GwPrintDialog, gw_print_dialog, GW, PRINT_DIALOG, AdwWindow)

/* Presents the dialog over @parent for a copy of @grid_data. @document_file, which may be nullptr,
 * is never overwritten, and the file chooser starts in its directory. */
void gw_show_print_dialog (GtkWindow *parent, const GwGridData *grid_data, GFile *document_file);
