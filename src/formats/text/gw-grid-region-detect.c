#include "formats/text/gw-grid-region-detect.h"

#include "formats/text/gw-empty-rows.h"
#include "formats/text/gw-grid-region-labels.h"
#include "formats/text/gw-grid-region-rows.h"
#include "formats/text/gw-import-report.h"

#include <glib/gi18n.h>

/* The horizontal extents of a region's non-blank symbols, and the number of rows at each. */
typedef struct {
  int32_t left;
  int32_t right;
  int32_t n_at_left;
  int32_t n_at_right;
  bool has_gaps;         /* Some row has a blank after the common indent. */
  bool has_equal_widths; /* All rows are equally long, with their blanks. */
} Extents;

static int32_t
count_indent (const GwTokenTable *table, const GwTokenRow *row)
{
  int32_t indent = 0;

  while (indent < row->length &&
         (gw_token_table_get_symbol (table, row, indent) == GW_SYMBOL_BLANK ||
          gw_token_table_get_symbol (table, row, indent) == GW_SYMBOL ('\t')))
    indent++;
  return indent;
}

static Extents
measure_extents (const GwGridRegion *self)
{
  Extents extents = { .left = INT32_MAX, .has_equal_widths = true };

  for (int32_t i = 0; i < self->row_count; i++) {
    const GwTokenRow *row = gw_grid_region_get_row (self, i);

    if (row->length > 0)
      extents.left = MIN (extents.left, count_indent (self->table, row));
    extents.right = MAX (extents.right, row->length);
    extents.has_equal_widths &= row->n_symbols == gw_grid_region_get_row (self, 0)->n_symbols;
  }

  for (int32_t i = 0; i < self->row_count; i++) {
    const GwTokenRow *row = gw_grid_region_get_row (self, i);

    extents.n_at_left += count_indent (self->table, row) == extents.left;
    extents.n_at_right += row->length == extents.right;
    for (int32_t index = extents.left; index < row->length && !extents.has_gaps; index++)
      extents.has_gaps = gw_token_table_get_symbol (self->table, row, index) == GW_SYMBOL_BLANK;
  }
  return extents;
}

/* Whether @self has a non-blank floor symbol. If not, as in "#S\n##G", blanks are floor. */
static bool
has_visible_floor (const GwGridRegion *self)
{
  for (int32_t i = 0; i < self->row_count; i++) {
    const GwTokenRow *row = gw_grid_region_get_row (self, i);

    for (int32_t index = 0; index < row->length; index++) {
      const GwSymbol symbol = gw_token_table_get_symbol (self->table, row, index);

      if (symbol != GW_SYMBOL_BLANK && !gw_symbol_is_wall_or_endpoint (symbol))
        return true;
    }
  }
  return false;
}

/* Whether every second column is blank, as in "# # # #". */
static bool
has_blank_odd_columns (const GwGridRegion *self)
{
  if (self->table->syntax != GW_SYNTAX_DRAWING || self->column_count < 5 || self->row_count < 2)
    return false;

  for (int32_t i = 0; i < self->row_count; i++) {
    for (int32_t column = 1; column < self->column_count; column += 2) {
      if (gw_grid_region_get_symbol (self, gw_grid_region_get_row (self, i), column) !=
          GW_SYMBOL_BLANK)
        return false;
    }
  }
  return true;
}

/* Whether @row is written [[0, 1, 0]], rather than being a flattened grid. */
static bool
is_nested (const GwTokenTable *table, const GwTokenRow *row)
{
  int32_t n_brackets = 0;

  for (const char *c = row->source.start; c > table->text.start; c--) {
    if (gw_is_opening_bracket (c[-1]))
      n_brackets += c[-1] != '(';
    else if (!g_ascii_isspace (c[-1]))
      break;
  }
  return n_brackets > 1;
}

static int32_t
count_open_in_column (const GwGridRegion *self, int32_t column)
{
  int32_t open_count = 0;

  for (int32_t i = 0; i < self->row_count; i++)
    open_count += gw_symbol_get_default_role (gw_grid_region_get_symbol (
                    self, gw_grid_region_get_row (self, i), column)) != GW_ROLE_WALL;
  return open_count;
}

/* Whether the table row next to the first row of @self (@step is -1) or to the last (@step is 1) is
 * blank and spans the grid. */
static bool
has_adjacent_blank_row (const GwGridRegion *self, int32_t step)
{
  const GwTokenRow *edge = gw_grid_region_get_row (self, step < 0 ? 0 : self->row_count - 1);

  if (step < 0 ? self->first_row == 0
               : self->first_row + (uint32_t) self->row_count == self->table->rows->len)
    return false;
  return edge[step].length == 0 && edge[step].n_symbols >= MAX (edge->length, 1) &&
         !edge[MAX (step, 0)].follows_break;
}

static void
apply_row_margins (GwGridRegion *self, GwMargins margins)
{
  if (margins == GW_MARGINS_FLOOR) {
    for (; has_adjacent_blank_row (self, -1); self->row_count++)
      self->first_row--;
    while (has_adjacent_blank_row (self, 1))
      self->row_count++;
  } else if (margins == GW_MARGINS_IGNORE) {
    gw_grid_region_trim_blank_rows (self);
  }
}

/* By default, blank columns are a margin beside a solid edge, and floor beside a scattered one. */
static void
set_columns (GwGridRegion *self, const Extents *extents, GwMargins margins)
{
  bool is_left_floor = margins == GW_MARGINS_FLOOR;
  bool is_right_floor = is_left_floor;

  if (margins == GW_MARGINS_AUTO) {
    const bool has_strings = self->table->syntax == GW_SYNTAX_STRINGS;

    is_left_floor = has_strings || (extents->has_gaps && 2 * extents->n_at_left <= self->row_count);
    is_right_floor =
      extents->has_gaps && (has_strings || 2 * extents->n_at_right <= self->row_count);
  }
  self->indent = is_left_floor ? 0 : extents->left;
  self->column_count = is_right_floor && extents->has_equal_widths
                         ? gw_grid_region_get_row (self, 0)->n_symbols
                         : extents->right;
  self->column_count -= self->indent;
}

static int32_t
count_open_in_row (const GwGridRegion *self, const GwTokenRow *row)
{
  int32_t open_count = 0;

  for (int32_t column = 0; column < self->column_count; column++)
    open_count +=
      gw_symbol_get_default_role (gw_grid_region_get_symbol (self, row, column)) != GW_ROLE_WALL;
  return open_count;
}

/* Where blanks are floor, an excluded blank row or column next to two open cells may connect them.
 * Returns its line, or 0. */
static uint32_t
find_ambiguous_margin (const GwGridRegion *self)
{
  const GwTokenRow *first = gw_grid_region_get_row (self, 0);
  const GwTokenRow *last = gw_grid_region_get_row (self, self->row_count - 1);

  if (has_visible_floor (self))
    return 0;
  if (!self->has_labels && has_adjacent_blank_row (self, -1) && count_open_in_row (self, first) > 1)
    return first[-1].line;
  if (!self->has_labels && has_adjacent_blank_row (self, 1) && count_open_in_row (self, last) > 1)
    return last[1].line;
  if (gw_text_syntax_has_characters (self->table->syntax) ||
      ((self->indent == 0 || count_open_in_column (self, 0) < 2) &&
       (self->indent + self->column_count >= first->n_symbols ||
        count_open_in_column (self, self->column_count - 1) < 2)))
    return 0;
  return first->line;
}

static bool
check_headers (const GwGridRegion *self, const GwGridBuilder *builder, GError **error)
{
  const uint32_t line = gw_grid_region_get_row (self, 0)->line;

  switch (self->header_ambiguity) {
  case GW_HEADER_AMBIGUITY_NONE:
    return true;
  case GW_HEADER_AMBIGUITY_SIZE:
    gw_set_error (error, GW_ERROR_AMBIGUOUS, _ ("Line %u could be the size of the grid or cells."),
                  line);
    break;
  case GW_HEADER_AMBIGUITY_FIRST_ROW:
    gw_set_error (error, GW_ERROR_AMBIGUOUS,
                  _ ("The consecutive numbers on line %u could be labels or cells."), line);
    break;
  case GW_HEADER_AMBIGUITY_FIRST_COLUMN:
    gw_set_error (
      error, GW_ERROR_AMBIGUOUS,
      _ ("The consecutive numbers in the first column, from line %u, could be labels or cells."),
      line);
    break;
  case GW_HEADER_AMBIGUITY_LAST_ROW:
  default:
    gw_set_error (
      error, GW_ERROR_AMBIGUOUS,
      _ ("The last row on line %u could be labels or cells. Remove it if it is labels."),
      gw_grid_region_get_row (self, self->row_count - 1)->line);
    return gw_grid_builder_append_error_hint (builder, error, _ ("Otherwise use --headers none."));
  }
  return gw_grid_builder_append_error_hint (
    builder, error,
    _ ("Use --headers row, column or both to skip the first row or column, "
       "or --headers none to read them as cells."));
}

bool
gw_grid_region_check_unambiguous (const GwGridRegion *self, const GwGridBuilder *builder,
                                  GError **error)
{
  GwImportReport *report = builder->options->report;

  if (report != nullptr) {
    report->has_ambiguous_headers = self->header_ambiguity != GW_HEADER_AMBIGUITY_NONE;
    report->has_ambiguous_margins = self->ambiguous_margin_line != 0;
  }
  if (!check_headers (self, builder, error))
    return false;
  if (self->ambiguous_margin_line == 0)
    return true;
  gw_set_error (
    error, GW_ERROR_AMBIGUOUS,
    _ ("The blank row or column at the edge of the grid, on line %u, could be floor or a margin."),
    self->ambiguous_margin_line);
  return gw_grid_builder_append_error_hint (builder, error,
                                            _ ("Use --margins floor or --margins ignore."));
}

bool
gw_grid_region_detect (GwTokenTable *table, const GwReadOptions *options, GwGridRegion *region,
                       GError **error)
{
  GwGridRegion self = { .table = table, .stride = 1 };
  Extents extents;
  uint32_t last;
  bool may_pad;

  gw_empty_rows_remove (table);
  if (!gw_grid_region_find_rows (table, &self.first_row, &last, error))
    return false;
  self.row_count = (int32_t) (last - self.first_row + 1);
  if (table->syntax == GW_SYNTAX_BRACKETS && self.row_count == 1 &&
      !is_nested (table, gw_grid_region_get_row (&self, 0)))
    return gw_set_error (
      error, GW_ERROR_AMBIGUOUS,
      _ ("The list on line %u is not divided into rows. Put each row in brackets "
         "of its own."),
      gw_grid_region_get_row (&self, 0)->line);

  gw_grid_region_remove_labels (&self, table, options->headers);
  apply_row_margins (&self, options->margins);

  extents = measure_extents (&self);
  extents.has_gaps |= !has_visible_floor (&self) || options->margins == GW_MARGINS_FLOOR;
  may_pad =
    extents.has_gaps && (gw_text_syntax_has_characters (table->syntax) || extents.has_equal_widths);
  if (!may_pad && !gw_grid_region_check_row_lengths (&self, error))
    return false;

  set_columns (&self, &extents, options->margins);

  if (2 * extents.n_at_left > self.row_count && has_blank_odd_columns (&self)) {
    self.stride = 2;
    self.column_count = (self.column_count + 1) / 2;
  }
  if (self.row_count > GW_GRID_MAX_SIDE || self.column_count > GW_GRID_MAX_SIDE)
    return gw_set_grid_too_large_error (error);

  *region = self;
  if (options->margins != GW_MARGINS_AUTO)
    return true;

  /* A spreadsheet writes an unused row exactly as it writes a row of empty cells. */
  if (table->syntax >= GW_SYNTAX_TABS && table->syntax <= GW_SYNTAX_COMMAS)
    gw_grid_region_trim_blank_rows (&self);
  region->ambiguous_margin_line = find_ambiguous_margin (&self);
  return true;
}
