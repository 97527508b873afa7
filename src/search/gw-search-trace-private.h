/* The layout of a trace, and the functions that append to it. */

#pragma once

#include "search/gw-heuristic.h"
#include "search/gw-search-optimum.h"
#include "search/gw-search-trace-compact.h"

constexpr uint32_t GW_BLOCK_CELL_COUNT = 64;
constexpr uint32_t GW_CHECKPOINT_STEPS = 64;
constexpr uint32_t GW_OUTCOME_BITS = 4;

/* One dequeue. */
typedef struct {
  GwCellIndex cell;
  uint32_t outcomes; /* A GwMoveOutcome for each index in the move set. */
} GwStepRecord;

/* The steps of a cell's first enqueue and first dequeue, each stored as step + 1. 0 means that the
 * event has not occurred. */
typedef struct {
  uint32_t enqueue_step;
  uint32_t dequeue_step;
} GwFrontierInterval;

/* The union of GW_BLOCK_CELL_COUNT consecutive intervals, so that a scan can skip them. */
typedef struct {
  GwFrontierInterval interval;
  uint32_t open_count; /* Cells that are enqueued and not yet dequeued. */
} GwIntervalBlock;

typedef struct {
  uint32_t frontier_size;
  uint32_t max_frontier_size;
} GwCheckpoint;

/* Identifies a frontier entry by the move that created it. A root has step 0, and @move_index is
 * its index in the roots. */
typedef struct {
  uint32_t step;
  uint32_t move_index;
} GwEntryId;

/* The entry that one step dequeued. */
typedef struct {
  GwEntryId id;
  uint32_t depth;
} GwDequeuedEntry;

struct GwSearchTrace {
  GwProblem *problem;
  GwAlgorithmTraits traits;
  GwIndexedMoves moves;
  GwSearchStatus status;
  uint32_t step_count;
  GwPath *path;

  GArray *roots;           /* Of GwCellIndex: the cells enqueued without a parent, in order. */
  GArray *component_steps; /* Of uint32_t: the step that enqueued each component's root. */
  GwStepRecord *records;   /* By step. */
  GwFrontierInterval *intervals; /* By GwCellIndex. */

  GwCompactTrace compact; /* Replaces the two arrays above, and @depths. */

  /* The search's own arrays, by GwCellIndex, as it left them. */
  GwCellFlags *flags;
  uint32_t *depths;
  GwCost *costs;
  GwHeuristic heuristic;

  GwOptimum optimum; /* All zero unless gw_search_config_may_be_suboptimal(). */

  /* Indexes over the above, which only make reading faster. */
  GwCheckpoint *checkpoints;         /* One for every GW_CHECKPOINT_STEPS steps. */
  GwIntervalBlock *blocks;           /* nullptr for a FIFO queue, which is listed without a scan. */
  GwDequeuedEntry *dequeued_entries; /* By step. nullptr unless a cell can be dequeued twice. */
};

/* Appends to a trace. It copies the array pointers so that a loop can keep them in registers. */
typedef struct {
  GArray *roots;
  GwStepRecord *records;
  GwFrontierInterval *intervals;
  GwIntervalBlock *blocks;
  GwCheckpoint *checkpoints;
  GwCheckpoint sizes;
  GwCompactTrace compact;
  uint32_t layer_end; /* The last step of the current layer of a compact trace. */
} GwTraceWriter;

/* Returns a new, empty trace of @problem, and sets @writer to append to it. */
GwSearchTrace *gw_search_trace_new (GwProblem *problem, GwTraceWriter *writer);

/* The same, for a search of at most @max_step_count steps. */
GwSearchTrace *gw_search_trace_new_sized (GwProblem *problem, size_t max_step_count,
                                          GwTraceWriter *writer);

/* Builds the indexes of @self. Call it once, after all other fields are set. */
void gw_search_trace_finish (GwSearchTrace *self);

/* In these three functions, the stored 0 wraps around to a step that is never reached. */
static inline bool
gw_interval_was_enqueued_by (GwFrontierInterval interval, uint32_t step)
{
  return interval.enqueue_step - 1 <= step;
}

static inline bool
gw_interval_was_dequeued_by (GwFrontierInterval interval, uint32_t step)
{
  return interval.dequeue_step - 1 <= step;
}

static inline bool
gw_interval_is_in_frontier (GwFrontierInterval interval, uint32_t step)
{
  return gw_interval_was_enqueued_by (interval, step) &&
         !gw_interval_was_dequeued_by (interval, step);
}

/* Each cell is dequeued once, so the size of @component is its share of the @step_count steps. */
static inline uint32_t
gw_get_component_size (const GArray *component_steps, uint32_t step_count, uint32_t component)
{
  const uint32_t *steps = (const void *) component_steps->data;

  return (component + 1 < component_steps->len ? steps[component + 1] : step_count) -
         steps[component];
}

static inline GwMoveOutcome
gw_step_record_get_outcome (GwStepRecord record, uint32_t move_index)
{
  return (GwMoveOutcome) (record.outcomes >> move_index * GW_OUTCOME_BITS & 0xfU);
}

/* Derives the record of @step, which is not 0, from the compact trace @self. */
GwStepRecord gw_search_trace_derive_record (const GwSearchTrace *self, uint32_t step);

/* These four read either form of trace. */
static inline GwCellIndex
gw_search_trace_get_cell (const GwSearchTrace *self, uint32_t step)
{
  return self->records != nullptr ? self->records[step].cell : self->compact.queue[step - 1];
}

static inline GwStepRecord
gw_search_trace_get_record (const GwSearchTrace *self, uint32_t step)
{
  if (step == 0)
    return (GwStepRecord) {};
  return self->records != nullptr ? self->records[step]
                                  : gw_search_trace_derive_record (self, step);
}

static inline GwFrontierInterval
gw_search_trace_get_interval (const GwSearchTrace *self, GwCellIndex cell)
{
  if (self->intervals != nullptr)
    return self->intervals[cell];

  const GwCellFlags flags = self->flags[cell];
  const uint32_t *steps = self->compact.dequeue_steps;

  if (flags == GW_FLAGS_WALL || !(flags & GW_FLAG_VISITED))
    return (GwFrontierInterval) {};
  return (GwFrontierInterval) {
    flags & GW_FLAG_ROOT ? 1 : steps[cell - self->moves.offsets[flags & GW_FLAG_MOVE]], steps[cell]
  };
}

/* Returns the number of moves from its root to the entry that @step dequeued. */
static inline uint32_t
gw_search_trace_get_depth (const GwSearchTrace *self, uint32_t step)
{
  if (self->records == nullptr)
    return gw_compact_trace_get_depth (&self->compact, step);
  return self->dequeued_entries != nullptr ? self->dequeued_entries[step].depth
                                           : self->depths[self->records[step].cell];
}

/* Records that @step enqueued @cell with @outcome. @has_blocks is a constant in a loop. */
static inline void
gw_trace_writer_add_enqueue (GwTraceWriter *self, uint32_t step, GwCellIndex cell,
                             GwMoveOutcome outcome, bool has_blocks)
{
  self->sizes.frontier_size += gw_move_outcome_grows_frontier (outcome);
  if (outcome != GW_MOVE_ENQUEUED)
    return;

  self->intervals[cell].enqueue_step = step + 1;
  if (has_blocks) {
    GwIntervalBlock *block = &self->blocks[cell / GW_BLOCK_CELL_COUNT];

    if (block->interval.enqueue_step == 0)
      block->interval.enqueue_step = step + 1;
    block->interval.dequeue_step = 0;
    block->open_count++;
  }
}

/* Records that @step enqueued @cell without a parent. */
static inline void
gw_trace_writer_add_root (GwTraceWriter *self, uint32_t step, GwCellIndex cell)
{
  g_array_append_val (self->roots, cell);
  if (self->intervals != nullptr)
    gw_trace_writer_add_enqueue (self, step, cell, GW_MOVE_ENQUEUED, self->blocks != nullptr);
  else
    self->layer_end = ++self->sizes.frontier_size;
}

/* Records the frontier's size at the end of @step. */
static inline void
gw_trace_writer_add_checkpoint (GwTraceWriter *self, uint32_t step)
{
  self->sizes.max_frontier_size = MAX (self->sizes.max_frontier_size, self->sizes.frontier_size);
  if (step % GW_CHECKPOINT_STEPS == 0)
    self->checkpoints[step / GW_CHECKPOINT_STEPS] = self->sizes;
}

/* Appends the @record of @step, after the enqueues of that step. */
static inline void
gw_trace_writer_add_step (GwTraceWriter *self, uint32_t step, GwStepRecord record, bool has_blocks)
{
  self->records[step] = record;
  if (self->intervals[record.cell].dequeue_step == 0) {
    self->intervals[record.cell].dequeue_step = step + 1;
    if (has_blocks) {
      GwIntervalBlock *block = &self->blocks[record.cell / GW_BLOCK_CELL_COUNT];

      block->interval.dequeue_step = --block->open_count == 0 ? step + 1 : 0;
    }
  }
  self->sizes.frontier_size--;
  gw_trace_writer_add_checkpoint (self, step);
}

/* Appends @step, which dequeued @cell and left @frontier_size entries, to a compact trace. */
static inline void
gw_trace_writer_add_compact_step (GwTraceWriter *self, uint32_t step, GwCellIndex cell,
                                  uint32_t frontier_size)
{
  self->compact.dequeue_steps[cell] = step + 1;
  self->sizes.frontier_size = frontier_size;
  gw_trace_writer_add_checkpoint (self, step);
  if (G_UNLIKELY (step == self->layer_end)) {
    self->compact.layers[(step + 1) / GW_LAYER_MASK_STEPS].layer_starts |=
      UINT64_C (1) << (step + 1) % GW_LAYER_MASK_STEPS;
    self->layer_end = step + frontier_size;
  }
}
