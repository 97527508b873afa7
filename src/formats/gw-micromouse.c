#include "formats/gw-micromouse.h"

#include "formats/common/gw-endpoints.h"

#include <glib/gi18n.h>
#include <string.h>

constexpr int POST_STRIDE = 4; /* Characters from one post to the next. */
constexpr int MAX_TITLE_SIZE = 4096;

typedef struct {
  GwStringView rest;
  GwStringView line;    /* The current line, without trailing spaces. */
  uint32_t line_number; /* Of that line. */
  size_t indent;        /* Of the first line of posts. */
} Reader;

/* Skips blank lines. Returns false at the end of the text. */
static bool
take_line (Reader *self)
{
  while (gw_string_view_get_length (self->rest) > 0) {
    const GwStringView line = gw_string_view_take_line (&self->rest);
    const GwStringView trimmed = gw_string_view_trim (line);

    self->line_number++;
    self->line = (GwStringView){ line.start, trimmed.end };
    if (gw_string_view_get_length (trimmed) > 0)
      return true;
  }
  return false;
}

static bool
has_prefix (GwStringView line, const char *prefix)
{
  const GwStringView trimmed = gw_string_view_trim (line);

  return gw_string_view_get_length (trimmed) >= strlen (prefix) &&
         g_ascii_strncasecmp (trimmed.start, prefix, strlen (prefix)) == 0;
}

static bool
has_posts (GwStringView line)
{
  return has_prefix (line, "o---o") || has_prefix (line, "o   o");
}

/* Advances to the first line of the maze. "---" distinguishes it from a drawing with “o” as
 * floor. */
static bool
skip_title (Reader *self)
{
  const char *start = self->rest.start;

  while (self->rest.start - start < MAX_TITLE_SIZE && take_line (self)) {
    if (has_posts (self->line))
      return g_strstr_len (self->line.start, (gssize) gw_string_view_get_length (self->line),
                           "---") != nullptr;
  }
  return false;
}

bool
gw_micromouse_recognize (GwStringView text)
{
  return skip_title (&(Reader){ .rest = text });
}

/* Counts up to the last line that resembles a maze row. The rest is a footer. */
static uint32_t
count_rows (Reader self)
{
  uint32_t row_count = 1;

  for (uint32_t n_lines = 2; take_line (&self); n_lines++) {
    if (has_posts (self.line) || has_prefix (self.line, "|"))
      row_count = n_lines;
  }
  return row_count;
}

/* Returns the character at @index in lowercase, or a space beyond the end of the line. */
static char
get_character (const Reader *self, size_t index)
{
  if (index >= gw_string_view_get_length (self->line))
    return ' ';
  return g_ascii_tolower (self->line.start[index]);
}

static bool
set_syntax_error (const Reader *self, size_t index, GError **error)
{
  return gw_set_error (
    error, GW_ERROR_INVALID,
    _ ("Line %u, column %zu: invalid micromouse syntax. Expected alternating lines "
       "of equal length, such as “o---o   o” and “| S   G |”."),
    self->line_number, index + 1);
}

static bool
check_blank (const Reader *self, size_t from, size_t to, GError **error)
{
  for (size_t index = from; index < to; index++) {
    if (!g_ascii_isspace (get_character (self, index)))
      return set_syntax_error (self, index, error);
  }
  return true;
}

/* Cells in even columns are one character wide, and those between them three. */
static bool
read_cell (const Reader *self, GwCell cell, GwGridBuilder *builder, GError **error)
{
  const bool is_wide = cell.column % 2 == 1;
  const bool is_post_row = cell.row % 2 == 0;
  const size_t index = self->indent + (size_t) (cell.column / 2) * POST_STRIDE + is_wide;
  const char *post_row_wall = is_wide ? "---" : "o";
  const char *wall = is_post_row ? post_row_wall : "|";
  const bool is_square = is_wide && !is_post_row;
  const bool is_post = !is_wide && is_post_row;
  char text[POST_STRIDE] = "";

  for (size_t i = 0; i < (is_wide ? POST_STRIDE - 1 : 1); i++)
    text[i] = get_character (self, index + i);
  g_strstrip (text);

  if (is_square && g_str_equal (text, "s")) {
    g_array_append_val (builder->starts, cell);
  } else if (is_square && g_str_equal (text, "g")) {
    g_array_append_val (builder->goals, cell);
    builder->has_goals = true;
  } else if (!is_square && g_str_equal (text, wall)) {
    gw_grid_set_cost (builder->grid, cell, GW_WALL);
  } else if (is_post || text[0] != '\0') {
    return set_syntax_error (self, index, error);
  }
  return true;
}

static bool
read_row (const Reader *self, int32_t row, GwGridBuilder *builder, GError **error)
{
  const size_t end = self->indent + (size_t) (builder->grid->column_count / 2) * POST_STRIDE + 1;

  if (!check_blank (self, 0, self->indent, error))
    return false;
  for (int32_t column = 0; column < builder->grid->column_count; column++) {
    if (!read_cell (self, (GwCell){ row, column }, builder, error))
      return false;
  }
  return check_blank (self, end, gw_string_view_get_length (self->line), error);
}

bool
gw_micromouse_read (GwStringView text, GwGridBuilder *builder, GError **error)
{
  Reader self = { .rest = text, .line = text };
  uint32_t row_count;
  size_t column_count;

  if (!gw_grid_builder_check_no_symbols (builder, error))
    return false;

  skip_title (&self);
  self.indent = (size_t) (gw_string_view_trim (self.line).start - self.line.start);
  row_count = count_rows (self);
  column_count = (gw_string_view_get_length (self.line) - self.indent) / POST_STRIDE * 2 + 1;
  if (row_count > GW_GRID_MAX_SIDE || column_count > GW_GRID_MAX_SIDE)
    return gw_set_grid_too_large_error (error);

  builder->grid = gw_grid_new ((int32_t) row_count, (int32_t) column_count);
  for (int32_t row = 0; row < builder->grid->row_count; row++) {
    if (row > 0)
      take_line (&self);
    if (!read_row (&self, row, builder, error))
      return false;
  }
  if (row_count == 1 || row_count % 2 == 0)
    return gw_set_error (error, GW_ERROR_INVALID,
                         _ ("Line %u: the micromouse maze ends before its last line of posts."),
                         self.line_number);

  gw_grid_builder_append_summary (
    builder,
    _ ("Read a micromouse maze as %d × %d cells, so a move between its squares "
       "counts as two"),
    builder->grid->row_count, builder->grid->column_count);
  return gw_endpoints_resolve (builder, error);
}
