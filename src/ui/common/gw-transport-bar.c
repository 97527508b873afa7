#include "ui/common/gw-transport-bar.h"

#include "ui/common/gw-widget-utils.h"

#include <glib/gi18n.h>
#include <math.h>

struct _GwTransportBar {
  GtkBox parent_instance;

  GtkWidget *back;
  GtkWidget *step;
  GtkWidget *play;
  GtkStack *play_stack;
  GtkWidget *slider;
  GtkAdjustment *position;
  GtkWidget *labels;
  GtkLabel *label;
  GtkLabel *widest_label;
  GtkDropDown *speed;
  GtkWidget *leave_button;

  const GwSpeed *speeds;
};

G_DEFINE_FINAL_TYPE (GwTransportBar, gw_transport_bar, GTK_TYPE_BOX)

static guint command_signal;
static guint seek_signal;
static guint speed_changed_signal;

GwTransportCommand
gw_get_transport_command_for_key (guint keyval)
{
  static const struct {
    guint keyval;
    GwTransportCommand command;
  } keys[] = {
    { GDK_KEY_Page_Down, GW_TRANSPORT_STEP },
    { GDK_KEY_Right, GW_TRANSPORT_STEP },
    { GDK_KEY_Page_Up, GW_TRANSPORT_BACK },
    { GDK_KEY_Left, GW_TRANSPORT_BACK },
    { GDK_KEY_Home, GW_TRANSPORT_FIRST },
    { GDK_KEY_End, GW_TRANSPORT_LAST },
    { GDK_KEY_space, GW_TRANSPORT_PLAY_OR_PAUSE },
    { GDK_KEY_period, GW_TRANSPORT_PLAY_OR_PAUSE },
    { GDK_KEY_b, GW_TRANSPORT_PLAY_OR_PAUSE },
    { GDK_KEY_bracketleft, GW_TRANSPORT_SMALLER_STEP },
    { GDK_KEY_bracketright, GW_TRANSPORT_LARGER_STEP },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (keys); i++) {
    if (keys[i].keyval == keyval)
      return keys[i].command;
  }
  return GW_TRANSPORT_NONE;
}

static void
on_clicked (GwTransportBar *self, GtkWidget *button)
{
  const GtkWidget *buttons[] = { [GW_TRANSPORT_BACK] = self->back,
                                 [GW_TRANSPORT_STEP] = self->step,
                                 [GW_TRANSPORT_PLAY_OR_PAUSE] = self->play };

  for (GwTransportCommand command = GW_TRANSPORT_BACK; command <= GW_TRANSPORT_PLAY_OR_PAUSE;
       command++) {
    if (buttons[command] == button)
      g_signal_emit (self, command_signal, 0, command);
  }
}

static void
on_position_changed (GwTransportBar *self)
{
  g_signal_emit (self, seek_signal, 0, (guint) lround (gtk_adjustment_get_value (self->position)));
}

static void
on_speed_selected (GwTransportBar *self)
{
  g_signal_emit (self, speed_changed_signal, 0);
}

void
gw_transport_bar_set_speeds (GwTransportBar *self, const GwSpeed *speeds, uint32_t n_speeds,
                             double rate)
{
  g_autoptr (GtkStringList) labels = gtk_string_list_new (nullptr);
  guint selected = 0;

  for (uint32_t i = 0; i < n_speeds; i++) {
    gtk_string_list_append (labels, _ (speeds[i].label));
    if (speeds[i].rate == rate)
      selected = i;
  }

  self->speeds = speeds;
  g_signal_handlers_block_by_func (self->speed, on_speed_selected, self);
  gtk_drop_down_set_model (self->speed, G_LIST_MODEL (labels));
  gtk_drop_down_set_selected (self->speed, selected);
  g_signal_handlers_unblock_by_func (self->speed, on_speed_selected, self);
}

double
gw_transport_bar_get_rate (GwTransportBar *self)
{
  return self->speeds[gtk_drop_down_get_selected (self->speed)].rate;
}

void
gw_transport_bar_set_state (GwTransportBar *self, const GwTransportState *state)
{
  const char *child_name = state->is_playing ? "pause" : "play";

  gtk_widget_set_sensitive (self->back, state->can_go_back);
  gtk_widget_set_sensitive (self->step, state->can_step);
  if (!g_str_equal (child_name, gtk_stack_get_visible_child_name (self->play_stack))) {
    gtk_stack_set_visible_child_name (self->play_stack, child_name);
    gtk_accessible_update_property (GTK_ACCESSIBLE (self->play), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                    state->is_playing ? _ ("Pause") : _ ("Play"), -1);
  }
  gtk_label_set_label (self->label, state->label != nullptr ? state->label : "");
  gtk_label_set_label (self->widest_label,
                       state->widest_label != nullptr ? state->widest_label : "");

  g_signal_handlers_block_by_func (self->position, on_position_changed, self);
  gtk_adjustment_configure (self->position, state->position, 0, MAX (state->length, 1), 1, 1, 0);
  g_signal_handlers_unblock_by_func (self->position, on_position_changed, self);
}

void
gw_transport_bar_hide_timeline (GwTransportBar *self)
{
  gtk_widget_set_visible (self->slider, FALSE);
  gtk_widget_set_hexpand (self->labels, TRUE);
  gtk_widget_remove_css_class (self->step, "suggested-action");
  gtk_widget_add_css_class (self->play, "suggested-action");
}

void
gw_transport_bar_add_control (GwTransportBar *self, GtkWidget *control)
{
  gtk_widget_insert_before (control, GTK_WIDGET (self), GTK_WIDGET (self->speed));
}

void
gw_transport_bar_add_step_control (GwTransportBar *self, GtkWidget *control)
{
  gtk_widget_insert_after (control, GTK_WIDGET (self), self->step);
}

void
gw_transport_bar_set_presenting (GwTransportBar *self, bool presenting)
{
  gtk_widget_set_visible (self->leave_button, presenting);
}

static void
gw_transport_bar_class_init (GwTransportBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  command_signal = g_signal_new ("command", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0,
                                 nullptr, nullptr, nullptr, G_TYPE_NONE, 1, G_TYPE_INT);
  seek_signal = g_signal_new ("seek", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, nullptr,
                              nullptr, nullptr, G_TYPE_NONE, 1, G_TYPE_UINT);
  speed_changed_signal =
    g_signal_new ("speed-changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, nullptr,
                  nullptr, nullptr, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class, GW_TEMPLATE ("gw-transport-bar"));
  gtk_widget_class_bind_template_child (widget_class, GwTransportBar, back);
  gtk_widget_class_bind_template_child (widget_class, GwTransportBar, step);
  gtk_widget_class_bind_template_child (widget_class, GwTransportBar, play);
  gtk_widget_class_bind_template_child (widget_class, GwTransportBar, play_stack);
  gtk_widget_class_bind_template_child (widget_class, GwTransportBar, slider);
  gtk_widget_class_bind_template_child (widget_class, GwTransportBar, position);
  gtk_widget_class_bind_template_child (widget_class, GwTransportBar, labels);
  gtk_widget_class_bind_template_child (widget_class, GwTransportBar, label);
  gtk_widget_class_bind_template_child (widget_class, GwTransportBar, widest_label);
  gtk_widget_class_bind_template_child (widget_class, GwTransportBar, speed);
  gtk_widget_class_bind_template_child (widget_class, GwTransportBar, leave_button);
  gtk_widget_class_bind_template_callback (widget_class, on_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_position_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_speed_selected);
}

static void
gw_transport_bar_init (GwTransportBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
