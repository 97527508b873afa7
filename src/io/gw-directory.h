/* Directory listing and file name tests. */

#pragma once

#include <gio/gio.h>

/* Returns a new array of the GFiles in @directory, in case-insensitive natural order. Omits hidden,
 * backup and special files. */
[[nodiscard]] GPtrArray *gw_list_directory (GFile *directory, GError **error);

/* Whether @name ends in @extension, such as ".pdf", in any letter case. */
bool gw_has_extension (const char *name, const char *extension);

/* Whether the name of @file ends in .grid. */
bool gw_is_grid_file (GFile *file);

/* Whether the name of @file is CODE.grid, with a code of 6 or 7 characters. */
bool gw_is_worksheet_grid_file (GFile *file);
