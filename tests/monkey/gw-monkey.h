#pragma once

#include <adwaita.h>

/* All random values come from GLib's global generator, which each round seeds. */
#define GW_RANDOM_BELOW(n) (g_random_int_range (0, (gint32) (n)))
#define GW_RANDOM_ELEMENT(array) ((array)[GW_RANDOM_BELOW (G_N_ELEMENTS (array))])

/* gw-widget-query.c: the widgets that can receive input. */

typedef struct {
  GtkWindow *window;
  GtkWidget *surface;    /* The window, or the popover that is open in it. */
  GPtrArray *controls;   /* On that surface. */
  GPtrArray *canvases;   /* On that surface. */
  GPtrArray *menu_items; /* Of the closed menus that could be opened. */
  GString *screen;       /* Identifies the visible screen in the log. */
} GwUiSnapshot;

/* Returns the window that receives input (not a new reference), or nullptr if none is open. */
GtkWindow *gw_find_front_window (void);

/* Returns the borrowed drop-down of problem kinds if @widget is the import dialog, else nullptr. */
GtkDropDown *gw_find_import_kinds (GtkWidget *widget);

/* Lists the widgets of @window. The caller frees the result with gw_ui_snapshot_clear(). */
GwUiSnapshot gw_ui_snapshot_capture (GtkWindow *window);

/* Frees the members of @snapshot. */
void gw_ui_snapshot_clear (GwUiSnapshot *snapshot);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GwUiSnapshot, gw_ui_snapshot_clear)

/* gw-input-injection.c: input events through XTest. */

/* Moves the pointer to @x_fraction of the width and @y_fraction of the height of @widget. */
void gw_move_pointer_to_widget (GtkWidget *widget, double x_fraction, double y_fraction);

/* Presses pointer button @button if @is_down, otherwise releases it. */
void gw_set_button_state (guint button, bool is_down);

/* Presses and releases @accelerator, which is in the format of gtk_accelerator_parse(). */
void gw_press_keys (const char *accelerator);

/* Moves @window to the origin if part of it is off the screen, where GTK warns about popovers.
 * Returns whether it was moved. */
bool gw_move_window_on_screen (GtkWindow *window);

/* Blocks until the X server has processed all requests. */
void gw_sync_x_server (void);

/* Presses the key for @keyval if @is_down, otherwise releases it. */
void gw_set_key_state (guint keyval, bool is_down);

/* gw-random-actions.c */

/* Logs and performs one random action on the widgets of @snapshot. */
void gw_perform_random_action (const GwUiSnapshot *snapshot);

/* Prints a tab-separated log record of @screen, @action_name and @detail. */
void gw_log_action (const char *screen, const char *action_name, const char *detail);

/* Returns the path of a random file in @directory, which is relative to the home directory. The
 * caller frees it. */
char *gw_pick_file (const char *directory);

/* gw-grid-actions.c: each function logs and performs a random action of its kind on the Search
 * tab's grid, or returns false if @snapshot does not show that grid. */

bool gw_draw_with_tool (const GwUiSnapshot *snapshot);
bool gw_edit_selection (const GwUiSnapshot *snapshot);
bool gw_drag_resize_handle (const GwUiSnapshot *snapshot);
bool gw_step_with_other_size (const GwUiSnapshot *snapshot);
bool gw_choose_search_rule (const GwUiSnapshot *snapshot);
bool gw_open_view_menu (const GwUiSnapshot *snapshot);

/* gw-stock-dialogs.c: GTK's file chooser and print dialog, through which random input could
 * reach any file, a printer or another program. They get none, and are answered from code. */

/* Returns whether @window is one of those dialogs. */
bool gw_is_stock_dialog (GtkWindow *window);

/* Accepts or cancels @window. Returns false if it is not ready and the call must be repeated. */
bool gw_answer_stock_dialog (GtkWindow *window);

/* gw-program-actions.c */

/* Opens Test My Program, runs an allowed command in it, or follows its result. Returns false if
 * @snapshot allows none of these. */
bool gw_advance_program_test (const GwUiSnapshot *snapshot);

/* Returns the borrowed title of the result in @window, or nullptr if it is not Test My Program. */
const char *gw_get_test_status (GtkWindow *window);

/* Returns whether @window is running a test whose result the next action must wait for. */
bool gw_is_waiting_for_test (GtkWindow *window);

/* gw-coverage-log.c */

/* Prints a log record for each rule, popover, import kind and test result in @snapshot. */
void gw_log_features (const GwUiSnapshot *snapshot);
