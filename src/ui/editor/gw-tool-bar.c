#include "ui/editor/gw-tool-bar.h"

#include "ui/common/gw-widget-utils.h"
#include "ui/compat/gw-announce.h"

#include <glib/gi18n.h>

constexpr uint16_t DEFAULT_COST = 5;
constexpr uint16_t MAX_MENU_COST = 9;
constexpr guint COST_KEYVAL = GDK_KEY_3;

typedef struct {
  GwTool tool;
  guint keyval;
  const char *id; /* Part of the icon's name and of the CSS class. */
  const char *name;
  const char *hint;
} ToolButton;

/* clang-format off */
static const ToolButton TOOL_BUTTONS[] = {
  { GW_TOOL_INSPECT, GDK_KEY_9, "inspect", N_ ("Inspect"),
    N_ ("Click a cell to write out its path. Nothing is changed") },
  { GW_TOOL_PEN, GDK_KEY_1, "pen", N_ ("Pen"),
    N_ ("Click to toggle a cell, or drag to draw. Shift keeps the stroke straight") },
  { GW_TOOL_LINE, GDK_KEY_6, "line", N_ ("Line"),
    N_ ("Drag from one end to the other") },
  { GW_TOOL_RECTANGLE, GDK_KEY_7, "rectangle", N_ ("Rectangle"),
    N_ ("Drag from one corner to the opposite corner") },
  { GW_TOOL_ERASE, GDK_KEY_2, "erase", N_ ("Erase"),
    N_ ("Drag to erase, as the right button always does") },
  { GW_TOOL_SELECT, GDK_KEY_8, "select", N_ ("Select"),
    N_ ("Drag to select cells, then drag the selection to move it") },
  { GW_TOOL_START, GDK_KEY_4, "start", N_ ("Start"),
    N_ ("Click to place the start") },
  { GW_TOOL_GOAL, GDK_KEY_5, "goal", N_ ("Goal"),
    N_ ("Click to add a goal, or on a goal to remove it") },
};
/* clang-format on */

struct _GwToolBar {
  GtkBox parent_instance;

  GtkBox *tool_buttons;
  GtkMenuButton *cost_button;
  GwGridMenu *grid_menu;
  GtkRevealer *history;
  GtkStack *options;
  GtkWidget *no_options;
  GtkWidget *filled_button;
  GtkWidget *several_button;
  GtkMenuButton *selection_button;

  GtkWidget *buttons[GW_N_TOOLS]; /* nullptr for GW_TOOL_FILLED_RECTANGLE. */
  GSimpleActionGroup *actions;
  GwEditor *editor;
  GwTool rectangle_tool; /* The variant that the Rectangle button chooses. */
  uint16_t last_cost;    /* The last chosen cost other than GW_WALL. */
};

G_DEFINE_FINAL_TYPE (GwToolBar, gw_tool_bar, GTK_TYPE_BOX)

static GMenu *cost_menu;
static GMenu *selection_menu;

/* Returns the tool of the active button. Both rectangle tools share one button. */
static GwTool
get_button_tool (GwToolBar *self)
{
  const GwTool tool = gw_editor_get_tool (self->editor);

  return tool == GW_TOOL_FILLED_RECTANGLE ? GW_TOOL_RECTANGLE : tool;
}

/* Returns a new label for @cost. */
static char *
format_cost_label (uint16_t cost)
{
  return cost == GW_WALL ? g_strdup (_ ("Wall")) : g_strdup_printf (_ ("Cost %u"), cost);
}

/* Shows the options of the tool. Undo and Redo are hidden until the first edit or option. */
static void
update_options (GwToolBar *self)
{
  GwDocument *document = gw_editor_get_document (self->editor);
  GtkWidget *options = self->no_options;

  if (gw_editor_get_selection (self->editor, nullptr))
    options = GTK_WIDGET (self->selection_button);
  else if (get_button_tool (self) == GW_TOOL_RECTANGLE)
    options = self->filled_button;
  else if (get_button_tool (self) == GW_TOOL_START)
    options = self->several_button;
  gtk_stack_set_visible_child (self->options, options);
  gtk_revealer_set_reveal_child (self->history, options != self->no_options ||
                                                  gw_document_can_undo (document) ||
                                                  gw_document_can_redo (document));
}

static void
on_editor_changed (GwToolBar *self)
{
  const uint16_t cost = gw_editor_get_cost (self->editor);
  g_autofree char *cost_label = format_cost_label (cost);

  gw_set_action_state (self->actions, "tool", g_variant_new_int32 (get_button_tool (self)));
  gw_set_action_state (self->actions, "cost", g_variant_new_int32 (cost));
  gw_set_action_state (self->actions, "several",
                       g_variant_new_boolean (gw_editor_get_adds_starts (self->editor)));
  for (GwTool tool = GW_TOOL_START; tool <= GW_TOOL_GOAL; tool++)
    gtk_widget_set_sensitive (self->buttons[tool], gw_editor_allows_tool (self->editor, tool));
  if (g_strcmp0 (cost_label, gtk_menu_button_get_label (self->cost_button)) != 0)
    gtk_menu_button_set_label (self->cost_button, cost_label);
  update_options (self);
}

static void
select_tool (GwToolBar *self, GwTool tool)
{
  gw_editor_set_tool (self->editor, tool == GW_TOOL_RECTANGLE ? self->rectangle_tool : tool);
}

static void
set_filled (GwToolBar *self, bool is_filled)
{
  self->rectangle_tool = is_filled ? GW_TOOL_FILLED_RECTANGLE : GW_TOOL_RECTANGLE;
  gw_set_action_state (self->actions, "filled", g_variant_new_boolean (is_filled));
  gtk_button_set_icon_name (GTK_BUTTON (self->buttons[GW_TOOL_RECTANGLE]),
                            is_filled ? "gw-tool-filled-rectangle-symbolic"
                                      : "gw-tool-rectangle-symbolic");
  select_tool (self, GW_TOOL_RECTANGLE);
}

/* Sets @cost, and chooses the Pen if the tool has no use for a cost. */
static void
select_cost (GwToolBar *self, uint16_t cost)
{
  const GwTool tool = get_button_tool (self);

  if (cost != GW_WALL)
    self->last_cost = cost;
  gw_editor_set_cost (self->editor, cost);
  if (tool != GW_TOOL_LINE && tool != GW_TOOL_RECTANGLE && tool != GW_TOOL_SELECT)
    select_tool (self, GW_TOOL_PEN);
}

static void
on_tool (GSimpleAction *action, GVariant *tool, gpointer self)
{
  select_tool (self, (GwTool) g_variant_get_int32 (tool));
}

static void
on_filled (GSimpleAction *action, GVariant *is_filled, gpointer self)
{
  set_filled (self, g_variant_get_boolean (is_filled));
}

static void
on_several (GSimpleAction *action, GVariant *adds_starts, gpointer self)
{
  gw_editor_set_adds_starts (GW_TOOL_BAR (self)->editor, g_variant_get_boolean (adds_starts));
}

static void
on_cost (GSimpleAction *action, GVariant *cost, gpointer self)
{
  select_cost (self, (uint16_t) g_variant_get_int32 (cost));
}

void
gw_tool_bar_set_editor (GwToolBar *self, GwEditor *editor)
{
  GwDocument *document = gw_editor_get_document (editor);

  self->editor = g_object_ref (editor);
  gw_grid_menu_set_document (self->grid_menu, document);
  g_signal_connect_object (editor, "changed", G_CALLBACK (on_editor_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "changed", G_CALLBACK (update_options), self,
                           G_CONNECT_SWAPPED);
  on_editor_changed (self);
}

GwGridMenu *
gw_tool_bar_get_grid_menu (GwToolBar *self)
{
  return self->grid_menu;
}

void
gw_tool_bar_set_cost_visible (GwToolBar *self, bool visible)
{
  gtk_widget_set_visible (GTK_WIDGET (self->cost_button), visible);
  if (!visible)
    gw_editor_set_cost (self->editor, GW_WALL);
}

/* Chooses the tool of @button. If that is the active Rectangle or Start, switches its variant. */
static void
activate_by_key (GwToolBar *self, const ToolButton *button)
{
  if (button->tool == GW_TOOL_RECTANGLE && get_button_tool (self) == GW_TOOL_RECTANGLE)
    set_filled (self, self->rectangle_tool == GW_TOOL_RECTANGLE);
  else if (button->tool == GW_TOOL_START && get_button_tool (self) == GW_TOOL_START)
    gw_editor_set_adds_starts (self->editor, !gw_editor_get_adds_starts (self->editor));
  else
    select_tool (self, button->tool);

  if (!gw_editor_allows_tool (self->editor, button->tool))
    gw_announce (self, _ ("Counting regions needs no start or goal."));
  else if (gw_editor_get_tool (self->editor) == GW_TOOL_FILLED_RECTANGLE)
    gw_announce (self, _ ("Filled Rectangle"));
  else if (button->tool == GW_TOOL_START && gw_editor_get_adds_starts (self->editor))
    gw_announce (self, _ ("Several Starts"));
  else
    gw_announce (self, _ (button->name));
}

bool
gw_tool_bar_handle_key (GwToolBar *self, guint keyval)
{
  if (keyval == COST_KEYVAL && gtk_widget_is_visible (GTK_WIDGET (self->cost_button))) {
    select_cost (self, gw_editor_get_cost (self->editor) == GW_WALL ? self->last_cost : GW_WALL);
    gw_announce (self, gtk_menu_button_get_label (self->cost_button));
    return true;
  }
  for (size_t i = 0; i < G_N_ELEMENTS (TOOL_BUTTONS); i++) {
    if (keyval == TOOL_BUTTONS[i].keyval && gtk_widget_is_visible (GTK_WIDGET (self))) {
      activate_by_key (self, &TOOL_BUTTONS[i]);
      return true;
    }
  }
  return false;
}

/* The handlers use template children, which the parent's dispose function destroys. */
static void
dispose (GObject *object)
{
  GwToolBar *self = GW_TOOL_BAR (object);

  if (self->editor != nullptr) {
    g_signal_handlers_disconnect_by_data (self->editor, self);
    g_signal_handlers_disconnect_by_data (gw_editor_get_document (self->editor), self);
  }
  g_clear_object (&self->editor);
  G_OBJECT_CLASS (gw_tool_bar_parent_class)->dispose (object);
}

static GMenu *
create_cost_menu (void)
{
  GMenu *menu = g_menu_new ();

  for (uint16_t cost = GW_WALL; cost <= MAX_MENU_COST; cost++) {
    g_autofree char *label = format_cost_label (cost);
    g_autofree char *action = g_strdup_printf ("tools.cost(%u)", cost);

    g_menu_append (menu, label, action);
  }
  return menu;
}

static GMenu *
create_selection_menu (void)
{
  GMenu *menu = g_menu_new ();
  g_autoptr (GMenu) clipboard = g_menu_new ();
  g_autoptr (GMenu) transforms = g_menu_new ();
  g_autoptr (GMenu) contents = g_menu_new ();

  g_menu_append (clipboard, _ ("Cu_t"), "win.cut");
  g_menu_append (clipboard, _ ("Cop_y"), "win.copy");
  g_menu_append (clipboard, _ ("_Paste"), "win.paste");
  g_menu_append (transforms, _ ("Flip _Horizontally"), "win.flip-horizontal");
  g_menu_append (transforms, _ ("Flip _Vertically"), "win.flip-vertical");
  g_menu_append (transforms, _ ("_Rotate Clockwise"), "win.rotate");
  g_menu_append (contents, _ ("_Fill"), "win.fill");
  g_menu_append (contents, _ ("_Delete"), "win.delete");
  g_menu_append (contents, _ ("De_select"), "win.deselect");
  g_menu_append_section (menu, nullptr, G_MENU_MODEL (clipboard));
  g_menu_append_section (menu, nullptr, G_MENU_MODEL (transforms));
  g_menu_append_section (menu, nullptr, G_MENU_MODEL (contents));
  return menu;
}

static void
gw_tool_bar_class_init (GwToolBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = dispose;
  cost_menu = create_cost_menu ();
  selection_menu = create_selection_menu ();
  g_type_ensure (GW_TYPE_GRID_MENU);
  gtk_widget_class_set_template_from_resource (widget_class, GW_TEMPLATE ("gw-tool-bar"));
  gtk_widget_class_bind_template_child (widget_class, GwToolBar, tool_buttons);
  gtk_widget_class_bind_template_child (widget_class, GwToolBar, cost_button);
  gtk_widget_class_bind_template_child (widget_class, GwToolBar, grid_menu);
  gtk_widget_class_bind_template_child (widget_class, GwToolBar, history);
  gtk_widget_class_bind_template_child (widget_class, GwToolBar, options);
  gtk_widget_class_bind_template_child (widget_class, GwToolBar, no_options);
  gtk_widget_class_bind_template_child (widget_class, GwToolBar, filled_button);
  gtk_widget_class_bind_template_child (widget_class, GwToolBar, several_button);
  gtk_widget_class_bind_template_child (widget_class, GwToolBar, selection_button);
}

static void
append_tool_button (GwToolBar *self, const ToolButton *entry)
{
  g_autofree char *icon_name = g_strdup_printf ("gw-tool-%s-symbolic", entry->id);
  g_autofree char *css_class = g_strdup_printf ("%s-tool", entry->id);
  g_autofree char *tooltip = g_markup_printf_escaped (
    "<b>%s</b> (%s)\n%s", _ (entry->name), gdk_keyval_name (entry->keyval), _ (entry->hint));
  GtkWidget *button =
    g_object_new (GTK_TYPE_TOGGLE_BUTTON, "icon-name", icon_name, "tooltip-markup", tooltip,
                  "focus-on-click", FALSE, "has-frame", FALSE, nullptr);

  gtk_widget_add_css_class (button, css_class);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "i", entry->tool);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "tools.tool");
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ (entry->name), -1);
  gtk_box_append (self->tool_buttons, button);
  self->buttons[entry->tool] = button;
}

static void
gw_tool_bar_init (GwToolBar *self)
{
  static const GActionEntry actions[] = {
    { .name = "tool", .parameter_type = "i", .state = "0", .change_state = on_tool },
    { .name = "filled", .state = "false", .change_state = on_filled },
    { .name = "several", .state = "false", .change_state = on_several },
    { .name = "cost", .parameter_type = "i", .state = "0", .change_state = on_cost },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  self->actions = gw_add_actions (GTK_WIDGET (self), "tools", actions, G_N_ELEMENTS (actions));
  self->rectangle_tool = GW_TOOL_RECTANGLE;
  self->last_cost = DEFAULT_COST;
  for (size_t i = 0; i < G_N_ELEMENTS (TOOL_BUTTONS); i++)
    append_tool_button (self, &TOOL_BUTTONS[i]);
  gw_set_menu (self->cost_button, cost_menu);
  gw_set_menu (self->selection_button, selection_menu);
}
