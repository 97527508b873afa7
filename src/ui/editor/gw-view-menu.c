#include "ui/editor/gw-view-menu.h"

#include "ui/common/gw-settings.h"

#include <glib/gi18n.h>

static GMenu *
create_menu (void)
{
  GMenu *menu = g_menu_new ();
  g_autoptr (GMenu) numbers = g_menu_new ();
  g_autoptr (GMenu) side_views = g_menu_new ();
  g_autoptr (GMenuItem) overestimates =
    g_menu_item_new (_ ("_Mark Overestimates"), "heuristic.view-overestimates");

  g_menu_append (menu, _ ("_Shade by Distance"), "settings.view-shading");
  g_menu_append (menu, _ ("As a _Graph"), "settings.view-as-graph");
  g_menu_item_set_attribute (overestimates, "hidden-when", "s", "action-missing");
  g_menu_append_item (menu, overestimates);

  g_menu_append (numbers, _ ("_Distance or Priority"), "settings.view-numbers::distance");
  g_menu_append (numbers, _ ("Dequeue _Order"), "settings.view-numbers::order");
  g_menu_append (numbers, _ ("g, h and _f (A* and Greedy)"), "settings.view-numbers::ghf");
  g_menu_append_section (menu, _ ("Numbers"), G_MENU_MODEL (numbers));

  g_menu_append (side_views, C_ ("beside the grid", "_Nothing"), "settings.view-side::none");
  g_menu_append (side_views, _ ("Search _Tree"), "settings.view-side::tree");
  g_menu_append (side_views, _ ("_Arrays"), "settings.view-side::arrays");
  g_menu_append_section (menu, _ ("Beside the Grid"), G_MENU_MODEL (side_views));
  return menu;
}

static void
add_settings_action (GSimpleActionGroup *group, const char *key)
{
  g_autoptr (GAction) action = g_settings_create_action (gw_settings_get (), key);

  g_action_map_add_action (G_ACTION_MAP (group), action);
}

void
gw_view_menu_set_actions (GtkMenuButton *button, bool allows_side_view)
{
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();

  add_settings_action (group, "view-shading");
  add_settings_action (group, "view-as-graph");
  add_settings_action (group, "view-numbers");
  if (allows_side_view)
    add_settings_action (group, "view-side");
  gtk_widget_insert_action_group (GTK_WIDGET (button), "settings", G_ACTION_GROUP (group));
}

void
gw_view_menu_prepare (GtkMenuButton *button, bool offers_overestimates)
{
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();

  if (offers_overestimates)
    add_settings_action (group, "view-overestimates");
  gtk_widget_insert_action_group (GTK_WIDGET (button), "heuristic", G_ACTION_GROUP (group));

  if (gtk_menu_button_get_popover (button) == nullptr) {
    g_autoptr (GMenu) menu = create_menu ();

    gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
  }
}
