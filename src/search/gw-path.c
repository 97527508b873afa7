#include "search/gw-path.h"

#include <string.h>

GwPath *
gw_path_new (uint32_t move_count)
{
  GwPath *self = g_malloc (sizeof (GwPath) + (move_count + 1) * sizeof (GwCellIndex));

  self->cost = 0;
  self->move_count = move_count;
  return self;
}

GwPath *
gw_path_new_from_parents (const GwProblem *problem, const GwCellFlags *flags, GwCellIndex end,
                          GwCellFlags end_flags)
{
  const GwIndexedMoves moves = gw_indexed_moves_create (problem);
  const bool has_uniform_cost = gw_problem_get_max_move_cost (problem) == GW_FLOOR;
  GwCellFlags cell_flags = end_flags;
  uint32_t move_count = 0;

  for (GwCellIndex cell = end; !(cell_flags & GW_FLAG_ROOT); move_count++) {
    cell -= moves.offsets[cell_flags & GW_FLAG_MOVE];
    cell_flags = flags[cell];
  }

  GwPath *self = gw_path_new (move_count);

  self->cells[move_count] = end;
  cell_flags = end_flags;
  for (uint32_t depth = move_count; depth > 0; depth--) {
    const uint32_t move_index = cell_flags & GW_FLAG_MOVE;
    const GwCellIndex cell = self->cells[depth];
    const GwCellIndex parent = cell - moves.offsets[move_index];

    self->cells[depth - 1] = parent;
    self->cost +=
      (has_uniform_cost ? GW_FLOOR : gw_problem_evaluate_move (problem, parent, cell, depth).cost) *
      moves.items[move_index].length;
    cell_flags = flags[parent];
  }
  return self;
}

GwPath *
gw_path_new_joined (const GwProblem *problem, const GwPath *forward, const GwPath *backward)
{
  const GwGrid *grid = problem->grid;
  const GwMoveSet set = gw_move_set_create (&problem->config);
  GwPath *self = gw_path_new (forward->move_count + 1 + backward->move_count);

  memcpy (self->cells, forward->cells, (forward->move_count + 1) * sizeof (GwCellIndex));
  self->cost = forward->cost;
  for (uint32_t i = forward->move_count + 1; i <= self->move_count; i++) {
    const GwCellIndex cell = backward->cells[self->move_count - i];
    const GwMove *move = gw_move_set_find_move (
      &set, gw_grid_index_to_cell (grid, self->cells[i - 1]), gw_grid_index_to_cell (grid, cell));

    self->cells[i] = cell;
    self->cost += grid->costs[cell] * move->length;
  }
  return self;
}
