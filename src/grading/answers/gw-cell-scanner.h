/* Finds the number pairs in a program's output, and records the layout around each. */

#pragma once

#include "grading/answers/gw-cell-lexer.h"
#include "grid/gw-grid.h"

/* A cell as printed. Its coordinate system is not known yet. */
typedef struct {
  int32_t first;
  int32_t second;
  uint32_t label;     /* Hash of the text that introduces its line, or 0 if there is none. */
  uint32_t separator; /* Hash of the text since the previous cell, without digits or spaces. */
  GwLabelHint hint;
  bool starts_line;
  bool is_in_list;   /* Further brackets enclose it. */
  bool is_ambiguous; /* The numbers could also be part of a matrix. */
} GwParsedCell;

/* The ways of forming pairs. One output can use several. */
typedef enum {
  GW_PAIRING_BRACKETS, /* Two numbers in one pair of brackets. */
  GW_PAIRING_LINES,    /* The numbers of any other line, if their count is even. */
  GW_PAIRING_ALL,      /* All numbers in order, if neither of the above covers them. */
} GwPairing;

constexpr int GW_PAIRING_COUNT = GW_PAIRING_ALL + 1;

typedef struct {
  GArray *cells[GW_PAIRING_COUNT]; /* Of GwParsedCell. */
  GError *format_error; /* Set if the numbers have a format that cannot be a list of cells. */
} GwScannedCells;

/* Parses the UTF-8 @text. Lines that have the shape of @grid are skipped. The caller clears the
 * result. */
GwScannedCells gw_scan_cells (GBytes *text, const GwGrid *grid);
void gw_scanned_cells_clear (GwScannedCells *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GwScannedCells, gw_scanned_cells_clear)
