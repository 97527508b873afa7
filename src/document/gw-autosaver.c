#include "document/gw-autosaver.h"

#include "io/gw-task.h"

/* A committed edit is written immediately, and an uncommitted preview after this delay. */
static constexpr guint DELAY_MS = 250;

struct _GwAutosaver {
  GObject parent_instance;
  const GwAutosaveFuncs *funcs; /* nullptr if the source is a GwDocument. */

  gpointer source;      /* A GObject with a "changed" signal. */
  GwAutosaveFile *file; /* Accessed only by the writer thread. */
  GThreadPool *writer;  /* One thread, so jobs run in submission order. */
  guint timeout_id;
  guint n_jobs;
  bool is_stale; /* The source has changed since the last job. */
  bool has_file;
  bool has_failed;
};

G_DEFINE_FINAL_TYPE (GwAutosaver, gw_autosaver, G_TYPE_OBJECT)

static guint failed_signal;

typedef struct {
  GwLoadResult unsaved_data; /* With neither a problem nor bytes, the job removes the file. */
  GFile *origin;
  GBytes *bytes;
} Job;

static void
free_job (gpointer data)
{
  Job *job = data;

  gw_load_result_clear (&job->unsaved_data);
  g_clear_object (&job->origin);
  g_clear_pointer (&job->bytes, g_bytes_unref);
  g_free (job);
}

static void
run_job (gpointer data, gpointer file)
{
  g_autoptr (GTask) task = data;
  const Job *job = g_task_get_task_data (task);
  GError *error = nullptr;

  if (job->bytes != nullptr)
    gw_autosave_file_write_bytes (file, job->bytes, &error);
  else if (job->unsaved_data.data.problem == nullptr)
    gw_autosave_file_remove (file);
  else
    gw_autosave_file_write (file, &job->unsaved_data, job->origin, &error);

  if (error != nullptr)
    g_task_return_error (task, error);
  else
    g_task_return_boolean (task, TRUE);
}

static void schedule_write (GwAutosaver *self);

static void
on_job_done (GObject *object, GAsyncResult *result, gpointer data)
{
  GwAutosaver *self = GW_AUTOSAVER (object);
  g_autoptr (GError) error = nullptr;

  self->n_jobs--;
  if (self->writer == nullptr)
    return;
  if (!g_task_propagate_boolean (G_TASK (result), &error) && !self->has_failed) {
    self->has_failed = true;
    g_signal_emit (self, failed_signal, 0, error);
  }
  schedule_write (self);
}

static void
start_job (GwAutosaver *self, bool should_write)
{
  GTask *task = gw_task_new (self, nullptr, on_job_done, nullptr);
  Job *job = g_new0 (Job, 1);

  if (should_write && self->funcs != nullptr) {
    job->bytes = self->funcs->serialize (self->source);
  } else if (should_write) {
    job->unsaved_data.data = gw_document_copy_grid_data (self->source);
    job->unsaved_data.is_native = gw_document_owns_file (self->source);
    job->unsaved_data.etag = g_strdup (gw_document_get_etag (self->source));
    g_set_object (&job->origin, gw_document_get_file (self->source));
  }
  g_clear_handle_id (&self->timeout_id, g_source_remove);
  self->is_stale = false;
  self->has_file = should_write;
  self->n_jobs++;
  g_task_set_task_data (task, job, free_job);
  g_thread_pool_push (self->writer, task, nullptr);
}

static void
on_timeout (gpointer data)
{
  GwAutosaver *self = data;

  self->timeout_id = 0;
  start_job (self, true);
}

/* Starts or delays a write if one is needed. At most one write is pending. */
static void
schedule_write (GwAutosaver *self)
{
  if (!self->is_stale || self->n_jobs > 0)
    return;
  if (self->funcs != nullptr || !gw_document_is_previewing (self->source))
    start_job (self, true);
  else if (self->timeout_id == 0)
    self->timeout_id = g_timeout_add_once (DELAY_MS, on_timeout, self);
}

static bool
is_source_modified (GwAutosaver *self)
{
  return self->funcs == nullptr ? gw_document_is_modified (self->source)
                                : self->funcs->is_modified (self->source);
}

static void
on_source_changed (GwAutosaver *self)
{
  self->is_stale = is_source_modified (self);
  if (self->is_stale)
    schedule_write (self);
  else if (self->has_file)
    start_job (self, false);
  else
    g_clear_handle_id (&self->timeout_id, g_source_remove);
}

void
gw_autosaver_stop (GwAutosaver *self, bool keep_autosave)
{
  g_signal_handlers_disconnect_by_data (self->source, self);
  start_job (self, keep_autosave && is_source_modified (self));
  g_thread_pool_free (g_steal_pointer (&self->writer), FALSE, TRUE);
  g_clear_pointer (&self->file, gw_autosave_file_free);
  g_clear_object (&self->source);
}

static void
gw_autosaver_class_init (GwAutosaverClass *klass)
{
  failed_signal = g_signal_new ("failed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, nullptr,
                                nullptr, nullptr, G_TYPE_NONE, 1, G_TYPE_ERROR);
}

static void
gw_autosaver_init (GwAutosaver *self)
{
}

GwAutosaver *
gw_autosaver_new_for_source (gpointer source, const GwAutosaveFuncs *funcs, GwAutosaveFile *file)
{
  GwAutosaver *self = g_object_new (GW_TYPE_AUTOSAVER, nullptr);

  self->source = g_object_ref (source);
  self->funcs = funcs;
  self->file = file;
  self->writer = g_thread_pool_new (run_job, file, 1, FALSE, nullptr);
  self->has_file = is_source_modified (self);
  g_signal_connect_object (source, "changed", G_CALLBACK (on_source_changed), self,
                           G_CONNECT_SWAPPED);
  return self;
}

GwAutosaver *
gw_autosaver_new (GwDocument *document, GwAutosaveFile *file)
{
  return gw_autosaver_new_for_source (document, nullptr, file);
}
