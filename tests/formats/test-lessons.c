/* Each lesson fits a projector and is translated, and those from textbooks have their grids. */

#include "document/gw-builtin-lessons.h"
#include "document/gw-document.h"
#include "gw-test-lessons.h"
#include "search/gw-search.h"

#include <stdlib.h>
#include <string.h>

#define LESSON_URI(name) "resource:///org/gridwave/Gridwave/lessons/" name

constexpr int MAX_TITLE = 28;
constexpr int MAX_NOTE = 150;
constexpr int MIN_NOTES = 3;
constexpr int MAX_NOTES = 6;
constexpr int MAX_ROWS = 7;
constexpr int MAX_COLUMNS = 9;

static void
test_size_limits (const void *file_name)
{
  g_auto (GwLoadResult) load_result = {};
  g_autoptr (GwSearchTrace) trace = nullptr;
  uint32_t n_notes = 0;
  uint32_t last;

  load_lesson (LESSONS, file_name, &load_result);
  trace = gw_search_record (load_result.data.problem, GW_ALL_STEPS);
  last = gw_search_trace_get_step_count (trace);
  g_assert_cmpuint (last, <=, MAX_STEPS);
  g_assert_cmpint (load_result.data.problem->grid->row_count, <=, MAX_ROWS);
  g_assert_cmpint (load_result.data.problem->grid->column_count, <=, MAX_COLUMNS);
  g_assert_cmpint (g_utf8_strlen (gw_lesson_get_title (load_result.data.lesson), -1), <=,
                   MAX_TITLE);

  for (uint32_t step = 0; step <= MAX_STEPS; step++) {
    g_autofree char *note =
      gw_lesson_get_note (load_result.data.lesson, step, load_result.data.coordinates);

    if (step == 0 || step == last)
      g_assert_nonnull (note);
    if (note == nullptr)
      continue;
    g_assert_cmpuint (step, <=, last);
    g_assert_cmpint (g_utf8_strlen (note, -1), <=, MAX_NOTE);
    n_notes += step > 0;
  }
  g_assert_cmpuint (n_notes, >=, MIN_NOTES);
  g_assert_cmpuint (n_notes, <=, MAX_NOTES);
}

static int
compare_strings (const void *a, const void *b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

/* Returns a new list of the cells and numbers in @text, sorted, since word order differs. */
static char *
extract_numbers (const char *text)
{
  g_auto (GStrv) numbers = g_regex_split_simple ("[^\\d{},]+|,(?!\\d)", text, 0, 0);

  qsort (numbers, g_strv_length (numbers), sizeof *numbers, compare_strings);
  return g_strchug (g_strjoinv (" ", numbers));
}

static void
test_chinese (const void *file_name)
{
  g_autofree char *text = nullptr;
  g_autoptr (GKeyFile) keys = g_key_file_new ();
  g_auto (GStrv) names = nullptr;

  g_assert_true (g_file_get_contents (
    g_test_get_filename (G_TEST_DIST, LESSONS, file_name, nullptr), &text, nullptr, nullptr));
  g_assert_true (g_key_file_load_from_data (keys, text, (gsize) (strstr (text, "[Cells]") - text),
                                            G_KEY_FILE_KEEP_TRANSLATIONS, nullptr));
  names = g_key_file_get_keys (keys, GW_LESSON_GROUP, nullptr, nullptr);

  for (char **name = names; *name != nullptr; name++) {
    g_autofree char *key = g_strndup (*name, strcspn (*name, "["));
    g_autofree char *english = g_key_file_get_string (keys, GW_LESSON_GROUP, key, nullptr);
    g_autofree char *chinese =
      g_key_file_get_locale_string (keys, GW_LESSON_GROUP, key, "zh_CN", nullptr);
    g_autofree char *expected = nullptr;
    g_autofree char *found = nullptr;

    g_assert_nonnull (english);
    g_assert_cmpstr (chinese, !=, english);
    expected = extract_numbers (english);
    found = extract_numbers (chinese);
    g_assert_cmpstr (found, ==, expected);
  }
}

static void
test_full_width_cells (void)
{
  g_autoptr (GwLesson) lesson = gw_lesson_begin_editing (nullptr);
  g_autofree char *note = nullptr;

  gw_lesson_set_note (lesson, 0, "先看（２，３），再看(0、 1)（为什么？）", GW_COORDINATES_RC0);
  note = gw_lesson_get_note (lesson, 0, GW_COORDINATES_XY1);
  g_assert_cmpstr (note, ==, "先看(4, 3)，再看(2, 1)（为什么？）");
}

static void
test_long_note (void)
{
  g_autoptr (GwLesson) lesson = gw_lesson_begin_editing (nullptr);
  g_autofree char *text = g_strnfill (200'000, 'x');
  g_autofree char *note = nullptr;
  g_autofree char *excerpt = nullptr;

  gw_lesson_set_note (lesson, 0, text, GW_COORDINATES_RC0);
  note = gw_lesson_get_note (lesson, 0, GW_COORDINATES_RC0);
  excerpt = gw_lesson_get_note_excerpt (lesson, 0, GW_COORDINATES_RC0);
  g_assert_cmpstr (note, ==, text);
  g_assert_cmpstr (excerpt + GW_LESSON_NOTE_EXCERPT_LENGTH - 1, ==, "x…");
}

static void
assert_textbook (const char *file_name, const char *source, GwCoordinateSystem coordinates,
                 const char *order)
{
  g_auto (GwLoadResult) lesson = {};
  g_auto (GwLoadResult) textbook = {};
  GwOrderString name;

  load_lesson (LESSONS, file_name, &lesson);
  load_lesson ("data", source, &textbook);
  name = gw_order_get_name (lesson.data.problem->config.order);
  g_assert_true (gw_grid_equal (lesson.data.problem->grid, textbook.data.problem->grid));
  g_assert_cmpint (lesson.data.coordinates, ==, coordinates);
  g_assert_cmpstr (name.letters, ==, order);
}

static void
test_textbook_grids (void)
{
  assert_textbook ("09-conventions.grid", "table.txt", GW_COORDINATES_XY1, "RLDU");
  assert_textbook ("02-read-the-queue.grid", "array.txt", GW_COORDINATES_RC0, "RDLU");
}

static void
test_default_conventions (const void *file_name)
{
  g_auto (GwLoadResult) lesson = {};
  const bool is_exception = g_str_has_suffix (file_name, "-conventions.grid");
  GwOrderString order;

  load_lesson (LESSONS, file_name, &lesson);
  order = gw_order_get_name (lesson.data.problem->config.order);
  g_assert_cmpint (lesson.data.coordinates, ==,
                   is_exception ? GW_COORDINATES_XY1 : GW_COORDINATES_RC0);
  g_assert_cmpstr (order.letters, ==, is_exception ? "RLDU" : "RDLU");
}

static void
assert_next_lesson (const char *uri, const char *expected_name)
{
  g_autoptr (GFile) file = g_file_new_for_uri (uri);
  g_autoptr (GFile) next = gw_builtin_lessons_get_next (file);
  g_autofree char *name = next != nullptr ? g_file_get_basename (next) : nullptr;

  g_assert_cmpstr (name, ==, expected_name);
}

static void
test_next_lesson (void)
{
  assert_next_lesson (LESSON_URI ("02-read-the-queue.grid"), "03-reading-code.grid");
  assert_next_lesson (LESSON_URI ("26-a-star-ties.grid"), nullptr);
  assert_next_lesson ("file:///lessons/04-rings.grid", nullptr);

  /* An autosave can have the URI of a lesson that has since been renumbered. */
  assert_next_lesson (LESSON_URI ("03-rings.grid"), "05-tracing-back.grid");
  assert_next_lesson (LESSON_URI ("13-greedy.grid"), "22-a-star.grid");
}

static void
test_units (void)
{
  g_autoptr (GPtrArray) files = gw_builtin_lessons_list ();
  g_autoptr (GString) units = g_string_new (nullptr);

  for (guint i = 0; i < files->len; i++) {
    const char *title = gw_builtin_lessons_get_unit_title (files->pdata[i]);
    g_autofree char *name = g_file_get_basename (files->pdata[i]);

    g_assert_cmpuint (g_ascii_strtoull (name, nullptr, 10), ==, i + 1);
    if (title != nullptr)
      g_string_append_printf (units, "%s: %s\n", name, title);
  }
  g_assert_cmpstr (units->str, ==,
                   "01-first-search.grid: Unit 1: Breadth-first search\n"
                   "12-islands.grid: Unit 2: The standard exercises\n"
                   "19-bfs-and-costs.grid: Unit 3: Costs and heuristics\n");
}

static void
test_changed_rule_hides_notes (void)
{
  g_autoptr (GwDocument) document = gw_document_new ();
  g_auto (GwLoadResult) lesson = {};
  GwProblem variants[7];
  GwCell reversed_starts[2];

  load_lesson (LESSONS, "13-several-sources.grid", &lesson);
  for (size_t i = 0; i < G_N_ELEMENTS (variants); i++)
    variants[i] = *lesson.data.problem;
  reversed_starts[0] = lesson.data.problem->starts[1];
  reversed_starts[1] = lesson.data.problem->starts[0];
  variants[0].starts = reversed_starts;
  variants[1].n_starts = 1;
  variants[2].config.moves = GW_MOVES_KING;
  variants[3].config.heuristic = GW_HEURISTIC_ZERO;
  variants[4].config.weight_tenths = 15;
  variants[5].config.tie_break = GW_TIE_BREAK_NEWEST;
  variants[6].config.finds_components = true;

  gw_document_replace (document, &lesson, nullptr);
  for (size_t i = 0; i < G_N_ELEMENTS (variants); i++) {
    gw_document_preview (document, gw_problem_new_from_template (&variants[i]));
    gw_document_commit (document);
    g_assert_null (gw_document_get_valid_lesson (document));
    gw_document_undo (document);
    g_assert_true (gw_document_get_valid_lesson (document) == lesson.data.lesson);
  }
}

/* A version 1 file has no keys for the newer rules, and saving it must not outdate its notes. */
static void
test_version_1_notes_stay_valid (void)
{
  g_autoptr (GwDocument) document = gw_document_new ();
  g_auto (GwLoadResult) lesson = {};
  g_auto (GwLoadResult) saved = {};

  load_lesson (LESSONS, "22-a-star.grid", &lesson);
  gw_document_replace (document, &lesson, nullptr);
  saved.data = gw_document_copy_grid_data (document);
  g_assert_true (gw_document_get_valid_lesson (document) == lesson.data.lesson);
  g_assert_false (gw_lesson_is_outdated (saved.data.lesson));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  add_lesson_tests ("size-limits", test_size_limits);
  add_lesson_tests ("chinese", test_chinese);
  add_lesson_tests ("default-conventions", test_default_conventions);
  g_test_add_func ("/lessons/units", test_units);
  g_test_add_func ("/lessons/changed-rule", test_changed_rule_hides_notes);
  g_test_add_func ("/lessons/version-1-notes", test_version_1_notes_stay_valid);
  g_test_add_func ("/lessons/next-lesson", test_next_lesson);
  g_test_add_func ("/lessons/full-width-cells", test_full_width_cells);
  g_test_add_func ("/lessons/long-note", test_long_note);
  g_test_add_func ("/lessons/textbook-grids", test_textbook_grids);
  return g_test_run ();
}
