/* The `perfect` pilot's search: breadth-first over the states (cell, move count), with the cheapest
 * path to each. See docs/perfect-pilot.md. */

#pragma once

#include "search/gw-search-tree.h"
#include "snake/pilots/gw-directed-grid.h"

/* The states that one call may create. This bounds its time to a fraction of a frame. */
constexpr uint32_t GW_SLICE_STATE_COUNT = 16384;

/* The buffers of a search, which later searches of a board of the same size reuse. */
typedef struct GwLayeredSearch GwLayeredSearch;

typedef struct {
  const GwTreeNode *tree; /* Every state that was kept. Valid until the next run. */
  uint32_t node_count;
  uint32_t step_count; /* The nodes up to and including the chosen arrival, or all if none. */
  bool is_found;
} GwLayeredResult;

/* Returns a new search for boards of @shape. */
GwLayeredSearch *gw_layered_search_new (const GwGrid *shape);
void gw_layered_search_free (GwLayeredSearch *self);

/* Starts or continues the search from the head of @board to its food along the edges of @nodes,
 * which must hold the body. Returns false after a few milliseconds of work if it is not finished;
 * then call it again with equal arguments. Otherwise fills @result, whose tree @self owns. */
[[nodiscard]] bool gw_layered_search_continue (GwLayeredSearch *self, const GwDirectedNode *nodes,
                                               const GwBoard *board, GwLayeredResult *result);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwLayeredSearch, gw_layered_search_free)
