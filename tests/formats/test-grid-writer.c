#include "formats/gw-grid-file.h"
#include "formats/gw-grid-writer.h"
#include "gw-test-support.h"

#include <string.h>

static void
assert_text (const char *drawing, GwGridFormat format, const char *expected)
{
  g_auto (GwGridData) grid_data = { .problem =
                                      gw_test_problem (drawing, GW_ALGORITHM_BFS, "RDLU") };
  g_autoptr (GBytes) text = gw_grid_write (&grid_data, format, GW_TARGET_CLIPBOARD);

  g_assert_cmpmem (g_bytes_get_data (text, nullptr), g_bytes_get_size (text), expected,
                   strlen (expected));
}

static void
test_texts (void)
{
  assert_text ("S3# #.G", GW_FORMAT_DRAWING, "S3#\n#.G\n");
  assert_text ("S3# #.G", GW_FORMAT_CSV, "S,3,#\n#,.,G\n");
  assert_text ("S3# #.G", GW_FORMAT_MAP, "type octile\nheight 2\nwidth 3\nmap\n..@\n@..\n");
  assert_text ("S# .G", GW_FORMAT_LUA,
               "-- S is the start, G is a goal, # is a wall and a dot is floor.\n"
               "grid = {\n    {'S', '#'},\n    {'.', 'G'},\n}\n");
}

static void
test_java_file (void)
{
  g_auto (GwGridData) grid_data = { .problem = gw_test_problem ("SG", GW_ALGORITHM_BFS, "RDLU") };
  g_autoptr (GBytes) text = gw_grid_write (&grid_data, GW_FORMAT_JAVA, GW_TARGET_FILE);

  g_assert_nonnull (g_strstr_len (g_bytes_get_data (text, nullptr),
                                  (gssize) g_bytes_get_size (text), "\nstatic char[][] grid = {"));
}

static GwProblem *
make_problem (GRand *rand)
{
  static const int32_t max_costs[] = { 1, 3, 9, 30, GW_MAX_CELL_COST };
  const int32_t max_cost = max_costs[g_rand_int_range (rand, 0, G_N_ELEMENTS (max_costs))];
  const int32_t row_count = g_rand_int_range (rand, 1, 7);
  const int32_t column_count = g_rand_int_range (rand, 1, 9);
  const double wall_fraction = g_rand_int_range (rand, 0, 3) * 0.4;
  const uint32_t n_goals = (uint32_t) g_rand_int_range (rand, 0, 4);
  g_autoptr (GwGrid) grid = gw_grid_new (row_count, column_count);
  GwSearchConfig config = GW_SEARCH_CONFIG_DEFAULT;
  GwCell endpoints[4];

  for (int32_t i = 0; i < row_count * column_count; i++)
    gw_grid_set_cost (grid, (GwCell){ i / column_count, i % column_count },
                      g_rand_double (rand) < wall_fraction
                        ? GW_WALL
                        : (uint16_t) g_rand_int_range (rand, 1, max_cost + 1));
  for (size_t i = 0; i < G_N_ELEMENTS (endpoints); i++) {
    endpoints[i].row = g_rand_int_range (rand, 0, row_count);
    endpoints[i].column = g_rand_int_range (rand, 0, column_count);
    if (!gw_grid_is_open (grid, endpoints[i]) || g_rand_int_range (rand, 0, 4) > 0)
      gw_grid_set_cost (grid, endpoints[i], GW_FLOOR);
  }
  config.moves = g_rand_int_range (rand, 0, 4) == 0 ? GW_MOVES_DIAGONAL : GW_MOVES_ORTHOGONAL;
  return gw_problem_new (grid, endpoints[0], &endpoints[1], n_goals, config);
}

static bool
contains_text (const char *losses, const char *part)
{
  return losses != nullptr && strstr (losses, part) != nullptr;
}

static void
assert_cell_kept (const GwProblem *before, const GwProblem *after, GwCell cell, const char *losses)
{
  const bool is_start = gw_problem_is_start (before, cell);
  const bool is_goal = gw_problem_is_goal (before, cell);

  g_assert_cmpint (gw_grid_is_open (before->grid, cell), ==, gw_grid_is_open (after->grid, cell));
  if (gw_grid_get_cost (before->grid, cell) != gw_grid_get_cost (after->grid, cell))
    g_assert_true (contains_text (losses, "the costs") ||
                   (is_start && contains_text (losses, "the cost under the start")) ||
                   (is_goal && contains_text (losses, "the cost under a goal")));
  if (is_goal != gw_problem_is_goal (after, cell))
    g_assert_true (contains_text (losses, ": the start, the goal") ||
                   (is_start && contains_text (losses, "the goal under the start")));
}

static void
assert_round_trip (const GwGridData *grid_data, GwGridFormat format, GwExportTarget target)
{
  static const char *const no_goals[] = { "none", nullptr };
  const GwProblem *before = grid_data->problem;
  g_autoptr (GBytes) text = gw_grid_write (grid_data, format, target);
  g_autofree char *losses = gw_grid_describe_losses (grid_data, format);
  g_autofree char *start =
    g_strdup_printf ("%d,%d", before->starts[0].row, before->starts[0].column);
  const GwReadOptions endpoints = { .starts = (const char *const[]){ start, nullptr },
                                    .goals = no_goals };
  g_autofree char *name = g_strndup (g_bytes_get_data (text, nullptr), g_bytes_get_size (text));
  g_auto (GwLoadResult) load_result = {};
  g_autoptr (GError) error = nullptr;
  const GwProblem *after;

  gw_grid_file_parse (text, name, contains_text (losses, ": the start") ? &endpoints : nullptr,
                      &load_result, &error);
  g_assert_no_error (error);
  after = load_result.data.problem;
  if (after->grid->row_count != before->grid->row_count ||
      after->grid->column_count != before->grid->column_count)
    g_error ("This came back in another size:\n%s", name);

  gw_assert_cell (after->starts[0], before->starts[0].row, before->starts[0].column);
  for (int32_t i = 0; i < before->grid->row_count * before->grid->column_count; i++)
    assert_cell_kept (before, after,
                      (GwCell){ i / before->grid->column_count, i % before->grid->column_count },
                      losses);
  g_assert_cmpint (contains_text (losses, "rules"), ==,
                   !gw_search_config_equal (&before->config, &after->config));
  g_assert_cmpint (contains_text (losses, "numbered"), ==,
                   grid_data->coordinates != load_result.data.coordinates);
  if (format != GW_FORMAT_MAP && !contains_text (losses, "numbered"))
    g_assert_cmpint (losses == nullptr, ==, gw_problem_equal (before, after));
}

static void
test_round_trips (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (6);

  for (int i = 0; i < (g_test_thorough () ? 3000 : 200); i++) {
    g_auto (GwGridData) grid_data = {
      .problem = make_problem (rand),
      .coordinates = i % 7 == 0 ? GW_COORDINATES_XY1 : GW_COORDINATES_RC0,
    };

    for (int format = 0; format < GW_N_GRID_FORMATS; format++)
      assert_round_trip (&grid_data, (GwGridFormat) format,
                         i % 2 ? GW_TARGET_FILE : GW_TARGET_CLIPBOARD);
  }
}

static void
test_several_starts (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (17);

  for (int i = 0; i < 200; i++) {
    g_auto (GwGridData) grid_data = { .problem = gw_test_random_variant (rand, 8) };
    const GwProblem *before = grid_data.problem;

    for (int format = 0; format < GW_N_GRID_FORMATS; format++) {
      g_autoptr (GBytes) text = gw_grid_write (&grid_data, (GwGridFormat) format, GW_TARGET_FILE);
      g_autofree char *name = g_strndup (g_bytes_get_data (text, nullptr), g_bytes_get_size (text));
      g_auto (GwLoadResult) load_result = {};
      g_autoptr (GError) error = nullptr;

      if (format == GW_FORMAT_MAP || before->n_starts < 2)
        continue;
      gw_grid_file_parse (text, name, nullptr, &load_result, &error);
      g_assert_no_error (error);
      g_assert_cmpmem (load_result.data.problem->sorted_starts,
                       load_result.data.problem->n_starts * sizeof (GwCell), before->sorted_starts,
                       before->n_starts * sizeof (GwCell));
    }
  }
}

/* In quotes, such a cost looks like a row of a drawing. */
static void
test_costs_with_binary_digits (void)
{
  static const uint16_t costs[] = { 10, 100, 101, 110, 1000, 1111 };

  for (size_t i = 0; i < G_N_ELEMENTS (costs); i++) {
    g_auto (GwGridData) grid_data = {};
    g_autoptr (GwGrid) grid = gw_grid_new (2, 3);

    for (int32_t cell = 1; cell < 6; cell++)
      gw_grid_set_cost (grid, (GwCell){ cell / 3, cell % 3 }, costs[i]);
    grid_data.problem =
      gw_problem_new (grid, (GwCell){ 0, 0 }, nullptr, 0, GW_SEARCH_CONFIG_DEFAULT);
    for (int format = 0; format < GW_N_GRID_FORMATS; format++)
      assert_round_trip (&grid_data, (GwGridFormat) format, GW_TARGET_CLIPBOARD);
  }
}

static void
test_notes (void)
{
  g_auto (GwGridData) grid_data = {
    .problem = gw_test_problem ("S.G", GW_ALGORITHM_BFS, "RDLU"),
    .lesson = gw_lesson_begin_editing (nullptr),
  };
  g_autofree char *losses = nullptr;

  gw_lesson_set_title (grid_data.lesson, "A corridor");
  losses = gw_grid_describe_losses (&grid_data, GW_FORMAT_CSV);
  g_assert_cmpstr (losses, ==, "This format leaves out: the title and notes.");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  g_test_add_func ("/grid-writer/texts", test_texts);
  g_test_add_func ("/grid-writer/round-trips", test_round_trips);
  g_test_add_func ("/grid-writer/several-starts", test_several_starts);
  g_test_add_func ("/grid-writer/java-file", test_java_file);
  g_test_add_func ("/grid-writer/notes", test_notes);
  g_test_add_func ("/grid-writer/costs-with-binary-digits", test_costs_with_binary_digits);
  return g_test_run ();
}
