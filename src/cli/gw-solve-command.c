#include "cli/common/gw-grid-printer.h"
#include "cli/common/gw-json-writer.h"
#include "cli/common/gw-progress-line.h"
#include "cli/common/gw-search-options.h"
#include "cli/common/gw-terminal.h"
#include "cli/gw-commands.h"
#include "describe/gw-search-strings.h"
#include "search/gw-search-optimum.h"
#include "search/gw-search.h"
#include "search/gw-step-state.h"

#include <glib/gi18n.h>
#include <stdio.h>

constexpr int STEPS_PER_SLICE = 1 << 20;
constexpr int MAX_PRINTED_CELLS = 24;
constexpr uint32_t MAX_PRINTED_SIZES = 100;

typedef struct {
  GwSearchStatus status;
  uint32_t n_steps;
  GwPath *path;
  double seconds;
  GArray *component_sizes; /* Of uint32_t. nullptr unless the problem finds components. */
  GwCost *distances;       /* By GwCellIndex. nullptr without --distances. */
  GwCost max_distance;
} SearchResult;

static void
clear_search_result (SearchResult *self)
{
  g_free (self->path);
  g_clear_pointer (&self->component_sizes, g_array_unref);
  g_free (self->distances);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SearchResult, clear_search_result)

static GArray *
list_component_sizes (const GwSearch *search)
{
  GArray *sizes = g_array_new (FALSE, FALSE, sizeof (uint32_t));

  for (uint32_t i = 0; i < gw_search_count_components (search); i++) {
    const uint32_t size = gw_search_get_component_size (search, i);

    g_array_append_val (sizes, size);
  }
  return sizes;
}

static SearchResult
run_search (GwProblem *problem)
{
  g_auto (GwProgressLine) progress = gw_progress_line_create ();
  const gint64 start_time = g_get_monotonic_time ();
  g_autoptr (GwSearch) search = gw_search_new ();
  SearchResult result = {};

  gw_search_start (search, problem, GW_WITHOUT_TRACE);
  while ((result.status = gw_search_run (search, STEPS_PER_SLICE)) == GW_STATUS_RUNNING)
    gw_progress_line_show (&progress, _ ("Searching: step %s"),
                           gw_format_count (gw_search_get_step_count (search)).text);

  result.n_steps = gw_search_get_step_count (search);
  result.path = gw_search_build_path (search);
  result.seconds = (double) (g_get_monotonic_time () - start_time) / G_USEC_PER_SEC;
  if (problem->config.finds_components)
    result.component_sizes = list_component_sizes (search);
  return result;
}

/* Sets the distances of @result by flooding @problem, whose own search may stop at a goal. */
static void
compute_distances (const GwProblem *problem, SearchResult *result)
{
  const GwGrid *grid = problem->grid;
  g_autoptr (GwProblem) flood = gw_problem_new_flood (problem);
  g_autoptr (GwSearchTrace) trace = gw_search_record (flood, GW_ALL_STEPS);
  g_autoptr (GwStepState) state = gw_step_state_new (trace, GW_ALL_STEPS);

  result->distances = g_new (GwCost, gw_grid_get_index_count (grid));
  for (GwCellIndex index = 0; index < gw_grid_get_index_count (grid); index++) {
    result->distances[index] = GW_NO_CELL_VALUE;
    if (grid->costs[index] == GW_WALL ||
        gw_step_state_get_cell_state (state, index) == GW_CELL_UNREACHED)
      continue;
    result->distances[index] = gw_step_state_get_dequeue_distance (state, index);
    result->max_distance = MAX (result->max_distance, result->distances[index]);
  }
}

static void
add_json_distance (GwJsonWriter *json, const char *key, GwCost distance)
{
  if (distance == GW_NO_CELL_VALUE)
    gw_json_writer_add_null (json, key);
  else if (distance % GW_COST_ONE == 0) /* An integer is much faster to format. */
    gw_json_writer_add_count (json, key, distance / GW_COST_ONE);
  else
    gw_json_writer_add_double (json, key, gw_cost_to_double (distance));
}

static void
add_json_distances (GwJsonWriter *json, const GwGrid *grid, const SearchResult *result)
{
  gw_json_writer_begin_array (json, "distances");
  for (GwCell cell = { 0, 0 }; cell.row < grid->row_count; cell.row++) {
    gw_json_writer_begin_array (json, nullptr);
    for (cell.column = 0; cell.column < grid->column_count; cell.column++)
      add_json_distance (json, nullptr, result->distances[gw_grid_cell_to_index (grid, cell)]);
    gw_json_writer_end_array (json);
  }
  gw_json_writer_end_array (json);
  add_json_distance (json, "max_distance", result->max_distance);
}

static void
add_json_components (GwJsonWriter *json, const GArray *sizes)
{
  gw_json_writer_add_count (json, "components", sizes->len);
  gw_json_writer_begin_array (json, "sizes");
  for (guint i = 0; i < sizes->len; i++)
    gw_json_writer_add_count (json, nullptr, g_array_index (sizes, uint32_t, i));
  gw_json_writer_end_array (json);
}

static void
print_json (const GwProblem *problem, const SearchResult *result)
{
  const GwGrid *grid = problem->grid;
  const GwPath *path = result->path;
  GwJsonWriter json = gw_json_writer_begin ();

  gw_json_writer_add_bool (&json, "found", path != nullptr);
  if (path == nullptr) {
    gw_json_writer_add_null (&json, "moves");
    gw_json_writer_add_null (&json, "cost");
    gw_json_writer_add_null (&json, "path");
  } else {
    gw_json_writer_add_count (&json, "moves", path->move_count);
    gw_json_writer_add_double (&json, "cost", gw_cost_to_double (path->cost));
    gw_json_writer_begin_array (&json, "path");
    for (uint32_t i = 0; i <= path->move_count; i++)
      gw_json_writer_add_cell (&json, nullptr, gw_grid_index_to_cell (grid, path->cells[i]));
    gw_json_writer_end_array (&json);
  }
  if (problem->config.algorithm == GW_ALGORITHM_ASTAR)
    gw_json_writer_add_bool (&json, "admissible", gw_heuristic_is_admissible (&problem->config));
  if (result->distances != nullptr)
    add_json_distances (&json, grid, result);
  if (result->component_sizes != nullptr)
    add_json_components (&json, result->component_sizes);
  gw_json_writer_add_count (&json, "dequeued", result->n_steps);
  gw_json_writer_add_double (&json, "seconds", result->seconds);
  gw_json_writer_end (&json);
}

static void
print_path (const GwGridData *grid_data, const GwPath *path)
{
  g_autofree char *description =
    gw_describe_path (grid_data->problem->grid, path, grid_data->coordinates, MAX_PRINTED_CELLS);

  gw_terminal_print_line (stdout, "%s", description);
}

static void
print_status (FILE *stream, const GwProblem *problem, const SearchResult *result)
{
  g_autofree char *text =
    gw_describe_search_status (problem, result->status, result->n_steps, result->path);

  gw_terminal_print_line (stream, "%s", text);
}

/* @problem must have a path. */
static void
print_minimum_cost (const GwProblem *problem)
{
  g_autoptr (GwProblem) optimal = gw_problem_new_optimal (problem);
  g_auto (SearchResult) result = run_search (optimal);

  gw_terminal_print_line (stdout, _ ("The true minimum cost is %s."),
                          gw_format_total (result.path->cost).text);
}

static void
print_solution (const GwGridData *grid_data, const SearchResult *result)
{
  gw_grid_printer_print (grid_data, result->path);
  print_status (stdout, grid_data->problem, result);
  if (result->path != nullptr && gw_search_config_may_be_suboptimal (&grid_data->problem->config))
    print_minimum_cost (grid_data->problem);
  if (result->path != nullptr)
    print_path (grid_data, result->path);
  if (result->distances != nullptr) {
    putchar ('\n');
    gw_grid_printer_print_values (grid_data, result->distances);
    gw_terminal_print_line (stdout, _ ("The largest distance is %s."),
                            gw_format_total (result->max_distance).text);
  }
}

/* Prints the component of each open cell, numbered from 1. */
static void
print_component_labels (const GwGridData *grid_data)
{
  const GwGrid *grid = grid_data->problem->grid;
  g_autoptr (GwSearchTrace) trace = gw_search_record (grid_data->problem, GW_ALL_STEPS);
  g_autofree GwCost *labels = g_new (GwCost, gw_grid_get_index_count (grid));

  for (GwCellIndex index = 0; index < gw_grid_get_index_count (grid); index++)
    labels[index] = grid->costs[index] == GW_WALL
                      ? GW_NO_CELL_VALUE
                      : (gw_search_trace_find_component (trace, index) + 1) * GW_COST_ONE;
  gw_grid_printer_print_heading (grid_data);
  gw_grid_printer_print_values (grid_data, labels);
}

static void
print_components (const GwGridData *grid_data, const GArray *sizes)
{
  const int cell_width = g_snprintf (nullptr, 0, " %u", sizes->len);
  g_autoptr (GString) size_list = g_string_new (nullptr);

  if (gw_grid_printer_can_draw (grid_data->problem->grid, cell_width))
    print_component_labels (grid_data);
  else
    gw_grid_printer_print (grid_data, nullptr);

  for (guint i = 0; i < MIN (sizes->len, MAX_PRINTED_SIZES); i++)
    g_string_append_printf (size_list, "%s%u", i > 0 ? C_ ("list", ", ") : "",
                            g_array_index (sizes, uint32_t, i));
  if (sizes->len > MAX_PRINTED_SIZES)
    g_string_append (size_list, " …");
  gw_terminal_print_line (stdout, _ ("Components: %s"), gw_format_count (sizes->len).text);
  if (sizes->len > 0)
    gw_terminal_print_line (stdout, _ ("Cells in each: %s"), size_list->str);
}

static GwExitStatus
run_command (char **arguments, GError **error)
{
  gboolean json = FALSE;
  gboolean prints_distances = FALSE;
  const GOptionEntry entries[] = {
    { "distances", 0, 0, G_OPTION_ARG_NONE, &prints_distances,
      N_ ("Print every cell’s distance from the nearest start"), nullptr },
    G_OPTION_ENTRY_NULL,
  };
  g_auto (GwGridData) grid_data = {};
  g_auto (SearchResult) result = {};

  if (!gw_search_options_load (&gw_solve_command, arguments, entries, &json, &grid_data, error))
    return GW_EXIT_BAD_INPUT;
  if (prints_distances && grid_data.problem->config.finds_components) {
    gw_search_options_set_conflict_error ("--distances", "--components", error);
    return GW_EXIT_BAD_INPUT;
  }

  result = run_search (grid_data.problem);
  if (prints_distances)
    compute_distances (grid_data.problem, &result);
  if (json) {
    print_json (grid_data.problem, &result);
    if (result.status == GW_STATUS_STEP_LIMIT)
      print_status (stderr, grid_data.problem, &result);
  } else if (result.component_sizes != nullptr) {
    print_components (&grid_data, result.component_sizes);
  } else {
    print_solution (&grid_data, &result);
  }
  return gw_get_search_exit_status (result.status);
}

const GwCliCommand gw_solve_command = {
  .name = "solve",
  .operands = N_ ("FILE"),
  .summary = N_ ("Search a grid and show the path"),
  .example = "maze.txt --algorithm astar",
  .run = run_command,
};
