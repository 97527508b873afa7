#include "cli/common/gw-grid-printer.h"

#include "cli/common/gw-terminal.h"
#include "describe/gw-search-strings.h"
#include "grid/gw-move-set.h"

#include <glib/gi18n.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

constexpr int MAX_SIDE = 100;
constexpr int MAX_CHARACTERS = 210;

static int
count_digits (int32_t number)
{
  return g_snprintf (nullptr, 0, "%d", number);
}

/* Returns a new array, indexed by GwCellIndex, of the static strings for endpoints and path
 * arrows. */
static const char **
create_overlay (const GwProblem *problem, const GwPath *path)
{
  const GwGrid *grid = problem->grid;
  const GwMoveSet moves = gw_move_set_create (&problem->config);
  const char **overlay = g_new0 (const char *, gw_grid_get_index_count (grid));

  for (uint32_t i = 0; path != nullptr && i < path->move_count; i++) {
    const GwMove *move =
      gw_move_set_find_move (&moves, gw_grid_index_to_cell (grid, path->cells[i]),
                             gw_grid_index_to_cell (grid, path->cells[i + 1]));

    overlay[path->cells[i]] = gw_direction_get_arrow (move->direction);
  }
  for (uint32_t i = 0; i < problem->n_goals; i++)
    overlay[gw_grid_cell_to_index (grid, problem->goals[i])] = "G";
  for (uint32_t i = 0; i < problem->n_starts; i++)
    overlay[gw_grid_cell_to_index (grid, problem->starts[i])] = "S";
  return overlay;
}

/* Labels every column if the labels fit in @width, and otherwise every fifth. */
static void
print_ruler (const GwGrid *grid, int32_t origin, int margin, int width)
{
  const int32_t label_interval = count_digits (grid->column_count - 1 + origin) < width ? 1 : 5;
  int printed_width = 0;

  for (int32_t column = 0; column < grid->column_count; column++) {
    if ((column + origin) % label_interval == 0)
      printed_width +=
        printf ("%*d", margin + (column + 1) * width - printed_width, column + origin);
  }
  putchar ('\n');
}

static void
print_grid (const GwGridData *grid_data, const GwPath *path, int width)
{
  const GwGrid *grid = grid_data->problem->grid;
  const int32_t origin = gw_coordinate_system_get_origin (grid_data->coordinates);
  const int margin = count_digits (grid->row_count - 1 + origin) + 2;
  g_autofree const char **overlay = create_overlay (grid_data->problem, path);

  print_ruler (grid, origin, margin, width);
  for (int32_t row = 0; row < grid->row_count; row++) {
    printf ("%*d ", margin - 1, row + origin);
    for (int32_t column = 0; column < grid->column_count; column++) {
      const GwCellIndex index = gw_grid_cell_to_index (grid, (GwCell){ row, column });
      const uint16_t cost = grid->costs[index];

      if (overlay[index] != nullptr)
        gw_terminal_print (stdout, "%*s%s", width - 1, "", overlay[index]);
      else if (cost > GW_FLOOR)
        printf ("%*d", width, cost);
      else
        printf ("%*c", width, cost == GW_WALL ? '#' : '.');
    }
    putchar ('\n');
  }
}

/* Returns the length of the longest of @values as text. */
static int
measure_values (const GwGrid *grid, const GwCost *values)
{
  GwCost maximum = 0;
  bool has_fraction = false;

  for (GwCellIndex index = 0; index < gw_grid_get_index_count (grid); index++) {
    if (values[index] != GW_NO_CELL_VALUE) {
      maximum = MAX (maximum, values[index]);
      has_fraction |= values[index] % GW_COST_ONE != 0;
    }
  }
  return (int) (strlen (gw_format_cost (maximum - maximum % GW_COST_ONE).text) +
                (has_fraction ? strlen (".00") : 0));
}

/* Writes @value right-aligned before @end. The text equals that of gw_format_cost(), which is too
 * slow for millions of cells. */
static void
write_value (char *end, GwCost value)
{
  uint64_t integer = value / GW_COST_ONE;

  if (value % GW_COST_ONE != 0) {
    const uint64_t hundredths = (uint64_t) llrintl ((long double) value * 100 / GW_COST_ONE);

    *--end = (char) ('0' + hundredths % 10);
    *--end = (char) ('0' + hundredths / 10 % 10);
    *--end = '.';
    integer = hundredths / 100;
  }
  do {
    *--end = (char) ('0' + integer % 10);
    integer /= 10;
  } while (integer > 0);
}

void
gw_grid_printer_print_values (const GwGridData *grid_data, const GwCost *values)
{
  const GwGrid *grid = grid_data->problem->grid;
  const int32_t origin = gw_coordinate_system_get_origin (grid_data->coordinates);
  const int margin = count_digits (grid->row_count - 1 + origin) + 2;
  const int width = measure_values (grid, values) + 1;
  const size_t line_length = (size_t) grid->column_count * (size_t) width;
  g_autofree char *line = g_malloc0 (line_length + 1);

  print_ruler (grid, origin, margin, width);
  for (int32_t row = 0; row < grid->row_count; row++) {
    char *end = memset (line, ' ', line_length);

    for (int32_t column = 0; column < grid->column_count; column++) {
      const GwCellIndex index = gw_grid_cell_to_index (grid, (GwCell){ row, column });

      end += width;
      if (values[index] != GW_NO_CELL_VALUE)
        write_value (end, values[index]);
      else
        end[-1] = grid->costs[index] == GW_WALL ? '#' : '.';
    }
    printf ("%*d %s\n", margin - 1, row + origin, line);
  }
  putchar ('\n');
}

bool
gw_grid_printer_can_draw (const GwGrid *grid, int cell_width)
{
  return grid->row_count <= MAX_SIDE && grid->column_count <= MAX_SIDE &&
         grid->column_count * cell_width <= MAX_CHARACTERS;
}

void
gw_grid_printer_print_heading (const GwGridData *grid_data)
{
  const char *title =
    grid_data->lesson != nullptr ? gw_lesson_get_title (grid_data->lesson) : nullptr;
  g_autofree char *config = gw_describe_search_config (&grid_data->problem->config);

  if (title != nullptr)
    gw_terminal_print_line (stdout, "%s", title);
  gw_terminal_print_line (stdout, "%s · %s", config,
                          gw_coordinate_system_get_title (grid_data->coordinates));
  putchar ('\n');
}

void
gw_grid_printer_print (const GwGridData *grid_data, const GwPath *path)
{
  const GwGrid *grid = grid_data->problem->grid;
  const int width = count_digits (gw_grid_find_max_cost (grid)) + 1;

  gw_grid_printer_print_heading (grid_data);
  if (!gw_grid_printer_can_draw (grid, width)) {
    gw_terminal_print_line (stdout, _ ("The grid, of %d × %d cells, is too large to draw here."),
                            grid->row_count, grid->column_count);
  } else {
    print_grid (grid_data, path, width);
  }
  putchar ('\n');
}
