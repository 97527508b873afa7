/* One displayed search: its problem, step state, hover and selection, shared by the grid and the
 * frontier list. Emits "changed" (gboolean: it advanced by exactly one step),
 * "highlight-changed" and "run-requested" (const GwCell *). */

#pragma once

#include "describe/gw-code-position.h"
#include "grid/gw-coordinates.h"

#include <glib-object.h>

#define GW_TYPE_SEARCH_VIEW_MODEL (gw_search_view_model_get_type ())
G_DECLARE_FINAL_TYPE (GwSearchViewModel, gw_search_view_model, GW, SEARCH_VIEW_MODEL, GObject)

/* A hovered or selected cell. */
typedef struct {
  GwCell cell;
  GwPath *path;       /* nullptr if @cell is unreached or its path is too long to trace. */
  int frontier_index; /* Index of @cell in the frontier, or -1. */
} GwHighlight;

/* Displays @step of @trace in @coordinates, and clears the hover and selection if that is a
 * change. References @problem and @trace; @trace is nullptr until the search is recorded. */
void gw_search_view_model_set_state (GwSearchViewModel *self, GwProblem *problem,
                                     GwSearchTrace *trace, uint32_t step,
                                     GwCoordinateSystem coordinates);

/* Like gw_search_view_model_set_state(), but displays @position, which may be within a step, and
 * lists a large frontier on a worker. Until then @self keeps its earlier position in @trace, or has
 * no step state. It then emits "changed" and "request-finished". */
void gw_search_view_model_request_position (GwSearchViewModel *self, GwProblem *problem,
                                            GwSearchTrace *trace, GwCodePosition position,
                                            GwCoordinateSystem coordinates);

/* Returns the position of the step state. Its tag is GW_CODE_NONE for a whole step. */
GwCodePosition gw_search_view_model_get_position (GwSearchViewModel *self);

/* Returns the borrowed problem. */
GwProblem *gw_search_view_model_get_problem (GwSearchViewModel *self);

/* Returns the coordinate system in which cells are displayed. */
GwCoordinateSystem gw_search_view_model_get_coordinates (GwSearchViewModel *self);

/* Returns the borrowed step state, or nullptr until the search is recorded. */
GwStepState *gw_search_view_model_get_step_state (GwSearchViewModel *self);

/* Hovers @cell, or clears the hover if @cell is nullptr or outside the grid. */
void gw_search_view_model_set_hover_cell (GwSearchViewModel *self, const GwCell *cell);

/* Hovers the entry at @frontier_index, or clears the hover if it is out of range. */
void gw_search_view_model_set_hover_row (GwSearchViewModel *self, int frontier_index);

/* Selects the hovered cell until the next step, or deselects it if it is already selected. */
void gw_search_view_model_select_hovered (GwSearchViewModel *self);

/* Returns the borrowed hover, else the selection, else nullptr. */
const GwHighlight *gw_search_view_model_get_highlight (GwSearchViewModel *self);

/* Returns the borrowed selection, or nullptr. */
const GwHighlight *gw_search_view_model_get_selection (GwSearchViewModel *self);

/* Emits "run-requested" for @cell, so that the player runs to the step that dequeues it. */
void gw_search_view_model_request_run (GwSearchViewModel *self, GwCell cell);

/* Returns a new string with the path to the selected cell, or nullptr if there is none. */
char *gw_search_view_model_describe_selection (GwSearchViewModel *self);
