#include "formats/text/gw-text-reader.h"

#include "base/gw-text-normalize.h"
#include "formats/common/gw-endpoints.h"
#include "formats/text/gw-coordinate-pairs.h"
#include "formats/text/gw-exercise-detect.h"
#include "formats/text/gw-grid-region-detect.h"
#include "formats/text/gw-import-report.h"
#include "formats/text/gw-symbol-map-messages.h"
#include "search/gw-search.h"

#include <glib/gi18n.h>

/* The results of read_cells() that endpoint resolution needs. */
typedef struct {
  bool is_binary;
  GArray *pairs; /* Of GwCoordinatePair. nullptr if the grid marks both endpoints. */
} EndpointHints;

static void
clear_endpoint_hints (EndpointHints *hints)
{
  g_clear_pointer (&hints->pairs, g_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (EndpointHints, clear_endpoint_hints)

/* The token table is as large as the grid, so it is freed before any search runs. */
static bool
read_cells (GwStringView text, GwGridBuilder *builder, EndpointHints *hints, GError **error)
{
  g_autoptr (GwTokenTable) table = gw_tokenize_text (text, 1, gw_text_syntax_detect (text), error);
  g_autoptr (GwSymbolMap) symbol_map = nullptr;
  const GwTokenRow *first;
  const GwTokenRow *last;
  GwGridRegion region;

  if (table == nullptr || !gw_grid_region_detect (table, builder->options, &region, error))
    return false;

  symbol_map = gw_symbol_map_new (&region, builder->options);
  gw_symbol_map_infer (symbol_map, &region);
  gw_symbol_map_apply (symbol_map, &region, builder);
  gw_import_report_list_symbols (builder->options->report, symbol_map, &region);
  if (builder->options->detects_exercise && !gw_grid_builder_has_start (builder) &&
      !builder->has_goals)
    gw_exercise_detect (text, builder->grid, builder->options->report);
  if (!gw_grid_region_check_unambiguous (&region, builder, error) ||
      !gw_symbol_map_check (symbol_map, &region, builder, error))
    return false;

  first = gw_grid_region_get_row (&region, 0);
  last = gw_grid_region_get_row (&region, region.row_count - 1);
  if (first->line == last->line)
    gw_grid_builder_append_summary (builder, _ ("Read %d × %d cells from line %u"),
                                    region.row_count, region.column_count, first->line);
  else
    gw_grid_builder_append_summary (builder, _ ("Read %d × %d cells from lines %u–%u"),
                                    region.row_count, region.column_count, first->line, last->line);
  gw_symbol_map_append_summary (symbol_map, &region, builder);

  *hints = (EndpointHints){
    .is_binary = symbol_map->is_binary,
    .pairs = gw_endpoints_are_complete (builder) ? nullptr : gw_coordinate_pairs_find (&region),
  };
  return true;
}

static bool
has_default_path (GwGrid *grid)
{
  g_autoptr (GwSearch) search = gw_search_new ();
  g_autoptr (GwProblem) problem = nullptr;
  GwCell endpoints[2];

  if (!gw_endpoints_find_default (grid, endpoints))
    return false;
  problem = gw_problem_new (grid, endpoints[0], &endpoints[1], 1, GW_SEARCH_CONFIG_DEFAULT);
  gw_search_start (search, problem, GW_WITHOUT_TRACE);
  return gw_search_run (search, GW_ALL_STEPS) == GW_STATUS_FOUND;
}

/* Whether the border is all wall, or has few openings around a largely open interior. */
static bool
has_wall_border (const GwGrid *grid)
{
  int64_t cell_counts[2] = {}; /* Interior, then border. */
  int64_t open_counts[2] = {};

  for (int32_t row = 0; row < grid->row_count; row++) {
    for (int32_t column = 0; column < grid->column_count; column++) {
      const bool is_border =
        row == 0 || column == 0 || row == grid->row_count - 1 || column == grid->column_count - 1;

      cell_counts[is_border]++;
      open_counts[is_border] += gw_grid_is_open (grid, (GwCell){ row, column });
    }
  }
  if (open_counts[0] == 0)
    return false;
  return open_counts[1] == 0 ||
         (5 * open_counts[1] <= cell_counts[1] && 5 * open_counts[0] >= 2 * cell_counts[0]);
}

/* Fails if the default endpoints are connected only when 1 is floor and 0 is wall. */
static bool
check_polarity (const GwGridBuilder *builder, GError **error)
{
  g_autoptr (GwGrid) inverse = gw_grid_copy (builder->grid);

  for (int32_t row = 0; row < inverse->row_count; row++) {
    uint16_t *costs = gw_grid_get_row_costs (inverse, row);

    for (int32_t column = 0; column < inverse->column_count; column++)
      costs[column] = costs[column] == GW_WALL ? GW_FLOOR : GW_WALL;
  }
  /* In the inverse grid, a wall border is always a path between the corners. */
  if (!has_default_path (inverse) || has_wall_border (builder->grid) ||
      has_default_path (builder->grid))
    return true;

  gw_import_report_set_all_ambiguous (builder->options->report);
  gw_set_error (error, GW_ERROR_AMBIGUOUS,
                _ ("Either 1 or 0 could be the wall: a path exists only if 0 is the wall."));
  return gw_grid_builder_append_error_hint (builder, error, _ ("Use --wall 0 or --wall 1."));
}

/* The text does not say which coordinate system @pairs use, so they can only confirm the endpoints.
 */
static bool
check_stated_endpoints (GwGridBuilder *builder, const GArray *pairs, GError **error)
{
  const GwCell *goal =
    builder->goals->len > 0 ? &g_array_index (builder->goals, GwCell, 0) : nullptr;
  const GwCoordinatePair *pair = gw_coordinate_pairs_find_conflict (
    pairs, builder->grid, g_array_index (builder->starts, GwCell, 0), goal);

  if (pair == nullptr)
    return true;
  gw_set_error (
    error, GW_ERROR_AMBIGUOUS,
    _ ("The grid does not mark both the start and the goal, and “%d, %d” on line %u could "
       "be the coordinates of one."),
    pair->first, pair->second, pair->line);
  return gw_grid_builder_append_error_hint (
    builder, error,
    _ ("Use --start R,C and --goal R,C, with --coordinates if they are not "
       "row, column from 0."));
}

static bool
read_grid (GwStringView text, GwGridBuilder *builder, GError **error)
{
  g_auto (EndpointHints) hints = {};
  bool has_endpoints;
  bool is_marked;
  bool has_both_endpoints;
  GwCell endpoints[2];

  if (!read_cells (text, builder, &hints, error))
    return false;
  if (builder->config.finds_components)
    return true;

  is_marked = gw_grid_builder_has_start (builder) || builder->has_goals;
  if (builder->options->report != nullptr)
    builder->options->report->has_marked_start = gw_grid_builder_has_start (builder);
  has_both_endpoints =
    (gw_grid_builder_has_start (builder) || builder->options->starts != nullptr) &&
    (builder->has_goals || builder->options->goals != nullptr);
  if (gw_grid_builder_has_start (builder) && !has_both_endpoints) {
    builder->has_goals = true;
    gw_grid_builder_append_summary (builder, _ ("no goal"));
  }
  if (!gw_endpoints_apply_options (builder, error))
    return false;

  has_endpoints = !is_marked && gw_endpoints_find_default (builder->grid, endpoints);
  if (!gw_grid_builder_has_start (builder) && !builder->has_goals && hints.is_binary &&
      !check_polarity (builder, error))
    return false;
  return gw_endpoints_fill_defaults (builder, has_endpoints ? endpoints : nullptr, error) &&
         (has_both_endpoints || check_stated_endpoints (builder, hints.pairs, error));
}

bool
gw_text_reader_read (GwStringView text, GwGridBuilder *builder, GError **error)
{
  g_autoptr (GString) normalized = gw_text_normalize_to_ascii (text);

  if (normalized != nullptr)
    text = (GwStringView){ normalized->str, normalized->str + normalized->len };
  if (read_grid (text, builder, error))
    return true;
  gw_import_report_build_preview (builder->options->report, builder);
  return false;
}
