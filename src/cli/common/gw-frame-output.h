/* Writes an image or an animation for a command. */

#pragma once

#include "export/gw-image-encoder.h"

/* Encodes @frames in @format and writes them to the file @path. Prints progress, and a notice if
 * steps were skipped, to standard error. */
[[nodiscard]] bool gw_frame_output_write (const GwFrameSequence *frames, GwImageFormat format,
                                          const char *path, GError **error);
