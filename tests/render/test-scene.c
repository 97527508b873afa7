#include "gw-test-support.h"
#include "render/gw-scene-private.h"
#include "search/gw-search.h"

#include <math.h>

/* Returns the color at @offset, in cell units, from the center of @cell. */
static GwColor
render_pixel (const GwScene *scene, GwCell cell, GwPoint offset)
{
  const GwPoint center = gw_viewport_get_center (&scene->view, cell);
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
test_states_have_their_colors (void)
{
  g_autoptr (GwProblem) problem = gw_test_problem ("S......G #....#..", GW_ALGORITHM_BFS, "RDLU");
  g_autoptr (GwSearchTrace) trace = gw_search_record (problem, GW_ALL_STEPS);
  g_autoptr (GwStepState) step_state = gw_step_state_new (trace, 5);
  const GwPoint offset = { 0.25, 0.25 };

  for (int cell_size = 5; cell_size <= 135; cell_size *= 3) {
    const GwScene scene = {
      .problem = problem,
      .state = step_state,
      .palette = gw_palette_get (false, false),
      .view = gw_viewport_make (problem->grid, 8 * cell_size + 4, 400, 0, (GwCamera){}),
    };

    g_assert_cmphex (render_pixel (&scene, (GwCell){ 0, 2 }, offset), ==, 0xd5e6fb);
    g_assert_cmphex (render_pixel (&scene, (GwCell){ 0, 3 }, offset), ==, 0x1c64c4);
    g_assert_cmphex (render_pixel (&scene, (GwCell){ 1, 2 }, offset), ==, 0xf08c14);
    g_assert_cmphex (render_pixel (&scene, (GwCell){ 0, 5 }, offset), ==, 0xffffff);
    g_assert_cmphex (render_pixel (&scene, (GwCell){ 1, 5 }, offset), ==, 0x2f3340);
  }
}

static void
paint_solid_underlay (const GwScene *scene, cairo_t *cr, const void *color)
{
  gw_set_color (cr, *(const GwColor *) color);
  cairo_paint (cr);
}

static void
test_underlay_is_between_cells_and_markers (void)
{
  g_autoptr (GwProblem) problem = gw_test_problem ("S..G", GW_ALGORITHM_BFS, "RDLU");
  g_autoptr (GwSearchTrace) trace = gw_search_record (problem, GW_ALL_STEPS);
  g_autoptr (GwStepState) step_state = gw_step_state_new (trace, 1);
  const GwColor color = 0x123456;
  const GwPoint offset = { 0.25, 0.25 };
  const GwScene scene = {
    .problem = problem,
    .state = step_state,
    .palette = gw_palette_get (false, false),
    .view = gw_viewport_make (problem->grid, 400, 400, 0, (GwCamera){}),
    .underlay = &(GwSceneUnderlay){ .paint = paint_solid_underlay, .data = &color },
  };

  g_assert_cmphex (render_pixel (&scene, (GwCell){ 0, 1 }, offset), ==, scene.palette->frontier);
  g_assert_cmphex (render_pixel (&scene, (GwCell){ 0, 2 }, offset), ==, color);
}

/* Returns a scene of @state in the light palette, with cells of @cell_size pixels. */
static GwScene
create_scene (GwStepState *state, int cell_size, GwViewOptions options)
{
  const GwProblem *problem = gw_step_state_get_problem (state);

  return (GwScene){
    .problem = problem,
    .state = state,
    .palette = gw_palette_get (false, false),
    .view = gw_viewport_make (problem->grid, problem->grid->column_count * cell_size + 4, 1000, 0,
                              (GwCamera){}),
    .options = options,
  };
}

/* Returns the new state after @step of @algorithm on the grid @rows. */
static GwStepState *
create_state (const char *rows, GwAlgorithm algorithm, uint32_t step)
{
  g_autoptr (GwProblem) problem = gw_test_problem (rows, algorithm, "RDLU");
  g_autoptr (GwSearchTrace) trace = gw_search_record (problem, GW_ALL_STEPS);

  return gw_step_state_new (trace, step);
}

/* Asserts the labels of row 0 of @scene. In @expected, spaces separate cells, "/" separates the
 * lines of a label, and "-" is a cell without one. */
static void
assert_labels (const GwScene *scene, const char *expected)
{
  g_autoptr (GArray) labels = gw_scene_list_labels (scene);
  g_autoptr (GString) text = g_string_new (nullptr);

  for (int32_t column = 0; column < scene->view.column_count; column++) {
    const char *separator = " ";

    for (uint32_t i = 0; i < labels->len; i++) {
      const GwSceneLabel *label = &g_array_index (labels, GwSceneLabel, i);

      if (gw_cell_equal (gw_viewport_find_cell (&scene->view, label->center),
                         (GwCell){ 0, column })) {
        g_string_append_printf (text, "%s%s", separator, label->text.text);
        separator = "/";
      }
    }
    if (*separator == ' ')
      g_string_append (text, " -");
  }
  g_assert_cmpstr (text->str + 1, ==, expected);
}

static void
test_numbers_follow_the_mode (void)
{
  g_autoptr (GwStepState) bfs_state = create_state ("..S...G", GW_ALGORITHM_BFS, 4);
  g_autoptr (GwStepState) astar_state = create_state ("..S...G", GW_ALGORITHM_ASTAR, 2);
  g_autoptr (GwStepState) greedy_state = create_state ("..S...G", GW_ALGORITHM_GREEDY, 2);
  GwScene scene = create_scene (bfs_state, 80, (GwViewOptions){});

  assert_labels (&scene, "2 1 S 1 2 3 G");
  scene.options.numbers = GW_NUMBERS_ORDER;
  assert_labels (&scene, "- 3 S 2 4 - G");
  scene.options.numbers = GW_NUMBERS_GHF;
  assert_labels (&scene, "2 1 S 1 2 3 G");
  scene = create_scene (astar_state, 80, scene.options);
  assert_labels (&scene, "- 6/1+5 S 4/1+3 4/2+2 - G");
  scene = create_scene (greedy_state, 80, scene.options);
  assert_labels (&scene, "- 5/g=1 S 3/g=1 2/g=2 - G");
}

static void
test_frontier_numbers_are_omitted_last (void)
{
  g_autoptr (GwStepState) state = create_state ("S99.5G", GW_ALGORITHM_ASTAR, 2);
  GwScene scene = create_scene (state, 36, (GwViewOptions){});

  scene.min_font_size = 24;
  assert_labels (&scene, "S 13 21 - +5 G");
  scene.view = create_scene (state, 24, scene.options).view;
  assert_labels (&scene, "S - 21 - - G");
  scene.options.side_view = GW_SIDE_VIEW_TREE;
  assert_labels (&scene, "S 13 21 - +5 G");
}

static void
test_shading_distinguishes_layers (void)
{
  static const GwColor expected[] = { 0xe0ecfc, 0xc4d9f4, 0xa7c5ed, 0x8bb2e5 };
  g_autoptr (GwStepState) state = create_state ("S......................G", GW_ALGORITHM_BFS, 20);

  for (int cell_size = 5; cell_size <= 135; cell_size *= 3) {
    const GwScene scene = create_scene (state, cell_size, GW_DEFAULT_VIEW_OPTIONS);

    for (int32_t column = 2; column < 19; column++)
      g_assert_cmphex (render_pixel (&scene, (GwCell){ 0, column }, (GwPoint){ 0, 0.4 }), ==,
                       expected[column % 4]);
  }

  /* At 2 pixels a cell, two layers share a color. */
  const GwScene scene = create_scene (state, 2, GW_DEFAULT_VIEW_OPTIONS);

  for (int32_t column = 6; column < 18; column++)
    g_assert_cmphex (render_pixel (&scene, (GwCell){ 0, column }, (GwPoint){}), ==,
                     expected[column / 2 % 4]);
}

static void
test_graph_has_edges_between_open_cells (void)
{
  g_autoptr (GwStepState) state = create_state ("S...#G", GW_ALGORITHM_BFS, 2);
  const GwScene scene = create_scene (state, 100, (GwViewOptions){ .as_graph = true });
  const GwPoint edge = { 0.36, 0 };

  g_assert_cmphex (render_pixel (&scene, (GwCell){ 0, 1 }, edge), ==, scene.palette->arrow);
  g_assert_cmphex (render_pixel (&scene, (GwCell){ 0, 2 }, edge), ==, 0xabaeb8);
  g_assert_cmphex (render_pixel (&scene, (GwCell){ 0, 3 }, edge), ==, 0xffffff);
  g_assert_cmphex (render_pixel (&scene, (GwCell){ 0, 4 }, (GwPoint){}), ==, 0xffffff);
  g_assert_cmphex (render_pixel (&scene, (GwCell){ 0, 1 }, (GwPoint){ 0, 0.25 }), ==, 0x1c64c4);
  g_assert_cmphex (render_pixel (&scene, (GwCell){ 0, 1 }, (GwPoint){ 0, 0.4 }), ==, 0xffffff);
}

static void
test_current_path_backtracks (void)
{
  const char *rows = "S... #.## #... ###G";
  g_autoptr (GwStepState) at_dead_end = create_state (rows, GW_ALGORITHM_DFS, 4);
  g_autoptr (GwStepState) backtracked = create_state (rows, GW_ALGORITHM_DFS, 5);
  GwScene scene = create_scene (at_dead_end, 100, (GwViewOptions){});
  const GwPoint edge = { -0.36, 0 };

  g_assert_cmphex (render_pixel (&scene, (GwCell){ 0, 2 }, edge), ==, 0x1c64c4);
  scene.state = backtracked;
  g_assert_cmphex (render_pixel (&scene, (GwCell){ 0, 2 }, edge), ==, 0xd5e6fb);
  g_assert_cmphex (render_pixel (&scene, (GwCell){ 0, 1 }, edge), ==, 0x1c64c4);
  scene.mask = &(GwSceneMask){};
  g_assert_cmphex (render_pixel (&scene, (GwCell){ 0, 1 }, edge), ==, 0xd5e6fb);
}

static void
test_examined_moves_have_badges (void)
{
  g_autoptr (GwStepState) whole_step = create_state ("#.#. S... ###G", GW_ALGORITHM_BFS, 2);
  const GwCodePosition position = { 2, GW_CODE_NEXT_NEIGHBOR, 3 };
  g_autoptr (GwStepState) state =
    gw_code_position_create_state (position, gw_step_state_get_trace (whole_step));
  GwScene scene = create_scene (state, 100, (GwViewOptions){});
  const GwCell current = { 1, 1 };
  const GwPoint right = { 0.5, -0.11 };
  const GwPoint up = { -0.11, -0.49 };

  scene.position = position;
  g_assert_cmphex (render_pixel (&scene, current, right), ==, scene.palette->start);
  g_assert_cmphex (render_pixel (&scene, current, (GwPoint){ 0.09, 0.4 }), ==, 0x5c6170);
  g_assert_cmphex (render_pixel (&scene, current, (GwPoint){ -0.4, 0 }), ==, 0xffffff);
  g_assert_cmphex (render_pixel (&scene, current, up), ==, scene.palette->pointer);

  scene.mask = &(GwSceneMask){};
  g_assert_cmphex (render_pixel (&scene, current, up), ==, scene.palette->current);
}

/* Sets the position of @scene to @position, and returns its new state, which the caller unrefs. */
static GwStepState *
seek_scene (GwScene *scene, GwSearchTrace *trace, GwCodePosition position)
{
  scene->position = position;
  scene->state = gw_code_position_create_state (position, trace);
  return scene->state;
}

static void
test_writes_appear_at_their_lines (void)
{
  static const struct {
    const char *rows;
    const char *labels;
    GwAlgorithm algorithm;
    GwCodeTag tag;
    bool has_parent;
  } cases[] = {
    { "S..G", "S 1 - G", GW_ALGORITHM_BFS, GW_CODE_NEIGHBOR_TEST, false },
    { "S..G", "S 1 2 G", GW_ALGORITHM_BFS, GW_CODE_SET_DISTANCE, false },
    { "S..G", "S 1 2 G", GW_ALGORITHM_BFS, GW_CODE_SET_PARENT, true },
    { "S.G.", "S 1 G -", GW_ALGORITHM_BFS, GW_CODE_NEIGHBOR_TEST, false },
    { "S.G.", "S 1 2 -", GW_ALGORITHM_BFS, GW_CODE_SET_DISTANCE, false },
    { "S.G.", "S 1 2 -", GW_ALGORITHM_BFS, GW_CODE_SET_PARENT, true },
    { "S..G", "S 3 g=2 G", GW_ALGORITHM_ASTAR, GW_CODE_SET_DISTANCE, false },
  };
  const GwCell neighbor = { 0, 2 };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GwStepState) whole_step = create_state (cases[i].rows, cases[i].algorithm, 2);
    GwScene scene = create_scene (whole_step, 100, (GwViewOptions){});
    g_autoptr (GwStepState) state = seek_scene (&scene, gw_step_state_get_trace (whole_step),
                                                (GwCodePosition){ 2, cases[i].tag, 0 });

    assert_labels (&scene, cases[i].labels);
    g_assert_cmphex (render_pixel (&scene, neighbor, (GwPoint){ -0.48, 0.05 }), ==,
                     cases[i].has_parent ? scene.palette->arrow : scene.palette->pointer);
  }
}

static void
test_new_entry_replaces_the_parent (void)
{
  /* (0, 0) pushes (1, 0), and step 3 pushes it again from (1, 1). */
  g_autoptr (GwStepState) whole_step = create_state ("S. ..", GW_ALGORITHM_DFS, 3);
  GwSearchTrace *trace = gw_step_state_get_trace (whole_step);
  GwScene scene = create_scene (whole_step, 100, (GwViewOptions){});
  const GwCell neighbor = { 1, 0 };

  g_autoptr (GwStepState) before =
    seek_scene (&scene, trace, (GwCodePosition){ 3, GW_CODE_SET_DISTANCE, 1 });
  g_assert_cmphex (render_pixel (&scene, neighbor, (GwPoint){ 0, -0.5 }), ==, scene.palette->arrow);

  g_autoptr (GwStepState) after =
    seek_scene (&scene, trace, (GwCodePosition){ 3, GW_CODE_SET_PARENT, 1 });
  g_assert_cmphex (render_pixel (&scene, neighbor, (GwPoint){ 0, -0.47 }), ==,
                   scene.palette->floor);
  g_assert_cmphex (render_pixel (&scene, neighbor, (GwPoint){ 0.5, 0 }), ==, scene.palette->arrow);
}

static void
test_legend_wraps_for_badges (void)
{
  g_autoptr (GwStepState) state = create_state ("S..G", GW_ALGORITHM_ASTAR, 1);
  GwScene scene = create_scene (state, 100, GW_DEFAULT_VIEW_OPTIONS);

  g_assert_cmpfloat (gw_scene_measure_legend_height (&scene, 800, 20), ==, 30);
  scene.position = (GwCodePosition){ 1, GW_CODE_LOOP_TEST, 0 };
  g_assert_cmpfloat (gw_scene_measure_legend_height (&scene, 800, 20), ==, 60);
  g_assert_cmpfloat (gw_scene_measure_legend_height (&scene, 2000, 20), ==, 30);
  g_assert_cmpfloat (gw_scene_measure_legend_height (&scene, 100, 20), ==, 90);
}

static void
assert_legend (const GwScene *scene, const char *expected)
{
  g_autofree char *text = gw_scene_describe_legend (scene);

  g_assert_cmpstr (text, ==, expected);
}

static void
test_legend_shows_what_visited_covers (void)
{
  g_autoptr (GwStepState) bfs_state = create_state ("S..G", GW_ALGORITHM_BFS, 1);
  g_autoptr (GwStepState) dfs_state = create_state ("S..G", GW_ALGORITHM_DFS, 1);
  g_autoptr (GwStepState) astar_state = create_state ("S..G", GW_ALGORITHM_ASTAR, 1);
  const GwScene astar_scene = create_scene (astar_state, 10, GW_DEFAULT_VIEW_OPTIONS);
  const GwScene bfs_scene = create_scene (bfs_state, 10, GW_DEFAULT_VIEW_OPTIONS);
  const GwScene dfs_scene = create_scene (dfs_state, 10, GW_DEFAULT_VIEW_OPTIONS);

  assert_legend (&bfs_scene, "Visited: In the queue, Current, Expanded; Wall");
  assert_legend (&astar_scene, "Visited: In the queue, Current, Expanded; Wall");
  assert_legend (&dfs_scene, "On the stack; Visited: Current, Expanded; Current path; Wall");
}

static double
get_luminance (GwColor color)
{
  static const double weights[] = { 0.0722, 0.7152, 0.2126 };
  double luminance = 0;

  for (uint32_t i = 0; i < G_N_ELEMENTS (weights); i++) {
    const double channel = (color >> 8 * i & 0xff) / 255.0;

    luminance +=
      weights[i] * (channel <= 0.04045 ? channel / 12.92 : pow ((channel + 0.055) / 1.055, 2.4));
  }
  return luminance;
}

static void
test_text_has_contrast (void)
{
  for (uint32_t style = 0; style < 4; style++) {
    const GwPalette *palette = gw_palette_get (style & 1, style & 2);
    const GwColor pairs[][2] = {
      { palette->text, palette->floor },
      { palette->text, palette->closed },
      { palette->text, palette->max_cost_fill },
      { palette->dim_text, palette->background },
      { palette->on_frontier, palette->frontier },
      { palette->on_current, palette->current },
      { palette->on_start, palette->start },
      { palette->on_goal, palette->goal },
      { palette->pointer, palette->background },
      { palette->text, gw_palette_get_layer_color (palette, 0) },
      { palette->text, gw_palette_get_layer_color (palette, GW_N_LAYER_SHADES - 1) },
    };

    for (size_t i = 0; i < G_N_ELEMENTS (pairs); i++) {
      const double ratio =
        (get_luminance (pairs[i][0]) + 0.05) / (get_luminance (pairs[i][1]) + 0.05);

      g_assert_cmpfloat (MAX (ratio, 1 / ratio), >=, 4.5);
    }
  }
}

static void
test_zoom_keeps_its_anchor (void)
{
  g_autoptr (GwGrid) grid = gw_grid_new (1000, 1000);
  GwViewport view = gw_viewport_make (grid, 504, 504, 0, (GwCamera){});
  const GwPoint anchor = { 102.2, 302.2 };

  gw_assert_cell (gw_viewport_find_cell (&view, anchor), 600, 200);
  view = gw_viewport_make (grid, 504, 504, 0, gw_viewport_zoom (&view, 40, anchor));
  g_assert_cmpfloat (view.cell_size, ==, 20);
  gw_assert_cell (gw_viewport_find_cell (&view, anchor), 600, 200);
  g_assert_cmpint (view.end.row - view.first.row, ==, 26);

  view = gw_viewport_make (grid, 504, 504, 0, gw_viewport_pan (&view, 1e6, -1e6));
  gw_assert_cell (view.first, 975, 0);
  g_assert_cmpfloat (gw_viewport_zoom (&view, 0.001, anchor).cell_size, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  g_test_add_func ("/scene/states-have-their-colors", test_states_have_their_colors);
  g_test_add_func ("/scene/shading-distinguishes-layers", test_shading_distinguishes_layers);
  g_test_add_func ("/scene/numbers-follow-the-mode", test_numbers_follow_the_mode);
  g_test_add_func ("/scene/frontier-numbers-are-omitted-last",
                   test_frontier_numbers_are_omitted_last);
  g_test_add_func ("/scene/graph-has-edges-between-open-cells",
                   test_graph_has_edges_between_open_cells);
  g_test_add_func ("/scene/current-path-backtracks", test_current_path_backtracks);
  g_test_add_func ("/scene/examined-moves-have-badges", test_examined_moves_have_badges);
  g_test_add_func ("/scene/writes-appear-at-their-lines", test_writes_appear_at_their_lines);
  g_test_add_func ("/scene/new-entry-replaces-the-parent", test_new_entry_replaces_the_parent);
  g_test_add_func ("/scene/legend-wraps-for-badges", test_legend_wraps_for_badges);
  g_test_add_func ("/scene/legend-shows-what-visited-covers",
                   test_legend_shows_what_visited_covers);
  g_test_add_func ("/scene/text-has-contrast", test_text_has_contrast);
  g_test_add_func ("/scene/zoom-keeps-its-anchor", test_zoom_keeps_its_anchor);
  g_test_add_func ("/scene/underlay-is-between-cells-and-markers",
                   test_underlay_is_between_cells_and_markers);
  return g_test_run ();
}
