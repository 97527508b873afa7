/* The variables of the search function, and their values at a position. */

#pragma once

#include "describe/gw-code-position.h"
#include "grid/gw-coordinates.h"

constexpr int GW_MAX_CODE_VARIABLES = 6;

typedef struct {
  const char *name; /* Static and untranslated, such as "dist[n]". */
  GwSmallString value;
} GwCodeVariable;

typedef struct {
  GwCodeVariable items[GW_MAX_CODE_VARIABLES];
  uint32_t length;
} GwCodeVariables;

/* Returns the variables in scope at @position, whose state is the nullable @step_state, with cells
 * in @coordinates. The loop has cell and dist[cell]. The neighbor loop adds n and, unless it skips
 * n, dist[n], parent[n] and the move's cost w (if the algorithm uses costs). Components add
 * count, and a bidirectional search adds side. */
GwCodeVariables gw_list_code_variables (const GwStepState *step_state, GwCodePosition position,
                                        GwCoordinateSystem coordinates);
