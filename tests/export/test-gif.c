/* Decodes GIFs with GdkPixbuf, and compares them with the frames that were encoded. */

#include "export/gw-image-encoder.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

constexpr int WIDTH = 301;
constexpr int HEIGHT = 203;
constexpr uint32_t LAST_STEP = 5;

typedef struct {
  GwFrameSequence frames;
  uint32_t color_count;
} NoiseSequence;

/* Step 0 is noise, which overflows the LZW dictionary. Later steps change ever fewer pixels, and
 * the last changes none. */
static uint32_t
compute_pixel (const NoiseSequence *self, uint32_t step, int x, int y)
{
  uint32_t hash = (uint32_t) (y * WIDTH + x) * 0x9e3779b1U;

  hash = (hash ^ hash >> 15) * 0x85ebca6bU >> 8;

  const uint32_t change_count = MIN (step, LAST_STEP - 1);
  const uint32_t color =
    (hash / 7 + MIN (change_count, (uint32_t) __builtin_ctz (hash | 1U << 24) / 3)) %
    self->color_count;

  return 51 * (color / 36 << 16 | color / 6 % 6 << 8 | color % 6);
}

static void
paint_noise (const GwFrameSequence *frames, cairo_t *cr, uint32_t step)
{
  cairo_surface_t *image = cairo_get_target (cr);

  cairo_surface_flush (image);

  uint32_t *pixels = (void *) cairo_image_surface_get_data (image);

  for (int i = 0; i < WIDTH * HEIGHT; i++)
    pixels[i] = compute_pixel ((const NoiseSequence *) frames, step, i % WIDTH, i / WIDTH);
  cairo_surface_mark_dirty (image);
}

static double
get_seconds (const GwFrameSequence *frames, uint32_t step)
{
  return 1;
}

static bool
ignore_progress (void *data, double fraction)
{
  return true;
}

static void
assert_pixels_equal (const GdkPixbuf *pixbuf, const NoiseSequence *noise, uint32_t step)
{
  for (int y = 0; y < HEIGHT; y++) {
    const uint8_t *pixel =
      gdk_pixbuf_read_pixels (pixbuf) + (ptrdiff_t) y * gdk_pixbuf_get_rowstride (pixbuf);

    for (int x = 0; x < WIDTH; x++, pixel += gdk_pixbuf_get_n_channels (pixbuf))
      g_assert_cmphex (pixel[0] << 16 | pixel[1] << 8 | pixel[2], ==,
                       compute_pixel (noise, step, x, y));
  }
}

/* GdkPixbufAnimationIter takes the deprecated GTimeVal. */
G_GNUC_BEGIN_IGNORE_DEPRECATIONS
static void
test_round_trip (gconstpointer color_count)
{
  const NoiseSequence noise = {
    { WIDTH, HEIGHT, 0, LAST_STEP, 1, .paint = paint_noise, .get_seconds = get_seconds },
    GPOINTER_TO_UINT (color_count),
  };
  g_autoptr (GBytes) bytes =
    gw_encode_frames (&noise.frames, GW_IMAGE_GIF, ignore_progress, nullptr);
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (bytes);
  g_autoptr (GError) error = nullptr;
  g_autoptr (GdkPixbufAnimation) animation =
    gdk_pixbuf_animation_new_from_stream (stream, nullptr, &error);

  g_assert_no_error (error);

  g_autoptr (GdkPixbufAnimationIter) iterator =
    gdk_pixbuf_animation_get_iter (animation, &(GTimeVal){});

  for (uint32_t step = 0; step <= LAST_STEP; step++) {
    gdk_pixbuf_animation_iter_advance (iterator, &(GTimeVal){ step, G_USEC_PER_SEC / 2 });
    assert_pixels_equal (gdk_pixbuf_animation_iter_get_pixbuf (iterator), &noise, step);
  }
}
G_GNUC_END_IGNORE_DEPRECATIONS

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  g_test_add_data_func ("/gif/round-trip/1-color", GUINT_TO_POINTER (1), test_round_trip);
  g_test_add_data_func ("/gif/round-trip/2-colors", GUINT_TO_POINTER (2), test_round_trip);
  g_test_add_data_func ("/gif/round-trip/16-colors", GUINT_TO_POINTER (16), test_round_trip);
  g_test_add_data_func ("/gif/round-trip/216-colors", GUINT_TO_POINTER (216), test_round_trip);
  return g_test_run ();
}
