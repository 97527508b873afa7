#include "formats/gw-grid-writer.h"

#include "formats/gw-native.h"
#include "grid/gw-problem-edit.h"
#include "io/gw-directory.h"
#include "io/gw-file-read.h"
#include "io/gw-file-write.h"

#include <glib/gi18n.h>
#include <string.h>

constexpr int MAX_DIGIT = 9;
constexpr int CELL_BUFFER_SIZE = 8;

typedef struct {
  const char *row_start;
  const char *separator;
  const char *row_end;
  const char *quote;
  int width; /* Shorter cells are left-padded to this. */
} RowFormat;

typedef struct {
  const char *file_start;
  const char *comment;
  const char *declaration;
  const char *wide_declaration; /* For cells of several characters, or nullptr. */
  bool has_braces;
  const char *end;
  const char *file_end;
} Language;

static const Language languages[GW_N_GRID_FORMATS] = {
  [GW_FORMAT_C] = { "", "//", "const char grid[ROWS][COLS] = {",
                    "const char *const grid[ROWS][COLS] = {", true, "};", "" },
  [GW_FORMAT_PYTHON] = { "", "#", "grid = [", nullptr, false, "]", "" },
  [GW_FORMAT_JAVA] = { "class Grid {\n", "//", "char[][] grid = {", "String[][] grid = {", true,
                       "};", "}\n" },
  [GW_FORMAT_LUA] = { "", "--", "grid = {", nullptr, true, "}", "" },
  [GW_FORMAT_PHP] = { "<?php\n", "//", "$grid = [", nullptr, false, "];", "" },
};

bool
gw_grid_format_parse (const char *extension, GwGridFormat *format)
{
  static const char *const extensions[GW_N_GRID_FORMATS] = {
    "txt", "csv", "map", "c", "py", "java", "lua", "php", "grid",
  };
  const int index = gw_find_name (extension, extensions, GW_N_GRID_FORMATS);

  if (index >= 0)
    *format = (GwGridFormat) index;
  return index >= 0;
}

/* Ignores the endpoints, which are written as letters. */
static uint16_t
find_max_written_cost (const GwProblem *problem)
{
  uint16_t max_cost = GW_FLOOR;

  for (int32_t row = 0; row < problem->grid->row_count && max_cost < problem->max_cell_cost;
       row++) {
    for (int32_t column = 0; column < problem->grid->column_count; column++) {
      const GwCell cell = { row, column };
      const uint16_t cost = gw_grid_get_cost (problem->grid, cell);

      if (cost > max_cost && !gw_problem_is_endpoint (problem, cell))
        max_cost = cost;
    }
  }
  return max_cost;
}

/* In a single column, the cost 25 cannot be distinguished from the two cells 2 and 5. */
static bool
can_represent_costs (const GwProblem *problem, GwGridFormat format)
{
  if (format == GW_FORMAT_DRAWING || format == GW_FORMAT_CSV)
    return problem->grid->column_count > 1 || find_max_written_cost (problem) <= MAX_DIGIT;
  return format != GW_FORMAT_MAP;
}

/* Returns a static string, or else a number at the end of @buffer. */
static const char *
format_cell (const GwProblem *problem, GwGridFormat format, bool has_costs, GwCell cell,
             char buffer[CELL_BUFFER_SIZE])
{
  uint16_t cost = gw_grid_get_cost (problem->grid, cell);
  char *digits = &buffer[CELL_BUFFER_SIZE - 1];

  if (format == GW_FORMAT_MAP)
    return cost == GW_WALL ? "@" : ".";
  if (cost == GW_WALL)
    return "#";
  if (gw_problem_is_start (problem, cell))
    return "S";
  if (gw_problem_is_goal (problem, cell))
    return "G";
  if (cost == GW_FLOOR || !has_costs)
    return ".";

  for (*digits = '\0'; cost > 0; cost /= 10)
    *--digits = (char) ('0' + cost % 10);
  return digits;
}

/* Faster than g_string_append() for the few characters of a cell. */
static void
append_short_string (GString *text, const char *characters)
{
  for (; *characters != '\0'; characters++)
    g_string_append_c (text, *characters);
}

static void
write_rows (GString *text, const GwProblem *problem, GwGridFormat format, RowFormat row_format)
{
  const bool has_costs = can_represent_costs (problem, format);
  char buffer[CELL_BUFFER_SIZE];

  for (int32_t row = 0; row < problem->grid->row_count; row++) {
    append_short_string (text, row_format.row_start);
    for (int32_t column = 0; column < problem->grid->column_count; column++) {
      const char *cell_text =
        format_cell (problem, format, has_costs, (GwCell){ row, column }, buffer);

      append_short_string (text, column > 0 ? row_format.separator : "");
      for (int length = (int) strlen (cell_text); length < row_format.width; length++)
        g_string_append_c (text, ' ');
      append_short_string (text, row_format.quote);
      append_short_string (text, cell_text);
      append_short_string (text, row_format.quote);
    }
    append_short_string (text, row_format.row_end);
  }
}

static void
write_array (GString *text, const GwProblem *problem, GwGridFormat format, GwExportTarget target)
{
  const Language *language = &languages[format];
  const uint16_t max_cost = find_max_written_cost (problem);
  const bool is_wide = language->wide_declaration != nullptr && max_cost > MAX_DIGIT;

  append_short_string (text, target == GW_TARGET_FILE ? language->file_start : "");
  g_string_append_printf (text, "%s %s\n", language->comment,
                          _ ("S is the start, G is a goal, # is a wall and a dot is floor."));
  if (max_cost > GW_FLOOR)
    g_string_append_printf (text, "%s %s\n", language->comment,
                            _ ("A number is the cost of entering its cell. Other cells cost 1."));
  if (format == GW_FORMAT_C)
    g_string_append_printf (text, "#define ROWS %d\n#define COLS %d\n", problem->grid->row_count,
                            problem->grid->column_count);

  /* A copy may be pasted inside a method, where nothing can be static. */
  if (format == GW_FORMAT_JAVA && target == GW_TARGET_FILE)
    append_short_string (text, "static ");
  g_string_append_printf (text, "%s\n",
                          is_wide ? language->wide_declaration : language->declaration);
  write_rows (text, problem, format,
              (RowFormat){ language->has_braces ? "    {" : "    [", ", ",
                           language->has_braces ? "},\n" : "],\n", is_wide ? "\"" : "'", 0 });
  g_string_append_printf (text, "%s\n%s", language->end,
                          target == GW_TARGET_FILE ? language->file_end : "");
}

GBytes *
gw_grid_write (const GwGridData *grid_data, GwGridFormat format, GwExportTarget target)
{
  const GwProblem *problem = grid_data->problem;
  const uint16_t max_cost = find_max_written_cost (problem);
  RowFormat row_format = { "", format == GW_FORMAT_CSV ? "," : "", "\n", "", 0 };
  GString *text;

  if (format == GW_FORMAT_NATIVE)
    return gw_native_write (grid_data);

  text = g_string_new (nullptr);
  if (format == GW_FORMAT_MAP)
    g_string_append_printf (text, "type octile\nheight %d\nwidth %d\nmap\n",
                            problem->grid->row_count, problem->grid->column_count);
  if (format == GW_FORMAT_DRAWING && max_cost > MAX_DIGIT &&
      can_represent_costs (problem, format)) {
    row_format.separator = " ";
    for (uint16_t cost = max_cost; cost > 0; cost /= 10)
      row_format.width++;
  }

  if (languages[format].declaration != nullptr)
    write_array (text, problem, format, target);
  else
    write_rows (text, problem, format, row_format);
  return g_string_free_to_bytes (text);
}

static bool
has_cost_under (const GwGrid *grid, const GwCell *cells, uint32_t cell_count)
{
  for (uint32_t i = 0; i < cell_count; i++) {
    if (gw_grid_get_cost (grid, cells[i]) > GW_FLOOR)
      return true;
  }
  return false;
}

static bool
has_goal_under_start (const GwProblem *problem)
{
  for (uint32_t i = 0; i < problem->n_starts; i++) {
    if (gw_problem_is_goal (problem, problem->starts[i]))
      return true;
  }
  return false;
}

static bool
has_starts_in_reading_order (const GwProblem *problem)
{
  return memcmp (problem->starts, problem->sorted_starts, problem->n_starts * sizeof (GwCell)) == 0;
}

char *
gw_grid_describe_losses (const GwGridData *grid_data, GwGridFormat format)
{
  const GwProblem *problem = grid_data->problem;
  const bool has_endpoints = format != GW_FORMAT_MAP;
  const bool has_costs = can_represent_costs (problem, format);
  const struct {
    bool is_lost;
    const char *name;
  } parts[] = {
    { !has_endpoints && problem->n_starts > 0,
      problem->n_starts > 1 ? _ ("the starts") : _ ("the start") },
    { has_endpoints && !has_starts_in_reading_order (problem), _ ("the order of the starts") },
    { !has_endpoints && problem->n_goals > 0,
      problem->n_goals > 1 ? _ ("the goals") : _ ("the goal") },
    { has_endpoints && has_goal_under_start (problem), _ ("the goal under the start") },
    { !has_costs && problem->max_cell_cost > GW_FLOOR, _ ("the costs") },
    { has_costs && has_cost_under (problem->grid, problem->starts, problem->n_starts),
      _ ("the cost under the start") },
    { has_costs && has_cost_under (problem->grid, problem->goals, problem->n_goals),
      _ ("the cost under a goal") },
    { !gw_search_config_equal (&problem->config, &GW_SEARCH_CONFIG_DEFAULT),
      _ ("the rules of the search") },
    { grid_data->coordinates != GW_COORDINATES_RC0, _ ("the way that cells are numbered") },
    { !gw_lesson_equal (grid_data->lesson, nullptr), _ ("the title and notes") },
  };
  g_autoptr (GString) list = g_string_new (nullptr);

  for (size_t i = 0; i < G_N_ELEMENTS (parts) && format != GW_FORMAT_NATIVE; i++) {
    if (parts[i].is_lost)
      g_string_append_printf (list, "%s%s", list->len > 0 ? C_ ("between items", ", ") : "",
                              parts[i].name);
  }
  return list->len > 0 ? g_strdup_printf (_ ("This format leaves out: %s."), list->str) : nullptr;
}

static bool
has_native_contents (GFile *file)
{
  g_autoptr (GInputStream) stream = gw_file_open (file, nullptr, nullptr);
  g_autoptr (GBytes) bytes =
    stream != nullptr ? gw_stream_read_bytes (stream, nullptr, nullptr) : nullptr;
  g_autoptr (GBytes) text = bytes != nullptr ? gw_decode_text (bytes, nullptr) : nullptr;

  return text != nullptr && gw_native_recognize (gw_bytes_get_string_view (text));
}

bool
gw_grid_export_check_not_input (GFile *file, GFile *input, GError **error)
{
  g_autofree char *name = gw_file_dup_display_name (file);

  return input == nullptr || !gw_is_same_file (file, input) ||
         (gw_has_extension (name, ".grid") && has_native_contents (file)) ||
         gw_output_check_not_input (file, input, error);
}

bool
gw_grid_export (GFile *file, const GwGridData *grid_data, char **losses, GError **error)
{
  g_autofree char *name = gw_file_dup_display_name (file);
  const char *dot = strrchr (name, '.');
  g_autoptr (GBytes) bytes = nullptr;
  GwGridFormat format;

  if (dot == nullptr || !gw_grid_format_parse (dot + 1, &format))
    return gw_set_error (error, GW_ERROR_INVALID,
                         _ ("Cannot write “%s”: the file extension must be one of %s."), name,
                         GW_GRID_EXTENSIONS);

  bytes = gw_grid_write (grid_data, format, GW_TARGET_FILE);
  if (g_bytes_get_size (bytes) > GW_MAX_FILE_BYTES) {
    gw_set_file_too_large_error (error);
    return gw_prefix_error_with_name (name, error);
  }
  if (!gw_write_file (file, bytes, error))
    return false;
  *losses = gw_grid_describe_losses (grid_data, format);
  return true;
}
