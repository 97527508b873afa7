#include "ui/search/gw-frontier-view.h"

#include "describe/gw-frontier-entry-text.h"
#include "describe/gw-search-strings.h"
#include "render/gw-queue-section.h"
#include "ui/common/gw-queue-list.h"
#include "ui/common/gw-widget-utils.h"

#include <glib/gi18n.h>

/* The widgets of one GwQueueSection. */
typedef struct {
  GwFrontierView *view;
  GwQueueSection section;
  GtkWidget *box;
  GtkWidget *title;
  GtkWidget *turn_tag;
  GtkWidget *count;
  GwQueueList *list;
} SectionView;

struct _GwFrontierView {
  GtkBox parent_instance;

  GtkLabel *component_count;
  GtkBox *section_box;
  SectionView sections[GW_MAX_QUEUE_SECTIONS];
  uint32_t section_count;
  GwSearchViewModel *view_model;
  uint32_t displayed_step;
};

G_DEFINE_FINAL_TYPE (GwFrontierView, gw_frontier_view, GTK_TYPE_BOX)

static void
bind_row (gpointer data, uint32_t row, GwQueueRow *widget)
{
  const SectionView *self = data;

  gw_queue_row_show_entry (
    widget, gw_describe_row (self->section.step_state, self->section.first_index + row,
                             gw_search_view_model_get_coordinates (self->view->view_model)));
}

static void
show_section (SectionView *self, const GwSearchConfig *config)
{
  const GwQueueSection *section = &self->section;
  const GwAlgorithmTraits traits = gw_search_config_get_traits (config);
  g_autofree char *count = gw_describe_row_count (section->row_count);

  gtk_label_set_label (GTK_LABEL (self->title), section->title);
  gtk_label_set_label (GTK_LABEL (self->count), section->step_state != nullptr ? count : "");
  gtk_widget_set_visible (self->turn_tag, section->has_turn);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->list), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  section->title, -1);
  gtk_widget_set_sensitive (GTK_WIDGET (self->list), section->step_state != nullptr);
  gw_queue_list_set_captions (self->list, gw_search_config_get_front_caption (config),
                              gw_frontier_get_back_caption (traits.frontier));
  gw_queue_list_set_chip_source (
    self->list,
    (GwChipSource){ gw_queue_section_get_entry, &self->section, traits,
                    gw_search_view_model_get_coordinates (self->view->view_model),
                    section->step_state != nullptr ? gw_get_component_key (section->step_state)
                                                   : 0 });
  gw_queue_list_set_rows (self->list, section->row_count, section->pinned_rows,
                          section->pinned_count);
}

static void
on_view_model_changed (GwFrontierView *self, gboolean has_stepped)
{
  const GwProblem *problem = gw_search_view_model_get_problem (self->view_model);
  GwStepState *step_state = gw_search_view_model_get_step_state (self->view_model);
  const uint32_t step = step_state != nullptr ? gw_step_state_get_step (step_state) : 0;
  const bool finds_components = problem->config.finds_components;
  g_autofree char *count_text =
    finds_components && step_state != nullptr ? gw_describe_component_count (step_state) : nullptr;

  gtk_label_set_label (self->component_count, count_text != nullptr ? count_text : "");
  gtk_widget_set_visible (GTK_WIDGET (self->component_count), finds_components);

  self->section_count = gw_count_queue_sections (problem);
  for (uint32_t i = 0; i < GW_MAX_QUEUE_SECTIONS; i++) {
    const bool is_visible = i < self->section_count;

    self->sections[i].section =
      gw_queue_section_create (problem, is_visible ? step_state : nullptr, i);
    gtk_widget_set_visible (self->sections[i].box, is_visible);
    show_section (&self->sections[i], &problem->config);
  }

  /* A change within a step dequeues nothing, and a layer dequeues several entries. */
  if (has_stepped && gw_problem_get_traits (problem).frontier == GW_FRONTIER_QUEUE &&
      step == self->displayed_step + 1)
    gw_queue_list_animate_dequeue (
      self->sections[gw_step_state_get_current (step_state).is_from_goal].list);
  self->displayed_step = step;
}

static void
on_highlight_changed (GwFrontierView *self)
{
  const GwHighlight *highlight = gw_search_view_model_get_highlight (self->view_model);
  const int frontier_index = highlight != nullptr ? highlight->frontier_index : GW_NO_ROW;

  for (uint32_t i = 0; i < self->section_count; i++) {
    const GwQueueSection *section = &self->sections[i].section;
    const bool is_listed =
      frontier_index != GW_NO_ROW && gw_queue_section_contains (section, (uint32_t) frontier_index);

    gw_queue_list_highlight_row (
      self->sections[i].list, is_listed ? frontier_index - (int) section->first_index : GW_NO_ROW);
  }
}

static void
on_row_hovered (SectionView *self, int row)
{
  if (self->view->view_model != nullptr)
    gw_search_view_model_set_hover_row (
      self->view->view_model, row != GW_NO_ROW ? row + (int) self->section.first_index : GW_NO_ROW);
}

static void
on_row_clicked (SectionView *self, int row)
{
  on_row_hovered (self, row);
  gw_search_view_model_select_hovered (self->view->view_model);
}

void
gw_frontier_view_set_view_model (GwFrontierView *self, GwSearchViewModel *view_model)
{
  g_return_if_fail (self->view_model == nullptr);

  self->view_model = g_object_ref (view_model);
  g_signal_connect_object (view_model, "changed", G_CALLBACK (on_view_model_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (view_model, "highlight-changed", G_CALLBACK (on_highlight_changed), self,
                           G_CONNECT_SWAPPED);
  on_view_model_changed (self, FALSE);
}

int
gw_frontier_view_measure_height (GwFrontierView *self, int n_lines)
{
  const SectionView *first = &self->sections[0];
  const int section_count = (int) self->section_count;
  const int section_height = gw_measure_height (first->title, -1) +
                             gw_queue_list_measure_height (first->list, n_lines / section_count);
  const int height =
    section_count * section_height + gw_measure_height (GTK_WIDGET (self->component_count), -1);

  return MAX (height, gw_measure_height (GTK_WIDGET (self), -1));
}

static void
dispose (GObject *object)
{
  g_clear_object (&GW_FRONTIER_VIEW (object)->view_model);
  G_OBJECT_CLASS (gw_frontier_view_parent_class)->dispose (object);
}

static void
gw_frontier_view_class_init (GwFrontierViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = dispose;
  gtk_widget_class_set_template_from_resource (widget_class, GW_TEMPLATE ("gw-frontier-view"));
  gtk_widget_class_bind_template_child (widget_class, GwFrontierView, component_count);
  gtk_widget_class_bind_template_child (widget_class, GwFrontierView, section_box);
}

static void
init_section_view (SectionView *self, GwFrontierView *view)
{
  GtkWidget *header = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);

  self->view = view;
  self->title = GTK_WIDGET (gw_append_label (header, "panel-title"));
  self->turn_tag = GTK_WIDGET (gw_append_label (header, "turn-tag"));
  self->count = GTK_WIDGET (gw_append_label (header, "detail"));
  g_object_set (self->turn_tag, "label", _ ("next"), "valign", GTK_ALIGN_CENTER, nullptr);
  g_object_set (self->count, "hexpand", TRUE, "xalign", 1.0, "ellipsize", PANGO_ELLIPSIZE_END,
                nullptr);

  self->list = g_object_new (GW_TYPE_QUEUE_LIST, nullptr);
  gw_queue_list_set_bind_func (self->list, bind_row, self);
  g_signal_connect_swapped (self->list, "row-hovered", G_CALLBACK (on_row_hovered), self);
  g_signal_connect_swapped (self->list, "row-clicked", G_CALLBACK (on_row_clicked), self);

  self->box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  gtk_box_append (GTK_BOX (self->box), header);
  gtk_box_append (GTK_BOX (self->box), GTK_WIDGET (self->list));
  gtk_box_append (view->section_box, self->box);
}

static void
gw_frontier_view_init (GwFrontierView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (uint32_t i = 0; i < GW_MAX_QUEUE_SECTIONS; i++)
    init_section_view (&self->sections[i], self);
  gtk_widget_add_css_class (self->sections[1].box, "from-goal");
  self->section_count = 1;
}
