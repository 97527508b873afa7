#include "render/gw-answer-layer.h"

#include "render/gw-scene-private.h"

#include <math.h>

/* White text has a contrast of at least 4.5:1 on both. */
constexpr GwColor INCORRECT_COLOR = 0xd41f2c;
constexpr GwColor CORRECT_COLOR = 0x1b8049;
constexpr GwColor WHITE = 0xffffff;

constexpr double MIN_LABELED_CELL_SIZE = 16.0;
constexpr double MIN_FONT_SIZE = 7.0;
constexpr double MIN_MARK_SIZE = 12.0;

/* How often a cell occurs in the list, and its first position, from 1. */
typedef struct {
  uint32_t count;
  uint32_t first_step;
} Occurrences;

static bool
is_visible (const GwScene *scene, GwCell cell)
{
  return gw_grid_contains (scene->problem->grid, cell) &&
         gw_viewport_measure_offscreen_distance (&scene->view, cell) == 0;
}

/* Returns the center of @cell, or the nearest point of the grid's border if it is off the grid. */
static GwPoint
get_clamped_center (const GwViewport *view, GwCell cell)
{
  return (GwPoint){
    view->origin.x + CLAMP (cell.column + 0.5, 0, view->column_count) * view->cell_size,
    view->origin.y + CLAMP (cell.row + 0.5, 0, view->row_count) * view->cell_size,
  };
}

static void
fill_cell (const GwScene *scene, cairo_t *cr, GwCell cell, GwColor color)
{
  const double size = scene->view.cell_size;
  const double inset = size >= GW_MIN_SHAPE_CELL_SIZE;

  if (!is_visible (scene, cell))
    return;

  /* A wall remains visible around the fill. */
  const double margin = gw_grid_is_open (scene->problem->grid, cell) ? 0 : floor (size * 0.18);
  const double side = MAX (1, size - inset - 2 * margin);

  cairo_rectangle (cr, scene->view.origin.x + cell.column * size + inset + margin,
                   scene->view.origin.y + cell.row * size + inset + margin, side, side);
  gw_set_color (cr, color);
  cairo_fill (cr);
}

static void
stroke_path (const GwAnswerLayer *self, const GwScene *scene, cairo_t *cr)
{
  for (uint32_t i = 1; i < self->cell_count; i++) {
    const GwPoint from = get_clamped_center (&scene->view, self->cells[i - 1]);
    const GwPoint to = get_clamped_center (&scene->view, self->cells[i]);

    if (i == 1)
      cairo_move_to (cr, from.x, from.y);
    cairo_line_to (cr, to.x, to.y);
  }
  cairo_save (cr);
  gw_set_color (cr, scene->palette->goal);
  cairo_set_line_width (cr, MAX (2.5, scene->view.cell_size * 0.14));
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_stroke (cr);
  cairo_restore (cr);
}

static void
paint_underlay (const GwScene *scene, cairo_t *cr, const void *data)
{
  const GwAnswerLayer *self = data;

  for (uint32_t i = 0; i < self->cell_count; i++)
    fill_cell (scene, cr, self->cells[i], scene->palette->closed);
  if (self->kind == GW_ANSWER_LAYER_DEQUEUES && self->cell_count > 0)
    fill_cell (scene, cr, self->cells[self->cell_count - 1], scene->palette->current);
  if (self->kind == GW_ANSWER_LAYER_PATH)
    stroke_path (self, scene, cr);
}

/* Draws @text around @center, in @font_size or the smaller size at which it fits @max_width. */
static void
show_fitted_text (cairo_t *cr, GwPoint center, const char *text, double font_size, double max_width)
{
  gw_use_number_font (cr, font_size, PANGO_WEIGHT_BOLD);
  font_size = floor (font_size * MIN (1, max_width / gw_measure_number (cr, text)));
  if (font_size >= MIN_FONT_SIZE) {
    gw_use_number_font (cr, font_size, PANGO_WEIGHT_BOLD);
    gw_show_number (cr, center, text);
  }
}

/* Draws @text in @cell, in @color unless @cell is an endpoint. */
static void
paint_label (const GwScene *scene, cairo_t *cr, GwCell cell, const char *text, GwColor color)
{
  const double size = scene->view.cell_size;
  const GwPoint center = gw_viewport_get_center (&scene->view, cell);
  const bool is_start = gw_problem_is_start (scene->problem, cell);

  /* The disk covers the endpoint's own letter. */
  if (is_start || gw_problem_is_goal (scene->problem, cell)) {
    gw_add_circle (cr, center, size * 0.29);
    gw_set_color (cr, is_start ? scene->palette->start : scene->palette->goal);
    cairo_fill (cr);
    color = is_start ? scene->palette->on_start : scene->palette->on_goal;
  }
  gw_set_color (cr, color);
  show_fitted_text (cr, center, text, MAX (9, size * 0.34), size * 0.7);
}

static void
paint_repeat_count (const GwScene *scene, cairo_t *cr, GwCell cell, uint32_t count)
{
  const double size = scene->view.cell_size;
  const GwPoint cell_center = gw_viewport_get_center (&scene->view, cell);
  const GwPoint center = { cell_center.x + size * 0.22, cell_center.y + size * 0.34 };
  g_autofree char *text = g_strdup_printf ("×%u", count);

  gw_add_capsule (cr, center, size * 0.5, size * 0.26);
  gw_set_color (cr, INCORRECT_COLOR);
  cairo_fill (cr);
  gw_set_color (cr, WHITE);
  show_fitted_text (cr, center, text, size * 0.22, size * 0.44);
}

static size_t
get_visible_index (const GwViewport *view, GwCell cell)
{
  return (size_t) (cell.row - view->first.row) * (size_t) (view->end.column - view->first.column) +
         (size_t) (cell.column - view->first.column);
}

static void
paint_dequeue_steps (const GwAnswerLayer *self, const GwScene *scene, cairo_t *cr)
{
  const GwViewport *view = &scene->view;
  g_autofree Occurrences *table = g_new0 (Occurrences, get_visible_index (view, view->end));

  for (uint32_t i = 0; i < self->cell_count; i++) {
    if (is_visible (scene, self->cells[i])) {
      Occurrences *occurrences = &table[get_visible_index (view, self->cells[i])];

      if (occurrences->count++ == 0)
        occurrences->first_step = i + 1;
    }
  }
  GW_FOR_EACH_CELL_IN_VIEW (cell, view) {
    const Occurrences occurrences = table[get_visible_index (view, cell)];

    if (occurrences.count > 0 && !gw_problem_is_start (scene->problem, cell))
      paint_label (scene, cr, cell, gw_format_cost (occurrences.first_step * GW_COST_ONE).text,
                   gw_cell_equal (cell, self->cells[self->cell_count - 1])
                     ? scene->palette->on_current
                     : scene->palette->text);
    if (occurrences.count > 1)
      paint_repeat_count (scene, cr, cell, occurrences.count);
  }
}

static void
paint_numbers (const GwAnswerLayer *self, const GwScene *scene, cairo_t *cr)
{
  GW_FOR_EACH_CELL_IN_VIEW (cell, &scene->view) {
    const double number = self->numbers[gw_grid_cell_to_index (scene->problem->grid, cell)];

    if (number >= 0)
      paint_label (scene, cr, cell,
                   gw_format_brief_cost ((GwCost) round (number * (double) GW_COST_ONE)).text,
                   scene->palette->text);
  }
}

/* Paints a disk around @center with a cross if @is_incorrect, and otherwise with a check mark. */
static void
paint_verdict_badge (cairo_t *cr, GwPoint center, double radius, bool is_incorrect)
{
  const double arm = radius * 0.42;

  gw_add_circle (cr, center, radius);
  gw_set_color (cr, is_incorrect ? INCORRECT_COLOR : CORRECT_COLOR);
  cairo_fill (cr);
  if (is_incorrect) {
    cairo_move_to (cr, center.x - arm, center.y - arm);
    cairo_line_to (cr, center.x + arm, center.y + arm);
    cairo_move_to (cr, center.x - arm, center.y + arm);
  } else {
    cairo_move_to (cr, center.x - arm * 1.2, center.y);
    cairo_line_to (cr, center.x - arm * 0.3, center.y + arm);
  }
  cairo_line_to (cr, center.x + arm, center.y - arm);
  gw_set_color (cr, WHITE);
  cairo_set_line_width (cr, MAX (1.5, radius * 0.24));
  cairo_stroke (cr);
}

static double
get_badge_radius (const GwViewport *view)
{
  return CLAMP (view->cell_size * 0.16, 5, 13);
}

/* Paints a cross just inside the grid's border, beside @cell, unless @cell is on the grid. */
static void
paint_off_grid_cell (const GwScene *scene, cairo_t *cr, GwCell cell)
{
  const GwViewport *view = &scene->view;
  const double radius = get_badge_radius (view);
  const GwPoint center = get_clamped_center (view, cell);

  if (!gw_grid_contains (scene->problem->grid, cell))
    paint_verdict_badge (
      cr,
      (GwPoint){ CLAMP (center.x, view->origin.x + radius,
                        view->origin.x + view->column_count * view->cell_size - radius),
                 CLAMP (center.y, view->origin.y + radius,
                        view->origin.y + view->row_count * view->cell_size - radius) },
      radius, true);
}

static void
paint_marked_cell (const GwAnswerLayer *self, const GwViewport *view, cairo_t *cr)
{
  const double line_width = CLAMP (view->cell_size * 0.08, 2, 5);
  const double side = MAX (view->cell_size - line_width, MIN_MARK_SIZE);
  const double radius = get_badge_radius (view);
  const double offset = view->cell_size >= 2 * MIN_MARK_SIZE ? side / 2 - radius * 0.7 : side / 2;
  const GwPoint center = gw_viewport_get_center (view, self->marked_cell);

  gw_add_rounded_square (cr, center, side, 3);
  gw_set_color (cr, self->is_incorrect ? INCORRECT_COLOR : CORRECT_COLOR);
  cairo_set_line_width (cr, line_width);
  cairo_stroke (cr);
  paint_verdict_badge (cr, (GwPoint){ center.x + offset, center.y - offset }, radius,
                       self->is_incorrect);
}

void
gw_answer_layer_paint (const GwAnswerLayer *self, GwScene scene, cairo_t *cr)
{
  const GwSceneUnderlay underlay = { .paint = paint_underlay, .data = self };
  const GwRectangle area = scene.view.content_area;
  const bool has_labels = scene.view.cell_size >= MIN_LABELED_CELL_SIZE;

  if (self->kind != GW_ANSWER_LAYER_SEARCH)
    scene.options = (GwViewOptions){ .numbers = GW_NUMBERS_ORDER };
  if (self->kind >= GW_ANSWER_LAYER_DEQUEUES) {
    scene.problem = self->problem;
    scene.state = nullptr;
    scene.position = (GwCodePosition){};
    scene.highlighted_path = nullptr;
    scene.underlay = &underlay;
  }
  gw_scene_paint (&scene, cr);

  cairo_save (cr);
  cairo_rectangle (cr, area.x, area.y, area.width, area.height);
  cairo_clip (cr);
  if (has_labels && self->kind == GW_ANSWER_LAYER_DEQUEUES)
    paint_dequeue_steps (self, &scene, cr);
  if (has_labels && self->kind == GW_ANSWER_LAYER_NUMBERS)
    paint_numbers (self, &scene, cr);
  for (uint32_t i = 0; i < self->cell_count; i++)
    paint_off_grid_cell (&scene, cr, self->cells[i]);
  if (self->has_marked_cell && is_visible (&scene, self->marked_cell))
    paint_marked_cell (self, &scene.view, cr);
  cairo_restore (cr);
}
