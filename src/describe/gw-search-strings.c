/* Titles and labels. Step descriptions are in gw-step-description.c. */

#include "describe/gw-search-strings.h"

#include "grid/gw-move-set.h"

#include <glib/gi18n.h>

const char *
gw_algorithm_get_title (GwAlgorithm algorithm)
{
  static const char *const titles[GW_N_ALGORITHMS] = {
    N_ ("Breadth-First"),     N_ ("Depth-First"), N_ ("Dijkstra"),
    N_ ("Greedy Best-First"), N_ ("A*"),          N_ ("Bidirectional BFS"),
  };

  return _ (titles[algorithm]);
}

const char *
gw_algorithm_explain_numbers (GwAlgorithm algorithm)
{
  static const char *const explanations[GW_N_ALGORITHMS] = {
    N_ ("Numbers: distance"),    N_ ("Numbers: moves so far"), N_ ("Numbers: cost so far"),
    N_ ("Numbers: heuristic h"), N_ ("Numbers: f = g + h"),    N_ ("Numbers: distance"),
  };

  return _ (explanations[algorithm]);
}

const char *
gw_move_set_kind_get_title (GwMoveSetKind moves)
{
  static const char *const titles[GW_N_MOVE_SETS] = {
    N_ ("4 neighbours"),
    N_ ("8, no corner cutting"),
    N_ ("8, cuts corners (king)"),
    N_ ("Knight"),
  };

  return _ (titles[moves]);
}

const char *
gw_move_set_kind_explain (GwMoveSetKind moves)
{
  static const char *const explanations[GW_N_MOVE_SETS] = {
    N_ ("Right, down, left and up."),
    N_ ("A diagonal has length √2, and cannot pass the corner of a wall."),
    N_ ("A diagonal has length 1, and can pass between two walls."),
    N_ ("Two cells one way and one across, jumping over walls."),
  };

  return _ (explanations[moves]);
}

const char *
gw_heuristic_kind_get_title (GwHeuristicKind heuristic)
{
  static const char *const titles[GW_N_HEURISTICS] = {
    N_ ("Match the moves"), N_ ("Manhattan"), N_ ("Octile"),
    N_ ("Chebyshev"),       N_ ("Euclidean"), N_ ("Zero"),
  };

  return _ (titles[heuristic]);
}

const char *
gw_heuristic_kind_explain (GwHeuristicKind heuristic)
{
  static const char *const explanations[GW_N_HEURISTICS] = {
    N_ ("The usual admissible heuristic for the moves."),
    N_ ("Rows apart plus columns apart."),
    N_ ("Diagonal moves of length √2, then straight moves."),
    N_ ("The greater of rows apart and columns apart."),
    N_ ("The length of a straight line."),
    N_ ("No estimate: h is 0 everywhere."),
  };

  return _ (explanations[heuristic]);
}

const char *
gw_tie_break_get_title (GwTieBreak tie_break)
{
  static const char *const titles[GW_N_TIE_BREAKS] = {
    N_ ("Least h first"),
    N_ ("Oldest first"),
    N_ ("Newest first"),
  };

  return _ (titles[tie_break]);
}

const char *
gw_tie_break_explain (GwTieBreak tie_break)
{
  static const char *const explanations[GW_N_TIE_BREAKS] = {
    N_ ("Of equal priorities, the least h is dequeued first, then the oldest."),
    N_ ("Of equal priorities, the oldest is dequeued first."),
    N_ ("Of equal priorities, the newest is dequeued first."),
  };

  return _ (explanations[tie_break]);
}

const char *
gw_side_get_title (bool is_from_goal)
{
  return is_from_goal ? _ ("From the goal") : _ ("From the start");
}

const char *
gw_frontier_get_title (GwFrontierKind kind)
{
  static const char *const titles[] = { N_ ("Queue"), N_ ("Stack"), N_ ("Priority Queue") };

  return _ (titles[kind]);
}

const char *
gw_frontier_get_in_frontier_label (GwFrontierKind kind)
{
  return kind == GW_FRONTIER_STACK ? _ ("On the stack") : _ ("In the queue");
}

const char *
gw_frontier_get_current_label (GwFrontierKind kind)
{
  return kind == GW_FRONTIER_STACK ? _ ("Just popped") : _ ("Just dequeued");
}

static const char *
get_direction_name (GwDirection direction)
{
  static const char *const titles[GW_N_SIDES] = {
    N_ ("right"),
    N_ ("down"),
    N_ ("left"),
    N_ ("up"),
  };

  return _ (titles[direction]);
}

const char *
gw_direction_get_arrow (GwDirection direction)
{
  /* The arrow of a knight's jump follows its long leg and then its short leg. */
  static const char *const arrows[GW_N_DIRECTIONS] = {
    "→", "↓", "←", "↑", "↘", "↙", "↖", "↗", "⬎", "↳", "↲", "⬐", "⬑", "↰", "↱", "⬏",
  };

  return arrows[direction];
}

char *
gw_describe_order (const GwSearchConfig *config)
{
  /* Translators: the four directions in order, such as "right, down, left, up". */
  return g_strdup_printf (_ ("%s, %s, %s, %s"), get_direction_name (config->order[0]),
                          get_direction_name (config->order[1]),
                          get_direction_name (config->order[2]),
                          get_direction_name (config->order[3]));
}

static char *
describe_moves_by_arrows (const GwSearchConfig *config)
{
  const GwMoveSet move_set = gw_move_set_create (config);
  GString *arrows = g_string_new (nullptr);

  for (uint32_t i = 0; i < move_set.move_count; i++)
    g_string_append (arrows, gw_direction_get_arrow (move_set.moves[i].direction));
  return g_string_free (arrows, FALSE);
}

char *
gw_describe_neighbors (const GwSearchConfig *config, bool arrows_only)
{
  static const char *const diagonal_rules[GW_N_MOVE_SETS] = {
    N_ ("no diagonals"),
    N_ ("then diagonals"),
    N_ ("then diagonals, cutting corners"),
  };

  if (arrows_only)
    return describe_moves_by_arrows (config);
  if (config->moves == GW_MOVES_KNIGHT)
    return g_strdup_printf (_ ("knight’s moves, clockwise from %s"),
                            gw_direction_get_arrow (GW_FIRST_JUMP));

  g_autofree char *order = gw_describe_order (config);

  return g_strdup_printf ("%s · %s", order, _ (diagonal_rules[config->moves]));
}

char *
gw_describe_search_config (const GwSearchConfig *config)
{
  const GwAlgorithmTraits traits = gw_search_config_get_traits (config);
  g_autofree char *neighbors = gw_describe_neighbors (config, false);
  GString *text = g_string_new (gw_algorithm_get_title (config->algorithm));

  if (config->finds_components)
    g_string_append_printf (text, " · %s", _ ("components"));
  if (traits.uses_heuristic && config->heuristic != GW_HEURISTIC_DEFAULT)
    g_string_append_printf (text, " · h: %s", gw_heuristic_kind_get_title (config->heuristic));
  if (gw_traits_has_weight (traits))
    g_string_append_printf (text, " · W = %s", gw_weight_format (traits.weight_tenths).text);
  if (traits.frontier == GW_FRONTIER_PRIORITY_QUEUE && traits.tie_break != GW_TIE_BREAK_LOW_H)
    g_string_append_printf (text, " · %s", gw_tie_break_get_title (traits.tie_break));
  g_string_append_printf (text, " · %s", neighbors);
  return g_string_free (text, FALSE);
}

const char *
gw_mistake_get_title (GwMistake mistake)
{
  static const char *const titles[GW_N_MISTAKES] = {
    N_ ("No mistake"),          N_ ("Start not marked"), N_ ("Marks on dequeue"),
    N_ ("Never marks visited"), N_ ("Stack, not queue"), N_ ("Stops on enqueue"),
    N_ ("Never relaxes"),
  };

  return _ (titles[mistake]);
}

const char *
gw_search_config_get_front_caption (const GwSearchConfig *config)
{
  static const char *const captions[GW_N_ALGORITHMS] = {
    N_ ("Front"),
    N_ ("Top"),
    N_ ("Front: least cost"),
    N_ ("Front: least h"),
    N_ ("Front: least f = g + h"),
    N_ ("Front"),
  };

  if (gw_traits_has_weight (gw_search_config_get_traits (config)))
    return _ ("Front: least f = g + W·h");
  return _ (captions[config->mistake == GW_MISTAKE_STACK ? GW_ALGORITHM_DFS : config->algorithm]);
}

char *
gw_describe_parent (const GwProblem *problem, GwFrontierEntry entry, GwCoordinateSystem coordinates)
{
  const int32_t max_side = problem->config.algorithm == GW_ALGORITHM_ASTAR ? 99 : 999;
  const GwSmallString parent = gw_format_cell (gw_frontier_entry_get_parent (entry), coordinates);

  if (entry.step == 0 && problem->config.finds_components)
    return g_strdup (_ ("a new component"));
  if (entry.step == 0 && entry.is_from_goal)
    return g_strdup (problem->n_goals > 1 ? _ ("a goal") : _ ("the goal"));
  if (entry.step == 0)
    return g_strdup (problem->n_starts > 1 ? _ ("a start") : _ ("the start"));
  return g_strdup_printf (
    _ ("from %s"), MAX (problem->grid->row_count, problem->grid->column_count) > max_side
                     ? gw_direction_get_arrow (gw_direction_get_opposite (entry.incoming_direction))
                     : parent.text);
}

char *
gw_describe_priority_sum (const GwSearchConfig *config, GwFrontierEntry entry)
{
  if (config->algorithm != GW_ALGORITHM_ASTAR)
    return nullptr;
  if (config->weight_tenths != GW_WEIGHT_ONE)
    return g_strdup_printf ("%s + %s×%s", gw_format_cost (entry.distance).text,
                            gw_weight_format (config->weight_tenths).text,
                            gw_format_cost (entry.estimate).text);
  return g_strdup_printf ("%s + %s", gw_format_cost (entry.distance).text,
                          gw_format_cost (entry.estimate).text);
}
