/* The scene and the side views under every rule of search. */

#include "gw-test-support.h"
#include "render/gw-scene-private.h"
#include "render/panes/gw-search-arrays.h"
#include "render/panes/gw-side-scene.h"
#include "search/gw-search.h"

#include <math.h>

constexpr int CELL_SIZE = 60;
constexpr GwPoint BESIDE_LABEL = { -0.25, 0.25 };

/* Returns the new state after @step of the search of @drawing with @config. */
static GwStepState *
create_state (const char *drawing, GwSearchConfig config, uint32_t step)
{
  g_autoptr (GwProblem) base = gw_test_problem (drawing, GW_ALGORITHM_BFS, "RDLU");
  GwProblem template = *base;

  template.config = config;

  g_autoptr (GwProblem) problem = gw_problem_new_from_template (&template);
  g_autoptr (GwSearchTrace) trace = gw_search_record (problem, GW_ALL_STEPS);

  return gw_step_state_new (trace, step);
}

static GwScene
create_scene (GwStepState *state, int cell_size)
{
  const GwProblem *problem = gw_step_state_get_problem (state);

  return (GwScene){
    .problem = problem,
    .state = state,
    .position = { .step = gw_step_state_get_step (state) },
    .palette = gw_palette_get (false, false),
    .view = gw_viewport_make (problem->grid, problem->grid->column_count * cell_size + 4, 1000, 0,
                              (GwCamera){}),
    .options = { .marks_overestimates = true },
  };
}

/* Returns the color at @offset, in cell units, from the center of the cell at @row and @column. */
static GwColor
render_pixel (const GwScene *scene, int32_t row, int32_t column, GwPoint offset)
{
  const GwPoint center = gw_viewport_get_center (&scene->view, (GwCell){ row, column });
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 1, 1);
  cairo_t *cr = cairo_create (surface);
  GwColor color;

  cairo_translate (cr, -floor (center.x + offset.x * scene->view.cell_size),
                   -floor (center.y + offset.y * scene->view.cell_size));
  gw_scene_paint (scene, cr);
  cairo_surface_flush (surface);
  color = *(const uint32_t *) (void *) cairo_image_surface_get_data (surface) & 0xffffff;
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return color;
}

static void
assert_labels (const GwScene *scene, const char *expected)
{
  g_autoptr (GArray) labels = gw_scene_list_labels (scene);
  g_autoptr (GString) text = g_string_new (nullptr);

  for (uint32_t i = 0; i < labels->len; i++)
    g_string_append_printf (text, i > 0 ? " %s" : "%s",
                            g_array_index (labels, GwSceneLabel, i).text.text);
  g_assert_cmpstr (text->str, ==, expected);
}

static void
test_components_have_colors_and_numbers (void)
{
  GwSearchConfig config = GW_SEARCH_CONFIG_DEFAULT;

  config.finds_components = true;

  g_autoptr (GwStepState) state = create_state ("S.#.#.G", config, GW_ALL_STEPS);
  const GwScene scene = create_scene (state, CELL_SIZE);

  assert_labels (&scene, "1 1 2 3 3");
  g_assert_cmphex (render_pixel (&scene, 0, 0, BESIDE_LABEL), ==, 0xaacbf4);
  g_assert_cmphex (render_pixel (&scene, 0, 3, BESIDE_LABEL), ==, 0xa7e1bb);
}

static void
test_sides_have_distinct_colors (void)
{
  GwSearchConfig config = GW_SEARCH_CONFIG_DEFAULT;

  config.algorithm = GW_ALGORITHM_BIDIRECTIONAL;

  g_autoptr (GwStepState) state = create_state ("S........G", config, 5);
  const GwScene scene = create_scene (state, CELL_SIZE);

  assert_labels (&scene, "S 1 2 3 2 1 G");
  g_assert_cmphex (render_pixel (&scene, 0, 1, BESIDE_LABEL), ==, scene.palette->closed);
  g_assert_cmphex (render_pixel (&scene, 0, 3, BESIDE_LABEL), ==, scene.palette->frontier);
  g_assert_cmphex (render_pixel (&scene, 0, 7, BESIDE_LABEL), ==,
                   scene.palette->frontier_from_goal);
  g_assert_cmphex (render_pixel (&scene, 0, 8, BESIDE_LABEL), ==, scene.palette->closed_from_goal);
}

static void
test_overestimates_are_marked_from_step_0 (void)
{
  const GwPoint corner = { 0.42, -0.42 };
  GwSearchConfig config = GW_SEARCH_CONFIG_DEFAULT;

  config.algorithm = GW_ALGORITHM_ASTAR;
  config.weight_tenths = 15;

  g_autoptr (GwStepState) state = create_state ("S.9.G", config, 0);
  GwScene scene = create_scene (state, CELL_SIZE);

  g_assert_cmphex (render_pixel (&scene, 0, 1, corner), ==, scene.palette->floor);
  g_assert_cmphex (render_pixel (&scene, 0, 3, corner), ==, scene.palette->pointer);
  scene.options.marks_overestimates = false;
  g_assert_cmphex (render_pixel (&scene, 0, 3, corner), ==, scene.palette->floor);
}

static void
test_terms_include_the_weight (void)
{
  GwSearchConfig config = GW_SEARCH_CONFIG_DEFAULT;

  config.algorithm = GW_ALGORITHM_ASTAR;
  config.weight_tenths = 30;

  g_autoptr (GwStepState) state = create_state ("S..G", config, 1);
  GwScene scene = create_scene (state, CELL_SIZE);

  scene.options.numbers = GW_NUMBERS_GHF;
  assert_labels (&scene, "S 7 1+6 G");
}

static void
test_jumps_off_the_grid_have_separate_badges (void)
{
  GwSearchConfig config = GW_SEARCH_CONFIG_DEFAULT;

  config.moves = GW_MOVES_KNIGHT;

  g_autoptr (GwStepState) state = create_state ("S.. ... ..G", config, 1);
  const GwScene scene = create_scene (state, CELL_SIZE);
  const GwPoint upward = gw_scene_get_badge_center (&scene, (GwCell){}, (GwCell){ -2, -1 }, 10);
  const GwPoint leftward = gw_scene_get_badge_center (&scene, (GwCell){}, (GwCell){ -1, -2 }, 10);

  g_assert_cmpfloat_with_epsilon (upward.x - scene.view.origin.x, 20, 1e-9);
  g_assert_cmpfloat_with_epsilon (upward.y - scene.view.origin.y, 10, 1e-9);
  g_assert_cmpfloat_with_epsilon (leftward.x - scene.view.origin.x, 10, 1e-9);
  g_assert_cmpfloat_with_epsilon (leftward.y - scene.view.origin.y, 20, 1e-9);
}

/* The forest has a node for each frontier entry, and the arrays a value for each reached cell. */
static void
assert_side_views_match_state (const GwSearchTree *tree, GwStepState *state,
                               GwCodePosition position)
{
  const GwProblem *problem = gw_step_state_get_problem (state);
  g_autoptr (GwSearchArrays) arrays = gw_search_arrays_new (tree, problem, position);
  uint32_t frontier_size = 0;

  for (uint32_t i = 0; i < tree->node_count; i++) {
    const GwTreeNode *node = &tree->nodes[i];
    const GwCellIndex index = gw_grid_cell_to_index (problem->grid, node->cell);
    const bool is_reached = gw_step_state_get_cell_state (state, index) != GW_CELL_UNREACHED;

    frontier_size += gw_search_tree_get_node_state (tree, i, gw_tree_position_from_state (state)) ==
                     GW_NODE_IN_FRONTIER;
    g_assert_cmpint (node->is_from_goal, ==,
                     gw_search_trace_is_from_goal (gw_step_state_get_trace (state), index));
    if (!gw_code_tag_is_in_neighbor_loop (position.tag))
      g_assert_cmpint (gw_search_arrays_get_element (arrays, GW_ARRAY_DIST, node->cell).node !=
                         nullptr,
                       ==, is_reached);
  }
  g_assert_cmpuint (frontier_size, ==, gw_step_state_get_frontier_size (state));
}

/* Paints @state at @position, with the view options and the cell size that @rand chooses. */
static void
paint_random_view (GRand *rand, const GwSearchTree *tree, GwStepState *state,
                   GwCodePosition position)
{
  const GwRectangle area = { 0, 0, 300, 200 };
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 64, 64);
  cairo_t *cr = cairo_create (surface);
  GwScene scene = create_scene (state, g_rand_int_range (rand, 1, CELL_SIZE));

  scene.position = position;
  scene.options.shading = g_rand_boolean (rand);
  scene.options.as_graph = g_rand_boolean (rand);
  scene.options.numbers = (GwNumberMode) g_rand_int_range (rand, 0, GW_N_NUMBER_MODES);
  scene.options.side_view = g_rand_boolean (rand) ? GW_SIDE_VIEW_TREE : GW_SIDE_VIEW_ARRAYS;
  gw_scene_paint (&scene, cr);
  gw_scene_paint_legend (&scene, cr, area, 12);
  gw_side_scene_paint (
    &(GwSideScene){ .grid_scene = &scene, .tree = tree, .area = area, .font_size = 12 }, cr);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
}

static void
test_random_variants_match_their_states (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (17);

  for (int i = 0; i < 400; i++) {
    g_autoptr (GwProblem) problem = gw_test_random_variant (rand, 7);
    g_autoptr (GwSearchTrace) trace = gw_search_record (problem, GW_ALL_STEPS);
    g_autoptr (GwSearchTree) tree = gw_search_tree_new (trace);
    const uint32_t last_step = MIN (tree->last_step, 50);

    for (uint32_t step = 0; step <= last_step; step++) {
      const GwStepLines lines = gw_list_step_lines (trace, step);
      const uint32_t line = (uint32_t) g_rand_int_range (rand, 0, (int32_t) lines.length + 1);
      const GwCodePosition position =
        line < lines.length ? lines.items[line] : (GwCodePosition){ .step = step };
      g_autoptr (GwStepState) state = gw_code_position_create_state (position, trace);

      assert_side_views_match_state (tree, state, position);
      if (step == last_step || step == last_step / 2)
        paint_random_view (rand, tree, state, position);
    }
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  g_test_add_func ("/scene-variants/components-have-colors-and-numbers",
                   test_components_have_colors_and_numbers);
  g_test_add_func ("/scene-variants/sides-have-distinct-colors", test_sides_have_distinct_colors);
  g_test_add_func ("/scene-variants/overestimates-are-marked-from-step-0",
                   test_overestimates_are_marked_from_step_0);
  g_test_add_func ("/scene-variants/terms-include-the-weight", test_terms_include_the_weight);
  g_test_add_func ("/scene-variants/jumps-off-the-grid-have-separate-badges",
                   test_jumps_off_the_grid_have_separate_badges);
  g_test_add_func ("/scene-variants/random-variants-match-their-states",
                   test_random_variants_match_their_states);
  return g_test_run ();
}
