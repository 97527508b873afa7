/* Tests of the pilots with a win guarantee. To test another, add it to `winners`. */

#include "snake/game/gw-game.h"
#include "snake/pilots/gw-pilot.h"

static const GwPilotKind winners[] = { GW_PILOT_CYCLE };

static GwPilotKind
get_kind (gconstpointer data)
{
  return *(const GwPilotKind *) data;
}

static void
eat_with_guarantee (GwPilot *pilot, GwGame *game)
{
  do {
    const GwPlan *plan = gw_pilot_decide (pilot, &game->board);

    g_assert_cmpint (plan->guarantee, ==, GW_GUARANTEE_HOLDS);
    gw_game_move (game, plan->move, GW_SOURCE_PILOT);
    g_assert_true (game->result == GW_GAME_PLAYING || game->result == GW_GAME_WON);
  } while (!game->ate);
}

/* Encodes a body of up to 28 cells: its length, its head, and two bits per link. */
static uint64_t
encode_body (const GwBoard *board)
{
  uint64_t code = 1;

  for (uint32_t i = 1; i < board->length; i++)
    code = code << 2 | gw_board_get_direction (board, gw_board_get_segment (board, i - 1),
                                               gw_board_get_segment (board, i));
  return code << 8 | gw_board_get_head (board);
}

/* A plan depends only on the board, so each body reachable by eating is tested once, with the food
 * on each free cell. */
static void
try_every_food (GwPilot *pilot, GwGameSetup setup)
{
  g_autoptr (GHashTable) seen =
    g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, nullptr);
  g_autoptr (GArray) pending_boards = g_array_new (FALSE, FALSE, sizeof (GwBoard));
  GwGame game;

  gw_game_init_with_food (&game, setup, &(GwFoodSequence){});
  g_array_append_val (pending_boards, game.board);
  while (pending_boards->len > 0) {
    const GwBoard board = g_array_index (pending_boards, GwBoard, pending_boards->len - 1);

    g_array_set_size (pending_boards, pending_boards->len - 1);
    for (uint32_t rank = 0; rank < gw_board_count_cells (&board) - board.length; rank++) {
      uint64_t code;

      game.result = GW_GAME_PLAYING;
      game.board = board;
      game.board.food = gw_board_find_free_cell (&board, rank);
      eat_with_guarantee (pilot, &game);

      code = encode_body (&game.board);
      if (g_hash_table_add (seen, g_memdup2 (&code, sizeof code)))
        g_array_append_val (pending_boards, game.board);
    }
  }
  g_test_message ("%dx%d from length %u: %u bodies", setup.row_count, setup.column_count,
                  setup.length, g_hash_table_size (seen));
}

static void
test_wins_with_every_sequence_of_food (gconstpointer data)
{
  static const GwCell sizes[] = { { 4, 4 }, { 4, 5 }, { 5, 4 }, { 5, 5 } };

  for (size_t i = 0; i < G_N_ELEMENTS (sizes); i++) {
    g_autoptr (GwPilot) pilot = gw_pilot_new (get_kind (data), sizes[i].row, sizes[i].column);

    for (uint32_t length = 1; length < (uint32_t) sizes[i].column; length++)
      try_every_food (pilot, (GwGameSetup){ sizes[i].row, sizes[i].column, length, .seed = 0 });
  }
}

static void
test_guarantee_holds_from_every_start (gconstpointer data)
{
  for (int32_t row_count = GW_BOARD_MIN_SIDE; row_count <= GW_BOARD_MAX_SIDE; row_count++) {
    for (int32_t column_count = GW_BOARD_MIN_SIDE; column_count <= GW_BOARD_MAX_SIDE;
         column_count++) {
      g_autoptr (GwPilot) pilot = gw_pilot_new (get_kind (data), row_count, column_count);

      for (uint32_t length = 1; length < (uint32_t) column_count; length++) {
        GwGame game;

        /* The food is just ahead, so that the plan is short. */
        gw_game_init_with_food (&game, (GwGameSetup){ row_count, column_count, length, .seed = 0 },
                                &(GwFoodSequence){});
        game.board.food = gw_board_get_adjacent_cell (&game.board, GW_LEFT);
        eat_with_guarantee (pilot, &game);
      }
    }
  }
}

static GwGameSetup
create_random_setup (GRand *rand, int32_t max_side)
{
  const int32_t row_count = g_rand_int_range (rand, GW_BOARD_MIN_SIDE, max_side + 1);
  const int32_t column_count = g_rand_int_range (rand, GW_BOARD_MIN_SIDE, max_side + 1);
  const uint32_t length = (uint32_t) g_rand_int_range (rand, 1, column_count);

  return (GwGameSetup){ row_count, column_count, length, .seed = g_rand_int (rand) };
}

static void
test_wins_seeded_games (gconstpointer data)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  const uint32_t n_games = g_test_thorough () ? 50000 : 500;

  for (uint32_t i = 1; i <= n_games; i++) {
    const GwGameSetup setup = create_random_setup (rand, i % 250 == 0 ? GW_BOARD_MAX_SIDE : 14);
    g_autoptr (GwPilot) pilot = gw_pilot_new (get_kind (data), setup.row_count, setup.column_count);
    GwGame game;

    gw_game_init (&game, setup);
    while (game.result != GW_GAME_WON)
      eat_with_guarantee (pilot, &game);
  }
  g_test_message ("%u games won", n_games);
}

static void
test_wins_with_a_new_pilot_at_every_move (gconstpointer data)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (int i = 0; i < 60; i++) {
    const GwGameSetup setup = create_random_setup (rand, 7);
    GwGame game;

    gw_game_init (&game, setup);
    while (game.result == GW_GAME_PLAYING) {
      g_autoptr (GwPilot) pilot =
        gw_pilot_new (get_kind (data), setup.row_count, setup.column_count);

      gw_game_move (&game, gw_pilot_decide (pilot, &game.board)->move, GW_SOURCE_PILOT);
    }
    g_assert_cmpint (game.result, ==, GW_GAME_WON);
  }
}

/* Simulates a human, who follows no cycle. */
static void
simulate_human (GwGame *game, uint32_t length)
{
  g_autoptr (GwPilot) pilot =
    gw_pilot_new (GW_PILOT_CAREFUL, game->setup.row_count, game->setup.column_count);

  while (game->board.length < length)
    gw_game_move (game, gw_pilot_decide (pilot, &game->board)->move, GW_SOURCE_HUMAN);
}

static GwWinGuarantee
get_new_pilot_guarantee (GwPilotKind kind, const GwGame *game)
{
  g_autoptr (GwPilot) pilot = gw_pilot_new (kind, game->setup.row_count, game->setup.column_count);

  return gw_pilot_decide (pilot, &game->board)->guarantee;
}

static void
test_takes_over_any_body (gconstpointer data)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);
  uint32_t violation_count = 0;
  uint32_t recovered_count = 0;

  for (int i = 0; i < 400; i++) {
    const GwGameSetup setup = create_random_setup (rand, 12);
    g_autoptr (GwPilot) pilot = gw_pilot_new (get_kind (data), setup.row_count, setup.column_count);
    bool violated_invariant = false;
    bool had_guarantee = false;
    GwGame game;

    gw_game_init (&game, setup);
    simulate_human (
      &game, (uint32_t) g_rand_int_range (rand, 2, setup.row_count * setup.column_count / 2));
    while (game.result == GW_GAME_PLAYING) {
      const GwPlan *plan = gw_pilot_decide (pilot, &game.board);

      if (had_guarantee)
        g_assert_cmpint (plan->guarantee, ==, GW_GUARANTEE_HOLDS);
      else
        g_assert_cmpint (plan->guarantee, ==, get_new_pilot_guarantee (get_kind (data), &game));
      had_guarantee = plan->guarantee == GW_GUARANTEE_HOLDS;
      violated_invariant = violated_invariant || plan->guarantee == GW_GUARANTEE_SUSPENDED;
      gw_game_move (&game, plan->move, GW_SOURCE_PILOT);
    }
    g_assert_cmpint (game.result, !=, GW_GAME_DIED);
    g_assert_true (!had_guarantee || game.result == GW_GAME_WON);
    violation_count += violated_invariant;
    recovered_count += violated_invariant && had_guarantee;
  }
  g_test_message ("The invariant was restored for %u of %u bodies that violated it",
                  recovered_count, violation_count);
  g_assert_cmpuint (violation_count, >, 100);
  g_assert_cmpfloat (recovered_count, >=, 0.95 * violation_count);
}

static void
add_test (const GwPilotKind *kind, const char *name, GTestDataFunc test)
{
  g_autofree char *path = g_strdup_printf ("/%s/%s", gw_pilot_kind_get_name (*kind), name);

  g_test_add_data_func (path, kind, test);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  for (size_t i = 0; i < G_N_ELEMENTS (winners); i++) {
    add_test (&winners[i], "every-food", test_wins_with_every_sequence_of_food);
    add_test (&winners[i], "every-start", test_guarantee_holds_from_every_start);
    add_test (&winners[i], "seeded-games", test_wins_seeded_games);
    add_test (&winners[i], "new-pilot-at-every-move", test_wins_with_a_new_pilot_at_every_move);
    add_test (&winners[i], "takes-over", test_takes_over_any_body);
  }
  return g_test_run ();
}
