#include "formats/gw-grid-fragment.h"

#include "formats/gw-grid-file.h"

#include <glib/gi18n.h>
#include <string.h>

constexpr int MAX_DIGIT = 9;

static bool
has_multidigit_cost (const GwGrid *grid, GwCellRect rect)
{
  const GwCell last = gw_cell_rect_get_last_cell (rect);

  for (GwCell cell = rect.origin; cell.row <= last.row; cell.row++) {
    for (cell.column = rect.origin.column; cell.column <= last.column; cell.column++) {
      if (gw_grid_get_cost (grid, cell) > MAX_DIGIT)
        return true;
    }
  }
  return false;
}

/* The cost of an endpoint's cell takes precedence over its letter, so that pasting is exact. */
static void
append_cell (GString *text, const GwProblem *problem, GwCell cell)
{
  const uint16_t cost = gw_grid_get_cost (problem->grid, cell);

  if (cost > MAX_DIGIT)
    g_string_append_printf (text, "%u", cost);
  else if (cost != GW_FLOOR)
    g_string_append_c (text, cost == GW_WALL ? '#' : (char) ('0' + cost));
  else if (gw_problem_is_start (problem, cell))
    g_string_append_c (text, 'S');
  else
    g_string_append_c (text, gw_problem_is_goal (problem, cell) ? 'G' : '.');
}

char *
gw_grid_fragment_write (const GwProblem *problem, GwCellRect rect)
{
  const GwCell last = gw_cell_rect_get_last_cell (rect);
  const bool is_spaced = has_multidigit_cost (problem->grid, rect);
  GString *text = g_string_new (nullptr);

  for (GwCell cell = rect.origin; cell.row <= last.row; cell.row++) {
    for (cell.column = rect.origin.column; cell.column <= last.column; cell.column++) {
      /* A space precedes the first cell too: " 25" is one cell, and "25" is two. */
      if (is_spaced)
        g_string_append_c (text, ' ');
      append_cell (text, problem, cell);
    }
    g_string_append_c (text, '\n');
  }
  return g_string_free (text, FALSE);
}

/* Sets @costs, an array of uint16_t, to the cells of @line. Returns false on a syntax error. */
static bool
parse_row (const char *line, GArray *costs)
{
  const bool is_spaced = line[0] == ' ';

  g_array_set_size (costs, 0);
  while (*line != '\0') {
    uint16_t cost;

    if (is_spaced && *line++ != ' ')
      return false;
    if (*line >= '1' && *line <= '9') {
      cost = (uint16_t) (*line++ - '0');
      while (is_spaced && g_ascii_isdigit (*line) && cost <= GW_MAX_CELL_COST / 10)
        cost = (uint16_t) (cost * 10 + *line++ - '0');
    } else if (*line != '\0' && strchr ("#.SG", *line) != nullptr) {
      cost = *line++ == '#' ? GW_WALL : GW_FLOOR;
    } else {
      return false;
    }
    g_array_append_val (costs, cost);
  }
  return costs->len >= 1 && costs->len <= GW_GRID_MAX_SIDE;
}

/* Returns a new grid, or nullptr if @text is not in the syntax of gw_grid_fragment_write(). */
static GwGrid *
parse_fragment (const char *text)
{
  g_autofree char *trimmed = g_strchomp (g_strdup (text));
  g_auto (GStrv) lines = g_strsplit (trimmed, "\n", GW_GRID_MAX_SIDE);
  g_autoptr (GArray) costs = g_array_new (FALSE, FALSE, sizeof (uint16_t));
  g_autoptr (GwGrid) grid = nullptr;

  for (int32_t row = 0; lines[row] != nullptr; row++) {
    if (!parse_row (g_strchomp (lines[row]), costs))
      return nullptr;
    if (grid == nullptr)
      grid = gw_grid_new ((int32_t) g_strv_length (lines), (int32_t) costs->len);
    if ((int32_t) costs->len != grid->column_count)
      return nullptr;
    memcpy (gw_grid_get_row_costs (grid, row), costs->data, costs->len * sizeof (uint16_t));
  }
  return g_steal_pointer (&grid);
}

GwGrid *
gw_grid_fragment_parse (const char *text, GError **error)
{
  const GwReadOptions options = { .fills_missing_endpoints = true };
  g_autoptr (GBytes) bytes = nullptr;
  g_auto (GwLoadResult) load_result = {};
  GwGrid *grid = parse_fragment (text);

  if (grid != nullptr)
    return grid;
  bytes = g_bytes_new (text, strlen (text));
  if (!gw_grid_file_parse (bytes, _ ("Pasted text"), &options, &load_result, error))
    return nullptr;
  return gw_grid_ref (load_result.data.problem->grid);
}
