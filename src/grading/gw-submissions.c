#include "grading/gw-submissions.h"

#include "base/gw-error.h"
#include "io/gw-directory.h"

#include <glib/gi18n.h>

#define REPORT_NAME N_ ("Marks.csv")
#define MACOS_METADATA_DIRECTORY "__MACOSX"

const char *
gw_submissions_get_report_name (void)
{
  return _ (REPORT_NAME);
}

static bool
is_excluded (GFile *file, GFile *directory, GFile *excluded_file)
{
  g_autofree char *name = g_file_get_basename (file);

  return (g_file_has_parent (file, directory) ? gw_is_grid_file (file)
                                              : gw_is_worksheet_grid_file (file)) ||
         g_str_equal (name, REPORT_NAME) || g_str_equal (name, gw_submissions_get_report_name ()) ||
         g_str_equal (name, MACOS_METADATA_DIRECTORY) ||
         (excluded_file != nullptr && g_file_equal (file, excluded_file));
}

/* Pushes @files on the stack @pending, so that the first is popped first. */
static void
push_files (GPtrArray *pending, const GPtrArray *files)
{
  for (guint i = files->len; i > 0; i--)
    g_ptr_array_add (pending, g_object_ref (files->pdata[i - 1]));
}

/* Returns the children of @file, or nullptr unless it is a readable directory that has some. A
 * symbolic link is not followed, because it can form a cycle. */
static GPtrArray *
list_children (GFile *file)
{
  g_autoptr (GPtrArray) children = nullptr;

  if (g_file_query_file_type (file, G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, nullptr) ==
      G_FILE_TYPE_DIRECTORY)
    children = gw_list_directory (file, nullptr);
  return children != nullptr && children->len > 0 ? g_steal_pointer (&children) : nullptr;
}

GPtrArray *
gw_submissions_list (GFile *directory, GFile *excluded_file, GError **error)
{
  g_autoptr (GPtrArray) submissions = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GPtrArray) pending = g_ptr_array_new ();
  g_autoptr (GPtrArray) top_level = gw_list_directory (directory, error);

  if (top_level == nullptr)
    return nullptr;

  push_files (pending, top_level);
  while (pending->len > 0) {
    g_autoptr (GFile) file = g_ptr_array_steal_index (pending, pending->len - 1);
    g_autoptr (GPtrArray) children = nullptr;

    if (is_excluded (file, directory, excluded_file))
      continue;
    children = list_children (file);
    if (children != nullptr)
      push_files (pending, children);
    else
      g_ptr_array_add (submissions, g_steal_pointer (&file));
  }

  if (submissions->len > 0)
    return g_steal_pointer (&submissions);
  gw_set_error (error, GW_ERROR_INVALID,
                _ ("This folder has no answers. It should hold a text file or a folder for each "
                   "learner."));
  return nullptr;
}
