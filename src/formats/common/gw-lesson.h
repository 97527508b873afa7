/* A title and notes tied to steps, with their translations. */

#pragma once

#include "grid/gw-coordinates.h"

#define GW_LESSON_GROUP "Lesson"

constexpr uint32_t GW_NO_STEP = UINT32_MAX;

/* In characters. */
constexpr int GW_LESSON_TITLE_EXCERPT_LENGTH = 200;
constexpr int GW_LESSON_NOTE_EXCERPT_LENGTH = 4000;

/* Ref-counted; never changes once it is shared. */
typedef struct GwLesson GwLesson;

/* Returns a new lesson from the GW_LESSON_GROUP of @keys, which must exist. */
[[nodiscard]] GwLesson *gw_lesson_new (GKeyFile *keys, GError **error);

GwLesson *gw_lesson_ref (GwLesson *self);
void gw_lesson_unref (GwLesson *self);

/* Returns the borrowed title, translated if possible, or nullptr if there is none. */
const char *gw_lesson_get_title (const GwLesson *self);

/* Returns the title as a new string, ellipsized after GW_LESSON_TITLE_EXCERPT_LENGTH characters. */
char *gw_lesson_get_title_excerpt (const GwLesson *self);

/* Returns the note of @step as a new string, translated if possible and with cells formatted in
 * @coordinates, or nullptr if there is none. The note of step 0 is the introduction. */
char *gw_lesson_get_note (const GwLesson *self, uint32_t step, GwCoordinateSystem coordinates);

/* Like gw_lesson_get_note(), but ellipsized after GW_LESSON_NOTE_EXCERPT_LENGTH characters. Use
 * it for a caption: Pango wraps a paragraph in quadratic time. */
char *gw_lesson_get_note_excerpt (const GwLesson *self, uint32_t step,
                                  GwCoordinateSystem coordinates);

/* Returns the first step after @step that has a note, or GW_NO_STEP. */
uint32_t gw_lesson_find_note_after (const GwLesson *self, uint32_t step);

/* Whether any step has a note. */
bool gw_lesson_has_notes (const GwLesson *self);

/* Whether the grid or the search configuration changed after the notes were written. */
bool gw_lesson_is_outdated (const GwLesson *self);

/* Returns a new copy of @source (nullable) that is not outdated. The setters accept only such a
 * copy, before it is shared. */
GwLesson *gw_lesson_begin_editing (const GwLesson *source);

/* These set the title, or the note of @step, to @text. Empty @text removes it, and changed @text
 * removes its translations. Cells in a note are written like (2, 3), in @coordinates. */
void gw_lesson_set_title (GwLesson *self, const char *text);
void gw_lesson_set_note (GwLesson *self, uint32_t step, const char *text,
                         GwCoordinateSystem coordinates);

/* Sets the flag that gw_lesson_is_outdated() returns. */
void gw_lesson_set_outdated (GwLesson *self);

/* Whether @a and @b have the same keys and values. nullptr equals an empty lesson. */
bool gw_lesson_equal (const GwLesson *a, const GwLesson *b);

/* Copies the keys of @self, with all translations, into @keys. */
void gw_lesson_write (const GwLesson *self, GKeyFile *keys);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwLesson, gw_lesson_unref)
