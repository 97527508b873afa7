#include "grading/ui/gw-review-view.h"

#include "grading/ui/gw-review-panes.h"
#include "ui/common/gw-widget-utils.h"
#include "ui/compat/gw-announce.h"
#include "ui/search/gw-search-controls.h"
#include "ui/search/gw-single-view.h"

#include <glib/gi18n.h>

struct _GwReviewView {
  GtkBox parent_instance;

  GtkWidget *banner;
  GwSingleView *single; /* For a correct answer. */
  GwReviewPanes *panes; /* For any other. */
  GwSearchControls *controls;

  GwSearchPlayer *player;
  GwReview *review;
};

G_DEFINE_FINAL_TYPE (GwReviewView, gw_review_view, GTK_TYPE_BOX)

static void
append_heading (GtkWidget *box, const char *text, GwGrade grade)
{
  static const char *const colors[GW_N_GRADES] = { "success", "error", "warning" };
  GtkLabel *label = gw_append_label (box, "heading");

  gtk_widget_add_css_class (GTK_WIDGET (label), colors[grade]);
  gtk_label_set_text (label, text);
}

void
gw_append_verdict (GtkWidget *box, const GwGradingResult *result)
{
  append_heading (box, result->verdict, result->grade);
}

void
gw_set_review_window_size (GtkWindow *window, GtkWindow *parent)
{
  constexpr int MAX_WIDTH = 1100;
  constexpr int MAX_HEIGHT = 720;

  gtk_window_set_default_size (window, MIN (gtk_widget_get_width (GTK_WIDGET (parent)), MAX_WIDTH),
                               MIN (gtk_widget_get_height (GTK_WIDGET (parent)), MAX_HEIGHT));
}

static GwGridView *
get_visible_grid (GwReviewView *self)
{
  return gtk_widget_get_visible (GTK_WIDGET (self->single))
           ? gw_single_view_get_grid (self->single)
           : gw_review_panes_get_grid (self->panes);
}

static void
update_panes (GwReviewView *self)
{
  if (self->review != nullptr && gw_review_load (self->review) &&
      gw_review_get_mode (self->review) != GW_REVIEW_CORRECT)
    gw_review_panes_show (self->panes, self->review);
}

static void
close_review (GwReviewView *self)
{
  gw_review_panes_show (self->panes, nullptr);
  g_clear_pointer (&self->review, gw_review_free);
}

/* Takes ownership of @review, and shows it below @verdict and @explanation. */
static void
open_review (GwReviewView *self, GwReview *review, const char *verdict, const char *explanation)
{
  const GwReviewMode mode = gw_review_get_mode (review);
  const bool is_correct = mode == GW_REVIEW_CORRECT;
  GtkWidget *child;

  self->review = review;
  gtk_widget_set_visible (GTK_WIDGET (self->single), is_correct);
  gtk_widget_set_visible (GTK_WIDGET (self->panes), !is_correct);
  gtk_widget_set_visible (GTK_WIDGET (self->controls), mode != GW_REVIEW_DISTANCES);
  update_panes (self);
  gw_grid_view_set_camera (get_visible_grid (self), (GwCamera){});

  while ((child = gtk_widget_get_first_child (self->banner)) != nullptr)
    gtk_box_remove (GTK_BOX (self->banner), child);
  append_heading (self->banner, verdict, is_correct ? GW_GRADE_CORRECT : GW_GRADE_INCORRECT);
  g_object_set (gw_append_label (self->banner, nullptr), "label", explanation, "wrap", TRUE,
                "wrap-mode", PANGO_WRAP_WORD_CHAR, "ellipsize", PANGO_ELLIPSIZE_NONE, nullptr);
  gtk_widget_grab_focus (GTK_WIDGET (get_visible_grid (self)));
  gw_announce (self->banner, verdict);
  gw_announce (self, explanation);
}

void
gw_review_view_show (GwReviewView *self, GwGradingResult *result)
{
  close_review (self);
  open_review (self, gw_review_new (self->player, result), result->verdict, result->explanation);
}

/* Returns a new string with excerpts of the standard output and standard error of @process. */
static char *
format_output (const GwProcessResult *process)
{
  g_autofree char *output = gw_format_output_excerpt (process->output);
  g_autofree char *error_output = gw_format_output_excerpt (process->error_output);

  if (*output == '\0' && *error_output == '\0')
    return g_strdup (_ ("The program printed nothing."));
  return g_strconcat (output, *output != '\0' && *error_output != '\0' ? "\n\n" : "", error_output,
                      nullptr);
}

/* Whether the graded cells or distances of @trial explain its outcome better than its output. */
static bool
has_drawable_result (const GwTrial *trial)
{
  const GwAnswerAnalysis *analysis = &trial->result->analysis;

  if (trial->cause == GW_FAILURE_NONE)
    return trial->result->grade == GW_GRADE_CORRECT;
  return trial->result->grade == GW_GRADE_INCORRECT &&
         (analysis->cells != nullptr || analysis->distances != nullptr) &&
         (trial->cause == GW_FAILURE_WRONG_ANSWER || analysis->mistake != GW_MISTAKE_NONE);
}

void
gw_review_view_show_trial (GwReviewView *self, const GwTrial *trial, const char *explanation)
{
  g_autofree char *output = format_output (&trial->process);
  const bool has_verdict =
    trial->cause == GW_FAILURE_NONE || trial->cause == GW_FAILURE_WRONG_ANSWER;

  close_review (self);
  open_review (
    self,
    has_drawable_result (trial)
      ? gw_review_new (self->player, trial->result)
      : gw_review_new_for_output (self->player, trial->problem, trial->result->coordinates, output),
    has_verdict ? trial->result->verdict : gw_failure_cause_get_title (trial->cause), explanation);
}

bool
gw_review_view_handle_key (GwReviewView *self, guint keyval)
{
  return gw_grid_view_handle_key (get_visible_grid (self), keyval) ||
         (gtk_widget_get_visible (GTK_WIDGET (self->controls)) &&
          gw_search_controls_run_command (self->controls,
                                          gw_get_transport_command_for_key (keyval)));
}

static void
gw_review_view_dispose (GObject *object)
{
  GwReviewView *self = GW_REVIEW_VIEW (object);

  g_clear_pointer (&self->review, gw_review_free);
  g_clear_object (&self->player);
  G_OBJECT_CLASS (gw_review_view_parent_class)->dispose (object);
}

static void
gw_review_view_class_init (GwReviewViewClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = gw_review_view_dispose;
}

static void
gw_review_view_init (GwReviewView *self)
{
  g_autoptr (GwDocument) document = gw_document_new ();

  self->player = gw_search_player_new (document);
  self->banner = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
  self->single = g_object_new (GW_TYPE_SINGLE_VIEW, "vexpand", TRUE, nullptr);
  self->panes = gw_review_panes_new (gw_search_player_get_view_model (self->player, 0));
  self->controls = g_object_new (GW_TYPE_SEARCH_CONTROLS, nullptr);

  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_widget_add_css_class (self->banner, "review-banner");
  gtk_box_append (GTK_BOX (self), self->banner);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->single));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->panes));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->controls));

  gw_single_view_set_player (self->single, self->player);
  gw_search_controls_set_player (self->controls, self->player);
  g_signal_connect_object (self->player, "changed", G_CALLBACK (update_panes), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (gw_search_player_get_view_model (self->player, 0), "highlight-changed",
                           G_CALLBACK (update_panes), self, G_CONNECT_SWAPPED);
}
