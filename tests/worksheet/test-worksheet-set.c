#include "base/gw-error.h"
#include "gw-test-support.h"
#include "worksheet/gw-worksheet-strings.h"

#include <string.h>

/* @expected has one line per step, with "|" between columns and no spaces. */
static void
assert_table (GwProblem *problem, GwCoordinateSystem coordinates, const char *expected)
{
  g_autoptr (GwWorksheetSet) sheets = gw_worksheet_set_new (problem, coordinates, nullptr);
  g_autoptr (GString) table = g_string_new (nullptr);
  const GwWorksheetColumn last = sheets->lists_queue ? GW_COLUMN_QUEUE : GW_COLUMN_ENQUEUED;

  for (uint32_t step = 1; step <= sheets->max_step_count; step++) {
    for (GwWorksheetColumn column = 0; column <= last; column++) {
      g_autofree char *answer = gw_worksheet_set_get_answer (sheets, 0, step, column);

      g_string_append_printf (table, "%s%c", answer, column == last ? '\n' : '|');
    }
  }
  g_string_replace (table, "\u00a0", "", 0);
  g_string_replace (table, " ", "", 0);
  g_assert_cmpstr (table->str, ==, expected);
}

static void
test_tables (void)
{
  static const struct {
    GwAlgorithm algorithm;
    const char *drawing;
    const char *table;
  } cases[] = {
    { GW_ALGORITHM_BFS, "S5 .G",
      "1|(0,0)|0|(0,1)(1,0)|(0,1)(1,0)\n2|(0,1)|1|(1,1)|(1,0)(1,1)\n3|(1,0)|1|–|(1,1)\n"
      "4|(1,1)|2|–|–\n" },
    { GW_ALGORITHM_DFS, "S. ..",
      "1|(0,0)|0|(1,0)(0,1)\n2|(0,1)|1|(1,1)\n3|(1,1)|2|(1,0)\n4|(1,0)|3|–\n" },
    { GW_ALGORITHM_DIJKSTRA, "S5 .G",
      "1|(0,0)|0|(0,1):5(1,0):1\n2|(1,0)|1|(1,1):2\n3|(1,1)|2|–\n" },
    { GW_ALGORITHM_GREEDY, "S5 .G", "1|(0,0)|2|(0,1):1(1,0):1\n2|(0,1)|1|(1,1):0\n3|(1,1)|0|–\n" },
    { GW_ALGORITHM_ASTAR, "S5 .G",
      "1|(0,0)|0+2=2|(0,1):5+1=6(1,0):1+1=2\n2|(1,0)|1+1=2|(1,1):2+0=2\n3|(1,1)|2+0=2|–\n" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GwProblem) problem = gw_test_problem (cases[i].drawing, cases[i].algorithm, "RDLU");

    assert_table (problem, GW_COORDINATES_RC0, cases[i].table);
  }
}

static void
test_cheaper_path (void)
{
  g_autoptr (GwProblem) orthogonal = gw_test_problem ("S. .5", GW_ALGORITHM_DIJKSTRA, "DRLU");
  g_autoptr (GwProblem) problem = nullptr;
  GwProblem problem_template = *orthogonal;

  problem_template.config.moves = GW_MOVES_DIAGONAL;
  problem = gw_problem_new_from_template (&problem_template);
  assert_table (problem, GW_COORDINATES_XY1,
                "1|(1,1)|0|(1,2):1(2,1):1(2,2):7.07\n2|(1,2)|1|(2,2):6\n3|(2,1)|1|–\n"
                "4|(2,2)|6|–\n");
}

static void
test_rules (void)
{
  g_autoptr (GwProblem) problem = gw_test_problem (".S5 ..G", GW_ALGORITHM_ASTAR, "ULDR");
  g_autoptr (GwWorksheetSet) sheets = gw_worksheet_set_new (problem, GW_COORDINATES_XY1, nullptr);
  g_autofree char *rules = gw_worksheet_set_describe_rules (sheets, 0);

  g_assert_nonnull (strstr (rules, "(x, y) from 1"));
  g_assert_nonnull (strstr (rules, "S, (2, 1),"));
  g_assert_nonnull (strstr (rules, "up, left, down, right. No diagonals."));
  g_assert_nonnull (strstr (rules, "take the least h, then the one enqueued first"));
}

static void
test_variants (void)
{
  for (GwAlgorithm algorithm = GW_ALGORITHM_BFS; algorithm <= GW_ALGORITHM_ASTAR; algorithm++) {
    GwSearchConfig config = GW_SEARCH_CONFIG_DEFAULT;
    g_autoptr (GwWorksheetSet) all = nullptr;
    g_autoptr (GwWorksheetSet) fewer = nullptr;

    config.algorithm = algorithm;
    all = gw_worksheet_set_new_variants (config, 1, 0, GW_WORKSHEET_MAX_VARIANTS, 7, nullptr);
    fewer = gw_worksheet_set_new_variants (config, 1, 0, 3, 7, nullptr);
    g_assert_cmpuint (all->length, ==, GW_WORKSHEET_MAX_VARIANTS);
    g_assert_cmpuint (all->max_step_count, ==, 20);
    g_assert_cmpstr (fewer->items[2].code.text, ==, all->items[2].code.text);

    for (uint32_t i = 0; i < all->length; i++) {
      const GwProblem *problem = gw_worksheet_set_get_problem (all, i);
      GwExercise exercise;

      g_assert_false (gw_exercise_parse_code (all->items[i].code.text, &exercise));
      g_assert_true (
        g_str_equal (all->items[i].code.text, gw_problem_get_short_code (problem).text));
      for (uint32_t j = 0; j < i; j++)
        g_assert_false (gw_problem_equal (problem, gw_worksheet_set_get_problem (all, j)));
    }
  }
}

static bool
fits_worksheet (int32_t row_count, int32_t column_count, GwCell goal)
{
  g_autoptr (GwGrid) grid = gw_grid_new (row_count, column_count);
  g_autoptr (GwProblem) problem =
    gw_problem_new (grid, (GwCell){ 0, 0 }, &goal, 1, GW_SEARCH_CONFIG_DEFAULT);
  g_autoptr (GError) error = nullptr;
  g_autoptr (GwWorksheetSet) sheets = gw_worksheet_set_new (problem, GW_COORDINATES_RC0, &error);

  if (sheets == nullptr)
    g_assert_error (error, GW_ERROR, GW_ERROR_LIMIT);
  return sheets != nullptr;
}

static void
test_limits (void)
{
  g_assert_true (fits_worksheet (20, 24, (GwCell){ 0, 1 }));
  g_assert_false (fits_worksheet (21, 24, (GwCell){ 0, 1 }));
  g_assert_false (fits_worksheet (20, 25, (GwCell){ 0, 1 }));
  g_assert_true (fits_worksheet (10, 10, (GwCell){ 9, 9 }));
  g_assert_false (fits_worksheet (6, 17, (GwCell){ 5, 16 }));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  g_test_add_func ("/worksheets/tables", test_tables);
  g_test_add_func ("/worksheets/cheaper-path", test_cheaper_path);
  g_test_add_func ("/worksheets/rules", test_rules);
  g_test_add_func ("/worksheets/variants", test_variants);
  g_test_add_func ("/worksheets/limits", test_limits);
  return g_test_run ();
}
