#include "grading/gw-grader.h"
#include "gw-test-support.h"
#include "search/gw-search.h"

#include <string.h>

#define RING "S.. .#. ..G"

typedef struct {
  const char *name;
  const char *drawing;
  const char *cells; /* Two digits each. */
  GwAlgorithm algorithm;
  GwAnswerKind kind;
  GwAnswerError error_kind;
  uint32_t step;
  GwMistake mistake;
} Case;

#define DEQUEUES GW_ALGORITHM_BFS, GW_ANSWER_KIND_DEQUEUES
#define PATH GW_ALGORITHM_BFS, GW_ANSWER_KIND_PATH
#define DIJKSTRA GW_ALGORITHM_DIJKSTRA, GW_ANSWER_KIND_DEQUEUES
#define EITHER GW_ALGORITHM_BFS, GW_ANSWER_KIND_ANY
#define RIGHT GW_ANSWER_ERROR_NONE, 0, GW_MISTAKE_NONE
#define WRONG(error_kind, step) GW_ANSWER_ERROR_##error_kind, step, GW_MISTAKE_NONE

static const Case cases[] = {
  { "other-order", RING, "00 10 01 20 02 21 12 22", EITHER, RIGHT },
  { "goal-enqueued", RING, "00 01 10 02 20 12", EITHER, RIGHT },
  { "just-before-goal", RING, "00 01 10 02 20 12 21", EITHER, RIGHT },
  { "ties-by-row", "... .S. ..G", "11 01 10 12 21 00 02 20 22", DIJKSTRA, RIGHT },
  { "ties-before-goal", "... .S. ..G", "11 01 10 12 21 00", DIJKSTRA, RIGHT },
  { "ties-out-of-turn", "... .S. ..G", "11 01 10 12 00 21 22", DIJKSTRA, WRONG (OUT_OF_ORDER, 5) },
  { "stale-entry", "S.# ..# #.G", "00 01 10 11 11 21 22", DIJKSTRA, RIGHT },
  { "stale-entry-twice", "S.# ..# #.G", "00 01 10 11 11 11 21 22", DIJKSTRA, WRONG (REPEATED, 5) },
  { "repeat-without-entry", "S..G", "00 01 01 02 03", DIJKSTRA, WRONG (REPEATED, 3) },
  { "stops", RING, "00 01 10", EITHER, WRONG (STOPS_EARLY, 4) },
  { "no-path", "S.#G", "00 01", EITHER, RIGHT },
  { "past-empty", "S.#G", "00 01 03", EITHER, WRONG (PAST_EMPTY, 3) },
  { "flood", "SG..", "00 01 02 03", EITHER, RIGHT },
  { "past-goal", "SG..", "00 01 02", EITHER, WRONG (PAST_GOAL, 3) },
  { "flood-slips", "SG...", "00 01 02 04", EITHER, WRONG (UNREACHED, 4) },
  { "beginning", RING, "01 10", DEQUEUES, WRONG (FIRST_CELL, 1) },
  { "wall", RING, "00 01 10 11", DEQUEUES, WRONG (WALL, 4) },
  { "off-grid", RING, "00 01 09", DEQUEUES, WRONG (OFF_GRID, 3) },
  { "turn", RING, "00 01 10 20", DEQUEUES, WRONG (OUT_OF_ORDER, 4) },
  { "start-unmarked", "S..G", "00 01 02 00 03", EITHER, GW_ANSWER_ERROR_REPEATED, 4,
    GW_MISTAKE_START_UNMARKED },
  { "mark-on-dequeue", "S.# ..# #.G", "00 01 10 11 11 21 21 22", EITHER, GW_ANSWER_ERROR_REPEATED,
    5, GW_MISTAKE_MARK_ON_DEQUEUE },
  { "no-marks-cut-off", "S.#G", "00 01 00 01 00", EITHER, GW_ANSWER_ERROR_PAST_EMPTY, 3,
    GW_MISTAKE_NO_MARKS },
  { "stack", RING, "00 01 02 12 22", DEQUEUES, GW_ANSWER_ERROR_OUT_OF_ORDER, 3, GW_MISTAKE_STACK },
  { "shortest-route-is-right", RING, "00 01 02 12 22", EITHER, RIGHT },
  { "backwards", RING, "22 21 20 10 00", EITHER, RIGHT },
  { "detour", "S.G ...", "00 01 11 12 02", PATH, WRONG (DETOUR, 3) },
  { "detour-backwards", "S.G ...", "02 12 11 10 00", PATH, GW_ANSWER_ERROR_DETOUR, 2,
    GW_MISTAKE_STACK },
  { "far-goal", "GS.G", "01 02 03", PATH, GW_ANSWER_ERROR_DETOUR, 2, GW_MISTAKE_STACK },
  { "jump", RING, "00 01 12 22", PATH, WRONG (JUMP, 3) },
  { "short-path", RING, "00 01 02", PATH, WRONG (STOPS_EARLY, 4) },
  { "path-to-nowhere", "S.#G", "00 01", PATH, WRONG (NO_PATH, 3) },
  { "starts-reversed", "S..S ..G.", "03 00 13 02 01 10 12", DEQUEUES, RIGHT },
  { "second-start-late", "S..S ..G.", "00 01 10 03", DEQUEUES, WRONG (OUT_OF_ORDER, 2) },
  { "path-from-second-start", "S..S ..G.", "03 02 12", PATH, RIGHT },
  { "path-from-far-start", "S..S ..G.", "00 01 02 12", PATH, GW_ANSWER_ERROR_DETOUR, 1,
    GW_MISTAKE_STACK },
  { "sides-meet", "S...G", "00 04 01 03", GW_ALGORITHM_BIDIRECTIONAL, GW_ANSWER_KIND_ANY, RIGHT },
  { "costly", "S9G ...", "00 01 02", GW_ALGORITHM_DIJKSTRA, GW_ANSWER_KIND_ANY, WRONG (DETOUR, 2) },
  { "cheapest", "S9G .2.", "02 12 11 10 00", GW_ALGORITHM_ASTAR, GW_ANSWER_KIND_ANY, RIGHT },
};

static void
test_case (gconstpointer data)
{
  const Case *expected = data;
  g_autoptr (GwProblem) problem = gw_test_problem (expected->drawing, expected->algorithm, "RDLU");
  g_autoptr (GwGrader) grader = gw_grader_new (problem, false);
  g_auto (GwAnswerAnalysis) analysis = {};
  GwCell cells[16];
  GwCellList answer = { cells, 0 };

  for (size_t i = 0; i < strlen (expected->cells); i += 3)
    cells[answer.length++] = (GwCell){ expected->cells[i] - '0', expected->cells[i + 1] - '0' };
  analysis = gw_grader_grade_answer (grader, answer, expected->kind);
  g_assert_cmpint (analysis.error, ==, expected->error_kind);
  g_assert_cmpuint (analysis.step, ==, expected->step);
  g_assert_cmpint (analysis.mistake, ==, expected->mistake);
}

static uint32_t
find_wrong_step (GwGrader *grader, const GwCell *cells, uint32_t length, GwAnswerKind kind)
{
  g_auto (GwAnswerAnalysis) analysis =
    gw_grader_grade_answer (grader, (GwCellList){ cells, length }, kind);

  return analysis.step;
}

/* A search's own dequeues are right under any order, and a spoilt one is found. */
static void
test_random_searches (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);

  for (uint32_t round = 0; round < 300; round++) {
    g_autoptr (GwProblem) problem =
      gw_test_random_problem (rand, 24, (GwAlgorithm) (round % GW_N_ALGORITHMS), GW_MISTAKE_NONE);
    g_autoptr (GwSearchTrace) trace = gw_search_record (problem, GW_ALL_STEPS);
    const uint32_t length = gw_search_trace_get_step_count (trace);
    const uint32_t corrupted_index = (uint32_t) g_rand_int_range (rand, 0, (int32_t) length);
    g_autofree GwCell *cells = g_new (GwCell, length);
    g_autoptr (GwGrader) grader = nullptr;
    GwProblem template = *problem;

    gw_order_from_number (round % GW_N_ORDERS, template.config.order);
    grader = gw_grader_new (&template, false);
    for (uint32_t i = 0; i < length; i++)
      cells[i] = gw_search_trace_get_dequeued (trace, i + 1);
    g_assert_cmpuint (find_wrong_step (grader, cells, length, GW_ANSWER_KIND_DEQUEUES), ==, 0);
    cells[corrupted_index].row = -1;
    g_assert_cmpuint (find_wrong_step (grader, cells, length, GW_ANSWER_KIND_DEQUEUES), ==,
                      corrupted_index + 1);
  }
}

/* Returns a new array of the cells that the search of @problem dequeues. */
static GArray *
list_dequeues (GwProblem *problem)
{
  g_autoptr (GwSearchTrace) trace = gw_search_record (problem, GW_ALL_STEPS);
  GArray *cells = g_array_new (FALSE, FALSE, sizeof (GwCell));

  for (uint32_t step = 1; step <= gw_search_trace_get_step_count (trace); step++) {
    const GwCell cell = gw_search_trace_get_dequeued (trace, step);

    g_array_append_val (cells, cell);
  }
  return cells;
}

/* Returns a new array of the cells of the path that the search of @problem finds, if any. */
static GArray *
list_path (GwProblem *problem)
{
  g_autoptr (GwSearchTrace) trace = gw_search_record (problem, GW_ALL_STEPS);
  const GwPath *path = gw_search_trace_get_path (trace);
  GArray *cells = g_array_new (FALSE, FALSE, sizeof (GwCell));

  for (uint32_t i = 0; path != nullptr && i <= path->move_count; i++) {
    const GwCell cell = gw_grid_index_to_cell (problem->grid, path->cells[i]);

    g_array_append_val (cells, cell);
  }
  return cells;
}

static GwAnswerAnalysis
grade_array (const GwProblem *problem, const GArray *cells, GwAnswerKind kind)
{
  g_autoptr (GwGrader) grader = gw_grader_new (problem, false);

  return gw_grader_grade_answer (grader, (GwCellList){ (const void *) cells->data, cells->len },
                                 kind);
}

/* Returns a GwSearchConfig.custom_order for the eight moves of @config, shuffled by @rand. */
static uint32_t
shuffle_moves (GRand *rand, const GwSearchConfig *config)
{
  GwMoveSet set = gw_move_set_create (config);
  uint32_t order = 0;

  for (int32_t count = GW_MAX_MOVE_COUNT; count > 0; count--) {
    const int32_t index = g_rand_int_range (rand, 0, count);

    order = order << GW_CUSTOM_ORDER_BITS | set.moves[index].direction;
    set.moves[index] = set.moves[count - 1];
  }
  return order;
}

/* Under every rule, a program with its own order of moves and of starts is not graded wrong. */
static void
test_other_orders (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);

  for (uint32_t round = 0; round < 1500; round++) {
    g_autoptr (GwProblem) base = gw_test_random_variant (rand, 10);
    g_autoptr (GwProblem) program = nullptr;
    g_autoptr (GArray) dequeues = nullptr;
    g_autoptr (GArray) path = nullptr;
    GwProblem problem = *base;

    problem.config.mistake = GW_MISTAKE_NONE;

    GwProblem template = problem;

    template.starts = base->sorted_starts;
    if (template.config.moves != GW_MOVES_ORTHOGONAL)
      template.config.custom_order = shuffle_moves (rand, &template.config);
    program = gw_problem_new_from_template (&template);
    dequeues = list_dequeues (program);
    path = list_path (program);

    for (GwAnswerKind kind = GW_ANSWER_KIND_DEQUEUES; kind <= GW_ANSWER_KIND_PATH; kind++) {
      const GArray *cells = kind == GW_ANSWER_KIND_PATH ? path : dequeues;
      g_auto (GwAnswerAnalysis) analysis =
        cells->len > 0 ? grade_array (&problem, cells, kind) : (GwAnswerAnalysis){};

      if (problem.config.algorithm != GW_ALGORITHM_DFS &&
          !(kind == GW_ANSWER_KIND_PATH && analysis.may_be_variant))
        g_assert_cmpint (analysis.error, ==, GW_ANSWER_ERROR_NONE);
      g_assert_true (analysis.error == GW_ANSWER_ERROR_NONE || analysis.may_be_variant);
    }
  }
}

/* A costlier path that a mistake of Dijkstra or A* finds is wrong, and a mistake is named for it.
 */
static void
test_cost_mistakes (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (6);
  uint32_t named_counts[GW_ANSWER_KIND_PATH + 1][GW_N_MISTAKES] = {};

  for (uint32_t round = 0; round < 3000; round++) {
    const GwMistake mistake = round % 2 ? GW_MISTAKE_NO_RELAXATION : GW_MISTAKE_GOAL_ON_ENQUEUE;
    g_autoptr (GwProblem) program = gw_test_random_problem (
      rand, 10, round % 4 < 2 ? GW_ALGORITHM_ASTAR : GW_ALGORITHM_DIJKSTRA, mistake);
    g_autoptr (GwSearchTrace) trace = gw_search_record (program, GW_ALL_STEPS);
    GwProblem problem = *program;
    GwCost minimum;

    problem.config.mistake = GW_MISTAKE_NONE;
    if (!gw_search_trace_get_minimum_cost (trace, &minimum) ||
        gw_search_trace_get_path (trace)->cost == minimum)
      continue;
    for (GwAnswerKind kind = GW_ANSWER_KIND_DEQUEUES; kind <= GW_ANSWER_KIND_PATH; kind++) {
      g_autoptr (GArray) cells =
        kind == GW_ANSWER_KIND_PATH ? list_path (program) : list_dequeues (program);
      g_auto (GwAnswerAnalysis) analysis = grade_array (&problem, cells, kind);

      if (kind == GW_ANSWER_KIND_PATH)
        g_assert_cmpint (analysis.error, ==, GW_ANSWER_ERROR_DETOUR);
      if (analysis.error != GW_ANSWER_ERROR_NONE)
        g_assert_cmpint (analysis.mistake, >=, GW_MISTAKE_GOAL_ON_ENQUEUE);
      named_counts[kind][mistake] += analysis.mistake == mistake;
    }
  }
  for (GwAnswerKind kind = GW_ANSWER_KIND_DEQUEUES; kind <= GW_ANSWER_KIND_PATH; kind++) {
    g_assert_cmpuint (named_counts[kind][GW_MISTAKE_GOAL_ON_ENQUEUE], >, 0);
    g_assert_cmpuint (named_counts[kind][GW_MISTAKE_NO_RELAXATION], >, 0);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *path = g_strconcat ("/grader/", cases[i].name, nullptr);

    g_test_add_data_func (path, &cases[i], test_case);
  }
  g_test_add_func ("/grader/random-searches", test_random_searches);
  g_test_add_func ("/grader/other-orders", test_other_orders);
  g_test_add_func ("/grader/cost-mistakes", test_cost_mistakes);
  return g_test_run ();
}
