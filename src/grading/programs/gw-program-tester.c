#include "grading/programs/gw-program-tester.h"

#include "base/gw-error.h"
#include "base/gw-locale.h"
#include "grading/programs/gw-diagnosis.h"

#include <glib/gi18n.h>

static constexpr double MAX_SHRINK_SECONDS = 10;

typedef struct {
  const GwTestRequest *request;
  GwCaseRules rules;
  GwProgram program; /* With the inferred conventions. */
  GCancellable *cancellable;
  GwProgressFunc progress;
  void *progress_data;
  GThread *progress_thread;
  bool skips_unreadable; /* The calibration gave a wrong answer, which is a clearer failure. */

  GMutex mutex; /* Guards the rest. */
  uint32_t next_index;
  uint32_t end_index; /* That of the first known failure, or else the case count. */
  GwTrial *failure;
  GError *error;
} Tester;

static GwCaseRules
get_case_rules (const GwTestRequest *request)
{
  const GwInputFormat *format = &request->program.input_format;

  return (GwCaseRules){
    .config = request->config,
    .max_start_count = request->max_start_count,
    .has_goal = request->has_goal,
    .has_costs =
      gw_search_config_uses_costs (&request->config) && gw_input_format_allows_costs (format),
    .starts_at_corner = !gw_input_format_locates_start (format),
    .ends_at_corner = !gw_input_format_locates_goal (format),
  };
}

bool
gw_test_request_validate (const GwTestRequest *self, GError **error)
{
  if (!gw_input_format_validate (&self->program.input_format, error))
    return false;
  if (self->max_start_count > 1 && !self->config.finds_components &&
      !gw_input_format_marks_starts (&self->program.input_format))
    return gw_set_error (
      error, GW_ERROR_INVALID,
      _ ("With several starts, the symbol of a start must differ from that of floor."));
  return true;
}

GwProblem *
gw_test_request_create_sample (const GwTestRequest *self)
{
  const GwCaseRules rules = get_case_rules (self);

  return gw_test_case_create (
    &rules, self->seed, gw_test_case_get_calibration_index (self->case_count), self->case_count);
}

static GwTrial *
run_case (const Tester *self, uint32_t index, GError **error)
{
  g_autoptr (GwProblem) problem =
    gw_test_case_create (&self->rules, self->request->seed, index, self->request->case_count);

  return gw_trial_run (&self->program, problem, self->cancellable, error);
}

/* Requires the kind of the result that follows the log of steps in @trial, if it has one. On a tiny
 * grid a log is too short to recognize. */
static void
require_result_after_log (GwProgram *program, GwTrial *trial)
{
  static constexpr GwAnswerKind KINDS[] = { GW_ANSWER_KIND_DIRECTIONS, GW_ANSWER_KIND_LENGTH,
                                            GW_ANSWER_KIND_ANY };

  for (size_t i = 0; i < G_N_ELEMENTS (KINDS); i++) {
    program->grading_options.kind = KINDS[i];
    gw_trial_grade (trial, program);
    if (trial->cause == GW_FAILURE_NONE)
      return;
  }
}

/* Fixes the kind of answer, the unit of length and the coordinates as @trial uses them. */
static void
infer_conventions (GwProgram *program, GwTrial *trial)
{
  GwGradingOptions *options = &program->grading_options;

  /* With eight moves, one case cannot tell a count of cells from a longer path. All cases can. */
  if (trial->cause == GW_FAILURE_UNREADABLE) {
    options->length_unit = GW_LENGTH_UNIT_CELLS;
    gw_trial_grade (trial, program);
    if (trial->cause != GW_FAILURE_NONE) {
      options->length_unit = GW_LENGTH_UNIT_ANY;
      gw_trial_grade (trial, program);
    }
  }
  /* A named mistake shows the conventions of a wrong answer too. */
  if (trial->cause != GW_FAILURE_NONE && trial->result->analysis.mistake == GW_MISTAKE_NONE)
    return;
  if (trial->cause == GW_FAILURE_NONE && options->kind == GW_ANSWER_KIND_ANY &&
      trial->result->analysis.format == GW_ANSWER_FORMAT_TABLE)
    require_result_after_log (program, trial);

  const GwAnswerAnalysis *analysis = &trial->result->analysis;

  if (options->kind == GW_ANSWER_KIND_ANY && !analysis->path.is_correct_dequeues)
    options->kind = analysis->kind;
  options->length_unit = analysis->counts_cells ? GW_LENGTH_UNIT_CELLS : GW_LENGTH_UNIT_MOVES;
  options->accepts_blank =
    options->kind == GW_ANSWER_KIND_PATH || options->kind == GW_ANSWER_KIND_DIRECTIONS;
  options->strict_coordinates = true;
  program->coordinates = trial->result->coordinates;
}

/* Takes @trial and @error, the result of the case at @index. */
static void
record_result (Tester *self, uint32_t index, GwTrial *trial, GError *error)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);
  g_autoptr (GwTrial) owned_trial = trial;
  g_autoptr (GError) owned_error = error;

  if (error != nullptr && self->error == nullptr) {
    self->error = g_steal_pointer (&owned_error);
    self->end_index = 0;
  } else if (trial != nullptr && trial->cause != GW_FAILURE_NONE && index < self->end_index &&
             !(self->skips_unreadable && trial->cause == GW_FAILURE_UNREADABLE)) {
    g_clear_pointer (&self->failure, gw_trial_free);
    self->failure = g_steal_pointer (&owned_trial);
    self->end_index = index;
  }
}

static bool
take_next_index (Tester *self, uint32_t *index)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  self->next_index +=
    self->next_index == gw_test_case_get_calibration_index (self->request->case_count);
  *index = self->next_index++;
  return *index < self->end_index;
}

static void
report_progress (const Tester *self, double fraction)
{
  if (self->progress != nullptr && g_thread_self () == self->progress_thread)
    self->progress (self->progress_data, fraction);
}

static gpointer
run_cases (gpointer data)
{
  Tester *self = data;

  for (uint32_t index; take_next_index (self, &index);) {
    GError *error = nullptr;
    GwTrial *trial;

    report_progress (self, (double) index / self->request->case_count);
    trial = run_case (self, index, &error);
    record_result (self, index, trial, error);
  }
  return nullptr;
}

static void
run_cases_in_parallel (Tester *self)
{
  g_autoptr (GPtrArray) threads = g_ptr_array_new ();

  while (threads->len + 1 < g_get_num_processors ())
    g_ptr_array_add (threads, g_thread_new ("tester", run_cases, self));
  run_cases (self);
  for (guint i = 0; i < threads->len; i++)
    g_thread_join (threads->pdata[i]);
}

static bool
fails_in_same_way (const GwTrial *a, const GwTrial *b)
{
  return a->cause == b->cause && (a->cause != GW_FAILURE_WRONG_ANSWER ||
                                  (a->result->analysis.kind == GW_ANSWER_KIND_NO_PATH) ==
                                    (b->result->analysis.kind == GW_ANSWER_KIND_NO_PATH));
}

/* Applies each simplification that keeps the failure, until none does or the time is up. */
static void
shrink_failure (Tester *self)
{
  g_autoptr (GTimer) timer = g_timer_new ();
  uint32_t index = 0;

  for (uint32_t rejected_count = 0;
       rejected_count < gw_test_case_count_simplifications (self->failure->problem);) {
    const double remaining_seconds = MAX_SHRINK_SECONDS - g_timer_elapsed (timer, nullptr);
    GwProgram program = self->program;
    g_autoptr (GwProblem) problem = nullptr;
    g_autoptr (GwTrial) trial = nullptr;

    /* A shortened timeout would not be the same failure. */
    program.command.timeout_seconds = MIN (program.command.timeout_seconds, remaining_seconds);
    if (remaining_seconds <= 0 || g_cancellable_is_cancelled (self->cancellable) ||
        (self->failure->cause == GW_FAILURE_TIMEOUT &&
         remaining_seconds < self->program.command.timeout_seconds))
      return;

    index %= gw_test_case_count_simplifications (self->failure->problem);
    problem = gw_test_case_simplify (self->failure->problem, index);
    trial =
      problem != nullptr ? gw_trial_run (&program, problem, self->cancellable, nullptr) : nullptr;
    if (trial != nullptr && fails_in_same_way (trial, self->failure)) {
      gw_trial_free (self->failure);
      self->failure = g_steal_pointer (&trial);
      rejected_count = 0;
    } else {
      rejected_count++;
      index++;
    }
  }
}

static void
explain_failure (Tester *self, bool is_calibrated, GwTestReport *report)
{
  report_progress (self, 1);
  shrink_failure (self);

  const GwDiagnosis diagnosis =
    gw_diagnose_failure (self->failure, &self->program, is_calibrated, self->cancellable);
  g_autofree char *explanation = gw_trial_explain (self->failure, &self->program);
  GString *text = g_string_new (explanation);

  if (diagnosis.advice != nullptr)
    gw_append_sentence (text, diagnosis.advice);
  report->explanation = g_string_free (text, FALSE);
  report->mistake = diagnosis.name;
  report->failure = g_steal_pointer (&self->failure);
}

GwTestReport *
gw_test_program (const GwTestRequest *request, GCancellable *cancellable, GwProgressFunc progress,
                 void *data, GError **error)
{
  const uint32_t calibration_index = gw_test_case_get_calibration_index (request->case_count);
  Tester self = { request,          get_case_rules (request),
                  request->program, cancellable,
                  progress,         data,
                  g_thread_self (), .end_index = request->case_count };
  g_autoptr (GwTestReport) report = g_new0 (GwTestReport, 1);
  GwTrial *calibration = run_case (&self, calibration_index, error);

  if (calibration == nullptr)
    return nullptr;
  infer_conventions (&self.program, calibration);

  const bool is_calibrated = calibration->cause == GW_FAILURE_NONE;

  self.skips_unreadable = calibration->cause == GW_FAILURE_WRONG_ANSWER;
  g_mutex_init (&self.mutex);
  record_result (&self, calibration_index, calibration, nullptr);
  run_cases_in_parallel (&self);
  g_mutex_clear (&self.mutex);
  if (self.error != nullptr) {
    g_clear_pointer (&self.failure, gw_trial_free);
    g_propagate_error (error, self.error);
    return nullptr;
  }

  report->case_count = self.end_index + (self.failure != nullptr);
  report->conventions = self.program.grading_options;
  report->coordinates = self.program.coordinates;
  if (self.failure != nullptr)
    explain_failure (&self, is_calibrated, report);
  return g_cancellable_set_error_if_cancelled (cancellable, error) ? nullptr
                                                                   : g_steal_pointer (&report);
}

void
gw_test_report_free (GwTestReport *self)
{
  g_clear_pointer (&self->failure, gw_trial_free);
  g_free (self->explanation);
  g_free (self);
}

char *
gw_test_report_summarize (const GwTestReport *self)
{
  if (self->failure != nullptr)
    /* Translators: a cause such as "Wrong answer", a case's number, and the grid's rows and
     * columns. */
    return g_strdup_printf (_ ("%s in case %u. The smallest grid found that shows it is %d × %d."),
                            gw_failure_cause_get_title (self->failure->cause), self->case_count,
                            self->failure->problem->grid->row_count,
                            self->failure->problem->grid->column_count);

  g_autofree char *count = g_strdup_printf (
    ngettext ("%u case passed.", "All %u cases passed.", self->case_count), self->case_count);
  g_autofree char *kind =
    g_strdup_printf (_ ("Kind of answer: %s."), gw_answer_kind_get_title (self->conventions.kind));
  GString *text = g_string_new (count);

  if (self->conventions.kind != GW_ANSWER_KIND_ANY)
    gw_append_sentence (text, kind);
  if (self->conventions.length_unit == GW_LENGTH_UNIT_CELLS)
    gw_append_sentence (text, _ ("Your number counts the start as well as the moves."));
  return g_string_free (text, FALSE);
}
