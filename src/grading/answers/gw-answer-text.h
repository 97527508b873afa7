/* A program's output as lines, which the recognizers claim. */

#pragma once

#include "base/gw-string-view.h"
#include "grading/answers/gw-answer-part.h"

/* A longer line is data, not a summary. */
constexpr size_t GW_MAX_SUMMARY_LENGTH = 4096;

typedef struct {
  GwStringView text; /* Without colors, and with ASCII in place of full-width characters. */
  bool is_claimed;
} GwAnswerLine;

typedef struct {
  GwGrader *grader;
  const GwProblem *problem;
  GwGradingOptions options;
  GBytes *bytes;
  GwAnswerLine *lines;
  uint32_t line_count; /* 0 for a runaway output, which can only be a list of cells. */
} GwAnswerText;

/* Splits the UTF-8 @bytes for @grader, which it borrows. The caller clears the result. */
GwAnswerText gw_answer_text_create (GBytes *bytes, GwGrader *grader, GwGradingOptions options);
void gw_answer_text_clear (GwAnswerText *self);

/* Returns the whole text of @self. */
GwStringView gw_answer_text_get_view (const GwAnswerText *self);

/* Claims @line_count lines from @first_line on. */
void gw_answer_text_claim_lines (GwAnswerText *self, uint32_t first_line, uint32_t line_count);

/* Returns the index after @index among the first and last few lines, where a result is reported. */
uint32_t gw_answer_text_get_next_summary_line (const GwAnswerText *self, uint32_t index);

/* Returns the text as new bytes in which each claimed line is empty. */
GBytes *gw_answer_text_dup_unclaimed (const GwAnswerText *self);

/* Returns the compiled, case-insensitive @pattern, a string literal. It is never freed. */
GRegex *gw_get_cached_regex (const char *pattern);

/* Whether @pattern, a string literal, matches within @text. */
bool gw_string_view_matches (GwStringView text, const char *pattern);

/* Moves the start of @text past the first match of @pattern, a string literal, if it has one. */
void gw_string_view_skip_match (GwStringView *text, const char *pattern);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GwAnswerText, gw_answer_text_clear)
