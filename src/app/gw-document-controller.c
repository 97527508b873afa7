#include "app/gw-document-controller-private.h"
#include "ui/compat/gw-widget-lifetime-workarounds.h"

static constexpr char CONTROLLER_KEY[] = "gw-document-controller";

G_DEFINE_FINAL_TYPE (GwDocumentController, gw_document_controller, G_TYPE_OBJECT)

GwDocumentController *
gw_document_controller_get_for_window (GtkWindow *window)
{
  return g_object_get_data (G_OBJECT (window), CONTROLLER_KEY);
}

bool
gw_document_controller_is_closed (GwDocumentController *self)
{
  return self->window == nullptr || !gtk_widget_get_visible (GTK_WIDGET (self->window));
}

bool
gw_document_controller_has_started_load (GwDocumentController *self)
{
  return self->load_operation != nullptr;
}

void
gw_document_controller_close (GwDocumentController *self)
{
  gw_operation_cancel_and_clear (&self->load_operation);
  gw_destroy_window (self->window);
}

static void
gw_document_controller_finalize (GObject *object)
{
  GwDocumentController *self = GW_DOCUMENT_CONTROLLER (object);

  gw_operation_cancel_and_clear (&self->load_operation);
  g_clear_weak_pointer (&self->window);
  g_clear_object (&self->export_format);
  g_object_unref (self->document);
  G_OBJECT_CLASS (gw_document_controller_parent_class)->finalize (object);
}

static void
gw_document_controller_class_init (GwDocumentControllerClass *klass)
{
  const GType type = G_TYPE_FROM_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gw_document_controller_finalize;
  g_signal_new ("document-opened", type, G_SIGNAL_RUN_LAST, 0, nullptr, nullptr, nullptr,
                G_TYPE_NONE, 0);
  g_signal_new ("operation-started", type, G_SIGNAL_RUN_LAST, 0, nullptr, nullptr, nullptr,
                G_TYPE_NONE, 1, GW_TYPE_OPERATION);
  g_signal_new ("status-message", type, G_SIGNAL_RUN_LAST, 0, nullptr, nullptr, nullptr,
                G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
gw_document_controller_init (GwDocumentController *self)
{
}

GwDocumentController *
gw_document_controller_new (GtkWindow *window, GwDocument *document)
{
  g_return_val_if_fail (GTK_IS_WINDOW (window) && GW_IS_DOCUMENT (document), nullptr);

  GwDocumentController *self = g_object_new (GW_TYPE_DOCUMENT_CONTROLLER, nullptr);

  g_set_weak_pointer (&self->window, window);
  self->document = g_object_ref (document);
  g_object_set_data (G_OBJECT (window), CONTROLLER_KEY, self);
  gw_document_controller_add_drop_target (self);
  return self;
}
