#include "grading/programs/gw-test-cases.h"

#include "generate/gw-generate.h"

#include <math.h>

static constexpr int32_t MAX_SIDE = 32;
static constexpr uint32_t CALIBRATION_INDEX = 60;

typedef enum {
  ONE_ROW,
  ONE_COLUMN,
  OPPOSITE_EDGES,
  SCATTER,
  NO_PATH,
  DETOUR,
  ADJACENT,
  LOOPS,
  OPEN,
  FAMILY_COUNT
} CaseFamily;

/* A case under construction. */
typedef struct {
  GRand *rand;
  GwGrid *grid;
  GwCell start;
  GwCell goal;
} CaseBuilder;

static int32_t
choose_random_index (CaseBuilder *self, int32_t limit)
{
  return g_rand_int_range (self->rand, 0, limit);
}

static GwCell
choose_random_cell (CaseBuilder *self)
{
  const int32_t row = choose_random_index (self, self->grid->row_count);

  return (GwCell){ row, choose_random_index (self, self->grid->column_count) };
}

/* Gives each open cell, with @probability, a cost from @min_cost to @max_cost. */
static void
scatter_costs (CaseBuilder *self, double probability, uint16_t min_cost, uint16_t max_cost)
{
  for (GwCellIndex index = 0; index < gw_grid_get_index_count (self->grid); index++) {
    if (self->grid->costs[index] != GW_WALL && g_rand_double (self->rand) < probability)
      self->grid->costs[index] = (uint16_t) g_rand_int_range (self->rand, min_cost, max_cost + 1);
  }
}

/* Puts the endpoints on the top and bottom edges. If @has_wall, the middle row is a wall, with a
 * gap at its right end if @has_gap. */
static void
draw_crossing (CaseBuilder *self, bool has_wall, bool has_gap)
{
  const GwGrid *grid = self->grid;
  const int32_t column_limit = MAX (1, grid->column_count - (has_gap ? 1 : 0));

  self->start = (GwCell){ 0, choose_random_index (self, column_limit) };
  self->goal = (GwCell){ grid->row_count - 1, choose_random_index (self, column_limit) };
  for (int32_t column = 0; has_wall && column < column_limit; column++)
    gw_grid_set_cost (self->grid, (GwCell){ grid->row_count / 2, column }, GW_WALL);
}

static void
draw_family (CaseBuilder *self, CaseFamily family, int32_t side)
{
  const int32_t other_side = side + choose_random_index (self, 3) - 1;
  const int32_t height = MAX (side, family == NO_PATH || family == DETOUR ? 3 : 2);
  const int32_t width = family == OPEN ? side + 1 : MAX (2, other_side);
  const int32_t row_count = family == ONE_ROW ? 1 : height;
  const int32_t column_count = family == ONE_COLUMN ? 1 : width;

  if (family == LOOPS) {
    g_autoptr (GwProblem) maze = gw_generate (GW_GENERATOR_LOOPS, row_count, column_count,
                                              g_rand_int (self->rand), nullptr, nullptr);

    self->grid = gw_grid_copy (maze->grid);
  } else {
    self->grid = gw_grid_new (row_count, column_count);
  }
  self->start = choose_random_cell (self);
  self->goal = choose_random_cell (self);

  if (family == SCATTER || family == OPPOSITE_EDGES)
    scatter_costs (self, family == SCATTER ? 0.3 : 0.15, GW_WALL, GW_WALL);
  if (family == OPPOSITE_EDGES || family == NO_PATH || family == DETOUR)
    draw_crossing (self, family != OPPOSITE_EDGES, family == DETOUR);
  if (family == ADJACENT)
    self->goal = (GwCell){ self->start.row, (self->start.column + 1) % column_count };
  if (family == OPEN || gw_cell_equal (self->start, self->goal)) {
    self->start = (GwCell){ 0, 0 };
    self->goal = (GwCell){ row_count - 1, column_count - 1 };
  }
}

/* Returns @cell of @grid under @symmetry, whose three bits flip the rows, flip the columns, and
 * transpose. */
static GwCell
transform_cell (const GwGrid *grid, GwCell cell, uint32_t symmetry)
{
  const int32_t row = symmetry & 1U ? grid->row_count - 1 - cell.row : cell.row;
  const int32_t column = symmetry & 2U ? grid->column_count - 1 - cell.column : cell.column;

  return symmetry & 4U ? (GwCell){ column, row } : (GwCell){ row, column };
}

static void
transform_case (CaseBuilder *self, uint32_t symmetry)
{
  g_autoptr (GwGrid) source = self->grid;

  self->grid =
    symmetry & 4U ? gw_grid_new (source->column_count, source->row_count) : gw_grid_copy (source);
  for (GwCell cell = { 0, 0 }; cell.row < source->row_count; cell.row++) {
    for (cell.column = 0; cell.column < source->column_count; cell.column++)
      gw_grid_set_cost (self->grid, transform_cell (source, cell, symmetry),
                        gw_grid_get_cost (source, cell));
  }
  self->start = transform_cell (source, self->start, symmetry);
  self->goal = transform_cell (source, self->goal, symmetry);
}

/* A square with one route, which goes only right and down, and with a dead end in each of those
 * directions. A knight gets the square without walls. */
static void
draw_calibration (CaseBuilder *self, GwMoveSetKind moves)
{
  static const char *const rows[] = { "..####", "#...##", "#.####", "#....#", "##.#.#", "####.." };
  constexpr int32_t SIDE = G_N_ELEMENTS (rows);

  self->grid = gw_grid_new (SIDE, SIDE);
  self->start = (GwCell){ 0, 0 };
  self->goal = (GwCell){ SIDE - 1, SIDE - 1 };
  for (int32_t i = 0; i < SIDE * SIDE && moves != GW_MOVES_KNIGHT; i++)
    gw_grid_set_cost (self->grid, (GwCell){ i / SIDE, i % SIDE },
                      rows[i / SIDE][i % SIDE] == '#' ? GW_WALL : GW_FLOOR);
}

/* A program finds the starts in reading order. */
static GwProblem *
create_with_sorted_starts (GwProblem template)
{
  g_autoptr (GwProblem) unsorted = gw_problem_new_from_template (&template);

  template.starts = unsorted->sorted_starts;
  template.n_starts = unsorted->n_starts;
  return gw_problem_new_from_template (&template);
}

/* Returns the new problem of @self with up to @start_count starts. */
static GwProblem *
finish_case (CaseBuilder *self, const GwCaseRules *rules, uint32_t start_count)
{
  const GwCell last_cell = { self->grid->row_count - 1, self->grid->column_count - 1 };
  GwCell starts[GW_MAX_TEST_START_COUNT] = { rules->starts_at_corner ? (GwCell){ 0, 0 }
                                                                     : self->start };
  GwCell goal = rules->ends_at_corner ? last_cell : self->goal;
  GwProblem template = { self->grid, starts, 1, &goal, rules->has_goal, .config = rules->config };

  if (gw_cell_equal (starts[0], goal)) {
    starts[0] = (GwCell){ 0, 0 };
    goal = last_cell;
  }
  for (uint32_t i = 1; i < MIN (start_count, GW_MAX_TEST_START_COUNT); i++) {
    starts[template.n_starts] = choose_random_cell (self);
    template.n_starts += !gw_cell_equal (starts[template.n_starts], goal);
  }
  for (uint32_t i = 0; i < template.n_starts + template.n_goals && !rules->config.finds_components;
       i++)
    gw_grid_set_cost (self->grid, i < template.n_starts ? starts[i] : goal, GW_FLOOR);

  return create_with_sorted_starts (template);
}

uint32_t
gw_test_case_get_calibration_index (uint32_t case_count)
{
  return MIN (CALIBRATION_INDEX, case_count / 3);
}

GwProblem *
gw_test_case_create (const GwCaseRules *rules, uint32_t seed, uint32_t index, uint32_t case_count)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed_array ((const guint32[]){ seed, index }, 2);
  const double progress = (index + 1.0) / case_count;
  const bool is_calibration = index == gw_test_case_get_calibration_index (case_count);
  CaseBuilder builder = { .rand = rand };

  if (is_calibration) {
    draw_calibration (&builder, rules->config.moves);
  } else {
    draw_family (&builder, index + 1 == case_count ? OPEN : (CaseFamily) (index % FAMILY_COUNT),
                 2 + (int32_t) lround ((MAX_SIDE - 2) * progress * progress));
    /* Successive rounds of the families go through all eight orientations. */
    transform_case (&builder, index / FAMILY_COUNT % 8);
    if (rules->has_costs)
      scatter_costs (&builder, 0.5, 2, 9);
  }

  g_autoptr (GwGrid) grid = builder.grid;

  return finish_case (&builder, rules,
                      is_calibration ? 1
                                     : 1 + (uint32_t) choose_random_index (
                                             &builder, (int32_t) rules->max_start_count));
}

uint32_t
gw_test_case_count_simplifications (const GwProblem *problem)
{
  const GwGrid *grid = problem->grid;

  return (uint32_t) (grid->row_count + grid->column_count + grid->row_count * grid->column_count);
}

/* Returns where @cell is in @grid after the row and column of @removed were deleted. A cell on a
 * deleted line moves to the next. */
static GwCell
shift_cell (const GwGrid *grid, GwCell cell, GwCell removed)
{
  return (GwCell){ MIN (cell.row - (cell.row > removed.row), grid->row_count - 1),
                   MIN (cell.column - (cell.column > removed.column), grid->column_count - 1) };
}

/* One member of @removed is a line of @problem, and the other is INT32_MAX. */
static GwProblem *
remove_line (const GwProblem *problem, GwCell removed)
{
  const int32_t row_count = problem->grid->row_count - (removed.row != INT32_MAX);
  const int32_t column_count = problem->grid->column_count - (removed.column != INT32_MAX);

  if (row_count == 0 || column_count == 0)
    return nullptr;

  g_autoptr (GwGrid) grid = gw_grid_new (row_count, column_count);
  const GwCell goal =
    problem->n_goals > 0 ? shift_cell (grid, problem->goals[0], removed) : (GwCell){ -1, -1 };
  GwCell starts[GW_MAX_TEST_START_COUNT];
  GwProblem template = { grid,  starts,           problem->n_starts,
                         &goal, problem->n_goals, .config = problem->config };

  for (GwCell cell = { 0, 0 }; cell.row < row_count; cell.row++) {
    for (cell.column = 0; cell.column < column_count; cell.column++) {
      const GwCell source = { cell.row + (cell.row >= removed.row),
                              cell.column + (cell.column >= removed.column) };

      gw_grid_set_cost (grid, cell,
                        gw_cell_equal (cell, goal) ? GW_FLOOR
                                                   : gw_grid_get_cost (problem->grid, source));
    }
  }
  for (uint32_t i = 0; i < problem->n_starts; i++) {
    starts[i] = shift_cell (grid, problem->starts[i], removed);
    if (gw_cell_equal (starts[i], goal))
      return nullptr;
    gw_grid_set_cost (grid, starts[i], GW_FLOOR);
  }
  return create_with_sorted_starts (template);
}

static GwProblem *
clear_cell (const GwProblem *problem, GwCell cell)
{
  const bool is_extra_start = problem->n_starts > 1 && gw_problem_is_start (problem, cell);

  if (!is_extra_start && gw_grid_get_cost (problem->grid, cell) == GW_FLOOR)
    return nullptr;

  g_autoptr (GwGrid) grid = gw_grid_copy (problem->grid);
  GwCell starts[GW_MAX_TEST_START_COUNT];
  GwProblem template = { grid,           starts,           0,
                         problem->goals, problem->n_goals, .config = problem->config };

  gw_grid_set_cost (grid, cell, GW_FLOOR);
  for (uint32_t i = 0; i < problem->n_starts; i++) {
    if (!gw_cell_equal (problem->starts[i], cell))
      starts[template.n_starts++] = problem->starts[i];
  }
  return gw_problem_new_from_template (&template);
}

GwProblem *
gw_test_case_simplify (const GwProblem *problem, uint32_t index)
{
  const GwGrid *grid = problem->grid;
  const int32_t column = (int32_t) index - grid->row_count;
  const int32_t cell_number = column - grid->column_count;

  if (column < 0)
    return remove_line (problem, (GwCell){ (int32_t) index, INT32_MAX });
  if (cell_number < 0)
    return remove_line (problem, (GwCell){ INT32_MAX, column });
  return clear_cell (
    problem, (GwCell){ cell_number / grid->column_count, cell_number % grid->column_count });
}
