/* What a step did. Titles and labels are in gw-search-strings.c. */

#include "base/gw-locale.h"
#include "describe/gw-search-strings.h"

#include <glib/gi18n.h>

/* Whether @neighbor was skipped although this step found a cheaper path to it. */
static bool
is_ignored_cheaper_path (const GwProblem *problem, const GwNeighborVisit *neighbor)
{
  return problem->config.mistake == GW_MISTAKE_NO_RELAXATION &&
         neighbor->outcome == GW_MOVE_VISITED && neighbor->new_distance < neighbor->old_distance;
}

char *
gw_describe_move_outcome (const GwProblem *problem, const GwNeighborVisit *neighbor)
{
  const GwSmallString old_distance = gw_format_cost (neighbor->old_distance);
  const GwSmallString new_distance = gw_format_cost (neighbor->new_distance);

  switch (neighbor->outcome) {
  case GW_MOVE_ENQUEUED:
    return g_strdup (gw_search_config_uses_stack (&problem->config) ? _ ("pushed")
                                                                    : _ ("enqueued"));
  case GW_MOVE_ENQUEUED_AGAIN:
    return g_strdup (_ ("enqueued again"));
  case GW_MOVE_REPUSHED:
    return g_strdup (_ ("moved up the stack"));
  case GW_MOVE_IMPROVED:
    return g_strdup_printf (_ ("relaxed: cost %s < %s"), new_distance.text, old_distance.text);
  case GW_MOVE_NOT_IMPROVED:
    return g_strdup_printf (_ ("no cheaper: cost %s ≥ %s"), new_distance.text, old_distance.text);
  case GW_MOVE_VISITED:
    if (is_ignored_cheaper_path (problem, neighbor))
      return g_strdup_printf (_ ("ignored: cost %s < %s"), new_distance.text, old_distance.text);
    if (problem->config.algorithm == GW_ALGORITHM_BFS ||
        gw_search_config_get_traits (&problem->config).enqueue_condition == GW_ENQUEUE_IF_UNVISITED)
      return g_strdup (_ ("already visited"));
    return g_strdup (_ ("already expanded"));
  case GW_MOVE_MET:
    return g_strdup (_ ("sides meet"));
  case GW_MOVE_WALL:
    return g_strdup (_ ("wall"));
  case GW_MOVE_CORNER:
    return g_strdup (_ ("would cut a corner"));
  case GW_MOVE_OFF_GRID:
    return g_strdup (_ ("off the grid"));
  case GW_MOVE_REJECTED:
  default:
    if (problem->constraint.describe_rejection != nullptr)
      return g_strdup (problem->constraint.describe_rejection (neighbor->reject_reason));
    return g_strdup (_ ("not allowed"));
  }
}

void
gw_append_owned_sentence (GString *text, char *sentence)
{
  gw_append_sentence (text, sentence);
  g_free (sentence);
}

/* Returns a new string such as "(0, 1), (1, 0) and (2, 1)", or nullptr if no neighbor has
 * @outcome. */
static char *
format_neighbor_list (const GwNeighborVisits *neighbors, GwMoveOutcome outcome,
                      GwCoordinateSystem coordinates)
{
  GwSmallString names[GW_MAX_MOVE_COUNT];
  uint32_t name_count = 0;
  GString *list;

  for (uint32_t i = 0; i < neighbors->length; i++) {
    if (neighbors->items[i].outcome == outcome)
      names[name_count++] = gw_format_cell (neighbors->items[i].cell, coordinates);
  }
  if (name_count == 0)
    return nullptr;

  list = g_string_new (names[0].text);
  for (uint32_t i = 1; i < name_count; i++) {
    g_string_append (list, i + 1 < name_count ? C_ ("list", ", ") : C_ ("list", " and "));
    g_string_append (list, names[i].text);
  }
  return g_string_free (list, FALSE);
}

static char *
describe_dequeue (const GwStepState *step_state, GwCoordinateSystem coordinates)
{
  const GwProblem *problem = gw_step_state_get_problem (step_state);
  const GwAlgorithmTraits traits =
    gw_search_trace_get_traits (gw_step_state_get_trace (step_state));
  const GwFrontierEntry entry = gw_step_state_get_current (step_state);
  const GwSmallString cell = gw_format_cell (entry.cell, coordinates);
  const GwSmallString distance = gw_format_cost (entry.distance);
  const GwSmallString estimate = gw_format_cost (entry.estimate);

  if (gw_search_config_uses_stack (&problem->config))
    return g_strdup_printf (_ ("Popped %s at distance %s."), cell.text, distance.text);

  if (traits.goal_test == GW_GOAL_TEST_ON_MEETING)
    return g_strdup_printf (entry.is_from_goal ? _ ("Dequeued %s at distance %s from the goal.")
                                               : _ ("Dequeued %s at distance %s from the start."),
                            cell.text, distance.text);
  if (gw_traits_has_weight (traits)) {
    g_autofree char *sum = gw_describe_priority_sum (&problem->config, entry);

    return g_strdup_printf (_ ("Dequeued %s with the least g + W·h, %s = %s."), cell.text, sum,
                            gw_format_cost (gw_frontier_entry_get_key (entry, traits)).text);
  }

  switch (problem->config.algorithm) {
  case GW_ALGORITHM_DIJKSTRA:
    return g_strdup_printf (_ ("Dequeued %s with the least cost, %s."), cell.text, distance.text);
  case GW_ALGORITHM_GREEDY:
    return g_strdup_printf (_ ("Dequeued %s with the least h, %s."), cell.text, estimate.text);
  case GW_ALGORITHM_ASTAR:
    return g_strdup_printf (_ ("Dequeued %s with the least g + h, %s + %s = %s."), cell.text,
                            distance.text, estimate.text,
                            gw_format_cost (entry.distance + entry.estimate).text);
  default:
    return g_strdup_printf (_ ("Dequeued %s at distance %s."), cell.text, distance.text);
  }
}

/* Appends a sentence for each cheaper path that the step of @step_state ignored. */
static void
append_ignored_paths (GString *text, const GwStepState *step_state, GwCoordinateSystem coordinates)
{
  const GwNeighborVisits neighbors = gw_step_state_get_neighbors (step_state);

  for (const GwNeighborVisit *visit = neighbors.items; visit < neighbors.items + neighbors.length;
       visit++) {
    if (is_ignored_cheaper_path (gw_step_state_get_problem (step_state), visit))
      gw_append_owned_sentence (text,
                                g_strdup_printf (_ ("Ignored a cheaper path to %s: %s < %s."),
                                                 gw_format_cell (visit->cell, coordinates).text,
                                                 gw_format_cost (visit->new_distance).text,
                                                 gw_format_cost (visit->old_distance).text));
  }
}

static void
append_neighbor_sentences (GString *text, const GwStepState *step_state,
                           GwCoordinateSystem coordinates)
{
  const bool uses_stack =
    gw_search_config_uses_stack (&gw_step_state_get_problem (step_state)->config);
  const GwNeighborVisits neighbors = gw_step_state_get_neighbors (step_state);
  g_autofree char *enqueued = format_neighbor_list (&neighbors, GW_MOVE_ENQUEUED, coordinates);
  g_autofree char *duplicates =
    format_neighbor_list (&neighbors, GW_MOVE_ENQUEUED_AGAIN, coordinates);
  g_autofree char *repushed = format_neighbor_list (&neighbors, GW_MOVE_REPUSHED, coordinates);
  g_autofree char *improved = format_neighbor_list (&neighbors, GW_MOVE_IMPROVED, coordinates);
  const size_t length_before = text->len;

  if (enqueued != nullptr)
    gw_append_owned_sentence (
      text, g_strdup_printf (uses_stack ? _ ("Pushed %s.") : _ ("Enqueued %s."), enqueued));
  if (duplicates != nullptr)
    gw_append_owned_sentence (text, g_strdup_printf (_ ("Enqueued %s again."), duplicates));
  if (repushed != nullptr)
    gw_append_owned_sentence (text, g_strdup_printf (_ ("Moved %s up the stack."), repushed));
  if (improved != nullptr)
    gw_append_owned_sentence (
      text, g_strdup_printf (_ ("Relaxation found a cheaper path to %s."), improved));
  append_ignored_paths (text, step_state, coordinates);
  if (text->len == length_before)
    gw_append_owned_sentence (
      text, g_strdup (uses_stack ? _ ("Nothing new to push.") : _ ("Nothing new to enqueue.")));
}

char *
gw_describe_new_component (const GwStepState *step_state, GwCoordinateSystem coordinates)
{
  GwSearchTrace *trace = gw_step_state_get_trace (step_state);
  const uint32_t step = gw_step_state_get_step (step_state);
  g_autoptr (GwStepState) end_state = gw_step_state_new (trace, step);

  return g_strdup_printf (
    _ ("Component %s begins at %s, the first unvisited open cell."),
    gw_format_count (gw_search_trace_count_components (trace, step)).text,
    gw_format_cell (gw_step_state_get_frontier_entry (end_state, 0).cell, coordinates).text);
}

static char *
describe_starts (const GwProblem *problem, GwCoordinateSystem coordinates)
{
  const bool uses_stack = gw_search_config_uses_stack (&problem->config);

  if (problem->n_starts == 1)
    return g_strdup_printf (uses_stack ? _ ("The stack holds only the start, %s.")
                                       : _ ("The queue holds only the start, %s."),
                            gw_format_cell (problem->starts[0], coordinates).text);
  if (problem->n_starts == 2)
    return g_strdup (uses_stack ? _ ("The stack holds both starts, each at distance 0.")
                                : _ ("The queue holds both starts, each at distance 0."));
  return g_strdup_printf (uses_stack ? _ ("The stack holds all %s starts, each at distance 0.")
                                     : _ ("The queue holds all %s starts, each at distance 0."),
                          gw_format_count (problem->n_starts).text);
}

static char *
describe_initial_state (const GwStepState *step_state, GwCoordinateSystem coordinates)
{
  const GwProblem *problem = gw_step_state_get_problem (step_state);

  if (problem->config.finds_components)
    return gw_step_state_get_frontier_size (step_state) > 0
             ? gw_describe_new_component (step_state, coordinates)
             : gw_describe_result (step_state);
  if (gw_problem_get_traits (problem).goal_test == GW_GOAL_TEST_ON_MEETING)
    return g_strdup (
      problem->n_starts == 1 && problem->n_goals == 1
        ? _ ("One queue holds the start and the other the goal. They take turns, a layer each.")
        : _ ("One queue holds every start and the other every goal. They take turns, a layer "
             "each."));

  GString *text = g_string_new (nullptr);

  gw_append_owned_sentence (text, describe_starts (problem, coordinates));
  if (problem->config.algorithm == GW_ALGORITHM_BIDIRECTIONAL)
    gw_append_sentence (text, problem->n_goals == 0
                                ? _ ("There is no goal to search from, so this is plain BFS.")
                                : _ ("A start is also a goal, so this is plain BFS."));
  return g_string_free (text, FALSE);
}

/* Describes the move to @neighbor, which completed a path. */
static char *
describe_final_move (GwNeighborVisit neighbor, GwCoordinateSystem coordinates)
{
  return g_strdup_printf (neighbor.outcome == GW_MOVE_MET
                            ? _ ("The other side has visited %s, so the sides meet.")
                            : _ ("%s is a goal, so the search stops without dequeuing it."),
                          gw_format_cell (neighbor.cell, coordinates).text);
}

char *
gw_describe_step (const GwStepState *step_state, GwCoordinateSystem coordinates)
{
  const GwSearchStatus status = gw_step_state_get_status (step_state);
  const uint32_t step = gw_step_state_get_step (step_state);

  if (step == 0)
    return describe_initial_state (step_state, coordinates);

  const GwNeighborVisits neighbors = gw_step_state_get_neighbors (step_state);
  GString *text = g_string_new (nullptr);

  if (status == GW_STATUS_FOUND && neighbors.length == 0) {
    const bool uses_stack =
      gw_search_config_uses_stack (&gw_step_state_get_problem (step_state)->config);
    const GwSmallString goal =
      gw_format_cell (gw_step_state_get_current (step_state).cell, coordinates);

    gw_append_owned_sentence (
      text, g_strdup_printf (uses_stack ? _ ("Popped %s: the goal.") : _ ("Dequeued %s: the goal."),
                             goal.text));
  } else {
    gw_append_owned_sentence (text, describe_dequeue (step_state, coordinates));
    if (status == GW_STATUS_RUNNING)
      append_neighbor_sentences (text, step_state, coordinates);
    else if (status == GW_STATUS_FOUND)
      gw_append_owned_sentence (
        text, describe_final_move (neighbors.items[neighbors.length - 1], coordinates));
  }

  if (gw_search_trace_begins_component (gw_step_state_get_trace (step_state), step))
    gw_append_owned_sentence (text, gw_describe_new_component (step_state, coordinates));
  if (status != GW_STATUS_RUNNING)
    gw_append_owned_sentence (text, gw_describe_result (step_state));
  return g_string_free (text, FALSE);
}
