#include "cli/common/gw-json-writer.h"
#include "cli/common/gw-options.h"
#include "cli/common/gw-progress-line.h"
#include "cli/common/gw-terminal.h"
#include "cli/gw-commands.h"
#include "formats/gw-movingai-scenarios.h"
#include "grid/gw-coordinates.h"
#include "search/gw-search.h"

#include <glib/gi18n.h>
#include <stdio.h>
#include <unistd.h>

typedef struct {
  uint32_t match_count;
  uint32_t skipped_count;
  uint64_t n_steps;
  double seconds;
} Totals;

static GArray *
load_scenarios (const char *operand, GError **error)
{
  const bool is_piped = g_str_equal (operand, "-");
  g_autoptr (GFile) file = gw_options_get_file (is_piped ? "." : operand);
  g_autoptr (GInputStream) input = nullptr;

  if (!is_piped)
    return gw_scenarios_load (file, error);
  input = gw_options_open_stdin ();
  return gw_scenarios_read (input, _ ("standard input"), file, error);
}

static void
print_json (const GwScenario *scenario, const GwPath *path, uint32_t n_steps, double seconds)
{
  const bool is_skipped = gw_scenario_has_blocked_endpoint (scenario);
  GwJsonWriter json = gw_json_writer_begin ();

  if (path != nullptr)
    gw_json_writer_add_double (&json, "cost", gw_cost_to_double (path->cost));
  else
    gw_json_writer_add_null (&json, "cost");
  gw_json_writer_add_count (&json, "dequeued", n_steps);
  gw_json_writer_add_double (&json, "seconds", seconds);
  gw_json_writer_add_count (&json, "line", scenario->line);
  gw_json_writer_add_double (&json, "published", scenario->length);
  if (is_skipped)
    gw_json_writer_add_null (&json, "agrees");
  else
    gw_json_writer_add_bool (&json, "agrees", gw_scenario_matches_path (scenario, path));
  gw_json_writer_add_bool (&json, "skipped", is_skipped);
  gw_json_writer_end (&json);
}

static void
print_difference (const GwScenario *scenario, const GwPath *path)
{
  if (path != nullptr)
    gw_terminal_print_line (stdout, _ ("Line %u: the length is %.8g, but %.8g is published."),
                            scenario->line, gw_cost_to_double (path->cost), scenario->length);
  else
    gw_terminal_print_line (stdout,
                            _ ("Line %u: there is no path, but a length of %.8g is published."),
                            scenario->line, scenario->length);
}

static void
run_scenario (GwSearch *search, const GwScenario *scenario, bool json, GwProgressLine *progress,
              Totals *totals)
{
  g_autoptr (GwProblem) problem = gw_scenario_make_problem (scenario);
  const gint64 start_time = g_get_monotonic_time ();
  g_autoptr (GwPath) path = nullptr;
  double seconds;
  bool matches;

  gw_search_start (search, problem, GW_WITHOUT_TRACE);
  gw_search_run (search, GW_ALL_STEPS);
  path = gw_search_build_path (search);
  seconds = (double) (g_get_monotonic_time () - start_time) / G_USEC_PER_SEC;

  matches = gw_scenario_matches_path (scenario, path);
  totals->match_count += matches;
  totals->n_steps += gw_search_get_step_count (search);
  totals->seconds += seconds;

  if ((json || !matches) && isatty (STDOUT_FILENO))
    gw_progress_line_hide (progress);
  if (json)
    print_json (scenario, path, gw_search_get_step_count (search), seconds);
  else if (!matches)
    print_difference (scenario, path);
}

static void
skip_scenario (const GwScenario *scenario, bool json, GwProgressLine *progress, Totals *totals)
{
  totals->skipped_count++;
  if (json && isatty (STDOUT_FILENO))
    gw_progress_line_hide (progress);
  if (json)
    print_json (scenario, nullptr, 0, 0);
}

static Totals
run_scenarios (const GArray *scenarios, bool json)
{
  g_auto (GwProgressLine) progress = gw_progress_line_create ();
  g_autoptr (GwSearch) search = gw_search_new ();
  Totals totals = {};

  for (uint32_t i = 0; i < scenarios->len && !ferror (stdout); i++) {
    const GwScenario *scenario = &g_array_index (scenarios, GwScenario, i);

    gw_progress_line_show (&progress, _ ("Scenario %u of %u"), i + 1, scenarios->len);
    if (gw_scenario_has_blocked_endpoint (scenario))
      skip_scenario (scenario, json, &progress, &totals);
    else
      run_scenario (search, scenario, json, &progress, &totals);
  }
  return totals;
}

static GwExitStatus
run_command (char **arguments, GError **error)
{
  gboolean json = FALSE;
  g_autoptr (GOptionContext) context = gw_options_new (&gw_scenarios_command, nullptr, &json);
  g_autofree char *operand = gw_options_parse_file (context, arguments, error);
  g_autoptr (GArray) scenarios = operand != nullptr ? load_scenarios (operand, error) : nullptr;
  Totals totals;
  uint32_t run_count;

  if (scenarios == nullptr)
    return GW_EXIT_BAD_INPUT;

  totals = run_scenarios (scenarios, json);
  run_count = scenarios->len - totals.skipped_count;
  if (!json) {
    gw_terminal_print_line (stdout, _ ("Lengths that agree with the published ones: %s of %s."),
                            gw_format_count (totals.match_count).text,
                            gw_format_count (run_count).text);
    if (totals.skipped_count > 0)
      gw_terminal_print_line (stdout,
                              _ ("Scenarios skipped for an endpoint on a wall or water: %s."),
                              gw_format_count (totals.skipped_count).text);
    gw_terminal_print_line (stdout, _ ("Cells dequeued by A*: %s, in %.3f seconds."),
                            gw_format_count (totals.n_steps).text, totals.seconds);
  }
  return totals.match_count == run_count ? GW_EXIT_SUCCESS : GW_EXIT_NEGATIVE;
}

const GwCliCommand gw_scenarios_command = {
  .name = "scenarios",
  .operands = N_ ("FILE.scen"),
  .summary = N_ ("Run A* on Moving AI scenarios and check the lengths"),
  .example = "arena.map.scen",
  .run = run_command,
};
