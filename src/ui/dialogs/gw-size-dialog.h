/* Asks for a number of rows and columns. */

#pragma once

#include <adwaita.h>
#include <stdint.h>

typedef struct {
  const char *heading;
  const char *accept_label;
  int32_t row_count;
  int32_t column_count;
  int32_t min_side;
  int32_t max_side;
  struct {
    const char *label;
    GtkWidget *control; /* Borrowed, and unparented when the dialog closes. */
  } extras[2];
} GwSizeDialogOptions;

typedef void (*GwSizeChosenFunc) (GtkWidget *parent_widget, int32_t row_count,
                                  int32_t column_count);

#define GW_TYPE_SIZE_DIALOG (gw_size_dialog_get_type ())
G_DECLARE_FINAL_TYPE (GwSizeDialog, gw_size_dialog, GW, SIZE_DIALOG, AdwMessageDialog)

/* Presents a dialog with @options over the window of @parent_widget. Calls @callback with
 * @parent_widget and the size, unless the user cancels. */
void gw_show_size_dialog (GtkWidget *parent_widget, const GwSizeDialogOptions *options,
                          GwSizeChosenFunc callback);
