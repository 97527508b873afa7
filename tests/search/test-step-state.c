/* The state at any position must equal what a simple reference search reaches by stepping. */

#include "grid/gw-problem-edit.h"
#include "gw-reference-search.h"
#include "gw-test-support.h"
#include "search/gw-search-optimum.h"
#include "search/gw-search.h"

static void
assert_same_entry (GwFrontierEntry actual, GwFrontierEntry expected)
{
  gw_assert_cell (actual.cell, expected.cell.row, expected.cell.column);
  g_assert_cmpuint (actual.step, ==, expected.step);
  g_assert_cmpint (actual.incoming_direction, ==, expected.incoming_direction);
  g_assert_cmpuint (actual.distance, ==, expected.distance);
  g_assert_cmpuint (actual.estimate, ==, expected.estimate);
  g_assert_cmpint (actual.is_from_goal, ==, expected.is_from_goal);
}

static void
assert_same_frontier (const GwReferenceSearch *reference, GwStepState *step_state)
{
  const uint32_t start_side_size = reference->queues[0]->len;
  const uint32_t size = start_side_size + reference->queues[1]->len;
  const GwFrontierSplit split = gw_step_state_get_frontier_split (step_state);
  uint32_t new_indices[GW_MAX_MOVE_COUNT];
  const uint32_t new_count = gw_step_state_find_new_frontier_indices (step_state, new_indices);
  uint32_t seen_count = 0;

  g_assert_cmpuint (gw_step_state_get_frontier_size (step_state), ==, size);
  g_assert_cmpuint (split.start_side_size, ==, start_side_size);
  if (reference->status == GW_STATUS_RUNNING)
    g_assert_cmpuint (split.next_index, ==, reference->side == 0 ? 0 : start_side_size);

  for (uint32_t row = 0; row < size; row++) {
    const bool side = row >= start_side_size;
    const GwReferenceEntry expected =
      g_array_index (reference->queues[side], GwReferenceEntry, row - side * start_side_size);
    const GwFrontierEntry actual = gw_step_state_get_frontier_entry (step_state, row);
    const bool is_new_component =
      reference->problem->config.finds_components && expected.entry.step == 0;
    g_autoptr (GwPath) path = gw_step_state_trace_path (step_state, actual);

    assert_same_entry (actual, expected.entry);
    g_assert_cmpuint (path->move_count, ==, expected.depth);
    if (gw_search_config_uses_costs (&reference->problem->config))
      g_assert_cmpuint (path->cost, ==, expected.entry.distance);
    if (reference->step > 0 && (expected.entry.step == reference->step || is_new_component)) {
      g_assert_cmpuint (seen_count, <, new_count);
      g_assert_cmpuint (new_indices[seen_count++], ==, row);
    }
  }
  g_assert_cmpuint (seen_count, ==, new_count);
}

/* Checks the state after each move of a step against the states before and after the step. */
static void
assert_consistent_moves (GwStepState *after)
{
  GwSearchTrace *trace = gw_step_state_get_trace (after);
  const GwGrid *grid = gw_step_state_get_problem (after)->grid;
  const uint32_t step = gw_step_state_get_step (after);
  const GwNeighborVisits visits = gw_step_state_get_neighbors (after);
  g_autoptr (GwStepState) before = gw_step_state_new (trace, step - 1);

  for (uint32_t move_count = 0; move_count <= visits.length; move_count++) {
    g_autoptr (GwStepState) state = gw_step_state_new_within_step (trace, step, move_count);
    uint32_t expected_size = gw_step_state_get_frontier_size (before) - 1;

    for (uint32_t i = 0; i < visits.length; i++) {
      const GwNeighborVisit visit = visits.items[i];
      const GwCellIndex index = gw_grid_cell_to_index (grid, visit.cell);
      const bool is_pending = visit.move_index >= move_count;
      /* The cell beyond a corner may begin the next component, after the last move. */
      const GwStepState *expected = is_pending || visit.outcome == GW_MOVE_CORNER ? before : after;

      g_assert_cmpint (gw_step_state_get_neighbors (state).items[i].outcome, ==,
                       is_pending ? GW_MOVE_PENDING : visit.outcome);
      expected_size += !is_pending && gw_move_outcome_grows_frontier (visit.outcome);
      g_assert_cmpint (gw_step_state_get_cell_state (state, index) == GW_CELL_UNREACHED, ==,
                       gw_step_state_get_cell_state (expected, index) == GW_CELL_UNREACHED);
      if (gw_step_state_get_cell_state (state, index) != GW_CELL_UNREACHED)
        assert_same_entry (gw_step_state_get_entry (state, index),
                           gw_step_state_get_entry (expected, index));
    }
    g_assert_cmpuint (gw_step_state_get_frontier_size (state), ==, expected_size);
    for (uint32_t i = 0; move_count == visits.length && i < expected_size; i++)
      assert_same_entry (gw_step_state_get_frontier_entry (state, i),
                         gw_step_state_get_frontier_entry (after, i));
  }
}

static void
step_and_compare (GwReferenceSearch *reference, GwStepState *step_state)
{
  const GwNeighborVisits neighbors = gw_step_state_get_neighbors (step_state);

  gw_reference_search_step (reference);
  assert_same_entry (gw_step_state_get_current (step_state), reference->current.entry);
  g_assert_cmpuint (neighbors.length, ==, reference->move_count);
  for (uint32_t i = 0; i < neighbors.length; i++)
    g_assert_cmpint (gw_move_outcome_enqueues (neighbors.items[i].outcome), ==,
                     reference->was_enqueued[i]);
  g_assert_cmpint (gw_step_state_get_status (step_state), ==, reference->status);
  assert_same_frontier (reference, step_state);
  assert_consistent_moves (step_state);
}

static void
assert_legal_path (const GwProblem *problem, const GwPath *path)
{
  const GwMoveSet set = gw_move_set_create (&problem->config);
  GwCell cell = gw_grid_index_to_cell (problem->grid, path->cells[0]);
  GwCost cost = 0;

  g_assert_true (gw_problem_is_start (problem, cell));
  for (uint32_t i = 1; i <= path->move_count; i++) {
    const GwCell next = gw_grid_index_to_cell (problem->grid, path->cells[i]);
    const GwMove *move = gw_move_set_find_move (&set, cell, next);

    g_assert_nonnull (move);
    g_assert_false (gw_move_cuts_corner (move, problem->grid, path->cells[i - 1]));
    cost +=
      gw_problem_evaluate_move (problem, path->cells[i - 1], path->cells[i], i).cost * move->length;
    cell = next;
  }
  g_assert_true (gw_problem_is_goal (problem, cell));
  g_assert_cmpuint (path->cost, ==, cost);
}

/* Compares the end of @reference with @trace, and with the loop that records no trace. */
static void
assert_same_result (const GwReferenceSearch *reference, GwSearchTrace *trace)
{
  GwProblem *problem = gw_search_trace_get_problem (trace);
  const GwPath *path = gw_search_trace_get_path (trace);
  const GArray *sizes = reference->component_sizes;
  g_autoptr (GwSearch) search = gw_search_new ();

  gw_search_start (search, problem, GW_WITHOUT_TRACE);
  g_assert_cmpint (gw_search_run (search, reference->step), ==, reference->status);
  g_assert_cmpuint (gw_search_get_step_count (search), ==, reference->step);
  g_assert_cmpuint (gw_search_trace_get_step_count (trace), ==, reference->step);

  if (reference->status == GW_STATUS_FOUND) {
    g_autoptr (GwPath) untraced = gw_search_build_path (search);

    assert_legal_path (problem, path);
    g_assert_cmpuint (path->move_count, ==, reference->path_move_count);
    g_assert_cmpmem (untraced->cells, (untraced->move_count + 1) * sizeof (GwCellIndex),
                     path->cells, (path->move_count + 1) * sizeof (GwCellIndex));
  }
  if (problem->config.finds_components) {
    g_assert_cmpuint (gw_search_count_components (search), ==, sizes->len);
    g_assert_cmpuint (gw_search_trace_count_components (trace, reference->step), ==, sizes->len);
  }
  for (uint32_t i = 0; i < sizes->len; i++) {
    g_assert_cmpuint (gw_search_get_component_size (search, i), ==,
                      g_array_index (sizes, uint32_t, i));
    g_assert_cmpuint (gw_search_trace_get_component_size (trace, i), ==,
                      g_array_index (sizes, uint32_t, i));
  }
}

static void
compare_with_reference (GwProblem *problem)
{
  const uint32_t max_step_count =
    gw_search_config_allows_duplicates (&problem->config) ? 80 : GW_ALL_STEPS;
  g_autoptr (GwSearchTrace) trace = gw_search_record (problem, max_step_count);
  g_autoptr (GwStepState) initial_state = gw_step_state_new (trace, 0);
  g_auto (GwReferenceSearch) reference = gw_reference_search_create (problem);
  uint32_t largest = gw_step_state_get_frontier_size (initial_state);

  assert_same_frontier (&reference, initial_state);
  while (reference.status == GW_STATUS_RUNNING && reference.step < max_step_count) {
    g_autoptr (GwStepState) step_state = gw_step_state_new (trace, reference.step + 1);

    step_and_compare (&reference, step_state);
    largest = MAX (largest, reference.queues[0]->len + reference.queues[1]->len);
    g_assert_cmpuint (gw_search_trace_find_largest_frontier (trace, reference.step), ==, largest);
  }
  assert_same_result (&reference, trace);
}

static void
test_large_grids (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (int round = 0; round < 60; round++) {
    g_autoptr (GwProblem) problem = gw_test_random_variant (rand, 32);

    compare_with_reference (problem);
  }
}

/* Divides @number by @base, and returns the remainder. */
static uint32_t
take_digit (uint32_t *number, uint32_t base)
{
  const uint32_t digit = *number % base;

  *number /= base;
  return digit;
}

/* Enumerates the configurations, and searches random grids with each valid one. */
static void
test_every_combination (void)
{
  static const uint32_t weights[] = { 0, 10, 13, 30, GW_MAX_WEIGHT };
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);
  uint32_t combination_count = 0;

  for (uint32_t index = 0, number = 0; number == 0; index++) {
    GwSearchConfig config = GW_SEARCH_CONFIG_DEFAULT;

    number = index;
    config.algorithm = take_digit (&number, GW_N_ALGORITHMS);
    config.mistake = take_digit (&number, GW_N_MISTAKES);
    config.moves = take_digit (&number, GW_N_MOVE_SETS);
    config.heuristic = take_digit (&number, GW_N_HEURISTICS);
    config.weight_tenths = weights[take_digit (&number, G_N_ELEMENTS (weights))];
    config.tie_break = take_digit (&number, GW_N_TIE_BREAKS);
    config.finds_components = take_digit (&number, 2);

    const GwSearchConfig normalized = gw_search_config_normalize (config);

    if (number == 0 && gw_search_config_equal (&config, &normalized)) {
      g_autoptr (GwProblem) base = gw_test_random_variant (rand, 7);
      g_autoptr (GwProblem) problem = nullptr;

      memcpy (config.order, base->config.order, sizeof config.order);
      problem = gw_edit_set_config (base, config);
      compare_with_reference (problem);
      combination_count++;
    }
  }
  /* 16 of algorithm, mistake and components; 4 move sets, 6 heuristics, 5 weights, 3 tie-breaks. */
  g_assert_cmpuint (combination_count, ==, 5760);
}

/* Returns the minimum cost from @starts to a goal of @problem by the reference, or UINT64_MAX. */
static GwCost
find_reference_cost (const GwProblem *problem, const GwCell *starts, uint32_t start_count)
{
  GwProblem template = *problem;

  template.starts = starts;
  template.n_starts = start_count;

  g_autoptr (GwProblem) optimal = gw_problem_new_optimal (&template);
  g_auto (GwReferenceSearch) reference = gw_reference_search_create (optimal);

  while (reference.status == GW_STATUS_RUNNING)
    gw_reference_search_step (&reference);
  return reference.status == GW_STATUS_FOUND ? reference.current.entry.distance : UINT64_MAX;
}

static void
test_optimum (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);
  uint32_t suboptimal_count = 0;
  uint32_t overestimate_count = 0;

  for (int round = 0; round < 1500; round++) {
    g_autoptr (GwProblem) problem = gw_test_random_variant (rand, 8);
    const GwAlgorithmTraits traits = gw_search_config_get_traits (&problem->config);
    g_autoptr (GwSearchTrace) trace = gw_search_record (problem, 100);
    g_autoptr (GwStepState) state = gw_step_state_new (trace, 100);
    const GwPath *path = gw_search_trace_get_path (trace);
    GwCost minimum;

    if (!traits.uses_costs || path == nullptr)
      continue;
    if (!gw_search_trace_get_minimum_cost (trace, &minimum))
      minimum = path->cost;
    g_assert_cmpuint (minimum, ==,
                      find_reference_cost (problem, problem->starts, problem->n_starts));
    suboptimal_count += path->cost > minimum;

    for (uint32_t i = 0; i <= path->move_count; i++) {
      const GwFrontierEntry entry = gw_step_state_get_entry (state, path->cells[i]);
      const bool is_expected = gw_traits_weight_estimate (traits, entry.estimate) >
                               find_reference_cost (problem, &entry.cell, 1);

      g_assert_cmpint (gw_search_trace_overestimates (trace, path->cells[i]), ==, is_expected);
      overestimate_count += is_expected;
    }
  }
  g_assert_cmpuint (suboptimal_count, >, 0);
  g_assert_cmpuint (overestimate_count, >, 0);
}

/* A deep stack is listed by a different algorithm. DFS among scattered walls leaves one. */
static void
test_deep_stack_order (void)
{
  g_autoptr (GwGrid) grid = gw_grid_new (500, 500);
  g_autoptr (GwProblem) problem = nullptr;
  g_autoptr (GwSearchTrace) trace = nullptr;
  g_autoptr (GwStepState) step_state = nullptr;
  g_autoptr (GRand) rand = g_rand_new_with_seed (6);

  for (int i = 0; i < 35000; i++)
    gw_grid_get_row_costs (grid, g_rand_int_range (rand, 3, 500))[g_rand_int_range (rand, 0, 500)] =
      GW_WALL;
  problem = gw_problem_new (
    grid, (GwCell){ 0, 0 }, nullptr, 0,
    (GwSearchConfig){ GW_ALGORITHM_DFS, .order = { GW_RIGHT, GW_LEFT, GW_DOWN, GW_UP } });
  trace = gw_search_record (problem, GW_ALL_STEPS);
  step_state = gw_step_state_new (trace, 140000);

  g_assert_cmpuint (gw_step_state_get_frontier_size (step_state), >, 20000);
  for (uint32_t row = 1; row < gw_step_state_get_frontier_size (step_state); row++) {
    const GwFrontierEntry above = gw_step_state_get_frontier_entry (step_state, row - 1);
    const GwFrontierEntry below = gw_step_state_get_frontier_entry (step_state, row);

    g_assert_cmpint (
      gw_step_state_get_cell_state (step_state, gw_grid_cell_to_index (grid, below.cell)), ==,
      GW_CELL_IN_FRONTIER);
    g_assert_cmpuint (above.step, >=, below.step);
    g_assert_true (above.step > below.step || above.incoming_direction == GW_RIGHT ||
                   below.incoming_direction == GW_UP ||
                   (above.incoming_direction == GW_LEFT && below.incoming_direction == GW_DOWN));
  }
}

static GwMoveResult
evaluate_by_hash (const void *data, GwCellIndex from, GwCellIndex to, uint32_t depth)
{
  const uint32_t hash = ((from * 31 + to) * 17 + depth + *(const uint32_t *) data) * 2654435761U;

  return (GwMoveResult){ .cost = 1 + (hash >> 28) % 7, .reject_reason = (hash >> 20) % 5 == 0 };
}

static void
test_constraints (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);

  for (uint32_t round = 0; round < 200; round++) {
    const GwAlgorithm algorithm = (GwAlgorithm) (round % (GW_ALGORITHM_ASTAR + 1));
    g_autoptr (GwProblem) unconstrained = gw_test_random_problem (rand, 12, algorithm, 0);
    g_autoptr (GBytes) salt = g_bytes_new (&round, sizeof round);
    g_autoptr (GwProblem) problem = nullptr;
    GwProblem template = *unconstrained;

    template.constraint =
      (GwMoveConstraint){ .evaluate = evaluate_by_hash, .data = salt, .max_cost = 7 };
    problem = gw_problem_new_from_template (&template);
    compare_with_reference (problem);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  g_test_add_func ("/step-state/large-grids", test_large_grids);
  g_test_add_func ("/step-state/every-combination", test_every_combination);
  g_test_add_func ("/step-state/optimum", test_optimum);
  g_test_add_func ("/step-state/constraints", test_constraints);
  g_test_add_func ("/step-state/deep-stack", test_deep_stack_order);
  return g_test_run ();
}
