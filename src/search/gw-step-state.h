/* The state of a search at one position in its trace. It only reads the trace, and evaluates none
 * of the algorithm's rules. */

#pragma once

#include "search/gw-search-trace.h"

typedef enum {
  GW_CELL_UNREACHED,
  GW_CELL_IN_FRONTIER,
  GW_CELL_CURRENT, /* Dequeued by this step. */
  GW_CELL_CLOSED,
} GwCellState;

/* A present or past entry of the frontier. The roots are the starts, the goals of a bidirectional
 * search, and the first cell of each component. */
typedef struct {
  GwCell cell;
  uint32_t step; /* The step that enqueued it. 0 for a root, which has no parent. */
  GwDirection incoming_direction; /* The move from its parent. */
  GwCost distance;                /* A cost if the algorithm uses costs, else a number of moves. */
  GwCost estimate;                /* h without its weight, if the algorithm uses it. */
  GwCell parent;
  uint32_t move_index; /* The moves that its step examined before the one that enqueued it.
                        * For a root, the roots that were enqueued before it. */
  bool is_from_goal;   /* It is in the goals' queue of a bidirectional search. */
} GwFrontierEntry;

/* The frontier of a bidirectional search lists the starts' queue and then the goals' queue. */
typedef struct {
  uint32_t start_side_size; /* The whole frontier, for any other search. */
  uint32_t next_index;      /* The entry that is dequeued next: 0 or @start_side_size. */
} GwFrontierSplit;

/* What a step did with one neighbor. */
typedef struct {
  GwCell cell;
  GwDirection direction;
  GwMoveOutcome outcome;
  uint16_t reject_reason; /* The constraint's reason, for GW_MOVE_REJECTED. */
  GwCost old_distance;    /* Its distance before this step, if it had one. */
  GwCost new_distance;    /* Its distance through the current cell, unless a wall is in the way. */
  uint32_t move_index;    /* The moves that this step examined before this one. */
} GwNeighborVisit;

typedef struct {
  GwNeighborVisit items[GW_MAX_MOVE_COUNT];
  uint32_t length;
} GwNeighborVisits;

/* It lists the frontier lazily, so use it from one thread at a time. */
typedef struct GwStepState GwStepState;

/* Returns the new state after @step of @trace, and takes a reference to @trace. A @step past the
 * last means the last. */
GwStepState *gw_step_state_new (GwSearchTrace *trace, uint32_t step);

/* Like gw_step_state_new(), but @step has dequeued its cell and examined only @move_count moves.
 * The other moves are GW_MOVE_PENDING, and the status is GW_STATUS_RUNNING. */
GwStepState *gw_step_state_new_within_step (GwSearchTrace *trace, uint32_t step,
                                            uint32_t move_count);
void gw_step_state_unref (GwStepState *self);

/* @self keeps the references that these two return. */
GwSearchTrace *gw_step_state_get_trace (const GwStepState *self);
GwProblem *gw_step_state_get_problem (const GwStepState *self);
uint32_t gw_step_state_get_step (const GwStepState *self);

/* Returns GW_STATUS_RUNNING before the end of the last step. */
GwSearchStatus gw_step_state_get_status (const GwStepState *self);

/* Returns the path, which the trace owns, or nullptr unless the status is GW_STATUS_FOUND. */
const GwPath *gw_step_state_get_path (const GwStepState *self);
bool gw_step_state_is_on_path (const GwStepState *self, GwCellIndex cell);

GwCellState gw_step_state_get_cell_state (const GwStepState *self, GwCellIndex cell);

/* Returns the entry of the reached @cell. Of duplicate entries it returns the oldest. */
GwFrontierEntry gw_step_state_get_entry (const GwStepState *self, GwCellIndex cell);

/* Return the first step that dequeued @cell, and its distance at that step, in constant time.
 * @cell must be GW_CELL_CURRENT or GW_CELL_CLOSED. */
uint32_t gw_step_state_get_dequeue_step (const GwStepState *self, GwCellIndex cell);
GwCost gw_step_state_get_dequeue_distance (const GwStepState *self, GwCellIndex cell);

/* Returns the entry that this step dequeued. The step must not be 0. */
GwFrontierEntry gw_step_state_get_current (const GwStepState *self);

/* Returns this step's neighbors in the neighbor order. Step 0 and the step that dequeues a goal
 * have none, and a move that completes a path is the last. */
GwNeighborVisits gw_step_state_get_neighbors (const GwStepState *self);

/* Returns a new path from the root of @entry to @entry. */
GwPath *gw_step_state_trace_path (const GwStepState *self, GwFrontierEntry entry);

/* Whether @entry is a duplicate: a mistake enqueued its cell a second time. */
bool gw_step_state_is_repeat (const GwStepState *self, GwFrontierEntry entry);

uint32_t gw_step_state_get_frontier_size (const GwStepState *self);

GwFrontierSplit gw_step_state_get_frontier_split (GwStepState *self);

/* Returns the entry at @frontier_index. Each queue is listed in dequeue order. */
GwFrontierEntry gw_step_state_get_frontier_entry (GwStepState *self, uint32_t frontier_index);

/* Sets @frontier_index to the first entry of @cell. Returns false if it has none. */
bool gw_step_state_find_frontier_index (GwStepState *self, GwCellIndex cell,
                                        uint32_t *frontier_index);

/* Fills @frontier_indices, in ascending order, with the entries that this step enqueued. Returns
 * their count. */
uint32_t gw_step_state_find_new_frontier_indices (GwStepState *self,
                                                  uint32_t frontier_indices[GW_MAX_MOVE_COUNT]);

/* Returns how many entries of the frontier hold @cell. Only a mistake makes it more than 1. */
uint32_t gw_step_state_count_duplicates (GwStepState *self, GwCellIndex cell);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwStepState, gw_step_state_unref)

/* Returns a number that increases in the order in which entries were enqueued. */
static inline uint64_t
gw_frontier_entry_get_sequence_number (GwFrontierEntry entry)
{
  return (uint64_t) entry.step << 32 | entry.move_index;
}

static inline GwCell
gw_frontier_entry_get_parent (GwFrontierEntry entry)
{
  return entry.parent;
}

/* Returns the number that is shown for @entry: its priority with a heuristic, else its distance. */
static inline GwCost
gw_frontier_entry_get_key (GwFrontierEntry entry, GwAlgorithmTraits traits)
{
  return traits.uses_heuristic ? gw_traits_get_priority (traits, entry.distance, entry.estimate)
                               : entry.distance;
}
