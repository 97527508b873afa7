/* Splits the cells of an answer into lists, and combines the verdicts on those. */

#include "grading/answers/gw-cell-sequence.h"
#include "grading/answers/gw-recognizers.h"

#include "base/gw-error.h"

#include <glib/gi18n.h>
#include <stdlib.h>

static constexpr int MAX_BLOCK_COUNT = 16;      /* An output with more blocks is a log. */
static constexpr int MAX_START_BLOCK_COUNT = 3; /* A heading, the dequeues and the path. */
static constexpr int MAX_TABLE_LABELS = 3;
static constexpr int MAX_CAPTION_CELLS = 2;

/* Consecutive cells that the layout presents as one list. */
typedef struct {
  GwCellRange items[MAX_BLOCK_COUNT];
  uint32_t length;
  bool is_log; /* Lines of several kinds alternate, so a block is not a complete list. */
} Blocks;

/* Whether the cell at @index begins a block. The current block begins at @block_start, and
 * @has_goal tells whether it contains a goal. */
static bool
is_block_boundary (const GwCellSequence *sequence, uint32_t block_start, bool has_goal,
                   uint32_t index)
{
  const GwParsedCell *cell = &sequence->printed[index];
  const GwParsedCell *previous = cell - 1;
  const bool has_other_label = cell->starts_line && cell->label != previous->label;
  const bool began_at_start = gw_cell_sequence_is_start (sequence, block_start);

  if (!gw_cell_sequence_is_endpoint (sequence, index))
    return has_other_label && cell->label != 0;
  if (began_at_start && !has_goal && gw_cell_sequence_is_goal (sequence, index))
    return false;
  if (gw_cell_sequence_is_start (sequence, index) && cell->starts_line &&
      !gw_cell_sequence_is_endpoint (sequence, block_start) &&
      index - block_start <= MAX_CAPTION_CELLS)
    return true;
  return has_other_label || (cell->separator != previous->separator && index > block_start + 1);
}

static bool
has_block_with_label (const GwCellSequence *sequence, const Blocks *blocks, uint32_t label)
{
  for (uint32_t i = 0; i < blocks->length; i++) {
    if (sequence->printed[blocks->items[i].start].label == label)
      return true;
  }
  return false;
}

static Blocks
find_blocks (const GwCellSequence *sequence, GwCellRange range)
{
  Blocks blocks = { .length = 0 };
  uint32_t start = range.start;
  uint32_t start_block_count = 0;
  bool has_goal = false;

  for (uint32_t i = range.start + 1; i <= range.end && !blocks.is_log; i++) {
    const GwParsedCell *first = &sequence->printed[start];

    has_goal |= gw_cell_sequence_is_goal (sequence, i - 1);
    if (i < range.end && !is_block_boundary (sequence, start, has_goal, i))
      continue;

    start_block_count += gw_cell_sequence_is_start (sequence, start);
    blocks.is_log =
      start_block_count > MAX_START_BLOCK_COUNT || blocks.length == MAX_BLOCK_COUNT - 1 ||
      (first->starts_line && first->label != 0 && !gw_cell_sequence_is_endpoint (sequence, start) &&
       has_block_with_label (sequence, &blocks, first->label));
    blocks.items[blocks.length++] = (GwCellRange){ start, i };
    start = i;
    has_goal = false;
  }
  return blocks;
}

/* Whether @range is only a heading or a summary, such as "From (0, 0) to (2, 2)". */
static bool
is_caption (const GwCellSequence *sequence, GwCellRange range)
{
  const uint32_t length = range.end - range.start;
  const GwCell first = sequence->cells[range.start];
  const GwCell last = sequence->cells[range.end - 1];
  const bool are_adjacent =
    abs (first.row - last.row) <= 1 && abs (first.column - last.column) <= 1;

  if (length <= MAX_CAPTION_CELLS && (length < sequence->length || !are_adjacent))
    return true;
  for (uint32_t i = range.start; i < range.end; i++) {
    if (!gw_cell_sequence_is_endpoint (sequence, i))
      return false;
  }
  return true;
}

static GwAnswerPart
grade_blocks (const GwCellSequence *sequence, const Blocks *blocks)
{
  GwAnswerPart total = {};
  bool has_extra_cells = false;
  bool has_short_path = false; /* A list is labeled as a path, but is too short to grade. */
  uint32_t list_count = 0;

  for (uint32_t i = 0; i < blocks->length; i++)
    list_count += !is_caption (sequence, blocks->items[i]);

  for (uint32_t i = 0; i < blocks->length; i++) {
    const GwCellRange range = blocks->items[i];
    GwAnswerPart part = {};

    /* On a tiny grid the requested list is as short as a caption. */
    if (!is_caption (sequence, range) || sequence->options.kind != GW_ANSWER_KIND_ANY ||
        (list_count == 0 && sequence->printed[range.start].is_in_list))
      part = gw_cell_sequence_grade_range (sequence, range);
    if (is_caption (sequence, range) && part.status != GW_ANSWER_PART_CORRECT)
      gw_answer_part_clear (&part);
    /* A list that stops early may be an excerpt, or may continue in the next block. */
    if (part.status == GW_ANSWER_PART_INCORRECT && part.analysis.kind == GW_ANSWER_KIND_DEQUEUES &&
        part.analysis.error == GW_ANSWER_ERROR_STOPS_EARLY && list_count > 1)
      part.status = GW_ANSWER_PART_UNRECOGNIZED;
    has_short_path |= part.status == GW_ANSWER_PART_IGNORED &&
                      sequence->printed[range.start].hint == GW_LABEL_HINT_PATH &&
                      sequence->printed[range.start].is_in_list;
    has_extra_cells |= part.status == GW_ANSWER_PART_IGNORED;
    gw_answer_part_merge (&total, part, sequence->options.kind);
  }
  if (has_short_path && total.status == GW_ANSWER_PART_CORRECT &&
      total.analysis.kind == GW_ANSWER_KIND_DEQUEUES &&
      total.analysis.format != GW_ANSWER_FORMAT_BOTH)
    total.status = GW_ANSWER_PART_UNRECOGNIZED;
  total.analysis.has_extra_cells |= has_extra_cells;
  return total;
}

/* Grades the first cell of each line that has the label of @first_row, if other cells lie between
 * them. */
static GwAnswerPart
grade_table (const GwCellSequence *sequence, uint32_t first_row)
{
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (GwCell));
  const uint32_t label = sequence->printed[first_row].label;
  uint32_t gap_count = 0;
  uint32_t end = first_row;
  GwAnswerPart part;

  for (uint32_t i = first_row; i < sequence->length; i++) {
    if (sequence->printed[i].starts_line && sequence->printed[i].label == label) {
      g_array_append_val (cells, sequence->cells[i]);
      gap_count += i > end;
      end = i + 1;
    }
  }
  /* On a tiny grid the requested table has two rows, and the second gap follows them. */
  gap_count += sequence->options.kind == GW_ANSWER_KIND_DEQUEUES && end < sequence->length &&
               !sequence->printed[end].starts_line;
  if (gap_count < 2)
    return (GwAnswerPart){};

  part = gw_cell_sequence_grade_cells (
    sequence, (GwCellList){ &g_array_index (cells, GwCell, 0), cells->len },
    sequence->options.kind);
  /* The moves of a path, one on each line, can match the stack mistake. */
  if (part.analysis.mistake == GW_MISTAKE_STACK &&
      sequence->options.kind != GW_ANSWER_KIND_DEQUEUES)
    part.status = GW_ANSWER_PART_UNRECOGNIZED;
  part.analysis.format = GW_ANSWER_FORMAT_TABLE;
  if (part.status != GW_ANSWER_PART_CORRECT)
    return part;

  /* A path may precede or follow the table. */
  while (end < sequence->length && !sequence->printed[end].starts_line)
    end++;
  for (uint32_t side = 0; side < 2; side++) {
    const Blocks blocks = find_blocks (
      sequence, side == 0 ? (GwCellRange){ 0, first_row } : (GwCellRange){ end, sequence->length });
    GwAnswerPart other = grade_blocks (sequence, &blocks);

    if (other.status == GW_ANSWER_PART_UNRECOGNIZED)
      gw_answer_part_clear (&other);
    gw_answer_part_merge (&part, other, sequence->options.kind);
  }
  return part;
}

/* Tries the first few lines that begin with the start as the first row of a table. */
static GwAnswerPart
grade_tables (const GwCellSequence *sequence)
{
  GwAnswerPart total = {};
  uint32_t attempt_count = 0;

  for (uint32_t i = 0; i < sequence->length && attempt_count < MAX_TABLE_LABELS; i++) {
    GwAnswerPart part;

    if (!sequence->printed[i].starts_line || !gw_cell_sequence_is_start (sequence, i))
      continue;
    attempt_count++;
    part = grade_table (sequence, i);
    if (part.status == GW_ANSWER_PART_CORRECT) {
      gw_answer_part_clear (&total);
      return part;
    }
    gw_answer_part_merge (&total, part, sequence->options.kind);
  }
  return total;
}

static GwAnswerPart
grade_layout (const GwCellSequence *sequence)
{
  const GwCellList all_cells = { sequence->cells, sequence->length };
  const Blocks blocks = find_blocks (sequence, (GwCellRange){ 0, sequence->length });
  GwAnswerPart whole =
    blocks.length > 1 || is_caption (sequence, blocks.items[0])
      ? gw_cell_sequence_grade_cells (sequence, all_cells, sequence->options.kind)
      : (GwAnswerPart){};
  GwAnswerPart total;

  if (whole.status == GW_ANSWER_PART_CORRECT)
    return whole;

  total = blocks.is_log ? (GwAnswerPart){ .status = GW_ANSWER_PART_UNRECOGNIZED }
                        : grade_blocks (sequence, &blocks);

  g_auto (GwAnswerPart) table =
    total.status != GW_ANSWER_PART_CORRECT ? grade_tables (sequence) : (GwAnswerPart){};

  if (table.status == GW_ANSWER_PART_CORRECT || table.status == GW_ANSWER_PART_INCORRECT)
    gw_answer_part_replace (&total, &table);

  /* A mistake that enqueues the start again must not be split there. */
  if (whole.status == GW_ANSWER_PART_INCORRECT && whole.analysis.mistake != GW_MISTAKE_STACK &&
      total.status != GW_ANSWER_PART_CORRECT &&
      !is_caption (sequence, (GwCellRange){ 0, sequence->length }))
    gw_answer_part_replace (&total, &whole);
  gw_answer_part_clear (&whole);
  return total;
}

/* If a kind is requested, the answer may have other parts too, but it needs one of that kind. */
static GwAnswerPart
grade_sequence (GwCellSequence sequence)
{
  GwAnswerPart part;

  sequence.accepts_other_kind = sequence.options.kind != GW_ANSWER_KIND_ANY;
  part = grade_layout (&sequence);
  if (!sequence.accepts_other_kind || part.status != GW_ANSWER_PART_CORRECT ||
      part.analysis.kind == sequence.options.kind)
    return part;

  gw_answer_part_clear (&part);
  sequence.accepts_other_kind = false;
  part = grade_layout (&sequence);
  if (part.status == GW_ANSWER_PART_CORRECT && part.analysis.kind != sequence.options.kind)
    part.status = GW_ANSWER_PART_UNRECOGNIZED;
  return part;
}

static GwAnswerPart
grade_in_coordinates (const GwScannedCells *answer, GwGrader *grader, GwGradingOptions options,
                      GwCoordinateSystem coordinates)
{
  GwAnswerPart total = {};

  for (GwPairing pairing = GW_PAIRING_BRACKETS; pairing <= GW_PAIRING_ALL; pairing++) {
    const GArray *printed = answer->cells[pairing];
    g_autofree GwCell *cells = g_new (GwCell, printed->len);
    GwCellSequence sequence = { .grader = grader,
                                .options = options,
                                .pairing = pairing,
                                .printed = (const GwParsedCell *) printed->data,
                                .cells = cells,
                                .length = printed->len };
    GwAnswerPart part;

    if (printed->len == 0)
      continue;
    for (uint32_t i = 0; i < printed->len; i++)
      cells[i] = gw_coordinate_system_read (coordinates, sequence.printed[i].first,
                                            sequence.printed[i].second);

    /* Beside a bracketed list, other numbers count only if they are clearly a list too. */
    if (total.status != GW_ANSWER_PART_IGNORED) {
      sequence.options.kind = GW_ANSWER_KIND_ANY;
      sequence.options.strict_coordinates = false;
    }
    part = grade_sequence (sequence);
    if (total.status != GW_ANSWER_PART_IGNORED &&
        (part.status == GW_ANSWER_PART_UNRECOGNIZED || part.analysis.length <= MAX_CAPTION_CELLS))
      gw_answer_part_clear (&part);
    gw_answer_part_merge (&total, part, options.kind);
  }
  return total;
}

/* Whether @candidate explains the answer better than @best, which is not correct. */
static bool
is_better_reading (const GwAnswerPart *candidate, const GwAnswerPart *best)
{
  /* In another coordinate system, a short stretch of an incorrect list can be correct by chance. */
  if (candidate->analysis.has_extra_cells && best->status == GW_ANSWER_PART_INCORRECT &&
      2 * candidate->analysis.length < best->analysis.length)
    return false;
  if (candidate->status == GW_ANSWER_PART_CORRECT || best->status == GW_ANSWER_PART_IGNORED)
    return candidate->status != GW_ANSWER_PART_IGNORED;
  /* An unrecognized list may be correct, so only a correct reading replaces it. */
  if (candidate->status == GW_ANSWER_PART_IGNORED || best->status == GW_ANSWER_PART_UNRECOGNIZED ||
      candidate->analysis.problem == nullptr)
    return false;
  return gw_answer_analysis_is_more_likely (&candidate->analysis, &best->analysis);
}

static bool
set_ungraded_error (const GwScannedCells *answer, const GwGrader *grader, GwAnswerPartStatus status,
                    GwCoordinateSystem coordinates, GError **error)
{
  if (answer->format_error != nullptr) {
    g_propagate_error (error, g_error_copy (answer->format_error));
    return false;
  }
  if (status == GW_ANSWER_PART_IGNORED)
    return gw_set_error (error, GW_ERROR_AMBIGUOUS,
                         _ ("It has no list of cells that begins at the start, %s. Print the "
                            "dequeued cells or the path, each cell as two numbers in brackets."),
                         gw_format_cell (gw_grader_get_first_cell (grader), coordinates).text);
  return gw_set_error (
    error, GW_ERROR_AMBIGUOUS,
    _ ("It is not recognised as a dequeue order or a path. Print one list of cells from the "
       "start, each cell as two numbers in brackets."));
}

static bool
has_cell_per_line (const GwScannedCells *answer)
{
  const GArray *bracketed = answer->cells[GW_PAIRING_BRACKETS];
  const GArray *cells = bracketed->len > 0 ? bracketed : answer->cells[GW_PAIRING_LINES];

  return cells->len > 0 && g_array_index (cells, GwParsedCell, cells->len / 2).starts_line;
}

GwAnswerPart
gw_recognize_cells (const GwAnswerText *text, GwCoordinateSystem *coordinates, GError **error)
{
  g_autoptr (GBytes) unclaimed = gw_answer_text_dup_unclaimed (text);
  g_auto (GwScannedCells) answer = gw_scan_cells (unclaimed, text->problem->grid);
  GwGradingOptions options = text->options;
  const GwCoordinateSystem expected = *coordinates;
  const uint32_t system_count = options.strict_coordinates ? 1 : GW_N_COORDINATES;
  GwAnswerPart best = {};

  /* Beside a requested part of another kind, a list counts only if it is clearly one. */
  if (options.kind > GW_ANSWER_KIND_PATH)
    options = (GwGradingOptions){ .strict_order = options.strict_order };

  /* The order is the expected system, then the other origin, then the other axes. */
  for (uint32_t i = 0; i < system_count && best.status != GW_ANSWER_PART_CORRECT; i++) {
    g_auto (GwAnswerPart) part =
      grade_in_coordinates (&answer, text->grader, options, (GwCoordinateSystem) (expected ^ i));

    if (is_better_reading (&part, &best)) {
      gw_answer_part_replace (&best, &part);
      *coordinates = (GwCoordinateSystem) (expected ^ i);
    }
  }

  if (best.status != GW_ANSWER_PART_CORRECT && best.status != GW_ANSWER_PART_INCORRECT)
    set_ungraded_error (&answer, text->grader, best.status, expected, error);
  best.analysis.has_cell_per_line = has_cell_per_line (&answer);
  return best;
}
