#include "describe/gw-code-position.h"

const char *
gw_code_tag_get_name (GwCodeTag tag)
{
  static const char *const names[GW_N_CODE_TAGS] = {
    [GW_CODE_NONE] = "none",
    [GW_CODE_INIT] = "init",
    [GW_CODE_LOOP_TEST] = "loop-test",
    [GW_CODE_DEQUEUE] = "dequeue",
    [GW_CODE_GOAL_TEST] = "goal-test",
    [GW_CODE_RETURN_PATH] = "return-path",
    [GW_CODE_NEXT_NEIGHBOR] = "next-neighbor",
    [GW_CODE_MEETING_TEST] = "meeting-test",
    [GW_CODE_NEIGHBOR_TEST] = "neighbor-test",
    [GW_CODE_SET_DISTANCE] = "set-distance",
    [GW_CODE_SET_PARENT] = "set-parent",
    [GW_CODE_ENQUEUE] = "enqueue",
    [GW_CODE_NEIGHBOR_GOAL_TEST] = "neighbor-goal-test",
    [GW_CODE_RETURN_NO_PATH] = "return-no-path",
  };

  return names[tag];
}

static bool
has_start_on_goal (const GwProblem *problem)
{
  for (uint32_t i = 0; i < problem->n_goals; i++) {
    if (gw_problem_is_start (problem, problem->goals[i]))
      return true;
  }
  return false;
}

bool
gw_code_tag_applies (GwCodeTag tag, const GwProblem *problem)
{
  const bool has_goal = problem->n_goals > 0 || problem->constraint.evaluate != nullptr;

  switch (tag) {
  case GW_CODE_GOAL_TEST:
    return has_goal &&
           (gw_search_config_get_traits (&problem->config).goal_test == GW_GOAL_TEST_ON_DEQUEUE ||
            has_start_on_goal (problem));
  case GW_CODE_MEETING_TEST:
    return gw_problem_get_traits (problem).goal_test == GW_GOAL_TEST_ON_MEETING;
  case GW_CODE_NEIGHBOR_GOAL_TEST:
    return has_goal && problem->config.mistake == GW_MISTAKE_GOAL_ON_ENQUEUE;
  case GW_CODE_RETURN_PATH:
    return has_goal;
  default:
    return true;
  }
}

GwCodeTag
gw_move_outcome_get_last_tag (GwMoveOutcome outcome)
{
  if (gw_move_outcome_enqueues (outcome))
    return GW_CODE_ENQUEUE;
  if (outcome == GW_MOVE_MET)
    return GW_CODE_MEETING_TEST;
  if (outcome == GW_MOVE_VISITED || outcome == GW_MOVE_NOT_IMPROVED)
    return GW_CODE_NEIGHBOR_TEST;
  return GW_CODE_NEXT_NEIGHBOR;
}

/* Returns the neighbors of @step_state in the order of examination, which DFS reverses. */
static GwNeighborVisits
list_moves (const GwStepState *step_state)
{
  const GwNeighborVisits neighbors = gw_step_state_get_neighbors (step_state);
  GwNeighborVisits moves = { .length = neighbors.length };

  for (uint32_t i = 0; i < neighbors.length; i++)
    moves.items[neighbors.items[i].move_index] = neighbors.items[i];
  return moves;
}

static void
append_line (GwStepLines *lines, uint32_t step, GwCodeTag tag, uint32_t move_index)
{
  lines->items[lines->length++] = (GwCodePosition){ step, tag, move_index };
}

static void
append_move_lines (GwStepLines *lines, const GwStepState *step_state)
{
  const uint32_t step = gw_step_state_get_step (step_state);
  const GwGoalTest goal_test =
    gw_search_trace_get_traits (gw_step_state_get_trace (step_state)).goal_test;
  const bool tests_neighbor =
    gw_code_tag_applies (GW_CODE_NEIGHBOR_GOAL_TEST, gw_step_state_get_problem (step_state));
  const GwNeighborVisits moves = list_moves (step_state);

  for (uint32_t i = 0; i < moves.length; i++) {
    const GwCodeTag last_tag = gw_move_outcome_get_last_tag (moves.items[i].outcome);

    for (GwCodeTag tag = GW_CODE_NEXT_NEIGHBOR; tag <= last_tag; tag++) {
      if (tag != GW_CODE_MEETING_TEST || goal_test == GW_GOAL_TEST_ON_MEETING)
        append_line (lines, step, tag, i);
    }
    if (last_tag == GW_CODE_ENQUEUE && tests_neighbor)
      append_line (lines, step, GW_CODE_NEIGHBOR_GOAL_TEST, i);
  }
}

/* Whether @step of @trace leaves the search with nothing to dequeue. */
static bool
exhausts_search (const GwSearchTrace *trace, uint32_t step)
{
  const GwSearchStatus status = gw_search_trace_get_status (trace);

  return step >= gw_search_trace_get_step_count (trace) &&
         (status == GW_STATUS_NO_PATH || status == GW_STATUS_EXHAUSTED);
}

GwStepLines
gw_list_step_lines (GwSearchTrace *trace, uint32_t step)
{
  g_autoptr (GwStepState) step_state = gw_step_state_new (trace, step);
  const bool is_found = gw_step_state_get_status (step_state) == GW_STATUS_FOUND;
  GwStepLines lines = {};

  if (step > 0) {
    append_line (&lines, step, GW_CODE_DEQUEUE, 0);
    if (gw_code_tag_applies (GW_CODE_GOAL_TEST, gw_search_trace_get_problem (trace)))
      append_line (&lines, step, GW_CODE_GOAL_TEST, 0);
    append_move_lines (&lines, step_state);
    append_line (&lines, step, is_found ? GW_CODE_RETURN_PATH : GW_CODE_LOOP_TEST, 0);
  }
  if (exhausts_search (trace, step)) {
    append_line (&lines, step, GW_CODE_RETURN_NO_PATH, 0);
  } else if (step == 0 || gw_search_trace_begins_component (trace, step)) {
    append_line (&lines, step, GW_CODE_INIT, step > 0);
    append_line (&lines, step, GW_CODE_LOOP_TEST, step > 0);
  }
  return lines;
}

bool
gw_code_position_exits_loop (GwCodePosition position, const GwSearchTrace *trace)
{
  return position.tag == GW_CODE_LOOP_TEST && position.step > 0 && position.move_index == 0 &&
         (exhausts_search (trace, position.step) ||
          gw_search_trace_begins_component (trace, position.step));
}

bool
gw_code_position_get_neighbor (GwCodePosition position, GwSearchTrace *trace,
                               GwNeighborVisit *neighbor)
{
  if (!gw_code_tag_is_in_neighbor_loop (position.tag))
    return false;

  g_autoptr (GwStepState) step_state = gw_step_state_new (trace, position.step);

  *neighbor = list_moves (step_state).items[position.move_index];
  return true;
}

GwStepState *
gw_code_position_create_state (GwCodePosition position, GwSearchTrace *trace)
{
  GwNeighborVisit neighbor;

  if (gw_code_position_get_neighbor (position, trace, &neighbor)) {
    const bool is_move_complete = position.tag >= gw_move_outcome_get_last_tag (neighbor.outcome);

    return gw_step_state_new_within_step (trace, position.step,
                                          position.move_index + is_move_complete);
  }
  if (position.tag == GW_CODE_DEQUEUE || position.tag == GW_CODE_GOAL_TEST)
    return gw_step_state_new_within_step (trace, position.step, 0);

  /* The loop test that fails precedes the return, or the next component. */
  if (gw_code_position_exits_loop (position, trace))
    return gw_step_state_new_within_step (trace, position.step, GW_MAX_MOVE_COUNT);
  return gw_step_state_new (trace, position.step);
}
