/* One background parse of an ambiguous grid, with the user's overrides. */

#pragma once

#include "formats/gw-grid-file.h"
#include "formats/text/gw-import-report.h"

/* Owns all of its fields. Allocate it with g_new0() and set the input fields, up to @margins. */
typedef struct {
  GBytes *bytes;
  char *name;
  GwCoordinateSystem coordinates;
  GStrv symbols[GW_ROLE_GOAL + 1]; /* By GwSymbolRole. */
  char *start; /* @start and @goal are unparsed coordinates, or empty strings. */
  char *goal;
  GwImportKind kind;
  GwMoveSetKind moves;
  bool detects_exercise;
  GwHeaders headers;
  GwMargins margins;

  /* Output fields. @report is filled in even if @error is set. */
  GwLoadResult result;
  GwImportReport report;
  GError *error;
} GwImportTask;

/* Frees @self and all of its fields. */
void gw_import_task_free (GwImportTask *self);

/* Parses on a worker thread, then calls @callback with @source as its source object and @self as
 * its data. Do not access @self until then. */
void gw_import_task_start (GwImportTask *self, gpointer source, GAsyncReadyCallback callback);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwImportTask, gw_import_task_free)
