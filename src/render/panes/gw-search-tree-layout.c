/* A layered layout that is only as wide as the longest row. Each row is ordered by parent, so no
 * edges cross. Alternate passes move children under their parent, and parents over their
 * children. */

#include "render/panes/gw-search-tree-private.h"

constexpr int PASS_COUNT = 3;

/* The children of a node are consecutive in the tree's array. */
typedef struct {
  uint32_t first;
  uint32_t count;
} ChildRange;

typedef struct {
  GwSearchTree *tree;
  ChildRange children[GW_TREE_MAX_NODES];     /* By node index. */
  GwTreeNode *order[GW_TREE_MAX_NODES];       /* Row by row, from left to right. */
  uint32_t row_starts[GW_TREE_MAX_NODES + 1]; /* Indices into @order, by depth. */
} Layout;

static ChildRange
get_children (const Layout *self, const GwTreeNode *node)
{
  return self->children[node - self->tree->nodes];
}

/* Fills in @self by a breadth-first traversal of its tree. */
static void
sort_into_rows (Layout *self)
{
  GwSearchTree *tree = self->tree;
  uint32_t length = 0;

  for (uint32_t i = 0; i < tree->node_count; i++) {
    const uint32_t parent = tree->nodes[i].parent;

    if (parent == GW_NO_NODE)
      self->order[length++] = &tree->nodes[i];
    else if (self->children[parent].count++ == 0)
      self->children[parent].first = i;
  }
  for (uint32_t i = 0; i < length; i++) {
    const ChildRange children = get_children (self, self->order[i]);

    for (uint32_t j = 0; j < children.count; j++)
      self->order[length++] = &tree->nodes[children.first + j];
    tree->row_count = self->order[i]->depth + 1;
    self->row_starts[tree->row_count] = i + 1;
  }
}

/* Removes the overlaps in the row at @depth. Pushing nodes to the right and pushing them to the
 * left both give valid positions; their mean is also valid, and is symmetric. */
static void
separate_row (const Layout *self, uint32_t depth)
{
  GwTreeNode *const *row = &self->order[self->row_starts[depth]];
  const uint32_t length = self->row_starts[depth + 1] - self->row_starts[depth];
  const double width = MIN (1, (double) self->tree->column_count / length);
  const double slack = MAX (0, self->tree->column_count - length * width);
  /* A node's offset is the free space to its left. It must not decrease along the row. */
  g_autofree double *pushed_right = g_new (double, length);
  double offset = -G_MAXDOUBLE;

  for (uint32_t i = 0; i < length; i++) {
    offset = MAX (offset, row[i]->x - (i + 0.5) * width);
    pushed_right[i] = offset;
  }
  for (uint32_t i = length; i-- > 0;) {
    offset = MIN (offset, row[i]->x - (i + 0.5) * width);
    row[i]->x = (i + 0.5) * width + CLAMP ((pushed_right[i] + offset) / 2, 0, slack);
    row[i]->width = width;
  }
}

static void
move_under_parents (const Layout *self, uint32_t depth)
{
  for (uint32_t i = self->row_starts[depth]; i < self->row_starts[depth + 1]; i++)
    self->order[i]->x = self->tree->nodes[self->order[i]->parent].x;
  separate_row (self, depth);
}

static void
move_over_children (const Layout *self, uint32_t depth)
{
  const GwTreeNode *nodes = self->tree->nodes;

  for (uint32_t i = self->row_starts[depth]; i < self->row_starts[depth + 1]; i++) {
    const ChildRange range = get_children (self, self->order[i]);

    if (range.count > 0)
      self->order[i]->x = (nodes[range.first].x + nodes[range.first + range.count - 1].x) / 2;
  }
  separate_row (self, depth);
}

static void
assign_lanes (const Layout *self, uint32_t depth)
{
  for (uint32_t i = self->row_starts[depth] + 1; i < self->row_starts[depth + 1]; i++) {
    GwTreeNode *left = self->order[i - 1];
    GwTreeNode *right = self->order[i];

    if (right->x - left->x < GW_TREE_LANE_SPACING * left->width) {
      if (left->lane == 0)
        left->lane = -1;
      right->lane = -left->lane;
    }
  }
}

void
gw_search_tree_compute_layout (GwSearchTree *self)
{
  g_autofree Layout *layout = g_new0 (Layout, 1);
  uint32_t max_row_length = 0;

  layout->tree = self;
  sort_into_rows (layout);
  for (uint32_t depth = 0; depth < self->row_count; depth++)
    max_row_length =
      MAX (max_row_length, layout->row_starts[depth + 1] - layout->row_starts[depth]);
  self->column_count = MIN (max_row_length, GW_TREE_MAX_COLUMNS);

  for (uint32_t i = 0; i < self->node_count; i++)
    self->nodes[i].x = self->column_count / 2.0;
  for (int pass = 0; pass < PASS_COUNT; pass++) {
    for (uint32_t depth = 1; depth < self->row_count; depth++)
      move_under_parents (layout, depth);
    for (uint32_t depth = self->row_count; depth-- > 0;)
      move_over_children (layout, depth);
  }
  for (uint32_t depth = 0; depth < self->row_count; depth++)
    assign_lanes (layout, depth);
}
