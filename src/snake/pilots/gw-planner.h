/* The state and search helpers that all pilots share, and each pilot's entry points. */

#pragma once

#include "search/gw-search.h"
#include "snake/pilots/gw-body-constraint.h"
#include "snake/pilots/gw-layered-search.h"
#include "snake/pilots/gw-plan.h"

typedef struct GwRecovery GwRecovery;

typedef struct {
  GwGrid *grid; /* Floor and walls: the body is a move constraint. */
  GwSearch *search;
  GwHamiltonianCycle *cycles[GW_N_CYCLES];           /* Created lazily. */
  uint8_t *directed_exits[GW_N_ORIENTATIONS];        /* Created lazily. */
  GwDirectedNode *directed_nodes[GW_N_ORIENTATIONS]; /* Created lazily. */
  GwLayeredSearch *layered_search;                   /* Created lazily. */
  GwPlan plan;
  GwRecovery *recovery;
  GwPath *route; /* See gw_pilot_set_route(). */
  bool has_route;
} GwPlanner;

/* Returns a new path of 0 moves at the head of @board, with capacity for @max_move_count moves. */
GwPath *gw_path_new_at_head (const GwBoard *board, uint32_t max_move_count);

/* Runs BFS from the head to the food. Returns a new path, or nullptr. */
GwPath *gw_planner_find_food (GwPlanner *self, const GwBoard *board);

/* Returns whether the tail of @board is reachable from the head through free cells. */
bool gw_planner_find_tail (GwPlanner *self, const GwBoard *board);

/* Flood-fills the free cells of @board from the tail. The result is in the planner's search. */
void gw_planner_flood_from_tail (GwPlanner *self, const GwBoard *board);

/* Completes the plan with @path, of which it takes ownership, and @reason. */
void gw_planner_set_path (GwPlanner *self, GwPath *path, GwPlanReason reason);

/* Marks the plan for @board as GW_REASON_PENDING, with no moves. */
void gw_planner_set_pending (GwPlanner *self, const GwBoard *board);

/* Completes the plan with the first open move on @board, or a fatal move if there is none. */
void gw_planner_take_any_move (GwPlanner *self, const GwBoard *board);

/* Frees the plan's path and searches, and zeroes it. */
void gw_planner_clear_plan (GwPlanner *self);

/* The functions in the table of gw-pilot.c. Each fills in the cleared plan of @planner for @board.
 */
void gw_pilot_shortest_make_plan (GwPlanner *planner, const GwBoard *board);
void gw_pilot_careful_make_plan (GwPlanner *planner, const GwBoard *board);
void gw_pilot_cycle_make_plan (GwPlanner *planner, const GwBoard *board);
void gw_pilot_perfect_make_plan (GwPlanner *planner, const GwBoard *board);
void gw_pilot_program_make_plan (GwPlanner *planner, const GwBoard *board);
