/* A plain, slow search that follows docs/algorithms.md and shares no rule with src/search. */

#pragma once

#include "search/gw-step-state.h"

typedef struct {
  GwFrontierEntry entry;
  uint32_t depth;
} GwReferenceEntry;

typedef struct {
  const GwProblem *problem;
  GwSearchStatus status;
  uint32_t step;
  bool is_bidirectional;
  uint32_t side;       /* The index in @queues of the queue whose turn it is. */
  uint32_t layer_size; /* The entries of that queue that remain in its turn. */
  GArray *queues[2];   /* Of GwReferenceEntry, in dequeue order: the starts' and the goals'. */
  GArray *component_sizes;

  /* The last step. */
  GwReferenceEntry current;
  uint32_t move_count;
  bool was_enqueued[GW_MAX_MOVE_COUNT];
  uint32_t path_move_count; /* With GW_STATUS_FOUND. */

  /* By GwCellIndex. */
  uint8_t *visited_by; /* 0, or 1 + the side. */
  bool *is_closed;
  GwCost *distances;
} GwReferenceSearch;

/* Returns the search of @problem before step 1. The caller clears it. */
GwReferenceSearch gw_reference_search_create (const GwProblem *problem);
void gw_reference_search_clear (GwReferenceSearch *self);

/* Performs one dequeue. The status must be GW_STATUS_RUNNING. */
void gw_reference_search_step (GwReferenceSearch *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GwReferenceSearch, gw_reference_search_clear)
