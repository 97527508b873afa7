#include "cli/common/gw-options.h"
#include "cli/common/gw-progress-line.h"
#include "cli/common/gw-terminal.h"
#include "cli/gw-commands.h"
#include "formats/gw-grid-file.h"
#include "formats/gw-native.h"
#include "generate/gw-generator-strings.h"
#include "io/gw-directory.h"

#include <glib/gi18n.h>
#include <stdio.h>

#define KINDS "maze, loops, scatter, rooms, terrain"

constexpr int DEFAULT_ROW_COUNT = 21;
constexpr int DEFAULT_COLUMN_COUNT = 35;

typedef struct {
  GwGenerator kind;
  int32_t row_count;
  int32_t column_count;
  uint32_t seed;
} Request;

static bool
show_progress (void *data, double fraction)
{
  gw_progress_line_show (data, _ ("Generating: %d%%"), (int) (fraction * 100));
  return true;
}

static GwProblem *
generate_problem (Request request)
{
  g_auto (GwProgressLine) progress = gw_progress_line_create ();

  return gw_generate (request.kind, request.row_count, request.column_count, request.seed,
                      show_progress, &progress);
}

/* Requires .grid, so that a file in an import format is never overwritten. */
static bool
check_output (const char *path, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);

  return gw_has_extension (path, ".grid") ||
         gw_set_error (error, GW_ERROR_INVALID,
                       _ ("--output takes a name that ends in .grid, not “%s”."), name);
}

static bool
write_grid (const GwGridData *grid_data, const char *path, GError **error)
{
  g_autoptr (GFile) file = nullptr;
  g_autoptr (GBytes) bytes = nullptr;

  if (path != nullptr) {
    file = gw_options_get_file (path);
    return gw_grid_file_save (file, grid_data, nullptr, nullptr, error);
  }
  bytes = gw_native_write (grid_data);
  (void) fwrite (g_bytes_get_data (bytes, nullptr), 1, g_bytes_get_size (bytes), stdout);
  return true;
}

static void
print_seed (Request request)
{
  gw_terminal_print_line (stderr, _ ("%s, %d × %d cells. To make it again, add --seed %u."),
                          gw_generator_get_title (request.kind), request.row_count,
                          request.column_count, request.seed);
}

static bool
parse_kind (const char *operand, GwGenerator *kind, GError **error)
{
  g_autofree char *name = g_filename_display_name (operand);

  return gw_generator_parse (name, kind) ||
         gw_options_set_choice_error ("generate", name, KINDS, error);
}

static GwExitStatus
run_command (char **arguments, GError **error)
{
  g_autofree char *size = nullptr;
  g_autofree char *seed = nullptr;
  g_autofree char *output = nullptr;
  const GOptionEntry entries[] = {
    { "size", 0, 0, G_OPTION_ARG_STRING, &size, N_ ("From 1x1 to 4096x4096; by default 21x35"),
      N_ ("ROWSxCOLS") },
    { "seed", 0, 0, G_OPTION_ARG_STRING, &seed,
      N_ ("The same seed gives the same grid; by default a new one"), "S" },
    { "output", 0, 0, G_OPTION_ARG_FILENAME, &output,
      N_ ("Write this .grid file instead of standard output"), N_ ("FILE") },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = gw_options_new (&gw_generate_command, entries, nullptr);
  g_auto (GStrv) operands =
    gw_options_parse (context, arguments,
                      _ ("Missing KIND argument: maze, loops, scatter, rooms or terrain."), error);
  Request request = {
    .row_count = DEFAULT_ROW_COUNT,
    .column_count = DEFAULT_COLUMN_COUNT,
    .seed = gw_choose_random_seed (),
  };
  g_auto (GwGridData) grid_data = {};

  if (g_strcmp0 (output, "-") == 0)
    g_clear_pointer (&output, g_free);
  if (operands == nullptr || !parse_kind (operands[0], &request.kind, error) ||
      !gw_options_read_size ("--size", size, 1, GW_GRID_MAX_SIDE, &request.row_count,
                             &request.column_count, error) ||
      !gw_options_read_number ("--seed", seed, 0, UINT32_MAX, &request.seed, error) ||
      (output != nullptr && !check_output (output, error)))
    return GW_EXIT_BAD_INPUT;

  grid_data.problem = generate_problem (request);
  if (!write_grid (&grid_data, output, error))
    return GW_EXIT_BAD_INPUT;
  if (seed == nullptr)
    print_seed (request);
  return GW_EXIT_SUCCESS;
}

const GwCliCommand gw_generate_command = {
  .name = "generate",
  .operands = N_ ("KIND"),
  .summary = N_ ("Make a grid: maze, loops, scatter, rooms or terrain"),
  .example = "maze --size 21x35 --seed 7 --output maze.grid",
  .run = run_command,
};
