#include "cli/common/gw-program-options.h"

#include "base/gw-error.h"
#include "cli/common/gw-terminal.h"
#include "grading/programs/gw-program-tester.h"

#include <glib/gi18n.h>

static constexpr double MAX_TIMEOUT_SECONDS = 3600;

void
gw_program_options_add (GwProgramOptions *self, GOptionContext *context)
{
  /* Text is parsed as a file name, byte for byte, so that it works in any locale. */
  const GOptionEntry entries[] = {
    { "timeout", 0, 0, G_OPTION_ARG_STRING, &self->timeout,
      N_ ("The time limit of each run; by default 2"), N_ ("SECONDS") },
    { "input", 0, 0, G_OPTION_ARG_FILENAME, &self->input,
      N_ ("What the program reads; by default “{rows} {cols}\\n{grid}”"), N_ ("TEMPLATE") },
    { "symbols", 0, 0, G_OPTION_ARG_FILENAME, &self->symbols,
      N_ ("Floor, wall, start and goal; by default .#SG"), N_ ("TEXT") },
    { "separator", 0, 0, G_OPTION_ARG_FILENAME, &self->separator,
      N_ ("What separates the cells of a row; by default nothing"), N_ ("TEXT") },
    G_OPTION_ENTRY_NULL,
  };

  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
}

GStrv
gw_program_options_take_command (GwProgramOptions *self, char **arguments)
{
  g_autoptr (GStrvBuilder) options = g_strv_builder_new ();

  for (; *arguments != nullptr && !g_str_equal (*arguments, "--"); arguments++)
    g_strv_builder_add (options, *arguments);
  if (arguments[0] != nullptr && arguments[1] != nullptr)
    self->command = g_strdupv (arguments + 1);
  return g_strv_builder_end (options);
}

bool
gw_program_options_build (const GwProgramOptions *self, GwCoordinateSystem coordinates,
                          GwProgram *program, GError **error)
{
  const GwInputFormat format = { self->input != nullptr ? self->input : GW_DEFAULT_INPUT_TEMPLATE,
                                 self->symbols != nullptr ? self->symbols
                                                          : GW_DEFAULT_INPUT_SYMBOLS,
                                 self->separator != nullptr ? self->separator : "", coordinates };
  char *end = "";
  const double timeout =
    self->timeout != nullptr ? g_ascii_strtod (self->timeout, &end) : GW_DEFAULT_TIMEOUT_SECONDS;

  if (*end != '\0' || !(timeout > 0 && timeout <= MAX_TIMEOUT_SECONDS))
    return gw_set_error (error, GW_ERROR_INVALID,
                         _ ("--timeout takes a number of seconds above 0 and up to %g, not “%s”."),
                         MAX_TIMEOUT_SECONDS, self->timeout);
  if (!g_utf8_validate (format.symbols, -1, nullptr))
    return gw_set_error (error, GW_ERROR_INVALID, _ ("--symbols must be UTF-8."));

  *program =
    (GwProgram){ .command = { (const char *const *) self->command, .timeout_seconds = timeout },
                 .input_format = format,
                 .coordinates = coordinates };
  return gw_input_format_validate (&format, error);
}

void
gw_program_options_clear (GwProgramOptions *self)
{
  g_free (self->timeout);
  g_free (self->input);
  g_free (self->symbols);
  g_free (self->separator);
  g_strfreev (self->command);
}

static void
print_section (FILE *stream, const char *heading, const char *text)
{
  if (*text == '\0')
    return;
  (void) fputc ('\n', stream);
  gw_terminal_print_line (stream, "%s", heading);
  gw_terminal_print_lines (stream, "  ", text);
}

void
gw_print_trial (FILE *stream, const GwTrial *trial)
{
  g_autofree char *input = g_strchomp (g_strdup (trial->input));
  g_autofree char *output = gw_format_output_excerpt (trial->process.output);
  g_autofree char *error_output = gw_format_output_excerpt (trial->process.error_output);

  print_section (stream, _ ("Input:"), input);
  print_section (stream, _ ("Output:"), output);
  print_section (stream, _ ("Standard error:"), error_output);
}
