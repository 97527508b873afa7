#include "snake/pilots/gw-hamiltonian-cycle.h"

/* The bits of a variant number. */
typedef enum : uint32_t {
  VARIANT_REVERSED = 1 << 0,
  VARIANT_MIRROR_COLUMNS = 1 << 1,
  VARIANT_MIRROR_ROWS = 1 << 2,
} VariantFlags;

/* The cycle is a comb: it alternates direction along the rows and returns up column 0.
 * With an odd number of rows, it zigzags through the last two.
 *
 *    0  1  2  3       0  1  2  3  4
 *   15  6  5  4      23  8  7  6  5
 *   14  7  8  9      22  9 10 11 12
 *   13 12 11 10      21 20 17 16 13
 *                    20 19 18 15 14 */
static int32_t
get_position_in_comb (int32_t row_count, int32_t column_count, GwCell cell)
{
  const bool has_odd_row_count = row_count % 2 == 1;
  const int32_t position_count = row_count * column_count - has_odd_row_count;
  const int32_t row_length = column_count - 1;

  if (cell.column == 0)
    return (position_count - cell.row) % position_count;
  if (has_odd_row_count && cell.row >= row_count - 2)
    return 1 + (row_count - 2) * row_length + 2 * (row_length - cell.column) +
           (cell.row + cell.column + 1) % 2;
  return 1 + cell.row * row_length +
         (cell.row % 2 == 0 ? cell.column - 1 : row_length - cell.column);
}

static int32_t
get_position (const GwGrid *shape, uint32_t variant, GwCell cell)
{
  if (variant & VARIANT_MIRROR_ROWS)
    cell.row = shape->row_count - 1 - cell.row;
  if (variant & VARIANT_MIRROR_COLUMNS)
    cell.column = shape->column_count - 1 - cell.column;

  /* Transposed, the comb has an even number of rows. */
  if (shape->row_count % 2 == 1 && shape->column_count % 2 == 0)
    return get_position_in_comb (shape->column_count, shape->row_count,
                                 (GwCell){ cell.column, cell.row });
  return get_position_in_comb (shape->row_count, shape->column_count, cell);
}

static void
find_exits (GwHamiltonianCycle *self, const GwGrid *shape, GwCell cell)
{
  const GwCellIndex from = gw_grid_cell_to_index (shape, cell);
  GwCellIndex ahead = 0;

  for (GwDirection move = GW_RIGHT; move <= GW_UP; move++) {
    const GwCell neighbor = gw_cell_get_neighbor (cell, move);
    const GwCellIndex to = gw_grid_cell_to_index (shape, neighbor);

    if (!gw_grid_contains (shape, neighbor) ||
        gw_hamiltonian_cycle_get_distance (self, from, to) != 1)
      continue;

    if (self->exits[from] != 0) {
      self->shared_cells[0] = ahead;
      self->shared_cells[1] = to;
    }
    self->exits[from] |= (uint8_t) (1U << move);
    ahead = to;
  }
}

GwHamiltonianCycle *
gw_hamiltonian_cycle_new (const GwGrid *shape, uint32_t variant)
{
  const int32_t position_count = shape->row_count * shape->column_count / 2 * 2;
  GwHamiltonianCycle *self = g_new0 (GwHamiltonianCycle, 1);

  self->position_count = (uint32_t) position_count;
  for (GwCell cell = { 0, 0 }; cell.row < shape->row_count; cell.row++) {
    for (cell.column = 0; cell.column < shape->column_count; cell.column++) {
      const int32_t position = get_position (shape, variant, cell);

      self->positions[gw_grid_cell_to_index (shape, cell)] =
        (uint16_t) (variant & VARIANT_REVERSED ? position_count - 1 - position : position);
    }
  }
  for (GwCell cell = { 0, 0 }; cell.row < shape->row_count; cell.row++) {
    for (cell.column = 0; cell.column < shape->column_count; cell.column++)
      find_exits (self, shape, cell);
  }
  return self;
}

bool
gw_hamiltonian_cycle_holds_body (const GwHamiltonianCycle *self, const GwBoard *board)
{
  /* A snake of length 2 cannot reverse, so its tail must not be the cycle's next cell. */
  const uint32_t max_span = self->position_count - (board->length == 2);
  GwCellIndex ahead = gw_board_get_head (board);
  uint32_t span = 0;

  for (uint32_t i = 1; i < board->length && span < max_span; i++) {
    const GwCellIndex behind = gw_board_get_segment (board, i);

    span += gw_hamiltonian_cycle_get_distance (self, behind, ahead);
    ahead = behind;
  }
  return span < max_span;
}
