#include "base/gw-locale.h"
#include "formats/gw-grid-file.h"
#include "formats/text/gw-grid-region-detect.h"
#include "formats/text/gw-import-report.h"
#include "gw-test-support.h"

#include <string.h>

#define LIST(...) ((const char *const[]){ __VA_ARGS__, nullptr })

typedef struct {
  const char *text;
  const char *expected; /* A drawing for gw_test_problem(), or a part of the message. */
  GwReadOptions options;
} Case;

static GwTokenTable *
tokenize_and_format (const char *text)
{
  const GwStringView view = { text, text + strlen (text) };

  return gw_tokenize_text (view, 1, gw_text_syntax_detect (view), nullptr);
}

static void
test_tokenizer (void)
{
  g_autoptr (GwTokenTable) table = tokenize_and_format ("m = [[0, 12],\r\n ['s', 1.0,]]");
  const GwSymbol expected[] = { 0, 12, GW_SYMBOL ('S'), 1 };

  g_assert_cmpint (table->syntax, ==, GW_SYNTAX_BRACKETS);
  g_assert_cmpuint (table->rows->len, ==, 2);
  g_assert_cmpuint (gw_token_table_get_row (table, 1)->line, ==, 2);
  g_assert_cmpmem (table->cells, sizeof expected, expected, sizeof expected);
}

static void
test_region_and_symbol_map (void)
{
  g_autoptr (GwTokenTable) table =
    tokenize_and_format ("Week 2\n2 5\n  %%%%%\n  %P .%\n\nFind the food");
  g_autoptr (GwSymbolMap) symbol_map = nullptr;
  GwGridRegion region;

  g_assert_true (gw_grid_region_detect (table, &(GwReadOptions){}, &region, nullptr));
  g_assert_cmpuint (gw_grid_region_get_row (&region, 0)->line, ==, 3);
  g_assert_cmpint (region.row_count, ==, 2);
  g_assert_cmpint (region.column_count, ==, 5);

  symbol_map = gw_symbol_map_new (&region, &(GwReadOptions){});
  gw_symbol_map_infer (symbol_map, &region);
  g_assert_cmpint (symbol_map->roles[GW_SYMBOL ('%')], ==, GW_ROLE_WALL);
  g_assert_cmpint (symbol_map->roles[GW_SYMBOL ('.')], ==, GW_ROLE_GOAL);
}

static bool
parse_text (const Case *input, GwLoadResult *load_result, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (input->text, strlen (input->text));

  return gw_grid_file_parse (bytes, "input", &input->options, load_result, error);
}

static void
assert_parse_result (const Case *input)
{
  g_autoptr (GwProblem) expected = gw_test_problem (input->expected, GW_ALGORITHM_BFS, "RDLU");
  g_auto (GwLoadResult) load_result = {};
  g_autoptr (GError) error = nullptr;

  if (!parse_text (input, &load_result, &error) ||
      !gw_problem_equal (load_result.data.problem, expected)) {
    g_test_message ("%s\n=> %s", input->text,
                    error != nullptr ? error->message : load_result.summary);
    g_test_fail ();
  }
}

static void
test_syntax_variants (void)
{
  static const char *const texts[] = {
    "S.#.\n#...\n.#.G",
    "\xef\xbb\xbfs.x.\r\nx...\r\n.x.g\r\n\r\n",
    "A.█.\r█...\r.█.B\r",
    "S.#.\n\n#...\n\n.#.G\n",
    "Maze 1\n3 4\nS.#.  \n#...\n.#.G\nGood luck, and have fun!\n",
    "S # \n#   \n # G\n",
    "S #\n#\n # G\n",
    "Ｓ　＃\n＃\n　＃　Ｇ\n",
    "Boxes, week 2\nS.#.\n#...\n.#.G",
    "S . # .\n# . . .\n. # . G\n",
    "0010\n1000\n0100\n",
    "3 4\n0 0 1 0\n1 0 0 0\n0 1 0 0\n",
    "2,0,1,0,\n1,0,0,0,\n0,1,0,3,\n",
    "My maze;;;\n;;;\n0;0;1;0\n1;0;0;0\n0;1;0;0\n;;;\n",
    "S\t\tX\t\nX\t\t\t\n\tX\t\tG\n",
    "\"0\",\"0\",\"1\",\"0\"\n\"1\",\"0\",\"0\",\"0\"\n\"0\",\"1\",\"0\",\"0\"\n",
    "0.0e+00 0.0 1.0 0.0\n1.0e+00 0.0 0.0 0.0\n0.0e+00 1.0 0.0 0.0\n",
    "int m[3][4] = { /* top */\n {0,0,1,0}, // a [wall]\n {1,0,0,0},\n {0,1,0,0}\n};\n",
    "int m[] = {\n 0,0,1,0,\n 1,0,0,0,\n 0,1,0,0 };\n",
    "m = [\n # [7,7,7,7],\n [0,0,1,0],  # top\n\n [1,0,0,0],\n [0,1,0,0]]\n",
    "$m = array(array(0,0,1,0), array(1,0,0,0), array(0,1,0,0));",
    "m = { [1] = {0,0,1,0}, -- top\n [2] = {1,0,0,0},\n [3] = {0,1,0,0} }",
    "{\"rows\": 3, \"maze\": [[0,0,1,0],[1,0,0,0],[0,1,0,0]], \"name\": \"first\"}",
    "[\n[\n0,\n0,\n1,\n0\n],\n[\n1,\n0,\n0,\n0\n],\n[\n0,\n1,\n0,\n0\n]\n]",
    "[['S',' ','#',' '],['#',' ',' ',' '],[' ','#',' ','G']]",
    "m = [\n  \"S.#.\",\n  \"#...\",\n  \".#.G\",\n]",
    "[\"0010\", \"1000\", \"0100\"]",
    "m = \"\"\"S.#.\n#...\n.#.G\"\"\"\n",
    "[[0. 0. 1. 0.]\n [1. 0. 0. 0.]\n [0. 1. 0. 0.]]",
    "第一题：迷宫\n０，０，１，０\n１，０，０，０\n０，１，０，０\n",
    "m = ［【0、0、1、0】，\n[1，0，0，0]，\n[0，1，0，0]］",
    "[“S.#.”, “#...”, ‘.#.G’]",
    "Maze\n```text\nS.#.\n#...\n.#.G\n```\n",
    "| S | . | # | . |\n|---|---|---|---|\n| # | . | . | . |\n| . | # | . | G |\n",
    "| | | | |\n|-|-|:-:|-|\n|S| |#| |\n|#| | | |\n| |#| |G|\n",
    "| |0|1|2|3|\n|-|-|-|-|-|\n|0|S|.|#|.|\n|1|#|.|.|.|\n|2|.|#|.|G|\n",
    ",A,B,C,D\n1,S,.,#,.\n2,#,.,.,.\n3,.,#,.,G\n",
    ",1,2,3,4\n1,S,,#,\n2,#,,,\n3,,#,,G\n",
    ",0,1,2,3\n0,0,0,1,0\n1,1,0,0,0\n2,0,1,0,0\n",
    "   0  1  2  3\n0  0  0  1  0\n1  1  0  0  0\n2  0  1  0  0\n",
    "A,B,C,D\n0,0,1,0\n1,0,0,0\n0,1,0,0\n",
    "1,S,.,#,.\n2,#,.,.,.\n3,.,#,.,G\n",
    "Maze,,,,\n,,,,\n,1,2,3,4\n1,0,0,1,0\n2,1,0,0,0\n3,0,1,0,0\n,,,,\n",
    "0: S.#.\n1: #...\n2: .#.G\n",
    "1234\nS.#.\n#...\n.#.G\n",
    "  1234\n1 S.#.\n2 #...\n3 .#.G\n",
    " 0123\n0S.#.\n1#...\n2.#.G\n",
    "0,0,1,0\n,,,\n1,0,0,0\n0,1,0,0\n",
    "0,0,1,0\n1,0,0,0\n  \n0,1,0,0\n",
    "Maze;;;\n0;0;1;0\n;;;\n1;0;0;0\n;;;\n0;1;0;0\n",
    "Week 2\nS.#.\n\n#...\n\n.#.G\n",
    "m = [0 0 1 0; 1 0 0 0; 0 1 0 0]",
  };

  for (size_t i = 0; i < G_N_ELEMENTS (texts); i++)
    assert_parse_result (&(Case){ .text = texts[i], .expected = "S.#. #... .#.G" });
}

static void
test_symbol_roles (void)
{
  const Case cases[] = {
    { "S29\n#.G", "S29 #.G", {} },
    { "1,2,4\n4,5,1", "S24 45G", {} },
    { "S.\n#.\n\n..\n#G", "S. #. .. #G", {} },
    { "####\n\n#S #\n# G#\n####", "#### #S.# #.G# ####", {} },
    { ",V1,V2,V3\n1,1,3,4\n2,2,8,4\n3,7,5,1", "S34 284 75G", {} },
    { "1 S.\n2 ..\n3 ..\n4 ..\n5 ..\n6 ..\n7 ..\n8 ..\n9 #.\n10 #G",
      "S. .. .. .. .. .. .. .. #. #G",
      {} },
    { ",1,2\n1,S,#\n2,,G\n3,,", "S# .G ..", {} },
    { "  01\n  00\n  10", "S# .. #G", {} },
    { "  S45\n  G..\n  123", "S45 G.. .23", {} },
    { "1,3,4\n\n2,8,4\n4,5,1", "S34 284 45G", {} },
    { "1,3,4\n2,8,4\n3,5,1", "S34 284 35G", { .headers = GW_HEADERS_NONE } },
    { "#,#,#,\n#,S,#,\n#,,G,", "### #S# #.G", {} },
    { "%%%%%\n%P..%\n%%%%%", "##### #SGG# #####", {} },
    { "#.##\n#..#\n##.#", "#S## #..# ##G#", {} },
    { "# # # #\n# S   #\n# # G #", "#### #S.# ##G#", {} },
    { "2 3\nS.#\n..G", "S.# ..G", {} },
    { "S..\n.#.", "S.. .#.", {} },
    { "0100\n1000\n0000", "S#.. #... ...G", {} },
    { "110\n010\n011", "S.# #.# #.G", { .walls = LIST ("0") } },
    { "110\n010\n011", "S.# #.# #.G", { .floors = LIST ("1") } },
    { "S * W\nW * E", "S.# #.G", { .walls = LIST ("w"), .floors = LIST ("*") } },
    { "+-+-+\n|S  |\n+ + +\n|  G|", "##### #S..# #.#.# #..G#", { .walls = LIST ("+", "-", "|") } },
    { "[[0,-1],[0,0]]", "S# .G", { .walls = LIST ("-1") } },
    { "S.S\n..G",
      "..S ..G",
      { .starts = LIST ("3,1"), .has_coordinates = true, .coordinates = GW_COORDINATES_XY1 } },
    { "S..\n..G", "S.. ...", { .goals = LIST ("none") } },
    { "####\n#..#\n####", "#### #SG# ####", { .fills_missing_endpoints = true } },
    { "G..\n...", "GS. ...", { .fills_missing_endpoints = true } },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_parse_result (&cases[i]);
}

static void
test_thousands (void)
{
  static const char *const texts[] = {
    "2,\"1,200\",3\n4,5,6",
    "2;1 200;3\n4;5;6",
    "2,1\u00a0200,3\n4,5,6",
    "2\t1'200\t3\n4\t5\t6",
  };

  for (size_t i = 0; i < G_N_ELEMENTS (texts); i++) {
    g_auto (GwLoadResult) load_result = {};

    g_assert_true (parse_text (&(Case){ .text = texts[i] }, &load_result, nullptr));
    g_assert_cmpint (load_result.data.problem->grid->column_count, ==, 3);
    g_assert_cmpint (gw_grid_get_cost (load_result.data.problem->grid, (GwCell){ 0, 1 }), ==, 1200);
  }
}

/* Expects GW_ERROR_AMBIGUOUS with @expected in its message, and an import report that the preview
 * can show.
 */
static void
assert_ambiguous (const Case *input)
{
  g_auto (GwLoadResult) load_result = {};
  g_autoptr (GError) error = nullptr;
  GwImportReport report = {};
  Case preview = *input;

  preview.options.report = &report;
  preview.options.fills_missing_endpoints = true;
  preview.options.append_option_hints = true;
  if (parse_text (&preview, &load_result, &error) || error->code != GW_ERROR_AMBIGUOUS ||
      strstr (error->message, input->expected) == nullptr || report.assignment_count == 0 ||
      report.preview == nullptr) {
    g_test_message ("%s\n=> %s", input->text,
                    error != nullptr ? error->message : load_result.summary);
    g_test_fail ();
  }
  gw_import_report_clear (&report);
}

#define ROWS "0 0 1 0\n1 0 0 0\n0 1 0 0\n"
#define ARRAY "[[0,0,1,0],[1,0,0,0],[0,1,0,0]]"

static void
test_stated_endpoints_are_ambiguous (void)
{
  static const char *const cases[][2] = {
    { "3 4\n0010\n1000\n0100\n1 4 3 1\n", "“1, 4” on line 5" },
    { "3 4\n" ROWS "1 1 3 3\n", "“1, 1” on line 5" },
    { "3 4\n1 1 3 3\n" ROWS, "on line 2" },
    { "3 4\n" ROWS "1 1\n3 3\n", "on line 5" },
    { "起点 (2,0) 终点 (0,3)\n" ROWS, "“2, 0” on line 1" },
    { "从第3行第1列走到第1行第4列\n" ROWS, "“3, 1”" },
    { ROWS "Départ : ligne 2, colonne 0\n", "“2, 0” on line 4" },
    { "{\"start\":{\"row\":2,\"col\":0},\"goal\":{\"row\":0,\"col\":3},\"grid\":" ARRAY "}",
      "“2, 0”" },
    { "{\"grid\":" ARRAY ",\r\n\"a\": [\r\n2,\r\n0\r\n]}", "“2, 0” on line 3" },
    { "g = " ARRAY ";\nvar from = new Cell(0, 0);\nvar to = new Cell(0, 3);", "on line 2" },
    { "g = " ARRAY ";\nint x1 = 2, y1 = 0;", "“2, 0”" },
    { "g = [[0,0,1,0], # from (0, 3)\n[1,0,0,0],[0,1,0,0]]", "“0, 3” on line 1" },
    { "g = " ARRAY "\nsolve(g, (2, 3), (0, 0))", "“2, 3”" },
    { "g = " ARRAY "\nsolve(g, (0, 0), (2, 3))\nsolve(g, (1, 1), (2, 3))", "on line 2" },
    { "g = " ARRAY "\nsolve(g, (1, 1), (2, 3))", "“1, 1”" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++) {
    assert_ambiguous (&(Case){ cases[i][0], cases[i][1], {} });
    assert_ambiguous (&(Case){ cases[i][0], "--goal", { .starts = LIST ("2,2") } });
    assert_parse_result (
      &(Case){ cases[i][0], "..#G #... S#..", { .starts = LIST ("2,0"), .goals = LIST ("0,3") } });
  }
  assert_ambiguous (&(Case){ "S..\n...\ntarget (1, 1)", "“1, 1”", {} });
  assert_ambiguous (&(Case){ "5,6,7\n8,9,4\nfrom (1, 0)", "“1, 0”", {} });
  assert_ambiguous (&(Case){ "0 0 0 0 0\n0 1 1 1 0\n1 1 2 1", "“1, 1” on line 3", {} });
  assert_ambiguous (&(Case){ "#####\n#...#\n#####\nfrom (1, 3) to (1, 1)", "“1, 3”", {} });
}

static void
test_long_size_header (void)
{
  static const Case cases[] = {
    { "3 4 1 1 3 4\nS...\n.##.\n...G\n", "S... .##. ...G", {} },
    { "3 4 1 1 3 4\n0000\n0110\n0000\n", "S... .##. ...G", {} },
    { "3 4 1 1 3 4\n" ROWS, "S.#. #... .#.G", {} },
    { "2 11 1 1 29\nS.#........\n..........G\n", "S.#........ ..........G", {} },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_parse_result (&cases[i]);
  assert_ambiguous (&(Case){ "3 4 1 4 3 1\n....\n.##.\n....\n", "“1, 4” on line 1", {} });
  assert_ambiguous (&(Case){ "3 4 1 4 3 1\n0000\n0110\n0000\n", "“1, 4” on line 1", {} });
  assert_ambiguous (&(Case){ "2 6 1 1 2 6\n1 5 1 1 2 1\n3 1 1 9 1 1\n", "size of the grid", {} });
}

static void
test_reversed_endpoint_labels (void)
{
  assert_ambiguous (&(Case){ "goal = (0,0)\nstart = (2,3)\ngrid=" ARRAY, "“0, 0” on line 1", {} });
  assert_parse_result (&(Case){ "start, goal = (0,0), (2,3)\ngrid=" ARRAY, "S.#. #... .#.G", {} });
}

static void
test_inverted_legend (void)
{
  static const char text[] = "# 1 = open, 0 = wall\nS 1 1\n0 0 1\n0 0 G\n";

  assert_ambiguous (&(Case){ text, "--wall '0'", {} });
  assert_ambiguous (&(Case){ ROWS "0 表示墙\n", "--wall '0'", {} });
  assert_parse_result (&(Case){ text, "S.. ##. ##G", { .walls = LIST ("0") } });
  assert_parse_result (&(Case){ "# 0 = open, 1 = wall\nS 0 0\n1 1 0\n1 1 G\n", "S.. ##. ##G", {} });
}

static void
test_default_endpoints_are_confirmed (void)
{
  static const char *const texts[] = {
    "3 4\n" ROWS "1 1 3 4\n",
    "3 4\n0010\n1000\n0100\n0 0\n2 3\n",
    "起点 (0,0) 终点 (2,3)\n" ROWS,
    "{\"start\":{\"x\":0,\"y\":0},\"goal\":{\"x\":3,\"y\":2},\"grid\":" ARRAY "}",
    "g = " ARRAY "\nsolve(g, (0, 0), (2, 3))\nif g[r][c] == 1: d = d + 1",
    "// 0 is floor, 1 is a wall\nint g[3][4] = " ARRAY,
    "g = " ARRAY "\nmoves = [(0, 1), (1, 0), (0, -1), (-1, 0)]",
    "g = [[0,0,1,0], // row 1\n[1,0,0,0], // row 2\n[0,1,0,0]] // row 3",
    "第 2 题。答案写在第 3 页。\n" ROWS,
    "CSC109 week 12, 2026-01-02, version 1.2\n" ROWS,
  };

  for (size_t i = 0; i < G_N_ELEMENTS (texts); i++)
    assert_parse_result (&(Case){ .text = texts[i], .expected = "S.#. #... .#.G" });
  assert_parse_result (&(Case){ "from (1, 1) to (0, 2)\nS..\n..G", "S.. ..G", {} });
  assert_parse_result (&(Case){ "2 3\nS..\n...", "S.. ...", {} });
}

static void
test_headers (void)
{
  const Case cases[] = {
    { "1,2,3\nS,9,G\n5,9,5", "S9G 595", { .headers = GW_HEADERS_ROW } },
    { "1,2,3\nS,9,G\n5,9,5", ".23 S9G 595", { .headers = GW_HEADERS_NONE } },
    { "123\nS9G\n595", "S9G 595", { .headers = GW_HEADERS_ROW } },
    { "0,1,2\n1,9,4\n5,9,1", "S94 59G", { .headers = GW_HEADERS_ROW } },
    { "1,S,9\n2,5,9\n3,5,G", "S9 59 5G", { .headers = GW_HEADERS_COLUMN } },
    { "0,1,2\n1,S,9\n2,5,G", "S9 5G", { .headers = GW_HEADERS_BOTH } },
    { "row,c1,c2\n1,1,3\n2,2,8\n3,7,1", "S3 28 7G", { .headers = GW_HEADERS_BOTH } },
    { "row,c1,c2\n1,1,3\n2,2,8\n3,7,1", "S3 28 7G", { .headers = GW_HEADERS_COLUMN } },
    { "3 2\n1 9\n1 9\n1 1", "S9 .9 .G", { .headers = GW_HEADERS_ROW } },
    { "3 2\nS 9\n1 9\n1 G", "32 S9 .9 .G", { .headers = GW_HEADERS_NONE } },
    { "2 3\n0 1\n0 1\n0 0", "S# .# .G", { .headers = GW_HEADERS_ROW } },
    { "2 3 7\n1 9 5\n5 5 1", "S95 55G", { .headers = GW_HEADERS_ROW } },
    { "S,9,G\n5,9,5\n1,2,3", "S9G 595 .23", { .headers = GW_HEADERS_NONE } },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++) {
    assert_ambiguous (&(Case){ cases[i].text, "--headers", {} });
    assert_parse_result (&cases[i]);
  }
  assert_parse_result (&(Case){ "[[1,2,3],[4,5,1]]", "S23 45G", {} });
}

static void
test_blank_edges (void)
{
  const Case cases[] = {
    { "S,#,G\n#,#,\n,,", "S#G ##.", {} },
    { "{{'S','#','G'},{' ',' ',' '}}", "S#G ...", {} },
    { "[\"   \", \"S#G\"]", "... S#G", {} },
    { "{{'S',' ','#',' '},{' ',' ','#',' '},{' ',' ',' ','F'}}",
      "S.#. ..#. ...G",
      { .goal_symbols = LIST ("F") } },
    { "S,,#,\n,,#,\n,,,F", "S.#. ..#. ...G", { .goal_symbols = LIST ("F") } },
    { "S.#\n..G\n   \n", "S.# ..G", {} },
  };
  const Case ambiguous_cases[] = {
    { "Maze,,,\n,,,\nS,,#,G\n#,,#,", "S.#G #.#.", { .margins = GW_MARGINS_IGNORE } },
    { "S,,#,G\n#,,#,\n,,,", "S.#G #.#. ....", { .margins = GW_MARGINS_FLOOR } },
    { "S,#,G\n,,", "S#G ...", { .margins = GW_MARGINS_FLOOR } },
    { "S,#,G\n,,", "S#G", { .margins = GW_MARGINS_IGNORE } },
    { "   \nS#G\n###", "... S#G ###", { .margins = GW_MARGINS_FLOOR } },
    { "S,,#,\n#,,,\n,#,G,", "S.#. #... .#G.", { .margins = GW_MARGINS_FLOOR } },
    { "S,,#,\n#,,,\n,#,G,", "S.# #.. .#G", { .margins = GW_MARGINS_IGNORE } },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_parse_result (&cases[i]);
  for (size_t i = 0; i < G_N_ELEMENTS (ambiguous_cases); i++) {
    assert_ambiguous (&(Case){ ambiguous_cases[i].text, "--margins", {} });
    assert_parse_result (&ambiguous_cases[i]);
  }
}

static void
test_wall_border (void)
{
  const Case cases[] = {
    { "1111\n1001\n1111", "#### #SG# ####", { .fills_missing_endpoints = true } },
    { "10111\n10001\n10101\n11111",
      "#S### #...# #.#G# #####",
      { .fills_missing_endpoints = true } },
    { "10111\n10001\n11111\n10001\n11101", "#S### #...# ##### #...# ###G#", {} },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_parse_result (&cases[i]);
  assert_ambiguous (&(Case){ "10111\n11111\n11011\n11111\n11101", "--wall 0", {} });
}

static void
test_ghosts_and_dashes (void)
{
  const Case cases[] = {
    { "%%%%%%\n%P G.%\n%%%%%%", "###### #S..G# ######", {} },
    { "%%%%%%%\n%P41o.%\n%%%%%%%", "####### #S...G# #######", {} },
    { "%%%%%\n%P G%\n%%%%%", "##### #S.G# #####", {} },
    { "%%%%%\n%P-.%\n%%%%%", "##### #S.G# #####", {} },
    { "%%%%%%\n%PG .%\n%%%%%%", "###### #S#.G# ######", { .walls = LIST ("G") } },
    { "---@\n@@--\n----", "S..# ##.. ...G", {} },
    { "3 4\n---@\n@@--\n----", "S..# ##.. ...G", {} },
    { "---@\n\n@@--\n----", "S..# ##.. ...G", {} },
    { "[\"---@\", \"@@--\", \"----\"]", "S..# ##.. ...G", {} },
    { "S - #\n# - G", "S.# #.G", {} },
    { "S--G", "S..G", {} },
    { "S-.\n#.G", "S.. #.G", {} },
    { "Maze\n------\nS.#\n..G", "S.# ..G", {} },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_parse_result (&cases[i]);
  assert_ambiguous (&(Case){ "----\nS.#.\n...G", "“-”", {} });
  assert_ambiguous (&(Case){ "5,-,2\n2,3,4", "“-”", {} });
  assert_ambiguous (&(Case){ "+-+-+\n|S G|\n+-+-+", "“-”", { .walls = LIST ("+", "|") } });
}

static void
test_invalid_input (void)
{
  static const char *const cases[][2] = {
    { "S.?\n..G", "“?” at (0, 2) on line 1" },
    { "S.A\n..G", "could mark the start" },
    { "S.E\n..G", "could mark the goal" },
    { "S.#\n*.G", "wall or floor" },
    { "S.O\n..G", "“O”" },
    { "S..#\n...G\n...", "4 on line 1, but 3 on line 3" },
    { "S..# <- the start\n....\n...G", "on line 1" },
    { "0,0,1,0\n0,0,0,0\n0,0", "differ in length" },
    { "[[0,0,1],[0,0,0],[0,0", "differ in length" },
    { "S..\n...\n\xa1\xf6.G", "differ in length" },
    { "S..\n..G\n\n.#.\n...", "two blocks" },
    { "4 3\nS..\n..G", "declares 4 rows" },
    { "110\n010\n011", "1 or 0" },
    { "0,5,2\n7,0,1", "“0”" },
    { "1,10000\n2,3", "9,999" },
    { "1,2.5\n2,3", "must be integers" },
    { "5;1.000\n2;3", "“1.000”" },
    { "12;5;300\n7;1,500;2\n9;40;6", "thousands or have decimals" },
    { "0,0\n1,0\n\n0,1\n0,0", "two blocks" },
    { "S.\n.G\n\nS.\n#G", "two blocks" },
    { "****\n\nS.*.\n...G", "two blocks" },
    { "2024\n\nS.#.\n...G", "two blocks" },
    { "S,#,\n,,\n#,#,G", "two blocks" },
    { "S,,#,\n#,,,\n,#,G,", "floor or a margin" },
    { "0,1,2,3\n0,0,1,0\n1,0,0,0", "labels or cells" },
    { "2,S,.,#\n1,#,.,G\n,1,2,3", "line 3 could be labels" },
    { "S.#\n#.G\n123", "line 3 could be labels" },
    { "row,c1,c2\n1,5,3\n2,2,8\n3,7,1", "labels or cells" },
    { "5,,2\n2,3,4", "a blank" },
    { "{\"cells\": [0,0,1,0,0,0]}", "not divided into rows" },
    { "m = [[0,0,0],[0,0,0],[0,0,0]]\nstart = (0, 2)", "“0, 2”" },
    { "####\n#..#\n####", "No start or goal" },
    { "...\n..G", "No start is marked" },
    { "Bring a pencil.\nWe will look at queues.", "No grid" },
    { "S.#\n\xff.G", "“\ufffd”" },
    { "version 1\n0 a.map 2 1 0 0 1 0 1", "Moving AI scenarios" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_auto (GwLoadResult) load_result = {};
    g_autoptr (GError) error = nullptr;

    if (parse_text (&(Case){ .text = cases[i][0] }, &load_result, &error) ||
        !g_str_has_prefix (error->message, "input: ") ||
        strstr (error->message, cases[i][1]) == nullptr ||
        strstr (error->message, "--") != nullptr) {
      g_test_message ("%s\n=> %s", cases[i][0],
                      error != nullptr ? error->message : load_result.summary);
      g_test_fail ();
    }
  }
}

/* Random input must fail or give a valid problem; gw_problem_new() asserts that. */
static void
test_random_input (void)
{
  static const char alphabet[] = "SG#.. 0011239,,;\t[]\"'x-/*=|A\n\n\n";
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int i = 0; i < 3000; i++) {
    const int32_t length = g_rand_int_range (rand, 1, 24);
    g_auto (GwLoadResult) load_result = {};
    g_autoptr (GError) error = nullptr;
    char text[24] = "";

    for (int32_t index = 0; index < length; index++)
      text[index] = alphabet[g_rand_int_range (rand, 0, sizeof alphabet - 1)];
    parse_text (&(Case){ .text = text, .options.fills_missing_endpoints = i % 2 }, &load_result,
                &error);
    g_assert_true ((load_result.data.problem == nullptr) == (error != nullptr));
  }
}

int
main (int argc, char **argv)
{
  gw_locale_init ();
  g_test_init (&argc, &argv, nullptr);
  g_test_add_func ("/text-reader/tokenizer", test_tokenizer);
  g_test_add_func ("/text-reader/region-and-symbol-map", test_region_and_symbol_map);
  g_test_add_func ("/text-reader/random-input", test_random_input);
  g_test_add_func ("/text-reader/syntax-variants", test_syntax_variants);
  g_test_add_func ("/text-reader/symbol-roles", test_symbol_roles);
  g_test_add_func ("/text-reader/thousands", test_thousands);
  g_test_add_func ("/text-reader/stated-endpoints-are-ambiguous",
                   test_stated_endpoints_are_ambiguous);
  g_test_add_func ("/text-reader/default-endpoints-are-confirmed",
                   test_default_endpoints_are_confirmed);
  g_test_add_func ("/text-reader/long-size-header", test_long_size_header);
  g_test_add_func ("/text-reader/reversed-endpoint-labels", test_reversed_endpoint_labels);
  g_test_add_func ("/text-reader/inverted-legend", test_inverted_legend);
  g_test_add_func ("/text-reader/headers", test_headers);
  g_test_add_func ("/text-reader/blank-edges", test_blank_edges);
  g_test_add_func ("/text-reader/wall-border", test_wall_border);
  g_test_add_func ("/text-reader/ghosts-and-dashes", test_ghosts_and_dashes);
  g_test_add_func ("/text-reader/invalid-input", test_invalid_input);
  return g_test_run ();
}
