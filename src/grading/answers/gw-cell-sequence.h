/* Grades one list of printed cells, and decides whether a failure is certain. */

#pragma once

#include "grading/answers/gw-answer-part.h"
#include "grading/answers/gw-cell-scanner.h"

/* The cells of one pairing, in one coordinate system. It borrows its pointers. */
typedef struct {
  GwGrader *grader;
  GwGradingOptions options;
  bool accepts_other_kind; /* A part may be correct as a kind other than the requested one. */
  GwPairing pairing;
  const GwParsedCell *printed;
  const GwCell *cells;
  uint32_t length;
} GwCellSequence;

/* Indices into a GwCellSequence. @end is exclusive. */
typedef struct {
  uint32_t start;
  uint32_t end;
} GwCellRange;

/* Whether the cell at @index is the start, a goal, or either. */
bool gw_cell_sequence_is_start (const GwCellSequence *self, uint32_t index);
bool gw_cell_sequence_is_goal (const GwCellSequence *self, uint32_t index);
bool gw_cell_sequence_is_endpoint (const GwCellSequence *self, uint32_t index);

/* Grades @cells literally, as @kind. The status is GW_ANSWER_PART_INCORRECT only if a known mistake
 * reproduces them. The caller clears the result. */
GwAnswerPart gw_cell_sequence_grade_cells (const GwCellSequence *self, GwCellList cells,
                                           GwAnswerKind kind);

/* Grades @range, allowing repeated endpoints, a path without its start, and two parts that no
 * text separates. The caller clears the result. */
GwAnswerPart gw_cell_sequence_grade_range (const GwCellSequence *self, GwCellRange range);

/* Combines @other into @self, and clears @other. Two correct parts keep the analysis of
 * @preferred_kind, or of the dequeues. */
void gw_answer_part_merge (GwAnswerPart *self, GwAnswerPart other, GwAnswerKind preferred_kind);
