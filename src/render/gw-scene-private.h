/* The layers of a GwScene, from bottom to top. */

#pragma once

#include "render/gw-scene.h"

constexpr double GW_MIN_ARROW_CELL_SIZE = 24.0;
constexpr double GW_MIN_BADGE_CELL_SIZE = 20.0;

/* In smaller cells, in pixels, a tint replaces the mark of an overestimate. */
constexpr double GW_MIN_CORNER_MARK_CELL_SIZE = 16.0;

/* The classes of move outcome that are drawn differently. */
typedef enum {
  GW_BADGE_PENDING, /* The move is being examined. */
  GW_BADGE_ENQUEUED,
  GW_BADGE_UPDATED, /* The neighbor's entry was replaced. */
  GW_BADGE_SKIPPED, /* The neighbor is visited, or its distance is not improved. */
  GW_BADGE_BLOCKED, /* The move is illegal. */
  GW_BADGE_IGNORED, /* The move is cheaper, but the neighbor keeps its distance. */
  GW_BADGE_MET,     /* The move joins the two sides of a bidirectional search. */
} GwBadge;

/* One line of text in the middle of a cell. */
typedef struct {
  GwSmallString text;
  GwPoint center;
  GwColor color;
  bool needs_background; /* A filled circle separates the text from the path's line. */
  bool is_essential;     /* It is on the frontier or an endpoint, so it is omitted last. */
  double font_size;
} GwSceneLabel;

/* What the lines so far have written for the neighbor @cell, before the line that enqueues it. */
typedef struct {
  bool has_distance;
  bool has_parent;
  GwCell cell;
  GwCost distance;
  GwCell parent;
} GwSceneWrites;

/* Each function paints one layer of @self on @cr. */
void gw_scene_paint_edges (const GwScene *self, cairo_t *cr);
void gw_scene_paint_cells (const GwScene *self, cairo_t *cr);
void gw_scene_paint_current_path (const GwScene *self, cairo_t *cr);
void gw_scene_paint_frontier_markers (const GwScene *self, cairo_t *cr);
void gw_scene_paint_written_cell (const GwScene *self, cairo_t *cr);
void gw_scene_paint_arrows (const GwScene *self, cairo_t *cr);
void gw_scene_paint_corner_marks (const GwScene *self, cairo_t *cr);
void gw_scene_paint_jumps (const GwScene *self, cairo_t *cr);
void gw_scene_paint_paths (const GwScene *self, cairo_t *cr);
void gw_scene_paint_endpoints (const GwScene *self, cairo_t *cr);
void gw_scene_paint_numbers (const GwScene *self, cairo_t *cr);
void gw_scene_paint_outcomes (const GwScene *self, cairo_t *cr);

/* Paints a node of @self at @cell on @cr, in @fill_color inside a ring of @ring_width pixels in
 * @ring_color. */
void gw_scene_paint_node (const GwScene *self, cairo_t *cr, GwCell cell, GwColor fill_color,
                          GwColor ring_color, double ring_width);

/* Adds the outline of the frontier marker of @cell in @self to the path of @cr, around @center and
 * at @scale times its size. */
void gw_scene_add_marker (const GwScene *self, cairo_t *cr, GwCellIndex cell, GwPoint center,
                          double scale);

/* Adds the move of @self from the current point of @cr, which is @from, to @to. A knight's jump is
 * an arc. */
void gw_scene_add_move (const GwScene *self, cairo_t *cr, GwPoint from, GwPoint to);

/* Returns the center of the badge, of @radius pixels, for the move of @self from @from to @to. */
GwPoint gw_scene_get_badge_center (const GwScene *self, GwCell from, GwCell to, double radius);

/* Returns whether the current line of @self has begun to examine the move to @neighbor. */
bool gw_scene_has_examined (const GwScene *self, const GwNeighborVisit *neighbor);

/* Returns the writes at the position of @self. Most positions have none. */
GwSceneWrites gw_scene_get_writes (const GwScene *self);

/* Returns the parent of @cell in @self after @writes, or @cell itself if it has none. */
GwCell gw_scene_get_parent (const GwScene *self, const GwSceneWrites *writes, GwCell cell);

/* Paints @badge on @cr around @center, with @radius and the colors of @palette. */
void gw_paint_badge (cairo_t *cr, GwBadge badge, GwPoint center, double radius,
                     const GwPalette *palette);

/* Returns whether @self is drawn as nodes and edges. */
bool gw_scene_is_graph (const GwScene *self);

/* Returns whether @self marks the outcomes of moves. */
bool gw_scene_has_badges (const GwScene *self);

/* Returns whether @self draws the path from the start to the current cell. */
bool gw_scene_has_current_path (const GwScene *self);

/* Returns whether the labels of @self have a second line, with the terms of the priority. */
bool gw_scene_has_terms (const GwScene *self);

/* Returns a new array of the GwSceneLabels that fit in the visible cells of @self. */
GArray *gw_scene_list_labels (const GwScene *self);

/* Returns whether the cells of @self are large enough for labels. */
bool gw_scene_has_numbers (const GwScene *self);

/* Returns whether @cell is on the drawn part of the path, which grows from the goal. */
bool gw_scene_is_on_drawn_path (const GwScene *self, GwCellIndex cell);

/* Returns the center of the marker of @entry, interpolated from its parent during an
 * animation. */
GwPoint gw_scene_get_marker_center (const GwScene *self, GwFrontierEntry entry);

/* Returns the maximum number of rows or columns that one move of @self crosses. */
static inline int32_t
gw_scene_get_move_span (const GwScene *self)
{
  return self->problem->config.moves == GW_MOVES_KNIGHT ? 2 : 1;
}

/* Returns whether @self shows a search from both the starts and the goals. */
static inline bool
gw_scene_is_bidirectional (const GwScene *self)
{
  return self->problem->n_goals > 0 &&
         gw_algorithm_get_traits (self->problem->config.algorithm).goal_test ==
           GW_GOAL_TEST_ON_MEETING;
}

/* Returns whether the goals' side of the search of @self reaches @cell. */
static inline bool
gw_scene_is_from_goal (const GwScene *self, GwCellIndex cell)
{
  return self->state != nullptr &&
         gw_search_trace_is_from_goal (gw_step_state_get_trace (self->state), cell);
}

/* Returns whether @self marks the cells at which the heuristic overestimates. */
static inline bool
gw_scene_marks_overestimates (const GwScene *self)
{
  return self->options.marks_overestimates && gw_problem_may_overestimate (self->problem);
}

/* Returns the radius in pixels of the circle around a label of @self. */
static inline double
gw_scene_get_node_radius (const GwScene *self)
{
  return self->view.cell_size * (gw_scene_has_terms (self) ? 0.39 : 0.31);
}

/* Returns the color of the graph's node outlines, and of its edges outside the tree. */
static inline GwColor
gw_scene_get_edge_color (const GwScene *self)
{
  return gw_color_mix (self->palette->line, self->palette->dim_text, 0.35);
}

/* Returns the borrowed state in which @cell is drawn: the previous step if it is masked. */
static inline GwStepState *
gw_scene_get_step_state (const GwScene *self, GwCellIndex cell)
{
  return self->mask != nullptr &&
             gw_scene_mask_contains (self->mask, gw_grid_index_to_cell (self->problem->grid, cell))
           ? self->mask->before
           : self->state;
}

/* Returns the frontier entry of the reached @cell, respecting the mask. */
static inline GwFrontierEntry
gw_scene_get_entry (const GwScene *self, GwCellIndex cell)
{
  return gw_step_state_get_entry (gw_scene_get_step_state (self, cell), cell);
}

/* Returns whether @cell is drawn with a frontier marker. */
static inline bool
gw_scene_has_marker (const GwScene *self, GwCellIndex cell)
{
  return gw_step_state_count_duplicates (gw_scene_get_step_state (self, cell), cell) > 0;
}

/* Returns the state of @cell, respecting the mask. */
static inline GwCellState
gw_scene_get_state (const GwScene *self, GwCellIndex cell)
{
  return self->state != nullptr
           ? gw_step_state_get_cell_state (gw_scene_get_step_state (self, cell), cell)
           : GW_CELL_UNREACHED;
}

#define GW_FOR_EACH_CELL_IN_VIEW(cell, view)                                                       \
  for (GwCell cell = (view)->first; (cell).row < (view)->end.row; (cell).row++)                    \
    for ((cell).column = (view)->first.column; (cell).column < (view)->end.column; (cell).column++)
