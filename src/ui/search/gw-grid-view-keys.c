/* Keyboard input of GwGridView: the cell cursor, editing, zooming and panning. */

#include "describe/gw-cell-description.h"
#include "ui/common/gw-keyval.h"
#include "ui/common/gw-widget-utils.h"
#include "ui/compat/gw-announce.h"
#include "ui/search/gw-grid-view-private.h"

#include <glib/gi18n.h>

constexpr double KEY_ZOOM_FACTOR = 1.5;
constexpr double KEY_PAN_FRACTION = 0.25; /* Of the content area, per key press. */

static bool
has_gesture (GwGridView *self)
{
  return self->editor != nullptr && gw_editor_get_gesture (self->editor) != GW_GESTURE_NONE;
}

static bool
has_selection (GwGridView *self)
{
  return self->editor != nullptr && gw_editor_get_selection (self->editor, nullptr);
}

/* Returns a new description of the shape in progress or the selection, or nullptr. */
static char *
describe_edit (GwGridView *self)
{
  const GwCoordinateSystem coordinates = gw_search_view_model_get_coordinates (self->view_model);
  GwCellRect rect;

  if (self->editor == nullptr)
    return nullptr;
  if (gw_editor_get_shape_bounds (self->editor, &rect))
    /* Translators: "Drawing 3 × 4 from (0, 1)". */
    return g_strdup_printf (_ ("Drawing %d × %d from %s"), rect.row_count, rect.column_count,
                            gw_format_cell (rect.origin, coordinates).text);
  if (gw_editor_get_selection (self->editor, &rect))
    return g_strdup_printf (_ ("Selected %d × %d from %s"), rect.row_count, rect.column_count,
                            gw_format_cell (rect.origin, coordinates).text);
  return nullptr;
}

static void
announce_cursor (GwGridView *self)
{
  const bool is_masked = self->mask != nullptr && gw_scene_mask_contains (self->mask, self->cursor);
  g_autofree char *description = gw_describe_cell (
    gw_search_view_model_get_problem (self->view_model),
    is_masked ? self->mask->before : gw_search_view_model_get_step_state (self->view_model),
    self->cursor, gw_search_view_model_get_coordinates (self->view_model), self->mask == nullptr);
  g_autofree char *edit_description = describe_edit (self);
  g_autofree char *text = g_strjoin ("\n", description, edit_description, nullptr);

  gw_announce (self, text);
}

static void
move_cursor (GwGridView *self, GwCell cell)
{
  const GwViewport view = gw_grid_view_get_viewport (self);

  if (gw_grid_contains (gw_search_view_model_get_problem (self->view_model)->grid, cell)) {
    self->has_cursor = true;
    self->cursor = cell;
    gw_search_view_model_set_hover_cell (self->view_model, &cell);
    gw_grid_view_set_camera (self, gw_viewport_reveal (&view, cell));
  }
  announce_cursor (self);
}

static void
end_stroke (GwGridView *self)
{
  if (self->is_stroking && self->editor != nullptr)
    gw_editor_release (self->editor);
  self->is_stroking = false;
}

static void
hide_cursor (GwGridView *self)
{
  if (self->has_cursor && has_gesture (self))
    gw_editor_release (self->editor);
  self->is_stroking = false;
  self->has_cursor = false;
  self->should_restore_cursor = false;
  if (self->view_model != nullptr)
    gw_search_view_model_set_hover_cell (self->view_model, nullptr);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* The cursor position is restored when the cursor is next shown. */
static void
on_focus_leave (GwGridView *self)
{
  const bool should_restore = self->has_cursor || self->should_restore_cursor;

  hide_cursor (self);
  self->should_restore_cursor = should_restore;
}

static void
show_cursor (GwGridView *self)
{
  const GwProblem *problem = gw_search_view_model_get_problem (self->view_model);
  const GwCell initial_cell = problem->n_starts > 0 ? problem->starts[0] : (GwCell){ 0, 0 };

  move_cursor (self, self->should_restore_cursor && gw_grid_contains (problem->grid, self->cursor)
                       ? self->cursor
                       : initial_cell);
}

static void
zoom_by_factor (GwGridView *self, double factor)
{
  const GwViewport view = gw_grid_view_get_viewport (self);
  const GwPoint middle = { view.content_area.x + view.content_area.width / 2,
                           view.content_area.y + view.content_area.height / 2 };

  gw_grid_view_set_camera (
    self,
    gw_viewport_zoom (&view, factor,
                      self->has_cursor ? gw_viewport_get_center (&view, self->cursor) : middle));
}

static void
pan_toward (GwGridView *self, GwDirection direction)
{
  const GwViewport view = gw_grid_view_get_viewport (self);
  const GwCell offset = gw_cell_get_neighbor ((GwCell){ 0, 0 }, direction);

  gw_grid_view_set_camera (
    self, gw_viewport_pan (&view, -offset.column * view.content_area.width * KEY_PAN_FRACTION,
                           -offset.row * view.content_area.height * KEY_PAN_FRACTION));
}

/* Moves the cursor in @direction, and continues any gesture there. */
static void
step_cursor (GwGridView *self, GwDirection direction)
{
  const GwCell next = gw_cell_get_neighbor (self->cursor, direction);

  if (has_gesture (self) &&
      gw_grid_contains (gw_search_view_model_get_problem (self->view_model)->grid, next))
    gw_editor_drag (self->editor, next, false);
  move_cursor (self, next);
}

static void
extend_stroke (GwGridView *self, GwDirection direction)
{
  if (!has_gesture (self)) {
    gw_editor_press (self->editor, self->cursor, false);
    self->is_stroking = true;
  }
  step_cursor (self, direction);
}

/* A gesture that needs a second cell stays in progress until the next Space or Enter. */
static void
use_tool_at_cursor (GwGridView *self, bool is_erasing)
{
  const GwGesture gesture = gw_editor_predict_gesture (self->editor, self->cursor, is_erasing);

  gw_editor_press (self->editor, self->cursor, is_erasing);
  if (is_erasing || gesture == GW_GESTURE_STROKE || gesture == GW_GESTURE_MOVE_ENDPOINT)
    gw_editor_release (self->editor);
  announce_cursor (self);
}

static bool
handle_cursor_key (GwGridView *self, guint keyval)
{
  /* With a selection, these keys are the accelerators of the window's Delete action. */
  const bool is_erasing =
    (keyval == GDK_KEY_Delete || keyval == GDK_KEY_BackSpace) && !has_selection (self);
  const bool is_activating = keyval == GDK_KEY_space || keyval == GDK_KEY_Return;
  GwDirection direction;

  end_stroke (self);
  if (gw_keyval_find_direction (keyval, &direction)) {
    step_cursor (self, direction);
  } else if (keyval == GDK_KEY_Escape) {
    hide_cursor (self);
  } else if (is_activating && has_gesture (self)) {
    gw_editor_release (self->editor);
    announce_cursor (self);
  } else if (gw_grid_view_can_edit (self) && (keyval == GDK_KEY_space || is_erasing)) {
    use_tool_at_cursor (self, is_erasing);
  } else if (is_activating) {
    gw_search_view_model_set_hover_cell (self->view_model, &self->cursor);
    gw_grid_view_activate_hovered_cell (self);
  } else {
    return false;
  }
  return true;
}

/* Cancels the gesture, or else clears the selection. */
static void
cancel_edit (GwGridView *self)
{
  self->is_stroking = false;
  if (has_gesture (self)) {
    gw_editor_cancel (self->editor);
    gw_announce (self, _ ("Cancelled the edit."));
  } else {
    gw_editor_deselect (self->editor);
    gw_announce (self, _ ("Nothing is selected."));
  }
}

/* Moves the right or the bottom edge of the grid by one cell in @direction. */
static void
resize_toward (GwGridView *self, GwDirection direction)
{
  GwDocument *document = gw_editor_get_document (self->editor);
  const GwGrid *grid = gw_document_get_problem (document)->grid;
  const GwCell offset = gw_cell_get_neighbor ((GwCell){ 0, 0 }, direction);
  const bool had_cursor = self->has_cursor;
  g_autofree char *text = nullptr;

  gw_editor_resize (self->editor, grid->row_count + offset.row, grid->column_count + offset.column);
  gw_editor_release (self->editor);
  grid = gw_document_get_problem (document)->grid;
  if (had_cursor)
    move_cursor (self, gw_cell_rect_clamp (gw_cell_rect_from_grid (grid), self->cursor));
  text = g_strdup_printf (_ ("Size: %d × %d"), grid->row_count, grid->column_count);
  gw_announce (self, text);
}

/* Runs to the cell at the cursor, or else to the hovered or selected cell. */
static void
request_run (GwGridView *self)
{
  const GwHighlight *highlight = gw_search_view_model_get_highlight (self->view_model);

  if (self->has_cursor)
    gw_search_view_model_request_run (self->view_model, self->cursor);
  else if (highlight != nullptr)
    gw_search_view_model_request_run (self->view_model, highlight->cell);
}

bool
gw_grid_view_handle_key (GwGridView *self, guint keyval)
{
  if (keyval == GDK_KEY_plus || keyval == GDK_KEY_minus)
    zoom_by_factor (self, keyval == GDK_KEY_plus ? KEY_ZOOM_FACTOR : 1 / KEY_ZOOM_FACTOR);
  else if (keyval == GDK_KEY_0)
    zoom_by_factor (self, 0);
  else if (keyval == GDK_KEY_r && self->mask == nullptr)
    request_run (self);
  else if (keyval == GDK_KEY_Escape && (has_gesture (self) || has_selection (self)))
    cancel_edit (self);
  else if (self->has_cursor)
    return handle_cursor_key (self, keyval);
  else if (keyval == GDK_KEY_Return && gtk_widget_is_focus (GTK_WIDGET (self)))
    show_cursor (self);
  else
    return false;
  return true;
}

/* Shift+arrow is the keyboard equivalent of dragging, and Alt+arrow of the edge handles. */
static gboolean
on_key_pressed (GwGridView *self, guint keyval, guint keycode, GdkModifierType modifiers)
{
  GwDirection direction;

  if (!gw_keyval_find_direction (gw_keyval_normalize (keyval), &direction))
    return FALSE;
  if (modifiers & GDK_ALT_MASK && self->editor != nullptr)
    resize_toward (self, direction);
  else if (!(modifiers & GDK_SHIFT_MASK))
    return FALSE;
  else if (self->has_cursor && gw_grid_view_can_edit (self))
    extend_stroke (self, direction);
  else
    pan_toward (self, direction);
  return TRUE;
}

static void
on_key_released (GwGridView *self, guint keyval)
{
  if (!gw_keyval_is_arrow (gw_keyval_normalize (keyval)))
    end_stroke (self);
}

void
gw_grid_view_add_key_controllers (GwGridView *self)
{
  gpointer keys = gw_widget_add_controller_handler (self, gtk_event_controller_key_new (),
                                                    "key-pressed", G_CALLBACK (on_key_pressed));

  g_signal_connect_swapped (keys, "key-released", G_CALLBACK (on_key_released), self);
  gw_widget_add_controller_handler (self, gtk_event_controller_focus_new (), "leave",
                                    G_CALLBACK (on_focus_leave));
}
