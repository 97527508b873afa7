#include "grid/gw-grid-storage.h"

#include "base/gw-memory.h"

#include <stdatomic.h>
#include <string.h>

constexpr uint16_t UNKNOWN_COST = 0;

/* Moving a selection needs three clones at once: the last preview and two steps of the next. */
constexpr guint RESERVED_CLONE_COUNT = 3;
constexpr guint POOL_CAPACITY = 5;

typedef struct {
  uint64_t version;          /* That of the last grid that was allowed to modify the block. */
  _Atomic uint16_t max_cost; /* A cache that any thread may fill, or UNKNOWN_COST. */
} Block;

/* Every ref-counted GwGrid is the first member of a Storage. */
typedef struct {
  GwGrid grid;
  gatomicrefcount ref_count;
  bool is_clone;
  uint64_t version; /* Unique in the process, and never 0. */
  size_t block_count;
  Block blocks[];
} Storage;

static GQueue pool = G_QUEUE_INIT; /* Of Storage, most recently freed first. */
static GMutex pool_mutex;

static Storage *
get_storage (const GwGrid *grid)
{
  return (Storage *) grid;
}

/* Returns the index after the last cell of the block @block_index. */
static size_t
get_block_end (const GwGrid *grid, size_t block_index)
{
  return MIN ((block_index + 1) * GW_GRID_BLOCK_LENGTH, gw_grid_get_index_count (grid));
}

static bool
has_same_version (const GwGrid *a, const GwGrid *b, size_t block_index)
{
  return get_storage (a)->blocks[block_index].version ==
         get_storage (b)->blocks[block_index].version;
}

/* Returns a new storage of walls, whose blocks have version 0. */
static Storage *
create_storage (int32_t row_count, int32_t column_count)
{
  const GwGrid shape = { row_count, column_count, column_count + 2 * GW_GRID_BORDER, nullptr };
  const size_t index_count = gw_grid_get_index_count (&shape);
  const size_t block_count = (index_count + GW_GRID_BLOCK_LENGTH - 1) / GW_GRID_BLOCK_LENGTH;
  Storage *self = g_malloc0 (sizeof (Storage) + block_count * sizeof (Block));

  self->grid = shape;
  self->grid.costs = gw_new_cells (uint16_t, index_count);
  self->block_count = block_count;
  return self;
}

static void
free_storage (Storage *self)
{
  g_free (self->grid.costs);
  g_free (self);
}

/* Gives @self one reference and a new version, and returns its grid. */
static GwGrid *
initialize_grid (Storage *self)
{
  static _Atomic uint64_t next_version = 1;

  g_atomic_ref_count_init (&self->ref_count);
  self->version = next_version++;
  return &self->grid;
}

static bool
has_same_size (const Storage *self, const GwGrid *grid)
{
  return self->grid.row_count == grid->row_count && self->grid.column_count == grid->column_count;
}

/* Removes a storage of the size of @grid from the pool and returns it, or returns nullptr. Frees
 * those of other sizes that precede it, so that the pool does not retain an earlier document's. */
static Storage *
take_from_pool (const GwGrid *grid)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&pool_mutex);
  Storage *storage;

  while ((storage = g_queue_pop_head (&pool)) != nullptr && !has_same_size (storage, grid))
    free_storage (storage);
  return storage;
}

/* Takes ownership of @storage. Frees the oldest storage if the pool is then over capacity. */
static void
add_to_pool (Storage *storage)
{
  g_mutex_lock (&pool_mutex);
  g_queue_push_head (&pool, storage);
  Storage *evicted = pool.length > POOL_CAPACITY ? g_queue_pop_tail (&pool) : nullptr;
  g_mutex_unlock (&pool_mutex);

  g_clear_pointer (&evicted, free_storage);
}

/* Returns the number of storages in the pool that have the size of @grid. */
static guint
count_pooled (const GwGrid *grid)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&pool_mutex);
  guint count = 0;

  for (const GList *link = pool.head; link != nullptr; link = link->next)
    count += has_same_size (link->data, grid);
  return count;
}

GwGrid *
gw_grid_allocate (int32_t row_count, int32_t column_count)
{
  g_assert (row_count >= 1 && row_count <= GW_GRID_MAX_SIDE && column_count >= 1 &&
            column_count <= GW_GRID_MAX_SIDE);

  GwGrid *self = initialize_grid (create_storage (row_count, column_count));

  gw_grid_mark_modified (self, 0, (GwCellIndex) gw_grid_get_index_count (self) - 1);
  return self;
}

/* Makes @self, which has the size of @parent, equal to it. */
static void
copy_changed_blocks (Storage *self, const GwGrid *parent)
{
  for (size_t i = 0; i < self->block_count; i++) {
    const Block *source = &get_storage (parent)->blocks[i];
    const size_t start = i * GW_GRID_BLOCK_LENGTH;

    if (self->blocks[i].version == source->version)
      continue;
    memcpy (&self->grid.costs[start], &parent->costs[start],
            (get_block_end (parent, i) - start) * sizeof (uint16_t));
    self->blocks[i].version = source->version;
    atomic_store_explicit (&self->blocks[i].max_cost, source->max_cost, memory_order_relaxed);
  }
}

GwGrid *
gw_grid_clone (const GwGrid *parent)
{
  Storage *self = take_from_pool (parent);

  if (self == nullptr)
    self = create_storage (parent->row_count, parent->column_count);
  self->is_clone = true;
  copy_changed_blocks (self, parent);
  return initialize_grid (self);
}

void
gw_grid_reserve_clones (const GwGrid *parent)
{
  for (guint count = count_pooled (parent); count < RESERVED_CLONE_COUNT; count++) {
    Storage *storage = create_storage (parent->row_count, parent->column_count);

    copy_changed_blocks (storage, parent);
    add_to_pool (storage);
  }
}

void
gw_grid_mark_modified (GwGrid *self, GwCellIndex first, GwCellIndex last)
{
  Storage *storage = get_storage (self);

  for (size_t i = first / GW_GRID_BLOCK_LENGTH; i <= last / GW_GRID_BLOCK_LENGTH; i++) {
    storage->blocks[i].version = storage->version;
    atomic_store_explicit (&storage->blocks[i].max_cost, UNKNOWN_COST, memory_order_relaxed);
  }
}

GwGrid *
gw_grid_ref (GwGrid *self)
{
  g_atomic_ref_count_inc (&get_storage (self)->ref_count);
  return self;
}

void
gw_grid_unref (GwGrid *self)
{
  Storage *storage = get_storage (self);

  if (!g_atomic_ref_count_dec (&storage->ref_count))
    return;
  if (storage->is_clone)
    add_to_pool (storage);
  else
    free_storage (storage);
}

/* Returns whether the costs are equal from index @start to the end of its block. */
static bool
is_rest_of_block_equal (const GwGrid *a, const GwGrid *b, size_t start)
{
  const size_t block_index = start / GW_GRID_BLOCK_LENGTH;

  return has_same_version (a, b, block_index) ||
         memcmp (&a->costs[start], &b->costs[start],
                 (get_block_end (a, block_index) - start) * sizeof (uint16_t)) == 0;
}

size_t
gw_grid_find_difference (const GwGrid *a, const GwGrid *b, size_t start)
{
  const size_t index_count = gw_grid_get_index_count (a);
  size_t index = start;

  while (index < index_count && is_rest_of_block_equal (a, b, index))
    index = get_block_end (a, index / GW_GRID_BLOCK_LENGTH);
  while (index < index_count && a->costs[index] == b->costs[index])
    index++;
  return index;
}

size_t
gw_grid_count_differences (const GwGrid *a, const GwGrid *b, size_t limit)
{
  size_t count = 0;

  for (size_t i = 0; i < get_storage (a)->block_count && count <= limit; i++) {
    const size_t end = get_block_end (a, i);
    uint16_t block_difference_count = 0; /* As wide as a cost, so that the loop is vectorized. */

    if (has_same_version (a, b, i))
      continue;
    for (size_t index = i * GW_GRID_BLOCK_LENGTH; index < end; index++)
      block_difference_count += a->costs[index] != b->costs[index];
    count += block_difference_count;
  }
  return count;
}

static uint16_t
scan_max_cost (const GwGrid *grid, size_t block_index)
{
  const size_t end = get_block_end (grid, block_index);
  int16_t max_cost = GW_FLOOR; /* Signed, for which every x86 processor has a vector maximum. */

  for (size_t index = block_index * GW_GRID_BLOCK_LENGTH; index < end; index++)
    max_cost = MAX (max_cost, (int16_t) grid->costs[index]);
  return (uint16_t) max_cost;
}

uint16_t
gw_grid_find_max_cost (const GwGrid *self)
{
  Storage *storage = get_storage (self);
  uint16_t max_cost = GW_FLOOR;

  for (size_t i = 0; i < storage->block_count; i++) {
    uint16_t block_max_cost = storage->blocks[i].max_cost;

    if (block_max_cost == UNKNOWN_COST) {
      block_max_cost = scan_max_cost (self, i);
      atomic_store_explicit (&storage->blocks[i].max_cost, block_max_cost, memory_order_relaxed);
    }
    max_cost = MAX (max_cost, block_max_cost);
  }
  return max_cost;
}
