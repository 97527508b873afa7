/* Pointer and keyboard input of GwQueueList. */

#include "ui/common/gw-keyval.h"
#include "ui/common/gw-queue-list-private.h"
#include "ui/common/gw-widget-utils.h"
#include "ui/compat/gw-announce.h"

static void
hover_item (GwQueueList *self, const GwQueueItem *item)
{
  g_clear_handle_id (&self->leave_idle_id, g_source_remove);
  g_signal_emit_by_name (self, "row-hovered", gw_queue_list_get_row (self, item));
}

static void
activate_item (GwQueueList *self, const GwQueueItem *item)
{
  if (item != nullptr && item->range.n_hidden > 0) {
    self->is_expanded = !self->is_scrolling;
    gtk_adjustment_configure (self->scroll, item->range.row - 1.0, 0, self->n_rows, 1, 1, 1);
    gw_queue_list_invalidate (self);
  } else {
    g_signal_emit_by_name (self, "row-clicked", gw_queue_list_get_row (self, item));
  }
}

static void
on_motion (GwQueueList *self, double x, double y)
{
  /* GTK repeats the last motion event after each layout; that must not override the keyboard's
   * hover. */
  if (!gtk_widget_has_focus (GTK_WIDGET (self)) || x != self->pointer_x || y != self->pointer_y)
    hover_item (self, gw_queue_list_find_item (self, x, y));
  self->pointer_x = x;
  self->pointer_y = y;
}

static void
on_leave (GwQueueList *self)
{
  hover_item (self, nullptr);
}

static void
on_leave_idle (gpointer self)
{
  GW_QUEUE_LIST (self)->leave_idle_id = 0;
  on_leave (self);
}

/* "leave" can be emitted during layout, when widgets must not change, so defer clearing the
 * hover. */
static void
on_pointer_leave (GwQueueList *self)
{
  if (self->leave_idle_id == 0)
    self->leave_idle_id = g_idle_add_once (on_leave_idle, self);
}

/* A touch clicks on release, because it may be the first finger of a pinch. */
static void
on_pressed (GwQueueList *self, int n_presses, double x, double y, GtkGesture *gesture)
{
  const GdkEventType event_type = gw_get_current_event_type (gesture);

  self->is_tap_pending = event_type == GDK_TOUCH_BEGIN;
  if (event_type == GDK_BUTTON_PRESS)
    activate_item (self, gw_queue_list_find_item (self, x, y));
}

static void
on_released (GwQueueList *self, int n_presses, double x, double y, GtkGesture *gesture)
{
  if (self->is_tap_pending && gw_get_current_event_type (gesture) == GDK_TOUCH_END)
    activate_item (self, gw_queue_list_find_item (self, x, y));
}

/* A second finger ends the gesture without a "released" signal. */
static void
on_gesture_ended (GwQueueList *self)
{
  self->is_tap_pending = false;
}

static gboolean
on_scroll (GwQueueList *self, double dx, double dy)
{
  if (!self->is_scrolling)
    return FALSE;
  gtk_adjustment_set_value (self->scroll, gtk_adjustment_get_value (self->scroll) + 2 * dy);
  return TRUE;
}

/* Returns the cursor's item, or nullptr if the list is empty. Rebinds the rows first, because
 * several keys can arrive within one frame. */
static const GwQueueItem *
get_cursor_item (GwQueueList *self)
{
  gw_queue_list_rebind_rows (self);
  gtk_widget_queue_resize (GTK_WIDGET (self));
  return gw_queue_list_get_item (self, self->cursor);
}

static void
hover_cursor_item (GwQueueList *self)
{
  const GwQueueItem *item;

  self->revealed_row = GW_NO_ROW;
  item = get_cursor_item (self);
  if (self->cursor < self->widgets->len) /* No widgets exist before the first frame. */
    gw_announce (self, gw_queue_row_get_accessible_label (self->widgets->pdata[self->cursor]));
  hover_item (self, item);
}

/* Moves the cursor by @distance items, scrolling while rows remain. The last item is "Show
 * fewer". */
static void
move_cursor (GwQueueList *self, int64_t distance)
{
  const int64_t last_row_item = (int64_t) self->layout.items->len - 2;
  int64_t target = self->cursor + distance;

  if (self->is_scrolling) {
    const int64_t first = (int64_t) gtk_adjustment_get_value (self->scroll);

    gtk_adjustment_set_value (self->scroll,
                              (double) (first + target - CLAMP (target, 0, last_row_item)));
    target -= (int64_t) gtk_adjustment_get_value (self->scroll) - first;
  }
  self->cursor = (uint32_t) CLAMP (target, 0, self->layout.items->len);
  hover_cursor_item (self);
}

static void
activate_cursor_item (GwQueueList *self, const GwQueueItem *item)
{
  const GwQueueItem clicked = *item;

  activate_item (self, &clicked);
  if (clicked.range.n_hidden == 0)
    return;

  /* Move the cursor to the first elided row when expanding, or to the front when collapsing. */
  get_cursor_item (self);
  self->cursor =
    self->is_scrolling ? clicked.range.row - (uint32_t) gtk_adjustment_get_value (self->scroll) : 0;
  hover_cursor_item (self);
}

bool
gw_queue_list_uses_key (guint keyval)
{
  return keyval == GDK_KEY_Up || keyval == GDK_KEY_Down || keyval == GDK_KEY_Home ||
         keyval == GDK_KEY_End || keyval == GDK_KEY_space || keyval == GDK_KEY_Return;
}

static gboolean
on_key (GwQueueList *self, guint raw_keyval)
{
  const guint keyval = gw_keyval_normalize (raw_keyval);
  const GwQueueItem *item;

  if (!gw_queue_list_uses_key (keyval))
    return FALSE;

  item = get_cursor_item (self);
  if (keyval == GDK_KEY_Up || keyval == GDK_KEY_Down)
    move_cursor (self, keyval == GDK_KEY_Down ? 1 : -1);
  else if (keyval == GDK_KEY_Home || keyval == GDK_KEY_End)
    move_cursor (self, keyval == GDK_KEY_End ? G_MAXINT32 : G_MININT32);
  else if (item != nullptr)
    activate_cursor_item (self, item);
  return TRUE;
}

void
gw_queue_list_add_controllers (GwQueueList *self)
{
  gpointer motion = gw_widget_add_controller_handler (self, gtk_event_controller_motion_new (),
                                                      "motion", G_CALLBACK (on_motion));
  gpointer focus = gw_widget_add_controller_handler (self, gtk_event_controller_focus_new (),
                                                     "enter", G_CALLBACK (hover_cursor_item));
  gpointer click_gesture = gw_widget_add_controller_handler (self, gtk_gesture_click_new (),
                                                             "pressed", G_CALLBACK (on_pressed));

  g_signal_connect_swapped (click_gesture, "released", G_CALLBACK (on_released), self);
  g_signal_connect_object (click_gesture, "end", G_CALLBACK (on_gesture_ended), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  gw_widget_add_controller_handler (
    self, gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL), "scroll",
    G_CALLBACK (on_scroll));
  gw_widget_add_controller_handler (self, gtk_event_controller_key_new (), "key-pressed",
                                    G_CALLBACK (on_key));
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_pointer_leave), self);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (on_leave), self);
}
