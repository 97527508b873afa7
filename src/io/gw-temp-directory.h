/* Temporary directories that are removed at the latest when the process exits. Thread-safe. */

#pragma once

#include <glib.h>

/* Creates a private directory, and returns its path for gw_temp_directory_remove(). */
[[nodiscard]] char *gw_temp_directory_create (GError **error);

/* Removes the directory at @path with its contents, without following links, and frees @path. */
void gw_temp_directory_remove (char *path);
