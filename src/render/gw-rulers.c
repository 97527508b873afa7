#include "render/gw-rulers.h"

#include <math.h>

/* Returns the smallest of 1, 2, 5, 10, 20… cells that spans @min_spacing pixels. */
static int32_t
choose_interval (const GwViewport *view, double min_spacing)
{
  int32_t interval = 1;

  for (int i = 0; interval * view->cell_size < min_spacing && interval < GW_GRID_MAX_SIDE; i++)
    interval = i % 3 == 1 ? interval / 2 * 5 : interval * 2;
  return interval;
}

typedef struct {
  GwSmallString text;
  GwPoint center;
  double width;
} Label;

/* Lays out the number of column @index if @is_top, otherwise of row @index, in the font of @cr. */
static Label
lay_out_label (cairo_t *cr, const GwViewport *view, int32_t origin, int32_t index, bool is_top)
{
  Label label = { .text = gw_format_cost ((GwCost) (index + origin) * GW_COST_ONE),
                  .center = gw_viewport_get_center (view, (GwCell){ index, index }) };

  label.width = gw_measure_number (cr, label.text.text);
  if (is_top)
    label.center.y = view->visible_area.y - view->font_size * 0.75;
  else
    label.center.x = view->visible_area.x - view->font_size * 0.5 - label.width / 2;
  return label;
}

/* Omits the labels that would overlap the nullable @mark. */
static void
paint_labels (cairo_t *cr, const GwViewport *view, int32_t origin, bool is_top, const Label *mark)
{
  const GwRectangle visible_area = view->visible_area;
  const int32_t end = is_top ? view->end.column : view->end.row;
  const double width = gw_measure_number (cr, gw_format_cost ((GwCost) end * GW_COST_ONE).text);
  const double min_spacing = is_top ? width + view->font_size * 0.5 : view->font_size * 1.2;
  const int32_t interval = choose_interval (view, min_spacing);

  for (int32_t i = is_top ? view->first.column : view->first.row; i < end; i++) {
    if ((i + origin) % interval != 0)
      continue;

    const Label label = lay_out_label (cr, view, origin, i, is_top);
    const double offset =
      is_top ? label.center.x - visible_area.x : label.center.y - visible_area.y;
    const bool overlaps_axis_name = is_top && offset < label.width / 2 - view->font_size * 0.3;
    const bool overlaps_mark =
      mark != nullptr && fabs (is_top ? label.center.x - mark->center.x
                                      : label.center.y - mark->center.y) < min_spacing;

    if (offset >= 0 && offset <= (is_top ? visible_area.width : visible_area.height) &&
        !overlaps_axis_name && !overlaps_mark)
      gw_show_number (cr, label.center, label.text.text);
  }
}

static void
paint_ruler (cairo_t *cr, const GwViewport *view, int32_t origin, bool is_top,
             const GwCell *marked_cell, const GwPalette *palette)
{
  gw_set_color (cr, palette->dim_text);
  if (marked_cell == nullptr || gw_viewport_measure_offscreen_distance (view, *marked_cell) > 0) {
    paint_labels (cr, view, origin, is_top, nullptr);
    return;
  }

  const Label mark =
    lay_out_label (cr, view, origin, is_top ? marked_cell->column : marked_cell->row, is_top);

  paint_labels (cr, view, origin, is_top, &mark);
  gw_add_capsule (cr, mark.center, mark.width + view->font_size * 0.6, view->font_size * 1.2);
  gw_set_color (cr, palette->pointer);
  cairo_fill (cr);
  gw_set_color (cr, palette->floor);
  gw_show_number (cr, mark.center, mark.text.text);
}

/* The column axis name precedes its ruler. The row axis name is centered beside its ruler. */
static void
paint_axis_names (cairo_t *cr, const GwViewport *view, GwCoordinateSystem coordinates)
{
  const double size = view->font_size;
  g_autoptr (PangoLayout) column_label = gw_create_text_layout (
    cr, gw_coordinate_system_get_col_axis (coordinates), size, PANGO_WEIGHT_BOLD);
  g_autoptr (PangoLayout) row_label = gw_create_text_layout (
    cr, gw_coordinate_system_get_row_axis (coordinates), size, PANGO_WEIGHT_BOLD);
  const GwPoint row_label_center = { view->visible_area.x - view->content_area.x + size * 0.55,
                                     view->visible_area.y + view->visible_area.height / 2 };
  int width;
  int height;

  pango_layout_get_pixel_size (column_label, &width, &height);
  cairo_move_to (cr, view->visible_area.x - width - size * 0.5,
                 round (view->visible_area.y - size * 0.8 - height / 2.0));
  pango_cairo_show_layout (cr, column_label);

  pango_layout_get_pixel_size (row_label, &width, &height);
  cairo_save (cr);
  cairo_translate (cr, round (row_label_center.x), round (row_label_center.y));
  if (width > size * 1.2)
    cairo_rotate (cr, -G_PI / 2);
  cairo_move_to (cr, round (-width / 2.0), round (-height / 2.0));
  pango_cairo_update_layout (cr, row_label);
  pango_cairo_show_layout (cr, row_label);
  cairo_restore (cr);
  cairo_new_path (cr);
}

void
gw_paint_rulers (cairo_t *cr, const GwViewport *view, GwCoordinateSystem coordinates,
                 const GwCell *marked_cell, const GwPalette *palette)
{
  const int32_t origin = gw_coordinate_system_get_origin (coordinates);

  gw_set_color (cr, palette->dim_text);
  paint_axis_names (cr, view, coordinates);
  gw_use_number_font (cr, view->font_size, PANGO_WEIGHT_NORMAL);
  paint_ruler (cr, view, origin, true, marked_cell, palette);
  paint_ruler (cr, view, origin, false, marked_cell, palette);
}
