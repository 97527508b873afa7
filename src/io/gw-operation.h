/* A cancellable background operation with a title and a progress fraction. Thread-safe.
 *
 * A finished operation, whether it completed or was cancelled, is a cancelled GCancellable, so one
 * test both stops the worker and hides the progress bar. */

#pragma once

#include <gio/gio.h>

#define GW_TYPE_OPERATION (gw_operation_get_type ())
G_DECLARE_FINAL_TYPE (GwOperation, gw_operation, GW, OPERATION, GCancellable)

/* Returns a new operation. @title must be a static string, such as "Searching…". */
GwOperation *gw_operation_new (const char *title);

/* Returns the static title of @self. */
const char *gw_operation_get_title (GwOperation *self);

/* Like gw_operation_new(), for an operation that always runs to completion. */
GwOperation *gw_operation_new_uncancellable (const char *title);

/* Whether the user may cancel @self. */
bool gw_operation_is_cancellable (GwOperation *self);

/* Stores the progress @fraction, from 0 to 1, in the GwOperation @operation. Returns false if the
 * worker must stop. Usable as a GwProgressFunc. */
bool gw_operation_report_progress (void *operation, double fraction);

/* Returns the last reported fraction, or a negative value before the first report. */
double gw_operation_get_fraction (GwOperation *self);

/* Cancels and unrefs *@operation, which may be nullptr, and sets it to nullptr. */
void gw_operation_cancel_and_clear (GwOperation **operation);

/* Finishes the operation that is the cancellable of @task. Propagate the task's result first. */
void gw_operation_finish_for_task (GAsyncResult *task);

/* Whether @self has completed or been cancelled. */
bool gw_operation_is_finished (GwOperation *self);
