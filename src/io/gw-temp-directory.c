#include "io/gw-temp-directory.h"

#include <glib/gstdio.h>
#include <stdlib.h>

static GMutex mutex;
static GPtrArray *live_paths; /* Borrowed from the callers. Guarded by mutex. */

static void /* NOLINTNEXTLINE(misc-no-recursion) */
remove_recursively (const char *path)
{
  g_autoptr (GDir) directory = nullptr;
  const char *name;

  /* This succeeds for files, symbolic links and empty directories. */
  if (g_remove (path) == 0 || g_file_test (path, G_FILE_TEST_IS_SYMLINK))
    return;

  directory = g_dir_open (path, 0, nullptr);
  while (directory != nullptr && (name = g_dir_read_name (directory)) != nullptr) {
    g_autofree char *child_path = g_build_filename (path, name, nullptr);

    remove_recursively (child_path);
  }
  g_rmdir (path);
}

static void
remove_live_directories (void)
{
  g_mutex_lock (&mutex);
  for (guint i = 0; i < live_paths->len; i++)
    remove_recursively (live_paths->pdata[i]);
  g_mutex_unlock (&mutex);
}

char *
gw_temp_directory_create (GError **error)
{
  char *path = g_dir_make_tmp ("gridwave-XXXXXX", error);

  if (path == nullptr)
    return nullptr;

  g_mutex_lock (&mutex);
  if (live_paths == nullptr) {
    live_paths = g_ptr_array_new ();
    atexit (remove_live_directories);
  }
  g_ptr_array_add (live_paths, path);
  g_mutex_unlock (&mutex);
  return path;
}

void
gw_temp_directory_remove (char *path)
{
  remove_recursively (path);
  g_mutex_lock (&mutex);
  g_ptr_array_remove_fast (live_paths, path);
  g_mutex_unlock (&mutex);
  g_free (path);
}
