/* Derives a window's GActions, its main menu, its accelerators and the text of the shortcuts window
 * from one table. The table itself is in gw-window-actions.c. */

#pragma once

#include "app/gw-document-controller.h"

#include <gtk/gtk.h>

typedef struct _GwWindow GwWindow;

/* The sections of the main menu, in display order. */
typedef enum : guint8 {
  GW_MENU_FILE,
  GW_MENU_GRID,
  GW_MENU_GRADING,
  GW_MENU_HELP,
  GW_N_MENU_SECTIONS,
} GwMenuSection;

/* Every field is optional. Labels and titles are marked with N_ (). */
typedef struct {
  /* With its prefix, such as "win.save". An entry without a name only documents a key or starts a
   * group. An entry without a handler refers to an action that is defined elsewhere. */
  const char *name;
  void (*activate) (GwWindow *window);
  void (*activate_controller) (GwDocumentController *controller); /* Replaces @activate. */
  /* Replaces @activate for an action with a parameter or a state, and gets that value. */
  void (*activate_with_value) (GwWindow *window, GVariant *value);
  const char *parameter_type;
  const char *initial_state; /* In GVariant text format. */
  bool (*is_enabled) (GwWindow *window);

  const char *accelerators[4]; /* Null-terminated, in gtk_accelerator_parse() format. */
  bool passes_index;           /* Each accelerator passes its index as an int32 parameter. */
  bool is_bubble_phase;        /* The focus widget, such as a text field, gets the key first. */

  GwMenuSection menu_section;
  const char *menu_label;
  GMenuModel *(*create_submenu) (void);

  const char *shortcut_group; /* Starts a group of the shortcuts window. */
  const char *shortcut_title; /* Adds a row to the current group. */
  const char *key_names;      /* The keys of a row without accelerators. */
} GwAction;

typedef struct {
  const GwAction *actions;
  size_t action_count;
} GwActionTable;

/* Adds the actions of @table and its bubble-phase shortcuts to @window. Its handlers borrow
 * @window and @controller. */
void gw_action_table_install (GwActionTable table, GwWindow *window,
                              GwDocumentController *controller);

/* Evaluates is_enabled for each action of @table in @window. */
void gw_action_table_update_enabled (GwActionTable table, GwWindow *window);

/* Registers the capture-phase accelerators of @table with @application. */
void gw_action_table_set_accelerators (GwActionTable table, GtkApplication *application);

/* Returns the main menu for @table. The caller owns it. */
GMenuModel *gw_action_table_create_menu (GwActionTable table);

/* Returns the translated keys of @action, such as "Ctrl+Shift+Z, Ctrl+Y". The caller frees it. */
char *gw_action_format_keys (const GwAction *action);
