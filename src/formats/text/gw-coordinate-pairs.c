#include "formats/text/gw-coordinate-pairs.h"

#include <string.h>

/* Non-space characters between the numbers of `"row": 2, "col": 3`. */
constexpr int MAX_GAP_LENGTH = 32;
constexpr int MAX_NUMBER = GW_GRID_MAX_SIDE + 1;

typedef struct {
  int32_t value; /* Clamped to MAX_NUMBER, which is in no grid. */
  uint32_t line;
  bool continues_list;   /* Only punctuation on the same line follows the previous number. */
  bool is_near_previous; /* Within MAX_GAP_LENGTH, in the same sentence. */
  GwStringView label;    /* The text since the previous number. */
} Number;

typedef struct {
  const GwGridRegion *region;
  GArray *pairs;
  GArray *numbers; /* Of Number, for the current span. */
  bool has_legend;
} Scanner;

static bool
is_identifier_character (char c)
{
  return g_ascii_isalnum (c) || c == '_';
}

/* Whether the digits at @digits end an identifier, as in `x1`. The `x` of `3x4` is a separator. */
static bool
is_identifier_suffix (GwStringView text, const char *digits)
{
  if (digits == text.start || !is_identifier_character (digits[-1]))
    return false;
  return digits[-1] != 'x' || digits - 1 == text.start || !g_ascii_isdigit (digits[-2]);
}

static bool
has_minus_sign (GwStringView text, const char *digits)
{
  return digits > text.start && digits[-1] == '-' &&
         (digits - 1 == text.start || !g_ascii_isdigit (digits[-2]));
}

/* Parses the digits at @cursor and advances it. A zero-padded or fractional number, as in a date or
 * a version, is MAX_NUMBER. */
static int32_t
parse_number (GwStringView text, const char **cursor)
{
  const char *digits = *cursor;
  const char *c = digits;
  int32_t value = 0;

  for (; c < text.end && g_ascii_isdigit (*c); c++)
    value = MIN (value * 10 + (*c - '0'), MAX_NUMBER);
  if (*digits == '0' && c - digits > 1)
    value = MAX_NUMBER;
  while (text.end - c > 1 && *c == '.' && g_ascii_isdigit (c[1])) {
    for (c++; c < text.end && g_ascii_isdigit (*c); c++)
      value = *c == '0' ? value : MAX_NUMBER;
  }
  *cursor = c;
  return has_minus_sign (text, digits) ? -value : value;
}

static bool
is_sentence_end (GwStringView text, const char *c)
{
  return (text.end - c > 1 && *c == '.' && g_ascii_isspace (c[1])) ||
         gw_string_view_has_prefix ((GwStringView){ c, text.end }, "。");
}

static void
collect_numbers (GwStringView text, uint32_t line, GArray *numbers)
{
  const char *label_start = text.start;
  size_t gap_length = 0;
  bool continues_list = false;

  g_array_set_size (numbers, 0);
  for (const char *c = text.start; c < text.end;) {
    if (g_ascii_isdigit (*c) && !is_identifier_suffix (text, c)) {
      const GwStringView label = { label_start, c };
      const Number number = { parse_number (text, &c), line, continues_list,
                              gap_length <= MAX_GAP_LENGTH, label };

      g_array_append_val (numbers, number);
      label_start = c;
      gap_length = 0;
      continues_list = true;
      continue;
    }
    line += *c == '\n' || (*c == '\r' && (c + 1 == text.end || c[1] != '\n'));
    gap_length += !g_ascii_isspace (*c) && ((guchar) *c & 0xc0U) != 0x80;
    gap_length += is_sentence_end (text, c) ? MAX_GAP_LENGTH : 0;
    continues_list &= gw_is_punctuation (*c) || *c == '-';
    c++;
  }
}

static bool
is_in_bounds (const GwGridRegion *region, int32_t first, int32_t second)
{
  for (GwCoordinateSystem candidate = GW_COORDINATES_RC0; candidate <= GW_COORDINATES_XY1;
       candidate++) {
    const GwCell cell = gw_coordinate_system_read (candidate, first, second);

    if (cell.row >= 0 && cell.row < region->row_count && cell.column >= 0 &&
        cell.column < region->column_count)
      return true;
  }
  return false;
}

/* Whether @word occurs in @text, ignoring ASCII case, and does not follow an ASCII letter. */
static bool
contains_word (GwStringView text, const char *word)
{
  const size_t length = strlen (word);

  for (const char *c = text.start; (size_t) (text.end - c) >= length; c++) {
    if (g_ascii_strncasecmp (c, word, length) == 0 && (c == text.start || !g_ascii_isalpha (c[-1])))
      return true;
  }
  return false;
}

static bool
is_goal_label (GwStringView label)
{
  static const char *const goal_words[] = { "goal", "end",    "target", "dest",
                                            "exit", "finish", "终点" };

  if (gw_string_view_get_length (label) > MAX_GAP_LENGTH)
    label.start = label.end - MAX_GAP_LENGTH;
  for (size_t i = 0; i < G_N_ELEMENTS (goal_words); i++) {
    if (contains_word (label, goal_words[i]))
      return !contains_word (label, "start") && !contains_word (label, "起点");
  }
  return false;
}

/* Returns whether the two numbers at @numbers were consumed as a pair. */
static bool
add_pair (Scanner *self, const Number *numbers, bool is_tuple)
{
  const GwCoordinatePair pair = { numbers[0].value, numbers[1].value, numbers[0].line, is_tuple,
                                  is_goal_label (numbers[0].label) };

  if (!is_in_bounds (self->region, pair.first, pair.second))
    return false;

  /* The first 0 and 1 separated by words are a legend, as in "0 is floor, 1 is a wall". */
  if (!is_tuple && !self->has_legend && pair.first + pair.second == 1)
    self->has_legend = true;
  else
    g_array_append_val (self->pairs, pair);
  return true;
}

static guint
get_list_length (const GArray *numbers, guint first)
{
  guint end = first + 1;

  while (end < numbers->len && g_array_index (numbers, Number, end).continues_list)
    end++;
  return end - first;
}

/* A list with a negative number holds offsets, such as the four directions of a move. */
static void
add_list_pairs (Scanner *self, const Number *list, guint length)
{
  for (guint i = 0; i < length; i++) {
    if (list[i].value < 0)
      return;
  }
  for (guint i = 0; i + 1 < length;)
    i += add_pair (self, &list[i], true) ? 2 : 1;
}

static void
scan_span (Scanner *self, GwStringView text, uint32_t line)
{
  bool has_unpaired_number = false;

  collect_numbers (text, line, self->numbers);
  for (guint i = 0, length; i < self->numbers->len; i += length) {
    const Number *list = &g_array_index (self->numbers, Number, i);

    length = get_list_length (self->numbers, i);
    if (length > 1)
      add_list_pairs (self, list, length);
    has_unpaired_number = length == 1 && !(has_unpaired_number && list->is_near_previous &&
                                           add_pair (self, list - 1, false));
  }
}

static uint32_t
count_line_breaks (GwStringView text)
{
  uint32_t count = 0;

  while (text.start < text.end)
    count += gw_string_view_take_line (&text).end < text.end;
  return count;
}

GArray *
gw_coordinate_pairs_find (const GwGridRegion *region)
{
  g_autoptr (GArray) numbers = g_array_new (FALSE, FALSE, sizeof (Number));
  Scanner self = { region, g_array_new (FALSE, FALSE, sizeof (GwCoordinatePair)), numbers, false };
  const GwTokenTable *table = region->table;
  const char *start = table->text.start;
  uint32_t line = 1;

  for (uint32_t i = region->first_row - region->has_column_labels;
       i < region->first_row + (uint32_t) region->row_count; i++) {
    const GwTokenRow *row = gw_token_table_get_row (table, i);

    scan_span (&self, (GwStringView){ start, MAX (start, row->source.start) }, line);
    start = row->source.end;
    /* Only a row in brackets can span several lines. */
    line = row->line + (table->syntax == GW_SYNTAX_BRACKETS ? count_line_breaks (row->source) : 0);
  }
  scan_span (&self, (GwStringView){ start, table->text.end }, line);
  return self.pairs;
}

static bool
is_grid_size (const GwCoordinatePair *pair, const GwGrid *grid)
{
  return (pair->first == grid->row_count && pair->second == grid->column_count) ||
         (pair->first == grid->column_count && pair->second == grid->row_count);
}

static bool
states_endpoints (const GArray *pairs, const GwGrid *grid, GwCoordinateSystem coordinates,
                  GwCell start, GwCell goal)
{
  bool states_start = false;
  bool states_goal = false;

  for (guint i = 0; i < pairs->len; i++) {
    const GwCoordinatePair *pair = &g_array_index (pairs, GwCoordinatePair, i);
    const GwCell cell = gw_coordinate_system_read (coordinates, pair->first, pair->second);
    /* Any program has 0 and 1 in its expressions. */
    const bool is_expression = !pair->is_tuple && pair->first <= 1 && pair->second <= 1;

    if (gw_cell_equal (cell, start) && pair->is_tuple && pair->has_goal_label)
      return false;
    if (gw_cell_equal (cell, start))
      states_start = true;
    else if (gw_cell_equal (cell, goal))
      states_goal |= states_start;
    else if (!is_expression && !is_grid_size (pair, grid))
      return false;
  }
  return states_goal;
}

const GwCoordinatePair *
gw_coordinate_pairs_find_conflict (const GArray *pairs, const GwGrid *grid, GwCell start,
                                   const GwCell *goal)
{
  const GwCoordinatePair *conflict = nullptr;

  for (GwCoordinateSystem candidate = GW_COORDINATES_RC0; candidate <= GW_COORDINATES_XY1;
       candidate++) {
    if (goal != nullptr && states_endpoints (pairs, grid, candidate, start, *goal))
      return nullptr;
  }
  for (guint i = 0; i < pairs->len; i++) {
    const GwCoordinatePair *pair = &g_array_index (pairs, GwCoordinatePair, i);

    if (!is_grid_size (pair, grid) &&
        (conflict == nullptr || (pair->is_tuple && !conflict->is_tuple)))
      conflict = pair;
  }
  return conflict;
}
