#include "ui/search/gw-compare-view.h"

#include "playback/gw-step-caption.h"
#include "ui/common/gw-caption-bar.h"
#include "ui/common/gw-style.h"
#include "ui/common/gw-widget-utils.h"
#include "ui/search/gw-compare-statistics.h"
#include "ui/search/gw-frontier-view.h"
#include "ui/search/gw-legend-view.h"
#include "ui/search/gw-search-config-bar.h"

#include <glib/gi18n.h>

/* For the frontiers and the statistics. */
constexpr double BOTTOM_HEIGHT_FRACTION = 0.31;

typedef struct {
  GwGridView *grid;
  GtkWidget *compact_legend;
  GtkWidget *legend;
  GwCaptionBar *caption_bar;
} Pane;

struct _GwCompareView {
  GtkWidget parent_instance;

  GwSearchPlayer *player;
  Pane panes[GW_MAX_PANES];
  GwCaptionBar *note;
};

G_DEFINE_FINAL_TYPE (GwCompareView, gw_compare_view, GTK_TYPE_WIDGET)

static void
update_captions (GwCompareView *self)
{
  for (uint32_t pane_index = 0; pane_index < GW_MAX_PANES; pane_index++) {
    g_auto (GwStepCaption) caption = gw_step_caption_build (self->player, pane_index);
    const GwProblem *problem =
      gw_search_view_model_get_problem (gw_search_player_get_view_model (self->player, pane_index));
    const bool has_slider = problem->config.algorithm == GW_ALGORITHM_ASTAR;

    /* The weight slider leaves no space for a legible legend in the heading. */
    gtk_widget_set_visible (self->panes[pane_index].compact_legend, !has_slider);
    gw_style_set_class (self->panes[pane_index].legend, "required", has_slider);
    gw_caption_bar_set_text (self->panes[pane_index].caption_bar, caption.sentence, nullptr);
    if (pane_index == 0) {
      gw_caption_bar_set_text (self->note, nullptr, caption.note);
      gw_caption_bar_set_action (self->note, caption.action_label, caption.action_name);
      gtk_widget_set_visible (
        GTK_WIDGET (self->note),
        caption.note != nullptr &&
          gw_document_get_grid_data (gw_search_player_get_document (self->player))->lesson !=
            nullptr);
    }
  }
}

static gpointer
append_child (gpointer box, GType type)
{
  GtkWidget *child = g_object_new (type, nullptr);

  gtk_widget_set_parent (child, box);
  return child;
}

static GtkWidget *
append_box (gpointer parent, GtkOrientation orientation, const char *css_class)
{
  GtkWidget *box = append_child (parent, GTK_TYPE_BOX);

  g_object_set (box, "orientation", orientation, "homogeneous",
                orientation == GTK_ORIENTATION_HORIZONTAL, nullptr);
  gtk_widget_add_css_class (box, css_class);
  return box;
}

static void
append_pane (GwCompareView *self, GtkWidget *panes, GtkWidget *bottom, uint32_t pane_index)
{
  GwSearchViewModel *view_model = gw_search_player_get_view_model (self->player, pane_index);
  GtkWidget *column = append_box (panes, GTK_ORIENTATION_VERTICAL, "side");
  GtkWidget *heading = append_child (column, GTK_TYPE_BOX);
  GwSearchConfigBar *config = append_child (heading, GW_TYPE_SEARCH_CONFIG_BAR);
  GtkDrawingArea *compact_legend = append_child (heading, GTK_TYPE_DRAWING_AREA);
  Pane *pane = &self->panes[pane_index];

  gw_search_config_bar_set_player (config, self->player, pane_index);
  pane->compact_legend = GTK_WIDGET (compact_legend);
  pane->grid = append_child (column, GW_TYPE_GRID_VIEW);
  gw_grid_view_set_view_model (pane->grid, view_model);
  gtk_accessible_update_property (GTK_ACCESSIBLE (pane->grid), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  pane_index == 0 ? _ ("Left grid") : _ ("Right grid"), -1);
  /* The style sheet shows this legend instead of the other in a short window. */
  gtk_widget_set_hexpand (GTK_WIDGET (compact_legend), TRUE);
  gtk_widget_add_css_class (GTK_WIDGET (compact_legend), "compact");
  gw_attach_legend (compact_legend, pane->grid, view_model);
  pane->legend = append_child (column, GTK_TYPE_DRAWING_AREA);
  gw_attach_legend (GTK_DRAWING_AREA (pane->legend), pane->grid, view_model);
  pane->caption_bar = append_child (column, GW_TYPE_CAPTION_BAR);
  gw_frontier_view_set_view_model (append_child (bottom, GW_TYPE_FRONTIER_VIEW), view_model);
  g_signal_connect_object (view_model, "highlight-changed", G_CALLBACK (update_captions), self,
                           G_CONNECT_SWAPPED);
}

GwCompareView *
gw_compare_view_new (GwSearchPlayer *player)
{
  GwCompareView *self = g_object_new (GW_TYPE_COMPARE_VIEW, nullptr);
  GtkWidget *top = append_box (self, GTK_ORIENTATION_VERTICAL, "top");
  GtkWidget *panes = append_box (top, GTK_ORIENTATION_HORIZONTAL, "sides");
  GtkWidget *bottom = append_box (self, GTK_ORIENTATION_HORIZONTAL, "bottom");

  self->player = g_object_ref (player);
  self->note = append_child (top, GW_TYPE_CAPTION_BAR);
  gtk_widget_add_css_class (GTK_WIDGET (self->note), "with-notes");
  append_pane (self, panes, bottom, 0);
  gtk_box_append (GTK_BOX (bottom), gw_compare_statistics_new (player));
  append_pane (self, panes, bottom, 1);

  g_object_bind_property (self->panes[0].grid, "camera", self->panes[1].grid, "camera",
                          G_BINDING_BIDIRECTIONAL);
  g_signal_connect_object (player, "changed", G_CALLBACK (update_captions), self,
                           G_CONNECT_SWAPPED);
  update_captions (self);
  return self;
}

GwGridView *
gw_compare_view_get_grid (GwCompareView *self, uint32_t pane_index)
{
  g_return_val_if_fail (pane_index < GW_MAX_PANES, nullptr);

  return self->panes[pane_index].grid;
}

static void
size_allocate (GtkWidget *self, int width, int height, int baseline)
{
  GtkWidget *bottom = gtk_widget_get_last_child (self);
  const int bottom_height =
    MAX (gw_measure_height (bottom, width), (int) (height * BOTTOM_HEIGHT_FRACTION));

  gw_widget_allocate_clamped (gtk_widget_get_first_child (self), 0, 0, width,
                              height - bottom_height);
  gw_widget_allocate_clamped (bottom, 0, height - bottom_height, width, bottom_height);
}

static void
dispose (GObject *object)
{
  gw_unparent_children (GTK_WIDGET (object));
  g_clear_object (&GW_COMPARE_VIEW (object)->player);
  G_OBJECT_CLASS (gw_compare_view_parent_class)->dispose (object);
}

static void
gw_compare_view_class_init (GwCompareViewClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = dispose;
  GTK_WIDGET_CLASS (klass)->size_allocate = size_allocate;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "compare");
}

static void
gw_compare_view_init (GwCompareView *self)
{
  gtk_widget_set_vexpand (GTK_WIDGET (self), TRUE);
}
