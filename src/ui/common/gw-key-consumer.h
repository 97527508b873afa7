/* Interface of a widget that takes some keys before the window's key router while it has focus. */

#pragma once

#include <gtk/gtk.h>

#define GW_TYPE_KEY_CONSUMER (gw_key_consumer_get_type ())
G_DECLARE_INTERFACE (GwKeyConsumer, gw_key_consumer, GW, KEY_CONSUMER, GtkWidget)

struct _GwKeyConsumerInterface {
  GTypeInterface parent_interface;

  /* Returns whether @self handles the normalized @keyval with @modifiers. @has_tab_focus is true if
   * @self received the focus through the Tab key. */
  bool (*needs_key) (GwKeyConsumer *self, guint keyval, GdkModifierType modifiers,
                     bool has_tab_focus);
};
