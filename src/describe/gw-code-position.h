/* Positions in a search at the granularity of one line of code. A line is identified by its tag,
 * so a position applies to a listing in any language. */

#pragma once

#include "search/gw-step-state.h"

/* What a line of the search function does. The values are in source order, except
 * that GW_CODE_RETURN_PATH follows whichever test ends the search. */
typedef enum : uint8_t {
  GW_CODE_NONE, /* An untagged line. In a GwCodePosition, the whole step. */
  GW_CODE_INIT,
  GW_CODE_LOOP_TEST,
  GW_CODE_DEQUEUE,
  GW_CODE_GOAL_TEST,
  GW_CODE_RETURN_PATH,
  GW_CODE_NEXT_NEIGHBOR, /* Also skips a wall, or a cell outside the grid. */
  GW_CODE_MEETING_TEST,
  GW_CODE_NEIGHBOR_TEST,
  GW_CODE_SET_DISTANCE,
  GW_CODE_SET_PARENT,
  GW_CODE_ENQUEUE,
  GW_CODE_NEIGHBOR_GOAL_TEST,
  GW_CODE_RETURN_NO_PATH,
} GwCodeTag;

constexpr int GW_N_CODE_TAGS = GW_CODE_RETURN_NO_PATH + 1;

/* The line that has just run. The loop test precedes a dequeue, so it ends the previous step. */
typedef struct {
  uint32_t step; /* The number of dequeues so far. */
  GwCodeTag tag;
  /* In the neighbor loop, the GwNeighborVisit's move_index. 1 for the lines that begin a component
   * at the end of a step. Otherwise 0. */
  uint32_t move_index;
} GwCodePosition;

/* The dequeue, the goal test, six lines for each move, and at most three after them. */
constexpr int GW_MAX_STEP_LINES = 2 + 6 * GW_MAX_MOVE_COUNT + 3;

typedef struct {
  GwCodePosition items[GW_MAX_STEP_LINES];
  uint32_t length;
} GwStepLines;

/* Returns the name of @tag in JSON, such as "loop-test". The string is static. */
const char *gw_code_tag_get_name (GwCodeTag tag);

/* Whether the code for @problem has a line with @tag. */
bool gw_code_tag_applies (GwCodeTag tag, const GwProblem *problem);

/* Returns the lines that @step of @trace runs, in execution order. */
GwStepLines gw_list_step_lines (GwSearchTrace *trace, uint32_t step);

/* Whether @position is a loop test of @trace that fails. */
bool gw_code_position_exits_loop (GwCodePosition position, const GwSearchTrace *trace);

/* Returns the new state of @trace at @position. A move takes effect at the last line that it runs,
 * so a neighbor is unchanged until GW_CODE_ENQUEUE. */
GwStepState *gw_code_position_create_state (GwCodePosition position, GwSearchTrace *trace);

/* Sets @neighbor to the move of @trace that @position examines, with its final outcome even if the
 * move is still pending. Returns false if @position is outside the neighbor loop. */
bool gw_code_position_get_neighbor (GwCodePosition position, GwSearchTrace *trace,
                                    GwNeighborVisit *neighbor);

/* Returns the line of the neighbor loop at which a move with @outcome takes effect. */
GwCodeTag gw_move_outcome_get_last_tag (GwMoveOutcome outcome);

static inline bool
gw_code_tag_is_in_neighbor_loop (GwCodeTag tag)
{
  return tag >= GW_CODE_NEXT_NEIGHBOR && tag <= GW_CODE_NEIGHBOR_GOAL_TEST;
}

static inline bool
gw_code_position_equal (GwCodePosition a, GwCodePosition b)
{
  return a.step == b.step && a.tag == b.tag && a.move_index == b.move_index;
}
