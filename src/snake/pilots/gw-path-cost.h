/* What the `perfect` pilot minimizes. The costs affect only its speed, never its guarantee. They
 * are integers, so that a seed gives the same game on every machine. */

#pragma once

#include "search/gw-path.h"
#include "snake/pilots/gw-directed-grid.h"

/* The board as one path leaves it. */
typedef struct {
  /* By GwCellIndex. The body is 1 to L from the tail, the cell entered at move t is L + t, and
   * other cells are 0. So move t can enter a cell whose number is at most t. */
  uint16_t *numbers;
  int32_t last_on_rim; /* The highest number on the rim. */
} GwNumbering;

/* The constants of one search. */
typedef struct {
  const GwDirectedNode *nodes;
  const GwBoard *board;
  int64_t unit; /* The cost of 1. A multiple of the length, so that a life needs no division. */
  int64_t fill; /* The fraction of the board that the body covers, in GW_FRACTION_ONE. */
} GwCostModel;

/* Returns the model for @board on the directed grid @nodes. It borrows both. */
GwCostModel gw_cost_model_create (const GwDirectedNode *nodes, const GwBoard *board);

/* Returns the cost of the move @from → @to at the end of the path that has @numbering. The tail
 * will have vacated at least @vacated_count cells when the snake eats. */
int64_t gw_cost_model_evaluate_move (const GwCostModel *self, GwNumbering numbering,
                                     GwCellIndex from, GwCellIndex to, int32_t vacated_count);

/* Returns the expected cost of reaching the next food after eating at the end of @path. */
int64_t gw_cost_model_estimate_next_path (const GwCostModel *self, const GwPath *path);

/* Returns the estimated cost of @move_count moves that have not been evaluated. */
static inline int64_t
gw_cost_model_estimate_moves (const GwCostModel *self, int64_t move_count)
{
  return 4 * self->unit * move_count;
}
