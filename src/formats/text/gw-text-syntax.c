#include "formats/text/gw-text-syntax.h"

#include <string.h>

constexpr int N_SYNTAXES = GW_SYNTAX_BRACKETS + 1;
constexpr int SAMPLE_SIZE = 1 << 18;
constexpr int SCORE_PER_CELL = 16; /* A line of words scores 1. */
constexpr int MAX_DIGITS = 5;      /* A longer run of digits is a row of a drawing. */

typedef enum {
  TOKEN_CELL,     /* One character, or a number. */
  TOKEN_CELL_RUN, /* Several cells of a drawing, such as "#..#". */
  TOKEN_BITS,     /* Such as "110" in quotes: a row of cells, or one cost. */
  TOKEN_WORD,
} TokenKind;

/* What one line holds outside brackets and strings. */
typedef struct {
  size_t n_tokens;
  size_t n_characters;
  size_t n_separators[N_SYNTAXES];
  bool has_cell_run;
  bool has_word;
  bool has_floor; /* A cell that is neither a wall nor an endpoint. */
} LineStatistics;

typedef struct {
  GwSymbolTable *symbols;
  size_t scores[N_SYNTAXES];
  size_t depth;
  bool has_cell_run;
  bool has_spaced_floor;
  size_t bit_score;
  bool has_quoted_start; /* A quoted start symbol implies one cell per string. */
} Detector;

GwStringView
gw_text_syntax_take_token (GwStringView *line)
{
  const char first = *line->start;
  GwStringView token = { line->start, line->start + 1 };
  const char *quote = nullptr;

  if (first == '"' || first == '\'')
    quote = memchr (token.end, first, (size_t) (line->end - token.end));

  if (quote != nullptr) {
    token.end = quote + 1;
  } else if (!gw_is_punctuation (first)) {
    while (token.end < line->end && !gw_is_punctuation (*token.end) && *token.end != '"')
      token.end++;
  }
  line->start = token.end;
  return token;
}

bool
gw_text_syntax_starts_with_assignment (GwStringView rest)
{
  while (rest.start < rest.end && *rest.start == ' ')
    rest.start++;
  return rest.start < rest.end && (*rest.start == ':' || *rest.start == '=');
}

bool
gw_text_syntax_is_markdown_rule (GwStringView line)
{
  line = gw_string_view_trim (line);
  for (const char *c = line.start; c < line.end; c++) {
    if (strchr ("|-: ", *c) == nullptr)
      return false;
  }
  return memchr (line.start, '-', gw_string_view_get_length (line)) != nullptr &&
         *line.start == '|';
}

/* A maze may be drawn with bars and dashes too, but not with the same bars in every line. */
static bool
is_markdown_table (GwStringView text)
{
  size_t n_lines = 0;
  size_t width = 0;

  while (text.start < text.end) {
    const GwStringView line = gw_string_view_trim (gw_string_view_take_line (&text));
    size_t n_bars = 0;

    if (line.start == line.end || *line.start != '|')
      continue;
    for (const char *c = line.start; c < line.end; c++)
      n_bars += *c == '|';
    if (++n_lines == 1)
      width = n_bars;
    /* The last line may be truncated by SAMPLE_SIZE. */
    if (gw_text_syntax_is_markdown_rule (line) != (n_lines == 2) ||
        (n_bars != width && text.start < text.end))
      return false;
  }
  return n_lines > 2 && width > 2;
}

/* Mazes are also drawn as "+--+" or "┌──┐". */
static bool
is_line_drawing_character (gunichar character)
{
  return character == '+' || character == '|' || (character >= U'─' && character <= U'╿');
}

static TokenKind
classify_token (GwSymbolTable *symbols, GwStringView text, bool is_quoted)
{
  const size_t length = gw_string_view_get_length (text);
  const gunichar first = g_utf8_get_char (text.start);
  bool is_default = true;
  bool is_uniform = g_unichar_isalpha (first) || first > 127;
  bool is_size = false;
  bool has_dash = false;
  bool has_wall_or_endpoint = false;
  size_t n_digits = 0;
  size_t n_bits = 0;
  double number;

  if (length == 0 || g_utf8_next_char (text.start) == text.end ||
      gw_string_view_read_thousands (text, true) > 0)
    return TOKEN_CELL;

  for (const char *c = text.start; c < text.end; c = g_utf8_next_char (c)) {
    const GwSymbol symbol =
      gw_symbol_table_intern (symbols, (GwStringView){ c, g_utf8_next_char (c) });

    is_default &= gw_symbol_get_default_role (symbol) != GW_ROLE_UNKNOWN || *c == '-' ||
                  is_line_drawing_character (g_utf8_get_char (c));
    has_dash |= *c == '-';
    has_wall_or_endpoint |= gw_symbol_is_wall_or_endpoint (symbol);
    is_uniform &= g_utf8_get_char (c) == first;
    is_size |= *c == 'x' && c > text.start && c + 1 < text.end;
    n_digits += gw_symbol_is_number (symbol);
    n_bits += symbol <= 1;
  }

  if (n_digits == length && length > MAX_DIGITS)
    return TOKEN_CELL_RUN;
  if (is_quoted && n_bits == length && length > 2)
    return TOKEN_BITS;
  if (gw_string_view_read_number (text, &number) &&
      (!is_quoted || n_digits == length || *text.start == '-'))
    return TOKEN_CELL;
  if (is_size && n_digits == length - 1)
    return TOKEN_WORD;
  /* Dashes alone underline a title, and dashes between digits are a date. */
  if (has_dash && !has_wall_or_endpoint && first != '+')
    return TOKEN_WORD;
  return is_default || is_uniform ? TOKEN_CELL_RUN : TOKEN_WORD;
}

static void
count_punctuation (Detector *detector, LineStatistics *line, char character)
{
  if (gw_is_opening_bracket (character))
    detector->depth++;
  else if (gw_is_closing_bracket (character))
    detector->depth -= detector->depth > 0;
  else if (detector->depth == 0 && character == ',')
    line->n_separators[GW_SYNTAX_COMMAS]++;
  else if (detector->depth == 0 && character != ' ')
    line->n_separators[character == ';' ? GW_SYNTAX_SEMICOLONS : GW_SYNTAX_TABS]++;
}

static void
count_token (Detector *detector, LineStatistics *line, GwStringView token)
{
  const bool is_quoted = gw_string_view_is_quoted (token);
  const GwStringView text = gw_string_view_unquote (token);
  const TokenKind kind = classify_token (detector->symbols, text, is_quoted);
  const GwSymbol symbol = gw_symbol_table_intern (detector->symbols, text);

  detector->has_quoted_start |=
    is_quoted && detector->depth > 1 && gw_symbol_get_default_role (symbol) == GW_ROLE_START;
  if (kind == TOKEN_BITS) {
    detector->bit_score += SCORE_PER_CELL * gw_string_view_get_length (text);
  } else if (is_quoted && kind == TOKEN_CELL_RUN) {
    detector->scores[GW_SYNTAX_STRINGS] += SCORE_PER_CELL * gw_string_view_get_length (text);
  } else if (detector->depth > 0) {
    detector->scores[is_quoted && kind == TOKEN_WORD ? GW_SYNTAX_STRINGS : GW_SYNTAX_BRACKETS] +=
      kind == TOKEN_CELL ? SCORE_PER_CELL : 1;
  } else {
    line->n_tokens++;
    line->n_characters += gw_string_view_get_length (text);
    line->has_cell_run |= kind == TOKEN_CELL_RUN;
    line->has_word |= kind == TOKEN_WORD;
    line->has_floor |= !gw_symbol_is_wall_or_endpoint (symbol);
  }
}

static void
count_line (Detector *detector, GwStringView text)
{
  GwTextSyntax syntax = GW_SYNTAX_SPACES;
  LineStatistics line = {};

  while (text.start < text.end) {
    const GwStringView token = gw_text_syntax_take_token (&text);

    if (gw_is_punctuation (*token.start))
      count_punctuation (detector, &line, *token.start);
    else if (gw_text_syntax_starts_with_assignment (text))
      line.has_word = true;
    else
      count_token (detector, &line, token);
  }

  for (GwTextSyntax candidate = GW_SYNTAX_TABS; candidate <= GW_SYNTAX_COMMAS; candidate++) {
    if (line.n_separators[candidate] > line.n_separators[syntax] &&
        2 * line.n_separators[candidate] >= line.n_tokens)
      syntax = candidate;
  }
  if ((line.n_tokens == 1 && line.n_separators[syntax] < 2) ||
      (line.has_cell_run && !line.has_word))
    syntax = GW_SYNTAX_DRAWING;

  if (line.has_word) {
    detector->scores[syntax]++;
    return;
  }
  detector->scores[syntax] +=
    SCORE_PER_CELL * (syntax == GW_SYNTAX_DRAWING ? line.n_characters : line.n_tokens);
  detector->has_cell_run |= line.has_cell_run;
  detector->has_spaced_floor |= syntax == GW_SYNTAX_SPACES && line.has_floor;
}

GwTextSyntax
gw_text_syntax_detect (GwStringView text)
{
  g_autoptr (GwSymbolTable) symbols = gw_symbol_table_new ();
  Detector detector = { .symbols = symbols };
  GwTextSyntax best = GW_SYNTAX_DRAWING;

  if (gw_string_view_get_length (text) > SAMPLE_SIZE)
    text.end = g_utf8_prev_char (text.start + SAMPLE_SIZE);
  if (is_markdown_table (text))
    return GW_SYNTAX_MARKDOWN;
  while (text.start < text.end)
    count_line (&detector, gw_string_view_trim (gw_string_view_take_line (&text)));

  detector.scores[detector.has_quoted_start ? GW_SYNTAX_BRACKETS : GW_SYNTAX_STRINGS] +=
    detector.bit_score;

  /* Spaces are floor if any cells are adjacent, or if there is no other floor symbol. */
  if (detector.has_cell_run || !detector.has_spaced_floor) {
    detector.scores[GW_SYNTAX_DRAWING] += detector.scores[GW_SYNTAX_SPACES];
    detector.scores[GW_SYNTAX_SPACES] = 0;
  }

  for (GwTextSyntax candidate = GW_SYNTAX_SPACES; candidate <= GW_SYNTAX_BRACKETS; candidate++) {
    if (detector.scores[candidate] > detector.scores[best])
      best = candidate;
  }
  return best;
}
