#include "formats/common/gw-endpoints.h"
#include "formats/gw-native.h"
#include "formats/text/gw-symbol-map-messages.h"

#include <glib/gi18n.h>
#include <string.h>

constexpr int MAX_HEADER_LINES = 100000; /* GKeyFile allocates hundreds of bytes per line. */

/* The part of a file after GW_NATIVE_CELLS_LINE. */
typedef struct {
  GwStringView cells;
  uint32_t first_cell_line; /* 0 if there is no such part. */
} CellSection;

static bool
is_line (GwStringView line, const char *text)
{
  line = gw_string_view_trim (line);
  return gw_string_view_get_length (line) == strlen (text) &&
         gw_string_view_has_prefix (line, text);
}

bool
gw_native_recognize (GwStringView text)
{
  while (text.start < text.end) {
    const GwStringView line = gw_string_view_take_line (&text);

    if (is_line (line, "[" GW_NATIVE_GROUP "]") || is_line (line, GW_NATIVE_CELLS_LINE))
      return true;
  }
  return false;
}

static bool
load_keys (GwStringView text, GKeyFile *keys, CellSection *section, GError **error)
{
  g_autoptr (GString) header = g_string_new (nullptr);

  for (uint32_t line_number = 1; text.start < text.end; line_number++) {
    const GwStringView line = gw_string_view_trim (gw_string_view_take_line (&text));

    if (is_line (line, GW_NATIVE_CELLS_LINE)) {
      *section = (CellSection){ text, line_number + 1 };
      break;
    }
    if (line_number > MAX_HEADER_LINES)
      return gw_set_error (error, GW_ERROR_LIMIT, _ ("it has more than the limit of %s lines"),
                           gw_format_count (MAX_HEADER_LINES).text);
    g_string_append_c (
      g_string_append_len (header, line.start, (gssize) gw_string_view_get_length (line)), '\n');
  }
  return g_key_file_load_from_data (keys, header->str, header->len, G_KEY_FILE_KEEP_TRANSLATIONS,
                                    error);
}

static bool
check_version (GKeyFile *keys, GError **error)
{
  const int version = g_key_file_get_integer (keys, GW_NATIVE_GROUP, "Version", nullptr);

  if (version < 1)
    return gw_set_error (
      error, GW_ERROR_INVALID,
      _ ("A .grid file must begin with the lines “[Gridwave]” and “Version=2”."));
  if (version > GW_NATIVE_VERSION)
    return gw_set_error (
      error, GW_ERROR_LIMIT,
      _ ("This is a version %d file, and this Gridwave reads only up to version %d. Open "
         "it with a newer one."),
      version, GW_NATIVE_VERSION);
  return true;
}

/* A misspelled key would otherwise be ignored silently. */
static bool
check_key_names (GKeyFile *keys, GError **error)
{
  static const char *const known_keys[] = {
    "[Gridwave] Version",     "[Gridwave] Rows", "[Gridwave] Columns",
    "[Gridwave] Coordinates", "[Search] Start",  "[Search] Goals",
    "[Search] Algorithm",     "[Search] Order",  "[Search] Diagonal",
    "[Search] Mistake",       "[Search] Starts", "[Search] Moves",
    "[Search] Heuristic",     "[Search] Weight", "[Search] TieBreak",
    "[Search] Components",    nullptr,
  };
  g_auto (GStrv) groups = g_key_file_get_groups (keys, nullptr);

  for (char **group = groups; *group != nullptr; group++) {
    g_auto (GStrv) names = g_key_file_get_keys (keys, *group, nullptr, nullptr);

    for (char **name = names; *name != nullptr && !g_str_equal (*group, GW_LESSON_GROUP); name++) {
      g_autofree char *full_name = g_strdup_printf ("[%s] %s", *group, *name);

      if (!g_strv_contains (known_keys, full_name))
        return gw_set_error (error, GW_ERROR_INVALID, _ ("Unknown key “%s” under [%s]."), *name,
                             *group);
    }
  }
  return true;
}

static bool
set_invalid_value_error (const char *key, const char *value, GError **error)
{
  return gw_set_error (error, GW_ERROR_INVALID, _ ("Invalid value “%s” for the key %s."), value,
                       key);
}

static bool
has_search_key (GKeyFile *keys, const char *key)
{
  return g_key_file_has_key (keys, GW_NATIVE_SEARCH_GROUP, key, nullptr);
}

static bool
set_key_conflict_error (const char *first_key, const char *second_key, GError **error)
{
  return gw_set_error (error, GW_ERROR_INVALID, _ ("%s cannot be combined with %s."), first_key,
                       second_key);
}

static bool
parse_boolean (const char *text, bool *value)
{
  const int index = gw_find_name (text, (const char *[]){ "false", "true" }, 2);

  *value = index == 1;
  return index >= 0;
}

/* Parses @value into the member of @config for @key. Ignores a @key that is not a rule. */
static bool
parse_rule (const char *key, const char *value, GwSearchConfig *config)
{
  if (g_str_equal (key, "Algorithm"))
    return gw_algorithm_parse (value, &config->algorithm);
  if (g_str_equal (key, "Order"))
    return gw_order_parse (value, config->order);
  if (g_str_equal (key, "Mistake"))
    return gw_mistake_parse (value, &config->mistake);
  if (g_str_equal (key, "Moves"))
    return gw_move_set_kind_parse (value, &config->moves);
  if (g_str_equal (key, "Heuristic"))
    return gw_heuristic_kind_parse (value, &config->heuristic);
  if (g_str_equal (key, "Weight"))
    return gw_weight_parse (value, &config->weight_tenths);
  if (g_str_equal (key, "TieBreak"))
    return gw_tie_break_parse (value, &config->tie_break);
  if (g_str_equal (key, "Components"))
    return parse_boolean (value, &config->finds_components);
  if (g_str_equal (key, "Diagonal")) { /* Version 1 has this key instead of Moves. */
    bool is_diagonal;
    const bool is_valid = parse_boolean (value, &is_diagonal);

    config->moves = is_diagonal ? GW_MOVES_DIAGONAL : GW_MOVES_ORTHOGONAL;
    return is_valid;
  }
  return true;
}

static bool
check_rules (GKeyFile *keys, const GwSearchConfig *config, GError **error)
{
  g_autofree char *algorithm =
    g_strconcat ("Algorithm=", gw_algorithm_get_name (config->algorithm), nullptr);
  g_autofree char *mistake =
    g_strconcat ("Mistake=", gw_mistake_get_name (config->mistake), nullptr);

  if (has_search_key (keys, "Diagonal") && has_search_key (keys, "Moves"))
    return set_key_conflict_error ("Diagonal", "Moves", error);
  if (has_search_key (keys, "Start") && has_search_key (keys, "Starts"))
    return set_key_conflict_error ("Start", "Starts", error);
  if (!gw_algorithm_allows_mistake (config->algorithm, config->mistake))
    return set_key_conflict_error (mistake, algorithm, error);
  if (config->finds_components && !gw_algorithm_allows_components (config->algorithm))
    return set_key_conflict_error ("Components=true", algorithm, error);
  if (config->finds_components && config->mistake != GW_MISTAKE_NONE)
    return set_key_conflict_error ("Components=true", mistake, error);
  return true;
}

static bool
read_settings (GKeyFile *keys, GwGridBuilder *builder, GError **error)
{
  g_auto (GStrv) names = g_key_file_get_keys (keys, GW_NATIVE_SEARCH_GROUP, nullptr, nullptr);
  g_autofree char *coordinates =
    g_key_file_get_value (keys, GW_NATIVE_GROUP, "Coordinates", nullptr);

  builder->config = GW_SEARCH_CONFIG_DEFAULT;
  for (char **name = names; name != nullptr && *name != nullptr; name++) {
    g_autofree char *value = g_key_file_get_value (keys, GW_NATIVE_SEARCH_GROUP, *name, nullptr);

    if (!parse_rule (*name, value, &builder->config))
      return set_invalid_value_error (*name, value, error);
  }
  builder->coordinates = GW_COORDINATES_RC0;
  if (coordinates != nullptr && !gw_coordinate_system_parse (coordinates, &builder->coordinates))
    return set_invalid_value_error ("Coordinates", coordinates, error);
  if (builder->options->has_coordinates)
    builder->coordinates = builder->options->coordinates;
  return check_rules (keys, &builder->config, error);
}

static bool
check_dimension (GKeyFile *keys, const char *key, int32_t actual, GError **error)
{
  g_autofree char *declared = g_key_file_get_value (keys, GW_NATIVE_GROUP, key, nullptr);

  if (declared == nullptr || g_key_file_get_integer (keys, GW_NATIVE_GROUP, key, nullptr) == actual)
    return true;
  return gw_set_error (error, GW_ERROR_INVALID,
                       _ ("The header declares %s=%s, but the count under [Cells] is %d."), key,
                       declared, actual);
}

static bool
measure_region (const GwTokenTable *table, GKeyFile *keys, GwGridRegion *region, GError **error)
{
  *region = (GwGridRegion){ .table = table, .row_count = (int32_t) table->rows->len, .stride = 1 };
  while (region->row_count > 0 &&
         gw_grid_region_get_row (region, region->row_count - 1)->length == 0)
    region->row_count--;
  if (region->row_count == 0)
    return gw_set_error (error, GW_ERROR_INVALID, _ ("There are no cells under a line “[Cells]”."));

  region->column_count = gw_grid_region_get_row (region, 0)->length;
  if (region->row_count > GW_GRID_MAX_SIDE || region->column_count > GW_GRID_MAX_SIDE)
    return gw_set_grid_too_large_error (error);
  return gw_grid_region_check_row_lengths (region, error) &&
         check_dimension (keys, "Rows", region->row_count, error) &&
         check_dimension (keys, "Columns", region->column_count, error);
}

static bool
read_cells (CellSection section, GKeyFile *keys, GwGridBuilder *builder, GError **error)
{
  GwStringView rest = gw_string_view_trim (section.cells);
  const GwStringView line = gw_string_view_trim (gw_string_view_take_line (&rest));
  const bool has_fields = memchr (line.start, ' ', gw_string_view_get_length (line)) != nullptr ||
                          g_key_file_get_integer (keys, GW_NATIVE_GROUP, "Columns", nullptr) == 1;
  g_autoptr (GwTokenTable) table =
    gw_tokenize_text (section.cells, section.first_cell_line,
                      has_fields ? GW_SYNTAX_SPACES : GW_SYNTAX_DRAWING, error);
  g_autoptr (GwSymbolMap) symbol_map = nullptr;
  GwGridRegion region;

  if (table == nullptr || !measure_region (table, keys, &region, error))
    return false;

  symbol_map = gw_symbol_map_new (&region, builder->options);
  for (uint32_t symbol = 0; symbol < GW_N_SYMBOLS; symbol++) {
    g_autofree char *location = nullptr;

    if (symbol_map->counts[symbol] == 0 || symbol_map->is_explicit[symbol])
      continue;
    if (symbol == GW_SYMBOL ('#') || symbol == GW_SYMBOL ('.') ||
        (symbol > 0 && symbol <= GW_MAX_CELL_COST)) {
      symbol_map->roles[symbol] = gw_symbol_get_default_role ((GwSymbol) symbol);
      continue;
    }
    location = gw_symbol_map_locate_symbol (&region, (GwSymbol) symbol, builder->coordinates);
    return gw_set_error (
      error, GW_ERROR_INVALID,
      _ ("Each cell of a .grid file must be “.”, “#” or a cost from 1 to %s, but found"
         " %s."),
      gw_format_count (GW_MAX_CELL_COST).text, location);
  }
  gw_symbol_map_apply (symbol_map, &region, builder);
  return true;
}

/* Appends the semicolon-separated cells of @key, if it exists, to @cells. */
static bool
read_cell_list (GKeyFile *keys, const char *key, const GwGridBuilder *builder, GArray *cells,
                GError **error)
{
  g_autofree char *value = g_key_file_get_value (keys, GW_NATIVE_SEARCH_GROUP, key, nullptr);

  for (char *rest = value; rest != nullptr;) {
    const char *text = strsep (&rest, ";");
    GwCell cell;

    if (*text == '\0')
      continue;
    if (!gw_endpoints_read_cell (builder, text, GW_COORDINATES_RC0, &cell, error)) {
      g_prefix_error (error, _ ("Invalid %s %s: "), key, text);
      return false;
    }
    g_array_append_val (cells, cell);
  }
  return true;
}

static bool
read_endpoints (GKeyFile *keys, GwGridBuilder *builder, GError **error)
{
  const char *starts_key = has_search_key (keys, "Start") ? "Start" : "Starts";

  if (!gw_endpoints_apply_options (builder, error))
    return false;
  /* A start in the options overrides Components=true. */
  builder->config.finds_components &= !gw_grid_builder_has_start (builder);
  if (builder->config.finds_components)
    return true;

  if (!gw_grid_builder_has_start (builder) &&
      !read_cell_list (keys, starts_key, builder, builder->starts, error))
    return false;
  if (!gw_grid_builder_has_start (builder))
    return gw_set_error (error, GW_ERROR_INVALID,
                         _ ("Missing key “Starts” under [Search], such as “Starts=0,0”."));
  return builder->has_goals || read_cell_list (keys, "Goals", builder, builder->goals, error);
}

bool
gw_native_read (GwStringView text, GwGridBuilder *builder, GError **error)
{
  g_autoptr (GKeyFile) keys = g_key_file_new ();
  g_autoptr (GError) syntax_error = nullptr;
  CellSection section = { .cells = { text.end, text.end } };

  /* A later version may have another syntax, so the version error takes precedence. */
  if (!load_keys (text, keys, &section, &syntax_error) &&
      g_key_file_get_integer (keys, GW_NATIVE_GROUP, "Version", nullptr) <= GW_NATIVE_VERSION)
    return gw_set_error (error, GW_ERROR_INVALID,
                         _ ("The part before “[Cells]” cannot be read: %s."),
                         syntax_error->message);

  if (!check_version (keys, error) || !check_key_names (keys, error) ||
      !read_settings (keys, builder, error) || !read_cells (section, keys, builder, error) ||
      !read_endpoints (keys, builder, error))
    return false;

  if (!g_key_file_has_group (keys, GW_LESSON_GROUP))
    return true;
  builder->lesson = gw_lesson_new (keys, error);
  return builder->lesson != nullptr;
}
