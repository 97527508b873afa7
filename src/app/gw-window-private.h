/* Shared by gw-window.c and the gw-window-*.c files. */

#pragma once

#include "app/gw-document-controller.h"
#include "app/gw-window.h"
#include "document/gw-autosaver.h"
#include "practice/gw-practice-state.h"
#include "ui/common/gw-lazy-page.h"
#include "ui/editor/gw-search-page.h"

struct _GwWindow {
  AdwApplicationWindow parent_instance;

  GtkWidget *header;
  GtkMenuButton *menu_button;
  GtkLabel *name_label;
  AdwViewSwitcher *switcher;
  AdwViewStack *tabs;
  GwSearchPage *search;
  GwLazyPage *practice;
  GwLazyPage *snake;

  GwDocument *document;
  GwDocumentController *controller;
  GwPracticeState *practice_state;
  guint inhibit_cookie;
  guint resize_idle_id;

  GwAutosaver *document_autosaver; /* nullptr outside the session. */
  GwAutosaver *practice_autosaver;
  GFile *recent_file; /* The last file that this window added to Open Recent. */
};

/* Returns the tab at @index, borrowed, or nullptr if @index is out of range. */
GtkWidget *gw_window_get_tab (GwWindow *self, guint index);

/* Returns whether the Search tab is visible and has no overlay page. */
bool gw_window_is_document_visible (GwWindow *self);

/* Switches to the Search tab and removes its overlay page. */
void gw_window_show_document (GwWindow *self);

/* Shows the floating @page on the Search tab instead of the document, or removes it if nullptr. */
void gw_window_set_overlay_page (GwWindow *self, GwPage *page);

/* If @presenting, makes the window fullscreen with large text, and inhibits the screen saver. */
void gw_window_set_presenting (GwWindow *self, bool presenting);

/* Confirms an unsaved practice result, then unsaved changes, and destroys the window. */
void gw_window_request_close (GwWindow *self);

/* Exports the game on the Snake tab of @self, and the document's search on any other tab. */
void gw_window_show_export_dialog (GwWindow *self);

/* Prints the round's grid on the Practice tab of @self, and the document's on any other tab. */
void gw_window_show_print_dialog (GwWindow *self);
