#include "snake/game/gw-walls.h"

static void
mark_reachable (GwWalls *self, GwCell cell)
{
  self->reachable_bits[cell.row] |= UINT64_C (1) << cell.column;
  self->reachable_count++;
}

/* Runs BFS from the start. The reachable count is also the index of the back of the queue. */
static void
flood_from_start (GwWalls *self, const GwGrid *grid)
{
  GwCell queue[GW_BOARD_MAX_SIDE * GW_BOARD_MAX_SIDE] = { self->start };

  mark_reachable (self, self->start);
  for (uint32_t front = 0; front < self->reachable_count; front++) {
    for (GwDirection direction = GW_RIGHT; direction <= GW_UP; direction++) {
      const GwCell neighbor = gw_cell_get_neighbor (queue[front], direction);

      if (gw_grid_is_open (grid, neighbor) && !gw_walls_is_reachable (self, neighbor)) {
        queue[self->reachable_count] = neighbor;
        mark_reachable (self, neighbor);
      }
    }
  }
}

void
gw_walls_init (GwWalls *self, const GwGrid *grid, GwCell start)
{
  g_assert (MAX (grid->row_count, grid->column_count) <= GW_BOARD_MAX_SIDE);

  *self = (GwWalls){};
  for (GwCell cell = { 0, 0 }; cell.row < grid->row_count; cell.row++) {
    for (cell.column = 0; cell.column < grid->column_count; cell.column++) {
      if (!gw_grid_is_open (grid, cell)) {
        self->wall_bits[cell.row] |= UINT64_C (1) << cell.column;
        self->wall_count++;
      }
    }
  }
  if (self->wall_count > 0) {
    self->start = start;
    flood_from_start (self, grid);
  }
}

void
gw_walls_copy_to_grid (const GwWalls *self, GwGrid *grid)
{
  for (GwCell cell = { 0, 0 }; cell.row < grid->row_count; cell.row++) {
    for (cell.column = 0; cell.column < grid->column_count; cell.column++) {
      if (gw_walls_contains (self, cell))
        gw_grid_set_cost (grid, cell, GW_WALL);
    }
  }
}
