#include "base/gw-error.h"
#include "cli/common/gw-json-writer.h"
#include "cli/common/gw-program-options.h"
#include "cli/common/gw-progress-line.h"
#include "cli/common/gw-search-options.h"
#include "cli/common/gw-terminal.h"
#include "cli/gw-commands.h"
#include "formats/gw-grid-writer.h"
#include "grading/programs/gw-program-tester.h"

#include <glib/gi18n.h>

constexpr uint32_t MAX_CASE_COUNT = 1000000;

typedef struct {
  GwSearchOptions search;
  GwProgramOptions program;
  char *case_count;
  char *seed;
  char *start_count;
  char *kind;
  char *output;
  gboolean distances;
  gboolean json;
} Options;

static void
clear_options (Options *self)
{
  gw_search_options_clear (&self->search);
  gw_program_options_clear (&self->program);
  g_free (self->case_count);
  g_free (self->seed);
  g_free (self->start_count);
  g_free (self->kind);
  g_free (self->output);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Options, clear_options)

static bool
parse_options (Options *self, char **arguments, GError **error)
{
  const GOptionEntry entries[] = {
    { "cases", 0, 0, G_OPTION_ARG_STRING, &self->case_count,
      N_ ("How many grids to try; by default 200"), "N" },
    { "seed", 0, 0, G_OPTION_ARG_STRING, &self->seed,
      N_ ("The same seed gives the same cases; by default a new one"), "S" },
    { "output", 0, 0, G_OPTION_ARG_FILENAME, &self->output,
      N_ ("Save the counterexample in this file"), "FILE.grid" },
    { "kind", 0, 0, G_OPTION_ARG_STRING, &self->kind,
      N_ ("Require this kind of answer: dequeues, path, directions, drawing, distances, length, "
          "components or max-distance"),
      N_ ("NAME") },
    { "distances", 0, 0, G_OPTION_ARG_NONE, &self->distances,
      N_ ("Find the distance of every cell, with no goal"), nullptr },
    { "start-count", 0, 0, G_OPTION_ARG_STRING, &self->start_count,
      N_ ("Give each grid up to this many starts"), "N" },
    { "coordinates", 0, 0, G_OPTION_ARG_STRING, &self->search.coordinates,
      N_ ("Show and type cells as rc0 (the default), rc1, xy0 or xy1"), N_ ("NAME") },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = gw_options_new (&gw_test_command, entries, &self->json);
  g_auto (GStrv) options = gw_program_options_take_command (&self->program, arguments);
  g_auto (GStrv) operands = nullptr;

  gw_program_options_add (&self->program, context);
  gw_search_options_add_config (&self->search, context);
  operands = gw_options_parse_many (context, options, error);
  if (operands != nullptr && (operands[0] != nullptr || self->program.command == nullptr))
    return gw_set_error (
      error, GW_ERROR_INVALID,
      _ ("Put the program’s command after “--”, as in: gridwave-cli test -- python3 bfs.py"));
  return operands != nullptr;
}

static bool
check_conflicts (const Options *self, const GwSearchConfig *config, GError **error)
{
  if (self->search.mistake != nullptr)
    return gw_search_options_set_conflict_error ("--mistake", "test", error);
  if (config->finds_components && (self->distances || self->start_count != nullptr))
    return gw_search_options_set_conflict_error (self->distances ? "--distances" : "--start-count",
                                                 "--components", error);
  if (self->distances && config->algorithm == GW_ALGORITHM_BIDIRECTIONAL)
    return gw_search_options_set_conflict_error ("--distances", "--algorithm bidirectional", error);
  if (self->output != nullptr && !g_str_has_suffix (self->output, ".grid"))
    return gw_set_error (error, GW_ERROR_INVALID, _ ("--output must name a .grid file."));
  return true;
}

static bool
build_request (const Options *self, GwTestRequest *request, GError **error)
{
  GwGradingOptions *grading = &request->program.grading_options;
  GwCoordinateSystem coordinates = GW_COORDINATES_RC0;

  *request = (GwTestRequest){ .config = GW_SEARCH_CONFIG_DEFAULT,
                              .max_start_count = 1,
                              .has_goal = !self->distances,
                              .case_count = GW_DEFAULT_CASE_COUNT,
                              .seed = gw_choose_random_seed () };
  if (!gw_search_options_override_config (&self->search, &request->config, error) ||
      !gw_search_options_override_coordinates (&self->search, &coordinates, error) ||
      !check_conflicts (self, &request->config, error) ||
      !gw_program_options_build (&self->program, coordinates, &request->program, error) ||
      !gw_options_read_number ("--cases", self->case_count, 1, MAX_CASE_COUNT, &request->case_count,
                               error) ||
      !gw_options_read_number ("--seed", self->seed, 0, UINT32_MAX, &request->seed, error) ||
      !gw_options_read_number ("--start-count", self->start_count, 1, GW_MAX_TEST_START_COUNT,
                               &request->max_start_count, error))
    return false;
  if (self->kind != nullptr && !gw_answer_kind_parse (self->kind, &grading->kind))
    return gw_options_set_choice_error ("--kind", self->kind, GW_ANSWER_KIND_NAMES, error);

  grading->strict_order = self->search.order != nullptr || self->search.tie_break != nullptr;
  grading->strict_coordinates = self->search.coordinates != nullptr;
  return gw_test_request_validate (request, error);
}

static bool
show_progress (void *progress_line, double fraction)
{
  if (fraction < 1)
    gw_progress_line_show (progress_line, _ ("Testing: %d%%"), (int) (100 * fraction));
  else
    gw_progress_line_show (progress_line, "%s", _ ("Shrinking the failure…"));
  return true;
}

static void
add_failure (GwJsonWriter *json, const GwTestReport *report)
{
  const GwTrial *trial = report->failure;
  g_auto (GStrv) rows = gw_problem_format_rows (trial->problem);
  g_autofree char *output = gw_format_output_excerpt (trial->process.output);
  g_autofree char *error_output = gw_format_output_excerpt (trial->process.error_output);

  gw_json_writer_begin_object (json, "failure");
  gw_json_writer_begin_array (json, "grid");
  for (char **row = rows; *row != nullptr; row++)
    gw_json_writer_add_string (json, nullptr, *row);
  gw_json_writer_end_array (json);
  gw_json_writer_add_string (json, "explanation", report->explanation);
  if (report->mistake != nullptr)
    gw_json_writer_add_string (json, "mistake", report->mistake);
  else
    gw_json_writer_add_null (json, "mistake");
  gw_json_writer_add_string (json, "cause", gw_failure_cause_get_name (trial->cause));
  gw_json_writer_add_string (json, "stdout", output);
  gw_json_writer_add_string (json, "stderr", error_output);
  gw_json_writer_end_object (json);
}

static void
print_json (const GwTestRequest *request, const GwTestReport *report)
{
  GwJsonWriter json = gw_json_writer_begin ();

  gw_json_writer_add_bool (&json, "passed", report->failure == nullptr);
  gw_json_writer_add_count (&json, "cases", report->case_count);
  gw_json_writer_add_count (&json, "seed", request->seed);
  gw_json_writer_add_string (&json, "kind", gw_answer_kind_get_name (report->conventions.kind));
  if (report->failure != nullptr)
    add_failure (&json, report);
  else
    gw_json_writer_add_null (&json, "failure");
  gw_json_writer_end (&json);
}

static void
print_report (const GwTestRequest *request, const GwTestReport *report)
{
  g_autofree char *summary = gw_test_report_summarize (report);

  gw_terminal_print_line (stdout, "%s", summary);
  if (report->failure != nullptr) {
    gw_print_trial (stdout, report->failure);
    putchar ('\n');
    gw_terminal_print_line (stdout, "%s", report->explanation);
  }
  gw_terminal_print_line (stdout, _ ("To repeat these cases, add --seed %u."), request->seed);
}

static GwExitStatus
run_command (char **arguments, GError **error)
{
  g_auto (Options) options = {};
  g_autoptr (GwTestReport) report = nullptr;
  GwProgressLine progress = gw_progress_line_create ();
  GwTestRequest request;

  if (!parse_options (&options, arguments, error) || !build_request (&options, &request, error))
    return GW_EXIT_BAD_INPUT;
  report = gw_test_program (&request, nullptr, show_progress, &progress, error);
  gw_progress_line_hide (&progress);
  if (report == nullptr)
    return GW_EXIT_BAD_INPUT;

  (options.json ? print_json : print_report) (&request, report);
  if (report->failure == nullptr)
    return GW_EXIT_SUCCESS;
  if (options.output == nullptr)
    return GW_EXIT_NEGATIVE;

  g_autoptr (GFile) file = gw_options_get_file (options.output);
  const GwGridData counterexample = { .problem = report->failure->problem,
                                      .coordinates = report->coordinates };
  g_autofree char *losses = nullptr;

  return gw_grid_export (file, &counterexample, &losses, error) ? GW_EXIT_NEGATIVE
                                                                : GW_EXIT_BAD_INPUT;
}

const GwCliCommand gw_test_command = {
  .name = "test",
  .operands = N_ ("-- COMMAND [ARGUMENT…]"),
  .summary = N_ ("Run a learner’s program, and find the smallest grid that breaks it"),
  .example = "-- python3 bfs.py",
  .run = run_command,
};
