#include "io/gw-operation.h"

constexpr int PROGRESS_SCALE = 1000;

struct _GwOperation {
  GCancellable parent_instance;
  const char *title;
  int scaled_progress;
  bool is_uncancellable;
};

G_DEFINE_FINAL_TYPE (GwOperation, gw_operation, G_TYPE_CANCELLABLE)

static void
gw_operation_class_init (GwOperationClass *klass)
{
}

static void
gw_operation_init (GwOperation *self)
{
  self->scaled_progress = -1;
}

GwOperation *
gw_operation_new (const char *title)
{
  GwOperation *self = g_object_new (GW_TYPE_OPERATION, nullptr);

  self->title = title;
  return self;
}

GwOperation *
gw_operation_new_uncancellable (const char *title)
{
  GwOperation *self = gw_operation_new (title);

  self->is_uncancellable = true;
  return self;
}

bool
gw_operation_is_cancellable (GwOperation *self)
{
  return !self->is_uncancellable;
}

const char *
gw_operation_get_title (GwOperation *self)
{
  return self->title;
}

bool
gw_operation_report_progress (void *operation, double fraction)
{
  g_atomic_int_set (&GW_OPERATION (operation)->scaled_progress,
                    (int) (MIN (fraction, 1) * PROGRESS_SCALE));
  return !gw_operation_is_finished (operation);
}

double
gw_operation_get_fraction (GwOperation *self)
{
  return (double) g_atomic_int_get (&self->scaled_progress) / PROGRESS_SCALE;
}

void
gw_operation_cancel_and_clear (GwOperation **operation)
{
  g_cancellable_cancel (G_CANCELLABLE (*operation));
  g_clear_object (operation);
}

void
gw_operation_finish_for_task (GAsyncResult *task)
{
  g_cancellable_cancel (g_task_get_cancellable (G_TASK (task)));
}

bool
gw_operation_is_finished (GwOperation *self)
{
  return g_cancellable_is_cancelled (G_CANCELLABLE (self));
}
