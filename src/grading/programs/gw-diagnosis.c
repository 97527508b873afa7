/* Each test either reproduces the program's answer by a search of a modified problem, or shows that
 * the program passes once the suspected condition is removed. */

#include "grading/programs/gw-diagnosis.h"

#include "search/gw-search-optimum.h"
#include "search/gw-search.h"

#include <glib/gi18n.h>
#include <math.h>

/* A search that exceeds this average counts as non-terminating. */
static constexpr uint32_t MAX_DEQUEUES_PER_CELL = 50;

typedef struct {
  const GwTrial *trial;
  const GwAnswerAnalysis *analysis;
  const GwProgram *program;
  GCancellable *cancellable;
  GwProblem template;     /* The trial's problem. For a matrix, its goal is the incorrect cell. */
  double reported_length; /* INFINITY for no path, or NAN if the program gives no length. */
} FailureContext;

static double
read_reported_length (const GwTrial *trial)
{
  const GwAnswerAnalysis *analysis = &trial->result->analysis;

  if (trial->cause != GW_FAILURE_WRONG_ANSWER)
    return NAN;
  if (analysis->kind == GW_ANSWER_KIND_NO_PATH || analysis->error == GW_ANSWER_ERROR_DISCONNECTED)
    return INFINITY;
  if (analysis->kind == GW_ANSWER_KIND_LENGTH || analysis->kind == GW_ANSWER_KIND_DISTANCES)
    return isnan (analysis->value.actual) ? INFINITY
                                          : analysis->value.actual - analysis->counts_cells;
  return analysis->path.length > 0 ? gw_cost_to_double (analysis->path.length) : NAN;
}

/* Returns the length of a shortest path of @template, or INFINITY. */
static double
measure_shortest (const GwProblem *template)
{
  g_autoptr (GwProblem) problem = gw_problem_new_optimal (template);
  g_autoptr (GwGrader) grader = gw_grader_new (problem, true);
  const GwCost length = gw_grader_get_min_length (grader);

  return length == GW_UNREACHABLE ? INFINITY : gw_cost_to_double (length);
}

static bool
matches_reported_length (const FailureContext *self, const GwProblem *template)
{
  const double length =
    isnan (self->reported_length) || template->n_goals == 0 ? NAN : measure_shortest (template);

  return length == self->reported_length || fabs (length - self->reported_length) < 0.01;
}

static bool
passes_problem (const FailureContext *self, const GwProblem *template)
{
  g_autoptr (GwProblem) problem = gw_problem_new_from_template (template);
  g_autoptr (GwTrial) trial = gw_trial_run (self->program, problem, self->cancellable, nullptr);

  return trial != nullptr && trial->cause == GW_FAILURE_NONE;
}

/* Whether the input format can describe endpoints that are not in the corners. */
static bool
can_move_endpoints (const FailureContext *self)
{
  return gw_input_format_locates_start (&self->program->input_format) &&
         (self->trial->problem->n_goals == 0 ||
          gw_input_format_locates_goal (&self->program->input_format));
}

static GwGrid *
create_walled_grid (int32_t row_count, int32_t column_count)
{
  GwGrid *grid = gw_grid_new (row_count, column_count);

  for (int32_t i = 0; i < row_count * column_count; i++)
    gw_grid_set_cost (grid, (GwCell){ i / column_count, i % column_count }, GW_WALL);
  return grid;
}

/* Returns a new copy of the @cell_count @cells, one row and one column further. */
static GwCell *
shift_cells (const GwCell *cells, uint32_t cell_count)
{
  GwCell *shifted = g_new (GwCell, cell_count);

  for (uint32_t i = 0; i < cell_count; i++)
    shifted[i] = (GwCell){ cells[i].row + 1, cells[i].column + 1 };
  return shifted;
}

/* Whether the program passes once walls surround the grid. */
static bool
passes_with_border (const FailureContext *self)
{
  GwProblem template = *self->trial->problem;
  const GwGrid *grid = template.grid;
  g_autoptr (GwGrid) bordered = create_walled_grid (grid->row_count + 2, grid->column_count + 2);
  g_autofree GwCell *starts = shift_cells (template.starts, template.n_starts);
  g_autofree GwCell *goals = shift_cells (template.goals, template.n_goals);

  for (GwCell cell = { 0, 0 }; cell.row < grid->row_count; cell.row++) {
    for (cell.column = 0; cell.column < grid->column_count; cell.column++)
      gw_grid_set_cost (bordered, (GwCell){ cell.row + 1, cell.column + 1 },
                        gw_grid_get_cost (grid, cell));
  }
  template.grid = bordered;
  template.starts = starts;
  template.goals = goals;
  return passes_problem (self, &template);
}

/* Whether the program follows a corridor in @direction, away from the edges. */
static bool
passes_corridor (const FailureContext *self, GwDirection direction)
{
  const GwCell delta = gw_direction_get_delta (direction);
  g_autoptr (GwGrid) grid = create_walled_grid (7, 7);
  GwCell cells[3];

  for (int32_t i = 0; i < 3; i++) {
    cells[i] = (GwCell){ 3 + i * delta.row, 3 + i * delta.column };
    gw_grid_set_cost (grid, cells[i], GW_FLOOR);
  }
  return passes_problem (self,
                         &(GwProblem){ grid, cells, 1, cells + 2, self->trial->problem->n_goals > 0,
                                       .config = self->template.config });
}

/* A negative index in Python wraps around, which is like searching copies of the grid that lie
 * above and to the left of it. */
static bool
wraps_at_edge (const FailureContext *self)
{
  const GwGrid *grid = self->template.grid;
  const GwCell actual = self->analysis->actual;

  if (self->analysis->error == GW_ANSWER_ERROR_OFF_GRID)
    return actual.row < 0 || actual.column < 0;
  if (self->analysis->error == GW_ANSWER_ERROR_JUMP)
    return abs (actual.row - self->analysis->previous.row) == grid->row_count - 1 ||
           abs (actual.column - self->analysis->previous.column) == grid->column_count - 1;
  if (self->template.n_starts != 1 || self->template.n_goals != 1)
    return false;

  g_autoptr (GwGrid) tiled = gw_grid_new (2 * grid->row_count, 2 * grid->column_count);
  const GwCell start = { self->template.starts[0].row + grid->row_count,
                         self->template.starts[0].column + grid->column_count };
  GwCell goals[4];

  for (GwCell cell = { 0, 0 }; cell.row < tiled->row_count; cell.row++) {
    for (cell.column = 0; cell.column < tiled->column_count; cell.column++)
      gw_grid_set_cost (tiled, cell,
                        gw_grid_get_cost (grid, (GwCell){ cell.row % grid->row_count,
                                                          cell.column % grid->column_count }));
  }
  for (int32_t i = 0; i < 4; i++)
    goals[i] = (GwCell){ self->template.goals[0].row + i / 2 * grid->row_count,
                         self->template.goals[0].column + i % 2 * grid->column_count };
  return matches_reported_length (
    self, &(GwProblem){ tiled, &start, 1, goals, 4, .config = self->template.config });
}

/* Whether the program passes once walls extend the grid to a square. */
static bool
needs_square (const FailureContext *self)
{
  const GwGrid *grid = self->trial->problem->grid;
  const int32_t side = MAX (grid->row_count, grid->column_count);

  if (grid->row_count == grid->column_count ||
      !gw_input_format_locates_goal (&self->program->input_format))
    return false;

  g_autoptr (GwGrid) square = gw_grid_copy_resized (grid, side, side);
  GwProblem template = *self->trial->problem;

  for (int32_t i = 0; i < side * side; i++) {
    if (!gw_grid_contains (grid, (GwCell){ i / side, i % side }))
      gw_grid_set_cost (square, (GwCell){ i / side, i % side }, GW_WALL);
  }
  template.grid = square;
  return passes_problem (self, &template);
}

typedef struct {
  const GwGrid *grid;
  GwCellIndex offset;
} MissingMove;

static GwMoveResult
reject_missing_move (const void *data, GwCellIndex from, GwCellIndex to, uint32_t depth)
{
  const MissingMove *move = data;

  return (GwMoveResult){ move->grid->costs[to], to - from == move->offset };
}

static bool
misses_direction (const FailureContext *self, GwDirection direction)
{
  const GwGrid *grid = self->template.grid;
  const MissingMove move = { grid, (GwCellIndex) gw_grid_get_index_offset (grid, direction) };
  const GwFrontierEntry expected = self->analysis->dequeues.expected;
  g_autoptr (GBytes) data = g_bytes_new (&move, sizeof move);
  GwProblem template = self->template;

  if (self->analysis->kind == GW_ANSWER_KIND_DEQUEUES &&
      self->trial->cause == GW_FAILURE_WRONG_ANSWER)
    return (self->analysis->dequeues.omits_expected ||
            self->analysis->error == GW_ANSWER_ERROR_STOPS_EARLY) &&
           expected.step > 0 && expected.incoming_direction == direction;
  template.constraint =
    (GwMoveConstraint){ reject_missing_move, data, .max_cost = template.max_cell_cost };
  return matches_reported_length (self, &template);
}

static bool
exceeds_step_limit (const FailureContext *self, GwMistake mistake)
{
  GwProblem template = *self->trial->problem;

  if (!gw_algorithm_allows_mistake (template.config.algorithm, mistake) ||
      template.config.finds_components)
    return false;
  template.config.mistake = mistake;

  g_autoptr (GwProblem) problem = gw_problem_new_from_template (&template);
  g_autoptr (GwSearch) search = gw_search_new ();
  GwSearchStatus status;

  gw_search_start (search, problem, GW_WITHOUT_TRACE);
  status = gw_search_run (search, MAX_DEQUEUES_PER_CELL *
                                    (uint32_t) gw_grid_get_index_count (problem->grid));
  return status == GW_STATUS_RUNNING || status == GW_STATUS_STEP_LIMIT;
}

/* Diagnoses a failure that depends on the walls. */
static GwDiagnosis
diagnose_walls (const FailureContext *self)
{
  const GwProblem *problem = self->trial->problem;
  g_autoptr (GwGrid) open_grid =
    gw_grid_new (problem->grid->row_count, problem->grid->column_count);
  GwProblem template = self->template;

  template.grid = open_grid;
  if (self->analysis->error == GW_ANSWER_ERROR_WALL
        ? passes_problem (self, &template)
        : self->reported_length < INFINITY && matches_reported_length (self, &template))
    return (GwDiagnosis){
      "ignores-walls",
      _ ("Likely cause: the search goes through walls. Test each neighbour before you visit it.")
    };

  template = *problem;
  template.grid = open_grid;
  if (problem->n_goals > 0 && measure_shortest (problem) == INFINITY &&
      passes_problem (self, &template))
    return (GwDiagnosis){ "no-path-unhandled",
                          _ ("Likely cause: the case of no path is not handled. When the queue is "
                             "empty, stop and print -1 or “No path”.") };
  return (GwDiagnosis){};
}

/* Diagnoses a program that exceeded a limit. */
static GwDiagnosis
diagnose_runaway (const FailureContext *self)
{
  if (exceeds_step_limit (self, GW_MISTAKE_MARK_ON_DEQUEUE))
    return (GwDiagnosis){ gw_mistake_get_name (GW_MISTAKE_MARK_ON_DEQUEUE),
                          _ ("Likely cause: cells are marked visited on dequeue, so the queue "
                             "fills with copies. Mark each cell when you enqueue it.") };
  if (exceeds_step_limit (self, GW_MISTAKE_NO_MARKS) && self->trial->process.has_read_input &&
      diagnose_walls (self).name != nullptr)
    return (GwDiagnosis){ gw_mistake_get_name (GW_MISTAKE_NO_MARKS),
                          _ ("Likely cause: visited cells are not marked, so without a path the "
                             "search never ends. Mark each cell when you enqueue it.") };
  return diagnose_walls (self);
}

GwDiagnosis
gw_diagnose_failure (const GwTrial *trial, const GwProgram *program, bool solves_square,
                     GCancellable *cancellable)
{
  static const char *const direction_advice[GW_N_SIDES] = {
    N_ ("Likely cause: the search never moves right. Check your list of directions, and the test "
        "of the right edge."),
    N_ ("Likely cause: the search never moves down. Check your list of directions, and the test of "
        "the bottom edge."),
    N_ ("Likely cause: the search never moves left. Check your list of directions, and the test of "
        "the left edge."),
    N_ ("Likely cause: the search never moves up. Check your list of directions, and the test of "
        "the top edge."),
  };
  const GwAnswerAnalysis *analysis = &trial->result->analysis;
  const GwDiagnosis mistake = { analysis->mistake != GW_MISTAKE_NONE
                                  ? gw_mistake_get_name (analysis->mistake)
                                  : nullptr,
                                nullptr };
  FailureContext self = { trial,       analysis,        program,
                          cancellable, *trial->problem, read_reported_length (trial) };

  if (analysis->kind == GW_ANSWER_KIND_DISTANCES && trial->cause == GW_FAILURE_WRONG_ANSWER) {
    self.template.goals = &analysis->actual;
    self.template.n_goals = 1;
  }

  if (mistake.name != nullptr && analysis->kind == GW_ANSWER_KIND_DEQUEUES)
    return mistake;
  if (!trial->process.has_read_input)
    return (GwDiagnosis){};
  if (trial->process.outcome > GW_PROCESS_FAILED)
    return diagnose_runaway (&self);

  const bool can_probe = can_move_endpoints (&self);
  const bool depends_on_edge = can_probe && passes_with_border (&self);

  if ((depends_on_edge || !can_probe) && wraps_at_edge (&self))
    return (GwDiagnosis){ "edge-wrap",
                          _ ("Likely cause: the search leaves the grid at one edge and returns at "
                             "the other. Test that the row and the column are not negative.") };
  if (solves_square && needs_square (&self))
    return (GwDiagnosis){ "swapped-dimensions",
                          _ ("Likely cause: the numbers of rows and columns are exchanged, since "
                             "the program is correct once the grid is square.") };
  if (mistake.name != nullptr)
    return mistake;
  for (GwDirection side = GW_RIGHT; side <= GW_UP && can_probe; side++) {
    if (misses_direction (&self, side) && !passes_corridor (&self, side) &&
        passes_corridor (&self, (side + 2) % GW_N_SIDES))
      return (GwDiagnosis){ "missing-direction", _ (direction_advice[side]) };
  }
  /* An unreadable answer may only be too short to recognize on the smaller grid. */
  if (depends_on_edge && trial->cause != GW_FAILURE_UNREADABLE)
    return (GwDiagnosis){
      "bounds-check",
      _ ("Likely cause: the bounds check is wrong, since the program is correct once walls "
         "surround the grid. It should be 0 <= row < rows and 0 <= column < columns.")
    };
  return diagnose_walls (&self);
}
