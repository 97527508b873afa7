/* Reads characters, numerals and label keywords from a program's output. */

#pragma once

#include <glib.h>
#include <stdint.h>

/* What a label says that the following cells are. */
typedef enum : uint8_t {
  GW_LABEL_HINT_NONE,
  GW_LABEL_HINT_DEQUEUES,
  GW_LABEL_HINT_PATH,
  GW_LABEL_HINT_OTHER, /* Enqueued cells, for example. */
} GwLabelHint;

/* A position in UTF-8 text. It borrows its pointers. */
typedef struct {
  const char *at;
  const char *end;
  GString *numeral; /* Scratch space for a numeral in ASCII. */
} GwCellLexer;

/* Consumes and returns the unsigned numeral at the current position. */
double gw_cell_lexer_read_numeral (GwCellLexer *self);

/* Whether the second subscript of grid[1][2] begins at the current position. */
bool gw_cell_lexer_is_at_subscript (const GwCellLexer *self);

/* Returns the hint of the keyword that begins at the current position, if there is one. */
GwLabelHint gw_cell_lexer_match_keyword (const GwCellLexer *self);

/* Returns the ASCII equivalent of the character at @at, or 0 if it has none. */
static inline char
gw_cell_lexer_peek (const GwCellLexer *self, const char *at)
{
  gunichar c;

  if (at >= self->end)
    return '\0';
  if ((guchar) *at < 0x80)
    return *at;

  c = g_utf8_get_char (at);
  if (g_unichar_isdigit (c))
    return (char) ('0' + g_unichar_digit_value (c));
  if (c == U'−')
    return '-';
  if (c == U'〔' || c == U'⟨' || c == U'〈' || c == U'「')
    return '(';
  return c == U'〕' || c == U'⟩' || c == U'〉' || c == U'」' ? ')' : '\0';
}
