#include "render/gw-queue-layout.h"

#include <string.h>

/* The front entry and a gap. */
constexpr uint32_t MIN_ITEM_COUNT = 2;
constexpr int MIN_CHIP_SPACING = 4;
/* A row and a column. */
constexpr int MIN_DIGIT_COUNT = 2;

GwCost
gw_chip_source_get_key (const GwChipSource *self, uint32_t index)
{
  if (self->component_key > 0)
    return self->component_key;
  return gw_frontier_entry_get_key (self->get_entry (self->data, index), self->traits);
}

static int
measure_text_width (PangoLayout *text_layout, const char *text)
{
  int width;

  pango_layout_set_text (text_layout, text, -1);
  pango_layout_get_pixel_size (text_layout, &width, nullptr);
  return width;
}

void
gw_queue_metrics_measure_text (GwQueueMetrics *metrics, PangoLayout *text_layout,
                               const GwQueueContent *content, const char *front_caption)
{
  g_autofree char *gap = gw_describe_hidden_rows (content->entry_count);
  g_autofree char *heading =
    gw_describe_key_heading (content->chips.traits, content->chips.component_key > 0, "000");
  const int digit_width = measure_text_width (text_layout, "0");

  metrics->digit_width = digit_width;
  metrics->chip_base_width = measure_text_width (text_layout, "(, )") + 3 * digit_width / 2;
  metrics->packed_chip_base_width =
    measure_text_width (text_layout, ",") + MIN_CHIP_SPACING + digit_width / 2;
  metrics->gap_width = measure_text_width (text_layout, gap) + digit_width;
  metrics->has_heading_in_caption =
    measure_text_width (text_layout, front_caption) + measure_text_width (text_layout, heading) <=
    metrics->width - 2 * metrics->padding;
}

static GwQueueLayout
create_layout (GwQueueStyle style)
{
  return (GwQueueLayout){ style, .items = g_array_new (FALSE, FALSE, sizeof (GwQueueItem)) };
}

static void
append_item (GwQueueLayout *self, GwQueueItem item)
{
  g_array_append_val (self->items, item);
  self->height = (int) (item.box.y + item.box.height);
  self->is_elided |= item.range.n_hidden > 0;
}

GwQueueLayout
gw_queue_layout_compute_rows (const GArray *ranges, const GwQueueMetrics *metrics)
{
  GwQueueLayout self = create_layout (GW_QUEUE_STYLE_ROWS);

  for (uint32_t i = 0; i < ranges->len; i++)
    append_item (&self, (GwQueueItem){
                          .range = g_array_index (ranges, GwElidedRow, i),
                          .box = { 0, self.height, metrics->width, metrics->line_height },
                        });
  return self;
}

/* Returns whether the entry at @index of @ranges shows its key: it is the first, follows a gap, or
 * differs in key from the previous entry. */
static bool
is_run_start (const GwQueueContent *content, const GwElidedRow *ranges, uint32_t index)
{
  if (content->chips.traits.frontier == GW_FRONTIER_STACK || ranges[index].n_hidden > 0)
    return false;
  return index == 0 || ranges[index - 1].n_hidden > 0 ||
         gw_chip_source_get_key (&content->chips, ranges[index].row) !=
           gw_chip_source_get_key (&content->chips, ranges[index - 1].row);
}

/* One digit's width separates the key from its neighbors. */
static int
measure_key_width (const GwQueueContent *content, const GwQueueMetrics *metrics, uint32_t index)
{
  const GwSmallString key = gw_format_cost (gw_chip_source_get_key (&content->chips, index));

  return ((int) strlen (key.text) + 1) * metrics->digit_width;
}

static int
count_cell_digits (const GwChipSource *source, uint32_t index)
{
  const GwSmallString cell =
    gw_format_cell (source->get_entry (source->data, index).cell, source->coordinates);

  return (int) (strlen (cell.text) - strlen ("(, )"));
}

/* Unless they are packed, all chips have the width of the widest, so that they form columns. */
static int
measure_column_width (const GwQueueContent *content, const GwQueueMetrics *metrics)
{
  int max_digit_count = MIN_DIGIT_COUNT;

  for (uint32_t i = 0; i < content->entry_count; i++) {
    const int digit_count = count_cell_digits (&content->chips, i);

    max_digit_count = MAX (max_digit_count, digit_count);
  }
  return metrics->chip_base_width + max_digit_count * metrics->digit_width;
}

static int
measure_packed_width (const GwQueueContent *content, const GwQueueMetrics *metrics,
                      GwElidedRow range)
{
  if (range.n_hidden > 0)
    return metrics->gap_width;
  return metrics->packed_chip_base_width +
         count_cell_digits (&content->chips, range.row) * metrics->digit_width;
}

/* Wraps at most @item_count items in @style. The result may be taller than @metrics allows. */
static GwQueueLayout
wrap_chips (const GwQueueContent *content, const GwQueueMetrics *metrics, GwQueueStyle style,
            uint32_t item_count)
{
  g_autoptr (GArray) ranges =
    gw_elide_rows (content->entry_count, content->pinned, content->pinned_count, item_count);
  const bool is_packed = style == GW_QUEUE_STYLE_PACKED_CHIPS;
  const int column_width = is_packed ? 0 : measure_column_width (content, metrics);
  const int left = metrics->padding;
  const int right = metrics->width - metrics->padding;
  GwQueueLayout self = create_layout (style);
  int x = left;
  int y = 0;

  for (uint32_t i = 0; i < ranges->len; i++) {
    GwQueueItem item = { .range = g_array_index (ranges, GwElidedRow, i) };
    const bool has_key = is_run_start (content, (const GwElidedRow *) ranges->data, i);
    const int width =
      is_packed ? measure_packed_width (content, metrics, item.range) : column_width;
    const int key_width =
      has_key && is_packed ? measure_key_width (content, metrics, item.range.row) : 0;

    if (x > left && (x + key_width + width > right || (has_key && !is_packed))) {
      x = left;
      y += metrics->line_height;
    }
    if (has_key && is_packed) {
      item.key_box = (GwRectangle){ x, y, key_width, metrics->line_height };
    } else if (has_key) {
      y += i == 0 && metrics->has_heading_in_caption ? 0 : metrics->heading_height;
      item.key_box =
        (GwRectangle){ left, y - metrics->heading_height, right - left, metrics->heading_height };
    }
    item.box = (GwRectangle){ x + key_width, y, width, metrics->line_height };
    x += key_width + width;
    append_item (&self, item);
  }
  return self;
}

/* Finds by binary search the largest item count, up to @max_count, whose packed chips fit. */
static GwQueueLayout
elide_chips (const GwQueueContent *content, const GwQueueMetrics *metrics, uint32_t max_count)
{
  uint32_t min_count = MIN_ITEM_COUNT;

  while (min_count < max_count) {
    const uint32_t count = (min_count + max_count + 1) / 2;
    g_auto (GwQueueLayout) layout =
      wrap_chips (content, metrics, GW_QUEUE_STYLE_PACKED_CHIPS, count);

    if (layout.height <= metrics->height)
      min_count = count;
    else
      max_count = count - 1;
  }
  return wrap_chips (content, metrics, GW_QUEUE_STYLE_PACKED_CHIPS, min_count);
}

GwQueueLayout
gw_queue_layout_compute (const GwQueueContent *content, const GwQueueMetrics *metrics)
{
  const uint32_t line_count = (uint32_t) (metrics->height / metrics->line_height);

  if (content->entry_count <= line_count || content->chips.get_entry == nullptr) {
    g_autoptr (GArray) ranges =
      gw_elide_rows (content->entry_count, content->pinned, content->pinned_count, line_count);

    return gw_queue_layout_compute_rows (ranges, metrics);
  }

  const int min_chip_width =
    metrics->packed_chip_base_width + MIN_DIGIT_COUNT * metrics->digit_width;
  const uint32_t capacity = line_count * (uint32_t) MAX (1, metrics->width / min_chip_width);

  if (content->entry_count > capacity)
    return elide_chips (content, metrics, capacity);

  for (GwQueueStyle style = GW_QUEUE_STYLE_CHIPS; style <= GW_QUEUE_STYLE_PACKED_CHIPS; style++) {
    GwQueueLayout self = wrap_chips (content, metrics, style, content->entry_count);

    if (self.height <= metrics->height)
      return self;
    gw_queue_layout_clear (&self);
  }
  return elide_chips (content, metrics, content->entry_count - 1);
}

void
gw_queue_layout_clear (GwQueueLayout *self)
{
  g_clear_pointer (&self->items, g_array_unref);
}
