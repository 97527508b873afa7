/* Stage 1 of the text reader: splits text into rows of symbols. */

#pragma once

#include "formats/text/gw-text-syntax.h"

typedef struct {
  GwStringView source;
  uint32_t line;      /* Counted from 1. */
  uint32_t first;     /* Index of its first symbol in the table's cells. */
  int32_t n_symbols;  /* Including trailing blanks. */
  int32_t length;     /* Excluding trailing blanks. */
  bool follows_break; /* An empty line, or the edge of an array, comes before it. */
} GwTokenRow;

/* All rows of a text, including those outside the grid. */
typedef struct {
  GwTextSyntax syntax;
  GwStringView text;
  GwSymbolTable *symbols;
  GArray *rows; /* Of GwTokenRow. */
  GwSymbol *cells;
  bool has_dash_cells; /* "-" occurs in a row of cells, not only in text or an underline. */
} GwTokenTable;

/* Splits the UTF-8 @text by @syntax, numbering lines from @first_line. Returns a new table that
 * borrows @text. */
[[nodiscard]] GwTokenTable *gw_tokenize_text (GwStringView text, uint32_t first_line,
                                              GwTextSyntax syntax, GError **error);
void gw_token_table_free (GwTokenTable *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwTokenTable, gw_token_table_free)

static inline const GwTokenRow *
gw_token_table_get_row (const GwTokenTable *self, uint32_t row)
{
  return &g_array_index (self->rows, GwTokenRow, row);
}

static inline GwSymbolRole
gw_token_table_get_default_role (const GwTokenTable *self, GwSymbol symbol)
{
  return symbol == GW_SYMBOL ('-') && self->has_dash_cells ? GW_ROLE_FLOOR
                                                           : gw_symbol_get_default_role (symbol);
}

/* Returns the symbol at @index in @row, or GW_SYMBOL_BLANK beyond its end. */
static inline GwSymbol
gw_token_table_get_symbol (const GwTokenTable *self, const GwTokenRow *row, int32_t index)
{
  return index < row->length ? self->cells[row->first + (uint32_t) index] : GW_SYMBOL_BLANK;
}
