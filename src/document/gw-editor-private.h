#pragma once

#include "document/gw-editor.h"

/* The selected rectangle is patch.target_rect. Once the selection is moved, transformed or pasted,
 * it floats: each change renders @patch again, so the cells under it are not lost. */
typedef struct {
  GwPatch patch;         /* Owns its source, which is nullptr unless the selection floats. */
  GwProblem *background; /* The problem before the selection floated, or nullptr. */
  bool is_pasted;        /* The source of @patch is not the grid of @background. */
} GwSelection;

struct _GwEditor {
  GObject parent_instance;

  GwDocument *document;
  GwTool tool;
  uint16_t cost;
  bool adds_starts;
  GwSelection selection;
  bool is_previewing; /* The document's "edited" signal is caused by this editor. */

  GwGesture gesture;
  GwProblem *base;     /* The problem that the next preview is derived from. */
  GwCell anchor;       /* The pressed cell, or the last freehand cell of a stroke. */
  GwCell cell;         /* The last dragged cell, or the position of the dragged endpoint. */
  GwCellRect bounds;   /* Of the shape in progress, or empty. */
  bool erases;         /* The stroke or shape erases. */
  bool is_constrained; /* The stroke is horizontal or vertical. */
  bool is_toggling;    /* The release clears the pressed cell, or removes its endpoint. */
  GwSelection selection_before_gesture;
};

/* Takes ownership of @problem and previews it in the document. */
void gw_editor_preview (GwEditor *self, GwProblem *problem);

/* Emits "changed". */
void gw_editor_emit_changed (GwEditor *self);

/* The functions below are in gw-editor-selection.c. */

/* Replaces @self with a copy of @value, which has its own references. */
void gw_selection_assign (GwSelection *self, GwSelection value);

/* Sets the selection to @rect, which may be empty, without emitting "changed". */
void gw_editor_reset_selection (GwEditor *self, GwCellRect rect);

/* Previews the selection at @offset from its position before the gesture. */
void gw_editor_move_selection (GwEditor *self, GwCell offset);
