/* A pilot's path, the reason for it, and the searches that produced it. */

#pragma once

#include "search/gw-path.h"
#include "snake/pilots/gw-hamiltonian-cycle.h"

typedef enum {
  GW_REASON_SHORTEST_PATH,    /* To the food, with no safety check. */
  GW_REASON_SAFE_PATH,        /* To the food, after which the tail is reachable. */
  GW_REASON_LAST_FOOD,        /* To the food that fills the board. */
  GW_REASON_FOOD_UNSAFE,      /* Away from the tail, since eating would cut it off. */
  GW_REASON_FOOD_UNREACHABLE, /* Away from the tail, since no path to the food was found. */
  GW_REASON_ANY_OPEN_CELL,    /* Nothing better was found. */
  GW_REASON_TRAPPED,          /* Every move is fatal. */

  GW_REASON_PENDING,       /* No move yet: a long search or a program is running. */
  GW_REASON_RECOVERY_PATH, /* Past the food, until the body lies on the guide. */

  GW_REASON_CYCLE_WITH_SHORTCUTS, /* To the food, skipping what it can of the cycle. */
  GW_REASON_CYCLE_ONLY,           /* To the food; the snake is too long to gain by shortcuts. */
  GW_REASON_CYCLE_TO_SHARED_CELL, /* To food at the shared position, with no shortcuts. */

  GW_REASON_DIRECTED_PATH, /* To the food along the directed grid, by the layered search. */
  GW_REASON_MERGING_WALK,  /* The same by the merging walk, since the search failed. */

  GW_REASON_PROGRAM_PATH, /* To the food, as a learner's program printed it. */
} GwPlanReason;

typedef enum {
  GW_GUARANTEE_NONE,      /* The pilot never gives a guarantee. */
  GW_GUARANTEE_HOLDS,     /* Its invariant holds, so it will fill the board. */
  GW_GUARANTEE_SUSPENDED, /* None until its invariant holds again. */
} GwWinGuarantee;

typedef enum {
  GW_GUIDE_NONE,
  GW_GUIDE_CYCLE,
  GW_GUIDE_DIRECTED_GRID,
} GwGuideKind;

/* The directed edges that a pilot follows, drawn under the snake. */
typedef struct {
  GwGuideKind kind;
  const uint8_t *exits; /* By GwCellIndex. The pilot owns it. */
} GwGuide;

/* Bit d is set if the guide leads out of @cell in GwDirection d. */
static inline uint32_t
gw_guide_get_exits (const GwGuide *self, GwCellIndex cell)
{
  return self->kind != GW_GUIDE_NONE ? self->exits[cell] : 0;
}

typedef enum {
  GW_PURPOSE_FOOD,
  GW_PURPOSE_TAIL_AFTER_EATING,
  GW_PURPOSE_DISTANCES_FROM_TAIL,
  GW_PURPOSE_DIRECTED_GRID,
} GwSearchPurpose;

constexpr int GW_PLAN_MAX_SEARCHES = 3;

/* A search that a pilot ran. Pass @problem to gw_search_record() to display it. */
typedef struct {
  GwSearchPurpose purpose;
  GwProblem *problem;
  uint32_t n_steps;
  bool found;
  bool is_long;        /* Repeating it could take longer than a frame. */
  uint32_t move_count; /* Of the path, if one was found. */
} GwPlanSearch;

typedef struct {
  GwPlanReason reason;
  GwDirection move;         /* The next move. */
  GwPath *path;             /* Starts at the head's cell at planning time; at least one move. */
  uint32_t progress;        /* How many of the path's moves have been made. */
  uint32_t replan_progress; /* If not 0, the progress at which a new plan is made. */
  GwPlanSearch searches[GW_PLAN_MAX_SEARCHES];
  uint32_t n_searches; /* May be 0. */
  GwWinGuarantee guarantee;
  GwGuide guide;
  const GwHamiltonianCycle *cycle; /* For a GW_GUIDE_CYCLE. The pilot owns it. */
} GwPlan;

/* Returns the number of moves of the path that have not been made. */
static inline uint32_t
gw_plan_count_moves_left (const GwPlan *self)
{
  return self->path->move_count - self->progress;
}
