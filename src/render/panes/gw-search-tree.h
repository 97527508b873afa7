/* The search tree of a whole trace, or its forest if there are several roots. It has a node for
 * each frontier entry, so a cell that gets a new parent, or is enqueued twice, has several nodes.
 * The layout is computed once for the whole trace; a step only selects which nodes exist, so no
 * node ever moves. */

#pragma once

#include "search/gw-step-state.h"

/* A tree ends before the first step that could exceed this. Only duplicates reach it. */
constexpr uint32_t GW_TREE_MAX_NODES = 2000;

/* A row with more nodes than this is compressed to the same width. */
constexpr uint32_t GW_TREE_MAX_COLUMNS = 12;

/* Nodes of one row are close if they are less than this many widths apart. */
constexpr double GW_TREE_LANE_SPACING = 1.6;

constexpr uint32_t GW_NO_NODE = UINT32_MAX;

typedef struct {
  GwCell cell;
  GwCost distance;
  uint32_t step;         /* The step that enqueued it; 0 for an initial root. */
  uint32_t move_index;   /* The moves that @step examined before the one that enqueued it. */
  uint32_t dequeue_step; /* UINT32_MAX if it is never dequeued. */
  uint32_t parent;       /* A node index, or GW_NO_NODE for a root. */
  uint32_t replacement;  /* The node that takes its frontier entry, or GW_NO_NODE. */
  uint32_t depth;
  uint32_t component; /* Counted from 0. It is 0 unless the problem finds components. */
  bool is_from_goal;  /* It is on the goals' side of a bidirectional search. */
  double x;           /* Its center, from 0 to the tree's column count. */
  double width;       /* In columns: 1, or less in a compressed row. */
  int lane;           /* -1 and 1 alternate along a run of close nodes. Other nodes have 0. */
} GwTreeNode;

/* Immutable. Free it with g_free(). */
typedef struct {
  uint32_t last_step; /* The last step whose nodes are included. */
  uint32_t row_count;
  uint32_t column_count;
  uint32_t node_count;
  GwTreeNode nodes[]; /* By step, and then in the neighbor order. */
} GwSearchTree;

typedef enum {
  GW_NODE_ABSENT, /* Not enqueued yet. */
  GW_NODE_IN_FRONTIER,
  GW_NODE_CURRENT,
  GW_NODE_EXPANDED,
  GW_NODE_REPLACED, /* Its cell has been given another parent. */
} GwNodeState;

/* A position in a trace. */
typedef struct {
  uint32_t step;
  uint32_t
    move_count; /* The moves that @step has examined; UINT32_MAX once it has begun a component. */
} GwTreePosition;

/* Returns the new tree of @trace. */
GwSearchTree *gw_search_tree_new (GwSearchTrace *trace);

/* Returns the position of @step_state. */
GwTreePosition gw_tree_position_from_state (const GwStepState *step_state);

/* Returns the state of the node at @node_index of @self at @position. */
GwNodeState gw_search_tree_get_node_state (const GwSearchTree *self, uint32_t node_index,
                                           GwTreePosition position);

/* Returns the index of the first node of @self whose ancestors spell @path on @grid, or
 * GW_NO_NODE. */
uint32_t gw_search_tree_find_path_end (const GwSearchTree *self, const GwGrid *grid,
                                       const GwPath *path);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwSearchTree, g_free)
