/* A virtualized list that has widgets only for the visible rows. Rows that do not fit become chips,
 * if those are enabled, and are then elided, keeping the front and the pinned rows; activating
 * "14 more" makes the list scroll. While focused it has a keyboard cursor. Emits "row-hovered" and
 * "row-clicked" (int: the row index, or GW_NO_ROW). */

#pragma once

#include "ui/common/gw-queue-row.h"

constexpr int GW_NO_ROW = -1;

/* Displays row index @row in @widget, with gw_queue_row_show(). */
typedef void (*GwRowBindFunc) (gpointer data, uint32_t row, GwQueueRow *widget);

#define GW_TYPE_QUEUE_LIST (gw_queue_list_get_type ())
G_DECLARE_FINAL_TYPE (GwQueueList, gw_queue_list, GW, QUEUE_LIST, GtkWidget)

/* Sets @bind_func, which is called with @data for each visible row. */
void gw_queue_list_set_bind_func (GwQueueList *self, GwRowBindFunc bind_func, gpointer data);

/* Enables chips, and reads their entries from a copy of @source. */
void gw_queue_list_set_chip_source (GwQueueList *self, GwChipSource source);

/* Sets the captions above (@front) and below (@back) the rows. Copies both. */
void gw_queue_list_set_captions (GwQueueList *self, const char *front, const char *back);

/* Sets the row count to @n_rows and rebinds before the next frame. Copies the @n_pinned indices
 * in @pinned, in descending priority, of the rows to keep visible. */
void gw_queue_list_set_rows (GwQueueList *self, uint32_t n_rows, const uint32_t *pinned,
                             uint32_t n_pinned);

/* Highlights @row and makes it visible. GW_NO_ROW clears the highlight. */
void gw_queue_list_highlight_row (GwQueueList *self, int row);

/* Fades in the new rows. Unless they are chips, also slides the rows up by one line. */
void gw_queue_list_animate_dequeue (GwQueueList *self);

/* Returns the height in pixels that fits @n_lines lines. */
int gw_queue_list_measure_height (GwQueueList *self, int n_lines);
