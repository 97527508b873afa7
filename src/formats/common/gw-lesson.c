#include "formats/common/gw-lesson.h"

#include "base/gw-error.h"
#include "base/gw-text-normalize.h"

#include <glib/gi18n.h>
#include <stdlib.h>
#include <string.h>

/* Full-width forms match too. The patterns are for G_REGEX_RAW, since GRegex otherwise validates
 * the rest of the subject at every match, which takes quadratic time. */
#define SPACES "(?: |\u3000)*+"
#define NUMBER SPACES "((?:-|－)?(?:[0-9]|\\xef\\xbc[\\x90-\\x99]){1,4})" SPACES
#define PAIR NUMBER "(?:,|，|、)" NUMBER

struct GwLesson {
  GKeyFile *keys;
  char *title;
};

static void
copy_group (GKeyFile *source, GKeyFile *destination)
{
  g_auto (GStrv) names = g_key_file_get_keys (source, GW_LESSON_GROUP, nullptr, nullptr);

  for (char **name = names; name != nullptr && *name != nullptr; name++) {
    g_autofree char *value = g_key_file_get_value (source, GW_LESSON_GROUP, *name, nullptr);

    g_key_file_set_value (destination, GW_LESSON_GROUP, *name, value);
  }
}

/* A misspelled key or an invalid escape would otherwise hide a note silently. */
static bool
check_key (GKeyFile *keys, const char *name, GError **error)
{
  g_autoptr (GError) cause = nullptr;
  g_autofree char *value = g_key_file_get_string (keys, GW_LESSON_GROUP, name, &cause);

  if (!g_regex_match_simple ("^(Title|Outdated|Step (0|[1-9][0-9]*))(\\[.+\\])?$", name, 0, 0))
    return gw_set_error (
      error, GW_ERROR_INVALID,
      _ ("Unknown key “%s” under [Lesson]: expected “Title” or a note such as “Step "
         "3”."),
      name);
  if (value == nullptr || cause != nullptr)
    return gw_set_error (
      error, GW_ERROR_INVALID,
      _ ("The value of “%s” under [Lesson] has an invalid escape sequence. Write a "
         "backslash twice."),
      name);
  return true;
}

static void
read_title (GwLesson *self)
{
  g_free (self->title);
  self->title =
    g_key_file_get_locale_string (self->keys, GW_LESSON_GROUP, "Title", nullptr, nullptr);
}

/* @keys may be nullptr. */
static GwLesson *
new_from_keys (GKeyFile *keys)
{
  GwLesson *self = g_atomic_rc_box_new0 (GwLesson);

  self->keys = g_key_file_new ();
  if (keys != nullptr)
    copy_group (keys, self->keys);
  read_title (self);
  return self;
}

GwLesson *
gw_lesson_new (GKeyFile *keys, GError **error)
{
  g_auto (GStrv) names = g_key_file_get_keys (keys, GW_LESSON_GROUP, nullptr, nullptr);

  for (char **name = names; *name != nullptr; name++) {
    if (!check_key (keys, *name, error))
      return nullptr;
  }

  return new_from_keys (keys);
}

GwLesson *
gw_lesson_ref (GwLesson *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_lesson (gpointer data)
{
  GwLesson *self = data;

  g_key_file_unref (self->keys);
  g_free (self->title);
}

void
gw_lesson_unref (GwLesson *self)
{
  g_atomic_rc_box_release_full (self, clear_lesson);
}

const char *
gw_lesson_get_title (const GwLesson *self)
{
  return self->title;
}

/* Returns a new string, or nullptr if @text is nullptr. */
static char *
ellipsize_text (const char *text, glong max_length)
{
  g_autofree char *prefix = nullptr;

  if (text == nullptr || g_utf8_strlen (text, -1) <= max_length)
    return g_strdup (text);
  prefix = g_utf8_substring (text, 0, max_length);
  return g_strconcat (prefix, "…", nullptr);
}

char *
gw_lesson_get_title_excerpt (const GwLesson *self)
{
  return ellipsize_text (self->title, GW_LESSON_TITLE_EXCERPT_LENGTH);
}

static int32_t
fetch_number (const GMatchInfo *match, int group)
{
  g_autofree char *matched_text = g_match_info_fetch (match, group);
  g_autofree char *digits = gw_text_normalize_input (matched_text);

  return (int32_t) strtol (digits, nullptr, 10);
}

static GwCell
fetch_pair (const GMatchInfo *match)
{
  return (GwCell){ fetch_number (match, 1), fetch_number (match, 2) };
}

static gboolean
append_cell (const GMatchInfo *match, GString *note, gpointer coordinates)
{
  g_string_append (note,
                   gw_format_cell (fetch_pair (match), *(GwCoordinateSystem *) coordinates).text);
  return FALSE;
}

char *
gw_lesson_get_note (const GwLesson *self, uint32_t step, GwCoordinateSystem coordinates)
{
  g_autofree char *name = g_strdup_printf ("Step %u", step);
  g_autofree char *note =
    g_key_file_get_locale_string (self->keys, GW_LESSON_GROUP, name, nullptr, nullptr);
  g_autoptr (GRegex) cell_regex = nullptr;

  if (note == nullptr)
    return nullptr;

  cell_regex = g_regex_new ("\\{" PAIR "\\}", G_REGEX_RAW, 0, nullptr);
  return g_regex_replace_eval (cell_regex, note, -1, 0, 0, append_cell, &coordinates, nullptr);
}

char *
gw_lesson_get_note_excerpt (const GwLesson *self, uint32_t step, GwCoordinateSystem coordinates)
{
  g_autofree char *note = gw_lesson_get_note (self, step, coordinates);

  return ellipsize_text (note, GW_LESSON_NOTE_EXCERPT_LENGTH);
}

/* Returns the first step from @min_step on that has a note, or GW_NO_STEP. */
static uint32_t
find_note (const GwLesson *self, uint64_t min_step)
{
  g_auto (GStrv) names = g_key_file_get_keys (self->keys, GW_LESSON_GROUP, nullptr, nullptr);
  uint64_t first = GW_NO_STEP;

  for (char **name = names; name != nullptr && *name != nullptr; name++) {
    if (g_str_has_prefix (*name, "Step ")) {
      const uint64_t step = g_ascii_strtoull (*name + strlen ("Step "), nullptr, 10);

      first = step >= min_step ? MIN (first, step) : first;
    }
  }
  return (uint32_t) first;
}

uint32_t
gw_lesson_find_note_after (const GwLesson *self, uint32_t step)
{
  return find_note (self, step + UINT64_C (1));
}

bool
gw_lesson_has_notes (const GwLesson *self)
{
  return find_note (self, 0) != GW_NO_STEP;
}

bool
gw_lesson_is_outdated (const GwLesson *self)
{
  return g_key_file_get_boolean (self->keys, GW_LESSON_GROUP, "Outdated", nullptr);
}

void
gw_lesson_set_outdated (GwLesson *self)
{
  g_key_file_set_boolean (self->keys, GW_LESSON_GROUP, "Outdated", TRUE);
}

GwLesson *
gw_lesson_begin_editing (const GwLesson *source)
{
  GwLesson *self = new_from_keys (source != nullptr ? source->keys : nullptr);

  g_key_file_remove_key (self->keys, GW_LESSON_GROUP, "Outdated", nullptr);
  return self;
}

static void
replace_text (GwLesson *self, const char *key, const char *text)
{
  g_auto (GStrv) names = g_key_file_get_keys (self->keys, GW_LESSON_GROUP, nullptr, nullptr);
  g_autofree char *translation_prefix = g_strconcat (key, "[", nullptr);
  g_autofree char *stripped = g_strstrip (g_strdup (text));

  for (char **name = names; name != nullptr && *name != nullptr; name++) {
    if (g_str_equal (*name, key) || g_str_has_prefix (*name, translation_prefix))
      g_key_file_remove_key (self->keys, GW_LESSON_GROUP, *name, nullptr);
  }
  if (*stripped != '\0')
    g_key_file_set_string (self->keys, GW_LESSON_GROUP, key, stripped);
}

void
gw_lesson_set_title (GwLesson *self, const char *text)
{
  if (g_strcmp0 (text, self->title) != 0)
    replace_text (self, "Title", text);
  read_title (self);
}

static gboolean
append_stored_cell (const GMatchInfo *match, GString *note, gpointer coordinates)
{
  const GwCell pair = fetch_pair (match);
  const GwCell cell =
    gw_coordinate_system_read (*(GwCoordinateSystem *) coordinates, pair.row, pair.column);

  g_string_append_printf (note, "{%d,%d}", cell.row, cell.column);
  return FALSE;
}

void
gw_lesson_set_note (GwLesson *self, uint32_t step, const char *text, GwCoordinateSystem coordinates)
{
  g_autoptr (GRegex) cell_regex =
    g_regex_new ("(?:\\(|（)" PAIR "(?:\\)|）)", G_REGEX_RAW, 0, nullptr);
  g_autofree char *stored =
    g_regex_replace_eval (cell_regex, text, -1, 0, 0, append_stored_cell, &coordinates, nullptr);
  g_autofree char *old_note = gw_lesson_get_note (self, step, coordinates);
  g_autofree char *name = g_strdup_printf ("Step %u", step);

  if (g_strcmp0 (text, old_note) != 0)
    replace_text (self, name, stored);
}

/* Returns the keys of @self (nullable) as a new string. */
static char *
serialize_lesson (const GwLesson *self)
{
  g_autoptr (GKeyFile) keys = g_key_file_new ();

  if (self != nullptr)
    copy_group (self->keys, keys);
  return g_key_file_to_data (keys, nullptr, nullptr);
}

bool
gw_lesson_equal (const GwLesson *a, const GwLesson *b)
{
  g_autofree char *first = serialize_lesson (a);
  g_autofree char *second = serialize_lesson (b);

  return g_str_equal (first, second);
}

void
gw_lesson_write (const GwLesson *self, GKeyFile *keys)
{
  copy_group (self->keys, keys);
}
