/* Asks for a file or a directory. */

#pragma once

#include <gtk/gtk.h>

typedef struct {
  const char *title;
  GtkFileChooserAction action;
  const char *suggested_name; /* Only for saving. */
  GFile *sibling_file;        /* The chooser starts in this file's directory. May be nullptr. */
} GwFileChooserOptions;

/* Borrows @file. */
typedef void (*GwFileChosenFunc) (gpointer data, GFile *file);

/* Shows a modal chooser with @options over the window of @widget. Calls @callback with @widget,
 * unless the user cancels or @widget is destroyed first. */
void gw_show_file_chooser (GtkWidget *widget, GwFileChooserOptions options,
                           GwFileChosenFunc callback);

/* The same, but passes @data to @callback. @destroy, which may be nullptr, frees @data in every
 * case. */
void gw_show_file_chooser_with_data (GtkWidget *widget, GwFileChooserOptions options,
                                     GwFileChosenFunc callback, gpointer data,
                                     GDestroyNotify destroy);
