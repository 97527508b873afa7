/* Edits of a problem. Each returns a new reference, which may be to @problem itself if nothing
 * changes. None puts a wall on an endpoint. */

#pragma once

#include "grid/gw-problem.h"
#include "grid/gw-shape.h"

/* What a search computes. It follows from the goals and the configuration. */
typedef enum {
  GW_OBJECTIVE_PATH,
  GW_OBJECTIVE_DISTANCES, /* There is no goal. */
  GW_OBJECTIVE_COMPONENTS,
} GwObjective;

/* Sets cells of @grid as @data specifies. */
typedef void (*GwGridWriteFunc) (GwGrid *grid, const void *data);

/* Returns a grid of floor with the start on the left and a goal on the right. */
GwProblem *gw_problem_new_blank (int32_t row_count, int32_t column_count);

/* Returns the grid of a new window. */
GwProblem *gw_problem_new_sample (void);

/* Returns @template with a grid that @write_cells, called with @data, has modified inside
 * @changed_rect. An endpoint of @template may be on a wall only inside @changed_rect. */
GwProblem *gw_edit_derive (const GwProblem *template, GwCellRect changed_rect,
                           GwGridWriteFunc write_cells, const void *data);

/* Sets the cells of @shape to @cost. */
GwProblem *gw_edit_draw (GwProblem *problem, GwShape shape, uint16_t cost);

/* Removes the walls, costs and endpoints from the cells of @shape. If it covers every start, the
 * first remains. */
GwProblem *gw_edit_erase (GwProblem *problem, GwShape shape);

/* Replaces every wall with floor, and every open cell with a wall. */
GwProblem *gw_edit_invert (GwProblem *problem);

/* Moves the endpoint at @from to @to, if @to is open and not an endpoint. Otherwise returns
 * @problem itself. */
GwProblem *gw_edit_move_endpoint (GwProblem *problem, GwCell from, GwCell to);

/* Appends a start at the open @cell, or removes the one that is there unless it is the only one. */
GwProblem *gw_edit_toggle_start (GwProblem *problem, GwCell cell);

/* Adds a goal to an open cell, or removes the one that is there. */
GwProblem *gw_edit_toggle_goal (GwProblem *problem, GwCell cell);

/* Removes every wall and cost. */
GwProblem *gw_edit_clear (GwProblem *problem);

/* Endpoints outside the new size move to its edge. */
GwProblem *gw_edit_resize (GwProblem *problem, int32_t row_count, int32_t column_count);

/* Normalizes @config. Switching components on removes the endpoints, and switching them off
 * restores those that are still open. */
GwProblem *gw_edit_set_config (GwProblem *problem, GwSearchConfig config);

/* Removes or restores endpoints so that @problem has @objective. A path gets a new goal if none can
 * be restored, and components replace an algorithm that cannot find them with BFS. */
GwProblem *gw_edit_set_objective (GwProblem *problem, GwObjective objective);

/* Returns the objective of @problem. */
GwObjective gw_problem_get_objective (const GwProblem *problem);

/* Whether @cell is a start or a goal. */
bool gw_problem_is_endpoint (const GwProblem *problem, GwCell cell);
