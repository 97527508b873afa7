/* gridwave-cli render: draws a step of a search, or its run. */

#include "base/gw-error.h"
#include "cli/common/gw-frame-output.h"
#include "cli/common/gw-search-options.h"
#include "cli/gw-commands.h"
#include "export/gw-slides.h"
#include "io/gw-file-write.h"
#include "render/panes/gw-side-scene.h"
#include "search/gw-search.h"

#include <glib/gi18n.h>

static bool
read_format (const char *output, bool all_steps, GwImageFormat *format, GError **error)
{
  if (output == nullptr || !gw_image_format_find (output, format))
    return gw_set_error (
      error, GW_ERROR_INVALID,
      _ ("--output is required, and its extension must be .png, .svg, .pdf or .gif."));
  if (all_steps && *format != GW_IMAGE_PDF && *format != GW_IMAGE_GIF)
    return gw_set_error (error, GW_ERROR_INVALID,
                         _ ("--all-steps takes an --output that ends in .pdf or .gif."));
  return true;
}

static bool
check_not_input (const char *output_path, const char *operand, GError **error)
{
  g_autoptr (GFile) output = gw_options_get_file (output_path);
  g_autoptr (GFile) input = gw_options_get_input_file (operand);

  return gw_output_check_not_input (output, input, error);
}

/* Sets the fields of @options that the nullable values of --numbers and --beside name. */
static bool
read_view_names (const char *numbers, const char *beside, GwViewOptions *options, GError **error)
{
  if (numbers != nullptr && !gw_number_mode_parse (numbers, &options->numbers))
    return gw_options_set_choice_error ("--numbers", numbers, "distance, order, ghf", error);
  if (beside != nullptr && !gw_side_view_parse (beside, &options->side_view))
    return gw_options_set_choice_error ("--beside", beside, "none, tree, arrays", error);
  return true;
}

static bool
check_side_view (GwSideView side_view, const GwGrid *grid, GError **error)
{
  if (side_view == GW_SIDE_VIEW_NONE || gw_side_view_supports_grid (side_view, grid))
    return true;

  g_autofree char *limit = gw_side_view_describe_limit (side_view);

  /* Translators: the last %s is a sentence that states the limit. */
  return gw_set_error (
    error, GW_ERROR_INVALID, _ ("The grid is %d × %d, which is too large for --beside %s. %s"),
    grid->row_count, grid->column_count, gw_side_view_get_name (side_view), limit);
}

static GwExitStatus
run_command (char **arguments, GError **error)
{
  g_autofree char *step_text = nullptr;
  g_autofree char *output = nullptr;
  g_autofree char *numbers = nullptr;
  g_autofree char *beside = nullptr;
  gboolean no_shading = FALSE;
  gboolean no_overestimates = FALSE;
  gboolean as_graph = FALSE;
  gboolean no_queue = FALSE;
  gboolean all_steps = FALSE;
  const GOptionEntry entries[] = {
    { "output", 0, 0, G_OPTION_ARG_FILENAME, &output,
      N_ ("The .png, .svg, .pdf or .gif file to write"), N_ ("OUT") },
    { "step", 0, 0, G_OPTION_ARG_STRING, &step_text,
      N_ ("The step to draw, or to end a run at; by default the last"), "N" },
    { "no-queue", 0, 0, G_OPTION_ARG_NONE, &no_queue, N_ ("Leave the queue out"), nullptr },
    { "all-steps", 0, 0, G_OPTION_ARG_NONE, &all_steps, N_ ("Give a PDF a page for each step"),
      nullptr },
    { "no-shading", 0, 0, G_OPTION_ARG_NONE, &no_shading,
      N_ ("Do not shade expanded cells by distance"), nullptr },
    { "no-overestimates", 0, 0, G_OPTION_ARG_NONE, &no_overestimates,
      N_ ("Do not mark the cells where the heuristic overestimates"), nullptr },
    { "numbers", 0, 0, G_OPTION_ARG_STRING, &numbers,
      N_ ("The numbers in the cells: distance, order or ghf"), N_ ("NAME") },
    { "as-graph", 0, 0, G_OPTION_ARG_NONE, &as_graph, N_ ("Draw the grid as nodes and edges"),
      nullptr },
    { "beside", 0, 0, G_OPTION_ARG_STRING, &beside,
      N_ ("The view beside the grid: none, tree or arrays"), N_ ("NAME") },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = gw_options_new (&gw_render_command, entries, nullptr);
  g_auto (GwSearchOptions) search = {};
  g_auto (GwGridData) grid_data = {};
  g_autofree char *operand = nullptr;
  g_autoptr (GwSearchTrace) trace = nullptr;
  g_autoptr (GwFrameSequence) frames = nullptr;
  GwImageFormat format = GW_IMAGE_PNG;
  GwViewOptions view_options = GW_DEFAULT_VIEW_OPTIONS;
  const GwLesson *lesson;
  uint32_t step;

  gw_search_options_add (&search, context);
  operand = gw_options_parse_file (context, arguments, error);
  if (operand == nullptr || !gw_search_options_read (&search, operand, &grid_data, error) ||
      !read_format (output, all_steps, &format, error) ||
      !check_not_input (output, operand, error) ||
      !read_view_names (numbers, beside, &view_options, error) ||
      !check_side_view (view_options.side_view, grid_data.problem->grid, error))
    return GW_EXIT_BAD_INPUT;

  view_options.shading = !no_shading;
  view_options.as_graph = as_graph;
  view_options.marks_overestimates = !no_overestimates;
  trace = gw_search_record (grid_data.problem, GW_ALL_STEPS);
  step = gw_search_trace_get_step_count (trace);
  if (!gw_options_read_number ("--step", step_text, 0, step, &step, error))
    return GW_EXIT_BAD_INPUT;

  lesson = gw_grid_data_get_current_lesson (&grid_data);
  frames = gw_slides_create_frames (
    &(GwSlides){
      .trace = trace,
      .coordinates = grid_data.coordinates,
      .title = lesson != nullptr ? gw_lesson_get_title (lesson) : nullptr,
      .notes = lesson,
      .get_note = (GwNoteFunc) gw_lesson_get_note_excerpt,
      .with_queue = !no_queue,
      .view_options = view_options,
    },
    all_steps || format == GW_IMAGE_GIF ? 0 : step, step);
  return gw_frame_output_write (frames, format, output, error) ? GW_EXIT_SUCCESS
                                                               : GW_EXIT_BAD_INPUT;
}

const GwCliCommand gw_render_command = {
  .name = "render",
  .operands = N_ ("FILE"),
  .summary = N_ ("Draw a step of a search, or its whole run"),
  .example = "maze.txt --step 5 --output step-5.png",
  .run = run_command,
};
