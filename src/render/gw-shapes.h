/* Shapes and text, positioned by their centers. Shapes are added to the path, not filled. */

#pragma once

#include <pango/pangocairo.h>

typedef struct {
  double x;
  double y;
} GwPoint;

/* Adds a circle of @radius around @center to the path of @cr. */
void gw_add_circle (cairo_t *cr, GwPoint center, double radius);

/* Adds a diamond whose vertices are @radius from @center to the path of @cr. */
void gw_add_diamond (cairo_t *cr, GwPoint center, double radius);

/* Adds a square of @side around @center, with its corners cut off, to the path of @cr. */
void gw_add_octagon (cairo_t *cr, GwPoint center, double side);

/* Adds a right triangle, whose legs extend @side left and down from @corner, to the path of @cr. */
void gw_add_corner_triangle (cairo_t *cr, GwPoint corner, double side);

/* Adds a box of @width and @height around @center, rounded by @radius, to the path of @cr. */
void gw_add_rounded_box (cairo_t *cr, GwPoint center, double width, double height, double radius);

/* Adds a square of @side around @center, rounded by @corner_radius, to the path of @cr. */
void gw_add_rounded_square (cairo_t *cr, GwPoint center, double side, double corner_radius);

/* Adds a rectangle of @width × @height around @center, with semicircular left and right ends, to
 * the path of @cr. */
void gw_add_capsule (cairo_t *cr, GwPoint center, double width, double height);

/* Returns a new layout of the plain @text for @cr, in a font of @size pixels and @weight. */
PangoLayout *gw_create_text_layout (cairo_t *cr, const char *text, double size, PangoWeight weight);

/* Sets the font of @cr to @size pixels and @weight, for the next two functions. They bypass
 * Pango, which is too slow for thousands of labels, and support only Latin text. */
void gw_use_number_font (cairo_t *cr, double size, PangoWeight weight);

/* Returns the width of @text in the font of @cr. */
double gw_measure_number (cairo_t *cr, const char *text);

/* Draws @text on @cr, centered on @center. */
void gw_show_number (cairo_t *cr, GwPoint center, const char *text);
