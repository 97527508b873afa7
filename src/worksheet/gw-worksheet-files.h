/* Saving worksheets together with their key and their grids. */

#pragma once

#include "worksheet/gw-worksheet-set.h"

#include <gio/gio.h>

typedef struct {
  GFile *sheets;
  GFile *key;
  GFile *grids; /* Output directory, created if missing. May be nullptr. */
  GFile *input; /* The source of the grid, which is never replaced. May be nullptr. */
} GwWorksheetFiles;

/* Writes the PDFs @sheets and @key, and each grid of @worksheet_set as CODE.grid, to @files. On
 * failure, sets @error and changes no file. */
[[nodiscard]] bool gw_worksheet_set_save (const GwWorksheetSet *worksheet_set,
                                          const GwWorksheetFiles *files, GBytes *sheets,
                                          GBytes *key, GError **error);
