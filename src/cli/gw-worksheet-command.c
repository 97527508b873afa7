#include "base/gw-error.h"
#include "cli/common/gw-search-options.h"
#include "cli/common/gw-terminal.h"
#include "cli/gw-commands.h"
#include "generate/gw-generate.h"
#include "io/gw-directory.h"
#include "worksheet/gw-worksheet-files.h"
#include "worksheet/gw-worksheet-pages.h"

#include <glib/gi18n.h>
#include <stdio.h>

/* Unparsed option values. */
typedef struct {
  char *variants;
  char *seed;
  char *start_count;
  char *paper;
  char *output;
  char *key;
  char *grids;
} RawOptions;

static void
clear_raw_options (RawOptions *self)
{
  g_free (self->variants);
  g_free (self->seed);
  g_free (self->start_count);
  g_free (self->paper);
  g_free (self->output);
  g_free (self->key);
  g_free (self->grids);
  *self = (RawOptions){};
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RawOptions, clear_raw_options)

/* Reads the optional file operand. Without it, @config comes from the options alone. */
static bool
read_source (char **arguments, const GOptionEntry *entries, GwGridData *grid_data,
             GwSearchConfig *config, GFile **input, GError **error)
{
  g_autoptr (GOptionContext) context = gw_options_new (&gw_worksheet_command, entries, nullptr);
  g_auto (GwSearchOptions) search = {};
  g_auto (GStrv) operands = nullptr;

  gw_search_options_add (&search, context);
  operands = gw_options_parse_many (context, arguments, error);
  if (operands == nullptr)
    return false;
  if (g_strv_length (operands) > 1)
    return gw_set_error (error, GW_ERROR_INVALID,
                         _ ("worksheet accepts at most one FILE argument."));

  if (operands[0] != nullptr) {
    if (!gw_search_options_read (&search, operands[0], grid_data, error))
      return false;
    *config = grid_data->problem->config;
    *input = gw_options_get_input_file (operands[0]);
    return true;
  }
  if (gw_search_options_has_grid_overrides (&search))
    return gw_set_error (
      error, GW_ERROR_INVALID,
      _ ("The options for endpoints, symbols, headers and margins require a FILE argument."));
  return gw_search_options_override_config (&search, config, error) &&
         gw_search_options_override_coordinates (&search, &grid_data->coordinates, error);
}

static bool
check_pdf_name (const char *option, const char *path, GError **error)
{
  return (path != nullptr && gw_has_extension (path, ".pdf")) ||
         gw_set_error (error, GW_ERROR_INVALID,
                       _ ("%s is required, and its extension must be .pdf."), option);
}

static bool
read_paper (const char *text, GwPaperSize *paper, GError **error)
{
  static const char *const names[] = { [GW_PAPER_A4] = "a4", [GW_PAPER_LETTER] = "letter" };
  const int index =
    text != nullptr ? gw_find_name (text, names, G_N_ELEMENTS (names)) : GW_PAPER_A4;

  if (index < 0)
    return gw_options_set_choice_error ("--paper", text, "a4, letter", error);
  *paper = (GwPaperSize) index;
  return true;
}

static GwWorksheetSet *
create_worksheet_set (const RawOptions *raw_options, const GwGridData *grid_data,
                      GwSearchConfig config, GError **error)
{
  uint32_t count = 1;
  uint32_t seed = gw_choose_random_seed ();
  uint32_t start_count =
    grid_data->problem != nullptr ? gw_exercise_choose_start_count (grid_data->problem) : 1;

  if (grid_data->problem != nullptr && raw_options->variants == nullptr) {
    if (raw_options->seed == nullptr && raw_options->start_count == nullptr)
      return gw_worksheet_set_new (grid_data->problem, grid_data->coordinates, error);
    gw_set_error (error, GW_ERROR_INVALID, _ ("With a FILE argument, %s requires --variants."),
                  raw_options->seed != nullptr ? "--seed" : "--start-count");
    return nullptr;
  }
  if (!gw_options_read_number ("--variants", raw_options->variants, 1, GW_WORKSHEET_MAX_VARIANTS,
                               &count, error) ||
      !gw_options_read_number ("--start-count", raw_options->start_count, 1, GW_MAX_EXERCISE_STARTS,
                               &start_count, error) ||
      !gw_options_read_number ("--seed", raw_options->seed, 0, UINT32_MAX, &seed, error))
    return nullptr;
  return gw_worksheet_set_new_variants (config, start_count, grid_data->coordinates, count, seed,
                                        error);
}

static bool
save_worksheets (const RawOptions *raw_options, GFile *input, const GwWorksheetSet *worksheet_set,
                 GwPaperSize paper, GError **error)
{
  g_autoptr (GFile) sheets_file = gw_options_get_file (raw_options->output);
  g_autoptr (GFile) key_file = gw_options_get_file (raw_options->key);
  g_autoptr (GFile) directory =
    raw_options->grids != nullptr ? gw_options_get_file (raw_options->grids) : nullptr;
  g_autoptr (GBytes) sheets =
    gw_worksheet_set_make_pdf (worksheet_set, GW_WORKSHEET_PART_SHEETS, paper);
  g_autoptr (GBytes) key = gw_worksheet_set_make_pdf (worksheet_set, GW_WORKSHEET_PART_KEY, paper);

  return gw_worksheet_set_save (worksheet_set,
                                &(GwWorksheetFiles){ sheets_file, key_file, directory, input },
                                sheets, key, error);
}

static void
print_summary (const GwWorksheetSet *worksheet_set)
{
  if (worksheet_set->are_variants)
    gw_terminal_print_line (
      stdout,
      ngettext ("Made %u sheet and its key. To make them again, use --seed %u.",
                "Made %u sheets and their keys. To make them again, use --seed %u.",
                worksheet_set->length),
      worksheet_set->length, worksheet_set->seed);
  else
    gw_terminal_print_line (stdout, _ ("Made the sheet %s and its key."),
                            worksheet_set->items[0].code.text);
}

static GwExitStatus
run_command (char **arguments, GError **error)
{
  g_auto (RawOptions) raw_options = {};
  const GOptionEntry entries[] = {
    { "variants", 0, 0, G_OPTION_ARG_STRING, &raw_options.variants,
      N_ ("Make this many different grids, up to 200, with the rules of FILE if there is one"),
      "N" },
    { "seed", 0, 0, G_OPTION_ARG_STRING, &raw_options.seed,
      N_ ("The same seed gives the same variants; by default a new one"), "S" },
    { "start-count", 0, 0, G_OPTION_ARG_STRING, &raw_options.start_count,
      N_ ("Give each variant this many starts, up to 3"), "N" },
    { "paper", 0, 0, G_OPTION_ARG_STRING, &raw_options.paper, N_ ("a4 (the default) or letter"),
      N_ ("NAME") },
    { "output", 0, 0, G_OPTION_ARG_FILENAME, &raw_options.output, N_ ("Write the sheets here"),
      "OUT.pdf" },
    { "key", 0, 0, G_OPTION_ARG_FILENAME, &raw_options.key, N_ ("Write the answers here"),
      "KEY.pdf" },
    { "grids", 0, 0, G_OPTION_ARG_FILENAME, &raw_options.grids,
      N_ ("Save each grid in this directory, as CODE.grid"), N_ ("DIR") },
    G_OPTION_ENTRY_NULL,
  };
  g_auto (GwGridData) grid_data = {};
  GwSearchConfig config = GW_SEARCH_CONFIG_DEFAULT;
  g_autoptr (GwWorksheetSet) worksheet_set = nullptr;
  g_autoptr (GFile) input = nullptr;
  GwPaperSize paper = GW_PAPER_A4;

  if (!read_source (arguments, entries, &grid_data, &config, &input, error) ||
      !check_pdf_name ("--output", raw_options.output, error) ||
      !check_pdf_name ("--key", raw_options.key, error) ||
      !read_paper (raw_options.paper, &paper, error))
    return GW_EXIT_BAD_INPUT;

  worksheet_set = create_worksheet_set (&raw_options, &grid_data, config, error);
  if (worksheet_set == nullptr ||
      !save_worksheets (&raw_options, input, worksheet_set, paper, error))
    return GW_EXIT_BAD_INPUT;
  print_summary (worksheet_set);
  return GW_EXIT_SUCCESS;
}

const GwCliCommand gw_worksheet_command = {
  .name = "worksheet",
  .operands = N_ ("[FILE]"),
  .summary = N_ ("Make worksheets and their answer keys"),
  .example = "--variants 30 --grids grids --output sheets.pdf --key key.pdf",
  .run = run_command,
};
