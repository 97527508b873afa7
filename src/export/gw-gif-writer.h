/* Encodes a GwFrameSequence as an animated GIF. */

#pragma once

#include "export/gw-frame-sequence.h"
#include "generate/gw-generate.h"

/* Appends @frames to @output, calling @progress with @data. Returns false if @progress
 * cancels. */
[[nodiscard]] bool gw_gif_write (const GwFrameSequence *frames, GString *output,
                                 GwProgressFunc progress, void *data);
