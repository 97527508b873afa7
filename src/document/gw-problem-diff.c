#include "document/gw-problem-diff.h"

#include "grid/gw-grid-storage.h"

/* Listing or applying more changes than this would take a large part of a frame. */
constexpr size_t MAX_CHANGE_COUNT = 100'000;

typedef struct {
  GwCellIndex index;
  uint16_t cost;
} CellChange;

struct GwProblemDiff {
  GwProblem problem_template; /* Owns its endpoints. Has a grid only if @cells is nullptr. */
  GArray *cells;              /* Of CellChange, or nullptr if the whole grid is stored. */
};

/* Returns a new array of CellChange, or nullptr if the grids differ in size, or storing @to takes
 * less memory or much less time. The counting pass comes first because it is much faster. */
static GArray *
list_differences (const GwGrid *from, const GwGrid *to)
{
  const size_t index_count = gw_grid_get_index_count (to);
  const size_t max_change_count =
    MIN (index_count * sizeof (uint16_t) / sizeof (CellChange), MAX_CHANGE_COUNT);

  if (from->row_count != to->row_count || from->column_count != to->column_count)
    return nullptr;

  const size_t change_count = gw_grid_count_differences (from, to, max_change_count);
  if (change_count > max_change_count)
    return nullptr;

  GArray *cells = g_array_sized_new (FALSE, FALSE, sizeof (CellChange), (guint) change_count);
  for (size_t index = 0; cells->len < change_count; index++) {
    index = gw_grid_find_difference (from, to, index);
    g_array_append_vals (cells, &(CellChange){ (GwCellIndex) index, to->costs[index] }, 1);
  }
  return cells;
}

static GBytes *
ref_nullable_bytes (GBytes *bytes)
{
  return bytes != nullptr ? g_bytes_ref (bytes) : nullptr;
}

GwProblemDiff *
gw_problem_diff_new (const GwProblem *from, const GwProblem *to)
{
  GwProblemDiff *self = g_new (GwProblemDiff, 1);

  self->cells = list_differences (from->grid, to->grid);
  self->problem_template = (GwProblem){
    .grid = self->cells == nullptr ? gw_grid_ref (to->grid) : nullptr,
    .starts = g_memdup2 (to->starts, to->n_starts * sizeof (GwCell)),
    .n_starts = to->n_starts,
    .goals = g_memdup2 (to->goals, to->n_goals * sizeof (GwCell)),
    .n_goals = to->n_goals,
    .config = to->config,
    .inactive_starts = ref_nullable_bytes (to->inactive_starts),
    .inactive_goals = ref_nullable_bytes (to->inactive_goals),
  };
  return self;
}

void
gw_problem_diff_free (GwProblemDiff *self)
{
  g_clear_pointer (&self->cells, g_array_unref);
  g_clear_pointer (&self->problem_template.grid, gw_grid_unref);
  g_free ((gpointer) self->problem_template.starts);
  g_free ((gpointer) self->problem_template.goals);
  g_bytes_unref (self->problem_template.inactive_starts);
  g_bytes_unref (self->problem_template.inactive_goals);
  g_free (self);
}

GwProblem *
gw_problem_diff_apply (const GwProblemDiff *self, const GwProblem *from)
{
  g_autoptr (GwGrid) grid = nullptr;
  GwProblem problem_template = self->problem_template;

  if (self->cells != nullptr) {
    problem_template.grid = grid =
      self->cells->len > 0 ? gw_grid_clone (from->grid) : gw_grid_ref (from->grid);
    for (uint32_t i = 0; i < self->cells->len; i++) {
      const CellChange change = g_array_index (self->cells, CellChange, i);

      gw_grid_mark_modified (grid, change.index, change.index);
      grid->costs[change.index] = change.cost;
    }
  }
  return gw_problem_new_from_template (&problem_template);
}

size_t
gw_problem_diff_get_size (const GwProblemDiff *self)
{
  const size_t cells_size =
    self->cells != nullptr
      ? self->cells->len * sizeof (CellChange)
      : gw_grid_get_index_count (self->problem_template.grid) * sizeof (uint16_t);

  return sizeof *self + cells_size +
         (self->problem_template.n_starts + self->problem_template.n_goals) * sizeof (GwCell);
}
