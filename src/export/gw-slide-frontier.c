#include "export/gw-slide-frontier.h"

#include "describe/gw-frontier-entry-text.h"
#include "describe/gw-search-strings.h"
#include "export/gw-slide-text.h"
#include "render/gw-queue-layout.h"
#include "render/gw-queue-section.h"
#include "render/gw-shapes.h"

#include <glib/gi18n.h>

constexpr double TITLE_HEIGHT = 40.0;
constexpr double CAPTION_HEIGHT = 26.0;
constexpr double ROW_HEIGHT = 34.0;
constexpr double MARKER_HEIGHT = 26.0;
constexpr double PADDING = 10.0;
constexpr double CHIP_FONT_SIZE = 17.0;
constexpr double CHIP_MARGIN = 2.0;
constexpr double CHIP_RADIUS = 6.0;

typedef struct {
  cairo_t *cr;
  const GwScene *scene;
  GwRectangle free_area; /* The area below the last allocated band. */
  GwQueueSection *section;
  GwColor entry_color;
} ListPainter;

/* Fills @band with @color mixed in by @tint. Returns @band minus its padding. */
static GwRectangle
fill_band (const ListPainter *self, GwRectangle band, GwColor color, double tint)
{
  if (tint > 0) {
    cairo_rectangle (self->cr, band.x, band.y, band.width, band.height);
    gw_set_color (self->cr, gw_color_mix (self->scene->palette->floor, color, tint));
    cairo_fill (self->cr);
  }
  return (GwRectangle){ band.x + PADDING, band.y, band.width - 2 * PADDING, band.height };
}

/* Allocates @height from the top of the free area, and passes it to fill_band(). */
static GwRectangle
allocate_band (ListPainter *self, double height, GwColor color, double tint)
{
  const GwRectangle band = { self->free_area.x, self->free_area.y, self->free_area.width, height };

  self->free_area.y += height;
  self->free_area.height -= height;
  return fill_band (self, band, color, tint);
}

static void
advance_box (GwRectangle *box, double width)
{
  box->x += width + PADDING;
  box->width -= width + PADDING;
}

static void
paint_marker (const ListPainter *self, const char *text, GwRectangle *box)
{
  const GwPalette *palette = self->scene->palette;
  g_autoptr (PangoLayout) layout = gw_create_text_layout (self->cr, text, 16, PANGO_WEIGHT_BOLD);
  GwRectangle marker = *box;
  int width;

  pango_layout_get_pixel_size (layout, &width, nullptr);
  marker.width = MAX (36, width + 14);
  cairo_save (self->cr);
  cairo_move_to (self->cr, marker.x + MARKER_HEIGHT / 2, marker.y + marker.height / 2);
  cairo_rel_line_to (self->cr, marker.width - MARKER_HEIGHT, 0);
  cairo_set_line_width (self->cr, MARKER_HEIGHT);
  cairo_set_line_cap (self->cr, CAIRO_LINE_CAP_ROUND);
  gw_set_color (self->cr, self->entry_color);
  cairo_stroke (self->cr);
  cairo_restore (self->cr);
  gw_show_line (self->cr, text, (GwTextStyle){ 16, palette->on_frontier, true, 0.5 }, marker);
  advance_box (box, marker.width);
}

static void
paint_row (const ListPainter *self, uint32_t row, GwRectangle band)
{
  const GwPalette *palette = self->scene->palette;
  g_auto (GwFrontierEntryText) entry_text = gw_describe_row (
    self->scene->state, self->section->first_index + row, self->scene->coordinates);
  GwRectangle box =
    fill_band (self, band, self->entry_color, entry_text.change != GW_ENTRY_UNCHANGED ? 0.16 : 0);
  const GwTextStyle tag = { 14, entry_text.is_repeat ? palette->goal : palette->current, true, 0 };
  const GwTextStyle detail = { 16, palette->dim_text, false, 1 };

  paint_marker (self, entry_text.key.text, &box);
  advance_box (&box, gw_show_line (self->cr, entry_text.cell.text,
                                   (GwTextStyle){ 19, palette->text, true, 0 }, box));
  if (entry_text.tag != nullptr)
    advance_box (&box, gw_show_line (self->cr, entry_text.tag, tag, box));
  if (box.width > 0)
    box.width -= gw_show_line (self->cr, entry_text.parent, detail, box) + 1.5 * PADDING;
  if (entry_text.sum != nullptr && box.width > 4 * PADDING)
    gw_show_line (self->cr, entry_text.sum, (GwTextStyle){ 16, palette->text, false, 1 }, box);
}

static void
paint_gap (const ListPainter *self, uint32_t n_hidden, GwRectangle box)
{
  g_autofree char *text = gw_describe_hidden_rows (n_hidden);

  gw_show_line (self->cr, text, (GwTextStyle){ 16, self->scene->palette->dim_text, false, 0.5 },
                box);
}

static void
add_chip_outline (cairo_t *cr, GwRectangle box)
{
  gw_add_rounded_box (cr, (GwPoint){ box.x + box.width / 2, box.y + box.height / 2 },
                      box.width - 2 * CHIP_MARGIN, box.height - 2 * CHIP_MARGIN, CHIP_RADIUS);
}

static void
paint_chip_background (const ListPainter *self, const GwFrontierEntryText *entry_text,
                       GwRectangle box)
{
  const GwPalette *palette = self->scene->palette;
  cairo_t *cr = self->cr;

  cairo_save (cr);
  add_chip_outline (cr, box);
  gw_set_color (cr, entry_text->is_repeat ? palette->goal : self->entry_color);
  cairo_fill_preserve (cr);
  cairo_clip (cr);
  if (entry_text->is_next) {
    cairo_rectangle (cr, box.x, box.y + box.height - CHIP_MARGIN - 5, box.width, 5);
    gw_set_color (cr, palette->current);
    cairo_fill (cr);
  }
  if (entry_text->change != GW_ENTRY_UNCHANGED) {
    add_chip_outline (cr, box);
    cairo_set_dash (cr, (double[]){ 5, 3 }, entry_text->change == GW_ENTRY_REPLACED ? 2 : 0, 0);
    cairo_set_line_width (cr, 4); /* The outer half is clipped. */
    gw_set_color (cr, palette->on_frontier);
    cairo_stroke (cr);
  }
  cairo_restore (cr);
}

/* The boxes of @item are in the coordinates of the slide. */
static void
paint_chip (const ListPainter *self, GwQueueItem item, GwQueueStyle style)
{
  const GwPalette *palette = self->scene->palette;
  g_auto (GwFrontierEntryText) entry_text = gw_describe_row (
    self->scene->state, self->section->first_index + item.range.row, self->scene->coordinates);
  const bool is_packed = style == GW_QUEUE_STYLE_PACKED_CHIPS;
  const GwSmallString cell =
    is_packed ? gw_abbreviate_cell (entry_text.cell.text) : entry_text.cell;
  const GwColor color = entry_text.is_repeat ? palette->floor : palette->on_frontier;

  paint_chip_background (self, &entry_text, item.box);
  gw_show_line (self->cr, cell.text, (GwTextStyle){ CHIP_FONT_SIZE, color, true, 0.5 }, item.box);
  if (item.key_box.width > 0) {
    g_autofree char *heading =
      gw_describe_key_heading (gw_search_config_get_traits (&self->scene->problem->config),
                               self->scene->problem->config.finds_components, entry_text.key.text);

    gw_show_line (self->cr, is_packed ? entry_text.key.text : heading,
                  (GwTextStyle){ 16, palette->dim_text, is_packed, is_packed ? 0.7 : 1 },
                  item.key_box);
  }
}

static GwQueueLayout
compute_layout (const ListPainter *self)
{
  const GwScene *scene = self->scene;
  const GwSearchConfig *config = &scene->problem->config;
  g_autoptr (PangoLayout) text_layout =
    gw_create_text_layout (self->cr, "", CHIP_FONT_SIZE, PANGO_WEIGHT_BOLD);
  const GwQueueContent content = {
    .entry_count = self->section->row_count,
    .pinned = self->section->pinned_rows,
    .pinned_count = self->section->pinned_count,
    .chips = { gw_queue_section_get_entry, self->section, gw_search_config_get_traits (config),
               scene->coordinates, gw_get_component_key (scene->state) },
  };
  GwQueueMetrics metrics = {
    .width = (int) self->free_area.width,
    .height = (int) (self->free_area.height - CAPTION_HEIGHT),
    .line_height = (int) ROW_HEIGHT,
    .heading_height = (int) CAPTION_HEIGHT,
    .padding = (int) PADDING,
  };

  gw_queue_metrics_measure_text (&metrics, text_layout, &content,
                                 gw_search_config_get_front_caption (config));
  return gw_queue_layout_compute (&content, &metrics);
}

static GwRectangle
translate_box (GwRectangle box, GwRectangle origin)
{
  return (GwRectangle){ origin.x + box.x, origin.y + box.y, box.width, box.height };
}

static void
paint_items (ListPainter *self)
{
  g_auto (GwQueueLayout) layout = compute_layout (self);

  for (uint32_t i = 0; i < layout.items->len; i++) {
    GwQueueItem item = g_array_index (layout.items, GwQueueItem, i);

    item.box = translate_box (item.box, self->free_area);
    item.key_box = translate_box (item.key_box, self->free_area);
    if (item.range.n_hidden > 0)
      paint_gap (self, item.range.n_hidden, item.box);
    else if (layout.style == GW_QUEUE_STYLE_ROWS)
      paint_row (self, item.range.row, item.box);
    else
      paint_chip (self, item, layout.style);
  }
  allocate_band (self, MAX (layout.height, ROW_HEIGHT), 0, 0);
}

static void
paint_end_caption (ListPainter *self, const char *text)
{
  const GwPalette *palette = self->scene->palette;

  gw_show_line (self->cr, text, (GwTextStyle){ 14, palette->dim_text, true, 0 },
                allocate_band (self, CAPTION_HEIGHT, palette->line, 0.45));
}

static void
paint_section (cairo_t *cr, const GwScene *scene, GwQueueSection *section, GwRectangle area)
{
  const GwPalette *palette = scene->palette;
  const GwSearchConfig *config = &scene->problem->config;
  const GwFrontierKind kind = gw_search_config_get_traits (config).frontier;
  ListPainter self = { cr, scene, area, section,
                       section->is_from_goal ? palette->frontier_from_goal : palette->frontier };
  GwRectangle title = allocate_band (&self, TITLE_HEIGHT, 0, 0);
  const double top = self.free_area.y;
  g_autofree char *count = gw_describe_row_count (section->row_count);

  gw_show_line (cr, count, (GwTextStyle){ 17, palette->dim_text, false, 1 }, title);
  advance_box (
    &title, gw_show_line (cr, section->title, (GwTextStyle){ 22, palette->text, true, 0 }, title));
  if (section->has_turn)
    gw_show_line (cr, _ ("next"), (GwTextStyle){ 17, palette->current, true, 0 }, title);

  paint_end_caption (&self, gw_search_config_get_front_caption (config));
  paint_items (&self);
  paint_end_caption (&self, gw_frontier_get_back_caption (kind));

  cairo_rectangle (cr, area.x + 0.5, top + 0.5, area.width - 1, self.free_area.y - top - 1);
  gw_set_color (cr, palette->line);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);
}

void
gw_paint_slide_frontier (cairo_t *cr, const GwScene *scene, GwRectangle area)
{
  const uint32_t section_count = gw_count_queue_sections (scene->problem);

  if (scene->problem->config.finds_components) {
    g_autofree char *count_text = gw_describe_component_count (scene->state);

    gw_show_line (cr, count_text, (GwTextStyle){ 22, scene->palette->text, true, 0 },
                  (GwRectangle){ area.x + PADDING, area.y, area.width - PADDING, TITLE_HEIGHT });
    area.y += TITLE_HEIGHT;
    area.height -= TITLE_HEIGHT;
  }

  area.height = (int) (area.height / section_count);
  for (uint32_t i = 0; i < section_count; i++, area.y += area.height) {
    GwQueueSection section = gw_queue_section_create (scene->problem, scene->state, i);

    paint_section (cr, scene, &section, area);
  }
}
