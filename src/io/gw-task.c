#include "io/gw-task.h"

typedef struct {
  GObject *source;
  GAsyncReadyCallback callback;
  gpointer data;
} CallbackData;

static void
on_task_ready (GObject *task_source, GAsyncResult *result, gpointer data)
{
  g_autofree CallbackData *callback_data = data;

  callback_data->callback (callback_data->source, result, callback_data->data);
  g_object_unref (callback_data->source);
}

GTask *
gw_task_new (gpointer source, GCancellable *cancellable, GAsyncReadyCallback callback,
             gpointer data)
{
  const CallbackData callback_data = { g_object_ref (source), callback, data };

  return g_task_new (nullptr, cancellable, on_task_ready,
                     g_memdup2 (&callback_data, sizeof callback_data));
}
