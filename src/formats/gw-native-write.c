#include "formats/gw-native.h"

#include <string.h>

static void
set_cells (GKeyFile *keys, const char *key, const GwCell *cells, uint32_t n_cells)
{
  g_autoptr (GString) text = g_string_new (nullptr);

  for (uint32_t i = 0; i < n_cells; i++)
    g_string_append_printf (text, "%s%d,%d", i > 0 ? ";" : "", cells[i].row, cells[i].column);
  g_key_file_set_value (keys, GW_NATIVE_SEARCH_GROUP, key, text->str);
}

static void
set_rule (GKeyFile *keys, const char *key, const char *value)
{
  g_key_file_set_value (keys, GW_NATIVE_SEARCH_GROUP, key, value);
}

static void
set_config (GKeyFile *keys, const GwSearchConfig *config)
{
  set_rule (keys, "Algorithm", gw_algorithm_get_name (config->algorithm));
  set_rule (keys, "Order", gw_order_get_name (config->order).letters);
  set_rule (keys, "Moves", gw_move_set_kind_get_name (config->moves));
  set_rule (keys, "Mistake", gw_mistake_get_name (config->mistake));
  if (config->heuristic != GW_HEURISTIC_DEFAULT)
    set_rule (keys, "Heuristic", gw_heuristic_kind_get_name (config->heuristic));
  if (config->weight_tenths != GW_WEIGHT_ONE)
    set_rule (keys, "Weight", gw_weight_format (config->weight_tenths).text);
  if (config->tie_break != GW_TIE_BREAK_LOW_H)
    set_rule (keys, "TieBreak", gw_tie_break_get_name (config->tie_break));
  if (config->finds_components)
    set_rule (keys, "Components", "true");
}

static char *
write_keys (const GwGridData *grid_data)
{
  g_autoptr (GKeyFile) keys = g_key_file_new ();
  const GwProblem *problem = grid_data->problem;

  g_key_file_set_integer (keys, GW_NATIVE_GROUP, "Version", GW_NATIVE_VERSION);
  g_key_file_set_integer (keys, GW_NATIVE_GROUP, "Rows", problem->grid->row_count);
  g_key_file_set_integer (keys, GW_NATIVE_GROUP, "Columns", problem->grid->column_count);
  g_key_file_set_value (keys, GW_NATIVE_GROUP, "Coordinates",
                        gw_coordinate_system_get_name (grid_data->coordinates));

  if (!problem->config.finds_components) {
    set_cells (keys, "Starts", problem->starts, problem->n_starts);
    g_key_file_set_comment (keys, GW_NATIVE_SEARCH_GROUP, "Starts",
                            " Cells in this file are row,column, counted from 0.", nullptr);
    set_cells (keys, "Goals", problem->goals, problem->n_goals);
  }
  set_config (keys, &problem->config);

  if (grid_data->lesson != nullptr)
    gw_lesson_write (grid_data->lesson, keys);
  return g_key_file_to_data (keys, nullptr, nullptr);
}

/* Writes backwards from @end, so that the columns line up. */
static void
write_cell (char *end, uint16_t cost)
{
  if (cost == GW_WALL || cost == GW_FLOOR) {
    end[-1] = cost == GW_WALL ? '#' : '.';
    return;
  }
  for (; cost > 0; cost /= 10)
    *--end = (char) ('0' + cost % 10);
}

GBytes *
gw_native_write (const GwGridData *grid_data)
{
  const GwGrid *grid = grid_data->problem->grid;
  g_autofree char *keys = write_keys (grid_data);
  GString *text = g_string_new (keys);
  char max_cost_text[8];
  const size_t n_digits =
    (size_t) g_snprintf (max_cost_text, sizeof max_cost_text, "%d", gw_grid_find_max_cost (grid));
  const size_t stride = n_digits > 1 ? n_digits + 1 : 1;
  const size_t length = (size_t) (grid->column_count - 1) * stride + n_digits;
  g_autofree char *line = g_malloc (length + 1);

  g_string_append (text, "\n" GW_NATIVE_CELLS_LINE "\n");
  for (int32_t row = 0; row < grid->row_count; row++) {
    const uint16_t *costs = gw_grid_get_row_costs (grid, row);

    memset (line, ' ', length);
    line[length] = '\n';
    for (int32_t column = 0; column < grid->column_count; column++)
      write_cell (line + (size_t) column * stride + n_digits, costs[column]);
    g_string_append_len (text, line, (gssize) length + 1);
  }
  return g_string_free_to_bytes (text);
}
