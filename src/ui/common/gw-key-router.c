#include "ui/common/gw-key-router.h"

#include "ui/common/gw-key-consumer.h"
#include "ui/common/gw-keyval.h"
#include "ui/compat/gw-focus-visible.h"

static const char ROUTER_DATA_KEY[] = "gw-key-router";

typedef struct {
  GtkWindow *window;
  GwKeyHandler handler;
  GtkEventController *controller;
} KeyRouter;

/* GtkTextView does not implement GtkEditable. */
static bool
is_text_field (GtkWidget *widget)
{
  return GTK_IS_EDITABLE (widget) || GTK_IS_TEXT_VIEW (widget);
}

static bool
focus_needs_key (GtkWindow *window, guint keyval, GdkModifierType modifiers)
{
  GtkWidget *focus = gtk_window_get_focus (window);
  const bool is_arrow = gw_keyval_is_arrow (keyval);

  if (focus == nullptr || !gtk_widget_get_mapped (focus))
    return false;

  const bool is_in_popover = GTK_IS_POPOVER (gtk_widget_get_native (focus));
  if (is_text_field (focus) || is_in_popover)
    return true;
  /* The parent of a stock scale may implement the interface for it. */
  if (GTK_IS_SCALE (focus) && GW_IS_KEY_CONSUMER (gtk_widget_get_parent (focus)))
    focus = gtk_widget_get_parent (focus);
  if (GW_IS_KEY_CONSUMER (focus))
    return GW_KEY_CONSUMER_GET_IFACE (focus)->needs_key (GW_KEY_CONSUMER (focus), keyval, modifiers,
                                                         gw_focus_was_moved_by_tab (window));
  return gw_focus_was_moved_by_tab (window) && !GTK_IS_DRAWING_AREA (focus) &&
         !GTK_IS_SCROLLED_WINDOW (focus) &&
         (is_arrow || keyval == GDK_KEY_space || keyval == GDK_KEY_Return);
}

static gboolean
on_key_pressed (KeyRouter *self, guint raw_keyval, guint keycode, GdkModifierType modifiers)
{
  const guint keyval =
    gw_key_event_normalize (gtk_event_controller_get_current_event (self->controller));
  const bool is_zoom_key = keyval == GDK_KEY_plus || keyval == GDK_KEY_minus || keyval == GDK_KEY_0;

  if (modifiers & ((is_zoom_key ? 0 : GDK_CONTROL_MASK) | GDK_ALT_MASK | GDK_SUPER_MASK) ||
      focus_needs_key (self->window, keyval, modifiers))
    return FALSE;
  return self->handler (self->window, keyval);
}

/* Runs in the bubble phase, so only for a key that the field's input method did not consume. */
static gboolean
on_unconsumed_key (KeyRouter *self, guint keyval)
{
  return keyval == GDK_KEY_Escape && is_text_field (gtk_window_get_focus (self->window)) &&
         self->handler (self->window, keyval);
}

void
gw_route_keys (GtkWindow *window, GwKeyHandler handler)
{
  GtkEventController *controller = gtk_event_controller_key_new ();
  GtkEventController *bubble_controller = gtk_event_controller_key_new ();
  KeyRouter *self = g_new (KeyRouter, 1);

  *self = (KeyRouter){ window, handler, controller };
  g_object_set_data_full (G_OBJECT (window), ROUTER_DATA_KEY, self, g_free);
  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (controller, "key-pressed", G_CALLBACK (on_key_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (window), controller);
  g_signal_connect_swapped (bubble_controller, "key-pressed", G_CALLBACK (on_unconsumed_key), self);
  gtk_widget_add_controller (GTK_WIDGET (window), bubble_controller);
}

guint
gw_get_routed_us_keyval (GtkWidget *widget)
{
  const KeyRouter *self =
    g_object_get_data (G_OBJECT (gtk_widget_get_root (widget)), ROUTER_DATA_KEY);
  GdkEvent *event = gtk_event_controller_get_current_event (self->controller);

  return event != nullptr ? gw_key_event_get_us_keyval (event) : GDK_KEY_VoidSymbol;
}
