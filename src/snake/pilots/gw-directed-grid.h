/* The board with every row and column made one-way. A body that lies along its edges can always
 * fill the board: docs/perfect-pilot.md has the proof. */

#pragma once

#include "snake/game/gw-board.h"

/* The direction of the edges around every 2×2 block. Each is the other reversed. */
typedef enum {
  GW_ORIENTATION_COUNTERCLOCKWISE, /* Even rows run left, and even columns down. */
  GW_ORIENTATION_CLOCKWISE,
} GwEdgeOrientation;

enum {
  GW_N_ORIENTATIONS = GW_ORIENTATION_CLOCKWISE + 1,
};

/* Returns a new array, by GwCellIndex, in which bit d is set if an edge of @orientation leads out
 * in GwDirection d. @shape may have odd sides. The caller frees it. */
uint8_t *gw_directed_grid_list_exits (GwEdgeOrientation orientation, const GwGrid *shape);

/* If both sides of @shape are odd, the last corner and its diagonal neighbor are twins: they have
 * the same entry and exit. Returns the twin of @cell, or 0 (a border index) if it has none. */
GwCellIndex gw_directed_grid_get_twin (const GwGrid *shape, GwCellIndex cell);

/* Returns whether every link of the body of @board follows @exits, and the body does not occupy
 * both twins. Such a body can always fill the board. */
bool gw_directed_grid_holds_body (const uint8_t *exits, const GwBoard *board);

/* Returns the cell that the tail must have left before the snake eats the food of @board: the
 * food's twin, unless eating fills the board. Returns 0 if there is none. */
GwCellIndex gw_directed_grid_get_blocking_twin (const GwBoard *board);

constexpr size_t GW_MAX_EXIT_COUNT = 2;
constexpr int64_t GW_FRACTION_ONE = 256; /* 1 in fixed point. */

/* One cell of the directed grid. An absent cell is 0. */
typedef struct {
  uint16_t successors[GW_MAX_EXIT_COUNT]; /* In GwDirection order. */
  uint16_t partner;                       /* The diagonal neighbor with the same two successors. */
  int16_t row;
  int16_t column;
  int16_t rim_count;  /* The sides of the board that it is on. An odd side is two cells thick. */
  int32_t centrality; /* 1 − 1.5(x² + y²) in fixed point, where the board spans −1 to 1. */
} GwDirectedNode;

/* Returns a new array, by GwCellIndex, of the nodes of @shape with the edges @exits. The caller
 * frees it. */
GwDirectedNode *gw_directed_grid_list_nodes (const uint8_t *exits, const GwGrid *shape);
