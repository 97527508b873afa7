/* The `visited`, `dist` and `parent` arrays of a search at one line of code. */

#pragma once

#include "describe/gw-code-position.h"
#include "grid/gw-coordinates.h"
#include "render/panes/gw-search-tree.h"

typedef enum {
  GW_ARRAY_VISITED,
  GW_ARRAY_DIST,
  GW_ARRAY_PARENT,
} GwArrayKind;

constexpr int GW_N_ARRAYS = GW_ARRAY_PARENT + 1;

typedef struct {
  const GwTreeNode *node; /* The entry that supplied the value, or nullptr if it is unset. */
  uint32_t write_time;    /* Increases in execution order. */
  bool is_written_by_step;
  bool is_last_write; /* Of all arrays within a step; of its own array after a whole step. */
} GwArrayElement;

/* Free it with g_free(). */
typedef struct {
  const GwSearchTree *tree;
  const GwProblem *problem;
  GwArrayElement elements[][GW_N_ARRAYS]; /* By GwCellIndex. */
} GwSearchArrays;

/* Returns the new arrays at @position in the search of @problem, whose tree is @tree. They borrow
 * @tree and @problem. */
GwSearchArrays *gw_search_arrays_new (const GwSearchTree *tree, const GwProblem *problem,
                                      GwCodePosition position);

/* Returns the element for @cell in the array @kind of @self. */
GwArrayElement gw_search_arrays_get_element (const GwSearchArrays *self, GwArrayKind kind,
                                             GwCell cell);

/* Returns the value for @cell in the array @kind of @self, such as "T", "3" or, in @coordinates,
 * "2,1". Instead of "T", `visited` has the number of the component, or the side "S" or "G". */
GwSmallString gw_search_arrays_format_value (const GwSearchArrays *self, GwArrayKind kind,
                                             GwCell cell, GwCoordinateSystem coordinates);

/* Returns the static, untranslated identifier of @kind, such as "dist". */
const char *gw_array_kind_get_name (GwArrayKind kind);

/* Returns @cell in @coordinates without parentheses or a space, such as "2,1". */
GwSmallString gw_format_compact_cell (GwCell cell, GwCoordinateSystem coordinates);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwSearchArrays, g_free)
