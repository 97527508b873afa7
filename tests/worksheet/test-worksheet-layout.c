#include "gw-test-support.h"
#include "worksheet/gw-worksheet-layout.h"

/* Asserts that rows are consecutive and overlap no other area. Returns the row count. */
static uint32_t
count_rows (const GwWorksheetLayout *layout)
{
  uint32_t n_rows = 0;

  for (uint32_t page = 0; page < layout->pages_per_sheet; page++) {
    const GwTablePage part = gw_worksheet_layout_get_table_page (layout, page);

    g_assert_cmpuint (part.first_step, ==, n_rows + 1);
    g_assert_cmpfloat (part.top + GW_TABLE_HEADING_HEIGHT + part.n_rows * layout->row_height, <,
                       page + 1 == layout->pages_per_sheet ? layout->path.y : layout->footer.y);
    n_rows += part.n_rows;
  }
  return n_rows;
}

static void
test_variants_take_one_page (void)
{
  for (GwAlgorithm algorithm = GW_ALGORITHM_BFS; algorithm <= GW_ALGORITHM_ASTAR; algorithm++) {
    GwSearchConfig config = GW_SEARCH_CONFIG_DEFAULT;
    g_autoptr (GwWorksheetSet) sheets = nullptr;

    config.algorithm = algorithm;
    sheets = gw_worksheet_set_new_variants (config, 1, GW_COORDINATES_RC0, 30, algorithm, nullptr);
    for (GwPaperSize paper = GW_PAPER_A4; paper <= GW_PAPER_LETTER; paper++) {
      const GwWorksheetLayout layout =
        gw_worksheet_layout_make (sheets, GW_WORKSHEET_PART_SHEETS, paper);

      g_assert_cmpuint (gw_worksheet_layout_count_pages (&layout), ==, 30);
      g_assert_cmpuint (count_rows (&layout), ==, 22);
      g_assert_cmpfloat (layout.row_height, >=, 18); /* A quarter of an inch. */
    }
  }
}

static void
test_spare_rows (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  uint32_t long_sheet_count = 0;

  for (uint32_t i = 0; i < 2000; i++) {
    g_autoptr (GwProblem) problem =
      gw_test_random_problem (rand, 24, i % GW_N_EXERCISE_ALGORITHMS, GW_MISTAKE_NONE);
    g_autoptr (GwWorksheetSet) sheets = gw_worksheet_set_new (problem, GW_COORDINATES_RC0, nullptr);

    if (sheets != nullptr) {
      const GwWorksheetLayout layout =
        gw_worksheet_layout_make (sheets, GW_WORKSHEET_PART_SHEETS, i % 2);
      const GwWorksheetLayout key = gw_worksheet_layout_make (sheets, GW_WORKSHEET_PART_KEY, i % 2);

      g_assert_cmpuint (count_rows (&layout), >=, sheets->max_step_count + 2);
      g_assert_cmpuint (count_rows (&key), >=, sheets->max_step_count);
      long_sheet_count += layout.pages_per_sheet > 2;
    }
  }
  g_assert_cmpuint (long_sheet_count, >, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  g_test_add_func ("/worksheet-layout/variants-take-one-page", test_variants_take_one_page);
  g_test_add_func ("/worksheet-layout/spare-rows", test_spare_rows);
  return g_test_run ();
}
