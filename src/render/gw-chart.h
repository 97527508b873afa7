/* A small line chart, whose axes start at 0. */

#pragma once

#include "render/gw-palette.h"
#include "render/gw-viewport.h"

typedef struct {
  GwColor color;
  uint32_t style; /* Dash pattern, from 0 (solid) to 3. */
  const GwPoint *points;
  uint32_t n_points;
  bool has_ended; /* If true, the last point is emphasized. */
} GwSeries;

typedef struct {
  const char *x_title;
  const char *y_title;
  uint64_t x_limit;
  uint64_t y_limit;
  const GwSeries *series;
  uint32_t n_series;
} GwChart;

/* Paints @self on @cr within @area, using @palette and labels of @font_size pixels. */
void gw_chart_paint (const GwChart *self, cairo_t *cr, const GwPalette *palette, GwRectangle area,
                     double font_size);

/* Paints a sample of the line of @series on @cr, across the middle of @area. */
void gw_chart_paint_key (const GwSeries *series, cairo_t *cr, GwRectangle area);
