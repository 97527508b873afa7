#include "grading/answers/gw-recognizers.h"
#include "search/gw-search.h"

#include <glib/gi18n.h>
#include <string.h>

/* More symbols than this on the floor are not path markers. */
static constexpr uint32_t MAX_MARKER_COUNT = 8;
static constexpr long MAX_SYMBOL_LENGTH = 2;

static bool
is_same_text (GwStringView a, GwStringView b)
{
  return gw_string_view_get_length (a) == gw_string_view_get_length (b) &&
         memcmp (a.start, b.start, gw_string_view_get_length (a)) == 0;
}

typedef struct {
  const GwProblem *problem;
  const GwAnswerMatrix *matrix;
  GwStringView wall; /* The symbol of most walls. Empty if the grid has none. */
} Drawing;

static GwStringView
find_wall_symbol (const GwGrid *grid, const GwAnswerMatrix *matrix)
{
  GwStringView majority = { matrix->fields[0].start, matrix->fields[0].start };
  uint32_t vote_count = 0;

  for (GwCell cell = { 0, 0 }; cell.row < grid->row_count; cell.row++) {
    for (cell.column = 0; cell.column < grid->column_count; cell.column++) {
      if (gw_grid_is_open (grid, cell))
        continue;
      if (vote_count == 0)
        majority = gw_answer_matrix_get_field (matrix, cell);
      vote_count += is_same_text (majority, gw_answer_matrix_get_field (matrix, cell)) ? 1 : -1U;
    }
  }
  return majority;
}

/* Whether @cell is not an endpoint, and shows neither floor nor, if it is one, a wall. */
static bool
is_marked (const Drawing *self, GwCell cell)
{
  static const char *const floor_symbols[] = { ".", " ", "_", "0", "·", "□", "⬜" };
  const GwStringView field = gw_answer_matrix_get_field (self->matrix, cell);
  const uint16_t cost = gw_grid_get_cost (self->problem->grid, cell);
  double number;

  if (gw_problem_is_start (self->problem, cell) || gw_problem_is_goal (self->problem, cell))
    return false;
  if (cost == GW_WALL)
    return !is_same_text (field, self->wall);
  for (size_t i = 0; i < G_N_ELEMENTS (floor_symbols); i++) {
    if (gw_string_view_is_word (field, floor_symbols[i]))
      return false;
  }
  return !(gw_string_view_read_number (field, &number) && number == cost &&
           (self->problem->max_cell_cost > GW_FLOOR || gw_string_view_is_word (self->wall, "0")));
}

/* Returns a new array of the marked cells that show @symbol, or of all if @symbol is nullptr. */
static GArray *
list_marked_cells (const Drawing *self, const GwStringView *symbol)
{
  const GwGrid *grid = self->problem->grid;
  GArray *marked_cells = g_array_new (FALSE, FALSE, sizeof (GwCell));

  for (GwCell cell = { 0, 0 }; cell.row < grid->row_count; cell.row++) {
    for (cell.column = 0; cell.column < grid->column_count; cell.column++) {
      if ((symbol == nullptr ||
           is_same_text (*symbol, gw_answer_matrix_get_field (self->matrix, cell))) &&
          is_marked (self, cell))
        g_array_append_val (marked_cells, cell);
    }
  }
  return marked_cells;
}

static GwMoveResult
evaluate_marked_move (const void *data, GwCellIndex from, GwCellIndex to, uint32_t depth)
{
  const uint16_t cost = ((const uint16_t *) data)[to];

  return (GwMoveResult){ .cost = MAX (cost, GW_FLOOR), .reject_reason = cost == GW_WALL };
}

/* Returns a new problem like @problem whose moves may enter only its goals and @marked_cells. Its
 * constraint's data has a cost for those and for the starts, and GW_WALL elsewhere. */
static GwProblem *
restrict_to_marked_cells (const GwProblem *problem, const GArray *marked_cells)
{
  const GwCellList lists[] = { { problem->starts, problem->n_starts },
                               { problem->goals, problem->n_goals },
                               { (const void *) marked_cells->data, marked_cells->len } };
  const size_t index_count = gw_grid_get_index_count (problem->grid);
  g_autoptr (GwGrid) grid = gw_grid_copy (problem->grid);
  uint16_t *costs = g_new0 (uint16_t, index_count);
  g_autoptr (GBytes) data = g_bytes_new_take (costs, index_count * sizeof *costs);
  GwProblem template = *problem;

  for (size_t i = 0; i < G_N_ELEMENTS (lists); i++) {
    for (uint32_t j = 0; j < lists[i].length; j++) {
      const GwCellIndex index = gw_grid_cell_to_index (grid, lists[i].cells[j]);

      costs[index] = grid->costs[index] = MAX (GW_FLOOR, grid->costs[index]);
    }
  }
  template.grid = grid;
  template.constraint =
    (GwMoveConstraint){ evaluate_marked_move, data, .max_cost = problem->max_cell_cost };
  return gw_problem_new_optimal (&template);
}

/* Whether each of @marked_cells has two neighbors in @restricted, as on a path but not in a visited
 * set.
 */
static bool
has_no_dead_end (const GwProblem *restricted, const GArray *marked_cells)
{
  const GwIndexedMoves moves = gw_indexed_moves_create (restricted);
  const uint16_t *costs = g_bytes_get_data (restricted->constraint.data, nullptr);

  for (guint i = 0; i < marked_cells->len; i++) {
    const GwCellIndex index =
      gw_grid_cell_to_index (restricted->grid, g_array_index (marked_cells, GwCell, i));
    uint32_t neighbor_count = 0;

    for (uint32_t move = 0; move < moves.count; move++)
      neighbor_count += costs[index + moves.offsets[move]] != GW_WALL;
    if (neighbor_count < 2)
      return false;
  }
  return true;
}

static GwAnswerAnalysis
grade_path (GwGrader *grader, const GwPath *path)
{
  g_autofree GwCell *cells = g_new (GwCell, path->move_count + 1);

  for (uint32_t i = 0; i <= path->move_count; i++)
    cells[i] = gw_grid_index_to_cell (gw_grader_get_problem (grader)->grid, path->cells[i]);
  return gw_grader_grade_answer (grader, (GwCellList){ cells, path->move_count + 1 },
                                 GW_ANSWER_KIND_PATH);
}

/* Grades the shortest path through @marked_cells. It must use them all. */
static GwAnswerPart
grade_marked_cells (const GwAnswerText *text, const GArray *marked_cells)
{
  g_autoptr (GwProblem) restricted = restrict_to_marked_cells (text->problem, marked_cells);
  g_autoptr (GwSearchTrace) trace = gw_search_record (restricted, GW_ALL_STEPS);
  g_autoptr (GwStepState) end = gw_step_state_new (trace, UINT32_MAX);
  const GwPath *path = gw_search_trace_get_path (trace);
  GwAnswerAnalysis analysis = { .error = GW_ANSWER_ERROR_DISCONNECTED };

  if (path != nullptr && path->move_count > marked_cells->len) {
    analysis = grade_path (text->grader, path);
  } else {
    analysis.problem = gw_problem_ref (gw_grader_get_optimal_problem (text->grader));
    analysis.cells = g_bytes_new (marked_cells->data, marked_cells->len * sizeof (GwCell));
    analysis.value.expected = gw_grader_get_min_length (text->grader);
    for (guint i = marked_cells->len; path != nullptr && i-- > 0;) {
      const GwCell marked_cell = g_array_index (marked_cells, GwCell, i);

      if (!gw_step_state_is_on_path (end, gw_grid_cell_to_index (restricted->grid, marked_cell))) {
        analysis.error = GW_ANSWER_ERROR_EXTRA_CELL;
        analysis.actual = marked_cell;
      }
    }
    if (marked_cells->len == 0 && analysis.value.expected == GW_UNREACHABLE)
      analysis.error = GW_ANSWER_ERROR_NONE;
  }
  analysis.kind = GW_ANSWER_KIND_DRAWING;

  GwAnswerPart part = gw_answer_part_create (analysis);

  part.is_tentative = marked_cells->len == 0;
  if (part.status == GW_ANSWER_PART_INCORRECT && !part.is_tentative &&
      (!gw_search_config_is_optimal (&text->problem->config) ||
       (text->options.kind != GW_ANSWER_KIND_DRAWING &&
        (path == nullptr || !has_no_dead_end (restricted, marked_cells))))) {
    part.status = GW_ANSWER_PART_UNRECOGNIZED;
    part.cause = _ ("The marked cells are not one shortest path, and may be the visited cells. "
                    "Mark only the path.");
  }
  return part;
}

/* Returns a new array of the symbols on @marked_cells, or nullptr if they have too many. */
static GArray *
list_symbols (const GwAnswerMatrix *matrix, const GArray *marked_cells)
{
  g_autoptr (GArray) symbols = g_array_new (FALSE, FALSE, sizeof (GwStringView));

  for (guint i = 0; i < marked_cells->len && symbols->len <= MAX_MARKER_COUNT; i++) {
    const GwStringView field =
      gw_answer_matrix_get_field (matrix, g_array_index (marked_cells, GwCell, i));
    guint index = 0;

    while (index < symbols->len &&
           !is_same_text (field, g_array_index (symbols, GwStringView, index)))
      index++;
    if (index == symbols->len)
      g_array_append_val (symbols, field);
  }
  return symbols->len <= MAX_MARKER_COUNT ? g_steal_pointer (&symbols) : nullptr;
}

/* Whether @self is a picture of the grid: its symbols are short, its walls are in place, and the
 * @symbols on its @marked_cells include at most one number. */
static bool
is_picture (const Drawing *self, const GArray *marked_cells, const GArray *symbols)
{
  const GwGrid *grid = self->problem->grid;
  uint32_t number_count = 0;
  uint32_t wall_count = 0;
  double number;

  for (int32_t i = 0; i < grid->row_count * grid->column_count; i++) {
    const GwStringView field = self->matrix->fields[i];

    if (g_utf8_strlen (field.start, (gssize) gw_string_view_get_length (field)) > MAX_SYMBOL_LENGTH)
      return false;
  }
  for (guint i = 0; i < symbols->len; i++) {
    const GwStringView symbol = g_array_index (symbols, GwStringView, i);

    if (is_same_text (symbol, self->wall))
      return false;
    number_count += gw_string_view_read_number (symbol, &number);
  }
  for (guint i = 0; i < marked_cells->len; i++)
    wall_count += !gw_grid_is_open (self->problem->grid, g_array_index (marked_cells, GwCell, i));
  return number_count <= 1 && 2 * wall_count <= marked_cells->len;
}

GwAnswerPart
gw_recognize_drawing (const GwAnswerText *text, const GwAnswerMatrix *matrix)
{
  const Drawing self = { text->problem, matrix, find_wall_symbol (text->problem->grid, matrix) };
  g_autoptr (GArray) marked_cells = list_marked_cells (&self, nullptr);
  g_autoptr (GArray) symbols = list_symbols (matrix, marked_cells);

  if (text->problem->n_goals == 0 || symbols == nullptr ||
      !is_picture (&self, marked_cells, symbols))
    return (GwAnswerPart){};

  GwAnswerPart part = grade_marked_cells (text, marked_cells);
  const bool is_labeled_visited =
    matrix->first_line > 0 && gw_string_view_matches (text->lines[matrix->first_line - 1].text,
                                                      "^[^*]*(visit|explor|seen|访问)[^*]*$");

  /* One symbol may be the path, and another the visited cells or an unusual floor. */
  for (guint i = 0; symbols->len > 1 && i < symbols->len && part.status != GW_ANSWER_PART_CORRECT;
       i++) {
    g_autoptr (GArray) subset =
      list_marked_cells (&self, &g_array_index (symbols, GwStringView, i));
    g_auto (GwAnswerPart) other = grade_marked_cells (text, subset);

    if (other.status == GW_ANSWER_PART_CORRECT)
      gw_answer_part_replace (&part, &other);
  }
  part.is_tentative |= is_labeled_visited && part.status != GW_ANSWER_PART_CORRECT;
  return part;
}
