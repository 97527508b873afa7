#include "ui/dialogs/gw-message.h"

#include "ui/common/gw-style.h"
#include "ui/compat/gw-announce.h"

#include <adwaita.h>
#include <glib/gi18n.h>

void
gw_show_message_dialog (GtkWindow *parent, const char *heading, const char *body)
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (parent, heading, body));

  adw_message_dialog_add_response (dialog, "close", _ ("_Close"));
  adw_message_dialog_set_default_response (dialog, "close");
  gtk_window_present (GTK_WINDOW (dialog));
}

void
gw_show_status (GtkLabel *label, const char *text, bool is_error)
{
  gtk_label_set_text (label, text != nullptr ? text : "");
  gw_style_set_class (GTK_WIDGET (label), "error", is_error);
  gw_announce (label, gtk_label_get_text (label));
}
