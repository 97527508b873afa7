#pragma once

#include "search/gw-search-trace-private.h"
#include "search/gw-step-state.h"

struct GwStepState {
  GwSearchTrace *trace;
  const GwGrid *grid;
  uint32_t step;
  bool is_within_step;
  GwStepRecord record; /* That of @step, without its pending moves. */
  uint32_t frontier_size;

  /* Computed on demand by gw-step-state-frontier.c. */
  GArray *frontier; /* Of GwEntryId: a prefix of the frontier, in dequeue order. */
  GwFrontierSplit split;
  uint32_t next_ancestor_step; /* The step whose entries continue the prefix of a deep stack. */
  GHashTable *entry_counts;    /* From a cell to its number of entries. */
};

/* Returns the record of @step, which is not later than the step of @self. */
static inline GwStepRecord
gw_step_state_get_record (const GwStepState *self, uint32_t step)
{
  return step == self->step ? self->record : gw_search_trace_get_record (self->trace, step);
}

/* Returns the cell of the entry @id. */
static inline GwCellIndex
gw_step_state_get_entry_cell (const GwStepState *self, GwEntryId id)
{
  const GwSearchTrace *trace = self->trace;

  return id.step == 0
           ? g_array_index (trace->roots, GwCellIndex, id.move_index)
           : gw_search_trace_get_cell (trace, id.step) + trace->moves.offsets[id.move_index];
}

/* Returns the entry that the reached @cell has after @step. */
GwEntryId gw_step_state_find_entry_id (const GwStepState *self, GwCellIndex cell, uint32_t step);

/* Returns the full entry for @id. */
GwFrontierEntry gw_step_state_read_entry (const GwStepState *self, GwEntryId id);
