#include "cli/common/gw-terminal.h"

#include <string.h>

#define C_LOCALE_CHARSET "ANSI_X3.4-1968"

static char *
escape_control_characters (const char *text)
{
  GString *escaped = g_string_sized_new (strlen (text));

  while (*text != '\0') {
    const gunichar character = g_utf8_get_char_validated (text, -1);
    const gboolean is_valid = g_unichar_validate (character);
    const char *next = is_valid ? g_utf8_next_char (text) : text + 1;

    if (character == '\t')
      g_string_append_c (escaped, ' ');
    else if (!is_valid || g_unichar_iscntrl (character))
      g_string_append_printf (escaped, "\\x%02x", is_valid ? character : (guchar) *text);
    else
      g_string_append_len (escaped, text, next - text);
    text = next;
  }
  return g_string_free (escaped, FALSE);
}

/* g_print() would flush on every call, and replace each arrow with "?" under LC_ALL=C. */
G_GNUC_PRINTF (2, 0)
static void
write_formatted (FILE *stream, const char *format, va_list arguments)
{
  g_autofree char *text = g_strdup_vprintf (format, arguments);
  g_autofree char *escaped = escape_control_characters (text);
  g_autofree char *converted = nullptr;
  const char *charset;

  if (!g_get_charset (&charset) && !g_str_equal (charset, C_LOCALE_CHARSET))
    converted =
      g_convert_with_fallback (escaped, -1, charset, "UTF-8", "?", nullptr, nullptr, nullptr);
  (void) fputs (converted != nullptr ? converted : escaped, stream);
}

void
gw_terminal_print (FILE *stream, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  write_formatted (stream, format, arguments);
  va_end (arguments);
}

void
gw_terminal_print_line (FILE *stream, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  write_formatted (stream, format, arguments);
  va_end (arguments);
  (void) fputc ('\n', stream);
}

void
gw_terminal_print_lines (FILE *stream, const char *prefix, const char *text)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

  for (char **line = lines; *line != nullptr; line++)
    gw_terminal_print_line (stream, "%s%s", prefix, *line);
}
