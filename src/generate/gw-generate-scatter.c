/* Random walls, with one winding path kept clear. */

#include "generate/gw-generate-private.h"
#include "search/gw-search.h"

#include <stdlib.h>

/* Enough to force detours. At about 41, the floor becomes disconnected. */
static constexpr int WALL_PERCENT = 33;
static constexpr int MAX_ATTEMPTS = 200;
static constexpr int ATTEMPT_CELL_BUDGET = 20000;

/* Clears a random staircase from @cell to @end. */
static void
clear_path (GwGeneratorContext *self, GwCell cell, GwCell end)
{
  gw_grid_set_cost (self->grid, cell, GW_FLOOR);
  while (!gw_cell_equal (cell, end)) {
    const int32_t rows_left = abs (end.row - cell.row);

    if (gw_generator_draw_random (self, rows_left + abs (end.column - cell.column)) < rows_left)
      cell.row += end.row > cell.row ? 1 : -1;
    else
      cell.column += end.column > cell.column ? 1 : -1;
    gw_grid_set_cost (self->grid, cell, GW_FLOOR);
  }
}

static void
scatter_walls (GwGeneratorContext *self, int32_t progress_per_row)
{
  const int32_t row_count = self->grid->row_count;
  const int32_t column_count = self->grid->column_count;
  GwCell low = { row_count / 2, column_count / 3 };
  GwCell high = { 0, 2 * column_count / 3 };

  for (int32_t row = 0; row < row_count && gw_generator_report_progress (self, progress_per_row);
       row++) {
    uint16_t *costs = gw_grid_get_row_costs (self->grid, row);

    for (int32_t column = 0; column < column_count; column++)
      costs[column] = gw_generator_draw_random (self, 100) < WALL_PERCENT ? GW_WALL : GW_FLOOR;
  }

  /* The path doubles back, so that it is rarely the shortest and is not visible. */
  low.row += gw_generator_draw_random (self, row_count - low.row);
  high.row += gw_generator_draw_random (self, (row_count + 1) / 2);
  clear_path (self, self->start, low);
  clear_path (self, low, high);
  clear_path (self, high, self->goal);
}

static bool
forces_detour (const GwGeneratorContext *self)
{
  g_autoptr (GwProblem) problem =
    gw_problem_new (self->grid, self->start, &self->goal, 1, GW_SEARCH_CONFIG_DEFAULT);
  g_autoptr (GwSearchTrace) trace = gw_search_record (problem, GW_ALL_STEPS);

  return gw_search_trace_get_path (trace)->move_count >
         (uint32_t) (self->goal.row + self->goal.column);
}

void
gw_generate_scatter (GwGeneratorContext *self)
{
  const GwGrid *grid = self->grid;

  scatter_walls (self, grid->column_count);

  /* A large grid forces a detour by chance, but a small one seldom does. */
  for (int32_t attempt_count =
         MIN (MAX_ATTEMPTS, ATTEMPT_CELL_BUDGET / (grid->row_count * grid->column_count));
       attempt_count > 0 && !self->is_cancelled && !forces_detour (self); attempt_count--)
    scatter_walls (self, 0);
}
