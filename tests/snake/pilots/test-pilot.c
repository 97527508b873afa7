#include "search/gw-search.h"
#include "snake/game/gw-game.h"
#include "snake/pilots/gw-pilot.h"

/* The searches that a pilot reports must be the ones that it ran. */
static void
assert_searches_repeat (const GwPlan *plan)
{
  for (uint32_t i = 0; i < plan->n_searches; i++) {
    const GwPlanSearch *search = &plan->searches[i];
    g_autoptr (GwSearchTrace) trace = gw_search_record (search->problem, GW_ALL_STEPS);
    const GwPath *path = gw_search_trace_get_path (trace);

    g_assert_cmpuint (gw_search_trace_get_step_count (trace), ==, search->n_steps);
    g_assert_cmpint (path != nullptr, ==, search->found);
    g_assert_cmpuint (path != nullptr ? path->move_count : 0, ==, search->move_count);
  }
}

static GwGame
play_moves (GwPilotKind kind, GwGameSetup setup)
{
  g_autoptr (GwPilot) pilot = gw_pilot_new (kind, setup.row_count, setup.column_count);
  GwGame game;

  gw_game_init (&game, setup);
  while (game.result == GW_GAME_PLAYING) {
    const GwPlan *plan = gw_pilot_decide (pilot, &game.board);

    if (plan->progress == 0)
      assert_searches_repeat (plan);
    gw_game_move (&game, plan->move, GW_SOURCE_PILOT);
    g_assert_cmpint (game.result == GW_GAME_DIED, ==, plan->reason == GW_REASON_TRAPPED);
  }
  return game;
}

static void
test_follows_a_shortest_path (void)
{
  g_autoptr (GwPilot) pilot = gw_pilot_new (GW_PILOT_CAREFUL, 8, 8);
  GwGame game;

  gw_game_init_with_food (&game, (GwGameSetup){ 8, 8, 3, .seed = 0 }, &(GwFoodSequence){});
  for (uint32_t remaining_count = 8; remaining_count > 0; remaining_count--) {
    const GwPlan *plan = gw_pilot_decide (pilot, &game.board);

    g_assert_cmpint (plan->reason, ==, GW_REASON_SAFE_PATH);
    g_assert_cmpuint (gw_plan_count_moves_left (plan), ==, remaining_count);
    g_assert_cmpuint (plan->progress, ==, 8 - remaining_count);
    g_assert_cmpuint (plan->n_searches, ==, 2);
    gw_game_move (&game, plan->move, GW_SOURCE_PILOT);
  }
  g_assert_true (game.ate);
}

static void
test_careful_never_dies (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (uint32_t seed = 0; seed < 100; seed++) {
    const int32_t row_count = g_rand_int_range (rand, 4, 10);
    const int32_t column_count = g_rand_int_range (rand, 4, 10);
    const GwGameSetup setup = { row_count, column_count,
                                (uint32_t) g_rand_int_range (rand, 1, column_count), .seed = seed };

    g_assert_cmpint (play_moves (GW_PILOT_CAREFUL, setup).result, !=, GW_GAME_DIED);
  }
}

static double
compute_mean_length (GwPilotKind kind)
{
  uint32_t total = 0;

  for (uint32_t seed = 0; seed < 50; seed++)
    total += play_moves (kind, (GwGameSetup){ 8, 8, 3, .seed = seed }).board.length;
  return total / 50.0;
}

static void
test_careful_outgrows_shortest (void)
{
  const double shortest = compute_mean_length (GW_PILOT_SHORTEST);

  g_assert_cmpfloat (shortest, >, 15);
  g_assert_cmpfloat (shortest, <, 45);
  g_assert_cmpfloat (compute_mean_length (GW_PILOT_CAREFUL), >, 60);
}

/* Returns the setup for @text, which has 6 × 6 cells in row-major order, with # for a wall. */
static GwGameSetup
parse_setup (const char *text, GwCell start)
{
  g_autoptr (GwGrid) grid = gw_grid_new (6, 6);
  GwGameSetup setup = {};

  for (int i = 0; text[i] != '\0'; i++)
    gw_grid_set_cost (grid, (GwCell){ i / 6, i % 6 }, text[i] == '#' ? GW_WALL : GW_FLOOR);
  g_assert_true (gw_game_setup_set_grid (&setup, grid, start, nullptr));
  return setup;
}

static void
test_pilots_avoid_walls (void)
{
  GwGameSetup setup = parse_setup ("......"
                                   ".##.#."
                                   "....#."
                                   "..#..."
                                   "#.####"
                                   "#.#...",
                                   (GwCell){ 0, 0 });

  for (setup.seed = 1; setup.seed <= 200; setup.seed++) {
    /* play_moves() asserts that a pilot dies only when it is trapped. */
    g_assert_cmpuint (play_moves (GW_PILOT_SHORTEST, setup).board.length, >, 1);
    g_assert_cmpint (play_moves (GW_PILOT_CAREFUL, setup).result, !=, GW_GAME_DIED);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  g_test_add_func ("/pilot/follows-a-shortest-path", test_follows_a_shortest_path);
  g_test_add_func ("/pilot/careful-never-dies", test_careful_never_dies);
  g_test_add_func ("/pilot/careful-outgrows-shortest", test_careful_outgrows_shortest);
  g_test_add_func ("/pilot/pilots-avoid-walls", test_pilots_avoid_walls);
  return g_test_run ();
}
