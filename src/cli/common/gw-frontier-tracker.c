#include "cli/common/gw-frontier-tracker.h"

#include "search/gw-bucket-queue.h"

typedef struct {
  GwFrontierEntry entry; /* First, so that an item is also an entry. */
  GwBucketKey key;
  int64_t insertion_order; /* Negated if the newest entry is first. */
} Item;

struct GwFrontierTracker {
  GwSearchTrace *trace;
  GSequence *queues[2];  /* Of Item, indexed by GwFrontierEntry.is_from_goal. */
  GHashTable *iterators; /* From a GwCellIndex to the GSequenceIter of its newest item. */
  uint32_t step;
  uint32_t applied_moves; /* A bit for each move of @step whose entry has been added. */
};

static int
compare_items (gconstpointer first, gconstpointer second, gpointer data)
{
  const Item *a = first;
  const Item *b = second;

  if (gw_bucket_key_is_less (a->key, b->key))
    return -1;
  if (gw_bucket_key_is_less (b->key, a->key))
    return 1;
  return a->insertion_order < b->insertion_order ? -1 : 1;
}

static GwCellIndex
get_cell_index (const GwFrontierTracker *self, GwCell cell)
{
  return gw_grid_cell_to_index (gw_search_trace_get_problem (self->trace)->grid, cell);
}

static void
add_entry (GwFrontierTracker *self, GwFrontierEntry entry)
{
  const GwAlgorithmTraits traits = gw_search_trace_get_traits (self->trace);
  const GwCellIndex cell = get_cell_index (self, entry.cell);
  const bool has_priorities = traits.frontier == GW_FRONTIER_PRIORITY_QUEUE;
  const bool is_newest_first = has_priorities
                                 ? traits.tie_break == GW_TIE_BREAK_NEWEST
                                 : traits.frontier == GW_FRONTIER_STACK && entry.step > 0;
  const int64_t order = (int64_t) gw_frontier_entry_get_sequence_number (entry);
  Item item = { entry, .insertion_order = is_newest_first ? -order : order };

  if (has_priorities)
    item.key = gw_bucket_key_create (
      traits, entry.distance, entry.estimate,
      gw_problem_get_tie_ranks (gw_search_trace_get_problem (self->trace)), cell);
  g_hash_table_insert (self->iterators, GUINT_TO_POINTER (cell),
                       g_sequence_insert_sorted (self->queues[entry.is_from_goal],
                                                 g_memdup2 (&item, sizeof item), compare_items,
                                                 nullptr));
}

/* Adds the entries that the step of @step_state has enqueued since the last call. */
static void
apply_moves (GwFrontierTracker *self, const GwStepState *step_state)
{
  const GwNeighborVisits visits = gw_step_state_get_neighbors (step_state);

  for (uint32_t i = 0; i < visits.length; i++) {
    const GwNeighborVisit *visit = &visits.items[i];

    if (!gw_move_outcome_enqueues (visit->outcome) || self->applied_moves & 1U << visit->move_index)
      continue;

    const GwCellIndex cell = get_cell_index (self, visit->cell);
    GwFrontierEntry entry = gw_step_state_get_entry (step_state, cell);

    /* These differ for a duplicate, because @entry is the cell's oldest. */
    entry.step = self->step;
    entry.move_index = visit->move_index;
    entry.incoming_direction = visit->direction;
    entry.distance = visit->new_distance;
    entry.parent = gw_search_trace_get_dequeued (self->trace, self->step);

    if (!gw_move_outcome_grows_frontier (visit->outcome))
      g_sequence_remove (g_hash_table_lookup (self->iterators, GUINT_TO_POINTER (cell)));
    add_entry (self, entry);
    self->applied_moves |= 1U << visit->move_index;
  }
}

/* Moves @self to @step_state, which is in the step of @self or in the next. */
static void
apply_step (GwFrontierTracker *self, GwStepState *step_state)
{
  if (gw_step_state_get_step (step_state) > self->step) {
    GSequenceIter *front =
      g_sequence_get_begin_iter (self->queues[gw_step_state_get_current (step_state).is_from_goal]);
    const GwFrontierEntry *entry = g_sequence_get (front);

    g_hash_table_remove (self->iterators, GUINT_TO_POINTER (get_cell_index (self, entry->cell)));
    g_sequence_remove (front);
    self->step++;
    self->applied_moves = 0;
  }
  apply_moves (self, step_state);

  /* No move enqueues the roots, which only ever enter an empty frontier. */
  if (g_sequence_is_empty (self->queues[false]) && g_sequence_is_empty (self->queues[true])) {
    for (uint32_t i = 0; i < gw_step_state_get_frontier_size (step_state); i++)
      add_entry (self, gw_step_state_get_frontier_entry (step_state, i));
  }
}

static void
complete_step (GwFrontierTracker *self, uint32_t step)
{
  g_autoptr (GwStepState) step_state = gw_step_state_new (self->trace, step);

  apply_step (self, step_state);
}

GwFrontierTracker *
gw_frontier_tracker_new (GwSearchTrace *trace)
{
  GwFrontierTracker *self = g_new (GwFrontierTracker, 1);

  *self = (GwFrontierTracker){
    .trace = trace,
    .queues = { g_sequence_new (g_free), g_sequence_new (g_free) },
    .iterators = g_hash_table_new (nullptr, nullptr),
  };
  complete_step (self, 0);
  return self;
}

void
gw_frontier_tracker_free (GwFrontierTracker *self)
{
  g_sequence_free (self->queues[false]);
  g_sequence_free (self->queues[true]);
  g_hash_table_unref (self->iterators);
  g_free (self);
}

void
gw_frontier_tracker_advance (GwFrontierTracker *self, GwStepState *step_state)
{
  for (uint32_t step = self->step; step < gw_step_state_get_step (step_state); step++)
    complete_step (self, step);
  apply_step (self, step_state);
}

GSequence *
gw_frontier_tracker_get_entries (const GwFrontierTracker *self, bool is_from_goal)
{
  return self->queues[is_from_goal];
}
