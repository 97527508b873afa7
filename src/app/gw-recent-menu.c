#include "app/gw-recent-menu.h"

#include "document/gw-recent-files.h"
#include "ui/common/gw-settings.h"

#include <glib/gi18n.h>

#define SETTINGS_KEY "recent-files"

void
gw_recent_menu_add_file (GFile *file)
{
  if (!g_file_is_native (file))
    return;

  g_autofree char *uri = g_file_get_uri (file);
  g_auto (GStrv) old_uris = g_settings_get_strv (gw_settings_get (), SETTINGS_KEY);
  g_auto (GStrv) uris = gw_recent_files_add ((const char *const *) old_uris, uri);

  g_settings_set_strv (gw_settings_get (), SETTINGS_KEY, (const char *const *) uris);
}

static void
populate_menu (GMenu *menu)
{
  g_auto (GStrv) uris = g_settings_get_strv (gw_settings_get (), SETTINGS_KEY);

  g_menu_remove_all (menu);
  for (size_t i = 0; uris[i] != nullptr; i++) {
    g_autofree char *label = gw_recent_files_make_label (uris[i], (const char *const *) uris);
    g_autoptr (GMenuItem) item = g_menu_item_new (label, nullptr);

    g_menu_item_set_action_and_target (item, "win.open-recent", "s", uris[i]);
    g_menu_append_item (menu, item);
  }
  if (uris[0] == nullptr) /* The action does not exist, so the item is insensitive. */
    g_menu_append (menu, _ ("No Recent Files"), "win.none");
}

GMenuModel *
gw_recent_menu_new (void)
{
  GMenu *menu = g_menu_new ();

  g_signal_connect_object (gw_settings_get (), "changed::" SETTINGS_KEY, G_CALLBACK (populate_menu),
                           menu, G_CONNECT_SWAPPED);
  populate_menu (menu);
  return G_MENU_MODEL (menu);
}
