/* Input sequences on a grid that independent random actions would rarely produce. */

#include "app/gw-window-private.h"
#include "gw-monkey.h"
#include "ui/search/gw-grid-view.h"
#include "ui/search/gw-search-config-bar.h"

constexpr double HANDLE_OFFSET = 6; /* In pixels, from the grid's edge to a point on its handle. */
constexpr double MAX_HANDLE_DISTANCE = 150;

/* Returns a grid view of a main window, or nullptr if @snapshot has none. */
static GwGridView *
find_grid_view (const GwUiSnapshot *snapshot)
{
  for (guint i = 0; GW_IS_WINDOW (snapshot->surface) && i < snapshot->canvases->len; i++) {
    GtkWidget *canvas = snapshot->canvases->pdata[i];

    if (GW_IS_GRID_VIEW (canvas) && gtk_widget_get_width (canvas) > 0 &&
        gtk_widget_get_height (canvas) > 0 &&
        gtk_widget_is_ancestor (canvas, GTK_WIDGET (GW_WINDOW (snapshot->window)->search)))
      return GW_GRID_VIEW (canvas);
  }
  return nullptr;
}

static void
move_pointer_to_point (GwGridView *view, GwPoint point)
{
  GtkWidget *widget = GTK_WIDGET (view);

  gw_move_pointer_to_widget (widget, point.x / gtk_widget_get_width (widget),
                             point.y / gtk_widget_get_height (widget));
  gw_press_keys ("Control_R"); /* GTK merges motions, unless another event comes between. */
}

static GwPoint
pick_point_on_grid (GwGridView *view)
{
  const GwRectangle area = gw_grid_view_get_scene (view).view.visible_area;
  const double x = area.x + g_random_double () * area.width;

  return (GwPoint){ x, area.y + g_random_double () * area.height };
}

static void
press_logged_keys (const GwUiSnapshot *snapshot, const char *action_name, const char *accelerator)
{
  gw_log_action (snapshot->screen->str, action_name, accelerator);
  gw_press_keys (accelerator);
}

/* Drags @button from @from to @to, sometimes with Shift or with a key that interrupts the drag. */
static void
drag_between_points (GwGridView *view, guint button, GwPoint from, GwPoint to)
{
  static const char *const interrupting_keys[] = { "Escape", "Escape", "<Control>z", "6", "Right" };

  move_pointer_to_point (view, from);
  gw_set_button_state (button, true);
  gw_set_key_state (GDK_KEY_Shift_L, GW_RANDOM_BELOW (4) == 0);
  move_pointer_to_point (view, (GwPoint){ (from.x + to.x) / 2, to.y });
  move_pointer_to_point (view, to);
  gw_set_key_state (GDK_KEY_Shift_L, false);
  if (GW_RANDOM_BELOW (8) == 0) {
    gw_press_keys (GW_RANDOM_ELEMENT (interrupting_keys));
    move_pointer_to_point (view, from);
  }
  gw_set_button_state (button, false);
}

bool
gw_draw_with_tool (const GwUiSnapshot *snapshot)
{
  static const char *const tool_keys[] = { "1", "1", "2", "3", "4", "4", "5", "6", "7", "7", "9" };
  GwGridView *view = find_grid_view (snapshot);

  if (view == nullptr)
    return false;

  const guint button = GW_RANDOM_BELOW (6) > 0 ? GDK_BUTTON_PRIMARY : GDK_BUTTON_SECONDARY;
  const GwPoint from = pick_point_on_grid (view);
  const char *tool_key = GW_RANDOM_ELEMENT (tool_keys);

  press_logged_keys (snapshot, "draw with a tool", tool_key);
  if (GW_RANDOM_BELOW (3) == 0)
    gw_press_keys (tool_key); /* Toggles the tool's mode, such as adding starts. */
  drag_between_points (view, button, from, pick_point_on_grid (view));
  return true;
}

bool
gw_edit_selection (const GwUiSnapshot *snapshot)
{
  static const char *const command_keys[] = {
    "<Control>c", "<Control>x", "<Control>v", "<Control>h", "<Control>j",
    "<Control>r", "<Control>r", "<Control>f", "<Control>a", "Delete",
  };
  GwGridView *view = find_grid_view (snapshot);

  if (view == nullptr)
    return false;

  const GwPoint corner = pick_point_on_grid (view);

  press_logged_keys (snapshot, "select", "8");
  drag_between_points (view, GDK_BUTTON_PRIMARY, corner, pick_point_on_grid (view));
  if (GW_RANDOM_BELOW (2) == 0) {
    gw_log_action (snapshot->screen->str, "move the selection", "");
    drag_between_points (view, GDK_BUTTON_PRIMARY, corner, pick_point_on_grid (view));
  }
  for (int command_count = GW_RANDOM_BELOW (4); command_count > 0; command_count--)
    press_logged_keys (snapshot, "selection command", GW_RANDOM_ELEMENT (command_keys));
  return true;
}

bool
gw_drag_resize_handle (const GwUiSnapshot *snapshot)
{
  GwGridView *view = find_grid_view (snapshot);

  if (view == nullptr)
    return false;

  const GwRectangle area = gw_grid_view_get_scene (view).view.visible_area;
  const bool is_right_handle = GW_RANDOM_BELOW (2) == 0;
  const GwPoint handle =
    is_right_handle ? (GwPoint){ area.x + area.width + HANDLE_OFFSET, area.y + area.height / 2 }
                    : (GwPoint){ area.x + area.width / 2, area.y + area.height + HANDLE_OFFSET };
  const double distance = g_random_double_range (-MAX_HANDLE_DISTANCE, MAX_HANDLE_DISTANCE);

  gw_log_action (snapshot->screen->str, "drag a handle", is_right_handle ? "right" : "bottom");
  drag_between_points (view, GDK_BUTTON_PRIMARY, handle,
                       (GwPoint){ handle.x + distance, handle.y + distance });
  return true;
}

bool
gw_step_with_other_size (const GwUiSnapshot *snapshot)
{
  if (find_grid_view (snapshot) == nullptr)
    return false;
  press_logged_keys (snapshot, "change the step size",
                     GW_RANDOM_BELOW (2) == 0 ? "bracketleft" : "bracketright");
  for (int step_count = GW_RANDOM_BELOW (12); step_count > 0; step_count--)
    gw_press_keys (GW_RANDOM_BELOW (4) > 0 ? "Page_Down" : "Page_Up");
  return true;
}

/* Returns the borrowed bar of search rules, or nullptr if @snapshot has none. */
static GtkWidget *
find_config_bar (const GwUiSnapshot *snapshot)
{
  GtkWidget *bar = nullptr;

  for (guint i = 0; bar == nullptr && i < snapshot->controls->len; i++)
    bar = gtk_widget_get_ancestor (snapshot->controls->pdata[i], GW_TYPE_SEARCH_CONFIG_BAR);
  return bar;
}

bool
gw_choose_search_rule (const GwUiSnapshot *snapshot)
{
  static const struct {
    const char *action_name;
    const char *value;
  } rules[] = {
    { "config.algorithm", "bfs" },
    { "config.path-algorithm", "astar" },
    { "config.bidirectional", "bidirectional" },
    { "config.objective", "path" },
    { "config.objective", "distances" },
    { "config.objective", "components" },
  };
  const int index = GW_RANDOM_BELOW (G_N_ELEMENTS (rules));
  GtkWidget *bar = find_config_bar (snapshot);

  if (bar == nullptr)
    return false;

  GObject *priority_button =
    gtk_widget_get_template_child (bar, GW_TYPE_SEARCH_CONFIG_BAR, "priority_button");

  if (gtk_widget_get_mapped (GTK_WIDGET (priority_button)) &&
      gtk_widget_get_width (GTK_WIDGET (priority_button)) > 0 && GW_RANDOM_BELOW (2) == 0) {
    gw_log_action (snapshot->screen->str, "open the priority popover", "");
    gw_move_pointer_to_widget (GTK_WIDGET (priority_button), 0.5, 0.5);
    gw_set_button_state (GDK_BUTTON_PRIMARY, true);
    gw_set_button_state (GDK_BUTTON_PRIMARY, false);
  } else {
    gw_log_action (snapshot->screen->str, rules[index].action_name, rules[index].value);
    gtk_widget_activate_action (bar, rules[index].action_name, "s", rules[index].value);
  }
  return true;
}

/* Only opens the View menu: the next actions choose from it, as from any popover. */
bool
gw_open_view_menu (const GwUiSnapshot *snapshot)
{
  if (find_grid_view (snapshot) == nullptr)
    return false;
  press_logged_keys (snapshot, "open the View menu", "v");
  return true;
}
