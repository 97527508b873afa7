#include "base/gw-locale.h"
#include "formats/gw-grid-file.h"
#include "formats/gw-movingai-scenarios.h"
#include "gw-test-support.h"

#include <string.h>

#define HEADER "type octile\nheight 2\nwidth 4\nmap\n"
#define LIST(...) ((const char *const[]){ __VA_ARGS__, nullptr })

typedef struct {
  const char *text;
  const char *expected; /* A drawing, or a part of the message. */
} Case;

static const GwReadOptions fill_options = { .fills_missing_endpoints = true };

static bool
parse_map (const char *text, const GwReadOptions *options, GwLoadResult *load_result,
           GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return gw_grid_file_parse (bytes, "input", options, load_result, error);
}

static void
check_map (const char *text, const GwReadOptions *options, const char *drawing)
{
  g_auto (GwLoadResult) load_result = {};
  g_autoptr (GError) error = nullptr;

  parse_map (text, options, &load_result, &error);
  g_assert_no_error (error);
  gw_assert_drawing (load_result.data.problem, drawing);
  g_assert_false (load_result.data.problem->config.moves == GW_MOVES_DIAGONAL);
  g_assert_false (load_result.is_native);
}

static void
check_message (const GError *error, const char *part)
{
  g_assert_nonnull (error);
  g_test_message ("%s", error->message);
  g_assert_nonnull (strstr (error->message, part));
}

static void
test_maps (void)
{
  static const Case cases[] = {
    { HEADER ".GS.\n@OTW\n", "S..G ####" },
    { "\xef\xbb\xbf\r\nType  Octile\r\nwidth\t4 \r\nheight 2\r\nmap\r\n.gs. \r\n\r\n@otw\r\n\r\n",
      "S..G ####" },
    { "type octile\nheight 3\nwidth 7\nmap\n....@..\n@@@@@..\n.@.@@..", "....#S. #####.. .#.##.G" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    check_map (cases[i].text, &fill_options, cases[i].expected);
  check_map (HEADER ".S?.\nW@..",
             &(GwReadOptions){ .starts = LIST ("0,3"),
                               .goals = LIST ("1,0"),
                               .walls = LIST ("S"),
                               .floors = LIST ("w", "?") },
             ".#.S G#..");
}

static void
test_bad_maps (void)
{
  static const Case cases[] = {
    { HEADER "....\n", "height 2, but the row count is 1." },
    { HEADER "....\n....\n....", "Line 7: the header declares height 2" },
    { HEADER "....\n.....", "Line 6: the header declares width 4, but the row has length 5." },
    { HEADER "....\n..█", "Line 6: “█” is not" },
    { HEADER "@@@@\n@@@@", "Every cell is a wall." },
    { "type octile\nheight 0\nwidth 4\nmap", "Line 2: expected header" },
    { "type octile\nheight 1.5\nwidth 4\nmap",
      "Line 2: the height and the width must be integers." },
    { "type octile\nheight 1\nwidth 4\n....", "Line 4: expected header" },
    { "type octile\nheight 4097\nwidth 4\nmap", "4096 × 4096" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_auto (GwLoadResult) load_result = {};
    g_autoptr (GError) error = nullptr;

    g_assert_false (parse_map (cases[i].text, &fill_options, &load_result, &error));
    check_message (error, cases[i].expected);
  }
}

static GArray *
parse_scenarios (const char *text, GError **error)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_data (text, -1, nullptr);
  g_autoptr (GFile) directory = g_vfs_get_file_for_path (
    g_vfs_get_local (), g_test_get_filename (G_TEST_DIST, "data", nullptr));

  return gw_scenarios_read (stream, "input", directory, error);
}

static void
test_scenarios (void)
{
  g_autoptr (GArray) scenarios =
    parse_scenarios ("\xef\xbb\xbfversion 1.0\r\n\r\n0 yard.map 5 3 0 0 1 0 1\r\n"
                     "7\tC:\\my maps\\yard.map\t5\t3\t4\t0\t0\t1\t5.25\t\r\n",
                     nullptr);
  const GwScenario *second = &g_array_index (scenarios, GwScenario, 1);

  g_assert_cmpuint (scenarios->len, ==, 2);
  g_assert_cmpuint (second->line, ==, 4);
  gw_assert_cell (second->start, 0, 4);
  gw_assert_cell (second->goal, 1, 0);
  g_assert_cmpfloat (second->length, ==, 5.25);
  g_assert_true (second->grid == g_array_index (scenarios, GwScenario, 0).grid);
}

static void
test_bad_scenarios (void)
{
  static const Case cases[] = {
    { "version 2\n0 yard.map 5 3 0 0 1 0 1", "must begin with the line “version 1”" },
    { "version 1\n", "no scenarios" },
    { "version 1\n0 yard.map 5 3 0 0 1 0", "Line 2: Expected 9 fields" },
    { "version 1\n0 yard.map 5 3 0 0.5 1 0 1", "Line 2: Expected 9 fields" },
    { "version 1\n\n0 absent.map 5 3 0 0 1 0 1", "Line 3: The map “absent.map” does not exist" },
    { "version 1\n0 yard.map 3 5 0 0 1 0 1",
      "width 5 and height 3, but the scenario declares 3 and 5" },
    { "version 1\n0 yard.map 5 3 0 0 0 3 1", "x = 0, y = 3 is outside the map" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GError) error = nullptr;

    g_assert_null (parse_scenarios (cases[i].text, &error));
    check_message (error, cases[i].expected);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  gw_locale_init ();
  g_test_add_func ("/moving-ai/maps", test_maps);
  g_test_add_func ("/moving-ai/bad-maps", test_bad_maps);
  g_test_add_func ("/moving-ai/scenarios", test_scenarios);
  g_test_add_func ("/moving-ai/bad-scenarios", test_bad_scenarios);
  return g_test_run ();
}
