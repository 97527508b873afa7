#include "formats/text/gw-grid-region-rows.h"

#include "base/gw-error.h"

#include <glib/gi18n.h>

constexpr int MAX_SHORT_HEADER_NUMBERS = 4;
constexpr int MAX_HEADER_NUMBERS = 8;
constexpr int MAX_HEADER_LENGTH = 40;
constexpr int DEFAULT_WEIGHT = 8;

/* The features of one row, independent of its neighbors. */
typedef struct {
  int32_t nonblank_count; /* Symbols that are not blank. */
  int32_t unknown_count;  /* Non-blank symbols with no default role. */
  int32_t n_words;
  int32_t n_numbers; /* If it could be a header such as "10 20"; else 0. */
  int32_t numbers[MAX_HEADER_NUMBERS];
  bool is_prose;
} RowFeatures;

typedef struct {
  const GwTokenTable *table;
  const RowFeatures *row_features;
  uint32_t first;
  uint32_t last;
  int32_t width;
  int32_t padded_width; /* With trailing blanks. */
  bool has_costs;       /* Numbers above 1. */
  bool ignores_breaks;
  bool has_gaps; /* Blanks among its cells. */
  bool used_symbols[GW_N_SYMBOLS];
} RegionDetector;

static void
read_header (GwStringView text, RowFeatures *features)
{
  int32_t n_numbers = 0;

  text = gw_string_view_trim (text);
  for (const char *c = text.start; c < text.end && c < text.start + MAX_HEADER_LENGTH; c++) {
    const bool continues = c > text.start && g_ascii_isdigit (c[-1]);

    if (!g_ascii_isdigit (*c) && !gw_is_punctuation (*c) && !(*c == 'x' && n_numbers == 1))
      return;
    if (!g_ascii_isdigit (*c))
      continue;
    if (!continues && n_numbers++ == MAX_HEADER_NUMBERS)
      return;
    features->numbers[n_numbers - 1] = features->numbers[n_numbers - 1] * 10 + (*c - '0');
    if (features->numbers[n_numbers - 1] > GW_MAX_CELL_COST)
      return;
  }
  features->n_numbers = gw_string_view_get_length (text) <= MAX_HEADER_LENGTH ? n_numbers : 0;
}

/* Whether @row, whose numbers are in @features, is a header such as "rows columns start goal": it
 * begins a run of rows, and one of its first two numbers is the length of the next row. */
static bool
is_long_size_header (const GwTokenTable *table, const GwTokenRow *row, const RowFeatures *features)
{
  const uint32_t index = (uint32_t) (row - gw_token_table_get_row (table, 0));

  if (gw_text_syntax_is_code (table->syntax) || index + 1 == table->rows->len ||
      (index > 0 && !row->follows_break && row[-1].length == row[1].length))
    return false;
  /* A row of fields as wide as the grid could be cells; gw_grid_region_remove_labels() decides. */
  if (!gw_text_syntax_has_characters (table->syntax) && row->n_symbols == row[1].n_symbols)
    return false;
  return MIN (features->numbers[0], features->numbers[1]) > 1 &&
         (features->numbers[0] == row[1].length || features->numbers[1] == row[1].length);
}

static RowFeatures
extract_features (const GwTokenTable *table, const GwTokenRow *row, const bool *is_unknown)
{
  const GwSymbol *symbols = &table->cells[row->first];
  uint32_t unknown_letters = 0;
  RowFeatures features = {};

  for (int32_t i = 0; i < row->length; i++) {
    features.nonblank_count += symbols[i] != GW_SYMBOL_BLANK;
    if (is_unknown[symbols[i]]) {
      features.unknown_count++;
      features.n_words += gw_symbol_table_is_word (table->symbols, symbols[i]);
      if (gw_symbol_is_letter (symbols[i]) || symbols[i] > GW_SYMBOL_BLOCK)
        unknown_letters |= 1U << (symbols[i] % 32U);
    }
  }
  features.is_prose =
    gw_text_syntax_has_characters (table->syntax)
      ? features.nonblank_count < row->length && __builtin_popcount (unknown_letters) >= 3
      : 2 * features.n_words >= features.nonblank_count;
  read_header (row->source, &features);
  if (features.n_numbers > MAX_SHORT_HEADER_NUMBERS && !is_long_size_header (table, row, &features))
    features.n_numbers = 0;
  return features;
}

static bool
is_joined_to_previous (const RegionDetector *self, uint32_t row)
{
  return self->ignores_breaks || !gw_token_table_get_row (self->table, row)->follows_break;
}

/* Whether every row follows a break, as in a double-spaced file. */
static bool
is_double_spaced (const GwTokenTable *table)
{
  for (uint32_t i = 1; i < table->rows->len; i++) {
    if (!gw_token_table_get_row (table, i)->follows_break)
      return false;
  }
  return table->rows->len > 2;
}

static bool
continues_run (const RegionDetector *self, uint32_t row)
{
  return row < self->table->rows->len && is_joined_to_previous (self, row) &&
         gw_token_table_get_row (self->table, row)->length ==
           gw_token_table_get_row (self->table, row - 1)->length;
}

/* Sets @first and @last to the run of equal-length rows with the highest grid score. */
static bool
choose_seed (RegionDetector *self)
{
  int64_t best_score = 0;
  int64_t score = 0;
  uint32_t first = 0;

  for (uint32_t i = 0; i < self->table->rows->len; i++) {
    const RowFeatures *features = &self->row_features[i];
    const bool continues = continues_run (self, i + 1);
    const bool is_alone = first == i && !continues;
    const bool is_long_header = features->n_numbers > MAX_SHORT_HEADER_NUMBERS;

    if (!is_long_header && features->unknown_count == 0)
      score += (int64_t) features->nonblank_count * (features->n_numbers > 0 ? 2 : DEFAULT_WEIGHT);
    else if (!is_long_header && !features->is_prose &&
             (!is_alone || 2 * features->unknown_count < features->nonblank_count))
      score += features->nonblank_count;
    else if (is_long_header || (!is_alone && features->nonblank_count > 1 &&
                                !gw_text_syntax_has_characters (self->table->syntax)))
      score++;

    if (score > best_score) {
      best_score = score;
      self->first = first;
      self->last = i;
    }
    if (!continues) {
      first = i + 1;
      score = 0;
    }
  }
  return best_score > 0;
}

static void
collect_seed_symbols (RegionDetector *self)
{
  self->width = gw_token_table_get_row (self->table, self->first)->length;
  for (uint32_t i = self->first; i <= self->last; i++) {
    const GwTokenRow *row = gw_token_table_get_row (self->table, i);

    for (int32_t index = 0; index < row->length; index++)
      self->used_symbols[self->table->cells[row->first + (uint32_t) index]] = true;
  }
  self->has_gaps = self->used_symbols[GW_SYMBOL_BLANK];
  self->padded_width = gw_token_table_get_row (self->table, self->first)->n_symbols;
  for (uint32_t cost = 2; cost <= GW_MAX_CELL_COST; cost++)
    self->has_costs |= self->used_symbols[cost];
}

/* Whether most of @row, or a run as wide as the grid, consists of the grid's symbols. Such a row is
 * malformed and must be reported, not skipped. */
static bool
resembles_grid (const RegionDetector *self, const GwTokenRow *row, const RowFeatures *features)
{
  int32_t n_shared = 0;
  int32_t run_length = 0;
  bool has_floor = false; /* Letters alone may be a word, such as "Boxes". */

  for (int32_t i = 0; i < row->length; i++) {
    const GwSymbol symbol = gw_token_table_get_symbol (self->table, row, i);
    const bool is_shared = self->used_symbols[symbol] && symbol != GW_SYMBOL_BLANK;
    const bool is_default =
      symbol != GW_SYMBOL_BLANK && gw_symbol_get_default_role (symbol) != GW_ROLE_UNKNOWN;

    n_shared += is_shared;
    run_length = is_shared || is_default ? run_length + 1 : 0;
    has_floor = run_length > 0 && (has_floor || (is_shared && !gw_symbol_is_letter (symbol)));
    if (has_floor && run_length >= MAX (self->width, 3))
      return true;
  }
  return 2 * n_shared > features->nonblank_count;
}

/* Whether @row is grid symbols plus one unknown symbol, which may repeat. A multibyte character in
 * another encoding widens a row in this way. */
static bool
has_one_unknown_symbol (const RegionDetector *self, const GwTokenRow *row,
                        const RowFeatures *features)
{
  GwSymbol unknown = GW_SYMBOL_BLANK;
  bool has_shared_symbol = false;

  for (int32_t i = 0; i < row->length; i++) {
    const GwSymbol symbol = gw_token_table_get_symbol (self->table, row, i);

    if (self->used_symbols[symbol] || gw_symbol_get_default_role (symbol) != GW_ROLE_UNKNOWN)
      has_shared_symbol |= self->used_symbols[symbol] && !gw_symbol_is_letter (symbol);
    else if (unknown == GW_SYMBOL_BLANK)
      unknown = symbol;
    else if (unknown != symbol)
      return false;
  }
  return has_shared_symbol && features->nonblank_count == row->length &&
         row->length > self->width && row->length <= 2 * self->width;
}

/* A row of empty fields after its label holds just one number, as a header may. */
static bool
continues_labels (const GwTokenTable *table, const GwTokenRow *row)
{
  return row > gw_token_table_get_row (table, 0) && row->n_symbols == row[-1].n_symbols &&
         row->length == 1 && row->n_symbols > 1 &&
         gw_token_table_get_symbol (table, row, 0) ==
           gw_token_table_get_symbol (table, row - 1, 0) + 1;
}

/* Whether the rows from @first to before @end hold one or two coordinate pairs, with no number
 * above @limit. Only 0 and 1 would more likely be cells. */
static bool
are_coordinate_rows (const RegionDetector *self, uint32_t first, uint32_t end, int32_t limit)
{
  int32_t number_count = 0;
  int32_t maximum = 0;

  for (uint32_t i = first; i < end; i++) {
    const RowFeatures *features = &self->row_features[i];

    if (features->n_numbers != 2 && features->n_numbers != 4)
      return false;
    number_count += features->n_numbers;
    for (int32_t index = 0; index < features->n_numbers; index++)
      maximum = MAX (maximum, features->numbers[index]);
  }
  return number_count <= 4 && maximum > 1 && maximum <= limit;
}

/* Whether the row at @index holds coordinates, alone or together with an adjacent row. */
static bool
is_coordinate_row (const RegionDetector *self, uint32_t index)
{
  const uint32_t row_count = self->table->rows->len;
  const int32_t limit = MAX (self->width, (int32_t) row_count);

  return are_coordinate_rows (self, index, index + 1, limit) ||
         (index + 1 < row_count && are_coordinate_rows (self, index, index + 2, limit)) ||
         (index > 0 && are_coordinate_rows (self, index - 1, index + 1, limit));
}

/* Whether @row holds a size or coordinates, rather than being a truncated grid row. */
static bool
is_header (const RegionDetector *self, const GwTokenRow *row, const RowFeatures *features)
{
  const bool has_characters = gw_text_syntax_has_characters (self->table->syntax);
  const uint32_t index = (uint32_t) (features - self->row_features);

  if (features->n_numbers == 0 || continues_labels (self->table, row))
    return false;
  if (features->n_numbers > MAX_SHORT_HEADER_NUMBERS)
    return true;
  for (int32_t i = 0; i < MIN (features->n_numbers, 2); i++) {
    if (features->numbers[i] == self->width && features->n_numbers <= 2 &&
        (row->length != self->width || (has_characters && features->n_numbers == 2)))
      return true;
  }
  if (row->length == self->width)
    return false;
  if (has_characters)
    return features->n_numbers > 1 || !resembles_grid (self, row, features);
  if (!self->has_costs && row->n_symbols != self->padded_width && is_coordinate_row (self, index))
    return true;
  return features->n_numbers == 2 && self->width > 3 &&
         row < gw_token_table_get_row (self->table, self->first);
}

/* A spreadsheet pads a title to the width of the grid, and may name the columns. */
static bool
is_caption (const RegionDetector *self, const GwTokenRow *row, const RowFeatures *features)
{
  return features->n_words > 0 && features->n_words == features->nonblank_count &&
         gw_token_table_get_symbol (self->table, row, 0) !=
           gw_token_table_get_symbol (self->table, row, 1) &&
         self->row_features[(self->first + self->last + 1) / 2].n_words == 0;
}

/* Trailing blanks do not count towards the length of a row, so compare its padded width. */
static bool
is_sparse_row (const RegionDetector *self, const GwTokenRow *row, const RowFeatures *features)
{
  return row->n_symbols == self->padded_width && features->n_words == 0 && !features->is_prose &&
         2 * features->nonblank_count <= row->n_symbols &&
         (self->has_gaps || self->padded_width > self->width);
}

static bool
is_grid_row (const RegionDetector *self, uint32_t index)
{
  const GwTokenRow *row = gw_token_table_get_row (self->table, index);
  const RowFeatures *features = &self->row_features[index];

  /* An array has no margin or title among its elements. */
  if (gw_text_syntax_is_code (self->table->syntax) && row->n_symbols == self->padded_width &&
      !is_caption (self, row, features))
    return true;
  if (features->nonblank_count == 0)
    return self->has_gaps && row->n_symbols >= self->width;
  if (is_header (self, row, features) || is_caption (self, row, features))
    return false;
  return row->length == self->width || features->unknown_count == 0 ||
         resembles_grid (self, row, features) || is_sparse_row (self, row, features) ||
         has_one_unknown_symbol (self, row, features);
}

static void
include_row (RegionDetector *self, uint32_t index)
{
  self->has_gaps |=
    self->row_features[index].nonblank_count < gw_token_table_get_row (self->table, index)->length;
  self->first = MIN (self->first, index);
  self->last = MAX (self->last, index);
}

static void
grow_region (RegionDetector *self)
{
  const uint32_t n_rows = self->table->rows->len;

  while (self->first < self->last && !is_grid_row (self, self->first))
    self->first++;
  while (self->first < self->last && !is_grid_row (self, self->last))
    self->last--;

  for (;;) {
    if (self->last + 1 < n_rows && is_joined_to_previous (self, self->last + 1) &&
        is_grid_row (self, self->last + 1))
      include_row (self, self->last + 1);
    else if (self->first > 0 && is_joined_to_previous (self, self->first) &&
             is_grid_row (self, self->first - 1))
      include_row (self, self->first - 1);
    else
      return;
  }
}

/* Whether a row outside the region could be more of this grid, or part of another. */
static bool
is_competing_row (const RegionDetector *self, uint32_t index)
{
  const GwTokenRow *row = gw_token_table_get_row (self->table, index);
  const RowFeatures *features = &self->row_features[index];

  if (features->nonblank_count == 0 || features->is_prose || is_header (self, row, features))
    return false;
  if (row->length == self->width)
    return features->unknown_count == 0 || resembles_grid (self, row, features);
  if (features->unknown_count > 0 || (features->n_numbers > 0 && features->n_numbers <= 2))
    return false;
  if (!gw_text_syntax_has_characters (self->table->syntax) && features->n_numbers == 0 &&
      row->n_symbols == gw_token_table_get_row (self->table, self->first)->n_symbols)
    return true;
  return (self->has_gaps && resembles_grid (self, row, features)) ||
         (row->length > 1 && continues_run (self, index + 1) && features[1].unknown_count == 0);
}

static bool
check_single_region (const RegionDetector *self, GError **error)
{
  for (uint32_t i = 0; i < self->table->rows->len; i++) {
    if ((i < self->first || i > self->last) && is_competing_row (self, i))
      return gw_set_error (
        error, GW_ERROR_AMBIGUOUS,
        _ ("There are two blocks of rows, at line %u and at line %u, and either could be"
           " the grid. Remove one block, or the lines between them."),
        gw_token_table_get_row (self->table, MIN (i, self->first))->line,
        gw_token_table_get_row (self->table, MAX (i, self->first))->line);
  }
  return true;
}

/* Returns the row count stated by a size header above the region, or 0. */
static int32_t
find_declared_row_count (const RegionDetector *self)
{
  for (uint32_t i = 0; i < self->first; i++) {
    const RowFeatures *features = &self->row_features[i];

    if (features->n_numbers == 1 && features->numbers[0] == self->width)
      return self->width;
    if (features->n_numbers == 2 &&
        (features->numbers[0] == self->width || features->numbers[1] == self->width))
      return features->numbers[0] + features->numbers[1] - self->width;
  }
  return 0;
}

/* A line of endpoints can be as wide as the grid. The size header shows that it is not a row. */
static void
exclude_coordinate_rows (RegionDetector *self)
{
  const int32_t row_count = find_declared_row_count (self);
  const int32_t limit = MAX (row_count, self->width);
  const uint32_t end = self->last + 1;
  uint32_t excess;
  bool is_at_top;
  bool is_at_bottom;

  if (row_count == 0 || (uint32_t) row_count >= end - self->first)
    return;
  excess = end - self->first - (uint32_t) row_count;
  is_at_top = are_coordinate_rows (self, self->first, self->first + excess, limit);
  is_at_bottom = are_coordinate_rows (self, end - excess, end, limit);
  if (is_at_top && !is_at_bottom)
    self->first += excess;
  else if (is_at_bottom && !is_at_top)
    self->last -= excess;
}

/* Sets GW_ERROR_INVALID if the size header matches the column count but not the row count. */
static bool
check_height (const RegionDetector *self, GError **error)
{
  const RowFeatures *header = &self->row_features[0];
  const int32_t row_count = (int32_t) (self->last - self->first + 1);
  const int32_t declared_count = header->numbers[header->numbers[0] == self->width ? 1 : 0];
  const bool has_size = header->n_numbers == 2 || header->n_numbers > MAX_SHORT_HEADER_NUMBERS;

  if (self->first == 0 || !has_size || declared_count == row_count ||
      (header->numbers[0] != self->width && header->numbers[1] != self->width))
    return true;
  return gw_set_error (error, GW_ERROR_INVALID,
                       _ ("Line %u: the size header declares %d rows, but the grid has %d."),
                       gw_token_table_get_row (self->table, 0)->line, declared_count, row_count);
}

bool
gw_grid_region_find_rows (const GwTokenTable *table, uint32_t *first, uint32_t *last,
                          GError **error)
{
  g_autofree RowFeatures *row_features = g_new0 (RowFeatures, table->rows->len + 1);
  RegionDetector self = { .table = table,
                          .row_features = row_features,
                          .ignores_breaks = is_double_spaced (table) };
  bool is_unknown[GW_N_SYMBOLS];

  for (uint32_t symbol = 0; symbol < GW_N_SYMBOLS; symbol++)
    is_unknown[symbol] =
      gw_token_table_get_default_role (table, (GwSymbol) symbol) == GW_ROLE_UNKNOWN;
  for (uint32_t i = 0; i < table->rows->len; i++)
    row_features[i] = extract_features (table, gw_token_table_get_row (table, i), is_unknown);

  if (!choose_seed (&self))
    return gw_set_error (
      error, GW_ERROR_INVALID,
      _ ("No grid was found. A grid is rows of symbols, such as “S.#” or “0,1,0”."));
  collect_seed_symbols (&self);
  grow_region (&self);

  if (!check_single_region (&self, error))
    return false;
  exclude_coordinate_rows (&self);

  *first = self.first;
  *last = self.last;
  return check_height (&self, error);
}
