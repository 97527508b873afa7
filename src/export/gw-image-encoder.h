/* Encodes a GwFrameSequence as PNG, SVG, PDF or GIF. */

#pragma once

#include "export/gw-frame-sequence.h"
#include "generate/gw-generate.h"

typedef enum {
  GW_IMAGE_PNG,
  GW_IMAGE_SVG,
  GW_IMAGE_PDF,
  GW_IMAGE_GIF,
} GwImageFormat;

constexpr int GW_N_IMAGE_FORMATS = GW_IMAGE_GIF + 1;

/* Returns the static file extension of @format, such as "png". */
const char *gw_image_format_get_extension (GwImageFormat format);

/* Stores in @format the format that matches the extension of the file name @name, ignoring case.
 * Returns false if none matches. */
bool gw_image_format_find (const char *name, GwImageFormat *format);

/* Encodes @frames in @format; PNG and SVG contain only the first frame. Calls @progress with @data.
 * Returns new bytes, or nullptr if @progress cancels. */
[[nodiscard]] GBytes *gw_encode_frames (const GwFrameSequence *frames, GwImageFormat format,
                                        GwProgressFunc progress, void *data);
