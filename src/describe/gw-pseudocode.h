/* Each algorithm's pseudocode, and which of its lines a step ran. */

#pragma once

#include "describe/gw-code-position.h"

constexpr int GW_MAX_CODE_LINES = GW_N_CODE_TAGS;

typedef enum {
  GW_LINE_NOT_RUN,
  GW_LINE_RUN,           /* The line only evaluated a condition or looped. */
  GW_LINE_CHANGED_STATE, /* Highlighted: the line changed the state, or it is the current line. */
} GwCodeLineState;

typedef struct {
  const char *text;
  uint32_t indent;
  GwCodeTag tag;
  GwCodeLineState state;
  bool is_mistake; /* The line differs from that of the correct algorithm. */
} GwCodeLine;

typedef struct {
  GwCodeLine lines[GW_MAX_CODE_LINES];
  uint32_t length;
} GwPseudocode;

/* Returns the state of a line with @tag at @position, whose state is the nullable @step_state.
 * Within a step, the current line is GW_LINE_CHANGED_STATE and the others are GW_LINE_NOT_RUN. */
GwCodeLineState gw_code_tag_get_line_state (GwCodeTag tag, const GwStepState *step_state,
                                            GwCodePosition position);

/* Returns the pseudocode for @problem, with each line's state for the whole step of @step_state. If
 * @step_state is nullptr, every line is GW_LINE_NOT_RUN. The strings are static. */
GwPseudocode gw_get_pseudocode (const GwProblem *problem, const GwStepState *step_state);
