#pragma once

#include "grading/gw-grader.h"
#include "search/gw-search.h"

/* The first dequeues of one search. */
typedef struct {
  GwCellIndex *cells;
  uint32_t length;
  GwSearchStatus status;
} GwDequeuePrefix;

struct GwGrader {
  GwProblem *problem;
  GwCell first_cell; /* See gw_grader_get_first_cell(). */
  bool strict_order;
  GwSearchConfig orders[GW_N_ORDERS]; /* The problem's own comes first. */
  uint32_t order_count;
  GwDequeuePrefix prefixes[GW_N_MISTAKES][GW_N_ORDERS];

  GwSearch *search;
  GwProblem *optimal_problem; /* Lazy. See gw_grader_get_optimal_problem(). */
  GwCost min_length;
  GwSearchTrace *flood;                             /* Lazy. */
  GwPath *search_paths[GW_N_MISTAKES][GW_N_ORDERS]; /* Lazy. */
};

GwAnswerAnalysis gw_grader_grade_dequeues (GwGrader *self, GwCellList answer);
GwAnswerAnalysis gw_grader_grade_path (GwGrader *self, GwCellList answer);

/* Whether @answer is what a DFS that marks cells as it pushes them dequeues. */
bool gw_grader_matches_mark_on_push (GwGrader *self, GwCellList answer);

/* Whether the priority queue of @self may break its ties in any order. */
static inline bool
gw_grader_allows_any_ties (const GwGrader *self)
{
  return !self->strict_order && gw_search_config_get_traits (&self->problem->config).frontier ==
                                  GW_FRONTIER_PRIORITY_QUEUE;
}

/* Returns a new copy of @problem, which uses a queue or a stack, with its starts and any eight
 * moves in the orders that the dequeues in @answer suggest. */
GwProblem *gw_problem_new_with_inferred_orders (const GwProblem *problem, GwCellList answer);

/* Returns a new copy of @problem that breaks ties in the order of @cells. */
GwProblem *gw_problem_new_with_tie_order (const GwProblem *problem, GwCellList cells);

/* Returns a new array of the cells of @answer, without the repeats that a heap's stale entries
 * explain. Cells after the first difference from @trace are all kept. */
GArray *gw_remove_stale_entries (GwSearchTrace *trace, GwCellList answer);
