#include "document/gw-undo-stack.h"

#include "document/gw-problem-diff.h"

/* The oldest undo steps are discarded above this total size. */
static constexpr size_t MAX_BYTES = (size_t) 512 << 20;

/* A revision, stored as a diff from the adjacent one. */
typedef struct {
  GwProblemDiff *diff;
  GwRevision revision; /* Its problem is nullptr; @diff reconstructs it. */
} Step;

static GwRevision
ref_revision (GwRevision revision)
{
  gw_problem_ref (revision.problem);
  if (revision.lesson != nullptr)
    gw_lesson_ref (revision.lesson);
  else
    revision.lesson_problem = nullptr;
  if (revision.lesson_problem != nullptr)
    gw_problem_ref (revision.lesson_problem);
  return revision;
}

static void
clear_revision (GwRevision *revision)
{
  g_clear_pointer (&revision->problem, gw_problem_unref);
  g_clear_pointer (&revision->lesson, gw_lesson_unref);
  g_clear_pointer (&revision->lesson_problem, gw_problem_unref);
}

static void
free_step (GwUndoStack *self, Step *step)
{
  self->n_bytes -= gw_problem_diff_get_size (step->diff);
  gw_problem_diff_free (step->diff);
  clear_revision (&step->revision);
  g_free (step);
}

static void
clear_steps (GwUndoStack *self, GQueue *steps)
{
  while (!g_queue_is_empty (steps))
    free_step (self, g_queue_pop_head (steps));
}

void
gw_undo_stack_clear (GwUndoStack *self)
{
  clear_revision (&self->current);
  clear_steps (self, &self->undo_steps);
  clear_steps (self, &self->redo_steps);
}

void
gw_undo_stack_reset (GwUndoStack *self, GwRevision first)
{
  const GwRevision initial = ref_revision (first);

  gw_undo_stack_clear (self);
  self->current = initial;
}

/* Makes @next the current revision and pushes the inverse step on @inverse_steps. */
static void
set_current_revision (GwUndoStack *self, GwRevision next, GQueue *inverse_steps)
{
  Step *step = g_new (Step, 1);

  *step = (Step){ gw_problem_diff_new (next.problem, self->current.problem), self->current };
  self->current = ref_revision (next);
  g_clear_pointer (&step->revision.problem, gw_problem_unref);

  g_queue_push_head (inverse_steps, step);
  self->n_bytes += gw_problem_diff_get_size (step->diff);
  while (self->n_bytes > MAX_BYTES && self->undo_steps.length > 1)
    free_step (self, g_queue_pop_tail (&self->undo_steps));
}

void
gw_undo_stack_push (GwUndoStack *self, GwRevision next)
{
  clear_steps (self, &self->redo_steps);
  set_current_revision (self, next, &self->undo_steps);
}

void
gw_undo_stack_merge_last (GwUndoStack *self)
{
  if (self->undo_steps.length > 1)
    free_step (self, g_queue_pop_head (&self->undo_steps));
}

static bool
apply_step (GwUndoStack *self, GQueue *steps, GQueue *inverse_steps)
{
  Step *step = g_queue_pop_head (steps);

  if (step == nullptr)
    return false;

  step->revision.problem = gw_problem_diff_apply (step->diff, self->current.problem);
  set_current_revision (self, step->revision, inverse_steps);
  free_step (self, step);
  return true;
}

bool
gw_undo_stack_undo (GwUndoStack *self)
{
  return apply_step (self, &self->undo_steps, &self->redo_steps);
}

bool
gw_undo_stack_redo (GwUndoStack *self)
{
  return apply_step (self, &self->redo_steps, &self->undo_steps);
}
