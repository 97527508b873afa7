#include "describe/gw-search-strings.h"
#include "snake/playback/gw-snake-session.h"
#include "snake/render/gw-snake-strings.h"

#include <string.h>

static void
assert_description (const GwGame *game, const GwPlan *plan, const char *expected)
{
  g_autofree char *sentence = gw_describe_game (game, plan, false);

  g_assert_cmpstr (sentence, ==, expected);
}

static void
test_counts_down_to_the_food (void)
{
  g_autoptr (GwPilot) pilot = gw_pilot_new (GW_PILOT_CAREFUL, 4, 4);
  g_autofree char *search = nullptr;
  g_autofree char *age = nullptr;
  const GwPlan *plan;
  GwGame game;

  gw_game_init_with_food (&game, (GwGameSetup){ 4, 4, 3, .seed = 0 },
                          &(GwFoodSequence){ .ranks[3] = 1 });
  plan = gw_pilot_decide (pilot, &game.board);
  search = gw_describe_plan_search (&plan->searches[1]);
  g_assert_true (g_str_has_prefix (search, "3 moves, "));
  assert_description (&game, plan,
                      "The food is 2 moves away, and the tail is still reachable after eating.");

  gw_game_move (&game, plan->move, GW_SOURCE_PILOT);
  assert_description (&game, gw_pilot_decide (pilot, &game.board),
                      "The food is 1 move away, and the tail is still reachable after eating.");
  age = gw_describe_plan_age (plan);
  g_assert_cmpstr (age, ==, "Searched 1 move ago");
}

static void
test_describes_cycle (void)
{
  g_autoptr (GwPilot) pilot = gw_pilot_new (GW_PILOT_CYCLE, 4, 4);
  g_autofree char *age = nullptr;
  const GwPlan *plan;
  GwGame game;

  /* The head is at position 8 of the cycle, and the food at 12. */
  gw_game_init_with_food (&game, (GwGameSetup){ 4, 4, 1, .seed = 0 },
                          &(GwFoodSequence){ .ranks[1] = 12 });
  plan = gw_pilot_decide (pilot, &game.board);
  age = gw_describe_plan_age (plan);
  g_assert_cmpstr (age, ==, "No search needed");
  g_assert_cmpint (plan->guide.kind, ==, GW_GUIDE_CYCLE);
  g_assert_cmpuint (gw_guide_get_exits (&plan->guide, gw_board_get_head (&game.board)), ==,
                    1U << GW_RIGHT);
  assert_description (
    &game, plan,
    "A shortcut skips 2 cells of the Hamiltonian cycle, and passes neither the tail nor the food.");

  gw_game_move (&game, plan->move, GW_SOURCE_PILOT);
  assert_description (&game, gw_pilot_decide (pilot, &game.board),
                      "Following the Hamiltonian cycle. There is no shortcut here, or it would "
                      "reach the tail or pass the food.");
}

static void
test_describes_reject_reason (void)
{
  const GwNeighborVisit neck = { .outcome = GW_MOVE_REJECTED, .reject_reason = GW_REJECT_BODY };
  GwSnakeSession session = {};
  GwSnakeUnderlay underlay;

  gw_snake_session_start (&session, (GwGameSetup){ 4, 4, 3, .seed = 0 });
  gw_snake_session_set_pilot (&session, true, GW_PILOT_SHORTEST);

  g_autoptr (GwProblem) problem = gw_snake_session_rebuild_search (&session, 0, &underlay);
  g_autofree char *outcome = gw_describe_move_outcome (problem, &neck);
  g_assert_cmpstr (outcome, ==, "the body is there");
  gw_snake_session_clear (&session);
}

static void
assert_end (const char *move_string, const char *expected)
{
  static const char letters[] = "RDLU";
  GwGame game;

  gw_game_init_with_food (&game, (GwGameSetup){ 4, 8, 7, .seed = 0 }, &(GwFoodSequence){});
  for (; *move_string != '\0'; move_string++)
    gw_game_move (&game, (GwDirection) (strchr (letters, *move_string) - letters), GW_SOURCE_HUMAN);
  assert_description (&game, nullptr, expected);
}

static void
test_names_the_cause_of_death (void)
{
  assert_end ("R", "The snake ran into its own body. Length 7 of 32, after 1 move.");
  assert_end ("DD", "The snake ran off the board. Length 7 of 32, after 2 moves.");
  assert_end ("ULDDRU", "The snake ran into its own body. Length 7 of 32, after 6 moves.");
  assert_end ("LURULL", "The snake trapped itself. Length 8 of 32, after 6 moves.");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  g_test_add_func ("/snake-strings/counts-down-to-the-food", test_counts_down_to_the_food);
  g_test_add_func ("/snake-strings/names-the-cause-of-death", test_names_the_cause_of_death);
  g_test_add_func ("/snake-strings/describes-cycle", test_describes_cycle);
  g_test_add_func ("/snake-strings/describes-reject-reason", test_describes_reject_reason);
  return g_test_run ();
}
