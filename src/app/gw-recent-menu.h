/* Open Recent: the files that were last opened or saved in any window. */

#pragma once

#include <gio/gio.h>

/* Returns a menu that tracks the "recent-files" setting. The caller owns it. */
GMenuModel *gw_recent_menu_new (void);

/* Moves @file to the top of that setting. Ignores a non-native file, such as a built-in lesson. */
void gw_recent_menu_add_file (GFile *file);
