#include "base/gw-error.h"
#include "cli/common/gw-search-options.h"
#include "cli/common/gw-terminal.h"
#include "cli/gw-commands.h"
#include "describe/gw-listing.h"
#include "grid/gw-problem-edit.h"

#include <glib/gi18n.h>

static GwExitStatus
run_command (char **arguments, GError **error)
{
  g_autofree char *language_name = nullptr;
  gboolean distances = FALSE;
  gboolean starter = FALSE;
  g_auto (GwSearchOptions) search = {};
  const GOptionEntry entries[] = {
    { "language", 0, 0, G_OPTION_ARG_STRING, &language_name,
      N_ ("python (the default), cpp, java, c, lua, php, javascript or pseudocode"), N_ ("NAME") },
    { "distances", 0, 0, G_OPTION_ARG_NONE, &distances,
      N_ ("Find the distance of every cell, with no goal"), nullptr },
    { "starter", 0, 0, G_OPTION_ARG_NONE, &starter,
      N_ ("Leave the search loop for the learner to write"), nullptr },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = gw_options_new (&gw_code_command, entries, nullptr);
  g_auto (GStrv) operands = nullptr;
  GwCodeLanguage language = GW_LANGUAGE_PYTHON;
  g_autoptr (GwProblem) sample = gw_problem_new_sample ();
  GwProblem template = *sample;

  gw_search_options_add_config (&search, context);
  operands = gw_options_parse (context, arguments, nullptr, error);
  if (operands == nullptr || !gw_search_options_override_config (&search, &template.config, error))
    return GW_EXIT_BAD_INPUT;
  if (language_name != nullptr && !gw_code_language_parse (language_name, &language)) {
    gw_options_set_choice_error ("--language", language_name,
                                 "python, cpp, java, c, lua, php, javascript, pseudocode", error);
    return GW_EXIT_BAD_INPUT;
  }

  if (distances && (template.config.finds_components ||
                    template.config.algorithm == GW_ALGORITHM_BIDIRECTIONAL)) {
    gw_search_options_set_conflict_error (
      "--distances",
      template.config.finds_components ? "--components" : "--algorithm bidirectional", error);
    return GW_EXIT_BAD_INPUT;
  }
  if (distances && language > GW_LANGUAGE_PYTHON) {
    gw_search_options_set_conflict_error ("--distances", gw_code_language_get_title (language),
                                          error);
    return GW_EXIT_BAD_INPUT;
  }
  if (starter && language == GW_LANGUAGE_PSEUDOCODE) {
    gw_search_options_set_conflict_error ("--starter", "--language pseudocode", error);
    return GW_EXIT_BAD_INPUT;
  }
  if (distances)
    template.n_goals = 0;

  g_autoptr (GwProblem) problem = gw_problem_new_from_template (&template);
  g_autofree char *absence_reason = gw_listing_explain_absence (language, problem);

  if (absence_reason != nullptr) {
    gw_set_error (error, GW_ERROR_INVALID, _ ("%s Use --language pseudocode."), absence_reason);
    return GW_EXIT_BAD_INPUT;
  }

  g_autofree char *program = starter ? gw_listing_build_starter (language, problem)
                                     : gw_listing_build_program (language, problem);

  gw_terminal_print_lines (stdout, "", g_strchomp (program));
  return GW_EXIT_SUCCESS;
}

const GwCliCommand gw_code_command = {
  .name = "code",
  .summary = N_ ("Print a search as a complete program"),
  .example = "--language java --algorithm astar",
  .run = run_command,
};
