#include "grading/programs/gw-prepared-program.h"

#include "base/gw-error.h"
#include "io/gw-temp-directory.h"

#include <glib/gi18n.h>

static constexpr double COMPILE_TIMEOUT_SECONDS = 120;

struct _GwPreparedProgram {
  GObject parent_instance;

  GwProgram program; /* Borrows the fields below. */
  GStrv run_arguments;
  GStrv compile_arguments; /* Nullable. */
  char *temp_directory;
  GStringChunk *strings;
};

G_DEFINE_FINAL_TYPE (GwPreparedProgram, gw_prepared_program, G_TYPE_OBJECT)

static void
gw_prepared_program_finalize (GObject *object)
{
  GwPreparedProgram *self = GW_PREPARED_PROGRAM (object);

  g_clear_pointer (&self->temp_directory, gw_temp_directory_remove);
  g_strfreev (self->run_arguments);
  g_strfreev (self->compile_arguments);
  g_string_chunk_free (self->strings);
  G_OBJECT_CLASS (gw_prepared_program_parent_class)->finalize (object);
}

static void
gw_prepared_program_class_init (GwPreparedProgramClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gw_prepared_program_finalize;
}

static void
gw_prepared_program_init (GwPreparedProgram *self)
{
  self->strings = g_string_chunk_new (128);
}

/* Sets @arguments from the nullable @command, or leaves it unset if @command is blank. */
static bool
parse_command (const char *command, GStrv *arguments, GError **error)
{
  g_autoptr (GError) parse_error = nullptr;

  if (command == nullptr || g_shell_parse_argv (command, nullptr, arguments, &parse_error) ||
      g_error_matches (parse_error, G_SHELL_ERROR, G_SHELL_ERROR_EMPTY_STRING))
    return true;
  return gw_set_error (error, GW_ERROR_INVALID,
                       _ ("The command has an unclosed quotation mark or ends in a backslash."));
}

GwPreparedProgram *
gw_prepared_program_new (const GwProgramSpec *spec, GError **error)
{
  g_autoptr (GwPreparedProgram) self = g_object_new (GW_TYPE_PREPARED_PROGRAM, nullptr);
  const GwInputFormat *format = &spec->input_format;

  if (!parse_command (spec->compile_command, &self->compile_arguments, error) ||
      !parse_command (spec->run_command, &self->run_arguments, error))
    return nullptr;
  if (self->run_arguments == nullptr) {
    gw_set_error (error, GW_ERROR_INVALID, _ ("Choose a source file, or type a command."));
    return nullptr;
  }
  self->temp_directory = gw_temp_directory_create (error);
  if (self->temp_directory == nullptr)
    return nullptr;

  self->program = (GwProgram){
    .command = { .arguments = (const char *const *) self->run_arguments,
                 .directory =
                   spec->source_path != nullptr ? self->temp_directory : g_get_home_dir (),
                 .temp_directory = self->temp_directory,
                 .timeout_seconds = spec->timeout_seconds },
    .input_format = { .template = g_string_chunk_insert (self->strings, format->template),
                      .symbols = g_string_chunk_insert (self->strings, format->symbols),
                      .separator = g_string_chunk_insert (self->strings, format->separator),
                      .coordinates = format->coordinates },
    .coordinates = format->coordinates,
  };
  return g_steal_pointer (&self);
}

bool
gw_prepared_program_compile (GwPreparedProgram *self, GCancellable *cancellable,
                             char **compiler_output, GError **error)
{
  GwCommand command = self->program.command;
  g_auto (GwProcessResult) result = {};

  if (self->compile_arguments == nullptr)
    return true;

  command.arguments = (const char *const *) self->compile_arguments;
  command.timeout_seconds = COMPILE_TIMEOUT_SECONDS;
  if (!gw_process_run (&command, "", cancellable, &result, error))
    return false;
  if (result.outcome == GW_PROCESS_SUCCEEDED)
    return true;

  *compiler_output = gw_format_output_excerpt (
    g_bytes_get_size (result.error_output) > 0 ? result.error_output : result.output);
  if (result.outcome == GW_PROCESS_FAILED)
    return gw_set_error (error, GW_ERROR_INVALID, _ ("Fix the source, save it, and run again."));

  g_autofree char *description = gw_process_result_describe (&result, &command);

  return gw_set_error (error, GW_ERROR_LIMIT, "%s", description);
}

const GwProgram *
gw_prepared_program_get_program (GwPreparedProgram *self)
{
  return &self->program;
}
