#include "render/gw-scene-legend-items.h"

#include "describe/gw-search-strings.h"

#include <glib/gi18n.h>

static void
append_item (GwLegend *self, const char *text, GwSwatch swatch, GwColor color)
{
  self->items[self->item_count++] =
    (GwLegendItem){ .text = text, .swatch = swatch, .color = color };
}

static void
append_badge (GwLegend *self, const char *text, GwBadge badge)
{
  self->items[self->item_count++] = (GwLegendItem){ text, GW_SWATCH_BADGE, .badge = badge };
}

static void
append_visited_heading (GwLegend *self)
{
  self->visited_start = self->item_count;
  append_item (self, _ ("Visited:"), GW_SWATCH_NONE, 0);
}

/* An algorithm marks a cell as visited when it is enqueued, when it is dequeued, or never. */
static void
append_states (GwLegend *self, const GwScene *scene, GwAlgorithmTraits traits)
{
  const GwPalette *palette = scene->palette;
  const GwSwatch closed_swatch = scene->options.shading ? GW_SWATCH_SHADES : GW_SWATCH_SQUARE;
  const bool has_marks = traits.enqueue_condition != GW_ENQUEUE_ALWAYS;
  const bool marks_on_dequeue = traits.enqueue_condition == GW_ENQUEUE_IF_NOT_CLOSED;

  if (has_marks && !marks_on_dequeue)
    append_visited_heading (self);
  append_item (self, gw_frontier_get_in_frontier_label (traits.frontier), GW_SWATCH_MARKER,
               palette->frontier);
  if (marks_on_dequeue)
    append_visited_heading (self);
  append_item (self, C_ ("of a cell", "Current"), GW_SWATCH_SQUARE, palette->current);
  append_item (self, C_ ("of a cell", "Expanded"),
               scene->problem->config.finds_components ? GW_SWATCH_COMPONENTS : closed_swatch,
               palette->closed);
  if (has_marks)
    self->visited_end = self->item_count;
}

/* Each side has one item for its queue and one for its expanded cells. */
static void
append_sides (GwLegend *self, const GwScene *scene)
{
  const GwPalette *palette = scene->palette;

  append_item (self, _ ("Start’s queue"), GW_SWATCH_MARKER, palette->frontier);
  append_item (self, _ ("Goal’s queue"), GW_SWATCH_GOAL_MARKER, palette->frontier_from_goal);
  append_item (self, C_ ("of a cell", "Current"), GW_SWATCH_SQUARE, palette->current);
  append_item (self, _ ("From the start"),
               scene->options.shading ? GW_SWATCH_SHADES : GW_SWATCH_SQUARE, palette->closed);
  append_item (self, _ ("From the goal"), GW_SWATCH_GOAL_SIDE, palette->closed_from_goal);
}

/* Appends the badges that @scene shows even for a whole step, and that only some rules cause. */
static void
append_special_badges (GwLegend *self, const GwScene *scene)
{
  if (gw_scene_is_bidirectional (scene))
    append_badge (self, C_ ("of a move", "Sides meet"), GW_BADGE_MET);
  if (scene->problem->config.mistake == GW_MISTAKE_NO_RELAXATION ||
      gw_problem_may_overestimate (scene->problem))
    append_badge (self, C_ ("of a move", "Cheaper, but ignored"), GW_BADGE_IGNORED);
}

static void
append_badges (GwLegend *self, GwAlgorithmTraits traits)
{
  const bool is_stack = traits.frontier == GW_FRONTIER_STACK;

  append_badge (self, is_stack ? C_ ("of a move", "Pushed") : C_ ("of a move", "Enqueued"),
                GW_BADGE_ENQUEUED);
  if (traits.enqueue_condition == GW_ENQUEUE_IF_CHEAPER)
    append_badge (self, C_ ("of a move", "Improved"), GW_BADGE_UPDATED);
  else if (gw_traits_reverses_neighbors (traits))
    append_badge (self, C_ ("of a move", "Moved to the top"), GW_BADGE_UPDATED);
  append_badge (self, C_ ("of a move", "Skipped"), GW_BADGE_SKIPPED);
  append_badge (self, C_ ("of a move", "Blocked"), GW_BADGE_BLOCKED);
}

/* Returns an interned string, of which there are two for each weight. */
static const char *
explain_weighted_numbers (const GwScene *scene, uint32_t weight_tenths)
{
  const GwWeightString weight = gw_weight_format (weight_tenths);
  g_autofree char *text = gw_scene_has_terms (scene)
                            ? g_strdup_printf (_ ("Numbers: f above g + %s·h"), weight.text)
                            : g_strdup_printf (_ ("Numbers: f = g + %s·h"), weight.text);

  return g_intern_string (text);
}

static const char *
explain_numbers (const GwScene *scene, GwAlgorithmTraits traits)
{
  if (scene->options.numbers == GW_NUMBERS_ORDER)
    return traits.frontier == GW_FRONTIER_STACK ? _ ("Numbers: pop order")
                                                : _ ("Numbers: dequeue order");
  if (scene->problem->config.finds_components)
    return _ ("Numbers: component");
  if (gw_traits_has_weight (traits))
    return explain_weighted_numbers (scene, traits.weight_tenths);
  if (gw_scene_has_terms (scene))
    return traits.uses_costs ? _ ("Numbers: f above g + h") : _ ("Numbers: h above g");
  return gw_algorithm_explain_numbers (scene->problem->config.algorithm);
}

GwLegend
gw_legend_build (const GwScene *scene, bool has_badges)
{
  const GwPalette *palette = scene->palette;
  const GwAlgorithmTraits traits = gw_search_config_get_traits (&scene->problem->config);
  const GwSceneUnderlay *underlay = scene->underlay;
  const bool has_numbers = gw_scene_has_numbers (scene);
  /* Numbers other than distances would be misread without their explanation. */
  const bool are_numbers_essential = traits.frontier == GW_FRONTIER_PRIORITY_QUEUE ||
                                     scene->options.numbers == GW_NUMBERS_ORDER ||
                                     scene->problem->config.finds_components;
  GwLegend self = {};

  if (has_numbers && are_numbers_essential)
    append_item (&self, explain_numbers (scene, traits), GW_SWATCH_NONE, 0);
  if (gw_scene_is_bidirectional (scene))
    append_sides (&self, scene);
  else
    append_states (&self, scene, traits);
  if (gw_scene_marks_overestimates (scene))
    append_item (&self, _ ("Overestimate"), GW_SWATCH_CORNER, palette->pointer);
  if (underlay != nullptr)
    append_item (&self, underlay->legend_text, GW_SWATCH_MARKER,
                 underlay->get_legend_color (palette));
  self.essential_count = self.item_count;

  if (gw_scene_has_current_path (scene))
    append_item (&self, _ ("Current path"), GW_SWATCH_LINE, palette->current);
  self.badge_start = self.item_count;
  if (has_badges)
    append_badges (&self, traits);
  append_special_badges (&self, scene);
  self.badge_end = self.item_count;
  if (scene->problem->max_cell_cost > GW_FLOOR)
    append_item (&self, _ ("Costly"), GW_SWATCH_SQUARE, palette->max_cost_fill);
  if (!has_badges && traits.enqueue_condition == GW_ENQUEUE_IF_CHEAPER && underlay == nullptr &&
      scene->view.cell_size >= GW_MIN_BADGE_CELL_SIZE)
    append_badge (&self, C_ ("of a move", "Improved"), GW_BADGE_UPDATED);
  /* Without the other badges, there is space to require the items that explain a relaxation. */
  if (!has_badges && traits.enqueue_condition == GW_ENQUEUE_IF_CHEAPER)
    self.badge_end = self.item_count;
  if (gw_scene_is_graph (scene))
    append_item (&self, _ ("Tree edge"), GW_SWATCH_LINE, palette->arrow);
  else if (underlay == nullptr)
    append_item (&self, _ ("Wall"), GW_SWATCH_SQUARE, palette->wall);
  if (has_numbers && !are_numbers_essential)
    append_item (&self, explain_numbers (scene, traits), GW_SWATCH_NONE, 0);
  if (scene->view.cell_size >= GW_MIN_ARROW_CELL_SIZE)
    append_item (&self, _ ("Arrows point to the parent"), GW_SWATCH_NONE, 0);
  return self;
}

char *
gw_scene_describe_legend (const GwScene *self)
{
  const GwLegend legend = gw_legend_build (self, gw_scene_has_badges (self));
  GString *text = g_string_new (legend.items[0].text);

  for (size_t i = 1; i < legend.item_count; i++) {
    const bool is_visited = i > legend.visited_start && i < legend.visited_end;
    const char *visited_separator = i == legend.visited_start + 1 ? " " : ", ";

    g_string_append_printf (text, "%s%s", is_visited ? visited_separator : "; ",
                            legend.items[i].text);
  }
  return g_string_free (text, FALSE);
}
