#include "grading/answers/gw-recognizers.h"

/* A sentence that denies a path. Beside "=" or "-1" it would be a legend. */
static const char DENIAL[] =
  "^(?!.*(=|-1(?!\\))))(.*\\b(no (valid |possible |shortest |such )?(path|route|solution|way)|"
  "(path|route|solution|goal|target|exit|destination|maze|g) (is |was )?"
  "(not found|unreachable|not reachable|unsolvable)|(path|route) does( not|n't) exist|"
  "(can ?not|can't|could not|couldn't|unable to|failed to) (be )?(reach|find|solve))|"
  ".*((没有|不存在|找不到|未找到|无).{0,4}(路|解)|(无法|不能)到达|终点不可达|走不通))";

/* A whole line, which a label may introduce. */
#define ENGLISH_KEYWORDS "path|route|length|distance|cost|moves|steps|answer|result|reachable"
#define CHINESE_KEYWORDS "路|长度|距离|步数|答案|结果"
#define LABEL "^\\s*([^:=()\\d]*(" ENGLISH_KEYWORDS "|" CHINESE_KEYWORDS ")[^:=()\\d]*[:= ])?\\s*"
static const char VERDICT[] = LABEL
  "(-1|no|impossible|not possible|trapped|unreachable|not found|inf(inity)?|∞|不可达)[.!。]?\\s*$";

/* An empty value, which Python also prints for a function that returns nothing. */
static const char EMPTY_VALUE[] = LABEL "(none|null|nil|false|undefined|\\[ ?\\])\\s*$";

GwAnswerPart
gw_recognize_no_path (GwAnswerText *text)
{
  /* A program that prints a path or directions may print nothing for no path. */
  bool is_found =
    text->options.accepts_blank && !gw_string_view_matches (gw_answer_text_get_view (text), "\\S");
  bool is_certain = is_found;

  for (uint32_t i = 0; i < text->line_count && text->problem->n_goals > 0;
       i = gw_answer_text_get_next_summary_line (text, i)) {
    GwAnswerLine *line = &text->lines[i];

    if (line->is_claimed || gw_string_view_get_length (line->text) > GW_MAX_SUMMARY_LENGTH)
      continue;

    const bool is_denial =
      gw_string_view_matches (line->text, DENIAL) || gw_string_view_matches (line->text, VERDICT);

    line->is_claimed = is_denial || gw_string_view_matches (line->text, EMPTY_VALUE);
    is_certain |= is_denial;
    is_found |= line->is_claimed;
  }
  if (!is_found || text->problem->n_goals == 0)
    return (GwAnswerPart){};

  const GwCost min_length = gw_grader_get_min_length (text->grader);
  GwAnswerPart part = gw_answer_part_create ((GwAnswerAnalysis){
    .kind = GW_ANSWER_KIND_NO_PATH,
    .problem = gw_problem_ref (gw_grader_get_optimal_problem (text->grader)),
    .error = min_length == GW_UNREACHABLE ? GW_ANSWER_ERROR_NONE : GW_ANSWER_ERROR_PATH_EXISTS,
    .value.expected = min_length,
  });

  part.is_tentative = !is_certain && part.status == GW_ANSWER_PART_INCORRECT;
  return part;
}
