/* Compares a path with the length of a shortest one, and with the search's own path. */

#include "grading/gw-grader-private.h"
#include "search/gw-search-optimum.h"

#include <math.h>
#include <string.h>

/* An answer that does not begin at a start is taken to be traced back from a goal. */
static bool
is_reversed_path (GwCellList answer, const GwProblem *problem)
{
  return !gw_problem_is_start (problem, answer.cells[0]);
}

/* Returns the error of the cell at @position, given that the cells before it are legal. */
static GwAnswerError
validate_path_cell (GwCellList answer, const GwProblem *problem, uint32_t position)
{
  const GwGrid *grid = problem->grid;
  const GwCell cell = answer.cells[position];

  if (position == 0)
    return is_reversed_path (answer, problem) && !gw_problem_is_goal (problem, cell)
             ? GW_ANSWER_ERROR_FIRST_CELL
             : GW_ANSWER_ERROR_NONE;
  if (!gw_grid_is_open (grid, cell))
    return gw_validate_answer_cell (grid, cell);

  const GwMoveSet set = gw_move_set_create (&problem->config);
  const GwMove *move = gw_move_set_find_move (&set, cell, answer.cells[position - 1]);

  if (move == nullptr)
    return GW_ANSWER_ERROR_JUMP;
  return gw_move_cuts_corner (move, grid, gw_grid_cell_to_index (grid, cell))
           ? GW_ANSWER_ERROR_CORNER
           : GW_ANSWER_ERROR_NONE;
}

static uint32_t
count_legal_cells (GwCellList answer, const GwProblem *problem)
{
  uint32_t legal_count = 0;

  while (legal_count < answer.length &&
         validate_path_cell (answer, problem, legal_count) == GW_ANSWER_ERROR_NONE)
    legal_count++;
  return legal_count;
}

static bool
ends_at_endpoint (GwCellList answer, const GwProblem *problem)
{
  const GwCell last = answer.cells[answer.length - 1];

  return is_reversed_path (answer, problem) ? gw_problem_is_start (problem, last)
                                            : gw_problem_is_goal (problem, last);
}

bool
gw_cell_list_is_complete_path (GwCellList answer, const GwProblem *problem)
{
  return count_legal_cells (answer, problem) == answer.length && ends_at_endpoint (answer, problem);
}

static GwPath *
find_path (GwGrader *self, GwProblem *problem)
{
  gw_search_start (self->search, problem, GW_WITHOUT_TRACE);
  gw_search_run (self->search, GW_ALL_STEPS);
  return gw_search_build_path (self->search);
}

/* Returns the length of the nullable @path as the search of @problem measures it. */
static GwCost
measure_path (const GwProblem *problem, const GwPath *path)
{
  if (path == nullptr)
    return GW_UNREACHABLE;
  return gw_search_config_uses_costs (&problem->config) ? path->cost
                                                        : path->move_count * GW_COST_ONE;
}

static GwCost
measure_shortest (GwGrader *self, GwProblem *problem)
{
  g_autoptr (GwPath) path = find_path (self, problem);

  return measure_path (problem, path);
}

GwCost
gw_cell_list_measure_path (GwCellList answer, const GwProblem *problem)
{
  const bool is_reversed = is_reversed_path (answer, problem);
  const GwMoveSet set = gw_move_set_create (&problem->config);
  GwCost length = 0;

  if (!gw_search_config_uses_costs (&problem->config))
    return (answer.length - 1) * GW_COST_ONE;
  for (uint32_t i = 1; i < answer.length; i++) {
    const GwCell previous = answer.cells[i - 1];
    const GwCell cell = answer.cells[i];

    length += gw_grid_get_cost (problem->grid, is_reversed ? previous : cell) *
              gw_move_set_find_move (&set, previous, cell)->length;
  }
  return length;
}

/* The length of the best path that has the first @cell_count of @answer. */
static GwCost
measure_completion (GwGrader *self, GwCellList answer, uint32_t cell_count)
{
  GwProblem template = *self->optimal_problem;
  g_autoptr (GwProblem) problem = nullptr;
  GwCost remaining_length;

  if (is_reversed_path (answer, self->problem)) {
    template.goals = &answer.cells[cell_count - 1];
    template.n_goals = 1;
  } else {
    template.n_starts = 1;
    template.starts = &answer.cells[cell_count - 1];
  }
  problem = gw_problem_new_from_template (&template);
  remaining_length = measure_shortest (self, problem);
  return remaining_length == GW_UNREACHABLE
           ? remaining_length
           : remaining_length +
               gw_cell_list_measure_path ((GwCellList){ answer.cells, cell_count }, self->problem);
}

/* Returns how many of the first @legal_count cells a shortest path can contain. The predicate is
 * monotonic, so this is a binary search. */
static uint32_t
count_before_detour (GwGrader *self, GwCellList answer, uint32_t legal_count, GwCost *detour_length)
{
  uint32_t low = 0;
  uint32_t high = legal_count;

  for (uint32_t probe = high; low < high; probe = (low + high + 1) / 2) {
    const GwCost length = measure_completion (self, answer, probe);

    if (length > self->min_length) {
      *detour_length = length;
      high = probe - 1;
    } else {
      low = probe;
    }
  }
  return low;
}

GwProblem *
gw_grader_get_optimal_problem (GwGrader *self)
{
  if (self->optimal_problem == nullptr) {
    self->optimal_problem = gw_search_config_is_optimal (&self->problem->config) &&
                                self->problem->config.mistake == GW_MISTAKE_NONE
                              ? gw_problem_ref (self->problem)
                              : gw_problem_new_optimal (self->problem);
    self->min_length = measure_shortest (self, self->optimal_problem);
  }
  return self->optimal_problem;
}

GwCost
gw_grader_get_min_length (GwGrader *self)
{
  gw_grader_get_optimal_problem (self);
  return self->min_length;
}

/* Returns a new problem with @mistake and the neighbor order at index @order. */
static GwProblem *
derive_variant (const GwGrader *self, GwMistake mistake, uint32_t order)
{
  GwProblem template = *self->problem;

  template.config = self->orders[order];
  template.config.mistake = mistake;
  return gw_problem_new_from_template (&template);
}

/* Returns the path of derive_variant(), which @self owns, or nullptr. */
static const GwPath *
get_variant_path (GwGrader *self, GwMistake mistake, uint32_t order)
{
  GwPath **path = &self->search_paths[mistake][order];

  if (*path == nullptr) {
    g_autoptr (GwProblem) problem = derive_variant (self, mistake, order);

    *path = find_path (self, problem);
  }
  return *path;
}

/* Whether the algorithm of @self has @mistake, and can find a longer path because of it. */
static bool
can_lengthen_path (const GwGrader *self, GwMistake mistake)
{
  return mistake >= GW_MISTAKE_STACK &&
         gw_algorithm_allows_mistake (self->problem->config.algorithm, mistake) &&
         self->problem->n_goals > 0;
}

GwMistake
gw_grader_find_length_mistake (GwGrader *self, double length)
{
  constexpr double TOLERANCE = 0.01;

  for (GwMistake mistake = GW_MISTAKE_NONE; mistake <= GW_MISTAKE_NO_RELAXATION; mistake++) {
    for (uint32_t order = 0; can_lengthen_path (self, mistake) && order < self->order_count;
         order++) {
      const GwCost found_length =
        measure_path (self->problem, get_variant_path (self, mistake, order));

      if (found_length > self->min_length &&
          fabs (gw_cost_to_double (found_length) - length) < TOLERANCE)
        return mistake;
    }
  }
  return GW_MISTAKE_NONE;
}

static bool
matches_path (GwCellList answer, const GwProblem *problem, const GwPath *path)
{
  const bool is_reversed = is_reversed_path (answer, problem);

  if (path == nullptr || path->move_count + 1 != answer.length)
    return false;
  for (uint32_t i = 0; i < answer.length; i++) {
    if (gw_grid_cell_to_index (problem->grid, answer.cells[i]) !=
        path->cells[is_reversed ? path->move_count - i : i])
      return false;
  }
  return true;
}

/* Returns a new copy of @base whose ties are broken in favor of the route @answer, if its search
 * can then find that route; otherwise nullptr. */
static GwProblem *
find_tie_order (const GwProblem *base, GwCellList answer)
{
  const bool is_reversed = is_reversed_path (answer, base);
  g_autoptr (GwProblem) problem = gw_problem_new_with_tie_order (base, answer);
  g_autoptr (GwSearchTrace) trace = gw_search_record (problem, GW_ALL_STEPS);
  uint32_t match_count = 0;

  if (gw_search_config_uses_costs (&base->config))
    return matches_path (answer, problem, gw_search_trace_get_path (trace))
             ? g_steal_pointer (&problem)
             : nullptr;

  for (uint32_t step = 1;
       step <= gw_search_trace_get_step_count (trace) && match_count < answer.length; step++)
    match_count +=
      gw_cell_equal (gw_search_trace_get_dequeued (trace, step),
                     answer.cells[is_reversed ? answer.length - 1 - match_count : match_count]);
  return match_count == answer.length ? g_steal_pointer (&problem) : nullptr;
}

/* Returns a new problem with @mistake, in an order of neighbors under which the search finds the
 * route @answer, or nullptr. A search that always finds a shortest path is not tried. */
static GwProblem *
find_producing_search (GwGrader *self, GwCellList answer, GwMistake mistake)
{
  GwProblem template = *self->problem;

  template.config.mistake = mistake;
  if (gw_search_config_is_optimal (&template.config))
    return nullptr;

  for (uint32_t order = 0; order < self->order_count; order++) {
    if (matches_path (answer, self->problem, get_variant_path (self, mistake, order)))
      return derive_variant (self, mistake, order);
  }
  return gw_grader_allows_any_ties (self) ? find_tie_order (&template, answer) : nullptr;
}

/* Returns the first mistake that finds the route @answer. */
static GwMistake
find_path_mistake (GwGrader *self, GwCellList answer)
{
  for (GwMistake mistake = GW_MISTAKE_NONE; mistake <= GW_MISTAKE_NO_RELAXATION; mistake++) {
    g_autoptr (GwProblem) problem =
      can_lengthen_path (self, mistake) ? find_producing_search (self, answer, mistake) : nullptr;

    if (problem != nullptr)
      return mistake;
  }
  return GW_MISTAKE_NONE;
}

GwAnswerAnalysis
gw_grader_grade_path (GwGrader *self, GwCellList answer)
{
  GwAnswerAnalysis analysis = { .kind = GW_ANSWER_KIND_PATH, .length = answer.length };
  const uint32_t legal_count = count_legal_cells (answer, self->problem);
  const bool is_complete_path =
    legal_count == answer.length && ends_at_endpoint (answer, self->problem);
  bool is_shortest;
  uint32_t correct_count;
  GwAnswerError error_kind;

  analysis.path.min_length = gw_grader_get_min_length (self);
  analysis.path.length = is_complete_path ? gw_cell_list_measure_path (answer, self->problem) : 0;
  is_shortest = is_complete_path && analysis.path.length == self->min_length;
  if (is_complete_path && !is_shortest)
    analysis.problem = find_producing_search (self, answer, self->problem->config.mistake);
  analysis.path.is_search_result = analysis.problem != nullptr;
  if (analysis.path.is_search_result)
    return analysis;

  analysis.problem = gw_problem_ref (self->optimal_problem);
  if (is_shortest)
    return analysis;

  if (is_complete_path)
    analysis.mistake = find_path_mistake (self, answer);
  correct_count = count_before_detour (self, answer, legal_count, &analysis.path.detour_length);
  if (correct_count < legal_count)
    error_kind = analysis.path.detour_length == GW_UNREACHABLE ? GW_ANSWER_ERROR_NO_PATH
                                                               : GW_ANSWER_ERROR_DETOUR;
  else if (legal_count < answer.length)
    error_kind = validate_path_cell (answer, self->problem, legal_count);
  else
    error_kind =
      self->min_length == GW_UNREACHABLE ? GW_ANSWER_ERROR_NO_PATH : GW_ANSWER_ERROR_STOPS_EARLY;
  gw_answer_analysis_set_error (&analysis, answer, correct_count, error_kind);
  return analysis;
}
