#include "formats/gw-movingai-scenarios.h"

#include "formats/gw-grid-file.h"
#include "io/gw-file-read.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

/* Some files give only two decimals. */
constexpr double TOLERANCE = 0.011;

/* The numbers that follow the name of the map. */
typedef enum {
  WIDTH,
  HEIGHT,
  START_X,
  START_Y,
  GOAL_X,
  GOAL_Y,
  LENGTH,
  N_FIELDS,
} Field;

typedef struct {
  GFile *directory;
  GHashTable *grids; /* By file name. */
} MapCache;

/* Removes and returns the part of @text after the last of the characters in @separators. */
static GwStringView
take_last_field (GwStringView *text, const char *separators)
{
  GwStringView last;

  *text = gw_string_view_trim (*text);
  last = (GwStringView){ text->end, text->end };
  while (last.start > text->start && strchr (separators, last.start[-1]) == nullptr)
    last.start--;
  text->end = last.start;
  return last;
}

/* The numbers are taken from the end, since a map's name may have spaces. */
static bool
split_line (GwStringView line, GwStringView *map_name, double fields[N_FIELDS])
{
  double bucket;

  if (!gw_string_view_read_number (gw_string_view_take_word (&line), &bucket))
    return false;
  for (int field = LENGTH; field >= WIDTH; field--) {
    double *number = &fields[field];

    if (!gw_string_view_read_number (take_last_field (&line, " \t"), number) || *number < 0 ||
        *number > INT32_MAX || (field != LENGTH && *number != floor (*number)))
      return false;
  }
  *map_name = take_last_field (&line, "/\\");
  return gw_string_view_get_length (*map_name) > 0;
}

/* Returns a grid that @map_cache owns. */
static GwGrid *
load_map (MapCache *map_cache, const char *name, GError **error)
{
  GwGrid *grid = g_hash_table_lookup (map_cache->grids, name);
  g_auto (GwLoadResult) load_result = {};
  g_autoptr (GFile) file = nullptr;

  if (grid != nullptr)
    return grid;

  file = g_file_get_child (map_cache->directory, name);
  if (!g_file_query_exists (file, nullptr)) {
    gw_set_error (error, GW_ERROR_INVALID,
                  _ ("The map “%s” does not exist in the directory of the scenario file."), name);
    return nullptr;
  }
  if (!gw_grid_file_load (file, &(GwReadOptions){ .fills_missing_endpoints = true }, &load_result,
                          error))
    return nullptr;

  grid = load_result.data.problem->grid;
  g_hash_table_insert (map_cache->grids, g_strdup (name), gw_grid_ref (grid));
  return grid;
}

static bool
check_endpoint (const GwGrid *grid, GwCell cell, GError **error)
{
  if (!gw_grid_contains (grid, cell))
    return gw_set_error (error, GW_ERROR_INVALID,
                         _ ("The cell at x = %d, y = %d is outside the map."), cell.column,
                         cell.row);
  return true;
}

/* @scenario borrows its grid from @map_cache. */
static bool
read_line (GwStringView line, MapCache *map_cache, GwScenario *scenario, GError **error)
{
  g_autofree char *name = nullptr;
  double fields[N_FIELDS];
  GwStringView map_name;
  GwGrid *grid;

  if (!split_line (line, &map_name, fields))
    return gw_set_error (
      error, GW_ERROR_INVALID,
      _ ("Expected 9 fields (bucket, map, width, height, start x, start y, goal x, "
         "goal y, length), such as “0 arena.map 49 49 1 11 2 12 1.41”."));

  name = g_strndup (map_name.start, gw_string_view_get_length (map_name));
  grid = load_map (map_cache, name, error);
  if (grid == nullptr)
    return false;
  if (fields[WIDTH] != grid->column_count || fields[HEIGHT] != grid->row_count)
    return gw_set_error (
      error, GW_ERROR_INVALID,
      _ ("“%s” has width %d and height %d, but the scenario declares %d and %d."), name,
      grid->column_count, grid->row_count, (int) fields[WIDTH], (int) fields[HEIGHT]);

  scenario->grid = grid;
  scenario->start = (GwCell){ (int32_t) fields[START_Y], (int32_t) fields[START_X] };
  scenario->goal = (GwCell){ (int32_t) fields[GOAL_Y], (int32_t) fields[GOAL_X] };
  scenario->length = fields[LENGTH];
  return check_endpoint (grid, scenario->start, error) &&
         check_endpoint (grid, scenario->goal, error);
}

static bool
is_version_line (GwStringView line)
{
  double version;

  return gw_string_view_is_word (gw_string_view_take_word (&line), "version") &&
         gw_string_view_read_number (gw_string_view_trim (line), &version) && version == 1;
}

static bool
read_lines (GwStringView text, MapCache *map_cache, GArray *scenarios, GError **error)
{
  bool has_version = false;

  for (uint32_t number = 1; text.start < text.end; number++) {
    const GwStringView line = gw_string_view_trim (gw_string_view_take_line (&text));
    GwScenario scenario = { .line = number };

    if (gw_string_view_get_length (line) == 0)
      continue;
    if (is_version_line (line)) {
      has_version = true;
      continue;
    }
    if (!has_version)
      return gw_set_error (error, GW_ERROR_INVALID,
                           _ ("A Moving AI scenario file must begin with the line “version 1”."));
    if (!read_line (line, map_cache, &scenario, error)) {
      g_prefix_error (error, _ ("Line %u: "), number);
      return false;
    }
    gw_grid_ref (scenario.grid);
    g_array_append_val (scenarios, scenario);
  }
  return scenarios->len > 0 ||
         gw_set_error (error, GW_ERROR_INVALID, _ ("The file contains no scenarios."));
}

static void
clear_scenario (gpointer data)
{
  const GwScenario *self = data;

  gw_grid_unref (self->grid);
}

GArray *
gw_scenarios_read (GInputStream *stream, const char *name, GFile *directory, GError **error)
{
  g_autoptr (GHashTable) grids =
    g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) gw_grid_unref);
  g_autoptr (GArray) scenarios = g_array_new (FALSE, FALSE, sizeof (GwScenario));
  g_autoptr (GBytes) bytes = gw_stream_read_bytes (stream, nullptr, error);
  g_autoptr (GBytes) text = bytes != nullptr ? gw_decode_text (bytes, error) : nullptr;

  g_array_set_clear_func (scenarios, clear_scenario);
  if (text != nullptr && read_lines (gw_bytes_get_string_view (text),
                                     &(MapCache){ directory, grids }, scenarios, error))
    return g_steal_pointer (&scenarios);

  gw_prefix_error_with_name (name, error);
  return nullptr;
}

GArray *
gw_scenarios_load (GFile *file, GError **error)
{
  g_autofree char *name = gw_file_dup_display_name (file);
  g_autoptr (GFile) directory = g_file_get_parent (file);
  g_autoptr (GInputStream) stream = gw_file_open (file, nullptr, error);

  if (stream != nullptr)
    return gw_scenarios_read (stream, name, directory, error);

  gw_prefix_error_with_name (name, error);
  return nullptr;
}

GwProblem *
gw_scenario_make_problem (const GwScenario *self)
{
  GwSearchConfig config = GW_SEARCH_CONFIG_DEFAULT;

  config.algorithm = GW_ALGORITHM_ASTAR;
  config.moves = GW_MOVES_DIAGONAL;
  return gw_problem_new (self->grid, self->start, &self->goal, 1, config);
}

bool
gw_scenario_has_blocked_endpoint (const GwScenario *self)
{
  return !gw_grid_is_open (self->grid, self->start) || !gw_grid_is_open (self->grid, self->goal);
}

bool
gw_scenario_matches_path (const GwScenario *self, const GwPath *path)
{
  return path != nullptr && fabs (gw_cost_to_double (path->cost) - self->length) <= TOLERANCE;
}
