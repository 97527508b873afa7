#include "gw-test-clocks.h"
#include "snake/playback/gw-race.h"
#include "snake/playback/gw-snake-session.h"

static void
play_for_a_tenth_of_a_second (GwRace *race, double speed)
{
  gw_race_set_speed (race, speed);
  gw_race_set_playing (race, true);
  gw_race_tick (race, 0);
  gw_race_tick (race, G_USEC_PER_SEC / 10);
}

static void
test_samples_match_single_games (void)
{
  const GwGameSetup setup = { 12, 12, 5, .seed = 7 };
  g_autoptr (GwRace) race = gw_race_new (get_constant_time, setup);

  play_for_a_tenth_of_a_second (race, 1e7);
  g_assert_true (gw_race_is_over (race));
  g_assert_false (gw_race_is_playing (race));
  g_assert_cmpuint (gw_race_get_entries (race)[GW_PILOT_CYCLE].stride, >, 2);

  for (int kind = 0; kind < GW_N_PILOTS; kind++) {
    const GwRaceEntry *race_entry = &gw_race_get_entries (race)[kind];
    GwSnakeSession session = { .has_pilot = true, .kind = (GwPilotKind) kind };

    gw_snake_session_start (&session, setup);
    g_assert_cmpuint (race_entry->n_points, <=, GW_RACE_MAX_POINTS);
    for (uint32_t i = 0; i < race_entry->n_points; i++) {
      while (session.plan != nullptr && session.game.move_count < i * race_entry->stride)
        gw_snake_session_move (&session, session.plan->move);
      g_assert_cmpfloat (race_entry->points[i].x, ==, session.game.move_count);
      g_assert_cmpfloat (race_entry->points[i].y, ==, session.game.board.length);
    }
    g_assert_cmpint (race_entry->game.result, ==, session.game.result);
    gw_snake_session_clear (&session);
  }
}

static void
test_speed_and_frame_budget (void)
{
  g_autoptr (GwRace) race = gw_race_new (get_advancing_time, (GwGameSetup){ 32, 32, 5, .seed = 1 });
  const GwGame *game = &gw_race_get_entries (race)[GW_N_PILOTS - 1].game;

  play_for_a_tenth_of_a_second (race, 35);
  g_assert_cmpuint (game->move_count, ==, 3);

  gw_race_set_setup (race, game->setup);
  g_assert_cmpuint (game->move_count, ==, 3);
  gw_race_set_setup (race, (GwGameSetup){ 32, 32, 5, .seed = 2 });
  g_assert_false (gw_race_is_playing (race));

  play_for_a_tenth_of_a_second (race, 1e7);
  g_assert_cmpuint (game->move_count, ==, GW_FRAME_BUDGET / 1000);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  g_test_add_func ("/race/samples", test_samples_match_single_games);
  g_test_add_func ("/race/speed-and-frame-budget", test_speed_and_frame_budget);
  return g_test_run ();
}
