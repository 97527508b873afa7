/* The main window. It owns the document, the practice state and a tab for each feature. */

#pragma once

#include "app/gw-action-table.h"
#include "document/gw-autosave-file.h"
#include "io/gw-operation.h"

#include <adwaita.h>

#define GW_TYPE_WINDOW (gw_window_get_type ())
G_DECLARE_FINAL_TYPE (GwWindow, gw_window, GW, WINDOW, AdwApplicationWindow)

/* Returns a hidden window of @application. GTK owns it until it is closed. */
GwWindow *gw_window_new (GtkApplication *application);

/* Returns the static table of every window's actions. */
GwActionTable gw_window_get_action_table (void);

/* Returns the document, borrowed. */
GwDocument *gw_window_get_document (GwWindow *self);

/* Reads @file on a worker thread. On failure, shows the error and keeps the document. */
void gw_window_open (GwWindow *self, GFile *file);

/* Shows the progress of @operation on the Search tab. */
void gw_window_show_progress (GwWindow *self, GwOperation *operation);

/* Switches to the Practice tab. */
void gw_window_show_practice (GwWindow *self);

/* Applies the saved settings, and starts autosaving and recording recent files. */
void gw_window_begin_session (GwWindow *self);

/* Stops autosaving and saves the window size, unless the session has already ended. The grid's
 * autosave file is kept if @keep_autosave, and that of the practice rounds always. */
void gw_window_end_session (GwWindow *self, bool keep_autosave);

/* Returns whether the session has begun and not ended. */
bool gw_window_has_session (GwWindow *self);

/* Returns whether nothing has been opened, edited or answered in the window. */
bool gw_window_is_unused (GwWindow *self);

/* Restores a grid whose file is @origin, which may be nullptr. Takes ownership of @autosave_file
 * and of the contents of @load_result. */
void gw_window_restore_document (GwWindow *self, GwAutosaveFile *autosave_file,
                                 GwLoadResult *load_result, GFile *origin);

/* Takes ownership of @autosave_file and of each GwPracticeRound in @rounds, which it empties. */
void gw_window_restore_rounds (GwWindow *self, GwAutosaveFile *autosave_file, GPtrArray *rounds);
