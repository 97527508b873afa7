#include "grading/gw-grade-report.h"

#include <glib/gi18n.h>

#define FORMULA_SIGNS "=+-@＝＋－＠"

uint32_t
gw_grade_report_count (const GPtrArray *results, GwGrade grade)
{
  uint32_t count = 0;

  for (guint i = 0; i < results->len; i++)
    count += ((const GwGradingResult *) results->pdata[i])->grade == grade;
  return count;
}

char *
gw_grade_report_summarize (const GPtrArray *results)
{
  uint32_t counts[GW_N_ANSWER_KINDS][GW_N_GRADES] = {};
  GString *summary = g_string_new (nullptr);

  for (guint i = 0; i < results->len; i++) {
    const GwGradingResult *result = results->pdata[i];

    counts[result->analysis.kind][result->grade]++;
  }

  for (GwAnswerKind kind = GW_ANSWER_KIND_DEQUEUES; kind <= GW_ANSWER_KIND_NO_PATH; kind++) {
    if (counts[kind][GW_GRADE_CORRECT] + counts[kind][GW_GRADE_INCORRECT] == 0)
      continue;
    /* Translators: a kind of answer, such as "Path", and two counts. */
    g_string_append_printf (summary, _ ("%s: %u correct, %u wrong"),
                            gw_answer_kind_get_title (kind), counts[kind][GW_GRADE_CORRECT],
                            counts[kind][GW_GRADE_INCORRECT]);
    g_string_append (summary, " · ");
  }
  g_string_append_printf (summary, _ ("Not marked: %u"),
                          counts[GW_ANSWER_KIND_ANY][GW_GRADE_UNGRADED]);
  return g_string_free (summary, FALSE);
}

/* An apostrophe keeps a formula as text. One is needed after a semicolon too, where the
 * spreadsheets of many countries begin a new cell. */
static void
append_cell (GString *csv, const char *text)
{
  bool may_begin_cell = true;

  g_string_append_c (csv, '"');
  for (const char *at = text; *at != '\0'; at = g_utf8_next_char (at)) {
    const gunichar c = g_utf8_get_char (at);

    if (may_begin_cell && g_utf8_strchr (FORMULA_SIGNS, -1, c) != nullptr)
      g_string_append_c (csv, '\'');
    if (c == '"')
      g_string_append_c (csv, '"');
    g_string_append_unichar (csv, c);
    may_begin_cell = c == ';' || (may_begin_cell && (g_unichar_isspace (c) || c == '"'));
  }
  g_string_append_c (csv, '"');
}

static void
append_row (GString *csv, const GwGradingResult *result)
{
  static const char *const grades[GW_N_GRADES] = { "right", "wrong", "unmarked" };
  const GwAnswerAnalysis *analysis = &result->analysis;
  const char *kind = gw_answer_kind_get_name (analysis->kind);

  append_cell (csv, result->name);
  g_string_append_c (csv, ',');
  append_cell (csv, result->code != nullptr ? result->code : "");
  g_string_append_printf (csv, ",%s,%s,", grades[result->grade],
                          result->grade != GW_GRADE_UNGRADED ? kind : "");
  if (analysis->step > 0)
    g_string_append_printf (csv, "%u", analysis->step);
  g_string_append_printf (
    csv, ",%s,",
    analysis->mistake != GW_MISTAKE_NONE ? gw_mistake_get_name (analysis->mistake) : "");
  append_cell (csv, result->explanation);
  g_string_append (csv, "\r\n");
}

char *
gw_grade_report_write_csv (const GPtrArray *results)
{
  GString *csv = g_string_new ("file,code,verdict,kind,step,mistake,explanation\r\n");

  for (guint i = 0; i < results->len; i++)
    append_row (csv, results->pdata[i]);
  return g_string_free (csv, FALSE);
}
