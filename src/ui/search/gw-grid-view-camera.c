/* Panning and zooming of GwGridView with the wheel, the touchpad and two fingers. */

#include "ui/common/gw-widget-utils.h"
#include "ui/search/gw-grid-view-private.h"

#include <math.h>

constexpr double WHEEL_ZOOM_FACTOR = 1.25;
constexpr double PIXELS_PER_WHEEL_STEP = 60.0;

static gboolean
on_scroll (GwGridView *self, double dx, double dy, GtkEventController *controller)
{
  const GdkModifierType modifiers = gtk_event_controller_get_current_event_state (controller);
  const bool is_wheel = gtk_event_controller_scroll_get_unit (
                          GTK_EVENT_CONTROLLER_SCROLL (controller)) == GDK_SCROLL_UNIT_WHEEL;
  const double pixels = is_wheel ? -PIXELS_PER_WHEEL_STEP : -1;
  const GwViewport view = gw_grid_view_get_viewport (self);
  GwCamera camera;

  if (modifiers & GDK_CONTROL_MASK)
    camera = gw_viewport_zoom (&view, pow (WHEEL_ZOOM_FACTOR, dy * pixels / PIXELS_PER_WHEEL_STEP),
                               self->pointer);
  else if (modifiers & GDK_SHIFT_MASK)
    camera = gw_viewport_pan (&view, dy * pixels, dx * pixels);
  else
    camera = gw_viewport_pan (&view, dx * pixels, dy * pixels);
  gw_grid_view_set_camera (self, camera);
  return TRUE;
}

static GwPoint
get_pinch_center (GwGridView *self, GtkGesture *gesture)
{
  GwPoint center = self->pointer;

  gtk_gesture_get_bounding_box_center (gesture, &center.x, &center.y);
  return center;
}

static void
on_pinch_begin (GwGridView *self, GdkEventSequence *sequence, GtkGesture *gesture)
{
  self->pinch_start_view = gw_grid_view_get_viewport (self);
  self->pinch_start_center = get_pinch_center (self, gesture);
}

/* The cell that was between the fingers stays between them, so moving both pans. */
static void
on_pinch (GwGridView *self, double scale, GtkGesture *gesture)
{
  gw_grid_view_set_camera (self, gw_viewport_pinch (&self->pinch_start_view, scale,
                                                    self->pinch_start_center,
                                                    get_pinch_center (self, gesture)));
}

void
gw_grid_view_add_camera_controllers (GwGridView *self)
{
  gpointer pinch = gw_widget_add_controller_handler (self, gtk_gesture_zoom_new (), "begin",
                                                     G_CALLBACK (on_pinch_begin));

  g_signal_connect_swapped (pinch, "scale-changed", G_CALLBACK (on_pinch), self);
  gw_widget_add_controller_handler (
    self, gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES), "scroll",
    G_CALLBACK (on_scroll));
}
