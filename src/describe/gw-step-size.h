/* The sizes by which a search can be stepped, and the positions at which each size stops. */

#pragma once

#include "describe/gw-code-position.h"

typedef enum : uint8_t {
  GW_STEP_SIZE_LINE,
  GW_STEP_SIZE_NEIGHBOR, /* Stops at a dequeue, after each neighbor, and at the return. */
  GW_STEP_SIZE_DEQUEUE,
  GW_STEP_SIZE_LAYER,
} GwStepSize;

constexpr int GW_N_STEP_SIZES = GW_STEP_SIZE_LAYER + 1;

/* Searches that are stepped together, with a shared position. By line or neighbor it stops wherever
 * any search stops, and by layer it follows the first search that has not ended. */
typedef struct {
  GwStepSize size;
  GwSearchTrace *const *traces; /* Borrowed. */
  uint32_t trace_count;
} GwStepper;

/* Parses @name, such as "line", into @size. Returns false if it names no size. */
bool gw_step_size_parse (const char *name, GwStepSize *size);

/* Returns the position of @trace to display for @position: by line or neighbor, the last stop at or
 * before it, and otherwise its whole step. A whole step follows all its lines, but step 0 is
 * GW_CODE_INIT. */
GwCodePosition gw_step_size_align_position (GwStepSize size, GwSearchTrace *trace,
                                            GwCodePosition position);

/* These move @position to the next or previous stop of @self. If there is none, they return false
 * and leave @position unchanged. */
bool gw_stepper_move_forward (GwStepper self, GwCodePosition *position);
bool gw_stepper_move_back (GwStepper self, GwCodePosition *position);

/* Returns the first step of @trace after @step that dequeues @cell. If there is none, returns the
 * first step that dequeues @cell, or else 0. */
uint32_t gw_find_dequeue_step (const GwSearchTrace *trace, GwCell cell, uint32_t step);

static inline bool
gw_step_size_splits_steps (GwStepSize size)
{
  return size < GW_STEP_SIZE_DEQUEUE;
}
