#include "snake/ui/gw-pilot-queue.h"

#include "ui/common/gw-queue-list.h"
#include "ui/common/gw-widget-utils.h"

#include <glib/gi18n.h>

struct _GwPilotQueue {
  GtkBox parent_instance;

  GwQueueList *list;
  GwSnakePlayer *player;
};

G_DEFINE_FINAL_TYPE (GwPilotQueue, gw_pilot_queue, GTK_TYPE_BOX)

static guint row_hovered_signal;

static GwFrontierEntry
get_entry (gpointer data, uint32_t row)
{
  return gw_step_state_get_frontier_entry (
    gw_snake_player_get_search_state (GW_PILOT_QUEUE (data)->player), row);
}

static void
bind_row (gpointer data, uint32_t row, GwQueueRow *widget)
{
  const GwFrontierEntry entry = get_entry (data, row);
  const GwSmallString title = gw_format_cell (entry.cell, gw_get_window_coordinates (data));
  const GwSmallString distance = gw_format_count ((uint32_t) gw_cost_to_double (entry.distance));

  gw_queue_row_show (widget, &(GwRowContent){ .marker = distance.text, .title = title.text });
}

static void
on_row_hovered (GwPilotQueue *self, int row)
{
  gw_queue_list_highlight_row (self->list, row);
  g_signal_emit (self, row_hovered_signal, 0, row);
}

void
gw_pilot_queue_show (GwPilotQueue *self, GwSnakePlayer *player)
{
  const GwStepState *search =
    player != nullptr ? gw_snake_player_get_search_state (player) : nullptr;

  self->player = player;
  /* The coordinate system is a setting of the window, so it needs a root. */
  if (search == nullptr || gtk_widget_get_root (GTK_WIDGET (self)) == nullptr) {
    gw_queue_list_set_rows (self->list, 0, nullptr, 0);
    return;
  }

  const GwAlgorithmTraits traits =
    gw_search_config_get_traits (&gw_step_state_get_problem (search)->config);

  gw_queue_list_set_chip_source (
    self->list, (GwChipSource){ get_entry, self, traits,
                                .coordinates = gw_get_window_coordinates (GTK_WIDGET (self)) });
  gw_queue_list_set_rows (self->list, gw_step_state_get_frontier_size (search), nullptr, 0);
}

static void
gw_pilot_queue_class_init (GwPilotQueueClass *klass)
{
  row_hovered_signal = g_signal_new ("row-hovered", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0,
                                     nullptr, nullptr, nullptr, G_TYPE_NONE, 1, G_TYPE_INT);
}

static void
gw_pilot_queue_init (GwPilotQueue *self)
{
  GtkLabel *title = gw_append_label (GTK_WIDGET (self), "panel-title");

  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_label_set_label (title, _ ("Queue at the end of search 1"));

  self->list = g_object_new (GW_TYPE_QUEUE_LIST, "vexpand", TRUE, nullptr);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->list), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Pilot’s queue"), -1);
  gw_queue_list_set_bind_func (self->list, bind_row, self);
  gw_queue_list_set_captions (self->list, _ ("Front"),
                              gw_frontier_get_back_caption (GW_FRONTIER_QUEUE));
  g_signal_connect_swapped (self->list, "row-hovered", G_CALLBACK (on_row_hovered), self);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->list));
}
