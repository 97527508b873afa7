/* The distance and the parent that lines have written for a neighbor. The scene's state has neither
 * until a later line enqueues the neighbor. */

#include "render/gw-scene-private.h"

GwSceneWrites
gw_scene_get_writes (const GwScene *self)
{
  const GwCodeTag tag = self->position.tag;
  GwNeighborVisit neighbor;

  /* A duplicate entry changes neither its cell's number nor its arrow. */
  if ((tag != GW_CODE_SET_DISTANCE && tag != GW_CODE_SET_PARENT) || !gw_scene_has_badges (self) ||
      !gw_code_position_get_neighbor (self->position, gw_step_state_get_trace (self->state),
                                      &neighbor) ||
      neighbor.outcome == GW_MOVE_ENQUEUED_AGAIN)
    return (GwSceneWrites){};

  return (GwSceneWrites){
    .has_distance = true,
    .has_parent = tag == GW_CODE_SET_PARENT,
    .cell = neighbor.cell,
    .distance = neighbor.new_distance,
    .parent = gw_step_state_get_current (self->state).cell,
  };
}

GwCell
gw_scene_get_parent (const GwScene *self, const GwSceneWrites *writes, GwCell cell)
{
  const GwCellIndex index = gw_grid_cell_to_index (self->problem->grid, cell);

  if (writes->has_parent && gw_cell_equal (cell, writes->cell))
    return writes->parent;
  return gw_scene_get_state (self, index) != GW_CELL_UNREACHED
           ? gw_scene_get_entry (self, index).parent
           : cell;
}

void
gw_scene_paint_written_cell (const GwScene *self, cairo_t *cr)
{
  const GwSceneWrites writes = gw_scene_get_writes (self);

  if (!writes.has_distance)
    return;

  const double size = self->view.cell_size;
  const double dash = size / 10;
  const GwCellIndex index = gw_grid_cell_to_index (self->problem->grid, writes.cell);

  cairo_save (cr);
  /* The fill covers the marker of an entry that is being improved. */
  gw_scene_add_marker (self, cr, index, gw_viewport_get_center (&self->view, writes.cell), 1);
  gw_set_color (cr, self->palette->floor);
  cairo_fill_preserve (cr);
  gw_set_color (cr, gw_scene_is_from_goal (self, index) ? self->palette->frontier_from_goal
                                                        : self->palette->frontier);
  cairo_set_line_width (cr, CLAMP (size * 0.045, 1.5, 4));
  cairo_set_dash (cr, &dash, 1, 0);
  cairo_stroke (cr);
  cairo_restore (cr);
}
