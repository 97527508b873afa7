#include "ui/common/gw-progress-overlay.h"

#include "ui/common/gw-widget-utils.h"

constexpr int POLL_INTERVAL_MS = 120;

struct _GwProgressOverlay {
  GtkBox parent_instance;

  GtkLabel *title;
  GtkProgressBar *bar;
  GtkWidget *cancel;

  GList *operations; /* The newest first. */
  guint timeout_id;
};

G_DEFINE_FINAL_TYPE (GwProgressOverlay, gw_progress_overlay, GTK_TYPE_BOX)

static gboolean
poll_operations (gpointer data)
{
  GwProgressOverlay *self = data;

  while (self->operations != nullptr && gw_operation_is_finished (self->operations->data)) {
    g_object_unref (self->operations->data);
    self->operations = g_list_delete_link (self->operations, self->operations);
  }

  gtk_widget_set_visible (GTK_WIDGET (self), self->operations != nullptr);
  if (self->operations == nullptr) {
    gtk_progress_bar_set_fraction (self->bar, 0); /* Stops the pulse animation. */
    self->timeout_id = 0;
    return G_SOURCE_REMOVE;
  }

  gtk_label_set_label (self->title, gw_operation_get_title (self->operations->data));
  gtk_widget_set_visible (self->cancel, gw_operation_is_cancellable (self->operations->data));
  if (gw_operation_get_fraction (self->operations->data) < 0)
    gtk_progress_bar_pulse (self->bar);
  else
    gtk_progress_bar_set_fraction (self->bar, gw_operation_get_fraction (self->operations->data));
  return G_SOURCE_CONTINUE;
}

void
gw_progress_overlay_watch (GwProgressOverlay *self, GwOperation *operation)
{
  if (g_list_find (self->operations, operation) == nullptr)
    self->operations = g_list_prepend (self->operations, g_object_ref (operation));
  if (self->timeout_id == 0)
    self->timeout_id = g_timeout_add (POLL_INTERVAL_MS, poll_operations, self);
}

static void
cancel_operations (GwProgressOverlay *self)
{
  for (GList *link = self->operations; link != nullptr; link = link->next) {
    if (gw_operation_is_cancellable (link->data))
      g_cancellable_cancel (link->data);
  }
}

static void
dispose (GObject *object)
{
  GwProgressOverlay *self = GW_PROGRESS_OVERLAY (object);

  cancel_operations (self);
  g_clear_list (&self->operations, g_object_unref);
  g_clear_handle_id (&self->timeout_id, g_source_remove);
  G_OBJECT_CLASS (gw_progress_overlay_parent_class)->dispose (object);
}

static void
gw_progress_overlay_class_init (GwProgressOverlayClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = dispose;
  gtk_widget_class_set_template_from_resource (widget_class, GW_TEMPLATE ("gw-progress-overlay"));
  gtk_widget_class_bind_template_child (widget_class, GwProgressOverlay, title);
  gtk_widget_class_bind_template_child (widget_class, GwProgressOverlay, bar);
  gtk_widget_class_bind_template_child (widget_class, GwProgressOverlay, cancel);
  gtk_widget_class_bind_template_callback (widget_class, cancel_operations);
}

static void
gw_progress_overlay_init (GwProgressOverlay *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
