/* The translated rules and table text of a worksheet. */

#pragma once

#include "worksheet/gw-worksheet-set.h"

typedef enum {
  GW_COLUMN_STEP,
  GW_COLUMN_DEQUEUED,
  GW_COLUMN_NUMBER, /* The dequeued cell's distance or priority key. */
  GW_COLUMN_ENQUEUED,
  GW_COLUMN_QUEUE, /* Only if GwWorksheetSet.lists_queue is set. */
} GwWorksheetColumn;

constexpr int GW_N_COLUMNS = GW_COLUMN_QUEUE + 1;

/* Returns a new string with the rules for the sheet at @sheet_index, one paragraph per line. */
char *gw_worksheet_set_describe_rules (const GwWorksheetSet *self, uint32_t sheet_index);

/* Returns the static heading of @column. */
const char *gw_worksheet_set_get_heading (const GwWorksheetSet *self, GwWorksheetColumn column);

/* Returns a new string: the correct entry in @column for @step, counted from 1, of the sheet at
 * @sheet_index. List items are separated by spaces and contain only no-break spaces. */
char *gw_worksheet_set_get_answer (const GwWorksheetSet *self, uint32_t sheet_index, uint32_t step,
                                   GwWorksheetColumn column);
