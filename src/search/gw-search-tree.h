/* Turns the tree of a breadth-first search that ran outside this directory into a trace. */

#pragma once

#include "search/gw-search-trace.h"

/* A state of the search. A tree is an array of them in dequeue order, the root first. Siblings are
 * in the problem's move order, and a cell may occur in many nodes. */
typedef struct {
  GwCellIndex cell;
  uint32_t parent; /* An index into the tree. The root has 0. */
} GwTreeNode;

/* Returns a new path from the root of the tree @nodes to the node at @node_index. */
GwPath *gw_search_tree_build_path (const GwTreeNode *nodes, uint32_t node_index);

/* Returns a new trace of @problem that dequeues the first @step_count of the @node_count @nodes. If
 * @is_found, the last one dequeued is the goal. A move that made no node is GW_MOVE_REJECTED. */
GwSearchTrace *gw_search_tree_build_trace (GwProblem *problem, const GwTreeNode *nodes,
                                           uint32_t node_count, uint32_t step_count, bool is_found);
