/* Size-limited image decoding. */

#pragma once

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <stdint.h>

constexpr int GW_IMAGE_MAX_SIDE = 8192;

/* Whether the @size bytes at @data begin with the signature of an image format. */
bool gw_image_has_signature (const uint8_t *data, size_t size);

/* Decodes @bytes, which must have an image signature, into a new pixbuf with its EXIF orientation
 * applied. Fails if the image is truncated or exceeds GW_IMAGE_MAX_SIDE. */
[[nodiscard]] GdkPixbuf *gw_image_decode (GBytes *bytes, GError **error);
