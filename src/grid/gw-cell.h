/* Cells, the directions between them, and what a path costs. */

#pragma once

#include <glib.h>
#include <stdint.h>

/* Counted from 0 at the top left. */
typedef struct {
  int32_t row;
  int32_t column;
} GwCell;

/* The sides, the diagonals and the knight's jumps each run clockwise. */
typedef enum { /* NOLINT(cert-int09-c, readability-enum-initial-value) */
  GW_RIGHT,
  GW_DOWN,
  GW_LEFT,
  GW_UP,
  GW_DOWN_RIGHT,
  GW_DOWN_LEFT,
  GW_UP_LEFT,
  GW_UP_RIGHT,
  GW_FIRST_JUMP, /* One row down and two columns right. */
  GW_LAST_JUMP = GW_FIRST_JUMP + 7,
} GwDirection;

enum {
  GW_N_SIDES = 4,
  GW_N_DIRECTIONS = GW_LAST_JUMP + 1,
  GW_MAX_MOVE_COUNT = 8, /* In one move set. */
};

/* A fixed-point number with 24 fraction bits, so that equal costs tie exactly. */
typedef uint64_t GwCost;

constexpr GwCost GW_COST_ONE = 1 << 24;
constexpr GwCost GW_COST_SQRT2 = 23726566;

static inline double
gw_cost_to_double (GwCost cost)
{
  return (double) cost / (double) GW_COST_ONE;
}

static inline bool
gw_cell_equal (GwCell a, GwCell b)
{
  return a.row == b.row && a.column == b.column;
}

/* Returns the rows and columns that a move in @direction adds. */
static inline GwCell
gw_direction_get_delta (GwDirection direction)
{
  static const GwCell deltas[GW_N_DIRECTIONS] = {
    { 0, 1 }, { 1, 0 }, { 0, -1 }, { -1, 0 }, { 1, 1 },   { 1, -1 },  { -1, -1 }, { -1, 1 },
    { 1, 2 }, { 2, 1 }, { 2, -1 }, { 1, -2 }, { -1, -2 }, { -2, -1 }, { -2, 1 },  { -1, 2 },
  };

  return deltas[direction];
}

static inline GwCell
gw_cell_get_neighbor (GwCell cell, GwDirection direction)
{
  const GwCell delta = gw_direction_get_delta (direction);

  return (GwCell) { cell.row + delta.row, cell.column + delta.column };
}

static inline GwDirection
gw_direction_get_opposite (GwDirection direction)
{
  return (GwDirection) (direction ^ (direction < GW_FIRST_JUMP ? 2U : 4U));
}

/* Returns the initial letter of the orthogonal direction @side. */
static inline char
gw_direction_get_letter (GwDirection side)
{
  return "RDLU"[side];
}
