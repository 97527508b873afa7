#include "grading/answers/gw-recognizers.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#define STATISTICS                                                                                 \
  "no "                                                                                            \
  "path|unreach|visit|explor|expan|queue|pop|push|frontier|stack|iterat|\\bms\\b|\\bsec|\\b(rows?" \
  "|col(umn)?s?|"                                                                                  \
  "size|width|height|seed|id|line|error)\\b|访问|扩展|队|耗时|行数|列数|学号"

/* What a label says about its number. A label that matches neither pattern leaves it tentative. */
typedef struct {
  const char *confirming;
  const char *excluding;
} LabelPatterns;

static const LabelPatterns LABEL_PATTERNS[GW_N_ANSWER_KINDS] = {
  [GW_ANSWER_KIND_LENGTH] = { "length|moves|dist|cost|shortest|fewest|minimum|长度|距离|代价|最短|"
                              "最少",
                              STATISTICS
                              "|time|\\bmax|heuristic|manhattan|estimate|straight|"
                              "number of (?!moves|steps)|current|level|当前|时间|最大|条" },
  [GW_ANSWER_KIND_COMPONENT_COUNT] = { "components|islands|regions|rooms|count|个|数", STATISTICS
                                       "|time|large|\\bmax|area|cell|时间|最大|面积|第" },
  [GW_ANSWER_KIND_MAX_DISTANCE] = { "\\bmax|farthest|furthest|minutes|最大|最远",
                                    STATISTICS "|cells|reach|格" },
};

typedef struct {
  uint32_t line;
  double value;
  double precision; /* The unit of its last digit. */
  bool is_confirmed;
  bool is_cost;
} Candidate;

static GwAnswerKind
get_number_kind (const GwProblem *problem)
{
  if (problem->config.finds_components)
    return GW_ANSWER_KIND_COMPONENT_COUNT;
  return problem->n_goals > 0 ? GW_ANSWER_KIND_LENGTH : GW_ANSWER_KIND_MAX_DISTANCE;
}

/* Appends each clause of the line at @index that has one number, and no label that excludes it. */
static void
read_candidates (const GwAnswerText *text, uint32_t index, GArray *candidates)
{
  const LabelPatterns patterns = LABEL_PATTERNS[get_number_kind (text->problem)];
  const GwStringView line = text->lines[index].text;
  g_autofree char *without_cells = g_regex_replace_literal (
    gw_get_cached_regex ("[(\\[]\\D*\\d+[ ,]\\D*\\d+[^)\\]]*[)\\]]"), line.start,
    (gssize) gw_string_view_get_length (line), 0, "", 0, nullptr);
  const bool has_cells = strlen (without_cells) < gw_string_view_get_length (line);
  g_auto (GStrv) clauses = g_regex_split (
    gw_get_cached_regex ("[,;|。]|\\. |\\((?=.*\\d)|(?<=\\d) +(?=\\w+ ?[=:])"), without_cells, 0);

  for (char **clause = clauses; *clause != nullptr; clause++) {
    const GwStringView view = { *clause, *clause + strlen (*clause) };
    g_autoptr (GMatchInfo) match = nullptr;

    if (!g_regex_match (gw_get_cached_regex ("^\\D*?(?<![a-z])(-?[0-9]+(\\.[0-9]+)?)\\D*$"),
                        *clause, 0, &match) ||
        gw_string_view_matches (view, patterns.excluding) ||
        (has_cells &&
         !gw_string_view_matches (
           view,
           "length|shortest|total|distance from|farthest|\\bin \\d+ (steps|moves)|长度|最短")))
      continue;

    g_autofree char *numeral = g_match_info_fetch (match, 1);
    const char *point = strchr (numeral, '.');
    const Candidate candidate = {
      .line = has_cells && !gw_string_view_matches (view, "distance from") ? UINT32_MAX : index,
      .value = g_ascii_strtod (numeral, nullptr),
      .precision = point != nullptr ? pow (10, -(double) strlen (point + 1)) : 0,
      .is_confirmed = gw_string_view_matches (view, patterns.confirming) ||
                      (index > 0 && gw_string_view_is_word (
                                      gw_string_view_trim (text->lines[index - 1].text), "yes")),
      .is_cost = gw_string_view_matches (view, "cost|weight|代价"),
    };

    g_array_append_val (candidates, candidate);
  }
}

/* Returns the only confirmed candidate, or the only one of all, or nullptr. A problem with costs
 * prefers a cost to a number of moves, and any other problem the reverse. */
static const Candidate *
choose_candidate (const GArray *candidates, bool uses_costs)
{
  const Candidate *best = nullptr;
  int best_rank = -1;
  bool is_unique = false;

  for (guint i = 0; i < candidates->len; i++) {
    const Candidate *candidate = &g_array_index (candidates, Candidate, i);
    const int rank = candidate->is_confirmed ? 1 + (candidate->is_cost == uses_costs) : 0;

    if (rank == best_rank)
      is_unique &= rank > 0 && candidate->value == best->value;
    if (rank > best_rank) {
      best = candidate;
      best_rank = rank;
      is_unique = true;
    }
  }
  return is_unique ? best : nullptr;
}

static bool
is_equal (const Candidate *candidate, GwCost expected)
{
  constexpr double SQRT2_ERROR = 2e-4; /* Relative, when a program writes 1.414. */
  const double value = gw_cost_to_double (expected);
  const double tolerance =
    expected % GW_COST_ONE == 0 ? 0 : candidate->precision + SQRT2_ERROR * value;

  return expected != GW_UNREACHABLE && fabs (candidate->value - value) <= tolerance;
}

static GwCost
find_expected_value (const GwAnswerText *text)
{
  if (text->problem->n_goals > 0)
    return gw_grader_get_min_length (text->grader);

  GwSearchTrace *flood = gw_grader_get_flood (text->grader);
  g_autoptr (GwStepState) end = gw_step_state_new (flood, UINT32_MAX);

  if (text->problem->config.finds_components)
    return gw_search_trace_count_components (flood, UINT32_MAX) * GW_COST_ONE;
  return gw_step_state_get_current (end).distance;
}

/* Returns why the incorrect length @candidate may mean something else, or nullptr. */
static const char *
find_ambiguity (const GwAnswerText *text, const Candidate *candidate,
                const GwAnswerAnalysis *analysis)
{
  const GwProblem *problem = text->problem;
  const bool uses_costs = gw_search_config_uses_costs (&problem->config);
  const bool costs_vary =
    problem->max_cell_cost > GW_FLOOR || problem->config.moves == GW_MOVES_DIAGONAL;
  const bool is_requested = text->options.kind == GW_ANSWER_KIND_LENGTH;

  if (analysis->value.expected == GW_UNREACHABLE)
    return !is_requested && (candidate->value <= 0 ||
                             candidate->value >= (double) gw_grid_get_index_count (problem->grid))
             ? _ ("There is no path, and the number may or may not say so. Print -1 or “No path”.")
             : nullptr;
  if (text->options.length_unit == GW_LENGTH_UNIT_ANY &&
      is_equal (candidate, analysis->value.expected + GW_COST_ONE))
    return _ ("It is one more than the minimum, so it may count cells or may be a longer path. "
              "Print the number of moves.");
  if (costs_vary && (uses_costs ? !candidate->is_cost && candidate->is_confirmed && !is_requested
                                : candidate->is_cost))
    return _ ("The number may be a cost or a number of moves, which differ on this grid. Print "
              "only the one that the search minimises.");
  if (candidate->value >= 0 && !gw_search_config_is_optimal (&problem->config))
    return _ ("It is not the minimum, but this search need not find the minimum. Print the path.");
  return nullptr;
}

static GwAnswerPart
grade_candidate (const GwAnswerText *text, const Candidate *candidate)
{
  const GwProblem *problem = text->problem;
  const GwLengthUnit unit = text->options.length_unit;
  const GwCost expected = find_expected_value (text);
  const GwAnswerKind kind = get_number_kind (problem);
  const bool is_length = kind == GW_ANSWER_KIND_LENGTH && expected != GW_UNREACHABLE;
  const GwCost start_cost = gw_search_config_uses_costs (&problem->config) && problem->n_starts == 1
                              ? gw_grid_get_cost (problem->grid, problem->starts[0]) * GW_COST_ONE
                              : GW_COST_ONE;
  GwAnswerAnalysis analysis = {
    .kind = kind,
    .problem = gw_problem_ref (gw_grader_get_optimal_problem (text->grader)),
    .value = { candidate->value, expected },
    .counts_cells =
      is_length && (unit == GW_LENGTH_UNIT_CELLS ||
                    (unit == GW_LENGTH_UNIT_ANY && problem->config.moves == GW_MOVES_ORTHOGONAL &&
                     is_equal (candidate, expected + start_cost) &&
                     (start_cost == GW_COST_ONE || candidate->is_cost))),
  };

  if (analysis.counts_cells)
    analysis.value.expected += start_cost;
  if (is_equal (candidate, analysis.value.expected))
    return gw_answer_part_create (analysis);

  analysis.error = GW_ANSWER_ERROR_WRONG_VALUE;
  if (is_length)
    analysis.mistake =
      gw_grader_find_length_mistake (text->grader, candidate->value - analysis.counts_cells);

  GwAnswerPart part = gw_answer_part_create (analysis);

  if (kind == GW_ANSWER_KIND_LENGTH)
    part.cause = find_ambiguity (text, candidate, &analysis);
  else if (candidate->value < 0)
    part.cause = _ ("A negative number is neither a count nor a distance.");
  if (part.cause != nullptr)
    part.status = GW_ANSWER_PART_UNRECOGNIZED;
  return part;
}

GwAnswerPart
gw_recognize_number (GwAnswerText *text)
{
  g_autoptr (GArray) candidates = g_array_new (FALSE, FALSE, sizeof (Candidate));

  for (uint32_t i = 0; i < text->line_count; i = gw_answer_text_get_next_summary_line (text, i)) {
    if (!text->lines[i].is_claimed &&
        gw_string_view_get_length (text->lines[i].text) <= GW_MAX_SUMMARY_LENGTH)
      read_candidates (text, i, candidates);
  }

  const Candidate *candidate =
    choose_candidate (candidates, gw_search_config_uses_costs (&text->problem->config));

  if (candidate == nullptr)
    return (GwAnswerPart){};

  GwAnswerPart part = grade_candidate (text, candidate);

  if (candidate->line != UINT32_MAX)
    gw_answer_text_claim_lines (text, candidate->line, 1);
  part.is_tentative = !candidate->is_confirmed;
  return part;
}
