#include "cli/common/gw-options.h"

#include "base/gw-error.h"

#include <gio/gunixinputstream.h>
#include <glib/gi18n.h>
#include <string.h>
#include <unistd.h>

GOptionContext *
gw_options_new (const GwCliCommand *command, const GOptionEntry *entries, gboolean *json)
{
  const GOptionEntry shared[] = {
    { "json", 0, 0, G_OPTION_ARG_NONE, json, N_ ("Print one JSON object a line"), nullptr },
    G_OPTION_ENTRY_NULL,
  };
  GOptionContext *context =
    g_option_context_new (command->operands != nullptr ? _ (command->operands) : nullptr);
  g_autofree char *program = g_strconcat ("gridwave-cli ", command->name, nullptr);
  g_autofree char *example =
    g_strdup_printf ("%s\n  %s %s", _ ("Example:"), program, command->example);

  g_set_prgname (program);
  g_option_context_set_summary (context, _ (command->summary));
  g_option_context_set_description (context, example);
  if (entries != nullptr)
    g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  if (json != nullptr)
    g_option_context_add_main_entries (context, shared, GETTEXT_PACKAGE);
  return context;
}

GStrv
gw_options_parse_many (GOptionContext *context, char **arguments, GError **error)
{
  g_auto (GStrv) remaining = g_strdupv (arguments);

  if (!g_option_context_parse_strv (context, &remaining, error))
    return nullptr;

  /* GLib leaves "--" in place when an operand after it starts with a dash. */
  for (char **argument = remaining + 1; *argument != nullptr; argument++) {
    if (g_str_equal (*argument, "--")) {
      g_free (*argument);
      memmove (argument, argument + 1, (g_strv_length (argument + 1) + 1) * sizeof *argument);
      break;
    }
  }
  return g_strdupv (remaining + 1);
}

GStrv
gw_options_parse (GOptionContext *context, char **arguments, const char *missing_operand_message,
                  GError **error)
{
  const uint32_t operand_count = missing_operand_message != nullptr ? 1 : 0;
  g_auto (GStrv) operands = gw_options_parse_many (context, arguments, error);

  if (operands == nullptr || g_strv_length (operands) == operand_count)
    return g_steal_pointer (&operands);

  if (g_strv_length (operands) < operand_count) {
    gw_set_error (error, GW_ERROR_INVALID, _ ("%s See “%s --help”."), missing_operand_message,
                  g_get_prgname ());
  } else {
    g_autofree char *extra_operand = g_filename_display_name (operands[operand_count]);

    gw_set_error (error, GW_ERROR_INVALID, _ ("Unexpected argument “%s”. See “%s --help”."),
                  extra_operand, g_get_prgname ());
  }
  return nullptr;
}

char *
gw_options_parse_file (GOptionContext *context, char **arguments, GError **error)
{
  g_auto (GStrv) operands = gw_options_parse (
    context, arguments, _ ("Missing FILE argument: a path, or - for standard input."), error);

  return operands != nullptr ? g_strdup (operands[0]) : nullptr;
}

GFile *
gw_options_get_file (const char *path)
{
  /* The local VFS starts no GVfs daemon and never parses @path as a URI. */
  return g_vfs_get_file_for_path (g_vfs_get_local (), path);
}

GFile *
gw_options_get_input_file (const char *operand)
{
  return gw_options_get_file (g_str_equal (operand, "-") ? "/dev/stdin" : operand);
}

GInputStream *
gw_options_open_stdin (void)
{
  return g_unix_input_stream_new (STDIN_FILENO, FALSE);
}

bool
gw_options_read_number (const char *option, const char *text, uint32_t minimum, uint32_t maximum,
                        uint32_t *number, GError **error)
{
  guint64 value;

  if (text == nullptr)
    return true;
  if (!g_ascii_string_to_unsigned (text, 10, minimum, maximum, &value, nullptr))
    return gw_set_error (error, GW_ERROR_INVALID,
                         _ ("%s must be an integer from %u to %u, not “%s”."), option, minimum,
                         maximum, text);
  *number = (uint32_t) value;
  return true;
}

bool
gw_options_read_size (const char *option, const char *text, int32_t minimum, int32_t maximum,
                      int32_t *row_count, int32_t *column_count, GError **error)
{
  g_auto (GStrv) sides = nullptr;
  gint64 height;
  gint64 width;

  if (text == nullptr)
    return true;

  sides = g_strsplit_set (text, "xX", 3);
  if (g_strv_length (sides) != 2 ||
      !g_ascii_string_to_signed (sides[0], 10, minimum, maximum, &height, nullptr) ||
      !g_ascii_string_to_signed (sides[1], 10, minimum, maximum, &width, nullptr))
    return gw_set_error (error, GW_ERROR_INVALID,
                         _ ("%s takes ROWSxCOLS, from %dx%d to %dx%d, not “%s”."), option, minimum,
                         minimum, maximum, maximum, text);
  *row_count = (int32_t) height;
  *column_count = (int32_t) width;
  return true;
}

bool
gw_options_set_choice_error (const char *option, const char *text, const char *choices,
                             GError **error)
{
  return gw_set_error (error, GW_ERROR_INVALID, _ ("%s takes one of %s, not “%s”."), option,
                       choices, text);
}
