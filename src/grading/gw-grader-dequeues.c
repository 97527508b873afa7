/* Compares a list of dequeued cells with the search under each order and each mistake. */

#include "grading/gw-grader-private.h"

static constexpr int INITIAL_PREFIX_LENGTH = 64;
static constexpr int PREFIX_GROWTH_FACTOR = 8;

static bool
is_bidirectional (const GwProblem *problem)
{
  return gw_problem_get_traits (problem).goal_test == GW_GOAL_TEST_ON_MEETING;
}

/* Returns a reference to @problem with @config. Many programs visit every cell and test the goal
 * afterward. Without a heuristic a search is a prefix of that, so @may_flood removes the goals. */
static GwProblem *
derive_problem (GwProblem *problem, GwSearchConfig config, bool may_flood)
{
  GwProblem template = *problem;

  template.config = config;
  if (may_flood && !gw_search_config_get_traits (&config).uses_heuristic &&
      !is_bidirectional (problem))
    template.n_goals = 0;
  return gw_problem_equal (&template, problem) ? gw_problem_ref (problem)
                                               : gw_problem_new_from_template (&template);
}

static void
extend_prefix (GwGrader *self, uint32_t order, GwMistake mistake, uint32_t step_count)
{
  GwDequeuePrefix *prefix = &self->prefixes[mistake][order];
  GwSearchConfig config = self->orders[order];
  g_autoptr (GwProblem) problem = nullptr;
  g_autoptr (GwSearchTrace) trace = nullptr;

  config.mistake = mistake;
  if (!gw_algorithm_allows_mistake (config.algorithm, mistake))
    config.algorithm = GW_ALGORITHM_BFS;
  problem = derive_problem (self->problem, config, true);
  trace = gw_search_record (problem, step_count);
  prefix->status = gw_search_trace_get_status (trace);
  prefix->length = gw_search_trace_get_step_count (trace);
  prefix->cells = g_renew (GwCellIndex, prefix->cells, prefix->length);
  for (uint32_t i = 0; i < prefix->length; i++)
    prefix->cells[i] =
      gw_grid_cell_to_index (problem->grid, gw_search_trace_get_dequeued (trace, i + 1));
}

/* Returns the length of the common prefix of @answer and the search, which is extended on demand.
 */
static uint32_t
count_matching_cells (GwGrader *self, GwCellList answer, uint32_t order, GwMistake mistake)
{
  const GwDequeuePrefix *prefix = &self->prefixes[mistake][order];
  const GwGrid *grid = self->problem->grid;
  uint32_t match_count = 0;

  for (; match_count < answer.length && gw_grid_contains (grid, answer.cells[match_count]);
       match_count++) {
    if (match_count == prefix->length && prefix->status == GW_STATUS_RUNNING)
      extend_prefix (
        self, order, mistake,
        MAX (INITIAL_PREFIX_LENGTH, MIN (match_count * PREFIX_GROWTH_FACTOR, answer.length)));
    if (match_count == prefix->length ||
        prefix->cells[match_count] != gw_grid_cell_to_index (grid, answer.cells[match_count]))
      break;
  }
  return match_count;
}

static GwStepState *
record_step_state (GwProblem *problem, uint32_t step)
{
  g_autoptr (GwSearchTrace) trace = gw_search_record (problem, step + 1);

  return gw_step_state_new (trace, step);
}

static bool
enqueues_goal (const GwStepState *step_state)
{
  const GwProblem *problem = gw_step_state_get_problem (step_state);
  const GwNeighborVisits neighbors = gw_step_state_get_neighbors (step_state);

  for (uint32_t i = 0; i < neighbors.length; i++) {
    if (gw_move_outcome_enqueues (neighbors.items[i].outcome) &&
        gw_problem_is_goal (problem, neighbors.items[i].cell))
      return true;
  }
  return false;
}

/* Returns the position in @answer, from 1, of the first goal that ends the search, or UINT32_MAX.
 */
static uint32_t
find_goal_step (const GwProblem *problem, GwCellList answer)
{
  const uint32_t length = is_bidirectional (problem) ? 0 : answer.length;

  for (uint32_t i = 0; i < length; i++) {
    if (gw_problem_is_goal (problem, answer.cells[i]))
      return i + 1;
  }
  return UINT32_MAX;
}

/* Whether @answer, which agrees with the search of @problem, may end where it does.
 * @is_exhausted tells whether the frontier is empty after its last step. */
static bool
find_stop_condition (GwProblem *problem, GwCellList answer, bool is_exhausted,
                     GwStopCondition *stop_condition)
{
  const uint32_t goal_step = find_goal_step (problem, answer);
  g_autoptr (GwStepState) step_state = nullptr;

  if (is_bidirectional (problem)) {
    step_state = record_step_state (problem, answer.length);
    *stop_condition =
      gw_step_state_get_path (step_state) != nullptr ? GW_STOP_SIDES_MET : GW_STOP_EMPTY;
    return is_exhausted;
  }
  if (goal_step == answer.length || is_exhausted) {
    *stop_condition = goal_step == answer.length ? GW_STOP_GOAL_DEQUEUED : GW_STOP_EMPTY;
    return true;
  }
  if (goal_step < answer.length)
    return false;

  step_state = record_step_state (problem, answer.length);
  *stop_condition = enqueues_goal (step_state) ? GW_STOP_GOAL_ENQUEUED : GW_STOP_GOAL_NEXT;
  return *stop_condition == GW_STOP_GOAL_ENQUEUED ||
         (gw_step_state_get_frontier_size (step_state) > 0 &&
          gw_problem_is_goal (problem, gw_step_state_get_frontier_entry (step_state, 0).cell));
}

/* A program with a mistake may not terminate, so any prefix of its output matches. */
static GwMistake
find_mistake (GwGrader *self, GwCellList answer)
{
  if (self->problem->config.algorithm != GW_ALGORITHM_BFS ||
      self->problem->config.finds_components || self->problem->config.mistake != GW_MISTAKE_NONE)
    return GW_MISTAKE_NONE;

  for (GwMistake mistake = GW_MISTAKE_START_UNMARKED; mistake <= GW_MISTAKE_STACK; mistake++) {
    for (uint32_t order = 0; order < self->order_count; order++) {
      const uint32_t match_count = count_matching_cells (self, answer, order, mistake);

      if (match_count == answer.length || match_count == GW_MISTAKE_STEP_LIMIT)
        return mistake;
    }
  }
  return GW_MISTAKE_NONE;
}

bool
gw_grader_matches_mark_on_push (GwGrader *self, GwCellList answer)
{
  for (uint32_t order = 0; order < self->order_count; order++) {
    if (count_matching_cells (self, answer, order, GW_MISTAKE_STACK) ==
        MIN (answer.length, GW_MISTAKE_STEP_LIMIT))
      return true;
  }
  return false;
}

/* The position of @cell in @answer from 1, or 0. */
static uint32_t
find_step (GwCellList answer, GwCell cell)
{
  for (uint32_t i = 0; i < answer.length; i++) {
    if (gw_cell_equal (answer.cells[i], cell))
      return i + 1;
  }
  return 0;
}

/* Returns how @answer differs from the search after @correct_count steps. */
static GwAnswerError
diagnose_error (GwAnswerAnalysis *analysis, GwCellList answer, uint32_t correct_count)
{
  g_autoptr (GwStepState) step_state = record_step_state (analysis->problem, correct_count);
  const GwGrid *grid = analysis->problem->grid;
  GwCell actual;
  uint32_t frontier_index;

  if (gw_step_state_get_status (step_state) != GW_STATUS_RUNNING)
    return gw_step_state_get_path (step_state) != nullptr ? GW_ANSWER_ERROR_PAST_GOAL
                                                          : GW_ANSWER_ERROR_PAST_EMPTY;

  analysis->dequeues.expected = gw_step_state_get_frontier_entry (
    step_state, gw_step_state_get_frontier_split (step_state).next_index);
  if (correct_count == answer.length)
    return GW_ANSWER_ERROR_STOPS_EARLY;

  actual = answer.cells[correct_count];
  analysis->dequeues.omits_expected = find_step (answer, analysis->dequeues.expected.cell) == 0;
  if (!gw_grid_is_open (grid, actual))
    return gw_validate_answer_cell (grid, actual);

  if (gw_step_state_find_frontier_index (step_state, gw_grid_cell_to_index (grid, actual),
                                         &frontier_index)) {
    analysis->dequeues.actual_entry = gw_step_state_get_frontier_entry (step_state, frontier_index);
    analysis->dequeues.frontier_position = frontier_index + 1;
    return GW_ANSWER_ERROR_OUT_OF_ORDER;
  }
  analysis->dequeues.earlier_step = find_step ((GwCellList){ answer.cells, correct_count }, actual);
  return analysis->dequeues.earlier_step > 0 ? GW_ANSWER_ERROR_REPEATED : GW_ANSWER_ERROR_UNREACHED;
}

/* Grades @printed against the search with @mistake, without its stale entries and, unless the order
 * is fixed, with any ties. */
static GwAnswerAnalysis
grade_priority_queue (GwGrader *self, GwCellList printed, GwMistake mistake)
{
  GwProblem template = *self->problem;

  template.config.mistake = mistake;

  g_autoptr (GwProblem) problem = gw_grader_allows_any_ties (self)
                                    ? gw_problem_new_with_tie_order (&template, printed)
                                    : gw_problem_new_from_template (&template);
  g_autoptr (GwProblem) flood = derive_problem (problem, problem->config, true);
  g_autoptr (GwSearchTrace) trace = gw_search_record (flood, printed.length + 1);
  g_autoptr (GArray) cells = gw_remove_stale_entries (trace, printed);
  const GwCellList answer = { &g_array_index (cells, GwCell, 0), cells->len };
  const uint32_t step_count = gw_search_trace_get_step_count (trace);
  const uint32_t goal_step = find_goal_step (problem, answer);
  GwAnswerAnalysis analysis = { .kind = GW_ANSWER_KIND_DEQUEUES,
                                .length = answer.length,
                                .dequeues.stale_count = printed.length - answer.length };
  uint32_t correct_count = 0;

  while (correct_count < MIN (answer.length, step_count) &&
         gw_cell_equal (answer.cells[correct_count],
                        gw_search_trace_get_dequeued (trace, correct_count + 1)))
    correct_count++;

  if (correct_count == answer.length) {
    if (find_stop_condition (problem, answer, correct_count == step_count,
                             &analysis.dequeues.stop_condition)) {
      analysis.problem = g_steal_pointer (&problem);
      return analysis;
    }
    correct_count = MIN (correct_count, goal_step);
  }
  analysis.problem = gw_problem_ref (correct_count > goal_step ? flood : problem);
  gw_answer_analysis_set_error (&analysis, answer, correct_count,
                                diagnose_error (&analysis, answer, correct_count));
  return analysis;
}

/* Whether stopping at the step of @analysis, which enqueues a goal, gives a costlier path than the
 * search would find. */
static bool
stops_at_costlier_path (const GwAnswerAnalysis *analysis)
{
  GwSearchConfig config = analysis->problem->config;

  if (analysis->dequeues.stop_condition != GW_STOP_GOAL_ENQUEUED ||
      !gw_search_config_uses_costs (&config) || config.mistake != GW_MISTAKE_NONE)
    return false;

  config.mistake = GW_MISTAKE_GOAL_ON_ENQUEUE;

  g_autoptr (GwProblem) problem = derive_problem (analysis->problem, config, false);
  g_autoptr (GwSearchTrace) early_trace = gw_search_record (problem, GW_ALL_STEPS);
  g_autoptr (GwSearchTrace) complete_trace = gw_search_record (analysis->problem, GW_ALL_STEPS);

  return gw_search_trace_get_step_count (early_trace) == analysis->length &&
         gw_search_trace_get_path (early_trace)->cost >
           gw_search_trace_get_path (complete_trace)->cost;
}

/* Grades @answer with any ties, and names a mistake of Dijkstra or A* that dequeues it. */
static GwAnswerAnalysis
grade_with_ties (GwGrader *self, GwCellList answer)
{
  const GwSearchConfig *config = &self->problem->config;
  GwAnswerAnalysis analysis = grade_priority_queue (self, answer, config->mistake);

  if (analysis.error != GW_ANSWER_ERROR_NONE && gw_search_config_uses_costs (config)) {
    g_auto (GwAnswerAnalysis) mistake_analysis =
      grade_priority_queue (self, answer, GW_MISTAKE_NO_RELAXATION);

    if (mistake_analysis.error == GW_ANSWER_ERROR_NONE &&
        mistake_analysis.dequeues.stale_count == 0)
      analysis.mistake = GW_MISTAKE_NO_RELAXATION;
  }
  return analysis;
}

static GwAnswerAnalysis
compare_dequeues (GwGrader *self, GwCellList answer)
{
  GwAnswerAnalysis analysis = { .kind = GW_ANSWER_KIND_DEQUEUES, .length = answer.length };
  uint32_t best_order = 0;
  uint32_t correct_count = 0;
  uint32_t goal_step;

  if (!gw_grader_is_root (self, answer.cells[0])) {
    analysis.problem = gw_problem_ref (self->problem);
    gw_answer_analysis_set_error (&analysis, answer, 0, GW_ANSWER_ERROR_FIRST_CELL);
    return analysis;
  }

  for (uint32_t order = 0; order < self->order_count; order++) {
    const GwDequeuePrefix *prefix = &self->prefixes[self->problem->config.mistake][order];
    const uint32_t match_count =
      count_matching_cells (self, answer, order, self->problem->config.mistake);

    if (match_count == answer.length) {
      analysis.problem = derive_problem (self->problem, self->orders[order], false);
      if (find_stop_condition (analysis.problem, answer,
                               prefix->status != GW_STATUS_RUNNING && prefix->length == match_count,
                               &analysis.dequeues.stop_condition))
        return analysis;
      gw_answer_analysis_clear (&analysis);
    }
    if (match_count > correct_count) {
      correct_count = match_count;
      best_order = order;
    }
  }
  if (gw_search_config_get_traits (&self->problem->config).frontier == GW_FRONTIER_PRIORITY_QUEUE)
    return grade_with_ties (self, answer);

  /* An answer that continues past the goal and then fails is graded without goals. */
  goal_step = find_goal_step (self->problem, answer);
  if (correct_count < answer.length)
    analysis.mistake = find_mistake (self, answer);
  else
    correct_count = MIN (correct_count, goal_step);
  analysis.problem =
    derive_problem (self->problem, self->orders[best_order], correct_count > goal_step);
  gw_answer_analysis_set_error (&analysis, answer, correct_count,
                                diagnose_error (&analysis, answer, correct_count));
  return analysis;
}

GwAnswerAnalysis
gw_grader_grade_dequeues (GwGrader *self, GwCellList answer)
{
  GwAnswerAnalysis analysis = compare_dequeues (self, answer);

  if (analysis.error == GW_ANSWER_ERROR_NONE && stops_at_costlier_path (&analysis)) {
    const GwCellList steps = { answer.cells + answer.length - analysis.length, analysis.length };

    analysis.mistake = GW_MISTAKE_GOAL_ON_ENQUEUE;
    gw_answer_analysis_set_error (&analysis, steps, steps.length,
                                  diagnose_error (&analysis, steps, steps.length));
  }
  return analysis;
}
