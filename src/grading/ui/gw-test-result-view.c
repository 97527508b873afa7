#include "grading/ui/gw-test-result-view.h"

#include "render/gw-scene.h"
#include "ui/common/gw-style.h"
#include "ui/common/gw-widget-utils.h"
#include "ui/dialogs/gw-message.h"

#include <glib/gi18n.h>

struct _GwTestResultView {
  GtkBox parent_instance;

  GtkLabel *title;
  GtkLabel *summary;
  GtkLabel *explanation;
  GtkWidget *lesson_button;
  GtkWidget *pilot_button;
  GtkDrawingArea *counterexample;
  GtkLabel *input;
  GtkLabel *output;
  GtkLabel *error_output;
  GtkLabel *compiler_output;
};

G_DEFINE_FINAL_TYPE (GwTestResultView, gw_test_result_view, GTK_TYPE_BOX)

static void
draw_counterexample (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const GwProblem *problem = data;
  const GwScene scene = {
    .problem = problem,
    .palette = gw_style_get_palette (),
    .view = gw_viewport_make (problem->grid, width, height, 0, (GwCamera){}),
  };

  gw_scene_paint (&scene, cr);
}

/* Sets the text of @label, or hides its section if @text is nullptr. */
static void
show_section (GtkLabel *label, const char *text)
{
  g_autofree char *trimmed_text = g_strchomp (g_strdup (text != nullptr ? text : ""));

  gtk_label_set_text (label, *trimmed_text != '\0' ? trimmed_text : _ ("(empty)"));
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (label)), text != nullptr);
}

void
gw_test_result_view_show_message (GwTestResultView *self, const char *title,
                                  const char *explanation, bool is_error)
{
  gw_show_status (self->title, title, is_error);
  gtk_widget_remove_css_class (GTK_WIDGET (self->title), "success");
  gw_show_label (self->summary, nullptr);
  gw_show_label (self->explanation, explanation);
  gtk_widget_set_visible (self->lesson_button, FALSE);
  gtk_widget_set_visible (self->pilot_button, FALSE);
  gtk_widget_set_visible (GTK_WIDGET (self->counterexample), FALSE);
  show_section (self->input, nullptr);
  show_section (self->output, nullptr);
  show_section (self->error_output, nullptr);
  show_section (self->compiler_output, nullptr);
}

static void
show_failure (GwTestResultView *self, const GwTestReport *report)
{
  const GwTrial *trial = report->failure;
  /* Translators: a case's number, and the grid's rows and columns. */
  g_autofree char *summary = g_strdup_printf (
    _ ("Case %u failed. The smallest grid found that fails is %d × %d."), report->case_count,
    trial->problem->grid->row_count, trial->problem->grid->column_count);
  g_autofree char *output = gw_format_output_excerpt (trial->process.output);
  g_autofree char *error_output = gw_format_output_excerpt (trial->process.error_output);

  gw_test_result_view_show_message (self, gw_failure_cause_get_title (trial->cause),
                                    report->explanation, true);
  gw_show_label (self->summary, summary);
  gtk_drawing_area_set_draw_func (self->counterexample, draw_counterexample,
                                  gw_problem_ref (trial->problem),
                                  (GDestroyNotify) gw_problem_unref);
  gtk_widget_set_visible (GTK_WIDGET (self->counterexample), TRUE);
  gtk_widget_set_visible (self->lesson_button, TRUE);
  show_section (self->input, trial->input);
  show_section (self->output, output);
  show_section (self->error_output, *error_output != '\0' ? error_output : nullptr);
}

static void
show_error (GwTestResultView *self, const GwTestOutcome *outcome)
{
  if (g_error_matches (outcome->error, G_IO_ERROR, G_IO_ERROR_CANCELLED)) {
    gw_test_result_view_show_message (self, _ ("Test cancelled"), nullptr, false);
    return;
  }
  gw_test_result_view_show_message (
    self, outcome->compiler_output != nullptr ? _ ("Compile error") : _ ("Cannot run the program"),
    outcome->error->message, true);
  show_section (self->compiler_output, outcome->compiler_output);
}

void
gw_test_result_view_show_outcome (GwTestResultView *self, const GwTestOutcome *outcome)
{
  if (outcome->report == nullptr) {
    show_error (self, outcome);
    return;
  }

  if (outcome->report->failure != nullptr) {
    show_failure (self, outcome->report);
  } else {
    g_autofree char *summary = gw_test_report_summarize (outcome->report);

    gw_test_result_view_show_message (self, _ ("Passed"), nullptr, false);
    gtk_widget_add_css_class (GTK_WIDGET (self->title), "success");
    gw_show_label (self->summary, summary);
  }
  gtk_widget_set_visible (self->pilot_button, TRUE);
}

static void
gw_test_result_view_class_init (GwTestResultViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, GW_TEMPLATE ("gw-test-result-view"));
  gtk_widget_class_bind_template_child (widget_class, GwTestResultView, title);
  gtk_widget_class_bind_template_child (widget_class, GwTestResultView, summary);
  gtk_widget_class_bind_template_child (widget_class, GwTestResultView, explanation);
  gtk_widget_class_bind_template_child (widget_class, GwTestResultView, lesson_button);
  gtk_widget_class_bind_template_child (widget_class, GwTestResultView, pilot_button);
  gtk_widget_class_bind_template_child (widget_class, GwTestResultView, counterexample);
  gtk_widget_class_bind_template_child (widget_class, GwTestResultView, input);
  gtk_widget_class_bind_template_child (widget_class, GwTestResultView, output);
  gtk_widget_class_bind_template_child (widget_class, GwTestResultView, error_output);
  gtk_widget_class_bind_template_child (widget_class, GwTestResultView, compiler_output);
}

static void
gw_test_result_view_init (GwTestResultView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  GtkLabel *const labels[] = { self->explanation, self->input, self->output, self->error_output,
                               self->compiler_output };

  for (size_t i = 0; i < G_N_ELEMENTS (labels); i++)
    gw_label_make_selectable (labels[i]);
  gw_style_watch_changes (GTK_WIDGET (self->counterexample));
}
