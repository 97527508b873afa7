/* Fixtures and timing for the search benchmarks. The caller owns each returned problem. */

#pragma once

#include "search/gw-search.h"

typedef enum {
  GRID_KIND_OPEN,
  GRID_KIND_SCATTER,
  GRID_KIND_MAZE,
  GRID_KIND_ROOMS,
  GRID_KIND_TERRAIN,
  N_GRID_KINDS,
} GridKind;

/* Returns the name of @kind, a static string. */
const char *grid_kind_get_name (GridKind kind);

/* Returns a deterministic problem of @side × @side cells with the default configuration. */
GwProblem *create_problem (GridKind kind, int32_t side);

/* As create_problem(), with walls around the goal, so a search visits every reachable cell. */
GwProblem *create_unsolvable_problem (GridKind kind, int32_t side);

/* Returns a copy of @base_problem with @algorithm and @diagonal set. */
GwProblem *copy_with_algorithm (const GwProblem *base_problem, GwAlgorithm algorithm,
                                bool diagonal);

/* Returns the CPU time of this process, which depends least on system load. */
double get_cpu_seconds (void);

/* Solves @problem with a new search in @trace_mode, including the path. Returns the number of
 * steps. */
uint32_t solve_once (GwProblem *problem, GwTraceMode trace_mode);
