/* Draws a grid and one step of its search on any cairo surface. The cost is proportional to the
 * image size, not the grid size. */

#pragma once

#include "describe/gw-code-position.h"
#include "grid/gw-coordinates.h"
#include "render/gw-palette.h"
#include "render/gw-view-options.h"
#include "render/gw-viewport.h"
#include "search/gw-step-state.h"

/* Cells smaller than this, in pixels, are drawn with color only, without shapes. */
constexpr double GW_MIN_SHAPE_CELL_SIZE = 7.0;

/* With up to this many goals or starts, each is drawn at a minimum size so that it can be dragged.
 */
constexpr int GW_MAX_ENDPOINTS_DRAWN = 200;

/* The part of a step that is hidden until the learner has answered. */
typedef struct {
  GwStepState *before;        /* The previous step, or nullptr if this step is fully answered. */
  GwNeighborVisits neighbors; /* These cells are drawn as in @before. */
  uint32_t n_moves;           /* Number of hidden moves at the start of the path. */
} GwSceneMask;

/* Returns whether @cell is drawn in its state before the step. */
static inline bool
gw_scene_mask_contains (const GwSceneMask *self, GwCell cell)
{
  for (uint32_t i = 0; i < self->neighbors.length; i++) {
    if (gw_cell_equal (self->neighbors.items[i].cell, cell))
      return true;
  }
  return false;
}

typedef struct GwScene GwScene;

/* An extra layer between the cells and the frontier markers. It depicts the problem's obstacles,
 * so its legend item replaces "Wall". */
typedef struct {
  void (*paint) (const GwScene *scene, cairo_t *cr, const void *data);
  const void *data;
  const char *legend_text;
  GwColor (*get_legend_color) (const GwPalette *palette);
} GwSceneUnderlay;

/* All pointers are borrowed. */
struct GwScene {
  const GwProblem *problem;
  GwStepState *state;      /* If nullptr, only the grid is drawn. */
  GwCodePosition position; /* That of @state. Unless it is a whole step, outcomes are marked. */
  GwCoordinateSystem coordinates;
  const GwPalette *palette;
  GwViewport view;
  GwViewOptions options;
  double min_font_size; /* Labels that would be smaller are omitted. */

  const GwCell *ruler_cell;       /* Its row and column are marked on the rulers. Nullable. */
  const GwCell *highlighted_cell; /* Nullable, as are the next two. */
  const GwPath *highlighted_path;
  const GwCell *cursor;
  const GwSceneMask *mask;         /* Nullable. */
  const GwSceneUnderlay *underlay; /* Nullable. */

  double animation_remaining; /* Decreases from 1 to 0 during the step's animation. */
};

/* Returns whether @problem is searched by A* with an inadmissible heuristic. */
bool gw_problem_may_overestimate (const GwProblem *problem);

/* Paints @self on @cr. */
void gw_scene_paint (const GwScene *self, cairo_t *cr);

/* Returns the items of the legend of @self as one line of text. The caller frees it. */
char *gw_scene_describe_legend (const GwScene *self);

/* Returns the height that the legend of @self needs for its states and badges, in @width pixels and
 * a font of @font_size pixels. */
double gw_scene_measure_legend_height (const GwScene *self, double width, double font_size);

/* Paints the legend of @self on @cr, centered in @area, in a font of at most @font_size pixels. It
 * wraps to as many rows as @area holds. */
void gw_scene_paint_legend (const GwScene *self, cairo_t *cr, GwRectangle area, double font_size);
