/* The Open Recent list: a nullptr-terminated array of URIs, most recent first. */

#pragma once

#include <gio/gio.h>

/* Returns a new list of at most 8 URIs: @uri, followed by the other @uris. */
GStrv gw_recent_files_add (const char *const *uris, const char *uri);

/* Returns a new menu label: the file name of @uri, with enough parent directories to distinguish it
 * from the other @uris. */
char *gw_recent_files_make_label (const char *uri, const char *const *uris);
