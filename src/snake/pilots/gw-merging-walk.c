/* Every cell chooses one successor, which splits the board into cycles. The head follows its cycle
 * and merges every other cycle that it passes into it. docs/perfect-pilot.md has the proof. */

#include "snake/pilots/gw-merging-walk.h"

#include "snake/pilots/gw-planner.h"

typedef struct {
  const GwDirectedNode *nodes;
  uint16_t successors[GW_BOARD_MAX_INDICES]; /* Partners have different ones. */
  bool is_on_head_cycle[GW_BOARD_MAX_INDICES];
} CycleCover;

/* Makes @successor follow @cell, and gives the other exit to the partner of @cell, if any. */
static void
set_successor (CycleCover *self, GwCellIndex cell, GwCellIndex successor)
{
  const GwDirectedNode *node = &self->nodes[cell];

  self->successors[cell] = (uint16_t) successor;
  if (node->partner != 0)
    self->successors[node->partner] = node->successors[node->successors[0] == successor];
}

static void
mark_cycle (CycleCover *self, GwCellIndex cell)
{
  for (; !self->is_on_head_cycle[cell]; cell = self->successors[cell])
    self->is_on_head_cycle[cell] = true;
}

/* Returns the tail's cell after the moves of @path, none of which eats. */
static GwCellIndex
get_tail_after (const GwBoard *board, const GwPath *path)
{
  return path->move_count < board->length
           ? gw_board_get_segment (board, board->length - 1 - path->move_count)
           : path->cells[path->move_count + 1 - board->length];
}

GwPath *
gw_merging_walk_find_path (const GwDirectedNode *nodes, const GwBoard *board)
{
  const GwCellIndex food_twin = gw_directed_grid_get_twin (&board->shape, board->food);
  const GwCellIndex blocking_twin = gw_directed_grid_get_blocking_twin (board);
  GwCellIndex head = gw_board_get_head (board);
  GwPath *path = gw_path_new_at_head (board, 2 * gw_board_count_cells (board));
  CycleCover cover = { .nodes = nodes };

  for (GwCellIndex cell = 0; cell < gw_grid_get_index_count (&board->shape); cell++)
    set_successor (&cover, cell, nodes[cell].successors[0]);
  for (uint32_t i = 1; i < board->length; i++)
    set_successor (&cover, gw_board_get_segment (board, i), gw_board_get_segment (board, i - 1));
  mark_cycle (&cover, head);

  while (head != board->food) {
    const GwCellIndex partner = nodes[head].partner;

    if (partner != 0 && !cover.is_on_head_cycle[partner]) {
      mark_cycle (&cover, partner);
      set_successor (&cover, head, cover.successors[partner]);
    }
    head = cover.successors[head];

    /* The twins share one position on the cycle. The body must not grow to occupy both. */
    if (food_twin != 0 && (head == food_twin || head == board->food))
      head = get_tail_after (board, path) == blocking_twin ? food_twin : board->food;
    path->cells[++path->move_count] = head;
  }
  return path;
}
