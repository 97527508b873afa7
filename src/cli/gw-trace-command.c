#include "cli/common/gw-frontier-tracker.h"
#include "cli/common/gw-grid-printer.h"
#include "cli/common/gw-json-writer.h"
#include "cli/common/gw-progress-line.h"
#include "cli/common/gw-search-options.h"
#include "cli/common/gw-terminal.h"
#include "cli/gw-commands.h"
#include "describe/gw-frontier-entry-text.h"
#include "describe/gw-position-description.h"
#include "describe/gw-pseudocode.h"
#include "describe/gw-search-strings.h"
#include "search/gw-search-layers.h"
#include "search/gw-search.h"

#include <glib/gi18n.h>
#include <stdio.h>
#include <unistd.h>

constexpr int MAX_PRINTED_CELLS = 32;
constexpr int MAX_PRINTED_LINES = 10;

static void
add_dequeue_members (GwJsonWriter *json, const GwStepState *step_state)
{
  const GwNeighborVisits neighbors = gw_step_state_get_neighbors (step_state);

  gw_json_writer_add_cell (json, "dequeued", gw_step_state_get_current (step_state).cell);
  gw_json_writer_begin_array (json, "enqueued");
  for (uint32_t i = 0; i < neighbors.length; i++) {
    if (gw_move_outcome_enqueues (neighbors.items[i].outcome))
      gw_json_writer_add_cell (json, nullptr, neighbors.items[i].cell);
  }
  gw_json_writer_end_array (json);
}

static void
add_line_members (GwJsonWriter *json, GwSearchTrace *trace, GwCodePosition position)
{
  GwNeighborVisit neighbor;

  gw_json_writer_add_string (json, "line", gw_code_tag_get_name (position.tag));
  if (position.step > 0)
    gw_json_writer_add_cell (json, "dequeued", gw_search_trace_get_dequeued (trace, position.step));
  else
    gw_json_writer_add_null (json, "dequeued");
  if (gw_code_position_get_neighbor (position, trace, &neighbor))
    gw_json_writer_add_cell (json, "neighbor", neighbor.cell);
  else
    gw_json_writer_add_null (json, "neighbor");
}

static void
add_layer_members (GwJsonWriter *json, GwSearchTrace *trace, uint32_t last_step)
{
  gw_json_writer_begin_array (json, "layer");
  for (uint32_t step = gw_find_layer_start (trace, last_step); step <= last_step; step++)
    gw_json_writer_add_cell (json, nullptr, gw_search_trace_get_dequeued (trace, step));
  gw_json_writer_end_array (json);
}

/* Adds the component or the side of the cell that was dequeued, if the search has them. */
static void
add_variant_members (GwJsonWriter *json, GwStepState *step_state, const GwFrontierTracker *frontier)
{
  const GwSearchTrace *trace = gw_step_state_get_trace (step_state);
  const uint32_t step = gw_step_state_get_step (step_state);

  if (step > 0 && gw_search_trace_get_problem (trace)->config.finds_components)
    gw_json_writer_add_count (json, "component",
                              gw_search_trace_count_components (trace, step - 1));
  if (gw_search_trace_get_traits (trace).goal_test != GW_GOAL_TEST_ON_MEETING)
    return;
  if (step > 0)
    gw_json_writer_add_string (
      json, "side", gw_step_state_get_current (step_state).is_from_goal ? "goal" : "start");
  gw_json_writer_add_count (
    json, "start_queue_size",
    (uint64_t) g_sequence_get_length (gw_frontier_tracker_get_entries (frontier, false)));
}

static void
add_entry_cell (gpointer entry, gpointer json)
{
  gw_json_writer_add_cell (json, nullptr, ((const GwFrontierEntry *) entry)->cell);
}

static void
print_json (GwStepState *step_state, const GwFrontierTracker *frontier, GwCodePosition position,
            GwStepSize size)
{
  GwSearchTrace *trace = gw_step_state_get_trace (step_state);
  GwJsonWriter json = gw_json_writer_begin ();

  gw_json_writer_add_count (&json, "step", position.step);
  if (gw_step_size_splits_steps (size))
    add_line_members (&json, trace, position);
  else if (size == GW_STEP_SIZE_LAYER)
    add_layer_members (&json, trace, position.step);
  else
    add_dequeue_members (&json, step_state);
  add_variant_members (&json, step_state, frontier);

  gw_json_writer_begin_array (&json, "queue");
  g_sequence_foreach (gw_frontier_tracker_get_entries (frontier, false), add_entry_cell, &json);
  g_sequence_foreach (gw_frontier_tracker_get_entries (frontier, true), add_entry_cell, &json);
  gw_json_writer_end_array (&json);
  gw_json_writer_end (&json);
}

/* Prints the priority of @entry and its terms. */
static void
print_priority (GwAlgorithmTraits traits, GwFrontierEntry entry)
{
  const GwSmallString cost = gw_format_cost (entry.distance);
  const GwSmallString estimate = gw_format_cost (entry.estimate);

  if (!traits.uses_heuristic)
    gw_terminal_print (stdout, _ ("cost %s"), cost.text);
  else if (!traits.uses_costs)
    gw_terminal_print (stdout, _ ("h %s"), estimate.text);
  else if (gw_traits_has_weight (traits))
    gw_terminal_print (stdout, _ ("f %s = cost %s + %s × h %s"),
                       gw_format_cost (gw_frontier_entry_get_key (entry, traits)).text, cost.text,
                       gw_weight_format (traits.weight_tenths).text, estimate.text);
  else
    gw_terminal_print (stdout, _ ("f %s = cost %s + h %s"),
                       gw_format_cost (entry.distance + entry.estimate).text, cost.text,
                       estimate.text);
}

/* Prints the first of @entries after @title: a queue or a stack on one line, and
 * a priority queue with one line per entry. */
static void
print_entries (GwStepState *step_state, const char *title, GSequence *entries,
               GwCoordinateSystem coordinates, int margin)
{
  const GwAlgorithmTraits traits =
    gw_search_config_get_traits (&gw_step_state_get_problem (step_state)->config);
  const bool has_priorities = traits.frontier == GW_FRONTIER_PRIORITY_QUEUE;
  const uint32_t frontier_size = (uint32_t) g_sequence_get_length (entries);
  const uint32_t printed_count =
    MIN (frontier_size, has_priorities ? MAX_PRINTED_LINES : MAX_PRINTED_CELLS);
  g_autofree char *separator =
    has_priorities ? g_strdup_printf ("\n%*s    ", margin, "") : g_strdup (" ");
  GSequenceIter *iterator = g_sequence_get_begin_iter (entries);

  printf ("%*s  ", margin, "");
  gw_terminal_print (stdout, frontier_size > 0 ? _ ("%s:") : _ ("%s: empty"), title);
  for (uint32_t i = 0; i < printed_count; i++, iterator = g_sequence_iter_next (iterator)) {
    const GwFrontierEntry entry = *(const GwFrontierEntry *) g_sequence_get (iterator);
    const char *tag = gw_get_replacement_tag (step_state, entry);

    printf ("%s%s", separator, gw_format_cell (entry.cell, coordinates).text);
    if (has_priorities) {
      printf ("  ");
      print_priority (traits, entry);
    }
    if (tag != nullptr)
      gw_terminal_print (stdout, " [%s]", tag);
  }
  if (frontier_size > printed_count) {
    printf ("%s", separator);
    gw_terminal_print (stdout, _ ("and %s more"),
                       gw_format_count (frontier_size - printed_count).text);
  }
  putchar ('\n');
}

static void
print_frontier (GwStepState *step_state, const GwFrontierTracker *frontier,
                GwCoordinateSystem coordinates, int margin)
{
  const GwAlgorithmTraits traits =
    gw_search_trace_get_traits (gw_step_state_get_trace (step_state));
  const bool is_bidirectional = traits.goal_test == GW_GOAL_TEST_ON_MEETING;

  print_entries (step_state,
                 is_bidirectional ? gw_side_get_title (false)
                                  : gw_frontier_get_title (traits.frontier),
                 gw_frontier_tracker_get_entries (frontier, false), coordinates, margin);
  if (is_bidirectional)
    print_entries (step_state, gw_side_get_title (true),
                   gw_frontier_tracker_get_entries (frontier, true), coordinates, margin);
}

static void
print_note (const GwGridData *grid_data, uint32_t step, int margin)
{
  const GwLesson *lesson = gw_grid_data_get_current_lesson (grid_data);
  g_autofree char *note =
    lesson != nullptr ? gw_lesson_get_note (lesson, step, grid_data->coordinates) : nullptr;
  g_autofree char *prefix = g_strdup_printf ("%*s  > ", margin, "");

  if (note != nullptr)
    gw_terminal_print_lines (stdout, prefix, note);
}

/* Prints the sentence of @position, after its line of @code if @size is a line. Prints the frontier
 * unless @position is a line that leaves it unchanged. */
static void
print_text (GwStepState *step_state, const GwFrontierTracker *frontier, GwCodePosition position,
            GwStepSize size, const GwPseudocode *code, GwCoordinateSystem coordinates, int margin)
{
  const GwCodeTag tag = position.tag;
  g_autofree char *sentence = gw_describe_position (step_state, position, size, coordinates);

  if (size == GW_STEP_SIZE_LINE) {
    const GwCodeLine *line = code->lines;

    while (line->tag != tag)
      line++;
    gw_terminal_print_line (stdout, "%*u  %s", margin, position.step, line->text);
    gw_terminal_print_line (stdout, "%*s  %s", margin, "", sentence);
  } else {
    gw_terminal_print_line (stdout, "%*u  %s", margin, position.step, sentence);
  }
  if (tag == GW_CODE_NONE || tag == GW_CODE_INIT || tag == GW_CODE_DEQUEUE ||
      tag == GW_CODE_ENQUEUE)
    print_frontier (step_state, frontier, coordinates, margin);
}

static void
print_steps (GwSearchTrace *trace, const GwGridData *grid_data, GwStepSize size, bool json)
{
  const GwStepper stepper = { size, &trace, 1 };
  const uint32_t step_count = gw_search_trace_get_step_count (trace);
  const int margin = snprintf (nullptr, 0, "%u", step_count);
  const GwPseudocode code = gw_get_pseudocode (grid_data->problem, nullptr);
  const bool is_terminal = isatty (STDOUT_FILENO);
  g_autoptr (GwFrontierTracker) frontier = gw_frontier_tracker_new (trace);
  g_auto (GwProgressLine) progress = gw_progress_line_create ();
  GwCodePosition position = gw_step_size_align_position (size, trace, (GwCodePosition){});
  uint32_t next_note_step = 0;
  bool has_position = true;

  /* A JSON record of a dequeue or a layer needs a dequeued cell, which step 0 lacks. */
  if (json && !gw_step_size_splits_steps (size))
    has_position = gw_stepper_move_forward (stepper, &position);

  while (has_position && !ferror (stdout)) {
    g_autoptr (GwStepState) step_state = gw_code_position_create_state (position, trace);
    const uint32_t step = position.step;

    gw_frontier_tracker_advance (frontier, step_state);
    if (json)
      print_json (step_state, frontier, position, size);
    else
      print_text (step_state, frontier, position, size, &code, grid_data->coordinates, margin);

    has_position = gw_stepper_move_forward (stepper, &position);
    if (has_position && position.step == step)
      continue;
    while (!json && next_note_step <= step)
      print_note (grid_data, next_note_step++, margin);
    if (!is_terminal)
      gw_progress_line_show (&progress, _ ("Step %u of %u"), step, step_count);
  }
}

/* Parses the nullable @text into @size. Returns false with @error set if it names no size. */
static bool
read_step_size (const char *text, GwStepSize *size, GError **error)
{
  return text == nullptr || gw_step_size_parse (text, size) ||
         gw_options_set_choice_error ("--step-size", text, "line, neighbour, dequeue, layer",
                                      error);
}

static GwExitStatus
run_command (char **arguments, GError **error)
{
  g_autofree char *steps = nullptr;
  g_autofree char *size_name = nullptr;
  const GOptionEntry entries[] = {
    { "steps", 0, 0, G_OPTION_ARG_STRING, &steps, N_ ("Stop after this many steps"), "N" },
    { "step-size", 0, 0, G_OPTION_ARG_STRING, &size_name,
      N_ ("line, neighbour, dequeue (the default) or layer"), N_ ("NAME") },
    G_OPTION_ENTRY_NULL,
  };
  g_auto (GwGridData) grid_data = {};
  g_autoptr (GwSearchTrace) trace = nullptr;
  g_autofree char *status_text = nullptr;
  uint32_t step_count = GW_ALL_STEPS;
  GwStepSize size = GW_STEP_SIZE_DEQUEUE;
  gboolean json = FALSE;
  GwSearchStatus status;

  if (!gw_search_options_load (&gw_trace_command, arguments, entries, &json, &grid_data, error) ||
      !gw_options_read_number ("--steps", steps, 0, GW_ALL_STEPS, &step_count, error) ||
      !read_step_size (size_name, &size, error))
    return GW_EXIT_BAD_INPUT;

  trace = gw_search_record (grid_data.problem, step_count);
  status = gw_search_trace_get_status (trace);
  if (!json)
    gw_grid_printer_print (&grid_data, nullptr);
  print_steps (trace, &grid_data, size, json);

  status_text =
    gw_describe_search_status (grid_data.problem, status, gw_search_trace_get_step_count (trace),
                               gw_search_trace_get_path (trace));
  if (json && status == GW_STATUS_STEP_LIMIT) {
    gw_terminal_print_line (stderr, "%s", status_text);
  } else if (!json && status == GW_STATUS_RUNNING) {
    putchar ('\n');
    gw_terminal_print_line (stdout, "%s", status_text);
  }
  return gw_get_search_exit_status (status);
}

const GwCliCommand gw_trace_command = {
  .name = "trace",
  .operands = N_ ("FILE"),
  .summary = N_ ("Print each step of a search, with its queue"),
  .example = "maze.txt --order RLDU --steps 5",
  .run = run_command,
};
