#include "worksheet/gw-worksheet-pages.h"

#include "describe/gw-search-strings.h"
#include "render/gw-scene.h"

#include <cairo-pdf.h>
#include <glib/gi18n.h>

static constexpr GwColor BLACK = 0x000000;
static constexpr GwColor WHITE = 0xffffff;
static constexpr GwColor HEADING_GRAY = 0xe6e6e6;
static constexpr double THIN_LINE = 0.5;
static constexpr double PADDING = 4.0;
static constexpr double MIN_FONT_SIZE = 5.0;

/* GwScene snaps to whole pixels, so it is drawn at this many pixels per point. */
static constexpr double SCENE_SCALE = 3.0;

typedef struct {
  double size; /* Text that does not fit its area is made smaller. */
  PangoWeight weight;
  PangoAlignment alignment;
  bool is_list; /* Its paragraphs start with bullets. */
} TextStyle;

static const TextStyle title_style = { 15, PANGO_WEIGHT_BOLD, PANGO_ALIGN_LEFT, false };
static const TextStyle code_style = { 15, PANGO_WEIGHT_BOLD, PANGO_ALIGN_RIGHT, false };
static const TextStyle caption_style = { 9, PANGO_WEIGHT_BOLD, PANGO_ALIGN_LEFT, false };
static const TextStyle plain_style = { 10, PANGO_WEIGHT_NORMAL, PANGO_ALIGN_LEFT, false };
static const TextStyle rules_style = { 10, PANGO_WEIGHT_NORMAL, PANGO_ALIGN_LEFT, true };
static const TextStyle note_style = { 8, PANGO_WEIGHT_NORMAL, PANGO_ALIGN_LEFT, false };
static const TextStyle number_style = { 10, PANGO_WEIGHT_NORMAL, PANGO_ALIGN_RIGHT, false };
static const TextStyle page_number_style = { 8, PANGO_WEIGHT_NORMAL, PANGO_ALIGN_RIGHT, false };

typedef struct {
  const GwWorksheetLayout *layout;
  cairo_t *cr;
  PangoLayout *text_layout;
  uint32_t sheet_index;
  uint32_t index; /* Within the sheet, from 0. */
  GwSearchTrace *trace;
  bool is_key;
} Page;

/* Returns the height of the text. */
static double
set_font (PangoLayout *text_layout, TextStyle style)
{
  g_autoptr (PangoFontDescription) font =
    pango_font_description_copy (pango_layout_get_font_description (text_layout));
  int height;

  pango_font_description_set_absolute_size (font, style.size * PANGO_SCALE);
  pango_font_description_set_weight (font, style.weight);
  pango_layout_set_font_description (text_layout, font);
  pango_layout_set_indent (text_layout,
                           style.is_list ? pango_units_from_double (-0.65 * style.size) : 0);
  pango_layout_get_size (text_layout, nullptr, &height);
  return pango_units_to_double (height);
}

/* Centers @text between the top and the bottom of @area. */
static void
draw_text (const Page *page, const char *text, GwRectangle area, TextStyle style)
{
  double height;

  pango_layout_set_text (page->text_layout, text, -1);
  pango_layout_set_width (page->text_layout, pango_units_from_double (area.width));
  pango_layout_set_alignment (page->text_layout, style.alignment);
  while ((height = set_font (page->text_layout, style)) > area.height && style.size > MIN_FONT_SIZE)
    style.size -= 0.5;

  cairo_move_to (page->cr, area.x, area.y + (area.height - height) / 2);
  pango_cairo_show_layout (page->cr, page->text_layout);
  cairo_new_path (page->cr);
}

static void
draw_line (cairo_t *cr, double x, double y, double width, double height)
{
  cairo_move_to (cr, x, y);
  cairo_rel_line_to (cr, width, height);
  cairo_stroke (cr);
}

static void
paint_header (const Page *page)
{
  const GwRectangle area = page->layout->header;
  const GwRectangle first_line = { area.x, area.y, area.width, area.height / 2 };
  const GwRectangle second_line = { area.x, area.y + first_line.height + 4, area.width,
                                    first_line.height - 4 };
  const GwSearchConfig *config = &gw_search_trace_get_problem (page->trace)->config;
  g_autofree char *title =
    g_strdup_printf (page->is_key ? _ ("Answer key: %s") : _ ("Worksheet: %s"),
                     gw_algorithm_get_title (config->algorithm));
  const GwWorksheetSet *worksheet_set = page->layout->worksheet_set;
  g_autofree char *code =
    g_strdup_printf (_ ("Code %s"), worksheet_set->items[page->sheet_index].code.text);
  g_autofree char *variant_label = g_strdup_printf (_ ("Variant %u"), page->sheet_index + 1);
  g_autofree char *legend = g_strdup_printf (
    "%s · %s", gw_algorithm_explain_numbers (config->algorithm),
    _ ("Arrows point to the parent · Cells with a rounded square are still in the frontier"));
  PangoRectangle name_extents;

  draw_text (page, title, first_line, title_style);
  draw_text (page, code, first_line, code_style);
  if (!page->is_key) {
    if (worksheet_set->are_variants) /* The answer key has the same order. */
      draw_text (page, variant_label, second_line, number_style);
    draw_text (page, _ ("Name"), second_line, plain_style);
    pango_layout_get_pixel_extents (page->text_layout, nullptr, &name_extents);
    draw_line (page->cr, area.x + name_extents.width + PADDING, area.y + area.height - 1,
               area.width * 0.6, 0);
  } else if (page->index == 0) {
    draw_text (page, legend, second_line, note_style);
  }
}

static void
paint_footer (const Page *page)
{
  const GwWorksheetSet *worksheet_set = page->layout->worksheet_set;
  g_autofree char *variant =
    g_strdup_printf (_ ("Variant %u of %u, from seed %u"), page->sheet_index + 1,
                     worksheet_set->length, worksheet_set->seed);
  g_autofree char *page_label =
    g_strdup_printf (_ ("Page %u of %u"), page->index + 1, page->layout->pages_per_sheet);

  if (!page->is_key)
    draw_text (page, _ ("The first row is done for you. You will not need every row."),
               page->layout->footer, note_style);
  else if (worksheet_set->are_variants)
    draw_text (page, variant, page->layout->footer, note_style);
  if (page->layout->pages_per_sheet > 1)
    draw_text (page, page_label, page->layout->footer, page_number_style);
}

static bool
has_weighted_goal (const GwProblem *problem)
{
  for (uint32_t i = 0; i < problem->n_goals; i++) {
    if (gw_grid_get_cost (problem->grid, problem->goals[i]) > GW_FLOOR)
      return true;
  }
  return false;
}

static void
paint_grid (const Page *page)
{
  const GwRectangle area = page->layout->grid;
  const GwProblem *problem = gw_search_trace_get_problem (page->trace);
  g_autoptr (GwStepState) final_state =
    page->is_key ? gw_step_state_new (page->trace, UINT32_MAX) : nullptr;
  GwScene scene = {
    .problem = problem,
    .state = final_state,
    .coordinates = page->layout->worksheet_set->coordinates,
    .palette = gw_palette_get_monochrome (),
    .view = gw_viewport_make (problem->grid, area.width * SCENE_SCALE, area.height * SCENE_SCALE,
                              9 * SCENE_SCALE, (GwCamera){}),
  };
  const GwRectangle visible_area = scene.view.visible_area;

  /* A minimum font size moves cost labels to the cell center, where G would cover one. */
  if (!page->is_key && !has_weighted_goal (problem))
    scene.min_font_size = scene.view.cell_size / 4;

  cairo_save (page->cr);
  cairo_translate (page->cr, area.x, area.y);
  cairo_scale (page->cr, 1 / SCENE_SCALE, 1 / SCENE_SCALE);
  gw_scene_paint (&scene, page->cr);

  /* The scene's grid lines are too light to photocopy. */
  cairo_set_line_width (page->cr, THIN_LINE * SCENE_SCALE);
  for (int32_t row = 0; row <= problem->grid->row_count; row++)
    draw_line (page->cr, visible_area.x, visible_area.y + row * scene.view.cell_size,
               visible_area.width, 0);
  for (int32_t column = 0; column <= problem->grid->column_count; column++)
    draw_line (page->cr, visible_area.x + column * scene.view.cell_size, visible_area.y, 0,
               visible_area.height);
  cairo_restore (page->cr);
}

static GwRectangle
get_table_cell_area (const GwWorksheetLayout *layout, GwWorksheetColumn column, double top,
                     double height)
{
  return (GwRectangle){ layout->edges[column] + PADDING, top,
                        layout->edges[column + 1] - layout->edges[column] - 1.5 * PADDING, height };
}

static void
paint_row (const Page *page, uint32_t step, double top)
{
  const GwWorksheetLayout *layout = page->layout;

  if (!page->is_key && step > 1) {
    draw_text (page, gw_format_count (step).text,
               get_table_cell_area (layout, GW_COLUMN_STEP, top, layout->row_height), plain_style);
    return;
  }
  for (GwWorksheetColumn column = 0; column < layout->n_columns; column++) {
    g_autofree char *answer =
      gw_worksheet_set_get_answer (layout->worksheet_set, page->sheet_index, step, column);

    draw_text (page, answer, get_table_cell_area (layout, column, top, layout->row_height),
               plain_style);
  }
}

static void
paint_table (const Page *page)
{
  const GwWorksheetLayout *layout = page->layout;
  const GwTablePage table_page = gw_worksheet_layout_get_table_page (layout, page->index);
  const uint32_t last_step =
    page->is_key ? gw_search_trace_get_step_count (page->trace) : UINT32_MAX;
  const double width = layout->header.width;
  double y = table_page.top + GW_TABLE_HEADING_HEIGHT;

  if (table_page.n_rows == 0 || table_page.first_step > last_step)
    return;

  cairo_rectangle (page->cr, layout->edges[0], table_page.top, width, GW_TABLE_HEADING_HEIGHT);
  gw_set_color (page->cr, HEADING_GRAY);
  cairo_fill_preserve (page->cr);
  gw_set_color (page->cr, BLACK);
  cairo_stroke (page->cr);
  for (GwWorksheetColumn column = 0; column < layout->n_columns; column++)
    draw_text (page, gw_worksheet_set_get_heading (layout->worksheet_set, column),
               get_table_cell_area (layout, column, table_page.top, GW_TABLE_HEADING_HEIGHT),
               caption_style);

  for (uint32_t i = 0; i < table_page.n_rows && table_page.first_step + i <= last_step; i++) {
    paint_row (page, table_page.first_step + i, y);
    y += layout->row_height;
    draw_line (page->cr, layout->edges[0], y, width, 0);
  }
  for (uint32_t i = 0; i <= layout->n_columns; i++)
    draw_line (page->cr, layout->edges[i], table_page.top, 0, y - table_page.top);
}

static void
paint_path (const Page *page)
{
  const GwRectangle area = page->layout->path;
  const GwRectangle caption = { area.x, area.y, area.width, 13 };
  const GwRectangle box = { area.x, area.y + caption.height, area.width,
                            area.height - caption.height - 1 };
  const GwProblem *problem = gw_search_trace_get_problem (page->trace);
  const GwPath *path = gw_search_trace_get_path (page->trace);
  g_autofree char *outcome =
    gw_describe_search_status (problem, gw_search_trace_get_status (page->trace),
                               gw_search_trace_get_step_count (page->trace), path);

  if (page->is_key) {
    draw_text (page, outcome, caption, caption_style);
  } else if (problem->n_goals > 0) {
    draw_text (page,
               _ ("The path from S to G, if there is one. To find it, go from G to the cell "
                  "that last added it, and so on back to S."),
               caption, caption_style);
    cairo_rectangle (page->cr, box.x, box.y, box.width, box.height);
    cairo_stroke (page->cr);
  }

  if (page->is_key && path != nullptr) {
    g_autofree char *cells =
      gw_describe_path (problem->grid, path, page->layout->worksheet_set->coordinates, UINT32_MAX);
    g_autoptr (GString) no_break_text = g_string_new (cells);

    g_string_replace (no_break_text, ", ", ",\u00a0", 0);
    draw_text (page, no_break_text->str, box, plain_style);
  }
}

/* Without hinting, lines break at the same words at every scale. */
static PangoLayout *
create_text_layout (cairo_t *cr)
{
  cairo_font_options_t *options = cairo_font_options_create ();
  PangoLayout *text_layout;

  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_NONE);
  cairo_set_font_options (cr, options);
  text_layout = gw_create_text_layout (cr, "", plain_style.size, plain_style.weight);
  pango_cairo_context_set_font_options (pango_layout_get_context (text_layout), options);
  pango_context_set_round_glyph_positions (pango_layout_get_context (text_layout), FALSE);
  cairo_font_options_destroy (options);
  return text_layout;
}

static void
paint_contents (const GwWorksheetLayout *layout, uint32_t page_index, cairo_t *cr)
{
  const uint32_t sheet_index = page_index / layout->pages_per_sheet;
  g_autoptr (PangoLayout) text_layout = create_text_layout (cr);
  const Page page = {
    .layout = layout,
    .cr = cr,
    .text_layout = text_layout,
    .sheet_index = sheet_index,
    .index = page_index % layout->pages_per_sheet,
    .trace = layout->worksheet_set->items[sheet_index].trace,
    .is_key = layout->part == GW_WORKSHEET_PART_KEY,
  };

  paint_header (&page);
  if (page.index == 0) {
    g_autofree char *rules = gw_worksheet_set_describe_rules (layout->worksheet_set, sheet_index);

    paint_grid (&page);
    draw_text (&page, rules, layout->rules_area, rules_style);
  }
  paint_table (&page);
  if (page.index + 1 == layout->pages_per_sheet)
    paint_path (&page);
  paint_footer (&page);
}

void
gw_worksheet_paint_page (const GwWorksheetLayout *layout, uint32_t page, cairo_t *cr, double width,
                         double height)
{
  const double scale = MIN (width / layout->width, height / layout->height);

  cairo_save (cr);
  cairo_translate (cr, (width - layout->width * scale) / 2, (height - layout->height * scale) / 2);
  cairo_scale (cr, scale, scale);
  cairo_rectangle (cr, 0, 0, layout->width, layout->height);
  gw_set_color (cr, WHITE);
  cairo_fill (cr);
  gw_set_color (cr, BLACK);
  cairo_set_line_width (cr, THIN_LINE);
  paint_contents (layout, page, cr);
  cairo_restore (cr);
}

static cairo_status_t
append_bytes (void *array, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (array, data, length);
  return CAIRO_STATUS_SUCCESS;
}

GBytes *
gw_worksheet_set_make_pdf (const GwWorksheetSet *worksheet_set, GwWorksheetPart part,
                           GwPaperSize paper)
{
  const GwWorksheetLayout layout = gw_worksheet_layout_make (worksheet_set, part, paper);
  GByteArray *pdf = g_byte_array_new ();
  cairo_surface_t *surface =
    cairo_pdf_surface_create_for_stream (append_bytes, pdf, layout.width, layout.height);
  cairo_t *cr = cairo_create (surface);

  for (uint32_t page = 0; page < gw_worksheet_layout_count_pages (&layout); page++) {
    gw_worksheet_paint_page (&layout, page, cr, layout.width, layout.height);
    cairo_show_page (cr);
  }
  cairo_destroy (cr);
  cairo_surface_finish (surface);
  cairo_surface_destroy (surface);
  return g_byte_array_free_to_bytes (pdf);
}
