/* The colors of a GIF. One table for all frames prevents flicker, and allows a frame to store only
 * its changes. */

#pragma once

#include "export/gw-frame-sequence.h"

constexpr uint32_t GW_RGB_MASK = 0xffffff;

typedef struct {
  uint8_t channels[256][3];
  uint8_t length;       /* At most 255, which leaves an index for transparency. */
  uint8_t *index_cache; /* Indexed by RGB: the nearest color's index + 1, or 0 if not computed. */
} GwColorTable;

/* Returns a table of the most frequent colors in a sample of @frames. The caller clears it. */
GwColorTable gw_color_table_create (const GwFrameSequence *frames);

/* Frees the members of @self. */
void gw_color_table_clear (GwColorTable *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GwColorTable, gw_color_table_clear)

/* Stores the index of the color of @self nearest to @color in @index. Returns their squared
 * distance. */
int gw_color_table_find_nearest (const GwColorTable *self, uint32_t color, uint8_t *index);

/* Returns the index of the color of @self nearest to the RGB24 @pixel. */
static inline uint8_t
gw_color_table_quantize_pixel (GwColorTable *self, uint32_t pixel)
{
  uint8_t *cached = &self->index_cache[pixel & GW_RGB_MASK];

  if (*cached == 0) {
    gw_color_table_find_nearest (self, pixel & GW_RGB_MASK, cached);
    ++*cached;
  }
  return *cached - 1;
}
