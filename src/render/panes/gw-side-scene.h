/* Draws the view beside the grid, the search tree or the arrays, on any cairo surface. */

#pragma once

#include "render/gw-scene.h"
#include "render/panes/gw-search-tree.h"

/* All pointers are borrowed. */
typedef struct {
  /* Supplies the state, its position, the palette, the highlight, and the side view, which is not
   * GW_SIDE_VIEW_NONE. */
  const GwScene *grid_scene;
  const GwSearchTree *tree; /* Of the state's trace. May be nullptr if the grid is too large. */
  GwRectangle area;
  double font_size; /* Of the surrounding text. Labels are scaled from it to fit. */
} GwSideScene;

/* Returns the static, translated title of @side_view: "Tree" or "Arrays". */
const char *gw_side_view_get_title (GwSideView side_view);

/* Returns whether @side_view is a tree or arrays, and @grid is within its size limit. */
bool gw_side_view_supports_grid (GwSideView side_view, const GwGrid *grid);

/* Returns a new sentence that states the size limit of @side_view. */
char *gw_side_view_describe_limit (GwSideView side_view);

/* Paints @self on @cr, or a sentence if it exceeds a limit. */
void gw_side_scene_paint (const GwSideScene *self, cairo_t *cr);

/* Sets @cell to the cell that @self draws at @point. Returns false if there is none. */
bool gw_side_scene_find_cell (const GwSideScene *self, GwPoint point, GwCell *cell);

/* Returns a new accessible description of @self, or of its highlighted cell if it has one. */
char *gw_side_scene_describe (const GwSideScene *self);
