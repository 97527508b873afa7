/* A block of a program's output that has a field for each cell of the grid. */

#pragma once

#include "grading/answers/gw-answer-text.h"

typedef struct {
  GwStringView *fields; /* In reading order. nullptr if there is no such block. */
  int32_t column_count;
  uint32_t first_line;
  uint32_t line_count;
  bool has_header;  /* The line before it has the column indices or the grid's size. */
  bool is_isolated; /* The lines before and after it do not look like rows. */
} GwAnswerMatrix;

/* Returns the last block among the lines of @text before index @end. Its fields are separated, or
 * are single characters, and its rows are lines or bracketed lists. The caller clears it. */
GwAnswerMatrix gw_answer_matrix_find_last (const GwAnswerText *text, uint32_t end);
void gw_answer_matrix_clear (GwAnswerMatrix *self);

static inline GwStringView
gw_answer_matrix_get_field (const GwAnswerMatrix *self, GwCell cell)
{
  return self->fields[cell.row * self->column_count + cell.column];
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GwAnswerMatrix, gw_answer_matrix_clear)
