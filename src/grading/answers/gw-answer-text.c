#include "grading/answers/gw-answer-text.h"

#include "base/gw-text-normalize.h"

#include <string.h>

static constexpr uint32_t SUMMARY_LINE_COUNT = 24;
static constexpr uint32_t MAX_LINES_PER_CELL = 16;
static constexpr uint32_t MAX_EXTRA_LINES = 1000;

GRegex *
gw_get_cached_regex (const char *pattern)
{
  static GMutex mutex;
  static GHashTable *regexes;
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&mutex);

  if (regexes == nullptr)
    regexes = g_hash_table_new (nullptr, nullptr);
  if (!g_hash_table_contains (regexes, pattern))
    g_hash_table_insert (regexes, (gpointer) pattern,
                         g_regex_new (pattern, G_REGEX_CASELESS, 0, nullptr));
  return g_hash_table_lookup (regexes, pattern);
}

bool
gw_string_view_matches (GwStringView text, const char *pattern)
{
  return g_regex_match_full (gw_get_cached_regex (pattern), text.start,
                             (gssize) gw_string_view_get_length (text), 0, 0, nullptr, nullptr);
}

void
gw_string_view_skip_match (GwStringView *text, const char *pattern)
{
  g_autoptr (GMatchInfo) match = nullptr;
  int end = 0;

  if (g_regex_match_full (gw_get_cached_regex (pattern), text->start,
                          (gssize) gw_string_view_get_length (*text), 0, 0, &match, nullptr))
    g_match_info_fetch_pos (match, 0, nullptr, &end);
  text->start += end;
}

static GwStringView
get_view (GBytes *bytes)
{
  const size_t size = g_bytes_get_size (bytes);
  const char *start = size > 0 ? g_bytes_get_data (bytes, nullptr) : "";

  return (GwStringView){ start, start + size };
}

/* Returns new bytes without the emoji selectors of @bytes, and without its color escape sequences,
 * such as ESC [ 3 2 m. */
static GBytes *
remove_styles (GBytes *bytes)
{
  static const char EMOJI_SELECTOR[] = "\uFE0F";
  const GwStringView text = get_view (bytes);
  GString *plain;

  if (memchr (text.start, '\033', gw_string_view_get_length (text)) == nullptr &&
      memchr (text.start, EMOJI_SELECTOR[0], gw_string_view_get_length (text)) == nullptr)
    return g_bytes_ref (bytes);

  plain = g_string_new (nullptr);
  for (const char *at = text.start; at < text.end; at++) {
    if (text.end - at >= 3 && memcmp (at, EMOJI_SELECTOR, 3) == 0) {
      at += 2;
    } else if (*at != '\033') {
      g_string_append_c (plain, *at);
    } else if (at + 1 < text.end && at[1] == '[') {
      for (at++; at + 1 < text.end && (g_ascii_isdigit (at[1]) || at[1] == ';');)
        at++;
      at += at + 1 < text.end && g_ascii_isalpha (at[1]);
    }
  }
  return g_string_free_to_bytes (plain);
}

/* Removes the prompts and titles that begin @line. No line break follows a prompt, so the answer
 * shares its line. Claims a line that gives only the grid's size. */
static void
remove_preamble (GwAnswerLine *line)
{
  gw_string_view_skip_match (
    &line->text,
    "^(((please )?enter\\b|please input\\b|请输入)[^:?>]*[:?>] ?|"
    "[-=* ]*(case|test|lab|exercise|assignment|homework|task|problem|实验|作业) ?#?\\d+"
    "([:.] ?|\\b))+");
  line->is_claimed = gw_string_view_matches (line->text, "^\\D*\\d+ ?[x×] ?\\d+\\D*$");
}

GwAnswerText
gw_answer_text_create (GBytes *bytes, GwGrader *grader, GwGradingOptions options)
{
  const GwProblem *problem = gw_grader_get_problem (grader);
  const size_t max_line_count =
    MAX_EXTRA_LINES + MAX_LINES_PER_CELL * gw_grid_get_index_count (problem->grid);
  g_autoptr (GBytes) plain = remove_styles (bytes);
  GString *ascii = gw_text_normalize_to_ascii (get_view (plain));
  GwAnswerText self = { grader, problem, options,
                        .bytes =
                          ascii != nullptr ? g_string_free_to_bytes (ascii) : g_bytes_ref (plain) };
  GArray *lines = g_array_new (FALSE, FALSE, sizeof (GwAnswerLine));

  for (GwStringView rest = get_view (self.bytes);
       rest.start < rest.end && lines->len <= max_line_count;) {
    GwAnswerLine line = { .text = gw_string_view_take_line (&rest) };

    if (lines->len < SUMMARY_LINE_COUNT)
      remove_preamble (&line);
    g_array_append_val (lines, line);
  }
  self.line_count = lines->len <= max_line_count ? lines->len : 0;
  self.lines = (GwAnswerLine *) g_array_free (lines, FALSE);
  return self;
}

void
gw_answer_text_clear (GwAnswerText *self)
{
  g_bytes_unref (self->bytes);
  g_free (self->lines);
}

GwStringView
gw_answer_text_get_view (const GwAnswerText *self)
{
  return get_view (self->bytes);
}

void
gw_answer_text_claim_lines (GwAnswerText *self, uint32_t first_line, uint32_t line_count)
{
  for (uint32_t i = first_line; i < first_line + line_count; i++)
    self->lines[i].is_claimed = true;
}

uint32_t
gw_answer_text_get_next_summary_line (const GwAnswerText *self, uint32_t index)
{
  return index + 1 == SUMMARY_LINE_COUNT && self->line_count > 2 * SUMMARY_LINE_COUNT
           ? self->line_count - SUMMARY_LINE_COUNT
           : index + 1;
}

GBytes *
gw_answer_text_dup_unclaimed (const GwAnswerText *self)
{
  GString *text;

  if (self->line_count == 0)
    return g_bytes_ref (self->bytes);

  text = g_string_sized_new (g_bytes_get_size (self->bytes));
  for (uint32_t i = 0; i < self->line_count; i++) {
    const GwAnswerLine line = self->lines[i];

    if (!line.is_claimed)
      g_string_append_len (text, line.text.start, (gssize) gw_string_view_get_length (line.text));
    g_string_append_c (text, '\n');
  }
  return g_string_free_to_bytes (text);
}
