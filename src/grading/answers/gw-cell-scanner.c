#include "grading/answers/gw-cell-scanner.h"

#include "base/gw-error.h"

#include <glib/gi18n.h>
#include <string.h>

#define OPENERS "([{<"
#define CLOSERS ")]}>"
#define MAX_COORDINATE 999999999
#define NO_COORDINATE INT32_MIN /* Stands for a fraction, or a number that is too large. */

#define FIELD_SEPARATORS ",;|" OPENERS CLOSERS

typedef struct {
  uint32_t first_number;
  char closer;
  bool has_list;     /* Brackets inside it hold several numbers, so it is no pair itself. */
  GwParsedCell cell; /* The layout before the opening bracket. */
} Bracket;

/* The current line. */
typedef struct {
  uint32_t first_number;
  uint32_t label; /* Hash of its text so far, without digits, spaces and separators. */
  uint32_t field_count;
  uint32_t character_count; /* Without spaces. */
  bool is_in_field;
  bool has_bracketed_cell;
  bool has_triple; /* Three numbers in one pair of brackets. */
} Line;

/* The consecutive lines so far that each have a field for every column of the grid. */
typedef struct {
  uint32_t line_count;
  uint32_t first_cell;      /* Index into the cells of GW_PAIRING_LINES. */
  uint32_t pair_line_count; /* Lines with two numbers, which are more likely cells. */
} MatrixRun;

typedef struct {
  GwCellLexer lexer;
  GwLabelHint hint; /* Of the latest keyword since the last cell. */
  const GwGrid *grid;
  uint32_t line_number;

  GArray *numbers;  /* Of int32_t: all of them. */
  GArray *brackets; /* Of Bracket: those still open. */
  GwScannedCells result;

  Line line;
  MatrixRun matrix;
  uint32_t bracket_separator;   /* Hash of the text since the last cell of GW_PAIRING_BRACKETS. */
  uint32_t line_separator;      /* Likewise for GW_PAIRING_LINES. */
  uint32_t numeric_line_count;  /* Lines with at least two numbers. */
  bool has_long_line;           /* A line has more than two numbers. */
  uint32_t first_fraction_line; /* The first with NO_COORDINATE. */
  uint32_t triple_number_count; /* Numbers that come three to a line or to a bracket. */
} Scanner;

static inline uint32_t
extend_hash (uint32_t hash, gunichar character)
{
  return hash * 31 + character;
}

/* Records the layout of @character, whose ASCII form is @ascii. A number counts as one digit. */
static inline void
record_character (Scanner *self, gunichar character, char ascii)
{
  const bool is_space = ascii != '\0' ? g_ascii_isspace (ascii) : g_unichar_isspace (character);
  const bool is_separator = ascii != '\0' && strchr (FIELD_SEPARATORS, ascii) != nullptr;

  self->line.field_count += !self->line.is_in_field && !is_space && !is_separator;
  self->line.is_in_field = !is_space && !is_separator;
  self->line.character_count += !is_space;
  if (is_space || g_ascii_isdigit (ascii) || ascii == '-')
    return;

  self->bracket_separator = extend_hash (self->bracket_separator, character);
  self->line_separator = extend_hash (self->line_separator, character);
  if (!is_separator)
    self->line.label = extend_hash (self->line.label, character);
}

static void
read_number (Scanner *self, bool is_negative)
{
  const char *start = self->lexer.at;
  const double value = gw_cell_lexer_read_numeral (&self->lexer);
  int32_t number = NO_COORDINATE;

  record_character (self, '0', '0');
  self->line.character_count += (uint32_t) (self->lexer.at - start) - 1;
  if (value <= MAX_COORDINATE && value == (int32_t) value)
    number = (int32_t) (is_negative ? -value : value);
  else if (self->first_fraction_line == 0)
    self->first_fraction_line = self->line_number;
  g_array_append_val (self->numbers, number);
}

/* The digits in a type's name, as in np.int64(3) or Vec2(1, 2), are no number. Those in
 * r1c2 are, and @word_end remembers that so that a word is looked at once. */
static void
skip_type_name (Scanner *self, const char **word_end)
{
  for (*word_end = self->lexer.at; *word_end < self->lexer.end && g_ascii_isalnum (**word_end);)
    (*word_end)++;
  if (gw_cell_lexer_peek (&self->lexer, *word_end) != '(')
    return;
  for (; self->lexer.at < *word_end; self->lexer.at++)
    record_character (self, (gunichar) *self->lexer.at, *self->lexer.at);
}

static Bracket *
get_innermost (const Scanner *self)
{
  const guint depth = self->brackets->len;

  return depth > 0 ? &g_array_index (self->brackets, Bracket, depth - 1) : nullptr;
}

static void
close_bracket (Scanner *self)
{
  const Bracket bracket = *get_innermost (self);
  const uint32_t number_count = self->numbers->len - bracket.first_number;

  if (number_count == 1 && bracket.closer == ']' && gw_cell_lexer_is_at_subscript (&self->lexer)) {
    self->lexer.at++;
    return;
  }

  g_array_set_size (self->brackets, self->brackets->len - 1);
  if (number_count >= 2 && get_innermost (self) != nullptr)
    get_innermost (self)->has_list = true;
  if (number_count == 3 && !bracket.has_list) {
    self->triple_number_count += 3;
    self->line.has_triple = true;
  }
  if (number_count == 2 && !bracket.has_list) {
    const int32_t *numbers = &g_array_index (self->numbers, int32_t, bracket.first_number);
    GwParsedCell cell = bracket.cell;

    /* Python prints a set of tuples in braces, in no meaningful order. */
    cell.is_ambiguous = bracket.closer == ')' && get_innermost (self) != nullptr &&
                        get_innermost (self)->closer == '}';
    cell.first = numbers[0];
    cell.second = numbers[1];
    if (cell.first != NO_COORDINATE && cell.second != NO_COORDINATE) {
      g_array_append_val (self->result.cells[GW_PAIRING_BRACKETS], cell);
      self->line.has_bracketed_cell = true;
      self->bracket_separator = 0;
      self->hint = GW_LABEL_HINT_NONE;
    }
  }
}

static void
open_bracket (Scanner *self, char closer)
{
  const GArray *cells = self->result.cells[GW_PAIRING_BRACKETS];
  const Bracket bracket = {
    .first_number = self->numbers->len,
    .closer = closer,
    .cell.label = self->line.has_bracketed_cell
                    ? g_array_index (cells, GwParsedCell, cells->len - 1).label
                    : self->line.label,
    .cell.separator = self->bracket_separator,
    .cell.hint = self->hint,
    .cell.is_in_list = self->brackets->len > 0,
    .cell.starts_line = !self->line.has_bracketed_cell,
  };

  g_array_append_val (self->brackets, bracket);
}

/* Appends the numbers from index @first on to @cells in pairs, with the layout of @cell, if their
 * count is even and all are integers. */
static void
append_pairs (const Scanner *self, uint32_t first, GwParsedCell cell, GArray *cells)
{
  const int32_t *numbers = (const int32_t *) self->numbers->data;

  if ((self->numbers->len - first) % 2 != 0)
    return;
  for (uint32_t i = first; i < self->numbers->len; i++) {
    if (numbers[i] == NO_COORDINATE)
      return;
  }
  for (uint32_t i = first; i < self->numbers->len; i += 2) {
    cell.first = numbers[i];
    cell.second = numbers[i + 1];
    g_array_append_val (cells, cell);
    cell.starts_line = false;
    cell.separator = 0;
  }
}

/* Removes the cells of a run of lines that has the shape of the grid, such as a distance matrix or
 * an echo of the input. */
static void
end_matrix_run (Scanner *self)
{
  GArray *cells = self->result.cells[GW_PAIRING_LINES];

  if (self->matrix.line_count >= (uint32_t) self->grid->row_count &&
      2 * self->matrix.pair_line_count < self->matrix.line_count)
    g_array_set_size (cells, self->matrix.first_cell);
  self->matrix = (MatrixRun){ .first_cell = cells->len };
}

static void
end_line (Scanner *self)
{
  const Line line = self->line;
  const uint32_t number_count = self->numbers->len - line.first_number;
  const uint32_t column_count = (uint32_t) self->grid->column_count;
  const bool is_matrix_row =
    !line.has_bracketed_cell && (line.field_count == column_count ||
                                 (line.field_count == 1 && line.character_count == column_count));
  GArray *cells = self->result.cells[GW_PAIRING_LINES];
  const guint old_length = cells->len;
  const GwParsedCell layout = {
    .label = number_count == 2 ? line.label : 0,
    .separator = self->line_separator,
    .hint = self->hint,
    .starts_line = true,
    .is_ambiguous =
      number_count > 2 && (number_count <= column_count + 1 ||
                           number_count == column_count * (uint32_t) self->grid->row_count),
  };

  /* A list of pairs that directly follows a matrix is not part of it. */
  if (!is_matrix_row || self->matrix.line_count == (uint32_t) self->grid->row_count)
    end_matrix_run (self);
  if (!line.has_bracketed_cell && !line.has_triple)
    append_pairs (self, line.first_number, layout, cells);
  if (is_matrix_row) {
    self->matrix.line_count++;
    self->matrix.pair_line_count += number_count == 2;
  } else {
    self->matrix.first_cell = cells->len;
  }

  self->line_separator =
    number_count > 0 && cells->len != old_length ? 0 : extend_hash (self->line_separator, '\n');
  self->triple_number_count += number_count == 3 ? 3 : 0;
  if (number_count > 0)
    self->hint = GW_LABEL_HINT_NONE;
  self->has_long_line |= number_count > 2;
  self->numeric_line_count += number_count >= 2;
  self->line = (Line){ .first_number = self->numbers->len };
  self->line_number++;
}

static void
read_punctuation (Scanner *self, char c)
{
  const char *opener = c != '\0' ? strchr (OPENERS, c) : nullptr;

  if (opener != nullptr &&
      (c != '<' || g_ascii_isdigit (gw_cell_lexer_peek (&self->lexer, self->lexer.at)))) {
    open_bracket (self, CLOSERS[opener - OPENERS]);
  } else if (get_innermost (self) != nullptr && c == get_innermost (self)->closer) {
    close_bracket (self);
  } else if (c == '\n' ||
             (c == '\r' && gw_cell_lexer_peek (&self->lexer, self->lexer.at) != '\n')) {
    end_line (self);
  }
}

static void
scan_text (Scanner *self)
{
  const char *word_end = self->lexer.at;
  char before_last = '\0';
  char last = '\0';

  while (self->lexer.at < self->lexer.end) {
    const bool begins_word = self->lexer.at >= word_end && g_ascii_isalpha (*self->lexer.at);

    if (begins_word || (guchar) *self->lexer.at >= 0x80) {
      const GwLabelHint hint = gw_cell_lexer_match_keyword (&self->lexer);

      self->hint = hint != GW_LABEL_HINT_NONE ? hint : self->hint;
    }
    if (begins_word)
      skip_type_name (self, &word_end);

    const char c = gw_cell_lexer_peek (&self->lexer, self->lexer.at);

    if (g_ascii_isdigit (c)) {
      /* In 1-2 and 1--2 the dashes only separate. */
      read_number (self, last == '-' && !g_ascii_isalnum (before_last) && before_last != '-');
    } else {
      record_character (self, c != '\0' ? (gunichar) c : g_utf8_get_char (self->lexer.at), c);
      self->lexer.at = g_utf8_next_char (self->lexer.at);
      read_punctuation (self, c);
    }
    before_last = last;
    last = c;
  }
  end_line (self);
  end_matrix_run (self);
}

/* Fails unless all numbers can be taken in pairs. */
static bool
check_number_format (const Scanner *self, GError **error)
{
  const uint32_t number_count = self->numbers->len;

  if (number_count == 0)
    return gw_set_error (error, GW_ERROR_INVALID,
                         _ ("It has no answer. Print the cells, as in (2, 3), or the directions, "
                            "the length, or -1 for no path."));
  if (self->first_fraction_line > 0)
    return gw_set_error (
      error, GW_ERROR_INVALID,
      _ ("Line %u has a number that cannot be a row or a column. Print each cell "
         "in brackets, such as (2, 3)."),
      self->first_fraction_line);
  if (self->triple_number_count > number_count / 2)
    return gw_set_error (error, GW_ERROR_AMBIGUOUS,
                         _ ("Its numbers come in threes, and any two could be the cell. Print each "
                            "cell in brackets of its own, such as (2, 3)."));
  if (number_count % 2 != 0)
    return gw_set_error (
      error, GW_ERROR_AMBIGUOUS,
      _ ("It has an odd count of numbers, %u, so they do not pair up. Print each "
         "cell in brackets, such as (2, 3)."),
      number_count);
  return true;
}

/* Adds the readings that need the whole text: a single line of numbers cannot be a row of a
 * matrix, a matrix's row may have only two numbers, and a pair may span two lines. */
static void
finish_pairing (Scanner *self)
{
  GArray *line_cells = self->result.cells[GW_PAIRING_LINES];
  const uint32_t cell_count = (uint32_t) (self->grid->row_count * self->grid->column_count);
  const bool is_single_list = self->numeric_line_count == 1 && line_cells->len * 2 != cell_count;
  const bool may_be_ragged_matrix =
    self->has_long_line && self->numeric_line_count <= (uint32_t) self->grid->row_count;

  for (guint i = 0; i < line_cells->len; i++) {
    GwParsedCell *cell = &g_array_index (line_cells, GwParsedCell, i);
    const bool is_alone = cell->starts_line && (i + 1 == line_cells->len || cell[1].starts_line);

    cell->is_ambiguous =
      !is_single_list && (cell->is_ambiguous || (is_alone && may_be_ragged_matrix));
  }
  if (self->result.cells[GW_PAIRING_BRACKETS]->len == 0 &&
      line_cells->len * 2 < self->numbers->len && check_number_format (self, nullptr))
    append_pairs (self, 0, (GwParsedCell){ .is_ambiguous = true },
                  self->result.cells[GW_PAIRING_ALL]);
  if (self->result.cells[GW_PAIRING_BRACKETS]->len == 0 &&
      line_cells->len <= self->numbers->len / 4)
    check_number_format (self, &self->result.format_error);
}

GwScannedCells
gw_scan_cells (GBytes *text, const GwGrid *grid)
{
  g_autoptr (GArray) numbers = g_array_new (FALSE, FALSE, sizeof (int32_t));
  g_autoptr (GArray) brackets = g_array_new (FALSE, FALSE, sizeof (Bracket));
  g_autoptr (GString) numeral = g_string_new (nullptr);
  const size_t size = g_bytes_get_size (text);
  Scanner scanner = { .grid = grid,
                      .line_number = 1,
                      .lexer.numeral = numeral,
                      .numbers = numbers,
                      .brackets = brackets };

  for (uint32_t i = 0; i < GW_PAIRING_COUNT; i++)
    scanner.result.cells[i] = g_array_new (FALSE, FALSE, sizeof (GwParsedCell));
  scanner.lexer.at = size > 0 ? g_bytes_get_data (text, nullptr) : "";
  scanner.lexer.end = scanner.lexer.at + size;
  scan_text (&scanner);
  finish_pairing (&scanner);
  return scanner.result;
}

void
gw_scanned_cells_clear (GwScannedCells *self)
{
  for (uint32_t i = 0; i < GW_PAIRING_COUNT; i++)
    g_clear_pointer (&self->cells[i], g_array_unref);
  g_clear_error (&self->format_error);
}
