#include "ui/search/gw-side-pane.h"

#include "render/panes/gw-side-scene.h"
#include "ui/common/gw-settings.h"
#include "ui/common/gw-style.h"
#include "ui/common/gw-widget-utils.h"

#include <glib/gi18n.h>

struct _GwSidePane {
  GtkBox parent_instance;

  GtkMenuButton *heading;
  GtkWidget *canvas;
  GwPoint pointer;

  GwGridView *grid;
  GwSearchViewModel *view_model;
  GwSearchTrace *trace; /* The source of @tree. Both are nullptr unless a view is drawn. */
  GwSearchTree *tree;
};

G_DEFINE_FINAL_TYPE (GwSidePane, gw_side_pane, GTK_TYPE_BOX)

/* Stores the grid's scene in @grid_scene, which the result borrows. */
static GwSideScene
get_scene (GwSidePane *self, GwScene *grid_scene)
{
  *grid_scene = gw_grid_view_get_scene (self->grid);
  return (GwSideScene){
    .grid_scene = grid_scene,
    .tree = self->tree,
    .area = { 0, 0, gtk_widget_get_width (self->canvas), gtk_widget_get_height (self->canvas) },
    .font_size = gw_style_get_font_size (self->canvas),
  };
}

static void
draw_scene (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer self)
{
  GwScene grid_scene;
  const GwSideScene scene = get_scene (self, &grid_scene);

  gw_side_scene_paint (&scene, cr);
}

static void
clear_tree (GwSidePane *self)
{
  g_clear_pointer (&self->trace, gw_search_trace_unref);
  g_clear_pointer (&self->tree, g_free);
}

static void
update_tree (GwSidePane *self, GwSideView side_view)
{
  const GwStepState *step_state = gw_search_view_model_get_step_state (self->view_model);

  if (step_state == nullptr ||
      !gw_side_view_supports_grid (side_view, gw_step_state_get_problem (step_state)->grid)) {
    clear_tree (self);
  } else if (gw_step_state_get_trace (step_state) != self->trace) {
    clear_tree (self);
    self->trace = gw_search_trace_ref (gw_step_state_get_trace (step_state));
    self->tree = gw_search_tree_new (self->trace);
  }
}

static void
update_pane (GwSidePane *self)
{
  const GwSideView side_view = gw_settings_get_view_options ().side_view;

  update_tree (self, side_view);
  gtk_widget_set_visible (GTK_WIDGET (self), side_view != GW_SIDE_VIEW_NONE);
  if (side_view == GW_SIDE_VIEW_NONE ||
      gw_search_view_model_get_problem (self->view_model) == nullptr)
    return;

  GwScene grid_scene;
  const GwSideScene scene = get_scene (self, &grid_scene);
  const char *title = gw_side_view_get_title (side_view);
  g_autofree char *description = gw_side_scene_describe (&scene);

  if (g_strcmp0 (gtk_menu_button_get_label (self->heading), title) != 0)
    gtk_menu_button_set_label (self->heading, title);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->canvas), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  title, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);
  gtk_widget_queue_draw (self->canvas);
}

/* The heading's menu leaves the focus on the heading, which may be about to be hidden. */
static void
on_options_changed (GwSidePane *self)
{
  if (gtk_widget_get_focus_child (GTK_WIDGET (self)) != nullptr)
    gtk_widget_grab_focus (GTK_WIDGET (self->grid));
  update_pane (self);
}

static void
update_hover (GwSidePane *self, GwPoint point)
{
  GwScene grid_scene;
  const GwSideScene scene = get_scene (self, &grid_scene);
  GwCell cell;

  self->pointer = point;
  gw_search_view_model_set_hover_cell (
    self->view_model, gw_side_scene_find_cell (&scene, point, &cell) ? &cell : nullptr);
}

static void
on_motion (GtkWidget *canvas, double x, double y)
{
  GwSidePane *self = GW_SIDE_PANE (gtk_widget_get_parent (canvas));

  /* GTK repeats the last motion event after each layout; that must not change the hover. */
  if (x != self->pointer.x || y != self->pointer.y)
    update_hover (self, (GwPoint){ x, y });
}

static void
on_leave (GtkWidget *canvas)
{
  const GwSidePane *self = GW_SIDE_PANE (gtk_widget_get_parent (canvas));

  if (self->view_model != nullptr)
    gw_search_view_model_set_hover_cell (self->view_model, nullptr);
}

static void
on_pressed (GtkWidget *canvas, int press_count, double x, double y)
{
  GwSidePane *self = GW_SIDE_PANE (gtk_widget_get_parent (canvas));

  update_hover (self, (GwPoint){ x, y });
  gw_search_view_model_select_hovered (self->view_model);
}

void
gw_side_pane_set_view_model (GwSidePane *self, GwSearchViewModel *view_model, GwGridView *grid)
{
  g_return_if_fail (self->view_model == nullptr);

  self->view_model = g_object_ref (view_model);
  self->grid = grid;
  g_signal_connect_object (view_model, "changed", G_CALLBACK (update_pane), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (view_model, "highlight-changed", G_CALLBACK (update_pane), self,
                           G_CONNECT_SWAPPED);
  gw_settings_watch_view_options (G_CALLBACK (on_options_changed), self);
  update_pane (self);
}

/* Returns the heading's menu, which all panes share. */
static GMenu *
get_menu (void)
{
  static GMenu *menu;

  if (menu == nullptr) {
    menu = g_menu_new ();
    g_menu_append (menu, gw_side_view_get_title (GW_SIDE_VIEW_TREE), "pane.view-side::tree");
    g_menu_append (menu, gw_side_view_get_title (GW_SIDE_VIEW_ARRAYS), "pane.view-side::arrays");
    g_menu_append (menu, _ ("Grid Only"), "pane.view-side::none");
  }
  return menu;
}

static void
dispose (GObject *object)
{
  clear_tree (GW_SIDE_PANE (object));
  g_clear_object (&GW_SIDE_PANE (object)->view_model);
  G_OBJECT_CLASS (gw_side_pane_parent_class)->dispose (object);
}

static void
gw_side_pane_class_init (GwSidePaneClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = dispose;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "sidepane");
}

static void
gw_side_pane_init (GwSidePane *self)
{
  g_autoptr (GAction) action = g_settings_create_action (gw_settings_get (), "view-side");
  GtkEventController *motion = gtk_event_controller_motion_new ();

  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "visible", FALSE, nullptr);
  g_action_map_add_action (G_ACTION_MAP (gw_add_actions (GTK_WIDGET (self), "pane", nullptr, 0)),
                           action);

  self->heading = g_object_new (GTK_TYPE_MENU_BUTTON, "halign", GTK_ALIGN_START, "has-frame", FALSE,
                                "focus-on-click", FALSE, nullptr);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->heading), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Beside the Grid"), -1);
  gw_set_menu (self->heading, get_menu ());
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->heading));

  self->canvas = g_object_new (GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG,
                               "vexpand", TRUE, nullptr);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->canvas), draw_scene, self, nullptr);
  gw_style_watch_changes (self->canvas);
  gw_widget_add_controller_handler (self->canvas, motion, "motion", G_CALLBACK (on_motion));
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self->canvas);
  gw_widget_add_controller_handler (self->canvas, gtk_gesture_click_new (), "pressed",
                                    G_CALLBACK (on_pressed));
  gtk_box_append (GTK_BOX (self), self->canvas);
}
