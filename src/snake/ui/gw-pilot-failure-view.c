#include "snake/ui/gw-pilot-failure-view.h"

#include "ui/common/gw-widget-utils.h"

#include <glib/gi18n.h>

typedef struct {
  GtkLabel *heading;
  GtkLabel *text;
} StreamSection;

struct _GwPilotFailureView {
  GtkBox parent_instance;

  GtkLabel *cause;
  GtkLabel *explanation;
  StreamSection error_output;
  StreamSection output;
};

G_DEFINE_FINAL_TYPE (GwPilotFailureView, gw_pilot_failure_view, GTK_TYPE_BOX)

/* Hides @section if the nullable @bytes are empty. */
static void
show_stream (StreamSection section, GBytes *bytes)
{
  g_autofree char *excerpt = bytes != nullptr ? gw_format_output_excerpt (bytes) : g_strdup ("");

  gtk_widget_set_visible (GTK_WIDGET (section.heading), *excerpt != '\0');
  gw_show_label (section.text, *excerpt != '\0' ? excerpt : nullptr);
}

void
gw_pilot_failure_view_show (GwPilotFailureView *self, const GwRoute *failure)
{
  gtk_widget_set_visible (GTK_WIDGET (self), failure != nullptr);
  if (failure == nullptr)
    return;

  const GwProcessResult process =
    failure->trial != nullptr ? failure->trial->process : (GwProcessResult){};

  gtk_label_set_label (self->cause, gw_failure_cause_get_title (failure->cause));
  gtk_label_set_label (self->explanation, failure->explanation);
  show_stream (self->error_output, process.error_output);
  show_stream (self->output, process.output);
}

static GtkLabel *
append_wrapped_label (GtkWidget *box, const char *css_class)
{
  GtkLabel *label = gw_append_label (box, css_class);

  g_object_set (label, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "max-width-chars", 1,
                nullptr);
  return label;
}

static StreamSection
append_stream_section (GtkWidget *box, const char *heading)
{
  StreamSection section = { .heading = gw_append_label (box, "detail") };

  gtk_label_set_label (section.heading, heading);
  section.text = append_wrapped_label (box, "pilot-stream");
  gw_label_make_selectable (section.text);
  return section;
}

static void
gw_pilot_failure_view_class_init (GwPilotFailureViewClass *klass)
{
}

static void
gw_pilot_failure_view_init (GwPilotFailureView *self)
{
  GtkWidget *content = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);

  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  self->cause = append_wrapped_label (GTK_WIDGET (self), "panel-title");
  gtk_widget_add_css_class (GTK_WIDGET (self->cause), "error");
  self->explanation = append_wrapped_label (content, nullptr);
  self->error_output = append_stream_section (content, _ ("Standard error:"));
  self->output = append_stream_section (content, _ ("Output:"));
  gtk_box_append (GTK_BOX (self),
                  g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                                "vexpand", TRUE, "child", content, nullptr));
}
