/* Plain text in a box, for exported pictures. */

#pragma once

#include "render/gw-palette.h"
#include "render/gw-viewport.h"

typedef struct {
  double size;
  GwColor color;
  bool is_bold;
  double align; /* 0 for the left, 0.5 for the middle, 1 for the right. */
} GwTextStyle;

/* Draws @text on @cr in @style, vertically centered in @box, shrunk or ellipsized to fit.
 * Returns its width. */
double gw_show_line (cairo_t *cr, const char *text, GwTextStyle style, GwRectangle box);

/* Returns a new layout of @text for @cr, wrapped to @width, at the largest font size up to @size
 * that fits in @height. */
PangoLayout *gw_fit_paragraph (cairo_t *cr, const char *text, double size, double width,
                               double height);

/* Returns the height of @layout in pixels. */
int gw_get_text_height (PangoLayout *layout);
