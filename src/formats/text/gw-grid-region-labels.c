#include "formats/text/gw-grid-region-labels.h"

constexpr int MIN_LABELS = 3; /* For one labeled side. Two suffice if both are labeled. */
constexpr int GOAL_CODE = 3;  /* In a binary grid, codes up to this may be endpoints. */
constexpr int MAX_LABEL_WIDTH = 6;
constexpr int N_LETTERS = 26;
constexpr int MAX_SIZE_HEADER_LENGTH = 6;

/* Labels along one side: 0, 1, 2… or 1, 2, 3… or A, B, C… */
typedef struct {
  int32_t count; /* 0 if there are none. */
  GwSymbol first;
  int32_t indent; /* Symbols before the first column label, or width of a row label. */
  bool is_ragged; /* Labels vary in width, and each row starts one space after its own. */
} Labels;

typedef enum {
  CLASS_CELLS,
  CLASS_LABELS,
  CLASS_AMBIGUOUS,
} Classification;

static bool
is_first_label (GwSymbol symbol)
{
  return symbol <= 1 || symbol == GW_SYMBOL ('A');
}

static bool
is_label (const GwTokenTable *table, Labels labels, GwSymbol symbol)
{
  if (gw_symbol_is_letter (labels.first) && labels.count >= N_LETTERS)
    return gw_symbol_table_is_word (table->symbols, symbol);
  return symbol == labels.first + labels.count;
}

/* The corner, above the row labels, may be empty or hold a word. */
static Labels
find_column_labels (const GwTokenTable *table, const GwTokenRow *row)
{
  const bool has_characters = gw_text_syntax_has_characters (table->syntax);
  Labels labels = {};

  for (int32_t index = 0; index < row->length; index++) {
    const GwSymbol symbol = gw_token_table_get_symbol (table, row, index);
    const bool is_blank = symbol == GW_SYMBOL_BLANK;

    if (labels.count == 0 && is_first_label (symbol))
      labels = (Labels){ .count = 1, .first = symbol, .indent = index };
    else if (labels.count > 0 &&
             (is_label (table, labels, symbol) || (has_characters && labels.first <= 1 &&
                                                   symbol == (labels.first + labels.count) % 10)))
      labels.count++;
    else if (!(is_blank && (has_characters || labels.count == 0)) &&
             !(index == 0 && gw_symbol_table_is_word (table->symbols, symbol)))
      return (Labels){};
  }
  return labels;
}

/* Parses the label at the start of @row, with as many digits as @expected. Sets @end to the index
 * after it. */
static GwSymbol
read_row_label (const GwTokenTable *table, const GwTokenRow *row, int32_t expected, int32_t *end)
{
  int32_t index = 0;
  GwSymbol label;

  while (index < MIN (row->length, MAX_LABEL_WIDTH) &&
         gw_token_table_get_symbol (table, row, index) == GW_SYMBOL_BLANK)
    index++;
  label = gw_token_table_get_symbol (table, row, index++);
  if (gw_text_syntax_has_characters (table->syntax)) {
    for (; gw_symbol_is_number (label) && expected >= 10 &&
           gw_token_table_get_symbol (table, row, index) <= 9;
         expected /= 10)
      label = (GwSymbol) (label * 10 + gw_token_table_get_symbol (table, row, index++));
    index += gw_token_table_get_symbol (table, row, index) == GW_SYMBOL (':');
  }
  *end = index;
  return label;
}

static Labels
find_row_labels (const GwGridRegion *region, int32_t top)
{
  const GwTokenTable *table = region->table;
  Labels labels = { .is_ragged = gw_text_syntax_has_characters (table->syntax) };
  bool has_space = labels.is_ragged;

  for (int32_t i = top; i < region->row_count; i++) {
    const GwTokenRow *row = gw_grid_region_get_row (region, i);
    int32_t end;
    const GwSymbol label = read_row_label (table, row, labels.first + labels.count, &end);

    if (i == top)
      labels.first = label;
    if (!is_first_label (labels.first) || !is_label (table, labels, label))
      return (Labels){};
    labels.count++;
    labels.indent = MAX (labels.indent, end);
    labels.is_ragged &= gw_token_table_get_symbol (table, row, end) == GW_SYMBOL_BLANK;
  }
  for (int32_t i = top; i < region->row_count; i++)
    has_space &= gw_token_table_get_symbol (table, gw_grid_region_get_row (region, i),
                                            labels.indent) == GW_SYMBOL_BLANK;
  labels.indent += has_space;
  labels.is_ragged &= !has_space;
  return labels;
}

/* Classifies the @labels of one side by comparing them with the cells from row @top and column
 * @left on. */
static Classification
classify_labels (const GwGridRegion *region, Labels labels, int32_t top, int32_t left)
{
  const int32_t last = labels.first + labels.count - 1;
  bool has_zero = false;
  int32_t maximum = 0;

  if (labels.count < MIN_LABELS)
    return CLASS_CELLS;
  if (gw_symbol_is_letter (labels.first))
    return CLASS_LABELS;

  for (int32_t i = top; i < region->row_count; i++) {
    const GwTokenRow *row = gw_grid_region_get_row (region, i);

    for (int32_t index = left; index < row->length; index++) {
      const GwSymbol symbol = gw_token_table_get_symbol (region->table, row, index);

      has_zero |= symbol == 0;
      if (gw_symbol_is_number (symbol))
        maximum = MAX (maximum, symbol);
    }
  }
  if (maximum > (has_zero ? 1 : 0)) {
    /* An array in source code has no labels, and 0 to 3 may be floor, wall and the endpoints. */
    const bool has_only_codes = has_zero && MAX (maximum, last) <= GOAL_CODE;

    return gw_text_syntax_is_code (region->table->syntax) || has_only_codes ? CLASS_CELLS
                                                                            : CLASS_AMBIGUOUS;
  }
  if (!has_zero || last > GOAL_CODE)
    return CLASS_LABELS;
  return last == GOAL_CODE ? CLASS_AMBIGUOUS : CLASS_CELLS;
}

static int32_t
measure_width (const GwGridRegion *region, int32_t top)
{
  int32_t width = 0;

  for (int32_t i = top; i < region->row_count; i++)
    width = MAX (width, gw_grid_region_get_row (region, i)->length);
  return width;
}

/* The row above @region may already be excluded, as column names or a size header. */
static Classification
classify_row_labels (const GwGridRegion *region, Labels labels)
{
  const GwTokenTable *table = region->table;
  const int32_t width = measure_width (region, 0);
  const Classification classification = classify_labels (region, labels, 0, labels.indent);
  const GwTokenRow *above;
  GwSymbol corner;

  if (labels.count < 2 || region->first_row == 0 || gw_text_syntax_is_code (table->syntax))
    return classification;

  above = gw_token_table_get_row (table, region->first_row - 1);
  corner = gw_token_table_get_symbol (table, above, 0);
  if (find_column_labels (table, above).count == width - labels.indent)
    return CLASS_LABELS;
  if (classification == CLASS_LABELS || gw_text_syntax_has_characters (table->syntax) ||
      above->length != width)
    return classification;
  if (corner == GW_SYMBOL_BLANK)
    return CLASS_LABELS;
  return labels.count >= MIN_LABELS && table->syntax != GW_SYNTAX_SPACES ? CLASS_AMBIGUOUS
                                                                         : classification;
}

/* Detects column labels under the grid. The rows may then be numbered from the bottom, which no
 * GwCoordinateSystem supports. */
static bool
has_labels_below (GwGridRegion region)
{
  const Labels labels =
    find_column_labels (region.table, gw_grid_region_get_row (&region, --region.row_count));
  const Classification classification = classify_labels (&region, labels, 0, 0);
  bool has_corner = false;

  for (int32_t index = 0; index < labels.indent; index++)
    has_corner |= gw_token_table_get_symbol (region.table, gw_grid_region_get_row (&region, 0),
                                             index) != GW_SYMBOL_BLANK;
  return region.row_count > 0 && labels.count >= MIN_LABELS &&
         (has_corner || classification == CLASS_LABELS ||
          (classification == CLASS_AMBIGUOUS &&
           !gw_text_syntax_has_characters (region.table->syntax)));
}

static void
remove_labels (GwGridRegion *region, GwTokenTable *table, int32_t top, Labels labels)
{
  if (measure_width (region, top) <= labels.indent + labels.is_ragged)
    return;

  region->has_labels = true;
  region->first_row += (uint32_t) top;
  region->row_count -= top;
  for (int32_t i = 0; i < region->row_count; i++) {
    GwTokenRow *row = &g_array_index (table->rows, GwTokenRow, region->first_row + (uint32_t) i);
    int32_t left = labels.indent;

    if (labels.is_ragged) {
      read_row_label (table, row, labels.first + i, &left);
      left++;
    }
    row->first += (uint32_t) MIN (left, row->length);
    row->length = MAX (row->length - left, 0);
    row->n_symbols = MAX (row->n_symbols - left, 0);
  }
}

/* Whether @row begins with the size of the rows of @region from @top on, in either order. */
static bool
is_size_header (const GwGridRegion *region, const GwTokenRow *row, int32_t top)
{
  const int32_t first = gw_token_table_get_symbol (region->table, row, 0);
  const int32_t second = gw_token_table_get_symbol (region->table, row, 1);
  const int32_t row_count = region->row_count - top;
  const int32_t width = measure_width (region, top);

  for (int32_t i = 0; i < row->length; i++) {
    if (!gw_symbol_is_number (gw_token_table_get_symbol (region->table, row, i)))
      return false;
  }
  return !gw_text_syntax_has_characters (region->table->syntax) &&
         !gw_text_syntax_is_code (region->table->syntax) && row->length <= MAX_SIZE_HEADER_LENGTH &&
         ((first == row_count && second == width) || (first == width && second == row_count));
}

/* Whether gw_grid_write() could have written @region, which must then read back without a question.
 * It marks the start, never writes 0 or 1, and separates with spaces only if a cost exceeds 9. */
static bool
matches_export_format (const GwGridRegion *region)
{
  bool has_start = false;
  bool has_export_separator = region->table->syntax == GW_SYNTAX_COMMAS;

  for (int32_t i = 0; i < region->row_count; i++) {
    const GwTokenRow *row = gw_grid_region_get_row (region, i);

    for (int32_t column = 0; column < row->length; column++) {
      const GwSymbol symbol = gw_token_table_get_symbol (region->table, row, column);

      if (symbol <= 1 || symbol == GW_SYMBOL_BLANK)
        return false;
      has_start |= symbol == GW_SYMBOL ('S');
      has_export_separator |= symbol > 9 && gw_symbol_is_number (symbol);
    }
  }
  return has_start && has_export_separator && region->first_row == 0;
}

/* Whether the header row is already outside @region, as a row of column names is. */
static bool
is_header_excluded (const GwGridRegion *region)
{
  const GwTokenRow *top_row = gw_grid_region_get_row (region, 0);

  if (region->first_row == 0 || find_column_labels (region->table, top_row).count > 1 ||
      is_size_header (region, top_row, 1))
    return false;
  return top_row[-1].length == measure_width (region, 0) || is_size_header (region, top_row - 1, 0);
}

static void
remove_explicit_headers (GwGridRegion *region, GwTokenTable *table, GwHeaders headers)
{
  const int32_t top = headers != GW_HEADERS_COLUMN && !is_header_excluded (region);
  Labels labels = {};

  if (headers != GW_HEADERS_ROW) {
    labels = find_row_labels (region, top);
    labels.indent = MAX (labels.indent, 1);
  }
  remove_labels (region, table, top, labels);
}

static void
remove_detected_headers (GwGridRegion *region, GwTokenTable *table)
{
  const GwTokenRow *top_row = gw_grid_region_get_row (region, 0);
  const Labels columns = find_column_labels (table, top_row);
  const Labels rows = find_row_labels (region, 0);
  const Classification column_class = classify_labels (region, columns, 1, 0);
  const Classification row_class = classify_row_labels (region, rows);
  Labels body_labels = find_row_labels (region, 1);
  const bool has_corner =
    columns.indent >= body_labels.indent ||
    (table->syntax == GW_SYNTAX_SPACES && top_row->length + 1 == measure_width (region, 1));

  body_labels.indent = MAX (body_labels.indent, columns.indent);
  if (has_labels_below (*region))
    region->header_ambiguity = GW_HEADER_AMBIGUITY_LAST_ROW;
  else if (columns.count > 1 && body_labels.count > 1 && has_corner)
    remove_labels (region, table, 1, body_labels);
  else if (column_class == CLASS_LABELS)
    remove_labels (region, table, 1, (Labels){});
  else if (row_class == CLASS_LABELS)
    remove_labels (region, table, 0, rows);
  else if (column_class == CLASS_AMBIGUOUS)
    region->header_ambiguity = GW_HEADER_AMBIGUITY_FIRST_ROW;
  else if (row_class == CLASS_AMBIGUOUS)
    region->header_ambiguity = GW_HEADER_AMBIGUITY_FIRST_COLUMN;
  else if (is_size_header (region, top_row, 1) && !matches_export_format (region))
    region->header_ambiguity = GW_HEADER_AMBIGUITY_SIZE;
}

void
gw_grid_region_remove_labels (GwGridRegion *region, GwTokenTable *table, GwHeaders headers)
{
  GwGridRegion inner = *region;

  /* An empty corner cell makes the blank rows around a table resemble floor. */
  gw_grid_region_trim_blank_rows (&inner);

  if (headers == GW_HEADERS_AUTO)
    remove_detected_headers (&inner, table);
  else if (headers != GW_HEADERS_NONE)
    remove_explicit_headers (&inner, table, headers);

  region->header_ambiguity = inner.header_ambiguity;
  if (inner.has_labels) {
    *region = inner;
    region->has_column_labels =
      region->first_row > 0 &&
      find_column_labels (table, gw_grid_region_get_row (region, 0) - 1).count > 1;
  }
}
