/* Classification of GDK key values. */

#pragma once

#include "grid/gw-grid.h"

#include <gdk/gdk.h>

/* Returns the canonical form of @keyval: lowercase, with keypad keys mapped to their main-keyboard
 * equivalents and "=" mapped to "+". */
guint gw_keyval_normalize (guint keyval);

/* Returns the normalized key value of the key event @event. A character that no shortcut can use,
 * such as a Cyrillic letter or the "é" of an AZERTY number row, is replaced by the result of
 * gw_key_event_get_us_keyval(). */
guint gw_key_event_normalize (GdkEvent *event);

/* Returns the key value that the physical key of @event has on the US layout, or
 * GDK_KEY_VoidSymbol if it is not a character key. */
guint gw_key_event_get_us_keyval (GdkEvent *event);

/* If @keyval is an arrow key, stores its direction in @direction and returns true. */
bool gw_keyval_find_direction (guint keyval, GwDirection *direction);

/* Returns whether @keyval is one of the four arrow keys. */
bool gw_keyval_is_arrow (guint keyval);
