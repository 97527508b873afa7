/* The built-in lessons. Each is a .grid file among the program's resources. */

#pragma once

#include "formats/gw-grid-file.h"

/* Returns a new array that owns a GFile for each lesson, in teaching order. */
GPtrArray *gw_builtin_lessons_list (void);

/* Returns a new reference to the lesson after @file, or nullptr if @file is the last lesson,
 * nullptr or not a built-in lesson. */
GFile *gw_builtin_lessons_get_next (GFile *file);

/* Returns the static, translated title of the unit that begins with the built-in lesson @file, or
 * nullptr if @file is not the first lesson of a unit. */
const char *gw_builtin_lessons_get_unit_title (GFile *file);

/* Loads the built-in lesson @file with is_native unset. The caller clears the result. */
GwLoadResult gw_builtin_lessons_load (GFile *file);
