#include "playback/gw-step-caption.h"

#include "describe/gw-position-description.h"
#include "document/gw-builtin-lessons.h"
#include "grid/gw-problem-edit.h"

#include <glib/gi18n.h>

static char *
describe_view_model (GwSearchPlayer *player, GwSearchViewModel *view_model)
{
  const GwStepState *step_state = gw_search_view_model_get_step_state (view_model);
  char *selection = gw_search_view_model_describe_selection (view_model);

  if (selection != nullptr)
    return selection;
  if (step_state != nullptr)
    return gw_describe_position (step_state, gw_search_view_model_get_position (view_model),
                                 gw_search_player_get_step_size (player),
                                 gw_search_view_model_get_coordinates (view_model));
  return g_strdup (gw_search_runner_is_cancelled (gw_search_player_get_runner (player))
                     ? _ ("The search was cancelled. Step or Play runs it again.")
                     : _ ("Searching…"));
}

static char *
describe_next_lesson (GFile *file)
{
  g_auto (GwLoadResult) load_result = gw_builtin_lessons_load (file);

  return g_strdup_printf (_ ("The next lesson is “%s”. Press Page Down again to begin it."),
                          gw_lesson_get_title (load_result.data.lesson));
}

/* Whether @player shows the sample grid, neither edited nor stepped. */
static bool
is_sample_untouched (GwSearchPlayer *player)
{
  GwDocument *document = gw_search_player_get_document (player);

  if (gw_search_player_has_moved (player) || gw_document_get_file (document) != nullptr ||
      gw_document_can_undo (document) || gw_document_can_redo (document))
    return false;

  g_autoptr (GwProblem) sample = gw_problem_new_sample ();

  return gw_problem_equal (gw_document_get_problem (document), sample);
}

/* Whether the selection of @view_model is neither a wall nor the current cell. */
static bool
can_run_to_selection (GwSearchViewModel *view_model)
{
  const GwHighlight *selection = gw_search_view_model_get_selection (view_model);
  const GwStepState *step_state = gw_search_view_model_get_step_state (view_model);
  const GwGrid *grid = gw_search_view_model_get_problem (view_model)->grid;

  return selection != nullptr && step_state != nullptr &&
         gw_grid_get_cost (grid, selection->cell) != GW_WALL &&
         gw_step_state_get_cell_state (step_state, gw_grid_cell_to_index (grid, selection->cell)) !=
           GW_CELL_CURRENT;
}

GwStepCaption
gw_step_caption_build (GwSearchPlayer *player, uint32_t pane_index)
{
  GwDocument *document = gw_search_player_get_document (player);
  const GwGridData *grid_data = gw_document_get_grid_data (document);
  const GwStepState *step_state =
    gw_search_view_model_get_step_state (gw_search_player_get_view_model (player, 0));
  const char *summary =
    gw_search_player_has_moved (player) ? nullptr : gw_document_get_summary (document);
  g_autoptr (GFile) next = gw_search_player_is_past_end (player)
                             ? gw_builtin_lessons_get_next (gw_document_get_file (document))
                             : nullptr;
  GwStepCaption self = { .sentence = describe_view_model (
                           player, gw_search_player_get_view_model (player, pane_index)) };

  if (next != nullptr) {
    self.note = describe_next_lesson (next);
    self.action_label = _ ("Next Lesson");
    self.action_name = "win.next-lesson";
  } else if (gw_document_get_valid_lesson (document) != nullptr) {
    self.note = gw_lesson_get_note_excerpt (
      grid_data->lesson, step_state != nullptr ? gw_step_state_get_step (step_state) : 0,
      grid_data->coordinates);
  } else if (grid_data->lesson != nullptr && gw_lesson_has_notes (grid_data->lesson)) {
    const bool can_restore = gw_document_get_lesson_problem (document) != nullptr;

    self.note = g_strdup (_ ("The notes are hidden, because the grid or its rules have changed."));
    self.action_label = can_restore ? _ ("Restore Lesson") : _ ("Review Notes");
    self.action_name = can_restore ? "win.restore-lesson" : "win.notes";
  } else if (summary == nullptr && is_sample_untouched (player)) {
    self.note = g_strdup (_ ("Press Step to begin, or start with the first lesson."));
    self.action_label = _ ("Open Lesson 1");
    self.action_name = "win.first-lesson";
  } else {
    self.note = g_strdup (summary);
  }

  if (can_run_to_selection (gw_search_player_get_view_model (player, pane_index))) {
    self.action_label = _ ("Run to Here");
    self.action_name = "player.run-to-selection";
  }
  return self;
}

void
gw_step_caption_clear (GwStepCaption *self)
{
  g_clear_pointer (&self->sentence, g_free);
  g_clear_pointer (&self->note, g_free);
}
