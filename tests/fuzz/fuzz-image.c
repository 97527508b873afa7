/* The input is pixels, a line for each row and a byte for each pixel. Mutating the bytes of a PNG
 * would test only GdkPixbuf's checksum validation. */

#include "gw-fuzz.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <string.h>

constexpr size_t N_CHANNELS = 4;

/* Two bits a channel, which make “0” black and “?” white. */
static void
set_pixel (uint8_t *pixel, uint8_t byte)
{
  const uint8_t red = byte & 3;
  const uint8_t green_and_blue = (byte >> 2) & 3;

  pixel[0] = red * 85;
  pixel[1] = green_and_blue * 85;
  pixel[2] = green_and_blue * 85 ^ (byte >> 4 & 3) * 6;
  pixel[3] = 255 - (byte >> 6) * 85;
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  const uint8_t *line_end = size > 0 ? memchr (data, '\n', size) : nullptr;
  g_autoptr (GdkPixbuf) pixbuf = nullptr;
  g_autofree char *png = nullptr;
  size_t png_size;

  if (line_end == nullptr || line_end == data)
    return 0;

  const size_t width = (size_t) (line_end - data);
  const size_t height = size / (width + 1);

  pixbuf = gdk_pixbuf_new (GDK_COLORSPACE_RGB, TRUE, 8, (int) width, (int) height);
  for (size_t y = 0; y < height; y++) {
    uint8_t *row = gdk_pixbuf_get_pixels (pixbuf) + y * (size_t) gdk_pixbuf_get_rowstride (pixbuf);

    for (size_t x = 0; x < width; x++)
      set_pixel (row + x * N_CHANNELS, data[y * (width + 1) + x]);
  }
  g_assert_true (gdk_pixbuf_save_to_buffer (pixbuf, &png, &png_size, "png", nullptr, "compression",
                                            "0", nullptr));
  gw_fuzz_read_grid ((const uint8_t *) png, png_size);
  return 0;
}
