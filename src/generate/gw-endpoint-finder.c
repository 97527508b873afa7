#include "generate/gw-endpoint-finder.h"

#include "search/gw-search.h"

/* Each flood fill scans the whole grid, which may have millions of regions. */
static constexpr int MAX_FLOODS = 8;

typedef struct {
  uint32_t cell_count;
  GwCell top_left;
  GwCell bottom_right;
} Region;

typedef struct {
  GwGrid *grid;
  GwSearch *search;
  bool *is_flooded; /* By GwCellIndex. */
} RegionFinder;

/* Finds the end of the longest run of open cells not yet flooded, since that is likely to
 * lie in a large region. Returns how many such cells there are in all. */
static uint32_t
find_seed (const RegionFinder *self, GwCell *seed)
{
  const GwGrid *grid = self->grid;
  uint32_t unvisited_count = 0;
  uint32_t max_run_length = 0;

  for (int32_t row = 0; row < grid->row_count; row++) {
    uint32_t run_length = 0;

    for (GwCell cell = { row, 0 }; cell.column < grid->column_count; cell.column++) {
      const GwCellIndex index = gw_grid_cell_to_index (grid, cell);
      const uint32_t is_unvisited = (grid->costs[index] != GW_WALL) > self->is_flooded[index];

      unvisited_count += is_unvisited;
      run_length = (run_length + 1) * is_unvisited;
      if (run_length > max_run_length) {
        max_run_length = run_length;
        *seed = cell;
      }
    }
  }
  return unvisited_count;
}

static void
flood_region (RegionFinder *self, GwCell seed)
{
  g_autoptr (GwProblem) problem =
    gw_problem_new (self->grid, seed, nullptr, 0, GW_SEARCH_CONFIG_DEFAULT);

  gw_search_start (self->search, problem, GW_WITHOUT_TRACE);
  gw_search_run (self->search, GW_ALL_STEPS);
}

static Region
measure_region (RegionFinder *self, GwCell seed)
{
  const GwGrid *grid = self->grid;
  Region region = { gw_search_get_step_count (self->search), seed, seed };

  for (int32_t row = 0; row < grid->row_count; row++) {
    for (GwCell cell = { row, 0 }; cell.column < grid->column_count; cell.column++) {
      const GwCellIndex index = gw_grid_cell_to_index (grid, cell);
      const bool is_inside = gw_search_has_visited (self->search, index);

      self->is_flooded[index] |= is_inside;
      if (row + cell.column < region.top_left.row + region.top_left.column && is_inside)
        region.top_left = cell;
      if (row + cell.column >= region.bottom_right.row + region.bottom_right.column && is_inside)
        region.bottom_right = cell;
    }
  }
  return region;
}

bool
gw_find_distant_endpoints (GwGrid *grid, GwCell endpoints[2])
{
  g_autoptr (GwSearch) search = gw_search_new ();
  g_autofree bool *is_flooded = g_new0 (bool, gw_grid_get_index_count (grid));
  RegionFinder self = { grid, search, is_flooded };
  Region largest = {};

  for (int i = 0; i < MAX_FLOODS; i++) {
    GwCell seed = {};
    const uint32_t unvisited_count = find_seed (&self, &seed);
    Region region;

    if (unvisited_count == 0)
      break;
    flood_region (&self, seed);
    region = measure_region (&self, seed);
    if (region.cell_count > largest.cell_count)
      largest = region;
    if (largest.cell_count >= unvisited_count - region.cell_count)
      break;
  }
  endpoints[0] = largest.top_left;
  endpoints[1] = largest.bottom_right;
  return largest.cell_count > 0;
}
