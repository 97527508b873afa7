/* Draws a learner's answer, or the correct one, on a GwScene. */

#pragma once

#include "render/gw-scene.h"

typedef enum {
  GW_ANSWER_LAYER_SEARCH,       /* The scene's own search. */
  GW_ANSWER_LAYER_SEARCH_ORDER, /* The same, drawn to match GW_ANSWER_LAYER_DEQUEUES. */
  GW_ANSWER_LAYER_DEQUEUES,     /* From here on, the scene's search is hidden. */
  GW_ANSWER_LAYER_PATH,
  GW_ANSWER_LAYER_CELL_SET,
  GW_ANSWER_LAYER_NUMBERS,
} GwAnswerLayerKind;

/* All pointers are borrowed. Zero-initialized, it leaves the scene unchanged. */
typedef struct {
  GwAnswerLayerKind kind;
  const GwProblem *problem; /* Replaces that of a hidden search. It has the same grid. */
  const GwCell *cells;      /* They may repeat, be walls, or be off the grid. */
  uint32_t cell_count;
  const double *numbers; /* By GwCellIndex. NAN is not drawn. */
  bool has_marked_cell;
  GwCell marked_cell;
  bool is_incorrect; /* The marked cell has a cross instead of a check mark. */
} GwAnswerLayer;

/* Paints @scene with @self on @cr. */
void gw_answer_layer_paint (const GwAnswerLayer *self, GwScene scene, cairo_t *cr);
