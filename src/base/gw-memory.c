#include "base/gw-memory.h"

#include <stdint.h>
#include <sys/mman.h>

constexpr size_t HUGE_PAGE_SIZE = (size_t) 2 << 20;

/* In a large grid each row occupies its own page, so page faults and TLB misses dominate a search.
 * MADV_HUGEPAGE reduces both; its failure is harmless. */
void *
gw_advise_huge_pages (void *array, size_t size)
{
  char *memory = array;
  const size_t alignment_offset = -(uintptr_t) memory % HUGE_PAGE_SIZE;

  if (size >= alignment_offset + HUGE_PAGE_SIZE)
    madvise (memory + alignment_offset, (size - alignment_offset) / HUGE_PAGE_SIZE * HUGE_PAGE_SIZE,
             MADV_HUGEPAGE);
  return memory;
}
