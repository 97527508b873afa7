#include "document/gw-autosaver.h"
#include "gw-test-support.h"

#include <glib/gstdio.h>

static guint
remove_abandoned_files (void)
{
  g_autoptr (GPtrArray) autosave_files = gw_autosave_file_claim_abandoned ();

  for (guint i = 0; i < autosave_files->len; i++)
    gw_autosave_file_remove (autosave_files->pdata[i]);
  return autosave_files->len;
}

static void
test_locked_file_is_not_claimed (void)
{
  g_auto (GwLoadResult) unsaved_data = { .data.problem = gw_test_problem ("S#.G", 0, "RDLU") };
  GwAutosaveFile *autosave_file = gw_autosave_file_new (GW_AUTOSAVE_KIND_GRID);

  g_assert_true (gw_autosave_file_write (autosave_file, &unsaved_data, nullptr, nullptr));
  g_assert_cmpuint (remove_abandoned_files (), ==, 0);
  gw_autosave_file_free (autosave_file);
  g_assert_cmpuint (remove_abandoned_files (), ==, 1);
}

static void
test_stop_writes_pending_preview (void)
{
  g_autoptr (GwDocument) document = gw_document_new ();
  g_autoptr (GwAutosaver) autosaver =
    gw_autosaver_new (document, gw_autosave_file_new (GW_AUTOSAVE_KIND_GRID));
  g_autoptr (GFile) file = g_file_new_for_path ("/it's\n迷宫.csv");
  g_auto (GwLoadResult) import = { .data.problem = gw_test_problem ("S..G", 0, "RDLU"),
                                   .etag = g_strdup ("1:2") };
  g_auto (GwLoadResult) unsaved_data = {};
  g_autoptr (GFile) origin = nullptr;
  g_autoptr (GPtrArray) autosave_files = nullptr;

  gw_document_replace (document, &import, file);
  gw_document_preview (document, gw_test_problem ("S#.G", 0, "RDLU"));
  gw_autosaver_stop (autosaver, true);
  while (g_main_context_iteration (nullptr, FALSE))
    continue;

  autosave_files = gw_autosave_file_claim_abandoned ();
  g_assert_cmpuint (autosave_files->len, ==, 1);
  g_assert_true (gw_autosave_file_read (autosave_files->pdata[0], &unsaved_data, &origin, nullptr));
  gw_document_restore (document, &unsaved_data, origin);
  gw_assert_drawing (gw_document_get_problem (document), "S#.G");
  g_assert_true (gw_document_is_modified (document));
  g_assert_true (g_file_equal (gw_document_get_file (document), file));
  g_assert_cmpstr (gw_document_get_etag (document), ==, "1:2");
  g_assert_false (gw_document_owns_file (document));
  gw_autosave_file_remove (autosave_files->pdata[0]);
}

/* The main loop does not run before the write, so a timeout cannot have caused it. */
static void
test_edit_is_written_immediately (void)
{
  g_autoptr (GwDocument) document = gw_document_new ();
  g_autoptr (GwAutosaver) autosaver =
    gw_autosaver_new (document, gw_autosave_file_new (GW_AUTOSAVE_KIND_GRID));
  g_autofree char *directory =
    g_build_filename (g_get_user_state_dir (), "gridwave", "drafts", nullptr);
  bool is_written = false;

  gw_document_edit (document, gw_test_problem ("S#.G", 0, "RDLU"));
  while (!is_written) {
    g_autoptr (GDir) entries = g_dir_open (directory, 0, nullptr);

    for (const char *name; entries != nullptr && (name = g_dir_read_name (entries)) != nullptr;)
      is_written |= g_str_has_suffix (name, ".grid");
    g_thread_yield ();
  }
  gw_autosaver_stop (autosaver, true);
  while (g_main_context_iteration (nullptr, FALSE))
    continue;
  g_assert_cmpuint (remove_abandoned_files (), ==, 1);
}

int
main (int argc, char **argv)
{
  g_autofree char *state_directory = g_dir_make_tmp (nullptr, nullptr);
  g_autofree char *app_directory = g_build_filename (state_directory, "gridwave", nullptr);
  g_autofree char *autosave_directory = g_build_filename (app_directory, "drafts", nullptr);
  int status;

  g_setenv ("XDG_STATE_HOME", state_directory, TRUE);
  g_test_init (&argc, &argv, nullptr);
  g_test_add_func ("/autosave/locked-file-is-not-claimed", test_locked_file_is_not_claimed);
  g_test_add_func ("/autosave/stop-writes-pending-preview", test_stop_writes_pending_preview);
  g_test_add_func ("/autosave/edit-is-written-immediately", test_edit_is_written_immediately);
  status = g_test_run ();
  g_rmdir (autosave_directory);
  g_rmdir (app_directory);
  g_rmdir (state_directory);
  return status;
}
