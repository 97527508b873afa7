#include "formats/gw-grid-file.h"
#include "formats/gw-native.h"
#include "gw-test-support.h"

#include <glib/gstdio.h>
#include <string.h>

static GFile *
get_version_1 (void)
{
  return g_file_new_for_path (g_test_get_filename (G_TEST_DIST, "data", "version-1.grid", nullptr));
}

static void
test_version_1 (void)
{
  g_autoptr (GFile) file = get_version_1 ();
  g_auto (GwLoadResult) reloaded = {};
  g_autoptr (GBytes) written = nullptr;
  g_auto (GwLoadResult) load_result = {};
  g_autofree char *note = nullptr;
  const GwProblem *problem;

  g_assert_true (gw_grid_file_load (file, nullptr, &load_result, nullptr));
  problem = load_result.data.problem;
  g_assert_true (load_result.is_native);
  gw_assert_cell (problem->starts[0], 0, 1);
  gw_assert_cell (problem->goals[1], 2, 3);
  g_assert_cmpuint (gw_grid_get_cost (problem->grid, problem->starts[0]), ==, 3);
  g_assert_cmpint (problem->config.algorithm, ==, GW_ALGORITHM_ASTAR);
  g_assert_cmpstr (gw_lesson_get_title (load_result.data.lesson), ==, "Round the marsh");

  note = gw_lesson_get_note (load_result.data.lesson, 2, load_result.data.coordinates);
  g_assert_cmpstr (note, ==, "The marsh at (3, 2) costs 25.\nGo round it.");
  g_assert_null (gw_lesson_get_note (load_result.data.lesson, 1, GW_COORDINATES_RC0));

  written = gw_native_write (&load_result.data);
  g_assert_true (gw_grid_file_parse (written, "written", nullptr, &reloaded, nullptr));
  g_assert_cmpint (reloaded.data.problem->config.moves, ==, GW_MOVES_DIAGONAL);
  g_assert_true (gw_problem_equal (reloaded.data.problem, problem));
  g_assert_true (gw_lesson_equal (reloaded.data.lesson, load_result.data.lesson));
}

static void
test_round_trips (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (int i = 0; i < 300; i++) {
    g_auto (GwGridData) grid_data = {
      .problem = gw_test_random_variant (rand, 8),
      .coordinates = (GwCoordinateSystem) (i % GW_N_COORDINATES),
    };
    g_autoptr (GBytes) bytes = nullptr;
    g_auto (GwLoadResult) load_result = {};
    g_autoptr (GError) error = nullptr;

    if (i % 3 == 0 && grid_data.problem->n_starts > 0) {
      g_autoptr (GwProblem) original = grid_data.problem;
      g_autoptr (GwGrid) grid = gw_grid_copy (original->grid);

      gw_grid_set_cost (grid, original->starts[0],
                        (uint16_t) g_rand_int_range (rand, 1, GW_MAX_CELL_COST + 1));
      grid_data.problem = gw_problem_new (grid, original->starts[0], original->goals,
                                          original->n_goals, original->config);
    }
    bytes = gw_native_write (&grid_data);
    gw_grid_file_parse (bytes, "input", nullptr, &load_result, &error);
    g_assert_no_error (error);
    g_assert_true (gw_problem_equal (load_result.data.problem, grid_data.problem));
    g_assert_cmpint (load_result.data.coordinates, ==, grid_data.coordinates);
  }
}

static void
test_invalid_files (void)
{
  static const char *const cases[][2] = {
    { "Version=3\nanother syntax", "version 3" },
    { "Version=2\n[Search]\nStarts=\n[Cells]\n..", "Missing key “Starts”" },
    { "Version=2\n[Search]\nStarts=0,0\nWeight=1.25\n[Cells]\n..", "“1.25” for the key Weight" },
    { "Version=2\n[Search]\nComponents=true\nAlgorithm=astar\n[Cells]\n..",
      "Components=true cannot be combined with Algorithm=astar." },
    { "Version=1\n[Search]\nStart=0,0", "no cells" },
    { "Version=1\nRows=2\n[Search]\nStart=0,0\n[Cells]\n..", "Rows=2" },
    { "Version=1\n[Search]\nStart=0,0\nGoal=0,1\n[Cells]\n..", "Goal" },
    { "Version=1\n[Search]\nStart=0,1\n[Cells]\n.#", "Invalid Start 0,1: cell (0, 1) is a wall." },
    { "Version=1\n[Search]\nStart=0,0\nOrder=RR\n[Cells]\n..", "Order" },
    { "Version=1\n[Search]\nStart=0,0\n[Cells]\n..\n.?", "(1, 1) on line 7" },
    { "Version=1\n[Search]\nStart=0,0\n[Lesson]\nStpe 1=Look\n[Cells]\n..", "Stpe 1" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *text = g_strconcat ("[Gridwave]\n", cases[i][0], nullptr);
    g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
    g_auto (GwLoadResult) load_result = {};
    g_autoptr (GError) error = nullptr;

    g_assert_false (gw_grid_file_parse (bytes, "input", nullptr, &load_result, &error));
    g_assert_nonnull (strstr (error->message, cases[i][1]));
  }
}

static void
test_header_line_limit (void)
{
  for (int n_lines = 100000; n_lines <= 100001; n_lines++) {
    GString *text = g_string_new ("[Gridwave]\nVersion=1\n[Search]\nStart=0,0\n[Lesson]\n");
    g_autoptr (GBytes) bytes = nullptr;
    g_auto (GwLoadResult) load_result = {};
    g_autoptr (GError) error = nullptr;

    for (int line = 6; line <= n_lines; line++)
      g_string_append_printf (text, "Step %d=Look\n", line);
    bytes = g_string_free_to_bytes (g_string_append (text, "[Cells]\n.."));
    g_assert_cmpint (gw_grid_file_parse (bytes, "input", nullptr, &load_result, &error), ==,
                     n_lines == 100000);
    g_assert_true (error == nullptr ||
                   strstr (error->message, "limit of 100,000 lines") != nullptr);
  }
}

static void
test_save (void)
{
  g_autofree char *directory = g_dir_make_tmp (nullptr, nullptr);
  g_autoptr (GFile) file = g_file_new_build_filename (directory, "a.grid", nullptr);
  g_autoptr (GFile) link = g_file_new_build_filename (directory, "link.grid", nullptr);
  g_auto (GwGridData) first = { .problem = gw_test_problem ("S.G", GW_ALGORITHM_BFS, "RDLU") };
  g_auto (GwGridData) second = { .problem = gw_test_problem ("S#G", GW_ALGORITHM_BFS, "RDLU") };
  g_auto (GwLoadResult) before = {};
  g_auto (GwLoadResult) after = {};
  g_autoptr (GError) error = nullptr;
  g_autofree char *etag = nullptr;

  g_assert_true (gw_grid_file_save (file, &first, nullptr, &etag, nullptr));
  g_assert_false (gw_grid_file_save (file, &second, "stale", nullptr, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
  g_assert_true (gw_grid_file_load (file, nullptr, &before, nullptr));
  g_assert_true (gw_problem_equal (before.data.problem, first.problem));
  g_assert_cmpstr (before.etag, ==, etag);

  g_assert_true (g_file_make_symbolic_link (link, "a.grid", nullptr, nullptr));
  g_assert_true (gw_grid_file_save (link, &second, etag, nullptr, nullptr));
  g_assert_true (gw_grid_file_load (file, nullptr, &after, nullptr));
  g_assert_true (gw_problem_equal (after.data.problem, second.problem));

  g_file_delete (link, nullptr, nullptr);
  g_file_delete (file, nullptr, nullptr);
  g_assert_no_errno (g_rmdir (directory));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  g_test_add_func ("/native/version-1", test_version_1);
  g_test_add_func ("/native/round-trips", test_round_trips);
  g_test_add_func ("/native/invalid-files", test_invalid_files);
  g_test_add_func ("/native/header-line-limit", test_header_line_limit);
  g_test_add_func ("/native/save", test_save);
  return g_test_run ();
}
