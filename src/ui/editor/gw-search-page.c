#include "ui/editor/gw-search-page.h"

#include "ui/common/gw-progress-overlay.h"
#include "ui/common/gw-widget-utils.h"
#include "ui/common/gw-wrap-bar.h"
#include "ui/compat/gw-toast.h"
#include "ui/editor/gw-tool-bar.h"
#include "ui/editor/gw-view-menu.h"
#include "ui/search/gw-compare-view.h"
#include "ui/search/gw-search-config-bar.h"
#include "ui/search/gw-search-controls.h"
#include "ui/search/gw-single-view.h"

struct _GwSearchPage {
  GtkBox parent_instance;

  GwToolBar *tools;
  GwSearchConfigBar *config;
  GtkMenuButton *view_button;
  GtkToggleButton *compare;
  GtkToggleButton *show_outcomes;
  GtkToggleButton *show_code;
  GtkToggleButton *edit;
  GwToast *toast;
  GtkBox *views;
  GwSingleView *single;
  GwProgressOverlay *progress;
  GwSearchControls *controls;

  GwCompareView *compare_view; /* nullptr unless comparing. */
  GwPage *overlay_page;
  GwSearchPlayer *player;
  GwEditor *editor;
  bool is_presenting;
  bool has_mistake;
};

static void init_page_interface (GwPageInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (GwSearchPage, gw_search_page, GTK_TYPE_BOX,
                               G_IMPLEMENT_INTERFACE (GW_TYPE_PAGE, init_page_interface))

/* Returns the visible grid at @pane_index, or nullptr if there is none. */
static GwGridView *
get_grid (GwSearchPage *self, uint32_t pane_index)
{
  if (self->compare_view != nullptr)
    return pane_index < GW_MAX_PANES ? gw_compare_view_get_grid (self->compare_view, pane_index)
                                     : nullptr;
  return pane_index == 0 ? gw_single_view_get_grid (self->single) : nullptr;
}

static void
prepare_view_menu (GtkMenuButton *button, gpointer self)
{
  bool may_overestimate = false;

  for (uint32_t pane_index = 0; get_grid (self, pane_index) != nullptr; pane_index++)
    may_overestimate |=
      gw_problem_may_overestimate (gw_grid_view_get_scene (get_grid (self, pane_index)).problem);
  gw_view_menu_prepare (button, may_overestimate);
}

static void
update_layout (GwSearchPage *self)
{
  const bool can_edit = gw_search_page_is_editable (self);
  const bool is_single = self->compare_view == nullptr;
  const GwPresentOptions options = {
    self->is_presenting,
    gtk_toggle_button_get_active (self->show_outcomes),
    gtk_toggle_button_get_active (self->show_code),
  };

  if (!can_edit)
    gw_editor_deselect (self->editor);
  gtk_widget_set_visible (GTK_WIDGET (self->tools), can_edit);
  gtk_widget_set_visible (GTK_WIDGET (self->config), is_single);
  gtk_widget_set_visible (GTK_WIDGET (self->show_outcomes), self->is_presenting && is_single);
  gtk_widget_set_visible (GTK_WIDGET (self->show_code), self->is_presenting && is_single);
  gtk_widget_set_visible (GTK_WIDGET (self->edit), self->is_presenting);
  gtk_widget_set_visible (GTK_WIDGET (self->single), is_single);
  gw_view_menu_set_actions (self->view_button, is_single);
  gtk_menu_button_set_create_popup_func (self->view_button, prepare_view_menu, self, nullptr);
  gw_single_view_set_present_options (self->single, options);

  for (uint32_t pane_index = 0; get_grid (self, pane_index) != nullptr; pane_index++) {
    gw_grid_view_set_editor (get_grid (self, pane_index), can_edit ? self->editor : nullptr);
    gw_grid_view_set_presenting (get_grid (self, pane_index), self->is_presenting);
  }
}

static void
set_comparing (GwSearchPage *self, bool is_comparing)
{
  const GwCamera camera = gw_grid_view_get_camera (get_grid (self, 0));

  if (is_comparing) {
    self->compare_view = gw_compare_view_new (self->player);
    gtk_box_append (self->views, GTK_WIDGET (self->compare_view));
  } else {
    gtk_box_remove (self->views, GTK_WIDGET (g_steal_pointer (&self->compare_view)));
  }
  gw_grid_view_set_camera (get_grid (self, 0), camera);
  gtk_toggle_button_set_active (self->compare, is_comparing);
  update_layout (self);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
on_compare_toggled (GwSearchPage *self)
{
  gw_search_player_set_comparing (self->player, gtk_toggle_button_get_active (self->compare));
}

static void
on_player_changed (GwSearchPage *self)
{
  const GwSearchConfig *config =
    &gw_search_view_model_get_problem (gw_search_player_get_view_model (self->player, 0))->config;

  /* A mistake is visible only in the outcomes and pseudocode, so enable both for Present
   * mode. */
  if (self->has_mistake != (config->mistake != GW_MISTAKE_NONE)) {
    self->has_mistake = !self->has_mistake;
    gtk_toggle_button_set_active (self->show_outcomes, self->has_mistake);
    gtk_toggle_button_set_active (self->show_code, self->has_mistake);
  }
  if (gw_search_player_is_comparing (self->player) != (self->compare_view != nullptr))
    set_comparing (self, self->compare_view == nullptr);
  gw_tool_bar_set_cost_visible (self->tools, gw_search_player_uses_costs (self->player));
}

static void
on_document_replaced (GwSearchPage *self)
{
  gw_grid_view_set_camera (get_grid (self, 0), (GwCamera){});

  /* A lesson needs the toolbar's space, and an accidental edit would hide its notes. */
  if (self->is_presenting &&
      gw_document_get_valid_lesson (gw_search_player_get_document (self->player)) != nullptr)
    gtk_toggle_button_set_active (self->edit, false);
}

static bool
handle_key (GwPage *page, guint keyval)
{
  GwSearchPage *self = GW_SEARCH_PAGE (page);
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));

  if (self->overlay_page != nullptr)
    return gw_page_handle_key (self->overlay_page, keyval);

  if (keyval == GDK_KEY_v) {
    gtk_menu_button_popup (self->view_button);
    return true;
  }
  return gw_grid_view_handle_key (
           GW_IS_GRID_VIEW (focus) ? GW_GRID_VIEW (focus) : get_grid (self, 0), keyval) ||
         gw_tool_bar_handle_key (self->tools, keyval) ||
         gw_search_controls_run_command (self->controls, gw_get_transport_command_for_key (keyval));
}

static void
set_presenting (GwPage *page, bool presenting)
{
  GwSearchPage *self = GW_SEARCH_PAGE (page);

  self->is_presenting = presenting;
  gtk_toggle_button_set_active (self->edit, !presenting);
  gw_search_config_bar_set_presenting (self->config, presenting);
  gw_search_controls_set_presenting (self->controls, presenting);
  if (self->overlay_page != nullptr)
    gw_page_set_presenting (self->overlay_page, presenting);
  update_layout (self);
}

static gboolean
grab_focus (GtkWidget *widget)
{
  GwSearchPage *self = GW_SEARCH_PAGE (widget);

  return gtk_widget_grab_focus (self->overlay_page != nullptr ? GTK_WIDGET (self->overlay_page)
                                                              : GTK_WIDGET (get_grid (self, 0)));
}

GwSearchPlayer *
gw_search_page_get_player (GwSearchPage *self)
{
  return self->player;
}

GwEditor *
gw_search_page_get_editor (GwSearchPage *self)
{
  return self->editor;
}

bool
gw_search_page_is_editable (GwSearchPage *self)
{
  return gtk_toggle_button_get_active (self->edit);
}

void
gw_search_page_set_overlay_page (GwSearchPage *self, GwPage *overlay_page)
{
  if (self->overlay_page != nullptr)
    gtk_box_remove (GTK_BOX (self), GTK_WIDGET (self->overlay_page));
  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (self)); child != nullptr;
       child = gtk_widget_get_next_sibling (child))
    gtk_widget_set_visible (child, overlay_page == nullptr);

  self->overlay_page = overlay_page;
  if (overlay_page != nullptr) {
    gtk_box_append (GTK_BOX (self), GTK_WIDGET (overlay_page));
    gw_page_set_presenting (overlay_page, self->is_presenting);
  }
}

GwPage *
gw_search_page_get_overlay_page (GwSearchPage *self)
{
  return self->overlay_page;
}

void
gw_search_page_show_progress (GwSearchPage *self, GwOperation *operation)
{
  gw_progress_overlay_watch (self->progress, operation);
}

void
gw_search_page_show_toast (GwSearchPage *self, const char *text)
{
  gw_toast_show (self->toast, text);
}

static void
dispose (GObject *object)
{
  g_clear_object (&GW_SEARCH_PAGE (object)->player);
  g_clear_object (&GW_SEARCH_PAGE (object)->editor);
  G_OBJECT_CLASS (gw_search_page_parent_class)->dispose (object);
}

static void
init_page_interface (GwPageInterface *iface)
{
  iface->handle_key = handle_key;
  iface->set_presenting = set_presenting;
}

static void
gw_search_page_class_init (GwSearchPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = dispose;
  widget_class->grab_focus = grab_focus;

  g_type_ensure (GW_TYPE_PROGRESS_OVERLAY);
  g_type_ensure (GW_TYPE_SEARCH_CONFIG_BAR);
  g_type_ensure (GW_TYPE_SEARCH_CONTROLS);
  g_type_ensure (GW_TYPE_SINGLE_VIEW);
  g_type_ensure (GW_TYPE_TOAST);
  g_type_ensure (GW_TYPE_TOOL_BAR);
  g_type_ensure (GW_TYPE_WRAP_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, GW_TEMPLATE ("gw-search-page"));
  gtk_widget_class_bind_template_child (widget_class, GwSearchPage, tools);
  gtk_widget_class_bind_template_child (widget_class, GwSearchPage, config);
  gtk_widget_class_bind_template_child (widget_class, GwSearchPage, view_button);
  gtk_widget_class_bind_template_child (widget_class, GwSearchPage, compare);
  gtk_widget_class_bind_template_child (widget_class, GwSearchPage, show_outcomes);
  gtk_widget_class_bind_template_child (widget_class, GwSearchPage, show_code);
  gtk_widget_class_bind_template_child (widget_class, GwSearchPage, edit);
  gtk_widget_class_bind_template_child (widget_class, GwSearchPage, views);
  gtk_widget_class_bind_template_child (widget_class, GwSearchPage, toast);
  gtk_widget_class_bind_template_child (widget_class, GwSearchPage, single);
  gtk_widget_class_bind_template_child (widget_class, GwSearchPage, progress);
  gtk_widget_class_bind_template_child (widget_class, GwSearchPage, controls);
  gtk_widget_class_bind_template_callback (widget_class, update_layout);
  gtk_widget_class_bind_template_callback (widget_class, on_compare_toggled);
}

static void
gw_search_page_init (GwSearchPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
gw_search_page_set_document (GwSearchPage *self, GwDocument *document)
{
  g_return_if_fail (self->player == nullptr);

  self->player = gw_search_player_new (document);
  self->editor = gw_editor_new (document);

  gw_tool_bar_set_editor (self->tools, self->editor);
  gw_search_config_bar_set_player (self->config, self->player, 0);
  gw_single_view_set_player (self->single, self->player);
  gw_search_controls_set_player (self->controls, self->player);
  g_signal_connect_object (document, "replaced", G_CALLBACK (on_document_replaced), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->player, "changed", G_CALLBACK (on_player_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (gw_search_player_get_runner (self->player), "operation-started",
                           G_CALLBACK (gw_search_page_show_progress), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (gw_tool_bar_get_grid_menu (self->tools), "operation-started",
                           G_CALLBACK (gw_search_page_show_progress), self, G_CONNECT_SWAPPED);
  on_player_changed (self);
  update_layout (self);
}
