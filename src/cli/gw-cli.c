#include "cli/gw-cli.h"

#include "base/gw-error.h"
#include "cli/common/gw-terminal.h"
#include "cli/gw-commands.h"
#include "gw-config.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>

static const GwCliCommand *const commands[] = {
  &gw_solve_command,     &gw_trace_command,  &gw_code_command,      &gw_check_command,
  &gw_test_command,      &gw_render_command, &gw_generate_command,  &gw_convert_command,
  &gw_scenarios_command, &gw_snake_command,  &gw_worksheet_command, nullptr,
};

static void
print_usage (FILE *stream)
{
  g_autoptr (GString) text = g_string_new (nullptr);

  g_string_append_printf (text, "%s\n  gridwave-cli %s\n\n%s\n", _ ("Usage:"),
                          _ ("COMMAND [OPTION…]"), _ ("Commands:"));
  for (const GwCliCommand *const *command = commands; *command != nullptr; command++)
    g_string_append_printf (text, "  %-10s %s\n", (*command)->name, _ ((*command)->summary));

  g_string_append_printf (text, "\n%s\n", _ ("Examples:"));
  for (const GwCliCommand *const *command = commands; *command != nullptr; command++)
    g_string_append_printf (text, "  gridwave-cli %s %s\n", (*command)->name, (*command)->example);

  g_string_append_printf (
    text, "\n%s\n%s", _ ("“gridwave-cli COMMAND --help” lists a command’s options."),
    _ ("Exit status: 0 for success, 1 for no path or a wrong answer, 2 for bad input."));
  gw_terminal_print_lines (stream, "", text->str);
}

static GwExitStatus
dispatch_command (char **arguments, GError **error)
{
  const char *name = arguments[0];
  g_autofree char *display_name = nullptr;

  if (name == nullptr) {
    gw_set_error (error, GW_ERROR_INVALID, _ ("Missing COMMAND argument."));
    return GW_EXIT_BAD_INPUT;
  }
  if (g_str_equal (name, "--help") || g_str_equal (name, "-h") || g_str_equal (name, "help")) {
    print_usage (stdout);
    return GW_EXIT_SUCCESS;
  }
  if (g_str_equal (name, "--version")) {
    puts ("gridwave-cli " GW_VERSION);
    return GW_EXIT_SUCCESS;
  }

  for (const GwCliCommand *const *command = commands; *command != nullptr; command++) {
    if (g_str_equal (name, (*command)->name))
      return (*command)->run (arguments, error);
  }
  display_name = g_filename_display_name (name);
  gw_set_error (error, GW_ERROR_INVALID, _ ("Unknown command “%s”. See “gridwave-cli --help”."),
                display_name);
  return GW_EXIT_BAD_INPUT;
}

GwExitStatus
gw_cli_run (char **argv)
{
  g_autoptr (GError) error = nullptr;
  GwExitStatus status;

  status = dispatch_command (argv + 1, &error);

  if ((fflush (stdout) != 0 || ferror (stdout)) && error == nullptr)
    g_set_error (&error, G_FILE_ERROR, G_FILE_ERROR_FAILED,
                 _ ("Cannot write to standard output: %s."), g_strerror (errno));
  if (error == nullptr)
    return status;

  gw_terminal_print_line (stderr, "gridwave-cli: %s", error->message);
  if (argv[1] == nullptr) {
    (void) fputc ('\n', stderr);
    print_usage (stderr);
  }
  return GW_EXIT_BAD_INPUT;
}
