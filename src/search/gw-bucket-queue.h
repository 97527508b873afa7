/* The priority queue of Dijkstra, greedy best-first search and A*.
 *
 * A search pushes priorities only slightly above the one that it last popped, so most entries need
 * no sorting yet. They stay in a ring of buckets, by priority. Only the ready entries, those up to
 * the current bucket, are kept in order. */

#pragma once

#include "grid/gw-grid.h"
#include "grid/gw-search-config.h"
#include "search/gw-cell-flags.h"

constexpr uint32_t GW_N_BUCKETS = 1024;
constexpr uint32_t GW_AGE_BITS = 27; /* Enough to count the moves of the largest grid. */

typedef struct {
  GwCost priority;
  uint64_t tie_break; /* The queue stores the insertion number in the low GW_AGE_BITS bits. */
} GwBucketKey;

typedef struct {
  GwBucketKey key;
  GwCellIndex cell;
  uint32_t next; /* The next slot in its bucket or in the free list. 0 ends a list. */
} GwBucketEntry;

typedef struct {
  GwBucketEntry *items;
  uint32_t length;
  uint32_t capacity;
} GwBucketEntryArray;

typedef struct {
  const GwCellFlags *flags;
  GwBucketEntryArray sorted; /* Ready entries, the minimum last. */
  GwBucketEntryArray heap;   /* Ready entries that were too far from the end of @sorted. */
  GwBucketEntryArray pool;   /* Entries in buckets. */
  uint32_t free_list;
  uint32_t push_count;
  uint32_t age_mask; /* Inverts the insertion numbers if the newest entry wins a tie. */
  uint32_t shift;    /* Converts a priority to a bucket number. */
  uint64_t current;  /* The last bucket number that is ready. */
  uint64_t filled[GW_N_BUCKETS / 64];
  uint32_t buckets[GW_N_BUCKETS];
} GwBucketQueue;

/* Returns the key of @cell. The nullable @tie_ranks override the tie-break of @traits. */
static inline GwBucketKey
gw_bucket_key_create (GwAlgorithmTraits traits, GwCost distance, GwCost estimate,
                      const uint32_t *tie_ranks, GwCellIndex cell)
{
  const uint64_t default_rank = traits.tie_break == GW_TIE_BREAK_LOW_H ? estimate : 0;

  return (GwBucketKey) { gw_traits_get_priority (traits, distance, estimate),
                         (tie_ranks != nullptr ? tie_ranks[cell] : default_rank) << GW_AGE_BITS };
}

/* Compares by priority and then by tie-break, without a branch. */
static inline bool
gw_bucket_key_is_less (GwBucketKey a, GwBucketKey b)
{
  return a.priority < b.priority + (a.tie_break < b.tie_break);
}

/* Empties @self, which may be all zero. No priority will exceed @first before the first pop, or
 * later be more than @spread above the last one popped. Borrows @flags: the entry of a closed cell
 * is stale. */
void gw_bucket_queue_reset (GwBucketQueue *self, const GwCellFlags *flags, GwCost first,
                            GwCost spread, GwTieBreak tie_break);

/* Frees the memory of @self. */
void gw_bucket_queue_clear (GwBucketQueue *self);

/* Adds @cell. Of two equal keys, the older is popped first, except with GW_TIE_BREAK_NEWEST. */
void gw_bucket_queue_push (GwBucketQueue *self, GwCellIndex cell, GwBucketKey key);

/* Drops stale entries until the minimum is live. Returns false if none is left. */
bool gw_bucket_queue_refill (GwBucketQueue *self);

/* The same, without a call if the minimum is already in place. */
static inline bool
gw_bucket_queue_advance (GwBucketQueue *self)
{
  const GwBucketEntryArray *sorted = &self->sorted;

  return (sorted->length > 0 && self->heap.length == 0 &&
          !(self->flags[sorted->items[sorted->length - 1].cell] & GW_FLAG_CLOSED)) ||
         gw_bucket_queue_refill (self);
}

/* Removes and returns the minimum. gw_bucket_queue_advance() must have returned true. */
static inline GwCellIndex
gw_bucket_queue_pop (GwBucketQueue *self)
{
  return self->sorted.items[--self->sorted.length].cell;
}
