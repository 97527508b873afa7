/* Draws the search tree. */

#include "render/panes/gw-side-scene-private.h"
#include "render/panes/gw-side-scene-tree-geometry.h"

#include <math.h>

constexpr double HIT_MARGIN = 2; /* In pixels around a node. */

static GwNodeState
get_node_state (const GwTreeGeometry *self, uint32_t index)
{
  return gw_search_tree_get_node_state (self->scene->tree, index, self->position);
}

/* Paints a band and a label for each depth that the search has reached. */
static void
paint_rows (const GwTreeGeometry *self, cairo_t *cr)
{
  const GwSearchTree *tree = self->scene->tree;
  const GwPalette *palette = self->scene->grid_scene->palette;
  const double font_size = fmin (self->scene->font_size * 0.9, self->row_height * 0.62);
  const double inset = self->row_height * 0.07;
  uint32_t max_depth = 0;

  for (uint32_t i = 0; i < tree->node_count; i++) {
    if (get_node_state (self, i) != GW_NODE_ABSENT)
      max_depth = MAX (max_depth, tree->nodes[i].depth);
  }
  gw_use_number_font (cr, fmax (font_size, 1), PANGO_WEIGHT_NORMAL);
  for (uint32_t depth = 0; depth <= max_depth; depth++) {
    const GwRectangle row = gw_tree_geometry_get_row_area (self, depth);
    const double y = row.y + row.height / 2;

    gw_add_rounded_box (cr, (GwPoint){ row.x + row.width / 2, y }, row.width,
                        row.height - 2 * inset, fmin (8, row.height / 4));
    gw_set_color (cr, gw_color_mix (palette->background, palette->text, 0.045));
    cairo_fill (cr);
    gw_set_color (cr, palette->dim_text);
    if (font_size >= GW_MIN_LABEL_SIZE)
      gw_show_number (cr, (GwPoint){ row.x + self->gutter_width / 2 + 1, y },
                      gw_format_count (depth).text);
  }
}

/* Adds the edge from @node to its parent. An edge between strips is drawn as two halves. */
static void
add_edge (const GwTreeGeometry *self, cairo_t *cr, const GwTreeNode *node)
{
  const GwNodeBox parent =
    gw_tree_geometry_get_node_box (self, &self->scene->tree->nodes[node->parent]);
  const GwNodeBox child = gw_tree_geometry_get_node_box (self, node);

  cairo_move_to (cr, parent.center.x, parent.center.y + parent.height * 0.3);
  if (node->depth % self->rows_per_strip == 0) {
    const double half_run = (child.center.x - self->strip_stride - parent.center.x) / 2;

    cairo_line_to (cr, parent.center.x + half_run, parent.center.y + self->row_height / 2);
    cairo_move_to (cr, child.center.x - half_run, child.center.y - self->row_height / 2);
  }
  cairo_line_to (cr, child.center.x, child.center.y - child.height * 0.3);
}

static void
stroke_edges (const GwTreeGeometry *self, cairo_t *cr, GwColor color, double relative_width)
{
  const GwNodeBox root = gw_tree_geometry_get_node_box (self, self->scene->tree->nodes);

  gw_set_color (cr, color);
  cairo_set_line_width (cr, relative_width * CLAMP (root.height / 20, 1, 3));
  cairo_stroke (cr);
}

/* Paints the edges of the nullable @path in @color. */
static void
paint_path (const GwTreeGeometry *self, cairo_t *cr, const GwPath *path, GwColor color)
{
  const GwSearchTree *tree = self->scene->tree;

  if (path == nullptr)
    return;
  for (uint32_t i =
         gw_search_tree_find_path_end (tree, self->scene->grid_scene->problem->grid, path);
       i != GW_NO_NODE && tree->nodes[i].parent != GW_NO_NODE; i = tree->nodes[i].parent)
    add_edge (self, cr, &tree->nodes[i]);
  stroke_edges (self, cr, color, 2.2);
}

/* Paints the path of a bidirectional search: a branch of each side, and a dashed line for the move
 * that joins them. */
static void
paint_joined_path (const GwTreeGeometry *self, cairo_t *cr)
{
  const GwSearchTree *tree = self->scene->tree;
  const GwScene *grid_scene = self->scene->grid_scene;
  const double dash = 5;
  GwPoint branch_ends[2] = {}; /* By GwTreeNode.is_from_goal. */

  for (uint32_t i = 0; i < tree->node_count; i++) {
    const GwTreeNode *node = &tree->nodes[i];

    if (!gw_step_state_is_on_path (grid_scene->state,
                                   gw_grid_cell_to_index (grid_scene->problem->grid, node->cell)))
      continue;
    if (node->parent != GW_NO_NODE)
      add_edge (self, cr, node);
    branch_ends[node->is_from_goal] = gw_tree_geometry_get_node_box (self, node).center;
  }
  stroke_edges (self, cr, grid_scene->palette->goal, 2.2);

  /* The curve passes below the other nodes of the row. */
  const double y = fmax (branch_ends[0].y, branch_ends[1].y) + self->row_height * 0.6;

  cairo_move_to (cr, branch_ends[0].x, branch_ends[0].y);
  cairo_curve_to (cr, branch_ends[0].x, y, branch_ends[1].x, y, branch_ends[1].x, branch_ends[1].y);
  cairo_set_dash (cr, &dash, 1, 0);
  stroke_edges (self, cr, grid_scene->palette->goal, 1.6);
  cairo_set_dash (cr, nullptr, 0, 0);
}

static void
paint_edges (const GwTreeGeometry *self, cairo_t *cr)
{
  const GwSearchTree *tree = self->scene->tree;
  const GwScene *grid_scene = self->scene->grid_scene;
  const GwPalette *palette = grid_scene->palette;
  const GwPath *path = gw_step_state_get_path (grid_scene->state);

  for (uint32_t i = 0; i < tree->node_count; i++) {
    const GwNodeState state = get_node_state (self, i);

    if (state != GW_NODE_ABSENT && tree->nodes[i].parent != GW_NO_NODE) {
      add_edge (self, cr, &tree->nodes[i]);
      stroke_edges (self, cr, state == GW_NODE_REPLACED ? palette->line : palette->arrow, 1);
    }
  }
  if (path != nullptr &&
      gw_search_trace_get_traits (gw_step_state_get_trace (grid_scene->state)).goal_test ==
        GW_GOAL_TEST_ON_MEETING)
    paint_joined_path (self, cr);
  else
    paint_path (self, cr, path, palette->goal);
  paint_path (self, cr, grid_scene->highlighted_path, palette->pointer);
}

/* Adds a rounded square for @state GW_NODE_IN_FRONTIER, or else a circle, stretched to @box and
 * enlarged by @margin. */
static void
add_node_shape (cairo_t *cr, GwNodeBox box, GwNodeState state, double margin)
{
  const double radius = box.height * (state == GW_NODE_IN_FRONTIER ? 0.22 : 0.5);

  gw_add_rounded_box (cr, box.center, box.width + 2 * margin, box.height + 2 * margin,
                      radius + margin);
}

/* Adds the goal's diamond, widened to a hexagon that can hold a label. */
static void
add_goal_shape (cairo_t *cr, GwNodeBox box)
{
  cairo_move_to (cr, box.center.x - box.width * 0.54, box.center.y);
  cairo_rel_line_to (cr, box.width * 0.24, -box.height / 2);
  cairo_rel_line_to (cr, box.width * 0.6, 0);
  cairo_rel_line_to (cr, box.width * 0.24, box.height / 2);
  cairo_rel_line_to (cr, -box.width * 0.24, box.height / 2);
  cairo_rel_line_to (cr, -box.width * 0.6, 0);
  cairo_close_path (cr);
}

/* Paints the shape of @node in @box. Returns the color for its label. */
static GwColor
paint_node_shape (const GwTreeGeometry *self, cairo_t *cr, const GwTreeNode *node,
                  GwNodeState state, GwNodeBox box)
{
  const GwScene *grid_scene = self->scene->grid_scene;
  const GwPalette *palette = grid_scene->palette;
  const GwColor colors[][2] = {
    [GW_NODE_IN_FRONTIER] = { node->is_from_goal ? palette->frontier_from_goal : palette->frontier,
                              palette->on_frontier },
    [GW_NODE_CURRENT] = { palette->current, palette->on_current },
    [GW_NODE_EXPANDED] = { gw_side_scene_get_closed_color (self->scene, node), palette->text },
    [GW_NODE_REPLACED] = { palette->background, palette->dim_text },
  };
  const bool is_goal = gw_problem_is_goal (grid_scene->problem, node->cell);

  add_node_shape (cr, box, state, 0);
  gw_set_color (cr, colors[state][0]);
  cairo_fill (cr);
  if (state == GW_NODE_REPLACED ||
      (!is_goal && (node->depth > 0 || grid_scene->problem->config.finds_components)))
    return colors[state][1];

  if (is_goal)
    add_goal_shape (cr, box);
  else
    add_node_shape (cr, box, GW_NODE_EXPANDED, 0);
  gw_set_color (cr, is_goal ? palette->goal : palette->start);
  cairo_fill (cr);
  return is_goal ? palette->on_goal : palette->on_start;
}

/* The current node has a ring, a new node a thick outline, and a replaced node a dashed outline. */
static void
paint_node_outline (const GwTreeGeometry *self, cairo_t *cr, const GwTreeNode *node,
                    GwNodeState state, GwNodeBox box)
{
  const GwPalette *palette = self->scene->grid_scene->palette;
  const double line_width = CLAMP (box.height / 16, 1, 3);
  const double dash = 3;

  cairo_set_line_width (cr, line_width);
  if (state == GW_NODE_CURRENT) {
    add_node_shape (cr, box, state, line_width * 1.3);
    gw_set_color (cr, palette->current);
  } else if (state == GW_NODE_REPLACED) {
    add_node_shape (cr, box, state, -0.5);
    cairo_set_line_width (cr, 1);
    cairo_set_dash (cr, &dash, 1, 0);
    gw_set_color (cr, palette->dim_text);
  } else if (node->step == self->position.step && node->step > 0) {
    add_node_shape (cr, box, state, 0);
    gw_set_color (cr, palette->text);
  } else if (state == GW_NODE_EXPANDED) {
    add_node_shape (cr, box, state, 0);
    cairo_set_line_width (cr, 1);
    gw_set_color_with_alpha (cr, palette->arrow, 0.55);
  }
  cairo_stroke (cr);
  cairo_set_dash (cr, nullptr, 0, 0);
}

/* Paints the nodes of the highlighted cell if @is_highlighted, or else all other nodes. */
static void
paint_nodes (const GwTreeGeometry *self, cairo_t *cr, bool is_highlighted)
{
  const GwSearchTree *tree = self->scene->tree;
  const GwScene *grid_scene = self->scene->grid_scene;
  double font_size = 0;

  for (uint32_t i = 0; i < tree->node_count; i++) {
    const GwTreeNode *node = &tree->nodes[i];
    const GwNodeState state = get_node_state (self, i);

    if (state == GW_NODE_ABSENT ||
        gw_side_scene_is_highlighted (self->scene, node->cell) != is_highlighted)
      continue;

    const GwNodeBox box = gw_tree_geometry_get_node_box (self, node);
    const GwColor label_color = paint_node_shape (self, cr, node, state, box);

    paint_node_outline (self, cr, node, state, box);
    if (is_highlighted) {
      add_node_shape (cr, box, state, 2);
      gw_set_color (cr, grid_scene->palette->pointer);
      cairo_set_line_width (cr, 3);
      cairo_stroke (cr);
    }
    if (box.font_size < GW_MIN_LABEL_SIZE)
      continue;
    if (box.font_size != font_size) {
      font_size = box.font_size;
      gw_use_number_font (cr, font_size, PANGO_WEIGHT_BOLD);
    }
    gw_set_color (cr, label_color);
    gw_show_number (cr, box.center,
                    gw_format_compact_cell (node->cell, grid_scene->coordinates).text);
  }
}

void
gw_side_scene_paint_tree (const GwSideScene *self, cairo_t *cr)
{
  const GwTreeGeometry geometry = gw_tree_geometry_compute (self);

  paint_rows (&geometry, cr);
  paint_edges (&geometry, cr);
  paint_nodes (&geometry, cr, false);
  paint_nodes (&geometry, cr, true);
}

bool
gw_side_scene_find_tree_cell (const GwSideScene *self, GwPoint point, GwCell *cell)
{
  const GwTreeGeometry geometry = gw_tree_geometry_compute (self);

  for (uint32_t i = 0; i < self->tree->node_count; i++) {
    const GwTreeNode *node = &self->tree->nodes[i];
    const GwNodeBox box = gw_tree_geometry_get_node_box (&geometry, node);

    if (get_node_state (&geometry, i) != GW_NODE_ABSENT &&
        fabs (point.x - box.center.x) <= box.width / 2 + HIT_MARGIN &&
        fabs (point.y - box.center.y) <= box.height / 2 + HIT_MARGIN) {
      *cell = node->cell;
      return true;
    }
  }
  return false;
}
