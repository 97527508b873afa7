#include "snake/ui/gw-pilot-search-view.h"

#include "snake/render/gw-snake-strings.h"
#include "ui/common/gw-widget-utils.h"
#include "ui/search/gw-search-controls.h"
#include "ui/search/gw-single-view.h"

#include <glib/gi18n.h>

struct _GwPilotSearchView {
  GtkBox parent_instance;

  GtkLabel *heading;
  GtkLabel *origin;
  GwSingleView *single;
  GwSearchControls *controls;

  GwSnakeUnderlay underlay;
  GwDocument *document; /* Borrowed from the view's player. */
};

static void page_init (GwPageInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (GwPilotSearchView, gw_pilot_search_view, GTK_TYPE_BOX,
                               G_IMPLEMENT_INTERFACE (GW_TYPE_PAGE, page_init))

GwPilotSearchView *
gw_pilot_search_view_new (const GwSnakeSession *session, uint32_t search_index,
                          GwCoordinateSystem coordinates)
{
  GwPilotSearchView *self = g_object_new (GW_TYPE_PILOT_SEARCH_VIEW, nullptr);
  const GwPlanSearch *search = &session->plan->searches[search_index];
  g_autoptr (GwProblem) problem =
    gw_snake_session_rebuild_search (session, search_index, &self->underlay);
  g_autoptr (GwDocument) document = gw_document_new ();
  g_autoptr (GwSearchPlayer) player = nullptr;
  g_autofree char *origin = g_strdup_printf (
    /* Translators: "Careful’s search 2 of 3, before move 15" */
    _ ("%s’s search %u of %u, before move %s"), gw_pilot_kind_get_title (session->kind),
    search_index + 1, session->plan->n_searches,
    gw_format_count (session->search_timestamps[search_index].move_count + 1).text);

  self->document = document;
  gw_document_replace (
    document, &(GwLoadResult){ .data = { .problem = problem, .coordinates = coordinates } },
    nullptr);
  player = gw_search_player_new (document);
  gw_single_view_set_player (self->single, player);
  gw_grid_view_set_underlay (gw_single_view_get_grid (self->single), &self->underlay.layer);
  gw_search_controls_set_player (self->controls, player);
  gtk_label_set_label (self->heading, gw_search_purpose_get_title (search->purpose));
  gtk_label_set_label (self->origin, origin);
  return self;
}

void
gw_pilot_search_view_set_coordinates (GwPilotSearchView *self, GwCoordinateSystem coordinates)
{
  gw_document_set_coordinates (self->document, coordinates);
}

static bool
handle_key (GwPage *page, guint keyval)
{
  GwPilotSearchView *self = GW_PILOT_SEARCH_VIEW (page);

  if (gw_grid_view_handle_key (gw_single_view_get_grid (self->single), keyval))
    return true;
  if (keyval == GDK_KEY_Escape)
    return gtk_widget_activate_action (GTK_WIDGET (self), "win.back-to-snake", nullptr);
  return gw_search_controls_run_command (self->controls, gw_get_transport_command_for_key (keyval));
}

/* Neighbor outcomes stay visible in Present mode, because they explain rejected moves. */
static void
set_presenting (GwPage *page, bool presenting)
{
  GwPilotSearchView *self = GW_PILOT_SEARCH_VIEW (page);

  gw_single_view_set_present_options (
    self->single, (GwPresentOptions){ .is_presenting = presenting, .with_outcomes = true });
  gw_grid_view_set_presenting (gw_single_view_get_grid (self->single), presenting);
  gw_search_controls_set_presenting (self->controls, presenting);
}

static void
page_init (GwPageInterface *iface)
{
  iface->handle_key = handle_key;
  iface->set_presenting = set_presenting;
}

static gboolean
grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (
    GTK_WIDGET (gw_single_view_get_grid (GW_PILOT_SEARCH_VIEW (widget)->single)));
}

static void
gw_pilot_search_view_class_init (GwPilotSearchViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = grab_focus;
  g_type_ensure (GW_TYPE_SEARCH_CONTROLS);
  g_type_ensure (GW_TYPE_SINGLE_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, GW_TEMPLATE ("gw-pilot-search-view"));
  gtk_widget_class_bind_template_child (widget_class, GwPilotSearchView, heading);
  gtk_widget_class_bind_template_child (widget_class, GwPilotSearchView, origin);
  gtk_widget_class_bind_template_child (widget_class, GwPilotSearchView, single);
  gtk_widget_class_bind_template_child (widget_class, GwPilotSearchView, controls);
}

static void
gw_pilot_search_view_init (GwPilotSearchView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
