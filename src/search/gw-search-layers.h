/* The layers of a trace. A layer is a run of dequeues with the same distance or priority. With a
 * stack it is a branch: a run of pops without backtracking. */

#pragma once

#include "search/gw-search-trace.h"

/* Returns whether @step of @trace ends a layer. Step 0 and the last step do. */
bool gw_is_layer_end (const GwSearchTrace *trace, uint32_t step);

/* These return the first and the last step of the layer of @trace that contains @step, which is
 * from 1 to the step count. */
uint32_t gw_find_layer_start (const GwSearchTrace *trace, uint32_t step);
uint32_t gw_find_layer_end (const GwSearchTrace *trace, uint32_t step);
