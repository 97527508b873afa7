#include "base/gw-string-view.h"

constexpr int NUMBER_BUFFER_SIZE = 40;

GwStringView
gw_string_view_take_line (GwStringView *text)
{
  GwStringView line = { text->start, text->start };

  while (line.end < text->end && *line.end != '\n' && *line.end != '\r')
    line.end++;

  text->start = line.end;
  if (text->start < text->end && *text->start == '\r')
    text->start++;
  if (text->start < text->end && *text->start == '\n')
    text->start++;
  return line;
}

GwStringView
gw_string_view_trim (GwStringView view)
{
  while (view.start < view.end && g_ascii_isspace (*view.start))
    view.start++;
  while (view.start < view.end && g_ascii_isspace (view.end[-1]))
    view.end--;
  return view;
}

GwStringView
gw_string_view_take_word (GwStringView *text)
{
  GwStringView word;

  *text = gw_string_view_trim (*text);
  word = (GwStringView){ text->start, text->start };
  while (word.end < text->end && !g_ascii_isspace (*word.end))
    word.end++;
  text->start = word.end;
  return word;
}

bool
gw_string_view_is_word (GwStringView view, const char *word)
{
  return gw_string_view_get_length (view) == strlen (word) &&
         g_ascii_strncasecmp (view.start, word, strlen (word)) == 0;
}

bool
gw_string_view_read_number (GwStringView text, double *number)
{
  const size_t length = gw_string_view_get_length (text);
  char buffer[NUMBER_BUFFER_SIZE] = "";
  char *end;

  if (length == 0 || length >= sizeof buffer)
    return false;
  memcpy (buffer, text.start, length);

  /* "0110", ".5" and "5." are more likely rows of a drawing. */
  if (strspn (buffer, "0123456789.eE+-") != length || buffer[0] == '.' ||
      buffer[length - 1] == '.' || (buffer[0] == '0' && g_ascii_isdigit (buffer[1])))
    return false;
  *number = g_ascii_strtod (buffer, &end);
  return *end == '\0';
}
