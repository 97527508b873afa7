/* A class's worksheets: their grids, their codes, and the answers. */

#pragma once

#include "generate/gw-exercise.h"
#include "grid/gw-coordinates.h"
#include "search/gw-search-trace.h"

constexpr int GW_WORKSHEET_MAX_VARIANTS = 200;
constexpr int GW_WORKSHEET_MAX_STEPS = 100;
/* The number of cells that fit a handwritten table row. */
constexpr int GW_WORKSHEET_MAX_QUEUE_LENGTH = 8;

typedef struct {
  GwSearchTrace *trace;
  GwShortCode code;
} GwWorksheet;

/* Ref-counted and thread-safe. All sheets have the same search configuration, grid size and
 * layout. */
typedef struct {
  GwCoordinateSystem coordinates;
  bool are_variants;
  uint32_t seed;           /* Of the variants. */
  bool lists_queue;        /* Each row lists the whole queue as well as the enqueued cells. */
  uint32_t max_step_count; /* Maximum over all sheets. */
  uint32_t max_move_count; /* Maximum over all paths. */
  uint32_t length;
  GwWorksheet items[];
} GwWorksheetSet;

/* Returns a new set with one sheet for @problem, or nullptr with @error set if a rule is
 * unsupported, or its grid size, start count or step count exceeds the limits. */
[[nodiscard]] GwWorksheetSet *gw_worksheet_set_new (GwProblem *problem,
                                                    GwCoordinateSystem coordinates, GError **error);

/* Returns a new set of @count sheets with distinct grids of @start_count starts, or nullptr with
 * @error set if @config has a mistake or an unsupported rule. A larger @count with the same @seed
 * only appends sheets. */
[[nodiscard]] GwWorksheetSet *gw_worksheet_set_new_variants (GwSearchConfig config,
                                                             uint32_t start_count,
                                                             GwCoordinateSystem coordinates,
                                                             uint32_t count, uint32_t seed,
                                                             GError **error);

/* Acquire and release a reference to @self. */
GwWorksheetSet *gw_worksheet_set_ref (GwWorksheetSet *self);
void gw_worksheet_set_unref (GwWorksheetSet *self);

/* Returns the borrowed problem of the sheet at @sheet_index. */
static inline GwProblem *
gw_worksheet_set_get_problem (const GwWorksheetSet *self, uint32_t sheet_index)
{
  return gw_search_trace_get_problem (self->items[sheet_index].trace);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwWorksheetSet, gw_worksheet_set_unref)
