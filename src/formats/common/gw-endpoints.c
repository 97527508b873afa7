#include "formats/common/gw-endpoints.h"

#include "base/gw-text-normalize.h"

#include <glib/gi18n.h>
#include <stdlib.h>
#include <string.h>

static bool
parse_number (const char **text, int32_t *number)
{
  char *end;
  const gint64 value = g_ascii_strtoll (*text, &end, 10);

  if (end == *text)
    return false;
  *number = (int32_t) CLAMP (value, -INT32_MAX / 2, INT32_MAX / 2);
  *text = end + strspn (end, " ");
  return true;
}

bool
gw_endpoints_read_cell (const GwGridBuilder *builder, const char *text,
                        GwCoordinateSystem coordinates, GwCell *cell, GError **error)
{
  const GwGrid *grid = builder->grid;
  g_autofree char *normalized = gw_text_normalize_input (text);
  const char *rest = normalized + strspn (normalized, " ([");
  int32_t first;
  int32_t second;
  const bool has_first = parse_number (&rest, &first) && *rest == ',';

  rest += has_first;
  if (!has_first || !parse_number (&rest, &second) || rest[strspn (rest, " )]")] != '\0')
    return gw_set_error (error, GW_ERROR_INVALID,
                         _ ("expected two integers such as 2,3, but found “%s”."), text);

  *cell = gw_coordinate_system_read (coordinates, first, second);
  if (!gw_grid_contains (grid, *cell))
    return gw_set_error (
      error, GW_ERROR_INVALID, _ ("cell %s is outside the grid, which runs from %s to %s."),
      gw_format_cell (*cell, coordinates).text, gw_format_cell ((GwCell){ 0, 0 }, coordinates).text,
      gw_format_cell ((GwCell){ grid->row_count - 1, grid->column_count - 1 }, coordinates).text);
  if (!gw_grid_is_open (grid, *cell))
    return gw_set_error (error, GW_ERROR_INVALID, _ ("cell %s is a wall."),
                         gw_format_cell (*cell, coordinates).text);
  return true;
}

/* Replaces @cells with the nullable @values of @option. If @allows_none, skips "none". */
static bool
read_option_cells (const GwGridBuilder *builder, const char *option, const char *const *values,
                   bool allows_none, GArray *cells, GError **error)
{
  if (values == nullptr)
    return true;

  g_array_set_size (cells, 0);
  for (; *values != nullptr; values++) {
    GwCell cell;

    if (allows_none && g_ascii_strcasecmp (*values, "none") == 0)
      continue;
    if (!gw_endpoints_read_cell (builder, *values, builder->coordinates, &cell, error)) {
      g_prefix_error (error, _ ("Invalid %s %s: "), option, *values);
      return false;
    }
    g_array_append_val (cells, cell);
  }
  return true;
}

bool
gw_endpoints_apply_options (GwGridBuilder *builder, GError **error)
{
  const GwReadOptions *options = builder->options;

  if (!read_option_cells (builder, "--start", options->starts, false, builder->starts, error))
    return false;
  builder->has_goals |= options->goals != nullptr;
  return read_option_cells (builder, "--goal", options->goals, true, builder->goals, error);
}

static bool
find_two_openings (const GwGrid *grid, GwCell endpoints[2])
{
  uint32_t open_count = 0;

  for (int32_t row = 0; row < grid->row_count; row++) {
    const int32_t step =
      row == 0 || row == grid->row_count - 1 ? 1 : MAX (grid->column_count - 1, 1);

    for (int32_t column = 0; column < grid->column_count; column += step) {
      if (!gw_grid_is_open (grid, (GwCell){ row, column }))
        continue;
      if (open_count == 2)
        return false;
      endpoints[open_count++] = (GwCell){ row, column };
    }
  }
  /* Two adjacent open cells are one opening. */
  return open_count == 2 && abs (endpoints[0].row - endpoints[1].row) +
                                abs (endpoints[0].column - endpoints[1].column) >
                              1;
}

bool
gw_endpoints_find_default (const GwGrid *grid, GwCell endpoints[2])
{
  if (find_two_openings (grid, endpoints))
    return true;

  endpoints[0] = (GwCell){ 0, 0 };
  endpoints[1] = (GwCell){ grid->row_count - 1, grid->column_count - 1 };
  return !gw_cell_equal (endpoints[0], endpoints[1]) && gw_grid_is_open (grid, endpoints[0]) &&
         gw_grid_is_open (grid, endpoints[1]);
}

/* Sets @endpoints to the first and last open cells, skipping goals for the first if possible. */
static bool
find_fallback_endpoints (const GwGridBuilder *builder, GwCell endpoints[2])
{
  const GwCell *goals = (const GwCell *) (const void *) builder->goals->data;
  uint32_t open_count = 0;

  for (int32_t row = 0; row < builder->grid->row_count; row++) {
    for (int32_t column = 0; column < builder->grid->column_count; column++) {
      if (!gw_grid_is_open (builder->grid, (GwCell){ row, column }))
        continue;
      endpoints[1] = (GwCell){ row, column };
      if (open_count == 0 || (open_count <= builder->goals->len &&
                              gw_cell_equal (endpoints[0], goals[open_count - 1])))
        endpoints[0] = endpoints[1];
      open_count++;
    }
  }
  return open_count > 0;
}

static bool
set_missing_endpoint_error (const GwGridBuilder *builder, GError **error)
{
  if (gw_grid_builder_has_start (builder)) {
    gw_set_error (error, GW_ERROR_AMBIGUOUS, _ ("No goal is marked. Mark it with G."));
    return gw_grid_builder_append_error_hint (builder, error,
                                              _ ("Or use --goal R,C or --goal none."));
  }
  if (builder->has_goals) {
    gw_set_error (error, GW_ERROR_AMBIGUOUS, _ ("No start is marked. Mark it with S."));
    return gw_grid_builder_append_error_hint (builder, error, _ ("Or use --start R,C."));
  }
  gw_set_error (error, GW_ERROR_AMBIGUOUS,
                _ ("No start or goal is marked, and neither the border nor the corners show where "
                   "they are. Mark them with S and G."));
  return gw_grid_builder_append_error_hint (builder, error,
                                            _ ("Or use --start R,C and --goal R,C."));
}

bool
gw_endpoints_are_complete (const GwGridBuilder *builder)
{
  return builder->config.finds_components ||
         (gw_grid_builder_has_start (builder) && builder->has_goals);
}

bool
gw_endpoints_fill_defaults (GwGridBuilder *builder, const GwCell *endpoints, GError **error)
{
  GwCell pair[2] = {};
  bool is_reversed;

  if (gw_endpoints_are_complete (builder))
    return true;
  if (endpoints == nullptr && !builder->options->fills_missing_endpoints)
    return set_missing_endpoint_error (builder, error);
  if (endpoints == nullptr && !find_fallback_endpoints (builder, pair))
    return gw_set_error (error, GW_ERROR_INVALID, _ ("Every cell is a wall."));
  if (endpoints != nullptr)
    memcpy (pair, endpoints, sizeof pair);

  is_reversed = gw_grid_builder_has_start (builder)
                  ? gw_cell_equal (g_array_index (builder->starts, GwCell, 0), pair[1])
                  : builder->goals->len > 0 &&
                      gw_cell_equal (g_array_index (builder->goals, GwCell, 0), pair[0]);
  if (!gw_grid_builder_has_start (builder)) {
    g_array_append_val (builder->starts, pair[is_reversed]);
    gw_grid_builder_append_summary (builder, _ ("the start placed at %s"),
                                    gw_format_cell (pair[is_reversed], builder->coordinates).text);
  }
  if (!builder->has_goals) {
    g_array_append_val (builder->goals, pair[!is_reversed]);
    gw_grid_builder_append_summary (builder, _ ("the goal placed at %s"),
                                    gw_format_cell (pair[!is_reversed], builder->coordinates).text);
  }
  builder->has_goals = true;
  return true;
}

bool
gw_endpoints_resolve (GwGridBuilder *builder, GError **error)
{
  GwCell endpoints[2];
  const bool has_endpoints = !gw_grid_builder_has_start (builder) && !builder->has_goals &&
                             gw_endpoints_find_default (builder->grid, endpoints);

  return gw_endpoints_apply_options (builder, error) &&
         gw_endpoints_fill_defaults (builder, has_endpoints ? endpoints : nullptr, error);
}
