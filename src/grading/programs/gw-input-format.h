/* How a grid is written to a learner's program. */

#pragma once

#include "grid/gw-coordinates.h"
#include "grid/gw-problem.h"

#define GW_DEFAULT_INPUT_TEMPLATE "{rows} {cols}\\n{grid}"
#define GW_DEFAULT_INPUT_SYMBOLS ".#SG"

/* It borrows its strings, which are UTF-8. */
typedef struct {
  const char *template;  /* With placeholders such as {rows}, and \n for a line break. */
  const char *symbols;   /* Four characters: floor, wall, start and goal. */
  const char *separator; /* Between the cells of a row. */
  GwCoordinateSystem coordinates;
} GwInputFormat;

#define GW_INPUT_FORMAT_DEFAULT                                                                    \
  ((GwInputFormat) { GW_DEFAULT_INPUT_TEMPLATE, GW_DEFAULT_INPUT_SYMBOLS, "", GW_COORDINATES_RC0 })

/* Fails if @self has an unknown placeholder, no {grid}, or unusable symbols. The other functions
 * require a valid format. */
[[nodiscard]] bool gw_input_format_validate (const GwInputFormat *self, GError **error);

/* Whether the input tells where the start is, or the goal. If not, a program must assume the top
 * left cell, or the bottom right. */
bool gw_input_format_locates_start (const GwInputFormat *self);
bool gw_input_format_locates_goal (const GwInputFormat *self);

/* Whether several starts, or the digits 2 to 9 for costs, can be told from the other symbols. */
bool gw_input_format_marks_starts (const GwInputFormat *self);
bool gw_input_format_allows_costs (const GwInputFormat *self);

/* Returns the new input for @problem. It ends with a line break. */
char *gw_input_format_write (const GwInputFormat *self, const GwProblem *problem);

/* Returns a new array of the rows of @problem in the default symbols. */
GStrv gw_problem_format_rows (const GwProblem *problem);
