/* The Search tab. */

#pragma once

#include "document/gw-editor.h"
#include "io/gw-operation.h"
#include "playback/gw-search-player.h"
#include "ui/common/gw-page.h"

#include <gtk/gtk.h>

#define GW_TYPE_SEARCH_PAGE (gw_search_page_get_type ())
G_DECLARE_FINAL_TYPE (GwSearchPage, gw_search_page, GW, SEARCH_PAGE, GtkBox)

/* Refs and shows @document. Call it once, before any other function. */
void gw_search_page_set_document (GwSearchPage *self, GwDocument *document);

/* Returns the player, which @self owns. */
GwSearchPlayer *gw_search_page_get_player (GwSearchPage *self);

/* Returns the editor, which @self owns. */
GwEditor *gw_search_page_get_editor (GwSearchPage *self);

/* Returns whether the tools are shown. Present hides them unless Edit is switched on. */
bool gw_search_page_is_editable (GwSearchPage *self);

/* Shows @overlay_page instead of the tab's own content, and takes ownership of it. nullptr
 * removes it and restores the content. */
void gw_search_page_set_overlay_page (GwSearchPage *self, GwPage *overlay_page);

/* Returns the borrowed overlay page, or nullptr. */
GwPage *gw_search_page_get_overlay_page (GwSearchPage *self);

/* Shows the progress of @operation, unless it finishes quickly. */
void gw_search_page_show_progress (GwSearchPage *self, GwOperation *operation);

/* Shows the plain @text in a toast above the controls. */
void gw_search_page_show_toast (GwSearchPage *self, const char *text);
