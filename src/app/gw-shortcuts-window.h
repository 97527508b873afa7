#pragma once

#include "app/gw-action-table.h"

/* Presents a modal window over @parent that lists the shortcuts of @table. */
void gw_show_shortcuts_window (GtkWindow *parent, GwActionTable table);
