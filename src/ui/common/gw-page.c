#include "ui/common/gw-page.h"

G_DEFINE_INTERFACE (GwPage, gw_page, GTK_TYPE_WIDGET)

static void
gw_page_default_init (GwPageInterface *iface)
{
}

bool
gw_page_handle_key (GwPage *self, guint keyval)
{
  return GW_PAGE_GET_IFACE (self)->handle_key (self, keyval);
}

void
gw_page_set_presenting (GwPage *self, bool presenting)
{
  GW_PAGE_GET_IFACE (self)->set_presenting (self, presenting);
}
