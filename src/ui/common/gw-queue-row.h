/* One item of a GwQueueList: a row, a chip or a gap. */

#pragma once

#include "render/gw-queue-layout.h"

#include <gtk/gtk.h>
#include <stdint.h>

#define GW_TYPE_QUEUE_ROW (gw_queue_row_get_type ())
G_DECLARE_FINAL_TYPE (GwQueueRow, gw_queue_row, GW, QUEUE_ROW, GtkBox)

/* Plain text. Every string but @title is nullable. */
typedef struct {
  const char *marker;
  const char *title;
  const char *tag;
  const char *detail;
  bool is_new;
  const char *sum; /* The terms of the number in @marker. */
  bool is_wrong;   /* The tag is a warning. */
  bool is_replaced;
  bool is_next;
} GwRowContent;

/* Sets the @style in which later content is displayed. A chip displays only the title, but has the
 * accessible label of a row. */
void gw_queue_row_set_style (GwQueueRow *self, GwQueueStyle style);

/* Displays a copy of @content. */
void gw_queue_row_show (GwQueueRow *self, const GwRowContent *content);

/* Displays @entry_text and takes ownership of its strings. */
void gw_queue_row_show_entry (GwQueueRow *self, GwFrontierEntryText entry_text);

/* Displays @text, such as "14 more", as a placeholder for elided rows. */
void gw_queue_row_show_gap (GwQueueRow *self, const char *text);

/* Returns the accessible label, which @self owns. */
const char *gw_queue_row_get_accessible_label (GwQueueRow *self);
