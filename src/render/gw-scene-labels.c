/* The text on cells: distances, priorities, dequeue steps, costs, and the letters of the start and
 * the goals. */

#include "render/gw-scene-private.h"

#include <string.h>

constexpr double MIN_FONT_SIZE = 9.0;
constexpr double REDUCED_MIN_FONT_SCALE = 0.5; /* Of GwScene.min_font_size. */
constexpr double LABEL_FONT_SCALE = 0.36;
constexpr double CORNER_FONT_SCALE = 0.2;
constexpr double MAX_CORNER_FONT_SCALE = 0.26;
constexpr double TERMS_FONT_SCALE = 0.21;
constexpr double MIN_DUPLICATE_COUNT_CELL_SIZE = 36.0;

/* Digit width as a fraction of the font size, and text widths as fractions of the cell size. */
constexpr double DIGIT_WIDTH = 0.6;
constexpr double TEXT_WIDTH = 0.66;
constexpr double MAX_TEXT_WIDTH = 0.86;
constexpr double NODE_TEXT_WIDTH = 0.6;
constexpr double TERMS_WIDTH = 0.68;

/* The vertical offsets of the two lines of a label with terms, as fractions of the cell size. */
constexpr double KEY_OFFSET = -0.07;
constexpr double TERMS_OFFSET = 0.2;

static double
get_corner_font_size (const GwScene *self)
{
  return MAX (self->view.cell_size * CORNER_FONT_SCALE, MAX (MIN_FONT_SIZE, self->min_font_size));
}

static bool
can_fit_corner_labels (const GwScene *self)
{
  return get_corner_font_size (self) <= self->view.cell_size * MAX_CORNER_FONT_SCALE;
}

static double
get_min_font_size (const GwScene *self, bool is_essential)
{
  /* A side view halves the grid's width, which would otherwise leave only the essential labels. */
  const bool is_reduced = is_essential || self->options.side_view != GW_SIDE_VIEW_NONE;

  return MAX (MIN_FONT_SIZE, self->min_font_size * (is_reduced ? REDUCED_MIN_FONT_SCALE : 1));
}

/* Returns the font size for @length characters, or 0 if they do not fit legibly in a cell. */
static double
fit_font_size (const GwScene *self, size_t length, bool is_essential)
{
  const double cell = self->view.cell_size;
  const double full_width_size = cell / (DIGIT_WIDTH * (double) MAX (length, 2));
  const double preferred_size = MAX (cell * LABEL_FONT_SCALE, MIN (cell * 0.5, 14));
  const double size = MIN (preferred_size, full_width_size * TEXT_WIDTH);
  const double max_size = full_width_size * MAX_TEXT_WIDTH;
  const double min_size = get_min_font_size (self, false);
  const double reduced_min_size = get_min_font_size (self, true);

  /* A node, or a second line, leaves no space to enlarge the text to the minimum size. */
  if (gw_scene_is_graph (self) || gw_scene_has_terms (self)) {
    const double node_size = MIN (preferred_size, full_width_size * NODE_TEXT_WIDTH);

    return node_size >= reduced_min_size ? node_size : 0;
  }
  if (max_size >= min_size)
    return MAX (min_size, size);
  return is_essential && max_size >= reduced_min_size ? MAX (reduced_min_size, size) : 0;
}

/* Returns the font size for terms of @length characters, or 0 if they do not fit legibly. */
static double
fit_terms_font_size (const GwScene *self, size_t length)
{
  const double size =
    self->view.cell_size * MIN (TERMS_FONT_SCALE, TERMS_WIDTH / (DIGIT_WIDTH * (double) length));

  return size >= MIN_FONT_SIZE ? size : 0;
}

/* Returns the component of the reached @cell, counted from 1. */
static GwCost
get_component_number (const GwScene *self, GwCellIndex cell)
{
  return (gw_search_trace_find_component (gw_step_state_get_trace (self->state), cell) + 1) *
         GW_COST_ONE;
}

/* Formats the number of the reached @cell. It is empty if the cell has no dequeue step yet. */
static GwSmallString
format_number (const GwScene *self, GwCellIndex cell)
{
  if (self->options.numbers != GW_NUMBERS_ORDER && self->problem->config.finds_components)
    return gw_format_cost (get_component_number (self, cell));
  if (self->options.numbers != GW_NUMBERS_ORDER)
    return gw_format_brief_cost (gw_frontier_entry_get_key (
      gw_scene_get_entry (self, cell), gw_search_config_get_traits (&self->problem->config)));
  if (gw_scene_get_state (self, cell) == GW_CELL_IN_FRONTIER)
    return (GwSmallString){};
  return gw_format_cost (gw_step_state_get_dequeue_step (self->state, cell) * GW_COST_ONE);
}

/* Formats what the priority of the reached @cell does not show: g and W·h, as "3+5", for A*, else
 * "g=3". */
static GwSmallString
format_terms (const GwScene *self, GwCellIndex cell)
{
  const GwFrontierEntry entry = gw_scene_get_entry (self, cell);
  const GwSmallString distance = gw_format_brief_cost (entry.distance);
  const GwAlgorithmTraits traits = gw_search_config_get_traits (&self->problem->config);
  GwSmallString terms;

  if (traits.uses_costs)
    g_snprintf (terms.text, sizeof terms.text, "%s+%s", distance.text,
                gw_format_brief_cost (gw_traits_weight_estimate (traits, entry.estimate)).text);
  else
    g_snprintf (terms.text, sizeof terms.text, "g=%s", distance.text);
  return terms;
}

static GwSceneLabel
build_label (const GwScene *self, GwCell cell)
{
  const GwPalette *palette = self->palette;
  const GwCellIndex index = gw_grid_cell_to_index (self->problem->grid, cell);
  const GwCellState state = gw_scene_get_state (self, index);
  const uint16_t cost = self->problem->grid->costs[index];
  GwSceneLabel label = { .center = gw_viewport_get_center (&self->view, cell),
                         .color = palette->text };

  if (gw_problem_is_start (self->problem, cell))
    return (GwSceneLabel){ { "S" }, label.center, palette->on_start, .is_essential = true };

  if (state != GW_CELL_UNREACHED)
    label.text = format_number (self, index);

  if (gw_problem_is_goal (self->problem, cell)) {
    if (label.text.text[0] == '\0' || gw_scene_is_from_goal (self, index))
      label.text = (GwSmallString){ "G" };
    label.color = palette->on_goal;
    label.is_essential = true;
  } else if (gw_scene_is_on_drawn_path (self, index)) {
    label.color = palette->on_goal;
    label.needs_background = true;
  } else if (state == GW_CELL_UNREACHED) {
    if (cost > GW_FLOOR && !can_fit_corner_labels (self))
      g_snprintf (label.text.text, sizeof label.text.text, "+%u", cost);
  } else if (gw_scene_has_marker (self, index)) {
    label.center = gw_scene_get_marker_center (self, gw_scene_get_entry (self, index));
    label.color = palette->on_frontier;
    label.is_essential = true;
  } else if (state == GW_CELL_CURRENT) {
    label.color = palette->on_current;
  }
  return label;
}

/* Returns the label of the distance in @writes. With a heuristic the other numbers of @self are
 * priorities, so the label names it. */
static GwSceneLabel
build_written_label (const GwScene *self, const GwSceneWrites *writes)
{
  const bool uses_heuristic = gw_search_config_get_traits (&self->problem->config).uses_heuristic;
  const GwCost number =
    self->problem->config.finds_components
      ? get_component_number (self, gw_grid_cell_to_index (self->problem->grid, writes->cell))
      : writes->distance;
  GwSceneLabel label = {
    .center = gw_viewport_get_center (&self->view, writes->cell),
    .color = gw_problem_is_goal (self->problem, writes->cell) ? self->palette->on_goal
                                                              : self->palette->text,
    .is_essential = true,
  };

  g_snprintf (label.text.text, sizeof label.text.text, "%s%s", uses_heuristic ? "g=" : "",
              gw_format_brief_cost (number).text);
  return label;
}

/* If the terms of @cell fit, appends them to @labels, and moves the last label above them. */
static void
append_terms (const GwScene *self, GArray *labels, GwCell cell)
{
  GwSceneLabel *label = &g_array_index (labels, GwSceneLabel, labels->len - 1);
  const GwCellIndex index = gw_grid_cell_to_index (self->problem->grid, cell);

  /* The shapes of the endpoints have space for only one line. */
  if (gw_scene_get_state (self, index) == GW_CELL_UNREACHED ||
      gw_problem_is_start (self->problem, cell) || gw_problem_is_goal (self->problem, cell))
    return;

  GwSceneLabel terms = { format_terms (self, index), label->center, label->color,
                         .is_essential = label->is_essential };

  terms.font_size = fit_terms_font_size (self, strlen (terms.text.text));
  if (terms.font_size > 0) {
    terms.center.y += TERMS_OFFSET * self->view.cell_size;
    label->center.y += KEY_OFFSET * self->view.cell_size;
    g_array_append_val (labels, terms);
  }
}

static int
compare_font_sizes (gconstpointer a, gconstpointer b)
{
  const double difference =
    ((const GwSceneLabel *) a)->font_size - ((const GwSceneLabel *) b)->font_size;

  return (difference > 0) - (difference < 0);
}

static void
remove_inessential_labels (GArray *labels)
{
  for (uint32_t i = labels->len; i-- > 0;) {
    if (!g_array_index (labels, GwSceneLabel, i).is_essential)
      g_array_remove_index_fast (labels, i);
  }
}

GArray *
gw_scene_list_labels (const GwScene *self)
{
  GArray *labels = g_array_new (FALSE, FALSE, sizeof (GwSceneLabel));
  const bool has_terms = gw_scene_has_terms (self);
  const GwSceneWrites writes = gw_scene_get_writes (self);
  const bool shows_write = writes.has_distance && self->options.numbers != GW_NUMBERS_ORDER;
  bool is_essential_label_omitted = false;

  GW_FOR_EACH_CELL_IN_VIEW (cell, &self->view) {
    const bool is_written = shows_write && gw_cell_equal (cell, writes.cell);
    GwSceneLabel label =
      is_written ? build_written_label (self, &writes) : build_label (self, cell);
    const size_t length = strlen (label.text.text);

    if (length == 0)
      continue;
    label.font_size = fit_font_size (self, length, label.is_essential);
    if (label.font_size == 0) {
      is_essential_label_omitted |= label.is_essential && !is_written;
      continue;
    }
    g_array_append_val (labels, label);
    if (has_terms && !is_written)
      append_terms (self, labels, cell);
  }
  if (is_essential_label_omitted)
    remove_inessential_labels (labels);
  return labels;
}

static void
paint_labels (const GwScene *self, cairo_t *cr)
{
  g_autoptr (GArray) labels = gw_scene_list_labels (self);
  double font_size = 0;

  for (uint32_t i = 0; i < labels->len; i++) {
    const GwSceneLabel *label = &g_array_index (labels, GwSceneLabel, i);
    const GwCell cell = gw_viewport_find_cell (&self->view, label->center);
    const double width = (double) strlen (label->text.text) * DIGIT_WIDTH * label->font_size;

    if (label->needs_background)
      gw_add_circle (cr, gw_viewport_get_center (&self->view, cell),
                     MAX (gw_scene_get_node_radius (self) + 0.5, width / 2 + 2));
  }
  gw_set_color (cr, self->palette->goal);
  cairo_fill (cr);

  /* Changing the font is slow, so group the labels by size. */
  g_array_sort (labels, compare_font_sizes);
  for (uint32_t i = 0; i < labels->len; i++) {
    const GwSceneLabel *label = &g_array_index (labels, GwSceneLabel, i);

    if (label->font_size > font_size) {
      font_size = label->font_size;
      gw_use_number_font (cr, font_size, PANGO_WEIGHT_BOLD);
    }
    gw_set_color (cr, label->color);
    gw_show_number (cr, label->center, label->text.text);
  }
}

/* Paints each cell's entry cost in its top left corner. */
static void
paint_costs (const GwScene *self, cairo_t *cr)
{
  const double size = self->view.cell_size;
  const bool has_terms = gw_scene_has_terms (self);
  const GwColor state_colors[] = {
    [GW_CELL_UNREACHED] = self->palette->text,
    [GW_CELL_IN_FRONTIER] = self->palette->on_frontier,
    [GW_CELL_CURRENT] = self->palette->on_current,
    [GW_CELL_CLOSED] = self->palette->text,
  };

  gw_use_number_font (cr, get_corner_font_size (self), PANGO_WEIGHT_NORMAL);
  GW_FOR_EACH_CELL_IN_VIEW (cell, &self->view) {
    const GwCellIndex index = gw_grid_cell_to_index (self->problem->grid, cell);
    const uint16_t cost = self->problem->grid->costs[index];
    const GwCellState state = gw_scene_get_state (self, index);
    const GwPoint center = gw_viewport_get_center (&self->view, cell);
    GwSmallString text;
    double inset;

    if (cost <= GW_FLOOR)
      continue;
    text = gw_format_cost (cost * GW_COST_ONE);
    if (gw_scene_is_graph (self) && !(has_terms && state == GW_CELL_IN_FRONTIER)) {
      /* Outside the node, between its vertical and diagonal edges. */
      gw_set_color (cr, self->palette->dim_text);
      gw_show_number (cr, (GwPoint){ center.x - size * 0.22, center.y - size * 0.43 }, text.text);
      continue;
    }
    inset = state == GW_CELL_IN_FRONTIER ? 0.34 : 0.42;
    gw_set_color (cr, state_colors[state]);
    gw_show_number (cr,
                    (GwPoint){ center.x - size * inset + gw_measure_number (cr, text.text) / 2,
                               center.y - size * (inset - (has_terms ? 0.05 : 0.08)) },
                    text.text);
  }
}

/* Paints a count on each cell that is in the queue more than once. */
static void
paint_duplicate_counts (const GwScene *self, cairo_t *cr)
{
  const double size = self->view.cell_size;
  const double text_size = get_corner_font_size (self);

  gw_use_number_font (cr, text_size, PANGO_WEIGHT_BOLD);
  GW_FOR_EACH_CELL_IN_VIEW (cell, &self->view) {
    const uint32_t duplicate_count = gw_step_state_count_duplicates (
      self->state, gw_grid_cell_to_index (self->problem->grid, cell));
    const GwPoint center = gw_viewport_get_center (&self->view, cell);
    GwSmallString text;
    GwPoint corner;
    double width;

    if (duplicate_count < 2)
      continue;
    g_snprintf (text.text, sizeof text.text, "×%u", duplicate_count);
    width = gw_measure_number (cr, text.text) + 4;
    corner = (GwPoint){ center.x + (size - width) / 2, center.y - (size - text_size) / 2 };
    cairo_rectangle (cr, corner.x - width / 2, corner.y - text_size / 2, width, text_size);
    gw_set_color (cr, self->palette->text);
    cairo_fill (cr);
    gw_set_color (cr, self->palette->floor);
    gw_show_number (cr, corner, text.text);
  }
}

bool
gw_scene_has_numbers (const GwScene *self)
{
  const GwSearchConfig *config = &self->problem->config;
  const GwAlgorithmTraits traits = gw_search_config_get_traits (config);
  const GwHeuristicKind heuristic = gw_search_config_get_heuristic (config);
  const bool has_fractional_estimates =
    heuristic == GW_HEURISTIC_OCTILE || heuristic == GW_HEURISTIC_EUCLIDEAN ||
    (traits.uses_costs && traits.weight_tenths % GW_WEIGHT_ONE != 0);
  const bool has_fractions =
    config->moves == GW_MOVES_DIAGONAL || (traits.uses_heuristic && has_fractional_estimates);

  return fit_font_size (self, has_fractions ? 4 : 2, true) > 0;
}

bool
gw_scene_has_terms (const GwScene *self)
{
  return self->options.numbers == GW_NUMBERS_GHF && fit_terms_font_size (self, 3) > 0 &&
         gw_search_config_get_traits (&self->problem->config).uses_heuristic;
}

void
gw_scene_paint_numbers (const GwScene *self, cairo_t *cr)
{
  if (fit_font_size (self, 1, true) == 0)
    return;
  paint_labels (self, cr);
  if (self->problem->max_cell_cost > GW_FLOOR && can_fit_corner_labels (self))
    paint_costs (self, cr);
  if (self->state != nullptr && gw_problem_allows_duplicates (self->problem) &&
      self->view.cell_size >= MIN_DUPLICATE_COUNT_CELL_SIZE)
    paint_duplicate_counts (self, cr);
}
