/* Finds the submissions in a class's directory. */

#pragma once

#include <gio/gio.h>

/* The default file name of a class's grade report. A file with this name is not a submission. */
const char *gw_submissions_get_report_name (void);

/* Returns a new array of the GFiles below @directory, at any depth, sorted by path. A subdirectory
 * that is unreadable or has no submission is listed itself, so that it gets a result. Hidden
 * files, worksheet grids and @excluded_file, which may be nullptr, are omitted. Fails if the result
 * would be empty. */
GPtrArray *gw_submissions_list (GFile *directory, GFile *excluded_file, GError **error);
