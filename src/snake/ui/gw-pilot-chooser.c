#include "snake/ui/gw-pilot-chooser.h"

#include "snake/render/gw-snake-strings.h"
#include "ui/common/gw-style.h"
#include "ui/common/gw-widget-utils.h"

#include <glib/gi18n.h>

static constexpr guint HUMAN_INDEX = 0;
static constexpr guint FIRST_PILOT_INDEX = 1;

struct _GwPilotChooser {
  GtkBox parent_instance;

  GtkDropDown *drop_down;
  GwSnakePlayer *player;
  bool has_walls; /* Of the board for which the rows were bound. */
};

G_DEFINE_FINAL_TYPE (GwPilotChooser, gw_pilot_chooser, GTK_TYPE_BOX)

static void
set_up_row (GwPilotChooser *self, GtkListItem *item)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  gw_append_label (box, nullptr);
  gw_append_label (box, "detail");
  gtk_list_item_set_child (item, box);
}

/* Hovering selects a row, which binds it again during GTK's crossing event. The widgets of @item
 * are the targets of that event, so this function must not replace them. */
static void
bind_row (GwPilotChooser *self, GtkListItem *item)
{
  const guint index = gtk_list_item_get_position (item);
  const GwPilotKind kind = (GwPilotKind) (index - FIRST_PILOT_INDEX);
  const bool is_available =
    index == HUMAN_INDEX || !self->has_walls || gw_pilot_kind_supports_walls (kind);
  const char *description = _ ("Needs a board without walls");
  GtkWidget *title = gtk_widget_get_first_child (gtk_list_item_get_child (item));

  if (index == HUMAN_INDEX)
    description = _ ("Steer with the arrow keys");
  else if (is_available)
    description = gw_describe_pilot_kind (kind);

  gtk_label_set_label (GTK_LABEL (title),
                       gtk_string_object_get_string (gtk_list_item_get_item (item)));
  gw_style_set_class (title, "pilot-title", is_available);
  gw_style_set_class (title, "detail", !is_available);
  gtk_label_set_label (GTK_LABEL (gtk_widget_get_next_sibling (title)), description);
  gtk_list_item_set_selectable (item, is_available);
  gtk_list_item_set_activatable (item, is_available);
}

/* A new factory makes the drop-down bind every row again. */
static void
rebind_rows (GwPilotChooser *self)
{
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();

  g_signal_connect_swapped (factory, "setup", G_CALLBACK (set_up_row), self);
  g_signal_connect_swapped (factory, "bind", G_CALLBACK (bind_row), self);
  gtk_drop_down_set_list_factory (self->drop_down, factory);
}

static guint
get_current_index (GwPilotChooser *self)
{
  const GwSnakeSession *session = gw_snake_player_get_session (self->player);

  return session->has_pilot ? FIRST_PILOT_INDEX + session->kind : HUMAN_INDEX;
}

static void
update_view (GwPilotChooser *self)
{
  const GwBoard *board = &gw_snake_player_get_session (self->player)->game.board;

  gtk_drop_down_set_selected (self->drop_down, get_current_index (self));
  if (self->has_walls != gw_board_has_walls (board)) {
    self->has_walls = gw_board_has_walls (board);
    rebind_rows (self);
  }
}

static void
on_selected (GwPilotChooser *self)
{
  const guint index = gtk_drop_down_get_selected (self->drop_down);
  const GwPilotKind kind = (GwPilotKind) (index - FIRST_PILOT_INDEX);
  const GwPilotKind current_kind = gw_snake_player_get_session (self->player)->kind;

  if (index == get_current_index (self))
    return;

  if (index == HUMAN_INDEX)
    gw_snake_player_set_pilot (self->player, false, current_kind);
  else if (kind == GW_PILOT_PROGRAM && gw_snake_player_get_program (self->player) == nullptr)
    gtk_widget_activate_action (GTK_WIDGET (self), "win.test-program", nullptr);
  else
    gw_snake_player_set_pilot (self->player, true, kind);
  update_view (self);
}

void
gw_pilot_chooser_set_player (GwPilotChooser *self, GwSnakePlayer *player)
{
  self->player = g_object_ref (player);
  update_view (self);
  g_signal_connect_object (player, "changed", G_CALLBACK (update_view), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->drop_down, "notify::selected", G_CALLBACK (on_selected), self,
                           G_CONNECT_SWAPPED);
}

static void
finalize (GObject *object)
{
  g_clear_object (&GW_PILOT_CHOOSER (object)->player);
  G_OBJECT_CLASS (gw_pilot_chooser_parent_class)->finalize (object);
}

static void
gw_pilot_chooser_class_init (GwPilotChooserClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = finalize;
}

/* GtkDropDown limits its list to 400 pixels, which would clip the last row. This removes the limit
 * from every scrolled window under @widget. */
static void
remove_height_limit (GtkWidget *widget) /* NOLINT(misc-no-recursion) */
{
  if (GTK_IS_SCROLLED_WINDOW (widget))
    gtk_scrolled_window_set_max_content_height (GTK_SCROLLED_WINDOW (widget), -1);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != nullptr;
       child = gtk_widget_get_next_sibling (child))
    remove_height_limit (child);
}

static void
gw_pilot_chooser_init (GwPilotChooser *self)
{
  GtkStringList *titles = gtk_string_list_new (nullptr);

  /* Translators: the user, in the list of who can steer the snake. */
  gtk_string_list_append (titles, _ ("You"));
  for (GwPilotKind kind = 0; kind < GW_N_PILOT_KINDS; kind++)
    gtk_string_list_append (titles, gw_pilot_kind_get_title (kind));
  self->drop_down = GTK_DROP_DOWN (gtk_drop_down_new (G_LIST_MODEL (titles), nullptr));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->drop_down), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Pilot"), -1);
  rebind_rows (self);
  remove_height_limit (GTK_WIDGET (self->drop_down));

  gtk_widget_add_css_class (GTK_WIDGET (self), "pilot-chooser");
  gtk_box_set_spacing (GTK_BOX (self), 6);
  gtk_label_set_label (gw_append_label (GTK_WIDGET (self), nullptr), _ ("Pilot"));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->drop_down));
}
