#include "grading/ui/gw-test-window.h"

#include "grading/ui/gw-program-form.h"
#include "grading/ui/gw-review-view.h"
#include "grading/ui/gw-test-result-view.h"
#include "ui/common/gw-key-router.h"
#include "ui/common/gw-progress-overlay.h"
#include "ui/common/gw-widget-utils.h"

#include <glib/gi18n.h>

#define FORM_STATE_KEY "gw-program-form-state"

struct _GwTestWindow {
  AdwWindow parent_instance;

  GtkWidget *back_button;
  GtkWidget *run_button;
  GwProgressOverlay *progress;
  GtkStack *pages;
  GwProgramForm *form;
  GwTestResultView *result;
  GwReviewView *review;

  GwTestRequest request;
  GwOperation *operation; /* Of the latest run. Nullable. */
  GwTestOutcome *outcome; /* Of the latest finished run. Nullable. */
};

G_DEFINE_FINAL_TYPE (GwTestWindow, gw_test_window, ADW_TYPE_WINDOW)

static guint pilot_requested_signal;

/* Returns the report of the latest finished run, or nullptr if it has none. */
static const GwTestReport *
get_report (GwTestWindow *self)
{
  return self->outcome != nullptr ? self->outcome->report : nullptr;
}

static bool
has_failure (GwTestWindow *self)
{
  return get_report (self) != nullptr && get_report (self)->failure != nullptr;
}

static bool
is_lesson_visible (GwTestWindow *self)
{
  return gtk_stack_get_visible_child (self->pages) == GTK_WIDGET (self->review);
}

static void
show_result_page (GwTestWindow *self)
{
  if (!is_lesson_visible (self))
    return;
  gtk_widget_grab_focus (self->run_button);
  gtk_stack_set_visible_child_name (self->pages, "result");
  gtk_widget_set_visible (self->back_button, FALSE);
}

static void
show_lesson (GwTestWindow *self)
{
  if (!has_failure (self))
    return;
  gtk_stack_set_visible_child (self->pages, GTK_WIDGET (self->review));
  gtk_widget_set_visible (self->back_button, TRUE);
  gw_review_view_show_trial (self->review, get_report (self)->failure,
                             get_report (self)->explanation);
}

/* Cancels any run, and replaces the result with the introduction. */
static void
reset_result (GwTestWindow *self)
{
  gw_operation_cancel_and_clear (&self->operation);
  g_clear_pointer (&self->outcome, gw_test_outcome_free);
  gtk_button_set_label (GTK_BUTTON (self->run_button), _ ("Run"));
  gw_test_result_view_show_message (
    self->result, _ ("Find the smallest grid that breaks your program"),
    _ ("Your program reads a grid from standard input, and prints a path, its length, directions "
       "or the cells that it dequeues. Run tries it on 200 grids. It runs with your own rights, so "
       "test only a program that you trust."),
    false);
}

static void
on_test_finished (GObject *window, GAsyncResult *result, gpointer data)
{
  GwTestWindow *self = GW_TEST_WINDOW (window);
  g_autoptr (GwTestOutcome) outcome = gw_test_task_finish (result);

  g_application_release (g_application_get_default ());
  if (g_task_get_cancellable (G_TASK (result)) != (GCancellable *) self->operation)
    return; /* The window has closed, or a later run has started. */

  g_clear_pointer (&self->outcome, gw_test_outcome_free);
  self->outcome = g_steal_pointer (&outcome);
  gw_test_result_view_show_outcome (self->result, self->outcome);
  if (is_lesson_visible (self) && has_failure (self))
    show_lesson (self);
  else
    show_result_page (self);
}

static void
start_test (GwTestWindow *self)
{
  g_autoptr (GError) error = nullptr;
  g_autoptr (GwPreparedProgram) program = gw_program_form_create_program (self->form, &error);

  gw_operation_cancel_and_clear (&self->operation);
  if (program == nullptr) {
    gw_test_result_view_show_message (self->result, _ ("Cannot run the program"), error->message,
                                      true);
    show_result_page (self);
    return;
  }

  /* The seed changes only after a pass, so that a fix meets the cases that failed. */
  if (get_report (self) != nullptr && !has_failure (self)) {
    self->request.seed = gw_choose_random_seed ();
    gw_program_form_set_request (self->form, &self->request);
  }
  gtk_button_set_label (GTK_BUTTON (self->run_button), _ ("Run Again"));
  gw_test_result_view_show_message (self->result, _ ("Testing…"), nullptr, false);
  self->operation = gw_operation_new (_ ("Testing…"));
  gw_progress_overlay_watch (self->progress, self->operation);

  /* The application must outlive the task, which ends the program's processes. */
  g_application_hold (g_application_get_default ());
  gw_test_task_start (self, program, &self->request, self->operation, on_test_finished);
}

static void
request_pilot (GwTestWindow *self)
{
  if (get_report (self) == nullptr)
    return;
  g_signal_emit (self, pilot_requested_signal, 0, self->outcome->program);
  gtk_window_close (GTK_WINDOW (self));
}

static bool
handle_key (GtkWindow *window, guint keyval)
{
  GwTestWindow *self = GW_TEST_WINDOW (window);

  if (is_lesson_visible (self) && gw_review_view_handle_key (self->review, keyval))
    return true;
  if (keyval != GDK_KEY_Escape)
    return false;

  if (self->operation != nullptr && !gw_operation_is_finished (self->operation))
    g_cancellable_cancel (G_CANCELLABLE (self->operation));
  else if (is_lesson_visible (self))
    show_result_page (self);
  else
    gtk_window_close (window);
  return true;
}

static gboolean
gw_test_window_close_request (GtkWindow *window)
{
  GtkWindow *parent = gtk_window_get_transient_for (window);
  GwProgramForm *form = GW_TEST_WINDOW (window)->form;

  if (parent != nullptr)
    g_object_set_data_full (G_OBJECT (parent), FORM_STATE_KEY,
                            g_variant_ref_sink (gw_program_form_save_state (form)),
                            (GDestroyNotify) g_variant_unref);
  return GTK_WINDOW_CLASS (gw_test_window_parent_class)->close_request (window);
}

/* A running task holds a reference, so cancellation cannot wait for dispose. */
static void
gw_test_window_unrealize (GtkWidget *widget)
{
  GwTestWindow *self = GW_TEST_WINDOW (widget);

  gw_operation_cancel_and_clear (&self->operation);
  g_clear_pointer (&self->outcome, gw_test_outcome_free);
  GTK_WIDGET_CLASS (gw_test_window_parent_class)->unrealize (widget);
}

static void
gw_test_window_class_init (GwTestWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->unrealize = gw_test_window_unrealize;
  GTK_WINDOW_CLASS (klass)->close_request = gw_test_window_close_request;
  pilot_requested_signal =
    g_signal_new ("pilot-requested", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, nullptr,
                  nullptr, nullptr, G_TYPE_NONE, 1, GW_TYPE_PREPARED_PROGRAM);

  gtk_widget_class_install_action (widget_class, "test.run", nullptr,
                                   (GtkWidgetActionActivateFunc) G_CALLBACK (start_test));
  gtk_widget_class_install_action (widget_class, "test.show-result", nullptr,
                                   (GtkWidgetActionActivateFunc) G_CALLBACK (show_result_page));
  gtk_widget_class_install_action (widget_class, "test.show-lesson", nullptr,
                                   (GtkWidgetActionActivateFunc) G_CALLBACK (show_lesson));
  gtk_widget_class_install_action (widget_class, "test.request-pilot", nullptr,
                                   (GtkWidgetActionActivateFunc) G_CALLBACK (request_pilot));
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_r, GDK_CONTROL_MASK, "test.run",
                                       nullptr);

  g_type_ensure (GW_TYPE_PROGRAM_FORM);
  g_type_ensure (GW_TYPE_PROGRESS_OVERLAY);
  g_type_ensure (GW_TYPE_REVIEW_VIEW);
  g_type_ensure (GW_TYPE_TEST_RESULT_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, GW_TEMPLATE ("gw-test-window"));
  gtk_widget_class_bind_template_child (widget_class, GwTestWindow, back_button);
  gtk_widget_class_bind_template_child (widget_class, GwTestWindow, run_button);
  gtk_widget_class_bind_template_child (widget_class, GwTestWindow, progress);
  gtk_widget_class_bind_template_child (widget_class, GwTestWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, GwTestWindow, form);
  gtk_widget_class_bind_template_child (widget_class, GwTestWindow, result);
  gtk_widget_class_bind_template_child (widget_class, GwTestWindow, review);
  gtk_widget_class_bind_template_callback (widget_class, reset_result);
}

static void
gw_test_window_init (GwTestWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gw_route_keys (GTK_WINDOW (self), handle_key);
  reset_result (self);
}

GwTestWindow *
gw_show_test_window (GtkWindow *parent, const GwProblem *problem)
{
  GwTestWindow *self = g_object_new (GW_TYPE_TEST_WINDOW, "transient-for", parent, nullptr);
  GVariant *form_state = g_object_get_data (G_OBJECT (parent), FORM_STATE_KEY);

  if (form_state != nullptr)
    gw_program_form_restore_state (self->form, form_state);
  self->request = gw_test_request_make_for_problem (problem);
  gw_program_form_set_request (self->form, &self->request);
  gw_set_review_window_size (GTK_WINDOW (self), parent);
  gtk_window_present (GTK_WINDOW (self));
  return self;
}
