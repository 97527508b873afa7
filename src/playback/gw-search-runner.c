#include "playback/gw-search-runner.h"

#include "grid/gw-grid-storage.h"
#include "search/gw-search-optimum.h"
#include "search/gw-search.h"

#include <glib/gi18n.h>

/* A search of up to this many cells completes within one frame. */
constexpr int MAX_SYNCHRONOUS_CELLS = 300 * 300;

/* The search of an edited grid of up to this many cells starts on the main thread, so that the
 * frame that shows the edit can show its result. A worker continues it after the timeout. */
constexpr int MAX_MAIN_THREAD_CELLS = 1024 * 1024;
constexpr uint32_t MAX_MAIN_THREAD_ENDPOINTS = 1000;
constexpr int64_t MAIN_THREAD_TIMEOUT_US = 10000;

constexpr int STEPS_PER_BATCH = 8192;

/* The worker's task data. While it runs, the main thread accesses only the first two fields. */
typedef struct {
  GwProblem *problem;
  bool is_superseded;
  GPtrArray *old_traces; /* Freed on the worker, because that can take longer than a frame. */
  GwSearch *search;      /* nullptr until it is started. */
  GwSearchTrace *trace;
} Job;

struct _GwSearchRunner {
  GObject parent_instance;

  GwProblem *problems[GW_MAX_PANES];
  GwSearchTrace *traces[GW_MAX_PANES];
  GPtrArray *old_traces;
  bool is_cancelled;

  Job *job;
  GwOperation *operation; /* Progress and cancellation of @job. */
};

G_DEFINE_FINAL_TYPE (GwSearchRunner, gw_search_runner, G_TYPE_OBJECT)

static guint changed_signal;
static guint operation_started_signal;

static GPtrArray *
create_trace_array (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) gw_search_trace_unref);
}

static void
free_job (gpointer data)
{
  Job *job = data;

  gw_problem_unref (job->problem);
  g_ptr_array_unref (job->old_traces);
  g_clear_pointer (&job->trace, gw_search_trace_unref);
  g_free (job);
}

static int
count_cells (const GwProblem *problem)
{
  return problem->grid->row_count * problem->grid->column_count;
}

static GwSearch *
start_search (GwProblem *problem)
{
  GwSearch *search = gw_search_new ();

  gw_search_start (search, problem, GW_WITH_TRACE);
  return search;
}

static void
record_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *operation)
{
  Job *job = data;
  const double cell_count = count_cells (job->problem);
  g_autoptr (GwSearch) search = g_steal_pointer (&job->search);

  g_ptr_array_set_size (job->old_traces, 0);
  gw_grid_reserve_clones (job->problem->grid);
  if (search == nullptr)
    search = start_search (job->problem);
  while (job->trace == nullptr &&
         gw_operation_report_progress (operation, gw_search_get_step_count (search) / cell_count)) {
    if (gw_search_run (search, STEPS_PER_BATCH) != GW_STATUS_RUNNING)
      job->trace = gw_search_take_trace (search);
  }

  /* Free the search before the next job can start, to bound peak memory. */
  g_clear_pointer (&search, gw_search_free);
  g_task_return_boolean (task, TRUE);
}

static bool
needs_trace (const GwSearchRunner *self, uint32_t pane_index)
{
  return self->problems[pane_index] != nullptr && self->traces[pane_index] == nullptr;
}

static void start_next_job (GwSearchRunner *self);

static void
on_recorded (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GwSearchRunner) self = g_weak_ref_get (data);
  Job *job = g_task_get_task_data (G_TASK (result));

  g_weak_ref_clear (data);
  g_free (data);
  if (self == nullptr)
    return;

  self->job = nullptr;
  self->is_cancelled = job->trace == nullptr && !job->is_superseded;
  gw_operation_cancel_and_clear (&self->operation);
  for (uint32_t pane_index = 0; job->trace != nullptr && pane_index < GW_MAX_PANES; pane_index++) {
    if (needs_trace (self, pane_index) && self->problems[pane_index] == job->problem)
      self->traces[pane_index] = gw_search_trace_ref (job->trace);
  }
  if (job->trace != nullptr)
    g_ptr_array_add (self->old_traces, g_steal_pointer (&job->trace));

  start_next_job (self);
  g_signal_emit (self, changed_signal, 0);
}

/* Takes ownership of @search, which is nullptr or an incomplete search of @problem. The task holds
 * a weak reference to @self, so that closing a window cancels its search. */
static void
start_job (GwSearchRunner *self, GwProblem *problem, GwSearch *search)
{
  GWeakRef *weak_ref = g_new (GWeakRef, 1);
  g_autoptr (GTask) task = nullptr;

  g_weak_ref_init (weak_ref, self);
  self->operation = gw_operation_new (_ ("Searching…"));
  self->job = g_new (Job, 1);
  *self->job = (Job){ gw_problem_ref (problem), false, self->old_traces, search, nullptr };
  self->old_traces = create_trace_array ();

  task = g_task_new (nullptr, G_CANCELLABLE (self->operation), on_recorded, weak_ref);
  g_task_set_task_data (task, self->job, free_job);
  g_signal_emit (self, operation_started_signal, 0, self->operation);
  g_task_run_in_thread (task, record_in_thread);
}

static void
start_next_job (GwSearchRunner *self)
{
  for (uint32_t pane_index = 0; pane_index < GW_MAX_PANES; pane_index++) {
    if (self->job == nullptr && !self->is_cancelled && needs_trace (self, pane_index))
      start_job (self, self->problems[pane_index], nullptr);
  }
  if (self->job == nullptr)
    g_ptr_array_set_size (self->old_traces, 0);
}

/* Whether to start the search of @problems on the main thread. A job that is still running shows
 * that searches outlast frames. The other excluded searches have long uninterruptible phases. */
static bool
should_start_on_main_thread (const GwSearchRunner *self, GwProblem *const problems[GW_MAX_PANES])
{
  const GwProblem *problem = problems[0];

  return self->job == nullptr && problems[1] == nullptr && problem != nullptr &&
         self->problems[0] != nullptr && count_cells (problem) == count_cells (self->problems[0]) &&
         count_cells (problem) <= MAX_MAIN_THREAD_CELLS &&
         problem->n_starts + problem->n_goals <= MAX_MAIN_THREAD_ENDPOINTS &&
         !gw_search_config_may_be_suboptimal (&problem->config);
}

/* Records the first pane's trace, or else returns its incomplete search after the timeout. */
static GwSearch *
record_until_timeout (GwSearchRunner *self)
{
  const int64_t deadline = g_get_monotonic_time () + MAIN_THREAD_TIMEOUT_US;
  g_autoptr (GwSearch) search = start_search (self->problems[0]);

  while (gw_search_run (search, STEPS_PER_BATCH) == GW_STATUS_RUNNING) {
    if (g_get_monotonic_time () >= deadline)
      return g_steal_pointer (&search);
  }
  self->traces[0] = gw_search_take_trace (search);
  return nullptr;
}

void
gw_search_runner_request (GwSearchRunner *self, GwProblem *const problems[GW_MAX_PANES])
{
  const bool starts_on_main_thread =
    problems[0] != self->problems[0] && should_start_on_main_thread (self, problems);
  GwSearch *incomplete_search = nullptr;
  bool is_job_needed = false;

  for (uint32_t pane_index = 0; pane_index < GW_MAX_PANES; pane_index++) {
    GwProblem *problem = problems[pane_index];

    is_job_needed |= self->job != nullptr && self->job->problem == problem;
    if (problem == self->problems[pane_index])
      continue;

    self->is_cancelled = false;
    if (self->traces[pane_index] != nullptr)
      g_ptr_array_add (self->old_traces, g_steal_pointer (&self->traces[pane_index]));
    g_clear_pointer (&self->problems[pane_index], gw_problem_unref);
    self->problems[pane_index] = problem != nullptr ? gw_problem_ref (problem) : nullptr;
    if (problem != nullptr && count_cells (problem) <= MAX_SYNCHRONOUS_CELLS)
      self->traces[pane_index] = gw_search_record (problem, GW_ALL_STEPS);
  }
  if (self->job != nullptr && !is_job_needed) {
    self->job->is_superseded = true;
    gw_operation_cancel_and_clear (&self->operation);
  }
  if (starts_on_main_thread && needs_trace (self, 0))
    incomplete_search = record_until_timeout (self);
  if (incomplete_search != nullptr)
    start_job (self, self->problems[0], incomplete_search);

  /* Handlers release the old traces first, so that the job drops the last references. */
  g_signal_emit (self, changed_signal, 0);
  start_next_job (self);
}

bool
gw_search_runner_is_cancelled (GwSearchRunner *self)
{
  return self->is_cancelled;
}

void
gw_search_runner_resume (GwSearchRunner *self)
{
  self->is_cancelled = false;
  start_next_job (self);
}

GwProblem *
gw_search_runner_get_problem (GwSearchRunner *self, uint32_t pane_index)
{
  g_return_val_if_fail (pane_index < GW_MAX_PANES, nullptr);

  return self->problems[pane_index];
}

GwSearchTrace *
gw_search_runner_get_trace (GwSearchRunner *self, uint32_t pane_index)
{
  g_return_val_if_fail (pane_index < GW_MAX_PANES, nullptr);

  return self->traces[pane_index];
}

bool
gw_search_runner_is_complete (GwSearchRunner *self)
{
  return !needs_trace (self, 0) && !needs_trace (self, 1);
}

static void
finalize (GObject *object)
{
  GwSearchRunner *self = GW_SEARCH_RUNNER (object);

  gw_operation_cancel_and_clear (&self->operation);
  g_ptr_array_unref (self->old_traces);
  for (uint32_t pane_index = 0; pane_index < GW_MAX_PANES; pane_index++) {
    g_clear_pointer (&self->problems[pane_index], gw_problem_unref);
    g_clear_pointer (&self->traces[pane_index], gw_search_trace_unref);
  }
  G_OBJECT_CLASS (gw_search_runner_parent_class)->finalize (object);
}

static void
gw_search_runner_class_init (GwSearchRunnerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = finalize;
  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0,
                                 nullptr, nullptr, nullptr, G_TYPE_NONE, 0);
  operation_started_signal =
    g_signal_new ("operation-started", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, nullptr,
                  nullptr, nullptr, G_TYPE_NONE, 1, GW_TYPE_OPERATION);
}

static void
gw_search_runner_init (GwSearchRunner *self)
{
  self->old_traces = create_trace_array ();
}
