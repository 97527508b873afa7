/* The answers that are not lists of cells. */

#include "grading/gw-batch-grader.h"
#include "grid/gw-problem-edit.h"
#include "gw-test-support.h"

#include <string.h>

#define YARD "S... .#.G ...."
#define BLOCKED "S.#G ..#. ..#."
#define PATH "(0,0) (0,1) (0,2) (0,3) (1,3)"

typedef struct {
  const char *drawing;
  const char *answer;
  const char *verdict;
  const char *explanation; /* A part of it. */
  GwAlgorithm algorithm;
  GwMoveSetKind moves;
  bool finds_components;
} Case;

static const Case cases[] = {
  { YARD, "RRRD", "Correct directions", .explanation = "length is 4" },
  { YARD, "Moves: E E S E\n", "Correct directions", .explanation = "" },
  { YARD, "['East', 'East', 'East', 'South']", "Correct directions", .explanation = "" },
  { YARD, "right\nright\ndown\nright\n", "Correct directions", .explanation = "" },
  { YARD, "right → right → right → down", "Correct directions", .explanation = "" },
  { YARD, "→→↓→", "Correct directions", .explanation = "" },
  { YARD, "路径：右、右、右、下", "Correct directions", .explanation = "" },
  { YARD, "Directions: up, down, left, right\nYES\n4\nRRRD", "Correct directions",
    .explanation = "" },
  { YARD, "RDRR", "Wrong directions", .explanation = "(1, 1) is a wall" },
  { YARD, "DDRRRU", "Wrong directions", .explanation = "used as a stack" },
  { YARD, "YES\n6\nRRRD", "Wrong length", .explanation = "You have 6" },
  { YARD, "E, SE, E", "Correct directions", "length is 3", .moves = GW_MOVES_KING },
  { YARD, "right down-right right", "Correct directions", "", .moves = GW_MOVES_KING },
  { YARD, "E, SE, E", "Wrong directions", "cuts the corner", .moves = GW_MOVES_DIAGONAL },
  { "S.. ... G.S", "LL", "Correct directions", .explanation = "" },

  { YARD, "4", "Correct length", .explanation = "length 4" },
  { YARD, "5\n", "Correct length", .explanation = "counts the start" },
  { YARD, "\033[1m最短距离：４\033[0m", "Correct length", .explanation = "" },
  { YARD, "Visited 9 cells, path length 4\nTime: 3 ms", "Correct length", .explanation = "" },
  { YARD, "The shortest path from (0, 0) to (1, 3) has 4 moves.", "Correct length",
    .explanation = "" },
  { YARD, "6", "Wrong length", .explanation = "You have 6, but a shortest path has length 4." },
  { YARD, PATH "\nLength: 3", "Wrong length", .explanation = "" },
  { YARD, "20260001\n" PATH, "Correct path", .explanation = "" },
  { YARD, "Visited: 9", "Not marked", .explanation = "" },
  { YARD, "7\n9\n11", "Not marked", .explanation = "" },
  { YARD, "4", "Not marked", "one more than the minimum", .moves = GW_MOVES_KING },
  { YARD, "6", "Not marked", "need not find the minimum", .algorithm = GW_ALGORITHM_DFS },
  { YARD, "cost 3.41", "Correct length", "3.41", .algorithm = GW_ALGORITHM_ASTAR,
    .moves = GW_MOVES_DIAGONAL },
  { "S9G ...", "Moves: 9, cost: 4", "Correct length", "costs 4",
    .algorithm = GW_ALGORITHM_DIJKSTRA },
  { "S9G ...", "10", "Wrong length", "cheapest path costs 4", .algorithm = GW_ALGORITHM_DIJKSTRA },
  { BLOCKED, "3", "Wrong length", .explanation = "there is no path" },
  { BLOCKED, "0", "Not marked", .explanation = "may or may not" },

  { BLOCKED, "-1", "Correct: there is no path", .explanation = "" },
  { BLOCKED, "Path: None", "Correct: there is no path", .explanation = "" },
  { BLOCKED, "[]", "Correct: there is no path", .explanation = "" },
  { BLOCKED, "无路径", "Correct: there is no path", .explanation = "" },
  { BLOCKED, "No path from (0, 0) to (0, 3).", "Correct: there is no path", .explanation = "" },
  { YARD, "NO", "Wrong: there is a path", .explanation = "length 4" },
  { YARD, "None", "Wrong: there is a path", .explanation = "" },
  { YARD, PATH "\nNo path found", "Wrong: there is a path", .explanation = "" },
  { YARD, PATH "\nNone", "Correct path", .explanation = "" },
  { YARD, "-1 = no path\n4", "Correct length", .explanation = "" },

  { YARD, "0 1 2 3\n1 # 3 4\n2 3 4 5", "Correct distance matrix", .explanation = "" },
  { YARD, "dist = [[0, 1, 2, 3], [1, None, 3, 4], [2, 3, None, None]]", "Correct distance matrix",
    .explanation = "" },
  { YARD, "1 2 3 4\n2 0 4 5\n3 4 5 0", "Correct distance matrix",
    .explanation = "counts the start" },
  { YARD, "S123\n1#3G\n2345", "Correct distance matrix", .explanation = "" },
  { BLOCKED, "0 1 99 99\n1 2 99 99\n2 3 99 99", "Correct distance matrix", .explanation = "" },
  { YARD, "0 1 2 3\n1 # 3 4\n2 3 6 5", "Wrong distance matrix",
    .explanation = "(2, 2) the distance 6, but its distance is 4" },
  { YARD, "0 1 2 3\n-1 -1 3 4\n-1 -1 4 5", "Wrong distance matrix",
    .explanation = "leave (1, 0) unreached" },
  { YARD, "0 1 3 5\n2 # 6 8\n4 7 9 10", "Not marked", .explanation = "" },
  { "S. .. .G", "0 1\n1 2\n2 3", "Correct distance matrix", .explanation = "" },
  { "S. .. .G", "0 0\n0 1\n1 1\n2 1", "Correct path", .explanation = "" },

  { YARD, "S***\n.#.G\n....", "Correct drawn path", .explanation = "" },
  { YARD, "2 2 2 0\n0 1 2 2\n0 0 0 0", "Correct drawn path", .explanation = "" },
  { YARD, "S...\n.#.G\n....\n\nS>v \n █>G\n    ", "Correct drawn path", .explanation = "" },
  { YARD, "S***\nx#xG\nxx..", "Correct drawn path", .explanation = "" },
  { YARD, "S...\n*#.G\n****", "Wrong drawn path", .explanation = "at least 6" },
  { YARD, "S***\n.#*G\n....", "Wrong drawn path", .explanation = "without (1, 2)" },
  { "S... .#.G ##..", "S...\n***G\n##..", "Wrong drawn path", .explanation = "at least 6" },
  { YARD, "Sxxx\nx#xG\nxx..", "Not marked", .explanation = "visited cells" },
  { YARD, "S...\n.#.G\n....", "Not marked", .explanation = "" },

  { YARD, "Enter rows: Enter cols: 4", "Correct length", .explanation = "" },
  { YARD, "请输入行数和列数：RRRD", "Correct directions", .explanation = "" },
  { YARD, "Lab 4: shortest path\n6", "Wrong length", .explanation = "You have 6" },
  { YARD, "Solver v1.0\nCase #1: 4", "Correct length", .explanation = "" },
  { YARD, "Minimum number of moves: 4", "Correct length", .explanation = "" },
  { YARD, "4\nNone", "Correct length", .explanation = "" },
  { YARD, "length=4 visited=9", "Correct length", .explanation = "" },
  { YARD, "Path length: 4 moves (5 cells)", "Correct length", .explanation = "" },
  { YARD, "Current distance: 0\nRRRD", "Correct directions", .explanation = "" },
  { YARD, "Path from start to goal: RRRD", "Correct directions", .explanation = "" },
  { YARD, "1. Right\n2. Right\n3. Right\n4. Down", "Correct directions", .explanation = "" },
  { YARD, "The path is RRRD", "Correct directions", .explanation = "" },
  { "S. .G", "Distance from (0, 0) to (1, 1): 2", "Correct length", .explanation = "" },
  { "SG", "Start: (0, 0)\nGoal: (0, 1)\n[(0, 0), (0, 1)]", "Correct path", .explanation = "" },
  { "G S", "Maze (2x1):\nG\nS\nU", "Correct directions", .explanation = "" },
  { "G S", "2 1\nG\nS\nU", "Correct directions", .explanation = "" },
  { "G S", "G\nS", "Not marked", .explanation = "" },
  { ".S .. G.", "1. Down\n2. Down\n3. Left", "Correct directions", .explanation = "" },
  { BLOCKED, "Path: []\nLength: 0", "Correct: there is no path", .explanation = "" },
  { BLOCKED, "Unable to find a path", "Correct: there is no path", .explanation = "" },
  { YARD, "array([[0., 1., 2., 3.],\n [1., inf, 3., 4.],\n [2., 3., 4., 5.]])",
    "Correct distance matrix", .explanation = "" },
  { YARD, "  0 1 2 3\n0 0 1 2 3\n1 1 # 3 4\n2 2 3 4 5", "Correct distance matrix",
    .explanation = "" },
  { YARD, "Row 0: 0 1 2 3\nRow 1: 1 # 3 4\nRow 2: 2 3 6 5", "Wrong distance matrix",
    .explanation = "(2, 2)" },
  { "S.. ..G", "│0│1│2│\n├─┼─┼─┤\n│1│2│3│", "Correct distance matrix", .explanation = "" },
  { YARD, "|S***|\n|.#.G|\n|....|", "Correct drawn path", .explanation = "" },
  { "S.G ...", "🚩👣🏁\n⬜\uFE0F⬜\uFE0F⬜\uFE0F", "Correct drawn path", .explanation = "" },

  { YARD, "(0,0) (0,1) (1,0) (1,3) (2,3) (0,2)", "Not marked",
    "this bidirectional BFS, but other correct forms", .algorithm = GW_ALGORITHM_BIDIRECTIONAL },
  { YARD, "(0,0) (0,1) (0,2) (0,1) (0,3) (1,3)", "Not marked", "this DFS, but other correct forms",
    .algorithm = GW_ALGORITHM_DFS },
  { YARD, "RRDDRU", "Not marked", "this DFS, but other correct forms",
    .algorithm = GW_ALGORITHM_DFS },

  { BLOCKED, "2", "Correct component count", "", .finds_components = true },
  { BLOCKED, "Islands: 3, largest: 6", "Wrong component count", "is 2", .finds_components = true },
  { "S.. ..S", "1", "Correct maximum distance", .explanation = "" },
  { "S.. ...", "Minutes: 2", "Wrong maximum distance", .explanation = "at distance 3" },
};

static GwGradingResult *
grade_answer (GwProblem *problem, const char *answer, GwAnswerKind kind)
{
  g_autoptr (GwBatchGrader) grader =
    gw_batch_grader_new (&(GwGridData){ .problem = problem }, (GwGradingOptions){ .kind = kind });
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_data (answer, -1, nullptr);

  return gw_batch_grader_grade_stream (grader, stream, "");
}

static void
test_verdicts (void)
{
  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++) {
    const Case expected = cases[i];
    g_autoptr (GwProblem) base = gw_test_problem (expected.drawing, expected.algorithm, "RDLU");
    GwSearchConfig config = base->config;

    config.moves = expected.moves;
    config.finds_components = expected.finds_components;

    g_autoptr (GwProblem) problem = gw_edit_set_config (base, config);
    g_autoptr (GwGradingResult) result =
      grade_answer (problem, expected.answer, GW_ANSWER_KIND_ANY);

    if (!g_str_equal (result->verdict, expected.verdict) ||
        strstr (result->explanation, expected.explanation) == nullptr) {
      g_test_message ("%s: expected %s, got %s. %s", expected.answer, expected.verdict,
                      result->verdict, result->explanation);
      g_test_fail ();
    }
  }
}

/* Returns the distance of @row from the S in @column, which has a symbol for each row, or -1. */
static int
get_distance (const char *column, int row)
{
  const int start = (int) strcspn (column, "S");
  const int distance = abs (row - start);

  return memchr (column + MIN (row, start), '#', (size_t) distance + 1) != nullptr ? -1 : distance;
}

/* Grades the distance matrix of @column without and with row indices from 0 and 1, and with the
 * goal's distance nowhere, before it and after it. */
static void
check_column_matrices (const char *column)
{
  const int length = get_distance (column, (int) strcspn (column, "G"));
  g_autoptr (GString) drawing = g_string_new (nullptr);

  for (const char *at = column; *at != '\0'; at++)
    g_string_append_printf (drawing, at == column ? "%c" : " %c", *at);

  g_autoptr (GwProblem) problem = gw_test_problem (drawing->str, GW_ALGORITHM_BFS, "RDLU");

  for (int variant = 0; variant < 18; variant++) {
    const int first_index = variant % 3 - 1;
    const int length_position = variant / 3 % 3;
    const GwAnswerKind kind = variant < 9 ? GW_ANSWER_KIND_ANY : GW_ANSWER_KIND_DISTANCES;
    g_autoptr (GString) answer = g_string_new (nullptr);

    if (length_position == 1)
      g_string_append_printf (answer, "%d\n", length);
    for (int row = 0; column[row] != '\0'; row++) {
      if (first_index >= 0)
        g_string_append_printf (answer, "%d ", first_index + row);
      g_string_append_printf (answer, "%d\n", get_distance (column, row));
    }
    if (length_position == 2)
      g_string_append_printf (answer, "%d\n", length);

    g_autoptr (GwGradingResult) result = grade_answer (problem, answer->str, kind);

    if (result->grade != GW_GRADE_CORRECT) {
      g_test_message ("%s, variant %d: %s. %s", column, variant, result->verdict,
                      result->explanation);
      g_test_fail ();
    }
  }
}

static void
test_one_column_matrices (void)
{
  for (int row_count = 2; row_count <= 6; row_count++) {
    for (int code = 0; code < 1 << 2 * row_count; code++) {
      char column[7] = {};

      for (int row = 0; row < row_count; row++)
        column[row] = ".#SG"[code >> 2 * row & 3];
      if (g_regex_match_simple ("^[.#]*(S[.#]*G|G[.#]*S)[.#]*$", column, 0, 0))
        check_column_matrices (column);
    }
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  g_test_add_func ("/answer-kinds/verdicts", test_verdicts);
  g_test_add_func ("/answer-kinds/one-column-matrices", test_one_column_matrices);
  return g_test_run ();
}
