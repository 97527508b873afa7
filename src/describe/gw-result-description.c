/* How a search ended, and its path. */

#include "base/gw-locale.h"
#include "describe/gw-search-strings.h"
#include "search/gw-search-optimum.h"

#include <glib/gi18n.h>

constexpr uint32_t MAX_LISTED_SIZES = 10;

static char *
describe_optimality (const GwProblem *problem, bool moves_differ_in_cost)
{
  const GwAlgorithmTraits traits = gw_search_config_get_traits (&problem->config);

  /* A move constraint can depend on the path, and the search tries only one path to each
   * cell. */
  if (problem->constraint.evaluate != nullptr)
    return g_strdup (_ ("It is the best path that this search found."));
  if (gw_search_config_may_be_suboptimal (&problem->config))
    return g_strdup (_ ("It is not certain to be the cheapest."));
  if (traits.uses_costs)
    return g_strdup (_ ("No path is cheaper."));
  if (traits.frontier != GW_FRONTIER_QUEUE)
    return g_strdup (moves_differ_in_cost ? _ ("It is not certain to be the cheapest.")
                                          : _ ("It is not certain to be the shortest."));
  return g_strdup (moves_differ_in_cost ? _ ("No path has fewer moves, but one may be cheaper.")
                                        : _ ("No path is shorter."));
}

/* Returns a new string such as "16 dequeues". */
static char *
format_step_count (const GwProblem *problem, uint32_t step_count)
{
  return g_strdup_printf (gw_search_config_uses_stack (&problem->config)
                            ? ngettext ("%s pop", "%s pops", step_count)
                            : ngettext ("%s dequeue", "%s dequeues", step_count),
                          gw_format_count (step_count).text);
}

/* @minimum_cost is the cost of a cheapest path, or nullptr if that is not known. */
static char *
describe_found (const GwProblem *problem, const char *step_count_text, const GwPath *path,
                const GwCost *minimum_cost)
{
  const bool moves_differ_in_cost =
    problem->config.moves == GW_MOVES_DIAGONAL || problem->max_cell_cost > GW_FLOOR;
  g_autofree char *moves = g_strdup_printf (ngettext ("%s move", "%s moves", path->move_count),
                                            gw_format_count (path->move_count).text);
  GString *text = g_string_new (nullptr);

  if (moves_differ_in_cost || path->cost != path->move_count * GW_COST_ONE)
    /* Translators: "The path has 8 moves and costs 12, found after 16 dequeues." */
    gw_append_owned_sentence (
      text, g_strdup_printf (_ ("The path has %s and costs %s, found after %s."), moves,
                             gw_format_total (path->cost).text, step_count_text));
  else
    gw_append_owned_sentence (
      text, g_strdup_printf (_ ("The path has %s, found after %s."), moves, step_count_text));

  if (minimum_cost == nullptr)
    gw_append_owned_sentence (text, describe_optimality (problem, moves_differ_in_cost));
  else if (*minimum_cost < path->cost)
    gw_append_owned_sentence (
      text, g_strdup_printf (_ ("It is not the cheapest: the true minimum is %s."),
                             gw_format_total (*minimum_cost).text));
  else
    gw_append_owned_sentence (
      text,
      g_strdup_printf (_ ("The true minimum is also %s, but these rules do not guarantee it."),
                       gw_format_total (*minimum_cost).text));
  return g_string_free (text, FALSE);
}

char *
gw_describe_search_status (const GwProblem *problem, GwSearchStatus status, uint32_t n_steps,
                           const GwPath *path)
{
  const bool uses_stack = gw_search_config_uses_stack (&problem->config);
  const char *frontier = uses_stack ? _ ("the stack") : _ ("the queue");
  g_autofree char *step_count_text = format_step_count (problem, n_steps);

  switch (status) {
  case GW_STATUS_FOUND:
    g_assert (path != nullptr);
    return describe_found (problem, step_count_text, path, nullptr);
  case GW_STATUS_NO_PATH:
    if (problem->constraint.evaluate != nullptr)
      return g_strdup_printf (_ ("Found no path: after %s, %s is empty."), step_count_text,
                              frontier);
    if (gw_problem_get_traits (problem).goal_test == GW_GOAL_TEST_ON_MEETING)
      return g_strdup_printf (
        _ ("No path exists: after %s, one queue is empty and the sides have not met."),
        step_count_text);
    if (problem->n_starts > 1)
      return g_strdup_printf (_ ("No path exists: after %s, %s is empty, so every cell that any "
                                 "start can reach has been visited."),
                              step_count_text, frontier);
    return g_strdup_printf (_ ("No path exists: after %s, %s is empty, so every cell that the "
                               "start can reach has been visited."),
                            step_count_text, frontier);
  case GW_STATUS_EXHAUSTED:
    if (problem->config.finds_components && n_steps == 0)
      return g_strdup (_ ("Every cell is a wall, so there is no component."));
    if (problem->config.finds_components)
      return g_strdup_printf (_ ("After %s, no open cell is unvisited."), step_count_text);
    if (problem->n_starts > 1)
      return g_strdup_printf (_ ("There is no goal: after %s, %s is empty, so every cell that any "
                                 "start can reach has been expanded."),
                              step_count_text, frontier);
    return g_strdup_printf (_ ("There is no goal: after %s, %s is empty, so every cell that the "
                               "start can reach has been expanded."),
                            step_count_text, frontier);
  case GW_STATUS_STEP_LIMIT:
    return g_strdup_printf (_ ("Stopped after %s: with this mistake the search could go on for "
                               "far longer, or for ever."),
                            step_count_text);
  case GW_STATUS_RUNNING:
  default:
    return g_strdup_printf (_ ("Stopped after %s, before the end."), step_count_text);
  }
}

static char *
describe_component_sizes (const GwSearchTrace *trace, uint32_t step)
{
  const uint32_t component_count = gw_search_trace_count_components (trace, step);
  g_autoptr (GString) sizes = g_string_new (nullptr);

  for (uint32_t i = 0; i < MIN (component_count, MAX_LISTED_SIZES); i++)
    g_string_append_printf (sizes, "%s%s", i > 0 ? C_ ("list", ", ") : "",
                            gw_format_count (gw_search_trace_get_component_size (trace, i)).text);
  if (component_count > MAX_LISTED_SIZES)
    g_string_append_printf (sizes, "%s…", C_ ("list", ", "));
  return g_strdup_printf (ngettext ("There is %s component, of size %s.",
                                    "There are %s components, of sizes %s.", component_count),
                          gw_format_count (component_count).text, sizes->str);
}

/* Whether a search of @problem without goals dequeues cells in order of their true distances. */
static bool
dequeues_by_distance (const GwProblem *problem)
{
  const GwAlgorithmTraits traits = gw_search_config_get_traits (&problem->config);

  return problem->config.mistake == GW_MISTAKE_NONE && problem->constraint.evaluate == nullptr &&
         (traits.frontier == GW_FRONTIER_QUEUE || traits.uses_costs);
}

char *
gw_describe_result (const GwStepState *step_state)
{
  const GwSearchTrace *trace = gw_step_state_get_trace (step_state);
  const GwProblem *problem = gw_step_state_get_problem (step_state);
  const GwSearchStatus status = gw_step_state_get_status (step_state);
  const uint32_t step = gw_step_state_get_step (step_state);
  const GwPath *path = gw_step_state_get_path (step_state);
  g_autofree char *step_count_text = format_step_count (problem, step);
  GwCost minimum_cost;

  if (path != nullptr && gw_search_trace_get_minimum_cost (trace, &minimum_cost))
    return describe_found (problem, step_count_text, path, &minimum_cost);
  if (status == GW_STATUS_NO_PATH &&
      gw_search_trace_get_traits (trace).goal_test == GW_GOAL_TEST_ON_MEETING)
    return g_strdup_printf (
      gw_step_state_get_current (step_state).is_from_goal
        ? _ ("No path exists: after %s, the goal’s queue is empty and the sides have not met.")
        : _ ("No path exists: after %s, the start’s queue is empty and the sides have not met."),
      step_count_text);

  GString *text = g_string_new (nullptr);

  gw_append_owned_sentence (text, gw_describe_search_status (problem, status, step, path));
  if (status == GW_STATUS_EXHAUSTED && step > 0) {
    if (problem->config.finds_components)
      gw_append_owned_sentence (text, describe_component_sizes (trace, step));
    else if (dequeues_by_distance (problem))
      gw_append_owned_sentence (
        text,
        g_strdup_printf (_ ("The maximum distance is %s."),
                         gw_format_total (gw_step_state_get_current (step_state).distance).text));
  }
  return g_string_free (text, FALSE);
}

char *
gw_describe_path (const GwGrid *grid, const GwPath *path, GwCoordinateSystem coordinates,
                  uint32_t max_cells)
{
  GString *text = g_string_new (nullptr);

  for (uint32_t i = 0; i <= path->move_count; i++) {
    if (i > 0)
      g_string_append (text, " → ");
    if (i == max_cells / 2 && path->move_count >= max_cells) {
      g_string_append (text, "… → ");
      i = path->move_count + 1 - (max_cells - i);
    }
    g_string_append (
      text, gw_format_cell (gw_grid_index_to_cell (grid, path->cells[i]), coordinates).text);
  }
  return g_string_free (text, FALSE);
}
