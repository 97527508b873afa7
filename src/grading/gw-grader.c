/* Decides which kind an answer is, and dispatches it. */

#include "grading/gw-grader-private.h"
#include "search/gw-search-optimum.h"

#include <glib/gi18n.h>

GwGrader *
gw_grader_new (const GwProblem *problem, bool strict_order)
{
  GwGrader *self = g_new0 (GwGrader, 1);
  const bool has_other_orders =
    !strict_order && problem->config.moves != GW_MOVES_KNIGHT && problem->config.custom_order == 0;
  GwProblem template = *problem;

  self->problem = gw_problem_new_from_template (&template);
  self->search = gw_search_new ();
  self->first_cell = template.config.finds_components ? gw_grid_find_first_open_cell (template.grid)
                                                      : template.starts[0];
  self->strict_order = strict_order;
  self->orders[self->order_count++] = template.config;
  for (uint32_t number = 0; has_other_orders && number < GW_N_ORDERS; number++) {
    gw_order_from_number (number, template.config.order);
    if (!gw_search_config_equal (&template.config, &self->orders[0]))
      self->orders[self->order_count++] = template.config;
  }
  return self;
}

void
gw_grader_free (GwGrader *self)
{
  for (uint32_t mistake = 0; mistake < GW_N_MISTAKES; mistake++) {
    for (uint32_t order = 0; order < self->order_count; order++) {
      g_free (self->prefixes[mistake][order].cells);
      g_free (self->search_paths[mistake][order]);
    }
  }
  g_clear_pointer (&self->optimal_problem, gw_problem_unref);
  g_clear_pointer (&self->flood, gw_search_trace_unref);
  gw_search_free (self->search);
  gw_problem_unref (self->problem);
  g_free (self);
}

const GwProblem *
gw_grader_get_problem (const GwGrader *self)
{
  return self->problem;
}

GwSearchTrace *
gw_grader_get_flood (GwGrader *self)
{
  if (self->flood == nullptr) {
    g_autoptr (GwProblem) problem = gw_problem_new_flood (self->problem);

    self->flood = gw_search_record (problem, GW_ALL_STEPS);
  }
  return self->flood;
}

GwCell
gw_grader_get_first_cell (const GwGrader *self)
{
  return self->first_cell;
}

bool
gw_grader_is_root (const GwGrader *self, GwCell cell)
{
  return gw_cell_equal (cell, self->first_cell) || gw_problem_is_start (self->problem, cell);
}

/* Grades @answer as dequeues, with the orders of starts and of moves that suit it best. */
static GwAnswerAnalysis
grade_dequeues (GwGrader *self, GwCellList answer)
{
  const GwProblem *problem = self->problem;
  g_auto (GwAnswerAnalysis) analysis = gw_grader_grade_dequeues (self, answer);
  GwAnswerAnalysis best = analysis;

  if (analysis.error != GW_ANSWER_ERROR_NONE && !self->strict_order &&
      !gw_grader_allows_any_ties (self) && gw_grader_is_root (self, answer.cells[0]) &&
      (problem->n_starts > 1 || problem->config.moves != GW_MOVES_ORTHOGONAL)) {
    g_autoptr (GwProblem) inferred = gw_problem_new_with_inferred_orders (problem, answer);
    g_autoptr (GwGrader) grader = gw_grader_new (inferred, false);

    best = gw_grader_grade_dequeues (grader, answer);
    if (best.error == GW_ANSWER_ERROR_NONE ||
        (analysis.mistake == GW_MISTAKE_NONE &&
         (best.mistake != GW_MISTAKE_NONE || best.step > analysis.step)))
      return best;
    gw_answer_analysis_clear (&best);
    best = analysis;
  }
  analysis.problem = nullptr;
  return best;
}

static GwAnswerAnalysis
grade_as_kind (GwGrader *self, GwCellList answer, GwAnswerKind kind)
{
  g_auto (GwAnswerAnalysis) other = {};
  GwAnswerAnalysis analysis;

  if (kind == GW_ANSWER_KIND_DEQUEUES ||
      (kind == GW_ANSWER_KIND_ANY && !gw_cell_list_is_complete_path (answer, self->problem)))
    return grade_dequeues (self, answer);

  analysis = gw_grader_grade_path (self, answer);
  if (kind == GW_ANSWER_KIND_PATH)
    return analysis;

  other = grade_dequeues (self, answer);
  if (analysis.error == GW_ANSWER_ERROR_NONE) {
    analysis.path.is_correct_dequeues = other.error == GW_ANSWER_ERROR_NONE;
    analysis.path.is_stack_dequeues = other.mistake == GW_MISTAKE_STACK;
  } else if (other.error == GW_ANSWER_ERROR_NONE) {
    gw_answer_analysis_clear (&analysis);
    analysis = other;
    analysis.dequeues.is_complete_path = true;
    other.problem = nullptr;
  } else if (analysis.mistake == GW_MISTAKE_NONE) {
    analysis.mistake = other.mistake;
  }
  return analysis;
}

static uint32_t
count_invalid_cells (const GwGrid *grid, GwCellList answer)
{
  uint32_t count = 0;

  for (uint32_t i = 0; i < answer.length; i++)
    count += !gw_grid_is_open (grid, answer.cells[i]);
  return count;
}

static bool
is_kind_certain (const GwAnswerAnalysis *analysis, GwCellList answer)
{
  return analysis->kind == GW_ANSWER_KIND_PATH
           ? gw_cell_list_is_complete_path (answer, analysis->problem)
           : analysis->mistake != GW_MISTAKE_NONE;
}

/* Whether another correct form of the algorithm may have printed @answer, which failed @analysis.
 */
static bool
may_be_variant (GwGrader *self, GwCellList answer, const GwAnswerAnalysis *analysis)
{
  const GwSearchConfig *config = &self->problem->config;
  const GwAnswerError error = analysis->error;
  const bool is_illegal = error == GW_ANSWER_ERROR_WALL || error == GW_ANSWER_ERROR_OFF_GRID;

  if (self->strict_order)
    return false;
  /* Forms of bidirectional BFS differ in their turns, and in when they test for a meeting. */
  if (config->algorithm == GW_ALGORITHM_BIDIRECTIONAL)
    return analysis->kind == GW_ANSWER_KIND_DEQUEUES && !is_illegal;
  /* With an inadmissible heuristic, many forms of A* expand a cell again. */
  if (config->algorithm == GW_ALGORITHM_ASTAR && !gw_heuristic_is_admissible (config))
    return analysis->mistake == GW_MISTAKE_NONE &&
           (error == GW_ANSWER_ERROR_REPEATED || error == GW_ANSWER_ERROR_DETOUR);
  /* DFS guarantees no shortest path, and its iterative forms differ in when they mark a cell. */
  return config->algorithm == GW_ALGORITHM_DFS && error != GW_ANSWER_ERROR_STOPS_EARLY &&
         (analysis->is_kind_certain || error == GW_ANSWER_ERROR_REPEATED ||
          (!is_illegal && (self->problem->n_starts != 1 || config->moves != GW_MOVES_ORTHOGONAL)) ||
          (!config->finds_components && gw_grader_matches_mark_on_push (self, answer)));
}

const char *
gw_grader_explain_variants (const GwGrader *self)
{
  if (self->problem->config.algorithm == GW_ALGORITHM_BIDIRECTIONAL)
    return _ ("It differs from this bidirectional BFS, but other correct forms exist: they take "
              "turns differently, or test for a meeting at another time. Print the path.");
  if (self->problem->config.algorithm == GW_ALGORITHM_ASTAR)
    return _ ("It differs from this A*, but other correct forms exist: when the heuristic "
              "overestimates, many of them expand a cell again.");
  return _ ("It differs from this DFS, but other correct forms exist: they mark a cell as visited "
            "at another time, or take the neighbours in another order.");
}

GwAnswerAnalysis
gw_grader_grade_answer (GwGrader *self, GwCellList answer, GwAnswerKind kind)
{
  GwAnswerAnalysis analysis = grade_as_kind (self, answer, kind);

  analysis.cells =
    g_bytes_new (answer.cells, MIN (answer.length, GW_MISTAKE_STEP_LIMIT) * sizeof (GwCell));
  if (analysis.error != GW_ANSWER_ERROR_NONE) {
    analysis.is_kind_certain = is_kind_certain (&analysis, answer);
    analysis.may_be_variant = may_be_variant (self, answer, &analysis);
    analysis.invalid_cell_count = count_invalid_cells (self->problem->grid, answer);
  }
  return analysis;
}
