#include "export/gw-gif-writer.h"

#include "export/gw-color-table.h"

#include <cgif.h>
#include <math.h>
#include <string.h>

constexpr size_t BLOCK_LENGTH =
  16; /* This many pixels are compared with the previous frame at once. */

typedef struct {
  size_t pixel_count;
  GwColorTable colors;
  uint8_t transparent_index; /* Keeps the previous frame's pixel. */

  uint32_t *previous_pixels;
  uint8_t *previous_indices;
  uint8_t *changes; /* The indices that differ from @previous_indices. The rest is transparent. */
} GifWriter;

static int
append_bytes (void *output, const uint8_t *data, const size_t length)
{
  g_string_append_len (output, (const char *) data, (gssize) length);
  return 0;
}

/* Quantizes the @pixels from index @start up to @end. */
static void
update_block (GifWriter *self, const uint32_t *pixels, size_t start, size_t end)
{
  GifWriter copy = *self; /* No store of a byte can alias it. */

  /* Antialiased text makes a branch on each pixel unpredictable. */
  for (size_t i = start; i < end; i++) {
    const uint8_t index = gw_color_table_quantize_pixel (&copy.colors, pixels[i]);
    const bool is_changed = index != copy.previous_indices[i];

    copy.changes[i] =
      (uint8_t) (copy.transparent_index + is_changed * (index - copy.transparent_index));
    copy.previous_indices[i] = index;
    copy.previous_pixels[i] = pixels[i];
  }
}

/* Quantizes the blocks of @pixels from index @start up to @end that differ from the last frame. */
static void
update_run (GifWriter *self, const uint32_t *pixels, size_t start, size_t end, bool is_first_frame)
{
  for (size_t i = start; i < end; i += BLOCK_LENGTH) {
    if (is_first_frame || i + BLOCK_LENGTH > end ||
        memcmp (pixels + i, self->previous_pixels + i, BLOCK_LENGTH * sizeof *pixels) != 0)
      update_block (self, pixels, i, MIN (i + BLOCK_LENGTH, end));
  }
}

/* Fills @self->changes from the pixels of @image in @damage. */
static void
find_changes (GifWriter *self, cairo_surface_t *image, const cairo_region_t *damage,
              bool is_first_frame)
{
  const uint32_t *pixels = (const void *) cairo_image_surface_get_data (image);
  const size_t width = (size_t) cairo_image_surface_get_width (image);

  memset (self->changes, self->transparent_index, self->pixel_count);
  for (int i = 0; i < cairo_region_num_rectangles (damage); i++) {
    cairo_rectangle_int_t area;

    cairo_region_get_rectangle (damage, i, &area);
    for (int y = area.y; y < area.y + area.height; y++) {
      const size_t start = (size_t) y * width + (size_t) area.x;

      update_run (self, pixels, start, start + (size_t) area.width, is_first_frame);
    }
  }
}

/* Compression takes as long as painting, so a thread encodes each frame while the next is painted.
 */
typedef struct {
  CGIF *gif;
  CGIF_FrameConfig frame;
  GThread *thread;
} FrameEncoder;

static gpointer
encode_frame (gpointer data)
{
  FrameEncoder *encoder = data;

  cgif_addframe (encoder->gif, &encoder->frame);
  return nullptr;
}

bool
gw_gif_write (const GwFrameSequence *frames, GString *output, GwProgressFunc progress, void *data)
{
  const uint32_t frame_count = gw_frame_sequence_count_frames (frames);
  const size_t pixel_count = (size_t) frames->width * (size_t) frames->height;
  g_auto (GwColorTable) colors = gw_color_table_create (frames);
  g_autofree uint32_t *previous_pixels = g_new (uint32_t, pixel_count);
  g_autofree uint8_t *previous_indices = g_malloc (pixel_count);
  g_autofree uint8_t *changes = g_malloc_n (2, pixel_count); /* Frames alternate between halves. */
  GifWriter self = {
    .pixel_count = pixel_count,
    .colors = colors,
    .transparent_index = colors.length,
    .previous_pixels = previous_pixels,
    .previous_indices = memset (previous_indices, colors.length, pixel_count),
  };
  cairo_surface_t *image =
    cairo_image_surface_create (CAIRO_FORMAT_RGB24, frames->width, frames->height);
  cairo_t *cr = gw_create_frame_context (image, 1);
  CGIF *gif = cgif_newgif (&(CGIF_Config){
    .pGlobalPalette = (uint8_t *) self.colors.channels,
    .numGlobalPaletteEntries = self.transparent_index + 1,
    .attrFlags = CGIF_ATTR_IS_ANIMATED,
    .width = (uint16_t) frames->width,
    .height = (uint16_t) frames->height,
    .pWriteFn = append_bytes,
    .pContext = output,
  });
  FrameEncoder encoder = { .gif = gif };
  uint32_t frame = 0;

  for (; gif != nullptr && frame < frame_count && progress (data, (double) frame / frame_count);
       frame++) {
    cairo_region_t *damage = gw_frame_sequence_paint_next_frame (frames, cr, frame);

    cairo_surface_flush (image);
    self.changes = changes + frame % 2 * pixel_count;
    find_changes (&self, image, damage, frame == 0);
    cairo_region_destroy (damage);
    g_clear_pointer (&encoder.thread, g_thread_join);
    encoder.frame = (CGIF_FrameConfig){
      .pImageData = self.changes,
      .attrFlags = frame > 0 ? CGIF_FRAME_ATTR_HAS_SET_TRANS : 0,
      .transIndex = self.transparent_index,
      .genFlags = CGIF_FRAME_GEN_USE_DIFF_WINDOW,
      .delay = (uint16_t) lround (
        100 * frames->get_seconds (frames, gw_frame_sequence_get_step (frames, frame))),
    };
    encoder.thread = g_thread_new ("gif", encode_frame, &encoder);
  }
  g_clear_pointer (&encoder.thread, g_thread_join);

  /* Writing to memory fails only on allocation failure, which GLib also treats as fatal. */
  if (gif == nullptr || (cgif_close (gif) != CGIF_OK && frame == frame_count))
    g_error ("cgif failed to encode the GIF");
  cairo_destroy (cr);
  cairo_surface_destroy (image);
  return frame == frame_count;
}
