#pragma once

#include "render/panes/gw-search-arrays.h"
#include "render/panes/gw-side-scene.h"

/* In pixels. Smaller labels are omitted. */
constexpr double GW_MIN_LABEL_SIZE = 8;

/* The largest label, in multiples of the scene's font size. */
constexpr double GW_MAX_LABEL_SCALE = 1.3;

/* gw_side_scene_paint() and gw_side_scene_find_cell() for each view, within its limits. */
void gw_side_scene_paint_tree (const GwSideScene *self, cairo_t *cr);
void gw_side_scene_paint_arrays (const GwSideScene *self, cairo_t *cr);
bool gw_side_scene_find_tree_cell (const GwSideScene *self, GwPoint point, GwCell *cell);
bool gw_side_scene_find_array_cell (const GwSideScene *self, GwPoint point, GwCell *cell);

/* Returns the width of the longest cell label of @self and its padding, per pixel of font size. */
double gw_side_scene_get_label_aspect (const GwSideScene *self);

/* Returns whether @cell is the highlighted cell of @self. */
bool gw_side_scene_is_highlighted (const GwSideScene *self, GwCell cell);

/* Returns the color in @self of @node once it is expanded: that of its component or its side. */
GwColor gw_side_scene_get_closed_color (const GwSideScene *self, const GwTreeNode *node);
