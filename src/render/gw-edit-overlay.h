/* What is drawn over a grid while it is edited: the selection, the resize handles, the size of a
 * gesture and the pointer's coordinates. */

#pragma once

#include "grid/gw-cell-rect.h"
#include "grid/gw-coordinates.h"
#include "render/gw-palette.h"
#include "render/gw-viewport.h"

typedef enum : uint8_t {
  GW_HANDLE_NONE,
  GW_HANDLE_RIGHT,  /* Adds or removes columns. */
  GW_HANDLE_BOTTOM, /* Adds or removes rows. */
} GwHandle;

/* The height that the overlay needs below the viewport, as a multiple of its font size. */
constexpr double GW_EDIT_OVERLAY_MARGIN = 1.4;

/* Zero-initialized, it draws nothing. */
typedef struct {
  bool has_handles;
  GwHandle active_handle;    /* Hovered or dragged. */
  GwCellRect selection;      /* Empty if there is none. */
  GwCellRect gesture_bounds; /* Its size is shown beside @pointer, unless it is one cell or less. */
  GwPoint pointer;
  bool has_cell;
  GwCell cell; /* Its coordinates are shown if @has_cell is set. */
  GwCoordinateSystem coordinates;
} GwEditOverlay;

/* Returns the resize handle of @view at @point. @is_touch enlarges the handles for a finger. An
 * edge that is scrolled out of view has no handle. */
GwHandle gw_find_resize_handle (const GwViewport *view, GwPoint point, bool is_touch);

/* Paints @self on @cr with @palette, over the grid of @view. */
void gw_edit_overlay_paint (const GwEditOverlay *self, cairo_t *cr, const GwViewport *view,
                            const GwPalette *palette);
