/* A dialog for editing a lesson's title, introduction and step notes. */

#pragma once

#include "playback/gw-search-player.h"

#include <adwaita.h>

#define GW_TYPE_NOTES_DIALOG (gw_notes_dialog_get_type ())
G_DECLARE_FINAL_TYPE (GwNotesDialog, gw_notes_dialog, GW, NOTES_DIALOG, AdwWindow)

/* Presents the dialog over @parent, with the notes of the document of @player and a field for
 * its current step. */
void gw_show_notes_dialog (GtkWindow *parent, GwSearchPlayer *player);
