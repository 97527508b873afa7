/* The accessible description of one grid cell. */

#pragma once

#include "grid/gw-coordinates.h"
#include "search/gw-step-state.h"

/* Returns a new string describing @cell of @problem in @coordinates, such as "(2, 3); In the
 * queue; distance 4; from (2, 2)". If @step_state is nullptr, only the terrain and endpoints are
 * described. @include_path adds whether @cell is on the final path. */
char *gw_describe_cell (const GwProblem *problem, const GwStepState *step_state, GwCell cell,
                        GwCoordinateSystem coordinates, bool include_path);
