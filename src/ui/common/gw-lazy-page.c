#include "ui/common/gw-lazy-page.h"

struct _GwLazyPage {
  AdwBin parent_instance;

  GwPageBuilder build;
  gpointer data;
  bool is_presenting;
};

void
gw_lazy_page_set_builder (GwLazyPage *self, GwPageBuilder build, gpointer data)
{
  self->build = build;
  self->data = data;
}

gpointer
gw_lazy_page_peek (GwLazyPage *self)
{
  return adw_bin_get_child (ADW_BIN (self));
}

static gpointer
ensure_content (GwLazyPage *self)
{
  if (gw_lazy_page_peek (self) == nullptr) {
    gpointer content = self->build (self->data);

    gw_page_set_presenting (content, self->is_presenting);
    adw_bin_set_child (ADW_BIN (self), content);
  }
  return gw_lazy_page_peek (self);
}

/* The window calls grab_focus when it shows a tab. */
static gboolean
gw_lazy_page_grab_focus (GtkWidget *page)
{
  return gtk_widget_grab_focus (ensure_content (GW_LAZY_PAGE (page)));
}

/* The Tab key must start at the first control, not at the target of grab_focus. */
static gboolean
gw_lazy_page_focus (GtkWidget *page, GtkDirectionType direction)
{
  return gtk_widget_child_focus (ensure_content (GW_LAZY_PAGE (page)), direction);
}

static bool
handle_key (GwPage *page, guint keyval)
{
  return gw_page_handle_key (ensure_content (GW_LAZY_PAGE (page)), keyval);
}

static void
set_presenting (GwPage *page, bool presenting)
{
  GwLazyPage *self = GW_LAZY_PAGE (page);

  self->is_presenting = presenting;
  if (gw_lazy_page_peek (self) != nullptr)
    gw_page_set_presenting (gw_lazy_page_peek (self), presenting);
}

static void
init_page_interface (GwPageInterface *iface)
{
  iface->handle_key = handle_key;
  iface->set_presenting = set_presenting;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (GwLazyPage, gw_lazy_page, ADW_TYPE_BIN,
                               G_IMPLEMENT_INTERFACE (GW_TYPE_PAGE, init_page_interface))

static void
gw_lazy_page_class_init (GwLazyPageClass *klass)
{
  GTK_WIDGET_CLASS (klass)->grab_focus = gw_lazy_page_grab_focus;
  GTK_WIDGET_CLASS (klass)->focus = gw_lazy_page_focus;
}

static void
gw_lazy_page_init (GwLazyPage *self)
{
}
