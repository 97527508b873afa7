#include "export/gw-color-table.h"

#include "render/gw-palette.h"

constexpr int MAX_COLORS = 255;
constexpr int SAMPLED_FRAME_COUNT = 4;
constexpr int MIN_FILL_RUN = 6;   /* A run of this many equal pixels is a fill, not antialiasing. */
constexpr int FILL_WEIGHT = 1000; /* Fill colors take priority over antialiasing colors. */
constexpr int MAX_SQUARED_ERROR = 200; /* Tolerance for approximating an antialiasing color. */

typedef struct {
  GwColor color;
  bool is_fill;
  uint64_t weight;
} HistogramEntry;

int
gw_color_table_find_nearest (const GwColorTable *self, uint32_t color, uint8_t *index)
{
  int min_difference = G_MAXINT;

  for (uint16_t i = 0; i < self->length; i++) {
    const int red = self->channels[i][0] - (int) (color >> 16);
    const int green = self->channels[i][1] - (int) (color >> 8 & 0xff);
    const int blue = self->channels[i][2] - (int) (color & 0xff);
    const int difference = red * red + green * green + blue * blue;

    if (difference < min_difference) {
      min_difference = difference;
      *index = (uint8_t) i;
    }
  }
  return min_difference;
}

static void
add_frame_to_histogram (const GwFrameSequence *frames, uint32_t frame, GHashTable *histogram)
{
  cairo_surface_t *image = gw_frame_sequence_render_frame (frames, frame, 1);
  const uint32_t *pixels = (const void *) cairo_image_surface_get_data (image);
  const int pixel_count = frames->width * frames->height;

  for (int start = 0, end = 0; start < pixel_count; start = end) {
    const GwColor color = pixels[start] & GW_RGB_MASK;
    HistogramEntry *entry = g_hash_table_lookup (histogram, &color);

    if (entry == nullptr) {
      entry = g_new0 (HistogramEntry, 1);
      entry->color = color;
      g_hash_table_add (histogram, entry);
    }
    while (end < pixel_count && pixels[end] == pixels[start])
      end++;
    entry->is_fill |= end - start >= MIN_FILL_RUN;
    entry->weight += end - start >= MIN_FILL_RUN ? FILL_WEIGHT : 1;
  }
  cairo_surface_destroy (image);
}

static int
compare_by_weight (gconstpointer a, gconstpointer b)
{
  const HistogramEntry *first = a;
  const HistogramEntry *second = b;

  if (first->weight != second->weight)
    return first->weight > second->weight ? -1 : 1;
  return (int) first->color - (int) second->color;
}

GwColorTable
gw_color_table_create (const GwFrameSequence *frames)
{
  GwColorTable self = { .index_cache = g_malloc0 (GW_RGB_MASK + 1) };
  g_autoptr (GHashTable) histogram =
    g_hash_table_new_full (g_int_hash, g_int_equal, g_free, nullptr);
  g_autoptr (GList) ranking = nullptr;

  for (uint32_t i = 0; i < SAMPLED_FRAME_COUNT; i++)
    add_frame_to_histogram (
      frames, i * (gw_frame_sequence_count_frames (frames) - 1) / (SAMPLED_FRAME_COUNT - 1),
      histogram);

  ranking = g_list_sort (g_hash_table_get_keys (histogram), compare_by_weight);
  for (GList *link = ranking; link != nullptr && self.length < MAX_COLORS; link = link->next) {
    const HistogramEntry *entry = link->data;
    const bool is_exact = entry->is_fill && self.length < MAX_COLORS / 3;
    uint8_t index;

    if (is_exact || gw_color_table_find_nearest (&self, entry->color, &index) > MAX_SQUARED_ERROR) {
      for (uint32_t i = 0; i < 3; i++)
        self.channels[self.length][i] = (uint8_t) (entry->color >> (16 - 8 * i));
      self.length++;
    }
  }
  return self;
}

void
gw_color_table_clear (GwColorTable *self)
{
  g_free (self->index_cache);
}
