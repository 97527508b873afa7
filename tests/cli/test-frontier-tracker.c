#include "cli/common/gw-frontier-tracker.h"
#include "describe/gw-step-size.h"
#include "gw-test-support.h"
#include "search/gw-search.h"

static void
assert_entries_equal (const GwFrontierTracker *tracker, GwStepState *step_state)
{
  uint32_t index = 0;

  for (int is_from_goal = 0; is_from_goal < 2; is_from_goal++) {
    GSequence *entries = gw_frontier_tracker_get_entries (tracker, is_from_goal);

    for (GSequenceIter *iterator = g_sequence_get_begin_iter (entries);
         !g_sequence_iter_is_end (iterator); iterator = g_sequence_iter_next (iterator)) {
      const GwFrontierEntry *actual = g_sequence_get (iterator);
      const GwFrontierEntry expected = gw_step_state_get_frontier_entry (step_state, index++);

      g_assert_true (gw_cell_equal (actual->cell, expected.cell));
      g_assert_cmpuint (gw_frontier_entry_get_sequence_number (*actual), ==,
                        gw_frontier_entry_get_sequence_number (expected));
      g_assert_cmpuint (actual->distance, ==, expected.distance);
      g_assert_cmpuint (actual->estimate, ==, expected.estimate);
    }
  }
  g_assert_cmpuint (index, ==, gw_step_state_get_frontier_size (step_state));
}

static void
test_entries_match_step_state (void)
{
  static const GwStepSize sizes[] = { GW_STEP_SIZE_LINE, GW_STEP_SIZE_DEQUEUE, GW_STEP_SIZE_LAYER };
  g_autoptr (GRand) rand = g_rand_new_with_seed (19);

  for (size_t i = 0; i < 1500; i++) {
    g_autoptr (GwProblem) problem = gw_test_random_variant (rand, 7);
    g_autoptr (GwSearchTrace) trace = gw_search_record (problem, 60);
    g_autoptr (GwFrontierTracker) tracker = gw_frontier_tracker_new (trace);
    const GwStepper stepper = { sizes[i % G_N_ELEMENTS (sizes)], &trace, 1 };
    GwCodePosition position = {};

    while (gw_stepper_move_forward (stepper, &position)) {
      g_autoptr (GwStepState) step_state = gw_code_position_create_state (position, trace);

      gw_frontier_tracker_advance (tracker, step_state);
      assert_entries_equal (tracker, step_state);
    }
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  g_test_add_func ("/frontier-tracker/entries-match-step-state", test_entries_match_step_state);
  return g_test_run ();
}
