#include "base/gw-error.h"
#include "cli/common/gw-search-options.h"
#include "cli/common/gw-terminal.h"
#include "cli/gw-commands.h"
#include "formats/gw-grid-writer.h"

#include <glib/gi18n.h>

static GwExitStatus
run_command (char **arguments, GError **error)
{
  g_autofree char *output = nullptr;
  const GOptionEntry entries[] = {
    { "output", 0, 0, G_OPTION_ARG_FILENAME, &output,
      N_ ("The .txt, .csv, .map, .c, .py, .java, .lua, .php or .grid file to write"), N_ ("OUT") },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = gw_options_new (&gw_convert_command, entries, nullptr);
  g_auto (GwSearchOptions) search = {};
  g_auto (GwGridData) grid_data = {};
  g_autofree char *operand = nullptr;
  g_autoptr (GFile) input = nullptr;
  g_autoptr (GFile) file = nullptr;
  g_autofree char *losses = nullptr;

  gw_search_options_add (&search, context);
  operand = gw_options_parse_file (context, arguments, error);
  if (operand == nullptr || !gw_search_options_read (&search, operand, &grid_data, error))
    return GW_EXIT_BAD_INPUT;
  if (output == nullptr) {
    gw_set_error (error, GW_ERROR_INVALID,
                  _ ("--output is required, and its extension must be one of %s."),
                  GW_GRID_EXTENSIONS);
    return GW_EXIT_BAD_INPUT;
  }

  file = gw_options_get_file (output);
  input = gw_options_get_input_file (operand);
  if (!gw_grid_export_check_not_input (file, input, error) ||
      !gw_grid_export (file, &grid_data, &losses, error))
    return GW_EXIT_BAD_INPUT;
  if (losses != nullptr)
    gw_terminal_print_line (stderr, "%s", losses);
  return GW_EXIT_SUCCESS;
}

const GwCliCommand gw_convert_command = {
  .name = "convert",
  .operands = N_ ("FILE"),
  .summary = N_ ("Write a grid as a drawing, a table, a map or an array"),
  .example = "maze.grid --output maze.py",
  .run = run_command,
};
