/* Fits the layout of a GwSearchTree to an area, independently of the step. A tree that is too deep
 * continues in further strips to the right. In one that is too wide, close nodes are staggered
 * within their row. */

#pragma once

#include "render/panes/gw-side-scene.h"

typedef struct {
  const GwSideScene *scene;
  GwTreePosition position;
  bool is_staggered;
  uint32_t rows_per_strip;
  double strip_width;
  double strip_stride;
  double gutter_width; /* For the depth labels. */
  double row_height;
  double column_width;
  double label_aspect; /* The width of the longest label and its padding, per pixel of font size. */
} GwTreeGeometry;

typedef struct {
  GwPoint center;
  double width;
  double height;
  double font_size;
} GwNodeBox;

/* Returns the geometry of the tree of @scene, which it borrows. */
GwTreeGeometry gw_tree_geometry_compute (const GwSideScene *scene);

/* Returns the area of the row at @depth in @self. */
GwRectangle gw_tree_geometry_get_row_area (const GwTreeGeometry *self, uint32_t depth);

/* Returns the position and size of @node in @self. */
GwNodeBox gw_tree_geometry_get_node_box (const GwTreeGeometry *self, const GwTreeNode *node);
