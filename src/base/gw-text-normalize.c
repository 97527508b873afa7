#include "base/gw-text-normalize.h"

/* Returns '\0' if @character has no ASCII equivalent. */
static char
get_ascii_equivalent (gunichar character)
{
  static const gunichar non_ascii[] = U"、【】‘’“”";
  static const char ascii[] = ",[]''\"\"";

  if (character >= U'！' && character <= U'～')
    return (char) (character - U'！' + '!');
  for (size_t i = 0; ascii[i] != '\0'; i++) {
    if (non_ascii[i] == character)
      return ascii[i];
  }
  return '\0';
}

GString *
gw_text_normalize_to_ascii (GwStringView text)
{
  const char *copied_end = text.start;
  GString *copy = nullptr;

  for (const char *c = text.start; c < text.end; c++) {
    char ascii;

    /* Every mapped character is three bytes long in UTF-8. */
    if ((guchar) *c < 0xe0)
      continue;
    ascii = get_ascii_equivalent (g_utf8_get_char (c));
    if (ascii == '\0')
      continue;
    if (copy == nullptr)
      copy = g_string_sized_new (gw_string_view_get_length (text));
    g_string_append_c (g_string_append_len (copy, copied_end, c - copied_end), ascii);
    copied_end = g_utf8_next_char (c);
  }
  return copy != nullptr ? g_string_append_len (copy, copied_end, text.end - copied_end) : nullptr;
}

char *
gw_text_normalize_input (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *ascii = gw_text_normalize_to_ascii (gw_string_view_from_string (valid));

  if (ascii == nullptr)
    ascii = g_string_new (valid);
  g_string_replace (ascii, "\u3000", " ", 0);
  return g_string_free (ascii, FALSE);
}
