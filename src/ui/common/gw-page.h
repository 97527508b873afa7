/* The interface between the window and its tabs. */

#pragma once

#include <gtk/gtk.h>

#define GW_TYPE_PAGE (gw_page_get_type ())
G_DECLARE_INTERFACE (GwPage, gw_page, GW, PAGE, GtkWidget)

struct _GwPageInterface {
  GTypeInterface parent_interface;

  bool (*handle_key) (GwPage *self, guint keyval);

  void (*set_presenting) (GwPage *self, bool presenting);
};

/* Handles @keyval, filtered as for a GwKeyHandler. Returns whether it consumed the key. */
bool gw_page_handle_key (GwPage *self, guint keyval);

/* Switches to the layout for Present if @presenting. The window sets the CSS class "presenting". */
void gw_page_set_presenting (GwPage *self, bool presenting);
