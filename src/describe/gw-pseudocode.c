#include "describe/gw-pseudocode.h"

#include "describe/gw-search-strings.h"
#include "search/gw-heuristic.h"

#include <glib/gi18n.h>

/* The text of each line, by tag. */
typedef const char *const Lines[GW_N_CODE_TAGS];

static const uint32_t indents[GW_N_CODE_TAGS] = {
  [GW_CODE_DEQUEUE] = 1,       [GW_CODE_GOAL_TEST] = 1,    [GW_CODE_NEXT_NEIGHBOR] = 1,
  [GW_CODE_NEIGHBOR_TEST] = 2, [GW_CODE_SET_DISTANCE] = 3, [GW_CODE_SET_PARENT] = 3,
  [GW_CODE_ENQUEUE] = 3,       [GW_CODE_MEETING_TEST] = 2, [GW_CODE_NEIGHBOR_GOAL_TEST] = 3,
};

/* Translators: pseudocode. Keep each line within 34 columns. */
static Lines breadth_first = {
  [GW_CODE_INIT] = N_ ("dist[start] = 0; mark, enqueue it"),
  [GW_CODE_LOOP_TEST] = N_ ("while the queue is not empty:"),
  [GW_CODE_DEQUEUE] = N_ ("cell = dequeue()"),
  [GW_CODE_GOAL_TEST] = N_ ("if cell is a goal:"),
  [GW_CODE_RETURN_PATH] = N_ ("return path, via parents"),
  [GW_CODE_NEXT_NEIGHBOR] = N_ ("for each neighbour n:"),
  [GW_CODE_NEIGHBOR_TEST] = N_ ("if n is not visited:"),
  [GW_CODE_SET_DISTANCE] = N_ ("dist[n] = dist[cell] + 1"),
  [GW_CODE_SET_PARENT] = N_ ("parent[n] = cell"),
  [GW_CODE_ENQUEUE] = N_ ("mark n visited; enqueue n"),
  [GW_CODE_RETURN_NO_PATH] = N_ ("return no path"),
};

/* Overrides of the lines that differ from breadth-first search. */
static Lines algorithms[GW_N_ALGORITHMS] = {
  [GW_ALGORITHM_DFS] = {
    [GW_CODE_INIT] = N_ ("dist[start] = 0; push it"),
    [GW_CODE_LOOP_TEST] = N_ ("while the stack is not empty:"),
    [GW_CODE_DEQUEUE] = N_ ("cell = pop(); mark it expanded"),
    [GW_CODE_NEXT_NEIGHBOR] = N_ ("for each neighbour n, reversed:"),
    [GW_CODE_NEIGHBOR_TEST] = N_ ("if n is not expanded:"),
    [GW_CODE_ENQUEUE] = N_ ("push n, or move it to top"),
  },
  [GW_ALGORITHM_DIJKSTRA] = {
    [GW_CODE_INIT] = N_ ("dist[start] = 0; enqueue it"),
    [GW_CODE_DEQUEUE] = N_ ("cell = dequeue least dist"),
    [GW_CODE_NEXT_NEIGHBOR] = N_ ("for each neighbour n, cost w:"),
    [GW_CODE_NEIGHBOR_TEST] = N_ ("if dist[cell] + w < dist[n]:"),
    [GW_CODE_SET_DISTANCE] = N_ ("dist[n] = dist[cell] + w"),
    [GW_CODE_ENQUEUE] = N_ ("enqueue n, or update it"),
  },
  [GW_ALGORITHM_GREEDY] = {
    [GW_CODE_DEQUEUE] = N_ ("cell = dequeue least h"),
  },
  [GW_ALGORITHM_ASTAR] = {
    [GW_CODE_INIT] = N_ ("dist[start] = 0; enqueue it"),
    [GW_CODE_DEQUEUE] = N_ ("cell = dequeue least dist + h"),
    [GW_CODE_NEXT_NEIGHBOR] = N_ ("for each neighbour n, cost w:"),
    [GW_CODE_NEIGHBOR_TEST] = N_ ("if dist[cell] + w < dist[n]:"),
    [GW_CODE_SET_DISTANCE] = N_ ("dist[n] = dist[cell] + w"),
    [GW_CODE_ENQUEUE] = N_ ("enqueue n, or update it"),
  },
};

static Lines bidirectional = {
  [GW_CODE_INIT] = N_ ("give start and goal a queue each"),
  [GW_CODE_LOOP_TEST] = N_ ("while neither queue is empty:"),
  [GW_CODE_DEQUEUE] = N_ ("cell = dequeue(side in turn)"),
  [GW_CODE_MEETING_TEST] = N_ ("if the other side visited n:"),
  [GW_CODE_RETURN_PATH] = N_ ("return both halves, joined"),
};

/* A search whose states are (cell, distance): see GwMoveConstraint.record_layers. */
static Lines layered = {
  [GW_CODE_INIT] = N_ ("enqueue (start, 0)"),
  [GW_CODE_DEQUEUE] = N_ ("(cell, t) = dequeue()"),
  [GW_CODE_GOAL_TEST] = N_ ("if it is the best arrival:"),
  [GW_CODE_NEIGHBOR_TEST] = N_ ("if cheapest way to (n, t + 1):"),
  [GW_CODE_SET_DISTANCE] = N_ ("store its cost"),
  [GW_CODE_SET_PARENT] = N_ ("its parent = (cell, t)"),
  [GW_CODE_ENQUEUE] = N_ ("enqueue (n, t + 1)"),
};

static Lines mistakes[GW_N_MISTAKES] = {
  [GW_MISTAKE_START_UNMARKED] = {
    [GW_CODE_INIT] = N_ ("dist[start] = 0; enqueue it"),
  },
  [GW_MISTAKE_MARK_ON_DEQUEUE] = {
    [GW_CODE_INIT] = N_ ("dist[start] = 0; enqueue it"),
    [GW_CODE_DEQUEUE] = N_ ("cell = dequeue(); mark it"),
    [GW_CODE_ENQUEUE] = N_ ("enqueue n"),
  },
  [GW_MISTAKE_NO_MARKS] = {
    [GW_CODE_INIT] = N_ ("dist[start] = 0; enqueue it"),
    [GW_CODE_ENQUEUE] = N_ ("enqueue n"),
  },
  [GW_MISTAKE_STACK] = {
    [GW_CODE_DEQUEUE] = N_ ("cell = take the newest"),
  },
  [GW_MISTAKE_GOAL_ON_ENQUEUE] = {
    [GW_CODE_NEIGHBOR_GOAL_TEST] = N_ ("if n is a goal:"),
  },
  [GW_MISTAKE_NO_RELAXATION] = {
    [GW_CODE_NEIGHBOR_TEST] = N_ ("if n is not visited:"),
    [GW_CODE_ENQUEUE] = N_ ("mark n visited; enqueue n"),
  },
};

static GwCodeLineState
get_state_in_whole_step (GwCodeTag tag, const GwStepState *step_state)
{
  const uint32_t step = gw_step_state_get_step (step_state);
  const GwStepLines lines = gw_list_step_lines (gw_step_state_get_trace (step_state), step);
  const bool is_test = tag == GW_CODE_GOAL_TEST || tag == GW_CODE_NEXT_NEIGHBOR ||
                       tag == GW_CODE_MEETING_TEST || tag == GW_CODE_NEIGHBOR_TEST ||
                       tag == GW_CODE_NEIGHBOR_GOAL_TEST;

  if (tag == GW_CODE_LOOP_TEST)
    return step > 0 ? GW_LINE_RUN : GW_LINE_NOT_RUN;
  for (uint32_t i = 0; i < lines.length; i++) {
    if (lines.items[i].tag == tag)
      return is_test ? GW_LINE_RUN : GW_LINE_CHANGED_STATE;
  }
  return GW_LINE_NOT_RUN;
}

GwCodeLineState
gw_code_tag_get_line_state (GwCodeTag tag, const GwStepState *step_state, GwCodePosition position)
{
  if (step_state == nullptr || tag == GW_CODE_NONE)
    return GW_LINE_NOT_RUN;
  if (position.tag == GW_CODE_NONE)
    return get_state_in_whole_step (tag, step_state);
  return tag == position.tag ? GW_LINE_CHANGED_STATE : GW_LINE_NOT_RUN;
}

/* Returns the untranslated first line for @problem, or nullptr if it has one start. */
static const char *
find_init_text (const GwProblem *problem)
{
  const GwSearchConfig *config = &problem->config;
  const bool is_depth_first = config->algorithm == GW_ALGORITHM_DFS;

  if (config->finds_components)
    return is_depth_first ? N_ ("count += 1; dist[s] = 0; push s")
                          : N_ ("count += 1; mark, enqueue s");
  if (problem->n_starts == 1)
    return nullptr;
  if (is_depth_first)
    return N_ ("push each start at dist 0");
  if (gw_search_config_uses_costs (config) || mistakes[config->mistake][GW_CODE_INIT] != nullptr)
    return N_ ("enqueue each start at dist 0");
  return N_ ("mark, enqueue each start at dist 0");
}

/* Returns the untranslated line @tag if the endpoints, heuristic or constraint of @problem change
 * it, or else nullptr. */
static const char *
find_rule_text (const GwProblem *problem, GwCodeTag tag)
{
  const GwSearchConfig *config = &problem->config;
  const GwAlgorithmTraits traits = gw_problem_get_traits (problem);

  if (traits.goal_test == GW_GOAL_TEST_ON_MEETING)
    return bidirectional[tag];
  if (tag == GW_CODE_INIT)
    return find_init_text (problem);
  if (tag == GW_CODE_DEQUEUE && gw_traits_has_weight (traits))
    return N_ ("cell = dequeue least dist + W·h");
  if (tag == GW_CODE_NEIGHBOR_TEST && traits.enqueue_condition == GW_ENQUEUE_IF_CHEAPER &&
      traits.uses_heuristic && !gw_heuristic_is_admissible (config))
    return N_ ("if n is unexpanded, cheaper:");
  if (tag != GW_CODE_RETURN_NO_PATH)
    return nullptr;

  /* With a move constraint the search is incomplete, so a path may still exist. */
  if (problem->constraint.evaluate != nullptr)
    return N_ ("return no route found");
  if (config->finds_components)
    return N_ ("return count");
  return problem->n_goals == 0 ? N_ ("return dist") : nullptr;
}

static GwCodeLine
create_line (const GwProblem *problem, const GwStepState *step_state, GwCodeTag tag,
             uint32_t indent)
{
  const char *mistake_text = mistakes[problem->config.mistake][tag];
  const char *text = find_rule_text (problem, tag);

  if (text == nullptr)
    text = mistake_text;
  if (text == nullptr)
    text = problem->constraint.record_layers != nullptr
             ? layered[tag]
             : algorithms[problem->config.algorithm][tag];
  return (GwCodeLine){
    .text = _ (text != nullptr ? text : breadth_first[tag]),
    .indent = indent,
    .tag = tag,
    .state = gw_code_tag_get_line_state (tag, step_state, (GwCodePosition){}),
    .is_mistake = mistake_text != nullptr,
  };
}

GwPseudocode
gw_get_pseudocode (const GwProblem *problem, const GwStepState *step_state)
{
  const bool has_outer_loop = problem->config.finds_components;
  GwPseudocode code = {};

  if (has_outer_loop)
    code.lines[code.length++] = (GwCodeLine){ .text = _ ("for each unvisited open cell s:") };

  for (GwCodeTag tag = GW_CODE_INIT; tag <= GW_CODE_RETURN_NO_PATH; tag++) {
    const uint32_t indent = indents[tag] + (has_outer_loop && tag != GW_CODE_RETURN_NO_PATH);

    if (tag == GW_CODE_RETURN_PATH || !gw_code_tag_applies (tag, problem))
      continue;
    code.lines[code.length++] = create_line (problem, step_state, tag, indent);
    if (tag == GW_CODE_GOAL_TEST || tag == GW_CODE_MEETING_TEST ||
        tag == GW_CODE_NEIGHBOR_GOAL_TEST)
      code.lines[code.length++] =
        create_line (problem, step_state, GW_CODE_RETURN_PATH, indent + 1);
  }
  return code;
}
