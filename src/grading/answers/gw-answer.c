#include "grading/answers/gw-answer.h"

#include "base/gw-error.h"
#include "grading/answers/gw-recognizers.h"

#include <glib/gi18n.h>

static constexpr uint32_t MAX_MATRIX_ATTEMPTS = 64;

/* In falling precedence, for the kind that a verdict names. */
enum {
  CELLS,
  DIRECTIONS,
  DRAWING,
  DISTANCES,
  NUMBER,
  NO_PATH,
  PART_COUNT
};

typedef struct {
  GwAnswerPart items[PART_COUNT];
} Parts;

static void
clear_parts (Parts *self)
{
  for (int i = 0; i < PART_COUNT; i++)
    gw_answer_part_clear (&self->items[i]);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Parts, clear_parts)

/* Whether @matrix shows @symbol on the first of the @cell_count @cells. */
static bool
shows_symbol (const GwAnswerMatrix *matrix, const GwCell *cells, uint32_t cell_count,
              const char *symbol)
{
  return cell_count > 0 &&
         gw_string_view_is_word (gw_answer_matrix_get_field (matrix, cells[0]), symbol);
}

/* Whether @matrix has a misplaced S or G, as when it is part of a drawing and some other lines. */
static bool
is_misaligned (const GwProblem *problem, const GwAnswerMatrix *matrix)
{
  if (problem->n_starts == 0 || shows_symbol (matrix, problem->starts, 1, "s"))
    return false;
  for (int32_t i = 0; i < problem->grid->row_count * problem->grid->column_count; i++) {
    if (gw_string_view_is_word (matrix->fields[i], "s") ||
        (gw_string_view_is_word (matrix->fields[i], "g") &&
         !gw_problem_is_goal (problem,
                              (GwCell){ i / matrix->column_count, i % matrix->column_count })))
      return true;
  }
  return false;
}

/* Whether @matrix, which has the verdict @part, may be something else: any short text has the shape
 * of a grid with one row or column, and a list of cells that of a grid with two columns. */
static bool
is_shape_coincidental (const GwAnswerText *text, const GwAnswerMatrix *matrix,
                       const GwAnswerPart *part)
{
  const GwGrid *grid = text->problem->grid;
  GwCoordinateSystem coordinates = GW_COORDINATES_RC0;

  if (shows_symbol (matrix, text->problem->starts, text->problem->n_starts, "s") &&
      shows_symbol (matrix, text->problem->goals, text->problem->n_goals, "g"))
    return false;
  if (is_misaligned (text->problem, matrix))
    return true;
  if (text->options.kind == part->analysis.kind)
    return part->status != GW_ANSWER_PART_CORRECT && grid->row_count == 1 &&
           gw_string_view_matches (text->lines[matrix->first_line].text, "^(-1|[a-z ]+[.!]?)$");
  if (grid->row_count == 1 || grid->column_count == 1)
    return text->options.kind != GW_ANSWER_KIND_ANY || part->status != GW_ANSWER_PART_CORRECT ||
           (part->analysis.kind == GW_ANSWER_KIND_DRAWING &&
            !gw_string_view_matches (gw_answer_text_get_view (text), "\\*"));
  if (grid->column_count > 2)
    return false;
  if (!matrix->is_isolated)
    return true;

  g_auto (GwAnswerPart) cells = gw_recognize_cells (text, &coordinates, nullptr);

  return cells.status == GW_ANSWER_PART_CORRECT &&
         cells.analysis.length == (uint32_t) grid->row_count;
}

/* Whether the line at @index of @text is only a number, and so may be a row of a one-column grid.
 */
static bool
is_single_number (const GwAnswerText *text, uint32_t index)
{
  return text->problem->grid->column_count == 1 && index < text->line_count &&
         gw_string_view_matches (text->lines[index].text, "^\\s*-?[\\d.]+\\s*$");
}

/* Whether @matrix ends with a number that follows a correct distance matrix of one column. */
static bool
includes_trailing_number (const GwAnswerText *text, const GwAnswerMatrix *matrix)
{
  const uint32_t last_line = matrix->first_line + matrix->line_count - 1;

  if (!is_single_number (text, last_line))
    return false;

  g_auto (GwAnswerMatrix) earlier = gw_answer_matrix_find_last (text, last_line);

  if (earlier.fields == nullptr || earlier.first_line + earlier.line_count != last_line)
    return false;

  g_auto (GwAnswerPart) part = gw_recognize_distances (text, &earlier);

  return part.status == GW_ANSWER_PART_CORRECT;
}

/* Returns whether @matrix was recognized. Blocks are read from the last, which is the result if a
 * program prints its progress, so a kind keeps its first verdict unless that is tentative. */
static bool
recognize_matrix (const GwAnswerText *text, const GwAnswerMatrix *matrix, Parts *parts)
{
  g_auto (GwAnswerPart) part = gw_recognize_distances (text, matrix);
  GwAnswerPart *slot = &parts->items[DISTANCES];

  if (part.status == GW_ANSWER_PART_IGNORED) {
    part = gw_recognize_drawing (text, matrix);
    slot = &parts->items[DRAWING];
  }
  if (part.status == GW_ANSWER_PART_IGNORED || is_shape_coincidental (text, matrix, &part) ||
      (part.status != GW_ANSWER_PART_CORRECT && includes_trailing_number (text, matrix)))
    return false;

  const bool is_recognized = part.status != GW_ANSWER_PART_UNRECOGNIZED;

  if (slot->status == GW_ANSWER_PART_IGNORED || (slot->is_tentative && !part.is_tentative))
    gw_answer_part_replace (slot, &part);
  return is_recognized;
}

static void
recognize_matrices (GwAnswerText *text, Parts *parts)
{
  uint32_t end = text->line_count;

  for (uint32_t attempt_count = 0; attempt_count < MAX_MATRIX_ATTEMPTS; attempt_count++) {
    g_auto (GwAnswerMatrix) matrix = gw_answer_matrix_find_last (text, end);

    if (matrix.fields == nullptr)
      return;
    end = matrix.first_line + matrix.line_count - 1;
    if (recognize_matrix (text, &matrix, parts)) {
      gw_answer_text_claim_lines (text, matrix.first_line, matrix.line_count);
      end = matrix.first_line;
      /* If the block is one line too late and correct by chance, its first row is no answer. */
      if (matrix.has_header || is_single_number (text, end - 1))
        gw_answer_text_claim_lines (text, --end, 1);
    }
  }
}

static bool
has_unclaimed_number (const GwAnswerText *text)
{
  for (uint32_t i = 0; i < text->line_count; i++) {
    if (!text->lines[i].is_claimed && gw_string_view_matches (text->lines[i].text, "\\d"))
      return true;
  }
  return false;
}

/* Removes the tentative parts that other text may explain, and makes the others count. */
static void
resolve_tentative_parts (Parts *parts, const GwAnswerText *text)
{
  const GwAnswerAnalysis *number = &parts->items[NUMBER].analysis;
  uint32_t part_count = 0;

  /* A program may give an empty path the length 0, and Python may print None after a number. */
  if (parts->items[NO_PATH].status == GW_ANSWER_PART_CORRECT && number->value.actual == 0)
    gw_answer_part_clear (&parts->items[NUMBER]);
  if (parts->items[NO_PATH].is_tentative && parts->items[NUMBER].status == GW_ANSWER_PART_CORRECT)
    gw_answer_part_clear (&parts->items[NO_PATH]);

  for (int i = 0; i < PART_COUNT; i++) {
    const GwAnswerPart *part = &parts->items[i];

    part_count += part->status != GW_ANSWER_PART_IGNORED && !(i == DRAWING && part->is_tentative);
  }
  for (int i = 0; i < PART_COUNT; i++) {
    GwAnswerPart *part = &parts->items[i];
    const bool is_requested = part->analysis.kind == text->options.kind;

    if (!part->is_tentative)
      continue;
    /* A drawing is tentative if it marks no cell, which is more often an echo of the input. */
    if (i == DRAWING
          ? !is_requested || parts->items[NO_PATH].status != GW_ANSWER_PART_IGNORED
          : !is_requested && (part_count > 1 || (part->status == GW_ANSWER_PART_INCORRECT &&
                                                 has_unclaimed_number (text))))
      gw_answer_part_clear (part);
  }
}

/* Returns the part of @parts with @status that a verdict names, or nullptr. */
static GwAnswerPart *
find_part (Parts *parts, GwAnswerPartStatus status, GwAnswerKind preferred_kind)
{
  GwAnswerPart *found = nullptr;

  for (int i = 0; i < PART_COUNT; i++) {
    GwAnswerPart *part = &parts->items[i];

    if (part->status == status && (found == nullptr || part->analysis.kind == preferred_kind))
      found = part;
  }
  return found;
}

/* Returns the part that decides the verdict, or nullptr if the answer is ungraded. */
static GwAnswerPart *
choose_verdict (Parts *parts, GwAnswerKind kind)
{
  GwAnswerPart *incorrect = find_part (parts, GW_ANSWER_PART_INCORRECT, kind);
  GwAnswerPart *correct = find_part (parts, GW_ANSWER_PART_CORRECT, kind);

  if (incorrect != nullptr || correct == nullptr)
    return incorrect;
  /* Unless a list is required, an unrecognized one beside the requested part is a log. */
  if (parts->items[CELLS].status == GW_ANSWER_PART_UNRECOGNIZED && kind <= GW_ANSWER_KIND_PATH)
    return nullptr;
  if (kind == GW_ANSWER_KIND_ANY || correct->analysis.kind == kind)
    return correct;

  /* "No path" stands in for every kind of result, but not for the dequeues. */
  return kind != GW_ANSWER_KIND_DEQUEUES && parts->items[NO_PATH].status == GW_ANSWER_PART_CORRECT
           ? &parts->items[NO_PATH]
           : nullptr;
}

/* Sets @error to why @parts have no verdict. @cells_error is the cause for the lists of cells. */
static bool
set_ungraded_error (Parts *parts, GwAnswerKind kind, const GError *cells_error, GError **error)
{
  const GwAnswerPart *unrecognized = find_part (parts, GW_ANSWER_PART_UNRECOGNIZED, kind);
  const GwAnswerPart *correct = find_part (parts, GW_ANSWER_PART_CORRECT, kind);

  if (unrecognized != nullptr && unrecognized->cause != nullptr)
    return gw_set_error (error, GW_ERROR_AMBIGUOUS, "%s", unrecognized->cause);
  if (unrecognized == nullptr && correct != nullptr)
    return gw_set_error (
      error, GW_ERROR_INVALID, _ ("The kind of answer should be “%s”, but it is “%s”."),
      gw_answer_kind_get_title (kind), gw_answer_kind_get_title (correct->analysis.kind));
  g_propagate_error (error, g_error_copy (cells_error));
  return false;
}

bool
gw_answer_grade (GBytes *bytes, GwGrader *grader, GwGradingOptions options,
                 GwCoordinateSystem *coordinates, GwAnswerAnalysis *analysis, GError **error)
{
  g_auto (GwAnswerText) text = gw_answer_text_create (bytes, grader, options);
  g_autoptr (GError) cells_error = nullptr;
  g_auto (Parts) parts = {};
  GwCoordinateSystem used_coordinates = *coordinates;

  recognize_matrices (&text, &parts);
  parts.items[NO_PATH] = gw_recognize_no_path (&text);
  parts.items[DIRECTIONS] = gw_recognize_directions (&text);
  parts.items[NUMBER] = gw_recognize_number (&text);
  parts.items[CELLS] = gw_recognize_cells (&text, &used_coordinates, &cells_error);
  resolve_tentative_parts (&parts, &text);

  GwAnswerPart *verdict = choose_verdict (&parts, options.kind);

  if (verdict == nullptr)
    return set_ungraded_error (&parts, options.kind, cells_error, error);
  if (parts.items[CELLS].status != GW_ANSWER_PART_IGNORED)
    *coordinates = used_coordinates;
  *analysis = verdict->analysis;
  *verdict = (GwAnswerPart){};
  if (analysis->kind != GW_ANSWER_KIND_LENGTH && analysis->kind != GW_ANSWER_KIND_DISTANCES)
    analysis->counts_cells = parts.items[NUMBER].analysis.counts_cells;
  return true;
}
