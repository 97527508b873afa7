/* The selection of GwEditor. */

#include "document/gw-editor-private.h"
#include "grid/gw-problem-edit.h"

void
gw_selection_assign (GwSelection *self, GwSelection value)
{
  if (value.patch.source != nullptr)
    gw_grid_ref (value.patch.source);
  if (value.background != nullptr)
    gw_problem_ref (value.background);
  g_clear_pointer (&self->patch.source, gw_grid_unref);
  g_clear_pointer (&self->background, gw_problem_unref);
  *self = value;
}

void
gw_editor_reset_selection (GwEditor *self, GwCellRect rect)
{
  gw_selection_assign (&self->selection, (GwSelection){ .patch.target_rect = rect });
}

static GwCellRect
get_grid_rect (GwEditor *self)
{
  return gw_cell_rect_from_grid (gw_document_get_problem (self->document)->grid);
}

bool
gw_editor_get_selection (GwEditor *self, GwCellRect *rect)
{
  const GwCellRect visible_rect =
    gw_cell_rect_intersect (self->selection.patch.target_rect, get_grid_rect (self));

  if (rect != nullptr)
    *rect = visible_rect;
  return !gw_cell_rect_is_empty (visible_rect);
}

void
gw_editor_select (GwEditor *self, GwCellRect rect)
{
  gw_editor_release (self);
  self->tool = GW_TOOL_SELECT;
  gw_editor_reset_selection (self, gw_cell_rect_intersect (rect, get_grid_rect (self)));
  gw_editor_emit_changed (self);
}

void
gw_editor_deselect (GwEditor *self)
{
  gw_editor_release (self);
  gw_editor_reset_selection (self, (GwCellRect){});
  gw_editor_emit_changed (self);
}

/* Makes the selection float, unless it does already, and returns its patch. */
static GwPatch *
float_selection (GwEditor *self)
{
  GwPatch *patch = &self->selection.patch;

  if (patch->source == nullptr) {
    self->selection.background = gw_problem_ref (gw_document_get_problem (self->document));
    patch->source = gw_grid_ref (self->selection.background->grid);
    patch->source_rect = patch->target_rect;
  }
  return patch;
}

static void
preview_selection (GwEditor *self)
{
  const GwSelection *selection = &self->selection;

  gw_editor_preview (self, selection->is_pasted
                             ? gw_patch_paste (&selection->patch, selection->background)
                             : gw_patch_move (&selection->patch, selection->background));
}

void
gw_editor_move_selection (GwEditor *self, GwCell offset)
{
  const GwCell old_origin = self->selection_before_gesture.patch.target_rect.origin;
  const GwCell origin = { old_origin.row + offset.row, old_origin.column + offset.column };

  if (gw_cell_equal (origin, self->selection.patch.target_rect.origin))
    return;
  float_selection (self)->target_rect.origin = origin;
  preview_selection (self);
}

/* Releases any gesture. Returns whether there is a selection, and sets @rect (nullable) to it. */
static bool
begin_command (GwEditor *self, GwCellRect *rect)
{
  gw_editor_release (self);
  return gw_editor_get_selection (self, rect);
}

static void
end_command (GwEditor *self)
{
  gw_document_commit (self->document);
  gw_editor_emit_changed (self);
}

/* Moves @rect by the least distance at which it overlaps the grid in as many cells as possible. */
static void
shift_onto_grid (GwEditor *self, GwCellRect *rect)
{
  const GwCellRect grid_rect = get_grid_rect (self);
  const GwCell size_difference = { grid_rect.row_count - rect->row_count,
                                   grid_rect.column_count - rect->column_count };

  rect->origin = gw_cell_rect_clamp (gw_cell_rect_from_corners ((GwCell){ 0, 0 }, size_difference),
                                     rect->origin);
}

void
gw_editor_transform_selection (GwEditor *self, GwTransform transform)
{
  if (!begin_command (self, nullptr))
    return;
  gw_patch_transform (float_selection (self), transform);
  if (transform == GW_TRANSFORM_ROTATE_CLOCKWISE)
    shift_onto_grid (self, &self->selection.patch.target_rect);
  preview_selection (self);
  end_command (self);
}

void
gw_editor_fill_selection (GwEditor *self)
{
  GwCellRect rect;

  if (!begin_command (self, &rect))
    return;
  gw_editor_reset_selection (self, rect);
  gw_editor_preview (self, gw_edit_draw (gw_document_get_problem (self->document),
                                         gw_shape_from_rect (rect), self->cost));
  end_command (self);
}

void
gw_editor_delete_selection (GwEditor *self, bool removes_goals)
{
  GwProblem *problem;
  GwCellRect rect;

  if (!begin_command (self, &rect))
    return;
  problem = gw_document_get_problem (self->document);
  gw_editor_reset_selection (self, rect);
  gw_editor_preview (self, removes_goals
                             ? gw_edit_erase (problem, gw_shape_from_rect (rect))
                             : gw_edit_draw (problem, gw_shape_from_rect (rect), GW_FLOOR));
  end_command (self);
}

void
gw_editor_paste (GwEditor *self, GwGrid *source)
{
  const GwCellRect source_rect = gw_cell_rect_from_grid (source);
  GwCellRect rect;

  if (!begin_command (self, &rect))
    return;
  rect = (GwCellRect){ rect.origin, source_rect.row_count, source_rect.column_count };
  gw_selection_assign (
    &self->selection,
    (GwSelection){
      .patch = { .source = source, .source_rect = source_rect, .target_rect = rect },
      .background = gw_document_get_problem (self->document),
      .is_pasted = true,
    });
  preview_selection (self);
  end_command (self);
}
