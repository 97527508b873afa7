#include "snake/programs/gw-route-runner.h"

typedef struct {
  GwPreparedProgram *program;
  GwBoard board;

  /* Valid only while the run is not cancelled. */
  GwRouteRunner *runner;
  GwPilot *pilot;
  GwRouteCallback callback;
  void *data;
} Run;

static void
run_in_thread (GTask *task, gpointer source, gpointer task_data, GCancellable *cancellable)
{
  const Run *run = task_data;
  GwRoute *route =
    gw_route_request (gw_prepared_program_get_program (run->program), &run->board, cancellable);

  g_task_return_pointer (task, route, (GDestroyNotify) gw_route_free);
}

static void
on_run_finished (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree Run *run = data;
  g_autoptr (GwRoute) route = g_task_propagate_pointer (G_TASK (result), nullptr);

  g_object_unref (run->program);
  if (g_application_get_default () != nullptr)
    g_application_release (g_application_get_default ());
  if (route == nullptr) /* The run was cancelled. */
    return;

  g_clear_object (&run->runner->cancellable);
  if (route->cause == GW_FAILURE_NONE)
    gw_pilot_set_route (run->pilot, g_steal_pointer (&route->path));
  else
    run->runner->failure = g_steal_pointer (&route);
  run->callback (run->data);
}

void
gw_route_runner_start (GwRouteRunner *self, GwPreparedProgram *program, GwPilot *pilot,
                       const GwBoard *board, GwRouteCallback callback, void *data)
{
  if (self->cancellable != nullptr || self->failure != nullptr)
    return;

  Run *run = g_new (Run, 1);
  g_autoptr (GTask) task = nullptr;

  *run = (Run){ g_object_ref (program), *board, self, pilot, callback, data };
  /* The application must outlive the run, which may hold the program's temporary directory. */
  if (g_application_get_default () != nullptr)
    g_application_hold (g_application_get_default ());
  self->cancellable = g_cancellable_new ();
  task = g_task_new (nullptr, self->cancellable, on_run_finished, run);
  g_task_set_task_data (task, run, nullptr);
  g_task_run_in_thread (task, run_in_thread);
}

void
gw_route_runner_reset (GwRouteRunner *self)
{
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  g_clear_pointer (&self->failure, gw_route_free);
}
