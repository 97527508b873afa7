/* Previews the import of an image or an ambiguous grid, and lets the user resolve it. */

#pragma once

#include "formats/gw-grid-file.h"

#include <adwaita.h>

#define GW_TYPE_IMPORT_DIALOG (gw_import_dialog_get_type ())
G_DECLARE_FINAL_TYPE (GwImportDialog, gw_import_dialog, GW, IMPORT_DIALOG, AdwWindow)

/* Takes ownership of the members of @load_result. @file is borrowed and nullable. */
typedef void (*GwImportAcceptedFunc) (GtkWindow *parent, GwLoadResult *load_result, GFile *file);

/* Presents a dialog over @parent, titled @name, for importing @bytes. References @bytes and the
 * nullable @file. Calls @on_accepted only if the user presses Open. */
void gw_show_import_dialog (GtkWindow *parent, GBytes *bytes, const char *name, GFile *file,
                            GwImportAcceptedFunc on_accepted);
