/* The input of a search, as an immutable value. */

#pragma once

#include "grid/gw-grid.h"
#include "grid/gw-search-config.h"

/* The result of a GwMoveConstraint for one move. */
typedef struct {
  uint16_t cost;          /* Replaces the cost of the cell entered. At least 1. */
  uint16_t reject_reason; /* If not 0, the move is rejected. The constraint defines the values. */
} GwMoveResult;

typedef struct GwProblem GwProblem;
typedef struct GwSearchTrace GwSearchTrace;

/* Further limits on moves, such as a snake's body. @evaluate is called only for moves into open
 * cells. @depth counts the moves from the start, including this one. */
typedef struct {
  GwMoveResult (*evaluate) (const void *data, GwCellIndex from, GwCellIndex to, uint32_t depth);
  GBytes *data;
  uint16_t max_cost;
  /* Nullable. Returns a static, translated phrase for a GwMoveResult.reject_reason. */
  const char *(*describe_rejection) (uint16_t reject_reason);
  /* Nullable. Replaces gw_search_record() if a move depends on the whole path before it. It must be
   * a breadth-first search by layers, and may enqueue a cell once in each layer. */
  GwSearchTrace *(*record_layers) (GwProblem *problem);
} GwMoveConstraint;

/* Ref-counted, and safe to share between threads. The starts and the goals are open cells. There is
 * at least one start, except that a problem that finds components has no starts and no goals. */
struct GwProblem {
  GwGrid *grid;
  const GwCell *starts; /* Each once, the oldest entry of the frontier first. */
  uint32_t n_starts;
  const GwCell *goals; /* In reading order, each once. */
  uint32_t n_goals;
  GwSearchConfig config;
  uint16_t max_cell_cost;      /* Computed, so a template need not set it. */
  GwMoveConstraint constraint; /* All zero if there is none. */
  /* Nullable. A uint32_t for each GwCellIndex: of equal priorities, the lowest rank is first. */
  GBytes *tie_ranks;
  /* Nullable arrays of GwCell: the endpoints to restore when components are switched off. */
  GBytes *inactive_starts;
  GBytes *inactive_goals;

  /* These are computed too. */
  const GwCell *sorted_starts;   /* @starts in reading order. */
  const uint32_t *start_indices; /* The index in @starts of each of @sorted_starts. */
};

/* Returns a new problem with one start. Takes a reference to @grid and copies @goals, which may be
 * in any order. */
GwProblem *gw_problem_new (GwGrid *grid, GwCell start, const GwCell *goals, uint32_t n_goals,
                           GwSearchConfig config);

/* Returns a new problem equal to @template, a struct on the caller's stack, with its own
 * references and copies. This is how to derive a modified problem. It drops repeated endpoints, and
 * all endpoints if the problem finds components. */
GwProblem *gw_problem_new_from_template (const GwProblem *template);

GwProblem *gw_problem_ref (GwProblem *self);
void gw_problem_unref (GwProblem *self);

bool gw_problem_is_start (const GwProblem *self, GwCell cell);
bool gw_problem_is_goal (const GwProblem *self, GwCell cell);

/* Returns the index of @cell in @self->starts, which must contain it. */
uint32_t gw_problem_find_start_index (const GwProblem *self, GwCell cell);

/* Returns how many of the @cell_count @cells, which are in reading order, precede @cell. */
uint32_t gw_cells_count_before (const GwCell *cells, uint32_t cell_count, GwCell cell);

/* Returns the traits of the search of @self. A bidirectional search is plain BFS if it has no goal,
 * or if a start is a goal. */
GwAlgorithmTraits gw_problem_get_traits (const GwProblem *self);

bool gw_problem_equal (const GwProblem *a, const GwProblem *b);

/* Evaluates the move into the open cell @to by the constraint, or else by the cost of @to. */
GwMoveResult gw_problem_evaluate_move (const GwProblem *self, GwCellIndex from, GwCellIndex to,
                                       uint32_t depth);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwProblem, gw_problem_unref)

/* Returns whether the frontier of a search of @self can hold a cell that it has held before. */
static inline bool
gw_problem_allows_duplicates (const GwProblem *self)
{
  return self->constraint.record_layers != nullptr ||
         gw_search_config_allows_duplicates (&self->config);
}

/* Returns the array in @self->tie_ranks, or nullptr. */
static inline const uint32_t *
gw_problem_get_tie_ranks (const GwProblem *self)
{
  return self->tie_ranks != nullptr ? g_bytes_get_data (self->tie_ranks, nullptr) : nullptr;
}

/* Returns an upper bound on the cost of one move, before it is multiplied by its length. */
static inline uint16_t
gw_problem_get_max_move_cost (const GwProblem *self)
{
  return self->constraint.evaluate != nullptr ? self->constraint.max_cost : self->max_cell_cost;
}
