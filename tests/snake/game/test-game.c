#include "gw-test-support.h"
#include "snake/game/gw-game.h"

#include <string.h>

/* Each food appears on the first free cell in reading order. */
static GwGame
start_game (int32_t row_count, int32_t column_count, uint32_t length)
{
  GwGame game;

  gw_game_init_with_food (&game, (GwGameSetup){ row_count, column_count, length, .seed = 0 },
                          &(GwFoodSequence){});
  return game;
}

static void
play_moves (GwGame *game, const char *move_string, GwMoveSource move_source)
{
  static const char letters[] = "RDLU";

  for (; *move_string != '\0' && game->result == GW_GAME_PLAYING; move_string++)
    gw_game_move (game, (GwDirection) (strchr (letters, *move_string) - letters), move_source);
}

static GwCell
get_segment_cell (const GwGame *game, uint32_t index)
{
  return gw_grid_index_to_cell (&game->board.shape, gw_board_get_segment (&game->board, index));
}

static void
test_starting_body (void)
{
  GwGame game = start_game (32, 32, gw_game_get_default_length (32));

  gw_assert_cell (get_segment_cell (&game, 0), 16, 16);
  gw_assert_cell (get_segment_cell (&game, 4), 16, 20);
  game = start_game (5, 4, gw_game_get_default_length (4));
  gw_assert_cell (get_segment_cell (&game, 0), 2, 1);
  gw_assert_cell (get_segment_cell (&game, 2), 2, 3);
}

static void
assert_end (uint32_t length, const char *move_string, GwObstacle obstacle)
{
  GwGame game = start_game (6, 8, length);

  play_moves (&game, move_string, GW_SOURCE_HUMAN);
  g_assert_cmpuint (game.move_count, ==, strlen (move_string));
  g_assert_cmpint (game.obstacle, ==, obstacle);
  g_assert_cmpint (game.result, ==, obstacle == GW_OBSTACLE_NONE ? GW_GAME_PLAYING : GW_GAME_DIED);
}

static void
test_cannot_pass_through_itself (void)
{
  assert_end (5, "DRU", GW_OBSTACLE_BODY);
  assert_end (3, "R", GW_OBSTACLE_BODY);
  assert_end (2, "R", GW_OBSTACLE_BODY);
}

static void
test_may_follow_its_tail (void)
{
  assert_end (4, "DRULDRUL", GW_OBSTACLE_NONE);
  assert_end (1, "RLRL", GW_OBSTACLE_NONE);
}

static void
test_only_leaving_the_board_kills (void)
{
  assert_end (1, "DDRRRUUUUULLLLLLLDDDDDRRRR", GW_OBSTACLE_NONE);
  assert_end (1, "RRRR", GW_OBSTACLE_EDGE);
  assert_end (1, "DDD", GW_OBSTACLE_EDGE);
  assert_end (1, "LLLLL", GW_OBSTACLE_EDGE);
  assert_end (1, "UUUU", GW_OBSTACLE_EDGE);
}

static void
test_eating_keeps_the_tail (void)
{
  GwGame game = start_game (4, 4, 2);
  GwGame before;

  play_moves (&game, "LLU", GW_SOURCE_HUMAN);
  before = game;
  play_moves (&game, "U", GW_SOURCE_HUMAN);
  g_assert_true (game.ate);
  g_assert_cmpuint (gw_game_get_score (&game), ==, 1);
  gw_assert_cell (get_segment_cell (&game, 2), 2, 0);
  gw_assert_cell (get_segment_cell (&before, 0), 1, 0);
}

static void
test_fills_the_board_with_food_never_on_the_body (void)
{
  static const char *const cycle[] = { "DLLL", "DRRU", "DULL", "RRRU" };

  for (uint32_t seed = 0; seed < 200; seed++) {
    GwGame game;

    gw_game_init (&game, (GwGameSetup){ 4, 4, 2, .seed = seed });
    while (game.result == GW_GAME_PLAYING) {
      const GwCell head = get_segment_cell (&game, 0);
      const char turn[] = { cycle[head.row][head.column], '\0' };

      for (uint32_t i = 0; i < game.board.length; i++)
        g_assert_cmpuint (gw_board_get_segment (&game.board, i), !=, game.board.food);
      play_moves (&game, turn, GW_SOURCE_HUMAN);
    }
    g_assert_cmpint (game.result, ==, GW_GAME_WON);
    g_assert_cmpuint (game.board.length, ==, 16);
    g_assert_cmpuint (game.board.food, ==, GW_NO_FOOD);
  }
}

static void
test_every_free_cell_is_as_likely (void)
{
  uint32_t counts[GW_BOARD_MAX_INDICES] = {};
  GwGame game;

  for (uint32_t seed = 0; seed < 2600; seed++) {
    gw_game_init (&game, (GwGameSetup){ 4, 4, 3, .seed = seed });
    counts[game.board.food]++;
  }
  for (uint32_t rank = 0; rank < 13; rank++)
    g_assert_cmpfloat_with_epsilon (counts[gw_board_find_free_cell (&game.board, rank)], 200, 50);
}

static void
test_only_a_pilot_stalls (void)
{
  GwGame pilot = start_game (4, 4, 1);
  GwGame human = pilot;

  for (int lap = 0; lap < 2000; lap++) {
    play_moves (&pilot, "DRUL", GW_SOURCE_PILOT);
    play_moves (&human, "DRUL", GW_SOURCE_HUMAN);
  }
  g_assert_cmpint (pilot.result, ==, GW_GAME_STALLED);
  g_assert_cmpuint (pilot.move_count, ==, 64);
  g_assert_cmpint (human.result, ==, GW_GAME_PLAYING);
}

/* A wall in column 2 leaves columns 0 and 1 reachable, and cuts off column 3. */
static void
test_walls_limit_food_and_win (void)
{
  g_autoptr (GwGrid) grid = gw_grid_new (4, 4);
  GwGameSetup setup = {};
  GwGame game;

  for (int32_t row = 0; row < 4; row++)
    gw_grid_set_cost (grid, (GwCell){ row, 2 }, GW_WALL);
  g_assert_true (gw_game_setup_set_grid (&setup, grid, (GwCell){ 0, 0 }, nullptr));

  for (setup.seed = 1; setup.seed <= 20; setup.seed++) {
    gw_game_init (&game, setup);
    for (int lap = 0; lap < 8; lap++)
      play_moves (&game, "RDDDLUUU", GW_SOURCE_HUMAN);
    g_assert_cmpint (game.result, ==, GW_GAME_WON);
    g_assert_cmpuint (game.board.length, ==, 8);
  }

  gw_game_init (&game, setup);
  play_moves (&game, "RR", GW_SOURCE_HUMAN);
  g_assert_cmpint (game.result, ==, GW_GAME_DIED);
  g_assert_cmpint (game.obstacle, ==, GW_OBSTACLE_WALL);
}

static void
assert_grid_rejected (const GwGrid *grid, const char *expected_message)
{
  g_autoptr (GError) error = nullptr;
  GwGameSetup setup = {};

  g_assert_false (gw_game_setup_set_grid (&setup, grid, (GwCell){ 0, 0 }, &error));
  g_assert_cmpstr (error->message, ==, expected_message);
  g_assert_cmpint (setup.row_count, ==, 0);
}

static void
test_rejects_unplayable_grids (void)
{
  g_autoptr (GwGrid) wide = gw_grid_new (4, 65);
  g_autoptr (GwGrid) enclosed = gw_grid_new (4, 4);

  assert_grid_rejected (
    wide, "The grid is 4 × 65, but each side of a snake board must be from 4 to 64 cells.");
  gw_grid_set_cost (enclosed, (GwCell){ 0, 1 }, GW_WALL);
  gw_grid_set_cost (enclosed, (GwCell){ 1, 0 }, GW_WALL);
  assert_grid_rejected (enclosed, "Walls enclose the start, so the snake has no cell to move to.");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  g_test_add_func ("/game/starting-body", test_starting_body);
  g_test_add_func ("/game/cannot-pass-through-itself", test_cannot_pass_through_itself);
  g_test_add_func ("/game/may-follow-its-tail", test_may_follow_its_tail);
  g_test_add_func ("/game/only-leaving-the-board-kills", test_only_leaving_the_board_kills);
  g_test_add_func ("/game/eating-keeps-the-tail", test_eating_keeps_the_tail);
  g_test_add_func ("/game/fills-the-board", test_fills_the_board_with_food_never_on_the_body);
  g_test_add_func ("/game/every-free-cell-is-as-likely", test_every_free_cell_is_as_likely);
  g_test_add_func ("/game/only-a-pilot-stalls", test_only_a_pilot_stalls);
  g_test_add_func ("/game/walls-limit-food-and-win", test_walls_limit_food_and_win);
  g_test_add_func ("/game/rejects-unplayable-grids", test_rejects_unplayable_grids);
  return g_test_run ();
}
