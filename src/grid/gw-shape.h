/* Lines and rectangles, and the cells that they cover. */

#pragma once

#include "grid/gw-cell-rect.h"

typedef enum : uint8_t {
  GW_SHAPE_LINE, /* Consecutive cells share an edge, so no diagonal move can cross it. */
  GW_SHAPE_RECTANGLE,
  GW_SHAPE_FILLED_RECTANGLE,
} GwShapeKind;

/* @from and @to are the ends of a line, or opposite corners. They may lie outside a grid. */
typedef struct {
  GwShapeKind kind;
  GwCell from;
  GwCell to;
} GwShape;

/* Returns the filled shape that covers the non-empty @rect. */
GwShape gw_shape_from_rect (GwCellRect rect);

/* Returns the bounding box of @shape. */
GwCellRect gw_shape_get_bounds (GwShape shape);

/* Returns @shape with its end moved: a line becomes horizontal or vertical, whichever is nearer,
 * and a rectangle becomes the largest square inside it. */
GwShape gw_shape_constrain (GwShape shape);

/* Returns a new array of GwCellRect whose union is the cells of @shape. */
GArray *gw_shape_to_rects (GwShape shape);
