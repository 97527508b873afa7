/* The heuristic h: the distance from a cell to the nearest goal, ignoring walls and costs. */

#pragma once

#include "grid/gw-problem.h"

#include <math.h>
#include <stdlib.h>

typedef struct {
  const GwCell *goals;
  uint32_t n_goals;
  bool is_euclidean;
  GwCost diagonal_extra; /* Otherwise, what a diagonal adds to one straight move. */
  GwCost *table;         /* With many goals, h of every cell, by GwCellIndex. */
} GwHeuristic;

/* Borrows the goals of @problem. The result is 0 everywhere if the algorithm has no heuristic.
 * The caller clears it. */
GwHeuristic gw_heuristic_create (const GwProblem *problem);
void gw_heuristic_clear (GwHeuristic *self);

/* Returns the largest h of a single move of @config, which is also the most that a move changes h.
 */
GwCost gw_heuristic_measure_longest_move (const GwSearchConfig *config);

/* Whether the weighted h of each single move of @config is at most the length of that move. */
bool gw_heuristic_is_admissible (const GwSearchConfig *config);

/* Returns the square root of @square as a cost. The length of k diagonal moves is exactly
 * k·GW_COST_SQRT2, so that rounding never makes it an overestimate. */
static inline GwCost
gw_heuristic_take_root (uint64_t square)
{
  const double root = sqrt ((double) square);
  const uint64_t diagonal_count = (uint64_t) llrint (root / G_SQRT2);

  return 2 * diagonal_count * diagonal_count == square ? diagonal_count * GW_COST_SQRT2
                                                       : (GwCost) (root * (double) GW_COST_ONE);
}

static inline GwCost
gw_heuristic_measure (const GwHeuristic *self, GwCell from, GwCell to)
{
  const GwCost row_distance = (GwCost) abs (from.row - to.row);
  const GwCost column_distance = (GwCost) abs (from.column - to.column);

  if (G_UNLIKELY (self->is_euclidean))
    return gw_heuristic_take_root (row_distance * row_distance + column_distance * column_distance);
  return MAX (row_distance, column_distance) * GW_COST_ONE +
         MIN (row_distance, column_distance) * self->diagonal_extra;
}

/* Returns h of @cell, whose index is @index. */
static inline GwCost
gw_heuristic_estimate (const GwHeuristic *self, GwCell cell, GwCellIndex index)
{
  GwCost nearest;

  if (self->table != nullptr)
    return self->table[index];
  if (self->n_goals == 0)
    return 0;

  nearest = gw_heuristic_measure (self, cell, self->goals[0]);
  for (uint32_t i = 1; i < self->n_goals; i++)
    nearest = MIN (nearest, gw_heuristic_measure (self, cell, self->goals[i]));
  return nearest;
}
