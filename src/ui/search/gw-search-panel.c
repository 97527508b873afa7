#include "ui/search/gw-search-panel.h"

#include "ui/common/gw-style.h"
#include "ui/common/gw-widget-utils.h"
#include "ui/search/gw-code-pane.h"
#include "ui/search/gw-frontier-view.h"
#include "ui/search/gw-step-details.h"

/* A section expands automatically only if the frontier keeps this many lines. */
constexpr int PREFERRED_FRONTIER_LINES = 6;
/* An explicitly expanded code pane is scaled down to leave this many, which hold 16 chips. */
constexpr int RESERVED_FRONTIER_LINES = 4;
/* Below this fraction of its full height, the code takes space from the frontier instead. */
constexpr double MIN_CODE_SCALE = 0.7;
constexpr int SPACING = 4;

typedef enum {
  EXPAND_AUTOMATIC,
  EXPAND_ALWAYS,
  EXPAND_NEVER,
} ExpandPolicy;

struct _GwSearchPanel {
  GtkWidget parent_instance;

  GtkWidget *frontier;
  GtkWidget *outcomes_heading;
  GtkLabel *outcomes_title;
  GtkWidget *outcomes;
  GtkWidget *code_pane;

  ExpandPolicy outcomes_policy;
  ExpandPolicy code_policy;
  GwSearchViewModel *view_model;
};

G_DEFINE_FINAL_TYPE (GwSearchPanel, gw_search_panel, GTK_TYPE_WIDGET)

/* Returns the height of @heading with the spacing above it, or 0 if it is hidden. */
static int
measure_heading (GtkWidget *heading)
{
  return gtk_widget_get_visible (heading) ? SPACING + gw_measure_height (heading, -1) : 0;
}

static void
measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  const GwSearchPanel *self = GW_SEARCH_PANEL (widget);

  /* Only the style sheet sets the width, so that it is independent of the text. */
  *minimum = *natural = orientation == GTK_ORIENTATION_VERTICAL
                          ? gw_measure_height (self->frontier, -1) +
                              measure_heading (self->outcomes_heading) +
                              measure_heading (self->code_pane)
                          : 0;
}

/* Returns what remains of @height after @line_count lines of the frontier. */
static int
compute_remaining_height (const GwSearchPanel *self, int height, int line_count)
{
  return height - gw_frontier_view_measure_height (GW_FRONTIER_VIEW (self->frontier), line_count);
}

/* Returns the code's share of @width and @height, which the frontier also uses. 0 collapses it. */
static int
compute_code_height (const GwSearchPanel *self, int width, int height)
{
  if (self->code_policy == EXPAND_NEVER || self->view_model == nullptr)
    return 0;

  const int full_height = gw_code_pane_measure_code_height (GW_CODE_PANE (self->code_pane), width);
  const int min_height = (int) (MIN_CODE_SCALE * full_height);
  const int max_height = MAX (height - gw_measure_height (self->frontier, -1), 0);
  const bool is_within_step =
    gw_search_view_model_get_position (self->view_model).tag != GW_CODE_NONE;

  /* Stepping by line or by neighbor needs the code, even in a short window. */
  if (self->code_policy == EXPAND_AUTOMATIC && !is_within_step)
    return full_height <= compute_remaining_height (self, height, PREFERRED_FRONTIER_LINES)
             ? full_height
             : 0;

  const int remaining_height = compute_remaining_height (self, height, RESERVED_FRONTIER_LINES);

  return MIN (CLAMP (remaining_height, min_height, full_height), max_height);
}

static void
set_outcomes_expanded (const GwSearchPanel *self, bool is_expanded)
{
  gtk_widget_set_child_visible (self->outcomes, is_expanded);
  gw_style_set_class (self->outcomes_heading, "open", is_expanded);
  gtk_accessible_update_state (GTK_ACCESSIBLE (self->outcomes_heading),
                               GTK_ACCESSIBLE_STATE_EXPANDED, is_expanded, -1);
}

static void
size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GwSearchPanel *self = GW_SEARCH_PANEL (widget);
  const int outcomes_heading_height = measure_heading (self->outcomes_heading);
  const int code_heading_height = measure_heading (self->code_pane);
  const int content_height = height - outcomes_heading_height - code_heading_height;
  const int full_outcomes_height = gw_measure_height (self->outcomes, -1);
  int outcomes_height = self->outcomes_policy == EXPAND_ALWAYS ? full_outcomes_height : 0;
  const int code_height = compute_code_height (self, width, content_height - outcomes_height);

  if (self->outcomes_policy == EXPAND_AUTOMATIC &&
      full_outcomes_height <=
        compute_remaining_height (self, content_height - code_height, PREFERRED_FRONTIER_LINES))
    outcomes_height = full_outcomes_height;
  set_outcomes_expanded (self, outcomes_height > 0);

  int y = content_height - outcomes_height - code_height;

  /* Explicitly expanded outcomes may leave no space for the frontier. */
  gtk_widget_set_child_visible (self->frontier, y >= gw_measure_height (self->frontier, -1));
  gw_widget_allocate_clamped (self->frontier, 0, 0, width, y);
  if (outcomes_heading_height > 0)
    gw_widget_allocate_clamped (self->outcomes_heading, 0, y + SPACING, width, 0);
  y += outcomes_heading_height;
  if (outcomes_height > 0)
    gw_widget_allocate_clamped (self->outcomes, 0, y, width, outcomes_height);
  y += outcomes_height;
  if (code_heading_height > 0)
    gw_widget_allocate_clamped (self->code_pane, 0, y + SPACING, width,
                                code_heading_height - SPACING + code_height);
}

static void
on_outcomes_heading_clicked (GwSearchPanel *self)
{
  self->outcomes_policy =
    gtk_widget_get_child_visible (self->outcomes) ? EXPAND_NEVER : EXPAND_ALWAYS;
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

static void
on_code_expand_requested (GwSearchPanel *self, gboolean is_expanded)
{
  self->code_policy = is_expanded ? EXPAND_ALWAYS : EXPAND_NEVER;
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

static void
on_view_model_changed (GwSearchPanel *self)
{
  gw_show_move_outcomes_title (self->outcomes_title, self->view_model);
  gw_show_move_outcomes (self->outcomes, self->view_model, 0, 1);
  gw_style_set_class (GTK_WIDGET (self), "with-sums",
                      gw_search_view_model_get_problem (self->view_model)->config.algorithm ==
                        GW_ALGORITHM_ASTAR);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

void
gw_search_panel_set_view_model (GwSearchPanel *self, GwSearchViewModel *view_model)
{
  g_return_if_fail (self->view_model == nullptr);

  self->view_model = g_object_ref (view_model);
  gw_frontier_view_set_view_model (GW_FRONTIER_VIEW (self->frontier), view_model);
  gw_code_pane_set_view_model (GW_CODE_PANE (self->code_pane), view_model);
  g_signal_connect_object (view_model, "changed", G_CALLBACK (on_view_model_changed), self,
                           G_CONNECT_SWAPPED);
  on_view_model_changed (self);
}

void
gw_search_panel_set_presenting (GwSearchPanel *self, bool presenting, bool with_code)
{
  const ExpandPolicy policy = presenting ? EXPAND_NEVER : EXPAND_AUTOMATIC;

  self->outcomes_policy = policy;
  self->code_policy = presenting && with_code ? EXPAND_ALWAYS : policy;
  gtk_widget_set_visible (self->outcomes_heading, !presenting);
  gtk_widget_set_visible (self->code_pane, !presenting || with_code);
  gw_style_set_class (GTK_WIDGET (self), "with-code", presenting && with_code);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

static void
dispose (GObject *object)
{
  gw_unparent_children (GTK_WIDGET (object));
  g_clear_object (&GW_SEARCH_PANEL (object)->view_model);
  G_OBJECT_CLASS (gw_search_panel_parent_class)->dispose (object);
}

static void
gw_search_panel_class_init (GwSearchPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = dispose;
  widget_class->measure = measure;
  widget_class->size_allocate = size_allocate;

  g_type_ensure (GW_TYPE_CODE_PANE);
  g_type_ensure (GW_TYPE_FRONTIER_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, GW_TEMPLATE ("gw-search-panel"));
  gtk_widget_class_bind_template_child (widget_class, GwSearchPanel, frontier);
  gtk_widget_class_bind_template_child (widget_class, GwSearchPanel, outcomes_heading);
  gtk_widget_class_bind_template_child (widget_class, GwSearchPanel, outcomes_title);
  gtk_widget_class_bind_template_child (widget_class, GwSearchPanel, outcomes);
  gtk_widget_class_bind_template_child (widget_class, GwSearchPanel, code_pane);
  gtk_widget_class_bind_template_callback (widget_class, on_outcomes_heading_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_code_expand_requested);
}

static void
gw_search_panel_init (GwSearchPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gw_search_panel_set_presenting (self, false, false);
}
