/* Runs the real gridwave-cli, in the directory of the test data. */

#include <gio/gio.h>
#include <stdint.h>
#include <string.h>

typedef struct {
  const char *name;
  const char *arguments;
  const char *input;
  int status;
  const char *expected; /* A part of the output or, for status 2, of the message. */
} Case;

static const Case cases[] = {
  { "table", "solve table.txt --order RLDU", "", 0, "8 moves, found after 16 dequeues" },
  { "array", "solve array.txt --json", "", 0,
    "{\"found\":true,\"moves\":8,\"cost\":8,\"path\":[[0,0],[1,0],[2,0],[2,1],[2,2],[2,3],[2,4],[3,"
    "4],[4,4]],\"dequeued\":18," },
  { "picture", "solve - --coordinates xy1", "S.#\n#.G", 0, "    1 2 3\n 1  S ↓ #\n 2  # → G\n" },
  { "lesson", "solve version-1.grid --algorithm bfs", "", 0, "Round the marsh\nBreadth-First" },
  { "no-path", "solve - --json", "S#G", 1, "\"moves\":null,\"cost\":null,\"path\":null" },
  { "flood", "solve - --goal none", "S.G", 0, "There is no goal" },
  { "gave-up", "solve - --mistake no-marks", "S.#G", 1, "Stopped after 100,000" },
  { "trace", "trace - --json", "S.\n.G", 0,
    "{\"step\":1,\"dequeued\":[0,0],\"enqueued\":[[0,1],[1,0]],\"queue\":[[0,1],[1,0]]}\n" },
  { "trace-dijkstra", "trace - --algorithm dijkstra", "S5\n.G", 0,
    "   Priority Queue:\n     (1, 0)  cost 1\n     (0, 1)  cost 5\n" },
  { "trace-greedy", "trace - --algorithm greedy", "S5\n.G", 0, "(0, 1)  h 1\n     (1, 0)  h 1\n" },
  { "trace-astar", "trace - --algorithm astar", "S5\n.G", 0, "(0, 1)  f 6 = cost 5 + h 1\n" },
  { "trace-improved", "trace - --algorithm dijkstra --diagonal", "S.\n.9", 0,
    "(1, 1)  cost 10 [improved]\n" },
  { "trace-moved-up", "trace - --algorithm dfs", "S.\n..", 0, "Stack: (1, 0) [moved up]\n" },
  { "trace-notes", "trace version-1.grid", "", 0,
    "  > The marsh at (3, 2) costs 25.\n   > Go round it.\n3  " },
  { "trace-outdated-notes", "trace version-1.grid --order RDLU --steps 0", "", 0,
    "\n     (2, 1)  f 2.41 = cost 0 + h 2.41\n\nStopped" },
  { "trace-no-path", "trace -", "S#G", 1, "Queue: empty" },
  { "trace-cut-short", "trace - --steps 1", "S.#G", 0, "Stopped after 1 dequeue" },
  { "check", "check class/7KQ2MX.grid - --json", "2 2 2 1 2 0 1 0 0 0", 0,
    "\"correct\":true,\"mistake\":null,\"step\":null,\"kind\":\"path\"" },
  { "check-order", "check --order RDLU --coordinates=rc0 class/7KQ2MX.grid class/first-7kq2mx.txt",
    "", 1, "At step 2 you have (1, 0), but the front of the queue is (0, 1)." },
  { "check-codes", "check class class/first-7kq2mx.txt class/second-3HD9WTB.txt --csv", "", 1,
    "\"3HD9WTB\",wrong,dequeues,3,start-unmarked," },
  { "check-no-answer", "check array.txt", "", 2, "Missing ANSWER" },
  { "check-option", "check class class/first-7kq2mx.txt --algorithm x", "", 2, "takes one of" },
  { "help", "trace --help", "", 0, "gridwave-cli trace maze.txt" },
  { "no-command", "dance", "", 2, "Unknown command “dance”" },
  { "no-file", "solve", "", 2, "Missing FILE" },
  { "missing-file", "solve absent.txt", "", 2, "absent.txt: The file does not exist." },
  { "symbol", "solve -", "S?G", 2, "Use --wall '?' or --floor '?'." },
  { "start-in-wall", "solve - --start 0,1", "S#G", 2,
    "Invalid --start 0,1: cell (0, 1) is a wall." },
  { "order", "solve - --order RRLU", "S.G", 2, "each once" },
  { "mistake", "solve - --algorithm dfs --mistake stack", "S.G", 2,
    "requires --algorithm bfs, but the algorithm is dfs" },
  { "steps", "trace - --steps -1", "S.G", 2, "--steps must be an integer" },
  { "map-asks", "solve yard.map", "", 2, "Use --start R,C and --goal R,C." },
  { "map", "solve yard.map --start 0,0 --goal 2,3 --json", "", 0, "\"moves\":5,\"cost\":5," },
  { "scenarios", "scenarios yard.map.scen", "", 0, "agree with the published ones: 3 of 3." },
  { "scenarios-json", "scenarios yard.map.scen --json", "", 0, "{\"cost\":3,\"dequeued\":4," },
  { "scenarios-wrong", "scenarios -", "version 1\n0 yard.map 5 3 0 0 3 0 3.02", 1,
    "Line 2: the length is 3, but 3.02 is published." },
  { "scenarios-skipped", "scenarios -",
    "version 1\n0 yard.map 5 3 2 1 1 0 1\n0 yard.map 5 3 0 0 3 0 3\n0 yard.map 5 3 0 0 1 1 2", 0,
    "ones: 1 of 1.\nScenarios skipped for an endpoint on a wall or water: 2.\n" },
  { "scenarios-skipped-json", "scenarios - --json", "version 1\n0 yard.map 5 3 2 1 1 0 1", 0,
    "{\"cost\":null,\"dequeued\":0,\"seconds\":0,\"line\":2,\"published\":1,\"agrees\":null,"
    "\"skipped\":true}\n" },
  { "scenarios-bad", "scenarios -", "version 1\n0 yard.map 5 3", 2, "standard input: Line 2: " },
  { "generate", "generate maze --size 1x3 --seed 1", "", 0, "[Cells]\n...\n" },
  { "generate-no-kind", "generate", "", 2, "Missing KIND" },
  { "generate-kind", "generate caves", "", 2, "one of maze, loops, scatter, rooms, terrain" },
  { "generate-size", "generate maze --size 4097x1", "", 2, "from 1x1 to 4096x4096" },
  { "generate-output", "generate maze --output absent/a.txt", "", 2, "ends in .grid" },
  { "convert-no-output", "convert -", "S.G", 2, "--output is required" },
  { "convert-format", "convert - --output absent/a.doc", "S.G", 2, "one of .txt, .csv" },
  { "convert-no-directory", "convert - --output absent/a.py", "S.G", 2, "absent” does not exist." },
  { "worksheet-no-key", "worksheet --output absent/a.pdf", "", 2, "--key is required" },
  { "worksheet-one-name", "worksheet --output absent/a.pdf --key absent/./a.pdf", "", 2,
    "must be different files" },
  { "worksheet-no-directory", "worksheet --output absent/a.pdf --key absent/b.pdf", "", 2,
    "absent” does not exist." },
  { "worksheet-count", "worksheet --variants 0 --output absent/a.pdf --key absent/b.pdf", "", 2,
    "from 1 to 200" },
  { "worksheet-seed", "worksheet - --seed 1 --output absent/a.pdf --key absent/b.pdf", "S.G", 2,
    "--seed requires --variants" },
  { "worksheet-start", "worksheet --start 1,1", "", 2, "require a FILE" },
  { "snake-seeds", "snake --pilot shortest --size 12x12 --games 2", "", 0,
    "Seed 2: The snake trapped itself. Length 55 of 144, after 532 moves." },
  { "snake-summary", "snake --pilot cycle --size 5x7 --games 300", "", 0,
    "\n\nCycle played 300 games on 5×7: 300 won, 0 died, 0 stalled.\nMean length: 35.0. " },
  { "snake-last-seed", "snake --size 4x4 --seed 4294967294 --games 2", "", 0, "Seed 4294967295: " },
  { "snake-record", "snake --size 4x4 --record --json", "", 0,
    "\"body\":[[2,1],[2,2],[2,3]],\"food\":[[" },
  { "snake-size", "snake --size 65x8", "", 2, "from 4x4 to 64x64" },
  { "snake-length", "snake --size 8x8 --length 8", "", 2, "from 1 to 7" },
  { "snake-handover", "snake --size 6x6 --pilot cycle --handover careful,18 --games 20", "", 0,
    "20 won, 0 died, 0 stalled" },
  { "snake-handover-not-reached", "snake --size 12x12 --seed 2 --handover shortest,56", "", 0,
    "Length 55 of 144, after 532 moves." },
  { "snake-handover-syntax", "snake --handover careful", "", 2, "takes PILOT,LENGTH" },
  { "snake-handover-pilot", "snake --handover lucky,9", "", 2, "--handover PILOT takes one of" },
  { "snake-handover-length", "snake --size 8x8 --handover careful,64", "", 2, "from 5 to 63" },
  { "snake-board", "snake --board - --pilot shortest", "S.#.\n####\n....\n...G", 0,
    "@ # .\n# # # #\n. . . .\n. . . .\n\n@ head   → body   * food   # wall\n"
    "Seed 1: The snake filled the board. Length 2 of 2, after 1 move." },
  { "snake-board-no-walls", "snake --board - --length 2", "S...\n....\n....\n...G", 0,
    "Length 16 of 16" },
  { "snake-board-size", "snake --board table.txt --size 5x5", "", 2, "--board and --size" },
  { "snake-board-length", "snake --board table.txt --length 2", "", 2,
    "--length is 2, but the grid of --board" },
  { "snake-board-pilot", "snake --board table.txt", "", 2, "Perfect needs a board without walls" },
  { "snake-board-handover", "snake --board table.txt --pilot careful --handover cycle,4", "", 2,
    "Choose shortest or careful with --handover." },
  { "snake-pilot", "snake --pilot lucky", "", 2, "one of shortest, careful" },
};

static void
test_command (gconstpointer data)
{
  const Case *test = data;
  g_autofree char *line = g_strconcat ("PROGRAM ", test->arguments, nullptr);
  g_auto (GStrv) argv = g_strsplit (line, " ", -1);
  g_autoptr (GSubprocessLauncher) launcher =
    g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE |
                               G_SUBPROCESS_FLAGS_STDERR_PIPE);
  g_autoptr (GSubprocess) process = nullptr;
  g_autofree char *output = nullptr;
  g_autofree char *messages = nullptr;

  g_free (argv[0]);
  argv[0] = g_strdup (GW_CLI);
  g_subprocess_launcher_set_cwd (launcher, g_test_get_filename (G_TEST_DIST, "data", nullptr));
  process = g_subprocess_launcher_spawnv (launcher, (const char *const *) argv, nullptr);
  g_assert_true (
    g_subprocess_communicate_utf8 (process, test->input, nullptr, &output, &messages, nullptr));

  g_test_message ("%s%s", output, messages);
  g_assert_cmpint (g_subprocess_get_exit_status (process), ==, test->status);
  g_assert_nonnull (strstr (test->status == 2 ? messages : output, test->expected));
  if (test->status == 2)
    g_assert_cmpstr (output, ==, "");
}

static char *
play_snake (const char *size, uint32_t seed, uint32_t n_games)
{
  g_autofree char *program = g_shell_quote (GW_CLI);
  g_autofree char *line = g_strdup_printf (
    "%s snake --pilot shortest --size %s --seed %u --games %u", program, size, seed, n_games);
  char *output = nullptr;

  g_assert_true (g_spawn_command_line_sync (line, &output, nullptr, nullptr, nullptr));
  return output;
}

static void
test_games_come_in_seed_order (gconstpointer size)
{
  const uint32_t n_games = 301;
  g_autofree char *batch_output = play_snake (size, 0, n_games);
  g_autofree char *single_output = play_snake (size, n_games - 1, 1);
  g_auto (GStrv) lines = g_strsplit (batch_output, "\n", -1);

  for (uint32_t seed = 0; seed < n_games; seed++) {
    g_autofree char *start = g_strdup_printf ("Seed %u: ", seed);

    g_assert_true (g_str_has_prefix (lines[seed], start));
  }
  g_assert_nonnull (strstr (single_output, lines[n_games - 1]));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *path = g_strconcat ("/commands/", cases[i].name, nullptr);

    g_test_add_data_func (path, &cases[i], test_command);
  }
  g_test_add_data_func ("/commands/snake-order-small", "6x6", test_games_come_in_seed_order);
  g_test_add_data_func ("/commands/snake-order-large", "13x13", test_games_come_in_seed_order);
  return g_test_run ();
}
