#include "practice/ui/gw-practice-page.h"

#include "base/gw-text-normalize.h"
#include "describe/gw-search-strings.h"
#include "practice/gw-practice-report.h"
#include "practice/ui/gw-practice-panel.h"
#include "ui/common/gw-caption-bar.h"
#include "ui/common/gw-keyval.h"
#include "ui/common/gw-page.h"
#include "ui/common/gw-style.h"
#include "ui/common/gw-widget-utils.h"
#include "ui/search/gw-legend-view.h"

#include <glib/gi18n.h>

static constexpr int CODE_LENGTH = 6;

struct _GwPracticePage {
  GtkBox parent_instance;

  GtkWidget *toolbar;
  GtkDropDown *algorithms;
  GtkStringList *algorithm_titles;
  GtkDropDown *sizes;
  GtkEditable *code;
  GwCaptionBar *question;
  GtkWidget *reveal_button;
  GtkWidget *done_button;
  GtkWidget *new_round_button;
  GtkWidget *leave_present_button;
  GtkLabel *config;
  GwGridView *grid;
  GtkDrawingArea *legend;
  GwCaptionBar *feedback;
  GwPracticePanel *panel;

  GwDocument *document;
  GwSearchViewModel *view_model;
  GwPracticeState *state;
  GwPracticeRound *round; /* The current round of @state. */
  bool is_updating;
};

static void init_page_interface (GwPageInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (GwPracticePage, gw_practice_page, GTK_TYPE_BOX,
                               G_IMPLEMENT_INTERFACE (GW_TYPE_PAGE, init_page_interface))

static void
show_feedback (GwPracticePage *self, const char *text, bool is_wrong)
{
  gw_caption_bar_set_text (self->feedback, text, nullptr);
  gw_caption_bar_set_action (self->feedback, nullptr, nullptr);
  gw_style_set_class (GTK_WIDGET (self->feedback), "wrong", is_wrong);
}

static void
update_widgets (GwPracticePage *self)
{
  const GwCoordinateSystem coordinates = gw_document_get_grid_data (self->document)->coordinates;
  const GwPracticeQuestion question_kind = gw_practice_round_get_question (self->round);
  const GwPracticeAnswer *answer = gw_practice_round_get_last_answer (self->round);
  g_autofree char *question = gw_practice_round_format_question (self->round, coordinates);
  g_autofree char *feedback = gw_practice_round_build_caption (self->round, coordinates);

  gw_grid_view_set_mask (self->grid, gw_practice_round_get_mask (self->round));
  gw_search_view_model_set_state (
    self->view_model, gw_practice_round_get_problem (self->round),
    gw_practice_round_get_trace (self->round),
    gw_step_state_get_step (gw_practice_round_get_step_state (self->round)), coordinates);
  gw_practice_panel_show (self->panel, self->round);
  show_feedback (self, feedback, answer != nullptr && !gw_practice_answer_is_correct (answer));
  if (answer == nullptr && gw_practice_state_get_previous_round (self->state) != nullptr)
    gw_caption_bar_set_action (self->feedback, _ ("Back to the Last Round"), "practice.last-round");
  gw_caption_bar_set_text (self->question, question, nullptr);

  gtk_widget_set_sensitive (self->reveal_button, gw_practice_round_can_reveal (self->round));
  gtk_widget_set_sensitive (self->done_button, question_kind == GW_QUESTION_NEIGHBOR);
  gtk_widget_set_visible (self->reveal_button, question_kind != GW_QUESTION_NONE);
  gtk_widget_set_visible (self->done_button, question_kind != GW_QUESTION_NONE);
  gtk_widget_set_visible (self->new_round_button, question_kind == GW_QUESTION_NONE);
}

static void
on_round_replaced (GwPracticePage *self)
{
  GwPracticeRound *round = gw_practice_state_get_round (self->state);
  const GwExercise *exercise = gw_practice_round_get_exercise (round);
  g_autofree char *config = gw_practice_round_describe_rules (round);

  self->round = round;
  update_widgets (self);

  self->is_updating = true;
  gtk_drop_down_set_selected (self->algorithms,
                              gw_practice_round_get_problem (round)->config.algorithm);
  if (exercise != nullptr)
    gtk_drop_down_set_selected (self->sizes, exercise->size);
  gtk_editable_set_text (self->code,
                         exercise != nullptr ? gw_exercise_get_code (*exercise).text : "");
  self->is_updating = false;

  gtk_label_set_label (self->config, config);
  gw_grid_view_set_camera (self->grid, (GwCamera){});
  gtk_widget_grab_focus (GTK_WIDGET (self->grid));
}

static void
on_new_round (GwPracticePage *self)
{
  if (self->is_updating)
    return;

  const GwProblem *model = gw_document_get_problem (self->document);
  g_autofree char *notice = gw_describe_omitted_rule (&model->config);

  gw_practice_state_start_round (
    self->state, gw_practice_round_new_random (
                   model, (GwAlgorithm) gtk_drop_down_get_selected (self->algorithms),
                   (GwExerciseSize) gtk_drop_down_get_selected (self->sizes)));
  if (notice != nullptr)
    gw_caption_bar_set_text (self->feedback, notice, nullptr);
}

static void
resume_previous_round (GwPracticePage *self)
{
  gw_practice_state_resume_previous_round (self->state);
}

GwProblem *
gw_practice_page_get_problem (GwPracticePage *self)
{
  return gw_practice_round_get_problem (self->round);
}

static void
on_open_grid (GwPracticePage *self)
{
  g_autoptr (GError) error = nullptr;
  GwPracticeRound *round =
    gw_practice_round_new_for_problem (gw_document_get_problem (self->document), &error);

  if (round != nullptr)
    gw_practice_state_start_round (self->state, round);
  else
    show_feedback (self, error->message, true);
}

static void
submit_code (GwPracticePage *self)
{
  g_autofree char *code = gw_text_normalize_input (gtk_editable_get_text (self->code));
  GwExercise exercise;

  if (gw_exercise_parse_code (code, &exercise))
    gw_practice_state_start_round (self->state, gw_practice_round_new (exercise));
  else
    show_feedback (self, _ ("No round has that code. Check each of its six characters."), true);
}

static gboolean
submit_code_in_idle (gpointer self)
{
  submit_code (self);
  return G_SOURCE_REMOVE;
}

/* Submits a complete code without Enter, so that the visible code always matches the round. It is
 * deferred because a new round sets the text, which must not happen during "changed". */
static void
on_code_changed (GwPracticePage *self)
{
  if (!self->is_updating && g_utf8_strlen (gtk_editable_get_text (self->code), -1) >= CODE_LENGTH)
    g_idle_add_full (G_PRIORITY_HIGH, submit_code_in_idle, g_object_ref (self), g_object_unref);
}

static gboolean
select_code (gpointer code)
{
  gtk_editable_select_region (code, 0, -1);
  return G_SOURCE_REMOVE;
}

/* Selects the code, so that typing replaces it. It is deferred because the click that moves the
 * focus clears the selection. */
static void
on_code_focused (GwPracticePage *self)
{
  g_idle_add_full (G_PRIORITY_HIGH, select_code, g_object_ref (self->code), g_object_unref);
}

static void
on_result_saved (GwPracticePage *self)
{
  gw_practice_round_mark_saved (self->round);
  gw_practice_state_emit_changed (self->state);
}

static void
commit_answer (GwPracticePage *self)
{
  gw_practice_state_emit_changed (self->state);
  update_widgets (self);
}

static void
on_cell_chosen (GwPracticePage *self, const GwCell *cell)
{
  gw_practice_round_submit_cell (self->round, *cell);
  commit_answer (self);
}

static void
on_done (GwPracticePage *self)
{
  gw_practice_round_confirm (self->round);
  commit_answer (self);
}

static void
on_reveal (GwPracticePage *self)
{
  gw_practice_round_reveal_answer (self->round);
  commit_answer (self);
}

static bool
handle_key (GwPage *page, guint keyval)
{
  GwPracticePage *self = GW_PRACTICE_PAGE (page);
  const bool is_submit_key = keyval == GDK_KEY_space || keyval == GDK_KEY_Return;

  if (keyval == GDK_KEY_d) {
    on_done (self);
  } else if (keyval == GDK_KEY_s) {
    on_reveal (self);
  } else if (!gw_grid_view_handle_key (self->grid, is_submit_key ? GDK_KEY_space : keyval)) {
    if (!is_submit_key && !gw_keyval_is_arrow (keyval))
      return false;

    /* The first key press only shows the cell cursor. */
    gtk_widget_grab_focus (GTK_WIDGET (self->grid));
    gw_grid_view_handle_key (self->grid, GDK_KEY_Return);
  }
  return true;
}

static void
set_presenting (GwPage *page, bool presenting)
{
  GwPracticePage *self = GW_PRACTICE_PAGE (page);

  gtk_widget_set_visible (self->toolbar, !presenting);
  gtk_widget_set_visible (self->leave_present_button, presenting);
  gw_grid_view_set_presenting (self->grid, presenting);
}

static void
init_page_interface (GwPageInterface *iface)
{
  iface->handle_key = handle_key;
  iface->set_presenting = set_presenting;
}

static void
on_document_changed (GwPracticePage *self)
{
  if (gw_document_get_grid_data (self->document)->coordinates !=
      gw_search_view_model_get_coordinates (self->view_model))
    update_widgets (self);
}

static gboolean
gw_practice_page_grab_focus (GtkWidget *view)
{
  return gtk_widget_grab_focus (GTK_WIDGET (GW_PRACTICE_PAGE (view)->grid));
}

static void
gw_practice_page_finalize (GObject *object)
{
  GwPracticePage *self = GW_PRACTICE_PAGE (object);

  g_object_unref (self->state);
  g_object_unref (self->view_model);
  g_object_unref (self->document);
  G_OBJECT_CLASS (gw_practice_page_parent_class)->finalize (object);
}

static void
gw_practice_page_class_init (GwPracticePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gw_practice_page_finalize;
  widget_class->grab_focus = gw_practice_page_grab_focus;
  gtk_widget_class_install_action (
    widget_class, "practice.last-round", nullptr,
    (GtkWidgetActionActivateFunc) G_CALLBACK (resume_previous_round));

  g_type_ensure (GW_TYPE_GRID_VIEW);
  g_type_ensure (GW_TYPE_PRACTICE_PANEL);
  g_type_ensure (GW_TYPE_CAPTION_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, GW_TEMPLATE ("gw-practice-page"));
  gtk_widget_class_bind_template_child (widget_class, GwPracticePage, toolbar);
  gtk_widget_class_bind_template_child (widget_class, GwPracticePage, algorithms);
  gtk_widget_class_bind_template_child (widget_class, GwPracticePage, algorithm_titles);
  gtk_widget_class_bind_template_child (widget_class, GwPracticePage, sizes);
  gtk_widget_class_bind_template_child (widget_class, GwPracticePage, code);
  gtk_widget_class_bind_template_child (widget_class, GwPracticePage, question);
  gtk_widget_class_bind_template_child (widget_class, GwPracticePage, reveal_button);
  gtk_widget_class_bind_template_child (widget_class, GwPracticePage, done_button);
  gtk_widget_class_bind_template_child (widget_class, GwPracticePage, new_round_button);
  gtk_widget_class_bind_template_child (widget_class, GwPracticePage, leave_present_button);
  gtk_widget_class_bind_template_child (widget_class, GwPracticePage, config);
  gtk_widget_class_bind_template_child (widget_class, GwPracticePage, grid);
  gtk_widget_class_bind_template_child (widget_class, GwPracticePage, legend);
  gtk_widget_class_bind_template_child (widget_class, GwPracticePage, feedback);
  gtk_widget_class_bind_template_child (widget_class, GwPracticePage, panel);
  gtk_widget_class_bind_template_callback (widget_class, on_cell_chosen);
  gtk_widget_class_bind_template_callback (widget_class, submit_code);
  gtk_widget_class_bind_template_callback (widget_class, on_code_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_code_focused);
  gtk_widget_class_bind_template_callback (widget_class, on_done);
  gtk_widget_class_bind_template_callback (widget_class, on_new_round);
  gtk_widget_class_bind_template_callback (widget_class, on_open_grid);
  gtk_widget_class_bind_template_callback (widget_class, on_result_saved);
  gtk_widget_class_bind_template_callback (widget_class, on_reveal);
}

static void
gw_practice_page_init (GwPracticePage *self)
{
  self->is_updating = true;
  gtk_widget_init_template (GTK_WIDGET (self));
  for (int algorithm = 0; algorithm < GW_N_EXERCISE_ALGORITHMS; algorithm++)
    gtk_string_list_append (self->algorithm_titles, gw_algorithm_get_title (algorithm));
  self->is_updating = false;

  self->view_model = g_object_new (GW_TYPE_SEARCH_VIEW_MODEL, nullptr);
  gw_grid_view_set_view_model (self->grid, self->view_model);

  gw_attach_legend (self->legend, self->grid, self->view_model);
}

GwPracticePage *
gw_practice_page_new (GwDocument *document, GwPracticeState *state)
{
  GwPracticePage *self = g_object_new (GW_TYPE_PRACTICE_PAGE, nullptr);

  self->document = g_object_ref (document);
  gw_practice_panel_set_models (self->panel, document, self->view_model);
  g_signal_connect_object (document, "changed", G_CALLBACK (on_document_changed), self,
                           G_CONNECT_SWAPPED);
  self->state = g_object_ref (state);
  g_signal_connect_object (state, "round-replaced", G_CALLBACK (on_round_replaced), self,
                           G_CONNECT_SWAPPED);
  if (gw_practice_state_get_round (state) != nullptr)
    on_round_replaced (self);
  else
    on_new_round (self);
  return self;
}
