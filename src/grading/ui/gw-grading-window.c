#include "grading/ui/gw-grading-window.h"

#include "grading/gw-grade-report.h"
#include "grading/gw-grading-task.h"
#include "grading/gw-submissions.h"
#include "grading/ui/gw-grading-class-page.h"
#include "grading/ui/gw-review-view.h"
#include "io/gw-file-read.h"
#include "io/gw-file-write.h"
#include "ui/common/gw-key-router.h"
#include "ui/common/gw-progress-overlay.h"
#include "ui/common/gw-widget-utils.h"
#include "ui/dialogs/gw-file-chooser.h"
#include "ui/dialogs/gw-message.h"

#include <glib/gi18n.h>
#include <string.h>

struct _GwGradingWindow {
  AdwWindow parent_instance;

  AdwWindowTitle *heading;
  GtkWidget *back;
  GtkStack *pages;
  GtkStack *answers;
  GtkLabel *status;
  GtkDropDown *kind;
  GtkCheckButton *strict_order;
  GwReviewView *review;
  GwProgressOverlay *progress;
  GtkTextView *text;
  GtkWidget *check_buttons;
  GwGradingClassPage *class_page;
  GtkWidget *class_buttons;

  GwDocument *document;
  GwOperation *operation;
  GFile *answer_directory; /* nullptr in Check My Answer. */
  GFile *grid_directory;   /* nullptr unless the user chose one. */
};

G_DEFINE_FINAL_TYPE (GwGradingWindow, gw_grading_window, ADW_TYPE_WINDOW)

static bool
is_reviewing (GwGradingWindow *self)
{
  return gtk_stack_get_visible_child (self->pages) == GTK_WIDGET (self->review);
}

static void
show_answers (GwGradingWindow *self)
{
  gtk_stack_set_visible_child_name (self->pages, "answers");
  /* A GtkTextView can resize during allocation, which works only if its ancestors are allocated
   * too. Switching the page does not queue that. */
  gtk_widget_queue_resize (GTK_WIDGET (self->text));
  gtk_widget_set_visible (self->back, FALSE);
  adw_window_title_set_subtitle (self->heading, "");
  if (self->answer_directory == nullptr)
    gtk_widget_grab_focus (GTK_WIDGET (self->text));
  else
    gw_grading_class_page_focus_selection (self->class_page);
}

static void
show_review (GwGradingWindow *self, GwGradingResult *result)
{
  gtk_stack_set_visible_child (self->pages, GTK_WIDGET (self->review));
  gtk_widget_set_visible (self->back, TRUE);
  adw_window_title_set_subtitle (self->heading, result->name);
  gw_review_view_show (self->review, result);
}

static void
show_prompt (GwGradingWindow *self)
{
  gw_show_status (
    self->status,
    _ ("Paste what your program printed for the current grid: the cells in dequeue "
       "order, a path, directions, a drawn path, a distance matrix, a length, a count, "
       "or “no path”."),
    false);
}

static bool
is_paired_by_code (const GPtrArray *results)
{
  for (guint i = 0; i < results->len; i++) {
    if (((const GwGradingResult *) results->pdata[i])->code != nullptr)
      return true;
  }
  return false;
}

static void
show_class_summary (GwGradingWindow *self)
{
  GPtrArray *results = gw_grading_class_page_get_results (self->class_page);
  g_autofree char *summary = gw_grade_report_summarize (results);
  g_autofree char *status =
    g_strdup_printf (self->grid_directory != nullptr || is_paired_by_code (results)
                       ? _ ("%s. Each is marked against the grid with its worksheet code.")
                       : _ ("%s. All are marked against the current grid."),
                     summary);

  gw_show_status (self->status, status, false);
}

static void
on_graded (GObject *window, GAsyncResult *result, gpointer data)
{
  GwGradingWindow *self = GW_GRADING_WINDOW (window);
  g_autoptr (GError) error = nullptr;
  g_autoptr (GPtrArray) results = gw_grading_finish (result, &error);
  GwGradingResult *first = results != nullptr ? results->pdata[0] : nullptr;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  if (results == nullptr) {
    g_clear_object (&self->grid_directory); /* Do not retry a directory that has no grids. */
    gw_show_status (self->status, error->message, true);
  } else if (self->answer_directory != nullptr) {
    g_object_set (self->class_page, "results", results, nullptr);
    show_class_summary (self);
    gtk_widget_action_set_enabled (GTK_WIDGET (self), "grading.save", TRUE);
  } else if (first->grade == GW_GRADE_UNGRADED) {
    gw_show_status (self->status, first->explanation, true);
  } else {
    show_prompt (self);
    show_review (self, first);
  }
}

static void
start_grading (GwGradingWindow *self, GwGradingRequest request)
{
  request.options.kind = (GwAnswerKind) gtk_drop_down_get_selected (self->kind);
  request.options.strict_order = gtk_check_button_get_active (self->strict_order);

  gw_operation_cancel_and_clear (&self->operation);
  self->operation = gw_operation_new (_ ("Marking…"));
  gw_progress_overlay_watch (self->progress, self->operation);
  gw_grading_start (self, self->document, &request, self->operation, on_graded);
}

static void
grade_text (GwGradingWindow *self)
{
  g_autoptr (GBytes) bytes = nullptr;
  char *text;

  g_object_get (gtk_text_view_get_buffer (self->text), "text", &text, nullptr);
  bytes = g_bytes_new_take (text, strlen (text));
  start_grading (self, (GwGradingRequest){ .text = bytes });
}

static void
grade_file (gpointer self, GFile *file)
{
  start_grading (self, (GwGradingRequest){ .file = file });
}

static void
choose_answer_file (GwGradingWindow *self)
{
  gw_show_file_chooser (GTK_WIDGET (self),
                        (GwFileChooserOptions){
                          .title = _ ("Open an Answer"),
                          .action = GTK_FILE_CHOOSER_ACTION_OPEN,
                          .sibling_file = gw_document_get_file (self->document),
                        },
                        grade_file);
}

static void
grade_class (GwGradingWindow *self)
{
  start_grading (
    self, (GwGradingRequest){ .directory = self->answer_directory, .grids = self->grid_directory });
}

static void
on_grid_directory_chosen (gpointer data, GFile *directory)
{
  GwGradingWindow *self = data;

  g_set_object (&self->grid_directory, directory);
  grade_class (self);
}

static void
choose_grid_directory (GwGradingWindow *self)
{
  gw_show_file_chooser (GTK_WIDGET (self),
                        (GwFileChooserOptions){
                          .title = _ ("Choose the Folder of Worksheet Grids"),
                          .action = GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER,
                          .sibling_file = gw_document_get_file (self->document),
                        },
                        on_grid_directory_chosen);
}

static void
save_report (gpointer data, GFile *file)
{
  GwGradingWindow *self = data;
  g_autofree char *csv =
    gw_grade_report_write_csv (gw_grading_class_page_get_results (self->class_page));
  g_autofree char *text = g_strconcat (GW_BYTE_ORDER_MARK, csv, nullptr);
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (GError) error = nullptr;

  if (gw_write_file (file, bytes, &error))
    show_class_summary (self);
  else
    gw_show_status (self->status, error->message, true);
}

static void
choose_report_file (GwGradingWindow *self)
{
  gw_show_file_chooser (GTK_WIDGET (self),
                        (GwFileChooserOptions){
                          .title = _ ("Save the Marks"),
                          .action = GTK_FILE_CHOOSER_ACTION_SAVE,
                          .suggested_name = gw_submissions_get_report_name (),
                          .sibling_file = gw_document_get_file (self->document),
                        },
                        save_report);
}

static void
on_options_changed (GwGradingWindow *self)
{
  if (self->answer_directory != nullptr)
    grade_class (self);
}

static bool
handle_key (GtkWindow *window, guint keyval)
{
  GwGradingWindow *self = GW_GRADING_WINDOW (window);

  if (is_reviewing (self) && gw_review_view_handle_key (self->review, keyval))
    return true;
  if (keyval == GDK_KEY_Escape && is_reviewing (self))
    show_answers (self);
  else if (keyval == GDK_KEY_Escape)
    gtk_window_close (window);
  return keyval == GDK_KEY_Escape;
}

static gboolean
on_key (GwGradingWindow *self, guint keyval, guint keycode, GdkModifierType modifiers)
{
  const bool is_grade_shortcut = keyval == GDK_KEY_Return && modifiers & GDK_CONTROL_MASK &&
                                 self->answer_directory == nullptr && !is_reviewing (self);

  if (is_grade_shortcut)
    grade_text (self);
  return is_grade_shortcut;
}

/* A running task holds a reference, so cancellation cannot wait for dispose. */
static void
gw_grading_window_unrealize (GtkWidget *widget)
{
  gw_operation_cancel_and_clear (&GW_GRADING_WINDOW (widget)->operation);
  GTK_WIDGET_CLASS (gw_grading_window_parent_class)->unrealize (widget);
}

static void
gw_grading_window_dispose (GObject *object)
{
  GwGradingWindow *self = GW_GRADING_WINDOW (object);

  g_clear_object (&self->answer_directory);
  g_clear_object (&self->grid_directory);
  g_clear_object (&self->document);
  G_OBJECT_CLASS (gw_grading_window_parent_class)->dispose (object);
}

static void
gw_grading_window_class_init (GwGradingWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = gw_grading_window_dispose;
  widget_class->unrealize = gw_grading_window_unrealize;

  gtk_widget_class_install_action (widget_class, "grading.back", nullptr,
                                   (GtkWidgetActionActivateFunc) G_CALLBACK (show_answers));
  gtk_widget_class_install_action (widget_class, "grading.check", nullptr,
                                   (GtkWidgetActionActivateFunc) G_CALLBACK (grade_text));
  gtk_widget_class_install_action (widget_class, "grading.open", nullptr,
                                   (GtkWidgetActionActivateFunc) G_CALLBACK (choose_answer_file));
  gtk_widget_class_install_action (
    widget_class, "grading.grids", nullptr,
    (GtkWidgetActionActivateFunc) G_CALLBACK (choose_grid_directory));
  gtk_widget_class_install_action (widget_class, "grading.save", nullptr,
                                   (GtkWidgetActionActivateFunc) G_CALLBACK (choose_report_file));

  g_type_ensure (GW_TYPE_GRADING_CLASS_PAGE);
  g_type_ensure (GW_TYPE_PROGRESS_OVERLAY);
  g_type_ensure (GW_TYPE_REVIEW_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, GW_TEMPLATE ("gw-grading-window"));
  gtk_widget_class_bind_template_child (widget_class, GwGradingWindow, heading);
  gtk_widget_class_bind_template_child (widget_class, GwGradingWindow, back);
  gtk_widget_class_bind_template_child (widget_class, GwGradingWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, GwGradingWindow, answers);
  gtk_widget_class_bind_template_child (widget_class, GwGradingWindow, status);
  gtk_widget_class_bind_template_child (widget_class, GwGradingWindow, kind);
  gtk_widget_class_bind_template_child (widget_class, GwGradingWindow, strict_order);
  gtk_widget_class_bind_template_child (widget_class, GwGradingWindow, review);
  gtk_widget_class_bind_template_child (widget_class, GwGradingWindow, progress);
  gtk_widget_class_bind_template_child (widget_class, GwGradingWindow, text);
  gtk_widget_class_bind_template_child (widget_class, GwGradingWindow, check_buttons);
  gtk_widget_class_bind_template_child (widget_class, GwGradingWindow, class_page);
  gtk_widget_class_bind_template_child (widget_class, GwGradingWindow, class_buttons);
  gtk_widget_class_bind_template_callback (widget_class, on_options_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_key);
  gtk_widget_class_bind_template_callback (widget_class, show_review);
}

static void
gw_grading_window_init (GwGradingWindow *self)
{
  g_autoptr (GtkStringList) kinds = gtk_string_list_new (nullptr);

  /* "No path" is not listed, because it is an answer of every kind. */
  for (GwAnswerKind kind = GW_ANSWER_KIND_ANY; kind < GW_ANSWER_KIND_NO_PATH; kind++)
    gtk_string_list_append (kinds, gw_answer_kind_get_title (kind));
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drop_down_set_model (self->kind, G_LIST_MODEL (kinds));
  gw_route_keys (GTK_WINDOW (self), handle_key);
}

static GwGradingWindow *
create_window (GtkWindow *parent, GwDocument *document, const char *title)
{
  GwGradingWindow *self =
    g_object_new (GW_TYPE_GRADING_WINDOW, "transient-for", parent, "title", title, nullptr);

  self->document = g_object_ref (document);
  adw_window_title_set_title (self->heading, title);
  gw_set_review_window_size (GTK_WINDOW (self), parent);
  return self;
}

void
gw_show_answer_grading (GtkWindow *parent, GwDocument *document)
{
  GwGradingWindow *self = create_window (parent, document, _ ("Check My Answer"));

  gtk_widget_set_visible (self->check_buttons, TRUE);
  show_prompt (self);
  show_answers (self);
  gtk_window_present (GTK_WINDOW (self));
}

typedef struct {
  GtkWindow *parent;
  GwDocument *document;
} ClassRequest;

static void
free_class_request (gpointer request)
{
  g_object_unref (((ClassRequest *) request)->document);
  g_free (request);
}

static void
on_answer_directory_chosen (gpointer data, GFile *directory)
{
  const ClassRequest *request = data;
  GwGradingWindow *self = create_window (request->parent, request->document, _ ("Mark a Class"));

  self->answer_directory = g_object_ref (directory);
  gtk_stack_set_visible_child_name (self->answers, "class");
  gtk_widget_set_visible (self->class_buttons, TRUE);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "grading.save", FALSE);
  gtk_window_present (GTK_WINDOW (self));
  grade_class (self);
}

void
gw_show_class_grading (GtkWindow *parent, GwDocument *document)
{
  const ClassRequest request = { parent, g_object_ref (document) };
  const GwFileChooserOptions options = {
    .title = _ ("Choose the Folder of Answers"),
    .action = GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER,
    .sibling_file = gw_document_get_file (document),
  };

  gw_show_file_chooser_with_data (GTK_WIDGET (parent), options, on_answer_directory_chosen,
                                  g_memdup2 (&request, sizeof request), free_class_request);
}
