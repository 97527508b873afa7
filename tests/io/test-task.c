#include "io/gw-task.h"

typedef struct {
  GThread *finalizing_thread;
  gboolean is_ready;
} TaskState;

static void
on_source_finalized (gpointer data, GObject *source)
{
  ((TaskState *) data)->finalizing_thread = g_thread_self ();
}

static void
on_ready (GObject *source, GAsyncResult *result, gpointer data)
{
  g_assert_true (G_IS_CANCELLABLE (source));
  g_assert_null (((TaskState *) data)->finalizing_thread);
  ((TaskState *) data)->is_ready = TRUE;
}

static gpointer
unref_task (gpointer task)
{
  g_object_unref (task);
  return nullptr;
}

static void
test_source_is_finalized_on_main_thread (void)
{
  TaskState state = {};
  GObject *source = G_OBJECT (g_cancellable_new ());
  GTask *task = gw_task_new (source, nullptr, on_ready, &state);

  g_object_weak_ref (source, on_source_finalized, &state);
  g_object_unref (source);
  g_task_return_boolean (task, TRUE);
  while (!state.is_ready)
    g_main_context_iteration (nullptr, TRUE);
  g_thread_join (g_thread_new ("worker", unref_task, task));
  g_assert_true (state.finalizing_thread == g_thread_self ());
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  g_test_add_func ("/task/source-is-finalized-on-main-thread",
                   test_source_is_finalized_on_main_thread);
  return g_test_run ();
}
