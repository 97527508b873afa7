#include "render/gw-shapes.h"

#include <math.h>

#define FONT_FAMILIES "Cantarell, Sans"

void
gw_add_circle (cairo_t *cr, GwPoint center, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, center.x, center.y, radius, 0, 2 * G_PI);
}

void
gw_add_diamond (cairo_t *cr, GwPoint center, double radius)
{
  cairo_move_to (cr, center.x, center.y - radius);
  cairo_line_to (cr, center.x + radius, center.y);
  cairo_line_to (cr, center.x, center.y + radius);
  cairo_line_to (cr, center.x - radius, center.y);
  cairo_close_path (cr);
}

void
gw_add_octagon (cairo_t *cr, GwPoint center, double side)
{
  const double cut = side * 0.29;
  const double edge = side - 2 * cut;

  cairo_move_to (cr, center.x - edge / 2, center.y - side / 2);
  cairo_rel_line_to (cr, edge, 0);
  cairo_rel_line_to (cr, cut, cut);
  cairo_rel_line_to (cr, 0, edge);
  cairo_rel_line_to (cr, -cut, cut);
  cairo_rel_line_to (cr, -edge, 0);
  cairo_rel_line_to (cr, -cut, -cut);
  cairo_rel_line_to (cr, 0, -edge);
  cairo_close_path (cr);
}

void
gw_add_corner_triangle (cairo_t *cr, GwPoint corner, double side)
{
  cairo_move_to (cr, corner.x, corner.y);
  cairo_rel_line_to (cr, 0, side);
  cairo_rel_line_to (cr, -side, -side);
  cairo_close_path (cr);
}

void
gw_add_rounded_box (cairo_t *cr, GwPoint center, double width, double height, double radius)
{
  const double dx = width / 2 - radius;
  const double dy = height / 2 - radius;

  cairo_new_sub_path (cr);
  cairo_arc (cr, center.x + dx, center.y + dy, radius, 0, G_PI / 2);
  cairo_arc (cr, center.x - dx, center.y + dy, radius, G_PI / 2, G_PI);
  cairo_arc (cr, center.x - dx, center.y - dy, radius, G_PI, 3 * G_PI / 2);
  cairo_arc (cr, center.x + dx, center.y - dy, radius, 3 * G_PI / 2, 2 * G_PI);
  cairo_close_path (cr);
}

void
gw_add_rounded_square (cairo_t *cr, GwPoint center, double side, double corner_radius)
{
  gw_add_rounded_box (cr, center, side, side, corner_radius);
}

void
gw_add_capsule (cairo_t *cr, GwPoint center, double width, double height)
{
  const double inner = MAX (0, width - height) / 2;

  cairo_new_sub_path (cr);
  cairo_arc (cr, center.x + inner, center.y, height / 2, -G_PI / 2, G_PI / 2);
  cairo_arc (cr, center.x - inner, center.y, height / 2, G_PI / 2, 3 * G_PI / 2);
  cairo_close_path (cr);
}

PangoLayout *
gw_create_text_layout (cairo_t *cr, const char *text, double size, PangoWeight weight)
{
  g_autoptr (PangoFontDescription) font = pango_font_description_new ();
  PangoLayout *layout = pango_cairo_create_layout (cr);

  pango_font_description_set_family_static (font, FONT_FAMILIES);
  pango_font_description_set_weight (font, weight);
  pango_font_description_set_absolute_size (font, round (size) * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_text (layout, text, -1);
  return layout;
}

void
gw_use_number_font (cairo_t *cr, double size, PangoWeight weight)
{
  g_autoptr (PangoLayout) layout = gw_create_text_layout (cr, "", size, weight);
  g_autoptr (PangoFont) font = pango_context_load_font (pango_layout_get_context (layout),
                                                        pango_layout_get_font_description (layout));

  cairo_set_scaled_font (cr, pango_cairo_font_get_scaled_font (PANGO_CAIRO_FONT (font)));
}

double
gw_measure_number (cairo_t *cr, const char *text)
{
  cairo_text_extents_t extents;

  cairo_text_extents (cr, text, &extents);
  return extents.x_advance;
}

void
gw_show_number (cairo_t *cr, GwPoint center, const char *text)
{
  cairo_text_extents_t zero;

  /* The extents of one digit give every number the same baseline. */
  cairo_text_extents (cr, "0", &zero);
  cairo_move_to (cr, round (center.x - gw_measure_number (cr, text) / 2),
                 round (center.y - zero.y_bearing - zero.height / 2));
  cairo_show_text (cr, text);
  cairo_new_path (cr);
}
