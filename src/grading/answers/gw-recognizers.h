/* One recognizer for each kind of answer. Each claims the lines of @text that it reads, and returns
 * its verdict, which the caller clears. The verdict is all zero if @text has no such part. */

#pragma once

#include "grading/answers/gw-answer-matrix.h"
#include "grid/gw-coordinates.h"
#include "search/gw-search-optimum.h"

/* "-1", "NO", "No path found" */
GwAnswerPart gw_recognize_no_path (GwAnswerText *text);

/* "RRDR", "N E E", "up, left", "↓→" */
GwAnswerPart gw_recognize_directions (GwAnswerText *text);

/* "5", "fewest moves: 5": a length, a component count or a maximum distance, as the problem asks.
 */
GwAnswerPart gw_recognize_number (GwAnswerText *text);

/* These two read @matrix, a block of @text in the shape of the grid, and claim nothing. */
GwAnswerPart gw_recognize_distances (const GwAnswerText *text, const GwAnswerMatrix *matrix);
GwAnswerPart gw_recognize_drawing (const GwAnswerText *text, const GwAnswerMatrix *matrix);

/* Reads all unclaimed lines as lists of cells: dequeues, a path, or both. @coordinates holds the
 * expected system, and receives the one that @text uses. Sets @error to the cause unless the
 * verdict is correct or incorrect. */
GwAnswerPart gw_recognize_cells (const GwAnswerText *text, GwCoordinateSystem *coordinates,
                                 GError **error);
