/* The grid: which cells are walls, and what the others cost to enter. */

#pragma once

#include "grid/gw-cell.h"

constexpr int GW_GRID_MAX_SIDE = 4096;
constexpr int GW_GRID_BORDER = 2; /* The longest move along one axis. */
constexpr int GW_WALL = 0;
constexpr int GW_FLOOR = 1;
constexpr int GW_MAX_CELL_COST = 9999;

/* The index of a cell in a flat array. The array has a border of walls, GW_GRID_BORDER cells wide,
 * so a neighbor is one addition away and needs no bounds test. */
typedef uint32_t GwCellIndex;

/* Ref-counted. Only its creator may modify a grid, and only before sharing it. */
typedef struct {
  int32_t row_count;
  int32_t column_count;
  int32_t stride;
  uint16_t *costs; /* By GwCellIndex. */
} GwGrid;

/* Returns a new grid of floor. Each side is from 1 to GW_GRID_MAX_SIDE. */
GwGrid *gw_grid_new (int32_t row_count, int32_t column_count);

/* Returns a new grid of the given size that holds as much of @self as fits. */
GwGrid *gw_grid_copy_resized (const GwGrid *self, int32_t row_count, int32_t column_count);
GwGrid *gw_grid_copy (const GwGrid *self);

/* Returns a new grid equal to @parent, which must no longer be modified. The caller may modify the
 * new grid only inside the rectangle with the opposite corners @corner and @opposite_corner, which
 * are inclusive, in any order, and may lie outside the grid. Takes time proportional to the
 * rectangle, not to the grid. */
GwGrid *gw_grid_derive (const GwGrid *parent, GwCell corner, GwCell opposite_corner);

GwGrid *gw_grid_ref (GwGrid *self);
void gw_grid_unref (GwGrid *self);

bool gw_grid_equal (const GwGrid *a, const GwGrid *b);

/* Returns the first open cell of @self in reading order, or (0, 0) if it has none. */
GwCell gw_grid_find_first_open_cell (const GwGrid *self);

/* GW_FLOOR means that @self has no costs. The result is cached: do not modify @self afterwards. */
uint16_t gw_grid_find_max_cost (const GwGrid *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwGrid, gw_grid_unref)

/* The length of an array that is indexed by GwCellIndex. */
static inline size_t
gw_grid_get_index_count (const GwGrid *self)
{
  return (size_t) (self->row_count + 2 * GW_GRID_BORDER) * (size_t) self->stride;
}

/* Returns the index of @cell, which may lie on the border. */
static inline GwCellIndex
gw_grid_cell_to_index (const GwGrid *self, GwCell cell)
{
  return (GwCellIndex) ((cell.row + GW_GRID_BORDER) * self->stride + cell.column + GW_GRID_BORDER);
}

static inline GwCell
gw_grid_index_to_cell (const GwGrid *self, GwCellIndex index)
{
  const uint32_t stride = (uint32_t) self->stride;

  return (GwCell) { (int32_t) (index / stride) - GW_GRID_BORDER,
                    (int32_t) (index % stride) - GW_GRID_BORDER };
}

/* Returns what to add to an index to move in @direction. */
static inline int32_t
gw_grid_get_index_offset (const GwGrid *self, GwDirection direction)
{
  const GwCell delta = gw_direction_get_delta (direction);

  return delta.row * self->stride + delta.column;
}

static inline bool
gw_grid_contains (const GwGrid *self, GwCell cell)
{
  return cell.row >= 0 && cell.row < self->row_count && cell.column >= 0 &&
         cell.column < self->column_count;
}

static inline uint16_t
gw_grid_get_cost (const GwGrid *self, GwCell cell)
{
  return self->costs[gw_grid_cell_to_index (self, cell)];
}

static inline void
gw_grid_set_cost (GwGrid *self, GwCell cell, uint16_t cost)
{
  self->costs[gw_grid_cell_to_index (self, cell)] = cost;
}

static inline bool
gw_grid_is_open (const GwGrid *self, GwCell cell)
{
  return gw_grid_contains (self, cell) && gw_grid_get_cost (self, cell) != GW_WALL;
}

/* Returns the costs of @row, from column 0. @self owns them. */
static inline uint16_t *
gw_grid_get_row_costs (const GwGrid *self, int32_t row)
{
  return &self->costs[gw_grid_cell_to_index (self, (GwCell) { row, 0 })];
}
