#include "generate/gw-exercise.h"
#include "gw-test-support.h"
#include "search/gw-search.h"

static GwExercise
create_exercise (uint32_t number)
{
  GwExercise exercise = {
    .config = { .algorithm = number % (GW_ALGORITHM_ASTAR + 1),
                .moves = number % 2,
                .weight_tenths = GW_WEIGHT_ONE },
    .size = number % GW_N_EXERCISE_SIZES,
    .seed = number * 7919 % GW_N_EXERCISE_SEEDS,
  };

  gw_order_from_number (number % 23, exercise.config.order);
  return exercise;
}

static void
test_step_limits (void)
{
  static const uint32_t steps[][2] = { { 10, 15 }, { 16, 20 }, { 24, 32 } };

  for (uint32_t number = 0; number < 120; number++) {
    const GwExercise exercise = create_exercise (number);
    g_autoptr (GwProblem) problem = gw_exercise_make_problem (exercise);
    g_autoptr (GwSearchTrace) trace = gw_search_record (problem, GW_ALL_STEPS);

    g_assert_cmpint (gw_search_trace_get_status (trace), ==, GW_STATUS_FOUND);
    g_assert_cmpuint (gw_search_trace_get_step_count (trace), >=, steps[exercise.size][0]);
    g_assert_cmpuint (gw_search_trace_get_step_count (trace), <=, steps[exercise.size][1]);
  }
}

static void
test_code_round_trip_and_check_digit (void)
{
  for (uint32_t number = 0; number < 2000; number++) {
    const GwExercise exercise = create_exercise (number);
    GwShortCode code = gw_exercise_get_code (exercise);
    GwExercise read;

    g_assert_true (gw_exercise_parse_code (code.text, &read));
    g_assert_true (gw_search_config_equal (&read.config, &exercise.config));
    g_assert_cmpint (read.size, ==, exercise.size);
    g_assert_cmpuint (read.seed, ==, exercise.seed);

    code.text[number % 6] = code.text[number % 6] == '7' ? 'K' : '7';
    g_assert_false (gw_exercise_parse_code (code.text, &read));
  }
}

/* Codes are printed on paper, so they must give the same grid in every version. */
static void
test_released_code (void)
{
  GwExercise exercise = { GW_SEARCH_CONFIG_DEFAULT, GW_EXERCISE_SMALL, .seed = 1 };
  g_autoptr (GwProblem) problem = nullptr;

  g_assert_true (g_str_equal (gw_exercise_get_code (exercise).text, "HDYE3G"));
  g_assert_true (gw_exercise_parse_code ("hdy-e3g", &exercise));
  problem = gw_exercise_make_problem (exercise);
  gw_assert_drawing (problem, "##..S ##... ..... #..## ...G#");
  g_assert_true (g_str_equal (gw_problem_get_short_code (problem).text, "47PJT52"));
}

static void
test_extended_exercises (void)
{
  static const uint32_t max_steps[] = { 15, 20, 32 };

  /* The periods 5, 4 and 9 are coprime, so 180 numbers give every combination. */
  for (uint32_t number = 0; number < 180; number++) {
    GwExercise exercise = create_exercise (number);
    GwExercise parsed;

    exercise.config.moves = number % GW_N_MOVE_SETS;
    exercise.extra_start_count = number / 3 % GW_MAX_EXERCISE_STARTS;
    exercise.seed %= gw_exercise_count_seeds (exercise);
    g_assert_true (gw_exercise_parse_code (gw_exercise_get_code (exercise).text, &parsed));

    g_autoptr (GwProblem) expected = gw_exercise_make_problem (exercise);
    g_autoptr (GwProblem) problem = gw_exercise_make_problem (parsed);
    g_autoptr (GwSearchTrace) trace = gw_search_record (problem, GW_ALL_STEPS);

    g_assert_true (gw_problem_equal (problem, expected));
    g_assert_cmpuint (problem->n_starts, ==, 1 + exercise.extra_start_count);
    g_assert_cmpint (gw_search_trace_get_status (trace), ==, GW_STATUS_FOUND);
    g_assert_cmpuint (gw_search_trace_get_step_count (trace), <=, max_steps[exercise.size]);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  g_test_add_func ("/exercise/as-hard-as-its-size", test_step_limits);
  g_test_add_func ("/exercise/codes", test_code_round_trip_and_check_digit);
  g_test_add_func ("/exercise/a-printed-code-keeps-its-grid", test_released_code);
  g_test_add_func ("/exercise/extended", test_extended_exercises);
  return g_test_run ();
}
