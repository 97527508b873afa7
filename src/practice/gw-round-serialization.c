#include "practice/gw-round-serialization.h"

#include "base/gw-error.h"
#include "formats/gw-grid-file.h"
#include "formats/gw-native.h"

#include <glib/gi18n.h>
#include <string.h>

#define CODE_KEY "Code"
#define GRID_KEY "Grid"
#define ANSWERS_KEY "Answers"
#define DONE_TOKEN "done"
#define SHOW_TOKEN "show"

static char *
format_answer (const GwPracticeAnswer *answer)
{
  if (answer->was_shown)
    return g_strdup (SHOW_TOKEN);
  if (answer->kind == GW_ANSWER_COMPLETE || answer->kind == GW_ANSWER_INCOMPLETE)
    return g_strdup (DONE_TOKEN);
  return g_strdup_printf ("%d,%d", answer->cell.row, answer->cell.column);
}

static void
write_round (GKeyFile *key_file, const char *group, const GwPracticeRound *round)
{
  const GwExercise *exercise = gw_practice_round_get_exercise (round);
  const GArray *answers = gw_practice_round_get_answers (round);
  g_autoptr (GPtrArray) tokens = g_ptr_array_new_null_terminated (answers->len + 1, g_free, TRUE);

  if (exercise != nullptr) {
    g_key_file_set_string (key_file, group, CODE_KEY, gw_exercise_get_code (*exercise).text);
  } else {
    g_autoptr (GBytes) bytes =
      gw_native_write (&(GwGridData){ .problem = gw_practice_round_get_problem (round) });
    g_autofree char *grid = g_strndup (g_bytes_get_data (bytes, nullptr), g_bytes_get_size (bytes));

    g_key_file_set_string (key_file, group, GRID_KEY, grid);
  }
  for (guint i = 0; i < answers->len; i++)
    g_ptr_array_add (tokens, format_answer (&g_array_index (answers, GwPracticeAnswer, i)));
  g_key_file_set_string_list (key_file, group, ANSWERS_KEY, (const char *const *) tokens->pdata,
                              tokens->len);
}

GBytes *
gw_practice_round_serialize_list (const GPtrArray *rounds)
{
  g_autoptr (GKeyFile) key_file = g_key_file_new ();
  gsize length;
  char *text;

  for (guint i = 0; i < rounds->len; i++) {
    g_autofree char *group = g_strdup_printf ("Round %u", i + 1);

    write_round (key_file, group, rounds->pdata[i]);
  }
  text = g_key_file_to_data (key_file, &length, nullptr);
  return g_bytes_new_take (text, length);
}

/* Returns a round without answers, or nullptr if @group has neither a valid code nor a valid grid.
 */
static GwPracticeRound *
create_round (GKeyFile *key_file, const char *group)
{
  g_autofree char *code = g_key_file_get_string (key_file, group, CODE_KEY, nullptr);
  g_autofree char *grid = g_key_file_get_string (key_file, group, GRID_KEY, nullptr);
  g_autoptr (GBytes) bytes = grid != nullptr ? g_bytes_new (grid, strlen (grid)) : nullptr;
  g_auto (GwLoadResult) load_result = {};
  GwExercise exercise;

  if (code != nullptr && gw_exercise_parse_code (code, &exercise))
    return gw_practice_round_new (exercise);
  if (bytes != nullptr && gw_grid_file_parse (bytes, group, nullptr, &load_result, nullptr))
    return gw_practice_round_new_for_problem (load_result.data.problem, nullptr);
  return nullptr;
}

/* Returns false unless @token is "row,column" and that cell is inside @grid. */
static bool
parse_cell (const char *token, const GwGrid *grid, GwCell *cell)
{
  g_auto (GStrv) fields = g_strsplit (token, ",", 2);
  gint64 row, column;

  if (g_strv_length (fields) != 2 ||
      !g_ascii_string_to_signed (fields[0], 10, 0, grid->row_count - 1, &row, nullptr) ||
      !g_ascii_string_to_signed (fields[1], 10, 0, grid->column_count - 1, &column, nullptr))
    return false;
  *cell = (GwCell){ (int32_t) row, (int32_t) column };
  return true;
}

/* Returns false if @token is malformed, or @round does not record it as an answer. */
static bool
replay_answer (GwPracticeRound *round, const char *token)
{
  const guint answer_count = gw_practice_round_get_answers (round)->len;
  GwCell cell;

  if (g_str_equal (token, DONE_TOKEN))
    gw_practice_round_confirm (round);
  else if (g_str_equal (token, SHOW_TOKEN))
    gw_practice_round_reveal_answer (round);
  else if (parse_cell (token, gw_practice_round_get_problem (round)->grid, &cell))
    gw_practice_round_submit_cell (round, cell);
  return gw_practice_round_get_answers (round)->len > answer_count;
}

static GwPracticeRound *
read_round (GKeyFile *key_file, const char *group)
{
  g_autoptr (GwPracticeRound) round = create_round (key_file, group);
  g_auto (GStrv) tokens =
    g_key_file_get_string_list (key_file, group, ANSWERS_KEY, nullptr, nullptr);

  if (round == nullptr || tokens == nullptr)
    return nullptr;
  for (char **token = tokens; *token != nullptr; token++) {
    if (!replay_answer (round, *token))
      return nullptr;
  }
  return g_steal_pointer (&round);
}

GPtrArray *
gw_practice_round_deserialize_list (GBytes *bytes, GError **error)
{
  g_autoptr (GKeyFile) key_file = g_key_file_new ();
  g_autoptr (GPtrArray) rounds =
    g_ptr_array_new_with_free_func ((GDestroyNotify) gw_practice_round_free);
  g_auto (GStrv) groups = nullptr;
  gsize group_count = 0;

  if (g_bytes_get_size (bytes) > 0 &&
      g_key_file_load_from_bytes (key_file, bytes, G_KEY_FILE_NONE, nullptr))
    groups = g_key_file_get_groups (key_file, &group_count);
  for (gsize i = 0; i < group_count; i++) {
    GwPracticeRound *round = read_round (key_file, groups[i]);

    if (round != nullptr)
      g_ptr_array_add (rounds, round);
  }
  if (group_count > 0 && rounds->len == group_count)
    return g_steal_pointer (&rounds);

  gw_set_error (error, GW_ERROR_INVALID,
                _ ("The practice autosave file has a missing or invalid code, grid or answer."));
  return nullptr;
}
