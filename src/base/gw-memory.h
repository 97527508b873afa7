/* Allocation of per-cell arrays. */

#pragma once

#include <glib.h>

/* Asks for huge pages under the @size bytes at @array, and returns @array. */
void *gw_advise_huge_pages (void *array, size_t size);

/* These return a new array, which is zeroed or not. Free it with g_free(). */
#define gw_new_cells(Type, item_count)                                                             \
  ((Type *) gw_advise_huge_pages (g_new0 (Type, item_count), (item_count) * sizeof (Type)))
#define gw_new_uninitialized_cells(Type, item_count)                                               \
  ((Type *) gw_advise_huge_pages (g_new (Type, item_count), (item_count) * sizeof (Type)))
