/* An array of numbers that serves as a queue or as a stack. */

#pragma once

#include <glib.h>
#include <stdint.h>

/* The items lie from @front up to @back, in memory that runs from @start up to @end. */
typedef struct {
  uint32_t *start;
  uint32_t *front;
  uint32_t *back;
  uint32_t *end;
} GwDeque;

/* Returns a new, empty deque. It is passed by value so that a loop can keep it in registers. */
GwDeque gw_deque_create (void);

/* Returns @self with its items moved to the start, and with capacity for half as many again. */
GwDeque gw_deque_reserve (GwDeque self);

void gw_deque_clear (GwDeque *self);

/* Removes the items and keeps the memory. */
static inline void
gw_deque_remove_all (GwDeque *self)
{
  self->front = self->start;
  self->back = self->start;
}

static inline bool
gw_deque_is_empty (const GwDeque *self)
{
  return self->front == self->back;
}

static inline bool
gw_deque_has_capacity (const GwDeque *self, uint32_t item_count)
{
  return self->back <= self->end - item_count;
}

/* Pushes @item if @condition holds, without a branch. There must be spare capacity. */
static inline void
gw_deque_push_back_if (GwDeque *self, uint32_t item, bool condition)
{
  *self->back = item;
  self->back += condition;
}

static inline uint32_t
gw_deque_pop_front (GwDeque *self)
{
  return *self->front++;
}

static inline uint32_t
gw_deque_peek_back (const GwDeque *self)
{
  return self->back[-1];
}

static inline uint32_t
gw_deque_pop_back (GwDeque *self)
{
  return *--self->back;
}
