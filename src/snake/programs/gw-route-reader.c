#include "snake/programs/gw-route-reader.h"

#include "grading/answers/gw-cell-scanner.h"
#include "grading/answers/gw-recognizers.h"

#include <stdlib.h>
#include <string.h>

static bool
are_adjacent (GwCell a, GwCell b)
{
  return llabs ((int64_t) a.row - b.row) + llabs ((int64_t) a.column - b.column) == 1;
}

/* Follows legal moves through @list from the goal at @goal_index, in steps of @stride, 1 or -1.
 * Returns a new path if they lead to the start, which @list may omit, or else nullptr. */
static GwPath *
follow_from_goal (const GwProblem *problem, GwCellList list, int64_t goal_index, int64_t stride)
{
  const GwCell start = problem->starts[0];
  int64_t last_index = goal_index;

  for (int64_t i = goal_index + stride; i >= 0 && i < list.length; i += stride) {
    const GwCell cell = list.cells[i];

    if (gw_validate_answer_cell (problem->grid, cell) != GW_ANSWER_ERROR_NONE ||
        !are_adjacent (cell, list.cells[last_index]) || gw_cell_equal (cell, start) ||
        gw_problem_is_goal (problem, cell))
      break;
    last_index = i;
  }
  if (!are_adjacent (list.cells[last_index], start))
    return nullptr;

  GwPath *path = gw_path_new ((uint32_t) llabs (last_index - goal_index) + 1);

  path->cells[0] = gw_grid_cell_to_index (problem->grid, start);
  for (uint32_t i = 0; i < path->move_count; i++)
    path->cells[i + 1] = gw_grid_cell_to_index (problem->grid, list.cells[last_index - stride * i]);
  return path;
}

/* Returns a new copy of the first path within @list, in either direction, or nullptr. */
static GwPath *
find_path (const GwProblem *problem, GwCellList list)
{
  GwPath *path = nullptr;

  for (uint32_t i = 0; i < list.length && path == nullptr; i++) {
    if (!gw_problem_is_goal (problem, list.cells[i]))
      continue;

    /* Of a list that begins at the goal, only the cells after it can be a path. */
    if (i > 0 || list.length == 1)
      path = follow_from_goal (problem, list, i, -1);
    if (path == nullptr)
      path = follow_from_goal (problem, list, i, 1);
  }
  return path;
}

/* Returns the nullable list of cells in @analysis as a new path, or nullptr if it is not one. */
static GwPath *
find_path_in_analysis (const GwProblem *problem, const GwAnswerAnalysis *analysis)
{
  if (analysis->cells == nullptr || analysis->kind == GW_ANSWER_KIND_DEQUEUES)
    return nullptr;

  const GwCellList list = { g_bytes_get_data (analysis->cells, nullptr),
                            (uint32_t) (g_bytes_get_size (analysis->cells) / sizeof (GwCell)) };

  return list.length > 0 && gw_cell_list_is_complete_path (list, problem)
           ? find_path (problem, list)
           : nullptr;
}

/* Tries the number pairs of @text in each coordinate system, @coordinates first. The longest path
 * wins, because in another system a part of the list can be a path by chance. */
static GwPath *
find_path_in_pairs (const GwProblem *problem, GBytes *text, GwCoordinateSystem coordinates)
{
  g_auto (GwScannedCells) scanned = gw_scan_cells (text, problem->grid);
  GwPath *path = nullptr;

  for (int pairing = 0; pairing < GW_PAIRING_COUNT && path == nullptr; pairing++) {
    const GArray *pairs = scanned.cells[pairing];
    g_autofree GwCell *cells = g_new (GwCell, pairs->len);

    for (uint32_t system = 0; system < GW_N_COORDINATES; system++) {
      g_autoptr (GwPath) candidate = nullptr;

      for (guint i = 0; i < pairs->len; i++) {
        const GwParsedCell *pair = &g_array_index (pairs, GwParsedCell, i);

        cells[i] = gw_coordinate_system_read ((GwCoordinateSystem) (coordinates ^ system),
                                              pair->first, pair->second);
      }
      candidate = find_path (problem, (GwCellList){ cells, pairs->len });
      if (candidate != nullptr && (path == nullptr || candidate->move_count > path->move_count)) {
        g_free (path);
        path = g_steal_pointer (&candidate);
      }
    }
  }
  return path;
}

/* Returns the output of @trial as lines for @grader. The caller clears the result. */
static GwAnswerText
create_answer_text (const GwTrial *trial, GwGrader *grader)
{
  size_t size;
  const char *output = g_bytes_get_data (trial->process.output, &size);
  char *text = g_utf8_make_valid (size > 0 ? output : "", (gssize) size);
  g_autoptr (GBytes) bytes = g_bytes_new_take (text, strlen (text));

  return gw_answer_text_create (bytes, grader, (GwGradingOptions){});
}

GwPath *
gw_trial_read_path (const GwTrial *trial)
{
  g_autoptr (GwGrader) grader = gw_grader_new (trial->problem, false);
  g_auto (GwAnswerText) text = create_answer_text (trial, grader);
  g_auto (GwAnswerPart) directions = gw_recognize_directions (&text);
  GwPath *path = find_path_in_analysis (trial->problem, &directions.analysis);

  if (path == nullptr)
    path = find_path_in_pairs (trial->problem, text.bytes, trial->result->coordinates);
  /* The verdict comes last: it prefers a shortest path, even one that is only part of the list. */
  return path != nullptr ? path : find_path_in_analysis (trial->problem, &trial->result->analysis);
}

bool
gw_trial_reports_no_path (const GwTrial *trial)
{
  g_autoptr (GwGrader) grader = gw_grader_new (trial->problem, false);
  g_auto (GwAnswerText) text = create_answer_text (trial, grader);
  g_auto (GwAnswerPart) no_path = gw_recognize_no_path (&text);

  if (trial->result->analysis.kind == GW_ANSWER_KIND_NO_PATH ||
      (no_path.status != GW_ANSWER_PART_IGNORED && !no_path.is_tentative))
    return true;

  /* If no path exists, a program may also print nothing, or only its dequeues. */
  return trial->result->grade != GW_GRADE_INCORRECT &&
         gw_grader_get_min_length (grader) == GW_UNREACHABLE;
}
