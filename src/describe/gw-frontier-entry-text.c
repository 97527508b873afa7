#include "describe/gw-frontier-entry-text.h"

#include "describe/gw-search-strings.h"

#include <glib/gi18n.h>
#include <string.h>

GwSmallString
gw_abbreviate_cell (const char *cell)
{
  GwSmallString result = {};

  for (size_t length = 0; *cell != '\0' && length + 1 < sizeof result.text; cell++) {
    if (strchr ("( )", *cell) == nullptr)
      result.text[length++] = *cell;
  }
  return result;
}

char *
gw_describe_key_heading (GwAlgorithmTraits traits, bool is_component, const char *key)
{
  if (is_component)
    return g_strdup_printf (_ ("component %s"), key);
  if (traits.uses_heuristic)
    return g_strdup_printf (traits.uses_costs ? "f = %s" : "h = %s", key);
  return g_strdup_printf (traits.uses_costs ? _ ("cost %s") : _ ("distance %s"), key);
}

GwCost
gw_get_component_key (GwStepState *step_state)
{
  const GwProblem *problem = gw_step_state_get_problem (step_state);

  if (!problem->config.finds_components || gw_step_state_get_frontier_size (step_state) == 0)
    return 0;

  const GwCellIndex index =
    gw_grid_cell_to_index (problem->grid, gw_step_state_get_frontier_entry (step_state, 0).cell);

  return (gw_search_trace_find_component (gw_step_state_get_trace (step_state), index) + 1) *
         GW_COST_ONE;
}

static bool
is_from_current_step (const GwStepState *step_state, GwFrontierEntry entry)
{
  return entry.step > 0 && entry.step == gw_step_state_get_step (step_state);
}

const char *
gw_get_replacement_tag (const GwStepState *step_state, GwFrontierEntry entry)
{
  if (!is_from_current_step (step_state, entry))
    return nullptr;

  const GwNeighborVisits visits = gw_step_state_get_neighbors (step_state);

  for (uint32_t i = 0; i < visits.length; i++) {
    if (visits.items[i].move_index != entry.move_index)
      continue;
    if (visits.items[i].outcome == GW_MOVE_IMPROVED)
      return _ ("improved");
    if (visits.items[i].outcome == GW_MOVE_REPUSHED)
      return _ ("moved up");
  }
  return nullptr;
}

GwFrontierEntryText
gw_describe_entry (const GwProblem *problem, GwFrontierEntry entry, GwCoordinateSystem coordinates)
{
  return (GwFrontierEntryText){
    .key = gw_format_cost (
      gw_frontier_entry_get_key (entry, gw_search_config_get_traits (&problem->config))),
    .cell = gw_format_cell (entry.cell, coordinates),
    .sum = gw_describe_priority_sum (&problem->config, entry),
    .parent = gw_describe_parent (problem, entry, coordinates),
  };
}

GwFrontierEntryText
gw_describe_row (GwStepState *step_state, uint32_t frontier_index, GwCoordinateSystem coordinates)
{
  const GwFrontierEntry entry = gw_step_state_get_frontier_entry (step_state, frontier_index);
  GwFrontierEntryText self =
    gw_describe_entry (gw_step_state_get_problem (step_state), entry, coordinates);
  const char *replacement_tag = gw_get_replacement_tag (step_state, entry);
  const GwCost component_key = gw_get_component_key (step_state);

  if (component_key > 0)
    self.key = gw_format_cost (component_key);
  if (is_from_current_step (step_state, entry))
    self.change = replacement_tag != nullptr ? GW_ENTRY_REPLACED : GW_ENTRY_ADDED;
  self.is_next = frontier_index == gw_step_state_get_frontier_split (step_state).next_index &&
                 gw_step_state_get_status (step_state) == GW_STATUS_RUNNING;
  self.is_repeat = gw_step_state_is_repeat (step_state, entry);

  if (self.is_repeat)
    self.tag = _ ("again");
  else if (replacement_tag != nullptr)
    self.tag = replacement_tag;
  else if (self.is_next)
    self.tag = _ ("next");
  else if (self.change == GW_ENTRY_ADDED)
    self.tag = _ ("new");
  return self;
}

void
gw_frontier_entry_text_clear (GwFrontierEntryText *self)
{
  g_clear_pointer (&self->sum, g_free);
  g_clear_pointer (&self->parent, g_free);
}

char *
gw_describe_row_count (uint32_t n_rows)
{
  return g_strdup_printf (ngettext ("%s cell", "%s cells", n_rows), gw_format_count (n_rows).text);
}

char *
gw_describe_component_count (const GwStepState *step_state)
{
  const GwSearchTrace *trace = gw_step_state_get_trace (step_state);
  const uint32_t step = gw_step_state_get_step (step_state);
  /* Within a step, the root that ends the step has not been enqueued yet. */
  const bool is_root_pending = gw_search_trace_begins_component (trace, step) &&
                               gw_step_state_get_frontier_size (step_state) == 0;

  return g_strdup_printf (
    _ ("Components so far: %s"),
    gw_format_count (gw_search_trace_count_components (trace, step) - is_root_pending).text);
}

char *
gw_describe_hidden_rows (uint32_t n_hidden)
{
  return g_strdup_printf (ngettext ("%s more", "%s more", n_hidden),
                          gw_format_count (n_hidden).text);
}

const char *
gw_frontier_get_back_caption (GwFrontierKind kind)
{
  return kind == GW_FRONTIER_STACK ? _ ("Bottom") : C_ ("of a queue", "Back");
}
