#include "grading/gw-result-review.h"

#include "base/gw-locale.h"
#include "grading/gw-grader.h"
#include "playback/gw-step-caption.h"
#include "search/gw-search-optimum.h"
#include "search/gw-search.h"

#include <glib/gi18n.h>
#include <math.h>

/* On a larger grid, a second search would block the window. */
static constexpr size_t MAX_REROUTED_CELL_COUNT = 250000;

struct GwReview {
  GwSearchPlayer *player;
  GwGradingResult *result; /* nullptr if there is only @output. */
  GwCoordinateSystem coordinates;
  GwReviewMode mode;
  char *output;

  bool is_loaded;
  GArray *cells[GW_N_REVIEW_SIDES]; /* Of GwCell. The expected side has them only for a path. */
  double *true_distances;
  uint32_t differing_step; /* From 1, or 0 if there is none. */
};

static GwReviewMode
choose_mode (const GwGradingResult *result)
{
  const GwAnswerAnalysis *analysis = &result->analysis;

  if (result->grade == GW_GRADE_CORRECT)
    return GW_REVIEW_CORRECT;
  if (analysis->distances != nullptr)
    return GW_REVIEW_DISTANCES;
  if (analysis->kind == GW_ANSWER_KIND_DRAWING && analysis->step == 0)
    return GW_REVIEW_CELL_SET;
  if (analysis->cells == nullptr)
    return GW_REVIEW_OUTPUT;
  return analysis->kind == GW_ANSWER_KIND_DEQUEUES ? GW_REVIEW_DEQUEUES : GW_REVIEW_PATH;
}

static GwReview *
create_review (GwSearchPlayer *player, GwProblem *problem, GwCoordinateSystem coordinates)
{
  const GwLoadResult load_result = { .data = { .problem = problem, .coordinates = coordinates } };
  GwReview *self = g_new0 (GwReview, 1);

  self->player = g_object_ref (player);
  self->coordinates = coordinates;
  for (int side = 0; side < GW_N_REVIEW_SIDES; side++)
    self->cells[side] = g_array_new (FALSE, FALSE, sizeof (GwCell));
  gw_document_replace (gw_search_player_get_document (player), &load_result, nullptr);
  return self;
}

GwReview *
gw_review_new (GwSearchPlayer *player, GwGradingResult *result)
{
  const GwAnswerAnalysis *analysis = &result->analysis;
  const GwReviewMode mode = choose_mode (result);
  g_autoptr (GwProblem) problem = mode == GW_REVIEW_DISTANCES
                                    ? gw_problem_new_flood (analysis->problem)
                                    : gw_problem_ref (analysis->problem);
  GwReview *self = create_review (player, problem, result->coordinates);

  self->result = gw_grading_result_ref (result);
  self->mode = mode;
  if (mode == GW_REVIEW_OUTPUT)
    self->output = analysis->kind == GW_ANSWER_KIND_NO_PATH
                     ? g_strdup (gw_answer_kind_get_title (analysis->kind))
                     : g_strdup_printf ("%.10g", analysis->value.actual);
  return self;
}

GwReview *
gw_review_new_for_output (GwSearchPlayer *player, GwProblem *problem,
                          GwCoordinateSystem coordinates, const char *output)
{
  GwReview *self = create_review (player, problem, coordinates);

  self->mode = GW_REVIEW_OUTPUT;
  self->output = g_strdup (output);
  return self;
}

void
gw_review_free (GwReview *self)
{
  g_object_unref (self->player);
  g_clear_pointer (&self->result, gw_grading_result_unref);
  for (int side = 0; side < GW_N_REVIEW_SIDES; side++)
    g_array_unref (self->cells[side]);
  g_free (self->output);
  g_free (self->true_distances);
  g_free (self);
}

static GwSearchTrace *
get_trace (const GwReview *self)
{
  return gw_search_runner_get_trace (gw_search_player_get_runner (self->player), 0);
}

/* Copies the learner's cells, without the repeats of stale heap entries, which are not steps. */
static void
load_actual_cells (GwReview *self)
{
  const GwAnswerAnalysis *analysis = &self->result->analysis;
  const GwGrid *grid = analysis->problem->grid;
  gsize size = 0;
  const GwCell *cells =
    analysis->cells != nullptr ? g_bytes_get_data (analysis->cells, &size) : nullptr;
  uint32_t stale_count = self->mode == GW_REVIEW_DEQUEUES ? analysis->dequeues.stale_count : 0;
  g_autofree bool *is_listed = g_new0 (bool, stale_count > 0 ? gw_grid_get_index_count (grid) : 0);

  for (size_t i = 0; i < size / sizeof *cells; i++) {
    if (stale_count > 0 && gw_grid_contains (grid, cells[i])) {
      const GwCellIndex index = gw_grid_cell_to_index (grid, cells[i]);

      if (is_listed[index]) {
        stale_count--;
        continue;
      }
      is_listed[index] = true;
    }
    g_array_append_val (self->cells[GW_REVIEW_SIDE_ACTUAL], cells[i]);
  }
}

static void
append_path (GArray *cells, const GwGrid *grid, const GwPath *path, bool is_reversed)
{
  for (uint32_t i = 0; path != nullptr && i <= path->move_count; i++) {
    const GwCell cell =
      gw_grid_index_to_cell (grid, path->cells[is_reversed ? path->move_count - i : i]);

    g_array_append_val (cells, cell);
  }
}

/* Returns a new array with the shortest path that begins with the first @prefix_length @cells. It
 * ends at a start if @is_reversed. */
static GArray *
complete_path (const GwProblem *problem, const GwCell *cells, uint32_t prefix_length,
               bool is_reversed)
{
  GwProblem template = *problem;
  GwCell start = cells[prefix_length - 1];
  GArray *completed = g_array_new (FALSE, FALSE, sizeof (GwCell));

  template.starts = &start;
  template.n_starts = 1;
  if (is_reversed) {
    template.goals = problem->sorted_starts;
    template.n_goals = problem->n_starts;
  }

  g_autoptr (GwProblem) remainder = gw_problem_new_from_template (&template);
  g_autoptr (GwSearchTrace) trace = gw_search_record (remainder, GW_ALL_STEPS);

  g_array_append_vals (completed, cells, prefix_length - 1);
  append_path (completed, problem->grid, gw_search_trace_get_path (trace), false);
  return completed;
}

/* Loads a shortest path, in the learner's direction. Where possible, it shares the cells before the
 * learner's first incorrect one. */
static void
load_expected_path (GwReview *self)
{
  const GwProblem *problem = self->result->analysis.problem;
  const GArray *actual = self->cells[GW_REVIEW_SIDE_ACTUAL];
  const GwCell *cells = (const void *) actual->data;
  const uint32_t prefix_length = MIN (MAX (self->result->analysis.step, 1) - 1, actual->len);
  const bool is_reversed = self->mode == GW_REVIEW_PATH && actual->len > 0 &&
                           gw_problem_is_goal (problem, cells[0]) &&
                           !gw_problem_is_start (problem, cells[0]);
  GArray *expected = self->cells[GW_REVIEW_SIDE_EXPECTED];

  append_path (expected, problem->grid, gw_search_trace_get_path (get_trace (self)), is_reversed);
  /* A search from the other end would charge each move to the wrong cell. */
  if (is_reversed && gw_search_config_uses_costs (&problem->config))
    return;
  if (expected->len == 0 || prefix_length == 0 ||
      gw_grid_get_index_count (problem->grid) > MAX_REROUTED_CELL_COUNT ||
      (is_reversed ? gw_problem_is_start : gw_problem_is_goal) (problem, cells[prefix_length - 1]))
    return;

  g_autoptr (GArray) completed = complete_path (problem, cells, prefix_length, is_reversed);

  if (completed->len > prefix_length &&
      gw_cell_list_measure_path ((GwCellList){ (const void *) completed->data, completed->len },
                                 problem) <=
        gw_cell_list_measure_path ((GwCellList){ (const void *) expected->data, expected->len },
                                   problem)) {
    self->cells[GW_REVIEW_SIDE_EXPECTED] = g_steal_pointer (&completed);
    g_array_unref (expected);
  }
}

static void
load_true_distances (GwReview *self)
{
  const GwAnswerAnalysis *analysis = &self->result->analysis;
  const size_t index_count = gw_grid_get_index_count (analysis->problem->grid);
  g_autoptr (GwStepState) end = gw_step_state_new (get_trace (self), GW_LAST_STEP);

  self->true_distances = g_new (double, index_count);
  for (GwCellIndex index = 0; index < index_count; index++)
    self->true_distances[index] =
      gw_step_state_get_cell_state (end, index) >= GW_CELL_CURRENT
        ? gw_cost_to_double (gw_step_state_get_dequeue_distance (end, index)) +
            analysis->counts_cells
        : NAN;
}

/* Returns how many steps @side has. */
static uint32_t
get_step_count (const GwReview *self, GwReviewSide side)
{
  return side == GW_REVIEW_SIDE_EXPECTED && self->mode == GW_REVIEW_DEQUEUES
           ? gw_search_trace_get_step_count (get_trace (self))
           : self->cells[side]->len;
}

/* Returns the cell of @side at @step, which is from 1 to its step count. */
static GwCell
get_cell (const GwReview *self, GwReviewSide side, uint32_t step)
{
  return side == GW_REVIEW_SIDE_EXPECTED && self->mode == GW_REVIEW_DEQUEUES
           ? gw_search_trace_get_dequeued (get_trace (self), step)
           : g_array_index (self->cells[side], GwCell, step - 1);
}

bool
gw_review_load (GwReview *self)
{
  if (self->is_loaded || !gw_search_runner_is_complete (gw_search_player_get_runner (self->player)))
    return self->is_loaded;

  const bool is_list = self->mode == GW_REVIEW_DEQUEUES || self->mode == GW_REVIEW_PATH;
  uint32_t step = GW_LAST_STEP;

  self->is_loaded = true;
  if (is_list || self->mode == GW_REVIEW_CELL_SET)
    load_actual_cells (self);
  if (self->mode == GW_REVIEW_PATH || self->mode == GW_REVIEW_CELL_SET)
    load_expected_path (self);
  if (self->mode == GW_REVIEW_DISTANCES)
    load_true_distances (self);
  if (is_list) {
    self->differing_step = self->result->analysis.step;
    step = self->differing_step > 0 ? self->differing_step : GW_LAST_STEP;
  } else if (self->mode == GW_REVIEW_CORRECT &&
             self->result->analysis.kind == GW_ANSWER_KIND_DEQUEUES) {
    step = self->result->analysis.length;
  }
  if (is_list || self->mode == GW_REVIEW_CELL_SET)
    gw_search_player_set_step_count (self->player,
                                     MAX (get_step_count (self, GW_REVIEW_SIDE_ACTUAL),
                                          get_step_count (self, GW_REVIEW_SIDE_EXPECTED)));
  gw_search_player_seek (self->player, step);
  return true;
}

GwReviewMode
gw_review_get_mode (const GwReview *self)
{
  return self->mode;
}

const char *
gw_review_get_output (const GwReview *self)
{
  return self->output;
}

static const double *
get_distances (const GwReview *self, GwReviewSide side)
{
  return side == GW_REVIEW_SIDE_ACTUAL
           ? g_bytes_get_data (self->result->analysis.distances, nullptr)
           : self->true_distances;
}

GwReviewFrame
gw_review_get_frame (const GwReview *self, GwReviewSide side)
{
  if (self->result == nullptr)
    return (GwReviewFrame){};

  const GwAnswerAnalysis *analysis = &self->result->analysis;
  const uint32_t step = gw_search_player_get_step (self->player);
  GwReviewFrame frame = { .problem = analysis->problem,
                          .cells = (const void *) self->cells[side]->data,
                          .cell_count = MIN (step, self->cells[side]->len),
                          .marked_cell = analysis->actual };

  if (self->mode == GW_REVIEW_DISTANCES) {
    frame.distances = get_distances (self, side);
    frame.has_marked_cell = true;
  } else if (self->mode == GW_REVIEW_CELL_SET) {
    frame.has_marked_cell =
      side == GW_REVIEW_SIDE_ACTUAL && analysis->error == GW_ANSWER_ERROR_EXTRA_CELL;
  } else if (self->differing_step > 0 &&
             self->differing_step <= MIN (step, get_step_count (self, side))) {
    frame.has_marked_cell = true;
    frame.marked_cell = get_cell (self, side, self->differing_step);
  }
  return frame;
}

/* Returns a new sentence about what is invalid in the learner's cell at @step, or nullptr. */
static char *
describe_invalid_cell (const GwReview *self, uint32_t step)
{
  const GwCell cell = get_cell (self, GW_REVIEW_SIDE_ACTUAL, step);
  const GwAnswerError error = gw_validate_answer_cell (self->result->analysis.problem->grid, cell);

  if (error != GW_ANSWER_ERROR_NONE)
    return g_strdup (error == GW_ANSWER_ERROR_WALL ? _ ("That cell is a wall.")
                                                   : _ ("That cell is outside the grid."));
  for (uint32_t earlier_step = 1; earlier_step < step; earlier_step++) {
    if (gw_cell_equal (cell, get_cell (self, GW_REVIEW_SIDE_ACTUAL, earlier_step)))
      return g_strdup_printf (_ ("That repeats step %s."), gw_format_count (earlier_step).text);
  }
  return nullptr;
}

static char *
describe_list_step (const GwReview *self, GwReviewSide side)
{
  const uint32_t step = gw_search_player_get_step (self->player);
  const uint32_t step_count = get_step_count (self, side);

  if (step_count == 0 && side == GW_REVIEW_SIDE_EXPECTED)
    return g_strdup (_ ("No path exists."));
  if (step == 0 || step_count == 0)
    return g_strdup ("");
  if (step > step_count)
    return g_strdup_printf (_ ("The list ends at step %s."), gw_format_count (step_count).text);

  GString *text = g_string_new (nullptr);
  const GwSmallString cell = gw_format_cell (get_cell (self, side, step), self->coordinates);

  if (self->mode == GW_REVIEW_DEQUEUES)
    g_string_printf (text, _ ("Dequeued %s."), cell.text);
  else
    g_string_printf (text, _ ("Cell %s of %s is %s."), gw_format_count (step).text,
                     gw_format_count (step_count).text, cell.text);

  g_autofree char *remark =
    side == GW_REVIEW_SIDE_ACTUAL ? describe_invalid_cell (self, step) : nullptr;

  if (remark != nullptr)
    gw_append_sentence (text, remark);
  return g_string_free (text, FALSE);
}

static char *
describe_distance (const GwReview *self, GwReviewSide side)
{
  const GwAnswerAnalysis *analysis = &self->result->analysis;
  const double distance =
    get_distances (self, side)[gw_grid_cell_to_index (analysis->problem->grid, analysis->actual)];
  const GwSmallString cell = gw_format_cell (analysis->actual, self->coordinates);

  return isnan (distance)
           ? g_strdup_printf (_ ("%s has no distance."), cell.text)
           : g_strdup_printf (
               _ ("The distance of %s is %s."), cell.text,
               gw_format_cost ((GwCost) round (distance * (double) GW_COST_ONE)).text);
}

char *
gw_review_describe_step (const GwReview *self, GwReviewSide side)
{
  if (self->mode == GW_REVIEW_DISTANCES)
    return describe_distance (self, side);
  if (self->mode == GW_REVIEW_PATH || self->mode == GW_REVIEW_CELL_SET)
    return describe_list_step (self, side);
  if (side == GW_REVIEW_SIDE_ACTUAL)
    return self->mode == GW_REVIEW_DEQUEUES ? describe_list_step (self, side) : g_strdup ("");
  if (gw_search_player_get_step (self->player) > gw_search_trace_get_step_count (get_trace (self)))
    return describe_list_step (self, side);

  g_auto (GwStepCaption) caption = gw_step_caption_build (self->player, 0);

  return g_steal_pointer (&caption.sentence);
}
