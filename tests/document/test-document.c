#include "document/gw-editor.h"
#include "grid/gw-problem-edit.h"
#include "gw-test-support.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>

static GwDocument *
create_document (const char *drawing)
{
  g_auto (GwLoadResult) load_result = { .data.problem = gw_test_problem (drawing, 0, "RDLU") };
  GwDocument *document = gw_document_new ();

  gw_document_replace (document, &load_result, nullptr);
  return document;
}

static void
assert_stroke (GwDocument *document, GwTool tool, GwCell from, GwCell to, const char *expected)
{
  g_autoptr (GwEditor) editor = gw_editor_new (document);

  gw_editor_set_tool (editor, tool);
  gw_editor_press (editor, from, false);
  gw_editor_drag (editor, to, false);
  gw_editor_release (editor);
  gw_assert_drawing (gw_document_get_problem (document), expected);
}

static void
test_painting (void)
{
  g_autoptr (GwDocument) document = create_document (".S... ..... ...G.");

  assert_stroke (document, GW_TOOL_PEN, (GwCell){ 0, 0 }, (GwCell){ 2, 4 }, "#S... .###. ...G#");
  assert_stroke (document, GW_TOOL_ERASE, (GwCell){ 1, 2 }, (GwCell){ 1, 90 }, "#S... .#... ...G#");
  assert_stroke (document, GW_TOOL_PEN, (GwCell){ 2, 1 }, (GwCell){ -5, 1 }, "#S... .#... .#.G#");
  assert_stroke (document, GW_TOOL_ERASE, (GwCell){ 1, 0 }, (GwCell){ 1, 4 }, "#S... ..... .#.G#");

  for (int i = 0; i < 3; i++)
    gw_document_undo (document);
  gw_assert_drawing (gw_document_get_problem (document), "#S... .###. ...G#");
  g_assert_true (gw_document_is_modified (document));
  gw_document_undo (document);
  g_assert_false (gw_document_is_modified (document));
  g_assert_false (gw_document_can_undo (document));
}

static void
test_inverse_edit_clears_modified (void)
{
  g_autoptr (GwDocument) document = create_document ("S..G");
  const GwCell cell = { 0, 1 };

  assert_stroke (document, GW_TOOL_PEN, cell, cell, "S#.G");
  assert_stroke (document, GW_TOOL_PEN, cell, cell, "S..G");
  g_assert_false (gw_document_is_modified (document));
  gw_document_undo (document);
  g_assert_true (gw_document_is_modified (document));

  /* After this call no revision counts as saved. */
  gw_document_mark_unsaved (document);
  assert_stroke (document, GW_TOOL_PEN, cell, cell, "S..G");
  g_assert_true (gw_document_is_modified (document));
}

static void
test_endpoints (void)
{
  g_autoptr (GwDocument) document = create_document ("S.# ..G");

  assert_stroke (document, GW_TOOL_PEN, (GwCell){ 0, 0 }, (GwCell){ 0, 2 }, "S.# ..G");
  assert_stroke (document, GW_TOOL_PEN, (GwCell){ 0, 0 }, (GwCell){ 1, 2 }, "S.# ..G");
  g_assert_false (gw_document_can_undo (document));
  assert_stroke (document, GW_TOOL_PEN, (GwCell){ 1, 2 }, (GwCell){ 9, -9 }, "S.# G..");
  assert_stroke (document, GW_TOOL_START, (GwCell){ 1, 1 }, (GwCell){ 0, 1 }, ".S# G..");
  assert_stroke (document, GW_TOOL_GOAL, (GwCell){ 1, 1 }, (GwCell){ 1, 2 }, ".S# G.G");
  assert_stroke (document, GW_TOOL_GOAL, (GwCell){ 1, 0 }, (GwCell){ 1, 0 }, ".S# ..G");
  assert_stroke (document, GW_TOOL_GOAL, (GwCell){ 0, 1 }, (GwCell){ 0, 1 }, ".S# ..G");
  assert_stroke (document, GW_TOOL_GOAL, (GwCell){ 0, 2 }, (GwCell){ 0, 0 }, ".S# ..G");
}

static void
assert_resized (const char *drawing, int32_t row_count, int32_t column_count, const char *expected)
{
  g_autoptr (GwProblem) problem = gw_test_problem (drawing, GW_ALGORITHM_BFS, "RDLU");
  g_autoptr (GwProblem) resized = gw_edit_resize (problem, row_count, column_count);

  gw_assert_drawing (resized, expected);
  g_assert_cmpuint (resized->n_goals, ==, 1);
}

static void
test_resizing (void)
{
  assert_resized ("S# 3G", 3, 3, "S#. 3G. ...");
  assert_resized ("S.. .#. ..G", 2, 2, "S. .G");
  assert_resized ("### ##S ##G", 2, 2, "## GS");
  assert_resized ("S.G", 1, 1, "S");
}

static GwProblem *
apply_random_edit (GRand *rand, GwProblem *problem)
{
  const GwCell a = { g_rand_int_range (rand, 0, 9), g_rand_int_range (rand, 0, 9) };
  const GwCell b = { g_rand_int_range (rand, 0, 9), g_rand_int_range (rand, 0, 9) };
  GwSearchConfig config = problem->config;

  switch (g_rand_int_range (rand, 0, 8)) {
  case 0:
    return gw_edit_resize (problem, a.row + 1, a.column + 1);
  case 1:
    return gw_edit_clear (problem);
  case 2:
    return gw_edit_toggle_goal (problem, a);
  case 3:
    return gw_edit_move_endpoint (problem, problem->starts[0], a);
  case 4:
    gw_order_from_number ((uint32_t) (a.row + b.row), config.order);
    return gw_edit_set_config (problem, config);
  default:
    return gw_edit_draw (problem, (GwShape){ GW_SHAPE_LINE, a, b },
                         (uint16_t) g_rand_int_range (rand, 0, 3));
  }
}

static void
test_undo_reverts_every_edit (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);
  g_autoptr (GwDocument) document = gw_document_new ();
  g_autoptr (GPtrArray) states = g_ptr_array_new_with_free_func ((GDestroyNotify) gw_problem_unref);

  g_ptr_array_add (states, gw_problem_ref (gw_document_get_problem (document)));
  while (states->len < 500) {
    gw_document_edit (document, apply_random_edit (rand, gw_document_get_problem (document)));
    if (gw_document_get_problem (document) != states->pdata[states->len - 1])
      g_ptr_array_add (states, gw_problem_ref (gw_document_get_problem (document)));
  }

  for (guint i = states->len - 1; i > 0; i--) {
    gw_document_undo (document);
    g_assert_true (gw_problem_equal (gw_document_get_problem (document), states->pdata[i - 1]));
  }
  for (guint i = 1; i < states->len; i++) {
    gw_document_redo (document);
    g_assert_true (gw_problem_equal (gw_document_get_problem (document), states->pdata[i]));
  }
  g_assert_false (gw_document_can_redo (document));
}

static void
store_result (GObject *source, GAsyncResult *result, gpointer result_out)
{
  *(GAsyncResult **) result_out = g_object_ref (result);
}

static bool
finish_saving (GwDocument *document, GAsyncResult **result, GError **error)
{
  bool is_saved;

  while (*result == nullptr)
    g_main_context_iteration (nullptr, TRUE);
  is_saved = gw_document_save_finish (document, *result, error);
  g_clear_object (result);
  return is_saved;
}

static void
test_an_edit_during_a_save_stays_unsaved (void)
{
  g_autoptr (GwDocument) document = create_document ("S..G");
  g_autofree char *directory = g_dir_make_tmp (nullptr, nullptr);
  g_autoptr (GFile) file = g_file_new_build_filename (directory, "a.grid", nullptr);
  g_auto (GwLoadResult) load_result = {};
  GAsyncResult *result = nullptr;

  assert_stroke (document, GW_TOOL_PEN, (GwCell){ 0, 1 }, (GwCell){ 0, 1 }, "S#.G");
  gw_document_save_async (document, file, false, store_result, &result);
  assert_stroke (document, GW_TOOL_PEN, (GwCell){ 0, 2 }, (GwCell){ 0, 2 }, "S##G");
  g_assert_true (finish_saving (document, &result, nullptr));

  g_assert_true (gw_document_is_modified (document));
  gw_document_undo (document);
  g_assert_false (gw_document_is_modified (document));
  g_assert_true (gw_grid_file_load (file, nullptr, &load_result, nullptr));
  gw_assert_drawing (load_result.data.problem, "S#.G");

  g_file_delete (file, nullptr, nullptr);
  g_rmdir (directory);
  gw_document_redo (document);
  gw_document_save_async (document, file, false, store_result, &result);
  g_assert_false (finish_saving (document, &result, nullptr));
  g_assert_true (gw_document_is_modified (document));
}

static void
test_write_failure_preserves_file (void)
{
  g_autoptr (GwDocument) document = create_document ("S..G");
  g_autofree char *directory = g_dir_make_tmp (nullptr, nullptr);
  g_autoptr (GFile) file = g_file_new_build_filename (directory, "a.grid", nullptr);
  g_autoptr (GError) error = nullptr;
  g_auto (GwLoadResult) original = {};
  GAsyncResult *result = nullptr;
  struct rlimit original_limit;

  g_assert_true (
    gw_grid_file_save (file, gw_document_get_grid_data (document), nullptr, nullptr, nullptr));
  assert_stroke (document, GW_TOOL_PEN, (GwCell){ 0, 1 }, (GwCell){ 0, 1 }, "S#.G");

  signal (SIGXFSZ, SIG_IGN);
  getrlimit (RLIMIT_FSIZE, &original_limit);
  setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 20, original_limit.rlim_max });
  gw_document_save_async (document, file, true, store_result, &result);
  g_assert_false (finish_saving (document, &result, &error));
  setrlimit (RLIMIT_FSIZE, &original_limit);

  g_assert_nonnull (error);
  g_assert_true (gw_document_is_modified (document));
  gw_assert_drawing (gw_document_get_problem (document), "S#.G");
  g_assert_true (gw_grid_file_load (file, nullptr, &original, nullptr));
  gw_assert_drawing (original.data.problem, "S..G");
  g_file_delete (file, nullptr, nullptr);
  g_assert_cmpint (g_rmdir (directory), ==, 0);
}

static void
write_note (GwDocument *document, const char *text)
{
  GwLesson *lesson = gw_lesson_begin_editing (gw_document_get_grid_data (document)->lesson);

  gw_lesson_set_note (lesson, 2, text, GW_COORDINATES_XY1);
  gw_document_set_lesson (document, lesson, false);
}

static void
test_outdated_notes_stay_hidden_after_save (void)
{
  g_autoptr (GwDocument) document = create_document ("S..G");
  g_auto (GwLoadResult) saved = {};
  g_autofree char *note = nullptr;

  write_note (document, "");
  g_assert_false (gw_document_is_modified (document));
  write_note (document, "See (3, 1).");
  note = gw_lesson_get_note (gw_document_get_valid_lesson (document), 2, GW_COORDINATES_RC0);
  g_assert_cmpstr (note, ==, "See (0, 2).");
  gw_document_undo (document);
  g_assert_null (gw_document_get_grid_data (document)->lesson);
  gw_document_redo (document);

  assert_stroke (document, GW_TOOL_PEN, (GwCell){ 0, 1 }, (GwCell){ 0, 1 }, "S#.G");
  saved.data = gw_document_copy_grid_data (document);
  gw_document_replace (document, &saved, nullptr);
  g_assert_null (gw_document_get_valid_lesson (document));
  g_assert_true (gw_lesson_has_notes (gw_document_get_grid_data (document)->lesson));
  write_note (document, "See (3, 1).");
  g_assert_nonnull (gw_document_get_valid_lesson (document));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  g_test_add_func ("/document/painting", test_painting);
  g_test_add_func ("/document/inverse-edit", test_inverse_edit_clears_modified);
  g_test_add_func ("/document/endpoints", test_endpoints);
  g_test_add_func ("/document/resizing", test_resizing);
  g_test_add_func ("/document/undo-reverts-every-edit", test_undo_reverts_every_edit);
  g_test_add_func ("/document/an-edit-during-a-save-stays-unsaved",
                   test_an_edit_during_a_save_stays_unsaved);
  g_test_add_func ("/document/write-failure-preserves-file", test_write_failure_preserves_file);
  g_test_add_func ("/document/outdated-notes", test_outdated_notes_stay_hidden_after_save);
  return g_test_run ();
}
