#include "snake/ui/gw-snake-setup-bar.h"

#include "grid/gw-problem-edit.h"
#include "snake/render/gw-snake-strings.h"
#include "ui/common/gw-widget-utils.h"
#include "ui/dialogs/gw-size-dialog.h"

#include <glib/gi18n.h>

struct _GwSnakeSetupBar {
  GtkBox parent_instance;

  GtkButton *size_button;
  GtkEditable *seed_entry;

  GwSnakePlayer *player;
  GwDocument *document;
};

G_DEFINE_FINAL_TYPE (GwSnakeSetupBar, gw_snake_setup_bar, GTK_TYPE_BOX)

static guint pause_requested_signal;
static guint submitted_signal;

static void
update_view (GwSnakeSetupBar *self)
{
  const GwGameSetup *setup = &gw_snake_player_get_session (self->player)->game.setup;
  g_autofree char *size =
    g_strdup_printf (_ ("Size: %d × %d"), setup->row_count, setup->column_count);
  g_autofree char *seed = g_strdup_printf ("%u", setup->seed);

  gtk_button_set_label (self->size_button, size);
  if (!g_str_equal (seed, gtk_editable_get_text (self->seed_entry)))
    gtk_editable_set_text (self->seed_entry, seed);
}

static void
request_pause (GwSnakeSetupBar *self)
{
  g_signal_emit (self, pause_requested_signal, 0);
}

static void
on_new_game (GwSnakeSetupBar *self)
{
  gw_snake_player_new_game (self->player);
}

static void
on_size_chosen (GtkWidget *bar, int32_t row_count, int32_t column_count)
{
  gw_snake_player_resize (GW_SNAKE_SETUP_BAR (bar)->player, row_count, column_count);
}

static void
on_size_clicked (GwSnakeSetupBar *self)
{
  const GwGameSetup *setup = &gw_snake_player_get_session (self->player)->game.setup;
  const GwSizeDialogOptions options = {
    .heading = _ ("Board Size"),
    .accept_label = _ ("New Game"),
    .row_count = setup->row_count,
    .column_count = setup->column_count,
    .min_side = GW_BOARD_MIN_SIDE,
    .max_side = GW_BOARD_MAX_SIDE,
  };

  request_pause (self);
  gw_show_size_dialog (GTK_WIDGET (self), &options, on_size_chosen);
}

static void
on_grid_clicked (GwSnakeSetupBar *self)
{
  /* A problem that finds components has no start until its objective changes. */
  g_autoptr (GwProblem) problem =
    gw_edit_set_objective (gw_document_get_problem (self->document), GW_OBJECTIVE_DISTANCES);
  const GwSnakeSession *session = gw_snake_player_get_session (self->player);
  const GwPilotKind old_kind = session->kind;
  g_autoptr (GError) error = nullptr;
  g_autofree char *message = nullptr;

  if (!gw_snake_player_set_grid (self->player, problem->grid, problem->starts[0], &error))
    message = g_strdup (error->message);
  else if (session->has_pilot && session->kind != old_kind)
    /* Translators: each %s is the name of a pilot. */
    message =
      g_strdup_printf (_ ("%s needs a board without walls, so %s is steering."),
                       gw_pilot_kind_get_title (old_kind), gw_pilot_kind_get_title (session->kind));
  g_signal_emit (self, submitted_signal, 0, message);
}

static void
on_seed_activated (GwSnakeSetupBar *self)
{
  g_autoptr (GError) error = nullptr;
  const bool is_valid =
    gw_snake_player_set_seed_text (self->player, gtk_editable_get_text (self->seed_entry), &error);

  g_signal_emit (self, submitted_signal, 0, is_valid ? nullptr : error->message);
}

void
gw_snake_setup_bar_bind (GwSnakeSetupBar *self, GwSnakePlayer *player, GwDocument *document)
{
  self->player = g_object_ref (player);
  self->document = g_object_ref (document);
  g_signal_connect_object (player, "changed", G_CALLBACK (update_view), self, G_CONNECT_SWAPPED);
  update_view (self);
}

static void
finalize (GObject *object)
{
  g_clear_object (&GW_SNAKE_SETUP_BAR (object)->player);
  g_clear_object (&GW_SNAKE_SETUP_BAR (object)->document);
  G_OBJECT_CLASS (gw_snake_setup_bar_parent_class)->finalize (object);
}

static void
gw_snake_setup_bar_class_init (GwSnakeSetupBarClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = finalize;
  pause_requested_signal =
    g_signal_new ("pause-requested", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, nullptr,
                  nullptr, nullptr, G_TYPE_NONE, 0);
  submitted_signal = g_signal_new ("submitted", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0,
                                   nullptr, nullptr, nullptr, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static GtkButton *
append_button (GwSnakeSetupBar *self, const char *label, const char *tooltip, GCallback handler)
{
  GtkButton *button = g_object_new (GTK_TYPE_BUTTON, "label", label, "tooltip-text", tooltip,
                                    "focus-on-click", FALSE, nullptr);

  g_signal_connect_swapped (button, "clicked", handler, self);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (button));
  return button;
}

static void
append_seed_entry (GwSnakeSetupBar *self)
{
  GtkLabel *label = gw_append_label (GTK_WIDGET (self), "seed-label");
  GtkEventController *focus_controller = gtk_event_controller_focus_new ();

  gtk_label_set_label (label, _ ("Seed"));
  self->seed_entry = g_object_new (GTK_TYPE_ENTRY, "width-chars", 5, "max-width-chars", 6,
                                   "input-purpose", GTK_INPUT_PURPOSE_DIGITS, "tooltip-text",
                                   _ ("Type a seed and press Enter to start its game"), nullptr);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->seed_entry), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Seed"), -1);
  g_signal_connect_swapped (self->seed_entry, "activate", G_CALLBACK (on_seed_activated), self);

  /* A move would overwrite the typed text. Leaving the entry restores the game's seed. */
  g_signal_connect_swapped (focus_controller, "enter", G_CALLBACK (request_pause), self);
  g_signal_connect_swapped (focus_controller, "leave", G_CALLBACK (update_view), self);
  gtk_widget_add_controller (GTK_WIDGET (self->seed_entry), focus_controller);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->seed_entry));
}

static void
gw_snake_setup_bar_init (GwSnakeSetupBar *self)
{
  gtk_box_set_spacing (GTK_BOX (self), 6);
  append_button (self, _ ("New Game"), nullptr, G_CALLBACK (on_new_game));
  self->size_button =
    append_button (self, "", _ ("Change the size of the board"), G_CALLBACK (on_size_clicked));
  append_button (self, _ ("My Grid"), _ ("Play on the Search tab’s grid, with its walls"),
                 G_CALLBACK (on_grid_clicked));
  append_seed_entry (self);
}
