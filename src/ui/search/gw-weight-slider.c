#include "ui/search/gw-weight-slider.h"

#include "grid/gw-search-config.h"
#include "ui/common/gw-key-consumer.h"
#include "ui/common/gw-keyval.h"
#include "ui/common/gw-style.h"
#include "ui/common/gw-widget-utils.h"

#include <glib/gi18n.h>
#include <math.h>

/* The scale's value is the weight up to FINE_LIMIT. Above it, weights are COMPRESSION times
 * denser. */
constexpr double FINE_LIMIT = 3;
constexpr double COMPRESSION = 5;

struct _GwWeightSlider {
  GtkBox parent_instance;

  GtkRange *scale;
  GtkLabel *label;
  uint32_t weight_tenths;
  bool is_dragging;
};

/* After a click, the arrow keys and Space still control playback. */
static bool
needs_key (GwKeyConsumer *consumer, guint keyval, GdkModifierType modifiers, bool has_tab_focus)
{
  return keyval == GDK_KEY_Home || keyval == GDK_KEY_End ||
         (has_tab_focus && gw_keyval_is_arrow (keyval));
}

static void
init_key_consumer (GwKeyConsumerInterface *interface)
{
  interface->needs_key = needs_key;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (GwWeightSlider, gw_weight_slider, GTK_TYPE_BOX,
                               G_IMPLEMENT_INTERFACE (GW_TYPE_KEY_CONSUMER, init_key_consumer))

static double
convert_weight_to_value (uint32_t weight_tenths)
{
  const double weight = (double) weight_tenths / GW_WEIGHT_ONE;

  return MIN (weight, FINE_LIMIT + (weight - FINE_LIMIT) / COMPRESSION);
}

static uint32_t
convert_value_to_weight (double value)
{
  return (uint32_t) lround (GW_WEIGHT_ONE *
                            MAX (value, FINE_LIMIT + (value - FINE_LIMIT) * COMPRESSION));
}

static void
commit_weight (GwWeightSlider *self)
{
  self->is_dragging = false;
  gtk_widget_activate_action (GTK_WIDGET (self), "config.commit", nullptr);
}

static void
on_value_changed (GwWeightSlider *self)
{
  const uint32_t weight_tenths = convert_value_to_weight (gtk_range_get_value (self->scale));

  if (weight_tenths == self->weight_tenths)
    return;
  gtk_widget_activate_action (GTK_WIDGET (self), "config.preview-weight", "u", weight_tenths);
  if (!self->is_dragging)
    commit_weight (self);
}

/* An arrow key changes the weight by one tenth, in the compressed range too. */
static gboolean
on_change_value (GwWeightSlider *self, GtkScrollType scroll, double value)
{
  if (scroll != GTK_SCROLL_STEP_FORWARD && scroll != GTK_SCROLL_STEP_BACKWARD)
    return FALSE;

  const int weight_tenths =
    (int) self->weight_tenths + (scroll == GTK_SCROLL_STEP_FORWARD ? 1 : -1);

  gtk_range_set_value (
    self->scale, convert_weight_to_value ((uint32_t) CLAMP (weight_tenths, 0, GW_MAX_WEIGHT)));
  return TRUE;
}

/* GtkRange has no signal for the beginning or the end of a drag. */
static gboolean
on_event (GwWeightSlider *self, GdkEvent *event)
{
  const GdkEventType type = gdk_event_get_event_type (event);

  if (type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN)
    self->is_dragging = true;
  else if (type == GDK_BUTTON_RELEASE || type == GDK_TOUCH_END || type == GDK_TOUCH_CANCEL)
    commit_weight (self);
  return GDK_EVENT_PROPAGATE;
}

void
gw_weight_slider_set_weight (GwWeightSlider *self, uint32_t weight_tenths, bool is_admissible)
{
  const GwWeightString weight = gw_weight_format (weight_tenths);
  g_autofree char *text = g_strconcat ("× ", weight.text, nullptr);

  self->weight_tenths = weight_tenths;
  gtk_range_set_value (self->scale, convert_weight_to_value (weight_tenths));
  gtk_label_set_label (self->label, text);
  gw_style_set_class (GTK_WIDGET (self->label), "warning", !is_admissible);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->scale), GTK_ACCESSIBLE_PROPERTY_VALUE_TEXT,
                                  weight.text, -1);
}

static void
gw_weight_slider_class_init (GwWeightSliderClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "weightslider");
}

static void
gw_weight_slider_init (GwWeightSlider *self)
{
  GtkWidget *scale = gtk_scale_new_with_range (GTK_ORIENTATION_HORIZONTAL, 0,
                                               convert_weight_to_value (GW_MAX_WEIGHT), 0.1);

  self->label = gw_append_label (GTK_WIDGET (self), "numeric");
  gtk_label_set_width_chars (self->label, 4);
  self->scale = GTK_RANGE (scale);
  g_object_set (scale, "round-digits", -1, "tooltip-text", _ ("Weight of the heuristic"), nullptr);
  gtk_accessible_update_property (GTK_ACCESSIBLE (scale), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Weight of the heuristic"), -1);
  g_signal_connect_swapped (scale, "value-changed", G_CALLBACK (on_value_changed), self);
  g_signal_connect_swapped (scale, "change-value", G_CALLBACK (on_change_value), self);
  gtk_event_controller_set_propagation_phase (
    gw_widget_add_controller_handler (self, gtk_event_controller_legacy_new (), "event",
                                      G_CALLBACK (on_event)),
    GTK_PHASE_CAPTURE);
  gtk_box_append (GTK_BOX (self), scale);
}
