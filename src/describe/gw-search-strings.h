/* Translated plain text about a search. A `const char *` result is static; the caller frees a
 * `char *` result. */

#pragma once

#include "grid/gw-coordinates.h"
#include "search/gw-step-state.h"

/* Returns the title of @algorithm, such as "Breadth-First". */
const char *gw_algorithm_get_title (GwAlgorithm algorithm);

/* Returns the legend text for the cell labels of @algorithm, such as "Numbers: distance". */
const char *gw_algorithm_explain_numbers (GwAlgorithm algorithm);

/* Return the title of @moves, such as "4 neighbours", and a sentence that explains it. */
const char *gw_move_set_kind_get_title (GwMoveSetKind moves);
const char *gw_move_set_kind_explain (GwMoveSetKind moves);

/* Return the title of @heuristic, such as "Manhattan", and a sentence that explains it. */
const char *gw_heuristic_kind_get_title (GwHeuristicKind heuristic);
const char *gw_heuristic_kind_explain (GwHeuristicKind heuristic);

/* Return the title of @tie_break, such as "Oldest first", and a sentence that explains it. */
const char *gw_tie_break_get_title (GwTieBreak tie_break);
const char *gw_tie_break_explain (GwTieBreak tie_break);

/* Returns "From the goal" if @is_from_goal, else "From the start". */
const char *gw_side_get_title (bool is_from_goal);

/* Whether the priority under @traits is g + W·h with a W other than 1. */
static inline bool
gw_traits_has_weight (GwAlgorithmTraits traits)
{
  return traits.uses_costs && traits.uses_heuristic && traits.weight_tenths != GW_WEIGHT_ONE;
}

/* Returns the title of @kind: "Queue", "Stack" or "Priority Queue". */
const char *gw_frontier_get_title (GwFrontierKind kind);

/* Returns the label for a cell in a frontier of @kind, such as "In the queue". */
const char *gw_frontier_get_in_frontier_label (GwFrontierKind kind);

/* Returns the label for the cell just removed from a frontier of @kind, such as "Just
 * dequeued". */
const char *gw_frontier_get_current_label (GwFrontierKind kind);

/* Returns the arrow for @direction, such as "→". */
const char *gw_direction_get_arrow (GwDirection direction);

/* Returns the neighbor order of @config, such as "right, down, left, up". */
char *gw_describe_order (const GwSearchConfig *config);

/* Returns the neighbor order and diagonal setting of @config, such as "right, down, left, up ·
 * no diagonals", or the same as arrows if @arrows_only. */
char *gw_describe_neighbors (const GwSearchConfig *config, bool arrows_only);

/* Returns the title of @mistake, such as "Marks on dequeue". */
const char *gw_mistake_get_title (GwMistake mistake);

/* Returns the caption for the front of the frontier under @config, such as "Front: least
 * cost". */
const char *gw_search_config_get_front_caption (const GwSearchConfig *config);

/* Returns the parent of @entry in @coordinates, such as "from (2, 3)". If the grid of @problem
 * is too large for two coordinate pairs to fit in a row, returns a direction: "from ←". */
char *gw_describe_parent (const GwProblem *problem, GwFrontierEntry entry,
                          GwCoordinateSystem coordinates);

/* Returns the terms of the f value of @entry, such as "3 + 5" or "3 + 1.5×5", or nullptr unless
 * @config is A*. */
char *gw_describe_priority_sum (const GwSearchConfig *config, GwFrontierEntry entry);

/* Returns the algorithm and moves of @config, and each other rule that is set, on one line. */
char *gw_describe_search_config (const GwSearchConfig *config);

/* Returns the outcome of visiting @neighbor in @problem, such as "enqueued" or "wall". */
char *gw_describe_move_outcome (const GwProblem *problem, const GwNeighborVisit *neighbor);

/* Returns sentences describing the step of @step_state in @coordinates. At the last step they
 * include the search's result. */
char *gw_describe_step (const GwStepState *step_state, GwCoordinateSystem coordinates);

/* Returns sentences describing how the search of @problem ended after @n_steps. @path is nullptr
 * unless a goal was found. */
char *gw_describe_search_status (const GwProblem *problem, GwSearchStatus status, uint32_t n_steps,
                                 const GwPath *path);

/* Like gw_describe_search_status() for @step_state, but adds what only a trace has: the minimum
 * cost, the maximum distance, the components, or the side whose queue is empty. */
char *gw_describe_result (const GwStepState *step_state);

/* Returns a sentence about the component that begins at the end of the step of @step_state, with
 * its first cell in @coordinates. */
char *gw_describe_new_component (const GwStepState *step_state, GwCoordinateSystem coordinates);

/* Appends @sentence to @text like gw_append_sentence(), then frees @sentence. */
void gw_append_owned_sentence (GString *text, char *sentence);

/* Returns @path on @grid in @coordinates, such as "(0, 0) → (0, 1) → (1, 1)". The middle is
 * elided if @path has more than @max_cells cells. */
char *gw_describe_path (const GwGrid *grid, const GwPath *path, GwCoordinateSystem coordinates,
                        uint32_t max_cells);
