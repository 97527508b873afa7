/* Shows plain-text messages to the user. */

#pragma once

#include <gtk/gtk.h>

/* Presents a modal dialog over @parent with @heading, @body and a Close button. */
void gw_show_message_dialog (GtkWindow *parent, const char *heading, const char *body);

/* Sets @label to @text, which may be nullptr, styles it if @is_error, and announces it. */
void gw_show_status (GtkLabel *label, const char *text, bool is_error);
