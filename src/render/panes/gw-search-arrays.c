/* Replays the writes of the tree's nodes. A time orders the lines that write: within a step, the
 * dequeue is first, and then each move sets dist, sets parent and enqueues. The root of a new
 * component is last. */

#include "render/panes/gw-search-arrays.h"

#include "describe/gw-frontier-entry-text.h"

constexpr uint32_t WRITES_PER_MOVE = GW_CODE_ENQUEUE - GW_CODE_NEIGHBOR_TEST;
constexpr uint32_t TIMES_PER_STEP = 2 + WRITES_PER_MOVE * GW_MAX_MOVE_COUNT;

static uint32_t
get_time (GwCodePosition position)
{
  const uint32_t dequeue_time = position.step * TIMES_PER_STEP;

  if (position.tag == GW_CODE_DEQUEUE || position.tag == GW_CODE_GOAL_TEST)
    return dequeue_time;
  /* After the moves, a loop test with a move_index of 0 precedes the root of the next component. */
  if (position.tag == GW_CODE_LOOP_TEST && position.step > 0 && position.move_index == 0)
    return dequeue_time + TIMES_PER_STEP - 2;
  if (!gw_code_tag_is_in_neighbor_loop (position.tag))
    return dequeue_time + TIMES_PER_STEP - 1;
  return dequeue_time + position.move_index * WRITES_PER_MOVE +
         (uint32_t) CLAMP (position.tag - GW_CODE_NEIGHBOR_TEST, 0, (int) WRITES_PER_MOVE);
}

/* Applies the write of @node to the array @kind by the line at @line, if it has run by
 * @position. */
static void
replay_write (GwSearchArrays *self, GwCodePosition position, const GwTreeNode *node,
              GwArrayKind kind, GwCodePosition line)
{
  GwArrayElement *element =
    &self->elements[gw_grid_cell_to_index (self->problem->grid, node->cell)][kind];
  const bool is_already_marked = kind == GW_ARRAY_VISITED && element->node != nullptr;

  if (get_time (line) <= get_time (position) && !is_already_marked)
    *element = (GwArrayElement){ node, get_time (line), line.step == position.step, false };
}

static void
replay_node (GwSearchArrays *self, GwCodePosition position, const GwTreeNode *node)
{
  const GwSearchConfig *config = &self->problem->config;
  const GwEnqueueCondition condition = gw_search_config_get_traits (config).enqueue_condition;
  const bool is_root = node->parent == GW_NO_NODE;
  GwCodePosition set_distance = { node->step, GW_CODE_SET_DISTANCE, node->move_index };
  const GwCodePosition set_parent = { node->step, GW_CODE_SET_PARENT, node->move_index };
  GwCodePosition enqueue = { node->step, GW_CODE_ENQUEUE, node->move_index };
  const GwCodePosition dequeue = { node->dequeue_step, GW_CODE_DEQUEUE, 0 };

  /* The root of a later component is written when the step that precedes it ends. */
  if (is_root) {
    const GwCodePosition step_end = { node->step, GW_CODE_NONE, 0 };

    set_distance = step_end;
    enqueue = step_end;
  }

  replay_write (self, position, node, GW_ARRAY_DIST, set_distance);
  if (!is_root)
    replay_write (self, position, node, GW_ARRAY_PARENT, set_parent);

  if (condition == GW_ENQUEUE_ALWAYS || (is_root && config->mistake == GW_MISTAKE_START_UNMARKED))
    return;
  if (condition != GW_ENQUEUE_IF_NOT_CLOSED)
    replay_write (self, position, node, GW_ARRAY_VISITED, enqueue);
  else if (node->dequeue_step <= position.step)
    replay_write (self, position, node, GW_ARRAY_VISITED, dequeue);
}

static void
mark_last_writes (GwSearchArrays *self, bool is_whole_step)
{
  GwArrayElement *last_writes[GW_N_ARRAYS] = {};

  for (size_t i = 0; i < gw_grid_get_index_count (self->problem->grid); i++) {
    for (int kind = 0; kind < GW_N_ARRAYS; kind++) {
      GwArrayElement *element = &self->elements[i][kind];
      GwArrayElement **last = &last_writes[is_whole_step ? kind : 0];

      if (element->node != nullptr &&
          (*last == nullptr || element->write_time > (*last)->write_time))
        *last = element;
    }
  }
  for (int kind = 0; kind < GW_N_ARRAYS; kind++) {
    if (last_writes[kind] != nullptr)
      last_writes[kind]->is_last_write = true;
  }
}

GwSearchArrays *
gw_search_arrays_new (const GwSearchTree *tree, const GwProblem *problem, GwCodePosition position)
{
  GwSearchArrays *self =
    g_malloc0 (sizeof *self + gw_grid_get_index_count (problem->grid) * sizeof *self->elements);

  self->tree = tree;
  self->problem = problem;
  for (uint32_t i = 0; i < tree->node_count; i++)
    replay_node (self, position, &tree->nodes[i]);
  mark_last_writes (self, position.tag == GW_CODE_NONE);
  return self;
}

GwArrayElement
gw_search_arrays_get_element (const GwSearchArrays *self, GwArrayKind kind, GwCell cell)
{
  return self->elements[gw_grid_cell_to_index (self->problem->grid, cell)][kind];
}

GwSmallString
gw_search_arrays_format_value (const GwSearchArrays *self, GwArrayKind kind, GwCell cell,
                               GwCoordinateSystem coordinates)
{
  static const GwSmallString unset_values[GW_N_ARRAYS] = { { "F" }, { "∞" }, { "–" } };
  const GwTreeNode *node = gw_search_arrays_get_element (self, kind, cell).node;

  if (node == nullptr)
    return unset_values[kind];
  if (kind == GW_ARRAY_PARENT)
    return gw_format_compact_cell (self->tree->nodes[node->parent].cell, coordinates);
  if (kind == GW_ARRAY_DIST)
    return gw_format_brief_cost (node->distance);
  if (self->problem->config.finds_components)
    return gw_format_cost ((node->component + 1) * GW_COST_ONE);
  if (gw_problem_get_traits (self->problem).goal_test == GW_GOAL_TEST_ON_MEETING)
    return node->is_from_goal ? (GwSmallString){ "G" } : (GwSmallString){ "S" };
  return (GwSmallString){ "T" };
}

const char *
gw_array_kind_get_name (GwArrayKind kind)
{
  static const char *const names[GW_N_ARRAYS] = { "visited", "dist", "parent" };

  return names[kind];
}

GwSmallString
gw_format_compact_cell (GwCell cell, GwCoordinateSystem coordinates)
{
  return gw_abbreviate_cell (gw_format_cell (cell, coordinates).text);
}
