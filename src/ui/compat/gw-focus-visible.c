#include "ui/compat/gw-focus-visible.h"

static gboolean
on_event (GtkWidget *window, GdkEvent *event)
{
  const GdkEventType type = gdk_event_get_event_type (event);
  const guint keyval = type == GDK_KEY_PRESS ? gdk_key_event_get_keyval (event) : 0;

  if (keyval == GDK_KEY_Tab || keyval == GDK_KEY_ISO_Left_Tab)
    gtk_widget_add_css_class (window, "tabbing");
  else if (type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN)
    gtk_widget_remove_css_class (window, "tabbing");
  return FALSE;
}

void
gw_focus_visible_attach (GtkWindow *window)
{
  GtkEventController *controller = gtk_event_controller_legacy_new ();

  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (controller, "event", G_CALLBACK (on_event), window);
  gtk_widget_add_controller (GTK_WIDGET (window), controller);
}

bool
gw_focus_was_moved_by_tab (GtkWindow *window)
{
  return gtk_widget_has_css_class (GTK_WIDGET (window), "tabbing");
}
