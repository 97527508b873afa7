/* The editing tools and the selection. Converts gestures on cells to edits of a document.
 *
 * A gesture is a press, any number of drags, and a release or a cancel. It previews its result in
 * the document, and is one undo step. An edit from elsewhere, such as Undo, ends the gesture and
 * clears the selection. Opening a lesson sets the tool to Inspect, and opening any other grid
 * replaces Inspect with the Pen.
 *
 * Signal: "changed", when the tool, the cost, the gesture, its bounds or the selection change. */

#pragma once

#include "document/gw-document.h"
#include "grid/gw-patch.h"

typedef enum : uint8_t {
  GW_TOOL_INSPECT, /* Edits nothing. The view handles the click. */
  GW_TOOL_PEN,
  GW_TOOL_LINE,
  GW_TOOL_RECTANGLE,
  GW_TOOL_FILLED_RECTANGLE,
  GW_TOOL_ERASE,
  GW_TOOL_SELECT,
  GW_TOOL_START,
  GW_TOOL_GOAL,
} GwTool;

constexpr int GW_N_TOOLS = GW_TOOL_GOAL + 1;

typedef enum : uint8_t {
  GW_GESTURE_NONE,
  GW_GESTURE_STROKE, /* Freehand, with Pen or Erase. */
  GW_GESTURE_SHAPE,  /* A line or a rectangle. */
  GW_GESTURE_SELECT,
  GW_GESTURE_MOVE_SELECTION,
  GW_GESTURE_MOVE_ENDPOINT,
  GW_GESTURE_RESIZE,
} GwGesture;

#define GW_TYPE_EDITOR (gw_editor_get_type ())
G_DECLARE_FINAL_TYPE (GwEditor, gw_editor, GW, EDITOR, GObject)

/* Returns a new editor that references @document. Its tool is the Pen, and it draws walls. */
GwEditor *gw_editor_new (GwDocument *document);

/* Returns the borrowed document. */
GwDocument *gw_editor_get_document (GwEditor *self);

/* Accessors of the tool. Setting another @tool releases the gesture and clears the selection. */
GwTool gw_editor_get_tool (GwEditor *self);
void gw_editor_set_tool (GwEditor *self, GwTool tool);

/* Accessors of the @cost that the tools draw, which is GW_WALL for walls. */
uint16_t gw_editor_get_cost (GwEditor *self);
void gw_editor_set_cost (GwEditor *self, uint16_t cost);

/* Accessors of the Start tool's mode. If @adds_starts, a click adds or removes a start. Otherwise
 * it moves the newest start. */
bool gw_editor_get_adds_starts (GwEditor *self);
void gw_editor_set_adds_starts (GwEditor *self, bool adds_starts);

/* Returns whether @tool applies to the problem. Start and Goal do not apply to components, so
 * setting either is ignored, and the Pen replaces it. */
bool gw_editor_allows_tool (GwEditor *self, GwTool tool);

/* Returns the gesture that a press on @cell would begin. @erases is as for gw_editor_press(). */
GwGesture gw_editor_predict_gesture (GwEditor *self, GwCell cell, bool erases);

/* Releases any gesture and begins one at @cell. If @erases is set, Line and Rectangle erase their
 * shape, and the other tools act as Erase. Inspect begins none, nor does a @cell off the grid. */
void gw_editor_press (GwEditor *self, GwCell cell, bool erases);

/* Continues the gesture at @cell, which may be off the grid. If @is_constrained is set, a line or
 * a move is horizontal or vertical, and a rectangle is a square. A stroke stays constrained from
 * then on. */
void gw_editor_drag (GwEditor *self, GwCell cell, bool is_constrained);

/* Previews the grid with @row_count rows and @column_count columns, each clamped to the valid
 * range. Begins a GW_GESTURE_RESIZE unless one is in progress. */
void gw_editor_resize (GwEditor *self, int32_t row_count, int32_t column_count);

/* Ends the gesture, if there is one, and commits its edits. */
void gw_editor_release (GwEditor *self);

/* Ends the gesture, if there is one, and reverts its edits and its change of the selection. */
void gw_editor_cancel (GwEditor *self);

/* Returns the gesture in progress. */
GwGesture gw_editor_get_gesture (GwEditor *self);

/* If a line, a rectangle or a constrained stroke is in progress, sets @bounds to its bounding box
 * and returns true. */
bool gw_editor_get_shape_bounds (GwEditor *self, GwCellRect *bounds);

/* Returns whether there is a selection. If so, sets @rect (nullable) to its part on the grid. */
bool gw_editor_get_selection (GwEditor *self, GwCellRect *rect);

/* Sets the tool to Select, and selects the part of @rect that is on the grid. */
void gw_editor_select (GwEditor *self, GwCellRect rect);

/* Clears the selection, if there is one. */
void gw_editor_deselect (GwEditor *self);

/* Each function below is one undo step, and does nothing without a selection. Until the selection
 * is cleared, filled or deleted, moving or transforming it restores the cells that it covered. */

/* Flips or rotates the selection by @transform, with the endpoints in it. */
void gw_editor_transform_selection (GwEditor *self, GwTransform transform);

/* Fills the selection with the cost that the tools draw. */
void gw_editor_fill_selection (GwEditor *self);

/* Removes the walls and costs in the selection, and if @removes_goals is set its endpoints, except
 * for one start. */
void gw_editor_delete_selection (GwEditor *self, bool removes_goals);

/* Writes the walls and costs of @source at the top left of the selection, and selects them.
 * References @source. */
void gw_editor_paste (GwEditor *self, GwGrid *source);
