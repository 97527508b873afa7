#include "formats/gw-image-decoder.h"

#include "base/gw-error.h"

#include <glib/gi18n.h>
#include <string.h>

constexpr int SIGNATURE_SIZE = 256;
constexpr int CHUNK_SIZE = 1 << 16;

/* GdkPixbuf's format detection accepts some plain text as an image. */
bool
gw_image_has_signature (const uint8_t *data, size_t size)
{
  g_autoptr (GRegex) signature =
    g_regex_new ("\\A(\\x89PNG|\\xff\\xd8\\xff|GIF8[79]a|BM.{4}\\x00{4}|RIFF.{4}WEBP|II\\*\\x00|"
                 "MM\\x00\\*|P[1-6]\\s+(#|\\d+\\s+\\d+\\s))",
                 G_REGEX_RAW | G_REGEX_DOTALL, 0, nullptr);

  return size > 0 &&
         g_regex_match_full (signature, (const char *) data, (gssize) MIN (size, SIGNATURE_SIZE), 0,
                             0, nullptr, nullptr);
}

/* Handles GdkPixbufLoader::size-prepared. A size of 0 × 0 prevents the pixel allocation. */
static void
check_size (GdkPixbufLoader *loader, int width, int height, bool *is_too_large)
{
  *is_too_large = width > GW_IMAGE_MAX_SIDE || height > GW_IMAGE_MAX_SIDE;
  if (*is_too_large)
    gdk_pixbuf_loader_set_size (loader, 0, 0);
}

/* The loader reports no error for a truncated file, so count the decoded rows. */
static void
count_rows (GdkPixbufLoader *loader, int x, int y, int width, int height, int64_t *n_rows)
{
  *n_rows += height;
}

/* An interlaced PNG updates each row several times, so look for the IEND chunk instead. */
static bool
is_truncated_png (const uint8_t *data, size_t size)
{
  static const char last_chunk[] = "\0\0\0\0IEND";
  const size_t length = sizeof last_chunk - 1;

  if (data[0] != 0x89)
    return false;
  for (size_t end = size; end >= length; end--) {
    if (memcmp (data + end - length, last_chunk, length) == 0)
      return false;
  }
  return true;
}

/* The decoder paints the rest of a truncated JPEG gray, so the segments must reach the end-of-image
 * marker. Segment payloads, such as thumbnails, and data after that marker are ignored. */
static bool
is_truncated_jpeg (const uint8_t *data, size_t size)
{
  constexpr int MARKER = 0xff;
  constexpr int FIRST_SEGMENT = 0xc0;
  constexpr int FIRST_RESTART = 0xd0;
  constexpr int END = 0xd9;

  if (data[0] != MARKER)
    return false;
  for (size_t i = 2; i + 1 < size; i++) {
    const uint8_t code = data[i + 1];
    const bool has_length =
      code >= FIRST_SEGMENT && code != MARKER && (code < FIRST_RESTART || code > END);

    if (data[i] == MARKER && code == END)
      return false;
    if (data[i] == MARKER && has_length && i + 3 < size)
      i += 1 + (size_t) data[i + 2] * 256 + data[i + 3];
  }
  return true;
}

/* The size in bytes of the color table that a GIF descriptor's @flags declare. */
static size_t
get_gif_color_table_size (uint8_t flags)
{
  return (flags & 0x80U) != 0 ? (size_t) 6 << (flags & 0x07U) : 0;
}

/* Whether a GIF has all the data blocks of its first frame. Counting rows does not show that, since
 * a frame may be smaller than the canvas. */
static bool
has_complete_gif_frame (const uint8_t *data, size_t size)
{
  constexpr int HEADER_SIZE = 13;
  constexpr int HEADER_FLAGS_OFFSET = 10;
  constexpr int DESCRIPTOR_SIZE = 10; /* Its last byte has the flags. */
  constexpr int EXTENSION = '!';
  constexpr int FRAME = ',';
  size_t offset;

  if (size < HEADER_SIZE)
    return false;
  offset = HEADER_SIZE + get_gif_color_table_size (data[HEADER_FLAGS_OFFSET]);
  while (offset + DESCRIPTOR_SIZE < size && (data[offset] == EXTENSION || data[offset] == FRAME)) {
    const bool is_frame = data[offset] == FRAME;

    /* Data blocks follow a frame's LZW code size, or an extension's label. */
    if (is_frame)
      offset += DESCRIPTOR_SIZE + get_gif_color_table_size (data[offset + DESCRIPTOR_SIZE - 1]) + 1;
    else
      offset += 2;
    while (offset < size && data[offset] != 0)
      offset += 1 + (size_t) data[offset];
    if (is_frame)
      return offset < size;
    offset++;
  }
  return false;
}

static bool
is_truncated (const uint8_t *data, size_t size, bool has_all_rows)
{
  if (data[0] == 'G')
    return !has_complete_gif_frame (data, size);
  return !has_all_rows || is_truncated_png (data, size) || is_truncated_jpeg (data, size);
}

GdkPixbuf *
gw_image_decode (GBytes *bytes, GError **error)
{
  g_autoptr (GdkPixbufLoader) loader = gdk_pixbuf_loader_new ();
  size_t size;
  const uint8_t *data = g_bytes_get_data (bytes, &size);
  bool is_too_large = false;
  bool is_valid = true;
  int64_t n_rows = 0;
  GdkPixbuf *pixbuf;

  g_signal_connect (loader, "size-prepared", G_CALLBACK (check_size), &is_too_large);
  g_signal_connect (loader, "area-updated", G_CALLBACK (count_rows), &n_rows);
  for (size_t offset = 0; offset < size && is_valid && !is_too_large; offset += CHUNK_SIZE)
    is_valid =
      gdk_pixbuf_loader_write (loader, data + offset, MIN (size - offset, CHUNK_SIZE), nullptr);
  is_valid = gdk_pixbuf_loader_close (loader, nullptr) && is_valid;

  if (is_too_large) {
    gw_set_error (error, GW_ERROR_LIMIT,
                  _ ("The image is larger than the limit of %d × %d pixels."), GW_IMAGE_MAX_SIDE,
                  GW_IMAGE_MAX_SIDE);
    return nullptr;
  }
  pixbuf = gdk_pixbuf_loader_get_pixbuf (loader);
  if (!is_valid || pixbuf == nullptr ||
      is_truncated (data, size, n_rows >= gdk_pixbuf_get_height (pixbuf))) {
    gw_set_error (error, GW_ERROR_INVALID,
                  _ ("The image is corrupt or truncated, or its format is not supported. Save it "
                     "as a PNG."));
    return nullptr;
  }
  return gdk_pixbuf_apply_embedded_orientation (pixbuf);
}
