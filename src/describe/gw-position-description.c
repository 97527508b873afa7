#include "describe/gw-position-description.h"

#include "base/gw-locale.h"
#include "describe/gw-search-strings.h"
#include "search/gw-search-layers.h"

#include <glib/gi18n.h>

/* One move, with the values that its sentences name. */
typedef struct {
  const GwProblem *problem;
  GwAlgorithmTraits traits;
  GwNeighborVisit neighbor;
  GwSmallString cell;
  GwSmallString parent;
  GwSmallString parent_distance;
  GwSmallString move_cost;
  GwSmallString new_distance;
} MoveText;

/* Frees @first and @second, and returns them as one new string. */
static char *
join_sentences (char *first, char *second)
{
  GString *text = g_string_new (first);

  gw_append_owned_sentence (text, second);
  g_free (first);
  return g_string_free (text, FALSE);
}

static GwAlgorithmTraits
get_traits (const GwStepState *step_state)
{
  return gw_search_trace_get_traits (gw_step_state_get_trace (step_state));
}

/* Returns the distance or priority of @entry with its name, such as "g + h = 7". */
static char *
describe_key (GwAlgorithmTraits traits, GwFrontierEntry entry)
{
  const GwSmallString key = gw_format_cost (gw_frontier_entry_get_key (entry, traits));

  if (gw_traits_has_weight (traits))
    return g_strdup_printf ("g + W·h = %s", key.text);
  if (traits.uses_heuristic)
    return g_strdup_printf (traits.uses_costs ? "g + h = %s" : "h = %s", key.text);
  return g_strdup_printf (C_ ("key of an entry", "distance %s"), key.text);
}

static char *
describe_loop_test (const GwStepState *step_state, GwCodePosition position)
{
  const bool uses_stack = get_traits (step_state).frontier == GW_FRONTIER_STACK;

  if (gw_step_state_get_status (step_state) == GW_STATUS_STEP_LIMIT)
    return gw_describe_result (step_state);
  if (get_traits (step_state).goal_test == GW_GOAL_TEST_ON_MEETING)
    return g_strdup (gw_code_position_exits_loop (position, gw_step_state_get_trace (step_state))
                       ? _ ("One queue is empty, so the loop ends.")
                       : _ ("Neither queue is empty, so the loop continues."));
  if (gw_step_state_get_frontier_size (step_state) == 0)
    return g_strdup (uses_stack ? _ ("The stack is empty, so the loop ends.")
                                : _ ("The queue is empty, so the loop ends."));
  return g_strdup (uses_stack ? _ ("The stack is not empty, so the loop continues.")
                              : _ ("The queue is not empty, so the loop continues."));
}

static char *
describe_dequeue (const GwStepState *step_state, GwCoordinateSystem coordinates)
{
  const GwAlgorithmTraits traits = get_traits (step_state);
  const GwFrontierEntry entry = gw_step_state_get_current (step_state);
  const GwSmallString cell = gw_format_cell (entry.cell, coordinates);

  if (traits.frontier == GW_FRONTIER_STACK)
    return g_strdup_printf (_ ("Pop %s from the top of the stack."), cell.text);
  if (traits.goal_test == GW_GOAL_TEST_ON_MEETING)
    return g_strdup_printf (entry.is_from_goal
                              ? _ ("It is the goal’s turn: dequeue %s from its queue.")
                              : _ ("It is the start’s turn: dequeue %s from its queue."),
                            cell.text);
  if (traits.frontier == GW_FRONTIER_QUEUE)
    return g_strdup_printf (_ ("Dequeue %s from the front of the queue."), cell.text);

  g_autofree char *key = describe_key (traits, entry);

  /* Translators: "Dequeue (2, 3): g + h = 7 is the least in the queue." */
  return g_strdup_printf (_ ("Dequeue %s: %s is the least in the queue."), cell.text, key);
}

static char *
describe_goal_test (const GwStepState *step_state, GwCoordinateSystem coordinates)
{
  const bool is_goal = gw_step_state_get_neighbors (step_state).length == 0;

  return g_strdup_printf (
    is_goal ? _ ("%s is a goal.") : _ ("%s is not a goal, so its neighbours are next."),
    gw_format_cell (gw_step_state_get_current (step_state).cell, coordinates).text);
}

static char *
describe_next_neighbor (const MoveText *move)
{
  const char *arrow = gw_direction_get_arrow (move->neighbor.direction);

  if (gw_move_outcome_get_last_tag (move->neighbor.outcome) != GW_CODE_NEXT_NEIGHBOR)
    /* Translators: "The next neighbour is → (2, 3)." */
    return g_strdup_printf (_ ("The next neighbour is %s %s."), arrow, move->cell.text);

  g_autofree char *reason = gw_describe_move_outcome (move->problem, &move->neighbor);

  /* Translators: "Skip → (2, 3): wall." */
  return g_strdup_printf (_ ("Skip %s %s: %s."), arrow, move->cell.text, reason);
}

static char *
describe_cost_test (const MoveText *move)
{
  const GwMoveOutcome outcome = move->neighbor.outcome;
  const GwSmallString old_distance = gw_format_cost (move->neighbor.old_distance);

  if (outcome == GW_MOVE_ENQUEUED)
    return g_strdup_printf (_ ("This is the first path to %s: %s + %s < ∞."), move->cell.text,
                            move->parent_distance.text, move->move_cost.text);
  return g_strdup_printf (
    outcome == GW_MOVE_IMPROVED ? _ ("This path to %s is cheaper: %s + %s < %s.")
                                : _ ("This path to %s is no cheaper: %s + %s ≥ %s."),
    move->cell.text, move->parent_distance.text, move->move_cost.text, old_distance.text);
}

static char *
describe_neighbor_test (const MoveText *move)
{
  const bool is_skipped = move->neighbor.outcome == GW_MOVE_VISITED;
  const bool uses_costs = move->traits.enqueue_condition == GW_ENQUEUE_IF_CHEAPER;

  if (move->problem->config.mistake == GW_MISTAKE_NO_RELAXATION && is_skipped &&
      move->neighbor.new_distance < move->neighbor.old_distance)
    return g_strdup_printf (_ ("%s is already visited, so this cheaper path is ignored: %s < %s."),
                            move->cell.text, move->new_distance.text,
                            gw_format_cost (move->neighbor.old_distance).text);

  /* With a move constraint or an inadmissible heuristic, a cheaper path can reach a cell that is
   * already expanded. */
  if (uses_costs && !(is_skipped && move->neighbor.new_distance < move->neighbor.old_distance))
    return describe_cost_test (move);
  if (uses_costs || move->problem->config.algorithm == GW_ALGORITHM_DFS)
    return g_strdup_printf (is_skipped ? _ ("%s is already expanded, so skip it.")
                                       : _ ("%s is not expanded yet."),
                            move->cell.text);
  if (move->neighbor.outcome == GW_MOVE_ENQUEUED_AGAIN)
    return g_strdup_printf (_ ("%s was enqueued before, but is not marked as visited."),
                            move->cell.text);
  return g_strdup_printf (is_skipped ? _ ("%s is already visited, so skip it.")
                                     : _ ("%s is not visited yet."),
                          move->cell.text);
}

static char *
describe_enqueue (const MoveText *move, const GwStepState *step_state)
{
  const GwCellIndex index = gw_grid_cell_to_index (move->problem->grid, move->neighbor.cell);
  GwFrontierEntry entry = gw_step_state_get_entry (step_state, index);

  entry.distance = move->neighbor.new_distance; /* Of duplicates, @entry is the oldest. */

  g_autofree char *key = describe_key (move->traits, entry);

  switch (move->neighbor.outcome) {
  case GW_MOVE_ENQUEUED_AGAIN:
    /* Translators: in these five, the second value is such as "distance 3" or "g + h = 7". */
    return g_strdup_printf (_ ("Enqueue %s again, with %s."), move->cell.text, key);
  case GW_MOVE_REPUSHED:
    return g_strdup_printf (_ ("Move %s to the top of the stack, with %s."), move->cell.text, key);
  case GW_MOVE_IMPROVED:
    return g_strdup_printf (_ ("Update %s in the queue to %s."), move->cell.text, key);
  default:
    return g_strdup_printf (move->traits.frontier == GW_FRONTIER_STACK ? _ ("Push %s with %s.")
                                                                       : _ ("Enqueue %s with %s."),
                            move->cell.text, key);
  }
}

static char *
describe_move (const GwStepState *step_state, GwNeighborVisit neighbor, GwCodeTag tag,
               GwStepSize size, GwCoordinateSystem coordinates)
{
  const GwFrontierEntry current = gw_step_state_get_current (step_state);
  const MoveText move = {
    .problem = gw_step_state_get_problem (step_state),
    .traits = get_traits (step_state),
    .neighbor = neighbor,
    .cell = gw_format_cell (neighbor.cell, coordinates),
    .parent = gw_format_cell (current.cell, coordinates),
    .parent_distance = gw_format_cost (current.distance),
    .move_cost = gw_format_cost (MAX (neighbor.new_distance, current.distance) - current.distance),
    .new_distance = gw_format_cost (neighbor.new_distance),
  };

  switch (tag) {
  case GW_CODE_NEXT_NEIGHBOR:
    return describe_next_neighbor (&move);
  case GW_CODE_MEETING_TEST:
    return g_strdup_printf (neighbor.outcome == GW_MOVE_MET
                              ? _ ("The other side has visited %s, so the sides meet.")
                              : _ ("The other side has not visited %s."),
                            move.cell.text);
  case GW_CODE_NEIGHBOR_GOAL_TEST:
    return g_strdup_printf (gw_problem_is_goal (move.problem, neighbor.cell)
                              ? _ ("%s is a goal.")
                              : _ ("%s is not a goal."),
                            move.cell.text);
  case GW_CODE_NEIGHBOR_TEST:
    return describe_neighbor_test (&move);
  case GW_CODE_SET_DISTANCE:
    return g_strdup_printf (_ ("Set the distance of %s to %s + %s = %s."), move.cell.text,
                            move.parent_distance.text, move.move_cost.text, move.new_distance.text);
  case GW_CODE_SET_PARENT:
    return g_strdup_printf (_ ("Set the parent of %s to %s."), move.cell.text, move.parent.text);
  default:
    if (size == GW_STEP_SIZE_LINE)
      return describe_enqueue (&move, step_state);
    return join_sentences (describe_neighbor_test (&move), describe_enqueue (&move, step_state));
  }
}

/* Describes the layer of several cells that ends at the step of @step_state. */
static char *
describe_long_layer (const GwStepState *step_state, GwCoordinateSystem coordinates)
{
  GwSearchTrace *trace = gw_step_state_get_trace (step_state);
  const GwAlgorithmTraits traits = get_traits (step_state);
  const uint32_t step = gw_step_state_get_step (step_state);
  const uint32_t first_step = gw_find_layer_start (trace, step);
  const uint32_t cell_count = step - first_step + 1;
  const uint32_t frontier_size = gw_step_state_get_frontier_size (step_state);
  const GwFrontierEntry last = gw_step_state_get_current (step_state);

  if (traits.goal_test == GW_GOAL_TEST_ON_MEETING)
    return g_strdup_printf (
      last.is_from_goal
        ? _ ("Dequeued the %s cells at distance %s from the goal. It is now the start’s turn.")
        : _ ("Dequeued the %s cells at distance %s from the start. It is now the goal’s turn."),
      gw_format_count (cell_count).text, gw_format_cost (last.distance).text);
  if (traits.frontier == GW_FRONTIER_STACK)
    return g_strdup_printf (
      ngettext ("Popped %s cell along one branch, from %s to %s.",
                "Popped %s cells along one branch, from %s to %s.", cell_count),
      gw_format_count (cell_count).text,
      gw_format_cell (gw_search_trace_get_dequeued (trace, first_step), coordinates).text,
      gw_format_cell (last.cell, coordinates).text);

  g_autofree char *key = describe_key (traits, last);

  return join_sentences (
    /* Translators: "Dequeued 4 cells with distance 2." */
    g_strdup_printf (
      ngettext ("Dequeued %s cell with %s.", "Dequeued %s cells with %s.", cell_count),
      gw_format_count (cell_count).text, key),
    g_strdup_printf (
      ngettext ("The queue now holds %s cell.", "The queue now holds %s cells.", frontier_size),
      gw_format_count (frontier_size).text));
}

/* Describes the layer that ends at the step of @step_state. A layer of one cell is described as a
 * step, and so is the last layer, whose sentence gives the result. */
static char *
describe_layer (const GwStepState *step_state, GwCoordinateSystem coordinates)
{
  GwSearchTrace *trace = gw_step_state_get_trace (step_state);
  const uint32_t step = gw_step_state_get_step (step_state);

  if (step == 0 || gw_step_state_get_status (step_state) != GW_STATUS_RUNNING ||
      !gw_is_layer_end (trace, step) || gw_is_layer_end (trace, step - 1))
    return gw_describe_step (step_state, coordinates);
  if (gw_search_trace_begins_component (trace, step))
    return join_sentences (describe_long_layer (step_state, coordinates),
                           gw_describe_new_component (step_state, coordinates));
  return describe_long_layer (step_state, coordinates);
}

char *
gw_describe_position (const GwStepState *step_state, GwCodePosition position, GwStepSize size,
                      GwCoordinateSystem coordinates)
{
  GwNeighborVisit neighbor;

  if (gw_code_position_get_neighbor (position, gw_step_state_get_trace (step_state), &neighbor))
    return describe_move (step_state, neighbor, position.tag, size, coordinates);

  if (position.tag == GW_CODE_INIT && position.step > 0)
    return gw_describe_new_component (step_state, coordinates);

  switch (position.tag) {
  case GW_CODE_LOOP_TEST:
    return describe_loop_test (step_state, position);
  case GW_CODE_DEQUEUE:
    return describe_dequeue (step_state, coordinates);
  case GW_CODE_GOAL_TEST:
    return describe_goal_test (step_state, coordinates);
  case GW_CODE_RETURN_PATH:
    return join_sentences (
      g_strdup (get_traits (step_state).goal_test == GW_GOAL_TEST_ON_MEETING
                  ? _ ("Follow the parents back on both sides, and join the halves.")
                  : _ ("Follow the parents back to the start.")),
      gw_describe_result (step_state));
  case GW_CODE_RETURN_NO_PATH:
    return gw_describe_result (step_state);
  default:
    return size == GW_STEP_SIZE_LAYER ? describe_layer (step_state, coordinates)
                                      : gw_describe_step (step_state, coordinates);
  }
}
