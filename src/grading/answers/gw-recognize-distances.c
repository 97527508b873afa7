#include "grading/answers/gw-recognizers.h"
#include "search/gw-search.h"

#include <glib/gi18n.h>
#include <math.h>

static constexpr double TOLERANCE = 0.051; /* Of a distance that is rounded to one decimal. */

/* The numbers of a matrix, less the start's number. */
typedef struct {
  const GwProblem *problem;
  double *values; /* By GwCellIndex. NAN for a wall, or for a marker of an unreached cell. */
  double base;    /* The start's number: 0 or 1. */
} Distances;

/* Whether @number, on a cell that is not a start, means "not reached". */
static bool
is_marker (const Distances *self, double number)
{
  const double max_distance = (double) self->problem->grid->row_count *
                              self->problem->grid->column_count * self->problem->max_cell_cost *
                              G_SQRT2;

  return !(number > self->base && number <= max_distance);
}

static void
read_values (Distances *self, const GwAnswerMatrix *matrix)
{
  const GwGrid *grid = self->problem->grid;

  for (size_t i = 0; i < gw_grid_get_index_count (grid); i++)
    self->values[i] = NAN;
  for (GwCell cell = { 0, 0 }; cell.row < grid->row_count; cell.row++) {
    for (cell.column = 0; cell.column < grid->column_count; cell.column++) {
      double number;

      if (gw_grid_is_open (grid, cell) &&
          gw_string_view_read_number (gw_answer_matrix_get_field (matrix, cell), &number) &&
          !is_marker (self, number))
        self->values[gw_grid_cell_to_index (grid, cell)] = number - self->base;
      else if (gw_problem_is_start (self->problem, cell))
        self->values[gw_grid_cell_to_index (grid, cell)] = 0;
    }
  }
}

/* Whether the number at @index is that of a neighbor plus the move between them. */
static bool
has_parent (const Distances *self, const GwIndexedMoves *moves, GwCellIndex index)
{
  const bool uses_costs = gw_search_config_uses_costs (&self->problem->config);

  for (uint32_t i = 0; i < moves->count; i++) {
    const double length =
      uses_costs ? gw_cost_to_double (self->problem->grid->costs[index] * moves->items[i].length)
                 : 1;

    if (fabs (self->values[index + moves->offsets[i]] + length - self->values[index]) <=
        2 * TOLERANCE)
      return true;
  }
  return false;
}

/* Counts the numbers of @self other than the starts', and how many of those have a parent. Removes
 * a 99 or 999 that has none, since it is a marker. */
static uint32_t
count_numbers (Distances *self, uint32_t *child_count)
{
  const GwIndexedMoves moves = gw_indexed_moves_create (self->problem);
  uint32_t number_count = 0;

  for (GwCellIndex index = 0; index < gw_grid_get_index_count (self->problem->grid); index++) {
    const double number = self->values[index] + self->base;

    if (!(self->values[index] > 0))
      continue;
    if (has_parent (self, &moves, index))
      ++*child_count;
    else if (number == 99 || number == 999 || number == 9999)
      self->values[index] = NAN;
    number_count += !isnan (self->values[index]);
  }
  return number_count;
}

/* Whether every number of @self, other than a start's, is the cost of its cell. */
static bool
is_echo (const Distances *self)
{
  const GwGrid *grid = self->problem->grid;

  for (GwCellIndex index = 0; index < gw_grid_get_index_count (grid); index++) {
    if (self->values[index] > 0 && self->values[index] + self->base != grid->costs[index])
      return false;
  }
  return true;
}

/* Whether BFS with a stack, in the neighbor order @order_number, gives every number of @self. */
static bool
matches_stack (const Distances *self, uint32_t order_number)
{
  GwProblem template = *self->problem;

  template.n_goals = 0;
  template.config.mistake = GW_MISTAKE_STACK;
  gw_order_from_number (order_number, template.config.order);

  g_autoptr (GwProblem) problem = gw_problem_new_from_template (&template);
  g_autoptr (GwSearchTrace) trace = gw_search_record (problem, GW_ALL_STEPS);
  g_autoptr (GwStepState) end = gw_step_state_new (trace, UINT32_MAX);

  for (GwCellIndex index = 0; index < gw_grid_get_index_count (problem->grid); index++) {
    if (!isnan (self->values[index]) &&
        (gw_step_state_get_cell_state (end, index) < GW_CELL_CURRENT ||
         self->values[index] !=
           gw_cost_to_double (gw_step_state_get_dequeue_distance (end, index))))
      return false;
  }
  return true;
}

/* Returns the mistake that gives the numbers of @self, if @analysis found one that is too large. */
static GwMistake
find_mistake (const Distances *self, const GwAnswerAnalysis *analysis)
{
  if (self->problem->config.algorithm != GW_ALGORITHM_BFS ||
      !(analysis->value.actual > gw_cost_to_double (analysis->value.expected)))
    return GW_MISTAKE_NONE;
  for (uint32_t number = 0; number < GW_N_ORDERS; number++) {
    if (matches_stack (self, number))
      return GW_MISTAKE_STACK;
  }
  return GW_MISTAKE_NONE;
}

static void
set_error (GwAnswerAnalysis *analysis, const Distances *self, GwCellIndex index, GwCost expected)
{
  analysis->error = GW_ANSWER_ERROR_WRONG_VALUE;
  analysis->actual = gw_grid_index_to_cell (self->problem->grid, index);
  analysis->value.actual = self->values[index] + self->base;
  analysis->value.expected =
    expected == GW_UNREACHABLE ? expected : expected + (GwCost) self->base * GW_COST_ONE;
}

/* Records the nearest cell of @self whose number is wrong. A search that stops at the goal has not
 * finished the cells that are as far as the goal, nor some nearer ones if it has a heuristic. */
static void
compare_with_flood (const GwAnswerText *text, const Distances *self, const GwAnswerMatrix *matrix,
                    GwAnswerAnalysis *analysis)
{
  const GwProblem *problem = self->problem;
  const GwAlgorithmTraits traits = gw_search_config_get_traits (&problem->config);
  const GwCost goal_distance =
    problem->n_goals > 0 ? gw_grader_get_min_length (text->grader) : GW_UNREACHABLE;
  GwSearchTrace *flood = gw_grader_get_flood (text->grader);
  g_autoptr (GwStepState) end = gw_step_state_new (flood, UINT32_MAX);
  const bool is_directed = traits.uses_heuristic && goal_distance != GW_UNREACHABLE;
  bool has_goal = false;

  for (uint32_t i = 0; i < problem->n_goals; i++) {
    const double value = self->values[gw_grid_cell_to_index (problem->grid, problem->goals[i])];
    double number;

    has_goal |=
      !isnan (value) ||
      (!gw_string_view_read_number (gw_answer_matrix_get_field (matrix, problem->goals[i]),
                                    &number) &&
       gw_string_view_matches (gw_answer_matrix_get_field (matrix, problem->goals[i]), "^[a-z]$"));
  }

  for (uint32_t step = 1; step <= gw_search_trace_get_step_count (flood); step++) {
    const GwCell cell = gw_search_trace_get_dequeued (flood, step);
    const GwCellIndex index = gw_grid_cell_to_index (problem->grid, cell);
    const GwCost expected = gw_step_state_get_dequeue_distance (end, index);
    const double excess = self->values[index] - gw_cost_to_double (expected);
    const bool is_goal = gw_problem_is_goal (problem, cell);
    const bool may_be_unfinished = is_goal
                                     ? has_goal && (isnan (excess) || expected > goal_distance)
                                     : expected >= goal_distance || is_directed;

    if (!(fabs (excess) <= TOLERANCE) &&
        !(may_be_unfinished && (isnan (excess) || (traits.uses_costs && excess > 0)))) {
      set_error (analysis, self, index, expected);
      return;
    }
  }
  for (GwCellIndex index = 0; index < gw_grid_get_index_count (problem->grid); index++) {
    if (!isnan (self->values[index]) &&
        gw_step_state_get_cell_state (end, index) == GW_CELL_UNREACHED) {
      set_error (analysis, self, index, GW_UNREACHABLE);
      return;
    }
  }
}

/* Returns the numbers of @self as they were printed, in new bytes. */
static GBytes *
copy_numbers (const Distances *self)
{
  const size_t index_count = gw_grid_get_index_count (self->problem->grid);
  double *numbers = g_new (double, index_count);

  for (size_t i = 0; i < index_count; i++)
    numbers[i] = self->values[i] + self->base;
  return g_bytes_new_take (numbers, index_count * sizeof *numbers);
}

/* Whether @matrix has one column and gives the goal a negative number. After row indices, its lines
 * would otherwise be read as cells. */
static bool
has_negative_goal (const GwProblem *problem, const GwAnswerMatrix *matrix)
{
  double number;

  return matrix->column_count == 1 && problem->n_goals > 0 &&
         gw_string_view_read_number (gw_answer_matrix_get_field (matrix, problem->goals[0]),
                                     &number) &&
         number < 0;
}

GwAnswerPart
gw_recognize_distances (const GwAnswerText *text, const GwAnswerMatrix *matrix)
{
  const GwProblem *problem = text->problem;
  const bool is_requested = text->options.kind == GW_ANSWER_KIND_DISTANCES;
  g_autofree double *values = nullptr;
  Distances self = { .problem = problem };
  uint32_t child_count = 0;

  if (problem->n_starts == 0)
    return (GwAnswerPart){};
  if (!gw_string_view_read_number (gw_answer_matrix_get_field (matrix, problem->starts[0]),
                                   &self.base))
    self.base = 0;
  if (text->options.length_unit != GW_LENGTH_UNIT_ANY && is_requested)
    self.base = text->options.length_unit == GW_LENGTH_UNIT_CELLS;
  if (self.base != 0 && self.base != 1)
    return (GwAnswerPart){};

  values = g_new (double, gw_grid_get_index_count (problem->grid));
  self.values = values;
  read_values (&self, matrix);

  const uint32_t number_count = count_numbers (&self, &child_count);
  GwAnswerAnalysis analysis = { .kind = GW_ANSWER_KIND_DISTANCES, .counts_cells = self.base == 1 };

  compare_with_flood (text, &self, matrix, &analysis);

  /* An echo, a drawing and a matrix of dequeue numbers have few numbers with a parent. */
  if (analysis.error == GW_ANSWER_ERROR_NONE
        ? (number_count == 0 && !is_requested && !has_negative_goal (problem, matrix)) ||
            (text->options.kind == GW_ANSWER_KIND_DRAWING && is_echo (&self))
        : !is_requested &&
            (child_count < 3 || 3 * child_count < 2 * number_count || is_echo (&self)))
    return (GwAnswerPart){};

  analysis.distances = copy_numbers (&self);
  analysis.mistake = find_mistake (&self, &analysis);
  analysis.problem = gw_problem_ref (gw_grader_get_optimal_problem (text->grader));

  GwAnswerPart part = gw_answer_part_create (analysis);

  if (part.status == GW_ANSWER_PART_INCORRECT &&
      (!gw_search_config_is_optimal (&problem->config) ||
       problem->config.algorithm == GW_ALGORITHM_BIDIRECTIONAL)) {
    part.status = GW_ANSWER_PART_UNRECOGNIZED;
    part.cause = _ (
      "These are not the minimum distances, but this search need not find them. Print the path.");
  }
  return part;
}
