#include "document/gw-recent-files.h"

static void
assert_added (const char *before, const char *uri, const char *expected)
{
  g_auto (GStrv) old = g_strsplit (before, " ", -1);
  g_auto (GStrv) uris = gw_recent_files_add ((const char *const *) old, uri);
  g_autofree char *after = g_strjoinv (" ", uris);

  g_assert_cmpstr (after, ==, expected);
}

static void
test_adding (void)
{
  assert_added ("", "a", "a");
  assert_added ("a b c", "b", "b a c");
  assert_added ("a b c d e f g h", "i", "i a b c d e f g");
}

static void
test_labels (void)
{
  const char *const uris[] = {
    "file:///7a/week/maze.grid",
    "file:///7b/week/maze.grid",
    "file:///7b/my_yard.grid",
    "file:///a-name-that-is-much-too-long-for-any-menu-to-show.grid",
    nullptr,
  };
  const char *const labels[] = {
    "7a/week/maze.grid",
    "7b/week/maze.grid",
    "my__yard.grid",
    "a-name-that-is-much-…ny-menu-to-show.grid",
  };

  for (size_t i = 0; i < G_N_ELEMENTS (labels); i++) {
    g_autofree char *label = gw_recent_files_make_label (uris[i], uris);

    g_assert_cmpstr (label, ==, labels[i]);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  g_test_add_func ("/recent/adding", test_adding);
  g_test_add_func ("/recent/labels", test_labels);
  return g_test_run ();
}
