/* The colors of grids and snakes, for screen and print. */

#pragma once

#include <cairo.h>
#include <stdint.h>

/* 0xRRGGBB */
typedef uint32_t GwColor;

/* Text in `on_x` has a contrast of at least 4.5:1 on `x`. */
typedef struct {
  GwColor background; /* Around the grid. */
  GwColor floor;
  GwColor max_cost_fill; /* Floor of the highest cost. */
  GwColor line;
  GwColor wall;
  GwColor text;     /* Text on floor and on closed cells. */
  GwColor dim_text; /* Rulers and legends. */
  GwColor closed;
  GwColor arrow;
  GwColor frontier;
  GwColor on_frontier;
  GwColor current;
  GwColor on_current;
  GwColor start;
  GwColor on_start;
  GwColor goal; /* Also the final path. */
  GwColor on_goal;
  GwColor pointer; /* The highlighted cell and its path. */

  /* The goals' side of a bidirectional search. Text on them is `on_frontier` and `text`. */
  GwColor frontier_from_goal;
  GwColor closed_from_goal;
} GwPalette;

/* Returns the static palette for the given @dark and @high_contrast settings. */
const GwPalette *gw_palette_get (bool dark, bool high_contrast);

/* Returns a static, light grayscale palette for printing. */
const GwPalette *gw_palette_get_monochrome (void);

/* Returns the color of @palette for an expanded cell, from the nearest to the start (@fraction 0)
 * to the farthest (@fraction 1). */
GwColor gw_palette_get_distance_color (const GwPalette *palette, double fraction);

constexpr uint32_t GW_N_LAYER_SHADES = 4;

/* Returns the color of @palette for an expanded cell in @layer. The colors repeat every
 * GW_N_LAYER_SHADES layers, so that adjacent layers differ however many there are. */
GwColor gw_palette_get_layer_color (const GwPalette *palette, uint32_t layer);

/* Like gw_palette_get_layer_color(), for the goals' side of a bidirectional search. */
GwColor gw_palette_get_goal_layer_color (const GwPalette *palette, uint32_t layer);

constexpr uint32_t GW_N_COMPONENT_COLORS = 8;

/* Returns the color of @palette for the cells of @component, which is counted from 0. The colors
 * repeat every GW_N_COMPONENT_COLORS components. Text on them is `text`. */
GwColor gw_palette_get_component_color (const GwPalette *palette, uint32_t component);

/* Interpolates linearly between @from (@fraction 0) and @to (@fraction 1). */
GwColor gw_color_mix (GwColor from, GwColor to, double fraction);

/* Sets the source of @cr to the opaque @color. */
void gw_set_color (cairo_t *cr, GwColor color);

/* Sets the source of @cr to @color with opacity @alpha. */
void gw_set_color_with_alpha (cairo_t *cr, GwColor color, double alpha);
