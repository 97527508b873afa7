/* Draws a snake game on any cairo surface. */

#pragma once

#include "grid/gw-coordinates.h"
#include "render/gw-palette.h"
#include "search/gw-step-state.h"
#include "snake/game/gw-game.h"
#include "snake/pilots/gw-plan.h"

/* All pointers are borrowed. */
typedef struct {
  const GwGame *game;
  const GwPlan *plan;             /* Whose guide, path and origin to draw, or nullptr. */
  const GwStepState *search;      /* Whose reached cells to shade, or nullptr. */
  double move_progress;           /* How much of the last move to show, from 0 to 1. */
  const GwCell *highlighted_cell; /* The cell to outline, or nullptr. */
  double ruler_size;              /* Of the rulers' text, in pixels; 0 for no rulers. */
  GwCoordinateSystem coordinates;
} GwSnakeScene;

/* Paints @scene on @cr, scaled to fit @width × @height and centered. */
void gw_paint_snake (cairo_t *cr, const GwSnakeScene *scene, const GwPalette *palette, double width,
                     double height);
