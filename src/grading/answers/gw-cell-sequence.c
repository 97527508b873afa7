#include "grading/answers/gw-cell-sequence.h"

#include <stdlib.h>
#include <string.h>

static constexpr int MAX_TRIMMED_ENDPOINTS = 3;
static constexpr int MAX_ISOLATED_CELLS = 3;
static constexpr int MAX_SPLIT_ATTEMPTS = 6;
static constexpr int MIN_SORTED_LENGTH =
  6; /* A shorter list is often in reading order by chance. */

static const GwProblem *
get_problem (const GwCellSequence *self)
{
  return gw_grader_get_problem (self->grader);
}

bool
gw_cell_sequence_is_start (const GwCellSequence *self, uint32_t index)
{
  return gw_grader_is_root (self->grader, self->cells[index]);
}

bool
gw_cell_sequence_is_goal (const GwCellSequence *self, uint32_t index)
{
  return gw_problem_is_goal (get_problem (self), self->cells[index]);
}

bool
gw_cell_sequence_is_endpoint (const GwCellSequence *self, uint32_t index)
{
  return gw_cell_sequence_is_start (self, index) || gw_cell_sequence_is_goal (self, index);
}

void
gw_answer_part_merge (GwAnswerPart *self, GwAnswerPart other, GwAnswerKind preferred_kind)
{
  const bool has_both_kinds = self->status == GW_ANSWER_PART_CORRECT &&
                              other.status == GW_ANSWER_PART_CORRECT &&
                              self->analysis.kind != other.analysis.kind;

  if (other.status > self->status ||
      (has_both_kinds && other.analysis.kind == MAX (preferred_kind, GW_ANSWER_KIND_DEQUEUES)))
    gw_answer_part_replace (self, &other);
  gw_answer_part_clear (&other);
  if (has_both_kinds)
    self->analysis.format = GW_ANSWER_FORMAT_BOTH;
}

GwAnswerPart
gw_cell_sequence_grade_cells (const GwCellSequence *self, GwCellList cells, GwAnswerKind kind)
{
  GwAnswerPart part = { GW_ANSWER_PART_UNRECOGNIZED,
                        .analysis = gw_grader_grade_answer (self->grader, cells, kind) };

  if (part.analysis.error == GW_ANSWER_ERROR_NONE)
    part.status = GW_ANSWER_PART_CORRECT;
  else if (part.analysis.may_be_variant)
    part.cause = gw_grader_explain_variants (self->grader);
  else if (part.analysis.mistake != GW_MISTAKE_NONE)
    part.status = GW_ANSWER_PART_INCORRECT;
  return part;
}

static GwCellList
get_cells (const GwCellSequence *self, GwCellRange range)
{
  return (GwCellList){ self->cells + range.start, range.end - range.start };
}

/* Replaces @part and returns true if @cells are correct as @kind. */
static bool
try_cells (const GwCellSequence *self, GwCellList cells, GwAnswerKind kind, GwAnswerPart *part)
{
  if (kind == GW_ANSWER_KIND_PATH && !gw_cell_list_is_complete_path (cells, get_problem (self)))
    return false;

  g_auto (GwAnswerPart) candidate = gw_cell_sequence_grade_cells (self, cells, kind);

  if (candidate.status != GW_ANSWER_PART_CORRECT)
    return false;
  gw_answer_part_replace (part, &candidate);
  return true;
}

static bool
try_range (const GwCellSequence *self, GwCellRange range, GwAnswerPart *part)
{
  return try_cells (self, get_cells (self, range), self->options.kind, part) ||
         (self->accepts_other_kind &&
          try_cells (self, get_cells (self, range), GW_ANSWER_KIND_ANY, part));
}

/* Tries @range without each number of the endpoints at its ends. An endpoint just before @range
 * may belong to it, as in "Start: (0, 0)" followed by the other cells. */
static bool
try_trimmed (const GwCellSequence *self, GwCellRange range, GwAnswerPart *part)
{
  const uint32_t first =
    range.start - (range.start > 0 && !gw_cell_sequence_is_endpoint (self, range.start) &&
                   gw_cell_sequence_is_endpoint (self, range.start - 1));

  for (uint32_t start = first; start < MIN (range.end, first + MAX_TRIMMED_ENDPOINTS + 1) &&
                               gw_cell_sequence_is_endpoint (self, start);
       start++) {
    for (uint32_t end = range.end; end > start + 1 && end + MAX_TRIMMED_ENDPOINTS >= range.end;
         end--) {
      if (try_range (self, (GwCellRange){ start, end }, part)) {
        part->analysis.has_extra_cells = start > range.start || end < range.end;
        return true;
      }
      if (!gw_cell_sequence_is_endpoint (self, end - 1))
        break;
    }
  }
  return false;
}

/* Returns a start of @problem that has a legal move to @cell, or else its first start. */
static GwCell
find_adjacent_start (const GwProblem *problem, GwCell cell)
{
  const GwMoveSet set = gw_move_set_create (&problem->config);

  for (uint32_t i = 0; i < set.move_count && gw_grid_contains (problem->grid, cell); i++) {
    const GwCell neighbor = gw_cell_get_neighbor (cell, set.moves[i].direction);

    if (gw_problem_is_start (problem, neighbor) &&
        !gw_move_cuts_corner (&set.moves[i], problem->grid,
                              gw_grid_cell_to_index (problem->grid, cell)))
      return neighbor;
  }
  return problem->starts[0];
}

static bool
try_without_start (const GwCellSequence *self, GwCellRange range, GwAnswerPart *part)
{
  const GwCellList list = get_cells (self, range);
  const uint32_t length = list.length + 1;
  g_autofree GwCell *cells = nullptr;

  if ((self->options.kind == GW_ANSWER_KIND_DEQUEUES && !self->accepts_other_kind) ||
      (!gw_cell_sequence_is_goal (self, range.start) &&
       !gw_cell_sequence_is_goal (self, range.end - 1)))
    return false;

  cells = g_new (GwCell, length + 1);
  cells[0] = cells[length] = find_adjacent_start (
    get_problem (self),
    list.cells[gw_cell_sequence_is_goal (self, range.end - 1) ? 0 : list.length - 1]);
  memcpy (cells + 1, list.cells, list.length * sizeof (GwCell));
  if (!try_cells (self, (GwCellList){ cells, length }, GW_ANSWER_KIND_PATH, part) &&
      !try_cells (self, (GwCellList){ cells + 1, length }, GW_ANSWER_KIND_PATH, part))
    return false;
  part->analysis.format = GW_ANSWER_FORMAT_NO_START;
  return true;
}

/* Tries @range as two parts, of which the second begins at an endpoint. */
static bool
try_split (const GwCellSequence *self, GwCellRange range, GwAnswerPart *part)
{
  uint32_t attempt_count = 0;

  for (uint32_t i = range.start + 2; i + 1 < range.end && attempt_count < MAX_SPLIT_ATTEMPTS; i++) {
    g_auto (GwAnswerPart) first = {};
    GwAnswerPart second = {};

    if (!gw_cell_sequence_is_endpoint (self, i))
      continue;
    attempt_count++;
    if (try_trimmed (self, (GwCellRange){ range.start, i }, &first) &&
        try_trimmed (self, (GwCellRange){ i, range.end }, &second)) {
      gw_answer_part_replace (part, &first);
      gw_answer_part_merge (part, second, self->options.kind);
      return true;
    }
  }
  return false;
}

static bool
has_repeated_cell (const GwCellSequence *self, GwCellRange range)
{
  const GwGrid *grid = get_problem (self)->grid;
  g_autofree bool *is_seen = g_new0 (bool, gw_grid_get_index_count (grid));

  for (uint32_t i = range.start; i < range.end; i++) {
    if (!gw_grid_contains (grid, self->cells[i]))
      continue;
    if (is_seen[gw_grid_cell_to_index (grid, self->cells[i])])
      return true;
    is_seen[gw_grid_cell_to_index (grid, self->cells[i])] = true;
  }
  return false;
}

/* Whether @range is laid out as one list, and not as a table, a mapping or a matrix. */
static bool
is_plain_list (const GwCellSequence *self, GwCellRange range)
{
  const GwParsedCell *inline_cell = nullptr;
  uint32_t long_line_count = 0;

  for (uint32_t i = range.start; i < range.end; i++) {
    const GwParsedCell *cell = &self->printed[i];

    if (cell->is_ambiguous)
      return false;
    if (i == range.start || cell->starts_line)
      continue;
    if (inline_cell != nullptr && cell->separator != inline_cell->separator)
      return false;
    inline_cell = cell;
    long_line_count += i == range.start + 1 || self->printed[i - 1].starts_line;
  }
  return long_line_count < 2 || !has_repeated_cell (self, range);
}

/* Whether @range is in ascending order, as a set of visited cells often is. */
static bool
is_sorted (const GwCellSequence *self, GwCellRange range)
{
  for (uint32_t i = range.start + 1; i < range.end; i++) {
    const GwParsedCell *a = &self->printed[i - 1];
    const GwParsedCell *b = &self->printed[i];

    if (a->first > b->first || (a->first == b->first && a->second >= b->second))
      return false;
  }
  return range.end - range.start >= MIN_SORTED_LENGTH;
}

/* Whether many cells of @range have no neighbor before them, as in a hash set. A search, even an
 * incorrect one, reaches each cell from an earlier one. */
static bool
is_unordered (const GwCellSequence *self, GwCellRange range)
{
  const GwGrid *grid = get_problem (self)->grid;
  g_autofree bool *is_reachable = g_new0 (bool, gw_grid_get_index_count (grid));
  const GwIndexedMoves moves = gw_indexed_moves_create (get_problem (self));
  uint32_t isolated_count = 0;

  for (uint32_t i = range.start; i < range.end; i++) {
    if (!gw_grid_contains (grid, self->cells[i]))
      continue;

    const GwCellIndex index = gw_grid_cell_to_index (grid, self->cells[i]);

    isolated_count +=
      i > range.start && !is_reachable[index] && !gw_cell_sequence_is_start (self, i);
    for (uint32_t move = 0; move < moves.count; move++)
      is_reachable[index + moves.offsets[move]] = true;
  }
  return isolated_count > MAX (MAX_ISOLATED_CELLS, (range.end - range.start) / 10);
}

/* Whether @range could be the offsets of a path's moves, such as (0, 1) and (-1, 0). */
static bool
is_offset_list (const GwCellSequence *self, GwCellRange range)
{
  for (uint32_t i = range.start; i < range.end; i++) {
    if (abs (self->printed[i].first) + abs (self->printed[i].second) != 1)
      return false;
  }
  return true;
}

/* Whether the first incorrect cell of @analysis may be something other than a cell: a row of a
 * two-column matrix, or two totals after the goal. */
static bool
is_error_ambiguous (const GwCellSequence *self, GwCellRange range, const GwAnswerAnalysis *analysis)
{
  const GwGrid *grid = get_problem (self)->grid;
  const uint32_t length = range.end - range.start;
  const uint32_t row_count = (uint32_t) grid->row_count;

  if (self->pairing == GW_PAIRING_BRACKETS)
    return grid->column_count == 2 && length == row_count;
  return (grid->column_count == 2 && length >= row_count && analysis->step <= row_count) ||
         (analysis->step == length && self->printed[range.end - 1].starts_line &&
          gw_problem_is_goal (get_problem (self), analysis->previous));
}

/* A program that counts components may print their first cells, or each one's cells in any order.
 */
static bool
may_list_components (const GwCellSequence *self, const GwAnswerAnalysis *analysis)
{
  return get_problem (self)->config.finds_components &&
         self->options.kind != GW_ANSWER_KIND_DEQUEUES &&
         analysis->error != GW_ANSWER_ERROR_REPEATED;
}

/* Returns the status of @range, which is not correct in any reading. */
static GwAnswerPartStatus
classify_failure (const GwCellSequence *self, GwCellRange range, const GwAnswerAnalysis *analysis)
{
  const bool is_only_part = range.end - range.start == self->length;
  const bool is_kind_known = analysis->is_kind_certain ||
                             (self->printed[range.start].hint == GW_LABEL_HINT_PATH &&
                              analysis->error != GW_ANSWER_ERROR_FIRST_CELL) ||
                             gw_cell_sequence_is_start (self, range.start) ||
                             (is_only_part && (self->options.kind != GW_ANSWER_KIND_ANY ||
                                               self->options.strict_coordinates));

  if (self->printed[range.start].hint == GW_LABEL_HINT_OTHER && !is_only_part)
    return GW_ANSWER_PART_IGNORED;
  if (self->printed[range.start].hint == GW_LABEL_HINT_OTHER || analysis->may_be_variant)
    return GW_ANSWER_PART_UNRECOGNIZED;
  if (!is_kind_known)
    return self->printed[range.start].hint == GW_LABEL_HINT_PATH ||
               gw_cell_sequence_is_endpoint (self, range.start) ||
               gw_cell_sequence_is_endpoint (self, range.end - 1)
             ? GW_ANSWER_PART_UNRECOGNIZED
             : GW_ANSWER_PART_IGNORED;
  if (!is_plain_list (self, range) || is_error_ambiguous (self, range, analysis) ||
      may_list_components (self, analysis))
    return GW_ANSWER_PART_UNRECOGNIZED;
  if (self->options.kind == GW_ANSWER_KIND_ANY && analysis->kind == GW_ANSWER_KIND_DEQUEUES &&
      analysis->error != GW_ANSWER_ERROR_STOPS_EARLY &&
      (is_sorted (self, range) || is_unordered (self, range) || is_offset_list (self, range)))
    return GW_ANSWER_PART_UNRECOGNIZED;
  return GW_ANSWER_PART_INCORRECT;
}

GwAnswerPart
gw_cell_sequence_grade_range (const GwCellSequence *self, GwCellRange range)
{
  const GwCellList cells = get_cells (self, range);
  const GwLabelHint hint = self->printed[range.start].hint;
  GwAnswerPart part = gw_cell_sequence_grade_cells (self, cells, self->options.kind);

  if (part.status == GW_ANSWER_PART_CORRECT ||
      (self->accepts_other_kind && try_range (self, range, &part))) {
    /* The label contradicts the only kind that the list is correct as. */
    if (hint == GW_LABEL_HINT_DEQUEUES && self->options.kind != GW_ANSWER_KIND_PATH &&
        part.analysis.kind == GW_ANSWER_KIND_PATH && !part.analysis.path.is_correct_dequeues)
      part.status = GW_ANSWER_PART_UNRECOGNIZED;
    return part;
  }
  if (part.status == GW_ANSWER_PART_INCORRECT && hint != GW_LABEL_HINT_PATH &&
      hint != GW_LABEL_HINT_OTHER) {
    if (is_error_ambiguous (self, range, &part.analysis))
      part.status = GW_ANSWER_PART_UNRECOGNIZED;
    return part;
  }
  if (try_trimmed (self, range, &part) || try_without_start (self, range, &part) ||
      try_split (self, range, &part))
    return part;

  if (hint == GW_LABEL_HINT_PATH && part.analysis.kind != GW_ANSWER_KIND_PATH &&
      (self->options.kind == GW_ANSWER_KIND_ANY || self->accepts_other_kind)) {
    gw_answer_part_clear (&part);
    part = gw_cell_sequence_grade_cells (self, cells, GW_ANSWER_KIND_PATH);
  }
  part.status = classify_failure (self, range, &part.analysis);
  return part;
}
