/* Grids that are aimed at the common bugs of a search, and the smaller grids derived from one. */

#pragma once

#include "grid/gw-problem.h"

constexpr uint32_t GW_MAX_TEST_START_COUNT = 8;

/* The kind of problem that a program solves. */
typedef struct {
  GwSearchConfig config;
  uint32_t max_start_count;
  bool has_goal;
  bool has_costs;
  bool starts_at_corner; /* The start is always the top left cell. */
  bool ends_at_corner;   /* The goal is always the bottom right cell. */
} GwCaseRules;

/* Returns the new case at @index of @case_count, for @rules and @seed. Later cases are larger. */
GwProblem *gw_test_case_create (const GwCaseRules *rules, uint32_t seed, uint32_t index,
                                uint32_t case_count);

/* Returns the index of the case from which a program's conventions are inferred. Its answers of
 * different kinds differ, and most faulty programs solve it. */
uint32_t gw_test_case_get_calibration_index (uint32_t case_count);

/* Returns how many simplifications @problem has: a row, a column, or a cell's wall, cost or start
 * can be removed. */
uint32_t gw_test_case_count_simplifications (const GwProblem *problem);

/* Returns @problem with the simplification at @index as a new problem, or nullptr if that one does
 * not apply. */
GwProblem *gw_test_case_simplify (const GwProblem *problem, uint32_t index);
