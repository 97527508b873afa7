#include "formats/gw-movingai-map.h"

#include "formats/common/gw-endpoints.h"
#include "formats/text/gw-symbol-table.h"
#include "generate/gw-endpoint-finder.h"

#include <glib/gi18n.h>
#include <string.h>

typedef struct {
  GwStringView rest;
  uint32_t line_number; /* Of the current line, counted from 1. */
  GwSymbolRole roles[UINT8_MAX + 1];
} Reader;

bool
gw_movingai_map_recognize (GwStringView text)
{
  const GwStringView first = gw_string_view_take_word (&text);

  return gw_string_view_is_word (first, "type") &&
         gw_string_view_is_word (gw_string_view_take_word (&text), "octile");
}

/* Returns the next non-blank line, or an empty view at the end of the file. */
static GwStringView
take_line (Reader *self)
{
  GwStringView line = { self->rest.end, self->rest.end };

  while (gw_string_view_get_length (line) == 0 && gw_string_view_get_length (self->rest) > 0) {
    line = gw_string_view_trim (gw_string_view_take_line (&self->rest));
    self->line_number++;
  }
  return line;
}

static bool
read_header (Reader *self, GwGridBuilder *builder, GError **error)
{
  int32_t row_count = 0;
  int32_t column_count = 0;

  take_line (self);
  while (row_count == 0 || column_count == 0) {
    GwStringView line = take_line (self);
    const GwStringView key = gw_string_view_take_word (&line);
    int32_t *side = gw_string_view_is_word (key, "height") ? &row_count : &column_count;
    double number;

    if ((side == &column_count && !gw_string_view_is_word (key, "width")) || *side != 0 ||
        !gw_string_view_read_number (gw_string_view_trim (line), &number) || number < 1)
      break;
    if (number > GW_GRID_MAX_SIDE)
      return gw_set_grid_too_large_error (error);
    *side = (int32_t) number;
    if (*side != number)
      return gw_set_error (error, GW_ERROR_INVALID,
                           _ ("Line %u: the height and the width must be integers."),
                           self->line_number);
  }
  if (row_count == 0 || column_count == 0 || !gw_string_view_is_word (take_line (self), "map"))
    return gw_set_error (
      error, GW_ERROR_INVALID,
      _ ("Line %u: expected header lines such as “height 20”, “width 30” and “map” "
         "after “type octile”."),
      self->line_number);

  builder->grid = gw_grid_new (row_count, column_count);
  return true;
}

static void
assign_role (Reader *self, const char *symbols, GwSymbolRole role)
{
  for (const char *symbol = symbols; *symbol != '\0'; symbol++) {
    self->roles[(uint8_t) g_ascii_toupper (*symbol)] = role;
    self->roles[(uint8_t) g_ascii_tolower (*symbol)] = role;
  }
}

static void
override_role (Reader *self, const char *const *symbols, GwSymbolRole role)
{
  for (; symbols != nullptr && *symbols != nullptr; symbols++) {
    if (strlen (*symbols) == 1 && g_str_is_ascii (*symbols))
      assign_role (self, *symbols, role);
  }
}

static bool
set_unknown_symbol_error (const Reader *self, const char *character, const GwGridBuilder *builder,
                          GError **error)
{
  g_autofree char *symbol = g_utf8_substring (character, 0, 1);

  gw_set_error (
    error, GW_ERROR_AMBIGUOUS,
    _ ("Line %u: “%s” is not a symbol of Moving AI maps, whose floor is “.”, “G” or “S” "
       "and whose walls are “@”, “O”, “T” or “W”."),
    self->line_number, symbol);
  if (g_str_is_ascii (symbol))
    gw_grid_builder_append_error_hint (builder, error, _ ("Use --wall '%s' or --floor '%s'."),
                                       symbol, symbol);
  return false;
}

static bool
read_row (const Reader *self, GwStringView line, int32_t row, GwGridBuilder *builder,
          GError **error)
{
  const size_t length = gw_string_view_get_length (line);
  const size_t column_count = (size_t) builder->grid->column_count;
  uint16_t *costs = gw_grid_get_row_costs (builder->grid, row);

  for (size_t column = 0; column < MIN (length, column_count); column++) {
    const GwSymbolRole role = self->roles[(uint8_t) line.start[column]];

    if (role == GW_ROLE_UNKNOWN)
      return set_unknown_symbol_error (self, &line.start[column], builder, error);
    costs[column] = role == GW_ROLE_WALL ? GW_WALL : GW_FLOOR;
  }
  if (length != column_count)
    return gw_set_error (error, GW_ERROR_INVALID,
                         _ ("Line %u: the header declares width %zu, but the row has length %ld."),
                         self->line_number, column_count,
                         g_utf8_strlen (line.start, (gssize) length));
  return true;
}

static bool
read_rows (Reader *self, GwGridBuilder *builder, GError **error)
{
  const int32_t row_count = builder->grid->row_count;

  for (int32_t row = 0; row < row_count; row++) {
    const GwStringView line = take_line (self);

    if (gw_string_view_get_length (line) == 0)
      return gw_set_error (error, GW_ERROR_INVALID,
                           _ ("The header declares height %d, but the row count is %d."), row_count,
                           row);
    if (!read_row (self, line, row, builder, error))
      return false;
  }
  if (gw_string_view_get_length (take_line (self)) > 0)
    return gw_set_error (error, GW_ERROR_INVALID,
                         _ ("Line %u: the header declares height %d, but the file has more rows."),
                         self->line_number, row_count);
  return true;
}

static bool
resolve_endpoints (GwGridBuilder *builder, GError **error)
{
  GwCell endpoints[2];

  if (!gw_endpoints_apply_options (builder, error))
    return false;
  if (gw_endpoints_are_complete (builder))
    return true;

  if (!builder->options->fills_missing_endpoints) {
    gw_set_error (error, GW_ERROR_AMBIGUOUS, _ ("A Moving AI map marks no start or goal."));
    return gw_grid_builder_append_error_hint (builder, error,
                                              _ ("Use --start R,C and --goal R,C."));
  }
  return gw_endpoints_fill_defaults (
    builder, gw_find_distant_endpoints (builder->grid, endpoints) ? endpoints : nullptr, error);
}

bool
gw_movingai_map_read (GwStringView text, GwGridBuilder *builder, GError **error)
{
  Reader self = { .rest = text };

  assign_role (&self, ".GS", GW_ROLE_FLOOR);
  assign_role (&self, "@OTW", GW_ROLE_WALL);
  override_role (&self, builder->options->floors, GW_ROLE_FLOOR);
  override_role (&self, builder->options->walls, GW_ROLE_WALL);
  if (!gw_grid_builder_check_no_endpoint_symbols (builder, error) ||
      !read_header (&self, builder, error) || !read_rows (&self, builder, error))
    return false;

  gw_grid_builder_append_summary (builder, _ ("Read a Moving AI map of %d × %d cells"),
                                  builder->grid->row_count, builder->grid->column_count);
  return resolve_endpoints (builder, error);
}
