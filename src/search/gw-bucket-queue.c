#include "search/gw-bucket-queue.h"

#include <string.h>

/* An entry that would shift more than this many others goes to the heap instead. */
static constexpr uint32_t MAX_INSERTION_SHIFTS = 16;

/* A smaller pool grows without a search for stale entries. */
static constexpr uint32_t MIN_COMPACTED_POOL_SIZE = 16384;

static inline bool
is_stale (const GwBucketQueue *self, const GwBucketEntry *entry)
{
  return self->flags[entry->cell] & GW_FLAG_CLOSED;
}

static inline bool
is_entry_less (const GwBucketEntry *a, const GwBucketEntry *b)
{
  return gw_bucket_key_is_less (a->key, b->key);
}

static void
grow_array (GwBucketEntryArray *array)
{
  array->capacity = MAX (64, 2 * array->capacity);
  array->items = g_renew (GwBucketEntry, array->items, array->capacity);
}

/* Returns the index of a new, uninitialized item. */
static inline uint32_t
append_slot (GwBucketEntryArray *array)
{
  if (G_UNLIKELY (array->length >= array->capacity))
    grow_array (array);
  return array->length++;
}

static void
sift_up (GwBucketEntryArray *heap, uint32_t hole, GwBucketEntry entry)
{
  for (; hole > 0 && is_entry_less (&entry, &heap->items[(hole - 1) / 2]); hole = (hole - 1) / 2)
    heap->items[hole] = heap->items[(hole - 1) / 2];
  heap->items[hole] = entry;
}

static GwBucketEntry
pop_heap (GwBucketEntryArray *heap)
{
  const GwBucketEntry minimum = heap->items[0];
  const uint32_t last = --heap->length;
  uint32_t hole = 0;

  for (uint32_t child = 1; child < last; child = 2 * hole + 1) {
    child += is_entry_less (&heap->items[child + 1], &heap->items[child]) && child + 1 < last;
    heap->items[hole] = heap->items[child];
    hole = child;
  }
  sift_up (heap, hole, heap->items[last]);
  return minimum;
}

static inline void
insert_ready_entry (GwBucketQueue *self, GwBucketEntry entry)
{
  GwBucketEntryArray *sorted = &self->sorted;
  uint32_t hole;

  if (sorted->length > MAX_INSERTION_SHIFTS &&
      is_entry_less (&sorted->items[sorted->length - MAX_INSERTION_SHIFTS], &entry)) {
    sift_up (&self->heap, append_slot (&self->heap), entry);
    return;
  }

  for (hole = append_slot (sorted); hole > 0 && is_entry_less (&sorted->items[hole - 1], &entry);
       hole--)
    sorted->items[hole] = sorted->items[hole - 1];
  sorted->items[hole] = entry;
}

static inline void
free_slot (GwBucketQueue *self, uint32_t slot)
{
  self->pool.items[slot].next = self->free_list;
  self->free_list = slot;
}

/* On an open grid A* can dequeue every cell from one bucket, while the stale entries accumulate
 * in the next. So they are removed before a full pool grows. */
G_GNUC_NO_INLINE static void
remove_stale_entries (GwBucketQueue *self)
{
  uint32_t removed_count = 0;

  for (uint32_t bucket = 0; bucket < GW_N_BUCKETS; bucket++) {
    for (uint32_t *link = &self->buckets[bucket]; *link != 0;) {
      const uint32_t slot = *link;
      GwBucketEntry *entry = &self->pool.items[slot];

      if (is_stale (self, entry)) {
        *link = entry->next;
        free_slot (self, slot);
        removed_count++;
      } else {
        link = &entry->next;
      }
    }
  }
  if (removed_count < self->pool.length / 2)
    grow_array (&self->pool);
}

/* Returns a free slot of the pool. */
static inline uint32_t
allocate_slot (GwBucketQueue *self)
{
  uint32_t slot;

  if (self->free_list == 0 &&
      self->pool.length >= MAX (self->pool.capacity, MIN_COMPACTED_POOL_SIZE))
    remove_stale_entries (self);
  if (self->free_list == 0)
    return append_slot (&self->pool);

  slot = self->free_list;
  self->free_list = self->pool.items[slot].next;
  return slot;
}

void
gw_bucket_queue_push (GwBucketQueue *self, GwCellIndex cell, GwBucketKey key)
{
  const uint64_t bucket_number = key.priority >> self->shift;
  const uint32_t bucket = bucket_number % GW_N_BUCKETS;
  GwBucketEntry entry = { { key.priority, key.tie_break | (self->push_count++ ^ self->age_mask) },
                          cell,
                          0 };
  uint32_t slot;

  if (bucket_number <= self->current) {
    insert_ready_entry (self, entry);
    return;
  }

  slot = allocate_slot (self);
  entry.next = self->buckets[bucket];
  self->pool.items[slot] = entry;
  self->buckets[bucket] = slot;
  self->filled[bucket / 64] |= UINT64_C (1) << bucket % 64;
}

/* Advances @current to the next non-empty bucket. Returns false if there is none. */
static bool
find_next_bucket (GwBucketQueue *self)
{
  for (uint64_t bucket_number = self->current; bucket_number <= self->current + GW_N_BUCKETS;
       bucket_number = (bucket_number | 63) + 1) {
    const uint64_t filled_bits =
      self->filled[bucket_number % GW_N_BUCKETS / 64] >> bucket_number % 64;

    if (filled_bits != 0) {
      self->current = bucket_number + (uint64_t) __builtin_ctzll (filled_bits);
      return true;
    }
  }
  return false;
}

static void
load_current_bucket (GwBucketQueue *self)
{
  const uint32_t bucket = self->current % GW_N_BUCKETS;
  uint32_t slot = self->buckets[bucket];

  self->buckets[bucket] = 0;
  self->filled[bucket / 64] &= ~(UINT64_C (1) << bucket % 64);

  while (slot != 0) {
    const GwBucketEntry entry = self->pool.items[slot];

    if (!is_stale (self, &entry))
      insert_ready_entry (self, entry);
    free_slot (self, slot);
    slot = entry.next;
  }
}

bool
gw_bucket_queue_refill (GwBucketQueue *self)
{
  GwBucketEntryArray *sorted = &self->sorted;

  for (;;) {
    if (self->heap.length > 0 &&
        (sorted->length == 0 ||
         is_entry_less (&self->heap.items[0], &sorted->items[sorted->length - 1])))
      insert_ready_entry (self, pop_heap (&self->heap));

    if (sorted->length > 0) {
      if (!is_stale (self, &sorted->items[sorted->length - 1]))
        return true;
      sorted->length--;
    } else if (find_next_bucket (self)) {
      load_current_bucket (self);
      if (sorted->length > 0 && self->heap.length == 0)
        return true;
    } else {
      return false;
    }
  }
}

void
gw_bucket_queue_reset (GwBucketQueue *self, const GwCellFlags *flags, GwCost first, GwCost spread,
                       GwTieBreak tie_break)
{
  self->flags = flags;
  memset (self->buckets, 0, sizeof self->buckets);
  memset (self->filled, 0, sizeof self->filled);
  self->sorted.length = 0;
  self->heap.length = 0;
  self->pool.length = 1; /* Slot 0 means no entry. */
  self->free_list = 0;
  self->push_count = 0;
  self->age_mask = tie_break == GW_TIE_BREAK_NEWEST ? (1U << GW_AGE_BITS) - 1 : 0;

  self->shift = 0;
  while (spread >> self->shift >= GW_N_BUCKETS - 1)
    self->shift++;
  self->current = first >> self->shift;
}

void
gw_bucket_queue_clear (GwBucketQueue *self)
{
  g_free (self->sorted.items);
  g_free (self->heap.items);
  g_free (self->pool.items);
  memset (self, 0, sizeof *self);
}
