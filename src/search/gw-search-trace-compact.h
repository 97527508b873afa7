/* The trace of plain BFS, which the window records most often. Its queue and its parents imply the
 * rest of a trace, so it stores half as much, and the loop only numbers the dequeued cells. */

#pragma once

#include "search/gw-search-trace.h"

constexpr uint32_t GW_LAYER_MASK_STEPS = 64;

/* Describes GW_LAYER_MASK_STEPS consecutive steps. */
typedef struct {
  uint64_t layer_starts; /* A bit for each step that begins a layer other than the first. */
  uint32_t first_depth;  /* The number of such steps before these. */
} GwLayerMask;

/* All zero in any other trace. */
typedef struct {
  GwCellIndex *queue;      /* Every cell that was enqueued, in order. Step N dequeues item N − 1. */
  uint32_t *dequeue_steps; /* By GwCellIndex. As in GwFrontierInterval. */
  GwLayerMask *layers;
} GwCompactTrace;

static inline bool
gw_problem_has_compact_trace (const GwProblem *problem)
{
  return problem->config.algorithm == GW_ALGORITHM_BFS &&
         problem->config.mistake == GW_MISTAKE_NONE && !problem->config.finds_components &&
         problem->constraint.evaluate == nullptr;
}

/* Returns the depth of the cell that @step dequeued. */
static inline uint32_t
gw_compact_trace_get_depth (const GwCompactTrace *self, uint32_t step)
{
  const GwLayerMask mask = self->layers[step / GW_LAYER_MASK_STEPS];

  return mask.first_depth +
         (uint32_t) __builtin_popcountll (
           mask.layer_starts << (GW_LAYER_MASK_STEPS - 1 - step % GW_LAYER_MASK_STEPS));
}
