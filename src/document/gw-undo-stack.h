/* The undo and redo stacks of a document. Only the current revision is stored in full; the others
 * are diffs from the adjacent revision. */

#pragma once

#include "formats/gw-grid-file.h"

/* Identifies a revision, for comparison with the saved one. */
typedef uint64_t GwRevisionId;

typedef struct {
  GwProblem *problem;
  GwLesson *lesson;          /* May be nullptr. */
  GwProblem *lesson_problem; /* The problem that the notes describe, or nullptr if unknown. */
  GwRevisionId id;
} GwRevision;

/* Zero-initialize it. It holds its own references to the fields of each revision. */
typedef struct {
  GwRevision current;
  GQueue undo_steps; /* The head of both queues is adjacent to @current. */
  GQueue redo_steps;
  size_t n_bytes;
} GwUndoStack;

/* Clears both stacks and makes @first the current revision. */
void gw_undo_stack_reset (GwUndoStack *self, GwRevision first);

/* Releases every revision. */
void gw_undo_stack_clear (GwUndoStack *self);

/* Makes @next the current revision and clears the redo stack. */
void gw_undo_stack_push (GwUndoStack *self, GwRevision next);

/* Merges the last two undo steps, if there are two. The last must not have changed the problem. */
void gw_undo_stack_merge_last (GwUndoStack *self);

/* Undo or redo one step. Each returns false if its stack is empty. */
bool gw_undo_stack_undo (GwUndoStack *self);
bool gw_undo_stack_redo (GwUndoStack *self);
