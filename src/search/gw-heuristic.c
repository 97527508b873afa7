#include "search/gw-heuristic.h"

#include "base/gw-memory.h"
#include "grid/gw-move-set.h"

/* With more goals, one table is faster than measuring the distance to each. */
static constexpr uint32_t MAX_GOALS_WITHOUT_TABLE = 8;
static constexpr GwCost INFINITE_DISTANCE = UINT64_MAX / 2;

/* Propagates distances from the four neighbors that the sweep has already passed.
 * @sign is 1 for reading order and -1 for its reverse. */
static void
sweep_table (GwCost *table, const GwGrid *grid, GwCost diagonal, int32_t sign)
{
  const ptrdiff_t column_offset = sign;
  const ptrdiff_t row_offset = (ptrdiff_t) sign * grid->stride;

  for (int32_t i = 0; i < grid->row_count; i++) {
    const GwCell first =
      sign > 0 ? (GwCell){ i, 0 } : (GwCell){ grid->row_count - 1 - i, grid->column_count - 1 };
    GwCost *value = &table[gw_grid_cell_to_index (grid, first)];

    for (int32_t j = 0; j < grid->column_count; j++, value += column_offset) {
      const GwCost straight_distance =
        MIN (value[-column_offset], value[-row_offset]) + GW_COST_ONE;
      const GwCost diagonal_distance =
        MIN (value[-row_offset - 1], value[-row_offset + 1]) + diagonal;

      *value = MIN (*value, MIN (straight_distance, diagonal_distance));
    }
  }
}

/* The goal nearest to a row within one column, and the first column for which it is the nearest of
 * all. */
typedef struct {
  int64_t column;
  int64_t row_distance;
  int64_t first_column;
} NearestGoal;

static int64_t
get_squared_distance (NearestGoal goal, int64_t column)
{
  return goal.row_distance * goal.row_distance + (column - goal.column) * (column - goal.column);
}

/* Replaces the vertical distances in one row, @values, by Euclidean distances. Each column's goal
 * is the nearest for at most one interval of columns; @stack collects those intervals in order. */
static void
convert_row_to_euclidean (GwCost *values, int32_t column_count, NearestGoal *stack)
{
  int32_t length = 0;

  for (int32_t column = 0; column < column_count; column++) {
    NearestGoal goal = { column, (int64_t) values[column], 0 };

    if (values[column] >= INFINITE_DISTANCE)
      continue;
    while (length > 0 && get_squared_distance (goal, stack[length - 1].first_column) <
                           get_squared_distance (stack[length - 1], stack[length - 1].first_column))
      length--;
    if (length > 0)
      goal.first_column =
        1 + (get_squared_distance (goal, 0) - get_squared_distance (stack[length - 1], 0)) /
              (2 * (column - stack[length - 1].column));
    stack[length++] = goal;
  }

  for (int32_t column = column_count - 1; column >= 0; column--) {
    while (stack[length - 1].first_column > column)
      length--;
    values[column] =
      gw_heuristic_take_root ((uint64_t) get_squared_distance (stack[length - 1], column));
  }
}

/* The Euclidean distance transform of Meijster, Roerdink and Hesselink (2000). */
static void
fill_euclidean_table (GwCost *table, const GwGrid *grid)
{
  const size_t stride = (size_t) grid->stride;
  const size_t index_count = gw_grid_get_index_count (grid);
  g_autofree NearestGoal *stack = g_new0 (NearestGoal, grid->column_count);

  for (size_t i = stride; i < index_count; i++)
    table[i] = MIN (table[i], table[i - stride] + 1);
  for (size_t i = index_count - stride; i-- > 0;)
    table[i] = MIN (table[i], table[i + stride] + 1);
  for (int32_t row = 0; row < grid->row_count; row++)
    convert_row_to_euclidean (&table[gw_grid_cell_to_index (grid, (GwCell){ row, 0 })],
                              grid->column_count, stack);
}

/* Returns a new array with the h of every cell of @grid, in time proportional to the cell count. */
static GwCost *
build_table (const GwHeuristic *self, const GwGrid *grid)
{
  const size_t index_count = gw_grid_get_index_count (grid);
  GwCost *table = gw_new_cells (GwCost, index_count);

  for (size_t i = 0; i < index_count; i++)
    table[i] = INFINITE_DISTANCE;
  for (uint32_t i = 0; i < self->n_goals; i++)
    table[gw_grid_cell_to_index (grid, self->goals[i])] = 0;

  if (self->is_euclidean) {
    fill_euclidean_table (table, grid);
  } else {
    sweep_table (table, grid, GW_COST_ONE + self->diagonal_extra, 1);
    sweep_table (table, grid, GW_COST_ONE + self->diagonal_extra, -1);
  }
  return table;
}

static bool
is_zero (const GwSearchConfig *config)
{
  return !gw_algorithm_get_traits (config->algorithm).uses_heuristic ||
         gw_search_config_get_heuristic (config) == GW_HEURISTIC_ZERO;
}

/* Returns the heuristic of @config without goals. It must not be zero. */
static GwHeuristic
create_metric (const GwSearchConfig *config)
{
  static constexpr GwCost DIAGONAL_EXTRAS[GW_N_HEURISTICS] = {
    [GW_HEURISTIC_MANHATTAN] = GW_COST_ONE,
    [GW_HEURISTIC_OCTILE] = GW_COST_SQRT2 - GW_COST_ONE,
    [GW_HEURISTIC_CHEBYSHEV] = 0,
  };
  const GwHeuristicKind kind = gw_search_config_get_heuristic (config);

  return (GwHeuristic){ .is_euclidean = kind == GW_HEURISTIC_EUCLIDEAN,
                        .diagonal_extra = DIAGONAL_EXTRAS[kind] };
}

GwHeuristic
gw_heuristic_create (const GwProblem *problem)
{
  if (is_zero (&problem->config))
    return (GwHeuristic){};

  GwHeuristic self = create_metric (&problem->config);

  self.goals = problem->goals;
  self.n_goals = problem->n_goals;
  if (self.n_goals > MAX_GOALS_WITHOUT_TABLE)
    self.table = build_table (&self, problem->grid);
  return self;
}

static GwCost
measure_move (const GwSearchConfig *config, const GwMove *move)
{
  const GwHeuristic metric = create_metric (config);

  return is_zero (config) ? 0 : gw_heuristic_measure (&metric, (GwCell){ 0, 0 }, move->delta);
}

GwCost
gw_heuristic_measure_longest_move (const GwSearchConfig *config)
{
  const GwMoveSet set = gw_move_set_create (config);
  GwCost longest = 0;

  for (uint32_t i = 0; i < set.move_count; i++)
    longest = MAX (longest, measure_move (config, &set.moves[i]));
  return longest;
}

bool
gw_heuristic_is_admissible (const GwSearchConfig *config)
{
  const GwAlgorithmTraits traits = gw_search_config_get_traits (config);
  const GwMoveSet set = gw_move_set_create (config);

  for (uint32_t i = 0; i < set.move_count; i++) {
    if (gw_traits_weight_estimate (traits, measure_move (config, &set.moves[i])) >
        set.moves[i].length)
      return false;
  }
  return true;
}

void
gw_heuristic_clear (GwHeuristic *self)
{
  g_free (self->table);
  *self = (GwHeuristic){};
}
