#include "document/gw-document-private.h"
#include "grid/gw-problem-edit.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE (GwDocument, gw_document, G_TYPE_OBJECT)

static guint changed_signal;
static guint edited_signal;
static guint replaced_signal;

void
gw_document_emit_changed (GwDocument *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
clear_state (GwDocument *self)
{
  g_clear_pointer (&self->data.problem, gw_problem_unref);
  gw_undo_stack_clear (&self->undo);
  gw_grid_data_clear (&self->saved);
  g_clear_object (&self->file);
  g_clear_pointer (&self->etag, g_free);
  g_clear_pointer (&self->summary, g_free);
}

void
gw_document_replace (GwDocument *self, const GwLoadResult *load_result, GFile *file)
{
  const GwGridData *grid_data = &load_result->data;
  const bool is_outdated =
    grid_data->lesson != nullptr && gw_lesson_is_outdated (grid_data->lesson);

  clear_state (self);
  self->data = *grid_data;
  self->data.problem = gw_problem_ref (grid_data->problem);
  self->first_revision_id = self->saved_revision_id = ++self->newest_revision_id;
  gw_undo_stack_reset (&self->undo, (GwRevision){ grid_data->problem, grid_data->lesson,
                                                  is_outdated ? nullptr : grid_data->problem,
                                                  self->first_revision_id });
  self->saved = gw_grid_data_copy (grid_data);
  g_set_object (&self->file, file);
  self->etag = g_strdup (load_result->etag);
  self->summary = g_strdup (load_result->summary);
  self->owns_file = file != nullptr && load_result->is_native;

  g_signal_emit (self, replaced_signal, 0);
  gw_document_emit_changed (self);
}

void
gw_document_restore (GwDocument *self, const GwLoadResult *load_result, GFile *file)
{
  gw_document_replace (self, load_result, file);
  gw_document_mark_unsaved (self);
  gw_document_set_summary (self, _ ("Unsaved work was recovered."));
}

const GwGridData *
gw_document_get_grid_data (GwDocument *self)
{
  return &self->data;
}

GwProblem *
gw_document_get_problem (GwDocument *self)
{
  return self->data.problem;
}

void
gw_document_set_coordinates (GwDocument *self, GwCoordinateSystem coordinates)
{
  if (coordinates != self->data.coordinates)
    g_clear_pointer (&self->summary, g_free); /* It may contain coordinates. */
  self->data.coordinates = coordinates;
  gw_document_emit_changed (self);
}

static void
replace_problem (GwProblem **slot, GwProblem *problem)
{
  gw_problem_unref (*slot);
  *slot = problem;
}

static void
apply_edit (GwDocument *self, GwProblem *problem)
{
  g_clear_pointer (&self->summary, g_free);
  replace_problem (&self->data.problem, problem);
  g_signal_emit (self, edited_signal, 0);
  gw_document_emit_changed (self);
}

void
gw_document_preview (GwDocument *self, GwProblem *problem)
{
  if (gw_problem_equal (problem, self->data.problem))
    gw_problem_unref (problem);
  else
    apply_edit (self, problem);
}

/* Pushes @next, whose problem is already the displayed one. */
static void
add_revision (GwDocument *self, GwRevision next)
{
  gw_undo_stack_push (&self->undo, next);
  self->data.lesson = next.lesson;
}

void
gw_document_revert_preview (GwDocument *self)
{
  gw_document_preview (self, gw_problem_ref (self->undo.current.problem));
}

bool
gw_document_is_modified (GwDocument *self)
{
  return self->undo.current.id != self->saved_revision_id || gw_document_is_previewing (self) ||
         (self->owns_file && self->data.coordinates != self->saved.coordinates);
}

void
gw_document_mark_unsaved (GwDocument *self)
{
  self->saved_revision_id = ++self->newest_revision_id;
  g_clear_pointer (&self->saved.problem, gw_problem_unref);
  gw_document_emit_changed (self);
}

bool
gw_document_is_previewing (GwDocument *self)
{
  return self->data.problem != self->undo.current.problem;
}

/* Returns saved_revision_id if the data equals the saved data, and otherwise a new ID. */
static GwRevisionId
choose_revision_id (GwDocument *self)
{
  const bool matches_saved = self->saved.problem != nullptr &&
                             self->saved.lesson == self->data.lesson &&
                             gw_problem_equal (self->saved.problem, self->data.problem);

  return matches_saved ? self->saved_revision_id : ++self->newest_revision_id;
}

void
gw_document_commit (GwDocument *self)
{
  GwRevision *current = &self->undo.current;

  if (!gw_document_is_previewing (self))
    return;

  /* A preview that equals the current revision adds no undo step. */
  if (gw_problem_equal (self->data.problem, current->problem))
    replace_problem (&current->problem, gw_problem_ref (self->data.problem));
  else
    add_revision (self, (GwRevision){ self->data.problem, current->lesson, current->lesson_problem,
                                      choose_revision_id (self) });
  gw_document_emit_changed (self);
}

void
gw_document_edit (GwDocument *self, GwProblem *problem)
{
  gw_document_commit (self);
  gw_document_preview (self, problem);
  gw_document_commit (self);
}

static void
undo_or_redo (GwDocument *self, bool (*apply_step) (GwUndoStack *undo))
{
  gw_document_commit (self);
  if (!apply_step (&self->undo))
    return;

  self->data.lesson = self->undo.current.lesson;
  apply_edit (self, gw_problem_ref (self->undo.current.problem));
}

bool
gw_document_can_undo (GwDocument *self)
{
  return self->undo.undo_steps.length > 0;
}

bool
gw_document_can_redo (GwDocument *self)
{
  return self->undo.redo_steps.length > 0;
}

void
gw_document_undo (GwDocument *self)
{
  undo_or_redo (self, gw_undo_stack_undo);
}

void
gw_document_redo (GwDocument *self)
{
  undo_or_redo (self, gw_undo_stack_redo);
}

const GwLesson *
gw_document_get_valid_lesson (GwDocument *self)
{
  const GwProblem *lesson_problem = gw_document_get_lesson_problem (self);

  return lesson_problem != nullptr && gw_problem_equal (lesson_problem, self->data.problem)
           ? self->data.lesson
           : nullptr;
}

GwProblem *
gw_document_get_lesson_problem (GwDocument *self)
{
  return self->undo.current.lesson_problem;
}

bool
gw_document_set_lesson (GwDocument *self, GwLesson *lesson, bool amends)
{
  g_autoptr (GwLesson) owned_lesson = lesson;
  const bool is_empty = gw_lesson_equal (owned_lesson, nullptr);

  gw_document_commit (self);
  if (gw_lesson_equal (owned_lesson, self->data.lesson) &&
      (is_empty || gw_document_get_valid_lesson (self) != nullptr))
    return false;

  add_revision (self, (GwRevision){ self->data.problem, is_empty ? nullptr : owned_lesson,
                                    self->data.problem, ++self->newest_revision_id });
  if (amends)
    gw_undo_stack_merge_last (&self->undo);
  gw_document_emit_changed (self);
  return true;
}

GwGridData
gw_document_copy_grid_data (GwDocument *self)
{
  GwGridData copy = gw_grid_data_copy (&self->data);

  if (copy.lesson != nullptr && gw_lesson_has_notes (copy.lesson) &&
      gw_document_get_valid_lesson (self) == nullptr) {
    gw_lesson_unref (copy.lesson);
    copy.lesson = gw_lesson_begin_editing (self->data.lesson);
    gw_lesson_set_outdated (copy.lesson);
  }
  return copy;
}

const char *
gw_document_get_summary (GwDocument *self)
{
  return self->summary;
}

void
gw_document_set_summary (GwDocument *self, const char *summary)
{
  g_free (self->summary);
  self->summary = g_strdup (summary);
  gw_document_emit_changed (self);
}

static void
finalize (GObject *object)
{
  clear_state (GW_DOCUMENT (object));
  G_OBJECT_CLASS (gw_document_parent_class)->finalize (object);
}

static void
gw_document_class_init (GwDocumentClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = finalize;
  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0,
                                 nullptr, nullptr, nullptr, G_TYPE_NONE, 0);
  edited_signal = g_signal_new ("edited", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, nullptr,
                                nullptr, nullptr, G_TYPE_NONE, 0);
  replaced_signal = g_signal_new ("replaced", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0,
                                  nullptr, nullptr, nullptr, G_TYPE_NONE, 0);
}

static void
gw_document_init (GwDocument *self)
{
  g_auto (GwLoadResult) sample = { .data.problem = gw_problem_new_sample () };

  gw_document_replace (self, &sample, nullptr);
}

GwDocument *
gw_document_new (void)
{
  return g_object_new (GW_TYPE_DOCUMENT, nullptr);
}
