#include "cli/common/gw-search-options.h"

#include "cli/common/gw-terminal.h"
#include "formats/gw-grid-file.h"
#include "grid/gw-problem-edit.h"

#include <glib/gi18n.h>

void
gw_search_options_clear (GwSearchOptions *self)
{
  g_free (self->algorithm);
  g_strfreev (self->starts);
  g_strfreev (self->goals);
  g_free (self->order);
  g_free (self->moves);
  g_free (self->heuristic);
  g_free (self->weight);
  g_free (self->tie_break);
  g_free (self->mistake);
  g_free (self->coordinates);
  g_strfreev (self->walls);
  g_strfreev (self->floors);
  g_strfreev (self->start_symbols);
  g_strfreev (self->goal_symbols);
  g_free (self->headers);
  g_free (self->margins);
}

void
gw_search_options_add (GwSearchOptions *raw_options, GOptionContext *context)
{
  /* Symbols are parsed as file names, byte for byte, so that they work in any locale. */
  const GOptionEntry entries[] = {
    { "start", 0, 0, G_OPTION_ARG_STRING_ARRAY, &raw_options->starts,
      N_ ("Start from this cell; may be repeated"), "R,C" },
    { "goal", 0, 0, G_OPTION_ARG_STRING_ARRAY, &raw_options->goals,
      N_ ("Search for this cell, or for none; may be repeated"), "R,C" },
    { "coordinates", 0, 0, G_OPTION_ARG_STRING, &raw_options->coordinates,
      N_ ("Show and type cells as rc0 (the default), rc1, xy0 or xy1"), N_ ("NAME") },
    { "wall", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &raw_options->walls,
      N_ ("Read this symbol as a wall; may be repeated"), N_ ("SYMBOL") },
    { "floor", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &raw_options->floors,
      N_ ("Read this symbol as floor; may be repeated"), N_ ("SYMBOL") },
    { "start-symbol", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &raw_options->start_symbols,
      N_ ("Read this symbol as a start; may be repeated"), N_ ("SYMBOL") },
    { "goal-symbol", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &raw_options->goal_symbols,
      N_ ("Read this symbol as a goal; may be repeated"), N_ ("SYMBOL") },
    { "headers", 0, 0, G_OPTION_ARG_STRING, &raw_options->headers,
      N_ ("Skip a table’s first row or column: none, row, column or both"), N_ ("NAME") },
    { "margins", 0, 0, G_OPTION_ARG_STRING, &raw_options->margins,
      N_ ("Blank rows and columns at a table’s edges: floor or ignore"), N_ ("NAME") },
    G_OPTION_ENTRY_NULL,
  };

  gw_search_options_add_config (raw_options, context);
  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
}

bool
gw_search_options_override_coordinates (const GwSearchOptions *raw_options,
                                        GwCoordinateSystem *coordinates, GError **error)
{
  return raw_options->coordinates == nullptr ||
         gw_coordinate_system_parse (raw_options->coordinates, coordinates) ||
         gw_options_set_choice_error ("--coordinates", raw_options->coordinates,
                                      "rc0, rc1, xy0, xy1", error);
}

bool
gw_search_options_has_grid_overrides (const GwSearchOptions *raw_options)
{
  return raw_options->starts != nullptr || raw_options->start_symbols != nullptr ||
         raw_options->goal_symbols != nullptr || raw_options->goals != nullptr ||
         raw_options->walls != nullptr || raw_options->floors != nullptr ||
         raw_options->headers != nullptr || raw_options->margins != nullptr;
}

static bool
parse_table_options (const GwSearchOptions *raw_options, GwReadOptions *options, GError **error)
{
  static const char *const header_names[] = { "none", "row", "column", "both" };
  static const char *const margin_names[] = { "floor", "ignore" };

  if (raw_options->headers != nullptr) {
    const int index =
      gw_find_name (raw_options->headers, header_names, G_N_ELEMENTS (header_names));

    if (index < 0)
      return gw_options_set_choice_error ("--headers", raw_options->headers,
                                          "none, row, column, both", error);
    options->headers = (GwHeaders) (GW_HEADERS_NONE + index);
  }
  if (raw_options->margins != nullptr) {
    const int index =
      gw_find_name (raw_options->margins, margin_names, G_N_ELEMENTS (margin_names));

    if (index < 0)
      return gw_options_set_choice_error ("--margins", raw_options->margins, "floor, ignore",
                                          error);
    options->margins = (GwMargins) (GW_MARGINS_FLOOR + index);
  }
  return true;
}

/* Fails if @options give one symbol two roles. */
static bool
check_symbol_roles (const GwReadOptions *options, GError **error)
{
  static const char *const names[] = { "--wall", "--floor", "--start-symbol", "--goal-symbol" };
  const char *const *lists[] = { options->walls, options->floors, options->start_symbols,
                                 options->goal_symbols };

  for (size_t i = 0; i < G_N_ELEMENTS (lists); i++) {
    for (const char *const *symbol = lists[i]; symbol != nullptr && *symbol != nullptr; symbol++) {
      for (size_t j = i + 1; j < G_N_ELEMENTS (lists); j++) {
        if (lists[j] != nullptr && g_strv_contains (lists[j], *symbol))
          return gw_set_error (error, GW_ERROR_INVALID,
                               _ ("The symbol “%s” is given to both %s and %s."), *symbol, names[i],
                               names[j]);
      }
    }
  }
  return true;
}

static bool
build_read_options (const GwSearchOptions *raw_options, GwReadOptions *options, GError **error)
{
  *options = (GwReadOptions){
    .starts = (const char *const *) raw_options->starts,
    .goals = (const char *const *) raw_options->goals,
    .walls = (const char *const *) raw_options->walls,
    .floors = (const char *const *) raw_options->floors,
    .start_symbols = (const char *const *) raw_options->start_symbols,
    .goal_symbols = (const char *const *) raw_options->goal_symbols,
    .finds_components = raw_options->components,
    .has_coordinates = raw_options->coordinates != nullptr,
    .append_option_hints = true,
  };

  return gw_search_options_override_coordinates (raw_options, &options->coordinates, error) &&
         parse_table_options (raw_options, options, error) && check_symbol_roles (options, error);
}

static bool
load_operand (const char *operand, const GwReadOptions *options, GwLoadResult *load_result,
              GError **error)
{
  g_autoptr (GInputStream) input = nullptr;
  g_autoptr (GFile) file = nullptr;

  if (g_str_equal (operand, "-")) {
    input = gw_options_open_stdin ();
    return gw_grid_file_read (input, _ ("standard input"), options, load_result, error);
  }
  file = gw_options_get_file (operand);
  return gw_grid_file_load (file, options, load_result, error);
}

/* Returns a new array of the @symbols, converted from the locale's encoding to UTF-8. */
static GStrv
decode_symbols (GStrv symbols)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  for (char **symbol = symbols; symbol != nullptr && *symbol != nullptr; symbol++) {
    g_autofree char *decoded = g_filename_display_name (*symbol);

    g_strv_builder_add (builder, decoded);
  }
  return symbols != nullptr ? g_strv_builder_end (builder) : nullptr;
}

bool
gw_search_options_read (const GwSearchOptions *raw_options, const char *operand,
                        GwGridData *grid_data, GError **error)
{
  g_auto (GwLoadResult) load_result = {};
  g_auto (GStrv) walls = decode_symbols (raw_options->walls);
  g_auto (GStrv) floors = decode_symbols (raw_options->floors);
  g_auto (GStrv) start_symbols = decode_symbols (raw_options->start_symbols);
  g_auto (GStrv) goal_symbols = decode_symbols (raw_options->goal_symbols);
  GwSearchOptions decoded = *raw_options;
  GwLesson *lesson;
  GwReadOptions options;
  GwSearchConfig config;

  decoded.walls = walls;
  decoded.floors = floors;
  decoded.start_symbols = start_symbols;
  decoded.goal_symbols = goal_symbols;
  if (!build_read_options (&decoded, &options, error) ||
      !load_operand (operand, &options, &load_result, error))
    return false;

  config = load_result.data.problem->config;
  if (!gw_search_options_override_config (raw_options, &config, error))
    return false;
  /* A .grid file may hold a bidirectional search without a goal, which runs as BFS. */
  if (config.algorithm == GW_ALGORITHM_BIDIRECTIONAL && load_result.data.problem->n_goals == 0 &&
      (raw_options->algorithm != nullptr || raw_options->goals != nullptr))
    return gw_set_error (error, GW_ERROR_INVALID,
                         _ ("--algorithm bidirectional needs a goal. Give one with --goal R,C."));

  lesson = load_result.data.lesson;
  *grid_data = (GwGridData){ gw_edit_set_config (load_result.data.problem, config),
                             load_result.data.coordinates, nullptr };
  if (lesson != nullptr) {
    grid_data->lesson = gw_lesson_begin_editing (lesson);
    if (gw_lesson_is_outdated (lesson) || gw_search_options_has_grid_overrides (raw_options) ||
        !gw_search_config_equal (&config, &load_result.data.problem->config))
      gw_lesson_set_outdated (grid_data->lesson);
  }
  if (load_result.summary != nullptr)
    gw_terminal_print_line (stderr, "%s", load_result.summary);
  return true;
}

bool
gw_search_options_load (const GwCliCommand *command, char **arguments, const GOptionEntry *entries,
                        gboolean *json, GwGridData *grid_data, GError **error)
{
  g_autoptr (GOptionContext) context = gw_options_new (command, entries, json);
  g_auto (GwSearchOptions) raw_options = {};
  g_autofree char *operand = nullptr;

  gw_search_options_add (&raw_options, context);
  operand = gw_options_parse_file (context, arguments, error);
  return operand != nullptr && gw_search_options_read (&raw_options, operand, grid_data, error);
}

GwExitStatus
gw_get_search_exit_status (GwSearchStatus status)
{
  return status == GW_STATUS_NO_PATH || status == GW_STATUS_STEP_LIMIT ? GW_EXIT_NEGATIVE
                                                                       : GW_EXIT_SUCCESS;
}
