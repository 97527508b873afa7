/* The grid as a graph: a node for each floor cell, and an edge for each legal move. */

#include "render/gw-scene-private.h"

#include "grid/gw-move-set.h"

#include <math.h>

/* Smaller cells, in pixels, are drawn as cells even if the graph is selected. */
constexpr double MIN_GRAPH_CELL_SIZE = 20.0;

bool
gw_scene_is_graph (const GwScene *self)
{
  /* An underlay depicts obstacles that the edges would ignore. */
  return self->options.as_graph && self->underlay == nullptr &&
         self->view.cell_size >= MIN_GRAPH_CELL_SIZE;
}

void
gw_scene_paint_node (const GwScene *self, cairo_t *cr, GwCell cell, GwColor fill_color,
                     GwColor ring_color, double ring_width)
{
  const GwPoint center = gw_viewport_get_center (&self->view, cell);
  const double radius = gw_scene_get_node_radius (self);

  /* Two fills are faster than a fill and a stroke. */
  gw_add_circle (cr, center, radius + ring_width / 2);
  gw_set_color (cr, ring_color);
  cairo_fill (cr);
  gw_add_circle (cr, center, radius - ring_width / 2);
  gw_set_color (cr, fill_color);
  cairo_fill (cr);
}

static void
add_edge (const GwScene *self, cairo_t *cr, GwCell from, GwCell to)
{
  const GwPoint start = gw_viewport_get_center (&self->view, from);
  const GwPoint end = gw_viewport_get_center (&self->view, to);

  /* The offset aligns a thin line with the pixels. */
  cairo_move_to (cr, floor (start.x) + 0.5, floor (start.y) + 0.5);
  cairo_line_to (cr, floor (end.x) + 0.5, floor (end.y) + 0.5);
}

/* Returns the viewport of @self extended by one move, since those cells' edges may also be visible.
 */
static GwViewport
get_extended_view (const GwScene *self)
{
  const int32_t span = gw_scene_get_move_span (self);
  GwViewport view = self->view;

  view.first = (GwCell){ MAX (view.first.row - span, 0), MAX (view.first.column - span, 0) };
  view.end = (GwCell){ MIN (view.end.row + span, view.row_count),
                       MIN (view.end.column + span, view.column_count) };
  return view;
}

static void
paint_edges (const GwScene *self, cairo_t *cr)
{
  const GwGrid *grid = self->problem->grid;
  const GwMoveSet move_set = gw_move_set_create (&self->problem->config);
  const GwViewport view = get_extended_view (self);

  gw_set_color (cr, gw_scene_get_edge_color (self));
  cairo_set_line_width (cr, 1);
  GW_FOR_EACH_CELL_IN_VIEW (cell, &view) {
    const GwCellIndex index = gw_grid_cell_to_index (grid, cell);

    for (uint32_t i = 0; i < move_set.move_count && grid->costs[index] != GW_WALL; i++) {
      const GwMove *move = &move_set.moves[i];
      const GwCell neighbor = { cell.row + move->delta.row, cell.column + move->delta.column };

      /* Moves are symmetric, so only the lower index draws the edge. */
      if (gw_grid_cell_to_index (grid, neighbor) > index && gw_grid_is_open (grid, neighbor) &&
          !gw_move_cuts_corner (move, grid, index))
        add_edge (self, cr, cell, neighbor);
    }
    /* Short paths avoid cairo's superlinear cost for crossing lines. */
    cairo_stroke (cr);
  }
}

static void
paint_tree_edges (const GwScene *self, cairo_t *cr)
{
  const GwViewport view = get_extended_view (self);
  const GwSceneWrites writes = gw_scene_get_writes (self);

  gw_set_color (cr, self->palette->arrow);
  cairo_set_line_width (cr, 1 + 2 * ceil (view.cell_size / 50) / gw_scene_get_move_span (self));
  GW_FOR_EACH_CELL_IN_VIEW (cell, &view) {
    const GwCell parent = gw_scene_get_parent (self, &writes, cell);

    if (!gw_cell_equal (parent, cell)) {
      add_edge (self, cr, cell, parent);
      cairo_stroke (cr);
    }
  }
}

void
gw_scene_paint_edges (const GwScene *self, cairo_t *cr)
{
  const GwRectangle area = self->view.visible_area;

  cairo_rectangle (cr, area.x, area.y, area.width, area.height);
  gw_set_color (cr, self->palette->floor);
  cairo_fill (cr);

  /* With square caps, a horizontal or vertical edge covers whole pixels, which is fast. */
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_SQUARE);
  paint_edges (self, cr);
  paint_tree_edges (self, cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_BUTT);
}
