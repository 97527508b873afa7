#include "gw-monkey.h"

#include <X11/extensions/XTest.h>
#include <gdk/x11/gdkx.h>

static Display *
get_x_display (void)
{
  return gdk_x11_display_get_xdisplay (gdk_display_get_default ());
}

void
gw_move_pointer_to_widget (GtkWidget *widget, double x_fraction, double y_fraction)
{
  GtkNative *native = gtk_widget_get_native (widget);
  double x = 0, y = 0, left, top;
  int screen_x, screen_y;
  Window child;

  gtk_widget_translate_coordinates (widget, GTK_WIDGET (native),
                                    x_fraction * gtk_widget_get_width (widget),
                                    y_fraction * gtk_widget_get_height (widget), &x, &y);
  gtk_native_get_surface_transform (native, &left, &top);
  XTranslateCoordinates (get_x_display (),
                         gdk_x11_surface_get_xid (gtk_native_get_surface (native)),
                         DefaultRootWindow (get_x_display ()), (int) (x + left), (int) (y + top),
                         &screen_x, &screen_y, &child);
  XTestFakeMotionEvent (get_x_display (), -1, screen_x, screen_y, CurrentTime);
}

bool
gw_move_window_on_screen (GtkWindow *window)
{
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (window));
  const Screen *screen = DefaultScreenOfDisplay (get_x_display ());
  const int max_x = MAX (0, screen->width - gdk_surface_get_width (surface));
  const int max_y = MAX (0, screen->height - gdk_surface_get_height (surface));
  int x, y;
  Window child;

  XTranslateCoordinates (get_x_display (), gdk_x11_surface_get_xid (surface), screen->root, 0, 0,
                         &x, &y, &child);
  if (x >= 0 && x <= max_x && y >= 0 && y <= max_y)
    return false;
  gw_set_button_state (GDK_BUTTON_PRIMARY, false);
  XMoveWindow (get_x_display (), gdk_x11_surface_get_xid (surface), 0, 0);
  return true;
}

void
gw_set_button_state (guint button, bool is_down)
{
  XTestFakeButtonEvent (get_x_display (), button, is_down, CurrentTime);
}

void
gw_set_key_state (guint keyval, bool is_down)
{
  XTestFakeKeyEvent (get_x_display (), XKeysymToKeycode (get_x_display (), keyval), is_down,
                     CurrentTime);
}

static void
set_modifiers (GdkModifierType modifiers, bool are_down)
{
  if (modifiers & GDK_CONTROL_MASK)
    gw_set_key_state (GDK_KEY_Control_L, are_down);
  if (modifiers & GDK_ALT_MASK)
    gw_set_key_state (GDK_KEY_Alt_L, are_down);
  if (modifiers & GDK_SHIFT_MASK)
    gw_set_key_state (GDK_KEY_Shift_L, are_down);
}

void
gw_press_keys (const char *accelerator)
{
  GdkModifierType modifiers;
  guint keyval;

  if (!gtk_accelerator_parse (accelerator, &keyval, &modifiers))
    g_error ("Invalid accelerator \"%s\"", accelerator);
  if (keyval == GDK_KEY_question || keyval == GDK_KEY_plus)
    modifiers |= GDK_SHIFT_MASK;
  set_modifiers (modifiers, true);
  gw_set_key_state (keyval, true);
  gw_set_key_state (keyval, false);
  set_modifiers (modifiers, false);
}

void
gw_sync_x_server (void)
{
  XSync (get_x_display (), False);
}
