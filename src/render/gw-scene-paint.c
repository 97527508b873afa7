/* Paints the layers of a GwScene in order. */

#include "render/gw-rulers.h"
#include "render/gw-scene-private.h"

static void
outline_cell (const GwScene *self, cairo_t *cr, GwCell cell, GwColor color)
{
  const double size = self->view.cell_size;
  const double width = CLAMP (size * 0.06, 2, 4);

  gw_add_rounded_square (cr, gw_viewport_get_center (&self->view, cell), MAX (size - width, 8),
                         MIN (size * 0.08, 4));
  gw_set_color (cr, color);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

static void
paint_highlight_and_cursor (const GwScene *self, cairo_t *cr)
{
  if (self->highlighted_cell != nullptr)
    outline_cell (self, cr, *self->highlighted_cell, self->palette->pointer);

  /* Dashes in the text color over the floor color contrast with any cell. */
  if (self->cursor != nullptr) {
    const double dash = MAX (3, self->view.cell_size / 8);

    outline_cell (self, cr, *self->cursor, self->palette->floor);
    cairo_set_dash (cr, &dash, 1, 0);
    outline_cell (self, cr, *self->cursor, self->palette->text);
    cairo_set_dash (cr, nullptr, 0, 0);
  }
}

void
gw_scene_paint (const GwScene *self, cairo_t *cr)
{
  const GwRectangle visible_area = self->view.visible_area;
  const GwRectangle content_area = self->view.content_area;

  cairo_save (cr);
  cairo_rectangle (cr, visible_area.x - 1, visible_area.y - 1, visible_area.width + 2,
                   visible_area.height + 2);
  gw_set_color (cr, self->palette->line);
  cairo_fill (cr);
  if (self->view.font_size > 0)
    gw_paint_rulers (cr, &self->view, self->coordinates, self->ruler_cell, self->palette);

  cairo_rectangle (cr, content_area.x, content_area.y, content_area.width, content_area.height);
  cairo_clip (cr);
  if (gw_scene_is_graph (self))
    gw_scene_paint_edges (self, cr);
  gw_scene_paint_cells (self, cr);
  if (self->underlay != nullptr)
    self->underlay->paint (self, cr, self->underlay->data);
  gw_scene_paint_current_path (self, cr);
  if (self->state != nullptr && self->view.cell_size >= GW_MIN_SHAPE_CELL_SIZE) {
    gw_scene_paint_frontier_markers (self, cr);
    gw_scene_paint_written_cell (self, cr);
    gw_scene_paint_corner_marks (self, cr);
    gw_scene_paint_jumps (self, cr);
    gw_scene_paint_arrows (self, cr);
  }
  gw_scene_paint_paths (self, cr);
  gw_scene_paint_endpoints (self, cr);
  gw_scene_paint_numbers (self, cr);
  paint_highlight_and_cursor (self, cr);
  gw_scene_paint_outcomes (self, cr);
  cairo_restore (cr);
}
