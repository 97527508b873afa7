#include "grading/answers/gw-answer-matrix.h"

#include <string.h>

static constexpr size_t MAX_CHARACTER_SIZE = 4; /* In UTF-8. */
static constexpr gunichar BOX_VERTICAL = 0x2502;
static constexpr int32_t MAX_LOG_FIELD_COUNT = 8;

/* A word that is not the marker of a wall or of an unreached cell, as in a log. */
static const char WORD[] =
  "\\b(up|(?!none|null|wall|infinity|undefined|unreach|false)[a-z]{4,})\\b";

typedef enum {
  SEPARATED_FIELDS,
  INDEXED_FIELDS, /* Separated, after the index of the row. */
  CHARACTER_FIELDS,
  LAYOUT_COUNT
} FieldLayout;

static bool
is_border (const char *at)
{
  return *at == '|' || ((uint8_t) *at >= 0x80 && g_utf8_get_char (at) == BOX_VERTICAL);
}

static bool
is_separator (const char *at)
{
  return (*at != '\0' && strchr (" \t,;[]{}'\"", *at) != nullptr) || is_border (at);
}

/* Stores the separated fields of @row in @fields, and returns whether there are exactly
 * @field_count. A line with a label or a word has none. */
static bool
split_row (GwStringView row, GwStringView *fields, int32_t field_count)
{
  int32_t count = 0;

  for (const char *at = row.start; at < row.end;) {
    const char *start = at;

    if (is_separator (at)) {
      at = g_utf8_next_char (at);
      continue;
    }
    while (at < row.end && !is_separator (at))
      at = g_utf8_next_char (at);
    if (count == field_count || at[-1] == ':')
      return false;
    /* NumPy prints the float 3 as "3.". */
    fields[count++] =
      (GwStringView){ start, at - (at - start > 1 && at[-1] == '.' && g_ascii_isdigit (at[-2])) };
  }
  return count == field_count &&
         (field_count > MAX_LOG_FIELD_COUNT || !gw_string_view_matches (row, WORD));
}

/* The same for fields that are single characters. A line with a word or a cell has none. */
static bool
split_characters (GwStringView row, GwStringView *fields, int32_t field_count)
{
  const size_t length = gw_string_view_get_length (row);
  int32_t count = 0;

  if (length < (size_t) field_count || length > (size_t) (field_count + 2) * MAX_CHARACTER_SIZE)
    return false;
  if (g_utf8_strlen (row.start, (gssize) length) >= field_count + 2 && is_border (row.start) &&
      is_border (g_utf8_prev_char (row.end)))
    row = (GwStringView){ g_utf8_next_char (row.start), g_utf8_prev_char (row.end) };

  for (const char *at = row.start; at < row.end; at = g_utf8_next_char (at)) {
    if (count == field_count)
      return false;
    fields[count++] = (GwStringView){ at, g_utf8_next_char (at) };
  }
  return count == field_count &&
         !gw_string_view_matches (row, "\\d[ ,;]+-?\\d|(?-i)([a-z])(?!\\1)([a-z])(?!\\1|\\2)[a-z]");
}

/* Removes a label such as "2 |" or "Row 2:" from @row, and returns whether its number is @index,
 * counted from 0 or 1. */
static bool
take_index (GwStringView *row, int32_t index)
{
  int64_t number = 0;

  *row = gw_string_view_trim (*row);
  if (gw_string_view_get_length (*row) > 4 && g_ascii_strncasecmp (row->start, "row ", 4) == 0)
    row->start += 4;
  if (row->start == row->end || !g_ascii_isdigit (*row->start))
    return false;
  while (row->start < row->end && g_ascii_isdigit (*row->start) && number <= index)
    number = 10 * number + (*row->start++ - '0');
  row->start += row->start < row->end && *row->start == ':';
  return (number == index || number == index + 1) && row->start < row->end &&
         is_separator (row->start);
}

/* Returns @line without what surrounds a matrix in brackets, as in "array([[" and "]])". */
static GwStringView
unwrap_row (GwStringView line)
{
  const char *opening = g_strstr_len (line.start, (gssize) gw_string_view_get_length (line), "[[");
  const char *closing = g_strstr_len (line.start, (gssize) gw_string_view_get_length (line), "]]");

  return (GwStringView){ opening != nullptr && closing == nullptr ? opening : line.start,
                         closing != nullptr && opening == nullptr ? closing : line.end };
}

/* Whether @line is a horizontal rule of a table. */
static bool
is_rule (GwStringView line)
{
  return line.start < line.end && (*line.start == '+' || g_utf8_get_char (line.start) == U'├') &&
         gw_string_view_matches (line, "^[+├]([-=─]+[+┼┤])+$");
}

/* Reads a line such as "dist = [[0, 1], [1, 2]]" into @fields, and returns whether it fits @grid.
 */
static bool
read_nested_lists (GwStringView line, const GwGrid *grid, GwStringView *fields)
{
  const char *row_start = nullptr;
  int32_t row = 0;

  for (const char *at = line.start; at < line.end; at++) {
    if (*at == '[' || *at == '{') {
      row_start = at;
    } else if ((*at == ']' || *at == '}') && row_start != nullptr) {
      if (row == grid->row_count ||
          !split_row ((GwStringView){ row_start, at },
                      fields + (ptrdiff_t) row * grid->column_count, grid->column_count))
        return false;
      row++;
      row_start = nullptr;
    }
  }
  return row == grid->row_count;
}

/* Reads the lines of @text that end with @last_line into @fields. Returns how many lines the rows
 * occupy, or 0 if they do not fit the grid. */
static uint32_t
read_lines (const GwAnswerText *text, uint32_t last_line, FieldLayout layout, GwStringView *fields)
{
  const int32_t column_count = text->problem->grid->column_count;
  uint32_t line_count = 0;

  for (int32_t row = text->problem->grid->row_count - 1; row >= 0; row--) {
    GwStringView *row_fields = fields + (ptrdiff_t) row * column_count;

    line_count += layout != CHARACTER_FIELDS && line_count > 0 && line_count <= last_line &&
                  is_rule (text->lines[last_line - line_count].text);
    if (line_count > last_line)
      return 0;

    GwStringView line = text->lines[last_line - line_count++].text;

    if ((layout != CHARACTER_FIELDS && is_rule (line)) ||
        (layout == INDEXED_FIELDS && !take_index (&line, row)) ||
        !(layout == CHARACTER_FIELDS ? split_characters (line, row_fields, column_count)
                                     : split_row (unwrap_row (line), row_fields, column_count)))
      return 0;
  }
  return line_count;
}

/* Whether @line has the numbers of rows and columns of @grid, or the indices of its columns. */
static bool
is_header (GwStringView line, const GwGrid *grid)
{
  g_autofree char *size = g_strdup_printf ("%d %d", grid->row_count, grid->column_count);
  g_autofree GwStringView *fields = g_new (GwStringView, grid->column_count);
  double origin = 0;
  double number;

  if (gw_string_view_is_word (gw_string_view_trim (line), size))
    return true;
  if (!split_row (line, fields, grid->column_count) ||
      !gw_string_view_read_number (fields[0], &origin) || (origin != 0 && origin != 1))
    return false;
  for (int32_t i = 1; i < grid->column_count; i++) {
    if (!gw_string_view_read_number (fields[i], &number) || number != origin + i)
      return false;
  }
  return grid->column_count > 2 || *line.start == ' ' || *line.start == '\t';
}

/* Whether @text has a line at @index with a separated field for each column. */
static bool
is_row (const GwAnswerText *text, uint32_t index)
{
  const int32_t column_count = text->problem->grid->column_count;
  g_autofree GwStringView *fields = g_new (GwStringView, column_count);

  return index < text->line_count && split_row (text->lines[index].text, fields, column_count) &&
         gw_string_view_matches (text->lines[index].text, "\\d\\D+\\d");
}

GwAnswerMatrix
gw_answer_matrix_find_last (const GwAnswerText *text, uint32_t end)
{
  const GwGrid *grid = text->problem->grid;
  const size_t cell_count = (size_t) grid->row_count * (size_t) grid->column_count;
  GwAnswerMatrix self = { .column_count = grid->column_count };

  if (g_bytes_get_size (text->bytes) < cell_count)
    return self;

  self.fields = g_new (GwStringView, cell_count);
  for (uint32_t line = end; line-- > 0;) {
    for (FieldLayout layout = 0; layout < LAYOUT_COUNT && self.line_count == 0; layout++)
      self.line_count = read_lines (text, line, layout, self.fields);
    if (self.line_count == 0)
      self.line_count = read_nested_lists (text->lines[line].text, grid, self.fields);
    if (self.line_count == 0)
      continue;
    self.first_line = line + 1 - self.line_count;
    self.has_header =
      self.first_line > 0 && is_header (text->lines[self.first_line - 1].text, grid);
    self.is_isolated =
      (self.has_header || !is_row (text, self.first_line - 1)) && !is_row (text, line + 1);
    return self;
  }
  gw_answer_matrix_clear (&self);
  return self;
}

void
gw_answer_matrix_clear (GwAnswerMatrix *self)
{
  g_clear_pointer (&self->fields, g_free);
}
