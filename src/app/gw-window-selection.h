/* The handlers of the window's actions on the selection. Each announces its result. */

#pragma once

#include "app/gw-window.h"

/* Returns whether the grid of @self is visible and has a selection. */
bool gw_window_has_selection (GwWindow *self);

/* Selects every cell of the grid of @self, if it can be edited. */
void gw_window_select_all (GwWindow *self);

/* Each applies its command to the selection of @self. */
void gw_window_deselect (GwWindow *self);
void gw_window_cut_selection (GwWindow *self);
void gw_window_delete_selection (GwWindow *self);
void gw_window_fill_selection (GwWindow *self);
void gw_window_flip_selection_horizontally (GwWindow *self);
void gw_window_flip_selection_vertically (GwWindow *self);
void gw_window_rotate_selection (GwWindow *self);

/* Copies the selection of @self, or the whole grid if there is none. */
void gw_window_copy (GwWindow *self);

/* Pastes at the selection of @self, or opens the clipboard as a new grid if there is none. */
void gw_window_paste (GwWindow *self);
