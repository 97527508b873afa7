#include "practice/ui/gw-practice-panel.h"

#include "describe/gw-search-strings.h"
#include "io/gw-file-write.h"
#include "practice/gw-practice-report.h"
#include "ui/common/gw-queue-list.h"
#include "ui/common/gw-style.h"
#include "ui/common/gw-widget-utils.h"
#include "ui/compat/gw-announce.h"
#include "ui/dialogs/gw-file-chooser.h"
#include "ui/dialogs/gw-message.h"

#include <glib/gi18n.h>
#include <string.h>

struct _GwPracticePanel {
  GtkBox parent_instance;

  GtkWidget *frontier;
  GtkLabel *title;
  GwQueueList *list;
  GtkLabel *hover_label;
  GtkLabel *score;
  GtkWidget *result;
  GtkLabel *final_score;
  GtkLabel *advice;
  GtkEditable *name;
  GtkLabel *status;

  GwDocument *document;
  GwSearchViewModel *view_model;
  GwPracticeRound *round;
  GArray *entries;
};

G_DEFINE_FINAL_TYPE (GwPracticePanel, gw_practice_panel, GTK_TYPE_BOX)

static guint cell_chosen_signal;
static guint result_saved_signal;

static void
bind_row (gpointer data, uint32_t row, GwQueueRow *widget)
{
  const GwPracticePanel *self = data;

  gw_queue_row_show_entry (
    widget, gw_describe_entry (gw_search_view_model_get_problem (self->view_model),
                               g_array_index (self->entries, GwFrontierEntry, row),
                               gw_search_view_model_get_coordinates (self->view_model)));
}

static GwFrontierEntry
get_entry (gpointer data, uint32_t row)
{
  return g_array_index (GW_PRACTICE_PANEL (data)->entries, GwFrontierEntry, row);
}

static void
show_frontier (GwPracticePanel *self)
{
  const GwSearchConfig *config = &gw_practice_round_get_problem (self->round)->config;
  const GwFrontierKind kind = gw_search_config_get_traits (config).frontier;
  uint32_t last_index;

  g_clear_pointer (&self->entries, g_array_unref);
  self->entries = gw_practice_round_list_frontier (self->round);
  last_index = self->entries->len - 1;

  gtk_label_set_label (self->title, gw_frontier_get_title (kind));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->list), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  gw_frontier_get_title (kind), -1);
  gw_style_set_class (GTK_WIDGET (self), "with-sums", config->algorithm == GW_ALGORITHM_ASTAR);
  if (kind == GW_FRONTIER_PRIORITY_QUEUE)
    gw_queue_list_set_captions (self->list, _ ("Oldest (not sorted)"), _ ("Newest"));
  else
    gw_queue_list_set_captions (self->list, gw_search_config_get_front_caption (config),
                                gw_frontier_get_back_caption (kind));
  gw_queue_list_set_chip_source (
    self->list,
    (GwChipSource){ get_entry, self, gw_search_config_get_traits (config),
                    .coordinates = gw_search_view_model_get_coordinates (self->view_model) });
  gw_queue_list_set_rows (self->list, self->entries->len, &last_index, self->entries->len > 0);
}

static void
on_highlight_changed (GwPracticePanel *self)
{
  const GwHighlight *highlighted = gw_search_view_model_get_highlight (self->view_model);
  g_autofree char *cell =
    highlighted != nullptr
      ? gw_practice_round_describe_cell (self->round, highlighted->cell,
                                         gw_search_view_model_get_coordinates (self->view_model))
      : nullptr;
  int highlighted_row = GW_NO_ROW;

  gtk_label_set_label (self->hover_label, cell != nullptr ? cell : "");
  for (uint32_t row = 0; highlighted != nullptr && row < self->entries->len; row++) {
    if (gw_cell_equal (g_array_index (self->entries, GwFrontierEntry, row).cell, highlighted->cell))
      highlighted_row = (int) row;
  }
  gw_queue_list_highlight_row (self->list, highlighted_row);
}

void
gw_practice_panel_show (GwPracticePanel *self, GwPracticeRound *round)
{
  const bool is_finished = gw_practice_round_get_question (round) == GW_QUESTION_NONE;
  const GwPracticeScore score = gw_practice_round_get_score (round);
  g_autofree char *score_text = gw_describe_score (score);
  g_autofree char *advice = gw_practice_round_format_advice (round);

  self->round = round;
  show_frontier (self);
  on_highlight_changed (self);
  gtk_label_set_label (self->score, score.n_questions > 0 ? score_text : "");
  gtk_label_set_label (self->final_score, score_text);
  gtk_label_set_label (self->advice,
                       advice != nullptr ? advice : _ ("Nothing: every answer was right."));
  gw_show_label (self->status, nullptr);
  gtk_widget_set_visible (self->frontier, !is_finished);
  gtk_widget_set_visible (self->result, is_finished);
  if (is_finished)
    gw_announce (self, score_text);
}

static void
on_row_hovered (GwPracticePanel *self, int row)
{
  if (self->view_model != nullptr)
    gw_search_view_model_set_hover_cell (
      self->view_model,
      row != GW_NO_ROW ? &g_array_index (self->entries, GwFrontierEntry, row).cell : nullptr);
}

/* Only for a dequeue question: the second click of a double click would hit another row. */
static void
on_row_clicked (GwPracticePanel *self, int row)
{
  if (row != GW_NO_ROW && gw_practice_round_get_question (self->round) == GW_QUESTION_DEQUEUE) {
    GwCell cell = g_array_index (self->entries, GwFrontierEntry, row).cell;

    g_signal_emit (self, cell_chosen_signal, 0, &cell);
  }
}

static void
show_status (GwPracticePanel *self, const char *text)
{
  gw_show_label (self->status, text);
  gw_announce (self, text);
}

static void
on_file_chosen (gpointer data, GFile *file)
{
  GwPracticePanel *self = data;
  g_autoptr (GError) error = nullptr;
  g_autoptr (GBytes) bytes = nullptr;
  char *text;

  text = gw_practice_round_write_result (self->round, gtk_editable_get_text (self->name),
                                         gw_search_view_model_get_coordinates (self->view_model));
  bytes = g_bytes_new_take (text, strlen (text));
  if (!gw_write_file (file, bytes, &error)) {
    gw_show_message_dialog (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))),
                            _ ("Could Not Save the Result"), error->message);
    return;
  }
  g_signal_emit (self, result_saved_signal, 0);
  show_status (self, _ ("The result is saved."));
}

static void
on_save (GwPracticePanel *self)
{
  g_autofree char *name = g_strstrip (g_strdup (gtk_editable_get_text (self->name)));
  g_autofree char *file_name = nullptr;

  gw_show_label (self->status, nullptr);
  if (*name == '\0') {
    show_status (self, _ ("Type your name first."));
    gtk_widget_grab_focus (GTK_WIDGET (self->name));
    return;
  }

  /* Translators: a file's name, with the learner's name in it. */
  file_name = g_strdup_printf (_ ("Practice - %s.txt"), g_strdelimit (name, "/\r\n", ' '));
  gw_show_file_chooser (GTK_WIDGET (self),
                        (GwFileChooserOptions){
                          .title = _ ("Save the Result"),
                          .action = GTK_FILE_CHOOSER_ACTION_SAVE,
                          .suggested_name = file_name,
                          .sibling_file = gw_document_get_file (self->document),
                        },
                        on_file_chosen);
}

void
gw_practice_panel_set_models (GwPracticePanel *self, GwDocument *document,
                              GwSearchViewModel *view_model)
{
  self->document = g_object_ref (document);
  self->view_model = g_object_ref (view_model);
  g_signal_connect_object (view_model, "highlight-changed", G_CALLBACK (on_highlight_changed), self,
                           G_CONNECT_SWAPPED);
}

static void
gw_practice_panel_dispose (GObject *object)
{
  GwPracticePanel *self = GW_PRACTICE_PANEL (object);

  g_clear_object (&self->document);
  g_clear_object (&self->view_model);
  g_clear_pointer (&self->entries, g_array_unref);
  G_OBJECT_CLASS (gw_practice_panel_parent_class)->dispose (object);
}

static void
gw_practice_panel_class_init (GwPracticePanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = gw_practice_panel_dispose;
  cell_chosen_signal = g_signal_new ("cell-chosen", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0,
                                     nullptr, nullptr, nullptr, G_TYPE_NONE, 1, G_TYPE_POINTER);
  result_saved_signal = g_signal_new ("result-saved", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST,
                                      0, nullptr, nullptr, nullptr, G_TYPE_NONE, 0);

  g_type_ensure (GW_TYPE_QUEUE_LIST);
  gtk_widget_class_set_template_from_resource (widget_class, GW_TEMPLATE ("gw-practice-panel"));
  gtk_widget_class_bind_template_child (widget_class, GwPracticePanel, frontier);
  gtk_widget_class_bind_template_child (widget_class, GwPracticePanel, title);
  gtk_widget_class_bind_template_child (widget_class, GwPracticePanel, list);
  gtk_widget_class_bind_template_child (widget_class, GwPracticePanel, hover_label);
  gtk_widget_class_bind_template_child (widget_class, GwPracticePanel, score);
  gtk_widget_class_bind_template_child (widget_class, GwPracticePanel, result);
  gtk_widget_class_bind_template_child (widget_class, GwPracticePanel, final_score);
  gtk_widget_class_bind_template_child (widget_class, GwPracticePanel, advice);
  gtk_widget_class_bind_template_child (widget_class, GwPracticePanel, name);
  gtk_widget_class_bind_template_child (widget_class, GwPracticePanel, status);
  gtk_widget_class_bind_template_callback (widget_class, on_row_hovered);
  gtk_widget_class_bind_template_callback (widget_class, on_row_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_save);
}

static void
gw_practice_panel_init (GwPracticePanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gw_queue_list_set_bind_func (self->list, bind_row, self);
}
