#include "snake/programs/gw-route.h"

#include "snake/programs/gw-route-reader.h"

#include <glib/gi18n.h>

static GwProblem *
create_problem (const GwBoard *board)
{
  g_autoptr (GwGrid) grid = gw_grid_new (board->shape.row_count, board->shape.column_count);

  gw_walls_copy_to_grid (&board->walls, grid);
  for (uint32_t i = 1; i < board->length; i++)
    gw_grid_set_cost (grid, gw_grid_index_to_cell (grid, gw_board_get_segment (board, i)), GW_WALL);
  return gw_problem_new_from_template (&(GwProblem){
    .grid = grid,
    .starts = (GwCell[]){ gw_grid_index_to_cell (grid, gw_board_get_head (board)) },
    .n_starts = 1,
    .goals = (GwCell[]){ gw_grid_index_to_cell (grid, board->food) },
    .n_goals = 1,
    .config = GW_SEARCH_CONFIG_DEFAULT,
  });
}

/* Sets the cause and the explanation of @self, for which @program succeeded but printed no path. */
static void
explain_missing_path (GwRoute *self, GwProgram program)
{
  GwTrial *trial = self->trial;

  /* The grader reads an illegal path as dequeues, unless the kind is given. */
  if (trial->result->grade == GW_GRADE_INCORRECT &&
      trial->result->analysis.kind == GW_ANSWER_KIND_DEQUEUES) {
    program.grading_options.kind = GW_ANSWER_KIND_PATH;
    gw_trial_grade (trial, &program);
  }

  const GwAnswerKind kind = trial->result->analysis.kind;
  const bool is_illegal_path = trial->result->grade == GW_GRADE_INCORRECT &&
                               (kind == GW_ANSWER_KIND_PATH || kind == GW_ANSWER_KIND_DIRECTIONS);

  self->cause = is_illegal_path ? GW_FAILURE_WRONG_ANSWER : GW_FAILURE_UNREADABLE;
  if (is_illegal_path || g_bytes_get_size (trial->process.output) == 0)
    self->explanation = gw_trial_explain (trial, &program);
  else if (trial->result->grade == GW_GRADE_UNGRADED)
    self->explanation = g_strdup (
      _ ("The snake needs a path or directions to the food, but the output has neither."));
  else
    self->explanation = g_strdup_printf (
      /* Translators: %s is a kind of answer, such as "Length". */
      _ ("The snake needs a path or directions to the food, but the kind of answer is “%s”."),
      gw_answer_kind_get_title (kind));
}

GwRoute *
gw_route_request (const GwProgram *program, const GwBoard *board, GCancellable *cancellable)
{
  g_autoptr (GwProblem) problem = create_problem (board);
  g_autoptr (GError) error = nullptr;
  GwProgram lenient_program = *program;
  GwRoute *self = g_new0 (GwRoute, 1);

  lenient_program.grading_options = (GwGradingOptions){};
  self->trial = gw_trial_run (&lenient_program, problem, cancellable, &error);
  if (self->trial == nullptr) {
    self->cause = GW_FAILURE_CRASH;
    self->explanation = g_strdup (error->message);
  } else if (self->trial->process.outcome != GW_PROCESS_SUCCEEDED) {
    self->cause = self->trial->cause;
    self->explanation = gw_process_result_describe (&self->trial->process, &program->command);
  } else {
    self->path = gw_trial_read_path (self->trial);
    if (self->path == nullptr && !gw_trial_reports_no_path (self->trial))
      explain_missing_path (self, lenient_program);
  }
  return self;
}

void
gw_route_free (GwRoute *self)
{
  g_free (self->path);
  g_free (self->explanation);
  g_clear_pointer (&self->trial, gw_trial_free);
  g_free (self);
}
