/* Detects how a text delimits its symbols. */

#pragma once

#include "formats/text/gw-symbol-table.h"

typedef enum {
  GW_SYNTAX_DRAWING, /* A line is a row, and a character a symbol. */
  GW_SYNTAX_SPACES,  /* A line is a row of fields. */
  GW_SYNTAX_TABS,
  GW_SYNTAX_SEMICOLONS,
  GW_SYNTAX_COMMAS,
  GW_SYNTAX_MARKDOWN, /* Fields between bars. */
  GW_SYNTAX_STRINGS,  /* A quoted string is a row of characters. */
  GW_SYNTAX_BRACKETS, /* A closing bracket ends a row of fields. */
} GwTextSyntax;

/* Returns the syntax that accounts for the most cell-like tokens in @text. */
GwTextSyntax gw_text_syntax_detect (GwStringView text);

/* Removes and returns the first token of the non-empty @line: a string with its quotes, one blank
 * or punctuation character, or a run of other characters. */
GwStringView gw_text_syntax_take_token (GwStringView *line);

/* Whether @rest begins with ":" or "=", so that the preceding token is a name. */
bool gw_text_syntax_starts_with_assignment (GwStringView rest);

/* Whether @line is like `|---|:-:|`, which follows the first row of a Markdown table. */
bool gw_text_syntax_is_markdown_rule (GwStringView line);

static inline bool
gw_text_syntax_has_characters (GwTextSyntax self)
{
  return self == GW_SYNTAX_DRAWING || self == GW_SYNTAX_STRINGS;
}

static inline bool
gw_text_syntax_is_code (GwTextSyntax self)
{
  return self == GW_SYNTAX_STRINGS || self == GW_SYNTAX_BRACKETS;
}

static inline bool
gw_is_opening_bracket (char c)
{
  return c == '[' || c == '{' || c == '(';
}

static inline bool
gw_is_closing_bracket (char c)
{
  return c == ']' || c == '}' || c == ')';
}

static inline bool
gw_is_punctuation (char c)
{
  return c == ',' || c == ' ' || c == '\t' || c == ';' || gw_is_opening_bracket (c) ||
         gw_is_closing_bracket (c);
}

static inline bool
gw_string_view_is_quoted (GwStringView view)
{
  return gw_string_view_get_length (view) >= 2 && (*view.start == '"' || *view.start == '\'') &&
         view.end[-1] == *view.start;
}

static inline GwStringView
gw_string_view_unquote (GwStringView view)
{
  return gw_string_view_is_quoted (view) ? (GwStringView) { view.start + 1, view.end - 1 } : view;
}
