#include "gw-test-clocks.h"
#include "snake/pilots/gw-recovery-search.h"
#include "snake/playback/gw-snake-player.h"

/* On 4×4, cycle 0 runs right along row 2, where the initial body faces left:
 *
 *    0  1  2  3
 *   15  6  5  4
 *   14  7  8  9
 *   13 12 11 10 */
static void
assert_recovery_moves (uint32_t length, GwCell food, uint32_t max_depth, const char *expected)
{
  g_autoptr (GString) moves = g_string_new (nullptr);
  GwBoard board;

  gw_board_init (&board, 4, 4, length);
  board.food = gw_grid_cell_to_index (&board.shape, food);

  g_autofree GwHamiltonianCycle *cycle = gw_hamiltonian_cycle_new (&board.shape, 0);
  g_autoptr (GwRecoverySearch) search = gw_recovery_search_new (&board, cycle->exits, max_depth);

  g_assert_cmpuint (gw_count_wrong_links (&board, cycle->exits), ==, length - 1);
  while (gw_recovery_search_step (search))
    continue;

  g_autoptr (GwPath) path = gw_recovery_search_build_path (search);

  for (uint32_t i = 0; path != nullptr && i < path->move_count; i++)
    g_string_append_c (moves, gw_direction_get_letter (gw_board_get_direction (
                                &board, path->cells[i], path->cells[i + 1])));
  g_assert_cmpstr (moves->str, ==, expected);
}

static void
test_finds_exact_paths (void)
{
  /* From 8, the edge to 9 would reverse a snake of length 2. */
  assert_recovery_moves (2, (GwCell){ 0, 0 }, 32, "DL");
  /* From 7, it steps down to 12 and follows the cycle to 14. */
  assert_recovery_moves (3, (GwCell){ 0, 0 }, 32, "DLU");
}

static void
test_avoids_the_food (void)
{
  assert_recovery_moves (3, (GwCell){ 3, 1 }, 32, "LUU");
}

static void
test_stops_at_max_depth (void)
{
  assert_recovery_moves (3, (GwCell){ 0, 0 }, 3, "DLU");
  assert_recovery_moves (3, (GwCell){ 0, 0 }, 2, "");
}

static void
play_until_length (GwGame *game, GwPilotKind kind, uint32_t length)
{
  g_autoptr (GwPilot) pilot = gw_pilot_new (kind, game->setup.row_count, game->setup.column_count);

  while (game->result == GW_GAME_PLAYING && game->board.length < length)
    gw_game_move (game, gw_pilot_decide (pilot, &game->board)->move, GW_SOURCE_PILOT);
}

/* Returns how many of 20 seeded games @kind wins from Careful's body on 75% of the board. */
static uint32_t
count_handover_wins (GwPilotKind kind, int32_t row_count, int32_t column_count)
{
  uint32_t win_count = 0;

  for (uint32_t seed = 1; seed <= 20; seed++) {
    GwGame game;

    gw_game_init (&game, (GwGameSetup){ row_count, column_count, 5, .seed = seed });
    play_until_length (&game, GW_PILOT_CAREFUL, gw_board_count_cells (&game.board) * 3 / 4);
    play_until_length (&game, kind, UINT32_MAX);
    g_assert_cmpint (game.result, !=, GW_GAME_DIED);
    win_count += game.result == GW_GAME_WON;
  }
  return win_count;
}

static void
test_wins_seeded_handovers (void)
{
  g_assert_cmpuint (count_handover_wins (GW_PILOT_CYCLE, 8, 8), ==, 16);
  g_assert_cmpuint (count_handover_wins (GW_PILOT_PERFECT, 8, 8), ==, 20);
  g_assert_cmpuint (count_handover_wins (GW_PILOT_PERFECT, 8, 9), ==, 20);
  g_assert_cmpuint (count_handover_wins (GW_PILOT_PERFECT, 9, 9), ==, 20);
}

/* Returns a new player in which Cycle has just taken over Careful's body of @length on 8×8. */
static GwSnakePlayer *
create_player_after_handover (GwClockFunc clock, uint32_t length)
{
  GwSnakePlayer *player = gw_snake_player_new (clock, 1);

  gw_snake_player_resize (player, 8, 8);
  gw_snake_player_set_pilot (player, true, GW_PILOT_CAREFUL);
  while (gw_snake_player_get_session (player)->game.board.length < length)
    gw_snake_player_step (player);
  gw_snake_player_set_pilot (player, true, GW_PILOT_CYCLE);
  return player;
}

static void
wait_until_planned (const GwSnakeSession *session)
{
  while (gw_snake_session_is_planning (session))
    g_assert_true (g_main_context_iteration (nullptr, FALSE));
}

static void
test_defers_a_step_while_planning (void)
{
  g_autoptr (GwSnakePlayer) player = create_player_after_handover (get_advancing_time, 40);
  const GwSnakeSession *session = gw_snake_player_get_session (player);
  const uint32_t move_count = session->game.move_count;

  g_assert_true (gw_snake_session_is_planning (session));
  gw_snake_player_step (player);
  g_assert_cmpuint (session->game.move_count, ==, move_count);
  wait_until_planned (session);
  g_assert_cmpuint (session->game.move_count, ==, move_count + 1);
  g_assert_cmpint (session->plan->reason, ==, GW_REASON_RECOVERY_PATH);
}

/* The body is long enough for searches to fail, so undo must also restore the retry schedule. */
static void
test_slicing_and_undo_keep_the_game (void)
{
  g_autoptr (GwSnakePlayer) unsliced = create_player_after_handover (get_constant_time, 58);
  g_autoptr (GwSnakePlayer) sliced = create_player_after_handover (get_advancing_time, 58);
  const GwSnakeSession *expected = gw_snake_player_get_session (unsliced);
  const GwSnakeSession *session = gw_snake_player_get_session (sliced);
  uint32_t fallback_move_count = 0;

  wait_until_planned (session);
  for (int i = 0; i < 40; i++, gw_snake_player_step (unsliced)) {
    gw_snake_player_step (sliced);
    gw_snake_player_undo_move (sliced);
    g_assert_cmpuint (session->game.move_count, ==, expected->game.move_count);
    wait_until_planned (session);
    g_assert_cmpint (session->plan->reason, ==, expected->plan->reason);
    g_assert_cmpint (session->plan->move, ==, expected->plan->move);
    fallback_move_count += session->plan->guide.kind == GW_GUIDE_NONE;
    gw_snake_player_step (sliced);
    wait_until_planned (session);
  }
  g_assert_cmpuint (fallback_move_count, >, 64 / 4);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  g_test_add_func ("/recovery/finds-exact-paths", test_finds_exact_paths);
  g_test_add_func ("/recovery/avoids-the-food", test_avoids_the_food);
  g_test_add_func ("/recovery/stops-at-max-depth", test_stops_at_max_depth);
  g_test_add_func ("/recovery/wins-seeded-handovers", test_wins_seeded_handovers);
  g_test_add_func ("/recovery/defers-a-step-while-planning", test_defers_a_step_while_planning);
  g_test_add_func ("/recovery/slicing-and-undo-keep-the-game", test_slicing_and_undo_keep_the_game);
  return g_test_run ();
}
