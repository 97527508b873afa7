/* Replaces libFuzzer in a normal build: runs a target on every prefix of each seed in a directory.
 */

#include "gw-fuzz.h"

static void
test_seed (gconstpointer path)
{
  g_autofree char *seed = nullptr;
  size_t size;

  g_assert_true (g_file_get_contents (path, &seed, &size, nullptr));
  for (size_t length = 0; length <= size; length++) {
    /* A copy, so that ASan detects a read past @length. */
    g_autofree uint8_t *data = g_memdup2 (seed, length);

    LLVMFuzzerTestOneInput (data, length);
  }
}

int
main (int argc, char **argv)
{
  g_autoptr (GDir) seeds = nullptr;
  const char *name;

  g_test_init (&argc, &argv, nullptr);
  g_assert_cmpint (argc, ==, 2);
  seeds = g_dir_open (argv[1], 0, nullptr);
  g_assert_nonnull (seeds);
  while ((name = g_dir_read_name (seeds)) != nullptr) {
    g_autofree char *test = g_strconcat ("/seeds/", name, nullptr);

    g_test_add_data_func_full (test, g_build_filename (argv[1], name, nullptr), test_seed, g_free);
  }
  return g_test_run ();
}
