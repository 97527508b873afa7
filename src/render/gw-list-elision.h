/* Elides the rows of a list that has more rows than visible lines. */

#pragma once

#include "search/gw-step-state.h"

constexpr int GW_MAX_PINNED_ROWS = GW_MAX_MOVE_COUNT + 1;

/* One line: a row, or a gap such as "14 more". */
typedef struct {
  uint32_t row;      /* Index of the first row that the line represents. */
  uint32_t n_hidden; /* 0 if the line shows its row. */
} GwElidedRow;

/* Returns a new array of at most @n_lines GwElidedRow that represent all @n_rows in order.
 * Visible are the first row, then as many of the @n_pinned indices in @pinned as fit (in descending
 * priority), then as many leading rows as fit. */
GArray *gw_elide_rows (uint32_t n_rows, const uint32_t *pinned, uint32_t n_pinned,
                       uint32_t n_lines);
