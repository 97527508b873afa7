/* What one line of code, one neighbor or one layer did. */

#pragma once

#include "describe/gw-step-size.h"
#include "grid/gw-coordinates.h"

/* Returns new sentences for the step of @size that ends at @position, whose state is @step_state,
 * with cells in @coordinates. */
char *gw_describe_position (const GwStepState *step_state, GwCodePosition position, GwStepSize size,
                            GwCoordinateSystem coordinates);
