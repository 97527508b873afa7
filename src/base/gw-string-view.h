/* A borrowed substring, so that readers can split a file without copying it. */

#pragma once

#include <glib.h>
#include <string.h>

typedef struct {
  const char *start;
  const char *end;
} GwStringView;

static inline size_t
gw_string_view_get_length (GwStringView view)
{
  return (size_t) (view.end - view.start);
}

/* Returns a view that borrows the NUL-terminated @text. */
static inline GwStringView
gw_string_view_from_string (const char *text)
{
  return (GwStringView) { text, text + strlen (text) };
}

/* Whether @view begins with @prefix, in the same letter case. */
static inline bool
gw_string_view_has_prefix (GwStringView view, const char *prefix)
{
  return gw_string_view_get_length (view) >= strlen (prefix) &&
         memcmp (view.start, prefix, strlen (prefix)) == 0;
}

/* Removes the first line and its terminator (LF, CR or CRLF) from @text. Returns the line. */
GwStringView gw_string_view_take_line (GwStringView *text);

/* Returns @view without leading and trailing ASCII whitespace. */
GwStringView gw_string_view_trim (GwStringView view);

/* Removes the first whitespace-delimited word from @text and returns it. The result is empty if
 * @text has no word. */
GwStringView gw_string_view_take_word (GwStringView *text);

/* Whether @view equals @word, ignoring ASCII case. */
bool gw_string_view_is_word (GwStringView view, const char *word);

/* Parses all of @text as a decimal number, such as -1, 2.5 or 1e3, into @number. Returns whether it
 * is one. */
bool gw_string_view_read_number (GwStringView text, double *number);
