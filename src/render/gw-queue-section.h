/* The separately listed parts of a frontier: two queues for a bidirectional search, and otherwise
 * the whole frontier. The window and the slides both display these. */

#pragma once

#include "render/gw-list-elision.h"

constexpr uint32_t GW_MAX_QUEUE_SECTIONS = 2;

typedef struct {
  GwStepState *step_state; /* Borrowed. nullptr while the search is being recorded. */
  const char *title;       /* Static. */
  uint32_t first_index;    /* The frontier index of row 0. */
  uint32_t row_count;
  bool is_from_goal;
  bool has_turn; /* There are two sections, and the next step dequeues from this one. */
  uint32_t pinned_rows[GW_MAX_PINNED_ROWS]; /* Rows just enqueued, then the back of a queue. */
  uint32_t pinned_count;
} GwQueueSection;

/* Returns the number of sections for @problem, which is the same at every step. */
uint32_t gw_count_queue_sections (const GwProblem *problem);

/* Returns section @section_index of the nullable @step_state of @problem. It borrows @step_state.
 */
GwQueueSection gw_queue_section_create (const GwProblem *problem, GwStepState *step_state,
                                        uint32_t section_index);

/* Returns whether @self lists the entry at @frontier_index. */
bool gw_queue_section_contains (const GwQueueSection *self, uint32_t frontier_index);

/* A GwQueueEntryFunc: returns the entry at @row of the GwQueueSection @section. */
GwFrontierEntry gw_queue_section_get_entry (gpointer section, uint32_t row);
