#include "ui/search/gw-search-controls.h"

#include "ui/common/gw-settings.h"
#include "ui/common/gw-widget-utils.h"
#include "ui/compat/gw-announce.h"

#include <glib/gi18n.h>

static const GwSpeed speeds[] = {
  { N_ ("½ step/s"), 0.5 },
  { N_ ("1 step/s"), 1 },
  { N_ ("2 steps/s"), 2 },
  { N_ ("4 steps/s"), 4 },
  { N_ ("10 steps/s"), 10 },
  { N_ ("30 steps/s"), 30 },
  { N_ ("200 steps/s"), 200 },
  { N_ ("2,000 steps/s"), 2000 },
  { N_ ("All in 1.5 s"), GW_RATE_WHOLE_SEARCH },
};

static const char *const step_size_labels[GW_N_STEP_SIZES] = {
  /* Translators: these follow the Step button, as in "Step by line". */
  [GW_STEP_SIZE_LINE] = N_ ("by line"),
  [GW_STEP_SIZE_NEIGHBOR] = N_ ("by neighbour"),
  [GW_STEP_SIZE_DEQUEUE] = N_ ("by dequeue"),
  [GW_STEP_SIZE_LAYER] = N_ ("by layer"),
};

struct _GwSearchControls {
  AdwBin parent_instance;

  GwTransportBar *bar;
  GtkDropDown *step_size;
  GwSearchPlayer *player;
  guint tick_id;
};

G_DEFINE_FINAL_TYPE (GwSearchControls, gw_search_controls, ADW_TYPE_BIN)

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  gw_search_player_tick (GW_SEARCH_CONTROLS (widget)->player,
                         gdk_frame_clock_get_frame_time (clock));
  return G_SOURCE_CONTINUE;
}

static char *
describe_position (uint32_t step)
{
  return g_strdup_printf (_ ("Step %s"), gw_format_count (step).text);
}

static void
on_player_changed (GwSearchControls *self)
{
  const uint32_t step = gw_search_player_get_step (self->player);
  const uint32_t n_steps = gw_search_player_get_step_count (self->player);
  g_autofree char *label = describe_position (step);
  g_autofree char *widest_label = describe_position (MAX (n_steps, 99));
  const GwTransportState state = {
    .is_playing = gw_search_player_is_playing (self->player),
    .can_go_back = !gw_search_player_is_at_start (self->player),
    .can_step = !gw_search_player_is_at_end (self->player),
    .position = step,
    .length = n_steps,
    .label = label,
    .widest_label = widest_label,
  };

  gw_transport_bar_set_state (self->bar, &state);
  gtk_widget_set_visible (GTK_WIDGET (self->step_size),
                          !gw_search_player_has_fixed_step_count (self->player));
  if (gw_search_player_has_fixed_step_count (self->player))
    gtk_drop_down_set_selected (self->step_size, GW_STEP_SIZE_DEQUEUE);
  gw_widget_set_tick_enabled (GTK_WIDGET (self), &self->tick_id, on_tick, state.is_playing);
}

/* A step past a lesson's end suggests the next lesson, and a second one opens it. */
static void
step_forward (GwSearchControls *self)
{
  if (gw_search_player_is_past_end (self->player))
    gtk_widget_activate_action (GTK_WIDGET (self), "win.next-lesson", nullptr);
  else
    gw_search_player_step (self->player);
}

static void
on_step_size_selected (GwSearchControls *self)
{
  gw_search_player_set_step_size (self->player,
                                  (GwStepSize) gtk_drop_down_get_selected (self->step_size));
}

/* Selects the step size @offset entries from the current one, within the list. */
static void
change_step_size (GwSearchControls *self, int offset)
{
  const int size =
    CLAMP (gw_search_player_get_step_size (self->player) + offset, 0, GW_N_STEP_SIZES - 1);

  if (gw_search_player_has_fixed_step_count (self->player))
    return;
  gtk_drop_down_set_selected (self->step_size, (guint) size);
  gw_announce (self, _ (step_size_labels[size]));
}

bool
gw_search_controls_run_command (GwSearchControls *self, GwTransportCommand command)
{
  switch (command) {
  case GW_TRANSPORT_FIRST:
    gw_search_player_seek (self->player, 0);
    break;
  case GW_TRANSPORT_BACK:
    gw_search_player_step_back (self->player);
    break;
  case GW_TRANSPORT_STEP:
    step_forward (self);
    break;
  case GW_TRANSPORT_PLAY_OR_PAUSE:
    gw_search_player_set_playing (self->player, !gw_search_player_is_playing (self->player));
    break;
  case GW_TRANSPORT_LAST:
    gw_search_player_seek (self->player, GW_LAST_STEP);
    break;
  case GW_TRANSPORT_SMALLER_STEP:
    change_step_size (self, -1);
    break;
  case GW_TRANSPORT_LARGER_STEP:
    change_step_size (self, 1);
    break;
  case GW_TRANSPORT_NONE:
    break;
  }
  return command != GW_TRANSPORT_NONE;
}

static void
on_speed_changed (GwSearchControls *self)
{
  gw_search_player_set_rate (self->player, gw_transport_bar_get_rate (self->bar));
}

static void
save_speed (GwSearchControls *self)
{
  g_settings_set_double (gw_settings_get (), "search-speed", gw_transport_bar_get_rate (self->bar));
}

/* Pause when the tab is hidden. */
static void
on_unmap (GwSearchControls *self)
{
  if (gw_search_player_is_playing (self->player))
    gw_search_player_set_playing (self->player, false);
}

static void
run_to_selection (GwSearchControls *self)
{
  GwSearchViewModel *view_model = gw_search_player_get_view_model (self->player, 0);
  const GwHighlight *selection = gw_search_view_model_get_selection (view_model);

  if (selection != nullptr)
    gw_search_view_model_request_run (view_model, selection->cell);
}

/* Inserts the action group before the parent is rooted. In GTK 4.8, its descendants would not
 * find a group that is inserted later. */
static void
on_parent_changed (GwSearchControls *self)
{
  GtkWidget *parent = gtk_widget_get_parent (GTK_WIDGET (self));

  if (parent == nullptr)
    return;

  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();
  g_autoptr (GSimpleAction) action = g_simple_action_new ("run-to-selection", nullptr);

  g_signal_connect_object (action, "activate", G_CALLBACK (run_to_selection), self,
                           G_CONNECT_SWAPPED);
  g_action_map_add_action (G_ACTION_MAP (group), G_ACTION (action));
  gtk_widget_insert_action_group (parent, "player", G_ACTION_GROUP (group));
}

void
gw_search_controls_set_player (GwSearchControls *self, GwSearchPlayer *player)
{
  g_return_if_fail (self->player == nullptr);

  self->player = g_object_ref (player);
  g_signal_connect_object (player, "changed", G_CALLBACK (on_player_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->bar, "command", G_CALLBACK (gw_search_controls_run_command), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->bar, "seek", G_CALLBACK (gw_search_player_seek), player,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->bar, "speed-changed", G_CALLBACK (on_speed_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->bar, "speed-changed", G_CALLBACK (save_speed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self, "unmap", G_CALLBACK (on_unmap), self, G_CONNECT_SWAPPED);
  gtk_drop_down_set_selected (self->step_size, gw_search_player_get_step_size (player));
  g_signal_connect_object (self->step_size, "notify::selected", G_CALLBACK (on_step_size_selected),
                           self, G_CONNECT_SWAPPED);
  on_speed_changed (self);
  on_player_changed (self);
}

void
gw_search_controls_set_presenting (GwSearchControls *self, bool presenting)
{
  gw_search_player_set_pause_at_notes (self->player, presenting);
  gw_transport_bar_set_presenting (self->bar, presenting);
}

static void
dispose (GObject *object)
{
  g_clear_object (&GW_SEARCH_CONTROLS (object)->player);
  G_OBJECT_CLASS (gw_search_controls_parent_class)->dispose (object);
}

static void
gw_search_controls_class_init (GwSearchControlsClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = dispose;
}

static GtkDropDown *
create_step_size_selector (void)
{
  const char *labels[GW_N_STEP_SIZES + 1] = {};

  for (int size = 0; size < GW_N_STEP_SIZES; size++)
    labels[size] = _ (step_size_labels[size]);

  GtkWidget *selector = gtk_drop_down_new_from_strings (labels);

  gtk_widget_add_css_class (selector, "step-size");
  gtk_widget_set_tooltip_text (selector, _ ("How far Step, Back and Play move ([ and ])"));
  gtk_accessible_update_property (GTK_ACCESSIBLE (selector), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Step Size"), -1);
  return GTK_DROP_DOWN (selector);
}

static void
gw_search_controls_init (GwSearchControls *self)
{
  self->bar = g_object_new (GW_TYPE_TRANSPORT_BAR, nullptr);
  gw_transport_bar_set_speeds (self->bar, speeds, G_N_ELEMENTS (speeds),
                               g_settings_get_double (gw_settings_get (), "search-speed"));
  self->step_size = create_step_size_selector ();
  gw_transport_bar_add_step_control (self->bar, GTK_WIDGET (self->step_size));
  g_signal_connect (self, "notify::parent", G_CALLBACK (on_parent_changed), nullptr);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->bar));
}
