#include "grid/gw-problem.h"

#include <stdlib.h>
#include <string.h>

/* A problem and its arrays are one block of memory. */
typedef struct {
  GwProblem problem;
  GwCell cells[]; /* The goals, the starts, the sorted starts, then the starts' indices. */
} ProblemAllocation;

static int
compare_reading_order (const void *first, const void *second)
{
  const GwCell *a = first;
  const GwCell *b = second;

  return a->row != b->row ? a->row - b->row : a->column - b->column;
}

/* Sorts @cells, removes duplicates, and returns the new count. */
static uint32_t
sort_unique_cells (GwCell *cells, uint32_t cell_count)
{
  uint32_t unique_count = 1;

  while (unique_count < cell_count &&
         compare_reading_order (&cells[unique_count - 1], &cells[unique_count]) < 0)
    unique_count++;
  if (unique_count >= cell_count)
    return cell_count;

  qsort (cells, cell_count, sizeof (GwCell), compare_reading_order);
  unique_count = 1;
  for (uint32_t i = 1; i < cell_count; i++) {
    if (!gw_cell_equal (cells[i], cells[unique_count - 1]))
      cells[unique_count++] = cells[i];
  }
  return unique_count;
}

/* Copies the starts of @template to @self, in the memory at @starts. */
static void
copy_starts (GwProblem *self, const GwProblem *template, GwCell *starts)
{
  const uint32_t template_count = self->n_starts;
  GwCell *sorted = starts + template_count;
  uint32_t *indices = (uint32_t *) (sorted + template_count);

  for (uint32_t i = 0; i < template_count; i++) {
    g_assert (gw_grid_is_open (template->grid, template->starts[i]));
    sorted[i] = template->starts[i];
    indices[i] = UINT32_MAX;
  }
  self->starts = starts;
  self->sorted_starts = sorted;
  self->start_indices = indices;
  self->n_starts = sort_unique_cells (sorted, template_count);

  for (uint32_t i = 0, unique_count = 0; i < template_count; i++) {
    const GwCell start = template->starts[i];
    const uint32_t rank = i < self->n_starts && gw_cell_equal (sorted[i], start)
                            ? i
                            : gw_cells_count_before (sorted, self->n_starts, start);

    if (indices[rank] == UINT32_MAX) {
      indices[rank] = unique_count;
      starts[unique_count++] = start;
    }
  }
}

static void
ref_nullable_bytes (GBytes *bytes)
{
  if (bytes != nullptr)
    g_bytes_ref (bytes);
}

GwProblem *
gw_problem_new_from_template (const GwProblem *template)
{
  const GwSearchConfig normalized = gw_search_config_normalize (template->config);
  const uint32_t start_count = normalized.finds_components ? 0 : template->n_starts;
  const uint32_t goal_count = normalized.finds_components ? 0 : template->n_goals;
  ProblemAllocation *allocation =
    g_atomic_rc_box_alloc (sizeof (ProblemAllocation) + goal_count * sizeof (GwCell) +
                           start_count * (2 * sizeof (GwCell) + sizeof (uint32_t)));
  GwProblem *self = &allocation->problem;

  g_assert (gw_search_config_equal (&normalized, &template->config));
  g_assert (start_count > 0 || normalized.finds_components);

  for (uint32_t i = 0; i < goal_count; i++) {
    g_assert (gw_grid_is_open (template->grid, template->goals[i]));
    allocation->cells[i] = template->goals[i];
  }

  *self = *template;
  self->goals = allocation->cells;
  self->n_goals = sort_unique_cells (allocation->cells, goal_count);
  self->n_starts = start_count;
  copy_starts (self, template, allocation->cells + goal_count);
  self->max_cell_cost = gw_grid_find_max_cost (self->grid);
  gw_grid_ref (self->grid);
  ref_nullable_bytes (self->constraint.data);
  ref_nullable_bytes (self->tie_ranks);
  ref_nullable_bytes (self->inactive_starts);
  ref_nullable_bytes (self->inactive_goals);
  return self;
}

GwProblem *
gw_problem_new (GwGrid *grid, GwCell start, const GwCell *goals, uint32_t n_goals,
                GwSearchConfig config)
{
  /* NOLINTNEXTLINE(clang-analyzer-core.StackAddressEscape): @start is copied. */
  return gw_problem_new_from_template (&(GwProblem){ .grid = grid,
                                                     .starts = &start,
                                                     .n_starts = 1,
                                                     .goals = goals,
                                                     .n_goals = n_goals,
                                                     .config = config });
}

GwProblem *
gw_problem_ref (GwProblem *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_problem (gpointer data)
{
  GwProblem *self = data;

  gw_grid_unref (self->grid);
  g_bytes_unref (self->constraint.data);
  g_bytes_unref (self->tie_ranks);
  g_bytes_unref (self->inactive_starts);
  g_bytes_unref (self->inactive_goals);
}

void
gw_problem_unref (GwProblem *self)
{
  g_atomic_rc_box_release_full (self, clear_problem);
}

bool
gw_problem_is_goal (const GwProblem *self, GwCell cell)
{
  return bsearch (&cell, self->goals, self->n_goals, sizeof cell, compare_reading_order) != nullptr;
}

bool
gw_problem_is_start (const GwProblem *self, GwCell cell)
{
  return bsearch (&cell, self->sorted_starts, self->n_starts, sizeof cell, compare_reading_order) !=
         nullptr;
}

uint32_t
gw_problem_find_start_index (const GwProblem *self, GwCell cell)
{
  return self->start_indices[gw_cells_count_before (self->sorted_starts, self->n_starts, cell)];
}

uint32_t
gw_cells_count_before (const GwCell *cells, uint32_t cell_count, GwCell cell)
{
  uint32_t low = 0;

  for (uint32_t high = cell_count; low < high;) {
    const uint32_t middle = low + (high - low) / 2;

    if (compare_reading_order (&cells[middle], &cell) < 0)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

GwAlgorithmTraits
gw_problem_get_traits (const GwProblem *self)
{
  GwAlgorithmTraits traits = gw_search_config_get_traits (&self->config);
  bool has_two_sides = traits.goal_test == GW_GOAL_TEST_ON_MEETING && self->n_goals > 0;

  for (uint32_t i = 0; has_two_sides && i < self->n_starts; i++)
    has_two_sides = !gw_problem_is_goal (self, self->starts[i]);
  if (traits.goal_test == GW_GOAL_TEST_ON_MEETING && !has_two_sides)
    traits.goal_test = GW_GOAL_TEST_ON_DEQUEUE;
  return traits;
}

bool
gw_problem_equal (const GwProblem *a, const GwProblem *b)
{
  return a->n_starts == b->n_starts && a->n_goals == b->n_goals &&
         memcmp (a->starts, b->starts, a->n_starts * sizeof (GwCell)) == 0 &&
         memcmp (a->goals, b->goals, a->n_goals * sizeof (GwCell)) == 0 &&
         gw_search_config_equal (&a->config, &b->config) &&
         a->constraint.evaluate == b->constraint.evaluate &&
         a->constraint.data == b->constraint.data && a->tie_ranks == b->tie_ranks &&
         gw_grid_equal (a->grid, b->grid);
}

GwMoveResult
gw_problem_evaluate_move (const GwProblem *self, GwCellIndex from, GwCellIndex to, uint32_t depth)
{
  const GwMoveConstraint *constraint = &self->constraint;

  if (constraint->evaluate == nullptr)
    return (GwMoveResult){ .cost = self->grid->costs[to] };
  return constraint->evaluate (g_bytes_get_data (constraint->data, nullptr), from, to, depth);
}
