#include "grading/gw-answer-analysis.h"

#include <glib/gi18n.h>

static const char *const kind_names[GW_N_ANSWER_KINDS] = {
  "any",       "dequeues", "path",       "directions",   "drawing",
  "distances", "length",   "components", "max-distance", "no-path",
};

const char *
gw_answer_kind_get_name (GwAnswerKind kind)
{
  return kind_names[kind];
}

bool
gw_answer_kind_parse (const char *name, GwAnswerKind *kind)
{
  const int index = gw_find_name (name, kind_names, GW_N_ANSWER_KINDS);

  if (index >= 0)
    *kind = (GwAnswerKind) index;
  return index >= 0;
}

const char *
gw_answer_kind_get_title (GwAnswerKind kind)
{
  static const char *const titles[GW_N_ANSWER_KINDS] = {
    N_ ("Any kind"),         N_ ("Dequeue order"),   N_ ("Path"),   N_ ("Directions"),
    N_ ("Drawn path"),       N_ ("Distance matrix"), N_ ("Length"), N_ ("Component count"),
    N_ ("Maximum distance"), N_ ("No path"),
  };

  return _ (titles[kind]);
}

void
gw_answer_analysis_clear (GwAnswerAnalysis *self)
{
  g_clear_pointer (&self->problem, gw_problem_unref);
  g_clear_pointer (&self->cells, g_bytes_unref);
  g_clear_pointer (&self->distances, g_bytes_unref);
}

void
gw_answer_analysis_set_error (GwAnswerAnalysis *self, GwCellList answer, uint32_t correct_count,
                              GwAnswerError error_kind)
{
  self->error = error_kind;
  self->step = correct_count + 1;
  if (correct_count < answer.length)
    self->actual = answer.cells[correct_count];
  if (correct_count > 0)
    self->previous = answer.cells[correct_count - 1];
}

GwAnswerError
gw_validate_answer_cell (const GwGrid *grid, GwCell cell)
{
  if (!gw_grid_contains (grid, cell))
    return GW_ANSWER_ERROR_OFF_GRID;
  return gw_grid_is_open (grid, cell) ? GW_ANSWER_ERROR_NONE : GW_ANSWER_ERROR_WALL;
}

/* A mirrored search can match an answer for a few steps by chance. So a later error is not
 * enough: @other must also fail at step 1 or have more invalid cells. */
bool
gw_answer_analysis_is_more_likely (const GwAnswerAnalysis *self, const GwAnswerAnalysis *other)
{
  if (self->error == GW_ANSWER_ERROR_NONE)
    return true;
  if (other->is_kind_certain)
    return false;
  return self->is_kind_certain ||
         (self->step > other->step &&
          (other->step == 1 || self->invalid_cell_count < other->invalid_cell_count));
}
