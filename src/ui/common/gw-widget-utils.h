/* Small helpers for building widgets. */

#pragma once

#include "grid/gw-coordinates.h"

#include <gtk/gtk.h>

#define GW_TEMPLATE(name) "/org/gridwave/Gridwave/ui/" name ".ui"

/* Appends a left-aligned label with the nullable @css_class to @box, which owns the result. */
GtkLabel *gw_append_label (GtkWidget *box, const char *css_class);

/* Sets the text of @label, and hides it if @text is nullptr. */
void gw_show_label (GtkLabel *label, const char *text);

/* Unparents every child of @widget, for use in its dispose function. */
void gw_unparent_children (GtkWidget *widget);

/* Returns the natural width of @widget. */
int gw_measure_width (GtkWidget *widget);

/* Returns the minimum height of @widget for @width, or for any width if @width is -1. */
int gw_measure_height (GtkWidget *widget, int width);

/* Allocates @widget at @x, @y with @width and @height, each raised to its minimum size. */
void gw_widget_allocate_clamped (GtkWidget *widget, int x, int y, int width, int height);

/* Connects @handler to @signal of @controller, swapped with @widget as data, and adds
 * @controller to @widget. Returns @controller, which @widget owns. */
gpointer gw_widget_add_controller_handler (gpointer widget, gpointer controller, const char *signal,
                                           GCallback handler);

/* The type of the event that @controller is handling, or GDK_EVENT_LAST if there is none. */
GdkEventType gw_get_current_event_type (gpointer controller);

/* Adds the @n_entries @entries to @widget under @prefix, with @widget as their data. Returns the
 * group, which @widget owns. */
GSimpleActionGroup *gw_add_actions (GtkWidget *widget, const char *prefix,
                                    const GActionEntry *entries, int n_entries);

/* Sets the state of action @name in @action_map without calling its handler. Sinks @state. */
void gw_set_action_state (gpointer action_map, const char *name, GVariant *state);

/* Sets the GMenuModel @menu on @button when it is first opened, which shortens startup. @menu
 * must never be freed: share one between windows, since GTK 4.8 leaks each section that it has
 * shown. */
void gw_set_menu (GtkMenuButton *button, gpointer menu);

/* Adds @callback as a tick callback of @widget if @enabled; otherwise removes it. @id stores the
 * callback's ID and must initially be 0. */
void gw_widget_set_tick_enabled (GtkWidget *widget, guint *id, GtkTickCallback callback,
                                 bool enabled);

/* Returns the coordinate system that is selected in the window of @widget. */
GwCoordinateSystem gw_get_window_coordinates (GtkWidget *widget);

typedef struct {
  const char *id;
  const char *label;
} GwDialogResponse;

/* Returns a new, unpresented dialog for @window with @heading, @body and the responses Cancel,
 * @destructive (omitted if its id is nullptr) and @suggested. */
GtkWidget *gw_create_confirmation_dialog (GtkWindow *window, const char *heading, const char *body,
                                          GwDialogResponse destructive, GwDialogResponse suggested);

/* Lets the user select and copy the text of @label, which may be taller than the screen. */
void gw_label_make_selectable (GtkLabel *label);
