/* Recomputes every number and cell in a lesson's notes from the search. */

#include "gw-test-lesson-claims.h"
#include "gw-test-lessons.h"
#include "search/gw-search.h"
#include "search/gw-step-state.h"

#include <string.h>

/* Changes the rule of @problem_template that @context names. */
static void
apply_context (GwProblem *problem_template, SearchContext context)
{
  switch (context) {
  case AT_THE_NOTE:
  case AT_THE_END:
    break;
  case END_OF_BFS:
    problem_template->config.algorithm = GW_ALGORITHM_BFS;
    problem_template->config.mistake = GW_MISTAKE_NONE;
    break;
  case END_OF_DIJKSTRA:
    problem_template->config.algorithm = GW_ALGORITHM_DIJKSTRA;
    break;
  case END_OF_ASTAR:
    problem_template->config.algorithm = GW_ALGORITHM_ASTAR;
    break;
  case END_WITH_DOWN_FIRST:
    g_assert_true (gw_order_parse ("DRLU", problem_template->config.order));
    break;
  case END_WITH_FIRST_START_ONLY:
    problem_template->n_starts = 1;
    break;
  case END_WITH_LAST_START_ONLY:
    problem_template->starts += problem_template->n_starts - 1;
    problem_template->n_starts = 1;
    break;
  case END_WITH_ORTHOGONAL_MOVES:
    problem_template->config.moves = GW_MOVES_ORTHOGONAL;
    break;
  case END_WITH_DIAGONAL_MOVES:
    problem_template->config.moves = GW_MOVES_DIAGONAL;
    break;
  case END_WITH_KING_MOVES:
    problem_template->config.moves = GW_MOVES_KING;
    break;
  case END_WITH_CHEBYSHEV:
    problem_template->config.heuristic = GW_HEURISTIC_CHEBYSHEV;
    break;
  case END_WITH_WEIGHT_ONE:
    problem_template->config.weight_tenths = GW_WEIGHT_ONE;
    break;
  case END_WITH_LOW_H_TIE_BREAK:
    problem_template->config.tie_break = GW_TIE_BREAK_LOW_H;
    break;
  case END_WITHOUT_RELAXATION:
    problem_template->config.mistake = GW_MISTAKE_NO_RELAXATION;
    break;
  }
}

static GwStepState *
create_step_state (const GwProblem *lesson, uint32_t step, Claim claim)
{
  GwProblem problem_template = *lesson;
  g_autoptr (GwProblem) problem = nullptr;
  g_autoptr (GwSearchTrace) trace = nullptr;

  apply_context (&problem_template, claim.context);
  problem = gw_problem_new_from_template (&problem_template);
  trace = gw_search_record (problem, GW_ALL_STEPS);
  return gw_step_state_new (trace,
                            claim.context == AT_THE_NOTE ? step - claim.step_offset : GW_ALL_STEPS);
}

static void
append_cell (GString *facts, GwCell cell)
{
  g_string_append_printf (facts, "(%d, %d) ", cell.row, cell.column);
}

static void
append_cell_if (GString *facts, GwCell cell, bool is_true)
{
  if (is_true)
    append_cell (facts, cell);
  else
    g_string_append (facts, "untrue ");
}

static void
append_number (GString *facts, double number)
{
  g_string_append_printf (facts, "%g ", number);
}

static GwFrontierEntry
get_reached (const GwStepState *step_state, GwCellIndex cell)
{
  g_assert_cmpint (gw_step_state_get_cell_state (step_state, cell), !=, GW_CELL_UNREACHED);
  return gw_step_state_get_entry (step_state, cell);
}

static const GwPath *
get_found_path (const GwStepState *step_state)
{
  g_assert_nonnull (gw_step_state_get_path (step_state));
  return gw_step_state_get_path (step_state);
}

/* Returns a new array of the GwFrontierEntry of each visited cell. */
static GArray *
list_visited_entries (const GwStepState *step_state)
{
  const GwGrid *grid = gw_step_state_get_problem (step_state)->grid;
  GArray *entries = g_array_new (FALSE, FALSE, sizeof (GwFrontierEntry));

  for (GwCellIndex i = 0; i < gw_grid_get_index_count (grid); i++) {
    if (gw_grid_is_open (grid, gw_grid_index_to_cell (grid, i)) &&
        gw_step_state_get_cell_state (step_state, i) != GW_CELL_UNREACHED) {
      const GwFrontierEntry entry = gw_step_state_get_entry (step_state, i);

      g_array_append_val (entries, entry);
    }
  }
  return entries;
}

static uint32_t
count_cells_at_distance (const GArray *visited, GwCost distance)
{
  uint32_t count = 0;

  for (guint i = 0; i < visited->len; i++)
    count += g_array_index (visited, GwFrontierEntry, i).distance == distance;
  return count;
}

static bool
is_leaf (const GArray *visited, GwCell cell)
{
  bool is_visited = false;

  for (guint i = 0; i < visited->len; i++) {
    const GwFrontierEntry entry = g_array_index (visited, GwFrontierEntry, i);

    if (entry.step > 0 && gw_cell_equal (gw_frontier_entry_get_parent (entry), cell))
      return false;
    is_visited |= gw_cell_equal (entry.cell, cell);
  }
  return is_visited;
}

static bool
has_move_outcome (const GwStepState *step_state, GwCell cell, GwMoveOutcome outcome)
{
  const GwNeighborVisits neighbors = gw_step_state_get_neighbors (step_state);

  for (uint32_t i = 0; i < neighbors.length; i++)
    if (gw_cell_equal (neighbors.items[i].cell, cell))
      return neighbors.items[i].outcome == outcome;
  return false;
}

static GwCell
find_root (const GwStepState *step_state, GwCell cell)
{
  const GwGrid *grid = gw_step_state_get_problem (step_state)->grid;
  GwFrontierEntry entry = get_reached (step_state, gw_grid_cell_to_index (grid, cell));

  while (entry.step > 0)
    entry = get_reached (step_state, gw_grid_cell_to_index (grid, entry.parent));
  return entry.cell;
}

static double
compute_cost_to_goal (const GwProblem *problem, GwCell cell)
{
  GwProblem problem_template = *problem;
  g_autoptr (GwProblem) from_cell = nullptr;
  g_autoptr (GwSearchTrace) trace = nullptr;

  problem_template.starts = &cell;
  problem_template.n_starts = 1;
  problem_template.config.algorithm = GW_ALGORITHM_DIJKSTRA;
  from_cell = gw_problem_new_from_template (&problem_template);
  trace = gw_search_record (from_cell, GW_ALL_STEPS);
  return gw_cost_to_double (gw_search_trace_get_path (trace)->cost);
}

static double
find_max_distance (const GArray *visited)
{
  GwCost max_distance = 0;

  for (guint i = 0; i < visited->len; i++)
    max_distance = MAX (max_distance, g_array_index (visited, GwFrontierEntry, i).distance);
  return gw_cost_to_double (max_distance);
}

static double
get_priority (const GwSearchTrace *trace, GwFrontierEntry entry)
{
  return gw_cost_to_double (gw_frontier_entry_get_key (entry, gw_search_trace_get_traits (trace)));
}

static double
get_common_priority (const GwSearchTrace *trace, const GArray *visited)
{
  const double priority = get_priority (trace, g_array_index (visited, GwFrontierEntry, 0));

  for (guint i = 1; i < visited->len; i++)
    g_assert_cmpfloat (get_priority (trace, g_array_index (visited, GwFrontierEntry, i)), ==,
                       priority);
  return priority;
}

static void
append_enqueued (GString *facts, const GwStepState *step_state)
{
  const GwNeighborVisits neighbors = gw_step_state_get_neighbors (step_state);

  for (uint32_t i = 0; i < neighbors.length; i++)
    if (gw_move_outcome_enqueues (neighbors.items[i].outcome))
      append_cell (facts, neighbors.items[i].cell);
}

static void
append_fact (GString *facts, GwStepState *step_state, Fact fact, GwCell cell)
{
  const GwProblem *problem = gw_step_state_get_problem (step_state);
  const GwSearchTrace *trace = gw_step_state_get_trace (step_state);
  const GwGrid *grid = problem->grid;
  const GwCellIndex index = gw_grid_cell_to_index (grid, cell);
  const uint32_t frontier_size = gw_step_state_get_frontier_size (step_state);
  g_autoptr (GArray) visited = list_visited_entries (step_state);

  switch (fact) {
  case CURRENT:
    append_cell (facts, gw_step_state_get_current (step_state).cell);
    break;
  case FRONT:
    append_cell (facts, gw_step_state_get_frontier_entry (step_state, 0).cell);
    break;
  case BACK:
    append_cell (facts, gw_step_state_get_frontier_entry (step_state, frontier_size - 1).cell);
    break;
  case FRONTIER:
    for (uint32_t row = 0; row < frontier_size; row++)
      append_cell (facts, gw_step_state_get_frontier_entry (step_state, row).cell);
    break;
  case ENQUEUED:
    append_enqueued (facts, step_state);
    break;
  case STARTS:
    for (uint32_t i = 0; i < problem->n_starts; i++)
      append_cell (facts, problem->starts[i]);
    break;
  case WALL:
    append_cell_if (facts, cell, gw_grid_get_cost (grid, cell) == GW_WALL);
    break;
  case UNREACHED:
    append_cell_if (facts, cell,
                    gw_step_state_get_cell_state (step_state, index) == GW_CELL_UNREACHED);
    break;
  case IN_FRONTIER:
    append_cell_if (facts, cell, gw_step_state_count_duplicates (step_state, index) > 0);
    break;
  case ALREADY_VISITED:
    append_cell_if (facts, cell, has_move_outcome (step_state, cell, GW_MOVE_VISITED));
    break;
  case MET:
    append_cell_if (facts, cell, has_move_outcome (step_state, cell, GW_MOVE_MET));
    break;
  case ON_PATH:
    append_cell_if (facts, cell, gw_step_state_is_on_path (step_state, index));
    break;
  case LEAF:
    append_cell_if (facts, cell, is_leaf (visited, cell));
    break;
  case PARENT:
    append_cell (facts, gw_frontier_entry_get_parent (get_reached (step_state, index)));
    break;
  case DISTANCE:
    append_number (facts, gw_cost_to_double (get_reached (step_state, index).distance));
    break;
  case H:
    append_number (facts, gw_cost_to_double (get_reached (step_state, index).estimate));
    break;
  case ROOT:
    append_cell (facts, find_root (step_state, cell));
    break;
  case COST_TO_GOAL:
    append_number (facts, compute_cost_to_goal (problem, cell));
    break;
  case COMPONENT_SIZE:
    append_number (facts, gw_search_trace_get_component_size (
                            trace, gw_search_trace_find_component (trace, index)));
    break;
  case NEIGHBOR_COUNT:
    append_number (facts, gw_search_config_count_neighbors (&problem->config));
    break;
  case WEIGHT:
    append_number (facts, (double) problem->config.weight_tenths / GW_WEIGHT_ONE);
    break;
  case COMPONENT_COUNT:
    append_number (facts,
                   gw_search_trace_count_components (trace, gw_step_state_get_step (step_state)));
    break;
  case MAX_DISTANCE:
    append_number (facts, find_max_distance (visited));
    break;
  case COMMON_F:
    append_number (facts, get_common_priority (trace, visited));
    break;
  case F:
    append_number (facts, get_priority (trace, get_reached (step_state, index)));
    break;
  case UNWEIGHTED_F:
    append_number (facts, gw_cost_to_double (get_reached (step_state, index).distance +
                                             get_reached (step_state, index).estimate));
    break;
  case MOVE_COST:
    append_number (facts, gw_grid_get_cost (grid, cell));
    break;
  case DUPLICATE_COUNT:
    append_number (facts, gw_step_state_count_duplicates (step_state, index));
    break;
  case LAYER_SIZE:
    append_number (facts,
                   count_cells_at_distance (visited, get_reached (step_state, index).distance));
    break;
  case N_CELLS:
    append_number (facts, grid->row_count * grid->column_count);
    break;
  case VISITED_COUNT:
    append_number (facts, visited->len);
    break;
  case FRONTIER_SIZE:
    append_number (facts, frontier_size);
    break;
  case N_STEPS:
    append_number (facts, gw_step_state_get_step (step_state));
    break;
  case MOVES:
    append_number (facts, get_found_path (step_state)->move_count);
    break;
  case COST:
    append_number (facts, gw_cost_to_double (get_found_path (step_state)->cost));
    break;
  case NO_FACT:
    g_assert_not_reached ();
  }
}

/* Returns a new list of what the search gives for the claims of one note. */
static char *
compute_facts (const char *name, const GwProblem *problem, uint32_t step)
{
  GString *facts = g_string_new (nullptr);

  for (const Note *note = notes; note < notes + G_N_ELEMENTS (notes); note++) {
    if (note->step != step || strcmp (note->lesson, name) != 0)
      continue;
    for (size_t i = 0; i < MAX_CLAIMS && note->claims[i].fact != NO_FACT; i++) {
      g_autoptr (GwStepState) step_state = create_step_state (problem, step, note->claims[i]);

      append_fact (facts, step_state, note->claims[i].fact, note->claims[i].cell);
    }
  }
  return g_string_free (facts, FALSE);
}

/* Returns a new list of the cells and numbers in @note, which may be nullptr. A number in
 * words is listed too, and so fails; "one" is left out, being mostly a pronoun. */
static char *
extract_note_facts (const char *note)
{
  g_autoptr (GRegex) pattern =
    g_regex_new ("\\(\\d+, \\d+\\)|\\d+|"
                 "\\b(two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|twice)\\b",
                 G_REGEX_CASELESS, 0, nullptr);
  g_autoptr (GMatchInfo) match = nullptr;
  GString *facts = g_string_new (nullptr);

  g_regex_match (pattern, note != nullptr ? note : "", 0, &match);
  for (; g_match_info_matches (match); g_match_info_next (match, nullptr)) {
    g_autofree char *fact = g_match_info_fetch (match, 0);

    g_string_append_printf (facts, "%s ", fact);
  }
  return g_string_free (facts, FALSE);
}

static void
test_facts (const void *file_name)
{
  g_auto (GStrv) parts = g_regex_split_simple ("^\\d+-|\\.grid$", file_name, 0, 0);
  g_auto (GwLoadResult) load_result = {};

  load_lesson (LESSONS, file_name, &load_result);
  for (uint32_t step = 0; step <= MAX_STEPS; step++) {
    g_autofree char *note = gw_lesson_get_note (load_result.data.lesson, step, GW_COORDINATES_RC0);
    g_autofree char *stated = extract_note_facts (note);
    g_autofree char *found = compute_facts (parts[1], load_result.data.problem, step);

    if (strcmp (stated, found) != 0)
      g_test_fail_printf ("Step %u states [ %s], but its claims give [ %s]", step, stated, found);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  add_lesson_tests ("facts", test_facts);
  return g_test_run ();
}
