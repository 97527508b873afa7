#include "grading/answers/gw-answer-text.h"
#include "grading/answers/gw-cell-scanner.h"
#include "grading/gw-grade-report.h"
#include "grid/gw-problem-edit.h"
#include "gw-test-support.h"

#include <string.h>

static GwScannedCells
read_text (const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (GwProblem) problem = gw_problem_new_blank (13, 13);
  g_autoptr (GwGrader) grader = gw_grader_new (problem, false);
  g_auto (GwAnswerText) normalized = gw_answer_text_create (bytes, grader, (GwGradingOptions){});

  return gw_scan_cells (normalized.bytes, problem->grid);
}

static void
test_spellings (void)
{
  static const char *const spellings[] = {
    "0 12\r\n3 4\r\n",
    "0,12->3,4",
    "0-12 3-4",
    "0.000e+00 1.200e+01\n3.0E0 40e-1",
    "r0c12 r3c4",
    "- 0;12\n- 3;4",
    "\xef\xbb\xbf[0, 12, 3, 4]",
    "Step 1: (0, 12)\nStep 2: (3, 4)\nLength: 1 in 0.25 s :)",
    "deque([((0, 12), 0), ((3, 4), 1)])",
    "[(np.int64(0), np.int64(12)), (np.int64(3), np.int64(4))]",
    "[[ 0 12]\n [ 3  4]]",
    "java.awt.Point[x=0,y=12] Vec2 { x: 3.0, y: 4.0 }",
    "[{\"row\": 0, \"col\": 12},\n{\"row\": 3,\n\"col\": 4}]",
    "1. grid[0][12]\n2. grid[3][4]",
    "1 <0,12> -> 2 <3,4>",
    "第1步：（０，１２）\n第2步：【3、4】",
    "\033[1;32m0 12\033[0m 3 4",
  };

  for (size_t i = 0; i < G_N_ELEMENTS (spellings); i++) {
    g_auto (GwScannedCells) answer = read_text (spellings[i]);
    const GArray *cells =
      answer
        .cells[answer.cells[GW_PAIRING_BRACKETS]->len > 0 ? GW_PAIRING_BRACKETS : GW_PAIRING_LINES];
    const GwParsedCell *items = (const GwParsedCell *) cells->data;

    g_test_message ("spelling %zu", i);
    g_assert_cmpuint (cells->len, ==, 2);
    gw_assert_cell (((GwCell){ items[0].first, items[0].second }), 0, 12);
    gw_assert_cell (((GwCell){ items[1].first, items[1].second }), 3, 4);
  }
}

static GwGradingResult *
grade_text (GwBatchGrader *batch_grader, const char *name, const char *text)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_data (text, -1, nullptr);

  return gw_batch_grader_grade_stream (batch_grader, stream, name);
}

static GwGradingResult *
grade_named_text (const char *name, const char *text, GwGradingOptions options)
{
  g_auto (GwGridData) grid_data = { .problem =
                                      gw_test_problem ("S... .#.G", GW_ALGORITHM_BFS, "RDLU") };
  g_autoptr (GwBatchGrader) batch_grader = gw_batch_grader_new (&grid_data, options);

  return grade_text (batch_grader, name, text);
}

static void
test_ungraded_causes (void)
{
  static const char *const cases[][2] = {
    { "Traceback", "no answer" },
    { "0 0 1 1 2", "odd count" },
    { "0 0\n1 0.5", "Line 2" },
    { "0 99999999999999999999999", "Line 1" },
    { "1: 0 0\n2: 0 1", "threes" },
    { "(0, 0, 0) (0, 1, 1)", "threes" },
    { "\xff\xfe(", "UTF-16" },
    { "0 0 0 0\n0 1 0 0\n", "no answer" },
    { "0 0 # #\n1 2 3 #\n", "threes" },
    { "{(0, 0), (1, 2), (0, 1), (1, 0)}", "not recognised" },
    { "From (0, 0) to (1, 3)", "begins at the start" },
    { "{(0, 0): None, (0, 1): (0, 0), (1, 0): (0, 0)}", "the start" },
    { "(0,0) -> (0,1)\n(0,1) -> (0,2)\n(0,2) -> (0,3)\n(0,3) -> (1,3)", "not recognised" },
    { "[(0,0), (0,1), (0,2), (0,3), (1,0), (1,2), (1,3)]", "not recognised" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GwGradingResult) result = grade_named_text ("", cases[i][0], (GwGradingOptions){});

    g_test_message ("case %zu: %s", i, result->explanation);
    g_assert_cmpint (result->grade, ==, GW_GRADE_UNGRADED);
    g_assert_nonnull (strstr (result->explanation, cases[i][1]));
  }
}

static void
test_conventions (void)
{
  const char *text = "1 1 2 1 3 1 4 1 4 2";
  g_autoptr (GwGradingResult) right = grade_named_text ("", text, (GwGradingOptions){});
  g_autoptr (GwGradingResult) strict =
    grade_named_text ("", text, (GwGradingOptions){ .strict_coordinates = true });
  g_autoptr (GwGradingResult) wrong =
    grade_named_text ("", "1 1\n2 1\n1 2\n2 2", (GwGradingOptions){});

  g_assert_cmpstr (right->verdict, ==, "Correct path");
  g_assert_nonnull (strstr (right->explanation, "read as (x, y) from 1"));
  g_assert_cmpstr (strict->verdict, ==, "Wrong dequeue order at step 1");
  g_assert_cmpuint (wrong->analysis.step, ==, 4);
}

static void
test_report (void)
{
  g_autoptr (GPtrArray) results =
    g_ptr_array_new_with_free_func ((GDestroyNotify) gw_grading_result_unref);
  g_autofree char *csv = nullptr;

  g_ptr_array_add (results,
                   grade_named_text (" =A1;@\"b\"", "(0,0) (0,1) (-1,0)", (GwGradingOptions){}));
  csv = gw_grade_report_write_csv (results);
  g_assert_cmpstr (
    strchr (csv, '\n') + 1, ==,
    "\" '=A1;'@\"\"b\"\"\",\"\",wrong,dequeues,3,,\"At step 3 you have (-1, 0), but "
    "the front of the queue is (1, 0). (-1, 0) is off the grid: test the bounds "
    "before you visit a neighbour. Your list is missing (1, 0), which is added at step "
    "1 as a neighbour of (0, 0). Neighbours are taken in the order right, down, "
    "left, up.\"\r\n");
}

static void
assert_verdict (GwBatchGrader *batch_grader, const char *name, const char *text,
                const char *verdict, const char *summary)
{
  g_autoptr (GwGradingResult) result = grade_text (batch_grader, name, text);

  g_test_message ("%s: %s", name, result->explanation);
  g_assert_cmpstr (result->verdict, ==, verdict);
  g_assert_nonnull (strstr (result->explanation, summary));
}

static void
test_search_path (void)
{
  g_auto (GwGridData) grid_data = { .problem =
                                      gw_test_problem ("S.. .#. G..", GW_ALGORITHM_DFS, "DLUR") };
  g_auto (GwGridData) open = { .problem =
                                 gw_test_problem ("S... .... G...", GW_ALGORITHM_DFS, "RDLU") };
  g_autoptr (GwBatchGrader) ring = gw_batch_grader_new (&grid_data, (GwGradingOptions){});
  g_autoptr (GwBatchGrader) field = gw_batch_grader_new (&open, (GwGradingOptions){});

  assert_verdict (ring, "", "0 0 0 1 0 2 1 2 2 2 2 1 2 0",
                  "Correct path, the one that this search finds",
                  "Its length is 6, and that of the shortest is 2.");
  assert_verdict (ring, "", "2 0 2 1 2 2 1 2 0 2 0 1 0 0",
                  "Correct path, the one that this search finds", "finds");
  assert_verdict (ring, "", "0 0 1 0 2 0", "Correct path", "No path is shorter");
  assert_verdict (field, "", "0 0 0 1 1 1 1 2 2 2 2 1 2 0", "Not marked",
                  "other correct forms exist");
  assert_verdict (field, "", "(0,0) (1,0) (1,1) (1,2) (1,3) (0,3) (0,1)",
                  "Wrong dequeue order at step 3", "top of the stack");
}

#define DEQUEUES "(0,0) (0,1) (1,0) (0,2) (0,3) (1,2) (1,3)"
#define PATH "(0,0) (0,1) (0,2) (0,3) (1,3)"

static void
test_output_formats (void)
{
  static const char *const cases[][3] = {
    { PATH, "Correct path", "No path is shorter" },
    { DEQUEUES "\nPath: " PATH, "Correct dequeue order", "both are correct" },
    { "Path: " PATH "\nOrder: " DEQUEUES, "Correct dequeue order", "both are correct" },
    { PATH " " DEQUEUES, "Correct dequeue order", "both are correct" },
    { DEQUEUES "\n(1,3) (1,2) (0,2) (0,1) (0,0)", "Correct dequeue order", "both are correct" },
    { "Start (0,0) goal (1,3)\n" DEQUEUES, "Correct dequeue order", "heading" },
    { "(0,0) to (1,3)\n" DEQUEUES PATH, "Correct dequeue order", "both are correct" },
    { "Size (2,4)\n" DEQUEUES "\nReached goal (1,3)", "Correct dequeue order", "heading" },
    { "2 4\n0 0 0 0\n0 1 0 0\n0 0\n0 1\n0 2\n0 3\n1 3\nVisited 7, length 4", "Correct path",
      "No path is shorter" },
    { "0 0\n0 1\n0 2\n0 3\n1 3\nReached (1, 3)", "Correct path", "No path is shorter" },
    { "\xc2\xb7\xbe\xb6: " PATH, "Correct path", "No path is shorter" },
    { "pop (0,0)\npush (0,1)\npush (1,0)\npop (0,1)\npush (0,2)\npop (1,0)\npop (0,2)\n"
      "push (0,3)\npush (1,2)\npop (0,3)\npush (1,3)",
      "Correct dequeue order", "first cell of each line" },
    { "Order: " DEQUEUES "\nPath: (0,0) (0,1) (0,2) (1,2) (0,2) (0,3) (1,3)",
      "Wrong path at cell 5", "shortest" },
    { "Path: " PATH "\nOrder: (0,0) (0,1) (0,2) (1,0)", "Wrong dequeue order at step 3", "(1, 0)" },
    { "(0,0) (0,1) (1,0)\n(0,1) (0,2)\n(1,0)\n(0,2) (0,3) (1,2)\n(0,3) (1,3)\n(1,2)\n(1,3)",
      "Correct dequeue order", "first cell of each line" },
    { "(0,1) (0,2) (1,2) (1,3)", "Correct path", "leaves out the start" },
    { "(1,3) (1,2) (0,2) (0,1)", "Correct path", "leaves out the start" },
    { "pop " DEQUEUES
      "\nparent of (1,3) is (0,3)\nparent of (0,3) is (0,2)\nparent of (0,2) is (0,1)",
      "Not marked", "not recognised" },
    { "[(0,0)]\n[(0,0),(0,1)]\n[(0,0),(1,0)]\n[(0,0),(0,1),(0,2)]\n[(0,0),(0,1),(0,2),(0,3)]",
      "Not marked", "not recognised" },
    { "Pushed: (0,0) (1,0) (0,1) (0,2) (1,3) (0,3)\nPath: " PATH, "Correct path", "ignored" },
    { "Path: " PATH "\nFirst visited: (0,0) (0,1) (1,0)", "Not marked", "not recognised" },
    { DEQUEUES "\nPath: [(0,0), (1,3)]", "Not marked", "not recognised" },
    { DEQUEUES "\nFound a path to (1,3)", "Correct dequeue order", "heading" },
    { DEQUEUES "\nPath: (0,1) (0,2) (1,2) (0,3)", "Not marked", "not recognised" },
    { DEQUEUES "\nPath: (0,0) (0,1) (0,2) (0,3)", "Wrong path at cell 5", "stops at (0, 3)" },
    { "Path: (0,0) (0,1) (1,1) (1,2) (1,3)", "Wrong path at cell 3", "is a wall" },
    { "Dequeued: " PATH, "Not marked", "not recognised" },
    { "(0,0)\n(0,1)\n(1,0)\nskip (1,1)\n(0,2)\n(0,3)\n(1,2)\n(1,3)", "Not marked",
      "not recognised" },
    { DEQUEUES "(0,0) (0,2) (1,3)", "Wrong dequeue order at step 8", "At step 8" },
    { "(0,1) (1,0) (0,2) (0,3) (1,2) (1,3)", "Not marked", "from the start" },
  };
  g_auto (GwGridData) grid_data = { .problem =
                                      gw_test_problem ("S... .#.G", GW_ALGORITHM_BFS, "RDLU") };
  g_autoptr (GwBatchGrader) batch_grader = gw_batch_grader_new (&grid_data, (GwGradingOptions){});

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_verdict (batch_grader, "", cases[i][0], cases[i][1], cases[i][2]);
}

static void
test_worksheet_with_mistake (void)
{
  const char *mistaken = "0 0 0 1 1 0 0 2 1 1 1 1 2 0 1 2 1 2 2 1 1 2 2 1 2 1 2 2";
  g_autoptr (GwProblem) right = gw_test_problem ("S.. ... ..G", GW_ALGORITHM_BFS, "RDLU");
  g_auto (GwGridData) grid_data = {};
  g_autoptr (GwBatchGrader) plain = nullptr;
  g_autoptr (GwBatchGrader) paired = nullptr;
  GwProblem template = *right;

  template.config.mistake = GW_MISTAKE_MARK_ON_DEQUEUE;
  grid_data.problem = gw_problem_new_from_template (&template);
  plain = gw_batch_grader_new (&grid_data, (GwGradingOptions){});
  paired = gw_batch_grader_new_for_code (&grid_data, (GwGradingOptions){});
  assert_verdict (paired, "a.txt", mistaken, "Not marked", "Add the code");
  assert_verdict (paired, "a-JBQE8ZT/out.txt", mistaken, "Correct dequeue order",
                  "worksheet asks for");
  assert_verdict (paired, "a-JBQE8ZT.txt", "0 0 0 1 1 0 0 2 1 1 2 0 1 2 2 1 2 2",
                  "Wrong dequeue order at step 6", "worksheet asks for");
  assert_verdict (plain, "", "0 0 0 1 1 0 0 2 1 1 2 0 1 2 2 1 2 2", "Correct dequeue order",
                  "against the correct search");
}

/* Grades the NULL-terminated @texts as one batch. Returns a new array of GwGradingResult. */
static GPtrArray *
grade_batch (const char *const *texts, GwAnswerKind kind)
{
  g_auto (GwGridData) grid_data = { .problem =
                                      gw_test_problem ("S... .#.G", GW_ALGORITHM_BFS, "RDLU") };
  g_autoptr (GwBatchGrader) batch_grader =
    gw_batch_grader_new (&grid_data, (GwGradingOptions){ .kind = kind });
  GPtrArray *results = g_ptr_array_new_with_free_func ((GDestroyNotify) gw_grading_result_unref);

  for (; *texts != nullptr; texts++)
    g_ptr_array_add (results, grade_text (batch_grader, "", *texts));
  gw_batch_grader_finish_batch (batch_grader, results);
  return results;
}

static void
test_batch_kinds (void)
{
  static const struct {
    const char *texts[5];
    GwAnswerKind kind;
    const char *summary;
  } cases[] = {
    { { DEQUEUES, DEQUEUES, PATH },
      GW_ANSWER_KIND_ANY,
      "Dequeue order: 2 correct, 0 wrong · Not marked: 1" },
    { { DEQUEUES, DEQUEUES, PATH },
      GW_ANSWER_KIND_DEQUEUES,
      "Dequeue order: 2 correct, 1 wrong · Not marked: 0" },
    { { DEQUEUES, PATH, PATH },
      GW_ANSWER_KIND_ANY,
      "Dequeue order: 1 correct, 0 wrong · Path: 2 correct, 0 wrong · Not marked: 0" },
    { { DEQUEUES, DEQUEUES "\nPath: " PATH },
      GW_ANSWER_KIND_PATH,
      "Path: 1 correct, 1 wrong · Not marked: 0" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GPtrArray) results = grade_batch (cases[i].texts, cases[i].kind);
    g_autofree char *summary = gw_grade_report_summarize (results);

    g_assert_cmpstr (summary, ==, cases[i].summary);
  }
}

static void
test_stack_summary (void)
{
  const char *column = "0 0\n0 1\n0 2\n0 3\n1 3";
  const char *const batches[][3] = { { column }, { PATH }, { column, column } };

  for (size_t i = 0; i < G_N_ELEMENTS (batches); i++) {
    g_autoptr (GPtrArray) results = grade_batch (batches[i], GW_ANSWER_KIND_ANY);
    const GwGradingResult *result = results->pdata[0];

    g_assert_cmpint (strstr (result->explanation, "stack") != nullptr, ==, i == 0);
  }
}

static void
test_names (void)
{
  g_autoptr (GwGradingResult) gbk =
    grade_named_text ("\xd5\xc5\xc8\xfd/张 (1).txt\n", PATH, (GwGradingOptions){});

  g_assert_cmpstr (gbk->name, ==, "%D5%C5%C8%FD/张 (1).txt%0A");
}

/* Greedy search takes the longer side of the block under this order of ties only. */
static void
test_greedy_path_with_other_ties (void)
{
  g_auto (GwGridData) grid_data = { .problem = gw_test_problem ("S.... ...#. ..##. .#... .#.#G",
                                                                GW_ALGORITHM_GREEDY, "RDLU") };
  g_autoptr (GwBatchGrader) batch_grader = gw_batch_grader_new (&grid_data, (GwGradingOptions){});

  assert_verdict (batch_grader, "",
                  "(0,0) (0,1) (1,1) (1,2) (0,2) (0,3) (0,4) (1,4) (2,4) (3,4) (4,4)",
                  "Correct path, the one that this search finds", "order of ties");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  g_test_add_func ("/batch-grader/spellings", test_spellings);
  g_test_add_func ("/batch-grader/ungraded-causes", test_ungraded_causes);
  g_test_add_func ("/batch-grader/conventions", test_conventions);
  g_test_add_func ("/batch-grader/sheet", test_report);
  g_test_add_func ("/batch-grader/own-path", test_search_path);
  g_test_add_func ("/batch-grader/output-formats", test_output_formats);
  g_test_add_func ("/batch-grader/mistaken-sheet", test_worksheet_with_mistake);
  g_test_add_func ("/batch-grader/batch-kinds", test_batch_kinds);
  g_test_add_func ("/batch-grader/stack-remark", test_stack_summary);
  g_test_add_func ("/batch-grader/names", test_names);
  g_test_add_func ("/batch-grader/greedy-path-with-other-ties", test_greedy_path_with_other_ties);
  return g_test_run ();
}
