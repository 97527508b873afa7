#include "grading/programs/gw-input-format.h"

#include "base/gw-error.h"

#include <glib/gi18n.h>
#include <string.h>

typedef enum {
  FLOOR,
  WALL,
  START,
  GOAL,
  SYMBOL_COUNT
} Symbol;

static const char *const PLACEHOLDERS[] = { "{rows}",      "{cols}",     "{start_row}",
                                            "{start_col}", "{goal_row}", "{goal_col}" };

static gunichar
get_symbol (const GwInputFormat *self, Symbol symbol)
{
  return g_utf8_get_char (g_utf8_offset_to_pointer (self->symbols, symbol));
}

bool
gw_input_format_validate (const GwInputFormat *self, GError **error)
{
  g_autoptr (GString) rest = g_string_new (self->template);
  g_autoptr (GRegex) placeholder = g_regex_new ("\\{\\w+\\}", 0, 0, nullptr);
  g_autoptr (GMatchInfo) match = nullptr;

  if (g_utf8_strlen (self->symbols, -1) != SYMBOL_COUNT)
    return gw_set_error (
      error, GW_ERROR_INVALID,
      _ ("The symbols must be four characters, for floor, wall, start and goal, not “%s”."),
      self->symbols);
  if (g_utf8_strchr (self->symbols, -1, get_symbol (self, WALL)) !=
        g_utf8_offset_to_pointer (self->symbols, WALL) ||
      g_utf8_strchr (g_utf8_offset_to_pointer (self->symbols, START), -1,
                     get_symbol (self, WALL)) != nullptr)
    return gw_set_error (
      error, GW_ERROR_INVALID,
      _ ("The symbol of a wall, the second in “%s”, must differ from the others."), self->symbols);
  if (g_string_replace (rest, "{grid}", "", 0) == 0)
    return gw_set_error (error, GW_ERROR_INVALID, _ ("The input template must contain {grid}."));

  for (size_t i = 0; i < G_N_ELEMENTS (PLACEHOLDERS); i++)
    g_string_replace (rest, PLACEHOLDERS[i], "", 0);
  if (g_regex_match (placeholder, rest->str, 0, &match)) {
    g_autofree char *name = g_match_info_fetch (match, 0);

    return gw_set_error (error, GW_ERROR_INVALID,
                         _ ("The input template has the unknown placeholder %s. Use {rows}, "
                            "{cols}, {grid}, {start_row}, {start_col}, {goal_row} or {goal_col}."),
                         name);
  }
  return true;
}

bool
gw_input_format_marks_starts (const GwInputFormat *self)
{
  return get_symbol (self, START) != get_symbol (self, FLOOR);
}

bool
gw_input_format_locates_start (const GwInputFormat *self)
{
  return gw_input_format_marks_starts (self) || strstr (self->template, "{start_") != nullptr;
}

bool
gw_input_format_locates_goal (const GwInputFormat *self)
{
  return get_symbol (self, GOAL) != get_symbol (self, FLOOR) ||
         strstr (self->template, "{goal_") != nullptr;
}

bool
gw_input_format_allows_costs (const GwInputFormat *self)
{
  return strpbrk (self->symbols, "23456789") == nullptr;
}

static gunichar
get_cell_symbol (const GwInputFormat *self, const GwProblem *problem, GwCell cell)
{
  const uint16_t cost = gw_grid_get_cost (problem->grid, cell);

  if (gw_problem_is_start (problem, cell))
    return get_symbol (self, START);
  if (gw_problem_is_goal (problem, cell))
    return get_symbol (self, GOAL);
  if (cost > GW_FLOOR)
    return '0' + MIN (cost, 9);
  return get_symbol (self, cost == GW_WALL ? WALL : FLOOR);
}

/* Returns the new rows of @problem, without a line break after the last. */
static char *
format_grid (const GwInputFormat *self, const GwProblem *problem)
{
  GString *text = g_string_new (nullptr);

  for (GwCell cell = { 0, 0 }; cell.row < problem->grid->row_count; cell.row++) {
    g_string_append (text, cell.row > 0 ? "\n" : "");
    for (cell.column = 0; cell.column < problem->grid->column_count; cell.column++) {
      g_string_append (text, cell.column > 0 ? self->separator : "");
      g_string_append_unichar (text, get_cell_symbol (self, problem, cell));
    }
  }
  return g_string_free (text, FALSE);
}

char *
gw_input_format_write (const GwInputFormat *self, const GwProblem *problem)
{
  const int32_t origin = gw_coordinate_system_get_origin (self->coordinates);
  const GwCell start = problem->n_starts > 0 ? problem->starts[0] : (GwCell){};
  const GwCell goal = problem->n_goals > 0 ? problem->goals[0] : (GwCell){};
  const int32_t values[] = { problem->grid->row_count, problem->grid->column_count,
                             start.row + origin,       start.column + origin,
                             goal.row + origin,        goal.column + origin };
  g_autofree char *grid = format_grid (self, problem);
  GString *text = g_string_new (self->template);

  g_string_replace (text, "\\n", "\n", 0);
  for (size_t i = 0; i < G_N_ELEMENTS (PLACEHOLDERS); i++) {
    g_autofree char *value = g_strdup_printf ("%d", values[i]);

    g_string_replace (text, PLACEHOLDERS[i], value, 0);
  }
  g_string_replace (text, "{grid}", grid, 0);
  if (!g_str_has_suffix (text->str, "\n"))
    g_string_append_c (text, '\n');
  return g_string_free (text, FALSE);
}

GStrv
gw_problem_format_rows (const GwProblem *problem)
{
  g_autofree char *grid = format_grid (&GW_INPUT_FORMAT_DEFAULT, problem);

  return g_strsplit (grid, "\n", -1);
}
