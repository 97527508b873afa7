/* Generates a grid into a document, on another thread. */

#pragma once

#include "document/gw-document.h"
#include "generate/gw-generate.h"
#include "io/gw-operation.h"

typedef struct {
  GwGenerator kind;
  int32_t row_count;
  int32_t column_count;
  uint32_t seed;
} GwGeneratorParams;

/* Generates a grid from @params and applies it to @document as one undo step, keeping the search
 * configuration. An edit of @document cancels it. Returns a new reference to the operation. */
GwOperation *gw_generate_into (GwDocument *document, GwGeneratorParams params);
