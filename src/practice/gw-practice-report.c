#include "practice/gw-practice-report.h"

#include "describe/gw-search-strings.h"

#include <glib/gi18n.h>

/* Orders by enqueue sequence: oldest first, or newest first for a stack. */
static int
compare_entries (gconstpointer first, gconstpointer second, gpointer data)
{
  const GwSearchConfig *config = data;
  const uint64_t a = gw_frontier_entry_get_sequence_number (*(const GwFrontierEntry *) first);
  const uint64_t b = gw_frontier_entry_get_sequence_number (*(const GwFrontierEntry *) second);
  const int sequence_difference = (a > b) - (a < b);

  return gw_search_config_uses_stack (config) ? -sequence_difference : sequence_difference;
}

GArray *
gw_practice_round_list_frontier (const GwPracticeRound *round)
{
  GwProblem *problem = gw_practice_round_get_problem (round);
  const GwSceneMask *mask = gw_practice_round_get_mask (round);
  GwStepState *step_state = gw_practice_round_get_step_state (round);
  GArray *entries = g_array_new (FALSE, FALSE, sizeof (GwFrontierEntry));

  for (uint32_t i = 0; i < gw_step_state_get_frontier_size (step_state); i++) {
    const GwCell cell = gw_step_state_get_frontier_entry (step_state, i).cell;
    const GwCellIndex index = gw_grid_cell_to_index (problem->grid, cell);
    const GwStepState *visible_state =
      gw_scene_mask_contains (mask, cell) ? mask->before : step_state;

    if (gw_step_state_get_cell_state (visible_state, index) == GW_CELL_IN_FRONTIER) {
      const GwFrontierEntry entry = gw_step_state_get_entry (visible_state, index);

      g_array_append_val (entries, entry);
    }
  }
  g_array_sort_with_data (entries, compare_entries, &problem->config);
  return entries;
}

char *
gw_practice_round_describe_rules (const GwPracticeRound *round)
{
  const GwExercise *exercise = gw_practice_round_get_exercise (round);
  g_autofree char *config =
    gw_describe_search_config (&gw_practice_round_get_problem (round)->config);

  return g_strdup_printf ("%s · %s", config,
                          exercise != nullptr ? gw_exercise_get_code (*exercise).text
                                              : _ ("current grid"));
}

char *
gw_practice_round_describe_cell (const GwPracticeRound *round, GwCell cell,
                                 GwCoordinateSystem coordinates)
{
  const GwProblem *problem = gw_practice_round_get_problem (round);
  const GwSmallString name = gw_format_cell (cell, coordinates);
  const uint16_t cost = gw_grid_get_cost (problem->grid, cell);

  if (cost == GW_WALL || !gw_search_config_uses_costs (&problem->config))
    return g_strdup (name.text);
  return g_strdup_printf (_ ("%s: entry cost %s"), name.text, gw_format_count (cost).text);
}

char *
gw_practice_round_build_caption (const GwPracticeRound *round, GwCoordinateSystem coordinates)
{
  GwSearchTrace *trace = gw_practice_round_get_trace (round);
  const GwPracticeAnswer *answer = gw_practice_round_get_last_answer (round);
  g_autofree char *reason = nullptr;

  if (answer == nullptr)
    return g_strdup (_ ("Click a cell, or use the arrow keys and Space."));
  if (gw_practice_round_get_question (round) == GW_QUESTION_NONE)
    return gw_describe_search_status (
      gw_practice_round_get_problem (round), gw_search_trace_get_status (trace),
      gw_search_trace_get_step_count (trace), gw_search_trace_get_path (trace));

  reason = gw_explain_answer (answer, trace, coordinates);
  if (!gw_practice_answer_is_correct (answer))
    return g_strdup_printf (_ ("%s Try again."), reason);
  return answer->was_shown ? g_steal_pointer (&reason)
                           : g_strdup_printf (_ ("Correct. %s"), reason);
}

static int
compare_counts (gconstpointer first, gconstpointer second, gpointer counts)
{
  return GPOINTER_TO_INT (g_hash_table_lookup (counts, *(const char *const *) second)) -
         GPOINTER_TO_INT (g_hash_table_lookup (counts, *(const char *const *) first));
}

char *
gw_practice_round_format_advice (const GwPracticeRound *round)
{
  const GArray *answers = gw_practice_round_get_answers (round);
  g_autoptr (GHashTable) counts = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GPtrArray) rules = g_ptr_array_new ();
  GString *text;

  for (uint32_t i = 0; i < answers->len; i++) {
    const GwPracticeAnswer *answer = &g_array_index (answers, GwPracticeAnswer, i);
    gpointer rule;

    if (gw_practice_answer_is_correct (answer))
      continue;
    rule =
      (gpointer) gw_get_rule_to_review (answer, &gw_practice_round_get_problem (round)->config);
    if (g_hash_table_insert (
          counts, rule, GINT_TO_POINTER (GPOINTER_TO_INT (g_hash_table_lookup (counts, rule)) + 1)))
      g_ptr_array_add (rules, rule);
  }
  if (rules->len == 0)
    return nullptr;

  g_ptr_array_sort_with_data (rules, compare_counts, counts);
  text = g_string_new (nullptr);
  for (uint32_t i = 0; i < rules->len; i++)
    g_string_append_printf (text, "%s• %s", i > 0 ? "\n" : "", (const char *) rules->pdata[i]);
  return g_string_free (text, FALSE);
}

static void
append_errors (GString *text, const GwPracticeRound *round, GwCoordinateSystem coordinates)
{
  const GArray *answers = gw_practice_round_get_answers (round);

  for (uint32_t i = 0; i < answers->len; i++) {
    const GwPracticeAnswer *answer = &g_array_index (answers, GwPracticeAnswer, i);
    g_autofree char *reason = nullptr;

    if (gw_practice_answer_is_correct (answer) && !answer->was_shown)
      continue;
    reason = gw_explain_answer (answer, gw_practice_round_get_trace (round), coordinates);
    g_string_append_printf (text,
                            answer->was_shown ? _ ("Step %u, shown: %s\n") : _ ("Step %u: %s\n"),
                            answer->step, reason);
  }
}

char *
gw_practice_round_write_result (const GwPracticeRound *round, const char *name,
                                GwCoordinateSystem coordinates)
{
  const GwProblem *problem = gw_practice_round_get_problem (round);
  const GwExercise *exercise = gw_practice_round_get_exercise (round);
  const GwShortCode code =
    exercise != nullptr ? gw_exercise_get_code (*exercise) : gw_problem_get_short_code (problem);
  g_autofree char *single_line_name = g_strstrip (g_strdelimit (g_strdup (name), "\r\n", ' '));
  g_autofree char *config = gw_describe_search_config (&problem->config);
  g_autofree char *score = gw_describe_score (gw_practice_round_get_score (round));
  g_autofree char *advice = gw_practice_round_format_advice (round);
  GString *text = g_string_new (nullptr);

  g_string_append_printf (text, _ ("Name: %s\nCode: %s\nRules: %s\nCells: %s\nScore: %s\n"),
                          single_line_name, code.text, config,
                          gw_coordinate_system_get_title (coordinates), score);
  if (advice != nullptr) {
    g_string_append_printf (text, "\n%s\n", _ ("Errors"));
    append_errors (text, round, coordinates);
    g_string_append_printf (text, "\n%s\n%s\n", _ ("Rules to Review"), advice);
  }
  return g_string_free (text, FALSE);
}
