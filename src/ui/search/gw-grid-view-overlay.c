/* The feedback of GwGridView while it has an editor: the overlay and the mouse cursor. */

#include "grid/gw-problem-edit.h"
#include "ui/search/gw-grid-view-private.h"

static GwGesture
get_gesture (GwGridView *self)
{
  return self->editor != nullptr ? gw_editor_get_gesture (self->editor) : GW_GESTURE_NONE;
}

/* Returns the dragged or hovered handle. */
static GwHandle
find_active_handle (GwGridView *self)
{
  const GwViewport view = gw_grid_view_get_viewport (self);

  if (get_gesture (self) != GW_GESTURE_NONE)
    return self->dragged_handle;
  return self->has_pointer && gw_grid_view_can_edit (self)
           ? gw_find_resize_handle (&view, self->pointer, false)
           : GW_HANDLE_NONE;
}

/* Sets @cell to the cell at the cell cursor or under the pointer. Returns false if there is none.
 */
static bool
find_target_cell (GwGridView *self, GwCell *cell)
{
  const GwViewport view = gw_grid_view_get_viewport (self);

  if (self->has_cursor) {
    *cell = self->cursor;
    return true;
  }
  if (self->button != 0 && get_gesture (self) != GW_GESTURE_NONE) {
    *cell = (GwCell){ CLAMP (self->drag_cell.row, 0, view.row_count - 1),
                      CLAMP (self->drag_cell.column, 0, view.column_count - 1) };
    return self->dragged_handle == GW_HANDLE_NONE;
  }
  return self->has_pointer && gw_grid_view_find_cell (self, self->pointer, cell);
}

/* Returns the size of the shape, selection or grid that is being dragged out, or an empty one. */
static GwCellRect
get_gesture_bounds (GwEditor *editor)
{
  GwCellRect bounds;

  if (gw_editor_get_gesture (editor) == GW_GESTURE_RESIZE)
    return gw_cell_rect_from_grid (gw_document_get_problem (gw_editor_get_document (editor))->grid);
  if (gw_editor_get_gesture (editor) == GW_GESTURE_SELECT
        ? gw_editor_get_selection (editor, &bounds)
        : gw_editor_get_shape_bounds (editor, &bounds))
    return bounds;
  return (GwCellRect){};
}

GwEditOverlay
gw_grid_view_get_overlay (GwGridView *self)
{
  const GwViewport view = gw_grid_view_get_viewport (self);
  GwEditOverlay overlay = {};

  if (self->editor == nullptr)
    return overlay;
  overlay.has_handles = gw_grid_view_can_edit (self);
  overlay.active_handle = find_active_handle (self);
  overlay.has_cell = find_target_cell (self, &overlay.cell);
  overlay.coordinates = gw_search_view_model_get_coordinates (self->view_model);
  overlay.pointer = self->has_cursor ? gw_viewport_get_center (&view, self->cursor) : self->pointer;
  gw_editor_get_selection (self->editor, &overlay.selection);
  /* In Compare, only the pane that receives the gesture shows its size. */
  if (self->button != 0 || self->has_cursor)
    overlay.gesture_bounds = get_gesture_bounds (self->editor);
  return overlay;
}

/* Returns the CSS name of the mouse cursor, or nullptr for the default. */
static const char *
choose_cursor_name (GwGridView *self)
{
  const GwHandle handle = find_active_handle (self);
  GwGesture gesture = get_gesture (self);
  GwCell cell;

  if (handle != GW_HANDLE_NONE)
    return handle == GW_HANDLE_RIGHT ? "ew-resize" : "ns-resize";
  if (gesture == GW_GESTURE_MOVE_ENDPOINT)
    return "grabbing";
  if (gesture == GW_GESTURE_NONE && self->editor != nullptr &&
      gw_grid_view_find_cell (self, self->pointer, &cell))
    gesture = gw_editor_predict_gesture (self->editor, cell, false);

  switch (gesture) {
  case GW_GESTURE_STROKE:
  case GW_GESTURE_SHAPE:
    return "crosshair";
  case GW_GESTURE_SELECT:
    return "cell";
  case GW_GESTURE_MOVE_SELECTION:
    return "move";
  case GW_GESTURE_MOVE_ENDPOINT:
    return gw_problem_is_endpoint (gw_search_view_model_get_problem (self->view_model), cell)
             ? "grab"
             : "pointer";
  case GW_GESTURE_NONE:
  case GW_GESTURE_RESIZE:
    break;
  }
  return nullptr;
}

void
gw_grid_view_update_feedback (GwGridView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GdkCursor *cursor = gtk_widget_get_cursor (widget);
  const char *name = self->has_pointer ? choose_cursor_name (self) : nullptr;

  if (g_strcmp0 (name, cursor != nullptr ? gdk_cursor_get_name (cursor) : nullptr) != 0)
    gtk_widget_set_cursor_from_name (widget, name);
  if (self->editor != nullptr)
    gtk_widget_queue_draw (widget);
}
