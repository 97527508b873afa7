#include "snake/ui/gw-snake-page.h"

#include "snake/render/gw-snake-strings.h"
#include "snake/ui/gw-pilot-chooser.h"
#include "snake/ui/gw-pilot-queue.h"
#include "snake/ui/gw-race-view.h"
#include "snake/ui/gw-snake-panel.h"
#include "snake/ui/gw-snake-setup-bar.h"
#include "snake/ui/gw-snake-view.h"
#include "ui/common/gw-caption-bar.h"
#include "ui/common/gw-key-router.h"
#include "ui/common/gw-keyval.h"
#include "ui/common/gw-page.h"
#include "ui/common/gw-settings.h"
#include "ui/common/gw-transport-bar.h"
#include "ui/common/gw-widget-utils.h"

#include <glib/gi18n.h>

struct _GwSnakePage {
  GtkBox parent_instance;

  GwSnakeSetupBar *setup_bar;
  GtkToggleButton *racing;
  GtkCheckButton *include_program;
  GwPilotChooser *pilot_chooser;
  GtkWidget *game_view;
  GtkWidget *race_view;
  GwSnakeView *view;
  GwPilotQueue *queue;
  GtkWidget *result_box;
  GtkLabel *result_title;
  GtkWidget *next_pilot;
  GwCaptionBar *caption;
  GwSnakePanel *panel;
  GwTransportBar *transport;
  GtkToggleButton *show_search;
  GtkToggleButton *show_body;

  GwSnakePlayer *player;
  GwRace *race; /* Has the setup of the player's last game without walls. */
  bool is_presenting;
};

static void page_init (GwPageInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (GwSnakePage, gw_snake_page, GTK_TYPE_BOX,
                               G_IMPLEMENT_INTERFACE (GW_TYPE_PAGE, page_init))

GwSnakePage *
gw_snake_page_new (GwDocument *document)
{
  GwSnakePage *self = g_object_new (GW_TYPE_SNAKE_PAGE, nullptr);

  gw_snake_setup_bar_bind (self->setup_bar, self->player, document);
  return self;
}

GwSnakePlayer *
gw_snake_page_get_player (GwSnakePage *self)
{
  return self->player;
}

void
gw_snake_page_play_program (GwSnakePage *self, GwPreparedProgram *program)
{
  gtk_toggle_button_set_active (self->racing, FALSE);
  gw_snake_player_set_program (self->player, program);
  gw_snake_player_set_playing (self->player, true);
}

static const GwSpeed speeds[] = {
  { N_ ("1 move/s"), 1 },      { N_ ("3 moves/s"), 3 },     { N_ ("6 moves/s"), 6 },
  { N_ ("10 moves/s"), 10 },   { N_ ("15 moves/s"), 15 },   { N_ ("30 moves/s"), 30 },
  { N_ ("100 moves/s"), 100 }, { N_ ("500 moves/s"), 500 }, { N_ ("10,000 moves/s"), 1e4 },
  { N_ ("Top speed"), 1e7 },
};

static bool
is_racing (GwSnakePage *self)
{
  return gtk_toggle_button_get_active (self->racing);
}

static void
pause_all (GwSnakePage *self)
{
  gw_snake_player_set_playing (self->player, false);
  gw_race_set_playing (self->race, false);
}

static void
update_controls (GwSnakePage *self)
{
  const GwSnakeSession *session = gw_snake_player_get_session (self->player);
  const bool racing = is_racing (self);
  const GwGame *game = &session->game;
  const double speed =
    racing ? gw_race_get_speed (self->race) : gw_snake_player_get_speed (self->player);
  const GwTransportState state = {
    .is_playing =
      racing ? gw_race_is_playing (self->race) : gw_snake_player_is_playing (self->player),
    .can_go_back = !racing && game->move_count > 0,
    .can_step = racing ? !gw_race_is_over (self->race) : game->result == GW_GAME_PLAYING,
  };

  gtk_widget_set_visible (GTK_WIDGET (self->show_search), session->has_pilot && !racing);

  gw_transport_bar_set_state (self->transport, &state);
  if (speed != gw_transport_bar_get_rate (self->transport))
    gw_transport_bar_set_speeds (self->transport, speeds, G_N_ELEMENTS (speeds), speed);
}

static void
update_result (GwSnakePage *self, const GwGame *game)
{
  gtk_widget_set_visible (self->result_box, game->result != GW_GAME_PLAYING);
  if (game->result == GW_GAME_PLAYING)
    return;

  gtk_label_set_label (self->result_title, gw_game_result_get_title (game->result));
  gtk_widget_set_visible (self->next_pilot, gw_snake_player_has_next_pilot (self->player));
}

/* A race includes the pilots that do not support walls, so walls disable it. */
static void
update_race (GwSnakePage *self, const GwGame *game)
{
  const bool has_walls = gw_board_has_walls (&game->board);
  GwPreparedProgram *program = gw_snake_player_get_program (self->player);

  gtk_widget_set_visible (GTK_WIDGET (self->include_program),
                          program != nullptr && is_racing (self));
  gw_race_set_program (self->race,
                       gtk_check_button_get_active (self->include_program) ? program : nullptr);
  if (has_walls)
    gtk_toggle_button_set_active (self->racing, FALSE);
  else
    gw_race_set_setup (self->race, game->setup);
  gtk_widget_set_sensitive (GTK_WIDGET (self->racing), !has_walls);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->racing),
                               has_walls ? _ ("Needs a board without walls")
                                         : _ ("Let every pilot play this seed, side by side"));
}

static void
update_view (GwSnakePage *self)
{
  const GwSnakeSession *session = gw_snake_player_get_session (self->player);
  const bool with_search = gtk_toggle_button_get_active (self->show_search);
  const bool with_body = gtk_toggle_button_get_active (self->show_body);
  const bool with_queue = with_search && !with_body && gw_snake_player_has_bfs_pilot (self->player);
  g_autofree char *caption =
    session->route_runner.failure != nullptr
      ? g_strdup (_ ("Your program failed on this board. Press Play to run it again, or choose "
                     "another pilot."))
      : gw_describe_game (&session->game, session->plan, gw_snake_player_is_playing (self->player));

  update_race (self, &session->game);
  update_controls (self);
  update_result (self, &session->game);
  gw_caption_bar_set_text (self->caption, caption, nullptr);
  gw_snake_view_show (self->view, self->player, with_search, with_body, with_queue);
  gtk_widget_set_visible (GTK_WIDGET (self->queue), with_queue && session->plan != nullptr);
  gw_pilot_queue_show (self->queue, with_queue ? self->player : nullptr);
  gw_snake_panel_show_legend (self->panel, with_search ? session->plan : nullptr,
                              self->is_presenting);
  gw_snake_panel_show (self->panel, self->player, with_body, with_queue);
}

static void
on_racing_changed (GwSnakePage *self)
{
  pause_all (self);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
on_new_game (GwSnakePage *self)
{
  gw_snake_player_new_game (self->player);
}

static void
on_next_pilot (GwSnakePage *self)
{
  gw_snake_player_try_next_pilot (self->player);
}

/* Shows the nullable @message in the caption until the next change. */
static void
on_setup_submitted (GwSnakePage *self, const char *message)
{
  pause_all (self);
  if (message != nullptr)
    gtk_toggle_button_set_active (self->racing, FALSE);
  gtk_widget_grab_focus (GTK_WIDGET (self));
  if (message != nullptr)
    gw_caption_bar_set_text (self->caption, message, nullptr);
}

static void
on_speed_changed (GwSnakePage *self)
{
  const double speed = gw_transport_bar_get_rate (self->transport);

  if (is_racing (self))
    gw_race_set_speed (self->race, speed);
  else
    gw_snake_player_set_speed (self->player, speed);
}

static bool
run_race_command (GwSnakePage *self, GwTransportCommand command)
{
  if (command == GW_TRANSPORT_STEP) {
    gw_race_step (self->race);
  } else if (command == GW_TRANSPORT_PLAY_OR_PAUSE) {
    if (gw_race_is_over (self->race))
      gw_snake_player_new_game (self->player);
    gw_race_set_playing (self->race, !gw_race_is_playing (self->race));
  }
  return command != GW_TRANSPORT_NONE;
}

/* Returns whether @command was handled. */
static bool
run_command (GwSnakePage *self, GwTransportCommand command)
{
  if (is_racing (self))
    return run_race_command (self, command);

  if (command == GW_TRANSPORT_STEP)
    gw_snake_player_step (self->player);
  else if (command == GW_TRANSPORT_BACK)
    gw_snake_player_undo_move (self->player);
  else if (command == GW_TRANSPORT_PLAY_OR_PAUSE)
    gw_snake_player_set_playing (self->player, !gw_snake_player_is_playing (self->player));
  else
    return false;
  return true;
}

/* Maps the arrow keys, and the keys at the US positions of W, A, S and D, to @direction. Returns
 * false for any other key. */
static bool
find_steering_direction (GwSnakePage *self, guint keyval, GwDirection *direction)
{
  static const guint letters[] = { GDK_KEY_d, GDK_KEY_s, GDK_KEY_a, GDK_KEY_w };
  const guint us_keyval = gw_get_routed_us_keyval (GTK_WIDGET (self));

  for (*direction = GW_RIGHT; *direction <= GW_UP; (*direction)++) {
    if (us_keyval == letters[*direction])
      return true;
  }
  return gw_keyval_find_direction (keyval, direction);
}

static bool
handle_key (GwPage *page, guint keyval)
{
  GwSnakePage *self = GW_SNAKE_PAGE (page);
  GwDirection direction;

  /* Escape cancels the entry of a seed. */
  if (keyval == GDK_KEY_Escape &&
      GTK_IS_EDITABLE (gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)))))
    return gtk_widget_grab_focus (GTK_WIDGET (self));
  if (is_racing (self) || !find_steering_direction (self, keyval, &direction))
    return run_command (self, gw_get_transport_command_for_key (keyval));

  gw_snake_player_steer (self->player, direction);
  return true;
}

static void
set_presenting (GwPage *page, bool presenting)
{
  GwSnakePage *self = GW_SNAKE_PAGE (page);

  self->is_presenting = presenting;
  gw_transport_bar_set_presenting (self->transport, presenting);
  update_view (self);
}

static void
page_init (GwPageInterface *iface)
{
  iface->handle_key = handle_key;
  iface->set_presenting = set_presenting;
}

/* Pauses a human's game when @window becomes inactive. A pilot's game continues. */
static void
on_focus_changed (GwSnakePage *self, GParamSpec *spec, GtkWindow *window)
{
  if (!gtk_window_is_active (window) && !gw_snake_player_get_session (self->player)->has_pilot)
    gw_snake_player_set_playing (self->player, false);
}

static void
on_map (GtkWidget *page)
{
  g_signal_connect_swapped (gtk_widget_get_root (page), "notify::is-active",
                            G_CALLBACK (on_focus_changed), page);
  g_signal_connect_swapped (gtk_widget_get_root (page), "action-state-changed::coordinates",
                            G_CALLBACK (update_view), page);
  update_view (GW_SNAKE_PAGE (page));
}

static void
on_unmap (GtkWidget *page)
{
  g_signal_handlers_disconnect_by_func (gtk_widget_get_root (page), on_focus_changed, page);
  g_signal_handlers_disconnect_by_func (gtk_widget_get_root (page), update_view, page);
  pause_all (GW_SNAKE_PAGE (page));
}

static gboolean
grab_focus (GtkWidget *page)
{
  GwSnakePage *self = GW_SNAKE_PAGE (page);

  return gtk_widget_grab_focus (is_racing (self) ? self->race_view : GTK_WIDGET (self->view));
}

static void
finalize (GObject *object)
{
  g_object_unref (GW_SNAKE_PAGE (object)->player);
  g_object_unref (GW_SNAKE_PAGE (object)->race);
  G_OBJECT_CLASS (gw_snake_page_parent_class)->finalize (object);
}

static void
gw_snake_page_class_init (GwSnakePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = finalize;
  widget_class->grab_focus = grab_focus;

  g_type_ensure (GW_TYPE_CAPTION_BAR);
  g_type_ensure (GW_TYPE_PILOT_CHOOSER);
  g_type_ensure (GW_TYPE_PILOT_QUEUE);
  g_type_ensure (GW_TYPE_SNAKE_PANEL);
  g_type_ensure (GW_TYPE_SNAKE_SETUP_BAR);
  g_type_ensure (GW_TYPE_SNAKE_VIEW);
  g_type_ensure (GW_TYPE_TRANSPORT_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, GW_TEMPLATE ("gw-snake-page"));
  gtk_widget_class_bind_template_child (widget_class, GwSnakePage, racing);
  gtk_widget_class_bind_template_child (widget_class, GwSnakePage, include_program);
  gtk_widget_class_bind_template_child (widget_class, GwSnakePage, setup_bar);
  gtk_widget_class_bind_template_child (widget_class, GwSnakePage, pilot_chooser);
  gtk_widget_class_bind_template_child (widget_class, GwSnakePage, queue);
  gtk_widget_class_bind_template_child (widget_class, GwSnakePage, game_view);
  gtk_widget_class_bind_template_child (widget_class, GwSnakePage, view);
  gtk_widget_class_bind_template_child (widget_class, GwSnakePage, result_box);
  gtk_widget_class_bind_template_child (widget_class, GwSnakePage, result_title);
  gtk_widget_class_bind_template_child (widget_class, GwSnakePage, next_pilot);
  gtk_widget_class_bind_template_child (widget_class, GwSnakePage, caption);
  gtk_widget_class_bind_template_child (widget_class, GwSnakePage, panel);
  gtk_widget_class_bind_template_child (widget_class, GwSnakePage, transport);
  gtk_widget_class_bind_template_child (widget_class, GwSnakePage, show_search);
  gtk_widget_class_bind_template_child (widget_class, GwSnakePage, show_body);
  gtk_widget_class_bind_template_callback (widget_class, run_command);
  gtk_widget_class_bind_template_callback (widget_class, on_map);
  gtk_widget_class_bind_template_callback (widget_class, on_new_game);
  gtk_widget_class_bind_template_callback (widget_class, on_next_pilot);
  gtk_widget_class_bind_template_callback (widget_class, on_racing_changed);
  gtk_widget_class_bind_template_callback (widget_class, gw_snake_view_highlight_cell);
  gtk_widget_class_bind_template_callback (widget_class, on_speed_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_unmap);
  gtk_widget_class_bind_template_callback (widget_class, on_setup_submitted);
  gtk_widget_class_bind_template_callback (widget_class, pause_all);
  gtk_widget_class_bind_template_callback (widget_class, update_view);
}

static void
gw_snake_page_init (GwSnakePage *self)
{
  self->player = gw_snake_player_new (g_get_monotonic_time, g_random_int ());
  self->race =
    gw_race_new (g_get_monotonic_time, gw_snake_player_get_session (self->player)->game.setup);
  gtk_widget_init_template (GTK_WIDGET (self));
  self->race_view = gw_race_view_new (self->race);
  g_object_bind_property (self->racing, "active", self->race_view, "visible",
                          G_BINDING_SYNC_CREATE);
  gtk_box_insert_child_after (GTK_BOX (self), self->race_view, self->game_view);

  gw_pilot_chooser_set_player (self->pilot_chooser, self->player);
  gw_transport_bar_hide_timeline (self->transport);
  gw_transport_bar_add_control (self->transport, GTK_WIDGET (self->show_search));
  gw_transport_bar_add_control (self->transport, GTK_WIDGET (self->show_body));
  gw_transport_bar_set_speeds (self->transport, speeds, G_N_ELEMENTS (speeds),
                               gw_snake_player_get_speed (self->player));

  gw_settings_bind_variant ("best-scores", self->player);
  g_signal_connect_object (self->player, "changed", G_CALLBACK (update_view), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->race, "changed", G_CALLBACK (update_controls), self,
                           G_CONNECT_SWAPPED);
  update_view (self);
}
