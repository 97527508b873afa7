/* The operations on a GwGridView that the widget and its input controllers share. */

#include "ui/common/gw-style.h"
#include "ui/search/gw-grid-view-private.h"

#include <math.h>

constexpr double RULER_FONT_SCALE = 0.92;

/* The pointer snaps to an endpoint within this many pixels, when cells are smaller than that. */
constexpr double SNAP_DISTANCE = 7.0;

GwViewport
gw_grid_view_get_viewport (GwGridView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const GwGrid *grid = gw_search_view_model_get_problem (self->view_model)->grid;
  const double font_size =
    gw_style_get_font_size (widget) * (self->is_presenting ? 1 : RULER_FONT_SCALE);
  const double margin = self->editor != nullptr ? ceil (font_size * GW_EDIT_OVERLAY_MARGIN) : 0;
  GwViewport view = self->resize_start_view;

  if (self->dragged_handle != GW_HANDLE_NONE && gw_viewport_resize_grid (&view, grid))
    return view;
  return gw_viewport_make (grid, gtk_widget_get_width (widget),
                           gtk_widget_get_height (widget) - margin, font_size, self->camera);
}

bool
gw_grid_view_find_cell (GwGridView *self, GwPoint point, GwCell *cell)
{
  const GwViewport view = gw_grid_view_get_viewport (self);
  const GwProblem *problem = gw_search_view_model_get_problem (self->view_model);
  const bool should_snap =
    view.cell_size < SNAP_DISTANCE && problem->n_goals <= GW_MAX_ENDPOINTS_DRAWN &&
    problem->n_starts <= GW_MAX_ENDPOINTS_DRAWN && self->button != GDK_BUTTON_SECONDARY &&
    (self->editor == nullptr || (gw_editor_get_tool (self->editor) != GW_TOOL_ERASE &&
                                 gw_editor_get_tool (self->editor) != GW_TOOL_GOAL));
  double min_distance = SNAP_DISTANCE;

  *cell = gw_viewport_find_cell (&view, point);
  for (uint32_t i = 0; should_snap && i < problem->n_goals + problem->n_starts; i++) {
    const GwCell endpoint =
      i < problem->n_goals ? problem->goals[i] : problem->starts[i - problem->n_goals];
    const GwPoint center = gw_viewport_get_center (&view, endpoint);
    const double distance = MAX (fabs (center.x - point.x), fabs (center.y - point.y));

    if (distance < min_distance) {
      min_distance = distance;
      *cell = endpoint;
    }
  }
  return min_distance < SNAP_DISTANCE || gw_viewport_shows_point (&view, point);
}

bool
gw_grid_view_can_edit (GwGridView *self)
{
  return self->editor != nullptr && gw_editor_get_tool (self->editor) != GW_TOOL_INSPECT;
}

void
gw_grid_view_set_camera (GwGridView *self, GwCamera camera)
{
  self->camera = camera;
  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_object_notify (G_OBJECT (self), "camera");
}

void
gw_grid_view_activate_hovered_cell (GwGridView *self)
{
  const GwHighlight *highlight = gw_search_view_model_get_highlight (self->view_model);

  if (self->mask == nullptr) {
    gw_search_view_model_select_hovered (self->view_model);
  } else if (highlight != nullptr) {
    GwCell cell = highlight->cell; /* A handler may modify the view model. */

    g_signal_emit_by_name (self, "cell-chosen", &cell);
  }
}
