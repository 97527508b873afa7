#include "app/gw-window-private.h"
#include "practice/ui/gw-practice-page.h"
#include "snake/ui/gw-pilot-search-view.h"
#include "snake/ui/gw-snake-page.h"
#include "ui/common/gw-key-router.h"
#include "ui/common/gw-page.h"
#include "ui/common/gw-style.h"
#include "ui/common/gw-widget-utils.h"
#include "ui/compat/gw-widget-lifetime-workarounds.h"

#include <glib/gi18n.h>

/* Thresholds for the compact layouts. */
static constexpr int NARROW_WIDTH_EMS = 64;
static constexpr int WIDE_WIDTH_EMS = 54;
static constexpr int LOW_HEIGHT_EMS = 46;
static constexpr int SHORT_HEIGHT_EMS = 30;

G_DEFINE_FINAL_TYPE (GwWindow, gw_window, ADW_TYPE_APPLICATION_WINDOW)

GtkWidget *
gw_window_get_tab (GwWindow *self, guint index)
{
  g_autoptr (GtkSelectionModel) pages = adw_view_stack_get_pages (self->tabs);
  g_autoptr (AdwViewStackPage) page = nullptr;

  if (index >= g_list_model_get_n_items (G_LIST_MODEL (pages)))
    return nullptr;
  page = g_list_model_get_item (G_LIST_MODEL (pages), index);
  return adw_view_stack_page_get_child (page);
}

bool
gw_window_is_document_visible (GwWindow *self)
{
  return gw_search_page_get_overlay_page (self->search) == nullptr &&
         adw_view_stack_get_visible_child (self->tabs) == GTK_WIDGET (self->search);
}

static void
update_enabled_actions (GwWindow *self)
{
  gw_action_table_update_enabled (gw_window_get_action_table (), self);
}

/* Updates everything that depends on the document, the visible tab or the overlay page. */
static void
update_state (GwWindow *self)
{
  const GwCoordinateSystem coordinates = gw_document_get_grid_data (self->document)->coordinates;
  GwPage *overlay_page = gw_search_page_get_overlay_page (self->search);
  g_autofree char *name = gw_document_get_name (self->document);
  g_autofree char *label =
    g_strconcat (gw_document_is_modified (self->document) ? "• " : "", name, nullptr);
  g_autofree char *title = g_strdup_printf ("%s – Gridwave", label);

  gtk_label_set_label (self->name_label, label);
  gtk_window_set_title (GTK_WINDOW (self), title);
  gtk_widget_set_visible (GTK_WIDGET (self->name_label), gw_window_is_document_visible (self));
  update_enabled_actions (self);
  gw_set_action_state (self, "coordinates",
                       g_variant_new_string (gw_coordinate_system_get_name (coordinates)));
  if (GW_IS_PILOT_SEARCH_VIEW (overlay_page))
    gw_pilot_search_view_set_coordinates (GW_PILOT_SEARCH_VIEW (overlay_page), coordinates);
}

void
gw_window_set_overlay_page (GwWindow *self, GwPage *page)
{
  gw_search_page_set_overlay_page (self->search, page);
  update_state (self);
}

static void
set_idle_inhibited (GwWindow *self, bool is_inhibited)
{
  GtkApplication *application = GTK_APPLICATION (g_application_get_default ());

  if (self->inhibit_cookie != 0)
    gtk_application_uninhibit (application, self->inhibit_cookie);
  self->inhibit_cookie =
    is_inhibited ? gtk_application_inhibit (application, GTK_WINDOW (self),
                                            GTK_APPLICATION_INHIBIT_IDLE, _ ("Presenting"))
                 : 0;
}

void
gw_window_set_presenting (GwWindow *self, bool presenting)
{
  if (presenting == (bool) gtk_widget_has_css_class (GTK_WIDGET (self), "presenting"))
    return;

  gw_set_action_state (self, "present", g_variant_new_boolean (presenting));
  g_object_set (self, "fullscreened", presenting, nullptr);
  if (presenting)
    gw_style_size_for_screen (GTK_NATIVE (self));
  gw_style_set_sizing_class (GTK_WIDGET (self), "presenting", presenting);

  gtk_widget_set_visible (self->header, !presenting);
  for (guint i = 0; gw_window_get_tab (self, i) != nullptr; i++)
    gw_page_set_presenting (GW_PAGE (gw_window_get_tab (self, i)), presenting);
  set_idle_inhibited (self, presenting);
}

void
gw_window_show_practice (GwWindow *self)
{
  adw_view_stack_set_visible_child (self->tabs, GTK_WIDGET (self->practice));
}

void
gw_window_show_document (GwWindow *self)
{
  gw_window_set_overlay_page (self, nullptr);
  adw_view_stack_set_visible_child (self->tabs, GTK_WIDGET (self->search));
  gtk_widget_grab_focus (GTK_WIDGET (self->search));
}

static void
on_tab_changed (GwWindow *self)
{
  GtkWidget *tab = adw_view_stack_get_visible_child (self->tabs);

  if (tab != nullptr) {
    gtk_widget_grab_focus (tab);
    if (tab != GTK_WIDGET (self->search))
      gw_window_set_overlay_page (self, nullptr);
    update_state (self);
  }
}

static void
focus_tab (GwWindow *self)
{
  gtk_widget_grab_focus (adw_view_stack_get_visible_child (self->tabs));
}

static gboolean
restore_focus (gpointer self)
{
  if (gtk_widget_get_mapped (self) && gtk_window_get_focus (self) == nullptr)
    focus_tab (self);
  return G_SOURCE_REMOVE;
}

/* A button loses the focus when it becomes insensitive or hidden, as Step does at the last step. */
static void
on_focus_moved (GwWindow *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)) &&
      gtk_window_get_focus (GTK_WINDOW (self)) == nullptr)
    g_idle_add_full (G_PRIORITY_HIGH_IDLE, restore_focus, g_object_ref (self), g_object_unref);
}

static bool
handle_key (GtkWindow *window, guint keyval)
{
  GwWindow *self = GW_WINDOW (window);

  if (gw_page_handle_key (GW_PAGE (adw_view_stack_get_visible_child (self->tabs)), keyval))
    return true;
  if (keyval != GDK_KEY_Escape)
    return false;

  gw_window_set_presenting (self, false);
  focus_tab (self);
  return true;
}

static gboolean
move_focus_from_menu_button (gpointer data)
{
  GwWindow *self = data;

  if (gtk_widget_get_mapped (data) &&
      gtk_widget_has_focus (gtk_widget_get_first_child (GTK_WIDGET (self->menu_button))))
    focus_tab (self);
  return G_SOURCE_REMOVE;
}

/* GTK 4.8 leaves the focus in a closed submenu, and the window then receives no key events. Later
 * versions move it to the menu button, where Space would reopen the menu. */
static void
on_menu_closed (GwWindow *self)
{
  focus_tab (self);
  g_idle_add_full (G_PRIORITY_HIGH, move_focus_from_menu_button, g_object_ref (self),
                   g_object_unref);
}

static void
on_menu_model_changed (GwWindow *self)
{
  GtkPopover *menu = gtk_menu_button_get_popover (self->menu_button);

  if (menu != nullptr)
    g_signal_connect_object (menu, "closed", G_CALLBACK (on_menu_closed), self, G_CONNECT_SWAPPED);
}

static gpointer
create_practice_page (gpointer data)
{
  GwWindow *self = data;

  return gw_practice_page_new (self->document, self->practice_state);
}

static gpointer
create_snake_page (gpointer data)
{
  return gw_snake_page_new (GW_WINDOW (data)->document);
}

static gboolean
update_size_classes (gpointer data)
{
  GwWindow *self = data;
  const double em = gw_style_get_font_size (data);

  self->resize_idle_id = 0;
  adw_view_switcher_set_policy (self->switcher, gtk_widget_get_width (data) < NARROW_WIDTH_EMS * em
                                                  ? ADW_VIEW_SWITCHER_POLICY_NARROW
                                                  : ADW_VIEW_SWITCHER_POLICY_WIDE);
  gw_style_set_sizing_class (data, "wide", gtk_widget_get_width (data) >= WIDE_WIDTH_EMS * em);
  gw_style_set_sizing_class (data, "low", gtk_widget_get_height (data) < LOW_HEIGHT_EMS * em);
  gw_style_set_sizing_class (data, "short", gtk_widget_get_height (data) < SHORT_HEIGHT_EMS * em);
  return G_SOURCE_REMOVE;
}

/* Style changes are deferred, because a widget must not queue a resize during allocation. */
static void
gw_window_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GwWindow *self = GW_WINDOW (widget);

  GTK_WIDGET_CLASS (gw_window_parent_class)->size_allocate (widget, width, height, baseline);
  if (self->resize_idle_id == 0)
    self->resize_idle_id =
      g_idle_add_full (G_PRIORITY_HIGH_IDLE, update_size_classes, self, nullptr);
}

static gboolean
gw_window_close_request (GtkWindow *window)
{
  gw_window_request_close (GW_WINDOW (window));
  return TRUE;
}

static void
gw_window_dispose (GObject *object)
{
  GwWindow *self = GW_WINDOW (object);

  set_idle_inhibited (self, false);
  g_clear_handle_id (&self->resize_idle_id, g_source_remove);
  gw_view_switcher_remove_indicators (GTK_WIDGET (self->switcher));
  G_OBJECT_CLASS (gw_window_parent_class)->dispose (object);
}

static void
gw_window_finalize (GObject *object)
{
  GwWindow *self = GW_WINDOW (object);

  g_clear_object (&self->recent_file);
  g_object_unref (self->practice_state);
  g_object_unref (self->controller);
  g_object_unref (self->document);
  G_OBJECT_CLASS (gw_window_parent_class)->finalize (object);
}

static void
gw_window_class_init (GwWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = gw_window_dispose;
  G_OBJECT_CLASS (klass)->finalize = gw_window_finalize;
  GTK_WINDOW_CLASS (klass)->close_request = gw_window_close_request;
  widget_class->size_allocate = gw_window_size_allocate;

  g_type_ensure (GW_TYPE_LAZY_PAGE);
  g_type_ensure (GW_TYPE_SEARCH_PAGE);
  gtk_widget_class_set_template_from_resource (widget_class, GW_TEMPLATE ("gw-window"));
  gtk_widget_class_bind_template_child (widget_class, GwWindow, header);
  gtk_widget_class_bind_template_child (widget_class, GwWindow, menu_button);
  gtk_widget_class_bind_template_child (widget_class, GwWindow, switcher);
  gtk_widget_class_bind_template_child (widget_class, GwWindow, tabs);
  gtk_widget_class_bind_template_child (widget_class, GwWindow, name_label);
  gtk_widget_class_bind_template_child (widget_class, GwWindow, search);
  gtk_widget_class_bind_template_child (widget_class, GwWindow, practice);
  gtk_widget_class_bind_template_child (widget_class, GwWindow, snake);
}

/* All windows share one menu model, because GTK 4.8 never frees a section that it has shown. */
static GMenuModel *
get_main_menu (void)
{
  static GMenuModel *menu;

  if (menu == nullptr)
    menu = gw_action_table_create_menu (gw_window_get_action_table ());
  return menu;
}

static void
gw_window_init (GwWindow *self)
{
  self->document = gw_document_new ();
  self->controller = gw_document_controller_new (GTK_WINDOW (self), self->document);
  self->practice_state = gw_practice_state_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  gw_search_page_set_document (self->search, self->document);
  gw_lazy_page_set_builder (self->practice, create_practice_page, self);
  gw_lazy_page_set_builder (self->snake, create_snake_page, self);
  gw_action_table_install (gw_window_get_action_table (), self, self->controller);
  gw_route_keys (GTK_WINDOW (self), handle_key);
  gw_set_menu (self->menu_button, get_main_menu ());

  g_signal_connect_object (self->controller, "document-opened",
                           G_CALLBACK (gw_window_show_document), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->controller, "operation-started",
                           G_CALLBACK (gw_window_show_progress), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->controller, "status-message",
                           G_CALLBACK (gw_search_page_show_toast), self->search, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->document, "changed", G_CALLBACK (update_state), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (gw_search_page_get_editor (self->search), "changed",
                           G_CALLBACK (update_enabled_actions), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->tabs, "notify::visible-child", G_CALLBACK (on_tab_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->menu_button, "notify::menu-model",
                           G_CALLBACK (on_menu_model_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self, "notify::focus-widget", G_CALLBACK (on_focus_moved), self,
                           G_CONNECT_SWAPPED);
  on_tab_changed (self);
}

GwWindow *
gw_window_new (GtkApplication *application)
{
  return g_object_new (GW_TYPE_WINDOW, "application", application, nullptr);
}

GwDocument *
gw_window_get_document (GwWindow *self)
{
  return self->document;
}

void
gw_window_open (GwWindow *self, GFile *file)
{
  g_return_if_fail (GW_IS_WINDOW (self) && G_IS_FILE (file));

  gw_document_controller_open (self->controller, file);
}

void
gw_window_show_progress (GwWindow *self, GwOperation *operation)
{
  gw_search_page_show_progress (self->search, operation);
}
