/* The memory behind a GwGrid, which makes an edit cost what it changes.
 *
 * The array of costs is divided into blocks, each with a version. Two blocks at the same index with
 * the same version hold the same costs, so comparisons skip them. A freed clone is kept in a small
 * pool, and the next clone of that size overwrites only the blocks whose versions differ. */

#pragma once

#include "grid/gw-grid.h"

/* The number of consecutive GwCellIndex values in a block. */
constexpr size_t GW_GRID_BLOCK_LENGTH = 1024;

/* Returns a new grid of @row_count by @column_count walls. The caller may modify any cell. */
GwGrid *gw_grid_allocate (int32_t row_count, int32_t column_count);

/* Returns a new grid equal to @parent, which must no longer be modified. The caller may modify only
 * the cells that it passes to gw_grid_mark_modified(). */
GwGrid *gw_grid_clone (const GwGrid *parent);

/* Adds clones of @parent to the pool until it has enough for the next edit, which then need not
 * allocate and copy a whole array. Call it on a worker thread, since it can outlast a frame. */
void gw_grid_reserve_clones (const GwGrid *parent);

/* Gives a new version to the blocks of @self that hold the indices @first to @last, inclusive. */
void gw_grid_mark_modified (GwGrid *self, GwCellIndex first, GwCellIndex last);

/* Returns the index of the first cell at or after @start whose cost differs between @a and @b, or
 * gw_grid_get_index_count() if there is none. @a and @b must have the same size. */
size_t gw_grid_find_difference (const GwGrid *a, const GwGrid *b, size_t start);

/* Returns the number of cells whose costs differ between @a and @b, which must have the same size.
 * Stops counting once the result exceeds @limit. */
size_t gw_grid_count_differences (const GwGrid *a, const GwGrid *b, size_t limit);
