/* Lays out and paints the legend of a GwScene. */

#include "render/gw-scene-legend-items.h"

#include <math.h>

/* The font shrinks by up to this factor to fit the essential items. */
constexpr double MIN_FONT_SCALE = 0.65;

/* A row is added only if the font would otherwise shrink by more than this factor. */
constexpr double WRAP_FONT_SCALE = 0.85;

constexpr size_t MAX_ROW_COUNT = 3;
constexpr double ROW_HEIGHT = 1.5; /* As a multiple of the font size. */

/* The space between items, as a fraction of the font size. */
constexpr double ITEM_GAP = 0.8;

/* The division of a legend into rows. Row N has the items from @starts[N] to @starts[N + 1]. */
typedef struct {
  size_t starts[MAX_ROW_COUNT + 1];
  size_t row_count;
} LegendRows;

static void
remove_visited_heading (GwLegend *self)
{
  self->item_count--;
  for (size_t i = self->visited_start; i < self->item_count; i++)
    self->items[i] = self->items[i + 1];
  self->visited_end = 0;
  self->badge_start--;
  self->badge_end--;
}

static void
paint_swatch (cairo_t *cr, const GwLegendItem *item, const GwPalette *palette, GwPoint center,
              double side)
{
  if (item->swatch == GW_SWATCH_BADGE) {
    gw_paint_badge (cr, item->badge, center, side * 0.55, palette);
    return;
  }

  gw_set_color (cr, item->color);
  if (item->swatch == GW_SWATCH_LINE) {
    cairo_rectangle (cr, center.x - side / 2, center.y - side / 8, side, side / 4);
    cairo_fill (cr);
    return;
  }

  if (item->swatch == GW_SWATCH_SHADES || item->swatch == GW_SWATCH_COMPONENTS) {
    for (uint32_t layer = 0; layer < GW_N_LAYER_SHADES; layer++) {
      const double offset = side * layer / GW_N_LAYER_SHADES;

      cairo_rectangle (cr, center.x - side / 2 + offset, center.y - side / 2, side - offset, side);
      gw_set_color (cr, item->swatch == GW_SWATCH_SHADES
                          ? gw_palette_get_layer_color (palette, layer)
                          : gw_palette_get_component_color (palette, layer));
      cairo_fill (cr);
    }
    gw_add_rounded_square (cr, center, side, 0);
  } else if (item->swatch == GW_SWATCH_GOAL_MARKER) {
    gw_add_octagon (cr, center, side * 1.08);
    cairo_fill_preserve (cr);
  } else if (item->swatch == GW_SWATCH_CORNER) {
    gw_add_corner_triangle (cr, (GwPoint){ center.x + side / 2, center.y - side / 2 }, side * 0.65);
    cairo_fill (cr);
    gw_add_rounded_square (cr, center, side, 0);
  } else {
    gw_add_rounded_square (cr, center, side, item->swatch == GW_SWATCH_MARKER ? side * 0.3 : 0);
    cairo_fill_preserve (cr);
  }
  gw_set_color_with_alpha (cr, palette->text, 0.25);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);

  if (item->swatch == GW_SWATCH_GOAL_SIDE) {
    gw_add_diamond (cr, (GwPoint){ center.x + side * 0.2, center.y + side * 0.2 }, side * 0.22);
    gw_set_color (cr, palette->goal);
    cairo_fill (cr);
  }
}

/* Returns the width of @item and its gap. Only measures if @center_left is nullptr. */
static double
paint_item (cairo_t *cr, const GwLegendItem *item, const GwPalette *palette, double font_size,
            const GwPoint *center_left)
{
  g_autoptr (PangoLayout) layout =
    gw_create_text_layout (cr, item->text, font_size, PANGO_WEIGHT_NORMAL);
  const double margin = font_size * ITEM_GAP / 2;
  const double indent = margin + (item->swatch != GW_SWATCH_NONE ? font_size * 1.35 : 0);
  int width;
  int height;

  pango_layout_get_pixel_size (layout, &width, &height);
  if (center_left != nullptr) {
    if (item->swatch != GW_SWATCH_NONE)
      paint_swatch (cr, item, palette,
                    (GwPoint){ center_left->x + margin + font_size / 2, center_left->y },
                    font_size);
    gw_set_color (cr, palette->dim_text);
    cairo_move_to (cr, round (center_left->x + indent), round (center_left->y - height / 2.0));
    pango_cairo_show_layout (cr, layout);
    cairo_new_path (cr);
  }
  return indent + width + margin;
}

/* Paints a rounded frame around @area. */
static void
paint_frame (cairo_t *cr, const GwPalette *palette, GwRectangle area)
{
  gw_add_rounded_box (cr, (GwPoint){ area.x + area.width / 2, area.y + area.height / 2 },
                      area.width, area.height, area.height / 4);
  gw_set_color_with_alpha (cr, palette->dim_text, 0.45);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);
}

/* Returns the width of the items of @self from @start to @end, with the margins of the frame. */
static double
measure_items (const GwLegend *self, cairo_t *cr, size_t start, size_t end, double font_size)
{
  double width = start <= self->visited_start && self->visited_start < MIN (end, self->visited_end)
                   ? font_size * ITEM_GAP
                   : 0;

  for (size_t i = start; i < end; i++)
    width += paint_item (cr, &self->items[i], nullptr, font_size, nullptr);
  return width;
}

/* Returns the end of the items of @self that stay in one row with the item at @index. */
static size_t
find_group_end (const GwLegend *self, size_t index, bool can_split_badges)
{
  if (index == self->visited_start && self->visited_end > index)
    return self->visited_end;
  if (index == self->badge_start && self->badge_end > index && !can_split_badges)
    return self->badge_end;
  return index + 1;
}

/* Divides @self into at most @max_row_count rows of @width, and omits the trailing items that do
 * not fit. */
static LegendRows
wrap_items (const GwLegend *self, cairo_t *cr, double width, double font_size, size_t max_row_count)
{
  LegendRows rows = {};

  for (size_t index = 0; index < self->item_count && rows.row_count < max_row_count;) {
    const bool is_last_row = rows.row_count + 1 == max_row_count;
    const size_t row_start = index;

    for (double row_width = 0; index < self->item_count;) {
      const size_t end = find_group_end (self, index, is_last_row || index == row_start);

      row_width += measure_items (self, cr, index, end, font_size);
      if (row_width > width)
        break;
      index = end;
    }
    if (index == row_start)
      break;
    rows.starts[++rows.row_count] = index;
  }
  return rows;
}

/* Returns whether the first @item_count items of @self fit in @row_count rows of @width. */
static bool
can_fit_items (const GwLegend *self, cairo_t *cr, size_t item_count, double width, double font_size,
               size_t row_count)
{
  const LegendRows rows = wrap_items (self, cr, width, font_size, row_count);

  return rows.starts[rows.row_count] >= item_count;
}

/* Returns the largest size up to @font_size at which the required items of @self fit in @row_count
 * rows of @width. The badges are required only if they fit at a legible size. */
static double
fit_font_size (const GwLegend *self, cairo_t *cr, double width, double font_size, size_t row_count)
{
  const double min_size = floor (font_size * MIN_FONT_SCALE);
  const double min_badge_size = row_count > 1 ? min_size : floor (font_size * WRAP_FONT_SCALE);
  const bool requires_badges =
    self->badge_end > self->essential_count &&
    can_fit_items (self, cr, self->badge_end, width, min_badge_size, row_count);
  const size_t item_count = requires_badges ? self->badge_end : self->essential_count;
  double size = font_size;

  while (size > min_size && !can_fit_items (self, cr, item_count, width, size, row_count))
    size = ceil (size) - 1;
  return size;
}

double
gw_scene_measure_legend_height (const GwScene *self, double width, double font_size)
{
  /* The state is nullptr during a long search, which must not change the height. */
  const GwLegend legend = gw_legend_build (self, self->position.tag != GW_CODE_NONE);
  const double min_size = floor (font_size * WRAP_FONT_SCALE);
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_A8, 1, 1);
  cairo_t *cr = cairo_create (surface);
  size_t row_count = 1;

  while (row_count < MAX_ROW_COUNT &&
         !can_fit_items (&legend, cr, legend.badge_end, width, min_size, row_count))
    row_count++;
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return ceil ((double) row_count * font_size * ROW_HEIGHT);
}

/* Paints the items of @self from @start to @end, centered in @area. */
static void
paint_row (const GwLegend *self, cairo_t *cr, const GwPalette *palette, size_t start, size_t end,
           GwRectangle area, double font_size)
{
  const double frame_height = floor (MIN (font_size * 1.6, area.height - 2));
  GwPoint position = { area.x + (area.width - measure_items (self, cr, start, end, font_size)) / 2,
                       area.y + area.height / 2 };
  double frame_x = 0;

  for (size_t i = start; i < end; i++) {
    if (i == self->visited_start && self->visited_end > i) {
      position.x += font_size * ITEM_GAP / 2;
      frame_x = round (position.x) + 0.5;
    }
    position.x += paint_item (cr, &self->items[i], palette, font_size, &position);
    if (i + 1 == self->visited_end) {
      paint_frame (cr, palette,
                   (GwRectangle){ frame_x, floor (position.y - frame_height / 2) + 0.5,
                                  round (position.x - frame_x), frame_height });
      position.x += font_size * ITEM_GAP / 2;
    }
  }
}

void
gw_scene_paint_legend (const GwScene *self, cairo_t *cr, GwRectangle area, double font_size)
{
  const size_t max_row_count =
    CLAMP ((size_t) (area.height / (font_size * ROW_HEIGHT)), 1, MAX_ROW_COUNT);
  GwLegend legend = gw_legend_build (self, gw_scene_has_badges (self));
  const double size = fit_font_size (&legend, cr, area.width, font_size, max_row_count);
  LegendRows rows = wrap_items (&legend, cr, area.width, size, max_row_count);

  /* An incomplete list would misstate what "visited" covers. */
  if (rows.starts[rows.row_count] < legend.visited_end) {
    remove_visited_heading (&legend);
    rows = wrap_items (&legend, cr, area.width, size, max_row_count);
  }

  area.height /= (double) max_row_count;
  for (size_t row = 0; row < rows.row_count; row++) {
    paint_row (&legend, cr, self->palette, rows.starts[row], rows.starts[row + 1], area, size);
    area.y += area.height;
  }
}
