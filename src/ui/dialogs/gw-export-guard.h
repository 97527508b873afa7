/* Asks for confirmation before a window closes during an export. */

#pragma once

#include "io/gw-operation.h"

#include <gtk/gtk.h>

/* Until @operation finishes, a close request on @window or on one of its transient parents shows a
 * confirmation dialog. Refs @operation, which must be ended or cancelled on the main thread. The
 * guard does not cancel @operation when the window closes: its owner does. */
void gw_export_guard_add_operation (GtkWindow *window, GwOperation *operation);
