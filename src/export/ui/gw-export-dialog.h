/* Export a Picture: a preview, the choices, and then the progress. */

#pragma once

#include "export/gw-export.h"

#include <adwaita.h>

#define GW_TYPE_EXPORT_DIALOG (gw_export_dialog_get_type ())
G_DECLARE_FINAL_TYPE (GwExportDialog, gw_export_dialog, GW, EXPORT_DIALOG, AdwWindow)

/* Presents the dialog over @parent. Takes ownership of @first and of @second, which is the other
 * pane of Compare or nullptr. The file chooser starts beside @document_file, which may be nullptr.
 */
void gw_show_export_dialog (GtkWindow *parent, GwExport *first, GwExport *second,
                            GFile *document_file);
