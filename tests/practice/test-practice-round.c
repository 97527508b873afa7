#include "base/gw-error.h"
#include "gw-test-support.h"
#include "practice/gw-practice-report.h"
#include "practice/gw-round-serialization.h"

#include <string.h>

static GwPracticeRound *
create_round (const char *drawing, GwAlgorithm algorithm)
{
  g_autoptr (GwProblem) problem = gw_test_problem (drawing, algorithm, "RDLU");

  return gw_practice_round_new_for_problem (problem, nullptr);
}

/* @answers has a row and a column for each cell, and `d` for Done, with spaces between. */
static void
assert_answers (GwPracticeRound *round, const char *answers, const char *expected_caption)
{
  g_auto (GStrv) tokens = g_strsplit (answers, " ", -1);
  g_autofree char *caption = nullptr;

  for (char **token = tokens; *token != nullptr; token++) {
    if (**token == 'd')
      gw_practice_round_confirm (round);
    else
      gw_practice_round_submit_cell (round, (GwCell){ (*token)[0] - '0', (*token)[1] - '0' });
  }
  caption = gw_practice_round_build_caption (round, GW_COORDINATES_RC0);
  g_assert_cmpstr (caption, ==, expected_caption);
}

static void
assert_frontier (const GwPracticeRound *round, const char *expected)
{
  g_autoptr (GArray) entries = gw_practice_round_list_frontier (round);
  g_autoptr (GString) text = g_string_new (nullptr);

  for (uint32_t i = 0; i < entries->len; i++) {
    const GwCell cell = g_array_index (entries, GwFrontierEntry, i).cell;

    g_string_append_printf (text, "%s%d%d", i > 0 ? " " : "", cell.row, cell.column);
  }
  g_assert_cmpstr (text->str, ==, expected);
}

static void
test_explanations (void)
{
  g_autoptr (GwPracticeRound) round = create_round ("S.# ..G", GW_ALGORITHM_BFS);

  assert_answers (round, "01",
                  "(0, 1) is not in the queue: the search has not visited it. Try again.");
  assert_answers (round, "00 00", "Correct. (0, 0) is dequeued: it is at the front of the queue.");
  assert_frontier (round, "");
  assert_answers (
    round, "10",
    "(1, 0) comes later in the neighbour order: another neighbour is first. Try again.");
  assert_answers (
    round, "11",
    "(1, 1) is diagonal to (0, 0), and this search makes no diagonal moves. Try again.");
  assert_answers (round, "01 d", "(0, 0) still has a neighbour to add. Try again.");
  assert_frontier (round, "01");
  assert_answers (round, "01", "(0, 1) is already in the queue. Try again.");
  assert_answers (round, "10 d 10",
                  "(1, 0) is in the queue, but another cell was enqueued earlier. Try again.");
  assert_answers (round, "01 02", "(0, 2) is a wall. Try again.");
  assert_answers (round, "00", "(0, 0) has already been dequeued. Try again.");
  assert_answers (round, "11 d 10 11", "(1, 1) is already in the queue. Try again.");
  assert_answers (round, "d 11 12 d 12", "Correct. (1, 2) is the goal, so the search ends.");
  assert_answers (
    round, "11 10",
    "(1, 0) is not the parent of (1, 1). A cell's arrow points to its parent. Try again.");
  assert_answers (round, "01 00",
                  "The path has 3 moves, found after 5 dequeues. No path is shorter.");
  g_assert_cmpuint (gw_practice_round_get_score (round).n_questions, ==, 16);
  g_assert_cmpuint (gw_practice_round_get_score (round).n_first_tries, ==, 9);
}

static void
test_stack_moves (void)
{
  g_autoptr (GwPracticeRound) round = create_round ("S. .. G#", GW_ALGORITHM_DFS);

  assert_answers (round, "00 01 10 d 10",
                  "(1, 0) is on the stack, but another cell lies above it. Try again.");
  assert_frontier (round, "01 10");
  assert_answers (round, "01 11 d 11 d", "(1, 1) still has a neighbour to add. Try again.");
  assert_answers (round, "10", "Correct. (1, 0) is already on the stack, so it moves up.");
}

static void
test_cheaper_path (void)
{
  g_autoptr (GwProblem) orthogonal = gw_test_problem ("S. 99 #G", GW_ALGORITHM_DIJKSTRA, "RDLU");
  GwProblem problem_template = *orthogonal;
  g_autoptr (GwProblem) problem = nullptr;
  g_autoptr (GwPracticeRound) round = nullptr;

  problem_template.config.moves = GW_MOVES_DIAGONAL;
  problem = gw_problem_new_from_template (&problem_template);
  round = gw_practice_round_new_for_problem (problem, nullptr);
  assert_answers (round, "00 01 10 11 d 01 d", "(0, 1) still has a neighbour to add. Try again.");
  assert_answers (round, "11",
                  "Correct. Relaxation makes (1, 1) cheaper: it costs 10 instead of 12.73.");
}

static void
test_priority_queue_is_unsorted (void)
{
  g_autoptr (GwPracticeRound) round = create_round ("S5. ..G", GW_ALGORITHM_DIJKSTRA);
  g_autoptr (GwPracticeRound) tied = create_round ("S.. ..G", GW_ALGORITHM_ASTAR);

  assert_answers (round, "00 01 10 d 01",
                  "(0, 1) costs 5, and another cell costs less. Try again.");
  assert_frontier (round, "01 10");
  assert_answers (
    round, "10 11 d 11 01",
    "(0, 1) is already in the queue at cost 5, and this way, at 7, is no cheaper. Try again.");
  assert_answers (tied, "00 01 10 d 10",
                  "(1, 0) ties at 3 with a cell that was enqueued earlier. Try again.");
  assert_answers (tied, "01 02 11 d 10",
                  "(1, 0) ties at 3 with a cell that has a smaller h. Try again.");
}

static void
test_result (void)
{
  g_autoptr (GwPracticeRound) round = create_round ("S#G", GW_ALGORITHM_BFS);
  g_autofree char *result = nullptr;
  g_autofree char *expected = g_strdup_printf (
    "Name: Li Lei\nCode: %s\nRules: Breadth-First · right, down, left, up · no diagonals\n"
    "Cells: (x, y) from 1\nScore: 1 of 2 correct on the first try\n\nErrors\n"
    "Step 1: (3, 1) is not a neighbour of (1, 1).\nStep 1: (2, 1) is a wall.\n"
    "Step 1: (2, 1) is a wall.\nStep 1, shown: (1, 1) has no more neighbours to add.\n\n"
    "Rules to Review\n• A move never enters a wall, or cuts its corner.\n"
    "• A step checks only the neighbours of the cell being expanded.\n",
    gw_problem_get_short_code (gw_practice_round_get_problem (round)).text);

  assert_answers (round, "00 02", "(0, 2) is not a neighbour of (0, 0). Try again.");
  g_assert_false (gw_practice_round_can_reveal (round));
  assert_answers (round, "01 01", "(0, 1) is a wall. Try again.");
  gw_practice_round_reveal_answer (round);
  g_assert_cmpint (gw_practice_round_get_question (round), ==, GW_QUESTION_NONE);
  result = gw_practice_round_write_result (round, " Li\nLei ", GW_COORDINATES_XY1);
  g_assert_cmpstr (result, ==, expected);
}

/* Returns whether the pixel beside the label of @cell has @color. */
static bool
is_painted (const GwPracticeRound *round, GwCell cell, GwColor color)
{
  const GwScene scene = {
    .problem = gw_practice_round_get_problem (round),
    .state = gw_practice_round_get_step_state (round),
    .palette = gw_palette_get (false, false),
    .view =
      gw_viewport_make (gw_practice_round_get_problem (round)->grid, 400, 100, 0, (GwCamera){}),
    .mask = gw_practice_round_get_mask (round),
  };
  const GwPoint center = gw_viewport_get_center (&scene.view, cell);
  uint32_t pixel = 0;
  cairo_surface_t *surface =
    cairo_image_surface_create_for_data ((uint8_t *) &pixel, CAIRO_FORMAT_RGB24, 1, 1, 4);
  cairo_t *cr = cairo_create (surface);

  cairo_translate (cr, -(int) (center.x + scene.view.cell_size / 4), -(int) center.y);
  gw_scene_paint (&scene, cr);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return (pixel & 0xffffff) == color;
}

static void
test_scene_masks_answer (void)
{
  g_autoptr (GwPracticeRound) round = create_round ("S..G", GW_ALGORITHM_BFS);
  const GwPalette *palette = gw_palette_get (false, false);
  const GwCell second = { 0, 1 };

  assert_answers (round, "00", "Correct. (0, 0) is dequeued: it is at the front of the queue.");
  g_assert_true (is_painted (round, second, palette->floor));
  assert_answers (round, "01", "Correct. (0, 1) is not visited yet, so it is enqueued.");
  g_assert_true (is_painted (round, second, palette->frontier));
  assert_answers (round, "d 01 02 d 02 03 d 03 02", "Correct. (0, 3) was reached from (0, 2).");
  g_assert_true (is_painted (round, second, palette->closed));
  assert_answers (round, "01", "Correct. (0, 2) was reached from (0, 1).");
  g_assert_true (is_painted (round, second, palette->goal));
}

static void
assert_rejected (int32_t row_count, int32_t column_count, const char *reason)
{
  g_autoptr (GwGrid) grid = gw_grid_new (row_count, column_count);
  g_autoptr (GwProblem) problem = nullptr;
  g_autoptr (GError) error = nullptr;

  for (int32_t i = 0; i < row_count * column_count; i++)
    gw_grid_set_cost (grid, (GwCell){ i / column_count, i % column_count }, GW_FLOOR);
  problem = gw_problem_new (grid, (GwCell){ 0, 0 }, nullptr, 0, GW_SEARCH_CONFIG_DEFAULT);
  g_assert_null (gw_practice_round_new_for_problem (problem, &error));
  g_assert_error (error, GW_ERROR, GW_ERROR_LIMIT);
  g_assert_nonnull (strstr (error->message, reason));
}

static void
test_limits (void)
{
  assert_rejected (2, 33, "is 2 × 33");
  assert_rejected (11, 10, "takes 110 steps");
}

/* Between steps the list equals the search's frontier, in order unless it is a priority queue. */
static void
check_frontier (const GwPracticeRound *round)
{
  const GwAlgorithmTraits traits =
    gw_search_config_get_traits (&gw_practice_round_get_problem (round)->config);
  g_autoptr (GArray) entries = gw_practice_round_list_frontier (round);
  GwStepState *step_state = gw_practice_round_get_step_state (round);

  g_assert_cmpuint (entries->len, ==, gw_step_state_get_frontier_size (step_state));
  for (uint32_t i = 0; traits.frontier != GW_FRONTIER_PRIORITY_QUEUE && i < entries->len; i++)
    g_assert_true (gw_cell_equal (g_array_index (entries, GwFrontierEntry, i).cell,
                                  gw_step_state_get_frontier_entry (step_state, i).cell));
}

/* Submits random and revealed answers until @round ends, then checks the question count. */
static void
answer_randomly_until_finished (GwPracticeRound *round, GRand *rand)
{
  const GwGrid *grid = gw_practice_round_get_problem (round)->grid;
  GwSearchTrace *trace = gw_practice_round_get_trace (round);
  const GwPath *path = gw_search_trace_get_path (trace);
  uint32_t n_questions = path != nullptr ? path->move_count - 1 : 0;

  while (gw_practice_round_get_question (round) != GW_QUESTION_NONE) {
    const int32_t cell_index = g_rand_int_range (rand, 0, grid->row_count * grid->column_count);

    if (gw_practice_round_get_question (round) == GW_QUESTION_DEQUEUE)
      check_frontier (round);
    if (gw_practice_round_can_reveal (round))
      gw_practice_round_reveal_answer (round);
    else if (g_rand_boolean (rand))
      gw_practice_round_confirm (round);
    else
      gw_practice_round_submit_cell (
        round, (GwCell){ cell_index / grid->column_count, cell_index % grid->column_count });
    g_free (gw_practice_round_build_caption (round, GW_COORDINATES_RC0));
  }

  for (uint32_t step = 1; step <= gw_search_trace_get_step_count (trace); step++) {
    g_autoptr (GwStepState) step_state = gw_step_state_new (trace, step);
    uint32_t indices[GW_MAX_MOVE_COUNT];

    n_questions += 2 + gw_step_state_find_new_frontier_indices (step_state, indices);
  }
  g_assert_cmpuint (gw_practice_round_get_score (round).n_questions, ==, n_questions);
}

/* Asserts that @round has the same result text after serialization. */
static void
assert_round_trip (GwPracticeRound *round)
{
  g_autoptr (GPtrArray) rounds = g_ptr_array_new ();
  g_autoptr (GBytes) bytes = nullptr;
  g_autoptr (GPtrArray) restored = nullptr;
  g_autofree char *expected = gw_practice_round_write_result (round, "", GW_COORDINATES_RC0);
  g_autofree char *actual = nullptr;

  g_ptr_array_add (rounds, round);
  bytes = gw_practice_round_serialize_list (rounds);
  restored = gw_practice_round_deserialize_list (bytes, nullptr);
  g_assert_nonnull (restored);
  actual = gw_practice_round_write_result (restored->pdata[0], "", GW_COORDINATES_RC0);
  g_assert_cmpstr (actual, ==, expected);
}

static void
test_invalid_autosaves_are_rejected (void)
{
#define ROUND_PREFIX "[Round 1]\nGrid=SG\n"
  static const char *const invalid_texts[] = {
    "",
    "not a key file",
    "[Round 1]\nCode=1\nAnswers=0,0;",
    ROUND_PREFIX,
    ROUND_PREFIX "Answers=0,2;",
    ROUND_PREFIX "Answers=-1,0;",
    ROUND_PREFIX "Answers=0;",
    ROUND_PREFIX "Answers=done;",
    ROUND_PREFIX "Answers=0,0;show;",
    ROUND_PREFIX "Answers=0,0;\n[Round 2]\n",
  };
  static const char valid_text[] = ROUND_PREFIX "Answers=0,0;";
  g_autoptr (GBytes) valid_bytes = g_bytes_new_static (valid_text, strlen (valid_text));
  g_autoptr (GPtrArray) rounds = gw_practice_round_deserialize_list (valid_bytes, nullptr);

  g_assert_nonnull (rounds);
  for (size_t i = 0; i < G_N_ELEMENTS (invalid_texts); i++) {
    g_autoptr (GBytes) bytes = g_bytes_new_static (invalid_texts[i], strlen (invalid_texts[i]));
    g_autoptr (GError) error = nullptr;

    g_assert_null (gw_practice_round_deserialize_list (bytes, &error));
    g_assert_error (error, GW_ERROR, GW_ERROR_INVALID);
  }
}

static void
test_any_round_can_be_finished (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);

  for (uint32_t i = 0; i < 500; i++) {
    const GwAlgorithm algorithm = (GwAlgorithm) (i % GW_N_EXERCISE_ALGORITHMS);
    const GwMistake mistake = algorithm == GW_ALGORITHM_BFS
                                ? (GwMistake) (i / 5 % GW_MISTAKE_GOAL_ON_ENQUEUE)
                                : GW_MISTAKE_NONE;
    g_autoptr (GwProblem) problem = gw_test_random_problem (rand, 8, algorithm, mistake);
    g_autoptr (GwPracticeRound) round = gw_practice_round_new_for_problem (problem, nullptr);

    g_assert_cmpint (gw_practice_round_get_problem (round)->config.mistake, ==, GW_MISTAKE_NONE);
    answer_randomly_until_finished (round, rand);
    assert_round_trip (round);
  }
}

/* Answers the current question of @round with the top-left cell, or reveals the answer. */
static void
advance_round (GwPracticeRound *round)
{
  const guint answer_count = gw_practice_round_get_answers (round)->len;

  if (gw_practice_round_can_reveal (round))
    gw_practice_round_reveal_answer (round);
  else
    gw_practice_round_submit_cell (round, (GwCell){ 0, 0 });
  if (gw_practice_round_get_answers (round)->len == answer_count)
    gw_practice_round_submit_cell (round, (GwCell){ 0, 1 });
}

static void
test_random_variants (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (17);

  for (int i = 0; i < 300; i++) {
    g_autoptr (GwProblem) problem = gw_test_random_variant (rand, 5);
    g_autoptr (GError) error = nullptr;
    g_autoptr (GwPracticeRound) round = gw_practice_round_new_for_problem (problem, &error);

    if (gw_exercise_find_unsupported_rule (&problem->config) != nullptr) {
      g_assert_error (error, GW_ERROR, GW_ERROR_INVALID);
      continue;
    }
    g_assert_no_error (error);
    if (problem->grid->column_count < 2)
      continue;
    while (gw_practice_round_get_question (round) != GW_QUESTION_NONE)
      advance_round (round);

    g_autoptr (GPtrArray) rounds = g_ptr_array_new ();

    g_ptr_array_add (rounds, round);

    g_autoptr (GBytes) bytes = gw_practice_round_serialize_list (rounds);
    g_autoptr (GPtrArray) restored = gw_practice_round_deserialize_list (bytes, &error);

    g_assert_no_error (error);

    g_autofree char *expected = gw_practice_round_write_result (round, "Ada", GW_COORDINATES_RC0);
    g_autofree char *result =
      gw_practice_round_write_result (restored->pdata[0], "Ada", GW_COORDINATES_RC0);

    g_assert_cmpstr (result, ==, expected);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  g_test_add_func ("/round/explanations", test_explanations);
  g_test_add_func ("/round/stack-moves", test_stack_moves);
  g_test_add_func ("/round/cheaper-path", test_cheaper_path);
  g_test_add_func ("/round/priority-queue-is-unsorted", test_priority_queue_is_unsorted);
  g_test_add_func ("/round/result", test_result);
  g_test_add_func ("/round/scene-masks-answer", test_scene_masks_answer);
  g_test_add_func ("/round/limits", test_limits);
  g_test_add_func ("/round/invalid-autosaves-are-rejected", test_invalid_autosaves_are_rejected);
  g_test_add_func ("/round/any-round-can-be-finished", test_any_round_can_be_finished);
  g_test_add_func ("/round/random-variants", test_random_variants);
  return g_test_run ();
}
