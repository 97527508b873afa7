#include "grading/ui/gw-review-panes.h"

#include "ui/common/gw-caption-bar.h"
#include "ui/common/gw-widget-utils.h"
#include "ui/search/gw-frontier-view.h"

#include <glib/gi18n.h>

typedef struct {
  GtkLabel *subtitle;
  GwGridView *grid;
  GwCaptionBar *caption_bar;
  GwAnswerLayer layer;
} Pane;

struct _GwReviewPanes {
  GtkBox parent_instance;

  Pane panes[GW_N_REVIEW_SIDES];
  GtkWidget *output_scroller;
  GtkLabel *output;
  GtkWidget *frontier_panel;
};

G_DEFINE_FINAL_TYPE (GwReviewPanes, gw_review_panes, GTK_TYPE_BOX)

/* By GwReviewMode, and then by GwReviewSide. */
static const struct {
  GwAnswerLayerKind kind;
  const char *subtitle;
} pane_styles[][GW_N_REVIEW_SIDES] = {
  [GW_REVIEW_DEQUEUES] = { { GW_ANSWER_LAYER_DEQUEUES, N_ ("Dequeue order") },
                           { GW_ANSWER_LAYER_SEARCH_ORDER, N_ ("Dequeue order") } },
  [GW_REVIEW_PATH] = { { GW_ANSWER_LAYER_PATH, N_ ("Path") },
                       { GW_ANSWER_LAYER_PATH, N_ ("A shortest path") } },
  [GW_REVIEW_CELL_SET] = { { GW_ANSWER_LAYER_CELL_SET, N_ ("Drawn path") },
                           { GW_ANSWER_LAYER_PATH, N_ ("A shortest path") } },
  [GW_REVIEW_DISTANCES] = { { GW_ANSWER_LAYER_NUMBERS, N_ ("Distance matrix") },
                            { GW_ANSWER_LAYER_NUMBERS, N_ ("Distance matrix") } },
  [GW_REVIEW_OUTPUT] = {},
};

static void
show_side (Pane *pane, const GwReview *review, GwReviewSide side)
{
  const GwReviewMode mode = review != nullptr ? gw_review_get_mode (review) : GW_REVIEW_OUTPUT;
  const GwReviewFrame frame =
    review != nullptr ? gw_review_get_frame (review, side) : (GwReviewFrame){};
  const char *subtitle = pane_styles[mode][side].subtitle;
  g_autofree char *caption = review != nullptr ? gw_review_describe_step (review, side) : nullptr;

  pane->layer = (GwAnswerLayer){
    .kind = pane_styles[mode][side].kind,
    .problem = frame.problem,
    .cells = frame.cells,
    .cell_count = frame.cell_count,
    .numbers = frame.distances,
    .has_marked_cell = frame.has_marked_cell,
    .marked_cell = frame.marked_cell,
    .is_incorrect = side == GW_REVIEW_SIDE_ACTUAL,
  };
  gw_grid_view_set_answer_layer (pane->grid, &pane->layer);
  gtk_label_set_text (pane->subtitle, subtitle != nullptr ? _ (subtitle) : "");
  gw_caption_bar_set_text (pane->caption_bar, caption, nullptr);
}

void
gw_review_panes_show (GwReviewPanes *self, const GwReview *review)
{
  const char *output = review != nullptr ? gw_review_get_output (review) : "";
  const Pane *actual = &self->panes[GW_REVIEW_SIDE_ACTUAL];

  for (GwReviewSide side = 0; side < GW_N_REVIEW_SIDES; side++)
    show_side (&self->panes[side], review, side);
  if (output != nullptr && !g_str_equal (output, gtk_label_get_text (self->output)))
    gtk_label_set_text (self->output, output);
  gtk_widget_set_visible (self->output_scroller, output != nullptr);
  gtk_widget_set_visible (GTK_WIDGET (actual->grid), output == nullptr);
  gtk_widget_set_visible (GTK_WIDGET (actual->caption_bar), output == nullptr);
  gtk_widget_set_visible (self->frontier_panel, self->panes[GW_REVIEW_SIDE_EXPECTED].layer.kind ==
                                                  GW_ANSWER_LAYER_SEARCH_ORDER);
}

GwGridView *
gw_review_panes_get_grid (GwReviewPanes *self)
{
  return self->panes[GW_REVIEW_SIDE_EXPECTED].grid;
}

/* Creates the widgets of @pane in a new column of @parent, and returns the column. */
static GtkWidget *
append_pane (GtkWidget *parent, Pane *pane, const char *title, GwSearchViewModel *view_model)
{
  GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *heading = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 10);

  gtk_widget_add_css_class (column, "side");
  gtk_widget_add_css_class (heading, "side-heading");
  gtk_label_set_text (gw_append_label (heading, "heading"), title);
  pane->subtitle = gw_append_label (heading, "dim-label");
  pane->grid = g_object_new (GW_TYPE_GRID_VIEW, nullptr);
  pane->caption_bar = g_object_new (GW_TYPE_CAPTION_BAR, nullptr);
  gw_grid_view_set_view_model (pane->grid, view_model);
  gtk_accessible_update_property (GTK_ACCESSIBLE (pane->grid), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                  -1);
  gtk_box_append (GTK_BOX (column), heading);
  gtk_box_append (GTK_BOX (column), GTK_WIDGET (pane->grid));
  gtk_box_append (GTK_BOX (column), GTK_WIDGET (pane->caption_bar));
  gtk_box_append (GTK_BOX (parent), column);
  return column;
}

/* An explanation describes the frontier before its step, so the heading says which one this is. */
static GtkWidget *
create_frontier_panel (GwSearchViewModel *view_model)
{
  GtkWidget *panel = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
  GtkWidget *frontier = g_object_new (GW_TYPE_FRONTIER_VIEW, "vexpand", TRUE, nullptr);

  gtk_widget_add_css_class (panel, "side-panel");
  gtk_label_set_text (gw_append_label (panel, "dim-label"), _ ("Correct, after this step"));
  gw_frontier_view_set_view_model (GW_FRONTIER_VIEW (frontier), view_model);
  gtk_box_append (GTK_BOX (panel), frontier);
  return panel;
}

GwReviewPanes *
gw_review_panes_new (GwSearchViewModel *view_model)
{
  GwReviewPanes *self = g_object_new (GW_TYPE_REVIEW_PANES, nullptr);
  GtkWidget *sides = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, "hexpand", TRUE, nullptr);
  Pane *actual = &self->panes[GW_REVIEW_SIDE_ACTUAL];
  Pane *expected = &self->panes[GW_REVIEW_SIDE_EXPECTED];
  GtkWidget *actual_column = append_pane (sides, actual, _ ("Your program"), view_model);

  append_pane (sides, expected, C_ ("review side", "Correct"), view_model);
  g_object_bind_property (expected->grid, "camera", actual->grid, "camera",
                          G_BINDING_BIDIRECTIONAL);

  self->output = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                               "xalign", 0.0, "yalign", 0.0, nullptr);
  gw_label_make_selectable (GTK_LABEL (self->output));
  self->output_scroller =
    g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER, "vexpand", TRUE,
                  "child", self->output, nullptr);
  gtk_widget_add_css_class (GTK_WIDGET (self->output), "monospace");
  gtk_widget_add_css_class (self->output_scroller, "card");
  gtk_box_append (GTK_BOX (actual_column), self->output_scroller);

  self->frontier_panel = create_frontier_panel (view_model);
  gtk_box_append (GTK_BOX (self), sides);
  gtk_box_append (GTK_BOX (self), self->frontier_panel);
  return self;
}

static void
gw_review_panes_class_init (GwReviewPanesClass *klass)
{
}

static void
gw_review_panes_init (GwReviewPanes *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "review-panes");
}
