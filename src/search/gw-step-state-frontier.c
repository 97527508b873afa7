/* Lists the frontier of a GwStepState in dequeue order. */

#include "search/gw-bucket-queue.h"
#include "search/gw-step-state-private.h"

/* A smaller stack is found by a scan, because its entries may be millions of ancestors apart. */
static constexpr uint32_t MIN_DEEP_STACK_SIZE = 20000;

typedef struct {
  GwBucketKey key;
  int64_t insertion_order; /* Negated if the newest entry is first. */
  GwEntryId id;
} FrontierSortKey;

static int
compare_sort_keys (gconstpointer first, gconstpointer second)
{
  const FrontierSortKey *a = first;
  const FrontierSortKey *b = second;

  if (gw_bucket_key_is_less (a->key, b->key))
    return -1;
  if (gw_bucket_key_is_less (b->key, a->key))
    return 1;
  return a->insertion_order < b->insertion_order ? -1 : 1;
}

static FrontierSortKey
create_sort_key (const GwStepState *self, GwCellIndex cell)
{
  const GwSearchTrace *trace = self->trace;
  const GwEntryId id = gw_step_state_find_entry_id (self, cell, self->step);
  const int64_t insertion_order = (int64_t) id.step << 32 | id.move_index;

  if (trace->traits.frontier == GW_FRONTIER_STACK)
    return (FrontierSortKey){ {}, id.step > 0 ? -insertion_order : insertion_order, id };

  const GwFrontierEntry entry = gw_step_state_read_entry (self, id);

  return (FrontierSortKey){ gw_bucket_key_create (trace->traits, entry.distance, entry.estimate,
                                                  gw_problem_get_tie_ranks (trace->problem), cell),
                            trace->traits.tie_break == GW_TIE_BREAK_NEWEST ? -insertion_order
                                                                           : insertion_order,
                            id };
}

/* Finds the frontier's cells in one scan of the intervals, and sorts them. */
static void
list_by_scan (GwStepState *self)
{
  const GwSearchTrace *trace = self->trace;
  g_autoptr (GArray) keys =
    g_array_sized_new (FALSE, FALSE, sizeof (FrontierSortKey), self->frontier_size);

  for (GwCellIndex block = 0; keys->len < self->frontier_size; block++) {
    if (!gw_interval_is_in_frontier (trace->blocks[block].interval, self->step))
      continue;
    for (GwCellIndex cell = block * GW_BLOCK_CELL_COUNT; cell < (block + 1) * GW_BLOCK_CELL_COUNT;
         cell++) {
      if (gw_interval_is_in_frontier (trace->intervals[cell], self->step) &&
          gw_step_state_get_cell_state (self, cell) == GW_CELL_IN_FRONTIER) {
        const FrontierSortKey key = create_sort_key (self, cell);

        g_array_append_val (keys, key);
      }
    }
  }

  g_array_sort (keys, compare_sort_keys);
  for (uint32_t i = 0; i < keys->len; i++)
    g_array_append_val (self->frontier, g_array_index (keys, FrontierSortKey, i).id);
}

/* A FIFO queue holds the newest entries, so this reads the records backward until it is full. */
static void
list_queue (GwStepState *self)
{
  uint32_t missing_count = self->frontier_size;

  g_array_set_size (self->frontier, missing_count);
  for (uint32_t step = self->step; missing_count > 0; step--) {
    const GwStepRecord record = gw_step_state_get_record (self, step);

    for (uint32_t i = step > 0 ? self->trace->moves.count : self->trace->roots->len;
         i-- > 0 && missing_count > 0;) {
      if (step == 0 || gw_move_outcome_enqueues (gw_step_record_get_outcome (record, i)))
        g_array_index (self->frontier, GwEntryId, --missing_count) = (GwEntryId){ step, i };
    }
  }
}

/* Moves the entries of the goals' queue after those of the starts' queue. */
static void
split_queue (GwStepState *self)
{
  g_autoptr (GArray) goal_side = g_array_new (FALSE, FALSE, sizeof (GwEntryId));
  bool is_goal_side_next = false;

  self->split.start_side_size = 0;
  for (uint32_t i = 0; i < self->frontier_size; i++) {
    const GwEntryId id = g_array_index (self->frontier, GwEntryId, i);

    if (gw_search_trace_is_from_goal (self->trace, gw_step_state_get_entry_cell (self, id))) {
      g_array_append_val (goal_side, id);
      is_goal_side_next |= i == 0;
    } else {
      g_array_index (self->frontier, GwEntryId, self->split.start_side_size++) = id;
    }
  }
  g_array_set_size (self->frontier, self->split.start_side_size);
  g_array_append_vals (self->frontier, goal_side->data, goal_side->len);
  self->split.next_index = is_goal_side_next ? self->split.start_side_size : 0;
}

/* A stack can hold millions of entries, so it is listed only as deep as it is read. From the top,
 * it holds the live entries of the current cell, then those of its parent, and so on. */
static void
list_next_ancestor (GwStepState *self)
{
  const uint32_t step = self->next_ancestor_step;
  const GwStepRecord record = gw_step_state_get_record (self, step);
  const uint32_t entry_count = step > 0 ? self->trace->moves.count : self->trace->roots->len;

  for (uint32_t i = 0; i < entry_count; i++) {
    const GwEntryId id = { step, step > 0 ? entry_count - 1 - i : i };
    const GwCellIndex cell = gw_step_state_get_entry_cell (self, id);

    if (gw_step_state_get_cell_state (self, cell) == GW_CELL_IN_FRONTIER &&
        gw_step_state_find_entry_id (self, cell, self->step).step == step)
      g_array_append_val (self->frontier, id);
  }
  if (step > 0)
    self->next_ancestor_step = gw_step_state_find_entry_id (self, record.cell, step).step;
}

/* Whether the frontier holds only the first cell of a new component. */
static bool
holds_new_component (const GwStepState *self)
{
  return !self->is_within_step && gw_search_trace_begins_component (self->trace, self->step);
}

static void
begin_listing (GwStepState *self)
{
  const GwSearchTrace *trace = self->trace;

  self->frontier = g_array_new (FALSE, FALSE, sizeof (GwEntryId));
  if (holds_new_component (self)) {
    const GwEntryId root = { 0, gw_search_trace_count_components (trace, self->step) - 1 };

    g_array_append_val (self->frontier, root);
  } else if (trace->traits.frontier == GW_FRONTIER_QUEUE) {
    list_queue (self);
  } else if (trace->traits.frontier == GW_FRONTIER_STACK &&
             self->frontier_size > MIN_DEEP_STACK_SIZE) {
    self->next_ancestor_step = self->step;
  } else {
    list_by_scan (self);
  }
  if (trace->traits.goal_test == GW_GOAL_TEST_ON_MEETING)
    split_queue (self);
}

static GwEntryId
get_entry_id (GwStepState *self, uint32_t frontier_index)
{
  g_assert (frontier_index < self->frontier_size);

  if (self->frontier == nullptr)
    begin_listing (self);
  while (self->frontier->len <= frontier_index)
    list_next_ancestor (self);
  return g_array_index (self->frontier, GwEntryId, frontier_index);
}

static GwCellIndex
get_frontier_cell (GwStepState *self, uint32_t frontier_index)
{
  return gw_step_state_get_entry_cell (self, get_entry_id (self, frontier_index));
}

uint32_t
gw_step_state_get_frontier_size (const GwStepState *self)
{
  return self->frontier_size;
}

GwFrontierSplit
gw_step_state_get_frontier_split (GwStepState *self)
{
  if (self->trace->traits.goal_test != GW_GOAL_TEST_ON_MEETING)
    return (GwFrontierSplit){ self->frontier_size, 0 };
  if (self->frontier == nullptr)
    begin_listing (self);
  return self->split;
}

GwFrontierEntry
gw_step_state_get_frontier_entry (GwStepState *self, uint32_t frontier_index)
{
  return gw_step_state_read_entry (self, get_entry_id (self, frontier_index));
}

bool
gw_step_state_find_frontier_index (GwStepState *self, GwCellIndex cell, uint32_t *frontier_index)
{
  if (gw_step_state_count_duplicates (self, cell) == 0)
    return false;

  for (*frontier_index = 0; get_frontier_cell (self, *frontier_index) != cell;)
    ++*frontier_index;
  return true;
}

uint32_t
gw_step_state_find_new_frontier_indices (GwStepState *self,
                                         uint32_t frontier_indices[GW_MAX_MOVE_COUNT])
{
  uint32_t new_count = 0;

  for (uint32_t i = 0; i < self->trace->moves.count; i++)
    new_count += gw_move_outcome_enqueues (gw_step_record_get_outcome (self->record, i));

  if (self->step > 0 && holds_new_component (self)) {
    frontier_indices[0] = 0;
    return 1;
  }

  /* A FIFO queue has its new entries at its end. */
  const uint32_t queue_end = gw_search_trace_is_from_goal (self->trace, self->record.cell)
                               ? self->frontier_size
                               : gw_step_state_get_frontier_split (self).start_side_size;
  uint32_t index = self->trace->traits.frontier == GW_FRONTIER_QUEUE ? queue_end - new_count : 0;

  for (uint32_t found_count = 0; found_count < new_count; index++) {
    if (get_entry_id (self, index).step == self->step)
      frontier_indices[found_count++] = index;
  }
  return new_count;
}

static uint32_t
look_up_entry_count (const GwStepState *self, GwCellIndex cell)
{
  return GPOINTER_TO_UINT (g_hash_table_lookup (self->entry_counts, GUINT_TO_POINTER (cell)));
}

uint32_t
gw_step_state_count_duplicates (GwStepState *self, GwCellIndex cell)
{
  if (self->trace->dequeued_entries == nullptr)
    return gw_step_state_get_cell_state (self, cell) == GW_CELL_IN_FRONTIER;

  if (self->entry_counts == nullptr) {
    self->entry_counts = g_hash_table_new (nullptr, nullptr);
    for (uint32_t i = 0; i < self->frontier_size; i++) {
      const GwCellIndex entry_cell = get_frontier_cell (self, i);

      g_hash_table_insert (self->entry_counts, GUINT_TO_POINTER (entry_cell),
                           GUINT_TO_POINTER (look_up_entry_count (self, entry_cell) + 1));
    }
  }
  return look_up_entry_count (self, cell);
}
