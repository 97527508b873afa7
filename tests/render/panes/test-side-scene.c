#include "gw-test-support.h"
#include "render/panes/gw-search-arrays.h"
#include "render/panes/gw-side-scene.h"
#include "search/gw-search.h"

#include <math.h>

constexpr int AREA_SIDE = 240;

typedef struct {
  GwSearchTrace *trace;
  GwSearchTree *tree;
  GwProblem *problem;
} Search;

static void
clear_search (Search *self)
{
  g_free (self->tree);
  gw_search_trace_unref (self->trace);
  gw_problem_unref (self->problem);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Search, clear_search)

/* Takes ownership of @problem. */
static Search
record_search (GwProblem *problem, GwMistake mistake)
{
  GwProblem template = *problem;
  Search self;

  template.config.mistake = mistake;
  self.problem = gw_problem_new_from_template (&template);
  self.trace = gw_search_record (self.problem, GW_ALL_STEPS);
  self.tree = gw_search_tree_new (self.trace);
  gw_problem_unref (problem);
  return self;
}

/* Cycles through the algorithms, and then through the mistakes, as @index increases. */
static Search
record_random_search (GRand *rand, int index)
{
  const int variant = index % (GW_N_ALGORITHMS + GW_N_MISTAKES - 1);
  const GwAlgorithm algorithm = variant < GW_N_ALGORITHMS ? variant : GW_ALGORITHM_BFS;
  const GwMistake mistake = MAX (0, variant - GW_N_ALGORITHMS + 1);

  return record_search (gw_test_random_problem (rand, 5, algorithm, mistake), mistake);
}

/* @expected lists each node as CELL@DEPTH:X. */
static void
assert_layout (const GwSearchTree *tree, const char *expected)
{
  g_autoptr (GString) actual = g_string_new (nullptr);

  for (uint32_t i = 0; i < tree->node_count; i++) {
    const GwTreeNode *node = &tree->nodes[i];

    g_string_append_printf (actual, "%s%d,%d@%u:%g", i > 0 ? " " : "", node->cell.row,
                            node->cell.column, node->depth, node->x);
  }
  g_assert_cmpstr (actual->str, ==, expected);
}

static void
test_layout (void)
{
  g_auto (Search) star =
    record_search (gw_test_problem ("#.# .S. #.#", GW_ALGORITHM_BFS, "RDLU"), GW_MISTAKE_NONE);
  g_auto (Search) duplicates =
    record_search (gw_test_problem ("S. ..", GW_ALGORITHM_BFS, "RDLU"), GW_MISTAKE_MARK_ON_DEQUEUE);

  assert_layout (star.tree, "1,1@0:2 1,2@1:0.5 2,1@1:1.5 1,0@1:2.5 0,1@1:3.5");
  for (uint32_t i = 0; i < star.tree->node_count; i++)
    g_assert_cmpint (star.tree->nodes[i].lane, ==, ((int[]){ 0, -1, 1, -1, 1 })[i]);
  g_assert_cmpuint (star.tree->row_count, ==, 2);
  g_assert_cmpuint (star.tree->column_count, ==, 4);
  assert_layout (duplicates.tree, "0,0@0:1 0,1@1:0.5 1,0@1:1.5 1,1@2:0.5 1,1@2:1.5");
}

static void
test_new_parent_adds_node (void)
{
  g_auto (Search) search =
    record_search (gw_test_problem ("S. ..", GW_ALGORITHM_DFS, "RDLU"), GW_MISTAKE_NONE);
  const GwSearchTree *tree = search.tree;

  assert_layout (tree, "0,0@0:1 0,1@1:0.5 1,0@1:1.5 1,1@2:0.5 1,0@3:0.5");
  /* Step 3 pushes (1, 0) again, with its second move. */
  g_assert_cmpint (gw_search_tree_get_node_state (tree, 2, (GwTreePosition){ 3, 1 }), ==,
                   GW_NODE_IN_FRONTIER);
  g_assert_cmpint (gw_search_tree_get_node_state (tree, 4, (GwTreePosition){ 3, 1 }), ==,
                   GW_NODE_ABSENT);
  g_assert_cmpint (gw_search_tree_get_node_state (tree, 2, (GwTreePosition){ 3, 2 }), ==,
                   GW_NODE_REPLACED);
  g_assert_cmpint (gw_search_tree_get_node_state (tree, 4, (GwTreePosition){ 3, 2 }), ==,
                   GW_NODE_IN_FRONTIER);
}

/* Asserts that @a and @b, of equal depth, do not overlap, and that their edges do not cross. */
static void
assert_separated (const GwSearchTree *tree, const GwTreeNode *a, const GwTreeNode *b)
{
  g_assert_cmpfloat (fabs (a->x - b->x), >, a->width - 1e-9);
  if (a->parent != b->parent)
    g_assert_true ((a->x < b->x) == (tree->nodes[a->parent].x < tree->nodes[b->parent].x));
}

static void
test_nodes_never_overlap (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int round = 0; round < 180; round++) {
    g_auto (Search) search = record_random_search (rand, round);
    const GwSearchTree *tree = search.tree;

    for (const GwTreeNode *a = tree->nodes; a < tree->nodes + tree->node_count; a++) {
      g_assert_cmpfloat (fabs (2 * a->x - tree->column_count), <,
                         tree->column_count - a->width + 1e-9);
      for (const GwTreeNode *b = tree->nodes; b < a; b++) {
        if (a->depth == b->depth)
          assert_separated (tree, a, b);
      }
    }
  }
}

static void
assert_frontier_matches (const Search *search, GwStepState *step_state)
{
  const GwTreePosition position = gw_tree_position_from_state (step_state);
  uint32_t frontier_size = 0;

  for (uint32_t i = 0; i < search->tree->node_count; i++)
    frontier_size +=
      gw_search_tree_get_node_state (search->tree, i, position) == GW_NODE_IN_FRONTIER;
  g_assert_cmpuint (frontier_size, ==, gw_step_state_get_frontier_size (step_state));
}

/* Hit-tests a lattice of points at each step: a point that shows a cell shows it ever after. */
static void
test_nodes_never_move (void)
{
  constexpr int SAMPLES_PER_SIDE = 24;
  constexpr double SPACING = (double) AREA_SIDE / SAMPLES_PER_SIDE;
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  uint32_t comparison_count = 0;

  for (int round = 0; round < 45; round++) {
    g_auto (Search) search = record_random_search (rand, round);
    GwCellIndex previous[SAMPLES_PER_SIDE * SAMPLES_PER_SIDE] = {};

    for (uint32_t step = 0; step <= MIN (search.tree->last_step, 16); step++) {
      g_autoptr (GwStepState) step_state = gw_step_state_new (search.trace, step);
      const GwScene grid_scene = { search.problem, step_state, .position.step = step,
                                   .options.side_view = GW_SIDE_VIEW_TREE };
      const GwSideScene scene = {
        &grid_scene,
        search.tree,
        { 0, 0, AREA_SIDE, AREA_SIDE },
        14,
      };

      assert_frontier_matches (&search, step_state);
      for (size_t i = 0; i < G_N_ELEMENTS (previous); i++) {
        const size_t row = i / SAMPLES_PER_SIDE;
        const GwPoint point = { (double) (i % SAMPLES_PER_SIDE) * SPACING + 0.3,
                                (double) row * SPACING + 0.3 };
        GwCell cell;
        const GwCellIndex index = gw_side_scene_find_cell (&scene, point, &cell)
                                    ? gw_grid_cell_to_index (search.problem->grid, cell)
                                    : 0;

        if (previous[i] != 0) {
          g_assert_cmpuint (index, ==, previous[i]);
          comparison_count++;
        }
        previous[i] = index;
      }
    }
  }
  g_assert_cmpuint (comparison_count, >, 1000);
}

static void
assert_description (const Search *search, GwSideView side_view, GwCodePosition position,
                    const GwCell *highlighted_cell, const char *expected)
{
  g_autoptr (GwStepState) step_state = gw_code_position_create_state (position, search->trace);
  const GwScene grid_scene = { search->problem, step_state, position,
                               .options.side_view = side_view,
                               .highlighted_cell = highlighted_cell };
  g_autofree char *description =
    gw_side_scene_describe (&(GwSideScene){ .grid_scene = &grid_scene, .tree = search->tree });

  g_assert_cmpstr (description, ==, expected);
}

static void
test_arrays_follow_lines (void)
{
  g_auto (Search) search =
    record_search (gw_test_problem ("S. .G", GW_ALGORITHM_BFS, "RDLU"), GW_MISTAKE_NONE);
  const struct {
    GwCodeTag tag;
    const char *last_write;
    const char *elements;
  } lines[] = {
    { GW_CODE_NEIGHBOR_TEST, "Last write: visited[0,1] = T",
      "visited[1,0] = F; dist[1,0] = ∞; parent[1,0] = –" },
    { GW_CODE_SET_DISTANCE, "Last write: dist[1,0] = 1",
      "visited[1,0] = F; dist[1,0] = 1; parent[1,0] = –" },
    { GW_CODE_SET_PARENT, "Last write: parent[1,0] = 0,0",
      "visited[1,0] = F; dist[1,0] = 1; parent[1,0] = 0,0" },
    { GW_CODE_ENQUEUE, "Last write: visited[1,0] = T",
      "visited[1,0] = T; dist[1,0] = 1; parent[1,0] = 0,0" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (lines); i++) {
    const GwCodePosition position = { 1, lines[i].tag, 1 };

    assert_description (&search, GW_SIDE_VIEW_ARRAYS, position, nullptr, lines[i].last_write);
    assert_description (&search, GW_SIDE_VIEW_ARRAYS, position, &(GwCell){ 1, 0 },
                        lines[i].elements);
    assert_description (&search, GW_SIDE_VIEW_TREE, position, nullptr,
                        lines[i].tag == GW_CODE_ENQUEUE ? "Nodes at each depth: 1, 2."
                                                        : "Nodes at each depth: 1, 1.");
  }
}

static void
test_visited_follows_marking_rule (void)
{
  const struct {
    GwMistake mistake;
    uint32_t step;
    const char *expected; /* visited[0,0] and visited[0,1]. */
  } cases[] = {
    { GW_MISTAKE_NONE, 1, "TT" },           { GW_MISTAKE_START_UNMARKED, 1, "FT" },
    { GW_MISTAKE_START_UNMARKED, 2, "TT" }, { GW_MISTAKE_MARK_ON_DEQUEUE, 1, "TF" },
    { GW_MISTAKE_NO_MARKS, 2, "FF" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_auto (Search) search =
      record_search (gw_test_problem ("S..G", GW_ALGORITHM_BFS, "RDLU"), cases[i].mistake);
    g_autoptr (GwSearchArrays) arrays =
      gw_search_arrays_new (search.tree, search.problem, (GwCodePosition){ .step = cases[i].step });
    char actual[3] = {};

    for (GwCell cell = {}; cell.column < 2; cell.column++)
      actual[cell.column] =
        gw_search_arrays_format_value (arrays, GW_ARRAY_VISITED, cell, GW_COORDINATES_RC0).text[0];
    g_assert_cmpstr (actual, ==, cases[i].expected);
  }
}

static void
test_limits (void)
{
  g_auto (Search) wide = record_search (
    gw_test_problem ("S...................G", GW_ALGORITHM_BFS, "RDLU"), GW_MISTAKE_NONE);
  g_auto (Search) endless =
    record_search (gw_test_problem ("S.#G", GW_ALGORITHM_BFS, "RDLU"), GW_MISTAKE_NO_MARKS);

  assert_description (&wide, GW_SIDE_VIEW_TREE, (GwCodePosition){}, nullptr,
                      "The tree is shown for grids of up to 20 × 20 cells.");
  assert_description (&endless, GW_SIDE_VIEW_TREE, (GwCodePosition){ .step = 5000 }, nullptr,
                      "This search enqueues too many entries to show after step 1,992.");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  g_test_add_func ("/tree/layout", test_layout);
  g_test_add_func ("/tree/new-parent-adds-node", test_new_parent_adds_node);
  g_test_add_func ("/tree/nodes-never-overlap", test_nodes_never_overlap);
  g_test_add_func ("/tree/nodes-never-move", test_nodes_never_move);
  g_test_add_func ("/arrays/follow-lines", test_arrays_follow_lines);
  g_test_add_func ("/arrays/visited-follows-marking-rule", test_visited_follows_marking_rule);
  g_test_add_func ("/side-scene/limits", test_limits);
  return g_test_run ();
}
