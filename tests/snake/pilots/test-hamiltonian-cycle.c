#include "snake/pilots/gw-hamiltonian-cycle.h"

/* Every exit advances one position, so a loop that visits each position once is Hamiltonian. */
static void
assert_is_hamiltonian (const GwGrid *grid, const GwHamiltonianCycle *cycle)
{
  const uint32_t n_spare_cells = (uint32_t) (grid->row_count * grid->column_count % 2);
  uint8_t n_cells_at[GW_BOARD_MAX_CELLS] = {};
  uint32_t n_exits = 0;

  for (GwCell cell = { 0, 0 }; cell.row < grid->row_count; cell.row++) {
    for (cell.column = 0; cell.column < grid->column_count; cell.column++) {
      const GwCellIndex index = gw_grid_cell_to_index (grid, cell);

      g_assert_cmpuint (cycle->exits[index], !=, 0);
      g_assert_cmpuint (cycle->positions[index], <, cycle->position_count);
      g_assert_cmpuint (++n_cells_at[cycle->positions[index]], <=,
                        1 + gw_hamiltonian_cycle_is_shared_cell (cycle, index));
      n_exits += (uint32_t) __builtin_popcount (cycle->exits[index]);
    }
  }
  g_assert_cmpuint (cycle->position_count + n_spare_cells, ==,
                    (uint32_t) (grid->row_count * grid->column_count));
  g_assert_cmpuint (n_exits, ==, cycle->position_count + 2 * n_spare_cells);
}

static void
test_every_board_has_cycles (void)
{
  for (int32_t row_count = GW_BOARD_MIN_SIDE; row_count <= GW_BOARD_MAX_SIDE; row_count++) {
    for (int32_t column_count = GW_BOARD_MIN_SIDE; column_count <= GW_BOARD_MAX_SIDE;
         column_count++) {
      g_autoptr (GwGrid) grid = gw_grid_new (row_count, column_count);

      for (uint32_t variant = 0; variant < GW_N_CYCLES; variant++) {
        g_autofree GwHamiltonianCycle *cycle = gw_hamiltonian_cycle_new (grid, variant);

        assert_is_hamiltonian (grid, cycle);
      }
    }
  }
}

static void
test_a_snake_of_two_must_face_forward (void)
{
  GwBoard board;
  g_autofree GwHamiltonianCycle *rightward = nullptr;
  g_autofree GwHamiltonianCycle *leftward = nullptr;

  gw_board_init (&board, 4, 4, 2);
  rightward = gw_hamiltonian_cycle_new (&board.shape, 0);
  leftward = gw_hamiltonian_cycle_new (&board.shape, 1);
  g_assert_false (gw_hamiltonian_cycle_holds_body (rightward, &board));
  g_assert_true (gw_hamiltonian_cycle_holds_body (leftward, &board));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  g_test_add_func ("/hamiltonian-cycle/every-board-has-cycles", test_every_board_has_cycles);
  g_test_add_func ("/hamiltonian-cycle/a-snake-of-two-must-face-forward",
                   test_a_snake_of_two_must_face_forward);
  return g_test_run ();
}
