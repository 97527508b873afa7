/* Fixtures and assertions for tests. The caller owns each returned problem. */

#pragma once

#include "grid/gw-problem.h"

/* Asserts that @cell is (@expected_row, @expected_column). */
#define gw_assert_cell(cell, expected_row, expected_column)                                        \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_assert_cmpint ((cell).row, ==, expected_row);                                                \
    g_assert_cmpint ((cell).column, ==, expected_column);                                          \
  }                                                                                                \
  G_STMT_END

/* Parses @drawing: space-separated rows of `.`, `#`, `S`, `G` and cost digits. The problem uses
 * @algorithm and the neighbor @order, such as "RDLU". */
GwProblem *gw_test_problem (const char *drawing, GwAlgorithm algorithm, const char *order);

/* Returns a problem for @algorithm and @mistake with at most @max_side rows and columns. @rand
 * chooses the walls, costs, endpoints, neighbor order and diagonals. A @mistake that @algorithm
 * does not allow selects A*. */
GwProblem *gw_test_random_problem (GRand *rand, int32_t max_side, GwAlgorithm algorithm,
                                   GwMistake mistake);

/* Returns a problem with at most @max_side rows and columns, for which @rand chooses every rule.
 * With a mistake of BFS its search may run for GW_MISTAKE_STEP_LIMIT steps. */
GwProblem *gw_test_random_variant (GRand *rand, int32_t max_side);

/* Asserts that @problem matches @drawing, in the syntax of gw_test_problem(). */
void gw_assert_drawing (const GwProblem *problem, const char *drawing);
