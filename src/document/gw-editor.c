/* The tools and gestures of GwEditor. */

#include "document/gw-editor-private.h"
#include "grid/gw-problem-edit.h"

G_DEFINE_FINAL_TYPE (GwEditor, gw_editor, G_TYPE_OBJECT)

static guint changed_signal;

void
gw_editor_emit_changed (GwEditor *self)
{
  g_signal_emit (self, changed_signal, 0);
}

void
gw_editor_preview (GwEditor *self, GwProblem *problem)
{
  self->is_previewing = true;
  gw_document_preview (self->document, problem);
  self->is_previewing = false;
}

static GwProblem *
get_problem (GwEditor *self)
{
  return gw_document_get_problem (self->document);
}

GwDocument *
gw_editor_get_document (GwEditor *self)
{
  return self->document;
}

GwTool
gw_editor_get_tool (GwEditor *self)
{
  return self->tool;
}

bool
gw_editor_allows_tool (GwEditor *self, GwTool tool)
{
  return !get_problem (self)->config.finds_components ||
         (tool != GW_TOOL_START && tool != GW_TOOL_GOAL);
}

void
gw_editor_set_tool (GwEditor *self, GwTool tool)
{
  if (tool == self->tool || !gw_editor_allows_tool (self, tool))
    return;
  gw_editor_release (self);
  gw_editor_reset_selection (self, (GwCellRect){});
  self->tool = tool;
  gw_editor_emit_changed (self);
}

uint16_t
gw_editor_get_cost (GwEditor *self)
{
  return self->cost;
}

void
gw_editor_set_cost (GwEditor *self, uint16_t cost)
{
  if (cost == self->cost)
    return;
  self->cost = cost;
  gw_editor_emit_changed (self);
}

bool
gw_editor_get_adds_starts (GwEditor *self)
{
  return self->adds_starts;
}

void
gw_editor_set_adds_starts (GwEditor *self, bool adds_starts)
{
  self->adds_starts = adds_starts;
  gw_editor_emit_changed (self);
}

GwGesture
gw_editor_get_gesture (GwEditor *self)
{
  return self->gesture;
}

bool
gw_editor_get_shape_bounds (GwEditor *self, GwCellRect *bounds)
{
  *bounds = self->bounds;
  return !gw_cell_rect_is_empty (self->bounds);
}

GwGesture
gw_editor_predict_gesture (GwEditor *self, GwCell cell, bool erases)
{
  const bool draws_shape = self->tool == GW_TOOL_LINE || self->tool == GW_TOOL_RECTANGLE ||
                           self->tool == GW_TOOL_FILLED_RECTANGLE;

  if (self->tool == GW_TOOL_INSPECT || !gw_grid_contains (get_problem (self)->grid, cell))
    return GW_GESTURE_NONE;
  if (erases || self->tool == GW_TOOL_ERASE)
    return draws_shape ? GW_GESTURE_SHAPE : GW_GESTURE_STROKE;
  if (self->tool == GW_TOOL_SELECT)
    return gw_cell_rect_contains (self->selection.patch.target_rect, cell)
             ? GW_GESTURE_MOVE_SELECTION
             : GW_GESTURE_SELECT;
  if (self->tool == GW_TOOL_START || self->tool == GW_TOOL_GOAL ||
      gw_problem_is_endpoint (get_problem (self), cell))
    return GW_GESTURE_MOVE_ENDPOINT;
  return draws_shape ? GW_GESTURE_SHAPE : GW_GESTURE_STROKE;
}

static void
set_base (GwEditor *self, GwProblem *problem)
{
  g_clear_pointer (&self->base, gw_problem_unref);
  self->base = gw_problem_ref (problem);
}

static void
begin_gesture (GwEditor *self, GwGesture gesture)
{
  self->gesture = gesture;
  set_base (self, get_problem (self));
  gw_selection_assign (&self->selection_before_gesture, self->selection);
  if (gesture != GW_GESTURE_MOVE_SELECTION)
    gw_editor_reset_selection (self, (GwCellRect){});
}

static void
end_gesture (GwEditor *self)
{
  self->gesture = GW_GESTURE_NONE;
  self->bounds = (GwCellRect){};
  self->is_constrained = false;
  self->is_toggling = false;
  g_clear_pointer (&self->base, gw_problem_unref);
  gw_selection_assign (&self->selection_before_gesture, (GwSelection){});
}

static void
preview_shape (GwEditor *self, GwShape shape)
{
  gw_editor_preview (self, self->erases ? gw_edit_erase (self->base, shape)
                                        : gw_edit_draw (self->base, shape, self->cost));
}

/* Returns the shape of @kind from the anchor to the grid's nearest cell to @cell. */
static GwShape
create_shape (GwEditor *self, GwShapeKind kind, GwCell cell, bool is_constrained)
{
  const GwShape shape = { kind, self->anchor,
                          gw_cell_rect_clamp (gw_cell_rect_from_grid (self->base->grid), cell) };

  return is_constrained ? gw_shape_constrain (shape) : shape;
}

static void
drag_shape (GwEditor *self, GwShapeKind kind, GwCell cell, bool is_constrained)
{
  const GwShape shape = create_shape (self, kind, cell, is_constrained);

  self->bounds = gw_shape_get_bounds (shape);
  preview_shape (self, shape);
}

static void
drag_stroke (GwEditor *self, GwCell cell, bool is_constrained)
{
  self->is_constrained |= is_constrained && gw_grid_contains (self->base->grid, self->anchor);
  if (self->is_constrained) {
    drag_shape (self, GW_SHAPE_LINE, cell, true);
    return;
  }
  preview_shape (self, (GwShape){ GW_SHAPE_LINE, self->anchor, cell });
  set_base (self, get_problem (self));
  self->anchor = cell;
}

static void
drag_endpoint (GwEditor *self, GwCell cell)
{
  GwProblem *problem = get_problem (self);
  const GwCell target = gw_cell_rect_clamp (gw_cell_rect_from_grid (problem->grid), cell);
  GwProblem *moved;

  if (!gw_problem_is_endpoint (problem, self->cell))
    return;
  moved = gw_edit_move_endpoint (problem, self->cell, target);
  if (moved != problem)
    self->cell = target;
  gw_editor_preview (self, moved);
}

static GwShapeKind
get_shape_kind (GwTool tool)
{
  if (tool == GW_TOOL_LINE)
    return GW_SHAPE_LINE;
  return tool == GW_TOOL_RECTANGLE ? GW_SHAPE_RECTANGLE : GW_SHAPE_FILLED_RECTANGLE;
}

void
gw_editor_drag (GwEditor *self, GwCell cell, bool is_constrained)
{
  GwShape shape;

  self->is_toggling &= gw_cell_equal (cell, self->anchor);
  switch (self->gesture) {
  case GW_GESTURE_NONE:
  case GW_GESTURE_RESIZE:
    return;
  case GW_GESTURE_STROKE:
    drag_stroke (self, cell, is_constrained);
    break;
  case GW_GESTURE_SHAPE:
    drag_shape (self, get_shape_kind (self->tool), cell, is_constrained);
    break;
  case GW_GESTURE_SELECT:
    shape = create_shape (self, GW_SHAPE_RECTANGLE, cell, is_constrained);
    gw_editor_reset_selection (self, gw_shape_get_bounds (shape));
    break;
  case GW_GESTURE_MOVE_SELECTION:
    shape = create_shape (self, GW_SHAPE_LINE, cell, is_constrained);
    gw_editor_move_selection (
      self, (GwCell){ shape.to.row - shape.from.row, shape.to.column - shape.from.column });
    break;
  case GW_GESTURE_MOVE_ENDPOINT:
    drag_endpoint (self, cell);
    break;
  }
  gw_editor_emit_changed (self);
}

/* Returns a new reference to the problem with the tool's kind of endpoint toggled at @cell. */
static GwProblem *
toggle_endpoint (GwEditor *self, GwCell cell)
{
  return self->tool == GW_TOOL_START ? gw_edit_toggle_start (get_problem (self), cell)
                                     : gw_edit_toggle_goal (get_problem (self), cell);
}

/* Chooses the endpoint that a press on @cell drags, adding one if the tool does so. */
static void
grab_endpoint (GwEditor *self, GwCell cell)
{
  const bool tool_toggles =
    self->tool == GW_TOOL_GOAL || (self->tool == GW_TOOL_START && self->adds_starts);

  self->cell = cell;
  if (gw_problem_is_endpoint (self->base, cell))
    self->is_toggling = tool_toggles;
  else if (tool_toggles)
    gw_editor_preview (self, toggle_endpoint (self, cell));
  else
    self->cell = self->base->starts[self->base->n_starts - 1];
}

void
gw_editor_press (GwEditor *self, GwCell cell, bool erases)
{
  GwGesture gesture;

  gw_editor_release (self);
  gesture = gw_editor_predict_gesture (self, cell, erases);
  if (gesture == GW_GESTURE_NONE)
    return;

  begin_gesture (self, gesture);
  self->anchor = cell;
  self->erases = erases || self->tool == GW_TOOL_ERASE;
  if (gesture == GW_GESTURE_MOVE_ENDPOINT)
    grab_endpoint (self, cell);
  else if (gesture == GW_GESTURE_STROKE && !self->erases)
    self->is_toggling = gw_grid_get_cost (self->base->grid, cell) == self->cost;
  gw_editor_drag (self, cell, false);
}

void
gw_editor_resize (GwEditor *self, int32_t row_count, int32_t column_count)
{
  row_count = CLAMP (row_count, 1, GW_GRID_MAX_SIDE);
  column_count = CLAMP (column_count, 1, GW_GRID_MAX_SIDE);
  if (self->gesture != GW_GESTURE_RESIZE) {
    gw_editor_release (self);
    begin_gesture (self, GW_GESTURE_RESIZE);
  }
  if (row_count != get_problem (self)->grid->row_count ||
      column_count != get_problem (self)->grid->column_count)
    gw_editor_preview (self, gw_edit_resize (self->base, row_count, column_count));
  gw_editor_emit_changed (self);
}

void
gw_editor_release (GwEditor *self)
{
  const GwShape pressed_cell = { GW_SHAPE_LINE, self->anchor, self->anchor };

  if (self->gesture == GW_GESTURE_NONE)
    return;
  if (self->is_toggling)
    gw_editor_preview (self, self->gesture == GW_GESTURE_STROKE
                               ? gw_edit_draw (get_problem (self), pressed_cell, GW_FLOOR)
                               : toggle_endpoint (self, self->anchor));
  end_gesture (self);
  gw_document_commit (self->document);
  gw_editor_emit_changed (self);
}

void
gw_editor_cancel (GwEditor *self)
{
  if (self->gesture == GW_GESTURE_NONE)
    return;
  gw_selection_assign (&self->selection, self->selection_before_gesture);
  end_gesture (self);
  self->is_previewing = true;
  gw_document_revert_preview (self->document);
  self->is_previewing = false;
  gw_document_commit (self->document);
  gw_editor_emit_changed (self);
}

static void
on_document_edited (GwEditor *self)
{
  if (self->is_previewing)
    return;
  if (!gw_editor_allows_tool (self, self->tool))
    self->tool = GW_TOOL_PEN;
  end_gesture (self);
  gw_editor_reset_selection (self, (GwCellRect){});
  gw_editor_emit_changed (self);
}

/* An accidental edit of a lesson would hide its notes. */
static void
on_document_replaced (GwEditor *self)
{
  const GwLesson *lesson = gw_document_get_valid_lesson (self->document);

  if (lesson != nullptr && gw_lesson_has_notes (lesson))
    self->tool = GW_TOOL_INSPECT;
  else if (self->tool == GW_TOOL_INSPECT)
    self->tool = GW_TOOL_PEN;
  on_document_edited (self);
}

static void
dispose (GObject *object)
{
  GwEditor *self = GW_EDITOR (object);

  end_gesture (self);
  gw_editor_reset_selection (self, (GwCellRect){});
  g_clear_object (&self->document);
  G_OBJECT_CLASS (gw_editor_parent_class)->dispose (object);
}

static void
gw_editor_class_init (GwEditorClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = dispose;
  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0,
                                 nullptr, nullptr, nullptr, G_TYPE_NONE, 0);
}

static void
gw_editor_init (GwEditor *self)
{
  self->tool = GW_TOOL_PEN;
  self->cost = GW_WALL;
}

GwEditor *
gw_editor_new (GwDocument *document)
{
  GwEditor *self = g_object_new (GW_TYPE_EDITOR, nullptr);

  self->document = g_object_ref (document);
  g_signal_connect_object (document, "edited", G_CALLBACK (on_document_edited), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "replaced", G_CALLBACK (on_document_replaced), self,
                           G_CONNECT_SWAPPED);
  return self;
}
