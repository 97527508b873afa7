#include "render/gw-chart.h"

#include "grid/gw-coordinates.h"

#include <math.h>

constexpr double LINE_WIDTH = 2.5;
constexpr double END_RADIUS = 4.5;

static void
stroke_series (const GwSeries *series, cairo_t *cr)
{
  static const double dashes[][4] = { {}, { 6, 3, 6, 3 }, { 2, 3, 2, 3 }, { 9, 3, 2, 3 } };

  gw_set_color (cr, series->color);
  cairo_set_dash (cr, dashes[series->style % G_N_ELEMENTS (dashes)], series->style > 0 ? 4 : 0, 0);
  cairo_set_line_width (cr, LINE_WIDTH);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_BEVEL);
  cairo_stroke (cr);
  cairo_set_dash (cr, nullptr, 0, 0);
}

void
gw_chart_paint_key (const GwSeries *series, cairo_t *cr, GwRectangle area)
{
  cairo_move_to (cr, area.x, area.y + area.height / 2);
  cairo_rel_line_to (cr, area.width, 0);
  stroke_series (series, cr);
}

static void
paint_series (const GwChart *self, const GwSeries *series, cairo_t *cr, GwRectangle plot)
{
  GwPoint point = { 0, 0 };

  for (uint32_t i = 0; i < series->n_points; i++) {
    point = (GwPoint){
      plot.x + plot.width * series->points[i].x / (double) MAX (self->x_limit, 1),
      plot.y + plot.height * (1 - series->points[i].y / (double) MAX (self->y_limit, 1)),
    };
    cairo_line_to (cr, point.x, point.y);
  }
  stroke_series (series, cr);

  if (series->n_points > 0) {
    gw_add_circle (cr, point, series->has_ended ? END_RADIUS : LINE_WIDTH);
    cairo_fill (cr);
  }
}

/* @alignment is 0 to put the text's start at @corner, and 1 to put its end there. */
static void
show_text (cairo_t *cr, const char *text, double font_size, GwPoint corner, double alignment)
{
  g_autoptr (PangoLayout) layout = gw_create_text_layout (cr, text, font_size, PANGO_WEIGHT_NORMAL);
  int width;

  pango_layout_get_pixel_size (layout, &width, nullptr);
  cairo_move_to (cr, round (corner.x - width * alignment), round (corner.y));
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}

void
gw_chart_paint (const GwChart *self, cairo_t *cr, const GwPalette *palette, GwRectangle area,
                double font_size)
{
  const double line = ceil (font_size * 1.35);
  const GwRectangle plot = { area.x + END_RADIUS, area.y + line, area.width - 2 * END_RADIUS,
                             MAX (1, area.height - 2 * line - LINE_WIDTH) };
  const double right = plot.x + plot.width;
  const double bottom = plot.y + plot.height;

  gw_set_color (cr, palette->line);
  cairo_rectangle (cr, plot.x, round (plot.y), plot.width, 1);
  cairo_rectangle (cr, plot.x, round (bottom), plot.width, 1);
  cairo_fill (cr);

  gw_set_color (cr, palette->dim_text);
  show_text (cr, gw_format_count (self->y_limit).text, font_size, (GwPoint){ plot.x, area.y }, 0);
  show_text (cr, self->y_title, font_size, (GwPoint){ right, area.y }, 1);
  show_text (cr, "0", font_size, (GwPoint){ plot.x, bottom + LINE_WIDTH }, 0);
  show_text (cr, self->x_title, font_size, (GwPoint){ (plot.x + right) / 2, bottom + LINE_WIDTH },
             0.5);
  show_text (cr, gw_format_count (self->x_limit).text, font_size,
             (GwPoint){ right, bottom + LINE_WIDTH }, 1);

  for (uint32_t i = 0; i < self->n_series; i++)
    paint_series (self, &self->series[i], cr, plot);
}
