#include "ui/search/gw-compare-statistics.h"

#include "render/gw-chart.h"
#include "ui/common/gw-style.h"
#include "ui/common/gw-widget-utils.h"

#include <glib/gi18n.h>

constexpr int MAX_POINTS = 200;
constexpr double MIN_CHART_HEIGHT_EM =
  3.5; /* Below this, the captions leave no space for the plot. */

typedef enum {
  STATISTIC_STEPS,
  STATISTIC_PEAK_FRONTIER,
  STATISTIC_RESULT, /* The path's cost, or the number of components. */
  N_STATISTICS,
} Statistic;

#define GW_TYPE_COMPARE_STATISTICS (gw_compare_statistics_get_type ())
G_DECLARE_FINAL_TYPE (GwCompareStatistics, gw_compare_statistics, GW, COMPARE_STATISTICS, GtkGrid)

struct _GwCompareStatistics {
  GtkGrid parent_instance;

  GwSearchPlayer *player;
  GtkLabel *name_labels[N_STATISTICS];
  GtkLabel *value_labels[GW_MAX_PANES][N_STATISTICS];
  GtkWidget *chart;
};

G_DEFINE_FINAL_TYPE (GwCompareStatistics, gw_compare_statistics, GTK_TYPE_GRID)

static GwSeries
create_series (uint32_t pane_index)
{
  const GwPalette *palette = gw_style_get_palette ();

  return (GwSeries){ .color = pane_index == 0 ? palette->current : palette->goal,
                     .style = pane_index };
}

static void
draw_key (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer pane_index)
{
  const GwSeries series = create_series (GPOINTER_TO_UINT (pane_index));

  gw_chart_paint_key (&series, cr, (GwRectangle){ 0, 0, width, height });
}

/* The axes span the complete searches, so that they are constant during playback. */
static void
draw_chart (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  GwSearchPlayer *player = GW_COMPARE_STATISTICS (data)->player;
  const double font_size = gw_style_get_font_size (GTK_WIDGET (area));
  GwPoint points[GW_MAX_PANES][MAX_POINTS + 2];
  GwSeries series[GW_MAX_PANES];
  GwChart chart = {
    _ ("step"), _ ("frontier size"), gw_search_player_get_step_count (player), 1, series, 0
  };
  const uint32_t interval = (uint32_t) chart.x_limit / MAX_POINTS + 1;

  for (uint32_t pane_index = 0;
       gw_search_runner_is_complete (gw_search_player_get_runner (player)) &&
       pane_index < GW_MAX_PANES;
       pane_index++) {
    const GwStepState *step_state =
      gw_search_view_model_get_step_state (gw_search_player_get_view_model (player, pane_index));

    if (step_state == nullptr)
      continue;

    const GwSearchTrace *trace = gw_step_state_get_trace (step_state);
    const uint32_t last = gw_step_state_get_step (step_state);
    GwSeries *line = &series[chart.n_series++];

    *line = create_series (pane_index);
    line->points = points[pane_index];
    line->has_ended = gw_step_state_get_status (step_state) != GW_STATUS_RUNNING;
    for (uint32_t step = 0; step < last + interval; step += interval)
      points[pane_index][line->n_points++] =
        (GwPoint){ MIN (step, last), gw_search_trace_count_frontier (trace, MIN (step, last)) };
    chart.y_limit =
      MAX (chart.y_limit,
           gw_search_trace_find_largest_frontier (trace, gw_search_trace_get_step_count (trace)));
  }
  if (height >= MIN_CHART_HEIGHT_EM * font_size)
    gw_chart_paint (&chart, cr, gw_style_get_palette (), (GwRectangle){ 0, 0, width, height },
                    font_size);
}

static void
show_statistics (GtkLabel *const labels[N_STATISTICS], const GwStepState *step_state)
{
  const GwSearchStatus status = gw_step_state_get_status (step_state);
  const uint32_t step = gw_step_state_get_step (step_state);
  const uint32_t peak_frontier =
    gw_search_trace_find_largest_frontier (gw_step_state_get_trace (step_state), step);

  gtk_label_set_label (labels[STATISTIC_STEPS], gw_format_count (step).text);
  gtk_label_set_label (labels[STATISTIC_PEAK_FRONTIER], gw_format_count (peak_frontier).text);
  if (gw_step_state_get_problem (step_state)->config.finds_components)
    gtk_label_set_label (labels[STATISTIC_RESULT],
                         gw_format_count (gw_search_trace_count_components (
                                            gw_step_state_get_trace (step_state), step))
                           .text);
  else if (status == GW_STATUS_FOUND)
    gtk_label_set_label (labels[STATISTIC_RESULT],
                         gw_format_total (gw_step_state_get_path (step_state)->cost).text);
  else
    gtk_label_set_label (labels[STATISTIC_RESULT], status == GW_STATUS_RUNNING ? "…" : _ ("none"));
}

static void
update_statistics (GwCompareStatistics *self)
{
  const GwProblem *problem = gw_document_get_problem (gw_search_player_get_document (self->player));

  gtk_label_set_label (self->name_labels[STATISTIC_RESULT],
                       problem->config.finds_components ? _ ("Components") : _ ("Path’s cost"));
  for (uint32_t pane_index = 0; pane_index < GW_MAX_PANES; pane_index++) {
    const GwStepState *step_state = gw_search_view_model_get_step_state (
      gw_search_player_get_view_model (self->player, pane_index));

    if (step_state != nullptr)
      show_statistics (self->value_labels[pane_index], step_state);
    for (Statistic statistic = 0; step_state == nullptr && statistic < N_STATISTICS; statistic++)
      gtk_label_set_label (self->value_labels[pane_index][statistic], "…");
  }
  gtk_widget_queue_draw (self->chart);
}

static GtkWidget *
attach_drawing (GwCompareStatistics *self, GtkDrawingAreaDrawFunc draw, gpointer data,
                GdkRectangle cell_span)
{
  GtkWidget *area = gtk_drawing_area_new ();

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw, data, nullptr);
  gw_style_watch_changes (area);
  gtk_grid_attach (GTK_GRID (self), area, cell_span.x, cell_span.y, cell_span.width,
                   cell_span.height);
  return area;
}

static GtkLabel *
attach_label (GwCompareStatistics *self, const char *text, const char *css_class, int column,
              int row)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", column / 2.0, "hexpand",
                                   column == 1, nullptr);

  gtk_widget_add_css_class (label, css_class);
  gtk_grid_attach (GTK_GRID (self), label, column, row, 1, 1);
  return GTK_LABEL (label);
}

static void
dispose (GObject *object)
{
  g_clear_object (&GW_COMPARE_STATISTICS (object)->player);
  G_OBJECT_CLASS (gw_compare_statistics_parent_class)->dispose (object);
}

static void
gw_compare_statistics_class_init (GwCompareStatisticsClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = dispose;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "comparestatistics");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);
}

/* The names are in the middle column, with each pane's values on its side. */
static void
gw_compare_statistics_init (GwCompareStatistics *self)
{
  const char *const names[N_STATISTICS] = { _ ("Steps"), _ ("Largest frontier"),
                                            _ ("Path’s cost") };

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Comparison"), -1);
  for (int statistic = 0; statistic < N_STATISTICS; statistic++) {
    self->value_labels[0][statistic] = attach_label (self, "", "value", 0, statistic);
    self->name_labels[statistic] = attach_label (self, names[statistic], "detail", 1, statistic);
    gtk_label_set_ellipsize (self->name_labels[statistic], PANGO_ELLIPSIZE_END);
    self->value_labels[1][statistic] = attach_label (self, "", "value", 2, statistic);
  }
  for (int pane_index = 0; pane_index < GW_MAX_PANES; pane_index++)
    gtk_widget_add_css_class (attach_drawing (self, draw_key, GINT_TO_POINTER (pane_index),
                                              (GdkRectangle){ 2 * pane_index, N_STATISTICS, 1, 1 }),
                              "key");

  self->chart =
    attach_drawing (self, draw_chart, self, (GdkRectangle){ 0, N_STATISTICS + 1, 3, 1 });
  gtk_widget_add_css_class (self->chart, "chart");
  gtk_widget_set_vexpand (self->chart, TRUE);
}

GtkWidget *
gw_compare_statistics_new (GwSearchPlayer *player)
{
  GwCompareStatistics *self = g_object_new (GW_TYPE_COMPARE_STATISTICS, nullptr);

  self->player = g_object_ref (player);
  g_signal_connect_object (player, "changed", G_CALLBACK (update_statistics), self,
                           G_CONNECT_SWAPPED);
  update_statistics (self);
  return GTK_WIDGET (self);
}
