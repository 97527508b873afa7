#include "document/gw-problem-diff.h"
#include "grid/gw-grid-storage.h"

#include <string.h>

constexpr int SLOT_COUNT = 6;
constexpr int THREAD_COUNT = 3;
constexpr int EDIT_COUNT = 600;

/* A grid, and a plain copy that has received the same writes. */
typedef struct {
  GwGrid *grid;
  uint16_t *expected_costs;
} Slot;

static size_t
get_byte_count (const GwGrid *grid)
{
  return gw_grid_get_index_count (grid) * sizeof (uint16_t);
}

static void
clear_slot (Slot *slot)
{
  gw_grid_unref (slot->grid);
  g_free (slot->expected_costs);
}

/* Returns a cell of @grid, or one at most 3 cells outside it. */
static GwCell
pick_corner (GRand *rand, const GwGrid *grid)
{
  const int32_t row = g_rand_int_range (rand, -3, grid->row_count + 3);

  return (GwCell){ row, g_rand_int_range (rand, -3, grid->column_count + 3) };
}

/* Derives a grid from @parent and fills a random rectangle, except the start cell (0, 0). */
static Slot
derive_random_slot (GRand *rand, const Slot *parent)
{
  static const uint16_t costs[] = { GW_WALL, GW_FLOOR, GW_FLOOR, 2, 50, GW_MAX_CELL_COST };
  const uint16_t cost = costs[g_rand_int_range (rand, 0, G_N_ELEMENTS (costs))];
  const GwCell a = pick_corner (rand, parent->grid);
  const GwCell b = g_rand_boolean (rand) ? a : pick_corner (rand, parent->grid);
  const Slot slot = { gw_grid_derive (parent->grid, a, b),
                      g_memdup2 (parent->expected_costs, get_byte_count (parent->grid)) };

  for (GwCell cell = { .row = MIN (a.row, b.row) }; cell.row <= MAX (a.row, b.row); cell.row++) {
    for (cell.column = MIN (a.column, b.column); cell.column <= MAX (a.column, b.column);
         cell.column++) {
      if (gw_grid_contains (slot.grid, cell) && !gw_cell_equal (cell, (GwCell){ 0, 0 })) {
        gw_grid_set_cost (slot.grid, cell, cost);
        slot.expected_costs[gw_grid_cell_to_index (slot.grid, cell)] = cost;
      }
    }
  }
  return slot;
}

static void
assert_matches_slot (const GwGrid *grid, const Slot *slot)
{
  uint16_t expected_max_cost = GW_FLOOR;

  for (size_t i = 0; i < gw_grid_get_index_count (grid); i++)
    expected_max_cost = MAX (expected_max_cost, slot->expected_costs[i]);
  g_assert_cmpmem (grid->costs, get_byte_count (grid), slot->expected_costs,
                   get_byte_count (slot->grid));
  g_assert_cmpuint (gw_grid_find_max_cost (grid), ==, expected_max_cost);
}

static GwProblem *
create_problem (GwGrid *grid)
{
  return gw_problem_new (grid, (GwCell){ 0, 0 }, nullptr, 0, GW_SEARCH_CONFIG_DEFAULT);
}

static void
assert_comparisons_are_exact (const Slot *from, const Slot *to)
{
  g_autoptr (GwProblem) from_problem = create_problem (from->grid);
  g_autoptr (GwProblem) to_problem = create_problem (to->grid);
  g_autoptr (GwProblemDiff) diff = gw_problem_diff_new (from_problem, to_problem);
  g_autoptr (GwProblem) result = gw_problem_diff_apply (diff, from_problem);
  size_t expected_count = 0;

  for (size_t i = 0; i < gw_grid_get_index_count (to->grid); i++)
    expected_count += from->expected_costs[i] != to->expected_costs[i];
  g_assert_cmpuint (gw_grid_count_differences (from->grid, to->grid, SIZE_MAX), ==, expected_count);
  g_assert_cmpint (gw_grid_equal (from->grid, to->grid), ==, expected_count == 0);
  assert_matches_slot (result->grid, to);
  g_assert_true (gw_grid_equal (result->grid, to->grid));
}

/* Grows a random tree of edits from @root and @seed, and frees its grids in random order. */
static void
run_random_edits (GwGrid *root, guint32 seed)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  Slot slots[SLOT_COUNT];

  for (int i = 0; i < SLOT_COUNT; i++)
    slots[i] = (Slot){ gw_grid_ref (root), g_memdup2 (root->costs, get_byte_count (root)) };
  for (int i = 0; i < EDIT_COUNT; i++) {
    const Slot child = derive_random_slot (rand, &slots[g_rand_int_range (rand, 0, SLOT_COUNT)]);
    Slot *replaced = &slots[g_rand_int_range (rand, 0, SLOT_COUNT)];

    if (g_rand_int_range (rand, 0, 10) == 0)
      gw_grid_reserve_clones (child.grid);
    assert_matches_slot (child.grid, &child);
    assert_matches_slot (replaced->grid, replaced);
    assert_comparisons_are_exact (replaced, &child);
    clear_slot (replaced);
    *replaced = child;
  }
  for (int i = 0; i < SLOT_COUNT; i++)
    clear_slot (&slots[i]);
}

static void
test_random_edits (void)
{
  /* With its border, 62 × 62 fills a whole number of blocks. A repeated size finds the buffers of
   * unrelated grids in the pool. */
  static const int32_t sizes[][2] = {
    { 1, 1 }, { 62, 62 }, { 62, 62 }, { 90, 70 }, { 70, 90 }, { 3, 2500 }, { 1500, 1 },
  };

  for (guint32 i = 0; i < G_N_ELEMENTS (sizes); i++) {
    g_autoptr (GwGrid) root = gw_grid_new (sizes[i][0], sizes[i][1]);

    run_random_edits (root, i);
  }
}

static gpointer
run_edits_in_thread (gpointer root)
{
  static _Atomic guint32 next_seed = 100;

  run_random_edits (root, next_seed++);
  return nullptr;
}

static void
test_threads_share_a_parent (void)
{
  g_autoptr (GwGrid) root = gw_grid_new (80, 80);
  GThread *threads[THREAD_COUNT];

  for (int i = 0; i < THREAD_COUNT; i++)
    threads[i] = g_thread_new ("edits", run_edits_in_thread, root);
  for (int i = 0; i < THREAD_COUNT; i++)
    g_thread_join (threads[i]);
}

/* A write outside the rectangle is forbidden. Here it is a marker that a copy would overwrite. */
static void
test_unchanged_blocks_are_not_copied (void)
{
  constexpr uint16_t MARKER_COST = 7;
  const GwCell edited_cell = { 0, 0 };
  const GwCell marked_cell = { 199, 200 };
  g_autoptr (GwGrid) root = gw_grid_new (200, 201);
  g_autoptr (GwGrid) grid = gw_grid_derive (root, edited_cell, edited_cell);

  gw_grid_set_cost (grid, edited_cell, GW_WALL);
  gw_grid_set_cost (grid, marked_cell, MARKER_COST);
  gw_grid_unref (grid);

  grid = gw_grid_clone (root);
  g_assert_cmpuint (gw_grid_get_cost (grid, edited_cell), ==, GW_FLOOR);
  g_assert_cmpuint (gw_grid_get_cost (grid, marked_cell), ==, MARKER_COST);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  g_test_add_func ("/grid-storage/random-edits", test_random_edits);
  g_test_add_func ("/grid-storage/threads-share-a-parent", test_threads_share_a_parent);
  g_test_add_func ("/grid-storage/unchanged-blocks-are-not-copied",
                   test_unchanged_blocks_are_not_copied);
  return g_test_run ();
}
