#include "search/gw-search.h"
#include "search/gw-step-state.h"
#include "snake/game/gw-game.h"
#include "snake/pilots/gw-merging-walk.h"
#include "snake/pilots/gw-pilot.h"

static const GwCell smallest_sizes[] = { { 4, 4 }, { 4, 5 }, { 5, 4 }, { 5, 5 } };

static void
assert_exits (GwEdgeOrientation orientation, const char *const expected_rows[5])
{
  g_autoptr (GwGrid) shape = gw_grid_new (5, 5);
  g_autofree uint8_t *exits = gw_directed_grid_list_exits (orientation, shape);

  for (GwCell cell = { 0, 0 }; cell.row < shape->row_count; cell.row++) {
    g_autoptr (GString) row = g_string_new (nullptr);

    for (cell.column = 0; cell.column < shape->column_count; cell.column++) {
      for (GwDirection direction = GW_RIGHT; direction <= GW_UP; direction++) {
        if (exits[gw_grid_cell_to_index (shape, cell)] & 1U << direction)
          g_string_append_c (row, gw_direction_get_letter (direction));
      }
      g_string_append_c (row, ' ');
    }
    g_assert_cmpstr (g_strchomp (row->str), ==, expected_rows[cell.row]);
  }
}

static void
test_odd_sides_have_detours (void)
{
  assert_exits (
    GW_ORIENTATION_COUNTERCLOCKWISE,
    (const char *[]){ "D L DL L L", "RD RU RD R U", "D LU DL LU L", "D RU D R U", "R U R RU U" });
  assert_exits (
    GW_ORIENTATION_CLOCKWISE,
    (const char *[]){ "R RD R R D", "U DL LU DL L", "RU RD RU R D", "U D LU D DL", "U L U L L" });
}

/* Makes the moves of @path on @board, asserting that they are legal and that the last one eats. */
static void
follow_path (GwBoard *board, const GwPath *path, const uint8_t *exits)
{
  const uint64_t max_lap_count = gw_directed_grid_get_twin (&board->shape, board->food) ? 2 : 1;

  g_assert_cmpuint (path->move_count, <=, max_lap_count * gw_board_count_cells (board));
  for (uint32_t i = 1; i <= path->move_count; i++) {
    const GwDirection move = gw_board_get_direction (board, path->cells[i - 1], path->cells[i]);

    g_assert_cmpint (gw_board_find_obstacle (board, move), ==, GW_OBSTACLE_NONE);
    g_assert_cmpint (gw_board_advance (board, gw_board_get_adjacent_cell (board, move)), ==,
                     i == path->move_count);
  }
  g_assert_true (board->length == gw_board_count_cells (board) ||
                 gw_directed_grid_holds_body (exits, board));
}

/* Checks the walk to every free cell, for @board and for every body that extends it along @exits.
 * Returns the number of those bodies that fill the board. */
static uint32_t /* NOLINTNEXTLINE(misc-no-recursion) */
check_walks (const GwBoard *board, const uint8_t *exits, const GwDirectedNode *nodes)
{
  const uint32_t free_count = gw_board_count_cells (board) - board->length;
  uint32_t full_count = 0;

  for (uint32_t rank = 0; rank < free_count; rank++) {
    GwBoard fed = *board;
    g_autoptr (GwPath) path = nullptr;

    fed.food = gw_board_find_free_cell (board, rank);
    path = gw_merging_walk_find_path (nodes, &fed);
    follow_path (&fed, path, exits);
  }

  for (size_t i = 0; i < GW_MAX_EXIT_COUNT; i++) {
    GwBoard grown = *board;

    grown.food = nodes[gw_board_get_head (board)].successors[i];
    if (grown.food == 0 || board->slots[grown.food] != 0)
      continue;
    gw_board_advance (&grown, grown.food);
    if (free_count == 1)
      full_count++;
    else if (gw_directed_grid_holds_body (exits, &grown))
      full_count += check_walks (&grown, exits, nodes);
  }
  return full_count;
}

static void
check_walks_from_every_tail (GwCell size, GwEdgeOrientation orientation)
{
  g_autoptr (GwGrid) shape = gw_grid_new (size.row, size.column);
  g_autofree uint8_t *exits = gw_directed_grid_list_exits (orientation, shape);
  g_autofree GwDirectedNode *nodes = gw_directed_grid_list_nodes (exits, shape);
  const uint32_t cell_count = (uint32_t) (size.row * size.column);
  uint32_t full_count = 0;

  for (int32_t i = 0; i < size.row * size.column; i++) {
    GwBoard board;

    gw_board_init (&board, size.row, size.column, 1);
    gw_board_advance (&board,
                      gw_grid_cell_to_index (shape, (GwCell){ i / size.column, i % size.column }));
    full_count += check_walks (&board, exits, nodes);
  }

  /* Four blocks have four spanning trees, and each makes a cycle that can start at any cell. With
   * two odd sides, a full body must start at a twin. */
  g_assert_cmpuint (full_count, ==, cell_count % 2 == 1 ? 8 : 4UL * cell_count);
}

static void
test_walk_feeds_every_body (void)
{
  for (size_t i = 0; i < G_N_ELEMENTS (smallest_sizes); i++) {
    check_walks_from_every_tail (smallest_sizes[i], GW_ORIENTATION_COUNTERCLOCKWISE);
    check_walks_from_every_tail (smallest_sizes[i], GW_ORIENTATION_CLOCKWISE);
  }
}

/* A plan depends only on the board, so a body that is in @seen need not be tried again. */
static void /* NOLINTNEXTLINE(misc-no-recursion) */
try_every_food (GwPilot *pilot, const GwBoard *board, GHashTable *seen)
{
  char *body = g_malloc0 (board->length + 1);

  for (uint32_t i = 0; i < board->length; i++)
    body[i] = (char) gw_board_get_segment (board, i);
  if (!g_hash_table_add (seen, body))
    return;

  for (uint32_t rank = 0; rank < gw_board_count_cells (board) - board->length; rank++) {
    GwBoard fed = *board;

    fed.food = gw_board_find_free_cell (board, rank);
    while (fed.food != GW_NO_FOOD) {
      const GwPlan *plan = gw_pilot_decide (pilot, &fed);

      g_assert_cmpint (plan->guarantee, ==, GW_GUARANTEE_HOLDS);
      g_assert_cmpuint (plan->path->cells[plan->path->move_count], ==, fed.food);
      g_assert_cmpint (gw_board_find_obstacle (&fed, plan->move), ==, GW_OBSTACLE_NONE);
      gw_board_advance (&fed, gw_board_get_adjacent_cell (&fed, plan->move));
    }
    try_every_food (pilot, &fed, seen);
  }
}

static void
test_wins_with_every_food_sequence (void)
{
  for (size_t i = 0; i < G_N_ELEMENTS (smallest_sizes); i++) {
    const GwCell size = smallest_sizes[i];
    g_autoptr (GwPilot) pilot = gw_pilot_new (GW_PILOT_PERFECT, size.row, size.column);
    g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, nullptr);

    for (int32_t length = 1; length < size.column; length++) {
      GwBoard board;

      gw_board_init (&board, size.row, size.column, (uint32_t) length);
      try_every_food (pilot, &board, seen);
    }
  }
}

static void
test_every_start_lies_on_directed_grid (void)
{
  for (int32_t row_count = GW_BOARD_MIN_SIDE; row_count <= GW_BOARD_MAX_SIDE; row_count++) {
    for (int32_t column_count = GW_BOARD_MIN_SIDE; column_count <= GW_BOARD_MAX_SIDE;
         column_count++) {
      g_autoptr (GwGrid) shape = gw_grid_new (row_count, column_count);
      /* The snake starts in the middle row, heading left. */
      g_autofree uint8_t *exits = gw_directed_grid_list_exits (
        row_count / 2 % 2 == 0 ? GW_ORIENTATION_COUNTERCLOCKWISE : GW_ORIENTATION_CLOCKWISE, shape);

      for (int32_t length = 1; length < column_count; length++) {
        GwBoard board;

        gw_board_init (&board, row_count, column_count, (uint32_t) length);
        g_assert_true (gw_directed_grid_holds_body (exits, &board));
      }
    }
  }
}

/* Returns the move count of the game of @setup, which must be won with a guarantee throughout. */
static uint32_t
play_game (GwGameSetup setup)
{
  g_autoptr (GwPilot) pilot = gw_pilot_new (GW_PILOT_PERFECT, setup.row_count, setup.column_count);
  GwGame game;

  gw_game_init (&game, setup);
  while (game.result == GW_GAME_PLAYING) {
    const GwPlan *plan = gw_pilot_decide (pilot, &game.board);

    g_assert_cmpint (plan->guarantee, ==, GW_GUARANTEE_HOLDS);
    gw_game_move (&game, plan->move, GW_SOURCE_PILOT);
  }
  g_assert_cmpint (game.result, ==, GW_GAME_WON);
  return game.move_count;
}

static void
test_wins_on_mixed_sizes (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  const uint32_t game_count = g_test_thorough () ? 100000 : 200;
  const int32_t max_side = g_test_thorough () ? 10 : 14;

  for (uint32_t seed = 0; seed < game_count; seed++) {
    const int32_t row_count = g_rand_int_range (rand, GW_BOARD_MIN_SIDE, max_side + 1);
    const int32_t column_count = g_rand_int_range (rand, GW_BOARD_MIN_SIDE, max_side + 1);
    const uint32_t length = (uint32_t) g_rand_int_range (rand, 1, column_count);

    play_game ((GwGameSetup){
      .row_count = row_count, .column_count = column_count, .length = length, .seed = seed });
  }
  g_test_message ("%u games won", game_count);
}

/* The costs are integers, so the counts are the same on every machine. */
static void
test_move_counts_are_reproducible (void)
{
  g_assert_cmpuint (
    play_game ((GwGameSetup){ .row_count = 10, .column_count = 10, .length = 1, .seed = 1 }), ==,
    947);
  g_assert_cmpuint (
    play_game ((GwGameSetup){ .row_count = 15, .column_count = 17, .length = 1, .seed = 1 }), ==,
    5343);
  g_assert_cmpuint (
    play_game ((GwGameSetup){ .row_count = 20, .column_count = 20, .length = 1, .seed = 1 }), ==,
    8871);
}

/* Asserts that @trace dequeues layer by layer, and each cell at most once in a layer. Returns the
 * number of steps that dequeue a cell again. */
static uint32_t
check_layers (GwSearchTrace *trace)
{
  const GwGrid *grid = gw_search_trace_get_problem (trace)->grid;
  g_autofree GwCost *next_distances = g_new0 (GwCost, gw_grid_get_index_count (grid));
  GwCost distance = 0;
  uint32_t repeat_count = 0;

  for (uint32_t step = 1; step <= gw_search_trace_get_step_count (trace); step++) {
    g_autoptr (GwStepState) state = gw_step_state_new (trace, step);
    const GwFrontierEntry entry = gw_step_state_get_current (state);
    const GwCellIndex cell = gw_grid_cell_to_index (grid, entry.cell);

    g_assert_true (gw_cell_equal (entry.cell, gw_search_trace_get_dequeued (trace, step)));
    g_assert_cmpuint (entry.distance, >=, MAX (distance, next_distances[cell]));
    g_assert_cmpuint (gw_step_state_get_entry (state, cell).distance, ==, entry.distance);
    repeat_count += next_distances[cell] > 0;
    distance = entry.distance;
    next_distances[cell] = distance + GW_COST_ONE;
  }
  return repeat_count;
}

static void
test_trace_reproduces_search (void)
{
  g_autoptr (GwPilot) pilot = gw_pilot_new (GW_PILOT_PERFECT, 11, 12);
  uint32_t repeat_count = 0;
  GwGame game;

  gw_game_init (&game,
                (GwGameSetup){ .row_count = 11, .column_count = 12, .length = 3, .seed = 1 });
  while (game.result == GW_GAME_PLAYING) {
    const GwPlan *plan = gw_pilot_decide (pilot, &game.board);

    if (plan->progress == 0 && plan->reason == GW_REASON_DIRECTED_PATH) {
      g_autoptr (GwSearchTrace) trace = gw_search_record (plan->searches[0].problem, GW_ALL_STEPS);
      const GwPath *path = gw_search_trace_get_path (trace);

      g_assert_cmpuint (gw_search_trace_get_step_count (trace), ==, plan->searches[0].n_steps);
      g_assert_cmpmem (path->cells, (path->move_count + 1) * sizeof (GwCellIndex),
                       plan->path->cells, (plan->path->move_count + 1) * sizeof (GwCellIndex));
      repeat_count += check_layers (trace);
    }
    gw_game_move (&game, plan->move, GW_SOURCE_PILOT);
  }
  g_assert_cmpuint (repeat_count, >, 0);
}

/* A search on the largest board is split into several calls. */
static void
test_long_search_is_resumable (void)
{
  g_autoptr (GwPilot) pilot = gw_pilot_new (GW_PILOT_PERFECT, 64, 64);
  g_autofree GwGame *game = g_new (GwGame, 1);
  const GwPlan *plan;

  gw_game_init (game, (GwGameSetup){ .row_count = 64, .column_count = 64, .length = 5, .seed = 1 });
  while ((plan = gw_pilot_try_decide (pilot, &game->board))->reason != GW_REASON_PENDING) {
    gw_game_move (game, plan->move, GW_SOURCE_PILOT);
    g_assert_cmpint (game->result, ==, GW_GAME_PLAYING);
  }
  g_assert_cmpint (plan->guarantee, ==, GW_GUARANTEE_HOLDS);

  /* This pilot is freed during its search. */
  g_autoptr (GwPilot) interrupted = gw_pilot_new (GW_PILOT_PERFECT, 64, 64);

  g_assert_cmpint (gw_pilot_try_decide (interrupted, &game->board)->reason, ==, GW_REASON_PENDING);

  plan = gw_pilot_decide (pilot, &game->board);

  const GwPath *path = plan->path;

  g_assert_true (plan->searches[0].is_long);
  g_assert_cmpuint (path->cells[0], ==, gw_board_get_head (&game->board));
  g_assert_cmpuint (path->cells[path->move_count], ==, game->board.food);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  g_test_add_func ("/perfect/odd-sides-have-detours", test_odd_sides_have_detours);
  g_test_add_func ("/perfect/walk-feeds-every-body", test_walk_feeds_every_body);
  g_test_add_func ("/perfect/every-start-lies-on-directed-grid",
                   test_every_start_lies_on_directed_grid);
  g_test_add_func ("/perfect/wins-with-every-food-sequence", test_wins_with_every_food_sequence);
  g_test_add_func ("/perfect/wins-on-mixed-sizes", test_wins_on_mixed_sizes);
  g_test_add_func ("/perfect/move-counts-are-reproducible", test_move_counts_are_reproducible);
  g_test_add_func ("/perfect/trace-reproduces-search", test_trace_reproduces_search);
  g_test_add_func ("/perfect/long-search-is-resumable", test_long_search_is_resumable);
  return g_test_run ();
}
