#include "document/gw-builtin-lessons.h"

#include "gw-lessons.h"

#include <glib/gi18n.h>
#include <stdlib.h>
#include <string.h>

#define DIRECTORY "/org/gridwave/Gridwave/lessons"

static const struct {
  const char *first_file_name;
  const char *title;
} units[] = {
  { "01-first-search.grid", N_ ("Unit 1: Breadth-first search") },
  { "12-islands.grid", N_ ("Unit 2: The standard exercises") },
  { "19-bfs-and-costs.grid", N_ ("Unit 3: Costs and heuristics") },
};

static int
compare_names (const void *a, const void *b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

GPtrArray *
gw_builtin_lessons_list (void)
{
  g_auto (GStrv) names = g_resource_enumerate_children (gw_lessons_get_resource (), DIRECTORY,
                                                        G_RESOURCE_LOOKUP_FLAGS_NONE, nullptr);
  g_autoptr (GFile) directory = g_file_new_for_uri ("resource://" DIRECTORY);
  GPtrArray *files = g_ptr_array_new_with_free_func (g_object_unref);

  qsort (names, g_strv_length (names), sizeof *names, compare_names);
  for (char **name = names; *name != nullptr; name++)
    g_ptr_array_add (files, g_file_get_child (directory, *name));
  return files;
}

/* Ignores the number that begins each name: an autosave from another version may have a lesson's
 * URI with a different number. */
static bool
is_same_lesson (GFile *file, GFile *lesson)
{
  g_autoptr (GFile) directory = g_file_get_parent (lesson);
  g_autofree char *file_name = g_file_get_basename (file);
  g_autofree char *lesson_name = g_file_get_basename (lesson);

  return g_file_has_parent (file, directory) &&
         g_strcmp0 (strchr (file_name, '-'), strchr (lesson_name, '-')) == 0;
}

GFile *
gw_builtin_lessons_get_next (GFile *file)
{
  g_autoptr (GPtrArray) files = gw_builtin_lessons_list ();

  for (guint i = 1; file != nullptr && i < files->len; i++) {
    if (is_same_lesson (file, files->pdata[i - 1]))
      return g_object_ref (files->pdata[i]);
  }
  return nullptr;
}

const char *
gw_builtin_lessons_get_unit_title (GFile *file)
{
  g_autofree char *file_name = g_file_get_basename (file);

  for (size_t i = 0; i < G_N_ELEMENTS (units); i++) {
    if (g_str_equal (file_name, units[i].first_file_name))
      return _ (units[i].title);
  }
  return nullptr;
}

GwLoadResult
gw_builtin_lessons_load (GFile *file)
{
  g_autoptr (GError) error = nullptr;
  GwLoadResult load_result = {};

  gw_grid_file_load (file, nullptr, &load_result, &error);
  g_assert_no_error (error);
  load_result.is_native = false;
  return load_result;
}
