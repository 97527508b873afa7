/* Grades answers on a worker thread. */

#pragma once

#include "document/gw-document.h"
#include "grading/gw-batch-grader.h"
#include "io/gw-operation.h"

/* Exactly one of @text, @file and @directory is set. */
typedef struct {
  GBytes *text;
  GFile *file;
  GFile *directory;
  GFile *grids; /* Has the CODE.grid files for @directory. If nullptr, @directory itself may. */
  GwGradingOptions options;
} GwGradingRequest;

/* Copies what it needs from @document and @request. Answers are graded against @document unless
 * they are paired by code. @source is passed to @callback. */
void gw_grading_start (gpointer source, GwDocument *document, const GwGradingRequest *request,
                       GwOperation *operation, GAsyncReadyCallback callback);

/* Returns a new array of GwGradingResult, and finishes the operation. */
GPtrArray *gw_grading_finish (GAsyncResult *result, GError **error);
