/* Maps the rows of a GwQueueList to its visible items and their widgets. */

#include "ui/common/gw-queue-list-private.h"
#include "ui/common/gw-style.h"
#include "ui/common/gw-widget-utils.h"

#include <glib/gi18n.h>
#include <math.h>

void
gw_queue_list_invalidate (GwQueueList *self)
{
  /* Rebinding resizes labels, which GTK allows only while it lays out all their ancestors. */
  self->is_stale = true;
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

static GtkWidget *
ensure_row_widget (GwQueueList *self, uint32_t index)
{
  while (self->widgets->len <= index) {
    GtkWidget *widget = g_object_new (GW_TYPE_QUEUE_ROW, nullptr);

    gtk_widget_insert_before (widget, GTK_WIDGET (self), GTK_WIDGET (self->back));
    g_ptr_array_add (self->widgets, widget);
  }
  return self->widgets->pdata[index];
}

static GtkLabel *
ensure_key_label (GwQueueList *self, uint32_t index)
{
  while (self->key_labels->len <= index) {
    GtkWidget *label = gtk_label_new (nullptr);

    gtk_widget_add_css_class (label, "key");
    gtk_widget_insert_before (label, GTK_WIDGET (self), GTK_WIDGET (self->back));
    g_ptr_array_add (self->key_labels, label);
  }
  return self->key_labels->pdata[index];
}

/* The last line is reserved for "Show fewer". */
static GwQueueLayout
compute_scrolled_layout (GwQueueList *self)
{
  const uint32_t n_visible = (uint32_t) (self->metrics.height / self->metrics.line_height) - 1;
  g_autoptr (GArray) lines = g_array_new (FALSE, FALSE, sizeof (GwElidedRow));
  double first = gtk_adjustment_get_value (self->scroll);

  if (self->revealed_row != GW_NO_ROW)
    first = CLAMP (first, self->revealed_row + 1.0 - n_visible, self->revealed_row);
  g_signal_handlers_block_by_func (self->scroll, gw_queue_list_invalidate, self);
  gtk_adjustment_configure (self->scroll, first, 0, self->n_rows, 1, n_visible, n_visible);
  g_signal_handlers_unblock_by_func (self->scroll, gw_queue_list_invalidate, self);

  for (uint32_t i = 0; i <= n_visible; i++) {
    const GwElidedRow line = { (uint32_t) gtk_adjustment_get_value (self->scroll) + i,
                               i == n_visible };

    g_array_append_val (lines, line);
  }
  return gw_queue_layout_compute_rows (lines, &self->metrics);
}

static void
measure_chips (GwQueueList *self, const GwQueueContent *content)
{
  g_autoptr (PangoLayout) text_layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), nullptr);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  pango_attr_list_insert (attributes, pango_attr_weight_new (PANGO_WEIGHT_BOLD));
  pango_attr_list_insert (attributes, pango_attr_font_features_new ("tnum"));
  pango_layout_set_attributes (text_layout, attributes);
  gw_queue_metrics_measure_text (&self->metrics, text_layout, content,
                                 gtk_label_get_label (self->front));
}

static GwQueueLayout
compute_layout (GwQueueList *self)
{
  g_autoptr (GArray) pinned = g_array_copy (self->pinned);

  if (self->revealed_row != GW_NO_ROW)
    g_array_prepend_val (pinned, self->revealed_row);

  const GwQueueContent content = {
    .entry_count = self->n_rows,
    .pinned = (const uint32_t *) pinned->data,
    .pinned_count = pinned->len,
    .chips = self->chip_source,
  };

  if (content.chips.get_entry != nullptr)
    measure_chips (self, &content);

  GwQueueLayout layout = gw_queue_layout_compute (&content, &self->metrics);

  self->is_scrolling = self->is_expanded && layout.is_elided;
  if (!self->is_scrolling)
    return layout;
  gw_queue_layout_clear (&layout);
  return compute_scrolled_layout (self);
}

static void
bind_item (GwQueueList *self, GwElidedRow range, GwQueueRow *widget)
{
  gw_queue_row_set_style (widget, self->layout.style);
  if (range.n_hidden == 0) {
    self->bind_func (self->bind_data, range.row, widget);
  } else if (self->is_scrolling) {
    gw_queue_row_show_gap (widget, _ ("Show fewer"));
  } else {
    g_autofree char *text = gw_describe_hidden_rows (range.n_hidden);

    gw_queue_row_show_gap (widget, text);
  }
  gw_style_set_class (GTK_WIDGET (widget), "highlighted",
                      range.n_hidden == 0 && (int) range.row == self->highlighted_row);
}

static void
bind_key_label (GwQueueList *self, uint32_t row, GtkLabel *label)
{
  const bool is_heading = self->layout.style == GW_QUEUE_STYLE_CHIPS;
  const GwSmallString key = gw_format_cost (gw_chip_source_get_key (&self->chip_source, row));
  g_autofree char *heading = gw_describe_key_heading (
    self->chip_source.traits, self->chip_source.component_key > 0, key.text);

  gw_show_label (label, is_heading ? heading : key.text);
  gtk_label_set_xalign (label, is_heading ? 1 : 0.7F);
  gw_style_set_class (GTK_WIDGET (label), "end", is_heading);
}

void
gw_queue_list_rebind_rows (GwQueueList *self)
{
  uint32_t key_count = 0;

  gw_queue_layout_clear (&self->layout);
  self->layout = compute_layout (self);

  const uint32_t widget_count = MAX (self->layout.items->len, 1);

  for (uint32_t i = 0; i < self->layout.items->len; i++) {
    const GwQueueItem *item = gw_queue_list_get_item (self, i);

    bind_item (self, item->range, GW_QUEUE_ROW (ensure_row_widget (self, i)));
    if (item->key_box.width > 0)
      bind_key_label (self, item->range.row, ensure_key_label (self, key_count++));
  }
  for (uint32_t i = key_count; i < self->key_labels->len; i++)
    gw_show_label (self->key_labels->pdata[i], nullptr);
  if (self->n_rows == 0) {
    gw_queue_row_set_style (GW_QUEUE_ROW (ensure_row_widget (self, 0)), GW_QUEUE_STYLE_ROWS);
    gw_queue_row_show_gap (GW_QUEUE_ROW (ensure_row_widget (self, 0)),
                           gtk_widget_get_sensitive (GTK_WIDGET (self)) ? _ ("Empty") : "…");
    gtk_widget_remove_css_class (GTK_WIDGET (ensure_row_widget (self, 0)), "highlighted");
  }

  self->cursor = MIN (self->cursor, widget_count - 1);
  for (uint32_t i = 0; i < self->widgets->len; i++) {
    gtk_widget_set_visible (self->widgets->pdata[i], i < widget_count);
    gw_style_set_class (self->widgets->pdata[i], "cursor", i == self->cursor);
  }
  gtk_widget_set_child_visible (self->scrollbar, self->is_scrolling);
  self->is_stale = false;
}

int
gw_queue_list_get_line_height (GwQueueList *self)
{
  return (int) ceil (gw_style_get_font_size (GTK_WIDGET (self)) * 1.15 + 8);
}

int
gw_queue_list_get_caption_height (GwQueueList *self)
{
  return gw_measure_height (GTK_WIDGET (self->front), -1);
}

const GwQueueItem *
gw_queue_list_get_item (const GwQueueList *self, uint32_t index)
{
  GArray *items = self->layout.items;

  return index < items->len ? &g_array_index (items, GwQueueItem, index) : nullptr;
}

const GwQueueItem *
gw_queue_list_find_item (GwQueueList *self, double x, double y)
{
  y -= gw_queue_list_get_caption_height (self);
  for (uint32_t i = 0; i < self->layout.items->len; i++) {
    const GwQueueItem *item = gw_queue_list_get_item (self, i);
    const GwRectangle box = item->box;

    if (x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height)
      return item;
  }
  return nullptr;
}

int
gw_queue_list_get_row (const GwQueueList *self, const GwQueueItem *item)
{
  /* @item may be stale if the rows have changed since the last frame. */
  if (item == nullptr || item->range.n_hidden > 0 || item->range.row >= self->n_rows)
    return GW_NO_ROW;
  return (int) item->range.row;
}
