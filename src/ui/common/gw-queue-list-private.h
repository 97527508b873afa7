#pragma once

#include "ui/common/gw-queue-list.h"

#include <adwaita.h>

struct _GwQueueList {
  GtkWidget parent_instance;

  GtkLabel *front;
  GtkLabel *back;
  GtkWidget *scrollbar;
  GtkAdjustment *scroll;
  GPtrArray *widgets;    /* One GwQueueRow per item. */
  GPtrArray *key_labels; /* One GtkLabel per item that starts a run of equal keys. */
  AdwAnimation *animation;

  GwRowBindFunc bind_func;
  gpointer bind_data;
  GwChipSource chip_source;
  uint32_t n_rows;
  GArray *pinned;
  int highlighted_row;
  int revealed_row; /* The highlighted row if it would otherwise be hidden, or GW_NO_ROW. */
  bool is_expanded;

  GwQueueLayout layout;
  GwQueueMetrics metrics;
  bool is_scrolling; /* The list is expanded, and would otherwise be elided. */
  bool is_stale;
  uint32_t cursor; /* An index into the items of @layout. */
  double pointer_x;
  double pointer_y;
  bool is_tap_pending; /* One finger is down, and clicks its row when lifted. */
  guint leave_idle_id; /* Clears the hover, unless another row is hovered first. */
};

/* Schedules gw_queue_list_rebind_rows() before the next frame. */
void gw_queue_list_invalidate (GwQueueList *self);

/* Recomputes the layout and binds the widgets of its items. */
void gw_queue_list_rebind_rows (GwQueueList *self);

/* Returns the row index of @item, or GW_NO_ROW if @item is a gap or nullptr. */
int gw_queue_list_get_row (const GwQueueList *self, const GwQueueItem *item);

/* Returns the borrowed item at @index of the layout, or nullptr if there is none. */
const GwQueueItem *gw_queue_list_get_item (const GwQueueList *self, uint32_t index);

/* Returns the borrowed item at widget coordinates @x and @y, or nullptr. */
const GwQueueItem *gw_queue_list_find_item (GwQueueList *self, double x, double y);

/* Return the height in pixels of one line and of one caption. */
int gw_queue_list_get_line_height (GwQueueList *self);
int gw_queue_list_get_caption_height (GwQueueList *self);

/* Returns whether the normalized @keyval moves or activates the cursor. */
bool gw_queue_list_uses_key (guint keyval);

/* In gw-queue-list-input.c. */
void gw_queue_list_add_controllers (GwQueueList *self);
