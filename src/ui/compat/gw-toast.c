#include "ui/compat/gw-toast.h"

#include "ui/compat/gw-announce.h"

static constexpr guint TIMEOUT_MS = 3000;

struct _GwToast {
  AdwBin parent_instance;
  guint timeout_id;
};

G_DEFINE_FINAL_TYPE (GwToast, gw_toast, ADW_TYPE_BIN)

static void
hide_toast (gpointer self)
{
  GW_TOAST (self)->timeout_id = 0;
  gtk_widget_set_visible (self, FALSE);
}

void
gw_toast_show (GwToast *self, const char *text)
{
  adw_bin_set_child (ADW_BIN (self), gtk_label_new (text));
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  gw_announce (self, text);
  g_clear_handle_id (&self->timeout_id, g_source_remove);
  self->timeout_id = g_timeout_add_once (TIMEOUT_MS, hide_toast, self);
}

static void
gw_toast_dispose (GObject *object)
{
  g_clear_handle_id (&GW_TOAST (object)->timeout_id, g_source_remove);
  G_OBJECT_CLASS (gw_toast_parent_class)->dispose (object);
}

static void
gw_toast_class_init (GwToastClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = gw_toast_dispose;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "toast");
}

static void
gw_toast_init (GwToast *self)
{
  g_object_set (self, "visible", FALSE, "can-target", FALSE, "halign", GTK_ALIGN_CENTER, "valign",
                GTK_ALIGN_END, nullptr);
}
