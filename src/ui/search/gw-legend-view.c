#include "ui/search/gw-legend-view.h"

#include "ui/common/gw-settings.h"
#include "ui/common/gw-style.h"

constexpr int MARGIN = 8;
constexpr char GRID_KEY[] = "gw-legend-grid";
constexpr char MEASURED_TEXT_KEY[] = "gw-legend-measured-text";

/* A cell size, in pixels, at which the legend has all its items. */
constexpr double LARGE_CELL_SIZE = 160;

static void
draw_legend (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer grid)
{
  const GwScene scene = gw_grid_view_get_scene (grid);
  g_autofree char *text = gw_scene_describe_legend (&scene);

  gtk_accessible_update_property (GTK_ACCESSIBLE (area), GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
  gw_scene_paint_legend (&scene, cr, (GwRectangle){ MARGIN, 0, width - 2 * MARGIN, height },
                         gw_style_get_font_size (GTK_WIDGET (area)));
}

void
gw_attach_legend (GtkDrawingArea *area, GwGridView *grid, GwSearchViewModel *view_model)
{
  gtk_widget_add_css_class (GTK_WIDGET (area), "legend");
  gtk_drawing_area_set_draw_func (area, draw_legend, grid, nullptr);
  gw_style_watch_changes (GTK_WIDGET (area));
  gw_settings_watch_view_options (G_CALLBACK (gtk_widget_queue_draw), area);
  g_signal_connect_object (view_model, "changed", G_CALLBACK (gtk_widget_queue_draw), area,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (grid, "notify::camera", G_CALLBACK (gtk_widget_queue_draw), area,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (grid, "resize", G_CALLBACK (gtk_widget_queue_draw), area,
                           G_CONNECT_SWAPPED);
}

/* Returns the scene by which @area is measured. The height of @area determines the cell size, so it
 * must not depend on it. */
static GwScene
get_measured_scene (GtkWidget *area)
{
  GwScene scene = gw_grid_view_get_scene (g_object_get_data (G_OBJECT (area), GRID_KEY));

  scene.view.cell_size = LARGE_CELL_SIZE;
  return scene;
}

/* Measuring text is slow, so a step that leaves the items of @area unchanged queues no resize. */
static void
queue_resize_if_changed (GtkWidget *area)
{
  const GwScene scene = get_measured_scene (area);
  char *text = gw_scene_describe_legend (&scene);

  if (g_strcmp0 (text, g_object_get_data (G_OBJECT (area), MEASURED_TEXT_KEY)) != 0)
    gtk_widget_queue_resize (area);
  g_object_set_data_full (G_OBJECT (area), MEASURED_TEXT_KEY, text, g_free);
}

static GtkSizeRequestMode
get_request_mode (GtkWidget *area)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

/* The minimum size is that of the style sheet, so further rows never enlarge the window. */
static void
measure_legend (GtkWidget *area, GtkOrientation orientation, int width, int *minimum, int *natural,
                int *minimum_baseline, int *natural_baseline)
{
  *minimum = 0;
  *natural = 0;
  if (orientation == GTK_ORIENTATION_VERTICAL && width > 0) {
    const GwScene scene = get_measured_scene (area);

    *natural = (int) gw_scene_measure_legend_height (&scene, width - 2 * MARGIN,
                                                     gw_style_get_font_size (area));
  }
}

/* GtkCustomLayout requires this function, but the legend has no children. */
static void
allocate_legend (GtkWidget *area, int width, int height, int baseline)
{
}

void
gw_attach_wrapping_legend (GtkDrawingArea *area, GwGridView *grid, GwSearchViewModel *view_model)
{
  gw_attach_legend (area, grid, view_model);
  g_object_set_data (G_OBJECT (area), GRID_KEY, grid);
  gtk_widget_set_layout_manager (
    GTK_WIDGET (area), gtk_custom_layout_new (get_request_mode, measure_legend, allocate_legend));
  gw_settings_watch_view_options (G_CALLBACK (queue_resize_if_changed), area);
  g_signal_connect_object (view_model, "changed", G_CALLBACK (queue_resize_if_changed), area,
                           G_CONNECT_SWAPPED);
}
