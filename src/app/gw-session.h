/* Creates windows at startup for the files to open and for abandoned autosave files. */

#pragma once

#include <gtk/gtk.h>

/* Presents a window of @application for each abandoned autosave file and each of the @file_count
 * @files, or else an empty window. A file with unsaved changes is not opened a second time. */
void gw_session_start (GtkApplication *application, GFile **files, int file_count);
