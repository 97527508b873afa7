#include "snake/pilots/gw-recovery-search.h"

#include <string.h>

constexpr uint32_t BEAM_WIDTH = 64;
constexpr uint32_t DIRECTION_COUNT = GW_UP + 1;

/* The contents of a cell. A segment other than the head holds the GwDirection of its link. */
enum : uint8_t {
  CELL_FREE = DIRECTION_COUNT,
  CELL_BLOCKED, /* The head, the border, or a cell that a flood fill has visited. */
};

typedef struct {
  GwCellIndex head;
  GwCellIndex tail;
  uint32_t wrong_link_count;
  uint64_t hash; /* The XOR of the hashes of the links that differ from the initial body's. */
} Body;

typedef struct {
  uint32_t body_count;
  Body bodies[BEAM_WIDTH];                         /* By ascending wrong_link_count. */
  uint8_t cells[BEAM_WIDTH][GW_BOARD_MAX_INDICES]; /* By body, then by GwCellIndex. */
} Layer;

/* A move from the body at @parent_index in the previous layer. */
typedef struct {
  uint8_t parent_index;
  uint8_t direction;
} Move;

typedef struct {
  Body body;
  Move move;
} Successor;

struct GwRecoverySearch {
  const uint8_t *exits;
  GwCellIndex start;
  GwCellIndex food;
  uint32_t length;
  size_t index_count;
  GwCellIndex offsets[DIRECTION_COUNT]; /* By GwDirection. Negative offsets wrap around. */

  uint32_t depth;
  uint32_t max_depth;
  Layer layers[2];           /* By depth modulo 2. */
  Move (*moves)[BEAM_WIDTH]; /* By depth − 1, then by body. */
  uint64_t *seen_hashes;     /* A hash set with linear probing; 0 marks an empty slot. */
  size_t slot_count;
};

static bool
is_wrong_link (const uint8_t *exits, GwCellIndex cell, GwDirection direction)
{
  return (exits[cell] >> direction & 1) == 0;
}

static GwDirection
get_link_direction (const GwBoard *board, uint32_t segment_index)
{
  return gw_board_get_direction (board, gw_board_get_segment (board, segment_index),
                                 gw_board_get_segment (board, segment_index - 1));
}

uint32_t
gw_count_wrong_links (const GwBoard *board, const uint8_t *exits)
{
  uint32_t count = 0;

  for (uint32_t i = 1; i < board->length; i++)
    count += is_wrong_link (exits, gw_board_get_segment (board, i), get_link_direction (board, i));
  return count;
}

/* The mixing function of SplitMix64. */
static uint64_t
hash_link (GwCellIndex cell, GwDirection direction)
{
  uint64_t hash = ((uint64_t) cell * DIRECTION_COUNT + direction) * 0x9e3779b97f4a7c15;

  hash = (hash ^ hash >> 30) * 0xbf58476d1ce4e5b9;
  hash = (hash ^ hash >> 27) * 0x94d049bb133111eb;
  return hash ^ hash >> 31;
}

/* Returns the slot that holds @hash, or the empty slot where it belongs. */
static uint64_t *
find_hash_slot (GwRecoverySearch *self, uint64_t hash)
{
  size_t index = hash % self->slot_count;

  while (self->seen_hashes[index] != 0 && self->seen_hashes[index] != hash)
    index = (index + 1) % self->slot_count;
  return &self->seen_hashes[index];
}

static void
init_first_layer (GwRecoverySearch *self, const GwBoard *board)
{
  Layer *layer = &self->layers[0];
  uint8_t *cells = layer->cells[0];

  for (GwCellIndex cell = 0; cell < self->index_count; cell++)
    cells[cell] = gw_grid_contains (&board->shape, gw_grid_index_to_cell (&board->shape, cell))
                    ? CELL_FREE
                    : CELL_BLOCKED;
  for (uint32_t i = 1; i < board->length; i++)
    cells[gw_board_get_segment (board, i)] = (uint8_t) get_link_direction (board, i);
  cells[self->start] = CELL_BLOCKED;

  layer->body_count = 1;
  layer->bodies[0] = (Body){
    .head = self->start,
    .tail = gw_board_get_tail (board),
    .wrong_link_count = gw_count_wrong_links (board, self->exits),
    .hash = UINT64_MAX,
  };
  *find_hash_slot (self, UINT64_MAX) = UINT64_MAX;
}

GwRecoverySearch *
gw_recovery_search_new (const GwBoard *board, const uint8_t *exits, uint32_t max_depth)
{
  g_return_val_if_fail (board->length > 1 && max_depth > 0, nullptr);

  GwRecoverySearch *self = g_new (GwRecoverySearch, 1);

  self->exits = exits;
  self->start = gw_board_get_head (board);
  self->food = board->food;
  self->length = board->length;
  self->index_count = gw_grid_get_index_count (&board->shape);
  for (GwDirection direction = GW_RIGHT; direction <= GW_UP; direction++)
    self->offsets[direction] = (GwCellIndex) gw_grid_get_index_offset (&board->shape, direction);
  self->depth = 0;
  self->max_depth = max_depth;
  self->moves = g_malloc_n (max_depth, sizeof *self->moves);
  self->slot_count = (size_t) 2 * BEAM_WIDTH * max_depth;
  self->seen_hashes = g_new0 (uint64_t, self->slot_count);
  init_first_layer (self, board);
  return self;
}

void
gw_recovery_search_free (GwRecoverySearch *self)
{
  g_free (self->moves);
  g_free (self->seen_hashes);
  g_free (self);
}

/* Returns @body, whose board is @cells, after a move in @direction. */
static Body
advance_body (const GwRecoverySearch *self, Body body, const uint8_t *cells, GwDirection direction)
{
  const GwDirection tail_direction = cells[body.tail];

  return (Body){
    .head = body.head + self->offsets[direction],
    .tail = body.tail + self->offsets[tail_direction],
    .wrong_link_count = body.wrong_link_count + is_wrong_link (self->exits, body.head, direction) -
                        is_wrong_link (self->exits, body.tail, tail_direction),
    .hash = body.hash ^ hash_link (body.head, direction) ^ hash_link (body.tail, tail_direction),
  };
}

/* Stores the legal moves from @layer that do not eat in @successors, by an insertion sort on
 * wrong_link_count. Returns their count. */
static uint32_t
list_successors (const GwRecoverySearch *self, const Layer *layer, Successor *successors)
{
  uint32_t count = 0;

  for (uint32_t parent_index = 0; parent_index < layer->body_count; parent_index++) {
    const Body parent = layer->bodies[parent_index];
    const uint8_t *cells = layer->cells[parent_index];

    for (GwDirection direction = GW_RIGHT; direction <= GW_UP; direction++) {
      const GwCellIndex cell = parent.head + self->offsets[direction];
      const bool follows_tail = cell == parent.tail && self->length > 2;

      if (cell == self->food || (cells[cell] != CELL_FREE && !follows_tail))
        continue;

      const Body body = advance_body (self, parent, cells, direction);
      uint32_t index = count++;

      for (; index > 0 && successors[index - 1].body.wrong_link_count > body.wrong_link_count;
           index--)
        successors[index] = successors[index - 1];
      successors[index] = (Successor){ body, { (uint8_t) parent_index, (uint8_t) direction } };
    }
  }
  return count;
}

/* Flood-fills the free cells of a copy of @cells from the head of @body until it meets the tail. */
static bool
can_reach_tail (const GwRecoverySearch *self, const Body *body, const uint8_t *cells)
{
  uint8_t flooded_cells[GW_BOARD_MAX_INDICES];
  GwCellIndex queue[GW_BOARD_MAX_CELLS];
  uint32_t queue_end = 0;

  memcpy (flooded_cells, cells, self->index_count);
  queue[queue_end++] = body->head;
  for (uint32_t i = 0; i < queue_end; i++) {
    for (GwDirection direction = GW_RIGHT; direction <= GW_UP; direction++) {
      const GwCellIndex cell = queue[i] + self->offsets[direction];

      if (cell == body->tail)
        return true;
      if (flooded_cells[cell] == CELL_FREE) {
        flooded_cells[cell] = CELL_BLOCKED;
        queue[queue_end++] = cell;
      }
    }
  }
  return false;
}

/* Appends @successor of a body in @layer to @next_layer, unless it has been seen or cannot reach
 * its tail. */
static void
add_successor (GwRecoverySearch *self, const Layer *layer, const Successor *successor,
               Layer *next_layer)
{
  const Body *parent = &layer->bodies[successor->move.parent_index];
  uint64_t *slot = find_hash_slot (self, successor->body.hash);
  uint8_t *cells = next_layer->cells[next_layer->body_count];

  if (*slot != 0)
    return;

  memcpy (cells, layer->cells[successor->move.parent_index], self->index_count);
  cells[parent->tail] = CELL_FREE;
  cells[parent->head] = successor->move.direction;
  cells[successor->body.head] = CELL_BLOCKED;
  if (!can_reach_tail (self, &successor->body, cells))
    return;

  *slot = successor->body.hash;
  self->moves[self->depth][next_layer->body_count] = successor->move;
  next_layer->bodies[next_layer->body_count++] = successor->body;
}

static bool
has_found_path (const GwRecoverySearch *self)
{
  const Layer *layer = &self->layers[self->depth % 2];

  return self->depth > 0 && layer->body_count > 0 && layer->bodies[0].wrong_link_count == 0;
}

bool
gw_recovery_search_step (GwRecoverySearch *self)
{
  const Layer *layer = &self->layers[self->depth % 2];
  Layer *next_layer = &self->layers[(self->depth + 1) % 2];
  Successor successors[BEAM_WIDTH * DIRECTION_COUNT];
  const uint32_t successor_count = list_successors (self, layer, successors);

  next_layer->body_count = 0;
  for (uint32_t i = 0; i < successor_count && next_layer->body_count < BEAM_WIDTH; i++)
    add_successor (self, layer, &successors[i], next_layer);
  self->depth++;
  return next_layer->body_count > 0 && self->depth < self->max_depth && !has_found_path (self);
}

GwPath *
gw_recovery_search_build_path (const GwRecoverySearch *self)
{
  if (!has_found_path (self))
    return nullptr;

  GwPath *path = gw_path_new (self->depth);
  uint32_t body_index = 0;

  path->cells[self->depth] = self->layers[self->depth % 2].bodies[0].head;
  for (uint32_t depth = self->depth; depth > 0; depth--) {
    const Move move = self->moves[depth - 1][body_index];

    path->cells[depth - 1] = path->cells[depth] - self->offsets[move.direction];
    body_index = move.parent_index;
  }
  return path;
}
