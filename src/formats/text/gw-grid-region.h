/* The rectangle of a token table that holds the grid. */

#pragma once

#include "formats/common/gw-grid-builder.h"
#include "formats/text/gw-tokenizer.h"

typedef enum {
  GW_HEADER_AMBIGUITY_NONE,
  GW_HEADER_AMBIGUITY_SIZE,
  GW_HEADER_AMBIGUITY_FIRST_ROW,
  GW_HEADER_AMBIGUITY_FIRST_COLUMN,
  GW_HEADER_AMBIGUITY_LAST_ROW,
} GwHeaderAmbiguity;

/* A rectangle of a table's symbols. It borrows the table. */
typedef struct {
  const GwTokenTable *table;
  uint32_t first_row;
  int32_t row_count;
  int32_t column_count;
  int32_t indent;
  int32_t stride;         /* 2 if a space stands between the cells of a drawing, else 1. */
  bool has_labels;        /* Row or column labels were removed. */
  bool has_column_labels; /* The table row before @first_row holds them. */
  GwHeaderAmbiguity header_ambiguity; /* The possible header is kept as cells. */
  /* The line of an excluded blank row or column that may be floor, or 0. */
  uint32_t ambiguous_margin_line;
} GwGridRegion;

/* Excludes the blank rows at the top and the bottom. */
void gw_grid_region_trim_blank_rows (GwGridRegion *self);

/* Fails unless all rows of @self have the same length. */
[[nodiscard]] bool gw_grid_region_check_row_lengths (const GwGridRegion *self, GError **error);

static inline const GwTokenRow *
gw_grid_region_get_row (const GwGridRegion *self, int32_t row)
{
  return gw_token_table_get_row (self->table, self->first_row + (uint32_t) row);
}

static inline GwSymbol
gw_grid_region_get_symbol (const GwGridRegion *self, const GwTokenRow *row, int32_t column)
{
  return gw_token_table_get_symbol (self->table, row, self->indent + column * self->stride);
}
