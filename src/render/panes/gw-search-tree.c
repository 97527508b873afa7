/* Builds the nodes from a trace. gw-search-tree-layout.c positions them. */

#include "render/panes/gw-search-tree-private.h"

static void
append_node (GwSearchTree *self, GwFrontierEntry entry, uint32_t parent)
{
  self->nodes[self->node_count++] = (GwTreeNode){
    .cell = entry.cell,
    .distance = entry.distance,
    .step = entry.step,
    .move_index = entry.move_index,
    .dequeue_step = UINT32_MAX,
    .parent = parent,
    .replacement = GW_NO_NODE,
    .depth = parent != GW_NO_NODE ? self->nodes[parent].depth + 1 : 0,
    .component = parent != GW_NO_NODE ? self->nodes[parent].component : 0,
    .is_from_goal = parent != GW_NO_NODE ? self->nodes[parent].is_from_goal : entry.is_from_goal,
  };
}

static bool
is_node_of_entry (const GwTreeNode *node, GwFrontierEntry entry)
{
  if (entry.step == 0)
    return node->parent == GW_NO_NODE && gw_cell_equal (node->cell, entry.cell);
  return node->step == entry.step && node->move_index == entry.move_index;
}

/* Returns the index of the node of @entry, which must exist. */
static uint32_t
find_entry_node (const GwSearchTree *self, GwFrontierEntry entry)
{
  uint32_t index = self->node_count - 1;

  while (!is_node_of_entry (&self->nodes[index], entry))
    index--;
  return index;
}

/* Returns the index of the newest node of @cell, which must exist. */
static uint32_t
find_newest_node (const GwSearchTree *self, GwCell cell)
{
  uint32_t index = self->node_count - 1;

  while (!gw_cell_equal (self->nodes[index].cell, cell))
    index--;
  return index;
}

/* Appends the only entry of the frontier of @step_state, which begins a component. */
static void
append_component_root (GwSearchTree *self, GwStepState *step_state)
{
  GwFrontierEntry entry = gw_step_state_get_frontier_entry (step_state, 0);

  entry.step = gw_step_state_get_step (step_state);
  entry.move_index = GW_MAX_MOVE_COUNT;
  append_node (self, entry, GW_NO_NODE);
  self->nodes[self->node_count - 1].component =
    gw_search_trace_count_components (gw_step_state_get_trace (step_state), entry.step) - 1;
}

static void
append_step (GwSearchTree *self, GwSearchTrace *trace, uint32_t step)
{
  g_autoptr (GwStepState) step_state = gw_step_state_new (trace, step);
  const GwNeighborVisits neighbors = gw_step_state_get_neighbors (step_state);
  const uint32_t parent = find_entry_node (self, gw_step_state_get_current (step_state));

  self->nodes[parent].dequeue_step = step;
  for (uint32_t i = 0; i < neighbors.length; i++) {
    const GwNeighborVisit *visit = &neighbors.items[i];
    const GwFrontierEntry entry = {
      .cell = visit->cell,
      .step = step,
      .distance = visit->new_distance,
      .move_index = visit->move_index,
    };

    if (!gw_move_outcome_enqueues (visit->outcome))
      continue;
    if (!gw_move_outcome_grows_frontier (visit->outcome))
      self->nodes[find_newest_node (self, visit->cell)].replacement = self->node_count;
    append_node (self, entry, parent);
  }
  if (gw_search_trace_begins_component (trace, step))
    append_component_root (self, step_state);
}

GwSearchTree *
gw_search_tree_new (GwSearchTrace *trace)
{
  GwSearchTree *self = g_malloc0 (sizeof *self + GW_TREE_MAX_NODES * sizeof (GwTreeNode));
  g_autoptr (GwStepState) initial_state = gw_step_state_new (trace, 0);
  const uint32_t root_count = gw_step_state_get_frontier_size (initial_state);

  for (uint32_t i = 0; i < MIN (root_count, GW_TREE_MAX_NODES); i++)
    append_node (self, gw_step_state_get_frontier_entry (initial_state, i), GW_NO_NODE);
  while (self->last_step < gw_search_trace_get_step_count (trace) &&
         self->node_count + GW_MAX_MOVE_COUNT <= GW_TREE_MAX_NODES)
    append_step (self, trace, ++self->last_step);
  gw_search_tree_compute_layout (self);
  return self;
}

GwTreePosition
gw_tree_position_from_state (const GwStepState *step_state)
{
  const GwNeighborVisits neighbors = gw_step_state_get_neighbors (step_state);
  GwTreePosition position = { gw_step_state_get_step (step_state), 0 };

  for (uint32_t i = 0; i < neighbors.length; i++)
    position.move_count += neighbors.items[i].outcome != GW_MOVE_PENDING;

  /* A step that begins a component has an empty frontier until it enqueues the root. */
  if (gw_search_trace_begins_component (gw_step_state_get_trace (step_state), position.step) &&
      gw_step_state_get_frontier_size (step_state) > 0)
    position.move_count = UINT32_MAX;
  return position;
}

static bool
is_enqueued_by (const GwTreeNode *node, GwTreePosition position)
{
  return node->step == 0 || node->step < position.step ||
         (node->step == position.step && node->move_index < position.move_count);
}

GwNodeState
gw_search_tree_get_node_state (const GwSearchTree *self, uint32_t node_index,
                               GwTreePosition position)
{
  const GwTreeNode *node = &self->nodes[node_index];

  if (!is_enqueued_by (node, position))
    return GW_NODE_ABSENT;
  if (node->dequeue_step <= position.step)
    return node->dequeue_step == position.step ? GW_NODE_CURRENT : GW_NODE_EXPANDED;
  if (node->replacement != GW_NO_NODE && is_enqueued_by (&self->nodes[node->replacement], position))
    return GW_NODE_REPLACED;
  return GW_NODE_IN_FRONTIER;
}

static bool
is_path_end (const GwSearchTree *self, uint32_t index, const GwGrid *grid, const GwPath *path)
{
  if (self->nodes[index].depth != path->move_count)
    return false;
  for (; index != GW_NO_NODE; index = self->nodes[index].parent) {
    const GwTreeNode *node = &self->nodes[index];

    if (gw_grid_cell_to_index (grid, node->cell) != path->cells[node->depth])
      return false;
  }
  return true;
}

uint32_t
gw_search_tree_find_path_end (const GwSearchTree *self, const GwGrid *grid, const GwPath *path)
{
  for (uint32_t i = 0; i < self->node_count; i++) {
    if (is_path_end (self, i, grid, path))
      return i;
  }
  return GW_NO_NODE;
}
