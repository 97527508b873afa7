#pragma once

#include <gio/gio.h>

/* Like g_task_new(), but unrefs @source on the main thread, after @callback. A GTask can be
 * finalized on its worker thread, where a widget must not be. The thread function receives a
 * nullptr source. The caller owns the result. */
GTask *gw_task_new (gpointer source, GCancellable *cancellable, GAsyncReadyCallback callback,
                    gpointer data);
