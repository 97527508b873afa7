#include "render/gw-palette.h"

#include <math.h>

#define LIGHT_STATES                                                                               \
  .background = 0xfafafa, .floor = 0xffffff, .max_cost_fill = 0xc9a36b, .frontier = 0xf08c14,      \
  .on_frontier = 0x1b1e28, .current = 0x1c64c4, .on_current = 0xffffff, .start = 0x17794a,         \
  .on_start = 0xffffff, .goal = 0xb5175e, .on_goal = 0xffffff, .pointer = 0x7b2fbe,                \
  .frontier_from_goal = 0xc08cf2, .closed_from_goal = 0xf5dff5

#define DARK_STATES                                                                                \
  .background = 0x242424, .floor = 0x17191f, .max_cost_fill = 0x6e5127, .frontier = 0xf59c32,      \
  .on_frontier = 0x14161c, .current = 0x78b2ff, .on_current = 0x0b1526, .start = 0x4cd08c,         \
  .on_start = 0x07200f, .goal = 0xff7ab0, .on_goal = 0x2b0415, .pointer = 0xd7a6ff,                \
  .frontier_from_goal = 0xb592f5, .closed_from_goal = 0x4a2852

const GwPalette *
gw_palette_get (bool dark, bool high_contrast)
{
  static const GwPalette palettes[2][2] = {
    {
      { LIGHT_STATES, .line = 0xd5d8df, .wall = 0x2f3340, .text = 0x1f2433, .dim_text = 0x5c6170,
        .closed = 0xd5e6fb, .arrow = 0x3d5a8a },
      { LIGHT_STATES, .line = 0x6b7080, .wall = 0x000000, .text = 0x000000, .dim_text = 0x000000,
        .closed = 0xb9d5f8, .arrow = 0x000000 },
    },
    {
      { DARK_STATES, .line = 0x3a3e4a, .wall = 0x8d93a5, .text = 0xf2f4f8, .dim_text = 0xb0b5c2,
        .closed = 0x213c63, .arrow = 0xa9c5ee },
      { DARK_STATES, .line = 0x8a90a0, .wall = 0xd9dce5, .text = 0xffffff, .dim_text = 0xffffff,
        .closed = 0x1f4478, .arrow = 0xffffff },
    },
  };

  return &palettes[dark][high_contrast];
}

const GwPalette *
gw_palette_get_monochrome (void)
{
  /* Omitted fields are 0, which is black. */
  static const GwPalette palette = {
    .background = 0xffffff,
    .floor = 0xffffff,
    .max_cost_fill = 0xbbbbbb,
    .wall = 0x484848,
    .closed = 0xf0f0f0,
    .frontier = 0xb4b4b4,
    .current = 0xf0f0f0,
    .on_start = 0xffffff,
    .on_goal = 0xffffff,
    .frontier_from_goal = 0xb4b4b4,
    .closed_from_goal = 0xdcdcdc,
  };

  return &palette;
}

static double
get_channel (GwColor color, uint32_t shift)
{
  return color >> shift & 0xff;
}

GwColor
gw_color_mix (GwColor from, GwColor to, double fraction)
{
  GwColor mixed = 0;

  for (uint32_t shift = 0; shift < 24; shift += 8) {
    const double channel =
      get_channel (from, shift) * (1 - fraction) + get_channel (to, shift) * fraction;

    mixed |= (GwColor) lround (channel) << shift;
  }
  return mixed;
}

GwColor
gw_palette_get_distance_color (const GwPalette *palette, double fraction)
{
  return gw_color_mix (gw_color_mix (palette->floor, palette->closed, 0.75),
                       gw_color_mix (palette->closed, palette->current, 0.4), fraction);
}

GwColor
gw_palette_get_layer_color (const GwPalette *palette, uint32_t layer)
{
  return gw_palette_get_distance_color (palette,
                                        layer % GW_N_LAYER_SHADES / (GW_N_LAYER_SHADES - 1.0));
}

GwColor
gw_palette_get_goal_layer_color (const GwPalette *palette, uint32_t layer)
{
  return gw_color_mix (gw_color_mix (palette->floor, palette->closed_from_goal, 0.75),
                       gw_color_mix (palette->closed_from_goal, palette->goal, 0.22),
                       layer % GW_N_LAYER_SHADES / (GW_N_LAYER_SHADES - 1.0));
}

GwColor
gw_palette_get_component_color (const GwPalette *palette, uint32_t component)
{
  /* No hue is the frontier's orange, and consecutive hues are far apart. */
  static const GwColor hues[GW_N_COMPONENT_COLORS] = {
    0x3584e4, 0x2eb85c, 0xe8489a, 0xe0cc10, 0x8f55e8, 0x10bcc8, 0xe8453c, 0x8cc820,
  };

  if (palette == gw_palette_get_monochrome ())
    return palette->closed;
  return gw_color_mix (palette->floor, hues[component % GW_N_COMPONENT_COLORS], 0.42);
}

void
gw_set_color_with_alpha (cairo_t *cr, GwColor color, double alpha)
{
  cairo_set_source_rgba (cr, get_channel (color, 16) / 255, get_channel (color, 8) / 255,
                         get_channel (color, 0) / 255, alpha);
}

void
gw_set_color (cairo_t *cr, GwColor color)
{
  gw_set_color_with_alpha (cr, color, 1);
}
