#include "describe/gw-pseudocode.h"
#include "describe/gw-search-strings.h"
#include "gw-test-support.h"
#include "search/gw-search.h"

static GwStepState *
create_step_state (const char *drawing, GwAlgorithm algorithm, uint32_t step)
{
  g_autoptr (GwProblem) problem = gw_test_problem (drawing, algorithm, "RDLU");
  g_autoptr (GwSearchTrace) trace = gw_search_record (problem, GW_ALL_STEPS);

  return gw_step_state_new (trace, step);
}

static void
assert_sentence (const char *drawing, GwAlgorithm algorithm, uint32_t step, const char *expected)
{
  g_autoptr (GwStepState) step_state = create_step_state (drawing, algorithm, step);
  g_autofree char *sentence = gw_describe_step (step_state, GW_COORDINATES_RC0);

  g_assert_cmpstr (sentence, ==, expected);
}

static void
test_steps (void)
{
  const char *open = "... .S. ..G";

  assert_sentence (open, GW_ALGORITHM_BFS, 0, "The queue holds only the start, (1, 1).");
  assert_sentence (open, GW_ALGORITHM_BFS, 1,
                   "Dequeued (1, 1) at distance 0. Enqueued (1, 2), (2, 1), (1, 0) and (0, 1).");
  assert_sentence (open, GW_ALGORITHM_BFS, 5,
                   "Dequeued (0, 1) at distance 1. Nothing new to enqueue.");
  assert_sentence ("S. .. G#", GW_ALGORITHM_DFS, 3,
                   "Popped (1, 1) at distance 2. Moved (1, 0) up the stack.");
  assert_sentence ("S2G", GW_ALGORITHM_DIJKSTRA, 2,
                   "Dequeued (0, 1) with the least cost, 2. Enqueued (0, 2).");
  assert_sentence ("S2G", GW_ALGORITHM_GREEDY, 2,
                   "Dequeued (0, 1) with the least h, 1. Enqueued (0, 2).");
  assert_sentence ("S2G", GW_ALGORITHM_ASTAR, 2,
                   "Dequeued (0, 1) with the least g + h, 2 + 1 = 3. Enqueued (0, 2).");
}

static void
test_search_results (void)
{
  assert_sentence (
    "SG", GW_ALGORITHM_BFS, 9,
    "Dequeued (0, 1): the goal. The path has 1 move, found after 2 dequeues. No path is shorter.");
  assert_sentence ("S9G ...", GW_ALGORITHM_BFS, 9,
                   "Dequeued (0, 2): the goal. The path has 2 moves and costs 10, found after 4 "
                   "dequeues. No path has fewer moves, but one may be cheaper.");
  assert_sentence ("S9G ...", GW_ALGORITHM_ASTAR, 9,
                   "Dequeued (0, 2): the goal. The path has 4 moves and costs 4, found after 5 "
                   "dequeues. No path is cheaper.");
  assert_sentence ("S9G ...", GW_ALGORITHM_GREEDY, 9,
                   "Dequeued (0, 2): the goal. The path has 2 moves and costs 10, found after 3 "
                   "dequeues. It is not certain to be the cheapest.");
  assert_sentence ("S#G", GW_ALGORITHM_BFS, 9,
                   "Dequeued (0, 0) at distance 0. No path exists: after 1 dequeue, the queue is "
                   "empty, so every cell that the start can reach has been visited.");
}

static void
test_move_outcomes (void)
{
  static const char *const expected[] = { "wall", "enqueued", "already visited", "off the grid" };
  g_autoptr (GwStepState) step_state = create_step_state ("S.# ..G", GW_ALGORITHM_BFS, 2);
  const GwNeighborVisits neighbors = gw_step_state_get_neighbors (step_state);

  for (size_t i = 0; i < G_N_ELEMENTS (expected); i++) {
    g_autofree char *outcome =
      gw_describe_move_outcome (gw_step_state_get_problem (step_state), &neighbors.items[i]);

    g_assert_cmpstr (outcome, ==, expected[i]);
  }
}

static void
assert_highlighted (const char *drawing, uint32_t step, const char *expected)
{
  g_autoptr (GwStepState) step_state = create_step_state (drawing, GW_ALGORITHM_BFS, step);
  const GwPseudocode code = gw_get_pseudocode (gw_step_state_get_problem (step_state), step_state);
  char highlighted[GW_MAX_CODE_LINES + 1] = "";

  for (uint32_t i = 0; i < code.length; i++)
    highlighted[i] = "-+*"[code.lines[i].state];
  g_assert_cmpstr (highlighted, ==, expected);
}

static void
test_pseudocode (void)
{
  assert_highlighted ("S.G", 0, "*----------");
  assert_highlighted ("S.G", 1, "-+*+-++***-");
  assert_highlighted ("S.G", 3, "-+*+*------");
  assert_highlighted ("S#G", 1, "-+*+-+----*");
  assert_highlighted (".S.G", 3, "-+*+-++----");
}

static void
test_coordinates (void)
{
  static const char *const expected[] = { "(2, 5)", "(3, 6)", "(5, 2)", "(6, 3)" };

  for (GwCoordinateSystem system = GW_COORDINATES_RC0; system <= GW_COORDINATES_XY1; system++) {
    const GwSmallString cell = gw_format_cell ((GwCell){ 2, 5 }, system);

    g_assert_cmpstr (cell.text, ==, expected[system]);
    gw_assert_cell (gw_coordinate_system_read (system, cell.text[1] - '0', cell.text[4] - '0'), 2,
                    5);
  }
}

static void
assert_variant_sentence (const char *drawing, GwSearchConfig config, uint32_t step,
                         const char *expected)
{
  g_autoptr (GwProblem) base = gw_test_problem (drawing, GW_ALGORITHM_BFS, "RDLU");
  GwProblem template = *base;

  template.config = config;

  g_autoptr (GwProblem) problem = gw_problem_new_from_template (&template);
  g_autoptr (GwSearchTrace) trace = gw_search_record (problem, GW_ALL_STEPS);
  g_autoptr (GwStepState) step_state = gw_step_state_new (trace, step);
  g_autofree char *sentence = gw_describe_step (step_state, GW_COORDINATES_RC0);

  g_assert_cmpstr (sentence, ==, expected);
}

static void
test_variants (void)
{
  GwSearchConfig config = GW_SEARCH_CONFIG_DEFAULT;

  assert_sentence (
    "S.G", GW_ALGORITHM_BIDIRECTIONAL, 2,
    "Dequeued (0, 2) at distance 0 from the goal. The other side has visited (0, 1), so the sides "
    "meet. The path has 2 moves, found after 2 dequeues. No path is shorter.");
  assert_sentence ("S.#G", GW_ALGORITHM_BIDIRECTIONAL, 2,
                   "Dequeued (0, 3) at distance 0 from the goal. No path exists: after 2 dequeues, "
                   "the goal’s queue is empty and the sides have not met.");

  config.finds_components = true;
  assert_variant_sentence ("S#.G", config, 1,
                           "Dequeued (0, 0) at distance 0. Nothing new to enqueue. Component 2 "
                           "begins at (0, 2), the first unvisited open cell.");
  assert_variant_sentence ("S#.G", config, 3,
                           "Dequeued (0, 3) at distance 1. After 3 dequeues, no open cell is "
                           "unvisited. There are 2 components, of sizes 1, 2.");

  config = GW_SEARCH_CONFIG_DEFAULT;
  config.algorithm = GW_ALGORITHM_ASTAR;
  config.weight_tenths = 10 * GW_WEIGHT_ONE;
  assert_variant_sentence (
    "S9G ...", config, 1,
    "Dequeued (0, 0) with the least g + W·h, 0 + 10×2 = 20. Enqueued (0, 1) and (1, 0).");
  assert_variant_sentence ("S9G ...", config, 3,
                           "Dequeued (0, 2): the goal. The path has 2 moves and costs 10, found "
                           "after 3 dequeues. It is not the cheapest: the true minimum is 4.");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  g_test_add_func ("/search-strings/steps", test_steps);
  g_test_add_func ("/search-strings/search-results", test_search_results);
  g_test_add_func ("/search-strings/move-outcomes", test_move_outcomes);
  g_test_add_func ("/search-strings/pseudocode", test_pseudocode);
  g_test_add_func ("/search-strings/coordinates", test_coordinates);
  g_test_add_func ("/search-strings/variants", test_variants);
  return g_test_run ();
}
