#include "formats/text/gw-tokenizer.h"

#include "formats/common/gw-grid-builder.h"

#include <string.h>

/* The largest grid, plus an allowance for surrounding text. */
constexpr int MAX_ROWS = 4 * GW_GRID_MAX_SIDE;
constexpr int MAX_SYMBOLS = (GW_GRID_MAX_SIDE + 256) * GW_GRID_MAX_SIDE;

typedef struct {
  GwTokenTable *table;
  GwTokenRow row; /* The row under construction. */
  uint32_t n_cells;
  uint32_t line;
  bool exceeds_limit;

  /* In source code: */
  uint32_t depth;
  bool is_in_row; /* The last bracket was an opening one. */
  bool is_in_comment;
} Tokenizer;

static inline void
add_symbol (Tokenizer *self, GwSymbol symbol)
{
  if (self->n_cells < MAX_SYMBOLS)
    self->table->cells[self->n_cells++] = symbol;
  else
    self->exceeds_limit = true;
}

static void
add_field (Tokenizer *self, GwStringView field)
{
  const GwStringView text = gw_string_view_trim (gw_string_view_unquote (field));
  /* If commas delimit the fields, they are not decimal separators. */
  const GwSymbol cost =
    gw_string_view_read_thousands (text, self->table->syntax == GW_SYNTAX_COMMAS);

  add_symbol (self, cost > 0 ? cost : gw_symbol_table_intern (self->table->symbols, text));
}

static void
add_characters (Tokenizer *self, GwStringView text)
{
  for (const char *c = text.start; c < text.end;) {
    if ((guchar) *c < 128) {
      add_symbol (self, gw_symbol_from_ascii (*c++));
    } else {
      const GwStringView character = { c, g_utf8_next_char (c) };

      add_symbol (self, gw_symbol_table_intern (self->table->symbols, character));
      c = character.end;
    }
  }
}

static bool
is_row_empty (const Tokenizer *self)
{
  return self->n_cells == self->row.first;
}

static void
begin_row (Tokenizer *self, const char *start)
{
  self->n_cells = self->row.first;
  self->row.source.start = start;
  self->row.line = self->line;
}

static void
end_row (Tokenizer *self, const char *end)
{
  GwTokenRow *row = &self->row;

  if (is_row_empty (self))
    return;

  row->source.end = end;
  row->n_symbols = (int32_t) (self->n_cells - row->first);
  while (!is_row_empty (self) && self->table->cells[self->n_cells - 1] == GW_SYMBOL_BLANK)
    self->n_cells--;
  row->length = (int32_t) (self->n_cells - row->first);

  self->exceeds_limit |= self->table->rows->len >= MAX_ROWS;
  g_array_append_val (self->table->rows, *row);
  *row = (GwTokenRow){ .first = self->n_cells };
}

/* Returns @line without Python triple quotes and trailing delimiters. */
static GwStringView
find_drawing (GwStringView line)
{
  const char *quotes =
    g_strstr_len (line.start, (gssize) gw_string_view_get_length (line), "\"\"\"");

  if (quotes != nullptr && memchr (line.start, '=', (size_t) (quotes - line.start)) == nullptr &&
      quotes > line.start)
    line.end = quotes;
  else if (quotes != nullptr)
    line.start = quotes + 3;

  while (line.end > line.start && strchr (",;\t", line.end[-1]) != nullptr)
    line.end--;
  return line;
}

static void
add_delimited (Tokenizer *self, GwStringView line, char delimiter)
{
  const char *start = line.start;
  bool is_quoted = false;

  if (delimiter == ',' && line.end[-1] == ';')
    line.end--;

  for (const char *c = line.start; c < line.end; c++) {
    is_quoted ^= *c == '"';
    if (*c == delimiter && !is_quoted) {
      add_field (self, gw_string_view_trim ((GwStringView){ start, c }));
      start = c + 1;
    }
  }
  add_field (self, gw_string_view_trim ((GwStringView){ start, line.end }));
}

static void
split_markdown_line (Tokenizer *self, GwStringView line)
{
  GArray *rows = self->table->rows;

  line = gw_string_view_trim (line);
  if (!gw_string_view_has_prefix (line, "|")) {
    self->row.follows_break = true;
  } else if (!gw_text_syntax_is_markdown_rule (line)) {
    begin_row (self, line.start++);
    line.end -= line.start < line.end && line.end[-1] == '|';
    add_delimited (self, line, '|');
    end_row (self, line.end);
  } else if (rows->len == 1 && gw_token_table_get_row (self->table, 0)->length == 0) {
    /* Markdown requires a header row, so an empty one is not floor. */
    g_array_set_size (rows, 0);
  }
}

static void
split_plain_line (Tokenizer *self, GwStringView line)
{
  const GwTextSyntax syntax = self->table->syntax;
  GwStringView rest;

  /* Skip a Markdown code fence. */
  if (gw_string_view_has_prefix (line, "```"))
    line.end = line.start;
  rest = line;

  begin_row (self, line.start);
  if (syntax == GW_SYNTAX_DRAWING) {
    add_characters (self, find_drawing (line));
  } else if (syntax == GW_SYNTAX_SPACES) {
    while (rest.start < rest.end) {
      const GwStringView token = gw_text_syntax_take_token (&rest);

      if (!gw_is_punctuation (*token.start))
        add_field (self, token);
    }
  } else if (line.start < line.end) {
    static constexpr char DELIMITERS[] = { [GW_SYNTAX_COMMAS] = ',',
                                           [GW_SYNTAX_SEMICOLONS] = ';',
                                           [GW_SYNTAX_TABS] = '\t' };

    add_delimited (self, line, DELIMITERS[syntax]);
  }

  self->row.follows_break |= is_row_empty (self);
  end_row (self, line.end);
}

/* A `#` is a wall if it stands in a row, and otherwise begins a comment. */
static bool
begins_comment (const Tokenizer *self, GwStringView rest)
{
  if (*rest.start != '#')
    return (*rest.start == '/' && gw_string_view_has_prefix (rest, "//")) ||
           (*rest.start == '-' && gw_string_view_has_prefix (rest, "--"));
  if (!self->is_in_row || self->table->syntax == GW_SYNTAX_STRINGS)
    return true;

  while (rest.start < rest.end && !gw_is_opening_bracket (*rest.start) &&
         !gw_is_closing_bracket (*rest.start))
    rest.start++;
  return rest.start == rest.end || gw_is_opening_bracket (*rest.start);
}

/* Whether the brackets that have just closed held an index, as in `int maze[5][5] =`. */
static bool
is_index (const Tokenizer *self, GwStringView rest)
{
  return self->n_cells == self->row.first + 1 &&
         (gw_text_syntax_starts_with_assignment (rest) || gw_string_view_has_prefix (rest, "[") ||
          (self->depth == 0 && !gw_string_view_has_prefix (rest, ",")));
}

static void
take_bracket (Tokenizer *self, char bracket, GwStringView rest)
{
  const bool is_opening = gw_is_opening_bracket (bracket);

  self->depth = is_opening ? self->depth + 1 : self->depth - (self->depth > 0);

  /* Tokens before an opening bracket are a name, unless a closing bracket is missing. */
  if (is_opening ? self->n_cells > self->row.first + 1 &&
                     gw_symbol_is_number (self->table->cells[self->row.first])
                 : !is_index (self, rest))
    end_row (self, rest.start);
  begin_row (self, rest.start);

  self->row.follows_break |= is_opening == self->is_in_row;
  self->is_in_row = is_opening;
}

static void
take_string (Tokenizer *self, GwStringView token, GwStringView rest)
{
  GwStringView text = gw_string_view_unquote (token);

  if (gw_text_syntax_starts_with_assignment (rest) || token.end[-1] == '=') {
    self->row.follows_break = true;
  } else if (gw_string_view_is_quoted (token)) {
    if (gw_string_view_get_length (text) >= 2 &&
        gw_string_view_has_prefix ((GwStringView){ text.end - 2, text.end }, "\\n"))
      text.end -= 2;
    begin_row (self, token.start);
    add_characters (self, text);
    end_row (self, token.end);
  }
}

static void
take_field (Tokenizer *self, GwStringView token, GwStringView rest)
{
  const char first = *token.start;

  if (gw_is_opening_bracket (first) || gw_is_closing_bracket (first)) {
    take_bracket (self, first, rest);
  } else if (first == ';') {
    end_row (self, token.start);
  } else if (self->is_in_row && !gw_is_punctuation (first)) {
    if (is_row_empty (self))
      begin_row (self, token.start);
    add_field (self, token);
  }
}

/* Fast path for comma-separated single digits, which dominate large arrays. */
static void
take_digits (Tokenizer *self, GwStringView *line)
{
  const char *c = line->start;

  while (line->end - c > 2 && g_ascii_isdigit (c[0]) && c[1] == ',') {
    add_symbol (self, gw_symbol_from_ascii (*c));
    c += c[2] == ' ' ? 3 : 2;
  }
  line->start = c;
}

static void
split_code_line (Tokenizer *self, GwStringView line)
{
  bool hash_is_wall = false;

  while (line.start < line.end && !self->exceeds_limit) {
    if (self->is_in_comment) {
      self->is_in_comment = !gw_string_view_has_prefix (line, "*/");
      line.start += self->is_in_comment ? 1 : 2;
    } else if (*line.start == '/' && gw_string_view_has_prefix (line, "/*")) {
      self->is_in_comment = true;
      line.start += 2;
    } else if (!(hash_is_wall && *line.start == '#') && begins_comment (self, line)) {
      break;
    } else {
      const GwStringView token = gw_text_syntax_take_token (&line);

      if (self->table->syntax == GW_SYNTAX_STRINGS)
        take_string (self, token, line);
      else
        take_field (self, token, line);
      hash_is_wall = self->is_in_row && (hash_is_wall || *token.start == '#');
      if (self->is_in_row && !is_row_empty (self))
        take_digits (self, &line);
    }
  }

  /* An array with no inner brackets has a row on each line. */
  if (self->depth == 1)
    end_row (self, line.end);
}

/* Whether @row has a dash, a wall or an endpoint, and no unknown symbol. */
static bool
is_dash_row (const GwTokenTable *table, const GwTokenRow *row)
{
  bool has_dash = false;
  bool has_wall_or_endpoint = false;

  for (int32_t i = 0; i < row->length; i++) {
    const GwSymbol symbol = gw_token_table_get_symbol (table, row, i);

    if (symbol == GW_SYMBOL ('-'))
      has_dash = true;
    else if (gw_symbol_get_default_role (symbol) == GW_ROLE_UNKNOWN)
      return false;
    has_wall_or_endpoint |= gw_symbol_is_wall_or_endpoint (symbol);
  }
  return has_dash && has_wall_or_endpoint;
}

static bool
detect_dash_cells (const GwTokenTable *table)
{
  const uint32_t row_count = table->rows->len;

  if (row_count == 0 ||
      memchr (table->text.start, '-', gw_string_view_get_length (table->text)) == nullptr)
    return false;
  for (uint32_t i = 0; i < row_count; i++) {
    const GwTokenRow *row = gw_token_table_get_row (table, i);
    const bool has_grid_width = row_count == 1 || (i > 0 && row[-1].length == row->length) ||
                                (i + 1 < row_count && row[1].length == row->length);

    if (has_grid_width && is_dash_row (table, row))
      return true;
  }
  return false;
}

GwTokenTable *
gw_tokenize_text (GwStringView text, uint32_t first_line, GwTextSyntax syntax, GError **error)
{
  g_autoptr (GwTokenTable) table = g_new (GwTokenTable, 1);
  Tokenizer self = { .table = table, .line = first_line };

  *table = (GwTokenTable){
    .syntax = syntax,
    .text = text,
    .symbols = gw_symbol_table_new (),
    .rows = g_array_new (FALSE, FALSE, sizeof (GwTokenRow)),
    .cells = g_new (GwSymbol, MIN (2 * gw_string_view_get_length (text) + 1, (size_t) MAX_SYMBOLS)),
  };

  for (; text.start < text.end && !self.exceeds_limit; self.line++) {
    if (gw_text_syntax_is_code (syntax))
      split_code_line (&self, gw_string_view_take_line (&text));
    else if (syntax == GW_SYNTAX_MARKDOWN)
      split_markdown_line (&self, gw_string_view_take_line (&text));
    else
      split_plain_line (&self, gw_string_view_take_line (&text));
  }
  end_row (&self, text.end);

  if (self.exceeds_limit) {
    gw_set_grid_too_large_error (error);
    return nullptr;
  }
  table->has_dash_cells = detect_dash_cells (table);
  return g_steal_pointer (&table);
}

void
gw_token_table_free (GwTokenTable *self)
{
  gw_symbol_table_free (self->symbols);
  g_array_unref (self->rows);
  g_free (self->cells);
  g_free (self);
}
