#include "grading/answers/gw-cell-lexer.h"

#include <string.h>

static bool
is_at_digit (const GwCellLexer *self, const char *at)
{
  return g_ascii_isdigit (gw_cell_lexer_peek (self, at));
}

static void
copy_digits (GwCellLexer *self)
{
  for (; is_at_digit (self, self->at); self->at = g_utf8_next_char (self->at))
    g_string_append_c (self->numeral, gw_cell_lexer_peek (self, self->at));
}

/* Extends the numeral if @prefix comes next and has digits after it. */
static void
copy_numeral_part (GwCellLexer *self, const char *prefix)
{
  const size_t length = strlen (prefix);

  if ((size_t) (self->end - self->at) > length &&
      g_ascii_strncasecmp (self->at, prefix, length) == 0 &&
      is_at_digit (self, self->at + length)) {
    g_string_append (self->numeral, prefix);
    self->at += length;
    copy_digits (self);
  }
}

/* Arrays of floats print 12 as 12.0 or 1.2e+01. */
double
gw_cell_lexer_read_numeral (GwCellLexer *self)
{
  const char *at = self->at;
  double integer_value = 0;

  /* Nearly every numeral is just digits, and a runaway program prints millions. */
  for (; is_at_digit (self, at); at = g_utf8_next_char (at))
    integer_value = 10 * integer_value + (gw_cell_lexer_peek (self, at) - '0');
  if (gw_cell_lexer_peek (self, at) != '.' &&
      g_ascii_tolower (gw_cell_lexer_peek (self, at)) != 'e') {
    self->at = at;
    return integer_value;
  }

  g_string_truncate (self->numeral, 0);
  copy_digits (self);
  copy_numeral_part (self, ".");
  copy_numeral_part (self, "e+");
  copy_numeral_part (self, "e-");
  copy_numeral_part (self, "e");
  return g_ascii_strtod (self->numeral->str, nullptr);
}

bool
gw_cell_lexer_is_at_subscript (const GwCellLexer *self)
{
  const char *at = self->at;

  if (at == self->end || *at != '[')
    return false;
  for (at++; at < self->end && (g_ascii_isdigit (*at) || *at == '-');)
    at++;
  return at > self->at + 1 && gw_cell_lexer_peek (self, at) == ']';
}

GwLabelHint
gw_cell_lexer_match_keyword (const GwCellLexer *self)
{
  static const struct {
    const char *prefix;
    GwLabelHint hint;
  } keywords[] = {
    { "dequeue", GW_LABEL_HINT_DEQUEUES }, { "pop", GW_LABEL_HINT_DEQUEUES },
    { "expand", GW_LABEL_HINT_DEQUEUES },  { "出队", GW_LABEL_HINT_DEQUEUES },
    { "出栈", GW_LABEL_HINT_DEQUEUES },    { "path", GW_LABEL_HINT_PATH },
    { "route", GW_LABEL_HINT_PATH },       { "路径", GW_LABEL_HINT_PATH },
    { "enqueue", GW_LABEL_HINT_OTHER },    { "push", GW_LABEL_HINT_OTHER },
    { "discover", GW_LABEL_HINT_OTHER },   { "入队", GW_LABEL_HINT_OTHER },
    { "入栈", GW_LABEL_HINT_OTHER },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (keywords); i++) {
    const size_t length = strlen (keywords[i].prefix);

    if (g_ascii_tolower (*self->at) == keywords[i].prefix[0] &&
        (size_t) (self->end - self->at) >= length &&
        g_ascii_strncasecmp (self->at, keywords[i].prefix, length) == 0)
      return keywords[i].hint;
  }
  return GW_LABEL_HINT_NONE;
}
