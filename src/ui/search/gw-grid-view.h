/* A drawing area that displays a GwSearchViewModel and handles pointer and keyboard input. */

#pragma once

#include "document/gw-editor.h"
#include "playback/gw-search-view-model.h"
#include "render/gw-answer-layer.h"

#include <gtk/gtk.h>

#define GW_TYPE_GRID_VIEW (gw_grid_view_get_type ())
G_DECLARE_FINAL_TYPE (GwGridView, gw_grid_view, GW, GRID_VIEW, GtkDrawingArea)

/* Displays @view_model and references it. Call this once. */
void gw_grid_view_set_view_model (GwGridView *self, GwSearchViewModel *view_model);

/* References @editor, which input edits with, and shows its selection and the resize handles. If
 * it is nullptr, a click selects a cell. */
void gw_grid_view_set_editor (GwGridView *self, GwEditor *editor);

/* Hides the borrowed @mask and the highlighted path. While a mask is set, a click or Space emits
 * "cell-chosen" (const GwCell *) instead of selecting. */
void gw_grid_view_set_mask (GwGridView *self, const GwSceneMask *mask);

/* Draws the borrowed @underlay beneath the search. */
void gw_grid_view_set_underlay (GwGridView *self, const GwSceneUnderlay *underlay);

/* Draws the borrowed @layer with the search, or instead of it. */
void gw_grid_view_set_answer_layer (GwGridView *self, const GwAnswerLayer *layer);

/* If @presenting, omits cell labels that would be smaller than the widget's font. */
void gw_grid_view_set_presenting (GwGridView *self, bool presenting);

/* Accessors of the "camera" property, which zooming and panning also change. */
GwCamera gw_grid_view_get_camera (GwGridView *self);
void gw_grid_view_set_camera (GwGridView *self, GwCamera camera);

/* Returns the current scene. Its pointers are valid until @self or its view model changes. */
GwScene gw_grid_view_get_scene (GwGridView *self);

/* Handles the normalized @keyval if it zooms, runs, edits or moves the cursor. Returns whether it
 * did. */
bool gw_grid_view_handle_key (GwGridView *self, guint keyval);
