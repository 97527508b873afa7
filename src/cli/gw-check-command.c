#include "base/gw-error.h"
#include "cli/common/gw-json-writer.h"
#include "cli/common/gw-progress-line.h"
#include "cli/common/gw-search-options.h"
#include "cli/common/gw-terminal.h"
#include "cli/gw-commands.h"
#include "grading/gw-grade-report.h"
#include "grading/gw-submissions.h"
#include "io/gw-file-read.h"

#include <glib/gi18n.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct {
  GwSearchOptions search;
  gboolean as_path;
  gboolean as_dequeues;
  char *kind_name;
  GwAnswerKind kind;
  gboolean json;
  gboolean csv;
  GStrv operands;
} Request;

static void
clear_request (Request *self)
{
  gw_search_options_clear (&self->search);
  g_free (self->kind_name);
  g_strfreev (self->operands);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Request, clear_request)

/* Validates the options once, rather than for each grid of a directory. */
static bool
check_usage (Request *self, GError **error)
{
  GwSearchConfig config = GW_SEARCH_CONFIG_DEFAULT;
  GwCoordinateSystem coordinates;

  if (g_strv_length (self->operands) < 2)
    return gw_set_error (
      error, GW_ERROR_INVALID,
      _ ("Missing ANSWER argument after the grid: a path, or - for standard input."));
  if (self->as_path && self->as_dequeues)
    return gw_set_error (error, GW_ERROR_INVALID, _ ("Use --path or --dequeues, not both."));
  if (self->kind_name != nullptr && (self->as_path || self->as_dequeues))
    return gw_set_error (error, GW_ERROR_INVALID, _ ("Use --kind or %s, not both."),
                         self->as_path ? "--path" : "--dequeues");
  if (self->kind_name != nullptr && !gw_answer_kind_parse (self->kind_name, &self->kind))
    return gw_options_set_choice_error ("--kind", self->kind_name, GW_ANSWER_KIND_NAMES, error);
  if (self->json && self->csv)
    return gw_set_error (error, GW_ERROR_INVALID, _ ("Use --json or --csv, not both."));
  if (self->search.mistake != nullptr)
    return gw_set_error (
      error, GW_ERROR_INVALID,
      _ ("--mistake does not apply to check, which compares answers with the correct "
         "search or the one on their worksheet."));

  /* A grid file may name the algorithm. A* takes every option that does not count components. */
  if (!self->search.components)
    config.algorithm = GW_ALGORITHM_ASTAR;
  return gw_search_options_override_config (&self->search, &config, error) &&
         gw_search_options_override_coordinates (&self->search, &coordinates, error);
}

static bool
read_request (Request *self, char **arguments, GError **error)
{
  const GOptionEntry entries[] = {
    { "path", 0, 0, G_OPTION_ARG_NONE, &self->as_path, N_ ("Read every answer as a path"),
      nullptr },
    { "dequeues", 0, 0, G_OPTION_ARG_NONE, &self->as_dequeues,
      N_ ("Read every answer as a dequeue order"), nullptr },
    { "kind", 0, 0, G_OPTION_ARG_STRING, &self->kind_name,
      N_ ("Require this kind of answer: dequeues, path, directions, drawing, distances, length, "
          "components or max-distance"),
      N_ ("NAME") },
    { "csv", 0, 0, G_OPTION_ARG_NONE, &self->csv, N_ ("Print CSV, for a spreadsheet"), nullptr },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = gw_options_new (&gw_check_command, entries, &self->json);

  gw_search_options_add (&self->search, context);
  self->operands = gw_options_parse_many (context, arguments, error);
  return self->operands != nullptr && check_usage (self, error);
}

static bool
load_coded_grid (GFile *file, gpointer search, GwGridData *grid_data, GError **error)
{
  return gw_search_options_read (search, g_file_peek_path (file), grid_data, error);
}

static GwBatchGrader *
create_batch_grader (Request *self, GError **error)
{
  const char *path = self->operands[0];
  g_autoptr (GFile) directory = gw_options_get_file (path);
  g_auto (GwGridData) grid_data = {};
  GwGradingOptions options = {
    .kind = self->kind,
    .strict_order = self->search.order != nullptr || self->search.tie_break != nullptr,
    .strict_coordinates = self->search.coordinates != nullptr,
  };

  if (self->as_path)
    options.kind = GW_ANSWER_KIND_PATH;
  else if (self->as_dequeues)
    options.kind = GW_ANSWER_KIND_DEQUEUES;

  if (g_file_test (path, G_FILE_TEST_IS_DIR))
    return gw_batch_grader_new_for_directory (directory, options, load_coded_grid, &self->search,
                                              error);
  if (!gw_search_options_read (&self->search, path, &grid_data, error))
    return nullptr;
  return gw_batch_grader_new (&grid_data, options);
}

/* Returns a new array of the answers' paths. A directory stands for the submissions below it. */
static GPtrArray *
list_answer_paths (const Request *self)
{
  g_autoptr (GFile) grid = gw_options_get_file (self->operands[0]);
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);

  for (char **operand = self->operands + 1; *operand != nullptr; operand++) {
    g_autoptr (GFile) directory = gw_options_get_file (*operand);
    g_autoptr (GPtrArray) files = gw_submissions_list (directory, grid, nullptr);

    if (files == nullptr)
      g_ptr_array_add (paths, g_strdup (*operand));
    for (guint i = 0; files != nullptr && i < files->len; i++) {
      g_autofree char *relative_path = g_file_get_relative_path (directory, files->pdata[i]);

      g_ptr_array_add (paths, g_build_filename (*operand, relative_path, nullptr));
    }
  }
  return paths;
}

static GwGradingResult *
grade_answer (GwBatchGrader *batch_grader, const char *path)
{
  g_autoptr (GInputStream) input = nullptr;
  g_autoptr (GFile) file = nullptr;

  if (!g_str_equal (path, "-")) {
    file = gw_options_get_file (path);
    return gw_batch_grader_grade_file (batch_grader, file, path);
  }
  input = gw_options_open_stdin ();
  return gw_batch_grader_grade_stream (batch_grader, input, _ ("standard input"));
}

static void
add_nullable_string (GwJsonWriter *json, const char *key, bool is_known, const char *name)
{
  if (is_known)
    gw_json_writer_add_string (json, key, name);
  else
    gw_json_writer_add_null (json, key);
}

static void
print_json (const GwGradingResult *result)
{
  const GwAnswerAnalysis *analysis = &result->analysis;
  const bool is_graded = result->grade != GW_GRADE_UNGRADED;
  GwJsonWriter json = gw_json_writer_begin ();

  gw_json_writer_add_string (&json, "file", result->name);
  if (is_graded)
    gw_json_writer_add_bool (&json, "correct", result->grade == GW_GRADE_CORRECT);
  else
    gw_json_writer_add_null (&json, "correct");
  add_nullable_string (&json, "mistake", analysis->mistake != GW_MISTAKE_NONE,
                       gw_mistake_get_name (analysis->mistake));
  if (analysis->step > 0)
    gw_json_writer_add_count (&json, "step", analysis->step);
  else
    gw_json_writer_add_null (&json, "step");
  add_nullable_string (&json, "kind", is_graded, gw_answer_kind_get_name (analysis->kind));
  if (analysis->kind == GW_ANSWER_KIND_DEQUEUES && analysis->problem->tie_ranks == nullptr &&
      analysis->problem->config.custom_order == 0 &&
      analysis->problem->config.moves != GW_MOVES_KNIGHT)
    gw_json_writer_add_string (&json, "order",
                               gw_order_get_name (analysis->problem->config.order).letters);
  else
    gw_json_writer_add_null (&json, "order");
  add_nullable_string (&json, "coordinates", is_graded,
                       gw_coordinate_system_get_name (result->coordinates));
  add_nullable_string (&json, "code", result->code != nullptr, result->code);
  gw_json_writer_add_string (&json, "explanation", result->explanation);
  gw_json_writer_end (&json);
}

static bool
is_stdout_empty_file (void)
{
  struct stat output;

  return fstat (STDOUT_FILENO, &output) == 0 && S_ISREG (output.st_mode) && output.st_size == 0;
}

static void
print_csv (const char *csv)
{
  if (isatty (STDOUT_FILENO)) {
    g_autoptr (GString) text = g_string_new (csv);

    g_string_replace (text, "\r\n", "\n", 0);
    gw_terminal_print_lines (stdout, "", g_strchomp (text->str));
  } else {
    /* A byte-order mark would break a program that reads from a pipe. */
    printf ("%s%s", is_stdout_empty_file () ? GW_BYTE_ORDER_MARK : "", csv);
  }
}

static void
print_results (const Request *self, const GPtrArray *results)
{
  const bool as_json = self->json;
  g_autofree char *report = nullptr;

  if (self->csv) {
    report = gw_grade_report_write_csv (results);
    print_csv (report);
    return;
  }

  for (guint i = 0; i < results->len; i++) {
    const GwGradingResult *result = results->pdata[i];

    if (as_json)
      print_json (result);
    else /* Translators: a file's name, its verdict, and the sentences that explain it. */
      gw_terminal_print_line (stdout, _ ("%s: %s. %s"), result->name, result->verdict,
                              result->explanation);
  }
  if (!as_json && results->len > 1) {
    report = gw_grade_report_summarize (results);
    gw_terminal_print_line (stderr, "%s", report);
  }
}

static GwExitStatus
run_command (char **arguments, GError **error)
{
  g_auto (Request) request = {};
  g_autoptr (GPtrArray) results =
    g_ptr_array_new_with_free_func ((GDestroyNotify) gw_grading_result_unref);
  g_autoptr (GwBatchGrader) batch_grader = nullptr;
  GwProgressLine progress = gw_progress_line_create ();
  g_autoptr (GPtrArray) paths = nullptr;
  uint32_t ungraded_count;

  batch_grader =
    read_request (&request, arguments, error) ? create_batch_grader (&request, error) : nullptr;
  if (batch_grader == nullptr)
    return GW_EXIT_BAD_INPUT;

  paths = list_answer_paths (&request);
  for (guint i = 0; i < paths->len; i++) {
    gw_progress_line_show (&progress, _ ("Marking: answer %u of %u"), i + 1, paths->len);
    g_ptr_array_add (results, grade_answer (batch_grader, paths->pdata[i]));
  }
  gw_batch_grader_finish_batch (batch_grader, results);
  gw_progress_line_hide (&progress);

  print_results (&request, results);
  ungraded_count = gw_grade_report_count (results, GW_GRADE_UNGRADED);
  if (ungraded_count == 0)
    return gw_grade_report_count (results, GW_GRADE_INCORRECT) > 0 ? GW_EXIT_NEGATIVE
                                                                   : GW_EXIT_SUCCESS;
  gw_set_error (
    error, GW_ERROR_INVALID,
    ngettext ("%u answer could not be marked.", "%u answers could not be marked.", ungraded_count),
    ungraded_count);
  return GW_EXIT_BAD_INPUT;
}

const GwCliCommand gw_check_command = {
  .name = "check",
  .operands = N_ ("GRID|DIR ANSWER…"),
  .summary = N_ ("Mark what learners’ programs printed"),
  .example = "maze.txt answers/*.txt --csv",
  .run = run_command,
};
