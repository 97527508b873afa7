#include "worksheet/gw-worksheet-set.h"

#include "base/gw-error.h"
#include "search/gw-search.h"

#include <glib/gi18n.h>

static constexpr int MAX_ROWS = 20;
static constexpr int MAX_COLUMNS = 24;
/* Cells with cost labels must be larger. */
static constexpr int MAX_ROWS_WITH_COSTS = 14;
static constexpr int MAX_COLUMNS_WITH_COSTS = 18;
/* The instructions list every start. */
static constexpr uint32_t MAX_STARTS = 12;

static GwWorksheetSet *
allocate_set (uint32_t count, GwCoordinateSystem coordinates)
{
  GwWorksheetSet *self = g_atomic_rc_box_alloc0 (sizeof *self + count * sizeof (GwWorksheet));

  self->coordinates = coordinates;
  return self;
}

static void
add_sheet (GwWorksheetSet *self, GwSearchTrace *trace, GwShortCode code)
{
  const GwPath *path = gw_search_trace_get_path (trace);

  self->items[self->length++] = (GwWorksheet){ gw_search_trace_ref (trace), code };
  self->max_step_count = MAX (self->max_step_count, gw_search_trace_get_step_count (trace));
  self->max_move_count = MAX (self->max_move_count, path != nullptr ? path->move_count : 0);
}

/* Other frontiers are too long, or have too many numbers, to write out at each step. */
static bool
has_plain_queue (const GwSearchConfig *config)
{
  return gw_search_config_get_traits (config).frontier == GW_FRONTIER_QUEUE &&
         config->moves == GW_MOVES_ORTHOGONAL;
}

static bool
has_short_queue (const GwSearchTrace *trace)
{
  return gw_search_trace_find_largest_frontier (trace, gw_search_trace_get_step_count (trace)) <=
         GW_WORKSHEET_MAX_QUEUE_LENGTH;
}

static bool
check_rules (const GwSearchConfig *config, GError **error)
{
  const char *unsupported_rule = gw_exercise_find_unsupported_rule (config);

  return unsupported_rule == nullptr ||
         gw_set_error (error, GW_ERROR_INVALID, _ ("Worksheets do not cover %s."),
                       unsupported_rule);
}

static bool
check_start_count (const GwProblem *problem, GError **error)
{
  return problem->n_starts <= MAX_STARTS ||
         gw_set_error (error, GW_ERROR_LIMIT,
                       _ ("This grid has %u starts. A worksheet holds up to %u."),
                       problem->n_starts, MAX_STARTS);
}

static bool
check_size (const GwProblem *problem, GError **error)
{
  const GwGrid *grid = problem->grid;
  const bool has_costs = problem->max_cell_cost > GW_FLOOR;

  if (grid->row_count <= (has_costs ? MAX_ROWS_WITH_COSTS : MAX_ROWS) &&
      grid->column_count <= (has_costs ? MAX_COLUMNS_WITH_COSTS : MAX_COLUMNS))
    return true;
  return gw_set_error (
    error, GW_ERROR_LIMIT,
    _ ("This grid has %d × %d cells. A worksheet holds up to %d × %d, or %d × %d with "
       "costs. Use a smaller grid, or variants."),
    grid->row_count, grid->column_count, MAX_ROWS, MAX_COLUMNS, MAX_ROWS_WITH_COSTS,
    MAX_COLUMNS_WITH_COSTS);
}

GwWorksheetSet *
gw_worksheet_set_new (GwProblem *problem, GwCoordinateSystem coordinates, GError **error)
{
  g_autoptr (GwSearchTrace) trace = nullptr;
  GwWorksheetSet *self;

  if (!check_rules (&problem->config, error) || !check_size (problem, error) ||
      !check_start_count (problem, error))
    return nullptr;

  trace = gw_search_record (problem, GW_WORKSHEET_MAX_STEPS);
  if (gw_search_trace_get_status (trace) == GW_STATUS_RUNNING) {
    gw_set_error (error, GW_ERROR_LIMIT,
                  _ ("This search takes more than the %d steps that a worksheet holds. Bring the "
                     "goal closer, add walls, or use variants."),
                  GW_WORKSHEET_MAX_STEPS);
    return nullptr;
  }

  self = allocate_set (1, coordinates);
  self->lists_queue = has_plain_queue (&problem->config) && has_short_queue (trace);
  add_sheet (self, trace, gw_problem_get_short_code (problem));
  return self;
}

static bool
contains_problem (const GwWorksheetSet *self, const GwProblem *problem)
{
  for (uint32_t i = 0; i < self->length; i++) {
    if (gw_problem_equal (gw_worksheet_set_get_problem (self, i), problem))
      return true;
  }
  return false;
}

GwWorksheetSet *
gw_worksheet_set_new_variants (GwSearchConfig config, uint32_t start_count,
                               GwCoordinateSystem coordinates, uint32_t count, uint32_t seed,
                               GError **error)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  GwWorksheetSet *self;

  g_return_val_if_fail (count >= 1 && count <= GW_WORKSHEET_MAX_VARIANTS, nullptr);
  g_return_val_if_fail (start_count >= 1 && start_count <= GW_MAX_EXERCISE_STARTS, nullptr);

  if (!check_rules (&config, error))
    return nullptr;
  if (config.mistake != GW_MISTAKE_NONE) {
    gw_set_error (error, GW_ERROR_INVALID,
                  _ ("Variants cannot be made with a mistake. Switch the mistake off, or "
                     "make a sheet of one grid."));
    return nullptr;
  }

  self = allocate_set (count, coordinates);
  self->are_variants = true;
  self->seed = seed;
  self->lists_queue = has_plain_queue (&config);
  while (self->length < count) {
    const GwExercise exercise = { config, GW_EXERCISE_MEDIUM,
                                  (uint32_t) g_rand_int_range (rand, 0, GW_N_EXERCISE_SEEDS),
                                  start_count - 1 };
    g_autoptr (GwProblem) problem = gw_exercise_make_problem (exercise);
    g_autoptr (GwSearchTrace) trace = gw_search_record (problem, GW_ALL_STEPS);

    if (!contains_problem (self, problem) && (!self->lists_queue || has_short_queue (trace)))
      add_sheet (self, trace, gw_problem_get_short_code (problem));
  }
  return self;
}

GwWorksheetSet *
gw_worksheet_set_ref (GwWorksheetSet *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_set (gpointer data)
{
  GwWorksheetSet *self = data;

  for (uint32_t i = 0; i < self->length; i++)
    gw_search_trace_unref (self->items[i].trace);
}

void
gw_worksheet_set_unref (GwWorksheetSet *self)
{
  g_atomic_rc_box_release_full (self, clear_set);
}
