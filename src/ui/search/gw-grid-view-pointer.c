/* Input of GwGridView from the mouse or from one finger. */

#include "ui/common/gw-widget-utils.h"
#include "ui/search/gw-grid-view-private.h"

#include <math.h>

/* A freehand stroke that runs along a row or a column leaves it only when the pointer is this
 * fraction of a cell beyond it, so that an unsteady hand draws a straight wall. */
constexpr double TURN_HYSTERESIS = 0.25;
constexpr double MAX_TURN_HYSTERESIS_PIXELS = 8.0;

/* A stroke runs along a row or a column once it advances this near its center line, in cells. */
constexpr double MAX_LOCK_DISTANCE = 0.3;

static void
update_hover (GwGridView *self, GwPoint point)
{
  GwCell cell;
  const bool is_on_grid = gw_grid_view_find_cell (self, point, &cell);

  gw_search_view_model_set_hover_cell (self->view_model, is_on_grid ? &cell : nullptr);
}

static void
on_motion (GwGridView *self, double x, double y)
{
  /* GTK repeats the last motion event after each layout; that must not change the hover. */
  if (x == self->pointer.x && y == self->pointer.y)
    return;
  self->has_pointer = true;
  self->pointer = (GwPoint){ x, y };
  if (self->button == 0)
    update_hover (self, self->pointer);
  gw_grid_view_update_feedback (self);
}

static void
on_leave (GwGridView *self)
{
  self->has_pointer = false;
  if (self->view_model == nullptr)
    return;
  gw_search_view_model_set_hover_cell (self->view_model, nullptr);
  gw_grid_view_update_feedback (self);
}

/* Begins a resize if @point is on a handle, and otherwise the gesture of the tool. */
static void
begin_edit (GwGridView *self, GwPoint point)
{
  const GwViewport view = gw_grid_view_get_viewport (self);
  const GwHandle handle = gw_find_resize_handle (&view, point, self->touch_state != GW_TOUCH_NONE);

  gw_search_view_model_set_hover_cell (self->view_model, nullptr);
  if (handle != GW_HANDLE_NONE && self->button == GDK_BUTTON_PRIMARY) {
    const GwGrid *grid = gw_document_get_problem (gw_editor_get_document (self->editor))->grid;

    self->dragged_handle = handle;
    self->resize_start_view = view;
    gw_editor_resize (self->editor, grid->row_count, grid->column_count);
  } else if (gw_grid_view_find_cell (self, point, &self->drag_cell)) {
    self->is_row_locked = true;
    self->is_column_locked = true;
    gw_editor_press (self->editor, self->drag_cell, self->button == GDK_BUTTON_SECONDARY);
  } else {
    gw_editor_deselect (self->editor);
  }
}

/* Moves the dragged edge by @offset pixels from the press, but not past the first visible cell. */
static void
drag_handle (GwGridView *self, GwPoint offset)
{
  const GwViewport *view = &self->resize_start_view;
  int32_t row_count = view->row_count;
  int32_t column_count = view->column_count;

  if (self->dragged_handle == GW_HANDLE_RIGHT)
    column_count += (int32_t) lround (offset.x / view->cell_size);
  else
    row_count += (int32_t) lround (offset.y / view->cell_size);
  gw_editor_resize (self->editor, MAX (row_count, view->first.row + 1),
                    MAX (column_count, view->first.column + 1));
}

/* Returns the row or column at @position, in cells, or @previous if it is within @hysteresis. */
static int32_t
apply_hysteresis (int32_t previous, double position, double hysteresis)
{
  return fabs (position - (previous + 0.5)) <= 0.5 + hysteresis ? previous
                                                                : (int32_t) floor (position);
}

static void
drag_tool_to (GwGridView *self, GwPoint point, bool is_constrained)
{
  const GwViewport view = gw_grid_view_get_viewport (self);
  const double hysteresis = gw_editor_get_gesture (self->editor) == GW_GESTURE_STROKE
                              ? MIN (TURN_HYSTERESIS, MAX_TURN_HYSTERESIS_PIXELS / view.cell_size)
                              : 0;
  const GwPoint position = gw_viewport_convert_to_cell_units (&view, point);
  const GwCell previous = self->drag_cell;
  const GwCell cell = {
    apply_hysteresis (previous.row, position.y, self->is_row_locked ? hysteresis : 0),
    apply_hysteresis (previous.column, position.x, self->is_column_locked ? hysteresis : 0),
  };

  if (!gw_cell_equal (cell, previous)) {
    self->is_row_locked =
      cell.row == previous.row &&
      (self->is_row_locked || fabs (position.y - (cell.row + 0.5)) < MAX_LOCK_DISTANCE);
    self->is_column_locked =
      cell.column == previous.column &&
      (self->is_column_locked || fabs (position.x - (cell.column + 0.5)) < MAX_LOCK_DISTANCE);
  }
  self->drag_cell = cell;
  gw_editor_drag (self->editor, cell, is_constrained);
}

/* GTK merges the motion events of one frame into @event. A freehand stroke follows each of them,
 * so that a slow frame does not cut a corner. */
static void
drag_tool (GwGridView *self, GdkEvent *event)
{
  const bool is_constrained = gdk_event_get_modifier_state (event) & GDK_SHIFT_MASK;
  g_autofree GdkTimeCoord *history = nullptr;
  guint history_length = 0;
  GwPoint position; /* In the coordinates of the surface, as the history is. */

  if (gw_editor_get_gesture (self->editor) == GW_GESTURE_STROKE && !is_constrained &&
      gdk_event_get_event_type (event) == GDK_MOTION_NOTIFY &&
      gdk_event_get_position (event, &position.x, &position.y))
    history = gdk_event_get_history (event, &history_length);
  for (guint i = 0; i < history_length; i++) {
    const GwPoint point = { self->pointer.x + history[i].axes[GDK_AXIS_X] - position.x,
                            self->pointer.y + history[i].axes[GDK_AXIS_Y] - position.y };

    if (history[i].flags & GDK_AXIS_FLAG_X && history[i].flags & GDK_AXIS_FLAG_Y)
      drag_tool_to (self, point, false);
  }
  drag_tool_to (self, self->pointer, is_constrained);
}

static void
handle_press (GwGridView *self, GwPoint point)
{
  if (gw_grid_view_can_edit (self)) {
    begin_edit (self, point);
    return;
  }
  update_hover (self, point);
  if (self->button == GDK_BUTTON_PRIMARY)
    gw_grid_view_activate_hovered_cell (self);
}

static void
request_run (GwGridView *self, GwPoint point)
{
  GwCell cell;

  if (gw_grid_view_find_cell (self, point, &cell))
    gw_search_view_model_request_run (self->view_model, cell);
}

static void
on_drag_begin (GwGridView *self, double x, double y, GtkGestureSingle *gesture)
{
  const GdkEventType event_type = gw_get_current_event_type (gesture);
  const GdkModifierType modifiers =
    gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (gesture));

  gtk_widget_grab_focus (GTK_WIDGET (self));
  self->button = gtk_gesture_single_get_current_button (gesture);
  self->pointer = (GwPoint){ x, y };
  self->drag_offset = (GwPoint){ 0, 0 };
  self->has_cursor = false;
  self->is_stroking = false;

  if (modifiers & GDK_CONTROL_MASK && self->button == GDK_BUTTON_PRIMARY && self->mask == nullptr) {
    self->touch_state = GW_TOUCH_IGNORED; /* The rest of the drag must not paint. */
    request_run (self, (GwPoint){ x, y });
    return;
  }

  /* GTK also begins a drag for the remaining finger when the other finger of a pinch is lifted. */
  if (event_type == GDK_TOUCH_BEGIN)
    self->touch_state = GW_TOUCH_PENDING;
  else if (event_type != GDK_BUTTON_PRESS)
    self->touch_state = GW_TOUCH_IGNORED;
  else if (self->button != GDK_BUTTON_MIDDLE)
    handle_press (self, (GwPoint){ x, y });
}

static void
on_drag_update (GwGridView *self, double dx, double dy, GtkGestureDrag *gesture)
{
  const GwViewport view = gw_grid_view_get_viewport (self);
  GdkEvent *event = gtk_event_controller_get_current_event (GTK_EVENT_CONTROLLER (gesture));
  GwPoint start;

  if (event == nullptr || (dx == self->drag_offset.x && dy == self->drag_offset.y) ||
      self->touch_state == GW_TOUCH_IGNORED)
    return;

  gtk_gesture_drag_get_start_point (gesture, &start.x, &start.y);
  if (self->touch_state == GW_TOUCH_PENDING) {
    if (!gtk_drag_check_threshold (GTK_WIDGET (self), 0, 0, (int) dx, (int) dy))
      return;
    self->touch_state = GW_TOUCH_DRAGGING;
    /* A stroke can be reverted, but a practice answer cannot, so only a tap chooses a cell. */
    if (gw_grid_view_can_edit (self))
      begin_edit (self, start);
  }

  self->pointer = (GwPoint){ start.x + dx, start.y + dy };
  if (self->button == GDK_BUTTON_MIDDLE || !gw_grid_view_can_edit (self))
    gw_grid_view_set_camera (
      self, gw_viewport_pan (&view, dx - self->drag_offset.x, dy - self->drag_offset.y));
  else if (self->dragged_handle != GW_HANDLE_NONE)
    drag_handle (self, (GwPoint){ dx, dy });
  else
    drag_tool (self, event);
  self->drag_offset = (GwPoint){ dx, dy };
}

static void
on_drag_end (GwGridView *self, double dx, double dy, GtkGestureDrag *gesture)
{
  /* A touch drag also ends when a second finger lands, or the system cancels the sequence. */
  const bool is_cancelled =
    self->touch_state != GW_TOUCH_NONE && gw_get_current_event_type (gesture) != GDK_TOUCH_END;
  GwPoint start;

  if (!is_cancelled) {
    on_drag_update (self, dx, dy, gesture);
    gtk_gesture_drag_get_start_point (gesture, &start.x, &start.y);
    if (self->touch_state == GW_TOUCH_PENDING)
      handle_press (self, start);
  }
  self->button = 0;
  self->has_pointer &= self->touch_state == GW_TOUCH_NONE;
  self->touch_state = GW_TOUCH_NONE;
  if (self->editor != nullptr && is_cancelled)
    gw_editor_cancel (self->editor);
  else if (self->editor != nullptr)
    gw_editor_release (self->editor);
  gw_grid_view_update_feedback (self);
}

/* After a layout, GTK synthesizes a motion event without a time. It has the mouse's present
 * position and buttons, which may be ahead of the queued events, so it would divert a drag or end
 * it early. */
static gboolean
filter_synthesized_motion (GwGridView *self, GdkEvent *event)
{
  return self->button != 0 && gdk_event_get_event_type (event) == GDK_MOTION_NOTIFY &&
         gdk_event_get_time (event) == GDK_CURRENT_TIME;
}

void
gw_grid_view_add_pointer_controllers (GwGridView *self)
{
  gpointer motion = gw_widget_add_controller_handler (self, gtk_event_controller_motion_new (),
                                                      "motion", G_CALLBACK (on_motion));
  gpointer drag = gw_widget_add_controller_handler (self, gtk_gesture_drag_new (), "drag-begin",
                                                    G_CALLBACK (on_drag_begin));
  gpointer filter = gw_widget_add_controller_handler (
    self, gtk_event_controller_legacy_new (), "event", G_CALLBACK (filter_synthesized_motion));

  gtk_event_controller_set_propagation_phase (filter, GTK_PHASE_CAPTURE);
  gtk_gesture_single_set_button (drag, 0);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), self);
}
