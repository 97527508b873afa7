#include "search/gw-deque.h"

#include <string.h>

static constexpr size_t MIN_SPARE_CAPACITY = 2048;

GwDeque
gw_deque_create (void)
{
  uint32_t *items = g_new (uint32_t, MIN_SPARE_CAPACITY);

  return (GwDeque){ items, items, items, items + MIN_SPARE_CAPACITY };
}

GwDeque
gw_deque_reserve (GwDeque self)
{
  const size_t length = (size_t) (self.back - self.front);
  const size_t capacity =
    MAX ((size_t) (self.end - self.start), length + length / 2 + MIN_SPARE_CAPACITY);
  uint32_t *items = memmove (self.start, self.front, length * sizeof (uint32_t));

  items = g_renew (uint32_t, items, capacity);
  return (GwDeque){ items, items, items + length, items + capacity };
}

void
gw_deque_clear (GwDeque *self)
{
  g_free (self->start);
  *self = (GwDeque){};
}
