#include "grading/answers/gw-recognizers.h"

#include <string.h>

/* With more starts, the path is followed only from the first ones. */
static constexpr uint32_t MAX_TRIED_STARTS = 256;

/* In a runaway output, moves are looked for only within this many lines of each end. */
static constexpr uint32_t MAX_END_LINE_COUNT = 10000;

/* The names of right, down, left and up, in several alphabets. A longer name precedes its prefix.
 */
static const char *const ALPHABETS[][GW_N_SIDES] = {
  { "right", "down", "left", "up" },
  { "east", "south", "west", "north" },
  { "r", "d", "l", "u" },
  { "e", "s", "w", "n" },
  { "右", "下", "左", "上" },
  { "东", "南", "西", "北" },
  { "→", "↓", "←", "↑" },
  { ">", "v", "<", "^" },
};
static const char *const DIAGONAL_ARROWS[] = { "↘", "↙", "↖", "↗" };
static const char *const SEPARATORS[] = { "->", "=>", "→", " ",  "\t", ",",  ";",
                                          "[",  "]",  "'", "\"", "|",  "向", "。" };
static const char *const JOINERS[] = { "-", "_" };

/* Removes the first of the @name_count @names that @text begins with. Returns its index, or -1. */
static int
take_name (GwStringView *text, const char *const *names, int name_count)
{
  for (int i = 0; i < name_count; i++) {
    const size_t length = strlen (names[i]);

    if (length <= gw_string_view_get_length (*text) &&
        g_ascii_strncasecmp (text->start, names[i], length) == 0) {
      text->start += length;
      return i;
    }
  }
  return -1;
}

/* Appends the moves of @text, in @alphabet, to @deltas. Returns false if it has anything else. If
 * @joins_pairs, two perpendicular names in a list, as in "NE, up-left", are one diagonal move. */
static bool
read_deltas (GwStringView text, const char *const *alphabet, bool joins_pairs, GArray *deltas)
{
  uint32_t run_length = 0; /* The names since the last separator. */

  while (text.start < text.end) {
    const int side = take_name (&text, alphabet, GW_N_SIDES);
    const int diagonal =
      side < 0 ? take_name (&text, DIAGONAL_ARROWS, G_N_ELEMENTS (DIAGONAL_ARROWS)) : -1;

    if (side >= 0 || diagonal >= 0) {
      const GwCell delta =
        gw_direction_get_delta ((GwDirection) (side >= 0 ? side : GW_DOWN_RIGHT + diagonal));
      GwCell *last = run_length++ > 0 ? &g_array_index (deltas, GwCell, deltas->len - 1) : nullptr;

      if (joins_pairs && side >= 0 && run_length == 2 &&
          last->row * delta.row + last->column * delta.column == 0)
        *last = (GwCell){ last->row + delta.row, last->column + delta.column };
      else
        g_array_append_val (deltas, delta);
    } else if (take_name (&text, SEPARATORS, G_N_ELEMENTS (SEPARATORS)) >= 0) {
      run_length = 0;
    } else if (take_name (&text, JOINERS, G_N_ELEMENTS (JOINERS)) < 0) {
      return false;
    }
  }
  return true;
}

/* Appends the moves of @line to @deltas, and returns how many it has: 0 unless it is only a label
 * and directions. */
static uint32_t
read_line (const GwProblem *problem, GwStringView line, GArray *deltas)
{
  const guint old_length = deltas->len;
  GwStringView list = gw_string_view_trim (line);

  /* Most lines of a long output end with a cell or a number. */
  if (list.start == list.end || list.end[-1] == ')' || g_ascii_isdigit (list.end[-1]))
    return 0;
  gw_string_view_skip_match (&list,
                             "^([^:=]*(:|=(?!>)|(path|route) is )|\\d+[.)])? *((move|go) )?");

  const GwStringView label = { line.start, list.start };

  if (gw_string_view_get_length (list) > 2 && list.end[-1] == '.')
    list.end--;
  for (size_t i = 0; i < G_N_ELEMENTS (ALPHABETS); i++) {
    const bool joins_pairs = problem->config.moves != GW_MOVES_ORTHOGONAL &&
                             (i < 2 || gw_string_view_matches (list, "^.{0,8}[ ,]|^..$"));

    if (read_deltas (list, ALPHABETS[i], joins_pairs, deltas) && deltas->len > old_length &&
        !gw_string_view_matches (
          label,
          "order|neighbo|wall|symbol|顺序|^(?!.*(path|route|路)).*(start|goal|end|起点|终点)"))
      return deltas->len - old_length;
    g_array_set_size (deltas, old_length);
  }
  return 0;
}

/* Whether @deltas name each side once, as a heading that gives the neighbor order does. */
static bool
is_neighbor_order (const GArray *deltas)
{
  GwCell sum = { 0, 0 };
  uint32_t vertical_count = 0;

  for (guint i = 0; i < deltas->len; i++) {
    const GwCell delta = g_array_index (deltas, GwCell, i);

    sum = (GwCell){ sum.row + delta.row, sum.column + delta.column };
    vertical_count += delta.row != 0;
  }
  return deltas->len == GW_N_SIDES && vertical_count == 2 && gw_cell_equal (sum, (GwCell){ 0, 0 });
}

/* Grades the path that @deltas make from whichever start suits them best. */
static GwAnswerAnalysis
grade_deltas (const GwAnswerText *text, const GArray *deltas)
{
  g_autofree GwCell *cells = g_new (GwCell, deltas->len + 1);
  GwAnswerAnalysis best = {};

  for (uint32_t i = 0; i < MIN (text->problem->n_starts, MAX_TRIED_STARTS); i++) {
    const GwCellList path = { cells, deltas->len + 1 };

    cells[0] = text->problem->starts[i];
    for (guint j = 0; j < deltas->len; j++) {
      const GwCell delta = g_array_index (deltas, GwCell, j);

      cells[j + 1] = (GwCell){ cells[j].row + delta.row, cells[j].column + delta.column };
    }
    if (i > 0 && !gw_cell_list_is_complete_path (path, text->problem))
      continue;
    gw_answer_analysis_clear (&best);
    best = gw_grader_grade_answer (text->grader, path, GW_ANSWER_KIND_PATH);
    if (best.error == GW_ANSWER_ERROR_NONE)
      break;
  }
  best.kind = GW_ANSWER_KIND_DIRECTIONS;
  return best;
}

/* Returns the index of the first of the last lines of @text, or of the block that contains it. */
static uint32_t
find_tail (const GwAnswerText *text)
{
  g_autoptr (GArray) deltas = g_array_new (FALSE, FALSE, sizeof (GwCell));
  uint32_t index = text->line_count - MIN (text->line_count, MAX_END_LINE_COUNT);

  while (index > 0 && read_line (text->problem, text->lines[index - 1].text, deltas) > 0)
    index--;
  return index;
}

GwAnswerPart
gw_recognize_directions (GwAnswerText *text)
{
  const GwProblem *problem = text->problem;
  g_autoptr (GArray) last_block = nullptr;
  uint32_t block_count = 0;

  if (problem->n_goals == 0 || problem->config.moves == GW_MOVES_KNIGHT)
    return (GwAnswerPart){};

  const uint32_t tail = find_tail (text);

  /* A block is one line of moves, or consecutive lines of one move each. */
  for (uint32_t i = 0; i < text->line_count;
       i = i < MAX_END_LINE_COUNT ? i + 1 : MAX (i + 1, tail)) {
    g_autoptr (GArray) deltas = g_array_new (FALSE, FALSE, sizeof (GwCell));
    const uint32_t first_line = i;

    if (text->lines[i].is_claimed || read_line (problem, text->lines[i].text, deltas) == 0)
      continue;
    while (deltas->len == i + 1 - first_line && i + 1 < text->line_count &&
           read_line (problem, text->lines[i + 1].text, deltas) > 0)
      i++;
    /* A lone S is more often the start in a drawing than a move south. */
    if (is_neighbor_order (deltas) ||
        (deltas->len == 1 && text->options.kind != GW_ANSWER_KIND_DIRECTIONS &&
         gw_string_view_matches (text->lines[i].text, "^\\W*s\\W*$")))
      continue;
    gw_answer_text_claim_lines (text, first_line, i + 1 - first_line);
    block_count++;
    g_clear_pointer (&last_block, g_array_unref);
    last_block = g_steal_pointer (&deltas);
  }
  if (last_block == nullptr)
    return (GwAnswerPart){};

  GwAnswerPart part = gw_answer_part_create (grade_deltas (text, last_block));

  /* One letter may be a symbol of the grid, and several blocks may be a log. */
  part.is_tentative =
    part.status == GW_ANSWER_PART_INCORRECT && (last_block->len == 1 || block_count > 1);
  part.cause = part.analysis.may_be_variant ? gw_grader_explain_variants (text->grader) : nullptr;
  if (part.status == GW_ANSWER_PART_INCORRECT &&
      (part.analysis.may_be_variant || problem->n_starts > MAX_TRIED_STARTS))
    part.status = GW_ANSWER_PART_UNRECOGNIZED;
  return part;
}
