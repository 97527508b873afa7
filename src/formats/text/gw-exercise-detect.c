#include "formats/text/gw-exercise-detect.h"

#include "formats/common/gw-endpoints.h"
#include "search/gw-search.h"

#include <string.h>

constexpr size_t MAX_SCANNED_BYTES = 4096;

/* Whether the beginning of @text matches the regular expression @pattern. */
static bool
matches_pattern (GwStringView text, const char *pattern)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_RAW | G_REGEX_CASELESS, 0, nullptr);

  return g_regex_match_full (regex, text.start,
                             (gssize) MIN (gw_string_view_get_length (text), MAX_SCANNED_BYTES), 0,
                             0, nullptr, nullptr);
}

/* Whether the symbols of @report are exactly the characters of @symbols. */
static bool
has_symbols (const GwImportReport *report, const char *symbols)
{
  for (uint32_t i = 0; i < report->assignment_count; i++) {
    const char *text = report->assignments[i].text;

    if (strlen (text) != 1 || strchr (symbols, *text) == nullptr)
      return false;
  }
  return report->assignment_count == strlen (symbols);
}

static void
suggest_role (GwImportReport *report, const char *symbol, GwSymbolRole role)
{
  for (uint32_t i = 0; i < report->assignment_count; i++) {
    if (g_str_equal (report->assignments[i].text, symbol))
      report->assignments[i].suggested_role = role;
  }
}

static void
suggest_kind (GwImportReport *report, GwImportKind kind)
{
  report->is_exercise = true;
  report->suggested_kind = kind;
}

/* In these exercises 1 is land or a fresh orange, and so floor. */
static void
suggest_one_as_floor (GwImportReport *report, GwImportKind kind, GwSymbolRole zero_role)
{
  suggest_kind (report, kind);
  suggest_role (report, "0", zero_role);
  suggest_role (report, "1", GW_ROLE_FLOOR);
}

static bool
has_several_components (GwGrid *grid)
{
  g_autoptr (GwSearch) search = gw_search_new ();
  g_autoptr (GwProblem) problem = nullptr;
  GwProblem template = { .grid = grid, .config = GW_SEARCH_CONFIG_DEFAULT };

  template.config.finds_components = true;
  problem = gw_problem_new_from_template (&template);
  gw_search_start (search, problem, GW_WITHOUT_TRACE);
  gw_search_run (search, GW_ALL_STEPS);
  return gw_search_count_components (search) > 1;
}

void
gw_exercise_detect (GwStringView text, GwGrid *grid, GwImportReport *report)
{
  const bool is_binary = has_symbols (report, "01");
  GwCell endpoints[2];

  if (has_symbols (report, "012") && gw_grid_find_max_cost (grid) == 2 &&
      matches_pattern (text, "\\[\\s*\\[|orange|橘子")) {
    suggest_one_as_floor (report, GW_IMPORT_FLOOD, GW_ROLE_WALL);
    suggest_role (report, "2", GW_ROLE_START);
  } else if (is_binary && matches_pattern (text, "\\bmat = \\[\\[|nearest (0|zero)")) {
    suggest_one_as_floor (report, GW_IMPORT_FLOOD, GW_ROLE_START);
  } else if (is_binary && matches_pattern (text, "\"1\"\\s*[],]|island|岛")) {
    suggest_one_as_floor (report, GW_IMPORT_COMPONENTS, GW_ROLE_WALL);
  } else if (has_symbols (report, "+.")) {
    suggest_kind (report, GW_IMPORT_SHORTEST_PATH);
    suggest_role (report, "+", GW_ROLE_WALL);
  } else if (!gw_endpoints_find_default (grid, endpoints) && has_several_components (grid)) {
    suggest_kind (report, GW_IMPORT_COMPONENTS);
  } else if (matches_pattern (text, "\\bInput:|输入(:|：)")) {
    suggest_kind (report, GW_IMPORT_SHORTEST_PATH);
  }
}
