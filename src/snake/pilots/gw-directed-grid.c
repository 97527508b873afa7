#include "snake/pilots/gw-directed-grid.h"

/* Whether the counterclockwise grid has an edge from @cell to its neighbor in @direction. An odd
 * side leaves an unpaired last row or column. Each block beside it has one edge replaced by a
 * detour through two of its cells. */
static bool
has_counterclockwise_edge (const GwGrid *shape, GwCell cell, GwDirection direction)
{
  const int32_t unpaired_row = shape->row_count % 2 == 1 ? shape->row_count - 1 : -1;
  const int32_t unpaired_column = shape->column_count % 2 == 1 ? shape->column_count - 1 : -1;
  const bool is_even_row = cell.row % 2 == 0;
  const bool is_even_column = cell.column % 2 == 0;

  if (direction == GW_LEFT || direction == GW_RIGHT) {
    if (cell.row == unpaired_row)
      return direction == GW_RIGHT && (is_even_column || cell.column + 1 == unpaired_column);
    if (cell.row + 1 == unpaired_row && is_even_column)
      return false;
    return direction == (is_even_row ? GW_LEFT : GW_RIGHT);
  }
  if (cell.column == unpaired_column)
    return direction == GW_UP && (!is_even_row || cell.row == unpaired_row);
  if (cell.column + 1 == unpaired_column && !is_even_row)
    return false;
  return direction == (is_even_column ? GW_DOWN : GW_UP);
}

uint8_t *
gw_directed_grid_list_exits (GwEdgeOrientation orientation, const GwGrid *shape)
{
  uint8_t *exits = g_new0 (uint8_t, gw_grid_get_index_count (shape));

  for (GwCellIndex index = 0; index < gw_grid_get_index_count (shape); index++) {
    const GwCell cell = gw_grid_index_to_cell (shape, index);

    for (GwDirection direction = GW_RIGHT; direction <= GW_UP; direction++) {
      const GwCell neighbor = gw_cell_get_neighbor (cell, direction);

      if (!gw_grid_contains (shape, cell) || !gw_grid_contains (shape, neighbor) ||
          !has_counterclockwise_edge (shape, cell, direction))
        continue;
      if (orientation == GW_ORIENTATION_COUNTERCLOCKWISE)
        exits[index] |= (uint8_t) (1U << direction);
      else
        exits[gw_grid_cell_to_index (shape, neighbor)] |=
          (uint8_t) (1U << (direction + 2U) % GW_N_SIDES);
    }
  }
  return exits;
}

GwCellIndex
gw_directed_grid_get_twin (const GwGrid *shape, GwCellIndex cell)
{
  const GwCellIndex corner =
    gw_grid_cell_to_index (shape, (GwCell){ shape->row_count - 1, shape->column_count - 1 });
  const GwCellIndex diagonal = corner - (GwCellIndex) shape->stride - 1;

  if (shape->row_count % 2 == 0 || shape->column_count % 2 == 0)
    return 0;
  if (cell == corner)
    return diagonal;
  return cell == diagonal ? corner : 0;
}

bool
gw_directed_grid_holds_body (const uint8_t *exits, const GwBoard *board)
{
  for (uint32_t i = 1; i < board->length; i++) {
    const GwCellIndex from = gw_board_get_segment (board, i);
    const GwCellIndex to = gw_board_get_segment (board, i - 1);

    if ((exits[from] & 1U << gw_board_get_direction (board, from, to)) == 0)
      return false;
  }
  return board->slots[gw_directed_grid_get_twin (&board->shape, gw_board_get_head (board))] == 0;
}

GwCellIndex
gw_directed_grid_get_blocking_twin (const GwBoard *board)
{
  if (board->length + 1 == gw_board_count_cells (board))
    return 0;
  return gw_directed_grid_get_twin (&board->shape, board->food);
}

/* Returns whether row or column @index of @count is on the rim. */
static bool
is_on_rim (int32_t index, int32_t count)
{
  return index == 0 || index >= count - 1 - count % 2;
}

/* Returns x² in fixed point for the center of row or column @index of @count. */
static int32_t
get_squared_offset (int32_t index, int32_t count)
{
  const int32_t offset = 2 * index + 1 - count;

  return (int32_t) GW_FRACTION_ONE * offset * offset / (count * count);
}

static GwDirectedNode
create_node (const uint8_t *exits, const GwGrid *shape, GwCell cell)
{
  const GwCellIndex index = gw_grid_cell_to_index (shape, cell);
  const int32_t squared_radius = get_squared_offset (cell.row, shape->row_count) +
                                 get_squared_offset (cell.column, shape->column_count);
  GwDirectedNode node = {
    .row = (int16_t) cell.row,
    .column = (int16_t) cell.column,
    .rim_count = (int16_t) (is_on_rim (cell.row, shape->row_count) +
                            is_on_rim (cell.column, shape->column_count)),
    .centrality = (int32_t) GW_FRACTION_ONE - 3 * squared_radius / 2,
  };
  uint32_t exit_count = 0;

  for (GwDirection direction = GW_RIGHT; direction <= GW_UP; direction++) {
    if (exits[index] & 1U << direction)
      node.successors[exit_count++] =
        (uint16_t) gw_grid_cell_to_index (shape, gw_cell_get_neighbor (cell, direction));
  }

  /* The cell that leads to both twins has two exits but no partner. */
  if (exit_count == GW_MAX_EXIT_COUNT && gw_directed_grid_get_twin (shape, node.successors[0]) == 0)
    node.partner = (uint16_t) (node.successors[0] + node.successors[1] - index);
  return node;
}

GwDirectedNode *
gw_directed_grid_list_nodes (const uint8_t *exits, const GwGrid *shape)
{
  GwDirectedNode *nodes = g_new0 (GwDirectedNode, gw_grid_get_index_count (shape));

  for (GwCell cell = { 0, 0 }; cell.row < shape->row_count; cell.row++) {
    for (cell.column = 0; cell.column < shape->column_count; cell.column++)
      nodes[gw_grid_cell_to_index (shape, cell)] = create_node (exits, shape, cell);
  }
  return nodes;
}
