#include "grading/gw-value-strings.h"

#include <glib/gi18n.h>
#include <math.h>

static GwSmallString
format_number (double number)
{
  GwSmallString string;

  g_ascii_formatd (string.text, sizeof string.text, "%.10g", number);
  return string;
}

static char *
explain_length (const GwAnswerAnalysis *analysis)
{
  const bool has_costs = gw_search_config_uses_costs (&analysis->problem->config);
  const GwSmallString actual = format_number (analysis->value.actual);
  const GwSmallString expected = gw_format_total (analysis->value.expected);

  if (analysis->value.expected == GW_UNREACHABLE)
    return g_strdup_printf (
      _ ("You have %s, but there is no path. Print -1 or “No path” in that case."), actual.text);
  if (analysis->error == GW_ANSWER_ERROR_NONE)
    return g_strdup_printf (has_costs ? _ ("The cheapest path costs %s.")
                                      : _ ("A shortest path has length %s."),
                            expected.text);
  return g_strdup_printf (has_costs ? _ ("You have %s, but the cheapest path costs %s.")
                                    : _ ("You have %s, but a shortest path has length %s."),
                          actual.text, expected.text);
}

static char *
explain_total (const GwAnswerAnalysis *analysis)
{
  const bool is_count = analysis->kind == GW_ANSWER_KIND_COMPONENT_COUNT;
  const GwSmallString expected = gw_format_total (analysis->value.expected);

  if (analysis->error == GW_ANSWER_ERROR_NONE)
    return g_strdup_printf (is_count ? _ ("The number of components is %s.")
                                     : _ ("The farthest cell is at distance %s."),
                            expected.text);
  return g_strdup_printf (is_count ? _ ("You have %s, but the number of components is %s.")
                                   : _ ("You have %s, but the farthest cell is at distance %s."),
                          format_number (analysis->value.actual).text, expected.text);
}

static char *
explain_distances (const GwAnswerAnalysis *analysis, GwCoordinateSystem coordinates)
{
  const GwSmallString cell = gw_format_cell (analysis->actual, coordinates);
  const GwSmallString actual = format_number (analysis->value.actual);

  if (analysis->error == GW_ANSWER_ERROR_NONE)
    return g_strdup (_ ("Every distance is correct."));
  if (analysis->value.expected == GW_UNREACHABLE)
    return g_strdup_printf (_ ("You give %s the distance %s, but no path reaches it."), cell.text,
                            actual.text);
  if (isnan (analysis->value.actual))
    return g_strdup_printf (_ ("You leave %s unreached, but its distance is %s."), cell.text,
                            gw_format_total (analysis->value.expected).text);
  return g_strdup_printf (_ ("You give %s the distance %s, but its distance is %s."), cell.text,
                          actual.text, gw_format_total (analysis->value.expected).text);
}

static char *
explain_no_path (const GwAnswerAnalysis *analysis)
{
  if (analysis->value.expected == GW_UNREACHABLE)
    return g_strdup (_ ("No path leads from the start to a goal."));
  return g_strdup_printf (gw_search_config_uses_costs (&analysis->problem->config)
                            ? _ ("You report no path, but there is one that costs %s.")
                            : _ ("You report no path, but there is one of length %s."),
                          gw_format_total (analysis->value.expected).text);
}

static char *
explain_drawing (const GwAnswerAnalysis *analysis, GwCoordinateSystem coordinates)
{
  if (analysis->error == GW_ANSWER_ERROR_EXTRA_CELL)
    return g_strdup_printf (
      _ (
        "The marked cells are not a shortest path: they connect the start to the goal without %s."),
      gw_format_cell (analysis->actual, coordinates).text);
  if (analysis->error == GW_ANSWER_ERROR_DISCONNECTED)
    return g_strdup (_ ("The marked cells do not connect the start to a goal."));
  return analysis->length == 0 ? explain_no_path (analysis) : nullptr;
}

char *
gw_explain_value_answer (const GwAnswerAnalysis *analysis, GwCoordinateSystem coordinates)
{
  switch (analysis->kind) {
  case GW_ANSWER_KIND_DRAWING:
    return explain_drawing (analysis, coordinates);
  case GW_ANSWER_KIND_DISTANCES:
    return explain_distances (analysis, coordinates);
  case GW_ANSWER_KIND_LENGTH:
    return explain_length (analysis);
  case GW_ANSWER_KIND_COMPONENT_COUNT:
  case GW_ANSWER_KIND_MAX_DISTANCE:
    return explain_total (analysis);
  case GW_ANSWER_KIND_NO_PATH:
    return explain_no_path (analysis);
  default:
    return nullptr;
  }
}
