#include "grading/programs/gw-trial.h"

#include "base/gw-locale.h"

#include <glib/gi18n.h>
#include <string.h>

/* Of a stopped program, this much output is enough to recognize a mistake. */
static constexpr size_t MAX_PREFIX_SIZE = 32768;

static constexpr size_t EXCERPT_END_SIZE = 1200;
static constexpr uint32_t EXCERPT_END_LINE_COUNT = 12;

const char *
gw_failure_cause_get_name (GwFailureCause cause)
{
  static const char *const names[] = { "none",         "wrong-answer", "crash",     "timeout",
                                       "memory-limit", "output-limit", "unreadable" };

  return names[cause];
}

const char *
gw_failure_cause_get_title (GwFailureCause cause)
{
  static const char *const titles[] = { N_ ("Passed"),           N_ ("Wrong answer"),
                                        N_ ("Crashed"),          N_ ("Too slow"),
                                        N_ ("Too much memory"),  N_ ("Too much output"),
                                        N_ ("Unreadable answer") };

  return _ (titles[cause]);
}

/* Returns the complete lines among the first MAX_PREFIX_SIZE bytes of @output, as new bytes. */
static GBytes *
take_prefix (GBytes *output)
{
  const char *text = g_bytes_get_data (output, nullptr);
  size_t size = MIN (g_bytes_get_size (output), MAX_PREFIX_SIZE);

  while (size > 0 && text[size - 1] != '\n')
    size--;
  return g_bytes_new (text, size);
}

void
gw_trial_grade (GwTrial *self, const GwProgram *program)
{
  static constexpr GwFailureCause PROCESS_CAUSES[] = {
    [GW_PROCESS_FAILED] = GW_FAILURE_CRASH,
    [GW_PROCESS_TIMEOUT] = GW_FAILURE_TIMEOUT,
    [GW_PROCESS_MEMORY_LIMIT] = GW_FAILURE_MEMORY_LIMIT,
    [GW_PROCESS_COUNT_LIMIT] = GW_FAILURE_MEMORY_LIMIT,
    [GW_PROCESS_OUTPUT_LIMIT] = GW_FAILURE_OUTPUT_LIMIT,
  };
  static constexpr GwFailureCause GRADE_CAUSES[GW_N_GRADES] = {
    [GW_GRADE_INCORRECT] = GW_FAILURE_WRONG_ANSWER,
    [GW_GRADE_UNGRADED] = GW_FAILURE_UNREADABLE,
  };
  const bool has_succeeded = self->process.outcome == GW_PROCESS_SUCCEEDED;
  const GwGridData grid_data = { .problem = self->problem, .coordinates = program->coordinates };
  g_autoptr (GwBatchGrader) grader = gw_batch_grader_new (&grid_data, program->grading_options);
  g_autoptr (GBytes) output =
    has_succeeded ? g_bytes_ref (self->process.output) : take_prefix (self->process.output);
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (output);

  g_clear_pointer (&self->result, gw_grading_result_unref);
  self->result = gw_batch_grader_grade_stream (grader, stream, "");
  self->cause =
    has_succeeded ? GRADE_CAUSES[self->result->grade] : PROCESS_CAUSES[self->process.outcome];
}

GwTrial *
gw_trial_run (const GwProgram *program, GwProblem *problem, GCancellable *cancellable,
              GError **error)
{
  g_autoptr (GwTrial) self = g_new0 (GwTrial, 1);

  self->problem = gw_problem_ref (problem);
  self->input = gw_input_format_write (&program->input_format, problem);
  if (!gw_process_run (&program->command, self->input, cancellable, &self->process, error))
    return nullptr;
  gw_trial_grade (self, program);
  return g_steal_pointer (&self);
}

void
gw_trial_free (GwTrial *self)
{
  gw_problem_unref (self->problem);
  g_free (self->input);
  gw_process_result_clear (&self->process);
  g_clear_pointer (&self->result, gw_grading_result_unref);
  g_free (self);
}

char *
gw_trial_explain (const GwTrial *self, const GwProgram *program)
{
  g_autofree char *process_description =
    gw_process_result_describe (&self->process, &program->command);
  GString *text = g_string_new (process_description);

  if (!self->process.has_read_input)
    gw_append_sentence (text,
                        _ ("The program did not read the grid, which is on its standard input."));
  if (process_description == nullptr && g_bytes_get_size (self->process.output) == 0 &&
      self->cause == GW_FAILURE_UNREADABLE)
    gw_append_sentence (text, _ ("The program printed nothing."));
  else if (process_description == nullptr || self->result->analysis.mistake != GW_MISTAKE_NONE)
    gw_append_sentence (text, self->result->explanation);
  return g_string_free (text, FALSE);
}

/* Returns how many bytes an excerpt keeps at one end of @text, which has @size bytes. */
static size_t
measure_end (const char *text, size_t size, bool is_last)
{
  uint32_t line_count = 0;
  size_t length = 0;

  for (; length < MIN (size, EXCERPT_END_SIZE) && line_count < EXCERPT_END_LINE_COUNT; length++)
    line_count += text[is_last ? size - 1 - length : length] == '\n';
  return length;
}

char *
gw_format_output_excerpt (GBytes *output)
{
  const size_t size = g_bytes_get_size (output);
  const char *text = size > 0 ? g_bytes_get_data (output, nullptr) : "";
  const size_t head_size = measure_end (text, size, false);
  const size_t tail_size = measure_end (text, size, true);
  g_autoptr (GString) excerpt =
    g_string_new_len (text, (gssize) (head_size + tail_size < size ? head_size : size));

  if (head_size + tail_size < size)
    g_string_append_len (g_string_append (excerpt, "…"), text + size - tail_size,
                         (gssize) tail_size);
  return g_strchomp (g_utf8_make_valid (excerpt->str, (gssize) excerpt->len));
}
