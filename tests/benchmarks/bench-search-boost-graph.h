/* The Boost.Graph baseline, on a compressed sparse row graph. */

#pragma once

#include <glib.h>
#include <stdint.h>

G_BEGIN_DECLS

typedef struct BoostGraph BoostGraph;

typedef struct {
  uint32_t from;
  uint32_t to;
  double cost;
} BoostEdge;

/* A vertex is row × @stride + column. Copies @edges, which are sorted by source vertex. The caller
 * frees the result with boost_graph_free(). */
BoostGraph *boost_graph_new (const BoostEdge *edges, size_t n_edges, uint32_t n_vertices,
                             uint32_t stride);
void boost_graph_free (BoostGraph *self);

/* Runs BFS from @start, recording parents. Returns the number of vertices reached. */
uint32_t boost_graph_count_reachable (const BoostGraph *self, uint32_t start);

/* Runs A* with the octile distance. Returns the cost from @start to @goal; a path must exist. */
double boost_graph_find_cost (BoostGraph *self, uint32_t start, uint32_t goal);

G_END_DECLS
