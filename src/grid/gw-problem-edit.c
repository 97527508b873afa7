#include "grid/gw-problem-edit.h"

#include <stdlib.h>
#include <string.h>

static GwProblem *
replace_grid (const GwProblem *problem, GwGrid *grid)
{
  GwProblem template = *problem;

  template.grid = grid;
  return gw_problem_new_from_template (&template);
}

/* Returns a copy of the @cell_count @cells with capacity for one more. */
static GwCell *
copy_cells (const GwCell *cells, uint32_t cell_count)
{
  return memcpy (g_new (GwCell, cell_count + 1), cells, cell_count * sizeof (GwCell));
}

bool
gw_problem_is_endpoint (const GwProblem *problem, GwCell cell)
{
  return gw_problem_is_start (problem, cell) || gw_problem_is_goal (problem, cell);
}

GwProblem *
gw_problem_new_blank (int32_t row_count, int32_t column_count)
{
  g_autoptr (GwGrid) grid = gw_grid_new (row_count, column_count);
  const GwCell start = { column_count > 1 ? row_count / 2 : 0, column_count / 5 };
  const GwCell goal = { column_count > 1 ? row_count / 2 : row_count - 1,
                        column_count - 1 - column_count / 5 };

  return gw_problem_new (grid, start, &goal, 1, GW_SEARCH_CONFIG_DEFAULT);
}

GwProblem *
gw_problem_new_sample (void)
{
  static const char *const walls[] = {
    "....#....", "....#.#..", "...##.#..", "......#..", ".#..#....",
  };
  g_autoptr (GwGrid) grid = gw_grid_new (G_N_ELEMENTS (walls), (int32_t) strlen (walls[0]));

  for (GwCell cell = { 0, 0 }; cell.row < grid->row_count; cell.row++) {
    for (cell.column = 0; cell.column < grid->column_count; cell.column++)
      gw_grid_set_cost (grid, cell, walls[cell.row][cell.column] == '#' ? GW_WALL : GW_FLOOR);
  }
  return gw_problem_new (grid, (GwCell){ 2, 1 }, &(GwCell){ 2, 7 }, 1, GW_SEARCH_CONFIG_DEFAULT);
}

/* Restores @endpoint to its cost in @parent, or to floor, if @grid has a wall there. */
static void
keep_endpoint_open (GwGrid *grid, const GwGrid *parent, GwCell endpoint)
{
  if (!gw_grid_is_open (grid, endpoint))
    gw_grid_set_cost (grid, endpoint, MAX (GW_FLOOR, gw_grid_get_cost (parent, endpoint)));
}

GwProblem *
gw_edit_derive (const GwProblem *template, GwCellRect changed_rect, GwGridWriteFunc write_cells,
                const void *data)
{
  g_autoptr (GwGrid) grid =
    gw_grid_derive (template->grid, changed_rect.origin, gw_cell_rect_get_last_cell (changed_rect));

  write_cells (grid, data);
  for (uint32_t i = 0; i < template->n_starts; i++)
    keep_endpoint_open (grid, template->grid, template->starts[i]);
  for (uint32_t i = 0; i < template->n_goals; i++)
    keep_endpoint_open (grid, template->grid, template->goals[i]);
  return replace_grid (template, grid);
}

typedef struct {
  const GArray *rects; /* Of GwCellRect. */
  uint16_t cost;
} Fill;

static void
write_fill (GwGrid *grid, const void *data)
{
  const Fill *fill = data;

  for (guint i = 0; i < fill->rects->len; i++) {
    const GwCellRect rect = gw_cell_rect_intersect (g_array_index (fill->rects, GwCellRect, i),
                                                    gw_cell_rect_from_grid (grid));
    const GwCell last = gw_cell_rect_get_last_cell (rect);

    for (int32_t row = rect.origin.row; row <= last.row; row++) {
      uint16_t *restrict costs = gw_grid_get_row_costs (grid, row);

      for (int32_t column = rect.origin.column; column <= last.column; column++)
        costs[column] = fill->cost;
    }
  }
}

GwProblem *
gw_edit_draw (GwProblem *problem, GwShape shape, uint16_t cost)
{
  g_autoptr (GArray) rects = gw_shape_to_rects (shape);

  return gw_edit_derive (problem, gw_shape_get_bounds (shape), write_fill, &(Fill){ rects, cost });
}

static bool
rects_contain (const GArray *rects, GwCell cell)
{
  for (guint i = 0; i < rects->len; i++) {
    if (gw_cell_rect_contains (g_array_index (rects, GwCellRect, i), cell))
      return true;
  }
  return false;
}

/* Removes those of the @cell_count @cells that are in @rects, whose bounding box is @bounds.
 * Returns the new count. If that is 0, @cells is unchanged. */
static uint32_t
remove_cells_in_rects (GwCell *cells, uint32_t cell_count, GwCellRect bounds, const GArray *rects)
{
  uint32_t kept_count = 0;

  for (uint32_t i = 0; i < cell_count; i++) {
    if (!gw_cell_rect_contains (bounds, cells[i]) || !rects_contain (rects, cells[i]))
      cells[kept_count++] = cells[i];
  }
  return kept_count;
}

GwProblem *
gw_edit_erase (GwProblem *problem, GwShape shape)
{
  const GwCellRect bounds = gw_shape_get_bounds (shape);
  g_autoptr (GArray) rects = gw_shape_to_rects (shape);
  g_autofree GwCell *starts = copy_cells (problem->starts, problem->n_starts);
  g_autofree GwCell *goals = copy_cells (problem->goals, problem->n_goals);
  GwProblem template = *problem;

  template.starts = starts;
  template.n_starts = remove_cells_in_rects (starts, problem->n_starts, bounds, rects);
  if (template.n_starts == 0 && problem->n_starts > 0)
    template.n_starts = 1;
  template.goals = goals;
  template.n_goals = remove_cells_in_rects (goals, problem->n_goals, bounds, rects);
  return gw_edit_derive (&template, bounds, write_fill, &(Fill){ rects, GW_FLOOR });
}

static void
write_inverse (GwGrid *grid, const void *data)
{
  for (int32_t row = 0; row < grid->row_count; row++) {
    uint16_t *costs = gw_grid_get_row_costs (grid, row);

    for (int32_t column = 0; column < grid->column_count; column++)
      costs[column] = costs[column] == GW_WALL ? GW_FLOOR : GW_WALL;
  }
}

GwProblem *
gw_edit_invert (GwProblem *problem)
{
  return gw_edit_derive (problem, gw_cell_rect_from_grid (problem->grid), write_inverse, nullptr);
}

GwProblem *
gw_edit_move_endpoint (GwProblem *problem, GwCell from, GwCell to)
{
  g_autofree GwCell *cells = nullptr;
  GwProblem template = *problem;

  if (!gw_grid_is_open (problem->grid, to) || gw_problem_is_endpoint (problem, to))
    return gw_problem_ref (problem);

  if (gw_problem_is_start (problem, from)) {
    template.starts = cells = copy_cells (problem->starts, problem->n_starts);
    cells[gw_problem_find_start_index (problem, from)] = to;
  } else if (gw_problem_is_goal (problem, from)) {
    template.goals = cells = copy_cells (problem->goals, problem->n_goals);
    cells[gw_cells_count_before (problem->goals, problem->n_goals, from)] = to;
  }
  return gw_problem_new_from_template (&template);
}

/* Removes @cell from the @cell_count @cells, or appends it if it can become an endpoint of
 * @problem. Returns the new count. */
static uint32_t
toggle_cell (const GwProblem *problem, GwCell *cells, uint32_t cell_count, GwCell cell)
{
  uint32_t new_count = 0;

  for (uint32_t i = 0; i < cell_count; i++) {
    if (!gw_cell_equal (cells[i], cell))
      cells[new_count++] = cells[i];
  }
  if (!problem->config.finds_components && gw_grid_is_open (problem->grid, cell) &&
      !gw_problem_is_endpoint (problem, cell))
    cells[new_count++] = cell;
  return new_count;
}

GwProblem *
gw_edit_toggle_start (GwProblem *problem, GwCell cell)
{
  g_autofree GwCell *starts = copy_cells (problem->starts, problem->n_starts);
  GwProblem template = *problem;

  template.starts = starts;
  template.n_starts = toggle_cell (problem, starts, problem->n_starts, cell);
  return template.n_starts != problem->n_starts && template.n_starts > 0
           ? gw_problem_new_from_template (&template)
           : gw_problem_ref (problem);
}

GwProblem *
gw_edit_toggle_goal (GwProblem *problem, GwCell cell)
{
  g_autofree GwCell *goals = copy_cells (problem->goals, problem->n_goals);
  GwProblem template = *problem;

  template.goals = goals;
  template.n_goals = toggle_cell (problem, goals, problem->n_goals, cell);
  return template.n_goals != problem->n_goals ? gw_problem_new_from_template (&template)
                                              : gw_problem_ref (problem);
}

GwProblem *
gw_edit_clear (GwProblem *problem)
{
  return gw_edit_draw (problem, gw_shape_from_rect (gw_cell_rect_from_grid (problem->grid)),
                       GW_FLOOR);
}

/* Returns the cell of @grid nearest to @cell, other than @occupied if possible, and opens it. */
static GwCell
clamp_endpoint (GwGrid *grid, GwCell cell, const GwCell *occupied)
{
  GwCell clamped = { MIN (cell.row, grid->row_count - 1),
                     MIN (cell.column, grid->column_count - 1) };

  if (gw_grid_contains (grid, cell) && (occupied == nullptr || !gw_cell_equal (cell, *occupied)))
    return cell;

  for (GwDirection side = GW_RIGHT; occupied != nullptr && side <= GW_UP; side++) {
    if (gw_cell_equal (clamped, *occupied) &&
        gw_grid_contains (grid, gw_cell_get_neighbor (clamped, side)))
      clamped = gw_cell_get_neighbor (clamped, side);
  }
  gw_grid_set_cost (grid, clamped, MAX (GW_FLOOR, gw_grid_get_cost (grid, clamped)));
  return clamped;
}

GwProblem *
gw_edit_resize (GwProblem *problem, int32_t row_count, int32_t column_count)
{
  g_autoptr (GwGrid) grid = gw_grid_copy_resized (problem->grid, row_count, column_count);
  g_autofree GwCell *starts = copy_cells (problem->starts, problem->n_starts);
  g_autofree GwCell *goals = copy_cells (problem->goals, problem->n_goals);
  GwProblem template = *problem;

  for (uint32_t i = 0; i < problem->n_starts; i++)
    starts[i] = clamp_endpoint (grid, starts[i], nullptr);
  for (uint32_t i = 0; i < problem->n_goals; i++)
    goals[i] = clamp_endpoint (grid, goals[i], &starts[0]);
  template.starts = starts;
  template.goals = goals;
  return replace_grid (&template, grid);
}

/* Returns a new array of the cells in the nullable @endpoints that are open in @grid. */
static GArray *
list_open_cells (GBytes *endpoints, const GwGrid *grid)
{
  GArray *open_cells = g_array_new (FALSE, FALSE, sizeof (GwCell));
  size_t size = 0;
  const GwCell *cells = endpoints != nullptr ? g_bytes_get_data (endpoints, &size) : nullptr;

  for (size_t i = 0; i < size / sizeof (GwCell); i++) {
    if (gw_grid_is_open (grid, cells[i]))
      g_array_append_val (open_cells, cells[i]);
  }
  return open_cells;
}

/* Returns @template with its inactive endpoints that are still open, and with at least one start.
 */
static GwProblem *
restore_endpoints (GwProblem template)
{
  g_autoptr (GArray) starts = list_open_cells (template.inactive_starts, template.grid);
  g_autoptr (GArray) goals = list_open_cells (template.inactive_goals, template.grid);
  g_autoptr (GwGrid) opened_grid = nullptr;

  if (starts->len == 0) {
    const GwCell start = gw_grid_find_first_open_cell (template.grid);

    g_array_append_val (starts, start);
    if (!gw_grid_is_open (template.grid, start)) {
      template.grid = opened_grid = gw_grid_derive (template.grid, start, start);
      gw_grid_set_cost (opened_grid, start, GW_FLOOR);
    }
  }
  template.starts = (const void *) starts->data;
  template.n_starts = starts->len;
  template.goals = (const void *) goals->data;
  template.n_goals = goals->len;
  template.inactive_starts = template.inactive_goals = nullptr;
  return gw_problem_new_from_template (&template);
}

GwProblem *
gw_edit_set_config (GwProblem *problem, GwSearchConfig config)
{
  g_autoptr (GBytes) starts = nullptr;
  g_autoptr (GBytes) goals = nullptr;
  GwProblem template = *problem;

  template.config = gw_search_config_normalize (config);
  if (problem->config.finds_components && !template.config.finds_components)
    return restore_endpoints (template);
  if (!problem->config.finds_components && template.config.finds_components) {
    starts = g_bytes_new (problem->starts, problem->n_starts * sizeof (GwCell));
    template.inactive_starts = starts;
    if (problem->n_goals > 0) {
      goals = g_bytes_new (problem->goals, problem->n_goals * sizeof (GwCell));
      template.inactive_goals = goals;
    }
  }
  return gw_problem_new_from_template (&template);
}

GwObjective
gw_problem_get_objective (const GwProblem *problem)
{
  if (problem->config.finds_components)
    return GW_OBJECTIVE_COMPONENTS;
  return problem->n_goals > 0 ? GW_OBJECTIVE_PATH : GW_OBJECTIVE_DISTANCES;
}

static GwProblem *
deactivate_goals (const GwProblem *problem)
{
  g_autoptr (GBytes) goals = g_bytes_new (problem->goals, problem->n_goals * sizeof (GwCell));
  GwProblem template = *problem;

  template.inactive_goals = goals;
  template.n_goals = 0;
  return gw_problem_new_from_template (&template);
}

/* Returns @problem with its inactive goals that are still open, or else with a goal on the last
 * open cell that is not a start. */
static GwProblem *
restore_goals (const GwProblem *problem)
{
  const GwGrid *grid = problem->grid;
  g_autoptr (GArray) goals = list_open_cells (problem->inactive_goals, grid);
  GwProblem template = *problem;

  for (int32_t i = grid->row_count * grid->column_count - 1; goals->len == 0 && i >= 0; i--) {
    const GwCell cell = { i / grid->column_count, i % grid->column_count };

    if (gw_grid_is_open (grid, cell) && !gw_problem_is_start (problem, cell))
      g_array_append_val (goals, cell);
  }
  template.goals = (const void *) goals->data;
  template.n_goals = goals->len;
  template.inactive_goals = nullptr;
  return gw_problem_new_from_template (&template);
}

GwProblem *
gw_edit_set_objective (GwProblem *problem, GwObjective objective)
{
  GwSearchConfig config = problem->config;
  g_autoptr (GwProblem) configured = nullptr;

  config.finds_components = objective == GW_OBJECTIVE_COMPONENTS;
  if (config.finds_components && !gw_algorithm_allows_components (config.algorithm))
    config.algorithm = GW_ALGORITHM_BFS;
  configured = gw_edit_set_config (problem, config);
  if (gw_problem_get_objective (configured) == objective)
    return g_steal_pointer (&configured);
  return objective == GW_OBJECTIVE_PATH ? restore_goals (configured)
                                        : deactivate_goals (configured);
}
