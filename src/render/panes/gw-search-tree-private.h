#pragma once

#include "render/panes/gw-search-tree.h"

/* Sets the row and column counts of @self, and the x, width and lane of each node. */
void gw_search_tree_compute_layout (GwSearchTree *self);
