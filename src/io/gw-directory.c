#include "io/gw-directory.h"

#include "io/gw-file-read.h"

#include <string.h>

static char *
create_sort_key (GFile *file)
{
  g_autofree char *name = gw_file_dup_display_name (file);
  g_autofree char *folded = g_utf8_casefold (name, -1);

  return g_utf8_collate_key_for_filename (folded, -1);
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  g_autofree char *first = create_sort_key (*(GFile *const *) a);
  g_autofree char *second = create_sort_key (*(GFile *const *) b);

  return strcmp (first, second);
}

GPtrArray *
gw_list_directory (GFile *directory, GError **error)
{
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GFileEnumerator) children = g_file_enumerate_children (
    directory, "standard::name,standard::type,standard::is-hidden,standard::is-backup",
    G_FILE_QUERY_INFO_NONE, nullptr, error);
  GFileInfo *info;
  GFile *file;

  while (children != nullptr &&
         g_file_enumerator_iterate (children, &info, &file, nullptr, error)) {
    if (info == nullptr) {
      g_ptr_array_sort (files, compare_names);
      return g_steal_pointer (&files);
    }
    if (g_file_info_get_file_type (info) != G_FILE_TYPE_SPECIAL &&
        !g_file_info_get_attribute_boolean (info, G_FILE_ATTRIBUTE_STANDARD_IS_HIDDEN) &&
        !g_file_info_get_attribute_boolean (info, G_FILE_ATTRIBUTE_STANDARD_IS_BACKUP))
      g_ptr_array_add (files, g_object_ref (file));
  }
  return nullptr;
}

bool
gw_has_extension (const char *name, const char *extension)
{
  const char *dot = strrchr (name, '.');

  return dot != nullptr && g_ascii_strcasecmp (dot, extension) == 0;
}

bool
gw_is_grid_file (GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);

  return gw_has_extension (name, ".grid");
}

bool
gw_is_worksheet_grid_file (GFile *file)
{
  g_autofree char *name = gw_file_dup_display_name (file);

  return g_regex_match_simple ("^[0-9A-Z]{6,7}\\.grid$", name, G_REGEX_CASELESS, 0);
}
