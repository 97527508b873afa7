#include "snake/playback/gw-race.h"
#include "snake/playback/gw-snake-player.h"

static const GwGameSetup SETUP = { 5, 5, 3, .seed = 1 };

/* Runs the shell @script on a board whose head is at (2, 1) and whose food is at (0, 0). */
static GwRoute *
request_route (const char *script, GwBoard *board)
{
  const GwProgram program = {
    .command = { (const char *[]){ "sh", "-c", script, nullptr }, .timeout_seconds = 20 },
    .input_format = GW_INPUT_FORMAT_DEFAULT,
  };

  gw_board_init (board, 5, 5, 4);
  board->food = gw_grid_cell_to_index (&board->shape, (GwCell){ 0, 0 });
  return gw_route_request (&program, board, nullptr);
}

static void
test_reads_any_legal_path (void)
{
  static const struct {
    const char *output;
    const char *expected_moves;
  } cases[] = {
    { "UUL", "UUL" },
    { "URULL", "URULL" },
    { "Length: 5\nup right up left left", "URULL" },
    { "(2,1) (2,0) (1,0) (0,0)", "LUU" },
    { "(0,0) (0,1) (0,2) (1,2) (1,1) (2,1)", "URULL" },
    { "5\n2 3\n2 2\n3 2\n3 1\n2 1\n1 1", "URULL" },
    { "(1,1) (1,2) (0,2) (0,1) (0,0)", "URULL" },
    { "Visited: (2,1) (1,1) (2,0) (3,1) (0,1) (1,0) (0,0)\nPath: (2,1) (1,1) (0,1) (0,0)", "UUL" },
    { "Visited: (2,1) (1,1) (2,0) (3,1) (0,1) (1,0) (0,0)\nMoves: LUU", "LUU" },
    { "No path", "" },
    { "-1", "" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *script = g_strdup_printf ("echo '%s'", cases[i].output);
    g_autoptr (GString) moves = g_string_new (nullptr);
    GwBoard board;
    g_autoptr (GwRoute) route = request_route (script, &board);

    g_assert_cmpstr (route->trial->input, ==, "5 5\nG....\n.....\n.S###\n.....\n.....\n");
    g_assert_cmpstr (route->explanation, ==, nullptr);
    for (uint32_t j = 0; route->path != nullptr && j < route->path->move_count; j++)
      g_string_append_c (moves, gw_direction_get_letter (gw_board_get_direction (
                                  &board, route->path->cells[j], route->path->cells[j + 1])));
    g_assert_cmpstr (moves->str, ==, cases[i].expected_moves);
  }
}

static void
test_reports_cause (void)
{
  static const struct {
    const char *script;
    GwFailureCause expected_cause;
  } cases[] = {
    { "echo UUL; exit 3", GW_FAILURE_CRASH },
    { "echo UU", GW_FAILURE_WRONG_ANSWER },
    { "echo RUULL", GW_FAILURE_WRONG_ANSWER },
    { "echo '(2,1) (0,1) (0,0)'", GW_FAILURE_WRONG_ANSWER },
    { "echo 3", GW_FAILURE_UNREADABLE },
    { "true", GW_FAILURE_UNREADABLE },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++) {
    GwBoard board;
    g_autoptr (GwRoute) route = request_route (cases[i].script, &board);

    g_assert_null (route->path);
    g_assert_cmpint (route->cause, ==, cases[i].expected_cause);
  }
}

static GwPreparedProgram *
create_program (const char *command)
{
  return gw_prepared_program_new (&(GwProgramSpec){ .run_command = command,
                                                    .input_format = GW_INPUT_FORMAT_DEFAULT,
                                                    .timeout_seconds = 600 },
                                  nullptr);
}

static void
wait_for_runner (const GwRouteRunner *runner)
{
  while (runner->cancellable != nullptr)
    g_main_context_iteration (nullptr, TRUE);
}

static void
test_player_waits_and_undoes (void)
{
  g_autoptr (GwPreparedProgram) program = create_program ("echo No path");
  g_autoptr (GwSnakePlayer) player = gw_snake_player_new (g_get_monotonic_time, 1);
  const GwSnakeSession *session = gw_snake_player_get_session (player);

  gw_snake_player_set_pilot (player, true, GW_PILOT_PROGRAM);
  g_assert_cmpint (session->kind, ==, GW_PILOT_SHORTEST);

  gw_snake_player_set_program (player, program);
  gw_snake_player_step (player);
  g_assert_cmpuint (session->game.move_count, ==, 0);
  wait_for_runner (&session->route_runner);
  g_assert_cmpuint (session->game.move_count, ==, 1);

  gw_snake_player_undo_move (player);
  wait_for_runner (&session->route_runner);
  g_assert_cmpuint (session->game.move_count, ==, 0);
  g_assert_cmpint (session->plan->reason, ==, GW_REASON_ANY_OPEN_CELL);
}

static void
test_failure_pauses_player (void)
{
  g_autoptr (GwPreparedProgram) program = create_program ("false");
  g_autoptr (GwSnakePlayer) player = gw_snake_player_new (g_get_monotonic_time, 1);
  const GwRouteRunner *runner = &gw_snake_player_get_session (player)->route_runner;

  gw_snake_player_set_program (player, program);
  for (int i = 0; i < 2; i++) {
    gw_snake_player_set_playing (player, true);
    g_assert_null (runner->failure);
    wait_for_runner (runner);
    g_assert_false (gw_snake_player_is_playing (player));
    g_assert_cmpint (runner->failure->cause, ==, GW_FAILURE_CRASH);
  }
}

static void
test_player_cancels_run (void)
{
  GwPreparedProgram *program = create_program ("sleep 600");
  GwSnakePlayer *player = gw_snake_player_new (g_get_monotonic_time, 1);

  g_object_add_weak_pointer (G_OBJECT (program), (gpointer *) &program);
  gw_snake_player_set_program (player, program);
  gw_snake_player_new_game (player);
  gw_snake_player_set_pilot (player, true, GW_PILOT_CAREFUL);
  g_assert_null (gw_snake_player_get_session (player)->route_runner.cancellable);
  gw_snake_player_set_pilot (player, true, GW_PILOT_PROGRAM);
  g_object_unref (player);
  g_object_unref (program);

  /* Each of the three runs holds a reference until its process has ended. */
  while (program != nullptr)
    g_main_context_iteration (nullptr, TRUE);
}

static void
test_race_waits_and_continues_after_failure (void)
{
  g_autoptr (GwPreparedProgram) working_program = create_program ("echo No path");
  g_autoptr (GwPreparedProgram) failing_program = create_program ("false");
  g_autoptr (GwRace) race = gw_race_new (g_get_monotonic_time, SETUP);
  const GwRaceEntry *entries = gw_race_get_entries (race);

  gw_race_set_program (race, working_program);
  g_assert_cmpuint (gw_race_get_entry_count (race), ==, 5);
  gw_race_step (race);
  g_assert_cmpuint (entries[GW_PILOT_PROGRAM].game.move_count, ==, 0);
  while (entries[GW_PILOT_PROGRAM].game.move_count == 0)
    g_main_context_iteration (nullptr, TRUE);
  g_assert_cmpuint (entries[GW_PILOT_SHORTEST].game.move_count, ==, 1);

  gw_race_set_program (race, failing_program);
  gw_race_step (race);
  while (gw_race_get_failure (race) == nullptr)
    g_main_context_iteration (nullptr, TRUE);
  gw_race_step (race);
  g_assert_cmpuint (entries[GW_PILOT_SHORTEST].game.move_count, ==, 2);
  g_assert_cmpuint (entries[GW_PILOT_PROGRAM].game.move_count, ==, 0);
}

/* Every planning slice has expired by the next reading of this clock. */
static int64_t
get_advancing_time (void)
{
  static int64_t time;

  return time += G_USEC_PER_SEC;
}

static void
test_race_step_defers_long_search (void)
{
  g_autoptr (GwRace) race = gw_race_new (get_advancing_time, (GwGameSetup){ 64, 64, 5, .seed = 1 });
  const GwGame *first_game = &gw_race_get_entries (race)[GW_PILOT_CYCLE].game;
  const GwGame *last_game = &gw_race_get_entries (race)[GW_PILOT_PERFECT].game;

  while (first_game->move_count == last_game->move_count && first_game->result == GW_GAME_PLAYING)
    gw_race_step (race);

  const uint32_t expected_move_count = first_game->move_count;

  g_assert_cmpuint (last_game->move_count, ==, expected_move_count - 1);
  while (g_main_context_iteration (nullptr, FALSE))
    continue;
  g_assert_cmpuint (first_game->move_count, ==, expected_move_count);
  g_assert_cmpuint (last_game->move_count, ==, expected_move_count);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  g_test_add_func ("/route/reads-any-legal-path", test_reads_any_legal_path);
  g_test_add_func ("/route/reports-cause", test_reports_cause);
  g_test_add_func ("/route/player-waits-and-undoes", test_player_waits_and_undoes);
  g_test_add_func ("/route/failure-pauses-player", test_failure_pauses_player);
  g_test_add_func ("/route/player-cancels-run", test_player_cancels_run);
  g_test_add_func ("/route/race-waits-and-continues-after-failure",
                   test_race_waits_and_continues_after_failure);
  g_test_add_func ("/route/race-step-defers-long-search", test_race_step_defers_long_search);
  return g_test_run ();
}
