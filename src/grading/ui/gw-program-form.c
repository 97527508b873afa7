#include "grading/ui/gw-program-form.h"

#include "describe/gw-listing.h"
#include "grading/programs/gw-suggested-commands.h"
#include "io/gw-file-write.h"
#include "ui/common/gw-widget-utils.h"
#include "ui/dialogs/gw-file-chooser.h"
#include "ui/dialogs/gw-message.h"

#include <glib/gi18n.h>
#include <string.h>

struct _GwProgramForm {
  GtkBox parent_instance;

  GtkLabel *problem;
  GtkLabel *source_name;
  GtkMenuButton *starters;
  GtkEditable *compile_command;
  GtkEditable *run_command;
  GtkLabel *sample;
  GtkEditable *template;
  GtkEditable *symbols;
  GtkEditable *separator;
  GtkSpinButton *timeout;

  GwTestRequest request; /* Its case_count is 0 until it is set. */
  GFile *source_file;    /* Nullable. */
  GwCodeLanguage starter_language;
};

G_DEFINE_FINAL_TYPE (GwProgramForm, gw_program_form, GTK_TYPE_BOX)

static guint source_selected_signal;

/* Returns the request with the format in the fields, whose strings it borrows. */
static GwTestRequest
read_request (GwProgramForm *self)
{
  GwTestRequest request = self->request;

  request.program.input_format.template = gtk_editable_get_text (self->template);
  request.program.input_format.symbols = gtk_editable_get_text (self->symbols);
  request.program.input_format.separator = gtk_editable_get_text (self->separator);
  return request;
}

static void
update_sample (GwProgramForm *self)
{
  if (self->request.case_count == 0)
    return;

  const GwTestRequest request = read_request (self);
  g_autoptr (GError) error = nullptr;

  if (!gw_test_request_validate (&request, &error)) {
    gw_show_status (self->sample, error->message, true);
    return;
  }

  g_autoptr (GwProblem) problem = gw_test_request_create_sample (&request);
  g_autofree char *input = gw_input_format_write (&request.program.input_format, problem);

  gtk_widget_remove_css_class (GTK_WIDGET (self->sample), "error");
  gtk_label_set_text (self->sample, g_strchomp (input));
}

static void
set_source (GwProgramForm *self, GFile *file, const char *compile_command, const char *run_command)
{
  g_autofree char *name =
    file != nullptr ? g_filename_display_basename (g_file_peek_path (file)) : nullptr;

  g_set_object (&self->source_file, file);
  gw_show_label (self->source_name, name);
  gtk_editable_set_text (self->compile_command, compile_command);
  gtk_editable_set_text (self->run_command, run_command);
  gtk_widget_set_visible (GTK_WIDGET (self->compile_command), *compile_command != '\0');
}

static void
show_file_error (GwProgramForm *self, const char *message)
{
  gw_show_message_dialog (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))),
                          _ ("Cannot Use This File"), message);
}

static void
select_source (gpointer data, GFile *file)
{
  GwProgramForm *self = data;
  const char *path = g_file_peek_path (file);

  if (path == nullptr || !g_utf8_validate (path, -1, nullptr)) {
    show_file_error (self, _ ("The file must be on this computer, and its path must be UTF-8."));
    return;
  }

  g_auto (GwSuggestedCommands) commands = gw_suggest_commands (path);

  set_source (self, file, commands.compile_command, commands.run_command);
  g_signal_emit (self, source_selected_signal, 0);
}

static void
choose_source (GwProgramForm *self)
{
  gw_show_file_chooser (GTK_WIDGET (self),
                        (GwFileChooserOptions){ .title = _ ("Choose a Source File"),
                                                .action = GTK_FILE_CHOOSER_ACTION_OPEN,
                                                .sibling_file = self->source_file },
                        select_source);
}

/* Returns a new problem with the rules that a starter must have. */
static GwProblem *
create_starter_problem (GwProgramForm *self)
{
  g_autoptr (GwProblem) sample = gw_test_request_create_sample (&self->request);
  const GwCell starts[] = { { 0, 0 }, { 0, 1 } };
  GwProblem template = *sample;

  if (self->request.max_start_count > 1) {
    template.starts = (GwCell *) starts;
    template.n_starts = G_N_ELEMENTS (starts);
  }
  return gw_problem_new_from_template (&template);
}

static void
save_starter (gpointer data, GFile *file)
{
  GwProgramForm *self = data;
  g_autoptr (GwProblem) problem = create_starter_problem (self);
  char *source = gw_listing_build_starter (self->starter_language, problem);
  g_autoptr (GBytes) bytes = g_bytes_new_take (source, strlen (source));
  g_autoptr (GError) error = nullptr;

  if (!gw_write_file (file, bytes, &error)) {
    show_file_error (self, error->message);
    return;
  }
  select_source (self, file);

  /* A starter reads only the default format. */
  gtk_editable_set_text (self->template, GW_DEFAULT_INPUT_TEMPLATE);
  gtk_editable_set_text (self->symbols, GW_DEFAULT_INPUT_SYMBOLS);
  gtk_editable_set_text (self->separator, "");
}

static void
choose_starter_file (GtkWidget *widget, const char *action_name, GVariant *language)
{
  GwProgramForm *self = GW_PROGRAM_FORM (widget);

  self->starter_language = (GwCodeLanguage) g_variant_get_int32 (language);

  g_autofree char *name =
    g_strconcat (gw_algorithm_get_name (self->request.config.algorithm), ".",
                 gw_code_language_get_extension (self->starter_language), nullptr);

  gw_show_file_chooser (widget,
                        (GwFileChooserOptions){ .title = _ ("Save a Starter Program"),
                                                .action = GTK_FILE_CHOOSER_ACTION_SAVE,
                                                .suggested_name = name,
                                                .sibling_file = self->source_file },
                        save_starter);
}

static void
update_starter_menu (GwProgramForm *self)
{
  g_autoptr (GwProblem) problem = create_starter_problem (self);
  g_autoptr (GMenu) menu = g_menu_new ();

  for (int language = GW_LANGUAGE_PYTHON; language < GW_N_LANGUAGES; language++) {
    g_autofree char *absence_reason = gw_listing_explain_absence (language, problem);
    g_autofree char *action = g_strdup_printf ("form.save-starter(%d)", language);

    if (absence_reason == nullptr && (self->request.has_goal || language == GW_LANGUAGE_PYTHON))
      g_menu_append (menu, gw_code_language_get_title (language), action);
  }
  gtk_menu_button_set_menu_model (self->starters, G_MENU_MODEL (menu));
}

void
gw_program_form_set_request (GwProgramForm *self, const GwTestRequest *request)
{
  g_autofree char *description = gw_test_request_describe (request);

  self->request = *request;
  gtk_label_set_text (self->problem, description);
  update_sample (self);
  update_starter_menu (self);
}

static const char *
get_source_path (GwProgramForm *self)
{
  return self->source_file != nullptr ? g_file_peek_path (self->source_file) : nullptr;
}

GwPreparedProgram *
gw_program_form_create_program (GwProgramForm *self, GError **error)
{
  const GwTestRequest request = read_request (self);

  if (!gw_test_request_validate (&request, error))
    return nullptr;

  gtk_spin_button_update (self->timeout);
  return gw_prepared_program_new (
    &(GwProgramSpec){ .source_path = get_source_path (self),
                      .compile_command = gtk_editable_get_text (self->compile_command),
                      .run_command = gtk_editable_get_text (self->run_command),
                      .input_format = request.program.input_format,
                      .timeout_seconds = gtk_spin_button_get_value (self->timeout) },
    error);
}

GVariant *
gw_program_form_save_state (GwProgramForm *self)
{
  return g_variant_new (
    "(mssssssd)", get_source_path (self), gtk_editable_get_text (self->compile_command),
    gtk_editable_get_text (self->run_command), gtk_editable_get_text (self->template),
    gtk_editable_get_text (self->symbols), gtk_editable_get_text (self->separator),
    gtk_spin_button_get_value (self->timeout));
}

void
gw_program_form_restore_state (GwProgramForm *self, GVariant *state)
{
  const char *path, *compile_command, *run_command, *template, *symbols, *separator;
  double timeout_seconds;

  g_variant_get (state, "(m&s&s&s&s&s&sd)", &path, &compile_command, &run_command, &template,
                 &symbols, &separator, &timeout_seconds);

  g_autoptr (GFile) file = path != nullptr ? g_file_new_for_path (path) : nullptr;

  set_source (self, file, compile_command, run_command);
  gtk_editable_set_text (self->template, template);
  gtk_editable_set_text (self->symbols, symbols);
  gtk_editable_set_text (self->separator, separator);
  gtk_spin_button_set_value (self->timeout, timeout_seconds);
}

static void
gw_program_form_dispose (GObject *object)
{
  g_clear_object (&GW_PROGRAM_FORM (object)->source_file);
  G_OBJECT_CLASS (gw_program_form_parent_class)->dispose (object);
}

static void
gw_program_form_class_init (GwProgramFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = gw_program_form_dispose;
  source_selected_signal =
    g_signal_new ("source-selected", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, nullptr,
                  nullptr, nullptr, G_TYPE_NONE, 0);
  gtk_widget_class_install_action (widget_class, "form.choose-source", nullptr,
                                   (GtkWidgetActionActivateFunc) G_CALLBACK (choose_source));
  gtk_widget_class_install_action (widget_class, "form.save-starter", "i", choose_starter_file);

  gtk_widget_class_set_template_from_resource (widget_class, GW_TEMPLATE ("gw-program-form"));
  gtk_widget_class_bind_template_child (widget_class, GwProgramForm, problem);
  gtk_widget_class_bind_template_child (widget_class, GwProgramForm, source_name);
  gtk_widget_class_bind_template_child (widget_class, GwProgramForm, starters);
  gtk_widget_class_bind_template_child (widget_class, GwProgramForm, compile_command);
  gtk_widget_class_bind_template_child (widget_class, GwProgramForm, run_command);
  gtk_widget_class_bind_template_child (widget_class, GwProgramForm, sample);
  gtk_widget_class_bind_template_child (widget_class, GwProgramForm, template);
  gtk_widget_class_bind_template_child (widget_class, GwProgramForm, symbols);
  gtk_widget_class_bind_template_child (widget_class, GwProgramForm, separator);
  gtk_widget_class_bind_template_child (widget_class, GwProgramForm, timeout);
  gtk_widget_class_bind_template_callback (widget_class, update_sample);
}

static void
gw_program_form_init (GwProgramForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gw_label_make_selectable (self->sample);
  gtk_editable_set_text (self->template, GW_DEFAULT_INPUT_TEMPLATE);
  gtk_editable_set_text (self->symbols, GW_DEFAULT_INPUT_SYMBOLS);
  gtk_spin_button_set_value (self->timeout, GW_DEFAULT_TIMEOUT_SECONDS);
}
