#pragma once

#include "render/gw-edit-overlay.h"
#include "ui/search/gw-grid-view.h"

#include <adwaita.h>

typedef enum {
  GW_TOUCH_NONE,     /* The drag is a mouse drag, or there is none. */
  GW_TOUCH_PENDING,  /* One finger is down, and may yet be a tap, a drag or half of a pinch. */
  GW_TOUCH_DRAGGING, /* That finger has passed the drag threshold. */
  GW_TOUCH_IGNORED,  /* The finger remains from a pinch, or the press was a Ctrl+click. */
} GwTouchState;

struct _GwGridView {
  GtkDrawingArea parent_instance;

  GwSearchViewModel *view_model;
  GwEditor *editor;
  const GwSceneMask *mask;
  const GwSceneUnderlay *underlay;
  const GwAnswerLayer *answer_layer;
  GwCamera camera;
  AdwAnimation *animation;
  bool is_presenting;

  bool has_cursor;
  GwCell cursor;
  bool should_restore_cursor; /* The cursor reappears at @cursor instead of at the start. */
  bool is_stroking;           /* A Shift+arrow stroke is in progress. */

  bool has_pointer; /* The mouse is over the widget. */
  GwPoint pointer;
  guint button;        /* The pressed button, or 0. */
  GwPoint drag_offset; /* Offset from the press position. */
  GwCell drag_cell;    /* The cell that the editor's gesture has reached. */
  bool is_row_locked;  /* The stroke leaves the row of @drag_cell only with hysteresis. */
  bool is_column_locked;
  GwTouchState touch_state;

  GwHandle dragged_handle;
  GwViewport resize_start_view; /* Its cell size and origin apply while a handle is dragged. */

  GwViewport pinch_start_view;
  GwPoint pinch_start_center;
};

/* Returns the viewport for the current size and camera. */
GwViewport gw_grid_view_get_viewport (GwGridView *self);

/* Sets @cell to the cell at @point, or to a tiny endpoint near it. Returns false if @point is not
 * on the grid. */
bool gw_grid_view_find_cell (GwGridView *self, GwPoint point, GwCell *cell);

/* Returns whether there is an editor, with a tool other than Inspect. */
bool gw_grid_view_can_edit (GwGridView *self);

/* Selects the hovered cell, or emits "cell-chosen" if a mask is set. */
void gw_grid_view_activate_hovered_cell (GwGridView *self);

/* In gw-grid-view-pointer.c. */
void gw_grid_view_add_pointer_controllers (GwGridView *self);

/* In gw-grid-view-overlay.c. Returns what is drawn over the grid: nothing without an editor. */
GwEditOverlay gw_grid_view_get_overlay (GwGridView *self);

/* In gw-grid-view-overlay.c. Updates the mouse cursor and the overlay. */
void gw_grid_view_update_feedback (GwGridView *self);

/* In gw-grid-view-camera.c. */
void gw_grid_view_add_camera_controllers (GwGridView *self);

/* In gw-grid-view-keys.c. */
void gw_grid_view_add_key_controllers (GwGridView *self);
