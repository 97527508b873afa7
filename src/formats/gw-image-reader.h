/* Reads images of mazes, in which dark pixels are walls. */

#pragma once

#include "formats/common/gw-grid-builder.h"

/* Decodes the image @bytes and sets the grid and the endpoints of @builder. */
[[nodiscard]] bool gw_image_reader_read (GBytes *bytes, GwGridBuilder *builder, GError **error);
