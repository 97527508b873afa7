#include "describe/gw-listing-template.h"

#include "describe/gw-code-position.h"
#include "describe/gw-search-strings.h"
#include "grid/gw-move-set.h"
#include "search/gw-heuristic.h"

#include <string.h>

constexpr int MAX_NESTING_DEPTH = 8;

typedef enum {
  BRANCH_PENDING, /* No branch of the #if has been taken yet. */
  BRANCH_ACTIVE,
  BRANCH_SKIPPED,
} BranchState;

/* Returns the algorithm that runs for @problem. */
static GwAlgorithm
get_effective_algorithm (const GwProblem *problem)
{
  const bool is_plain_bfs = problem->config.algorithm == GW_ALGORITHM_BIDIRECTIONAL &&
                            !gw_code_tag_applies (GW_CODE_MEETING_TEST, problem);

  return is_plain_bfs ? GW_ALGORITHM_BFS : problem->config.algorithm;
}

/* Returns a new array of the names of the conditions that hold for @problem. */
static GStrv
list_conditions (const GwProblem *problem)
{
  const GwSearchConfig *config = &problem->config;
  const GwAlgorithmTraits traits = gw_search_config_get_traits (config);
  const bool can_overestimate =
    traits.uses_costs && traits.uses_heuristic && !gw_heuristic_is_admissible (config);
  const char *const names[] = {
    gw_algorithm_get_name (get_effective_algorithm (problem)),
    gw_move_set_kind_get_name (config->moves),
    gw_mistake_get_name (config->mistake),
    gw_tie_break_get_name (config->tie_break),
    traits.uses_heuristic ? gw_heuristic_kind_get_name (gw_search_config_get_heuristic (config))
                          : "",
    config->finds_components ? "components" : "",
    !config->finds_components && problem->n_goals == 0 ? "distances" : "",
    problem->n_goals > 0 ? "path" : "",
    gw_traits_has_weight (traits) ? "weight" : "",
    can_overestimate && traits.enqueue_condition == GW_ENQUEUE_IF_CHEAPER ? "closed-set" : "",
    gw_code_tag_applies (GW_CODE_GOAL_TEST, problem) ? "goal-test" : "",
    gw_code_tag_applies (GW_CODE_NEIGHBOR_GOAL_TEST, problem) ? "neighbor-goal-test" : "",
    nullptr,
  };

  return g_strdupv ((char **) names);
}

/* Whether any of the space-separated @names is in @conditions. */
static bool
matches_any (const char *names, GStrv conditions)
{
  g_auto (GStrv) alternatives = g_strsplit (names, " ", -1);

  for (char **name = alternatives; *name != nullptr; name++) {
    if (g_strv_contains ((const char *const *) conditions, *name))
      return true;
  }
  return false;
}

/* Replaces each $NAME in @text by its value for @problem. */
static void
substitute_constants (GString *text, const GwProblem *problem)
{
  const GwMoveSet move_set = gw_move_set_create (&problem->config);
  g_autoptr (GString) moves = g_string_new (nullptr);
  g_autofree char *weight_tenths = g_strdup_printf ("%u", problem->config.weight_tenths);

  for (uint32_t i = 0; i < move_set.move_count; i++)
    g_string_append_printf (moves, "%s(%d, %d)", i > 0 ? ", " : "", move_set.moves[i].delta.row,
                            move_set.moves[i].delta.column);
  g_string_replace (text, "$MOVES", moves->str, 0);
  g_string_replace (text, "$WEIGHT_TENTHS", weight_tenths, 0);
  g_string_replace (text, "$ALGORITHM", gw_algorithm_get_name (get_effective_algorithm (problem)),
                    0);
}

char *
gw_listing_template_expand (const char *template, const GwProblem *problem)
{
  g_auto (GStrv) conditions = list_conditions (problem);
  g_auto (GStrv) lines = g_strsplit (template, "\n", -1);
  GString *text = g_string_new (nullptr);
  BranchState states[MAX_NESTING_DEPTH] = { BRANCH_ACTIVE };
  int depth = 0;

  for (char **line = lines; line[0] != nullptr && line[1] != nullptr; line++) {
    if (g_str_has_prefix (*line, "#if ")) {
      g_assert (depth + 1 < MAX_NESTING_DEPTH);
      states[depth + 1] = states[depth] == BRANCH_ACTIVE ? BRANCH_PENDING : BRANCH_SKIPPED;
      depth++;
    }

    if (g_str_has_prefix (*line, "#if ") || g_str_has_prefix (*line, "#el")) {
      if (states[depth] != BRANCH_PENDING)
        states[depth] = BRANCH_SKIPPED;
      else if (g_str_equal (*line, "#else") || matches_any (strchr (*line, ' ') + 1, conditions))
        states[depth] = BRANCH_ACTIVE;
    } else if (g_str_equal (*line, "#endif")) {
      g_assert (depth > 0);
      depth--;
    } else if (states[depth] == BRANCH_ACTIVE) {
      g_string_append_printf (text, "%s\n", *line);
    }
  }
  substitute_constants (text, problem);
  return g_string_free (text, FALSE);
}
