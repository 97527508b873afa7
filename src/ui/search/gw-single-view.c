#include "ui/search/gw-single-view.h"

#include "playback/gw-step-caption.h"
#include "ui/common/gw-caption-bar.h"
#include "ui/common/gw-style.h"
#include "ui/common/gw-widget-utils.h"
#include "ui/search/gw-legend-view.h"
#include "ui/search/gw-search-panel.h"
#include "ui/search/gw-side-pane.h"
#include "ui/search/gw-step-details.h"

struct _GwSingleView {
  GtkGrid parent_instance;

  GwGridView *grid;
  GwSidePane *side_pane;
  GtkDrawingArea *legend;
  GtkWidget *outcomes;
  GwCaptionBar *caption_bar;
  GwSearchPanel *panel;

  GwSearchPlayer *player;
  GwSearchViewModel *view_model;
};

G_DEFINE_FINAL_TYPE (GwSingleView, gw_single_view, GTK_TYPE_GRID)

static void
update_caption (GwSingleView *self)
{
  const GwLesson *lesson =
    gw_document_get_grid_data (gw_search_player_get_document (self->player))->lesson;
  g_auto (GwStepCaption) caption = gw_step_caption_build (self->player, 0);

  gw_caption_bar_set_text (self->caption_bar, caption.sentence, caption.note);
  gw_caption_bar_set_action (self->caption_bar, caption.action_label, caption.action_name);
  gw_style_set_class (GTK_WIDGET (self->caption_bar), "with-notes",
                      lesson != nullptr && gw_lesson_has_notes (lesson));
}

static void
update_outcomes (GwSingleView *self)
{
  if (gtk_widget_get_visible (self->outcomes)) {
    const GwProblem *problem = gw_search_view_model_get_problem (self->view_model);
    /* A rejection reason or a comparison of costs needs a full line, as does any outcome beside
     * the code. */
    const bool needs_full_lines =
      problem->constraint.evaluate != nullptr || gw_search_config_uses_costs (&problem->config) ||
      gtk_widget_has_css_class (GTK_WIDGET (self->caption_bar), "beside-code");

    gtk_orientable_set_orientation (GTK_ORIENTABLE (self->outcomes),
                                    needs_full_lines ? GTK_ORIENTATION_VERTICAL
                                                     : GTK_ORIENTATION_HORIZONTAL);
    gw_show_move_outcomes (gtk_widget_get_first_child (self->outcomes), self->view_model, 0, 2);
    gw_show_move_outcomes (gtk_widget_get_last_child (self->outcomes), self->view_model, 1, 2);
  }
}

static void
set_span (GwSingleView *self, gpointer child, const char *span, int n_cells)
{
  GtkLayoutManager *manager = gtk_widget_get_layout_manager (GTK_WIDGET (self));

  g_object_set (gtk_layout_manager_get_layout_child (manager, child), span, n_cells, nullptr);
}

/* In Present mode the outcomes move under the grid. The caption spans the full width, unless the
 * panel needs the full height for the code. */
void
gw_single_view_set_present_options (GwSingleView *self, GwPresentOptions options)
{
  const bool presenting = options.is_presenting;
  const bool is_caption_wide = presenting && !options.with_code;

  set_span (self, self->caption_bar, "column-span", is_caption_wide ? 2 : 1);
  set_span (self, self->panel, "row-span", is_caption_wide ? 3 : 4);
  gw_style_set_class (GTK_WIDGET (self->caption_bar), "beside-code",
                      presenting && options.with_code);
  gw_search_panel_set_presenting (self->panel, presenting, options.with_code);
  gtk_widget_set_visible (self->outcomes, presenting && options.with_outcomes);
  update_outcomes (self);
}

void
gw_single_view_set_player (GwSingleView *self, GwSearchPlayer *player)
{
  g_return_if_fail (self->player == nullptr);

  self->player = g_object_ref (player);
  self->view_model = gw_search_player_get_view_model (player, 0);

  gw_grid_view_set_view_model (self->grid, self->view_model);
  gw_side_pane_set_view_model (self->side_pane, self->view_model, self->grid);
  gw_attach_wrapping_legend (self->legend, self->grid, self->view_model);
  gw_search_panel_set_view_model (self->panel, self->view_model);
  g_signal_connect_object (player, "changed", G_CALLBACK (update_caption), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->view_model, "highlight-changed", G_CALLBACK (update_caption), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->view_model, "changed", G_CALLBACK (update_outcomes), self,
                           G_CONNECT_SWAPPED);
  update_caption (self);
}

GwGridView *
gw_single_view_get_grid (GwSingleView *self)
{
  return self->grid;
}

static void
dispose (GObject *object)
{
  g_clear_object (&GW_SINGLE_VIEW (object)->player);
  G_OBJECT_CLASS (gw_single_view_parent_class)->dispose (object);
}

static void
gw_single_view_class_init (GwSingleViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = dispose;
  g_type_ensure (GW_TYPE_GRID_VIEW);
  g_type_ensure (GW_TYPE_SIDE_PANE);
  g_type_ensure (GW_TYPE_SEARCH_PANEL);
  g_type_ensure (GW_TYPE_CAPTION_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, GW_TEMPLATE ("gw-single-view"));
  gtk_widget_class_bind_template_child (widget_class, GwSingleView, grid);
  gtk_widget_class_bind_template_child (widget_class, GwSingleView, side_pane);
  gtk_widget_class_bind_template_child (widget_class, GwSingleView, legend);
  gtk_widget_class_bind_template_child (widget_class, GwSingleView, outcomes);
  gtk_widget_class_bind_template_child (widget_class, GwSingleView, caption_bar);
  gtk_widget_class_bind_template_child (widget_class, GwSingleView, panel);
}

static void
gw_single_view_init (GwSingleView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
