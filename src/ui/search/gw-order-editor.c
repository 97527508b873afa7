#include "ui/search/gw-order-editor.h"

#include "describe/gw-search-strings.h"
#include "ui/common/gw-keyval.h"
#include "ui/common/gw-widget-utils.h"
#include "ui/compat/gw-announce.h"

#include <glib/gi18n.h>
#include <string.h>

struct _GwOrderEditor {
  GtkBox parent_instance;

  GtkWidget *buttons[GW_N_SIDES]; /* Indexed by direction. */
  GwSearchConfig config;          /* Only its order is used. */
  GtkWidget *dragged_button;      /* nullptr unless a drag is in progress. */
};

G_DEFINE_FINAL_TYPE (GwOrderEditor, gw_order_editor, GTK_TYPE_BOX)

static char *
describe_position (GwDirection direction, int position)
{
  const char *const names[GW_N_SIDES] = { _ ("right"), _ ("down"), _ ("left"), _ ("up") };

  /* Translators: a direction and its position in the neighbour order, such as "up, 2 of 4". */
  return g_strdup_printf (_ ("%s, %d of 4"), names[direction], position);
}

static void
arrange_buttons (GwOrderEditor *self)
{
  GtkWidget *previous = nullptr;

  for (int i = 0; i < GW_N_SIDES; i++) {
    GtkWidget *button = self->buttons[self->config.order[i]];
    g_autofree char *label = describe_position (self->config.order[i], i + 1);

    gtk_box_reorder_child_after (GTK_BOX (self), button, previous);
    gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                    -1);
    previous = button;
  }
}

void
gw_order_editor_set_order (GwOrderEditor *self, const GwDirection order[GW_N_SIDES])
{
  memcpy (self->config.order, order, sizeof self->config.order);
  arrange_buttons (self);
}

static int
find_button_index (const GwOrderEditor *self, const GtkWidget *button)
{
  int index = 0;

  while (self->buttons[self->config.order[index]] != button)
    index++;
  return index;
}

static int
find_index_at (GwOrderEditor *self, double x)
{
  const int index = (int) (x * GW_N_SIDES / gtk_widget_get_width (GTK_WIDGET (self)));

  return CLAMP (index, 0, GW_N_SIDES - 1);
}

/* Moves @button to @target_index, and shifts the buttons in between. */
static void
move_button (GwOrderEditor *self, const GtkWidget *button, int target_index)
{
  GwDirection *order = self->config.order;
  int index = find_button_index (self, button);
  const GwDirection direction = order[index];
  const int increment = target_index > index ? 1 : -1;

  for (; index != target_index; index += increment)
    order[index] = order[index + increment];
  order[index] = direction;
  arrange_buttons (self);
}

static void
commit_order (GwOrderEditor *self)
{
  g_autofree char *description = gw_describe_order (&self->config);

  gtk_widget_activate_action (GTK_WIDGET (self), "config.order", "s",
                              gw_order_get_name (self->config.order).letters);
  gw_announce (self, description);
}

static void
on_clicked (GwOrderEditor *self, GtkWidget *button)
{
  move_button (self, button, 0);
  commit_order (self);
}

static gboolean
on_key_pressed (GwOrderEditor *self, guint raw_keyval)
{
  const guint keyval = gw_keyval_normalize (raw_keyval);
  const GtkWidget *button = gtk_widget_get_focus_child (GTK_WIDGET (self));

  if (button == nullptr || (keyval != GDK_KEY_Left && keyval != GDK_KEY_Right))
    return FALSE;

  const int index = find_button_index (self, button) + (keyval == GDK_KEY_Right ? 1 : -1);

  move_button (self, button, CLAMP (index, 0, GW_N_SIDES - 1));
  commit_order (self);
  return TRUE;
}

static void
on_drag_updated (GwOrderEditor *self, double dx, double dy, GtkGestureDrag *gesture)
{
  double start_x;

  gtk_gesture_drag_get_start_point (gesture, &start_x, nullptr);
  if (self->dragged_button == nullptr) {
    if (!gtk_drag_check_threshold (GTK_WIDGET (self), 0, 0, (int) dx, (int) dy))
      return;
    /* Claiming the sequence cancels the button's click. */
    gtk_gesture_set_state (GTK_GESTURE (gesture), GTK_EVENT_SEQUENCE_CLAIMED);
    self->dragged_button = self->buttons[self->config.order[find_index_at (self, start_x)]];
    gtk_widget_add_css_class (self->dragged_button, "suggested-action");
  }
  move_button (self, self->dragged_button, find_index_at (self, start_x + dx));
}

/* The order is committed only here, so that a drag is one undo step. */
static void
on_drag_ended (GwOrderEditor *self)
{
  if (self->dragged_button == nullptr)
    return;
  gtk_widget_remove_css_class (g_steal_pointer (&self->dragged_button), "suggested-action");
  commit_order (self);
}

static void
gw_order_editor_class_init (GwOrderEditorClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "ordereditor");
}

static void
gw_order_editor_init (GwOrderEditor *self)
{
  gpointer drag = gw_widget_add_controller_handler (self, gtk_gesture_drag_new (), "drag-update",
                                                    G_CALLBACK (on_drag_updated));

  gtk_event_controller_set_propagation_phase (drag, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_ended), self);
  gw_widget_add_controller_handler (self, gtk_event_controller_key_new (), "key-pressed",
                                    G_CALLBACK (on_key_pressed));
  gtk_box_set_homogeneous (GTK_BOX (self), TRUE);
  /* find_index_at() and the arrow keys assume that index 0 is at the left. */
  gtk_widget_set_direction (GTK_WIDGET (self), GTK_TEXT_DIR_LTR);

  for (int direction = 0; direction < GW_N_SIDES; direction++) {
    GtkWidget *button = gtk_button_new ();

    gtk_button_set_child (GTK_BUTTON (button), gtk_label_new (gw_direction_get_arrow (direction)));
    gtk_widget_set_cursor_from_name (button, "grab");
    gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                    _ ("The Left and Right keys move this arrow."), -1);
    g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_clicked), self);
    gtk_box_append (GTK_BOX (self), button);
    self->buttons[direction] = button;
  }
  self->config = GW_SEARCH_CONFIG_DEFAULT;
  arrange_buttons (self);
}
