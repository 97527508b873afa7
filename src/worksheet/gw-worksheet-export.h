/* Saves a worksheet set under one base name, on a worker thread. */

#pragma once

#include "worksheet/gw-worksheet-layout.h"

#include <gio/gio.h>

/* For a @target NAME or NAME.pdf, writes @worksheet_set to NAME.pdf, NAME-key.pdf and NAME-grids/.
 * Existing PDFs are replaced only if @target is an existing NAME.pdf. @input is the document's
 * file, which is never replaced, or nullptr. */
void gw_worksheet_export_async (GwWorksheetSet *worksheet_set, GwPaperSize paper, GFile *target,
                                GFile *input, GAsyncReadyCallback callback, gpointer data);

/* Returns a new message that names the saved files, or nullptr with @error set. */
[[nodiscard]] char *gw_worksheet_export_finish (GAsyncResult *result, GError **error);
