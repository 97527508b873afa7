#include "gw-fuzz.h"

#include "formats/gw-grid-writer.h"
#include "formats/gw-image-decoder.h"
#include "formats/text/gw-import-report.h"
#include "io/gw-file-read.h"

void
gw_fuzz_check_message (const char *message)
{
  g_assert_nonnull (message);
  g_assert_true (*message != '\0' && g_utf8_validate (message, -1, nullptr));
}

static void
check_endpoints (const GwProblem *problem)
{
  g_assert_true (gw_grid_is_open (problem->grid, problem->starts[0]));
  for (uint32_t i = 0; i < problem->n_goals; i++)
    g_assert_true (gw_grid_is_open (problem->grid, problem->goals[i]));
}

static void
check_round_trip (const GwGridData *grid_data, GwGridFormat format)
{
  g_autofree char *losses = gw_grid_describe_losses (grid_data, format);
  g_autoptr (GBytes) text = nullptr;
  g_autoptr (GError) error = nullptr;
  g_auto (GwLoadResult) reloaded = {};

  if (losses != nullptr)
    return;
  text = gw_grid_write (grid_data, format, GW_TARGET_FILE);
  gw_grid_file_parse (text, "written", nullptr, &reloaded, &error);
  g_assert_no_error (error);
  g_assert_true (gw_problem_equal (grid_data->problem, reloaded.data.problem));
  g_assert_true (gw_lesson_equal (grid_data->lesson, reloaded.data.lesson));
}

static void
check_notes (const GwGridData *grid_data)
{
  const GwLesson *lesson = grid_data->lesson;

  for (uint32_t step = 0; step != GW_NO_STEP; step = gw_lesson_find_note_after (lesson, step)) {
    g_autofree char *note = gw_lesson_get_note (lesson, step, grid_data->coordinates);

    g_assert_true (note == nullptr || g_utf8_validate (note, -1, nullptr));
  }
}

static void
read_with_options (GBytes *bytes, const GwReadOptions *options, GwGridFormat format)
{
  g_autoptr (GError) error = nullptr;
  g_auto (GwLoadResult) load_result = {};

  if (!gw_grid_file_parse (bytes, "input", options, &load_result, &error)) {
    gw_fuzz_check_message (error->message);
    return;
  }
  g_assert_no_error (error);
  if (load_result.summary != nullptr)
    gw_fuzz_check_message (load_result.summary);
  if (load_result.data.lesson != nullptr)
    check_notes (&load_result.data);
  check_endpoints (load_result.data.problem);
  check_round_trip (&load_result.data, format);
}

void
gw_fuzz_read_grid (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (data, size);
  GwImportReport report = {};
  const GwReadOptions window_options = { .report = &report, .fills_missing_endpoints = true };
  const GwReadOptions explicit_options = {
    .starts = (const char *const[]){ "1,1", nullptr },
    .goals = (const char *const[]){ "0,1", nullptr },
    .walls = (const char *const[]){ "0", "w", nullptr },
    .floors = (const char *const[]){ "1", "_", nullptr },
    .append_option_hints = true,
  };

  /* @size selects one output format, because writing all of them would slow the fuzzer. */
  read_with_options (bytes, &(GwReadOptions){ .append_option_hints = true },
                     size % GW_N_GRID_FORMATS);
  read_with_options (bytes, size % 4 == 0 ? &explicit_options : &window_options, GW_FORMAT_NATIVE);
  if (report.preview != nullptr)
    check_endpoints (report.preview);
  gw_import_report_clear (&report);
}

void
gw_fuzz_read_format (const uint8_t *data, size_t size, bool (*recognize) (GwStringView text))
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (data, size);
  g_autoptr (GBytes) text = gw_decode_text (bytes, nullptr);

  if (text != nullptr && recognize (gw_bytes_get_string_view (text)) &&
      !gw_image_has_signature (data, size))
    gw_fuzz_read_grid (data, size);
}
