#include "document/gw-editor.h"
#include "formats/gw-grid-fragment.h"
#include "grid/gw-problem-edit.h"
#include "gw-test-support.h"

constexpr int SEED_COUNT = 150;
constexpr int GESTURE_COUNT = 60;

/* Takes ownership of @problem. */
static GwEditor *
create_editor_for_problem (GwProblem *problem)
{
  g_auto (GwLoadResult) load_result = { .data.problem = problem };
  g_autoptr (GwDocument) document = gw_document_new ();

  gw_document_replace (document, &load_result, nullptr);
  return gw_editor_new (document);
}

static GwEditor *
create_editor (const char *drawing, GwTool tool)
{
  GwEditor *editor = create_editor_for_problem (gw_test_problem (drawing, 0, "RDLU"));

  gw_editor_set_tool (editor, tool);
  return editor;
}

static GwProblem *
get_problem (GwEditor *editor)
{
  return gw_document_get_problem (gw_editor_get_document (editor));
}

static void
assert_cells (GwEditor *editor, const char *expected)
{
  gw_assert_drawing (get_problem (editor), expected);
}

static void
assert_rect (GwCellRect rect, GwCellRect expected)
{
  gw_assert_cell (rect.origin, expected.origin.row, expected.origin.column);
  g_assert_cmpint (rect.row_count, ==, expected.row_count);
  g_assert_cmpint (rect.column_count, ==, expected.column_count);
}

static void
assert_selection (GwEditor *editor, GwCellRect expected)
{
  GwCellRect rect;

  g_assert_true (gw_editor_get_selection (editor, &rect));
  assert_rect (rect, expected);
}

static void
drag_between (GwEditor *editor, GwCell from, GwCell to)
{
  gw_editor_press (editor, from, false);
  gw_editor_drag (editor, to, false);
  gw_editor_release (editor);
}

static void
test_pen (void)
{
  g_autoptr (GwEditor) editor = create_editor ("S#.. .... ...G", GW_TOOL_PEN);

  drag_between (editor, (GwCell){ 0, 1 }, (GwCell){ 0, 3 });
  assert_cells (editor, "S### .... ...G");
  drag_between (editor, (GwCell){ 0, 2 }, (GwCell){ 0, 2 });
  assert_cells (editor, "S#.# .... ...G");

  gw_editor_set_cost (editor, 7);
  drag_between (editor, (GwCell){ 0, 1 }, (GwCell){ 1, 1 });
  drag_between (editor, (GwCell){ 1, 1 }, (GwCell){ 1, 1 });
  assert_cells (editor, "S7.# .... ...G");

  /* The stroke stays constrained if Shift is released before the button. */
  gw_editor_press (editor, (GwCell){ 1, 0 }, false);
  gw_editor_drag (editor, (GwCell){ 2, 2 }, true);
  gw_editor_drag (editor, (GwCell){ 0, 3 }, false);
  gw_editor_release (editor);
  assert_cells (editor, "S7.# 7777 ...G");
}

static void
test_shapes (void)
{
  static const struct {
    GwTool tool;
    GwCell to;
    bool is_constrained;
    const char *expected;
  } cases[] = {
    { GW_TOOL_LINE, { 2, 4 }, false, "##..S .###. ...## G...." },
    { GW_TOOL_LINE, { 1, 9 }, true, "####S ..... ..... G...." },
    { GW_TOOL_LINE, { 2, 1 }, true, "#...S #.... #.... G...." },
    { GW_TOOL_RECTANGLE, { 9, 9 }, false, "####S #...# #...# G####" },
    { GW_TOOL_RECTANGLE, { 2, 4 }, true, "###.S #.#.. ###.. G...." },
    { GW_TOOL_FILLED_RECTANGLE, { 2, 3 }, false, "####S ####. ####. G...." },
    { GW_TOOL_INSPECT, { 2, 3 }, false, "....S ..... ..... G...." },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GwEditor) editor = create_editor ("....S ..... ..... G....", cases[i].tool);

    gw_editor_press (editor, (GwCell){ 0, 0 }, false);
    gw_editor_drag (editor, (GwCell){ 3, 3 }, false);
    gw_editor_drag (editor, cases[i].to, cases[i].is_constrained);
    assert_cells (editor, cases[i].expected);
    gw_editor_cancel (editor);
    assert_cells (editor, "....S ..... ..... G....");
    g_assert_false (gw_document_can_undo (gw_editor_get_document (editor)));
  }
}

static void
test_erase (void)
{
  g_autoptr (GwEditor) editor = create_editor ("S#G5 ###G ####", GW_TOOL_ERASE);
  GwCellRect bounds;

  drag_between (editor, (GwCell){ 0, 0 }, (GwCell){ 0, 3 });
  assert_cells (editor, "S... ###G ####");

  gw_editor_set_tool (editor, GW_TOOL_FILLED_RECTANGLE);
  gw_editor_press (editor, (GwCell){ 2, 2 }, true);
  gw_editor_drag (editor, (GwCell){ 1, 0 }, false);
  g_assert_true (gw_editor_get_shape_bounds (editor, &bounds));
  assert_rect (bounds, (GwCellRect){ { 1, 0 }, 2, 3 });
  gw_editor_release (editor);
  g_assert_false (gw_editor_get_shape_bounds (editor, &bounds));
  assert_cells (editor, "S... ...G ...#");
}

static void
test_invert (void)
{
  g_autoptr (GwProblem) problem = gw_test_problem ("S#5 .#G", 0, "RDLU");
  g_autoptr (GwProblem) inverse = gw_edit_invert (problem);

  gw_assert_drawing (inverse, "S.# #.G");
}

static void
test_resize (void)
{
  g_autoptr (GwEditor) editor = create_editor ("S.# 5.G", GW_TOOL_PEN);

  gw_editor_resize (editor, -3, 2);
  assert_cells (editor, "SG");
  gw_editor_resize (editor, 3, 4);
  gw_editor_release (editor);
  assert_cells (editor, "S.#. 5.G. ....");
  gw_document_undo (gw_editor_get_document (editor));
  assert_cells (editor, "S.# 5.G");
}

static void
test_move_selection (void)
{
  g_autoptr (GwEditor) editor = create_editor ("S#.5. ##.G. .....", GW_TOOL_SELECT);

  drag_between (editor, (GwCell){ 1, 1 }, (GwCell){ 0, 0 });
  drag_between (editor, (GwCell){ 0, 0 }, (GwCell){ 0, 2 });
  assert_cells (editor, "..S#. ..#G. .....");

  /* Neither the cells that it covered nor its cells beyond the edge are lost. */
  drag_between (editor, (GwCell){ 1, 3 }, (GwCell){ 0, 1 });
  assert_cells (editor, "S#.5. ...G. .....");
  assert_selection (editor, (GwCellRect){ { 0, 0 }, 1, 2 });
  drag_between (editor, (GwCell){ 0, 0 }, (GwCell){ 2, 0 });
  assert_cells (editor, "...5. S#.G. ##...");

  gw_editor_press (editor, (GwCell){ 1, 0 }, false);
  gw_editor_drag (editor, (GwCell){ 0, 1 }, false);
  gw_editor_cancel (editor);
  assert_cells (editor, "...5. S#.G. ##...");
  assert_selection (editor, (GwCellRect){ { 1, 0 }, 2, 2 });

  gw_document_undo (gw_editor_get_document (editor));
  g_assert_false (gw_editor_get_selection (editor, nullptr));
}

static void
test_transform_selection (void)
{
  static const struct {
    GwTransform transform;
    const char *expected;
  } steps[] = {
    { GW_TRANSFORM_ROTATE_CLOCKWISE, "4S. #2. G3." },
    { GW_TRANSFORM_ROTATE_CLOCKWISE, "G#4 32S 9.." },
    { GW_TRANSFORM_ROTATE_CLOCKWISE, "3G. 2#. S4." },
    { GW_TRANSFORM_ROTATE_CLOCKWISE, "S23 4#G 9.." },
    { GW_TRANSFORM_FLIP_HORIZONTAL, "32S G#4 9.." },
    { GW_TRANSFORM_ROTATE_CLOCKWISE, "G3. #2. 4S." },
    { GW_TRANSFORM_FLIP_VERTICAL, "4S. #2. G3." },
  };
  g_autoptr (GwEditor) editor = create_editor ("S23 4#G 9..", GW_TOOL_PEN);

  gw_editor_select (editor, (GwCellRect){ { 0, 0 }, 2, 3 });
  for (size_t i = 0; i < G_N_ELEMENTS (steps); i++) {
    gw_editor_transform_selection (editor, steps[i].transform);
    assert_cells (editor, steps[i].expected);
  }
}

static void
test_fill_delete_and_paste (void)
{
  g_autoptr (GwEditor) editor = create_editor ("S.G. ..5.", GW_TOOL_PEN);
  g_autoptr (GwGrid) fragment = gw_grid_fragment_parse ("#7\n##\n", nullptr);

  gw_editor_select (editor, (GwCellRect){ { 0, 0 }, 1, 9 });
  gw_editor_fill_selection (editor);
  assert_cells (editor, "S#G# ..5.");
  gw_editor_delete_selection (editor, false);
  assert_cells (editor, "S.G. ..5.");
  gw_editor_delete_selection (editor, true);
  assert_cells (editor, "S... ..5.");

  gw_editor_paste (editor, fragment);
  assert_cells (editor, "S7.. ##5.");
  drag_between (editor, (GwCell){ 0, 0 }, (GwCell){ 0, 2 });
  assert_cells (editor, "S.#7 ..##");
}

static void
assert_fragment_round_trip (const char *text, int32_t row_count, int32_t column_count)
{
  g_autoptr (GwProblem) blank = gw_problem_new_blank (9, 9);
  g_autoptr (GwGrid) grid = gw_grid_fragment_parse (text, nullptr);
  const GwCellRect rect = { { 0, 0 }, row_count, column_count };
  g_autoptr (GwProblem) pasted =
    gw_patch_paste (&(GwPatch){ .source = grid, .source_rect = rect, .target_rect = rect }, blank);
  g_autofree char *written = gw_grid_fragment_write (pasted, rect);

  assert_rect (gw_cell_rect_from_grid (grid), rect);
  g_assert_cmpstr (written, ==, text);
}

static void
test_fragment_text (void)
{
  g_autoptr (GwGrid) table = gw_grid_fragment_parse ("0,1,0\n0,0,0\n", nullptr);
  g_autoptr (GError) error = nullptr;

  assert_fragment_round_trip ("#\n", 1, 1);
  assert_fragment_round_trip ("25\n", 1, 2);
  assert_fragment_round_trip (" 25\n", 1, 1);
  assert_fragment_round_trip (" 9999 #\n . 7\n", 2, 2);
  assert_rect (gw_cell_rect_from_grid (table), (GwCellRect){ { 0, 0 }, 2, 3 });
  g_assert_cmpuint (gw_grid_get_cost (table, (GwCell){ 0, 1 }), ==, GW_WALL);
  g_assert_null (gw_grid_fragment_parse ("", &error));
  g_assert_nonnull (error);
}

/* Returns a cell of the grid or of a margin around it. */
static GwCell
choose_cell (GwEditor *editor, GRand *rand)
{
  const GwGrid *grid = get_problem (editor)->grid;
  const int32_t row = g_rand_int_range (rand, -1, grid->row_count + 1);

  return (GwCell){ row, g_rand_int_range (rand, -1, grid->column_count + 1) };
}

static void
run_selection_command (GwEditor *editor, GRand *rand)
{
  g_autoptr (GwProblem) source = gw_test_random_problem (rand, 6, 0, GW_MISTAKE_NONE);
  const int command = g_rand_int_range (rand, 0, 6);

  if (command <= GW_TRANSFORM_ROTATE_CLOCKWISE)
    gw_editor_transform_selection (editor, (GwTransform) command);
  else if (command == 3)
    gw_editor_fill_selection (editor);
  else if (command == 4)
    gw_editor_delete_selection (editor, g_rand_boolean (rand));
  else
    gw_editor_paste (editor, source->grid);
}

/* Returns whether the gesture was canceled. */
static bool
run_random_gesture (GwEditor *editor, GRand *rand)
{
  const bool is_resizing = g_rand_int_range (rand, 0, 10) == 0;
  const bool erases = g_rand_int_range (rand, 0, 6) == 0;
  const bool is_canceled = g_rand_int_range (rand, 0, 6) == 0;

  if (gw_editor_get_selection (editor, nullptr) && g_rand_boolean (rand)) {
    run_selection_command (editor, rand);
    return false;
  }
  if (g_rand_boolean (rand))
    gw_editor_set_tool (editor, (GwTool) g_rand_int_range (rand, 0, GW_N_TOOLS));
  gw_editor_set_cost (editor, g_rand_boolean (rand) ? GW_WALL : 7);
  if (!is_resizing)
    gw_editor_press (editor, choose_cell (editor, rand), erases);
  for (int motion_count = g_rand_int_range (rand, 0, 4); motion_count > 0; motion_count--) {
    const GwCell cell = choose_cell (editor, rand);

    if (is_resizing)
      gw_editor_resize (editor, cell.row + 4, cell.column + 4);
    else
      gw_editor_drag (editor, cell, g_rand_int_range (rand, 0, 4) == 0);
  }
  if (is_canceled)
    gw_editor_cancel (editor);
  else
    gw_editor_release (editor);
  return is_canceled;
}

/* Returns new text, so that the expected values share no storage with the document. */
static char *
serialize_problem (const GwProblem *problem)
{
  GString *text = g_string_new (gw_format_cell (problem->starts[0], GW_COORDINATES_RC0).text);
  g_autofree char *cells = gw_grid_fragment_write (problem, gw_cell_rect_from_grid (problem->grid));

  for (uint32_t i = 0; i < problem->n_goals; i++)
    g_string_append (text, gw_format_cell (problem->goals[i], GW_COORDINATES_RC0).text);
  return g_string_free (g_string_append (text, cells), FALSE);
}

static void
assert_serialization (GwEditor *editor, const char *expected)
{
  g_autofree char *actual = serialize_problem (get_problem (editor));

  g_assert_cmpstr (actual, ==, expected);
}

static void
check_undo_and_redo (uint32_t seed)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  g_autoptr (GwEditor) editor = create_editor_for_problem (
    gw_test_random_problem (rand, seed % 10 == 0 ? 200 : 12, 0, GW_MISTAKE_NONE));
  GwDocument *document = gw_editor_get_document (editor);
  g_autoptr (GPtrArray) history = g_ptr_array_new_with_free_func (g_free);

  g_ptr_array_add (history, serialize_problem (get_problem (editor)));
  for (int i = 0; i < GESTURE_COUNT; i++) {
    const char *previous = history->pdata[history->len - 1];
    const bool is_canceled = run_random_gesture (editor, rand);
    g_autofree char *current = serialize_problem (get_problem (editor));

    if (is_canceled)
      g_assert_cmpstr (current, ==, previous);
    else if (!g_str_equal (current, previous))
      g_ptr_array_add (history, g_steal_pointer (&current));
  }

  for (guint i = history->len - 1; i > 0; i--) {
    gw_document_undo (document);
    assert_serialization (editor, history->pdata[i - 1]);
  }
  g_assert_false (gw_document_can_undo (document));
  for (guint i = 1; i < history->len; i++) {
    gw_document_redo (document);
    assert_serialization (editor, history->pdata[i]);
  }
  g_assert_false (gw_document_can_redo (document));
}

static void
test_undo_and_redo_of_random_gestures (void)
{
  for (uint32_t seed = 0; seed < SEED_COUNT; seed++) {
    g_test_message ("Seed %u", seed);
    check_undo_and_redo (seed);
  }
}

static void
test_several_starts (void)
{
  g_autoptr (GwEditor) editor = create_editor ("S... .... ...G", GW_TOOL_START);

  gw_editor_set_adds_starts (editor, true);
  drag_between (editor, (GwCell){ 2, 0 }, (GwCell){ 2, 0 });
  drag_between (editor, (GwCell){ 1, 1 }, (GwCell){ 1, 2 });
  drag_between (editor, (GwCell){ 0, 0 }, (GwCell){ 0, 0 });
  g_assert_cmpuint (get_problem (editor)->n_starts, ==, 2);
  gw_assert_cell (get_problem (editor)->starts[0], 2, 0);
  gw_assert_cell (get_problem (editor)->starts[1], 1, 2);

  gw_editor_set_tool (editor, GW_TOOL_ERASE);
  drag_between (editor, (GwCell){ 2, 0 }, (GwCell){ 2, 0 });
  drag_between (editor, (GwCell){ 1, 2 }, (GwCell){ 1, 2 });
  assert_cells (editor, ".... ..S. ...G");
}

static void
set_objective (GwEditor *editor, GwObjective objective)
{
  gw_document_edit (gw_editor_get_document (editor),
                    gw_edit_set_objective (get_problem (editor), objective));
  g_assert_cmpint (gw_problem_get_objective (get_problem (editor)), ==, objective);
}

static void
test_objectives_restore_endpoints (void)
{
  g_autoptr (GwEditor) editor = create_editor (".... .SG. ....", GW_TOOL_START);

  set_objective (editor, GW_OBJECTIVE_DISTANCES);
  set_objective (editor, GW_OBJECTIVE_COMPONENTS);
  g_assert_cmpint (gw_editor_get_tool (editor), ==, GW_TOOL_PEN);
  drag_between (editor, (GwCell){ 0, 0 }, (GwCell){ 0, 1 });
  gw_document_undo (gw_editor_get_document (editor));
  set_objective (editor, GW_OBJECTIVE_PATH);
  assert_cells (editor, ".... .SG. ....");
}

static void
test_undo_under_every_rule (void)
{
  for (uint32_t seed = 0; seed < SEED_COUNT; seed++) {
    g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
    g_autoptr (GwProblem) original = gw_test_random_variant (rand, 8);
    g_autoptr (GwEditor) editor = create_editor_for_problem (gw_problem_ref (original));
    GwDocument *document = gw_editor_get_document (editor);

    for (int i = 0; i < GESTURE_COUNT / 3; i++) {
      const GwCell from = { g_rand_int_range (rand, 0, 5), g_rand_int_range (rand, 0, 5) };
      const GwCell to = { g_rand_int_range (rand, 0, 8), g_rand_int_range (rand, 0, 8) };

      gw_editor_set_tool (editor, (GwTool) g_rand_int_range (rand, 0, GW_N_TOOLS));
      gw_editor_set_adds_starts (editor, g_rand_boolean (rand));
      drag_between (editor, from, to);
      gw_editor_transform_selection (editor, GW_TRANSFORM_ROTATE_CLOCKWISE);
      if (i % 5 == 4) {
        gw_editor_resize (editor, to.row, to.column);
        gw_editor_release (editor);
        gw_document_edit (document, gw_edit_set_objective (get_problem (editor), from.row % 3));
      }
    }
    while (gw_document_can_undo (document))
      gw_document_undo (document);
    g_assert_true (gw_problem_equal (get_problem (editor), original));
  }
}

/* The grid spans several tiles of the transposition, and its last tiles are partial. */
static void
test_large_rotation (void)
{
  constexpr int32_t SIDE = 150;
  g_autoptr (GwGrid) grid = gw_grid_new (SIDE, SIDE);

  for (int32_t i = 0; i < SIDE * SIDE; i++)
    gw_grid_set_cost (grid, (GwCell){ i / SIDE, i % SIDE }, (uint16_t) (1 + i % 97));

  g_autoptr (GwProblem) problem =
    gw_problem_new (grid, (GwCell){}, nullptr, 0, GW_SEARCH_CONFIG_DEFAULT);
  GwPatch patch = { .source = grid,
                    .source_rect = gw_cell_rect_from_grid (grid),
                    .target_rect = gw_cell_rect_from_grid (grid) };

  gw_patch_transform (&patch, GW_TRANSFORM_ROTATE_CLOCKWISE);

  g_autoptr (GwProblem) rotated = gw_patch_move (&patch, problem);

  for (int32_t i = 0; i < SIDE * SIDE; i++)
    g_assert_cmpint (gw_grid_get_cost (rotated->grid, (GwCell){ i % SIDE, SIDE - 1 - i / SIDE }),
                     ==, 1 + i % 97);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  g_test_add_func ("/editor/pen", test_pen);
  g_test_add_func ("/editor/shapes", test_shapes);
  g_test_add_func ("/editor/erase", test_erase);
  g_test_add_func ("/editor/invert", test_invert);
  g_test_add_func ("/editor/resize", test_resize);
  g_test_add_func ("/editor/move-selection", test_move_selection);
  g_test_add_func ("/editor/transform-selection", test_transform_selection);
  g_test_add_func ("/editor/fill-delete-and-paste", test_fill_delete_and_paste);
  g_test_add_func ("/editor/fragment-text", test_fragment_text);
  g_test_add_func ("/editor/undo-and-redo-of-random-gestures",
                   test_undo_and_redo_of_random_gestures);
  g_test_add_func ("/editor/several-starts", test_several_starts);
  g_test_add_func ("/editor/objectives-restore-endpoints", test_objectives_restore_endpoints);
  g_test_add_func ("/editor/undo-under-every-rule", test_undo_under_every_rule);
  g_test_add_func ("/editor/large-rotation", test_large_rotation);
  return g_test_run ();
}
