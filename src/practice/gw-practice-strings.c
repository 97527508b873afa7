#include "practice/gw-practice-strings.h"

#include "describe/gw-search-strings.h"
#include "generate/gw-exercise.h"

#include <glib/gi18n.h>

/* Tie-breaking differs between textbooks, so the question states the rule. */
static const char *
get_dequeue_question (GwAlgorithm algorithm)
{
  switch (algorithm) {
  case GW_ALGORITHM_BFS:
    return _ ("Pick the cell that is dequeued next.");
  case GW_ALGORITHM_DFS:
    return _ ("Pick the cell that is popped next.");
  case GW_ALGORITHM_ASTAR:
    return _ ("Pick the cell that is dequeued next. Ties go to the least h, then the oldest.");
  default:
    return _ ("Pick the cell that is dequeued next. Ties go to the oldest.");
  }
}

static char *
format_neighbor_question (const GwStepState *step_state, const char *cell)
{
  const GwSearchConfig *config = &gw_step_state_get_problem (step_state)->config;

  if (gw_search_config_uses_costs (config))
    return g_strdup_printf (_ ("%s costs %s to reach. Pick its unvisited or now cheaper neighbours "
                               "in order, then press Done."),
                            cell,
                            gw_format_cost (gw_step_state_get_current (step_state).distance).text);
  return g_strdup_printf (
    gw_search_config_uses_stack (config)
      ? _ ("Pick the neighbours of %s that are pushed or move up, in order, then press Done.")
      : _ ("Pick the neighbours of %s that are enqueued, in order, then press Done."),
    cell);
}

char *
gw_describe_question (GwPracticeQuestion question, const GwStepState *step_state, GwCell subject,
                      GwCoordinateSystem coordinates)
{
  const GwSmallString cell = gw_format_cell (subject, coordinates);

  switch (question) {
  case GW_QUESTION_DEQUEUE:
    return g_strdup (
      get_dequeue_question (gw_step_state_get_problem (step_state)->config.algorithm));
  case GW_QUESTION_NEIGHBOR:
    return format_neighbor_question (step_state, cell.text);
  case GW_QUESTION_PARENT:
    return g_strdup_printf (_ ("Trace the path back to the start: pick the parent of %s."),
                            cell.text);
  case GW_QUESTION_NONE:
  default:
    return g_strdup (_ ("The round is over."));
  }
}

static char *
explain_dequeue (const GwStepState *step_state, const char *cell)
{
  if (gw_step_state_get_status (step_state) == GW_STATUS_FOUND)
    return g_strdup_printf (_ ("%s is the goal, so the search ends."), cell);

  switch (gw_step_state_get_problem (step_state)->config.algorithm) {
  case GW_ALGORITHM_DFS:
    return g_strdup_printf (_ ("%s is popped: it is on top of the stack."), cell);
  case GW_ALGORITHM_DIJKSTRA:
    return g_strdup_printf (_ ("%s is dequeued: no cell in the queue costs less."), cell);
  case GW_ALGORITHM_GREEDY:
    return g_strdup_printf (_ ("%s is dequeued: no cell in the queue has a smaller h."), cell);
  case GW_ALGORITHM_ASTAR:
    return g_strdup_printf (_ ("%s is dequeued: no cell in the queue has a smaller f."), cell);
  default:
    return g_strdup_printf (_ ("%s is dequeued: it is at the front of the queue."), cell);
  }
}

/* Explains why @picked, which is in the frontier, is dequeued after @next. */
static char *
explain_wrong_dequeue (const GwSearchConfig *config, GwFrontierEntry picked, GwFrontierEntry next,
                       const char *cell)
{
  const GwAlgorithmTraits traits = gw_search_config_get_traits (config);
  const GwCost key = gw_frontier_entry_get_key (picked, traits);
  const GwSmallString key_text = gw_format_cost (key);

  if (traits.frontier == GW_FRONTIER_QUEUE)
    return g_strdup_printf (_ ("%s is in the queue, but another cell was enqueued earlier."), cell);
  if (traits.frontier == GW_FRONTIER_STACK)
    return g_strdup_printf (_ ("%s is on the stack, but another cell lies above it."), cell);
  if (key > gw_frontier_entry_get_key (next, traits)) {
    if (!traits.uses_heuristic)
      return g_strdup_printf (_ ("%s costs %s, and another cell costs less."), cell, key_text.text);
    return g_strdup_printf (traits.uses_costs
                              ? _ ("%s has f = %s, and another cell has a smaller f.")
                              : _ ("%s has h = %s, and another cell has a smaller h."),
                            cell, key_text.text);
  }
  return g_strdup_printf (picked.estimate > next.estimate
                            ? _ ("%s ties at %s with a cell that has a smaller h.")
                            : _ ("%s ties at %s with a cell that was enqueued earlier."),
                          cell, key_text.text);
}

/* Describes the state of the cell at @index in @step_state. */
static char *
describe_cell_state (const GwStepState *step_state, GwCellIndex index, const char *cell)
{
  const GwProblem *problem = gw_step_state_get_problem (step_state);
  const bool uses_stack = gw_search_config_uses_stack (&problem->config);
  const GwCellState state = gw_step_state_get_cell_state (step_state, index);

  if (problem->grid->costs[index] == GW_WALL)
    return g_strdup_printf (_ ("%s is a wall."), cell);
  if (state == GW_CELL_UNREACHED)
    return g_strdup_printf (uses_stack
                              ? _ ("%s is not on the stack: the search has not visited it.")
                              : _ ("%s is not in the queue: the search has not visited it."),
                            cell);
  if (state == GW_CELL_IN_FRONTIER)
    return g_strdup_printf (
      uses_stack ? _ ("%s is already on the stack.") : _ ("%s is already in the queue."), cell);
  return g_strdup_printf (
    uses_stack ? _ ("%s has already been popped.") : _ ("%s has already been dequeued."), cell);
}

static char *
explain_neighbor (const GwNeighborVisit *neighbor, const GwStepState *before, const char *cell)
{
  const GwProblem *problem = gw_step_state_get_problem (before);
  const GwSmallString old_distance = gw_format_cost (neighbor->old_distance);
  const GwSmallString new_distance = gw_format_cost (neighbor->new_distance);

  switch (neighbor->outcome) {
  case GW_MOVE_ENQUEUED:
    return g_strdup_printf (gw_search_config_uses_stack (&problem->config)
                              ? _ ("%s is not visited yet, so it is pushed.")
                              : _ ("%s is not visited yet, so it is enqueued."),
                            cell);
  case GW_MOVE_REPUSHED:
    return g_strdup_printf (_ ("%s is already on the stack, so it moves up."), cell);
  case GW_MOVE_IMPROVED:
    return g_strdup_printf (_ ("Relaxation makes %s cheaper: it costs %s instead of %s."), cell,
                            new_distance.text, old_distance.text);
  case GW_MOVE_NOT_IMPROVED:
    return g_strdup_printf (
      _ ("%s is already in the queue at cost %s, and this way, at %s, is no cheaper."), cell,
      old_distance.text, new_distance.text);
  case GW_MOVE_CORNER:
    return g_strdup_printf (_ ("The move to %s would cut the corner of a wall."), cell);
  case GW_MOVE_REJECTED:
    return g_strdup_printf (_ ("The move to %s is not allowed."), cell);
  default:
    return describe_cell_state (before, gw_grid_cell_to_index (problem->grid, neighbor->cell),
                                cell);
  }
}

static char *
explain_non_neighbor (const GwPracticeAnswer *answer, GwMoveSetKind moves, const char *cell,
                      const char *subject)
{
  const int32_t row_distance = ABS (answer->cell.row - answer->subject.row);
  const int32_t column_distance = ABS (answer->cell.column - answer->subject.column);

  if (row_distance + column_distance == 0)
    return g_strdup_printf (_ ("%s is the cell being expanded. Pick among its neighbours."), cell);
  if (moves == GW_MOVES_KNIGHT)
    return g_strdup_printf (_ ("%s is not a knight's move from %s."), cell, subject);
  return g_strdup_printf (row_distance == 1 && column_distance == 1
                            ? _ ("%s is diagonal to %s, and this search makes no diagonal moves.")
                            : _ ("%s is not a neighbour of %s."),
                          cell, subject);
}

char *
gw_explain_answer (const GwPracticeAnswer *answer, GwSearchTrace *trace,
                   GwCoordinateSystem coordinates)
{
  const GwProblem *problem = gw_search_trace_get_problem (trace);
  const GwCellIndex index = gw_grid_cell_to_index (problem->grid, answer->cell);
  const GwSmallString cell = gw_format_cell (answer->cell, coordinates);
  const GwSmallString subject = gw_format_cell (answer->subject, coordinates);
  g_autoptr (GwStepState) before = gw_step_state_new (trace, answer->step - 1);
  g_autoptr (GwStepState) after = gw_step_state_new (trace, answer->step);

  switch (answer->kind) {
  case GW_ANSWER_DEQUEUED:
    return explain_dequeue (after, cell.text);
  case GW_ANSWER_ENQUEUED:
  case GW_ANSWER_NOT_ENQUEUED:
    return explain_neighbor (&answer->neighbor, before, cell.text);
  case GW_ANSWER_COMPLETE:
    return g_strdup_printf (_ ("%s has no more neighbours to add."), subject.text);
  case GW_ANSWER_PARENT:
    return g_strdup_printf (_ ("%s was reached from %s."), subject.text, cell.text);
  case GW_ANSWER_NOT_IN_FRONTIER:
    return describe_cell_state (before, index, cell.text);
  case GW_ANSWER_NOT_NEXT:
    return explain_wrong_dequeue (&problem->config, gw_step_state_get_entry (before, index),
                                  gw_step_state_get_current (after), cell.text);
  case GW_ANSWER_NOT_NEIGHBOR:
    return explain_non_neighbor (answer, problem->config.moves, cell.text, subject.text);
  case GW_ANSWER_REPEATED:
    return describe_cell_state (after, index, cell.text);
  case GW_ANSWER_TOO_EARLY:
    return g_strdup_printf (
      _ ("%s comes later in the neighbour order: another neighbour is first."), cell.text);
  case GW_ANSWER_INCOMPLETE:
    return g_strdup_printf (_ ("%s still has a neighbour to add."), subject.text);
  case GW_ANSWER_NOT_PARENT:
  default:
    return g_strdup_printf (_ ("%s is not the parent of %s. A cell's arrow points to its parent."),
                            cell.text, subject.text);
  }
}

static const char *
get_enqueue_rule (GwMoveOutcome outcome, const GwSearchConfig *config)
{
  const GwEnqueueCondition enqueue_condition =
    gw_search_config_get_traits (config).enqueue_condition;

  if (outcome == GW_MOVE_WALL && config->moves >= GW_MOVES_KING)
    return _ ("A move never ends on a wall.");
  if (outcome == GW_MOVE_WALL || outcome == GW_MOVE_CORNER)
    return _ ("A move never enters a wall, or cuts its corner.");
  if (enqueue_condition == GW_ENQUEUE_IF_CHEAPER)
    return _ ("A neighbour is enqueued if it is unvisited, or if relaxation finds a strictly "
              "cheaper path to it.");
  if (enqueue_condition == GW_ENQUEUE_IF_NOT_CLOSED)
    return _ (
      "Every passable neighbour that has not been popped is pushed, or moves up the stack.");
  return _ ("Every passable neighbour is enqueued once: it is marked visited at that moment.");
}

const char *
gw_get_rule_to_review (const GwPracticeAnswer *answer, const GwSearchConfig *config)
{
  static const char *const dequeue_rules[GW_N_EXERCISE_ALGORITHMS] = {
    N_ ("The cell at the front of the queue is dequeued: first in, first out."),
    N_ ("The cell on top of the stack is popped: last in, first out."),
    N_ ("The cell with the least cost is dequeued; ties go to the oldest."),
    N_ ("The cell with the least h is dequeued; ties go to the oldest."),
    N_ ("The cell with the least f is dequeued; ties go to the least h, then to the oldest."),
  };

  switch (answer->kind) {
  case GW_ANSWER_NOT_IN_FRONTIER:
  case GW_ANSWER_NOT_NEXT:
    return _ (dequeue_rules[config->algorithm]);
  case GW_ANSWER_NOT_NEIGHBOR:
    return _ ("A step checks only the neighbours of the cell being expanded.");
  case GW_ANSWER_REPEATED:
  case GW_ANSWER_TOO_EARLY:
    return _ ("Neighbours are checked once each, always in the stated order.");
  case GW_ANSWER_NOT_PARENT:
    return _ ("The path runs back from the goal through each cell's parent.");
  default:
    return get_enqueue_rule (answer->neighbor.outcome, config);
  }
}

char *
gw_describe_omitted_rule (const GwSearchConfig *config)
{
  const char *rule = gw_exercise_find_unsupported_rule (config);

  if (rule == nullptr)
    return nullptr;
  return g_strdup_printf (
    _ ("Practice does not cover %s, so this round has only the rules written above the grid."),
    rule);
}

char *
gw_describe_score (GwPracticeScore score)
{
  return g_strdup_printf (_ ("%u of %u correct on the first try"), score.n_first_tries,
                          score.n_questions);
}
