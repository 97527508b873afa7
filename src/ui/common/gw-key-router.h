/* Routes unmodified keys to a window regardless of the focus, so that a presentation remote
 * works after a click on any control. */

#pragma once

#include <gtk/gtk.h>

/* Receives each normalized @keyval without Ctrl, Alt or Super (zoom keys may have Ctrl), unless
 * a text field, a popover, a GwKeyConsumer or a control focused with Tab needs it. From a text
 * field it receives only an Escape that the input method did not consume. Returns whether it
 * handled the key. */
typedef bool (*GwKeyHandler) (GtkWindow *window, guint keyval);

/* Installs key controllers on @window that call @handler. */
void gw_route_keys (GtkWindow *window, GwKeyHandler handler);

/* Returns the key value, on the US layout, of the physical key that the window of @widget is
 * passing to its GwKeyHandler, or GDK_KEY_VoidSymbol if there is none. That window must have been
 * passed to gw_route_keys(). */
guint gw_get_routed_us_keyval (GtkWidget *widget);
