/* The part of gw-search-options.h that sets a GwSearchConfig. */

#include "base/gw-error.h"
#include "cli/common/gw-search-options.h"

#include <glib/gi18n.h>

void
gw_search_options_add_config (GwSearchOptions *raw_options, GOptionContext *context)
{
  const GOptionEntry entries[] = {
    { "algorithm", 0, 0, G_OPTION_ARG_STRING, &raw_options->algorithm,
      N_ ("bfs (the default), dfs, dijkstra, greedy, astar or bidirectional"), N_ ("NAME") },
    { "order", 0, 0, G_OPTION_ARG_STRING, &raw_options->order,
      N_ ("The neighbour order: right, down, left and up"), "RDLU" },
    { "moves", 0, 0, G_OPTION_ARG_STRING, &raw_options->moves,
      N_ ("orthogonal (the default), diagonal, king (cuts corners) or knight"), N_ ("NAME") },
    { "diagonal", 0, 0, G_OPTION_ARG_NONE, &raw_options->diagonal,
      N_ ("The same as --moves diagonal"), nullptr },
    { "heuristic", 0, 0, G_OPTION_ARG_STRING, &raw_options->heuristic,
      N_ ("For A* and greedy: manhattan, octile, chebyshev, euclidean or zero"), N_ ("NAME") },
    { "weight", 0, 0, G_OPTION_ARG_STRING, &raw_options->weight,
      N_ ("For A*: multiply the heuristic by W, from 0 to 10 in tenths"), "W" },
    { "tie-break", 0, 0, G_OPTION_ARG_STRING, &raw_options->tie_break,
      N_ ("Among equal priorities: low-h (the default), oldest or newest"), N_ ("NAME") },
    { "components", 0, 0, G_OPTION_ARG_NONE, &raw_options->components,
      N_ ("Count the connected components, with BFS or DFS"), nullptr },
    { "mistake", 0, 0, G_OPTION_ARG_STRING, &raw_options->mistake,
      N_ ("Search with a mistake: start-unmarked, mark-on-dequeue, no-marks, stack, "
          "goal-on-enqueue or no-relaxation"),
      N_ ("NAME") },
    G_OPTION_ENTRY_NULL,
  };

  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
}

bool
gw_search_options_set_conflict_error (const char *first, const char *second, GError **error)
{
  return gw_set_error (error, GW_ERROR_INVALID, _ ("%s cannot be combined with %s."), first,
                       second);
}

static bool
parse_values (const GwSearchOptions *options, GwSearchConfig *config, GError **error)
{
  if (options->algorithm != nullptr && !gw_algorithm_parse (options->algorithm, &config->algorithm))
    return gw_options_set_choice_error ("--algorithm", options->algorithm,
                                        "bfs, dfs, dijkstra, greedy, astar, bidirectional", error);
  if (options->mistake != nullptr && !gw_mistake_parse (options->mistake, &config->mistake))
    return gw_options_set_choice_error (
      "--mistake", options->mistake,
      "start-unmarked, mark-on-dequeue, no-marks, stack, goal-on-enqueue, no-relaxation, none",
      error);
  if (options->order != nullptr && !gw_order_parse (options->order, config->order))
    return gw_set_error (error, GW_ERROR_INVALID,
                         _ ("--order takes the letters R, D, L and U, each once, not “%s”."),
                         options->order);
  if (options->diagonal)
    config->moves = GW_MOVES_DIAGONAL;
  if (options->moves != nullptr && !gw_move_set_kind_parse (options->moves, &config->moves))
    return gw_options_set_choice_error ("--moves", options->moves,
                                        "orthogonal, diagonal, king, knight", error);
  if (options->heuristic != nullptr &&
      !gw_heuristic_kind_parse (options->heuristic, &config->heuristic))
    return gw_options_set_choice_error ("--heuristic", options->heuristic,
                                        "manhattan, octile, chebyshev, euclidean, zero", error);
  if (options->weight != nullptr && !gw_weight_parse (options->weight, &config->weight_tenths))
    return gw_set_error (
      error, GW_ERROR_INVALID,
      _ ("--weight takes a number from 0 to 10 in tenths, such as 1.5, not “%s”."),
      options->weight);
  if (options->tie_break != nullptr && !gw_tie_break_parse (options->tie_break, &config->tie_break))
    return gw_options_set_choice_error ("--tie-break", options->tie_break, "low-h, oldest, newest",
                                        error);
  config->finds_components |= options->components != FALSE;
  return true;
}

/* Fails if one of @options does not apply to the algorithm of @config. */
static bool
check_algorithm (const GwSearchOptions *options, const GwSearchConfig *config, GError **error)
{
  const GwAlgorithmTraits traits = gw_algorithm_get_traits (config->algorithm);
  g_autofree char *mistake =
    g_strconcat ("--mistake ", gw_mistake_get_name (config->mistake), nullptr);
  const struct {
    bool is_violated;
    const char *option;
    const char *algorithms;
  } requirements[] = {
    { options->mistake != nullptr &&
        !gw_algorithm_allows_mistake (config->algorithm, config->mistake),
      mistake,
      gw_algorithm_allows_mistake (GW_ALGORITHM_BFS, config->mistake) ? "bfs" : "dijkstra|astar" },
    { options->heuristic != nullptr && !traits.uses_heuristic, "--heuristic", "astar|greedy" },
    { options->weight != nullptr && config->algorithm != GW_ALGORITHM_ASTAR, "--weight", "astar" },
    { options->tie_break != nullptr && traits.frontier != GW_FRONTIER_PRIORITY_QUEUE, "--tie-break",
      "dijkstra|astar|greedy" },
    { config->finds_components && !gw_algorithm_allows_components (config->algorithm),
      options->components ? "--components" : "Components=true", "bfs|dfs" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (requirements); i++) {
    if (requirements[i].is_violated)
      return gw_set_error (error, GW_ERROR_INVALID,
                           _ ("%s requires --algorithm %s, but the algorithm is %s."),
                           requirements[i].option, requirements[i].algorithms,
                           gw_algorithm_get_name (config->algorithm));
  }
  return true;
}

static bool
has_goal_cell (const GwSearchOptions *options)
{
  for (char **goal = options->goals; goal != nullptr && *goal != nullptr; goal++) {
    if (g_ascii_strcasecmp (*goal, "none") != 0)
      return true;
  }
  return false;
}

/* Fails if one of @options contradicts the moves or the components of @config. */
static bool
check_conflicts (const GwSearchOptions *options, const GwSearchConfig *config, GError **error)
{
  g_autofree char *moves =
    g_strconcat ("--moves ", gw_move_set_kind_get_name (config->moves), nullptr);
  const char *components = options->components ? "--components" : "Components=true";
  const struct {
    bool is_conflict;
    const char *first;
    const char *second;
  } pairs[] = {
    { options->diagonal && config->moves != GW_MOVES_DIAGONAL, "--diagonal", moves },
    { options->order != nullptr && config->moves == GW_MOVES_KNIGHT, "--order", moves },
    { config->finds_components && options->starts != nullptr, components, "--start" },
    { config->finds_components && has_goal_cell (options), components, "--goal" },
    { config->finds_components && options->start_symbols != nullptr, components, "--start-symbol" },
    { config->finds_components && options->goal_symbols != nullptr, components, "--goal-symbol" },
    { config->finds_components && options->mistake != nullptr && config->mistake != GW_MISTAKE_NONE,
      components, "--mistake" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (pairs); i++) {
    if (pairs[i].is_conflict)
      return gw_search_options_set_conflict_error (pairs[i].first, pairs[i].second, error);
  }
  return true;
}

bool
gw_search_options_override_config (const GwSearchOptions *raw_options, GwSearchConfig *config,
                                   GError **error)
{
  if (!parse_values (raw_options, config, error) || !check_conflicts (raw_options, config, error) ||
      !check_algorithm (raw_options, config, error))
    return false;
  *config = gw_search_config_normalize (*config);
  return true;
}
